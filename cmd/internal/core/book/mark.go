package book

import (
	"fmt"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/checked"
)

var fills = map[checker.Severity]string{checker.Error: "FFB3B3", checker.Warning: "FFEB9C"}

// Marked returns a copy of a workbook with each faulty cell coloured, and its finding in a comment.
func Marked(data []byte, findings checked.Findings) ([]byte, error) {
	var places []string
	texts, severities := map[string][]string{}, map[string]checker.Severity{}
	for _, f := range findings {
		for _, place := range f.Cells {
			if severities[place] == "" {
				places = append(places, place)
			}
			if severities[place] != checker.Error {
				severities[place] = f.Severity
			}
		}
		heading := fmt.Sprintf("%s (%s): %s", f.Severity, f.Code, f.Message)
		texts[f.Start.Cell] = append(texts[f.Start.Cell], strings.Join(append([]string{heading}, f.Notes()...), "\n"))
	}
	return edit(data, func(f *File, comments notes) {
		for place, n := range comments { // of an earlier marking
			if n.ours != "" {
				f.unmark(place, comments)
			}
		}
		for _, place := range places {
			f.refill(place, func([]string) []string { return []string{fills[severities[place]]} })
			n := comments[place]
			n.ours = strings.Join(texts[place], "\n\n")
			comments[place] = n
		}
	})
}

// unmark takes a finding's comment and its colour off a cell.
func (f *File) unmark(place string, comments notes) {
	n := comments[place]
	n.ours = ""
	comments[place] = n
	isOurs := func(colour string) bool { return colour == fills[checker.Error] || colour == fills[checker.Warning] }
	f.refill(place, func(colours []string) []string { return slices.DeleteFunc(slices.Clone(colours), isOurs) })
}

// refill changes a cell's colours, and keeps the rest of its style.
func (f *File) refill(place string, change func(colours []string) []string) {
	tab, cell := split(place)
	id, err := f.GetCellStyle(tab, cell)
	f.Try(err)
	style, err := f.GetStyle(id)
	if err != nil { // a program may write no styles at all
		style = new(excelize.Style)
	}
	if colours := change(style.Fill.Color); !slices.Equal(colours, style.Fill.Color) {
		style.Fill = solid(colours...)
		f.Try(f.SetCellStyle(tab, cell, cell, f.Style(*style)))
	}
}

// solid returns a fill of one colour, or of none.
func solid(colour ...string) excelize.Fill {
	return excelize.Fill{Type: "pattern", Pattern: len(colour), Color: colour}
}
