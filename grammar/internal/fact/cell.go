package fact

import (
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/grammar/internal/syntax"
	"github.com/squashsheet/squashsheet/grammar/internal/table"
)

// cell reads a value after its heading, and after any label that its row has.
// What the cell says of the whole row, such as its game or its side, stays in scope.
func (s *interpreter) cell(c Labelled, label ...token) {
	heading, value := s.lexHeading(c.Heading), s.lex(c.Value)
	role := s.roleOf(c.Heading)
	if role == syntax.MatchRole && len(heading) == 1 && isMatchName(value) {
		s.Match = MatchHeading{c.Value, s.matchName(value)}
		return
	}
	heading, value = s.reword(c, role, heading, value)
	isGameColumn := len(heading) == 2 && heading[0].kind == game
	if role == syntax.ScoreRole || isGameColumn {
		defer s.accountForCell(c.Value)
	}
	before, claims := s.scope, len(s.Claims)
	if len(heading) > 0 {
		heading = append(slices.Concat(heading, label), token{meaning: meaning{kind: colon}})
	}
	s.textEnd = c.Value.End
	s.interpret(append(heading, value...))
	isLeadingLabel := claims == 0 && before.game == 0 && isLabel(value)
	isRowLabel := len(heading) == 0 || holds(value, number, name, place, ordinal) || isLeadingLabel
	switch {
	case len(s.Claims) > claims:
		before.decided = s.scope.decided
		s.scope = before
	case !isRowLabel || s.scope.aside:
		s.scope = before
	}
}

func (s *interpreter) lexHeading(span table.Span) []token {
	heading := slices.DeleteFunc(s.lex(span), func(t token) bool { return t.is(stop, colon) })
	if i := slices.IndexFunc(heading, func(t token) bool { return t.kind == opener }); i > 0 && heading[0].kind != name {
		return heading[:i] // "Scores (A first)"
	}
	return heading
}

// reword rewrites a heading and its value as the tokens of a sentence. For instance,
// "Yes" under "Won?" becomes "won", and the heading "2" becomes "game 2".
func (s *interpreter) reword(c Labelled, role syntax.Role, heading, value []token) (_, _ []token) {
	said := func(k kind) token { return token{meaning: meaning{kind: k}} }
	isOnly := func(tokens []token, kinds ...kind) bool { return len(tokens) == 1 && tokens[0].is(kinds...) }
	answer := answers[strings.ToLower(s.Page.Of(c.Value))]
	switch {
	case isOnly(heading, number, ordinal):
		return []token{said(game), heading[0]}, value
	case isOnly(heading, score) && c.isFirst && s.isKnown(sideOf(value)): // it is the table's title
		return nil, value
	case isOnly(heading, to): // "For", beside "Against"
		return nil, value
	case isOnly(heading, won) && isOnly(value, number) && len(s.Claims) > 0:
		return []token{said(games)}, value
	case holds(heading, won, winner) && answer != word:
		s.noteMatchIn(heading)
		return nil, []token{{Span: c.Value, meaning: meaning{kind: answer}}}
	case asksWinner(heading) && !holds(value, number, pair, won, lost) && s.isKnown(sideOf(value)):
		s.noteMatchIn(heading)
		return []token{said(winner)}, value
	case role == syntax.ScoreRole && !holds(heading, place, game) && !s.isKnown(sideOf(heading)):
		return slices.DeleteFunc(heading, func(t token) bool { return t.is(word, name) }), value
	case role != syntax.NoRole, len(heading) == 0, slices.ContainsFunc(heading, token.saysSomething), s.couldBeTeam(sideOf(heading)):
		return heading, value
	}
	// A number under a heading that means nothing may count anything, unless it comes straight after a game.
	followsGame := s.scope.game != 0 && s.scope.side.Empty() && len(s.Claims) == 0
	if followsGame && isOnly(value, number) {
		s.claim(Claim{Span: c.Value, Kind: Scored, Side: sideOf(heading), Scores: alone(value...)})
	}
	return nil, slices.DeleteFunc(value, func(t token) bool { return t.kind == number })
}

// noteMatchIn keeps the sense of a heading such as "Won the match?", whose words are about to be dropped.
func (s *interpreter) noteMatchIn(heading []token) {
	if holds(heading, match) || heading[0].value == ofMatch {
		s.scope.ofMatch = true
	}
}

// asksWinner reports whether a heading is some way to say "Winner": "Who won this game?".
func asksWinner(heading []token) bool {
	namesGame := holds(heading, number, ordinal)
	return holds(heading, won) || holds(heading, winner) && !namesGame
}

// answers fill a column such as "Won?".
var answers = map[string]kind{"y": won, "yes": won, "true": won, "x": won, "n": lost, "no": lost, "false": lost}

// isMatchName reports whether a cell of a match column is a name such as "2" or "SF1", and not "Hale/Roy v Lee/Park" or "3-1".
func isMatchName(value []token) bool {
	return len(value) > 0 && !slices.ContainsFunc(value, func(t token) bool { return t.is(versus, pair, joint, won, place) })
}

func (s *interpreter) matchName(value []token) string {
	if value[0].kind == match {
		value = value[1:]
	}
	return s.Page.Plain(spanOf(value))
}
