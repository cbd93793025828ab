package grammar

import (
	"fmt"
	"slices"

	"github.com/squashsheet/squashsheet/grammar/internal/layout"
	"github.com/squashsheet/squashsheet/grammar/internal/shape"
	"github.com/squashsheet/squashsheet/grammar/internal/table"
)

// This file reads one page: it finds the play on it, and then reads the play and the text between in order.

// A page is a text, or one tab of a workbook, as far as its layout.
type page struct {
	rows   []layout.Row
	writes []*Write // for each row, its one mark if it is just that
	blocks []layout.Block
}

// layOut splits a part of the text into rows, and finds the lines of logs and the blocks of marks among them.
func (r *reader) layOut(part Span, tab *tabStart) *page {
	p := &page{rows: make([]layout.Row, 0, min(part.Len()/20, 1<<16))}
	for row := range r.text.Rows(part) {
		r.counts.rows++
		switch whole := row.Whole(); {
		case whole.Len() > table.MaxRowSize && tab.hidden:
			continue
		case whole.Len() > table.MaxRowSize:
			r.refuse(whole, "the line is longer than the limit of %d KiB", table.MaxRowSize>>10)
		case r.counts.rows > maxRows:
			r.refuse(whole, "the file has more lines than the limit of %d", maxRows)
		}
		if r.err != nil {
			return &page{}
		}
		p.rows = append(p.rows, layout.Row{Row: row})
	}
	r.findLog(p)
	if r.err != nil {
		return &page{}
	}
	p.blocks = r.account(layout.Read(r.text, r.parser, p.rows), p.rows, tab)
	if !tab.hidden {
		r.readComments(p.rows)
		r.learnLabels(p.blocks)
	}
	return p
}

// findLog notes which rows are marks or rallies by the grammar of a log.
func (r *reader) findLog(p *page) {
	const mostCells = 8 // more make a row of a table, which the layout has to see first
	p.writes = make([]*Write, len(p.rows))
	var cells []table.Cell
	for i := 0; i < len(p.rows) && r.err == nil; i++ {
		row := &p.rows[i]
		if row.Separator != table.Spaces {
			cells = r.text.Cells(cells[:0], row.Span, row.Separator)
			if len(cells) > 1 && (cells[len(cells)-1].To > mostCells || cells[len(cells)-1].To > len(cells)) {
				r.countOther(row.Span)
				continue
			}
		}
		line := r.notation.readPlay(row.Span)
		row.IsPlay = line != nil
		if !row.IsPlay {
			r.countOther(row.Span)
		} else if w, ok := line.statements[0].(*Write); ok && line.isPlain() {
			p.writes[i] = w
		}
	}
}

// countOther counts a row that is not a line of a log. Such rows have a lower limit, since they must be laid out.
func (r *reader) countOther(row Span) {
	r.counts.others += min(row.Len(), 1)
	if r.counts.others > MaxGridLines {
		r.refuse(row, "the file has more lines outside its logs than the limit of %d", MaxGridLines)
	}
}

// learnLabels makes the names in a page's grids known, since a summary may come before them.
func (r *reader) learnLabels(blocks []layout.Block) {
	for _, block := range blocks {
		for i := 0; block.Game != nil && i < len(block.Game.Seats); i++ {
			label := &block.Game.Seats[i].Label
			for _, name := range [...]string{label.Name, label.Club} {
				r.names.learn(name)
				r.marked.learn(name)
			}
		}
	}
}

// readPage reads the play of a page. Each text block is read when the play after it is reached.
func (r *reader) readPage(p *page) {
	r.game.form = noPlay
	r.sheet.Statements = slices.Grow(r.sheet.Statements, len(p.blocks))
	start := 0
	for i := 0; i < len(p.blocks) && !r.isDone(); i++ {
		block := &p.blocks[i]
		switch {
		case block.Game != nil:
			r.readTextBlock(p.blocks[start:i], formOf(block.Game), block.Game)
			r.addGame(block.Game)
		case p.writes[block.Index] != nil && start == i && r.game.form == logForm:
			r.add(p.writes[block.Index])
		case !block.IsPanel && r.isLogLine(block.Span):
			if start < i || r.game.form != logForm {
				r.readTextBlock(p.blocks[start:i], logForm, nil)
				r.notation.read(block.Span)
			}
			r.listRosters(r.notation.statements)
			r.commit(&r.notation.parsed)
			r.keepComment(r.notation.aside)
			r.game.form = logForm
		case r.isPastTextBlockLimit(block, i-start):
			r.refuse(block.Span, "there are more lines without play than the limit of %d", maxTextBlock)
		default:
			continue
		}
		start = i + 1
	}
	if !r.isDone() {
		r.readTextBlock(p.blocks[start:], noPlay, nil)
	}
	if r.err == nil && r.isSpent() {
		r.err = fmt.Errorf("the file has more words of prose than the limit of %d", shape.MaxWords)
	}
}

func formOf(g *layout.Game) form {
	if g.Form == layout.Sequence && g.Problem.Reason == "" {
		return logForm
	}
	return gridForm
}

// isPastTextBlockLimit counts a row that has since others before it in its text block,
// and reports whether the block is now too long. Comments do not count.
func (r *reader) isPastTextBlockLimit(block *layout.Block, since int) bool {
	if since == 0 {
		r.counts.inTextBlock = 0
	}
	r.counts.inTextBlock += min(block.Len(), 1)
	return r.counts.inTextBlock > maxTextBlock
}

// addGame adds the statements of one block of marks, whatever its layout.
func (r *reader) addGame(g *layout.Game) {
	r.counts.grids++
	if r.counts.grids > maxGrids {
		r.refuse(g.Span, "the file has more grids than the limit of %d", maxGrids)
	}
	r.addOrigin(g)
	switch {
	case g.Problem.Reason != "":
		r.addUnread(g)
	case g.Form == layout.Sequence:
		r.addSequence(g)
	case g.Form == layout.Vertical:
		r.addVertical(g)
	default:
		r.addGrid(g)
	}
}
