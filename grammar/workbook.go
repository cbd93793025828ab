package grammar

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/grammar/internal/fact"
	"github.com/squashsheet/squashsheet/grammar/internal/layout"
	"github.com/squashsheet/squashsheet/grammar/internal/syntax"
	"github.com/squashsheet/squashsheet/grammar/internal/table"
)

// A Tab is one table of a workbook, with its cells as they are displayed.
// Its rows and columns count from 0.
type Tab struct {
	Name string
	Rows [][]string

	Hidden        bool // it is not read, and play on it is reported
	HiddenRows    []int
	HiddenColumns []int
	Formulas      []image.Rectangle // the cells that each fills
	Unsaved       [][2]int          // the row and column of each formula that has no value saved with it
}

// writeTab ends every cell with a tab, so that an empty one has a place to point at.
func writeTab(text *strings.Builder, tab *Tab) (unsaved []Span) {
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
				unsaved = append(unsaved, table.At(text.Len()))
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

// HasFormula reports whether a formula fills a cell of a workbook. The cell is in the row at an offset, and its column counts from 1.
func (s *Source) HasFormula(offset, column int) bool {
	if s.tabs == nil {
		return false
	}
	_, line := s.locate(offset)
	tab := s.tabAt(line)
	return slices.ContainsFunc(tab.formulas, image.Pt(column-1, line-tab.line).In)
}

const unsavedFormula = "this formula has no value saved with it, so it could not be read; " +
	"open the workbook in a spreadsheet and save it again"

// readWorkbook finds the grids of every tab first, since a summary may name players before any grid does.
func (r *reader) readWorkbook() {
	tabs := r.source.tabs
	pages := make([]*page, len(tabs))
	for i := range tabs {
		part := table.Between(tabs[i].offset, len(r.text.Text))
		if i+1 < len(tabs) {
			part.End = tabs[i+1].offset
		}
		pages[i] = r.layOut(part, &tabs[i])
	}
	hasPlay := slices.ContainsFunc(pages, func(p *page) bool { return r.firstPlay(p) != nil })
	isFirst := true
	for i := range tabs {
		if tabs[i].hidden {
			r.passOverTab(&tabs[i], pages[i])
			continue
		}
		r.tab = tabState{isSummary: hasPlay && r.firstPlay(pages[i]) == nil}
		r.readTab(&tabs[i], pages[i], isFirst)
		isFirst = false
	}
}

func (r *reader) readTab(tab *tabStart, p *page, isFirst bool) {
	at := table.At(tab.offset)
	title := fact.Reader{Page: &table.Table{Text: tab.name}, Lexer: syntax.NewLexer(tab.name, r.source.words), IsName: r.names.knows}
	named := title.Row(Span{End: len(tab.name)})
	start := &Match{Span: at, Name: named.Match.Name}
	for _, detail := range title.Heading(&named, 0) {
		start.Details.set(detail.Key, title.Page.Plain(detail.Value))
	}
	if !isFirst || *start != (Match{Span: at}) {
		r.add(start)
	}
	if !named.Game.Empty() {
		r.tab.heading = &Game{Span: at, Number: named.Game.Number}
	}
	r.readPage(p)
	for _, cell := range tab.unsaved {
		r.add(&Unchecked{Span: cell, Reason: unsavedFormula})
	}
}

// passOverTab reports a hidden tab that has play on it.
func (r *reader) passOverTab(tab *tabStart, p *page) {
	if play := r.firstPlay(p); play != nil {
		reason := fmt.Sprintf("the tab %q is hidden, so the play on it was not checked; unhide it, or delete it", tab.name)
		r.add(&Unchecked{Span: r.text.Trim(play.Span), Reason: reason})
	}
}

// firstPlay returns the first block that has a mark, a rally or an award in it, or nil.
func (r *reader) firstPlay(p *page) *layout.Block {
	for i, block := range p.blocks {
		if r.hasPlay(p, block) {
			return &p.blocks[i]
		}
	}
	return nil
}

func (r *reader) hasPlay(p *page, block layout.Block) bool {
	if block.Game != nil {
		return block.Game.HasPlay()
	}
	return p.rows[block.Index].IsPlay || r.notation.read(block.Span).awardsGame()
}
