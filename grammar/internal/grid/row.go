package grid

import (
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/grammar/internal/fact"
	"github.com/squashsheet/squashsheet/grammar/internal/page"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

const (
	players = 4
	maxRows = players + 2 // each team may have a row for its name or its Xs
)

// isRow reports whether a line under a header is a row of its grid, however faulty.
func (s *search) isRow(r *cutRow, below []line) bool {
	marks, junk := r.count()
	hasTotal := r.tail != nil && s.isPastMarks(r.tail[0]) // so "Hale | L/ | 15" is no line of a log
	switch {
	case marks > 0 && junk == 0 && (s.header.Separator != page.Spaces && (marks > 1 || r.tail == nil) || hasTotal && s.header.Columns > 9):
		return true
	case marks == 0 && len(r.lead) == 0:
		return false
	case s.IsStatement(r.Span) && !(len(r.lead) > 0 && (marks > 0 || junk == 0) && s.isBareLabel(r)):
		return false
	case marks > junk+1, marks > 0 && junk == 0 && r.tail == nil && r.adrift == 0:
		return true
	case !s.isMistyped(r) || r.tail != nil && marks == 0 && !s.isPastMarks(r.tail[0]) || len(r.lead) > 0 && !s.isPlayers(r):
		return false
	}
	return marks > 0 && r.tail == nil || s.awaits(r) || s.marksFollow(below) && s.draft != nil && s.draft.has(s.nameOf(r))
}

// isMistyped reports whether the cells that are no marks could be slips for marks.
func (s *search) isMistyped(r *cutRow) bool {
	return !slices.ContainsFunc(r.cells, func(c Cell) bool {
		_, isNumber := s.Page.Number(c.Span)
		return c.Flaw == NotAMark && (c.Len() > 2 && !isMarksRunTogether(s.Page.Of(c.Span)) || isNumber && c.Len() > 1)
	})
}

func (s *search) isPastMarks(cell page.Cell) bool {
	h := s.header
	if h.Separator == page.Spaces {
		return cell.From > h.numbers[len(h.numbers)-1].To
	}
	return cell.From >= h.LabelCells+h.Columns
}

// isBareLabel reports whether a line that reads as a rally or a line-up is a row: "A", "A2 | Anne", "B1 | R | Q".
func (s *search) isBareLabel(r *cutRow) bool {
	text := s.Page.Of(r.Span)
	row, name := cutRowName(s.Page.Of(r.lead[0].Span))
	isSeparated := s.header.Separator == page.Spaces || strings.IndexByte(text, byte(s.header.Separator)) >= 0
	if row.Player() != 0 {
		return isSeparated && (s.header.Separator == page.Spaces || !strings.Contains(text, ":"+string(s.header.Separator)))
	}
	return row != mark.NoRow && name == "" && !strings.ContainsAny(text, ":=") && (isSeparated || s.header.Separator != page.Bar)
}

// nameOf returns the text of the cell that is likeliest to name a row's player.
func (s *search) nameOf(r *cutRow) string {
	for _, cell := range slices.Backward(r.lead) {
		if text := s.Page.Of(cell.Span); !page.IsDigit(text[0]) || len(text) > 2 {
			return text
		}
	}
	return ""
}

// isPlayers reports whether a row's label could be a player's or a team's.
func (s *search) isPlayers(r *cutRow) bool {
	last := r.lead[len(r.lead)-1]
	text := s.Page.Of(last.Span)
	if row, name := cutRowName(text); row != mark.NoRow {
		return numbersIn(name) == 0 || len(r.cells) > 0 // "A: 11  B: 15" is a score
	}
	if len(strings.Fields(text)) > 4 || strings.Contains(strings.TrimSuffix(text, ":"), ":") || numbersIn(text) > 1 {
		return false
	}
	for i, cell := range r.lead {
		label, _ := s.Facts.LabelOf(cell.Span)
		isHeaded := columnOf(s.header.lead, cell).role == fact.DetailColumn
		if label == fact.OtherLabel && !isHeaded || label == fact.TitleLabel && i == len(r.lead)-1 {
			return false
		}
	}
	return true
}

// awaits reports whether the open grid has room for a row with no marks.
func (s *search) awaits(r *cutRow) bool {
	d := s.draft
	if d == nil || d.interrupted || d.has(s.nameOf(r)) {
		return false
	}
	n := len(d.rows)
	row, _ := cutRowName(s.nameOf(r))
	hasCaptions := n > 0 && len(d.rows[0].cells) == 0 && n < maxRows && n != players
	return !r.AfterGap && (row != mark.NoRow && n < maxRows || hasCaptions) || n < players && (!r.AfterGap || n%2 == 0 || hasCaptions)
}

func (s *search) marksFollow(below []line) bool {
	for _, l := range below[:min(len(below), players-1)] {
		if numbersIn(s.Page.Of(l.Span)) > 2 && countMarks(s.Page, l.Span) == 0 {
			return false
		}
		if countMarks(s.Page, l.Span) > 1 {
			return true
		}
	}
	return false
}

// startsAgain reports whether a row is the first of another game under the same header.
func (s *search) startsAgain(r *cutRow, below []line) bool {
	d, name := s.draft, s.nameOf(r)
	if len(d.rows) < 2 || name == "" {
		return false
	}
	isFull, repeats := len(d.rows) >= players, d.has(name)
	if !isFull && !repeats {
		return false
	}
	served := 0
	for i := range d.rows {
		if d.rows[i].serves() && len(d.rows[i].cells) > 0 {
			served++
		}
	}
	isBroken := d.interrupted || r.AfterGap && (repeats || served >= players-1 && r.serves()) || s.changesGame(r)
	return isBroken || (served >= players || repeats && isFull) && len(below) > 0 && s.marksFollow(below) && r.serves()
}

// changesGame reports whether a row has another number in a game or a match column than its grid.
func (s *search) changesGame(r *cutRow) bool {
	for _, cell := range r.lead {
		role := columnOf(s.header.lead, cell).role
		if (role == fact.GameColumn || role == fact.MatchColumn) && len(r.lead) > 1 {
			same := func(c page.Cell) bool { return c.From == cell.From && s.Page.Of(c.Span) == s.Page.Of(cell.Span) }
			if !slices.ContainsFunc(s.draft.rows[0].lead, same) {
				return true
			}
		}
	}
	return false
}
