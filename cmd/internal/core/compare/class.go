package compare

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/safe"
)

// A Class is some sheets, each marked against one key.
type Class struct {
	Key    string // its file, or the command that sets its worksheet
	Rules  checker.Rules
	Grades []Grade
}

// A Weakness is one kind of slip, counted over a class.
type Weakness struct {
	Code          checker.Code
	Sheets, Times int
}

// Weaknesses returns the kinds of slip that a class made, with those on the most sheets first.
func (c *Class) Weaknesses() (list []Weakness) {
	for _, code := range checker.Codes() {
		w := Weakness{Code: code}
		for _, g := range c.Grades {
			times := g.times(code)
			w.Times += times
			w.Sheets += min(times, 1)
		}
		if w.Times > 0 {
			list = append(list, w)
		}
	}
	slices.SortStableFunc(list, func(a, b Weakness) int { return cmp.Or(b.Sheets-a.Sheets, b.Times-a.Times) })
	return list
}

// times counts a sheet's slips of one kind.
func (g *Grade) times(code checker.Code) (n int) {
	for _, slip := range g.Slips {
		if slip.Code == code {
			n++
		}
	}
	return n
}

// Records returns a mark book, with a row for each sheet and a column for each kind of slip.
func (c *Class) Records() [][]string {
	weaknesses := c.Weaknesses()
	records := [][]string{{"File", "Mark", "Out of", "Slips", "Rules broken"}}
	for _, w := range weaknesses {
		records[0] = append(records[0], string(w.Code))
	}
	records[0] = append(records[0], "Not marked because")
	for _, g := range c.Grades {
		row := make([]string, len(records[0]))
		row[0] = safe.Line(g.Path)
		records = append(records, row)
		if g.Err != nil {
			row[len(row)-1] = safe.Line(g.Err.Error())
			continue
		}
		copy(row[1:], []string{strconv.Itoa(g.Mark), strconv.Itoa(g.OutOf), strconv.Itoa(len(g.Slips)), strings.Join(g.Rules(), " ")})
		for i, w := range weaknesses {
			row[5+i] = strconv.Itoa(g.times(w.Code))
		}
	}
	return records
}
