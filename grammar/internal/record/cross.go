package record

import (
	"cmp"
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/grammar/internal/fact"
)

// A cross-table has the same sides down and across. Each match is in it twice, once from each side's view.
// If only half is filled in, its first or last row has nothing but a name.

// crossed returns the matches of a cross-table, as one run, or nil if the grid is none.
func (g *grid) crossed() map[int]Run {
	named, from, n := g.findCross()
	if n < 2 || g.hasScoresPast(from+n, n) {
		return nil
	}
	run := Run{First: g.lines[0].index, Rows: g.lines[n-1].index - g.lines[0].index + 1}
	sides := make([]Side, n)
	for i := range sides {
		sides[i] = g.sideIn(g.reread(g.lines[i].cells[named], playerRole).terms)
	}
	for i := range n {
		for j := i + 1; j < n; j++ {
			own, mirror := g.reread(g.lines[i].cells[from+j], scoreRole), g.reread(g.lines[j].cells[from+i], scoreRole)
			if rec, ok := g.meeting([2]Side{sides[i], sides[j]}, own, mirror); ok {
				run.Records = append(run.Records, rec)
			}
		}
	}
	if run.Records == nil {
		return nil
	}
	return map[int]Run{run.First: run}
}

// hasScoresPast reports whether the first n rows have a list of games in some column or further right.
// Those would go unchecked if the rows were taken as a cross-table that ends there.
func (g *grid) hasScoresPast(column, n int) bool {
	isListOfGames := func(c cell) bool {
		games := slices.DeleteFunc(g.reread(c, scoreRole).terms, func(t term) bool { return t.class != score || !isGame(scoreOf(t)) })
		return len(games) > 1
	}
	return slices.ContainsFunc(g.lines[:n], func(r row) bool { return slices.ContainsFunc(r.cells[column:], isListOfGames) })
}

// reread reads a cell whose column may have been passed over, because of a name such as Court in its heading.
func (g *grid) reread(c cell, as role) *cell {
	g.readCell(&c, &column{heading: heading{role: as}})
	return &c
}

// findCross returns the column of the names, the first column of results, and how many sides there are.
func (g *grid) findCross() (named, from, n int) {
	const mostLabels = 4
	for from = 1; from <= mostLabels && from < len(g.columns); from++ {
		n = 0
		for from+n < len(g.columns) && n < len(g.lines) && g.heads(from+n, n, from) {
			n++
		}
		if n < 2 {
			continue
		}
		for named = from - 1; named >= 0; named-- {
			isNoSide := func(r row) bool {
				c := g.reread(r.cells[named], playerRole)
				players := len(g.sideIn(c.terms).Players)
				isName := c.content == names && c.Len() > 1
				return !isName || players < 1 || players > 2
			}
			if !slices.ContainsFunc(g.lines[:n], isNoSide) {
				return named, from, n
			}
		}
	}
	return 0, 0, 0
}

// heads reports whether a column of a cross-table belongs to the side of a row: it is headed by that side's name,
// letter or number, and has no result where the two meet. The row's first few cells, as many as labels, may name the side.
func (g *grid) heads(column, row, labels int) bool {
	title := wordsOf(g.Page.Of(g.columns[column].title))
	own := g.reread(g.lines[row].cells[column], scoreRole)
	if len(title) == 0 || own.content == scores || own.content == aNumber {
		return false
	}
	isKey := len(title) == 1 && (title[0] == string(rune('a'+row)) || title[0] == string(rune('1'+row)))
	isLabel := func(c cell) bool { return abbreviates(title, wordsOf(g.Page.Of(c.span))) }
	return isKey || slices.ContainsFunc(g.lines[row].cells[:labels], isLabel)
}

// abbreviates reports whether a title could stand for a name, as "Hale", "G Hale" and "GH" do for "Gordon Hale".
func abbreviates(title, name []string) bool {
	if len(title) == 1 {
		return slices.Contains(name, title[0]) || title[0] == initials(name)
	}
	return !slices.ContainsFunc(title, func(word string) bool { return len(word) > 1 && !slices.Contains(name, word) })
}

func initials(words []string) string {
	var letters strings.Builder
	for _, word := range words {
		letters.WriteRune([]rune(word)[0])
	}
	return letters.String()
}

// meeting returns the match that a cell and its mirror give. What the mirror says is claimed too, so that it is checked.
func (g *grid) meeting(sides [2]Side, own, mirror *cell) (rec Record, ok bool) {
	if own.content == aNumber && mirror.content == aNumber {
		b := builder{Reader: g.Reader, Record: Record{Span: own.span, Sides: sides, InTable: true}}
		b.bySide = []term{together(own.terms[0], mirror.terms[0])}
		ok = isTally(scoreOf(b.bySide[0])) && b.finish()
		return b.Record, ok
	}
	rec = Record{Sides: sides, InTable: true}
	for i, c := range [...]*cell{own, mirror} {
		if c.content == nothing || c.content == aNumber {
			continue
		}
		b := builder{Reader: g.Reader, Record: Record{Sides: [2]Side{sides[i], sides[1-i]}, InTable: true}}
		b.cell(c, 1)
		if b.winner == 2 && leadOf(b.figures) > 0 { // a loss may have the winner's points first
			for n := range b.figures {
				t := &b.figures[n]
				t.value, t.other = t.other, t.value
			}
		}
		b.bySide, b.figures = b.figures, nil
		b.finish()
		for _, claim := range b.Claims {
			rec.Claims = append(rec.Claims, fromSide(i, claim, c.span))
		}
		if rec.Empty() {
			rec.Span = c.span
		}
	}
	return rec, rec.Claims != nil
}

// leadOf returns how many more of some scores the first numbers win than the second.
func leadOf(scores []term) (lead int) {
	for _, t := range scores {
		lead += cmp.Compare(t.value, t.other)
	}
	return lead
}

// fromSide converts a claim made from the view of one side, 0 or 1, to the order of the record's sides.
func fromSide(side int, c fact.Claim, cell span) fact.Claim {
	if side == 1 && c.Of != 0 {
		c.Of = 3 - c.Of
	}
	if c.Kind == fact.Won {
		c.Span = cell
	}
	return c
}
