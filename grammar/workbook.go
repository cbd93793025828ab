package grammar

import (
	"fmt"
	"sort"
	"strings"
)

// A Tab is one table of a workbook, with its cells as they are displayed.
type Tab struct {
	Name string
	Rows [][]string
}

type tabStart struct {
	name         string
	offset, line int
}

// ParseTabs reads a workbook as if each tab had been saved as tab-separated
// text, one after another. Each may have titles of its own, and a tab called
// "Game 2" starts that game. Positions name the tab and the cell.
func ParseTabs(tabs []Tab) (*Sheet, error) {
	source := &Source{tabs: []tabStart{}}
	var text strings.Builder
	line := 0
	oneLine := strings.NewReplacer("\t", " ", "\r", " ", "\n", " ", "\x00", " ")
	for _, tab := range tabs {
		source.tabs = append(source.tabs, tabStart{tab.Name, text.Len(), line})
		width := 0
		for _, row := range tab.Rows {
			width = max(width, len(row))
		}
		for _, row := range tab.Rows {
			for i := 0; i < width && len(row) > 0; i++ {
				if i < len(row) {
					oneLine.WriteString(&text, row[i])
				}
				text.WriteByte('\t') // so that an empty cell has a place to point at
			}
			text.WriteByte('\n')
			if text.Len() > MaxFileSize {
				return nil, fmt.Errorf("the workbook holds more text than the limit of %d MiB", MaxFileSize>>20)
			}
		}
		text.WriteByte('\n')
		line += len(tab.Rows) + 1
	}
	if len(tabs) == 0 {
		source.tabs = nil
	}
	source.text = text.String()
	return parse(source)
}

func (p *parser) startTab(name string, offset int) {
	p.closeGrid()
	p.titlesAllowed, p.heading = true, nil
	if n, ok := gameNumber(name); ok {
		p.heading = &Game{Span: Span{offset, offset}, Number: n}
	}
}

// cellPosition names a cell; line and column count from 0.
func (s *Source) cellPosition(line, column int) Position {
	tab := s.tabs[sort.Search(len(s.tabs), func(i int) bool { return s.tabs[i].line > line })-1]
	letters := ""
	for n := column + 1; n > 0; n = (n - 1) / 26 {
		letters = string(rune('A'+(n-1)%26)) + letters
	}
	row := line - tab.line + 1
	return Position{Line: row, Column: column + 1, Cell: fmt.Sprintf("%s!%s%d", tab.name, letters, row)}
}
