package page

import (
	"fmt"
	"io"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/checked"
	"github.com/squashsheet/squashsheet/cmd/internal/core/draw"
	"github.com/squashsheet/squashsheet/cmd/internal/core/wording"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

type blankPage struct {
	Fields     []field
	Sides      []field
	Rules      string
	Games      []blankGame
	IsVertical bool
	IsCrowded  bool // it has more lines than fit at the usual height
}

type field struct{ Label, Value string }

type blankGame struct {
	Title string
	Band  band
}

// Blanks writes a sheet for each of some matches, to be printed on a page each and marked by hand.
func Blanks(w io.Writer, matches []checked.Match, isVertical bool) error {
	var pages []blankPage
	for i := range matches {
		pages = append(pages, blankPageOf(&matches[i], isVertical || !draw.FitsGrid(&matches[i].Match)))
	}
	return render(w, "blank.html", pages)
}

func blankPageOf(m *checked.Match, isVertical bool) blankPage {
	d := &m.Details
	p := blankPage{Rules: wording.Rules(&m.Match), IsVertical: isVertical, IsCrowded: m.Rules.BestOf > 5}
	p.Fields = []field{
		{"Event", d.Event}, {"Round", d.Round}, {"Court", d.Court}, {"Date", d.Date},
		{"Time", d.Time}, {"Referee", d.Referee}, {"Best of", fmt.Sprint(m.Rules.BestOf)}, {"Minutes", ""},
	}
	for team := mark.A; team <= mark.B; team++ {
		side := field{Label: "Side " + team.String()}
		if name := wording.TeamName(&m.Match, team); name != team.String() {
			side.Value = name
		}
		p.Sides = append(p.Sides, side)
	}
	for number := 1; number <= m.Rules.BestOf; number++ {
		p.Games = append(p.Games, blankGame{fmt.Sprint("Game ", number), blankBand(&m.Match, isVertical)})
	}
	return p
}

// blankBand has all of a game's columns, however many. A vertical one has as many lines as fit a page.
func blankBand(m *checker.Match, isVertical bool) band {
	const lines = 40
	table := draw.Blank(m, isVertical)
	if isVertical {
		table = draw.Vertical(m, nil)
		table.Widen(lines)
	}
	return bandsOf(table, nil, table.Columns)[0]
}
