package grammar

import (
	"fmt"
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/grammar/internal/table"
)

// Parse reads a sheet saved as text in any common encoding.
func Parse(data []byte) (*Sheet, error) { return Words(nil).Parse(data) }

// Parse is like the function [Parse], for a sheet that uses the words.
func (w Words) Parse(data []byte) (*Sheet, error) {
	source, err := Decode(data)
	if err != nil {
		return nil, err
	}
	return newReader(source, w).read()
}

// ParseLine reads one line of play, such as a proposed write. The players'
// names settle the few lines that have two readings, like "Anne L / 0".
func ParseLine(line string, players ...string) (*Sheet, error) {
	r := newReader(&Source{text: table.Table{Text: line}}, nil)
	r.onlyPlay = true
	for _, name := range players {
		r.names.list(name)
	}
	return r.read()
}

func (r *reader) read() (*Sheet, error) {
	if r.source.tabs != nil {
		r.readWorkbook()
	} else {
		r.readPage(r.layOut(Span{End: len(r.text.Text)}, &tabStart{}))
	}
	if r.err != nil {
		return nil, r.err
	}
	r.settleAmbiguities()
	r.settleDashes()
	slices.SortFunc(r.sheet.Comments, func(a, b Span) int { return a.Start - b.Start })
	return r.sheet, nil
}

// ParseTabs reads a workbook as if each tab had been saved as tab-separated
// text, one after another. A tab's name may say which game or match it holds.
// Positions name the tab and the cell.
func (w Words) ParseTabs(tabs []Tab) (*Sheet, error) {
	source := &Source{}
	var text strings.Builder
	line := 0
	for i := range tabs {
		tab := &tabs[i]
		start := tabStart{name: tab.Name, offset: text.Len(), line: line, hidden: tab.Hidden}
		start.hiddenRows, start.hiddenColumns, start.formulas = tab.HiddenRows, tab.HiddenColumns, tab.Formulas
		start.unsaved = writeTab(&text, tab)
		if text.Len() > MaxFileSize {
			return nil, fmt.Errorf("the workbook holds more text than the limit of %d MiB", MaxFileSize>>20)
		}
		source.tabs = append(source.tabs, start)
		line += strings.Count(text.String()[start.offset:], "\n")
	}
	source.text = table.Table{Text: text.String(), Unquoted: true}
	return newReader(source, w).read()
}
