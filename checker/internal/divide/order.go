package divide

import (
	"cmp"
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/grammar"
)

// inOneOrder holds a table of results to the order that most of its rows show.
// Where the winner is the second side, a row has either the first side's points
// first, or the winner's. By itself either will do, but not among rows of the other kind.
func inOneOrder(statements []grammar.Statement) []grammar.Statement {
	var bySide int
	var byWinner []int
	for i, s := range statements {
		if o, ok := s.(*grammar.Outcome); ok && isWonBySecond(o) {
			switch lead := leadOfFirst(o); {
			case lead < 0:
				bySide++
			case lead > 0:
				byWinner = append(byWinner, i)
			}
		}
	}
	if byWinner == nil || bySide < len(byWinner) {
		return statements
	}
	statements = slices.Clone(statements)
	for _, i := range byWinner {
		ordered := *statements[i].(*grammar.Outcome)
		ordered.Claims = slices.Clone(ordered.Claims)
		for n := range ordered.Claims {
			if c := &ordered.Claims[n]; c.Kind == grammar.Scored && c.Side.String() == "" {
				c.Side, c.Unordered = grammar.Who{Name: strings.Join(ordered.Sides[0].Players, "/")}, false
			}
		}
		statements[i] = &ordered
	}
	return statements
}

func isWonBySecond(o *grammar.Outcome) bool {
	return len(o.Sides) == 2 && slices.ContainsFunc(o.Claims, func(c grammar.Claim) bool {
		isInOwnColumn := c.Side.Start >= o.Sides[1].End || c.Side.End <= o.Sides[0].Start
		return c.Kind == grammar.Won && isInOwnColumn && c.Side.Name == strings.Join(o.Sides[1].Players, "/")
	})
}

// leadOfFirst returns how many more games the first numbers win than the second, unless the match was given up.
func leadOfFirst(o *grammar.Outcome) (lead int) {
	for _, c := range o.Claims {
		if c.Kind == grammar.Retired || c.Kind == grammar.Walkover {
			return 0
		}
		for _, score := range c.Scores {
			lead += cmp.Compare(score.Points.A, score.Points.B)
		}
	}
	return lead
}
