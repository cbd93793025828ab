// Package reading says how each piece of a sheet was taken. A checked sheet goes
// in, and its lines and cells come out in order, each with what it was read as.
package reading

import (
	"cmp"
	"fmt"
	"slices"
	"sort"
	"strings"
	"unicode"

	"github.com/squashsheet/squashsheet/cmd/internal/core/checked"
	"github.com/squashsheet/squashsheet/cmd/internal/core/wording"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A Piece is a line, or a part of one.
type Piece struct {
	grammar.Span
	Kind    Kind
	Match   int    // its number, or 0 for text that belongs to none
	Meaning string // may be empty
}

// A Kind is how a piece was taken.
type Kind string

const (
	Play       Kind = "play"
	Layout     Kind = "layout"
	Fact       Kind = "fact"
	Remark     Kind = "remark"
	Comment    Kind = "comment"
	Unreadable Kind = "unreadable"
	Unchecked  Kind = "not understood"
)

// Of returns the pieces of a sheet. Every line that has a letter or a digit has at least one.
func Of(sheet *checked.Sheet) (pieces []Piece) {
	for _, m := range sheet.Matches {
		start := len(pieces)
		for rest := sheet.Parts[m.Number-1].Sheet.Statements; len(rest) > 0; {
			n := max(listedRallies(sheet.Source, rest), 1)
			pieces = appendStatement(pieces, rest[0])
			if n > 1 {
				list := &pieces[len(pieces)-1]
				list.End, list.Meaning = rest[n-1].Extent().End, wording.Count(n, "rally")
			}
			rest = rest[n:]
		}
		for i := range pieces[start:] {
			pieces[start+i].Match = m.Number
		}
	}
	for _, comment := range sheet.Comments {
		pieces = append(pieces, Piece{Span: comment, Kind: Comment})
	}
	byPlace := func(a, b Piece) int { return cmp.Compare(a.Start, b.Start) }
	slices.SortStableFunc(pieces, byPlace)
	rest := leftOver(sheet.Source, pieces)
	pieces = slices.Concat(origins(sheet.Origins, pieces), pieces, rest)
	slices.SortStableFunc(pieces, byPlace)
	return withoutEchoes(slices.Compact(pieces))
}

// origins returns a piece for each block of marks, which says where its players, columns and game were found.
// Each belongs to the same match as the next of the given pieces, which must be in order.
func origins(blocks []grammar.Origin, pieces []Piece) (said []Piece) {
	for _, origin := range blocks {
		p := Piece{Span: origin.Span, Kind: Layout, Meaning: describe(origin)}
		if at := sort.Search(len(pieces), func(i int) bool { return pieces[i].Start >= origin.Start }); at < len(pieces) {
			p.Match = pieces[at].Match
		}
		said = append(said, p)
	}
	return said
}

var (
	playerPlaces = map[grammar.Place]string{
		grammar.ToTheLeft: "the names to the left",
		grammar.Above:     "the names above",
		grammar.InField:   "a field",
		grammar.ByPlace:   "the order of the rows",
	}
	columnPlaces = map[grammar.Place]string{
		grammar.InCell:  "each mark",
		grammar.InField: "a number in each row",
		grammar.Above:   "the numbers above",
		grammar.Below:   "the numbers below",
		grammar.ByPlace: "counting the cells",
	}
	gamePlaces = map[grammar.Place]string{
		grammar.Above:     "its heading",
		grammar.InField:   "a field",
		grammar.InTabName: "the tab's name",
		grammar.ByPlace:   "the order of the games",
	}
)

func describe(o grammar.Origin) string {
	const format = "players from %s; columns from %s; game from %s"
	return fmt.Sprintf(format, playerPlaces[o.Players], columnPlaces[o.Columns], gamePlaces[o.Game])
}

func appendStatement(pieces []Piece, statement grammar.Statement) []Piece {
	p := Piece{Span: statement.Extent(), Kind: Fact, Meaning: statement.String()}
	switch s := statement.(type) {
	case *grammar.Grid:
		return appendGrid(pieces, s)
	case *grammar.Write, *grammar.Rally, *grammar.At:
		p.Kind = Play
	case *grammar.Event:
		if s.Kind != grammar.Winner {
			p.Kind = Play
		}
	case *grammar.Note:
		p.Kind, p.Meaning = Remark, strings.Join(wording.Details(s.Details), "; ")
	case *grammar.Match:
		if s.Name == "" {
			return pieces // the start of a tab
		}
	case *grammar.Format:
		if s.Key == grammar.Handicap {
			p.Meaning = "there may be a handicap"
		}
	case *grammar.Side:
		p.Meaning = "a side: " + p.Meaning
	case *grammar.Unreadable:
		p.Kind, p.Meaning = Unreadable, ""
	case *grammar.Unchecked:
		p.Kind, p.Meaning = Unchecked, ""
	}
	return append(pieces, p)
}

func appendGrid(pieces []Piece, grid *grammar.Grid) []Piece {
	if grid.Vertical {
		return append(pieces, Piece{Span: grid.Span, Kind: Play, Meaning: "the columns of a vertical sheet"})
	}
	isHeaded := !slices.ContainsFunc(grid.Rows, func(row grammar.GridRow) bool { return grid.Holds(row.Span) })
	if grid.Damaged {
		return pieces // its error follows
	}
	if isHeaded {
		pieces = append(pieces, Piece{Span: grid.Span, Kind: Play, Meaning: "the columns of a grid"})
	}
	for _, row := range grid.Rows {
		marks := slices.DeleteFunc(slices.Clone(row.Cells), func(c grammar.Cell) bool { return c.Value == mark.Blank })
		meaning := fmt.Sprintf("the row of %s: %s", row.Label, wording.Count(len(marks), "mark"))
		pieces = append(pieces, Piece{Span: row.Span, Kind: Play, Meaning: meaning})
	}
	return pieces
}

// leftOver returns the lines that no piece is on: the headings of tables, empty fields and the like.
func leftOver(source *grammar.Source, pieces []Piece) (rest []Piece) {
	isWritten := func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
	covered, start := -1, 0
	for line := range strings.SplitSeq(strings.ReplaceAll(source.String(), "\r", "\n"), "\n") {
		span := grammar.Span{Start: start, End: start + len(line)}
		for ; len(pieces) > 0 && pieces[0].Start <= span.End; pieces = pieces[1:] {
			covered = max(covered, pieces[0].End-1)
		}
		if covered < span.Start && strings.ContainsFunc(line, isWritten) {
			rest = append(rest, Piece{Span: span, Kind: Remark, Meaning: "nothing is taken from it"})
		}
		start = span.End + 1
	}
	return rest
}

// withoutEchoes drops a remark that is kept only as the text of the fact that starts with it.
func withoutEchoes(pieces []Piece) (kept []Piece) {
	const punctuation = len(`- "`)
	for i, p := range pieces {
		next := pieces[min(i+1, len(pieces)-1)]
		isEchoed := next.Kind == Fact && next.Start-p.Start <= punctuation && next.End+punctuation >= p.End
		if p.Kind != Remark || p.Meaning != "" || !isEchoed {
			kept = append(kept, p)
		}
	}
	return kept
}

// listedRallies counts the rallies that the first of some statements has on its line.
func listedRallies(source *grammar.Source, statements []grammar.Statement) (n int) {
	end := statements[0].Extent().End
	for _, s := range statements {
		rally, ok := s.(*grammar.Rally)
		if !ok || rally.Awarded || strings.ContainsAny(source.Text(grammar.Span{Start: min(end, rally.Start), End: rally.Start}), "\r\n") {
			break
		}
		end = rally.End
		n++
	}
	return n
}
