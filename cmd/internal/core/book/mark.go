package book

import (
	"fmt"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/checked"
	"github.com/squashsheet/squashsheet/cmd/internal/core/wording"
)

var fills = map[checker.Severity]string{checker.Error: "FFB3B3", checker.Warning: "FFEB9C"}

// Marked returns a copy of a workbook with each faulty cell coloured, and its finding in a comment.
func Marked(data []byte, findings checked.Findings) ([]byte, error) {
	var places []string
	notes, severities := map[string][]string{}, map[string]checker.Severity{}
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
		notes[f.Start.Cell] = append(notes[f.Start.Cell], strings.Join(append([]string{heading}, wording.Notes(&f.Finding)...), "\n"))
	}
	return edit(data, func(f *File) {
		theirs := f.comments()
		for _, place := range places {
			f.colour(place, fills[severities[place]])
			if notes[place] != nil {
				f.comment(place, theirs[place], strings.Join(notes[place], "\n\n"))
			}
		}
	})
}

// colour fills a cell, and keeps the rest of its style.
func (f *File) colour(place, colour string) {
	tab, cell := split(place)
	id, err := f.GetCellStyle(tab, cell)
	f.Try(err)
	style, err := f.GetStyle(id)
	if err != nil { // a program may write no styles at all
		style = new(excelize.Style)
	}
	style.Fill = excelize.Fill{Type: "pattern", Pattern: 1, Color: []string{colour}}
	f.Try(f.SetCellStyle(tab, cell, cell, f.Style(*style)))
}

// comments returns the text of those that the workbook has, by place.
func (f *File) comments() map[string]string {
	texts := map[string]string{}
	for _, tab := range f.GetSheetList() {
		comments, err := f.GetComments(tab)
		f.Try(err)
		for _, c := range comments {
			texts[tab+"!"+c.Cell] = c.Text
			for _, run := range c.Paragraph {
				texts[tab+"!"+c.Cell] += run.Text
			}
		}
	}
	return texts
}

// comment gives a cell a comment, after the one that it had.
func (f *File) comment(place, old, text string) {
	const width, lineHeight, lettersPerLine = 320, 18, 45
	tab, cell := split(place)
	if old != "" {
		f.Try(f.DeleteComment(tab, cell))
		text = old + "\n\n" + text
	}
	lines := len(text)/lettersPerLine + strings.Count(text, "\n") + 2
	height := uint(lines * lineHeight)
	f.Try(f.AddComment(tab, excelize.Comment{Cell: cell, Author: "squashsheet", Text: text, Width: width, Height: height}))
}
