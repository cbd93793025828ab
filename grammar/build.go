package grammar

import (
	"fmt"
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/grammar/internal/shape"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// build adds the statements of a tree, reading its captures from tokens.
func (n *notation) build(tree *line, tokens []token) {
	n.building = tokens
	for _, c := range tree.Clauses {
		c.Statement.build(n, extent(n.run(c.Tokens)))
	}
	if len(n.statements) == 2 {
		n.joinPenalty()
	}
}

// joinPenalty makes one rally of the call "conduct stroke Bea, stroke to Ann".
func (n *notation) joinPenalty() {
	penalty, isRally := n.statements[0].(*Rally)
	award, isAward := n.statements[1].(*Rally)
	if !isRally || !isAward || penalty.Against.String() == "" || !award.Awarded || award.IsConduct {
		return
	}
	if Fold(award.Winner.String()) != Fold(penalty.Against.String()) {
		penalty.Winner, penalty.End = award.Winner, award.End
		n.statements = n.statements[:1]
	}
}

var absent token

// token returns the token that was captured, or one with no span or value.
func (n *notation) token(c *capture) *token {
	if shape.Index(c) < 0 {
		return &absent
	}
	return &n.building[shape.Index(c)]
}

func (n *notation) run(c captures) []token { return shape.Of(n.building, c) }

func extent(tokens []token) Span { return Span{tokens[0].Start, tokens[len(tokens)-1].End} }

func (n *notation) box(s *side) mark.Box {
	if s == nil {
		return mark.NoBox
	}
	return mark.Box(n.token(&s.Box).value)
}

func (n *notation) bounded(c *capture, what string, limit int) int {
	t := n.token(c)
	if max(t.value, -t.value) > limit {
		n.refuse(t.Span, what, limit)
	}
	return t.value
}

const pastLastColumn = "a column or score is past the limit of %d"

func (r *roster) build(n *notation, span Span) {
	row := mark.Row(n.token(&r.Row).value)
	if n.token(&r.Row).kind == teamLetter {
		row = mark.Team(row).Row()
	}
	entries := [][]token{n.run(r.First.Tokens)}
	for _, entry := range r.Rest {
		entries = append(entries, n.run(entry.Tokens))
	}
	if len(entries) == 1 && row.Player() == 0 {
		entries = n.splitPair(entries[0])
	}
	list := &Roster{Span: span, Row: row}
	for _, entry := range entries {
		who := n.listedName(entry)
		if len(entry) == 1 && entry[0].kind != word && entry[0].kind != winners && !entry[0].kind.isRare() || who.Name == "" {
			const advice = "%q cannot be a name, because it has a meaning on the sheet; add an initial or a surname"
			n.unreadable(who.Span, fmt.Sprintf(advice, n.source.Text(who.Span)))
			return
		}
		list.Names = append(list.Names, who)
		list.End = max(list.End, who.End)
	}
	n.add(list)
}

func (s *setting) build(n *notation, span Span) {
	set := &Setting{Span: span}
	switch {
	case s.Rules != nil:
		set.Key, set.Word = Rules, Fold(n.source.Text(extent(n.run(s.Rules))))
	case s.Calls != nil:
		set.Key, set.Word = Calls, Fold(n.source.Text(extent(n.run(s.Calls))))
	case shape.Index(&s.WinBy) >= 0:
		set.Key, set.Number = WinBy, n.bounded(&s.WinBy, "win by is past the limit of %d points", MaxPoints)
	case shape.Index(&s.BestOf) >= 0:
		set.Key, set.Number = BestOf, n.bounded(&s.BestOf, "best of is past the limit of %d games", MaxGames)
	default:
		set.Key, set.Number = Points, n.bounded(&s.Points, "points is past the limit of %d", MaxPoints)
	}
	n.add(set)
}

func (g *game) build(n *notation, span Span) {
	number := n.bounded(&g.Number, "a game's number is past the limit of %d games", MaxGames)
	n.add(&Game{Span: span, Number: number, Next: shape.Index(&g.Number) < 0})
}

func (r *rallies) build(n *notation, span Span) {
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
func (n *notation) winnerLetters(tokens []token) []Rally {
	var list []Rally
	for _, t := range tokens {
		if t.kind == teamLetter {
			list = append(list, Rally{Span: t.Span, Winner: Who{Span: t.Span, Row: mark.Team(t.value).Row()}})
			continue
		}
		list = slices.Grow(list, t.End-t.Start)
		for i, r := range n.source.Text(t.Span) {
			letter := Span{t.Start + i, t.Start + i + len(string(r))}
			team := mark.Team(strings.IndexRune("ab", r|0x20) + 1)
			list = append(list, Rally{Span: letter, Winner: Who{Span: letter, Row: team.Row()}})
		}
	}
	return list
}

func (a *award) build(n *notation, span Span) {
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

func (p *penalty) build(n *notation, span Span) {
	who := n.who(n.run(p.Who.Tokens))
	to, conduct := Who{}, Conduct{IsConduct: true, Against: who}
	if p.To || p.Stroke && !p.Against && (p.Colon || who.Name == "" && who.Row.Player() == 0) {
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

var setWords = [...]string{1: "one", 2: "two", 3: "three"}

func (c *choice) build(n *notation, span Span) {
	points := 1
	if t := n.token(&c.Points); t.kind == number {
		points = n.bounded(&c.Points, "setting is past the limit of %d points", MaxPoints)
	} else if t.kind >= keyOne {
		points += int(t.kind - keyOne)
	}
	n.add(&Event{Span: span, Kind: Choose, Points: points})
}

func (d *decision) build(n *notation, span Span) {
	e := &Event{Span: span, Kind: Let}
	switch {
	case d.NoLet:
		e.Kind = NoLet
	case d.NoX:
		e.Kind = NoX
	case d.Swap:
		e.Kind = SwapServer
	case d.Ended:
		e.Kind = EndedEarly
	case d.Undo:
		e.Kind = Undo
	case d.Redo:
		e.Kind = Redo
	}
	n.add(e)
}

func (f *firstServer) build(n *notation, span Span) {
	e := &Event{Span: span, Kind: FirstServer, Who: n.who(n.run(f.Who.Tokens)), Box: n.box(f.Side)}
	n.doubtSide(&e.Who, &e.Box, f.Side)
	n.add(e)
}

func (s *setSide) build(n *notation, span Span) {
	n.add(&Event{Span: span, Kind: SetSide, Box: mark.Box(n.token(&s.Box).value)})
}

// score reads "15-9" or "B 9-15 A". It reports one team named twice.
func (n *notation) score(pts *points) (_ Score, ok bool) {
	span := extent(n.run(pts.Tokens))
	first, second := mark.Team(n.token(&pts.FirstTeam).value), mark.Team(n.token(&pts.SecondTeam).value)
	if first == second && first != mark.NoTeam {
		n.unreadable(span, fmt.Sprintf("both scores are labelled %s; write a score as 15-9, or as B 9-15 A", first))
		return Score{}, false
	}
	s := mark.Score{A: n.token(&pts.First).value, B: n.token(&pts.Second).value}
	if first == mark.B || second == mark.A {
		s.A, s.B = s.B, s.A
	}
	return Score{Span: span, Points: s, Labelled: first != mark.NoTeam || second != mark.NoTeam}, true
}

func (a *at) build(n *notation, span Span) {
	n.bounded(&a.Points.First, pastLastColumn, MaxColumn)
	n.bounded(&a.Points.Second, pastLastColumn, MaxColumn)
	if s, ok := n.score(a.Points); ok {
		lead := mark.Team(n.token(&a.Points.FirstTeam).value)
		server := n.who(n.run(a.Who.Tokens))
		n.add(&At{Span: span, Score: s.Points, Lead: lead, Server: server, Box: n.box(a.Side), Opening: a.Opening})
	}
}

func (s *score) build(n *notation, span Span) {
	if stated, ok := n.score(s.Points); ok {
		stated.Span = span
		n.add(&stated)
	}
}

func (r *result) build(n *notation, span Span) {
	stated := &Result{Span: span}
	for _, pts := range r.Games {
		game, ok := n.score(pts)
		if !ok {
			return
		}
		stated.Games = append(stated.Games, game)
	}
	n.add(stated)
}

func (s *nextServer) build(n *notation, span Span) {
	next := &NextServer{Span: span, Who: n.who(n.run(s.Who.Tokens)), Box: n.box(s.Side)}
	if s.Column != nil {
		next.Team, next.HasCol = mark.Team(n.token(&s.Column.Team).value), true
		next.Col = n.bounded(&s.Column.Number, pastLastColumn, MaxColumn)
	} else {
		n.doubtSide(&next.Who, &next.Box, s.Side)
	}
	n.add(next)
}

func (a *namedAction) build(n *notation, span Span) {
	if a.Write != nil {
		a.Write.build(n, span, a.Who)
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

func (w *write) build(n *notation, span Span, who *name) {
	signs := n.run(w.Mark)
	value := mark.Slash
	switch signs[0].kind {
	case boxLetter:
		value = mark.Box(signs[0].value).Serve(len(signs) == 2)
	case cross:
		value = mark.X
	}
	if value != mark.X && who == nil {
		n.unreadable(span, "this mark does not say whose it is; start with the player, as in \"Beth R/ in B col 3\"")
		return
	}
	if who != nil && value == mark.Slash {
		if typed, ok := n.mistypedBox(n.run(who.Tokens), signs[0]); ok {
			n.unreadable(span, quote(typed)+" is not a mark; a lost serve is R/ or L/")
			return
		}
	}
	made := n.writes.next()
	made.Span, made.Value = span, value
	if who != nil {
		n.readWho(&made.Who, n.run(who.Tokens))
	}
	made.Team = mark.Team(n.token(&w.Column.Team).value)
	made.Col = n.bounded(&w.Column.Number, pastLastColumn, MaxColumn)
	if len(signs) == 2 && signs[0].End < signs[1].Start {
		n.doubts = append(n.doubts, doubt{who: &made.Who, letter: signs[0].Span, value: &made.Value})
	}
	n.add(made)
}

// mistypedBox finds the "T/" of "Beth T/ 3", which has the shape of a lone slash by Beth T.
func (n *notation) mistypedBox(name []token, slash token) (typed string, ok bool) {
	last := name[len(name)-1]
	isGlued := len(name) > 1 && last.End == slash.Start && last.End-last.Start <= 2
	return n.source.Text(Span{last.Start, slash.End}), isGlued && !n.names.isListed(n.source.Text(extent(name)))
}

func (t *teamAlone) build(n *notation, span Span) {
	n.add(&Rally{Span: span, Winner: Who{Span: span, Row: mark.Team(n.token(&t.Team).value).Row()}})
}

// A slab hands out values from blocks, to spare an allocation on every line.
type slab[T any] []T

func (s *slab[T]) next() *T {
	if len(*s) == 0 {
		*s = make([]T, 28)
	}
	v := &(*s)[0]
	*s = (*s)[1:]
	return v
}
