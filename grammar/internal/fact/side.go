package fact

import (
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/grammar/internal/shape"
	"github.com/squashsheet/squashsheet/grammar/internal/table"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

func (s *interpreter) side(tree *side) Side { return sideOf(shape.Of(s.tokens, tree.Tokens)) }

// teamNumbered returns team 1 or team 2.
func teamNumbered(n token) Side { return Side{Span: n.Span, Team: mark.Team(n.value)} }

// sideOf sorts the names of a side into its players and the rest. Only the
// grids can say for sure, so this goes by which names come as a pair.
func sideOf(tokens []token) Side {
	found := Side{Span: spanOf(tokens)}
	if i := slices.IndexFunc(tokens, func(t token) bool { return t.kind == place }); i >= 0 {
		found.Team = mark.Team(tokens[i].value)
	}
	tokens, between := withoutInnerAside(tokens)
	lists := append(nameLists(tokens), nameLists(between)...)
	if len(lists) == 1 && len(lists[0]) == 3 { // a club and its pair, each in a cell
		lists = [][]table.Span{lists[0][:1], lists[0][1:]}
	}
	players := slices.IndexFunc(lists, func(list []table.Span) bool { return len(list) == 2 })
	for i, list := range lists {
		if i == max(players, 0) && len(list) <= 2 {
			found.Players = list
		} else {
			found.Others = append(found.Others, list...)
		}
	}
	return found
}

// withoutInnerAside takes out the brackets between two partners: "Dev Jarrow (DJ) and Zach Voss".
func withoutInnerAside(tokens []token) (rest, aside []token) {
	open := slices.IndexFunc(tokens, func(t token) bool { return t.kind == opener })
	shut := slices.IndexFunc(tokens, func(t token) bool { return t.kind == closer })
	if open < 0 || shut < open || shut+1 == len(tokens) || !tokens[shut+1].is(joint, comma) {
		return tokens, nil
	}
	return slices.Concat(tokens[:open], tokens[shut+1:]), tokens[open:shut]
}

// nameLists separates the names into lists at brackets, colons and dashes. Where names are joined by
// "&" or "/", a comma may only put a surname first: "Roy, Anne & Hale, Gordon".
func nameLists(tokens []token) (lists [][]table.Span) {
	var list []table.Span
	var current table.Span
	joined := holds(tokens, joint)
	turned := hasTurnedNames(tokens)
	for _, t := range append(slices.Clip(tokens), nothing) {
		followsSurname := t.kind == comma && turned && !current.Empty()
		if t.kind == name || followsSurname {
			current = current.Union(t.Span)
			continue
		}
		if !current.Empty() {
			list = append(list, current)
			current = table.Span{}
		}
		endsList := t.is(end, opener, closer, colon, dash) || joined && t.is(gap, comma)
		if endsList && list != nil {
			lists = append(lists, list)
			list = nil
		}
	}
	return lists
}

// hasTurnedNames reports whether the commas among tokens stand between a surname and a first name.
func hasTurnedNames(tokens []token) bool {
	tokens = tokens[max(0, slices.IndexFunc(tokens, func(t token) bool { return t.kind == name })):]
	if i := slices.IndexFunc(tokens, func(t token) bool { return t.kind == joint }); i >= 0 {
		return holds(tokens[:i], comma) && holds(tokens[i:], comma)
	}
	return holds(tokens, gap)
}

// isKnown reports whether a side is one that this sheet has, and not just some capitalised words.
func (s *interpreter) isKnown(side Side) bool {
	hasName := func(span table.Span) bool { return slices.ContainsFunc(strings.Fields(s.Page.Of(span)), s.IsName) }
	return side.Team != mark.NoTeam || slices.ContainsFunc(side.Players, hasName) || slices.ContainsFunc(side.Others, hasName)
}

// isIntroduction reports whether a side is named so as to say who is in it.
func (s *interpreter) isIntroduction(side Side) bool {
	switch {
	case side.Team != mark.NoTeam:
		return side.Players != nil
	case len(side.Players) != 2:
		return false
	case side.Others != nil:
		return !s.isProse() || s.isKnown(side)
	}
	isWholeSentence := s.from == 0 && s.to == len(s.tokens)
	return isWholeSentence && strings.Contains(s.Page.Of(side.Players[0]), " ")
}

// couldBeTeam reports whether a side is known to the sheet, or is written as a pair of names.
func (s *interpreter) couldBeTeam(side Side) bool {
	return len(side.Players) == 2 || s.isKnown(side)
}

func (s *interpreter) introduce(sides ...Side) {
	for _, side := range sides {
		if !slices.ContainsFunc(s.Sides, func(other Side) bool { return other.Span == side.Span }) {
			s.Sides = append(s.Sides, side)
		}
	}
}

func (p *pairing) read(s *interpreter) {
	s.introduce(sideOf(shape.Of(s.tokens, p.First.Tokens)), sideOf(shape.Of(s.tokens, p.Second.Tokens)))
}

// meet introduces two sides. The second may have run on into the subject of a verb: "Hale/Roy v Lee/Park: Lee/Park won".
func (s *interpreter) meet(first Side, second []token) {
	s.scope.side = Side{}
	if i := slices.IndexFunc(second, func(t token) bool { return t.is(colon, dash) }); i > 0 && s.after().is(won, lost, retired) {
		second, s.scope.side = second[:i], sideOf(second[i+1:])
	}
	s.introduce(first, sideOf(second))
}

func (m *mention) read(s *interpreter) {
	side := s.side(m.Side)
	saysNothing := m.Against == nil && m.Scores == nil && m.Numbers == nil
	if saysNothing && side.Team != mark.NoTeam && s.before().is(word, name) {
		side.Players, side.Others = nil, nil // "division A, Smith refereeing"
	}
	var other Side
	if m.Other != nil && s.isKnown(s.side(m.Other)) {
		other = s.side(m.Other)
	}
	isClub := len(s.scope.side.Players) == 2 && len(side.Players) == 1
	if isClub && s.before().kind == comma && s.after(comma).is(won, lost) {
		return // "Hale and Roy, Lakeside, def. …"
	}
	followsClub := s.before(gap).End == s.scope.club.End
	if followsClub && len(side.Players) == 2 && s.isKnown(side) {
		side.Others = append(side.Others, s.scope.club.Players...) // "Glenmore | Hale/Roy"
	}
	if !s.couldBeTeam(side) {
		s.scope.club = side
		s.HasStrangers = true
	}
	isWinner := s.after().kind == won && s.after(won).is(pair, games, game, match) && !s.isProse()
	isTeam := s.couldBeTeam(side) || isWinner
	switch {
	case m.Against != nil:
		s.meet(side, shape.Of(s.tokens, m.Against.Tokens))
		return
	case s.isIntroduction(side):
		s.introduce(side)
	}
	first := s.scope.side
	followsOpponent := !first.Empty() && s.before(gap, dash).End == first.End && !s.scope.decided
	if isTeam && followsOpponent && m.Scores != nil {
		s.introduce(first, side) // "Hale/Roy | Lee/Park | 15-9"
		m.Scores.readAfter(s, nothing)
		return
	}
	if isTeam {
		s.scope.side = side
	}
	if !other.Empty() && isTeam {
		s.introduce(side, other)
	}
	switch {
	case m.Scores != nil:
		s.sideScores(m.Scores, side, isTeam)
	case m.Numbers != nil:
		s.sideNumbers(m, side, other)
	case s.before(colon, dash, gap).folded == "result" && s.after().kind == end && s.isKnown(side):
		s.outcome(Won, side, false)
	}
}
