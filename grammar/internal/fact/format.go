package fact

import (
	"slices"
	"strings"
)

// usualLengths are the points that games are played to.
var usualLengths = []int{9, 11, 15, 21}

func (s *interpreter) format(kind FormatKind, number int) {
	s.Formats = append(s.Formats, Format{Span: s.span(), Kind: kind, Number: number})
	s.scope.format = true
}

func (b *bestOf) read(s *interpreter) {
	games := s.token(&b.Games).value
	needed := max(s.token(&b.Needed).value, s.token(&b.Loose).value)
	switch {
	case s.token(&b.Best).kind == best:
		s.format(BestOf, games)
	case needed == games/2+1 && games%2 == 1 && !s.scope.decided && s.after().kind != count:
		s.format(BestOf, games)
	}
}

func (p *playedTo) read(s *interpreter) {
	lead, unit, n := s.token(&p.Lead), s.token(&p.Unit), s.token(&p.Number).value
	isUsual := slices.Contains(usualLengths, n)
	isAlone := !s.isProse() && !s.before().is(number, pair, name)
	switch {
	case lead.kind == winBy:
		s.format(WinBy, n)
	case lead.kind == firstTo && n <= mostGames && unit.kind != points && n > 0:
		s.format(BestOf, 2*n-1)
	case lead.kind == to && (s.scope.format && (isUsual || n > mostGames && !s.isProse()) || isUsual && isAlone):
		s.format(PointsTo, n)
	case lead.kind != to && (isUsual || !s.isProse() && n > mostGames):
		s.format(PointsTo, n)
	}
}

// pointsFormat takes the "15 points" of "best of 5, 15 points" or "15 point games".
func (s *interpreter) pointsFormat(n Score) bool {
	isFormat := s.scope.format || s.after(points, dash).is(game, games, format)
	if !isFormat || s.after(dash).kind != points || !slices.Contains(usualLengths, n.First) {
		return false
	}
	s.format(PointsTo, n.First)
	return true
}

// scoring takes the name of a rule set, or a word for a handicap.
func (s *interpreter) scoring(t token) {
	isDenied := s.before().folded == "no" || slices.Contains([]string{"no", "none", "n"}, s.after(colon, gap).folded) ||
		s.after().kind == colon && s.after(colon).value == 0 && s.after(colon).is(end, number, pair, dash)
	namesBoth := t.folded == "singles" && strings.Contains(strings.ToLower(s.Page.Of(s.Span)), "doubles")
	switch {
	case isDenied, namesBoth:
	case t.kind == scoring:
		s.Formats = append(s.Formats, Format{Span: t.Span, Kind: Handicap})
	case !s.scope.aside:
		s.Formats = append(s.Formats, Format{Span: t.Span, Kind: RuleSet, Word: ruleSetNames[t.value]})
		s.scope.format = true
	}
}
