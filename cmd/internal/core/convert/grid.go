package convert

import (
	"fmt"
	"slices"

	"github.com/squashsheet/squashsheet/cmd/internal/core/checked"
	"github.com/squashsheet/squashsheet/cmd/internal/core/draw"
	"github.com/squashsheet/squashsheet/cmd/internal/core/wording"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// rallySpan is where a game's rallies are among its entries.
type rallySpan struct {
	first, last int
	firstOf     [mark.B + 1]int // each team's first serve; past the end if it has none
}

func ralliesIn(entries []entry) rallySpan {
	r := rallySpan{first: -1, last: -1, firstOf: [...]int{mark.A: len(entries), mark.B: len(entries)}}
	for i, e := range entries {
		if e.Winner == mark.NoTeam {
			continue
		}
		team := e.Marks[0].Row.Team()
		r.firstOf[team] = min(r.firstOf[team], i)
		r.first, r.last = min(r.firstOf[mark.A], r.firstOf[mark.B]), i
	}
	return r
}

// grid writes what sets a game up above its table, and what ends it below.
func (w *writer) grid(entries []entry, table *draw.Table) {
	rallies := ralliesIn(entries)
	startsPartWay := slices.ContainsFunc(entries, func(e entry) bool { return checked.Is[*grammar.At](e.Log[0]) })
	var incidents []grammar.Statement // from among the rallies
	for i, e := range entries {
		isInside := rallies.first <= i && i <= rallies.last
		kind := kindOf(e.Log[0])
		isTeamsFirstServe := e.Winner != mark.NoTeam && rallies.firstOf[e.Marks[0].Row.Team()] == i
		if isTeamsFirstServe && !startsPartWay && !table.IsVertical {
			table.PutOnTop(e.Marks[0].Row) // the upper row serves first
		}
		switch isShown := isShownByMarks(entries, i, &rallies); {
		case isInside && wording.IsIncident(e.Log[0]):
			incidents = append(incidents, noteAt(entries[i-1].Position.Score, e.Log[0].String()))
		case checked.Is[*grammar.Rally](e.Log[0]):
			w.lost.strokes++
		case e.Winner != mark.NoTeam:
		case (kind == grammar.Let || kind == grammar.NoLet) && i < rallies.last:
			w.lost.lets++
		case kind == grammar.Choose && isInside: // the end of the game shows it
		case i > rallies.last, i < rallies.first && (startsPartWay || !isShown):
			w.add(e.Log...)
		case !isShown:
			w.obstacle = fmt.Sprintf("%q in mid-game", e.Log[0])
		}
		if i == rallies.last {
			w.addBlocks(block{table: table})
			w.add(incidents...)
		}
		for _, claim := range e.claims {
			switch note, isNote := claim.(*grammar.Note); {
			case i >= rallies.last:
				w.add(claim)
			case isNote:
				incidents = append(incidents, noteAt(e.Position.Score, note.Value))
			default:
				w.lost.claims++
			}
		}
	}
}

func noteAt(score mark.Score, text string) *grammar.Note {
	return &grammar.Note{Key: grammar.NoteKey, Value: text + ", at " + score.Dashed()}
}

// isShownByMarks reports whether an entry is a free choice, which the next serve's mark records.
func isShownByMarks(entries []entry, i int, rallies *rallySpan) bool {
	switch kindOf(entries[i].Log[0]) {
	case grammar.FirstServer:
		return true
	case grammar.SetSide:
		return entries[i-1].Position.FreeBox
	case grammar.SwapServer:
		team := entries[i].Position.Server.Team()
		if i+1 < len(entries) && entries[i+1].Winner != mark.NoTeam {
			team = entries[i+1].Marks[0].Row.Team() // either team may open
		}
		return rallies.firstOf[team] > i
	}
	return false
}
