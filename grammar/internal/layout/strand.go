package layout

import (
	"slices"

	"github.com/squashsheet/squashsheet/grammar/internal/syntax"
	"github.com/squashsheet/squashsheet/grammar/internal/table"
)

// A strand is what one line holds for one player: a label and some marks. It becomes a seat if it turns out to belong
// to a game.
type strand struct {
	Seat
	line    *line
	wording wording    // of its label
	panel   table.Span // text beside the grid that is not about this row
	problem Problem

	isSure   bool // it can only be a row of marks
	isLikely bool // it counts as a row of marks if it is next to others

	isByColumn bool // its line lists the marks of one column
	above      int  // for a row of Xs, how many players' rows are above it
}

// isPlayerRow reports whether a row could be a player's, and not a caption or a team's Xs.
func (s *strand) isPlayerRow() bool {
	namesOnePlayer := s.wording == aName && s.Label.namesSomeone() && !isPair(s.Label.Name)
	return namesOnePlayer || s.serves()
}

// hasLabel reports whether a strand has a label, and it is the same as another.
func (s *strand) hasLabel(other *Label) bool { return s.wording != noLabel && s.Label.isSame(other) }

// isBare reports whether a strand has no marks, and its label does not say that it is a row of Xs.
func (s *strand) isBare() bool { return len(s.Marks) == 0 && s.wording != crosses }

// changesGame reports whether the leading fields of a row name a different game or match from those of the first row.
func (r *reader) changesGame(first, s *strand) bool {
	for _, field := range s.Lead {
		isSame := func(other Field) bool {
			return other.Heading == field.Heading && r.Of(other.Value) == r.Of(field.Value)
		}
		if syntax.RoleOf(r.lex(field.Heading)) != syntax.DetailRole && !slices.ContainsFunc(first.Lead, isSame) {
			return true
		}
	}
	return false
}
