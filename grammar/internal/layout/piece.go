package layout

import (
	"slices"

	"github.com/squashsheet/squashsheet/grammar/internal/table"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A piece is one thing in a row (a mark, a number, a blank or a run of words), and how far across the page it stands.
type piece struct {
	table.Cell
	kind     kind
	value    mark.Value
	isWorded bool       // it is a letter that words follow, as in "L Marsh" or "R = right"
	endsName bool       // it is a letter alone after words, as in "Anne L"
	cell     int32      // which of its row's cells it is in
	number   int        // the value of a number, or the column of a listed mark
	whose    table.Span // the team that an X names
}

type kind uint8

const (
	words kind = iota
	number
	blank  // a dot or a dash that stands for an empty cell
	box    // a mark by itself: "R/"
	listed // a mark with its column: "3R/"
)

func (p piece) isMark() bool { return p.kind >= box }

// isBox reports whether a piece is a mark by itself, and does not look like a letter of a name.
func (p piece) isBox() bool { return p.kind == box && !p.isWorded && !p.endsName }

// isClearMark reports whether a piece is a box or a listed mark.
func (p piece) isClearMark() bool { return p.isBox() || p.kind == listed }

// isClearBox reports whether a piece is a box that cannot be an initial, such as "R/".
func (p piece) isClearBox() bool { return p.isBox() && !p.isLetter() }

func (p piece) isBoxOrBlank() bool { return p.isBox() || p.kind == blank }
func (p piece) isText() bool       { return p.kind == words || p.kind == number }
func (p piece) isX() bool          { return p.isBox() && p.value == mark.X }
func (p piece) isServe() bool      { return p.isBox() && p.value.IsServe() }
func (p piece) isLostServe() bool  { return p.isBox() && p.value.Lost() }

// mayBeCell reports whether a piece could fill one column of a grid's row.
func (p piece) mayBeCell() bool { return p.kind == blank || p.kind == box && !p.isWorded }

// isLetter reports whether a mark could as well be an initial.
func (p piece) isLetter() bool {
	isSign := p.value == mark.Slash || p.value == mark.Blank
	return p.kind == box && p.Len() == 1 && !isSign
}

func (p piece) mark(col int) Mark {
	m := Mark{Span: p.Span, Col: col, Value: p.value}
	if p.value == mark.Blank {
		m.Flaw = Illegible
	}
	return m
}

// phrases joins the pieces of each cell into one. A cell that had several counts as words.
func phrases(pieces []piece) (whole []piece) {
	for _, p := range pieces {
		if n := len(whole) - 1; n >= 0 && whole[n].cell == p.cell {
			whole[n].End, whole[n].To, whole[n].kind = p.End, p.To, words
		} else {
			whole = append(whole, p)
		}
	}
	return whole
}

func count(pieces []piece, test func(piece) bool) (n int) {
	for i := range pieces {
		if test(pieces[i]) {
			n++
		}
	}
	return n
}

func is(k kind) func(piece) bool { return func(p piece) bool { return p.kind == k } }

// showsPlay reports whether a row's boxes must be marks. A single letter may be an initial, and a row of Ls may be a
// list of lost games.
func showsPlay(pieces []piece) bool {
	boxes := count(pieces, piece.isBox)
	losses := count(pieces, func(p piece) bool { return p.isBox() && p.value == mark.L })
	return boxes > max(losses, 1) || slices.ContainsFunc(pieces, piece.isLostServe)
}
