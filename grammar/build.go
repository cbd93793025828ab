package grammar

import (
	"fmt"
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/grammar/internal/syntax"
	"github.com/squashsheet/squashsheet/grammar/internal/table"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// This file turns the tree of a log's line into statements.

// build adds the statements of a tree, reading its captures from tokens.
func (n *notation) build(tree *syntax.Line, tokens []syntax.Token) {
	n.building = tokens
	for _, c := range tree.Clauses {
		n.clause(c.Statement, syntax.Extent(n.run(c.Tokens)))
	}
	if len(n.statements) == 2 {
		n.joinPenalty()
	}
}

func (n *notation) clause(statement syntax.Statement, span Span) {
	switch s := statement.(type) {
	case *syntax.Action:
		n.action(s, span)
	case *syntax.Roster:
		n.roster(s, span)
	case *syntax.Setting:
		n.setting(s, span)
	case *syntax.NewGame:
		number := n.bounded(n.token(&s.Number), "a game's number is past the limit of %d games", MaxGames)
		n.add(&Game{Span: span, Number: number, Next: n.token(&s.Number).Empty()})
	case *syntax.Rallies:
		n.rallies(s, span)
	case *syntax.TeamAlone:
		n.add(&Rally{Span: span, Winner: Who{Span: span, Row: n.team(&s.Team).Row()}})
	case *syntax.Award:
		n.award(s, span)
	case *syntax.Penalty:
		n.penalty(s, span)
	case *syntax.Choice:
		points := n.bounded(n.token(&s.Points), "setting is past the limit of %d points", MaxPoints)
		if n.token(&s.Points).Empty() {
			points = 1
		}
		n.add(&Event{Span: span, Kind: Choose, Points: points})
	case *syntax.Call:
		n.add(&Event{Span: span, Kind: kindOfCall(s)})
	case *syntax.FirstServer:
		e := &Event{Span: span, Kind: FirstServer, Who: n.who(n.run(s.Who.Tokens)), Box: n.box(s.Side)}
		n.noteAmbiguousBox(&e.Who, &e.Box, s.Side)
		n.add(e)
	case *syntax.SetSide:
		n.add(&Event{Span: span, Kind: SetSide, Box: n.token(&s.Box).Mark().Box()})
	case *syntax.Position:
		n.position(s, span)
	case *syntax.StatedScore:
		if stated, ok := n.score(s.Score); ok {
			stated.Span = span
			n.add(&stated)
		}
	case *syntax.StatedResult:
		n.result(s, span)
	case *syntax.NextServer:
		n.nextServer(s, span)
	}
}

// joinPenalty makes one rally of the call "conduct stroke Bea, stroke to Ann".
func (n *notation) joinPenalty() {
	penalty, isRally := n.statements[0].(*Rally)
	award, isAward := n.statements[1].(*Rally)
	if !isRally || !isAward {
		return
	}
	offender := penalty.Against.String()
	isPlainStroke := award.Awarded && !award.IsConduct
	if offender != "" && isPlainStroke && Fold(award.Winner.String()) != Fold(offender) {
		penalty.Winner, penalty.End = award.Winner, award.End
		n.statements = n.statements[:1]
	}
}

func (n *notation) team(c *syntax.Capture) mark.Team { return mark.Team(n.token(c).Value) }

func (n *notation) box(s *syntax.Side) mark.Box {
	if s == nil {
		return mark.NoBox
	}
	return n.token(&s.Box).Mark().Box()
}

// bounded returns the value of a token, and refuses the line if a number in it is past the limit.
func (n *notation) bounded(t syntax.Token, what string, limit int) int {
	if max(t.Value, -t.Value, t.Second, -t.Second) > limit {
		n.refuse(t.Span, what, limit)
	}
	return t.Value
}

const pastLastColumn = "a column or score is past the limit of %d"

func (n *notation) roster(r *syntax.Roster, span Span) {
	row := mark.Row(n.token(&r.Row).Value)
	if n.token(&r.Row).Kind == syntax.Team {
		row = n.team(&r.Row).Row()
	}
	entries := [][]syntax.Token{n.run(r.First.Tokens)}
	for _, entry := range r.Rest {
		entries = append(entries, n.run(entry.Tokens))
	}
	if len(entries) == 1 && row.Player() == 0 {
		entries = n.splitPair(entries[0])
	}
	list := &Roster{Span: span, Row: row}
	for _, entry := range entries {
		who := n.listedName(entry)
		if len(entry) == 1 && entry[0].IsReserved() || who.Name == "" {
			const advice = "%q cannot be a name, because it has a meaning on the sheet; add an initial or a surname"
			n.unreadable(who.Span, fmt.Sprintf(advice, n.source.Text(who.Span)))
			return
		}
		list.Names = append(list.Names, who)
		list.End = max(list.End, who.End)
	}
	n.add(list)
}

func (n *notation) setting(s *syntax.Setting, span Span) {
	set := &Setting{Span: span}
	switch {
	case s.Rules != nil:
		set.Key, set.Word = Rules, Fold(n.source.Text(syntax.Extent(n.run(s.Rules))))
	case s.Calls != nil:
		set.Key, set.Word = Calls, Fold(n.source.Text(syntax.Extent(n.run(s.Calls))))
	case !n.token(&s.WinBy).Empty():
		set.Key, set.Number = WinBy, n.bounded(n.token(&s.WinBy), "win by is past the limit of %d points", MaxPoints)
	case !n.token(&s.BestOf).Empty():
		set.Key, set.Number = BestOf, n.bounded(n.token(&s.BestOf), "best of is past the limit of %d games", MaxGames)
	default:
		set.Key, set.Number = Points, n.bounded(n.token(&s.Points), "points is past the limit of %d", MaxPoints)
	}
	n.add(set)
}

func (n *notation) rallies(r *syntax.Rallies, span Span) {
	if r.Winner != nil {
		n.add(&Rally{Span: span, Winner: n.who(n.run(r.Winner.Tokens))})
		return
	}
	list := n.winnerLetters(n.run(r.Winners))
	if len(list) == 1 {
		list[0].Span = span
	}
	for i := range list {
		n.add(&list[i])
	}
}

// winnerLetters returns a rally for each letter of the tokens.
func (n *notation) winnerLetters(tokens []syntax.Token) []Rally {
	var list []Rally
	for _, t := range tokens {
		if t.Kind == syntax.Team {
			list = append(list, Rally{Span: t.Span, Winner: Who{Span: t.Span, Row: mark.Team(t.Value).Row()}})
			continue
		}
		list = slices.Grow(list, t.Len())
		for i, r := range n.source.Text(t.Span) {
			letter := table.Between(t.Start+i, t.Start+i+len(string(r)))
			team := mark.Team(strings.IndexRune("ab", r|0x20) + 1)
			list = append(list, Rally{Span: letter, Winner: Who{Span: letter, Row: team.Row()}})
		}
	}
	return list
}

func (n *notation) award(a *syntax.Award, span Span) {
	e := &Event{Span: span, Kind: Winner, Who: n.who(n.run(a.To.Tokens))}
	switch {
	case a.Stroke:
		n.add(&Rally{Span: span, Winner: e.Who, Awarded: true})
		return
	case a.Extra:
		e.Kind = ExtraPoint
	case a.Game:
		e.Kind = GameTo
	case a.Match:
		e.Kind = MatchTo
	}
	n.add(e)
}

func (n *notation) penalty(p *syntax.Penalty, span Span) {
	who := n.who(n.run(p.Who.Tokens))
	if len(p.Reason) > 0 {
		span.End, n.aside = who.End, syntax.Extent(n.run(p.Reason))
	}
	to, conduct := Who{}, Conduct{IsConduct: true, Against: who}
	isTeam := who.Name == "" && who.Row.Player() == 0
	impliesTo := !p.Against && (p.Colon || isTeam) // "conduct stroke A" names who gains the point
	if p.To || p.Stroke && impliesTo {
		to, conduct.Against = who, Who{}
	}
	switch {
	case p.Warning:
		n.add(&Event{Span: span, Kind: Warned, Who: who})
	case p.Injury:
		n.add(&Event{Span: span, Kind: Injury, Who: who})
	case p.Stroke:
		n.add(&Rally{Span: span, Winner: to, Awarded: true, Conduct: conduct})
	case p.Game:
		n.add(&Event{Span: span, Kind: GameTo, Who: to, Conduct: conduct})
	default:
		n.add(&Event{Span: span, Kind: MatchTo, Who: to, Conduct: conduct})
	}
}

func kindOfCall(c *syntax.Call) EventKind {
	switch {
	case c.NoLet:
		return NoLet
	case c.NoX:
		return NoX
	case c.Swap:
		return SwapServer
	case c.Ended:
		return EndedEarly
	case c.Undo:
		return Undo
	case c.Redo:
		return Redo
	}
	return Let
}

// score reads "15-9" or "B 9-15 A". If both numbers are labelled with the same team, it reports that and fails.
func (n *notation) score(pair *syntax.Pair) (_ Score, ok bool) {
	span := syntax.Extent(n.run(pair.Tokens))
	first, second := n.team(&pair.FirstTeam), n.team(&pair.SecondTeam)
	if first == second && first != mark.NoTeam {
		n.unreadable(span, fmt.Sprintf("both scores are labelled %s; write a score as 15-9, or as B 9-15 A", first))
		return Score{}, false
	}
	numbers := n.run(pair.Numbers)
	s := mark.Score{A: numbers[0].Value, B: numbers[0].Second}
	if len(numbers) > 1 {
		s.B = numbers[len(numbers)-1].Value
	}
	n.hasMinus = n.hasMinus || s.B < 0
	if first == mark.B || second == mark.A {
		s.A, s.B = s.B, s.A
	}
	return Score{Span: span, Points: s, Labelled: first != mark.NoTeam || second != mark.NoTeam}, true
}

func (n *notation) position(p *syntax.Position, span Span) {
	for _, t := range n.run(p.Score.Numbers) {
		n.bounded(t, pastLastColumn, MaxColumn)
	}
	s, ok := n.score(p.Score)
	if !ok {
		return
	}
	at := &At{Span: span, Score: s.Points, Lead: n.team(&p.Score.FirstTeam), Server: n.who(n.run(p.Who.Tokens)), Box: n.box(p.Side)}
	switch hand := n.token(&p.Hand); {
	case hand.Kind == syntax.End || hand.Says("opening"):
		at.Opening = hand.Says("opening")
	case hand.Kind == syntax.Ordinal && hand.Value <= 2:
		at.Hand = hand.Value
	default:
		n.unreadable(hand.Span, `a hand is the "opening", "first" or "second"`)
		return
	}
	n.add(at)
}

func (n *notation) result(r *syntax.StatedResult, span Span) {
	stated := &Result{Span: span}
	for _, pair := range r.Games {
		game, ok := n.score(pair)
		if !ok {
			return
		}
		stated.Games = append(stated.Games, game)
	}
	n.add(stated)
}

func (n *notation) nextServer(s *syntax.NextServer, span Span) {
	next := &NextServer{Span: span, Who: n.who(n.run(s.Who.Tokens)), Box: n.box(s.Side)}
	if s.Column != nil {
		next.Team, next.HasCol = n.team(&s.Column.Team), true
		next.Col = n.bounded(n.token(&s.Column.Number), pastLastColumn, MaxColumn)
	} else {
		n.noteAmbiguousBox(&next.Who, &next.Box, s.Side)
	}
	n.add(next)
}

func (n *notation) action(a *syntax.Action, span Span) {
	if a.Write != nil {
		n.write(a.Write, span, a.Who)
		return
	}
	var who Who
	if a.Who != nil {
		who = n.who(n.run(a.Who.Tokens))
	}
	switch {
	case a.Who == nil:
		n.unreadable(span, "this does not say who; put a player or a team first, as in \"A wins\"")
	case a.Wins:
		n.add(&Rally{Span: span, Winner: who})
	case a.Retires:
		n.add(&Event{Span: span, Kind: Retires, Who: who})
	default:
		n.add(&Event{Span: span, Kind: FirstServer, Who: who, Box: n.box(a.Side)})
	}
}

func (n *notation) write(w *syntax.Write, span Span, who *syntax.Name) {
	signs := n.run(w.Mark)
	value := syntax.ValueOf(signs)
	if value != mark.X && who == nil {
		n.unreadable(span, "this mark does not say whose it is; start with the player, as in \"Beth R/ in B col 3\"")
		return
	}
	if who != nil && value == mark.Slash {
		if typed, ok := n.mistypedBox(n.run(who.Tokens), signs[0]); ok {
			n.unreadable(span, syntax.Quote(typed)+" is not a mark; a lost serve is R/ or L/")
			return
		}
	}
	made := &Write{Span: span, Value: value, Team: n.team(&w.Column.Team)}
	if who != nil {
		made.Who = n.who(n.run(who.Tokens))
	}
	made.Col = n.bounded(n.token(&w.Column.Number), pastLastColumn, MaxColumn)
	if len(signs) == 2 {
		n.ambiguities = append(n.ambiguities, ambiguity{who: &made.Who, letter: signs[0].Span, value: &made.Value})
	}
	n.add(made)
}

// mistypedBox finds the "T/" of "Beth T/ 3", which has the shape of a lone slash by Beth T.
func (n *notation) mistypedBox(name []syntax.Token, slash syntax.Token) (typed string, ok bool) {
	last := name[len(name)-1]
	isGlued := len(name) > 1 && last.End == slash.Start && last.Len() <= 2
	return n.source.Text(last.Union(slash.Span)), isGlued && !n.names.isListed(n.source.Text(syntax.Extent(name)))
}

// noteAmbiguousBox records that the box in "first server Anne L" may be an initial. After "from" it cannot be.
func (n *notation) noteAmbiguousBox(who *Who, box *mark.Box, s *syntax.Side) {
	if s != nil && !s.From {
		n.ambiguities = append(n.ambiguities, ambiguity{who: who, letter: n.token(&s.Box).Span, box: box})
	}
}
