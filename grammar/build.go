package grammar

import (
	"fmt"
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/grammar/mark"
)

// build adds the statements of a tree, reading its captures from tokens.
func (p *parser) build(tree *line, tokens []token) {
	p.building = tokens
	for _, c := range tree.Clauses {
		c.Statement.build(p, extent(p.run(c.Tokens)))
	}
}

var absent token

// token returns the token that was captured, or one with no span or value.
func (p *parser) token(c *capture) *token {
	if c.Pos.Offset == 0 {
		return &absent
	}
	return &p.building[c.Pos.Offset-1]
}

func (p *parser) run(c captures) []token {
	return p.building[c[0].Pos.Offset-1:][:len(c)]
}

func extent(tokens []token) Span { return Span{tokens[0].Start, tokens[len(tokens)-1].End} }

func (p *parser) box(s *side) mark.Box {
	if s == nil {
		return mark.NoBox
	}
	return mark.Box(p.token(&s.Box).value)
}

func (p *parser) bounded(c *capture, what string, limit int) int {
	t := p.token(c)
	if t.value > limit {
		p.refuse(t.Span, what, limit)
	}
	return t.value
}

const pastLastColumn = "a column or score is past the limit of %d"

func (r *roster) build(p *parser, span Span) {
	row := mark.Row(p.token(&r.Row).value)
	if p.token(&r.Row).kind == teamLetter {
		row = mark.Team(row).Row()
	}
	entries := [][]token{p.run(r.First.Tokens)}
	for _, entry := range r.Rest {
		entries = append(entries, p.run(entry.Tokens))
	}
	if len(entries) == 1 && row.Player() == 0 {
		entries = p.splitPair(entries[0])
	}
	list := &Roster{Span: span, Row: row}
	for _, entry := range entries {
		who := p.listedName(entry)
		if len(entry) == 1 && entry[0].kind != word && entry[0].kind != winners || who.Name == "" {
			p.unreadable(who.Span, fmt.Sprintf("%q cannot be a name, because it has a meaning on the sheet; add an initial or a surname", p.source.Text(who.Span)))
			return
		}
		list.Names = append(list.Names, who)
		list.End = max(list.End, who.End)
		p.names = append(p.names, who.Name)
	}
	if p.add(list); len(p.names) > maxNames {
		p.refuse(span, "the file lists more names than the limit of %d", maxNames)
	}
}

func (s *setting) build(p *parser, span Span) {
	set := &Setting{Span: span}
	switch {
	case s.Rules != nil:
		set.Key, set.Word = Rules, Fold(p.source.Text(extent(p.run(s.Rules))))
	case s.Calls != nil:
		set.Key, set.Word = Calls, Fold(p.source.Text(extent(p.run(s.Calls))))
	case s.WinBy.Pos.Offset != 0:
		set.Key, set.Number = WinBy, p.bounded(&s.WinBy, "win by is past the limit of %d points", MaxPoints)
	case s.BestOf.Pos.Offset != 0:
		set.Key, set.Number = BestOf, p.bounded(&s.BestOf, "best of is past the limit of %d games", MaxGames)
	default:
		set.Key, set.Number = Points, p.bounded(&s.Points, "points is past the limit of %d", MaxPoints)
	}
	p.add(set)
}

func (g *game) build(p *parser, span Span) {
	n := p.bounded(&g.Number, "a game's number is past the limit of %d games", MaxGames)
	p.add(&Game{Span: span, Number: n, Next: g.Number.Pos.Offset == 0})
}

func (r *rallies) build(p *parser, span Span) {
	if r.Winner != nil {
		p.add(&Rally{Span: span, Winner: p.who(p.run(r.Winner.Tokens))})
		return
	}
	list := p.winnerLetters(p.run(r.Winners))
	if len(list) == 1 {
		list[0].Span = span
	}
	for i := range list {
		p.add(&list[i])
	}
}

// winnerLetters returns a rally for each letter of the tokens.
func (p *parser) winnerLetters(tokens []token) []Rally {
	var list []Rally
	for _, t := range tokens {
		if t.kind == teamLetter {
			list = append(list, Rally{Span: t.Span, Winner: Who{Span: t.Span, Row: mark.Team(t.value).Row()}})
			continue
		}
		list = slices.Grow(list, t.End-t.Start)
		for i, r := range p.source.Text(t.Span) {
			letter := Span{t.Start + i, t.Start + i + len(string(r))}
			team := mark.Team(strings.IndexRune("ab", r|0x20) + 1)
			list = append(list, Rally{Span: letter, Winner: Who{Span: letter, Row: team.Row()}})
		}
	}
	return list
}

func (a *award) build(p *parser, span Span) {
	e := &Event{Span: span, Kind: Winner, Who: p.who(p.run(a.To.Tokens))}
	switch {
	case a.Stroke:
		p.add(&Rally{Span: span, Winner: e.Who, Awarded: true})
		return
	case a.Extra:
		e.Kind = ExtraPoint
	case a.Game:
		e.Kind = GameTo
	case a.Match:
		e.Kind = MatchTo
	}
	p.add(e)
}

func (d *decision) build(p *parser, span Span) {
	e := &Event{Span: span, Kind: Let}
	switch {
	case d.NoLet:
		e.Kind = NoLet
	case d.NoX:
		e.Kind = NoX
	case d.Swap:
		e.Kind = SwapServer
	case d.Undo:
		e.Kind = Undo
	case d.Redo:
		e.Kind = Redo
	}
	p.add(e)
}

