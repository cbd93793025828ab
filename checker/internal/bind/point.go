package bind

import (
	"fmt"

	"github.com/squashsheet/squashsheet/checker/internal/words"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A point is the origin of a rally from a scoring app, whose file is one line and is never edited.
type point struct{ line }

func isFromApp(s grammar.Statement) bool {
	rally, ok := s.(*grammar.Rally)
	return ok && rally.Server != mark.NoTeam
}

func (p point) Terms(due mark.Mark) Terms {
	number := 0
	for _, at := range p.game.refs[:p.item+1] {
		if isFromApp(at.statement) {
			number++
		}
	}
	place := fmt.Sprintf("rally %d of game %d", number, p.game.Match.Game)
	terms := Terms{Place: place, Write: "make " + place, Before: " before " + place, Here: " before " + place}
	if due.Value.IsServe() {
		terms.Due = fmt.Sprintf("a serve by %s from the %s, won by %s", due.Row.Team(), words.Side(due.Value.Box()), due.Winner())
	}
	return terms
}
