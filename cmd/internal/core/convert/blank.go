package convert

import (
	"slices"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/draw"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// Blank returns a match to type into. Games left blank in it are not games.
func Blank(m *checker.Match, form Form) ([]byte, error) {
	layout, err := form.layoutFor(m)
	if err != nil {
		return nil, err
	}
	isBook := form.File == XLSX
	var blocks []block
	if isBook {
		blocks = fields("Event:", "Round:", "Court:", "Date:", "Referee:")
	}
	blocks = append(blocks, blocksOf(Rosters(m)...)...)
	for team := mark.A; team <= mark.B; team++ {
		if m.Players.Of(team.First()) == "" {
			blocks = append(blocks, block{text: team.String() + ":", isField: isBook})
		}
	}
	blocks = append(blocks, blocksOf(Header(m)[len(Rosters(m)):]...)...)
	if layout == Log || layout == Rallies {
		return encode(append(blocks, block{}, heading(1)), form.File)
	}
	for number := 1; number <= m.Rules.BestOf; number++ {
		blocks = append(blocks, block{}, heading(number), block{table: blankTable(m, layout), hasTotals: isBook})
	}
	if isBook {
		blocks = slices.Concat(blocks, []block{{}}, fields("Match winner:"))
	}
	if isBook && layout == Grid {
		blocks = append(blocks, block{}, block{text: menuKeyHint})
	}
	return encode(blocks, form.File)
}

func blankTable(m *checker.Match, layout Layout) *draw.Table {
	table := draw.New(m, nil)
	switch {
	case layout == Vertical:
		table = draw.Vertical(m, nil)
		table.Widen(2*m.Rules.Points + 6)
		if m.Rules.Scoring == checker.HandInHandOut {
			table.Widen(5 * m.Rules.Points)
		}
	case m.Rules.WinBy > 1 || m.Rules.Setting != "":
		table.Widen(table.Columns + 6) // room for a tie-break
	}
	return table
}

const menuKeyHint = "Note: Excel takes a leading / as its menu key. Pick the lone slash from the cell's list, or press F2 first."

func fields(labels ...string) (blocks []block) {
	for _, label := range labels {
		blocks = append(blocks, block{text: label, isField: true})
	}
	return blocks
}

func heading(number int) block { return blocksOf(&grammar.Game{Number: number})[0] }
