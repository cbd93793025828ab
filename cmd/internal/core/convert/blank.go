package convert

import (
	"slices"
	"strconv"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/checked"
	"github.com/squashsheet/squashsheet/cmd/internal/core/draw"
	"github.com/squashsheet/squashsheet/cmd/internal/core/wording"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// Blank returns a match to type into. Games left blank in it are not games.
func Blank(m *checker.Match, form Form) ([]byte, error) {
	return Blanks([]checked.Match{{Match: *m}}, form)
}

// Blanks is Blank for several matches, with their details. In a workbook each has a tab.
func Blanks(matches []checked.Match, form Form) ([]byte, error) {
	var blocks []block
	for i := range matches {
		m := matches[i]
		m.Players = unturned(m.Players)
		layout, err := form.layoutFor(&m.Match)
		if err != nil {
			return nil, err
		}
		switch title := (&grammar.Match{Name: strconv.Itoa(i + 1)}); {
		case len(matches) == 1:
		case form.File == XLSX:
			blocks = append(blocks, block{tab: wording.Capital(title.String())})
		default:
			blocks = append(append(blocks, block{}), blocksOf(title)...)
		}
		blocks = slices.Concat(blocks, blankHeader(&m, form.File == XLSX), blankGames(&m.Match, layout, form.File == XLSX))
	}
	return encode(blocks, form.File)
}

func blankHeader(m *checked.Match, isBook bool) (blocks []block) {
	if d := &m.Details; isBook {
		blocks = []block{
			field("Event:", d.Event), field("Round:", d.Round), field("Court:", d.Court),
			field("Date:", d.Date), field("Referee:", d.Referee),
		}
	} else {
		for _, detail := range wording.Details(*d) {
			blocks = append(blocks, block{text: detail})
		}
	}
	blocks = append(blocks, blocksOf(Rosters(&m.Match)...)...)
	for team := mark.A; team <= mark.B; team++ {
		if m.Players.Of(team.First()) == "" {
			blocks = append(blocks, block{text: team.String() + ":", isField: isBook})
		}
	}
	for _, line := range Settings(m.Rules, isBasic) {
		if setting := line.(*grammar.Setting); isBook && setting.Key == grammar.BestOf {
			blocks = append(blocks, field("Best of:", strconv.Itoa(setting.Number)))
		} else {
			blocks = append(blocks, blocksOf(line)...)
		}
	}
	return blocks
}

func blankGames(m *checker.Match, layout Layout, isBook bool) (blocks []block) {
	if layout == Log || layout == Rallies {
		return []block{{}, heading(1)}
	}
	for number := 1; number <= m.Rules.BestOf; number++ {
		blocks = append(blocks, block{}, heading(number), block{table: draw.Blank(m, layout == Vertical), hasTotals: isBook})
	}
	if isBook {
		blocks = append(blocks, block{}, field("Match winner:", ""), field("Minutes:", ""))
	}
	if isBook && layout == Grid {
		blocks = append(blocks, block{text: menuKeyHint})
	}
	return blocks
}

const menuKeyHint = "Note: Excel takes a leading / as its menu key. Pick the lone slash from the cell's list, or press F2 first."

func field(label, value string) block { return block{text: label, value: value, isField: true} }

func heading(number int) block { return blocksOf(&grammar.Game{Number: number})[0] }