func (f *firstServer) build(p *parser, span Span) {
	e := &Event{Span: span, Kind: FirstServer, Who: p.who(p.run(f.Who.Tokens)), Box: p.box(f.Side)}
	p.doubtSide(&e.Who, &e.Box, f.Side)
	p.add(e)
}

func (s *setSide) build(p *parser, span Span) {
	p.add(&Event{Span: span, Kind: SetSide, Box: mark.Box(p.token(&s.Box).value)})
}

// score reads "15-9" or "B 9-15 A". It reports one team named twice.
func (p *parser) score(pts *points) (_ Score, ok bool) {
	span := extent(p.run(pts.Tokens))
	first, second := mark.Team(p.token(&pts.FirstTeam).value), mark.Team(p.token(&pts.SecondTeam).value)
	if first == second && first != mark.NoTeam {
		p.unreadable(span, fmt.Sprintf("both scores are labelled %s; write a score as 15-9, or as B 9-15 A", first))
		return Score{}, false
	}
	s := mark.Score{A: p.token(&pts.First).value, B: p.token(&pts.Second).value}
	if first == mark.B || second == mark.A {
		s.A, s.B = s.B, s.A
	}
	return Score{Span: span, Points: s}, true
}

func (a *at) build(p *parser, span Span) {
	p.bounded(&a.Points.First, pastLastColumn, MaxColumn)
	p.bounded(&a.Points.Second, pastLastColumn, MaxColumn)
	if s, ok := p.score(a.Points); ok {
		lead := mark.Team(p.token(&a.Points.FirstTeam).value)
		p.add(&At{Span: span, Score: s.Points, Lead: lead, Server: p.who(p.run(a.Who.Tokens)), Box: p.box(a.Side), Opening: a.Opening})
	}
}

func (s *score) build(p *parser, span Span) {
	if stated, ok := p.score(s.Points); ok {
		p.add(&Score{Span: span, Points: stated.Points})
	}
}

func (r *result) build(p *parser, span Span) {
	stated := &Result{Span: span}
	for _, pts := range r.Games {
		game, ok := p.score(pts)
		if !ok {
			return
		}
		stated.Games = append(stated.Games, game)
	}
	p.add(stated)
}

func (n *nextServer) build(p *parser, span Span) {
	next := &NextServer{Span: span, Who: p.who(p.run(n.Who.Tokens)), Box: p.box(n.Side)}
	if n.Column != nil {
		next.Team, next.HasCol = mark.Team(p.token(&n.Column.Team).value), true
		next.Col = p.bounded(&n.Column.Number, pastLastColumn, MaxColumn)
	} else {
		p.doubtSide(&next.Who, &next.Box, n.Side)
	}
	p.add(next)
}

func (a *namedAction) build(p *parser, span Span) {
	if a.Write != nil {
		a.Write.build(p, span, a.Who)
		return
	}
	var who Who
	if a.Who != nil {
		who = p.who(p.run(a.Who.Tokens))
	}
	switch {
	case a.Who == nil:
		p.unreadable(span, "this does not say who; put a player or a team first, as in \"A wins\"")
	case a.Wins:
		p.add(&Rally{Span: span, Winner: who})
	case a.Retires:
		p.add(&Event{Span: span, Kind: Retires, Who: who})
	default:
		p.add(&Event{Span: span, Kind: FirstServer, Who: who, Box: p.box(a.Side)})
	}
}

func (w *write) build(p *parser, span Span, who *name) {
	signs := p.run(w.Mark)
	value := mark.Slash
	switch signs[0].kind {
	case boxLetter:
		value = mark.Box(signs[0].value).Serve(len(signs) == 2)
	case cross:
		value = mark.X
	}
	if value != mark.X && who == nil {
		p.unreadable(span, "this mark does not say whose it is; start with the player, as in \"Beth R/ in B col 3\"")
		return
	}
	if who != nil && (p.titlesAllowed || value == mark.Slash) {
		if reason := p.notAWrite(p.run(who.Tokens), signs[0], w.Column); reason != "" {
			p.unreadable(span, reason)
			return
		}
	}
	made := p.writes.next()
	if made.Span, made.Value = span, value; who != nil {
		p.readWho(&made.Who, p.run(who.Tokens))
	}
	made.Team = mark.Team(p.token(&w.Column.Team).value)
	made.Col = p.bounded(&w.Column.Number, pastLastColumn, MaxColumn)
	if len(signs) == 2 && signs[0].End < signs[1].Start {
		p.doubts = append(p.doubts, doubt{who: &made.Who, letter: signs[0].Span, value: &made.Value})
	}
	p.add(made)
}

// notAWrite says why a line that has the shape of a write is hardly meant as one.
func (p *parser) notAWrite(name []token, sign token, at *column) string {
	last := name[len(name)-1]
	switch text := p.source.Text(extent(name)); {
	case sign.kind == slash && len(name) > 1 && last.End == sign.Start && last.End-last.Start <= 2 && !p.isListed(text):
		return quote(p.source.Text(Span{last.Start, sign.End})) + " is not a mark; a lost serve is R/ or L/"
	case p.titlesAllowed && p.token(&at.Team).kind != teamLetter && p.token(&at.Number).value > 1 && p.who(name).Row == mark.NoRow && !p.isListed(text):
		return fmt.Sprintf("this reads as a mark by %s, who is not listed above it; if it is a title, put # before it", quote(text))
	}
	return ""
}

func (t *teamAlone) build(p *parser, span Span) {
	p.add(&Rally{Span: span, Winner: Who{Span: span, Row: mark.Team(p.token(&t.Team).value).Row()}})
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
