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
	isMajority := games%2 == 1 && needed == games/2+1 // "3 out of 5"
	switch {
	case s.token(&b.Best).kind == best:
		s.format(BestOf, games)
	case isMajority && !s.scope.decided && s.after().kind != count:
		s.format(BestOf, games)
	}
}

func (p *playedTo) read(s *interpreter) {
	lead, unit, n := s.token(&p.Lead), s.token(&p.Unit), s.token(&p.Number).value
	isUsual := slices.Contains(usualLengths, n)
	isLength := isUsual || n > mostGames && !s.isProse()
	isAlone := !s.isProse() && !s.before().is(number, pair, name)
	countsGames := 0 < n && n <= mostGames && unit.kind != points
	switch {
	case lead.kind == winBy:
		s.format(WinBy, n)
	case lead.kind == firstTo && countsGames:
		s.format(BestOf, 2*n-1)
	case lead.kind == to: // a bare "to 15" needs more to go on than "games to 15"
		if s.scope.format && isLength || isUsual && isAlone {
			s.format(PointsTo, n)
		}
	case isLength:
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
	isZero := s.after().kind == colon && s.after(colon).value == 0 && s.after(colon).is(end, number, pair, dash) // "Handicap: 0"
	isDenied := isZero || s.before().folded == "no" || slices.Contains([]string{"no", "none", "n"}, s.after(colon, gap).folded)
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
