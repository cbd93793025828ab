package convert

import (
	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/draw"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// Blank returns a match to type into. Games left blank in it are not games.
func Blank(m *checker.Match, form Form) ([]byte, error) {
	blocks := blocksOf(Rosters(m)...)
	for team := mark.A; team <= mark.B; team++ {
		if m.Players.Of(team.First()) == "" {
			blocks = append(blocks, block{text: team.String() + ":"})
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
		blocks = append(blocks, block{}, heading(number), block{table: table})
	}
	return encode(blocks, form)
}

func heading(number int) block { return blocksOf(&grammar.Game{Number: number})[0] }
