package grammar

import (
	"fmt"
	"slices"
	"sort"
	"strings"

	"github.com/squashsheet/squashsheet/grammar/internal/fact"
	"github.com/squashsheet/squashsheet/grammar/internal/grid"
	"github.com/squashsheet/squashsheet/grammar/internal/page"
)

// A Tab is one table of a workbook, with its cells as they are displayed.
// Its rows and columns count from 0.
type Tab struct {
	Name string
	Rows [][]string

	Hidden        bool // it is not read, and play on it is reported
	HiddenRows    []int
	HiddenColumns []int
	Unsaved       [][2]int // the row and column of each formula that has no value saved with it
}

// A tabStart is where a tab is in a source's text.
type tabStart struct {
	name                      string
	offset, line              int
	hidden                    bool
	hiddenRows, hiddenColumns []int
	unsaved                   []Span // the first in each row
}

// ParseTabs reads a workbook as if each tab had been saved as tab-separated
// text, one after another. A tab's name may say which game or match it holds.
// Positions name the tab and the cell.
func ParseTabs(tabs []Tab) (*Sheet, error) {
	source := &Source{}
	var text strings.Builder
	line := 0
	for i := range tabs {
		tab := &tabs[i]
		start := tabStart{name: tab.Name, offset: text.Len(), line: line, hidden: tab.Hidden}
		start.hiddenRows, start.hiddenColumns = tab.HiddenRows, tab.HiddenColumns
		start.unsaved = writeTab(&text, tab)
		if text.Len() > MaxFileSize {
			return nil, fmt.Errorf("the workbook holds more text than the limit of %d MiB", MaxFileSize>>20)
		}
		source.tabs = append(source.tabs, start)
		line += strings.Count(text.String()[start.offset:], "\n")
	}
	source.page = page.Page{Text: text.String(), Workbook: true}
	return newReader(source).read()
}

// writeTab ends every cell with a tab, so that an empty one has a place to point at.
func writeTab(text *strings.Builder, tab *Tab) (unsaved []Span) {
	oneLine := strings.NewReplacer("\t", " ", "\r", " ", "\n", " ", "\x00", " ")
	width, height := 0, len(tab.Rows)
	for _, row := range tab.Rows {
		width = max(width, len(row))
	}
	firstUnsaved := map[int]int{}
	for _, at := range slices.Backward(tab.Unsaved) {
		firstUnsaved[at[0]] = at[1]
		width, height = max(width, at[1]+1), max(height, at[0]+1)
	}
	for y := 0; y < height && text.Len() <= MaxFileSize; y++ {
		var row []string
		if y < len(tab.Rows) {
			row = tab.Rows[y]
		}
		formula, hasFormula := firstUnsaved[y]
		for x := 0; x < width && (len(row) > 0 || hasFormula); x++ {
			if hasFormula && x == formula {
				unsaved = append(unsaved, Span{text.Len(), text.Len()})
			}
			if x < len(row) {
				oneLine.WriteString(text, row[x])
			}
			text.WriteByte('\t')
		}
		text.WriteByte('\n')
	}
	text.WriteByte('\n')
	return unsaved
}

// cellPosition names a cell; line and column count from 0.
func (s *Source) cellPosition(line, column int) Position {
	tab := s.tabs[sort.Search(len(s.tabs), func(i int) bool { return s.tabs[i].line > line })-1]
	letters := ""
	for n := column + 1; n > 0; n = (n - 1) / 26 {
		letters = string(rune('A'+(n-1)%26)) + letters
	}
	row := line - tab.line
	return Position{
		Line:   row + 1,
		Column: column + 1,
		Cell:   fmt.Sprintf("%s!%s%d", tab.name, letters, row+1),
		Hidden: slices.Contains(tab.hiddenRows, row) || slices.Contains(tab.hiddenColumns, column),
	}
}

const unsavedFormula = "this formula has no value saved with it, so it could not be read; " +
	"open the workbook in a spreadsheet and save it again"

// readWorkbook finds the grids of every tab first, since a summary may name players before any grid does.
func (r *reader) readWorkbook() {
	tabs := r.source.tabs
	blocks := make([][]grid.Block, len(tabs))
	for i, tab := range tabs {
		part := page.Span{Start: tab.offset, End: len(r.page.Text)}
		if i+1 < len(tabs) {
			part.End = tabs[i+1].offset
		}
		r.finder.Buffers = grid.Buffers{}
		blocks[i] = r.findBlocks(part, tab.hidden)
	}
	r.facts.HasNoPlay = !slices.ContainsFunc(blocks, func(tab []grid.Block) bool { return r.firstPlay(tab) != nil })
	isFirst := true
	for i := range tabs {
		if tabs[i].hidden {
			r.passOverTab(&tabs[i], blocks[i])
			continue
		}
		r.readTab(&tabs[i], blocks[i], isFirst)
		isFirst = false
	}
}

func (r *reader) readTab(tab *tabStart, blocks []grid.Block, isFirst bool) {
	at := Span{tab.offset, tab.offset}
	title := fact.Reader{Page: &page.Page{Text: tab.name}, IsName: r.names.knows}
	named := title.Row(page.Span{End: len(tab.name)})
	if !isFirst || !named.Match.Empty() {
		r.add(&Match{Span: at, Name: named.Match.Name})
	}
	r.tab = tabState{unsaved: tab.unsaved, isSummary: len(r.source.tabs) > 1 && !r.facts.HasNoPlay && r.firstPlay(blocks) == nil}
	if !named.Game.Empty() {
		r.tab.heading = &Game{Span: at, Number: named.Game.Number}
	}
	r.readBlocks(blocks)
	for _, cell := range r.tab.unsaved {
		r.add(&Unchecked{Span: cell, Reason: unsavedFormula})
	}
	for _, detail := range named.Details {
		if detail.Key == fact.Round || detail.Key == fact.Court {
			r.add(detailNote(at, detail.Key, title.Page.Plain(detail.Value)))
		}
	}
}

func (r *reader) passOverTab(tab *tabStart, blocks []grid.Block) {
	if play := r.firstPlay(blocks); play != nil {
		reason := fmt.Sprintf("the tab %q is hidden, so the play on it was not checked; unhide it, or delete it", tab.name)
		r.add(&Unchecked{Span: Span(r.page.Trim(play.Span)), Reason: reason})
	}
}

// firstPlay returns the first block that has a mark, a rally or an award in it, or nil.
func (r *reader) firstPlay(blocks []grid.Block) *grid.Block {
	for i, block := range blocks {
		hasMarks := block.Grid != nil && slices.ContainsFunc(block.Grid.Rows, func(row grid.Row) bool { return len(row.Cells) > 0 })
		hasEntries := block.Grid != nil && block.Grid.Vertical != nil && block.Grid.Vertical.Entries != nil
		isPlay := block.Kind == grid.Text && (r.notation.isPlay(block.Span) || r.notation.read(block.Span).awardsGame())
		if hasMarks || hasEntries || isPlay {
			return &blocks[i]
		}
	}
	return nil
}
