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
	var blocks []block
	if form == XLSX {
		blocks = fields("Event:", "Round:", "Court:", "Date:", "Referee:")
	}
	blocks = append(blocks, blocksOf(Rosters(m)...)...)
	for team := mark.A; team <= mark.B; team++ {
		if m.Players.Of(team.First()) == "" {
			blocks = append(blocks, block{text: team.String() + ":", isField: form == XLSX})
		}
	}
	blocks = append(blocks, blocksOf(Header(m)[len(Rosters(m)):]...)...)
	if !form.isGrid() {
		return encode(append(blocks, block{}, heading(1)), form)
	}
	for number := 1; number <= m.Rules.BestOf; number++ {
		table := draw.New(m, nil)
		if m.Rules.WinBy > 1 {
			table.Widen(table.Columns + 6) // room for a tie-break
		}
		blocks = append(blocks, block{}, heading(number), block{table: table, hasTotals: form == XLSX})
	}
	if form == XLSX {
		blocks = slices.Concat(blocks, []block{{}}, fields("Match winner:"), []block{{}, {text: menuKeyHint}})
	}
	return encode(blocks, form)
}

const menuKeyHint = "Note: Excel takes a leading / as its menu key. Pick the lone slash from the cell's list, or press F2 first."

func fields(labels ...string) (blocks []block) {
	for _, label := range labels {
		blocks = append(blocks, block{text: label, isField: true})
	}
	return blocks
}

func heading(number int) block { return blocksOf(&grammar.Game{Number: number})[0] }
