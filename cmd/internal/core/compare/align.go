package compare

import (
	"slices"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// An edit is what a sheet did with the next rally of the key.
type edit int

const (
	kept edit = iota
	leftOut
	added
	misgiven // to the side that lost it
)

// align returns the fewest edits that turn the key's winners into the sheet's, each as late as it can be.
// A slip or two may have ended the sheet's game early, and it then owes nothing for the key's last rallies.
func align(key, sheet []Rally, isOver bool) (edits []edit) {
	const fewSlips = 3
	cost := costsFrom(key, sheet, isOver)
	if cost[0][0] == 0 || cost[0][0] > fewSlips {
		cost = costsFrom(key, sheet, false)
	}
	for k, s := 0, 0; s < len(sheet) || k < len(key) && cost[k][s] > 0; {
		e, hasBoth := added, k < len(key) && s < len(sheet)
		switch {
		case hasBoth && key[k].winner == sheet[s].winner && cost[k][s] == cost[k+1][s+1]:
			e = kept
		case hasBoth && cost[k][s] == 1+cost[k+1][s+1]:
			e = misgiven
		case k < len(key) && cost[k][s] == 1+cost[k+1][s]:
			e = leftOut
		}
		edits = append(edits, e)
		k, s = e.past(k, s)
	}
	return edits
}

// mirrored returns a game with each team in the other's rows.
func mirrored(game []Rally) []Rally {
	game = slices.Clone(game)
	for i := range game {
		r := &game[i]
		r.winner = r.winner.Other()
		r.serve.Row = map[mark.Row]mark.Row{mark.A1: mark.B1, mark.A2: mark.B2, mark.B1: mark.A1, mark.B2: mark.A2}[r.serve.Row]
	}
	return game
}

// isMirrored reports whether a sheet is far nearer to the key with its teams exchanged.
func isMirrored(key, sheet []Rally) bool {
	return len(sheet) > 5 && 2*(1+costsFrom(key, mirrored(sheet), false)[0][0]) < costsFrom(key, sheet, false)[0][0]
}

// past returns the places in the key and the sheet after an edit.
func (e edit) past(k, s int) (int, int) {
	if e != added {
		k++
	}
	if e != leftOut {
		s++
	}
	return k, s
}

// costsFrom returns the edits that are needed from each pair of places on.
func costsFrom(key, sheet []Rally, isOver bool) [][]uint16 {
	cost := make([][]uint16, len(key)+1)
	for k := len(key); k >= 0; k-- {
		cost[k] = make([]uint16, len(sheet)+1)
		for s := len(sheet); s >= 0; s-- {
			switch {
			case s == len(sheet) && isOver:
			case k == len(key) || s == len(sheet):
				cost[k][s] = uint16(len(key) - k + len(sheet) - s)
			case key[k].winner == sheet[s].winner:
				cost[k][s] = min(cost[k+1][s+1], 1+cost[k+1][s], 1+cost[k][s+1])
			default:
				cost[k][s] = 1 + min(cost[k+1][s+1], cost[k+1][s], cost[k][s+1])
			}
		}
	}
	return cost
}

// A drift is the way in which a sheet's serves have come to differ from the key's.
// One slip starts it, and the serves that follow from that slip are not counted again.
type drift struct {
	isLost bool             // the two no longer have the same team serving
	box    bool             // the boxes differ
	player [mark.B + 1]bool // by team, the partners are the other way round
	column [mark.B + 1]int  // by team, how far the columns are out
	in     mark.Team        // the team that served last
}

// follow returns the code of a new drift at a rally, or "".
func (d *drift) follow(key, sheet Rally) (code checker.Code) {
	x, y := key.serve, sheet.serve
	team := x.Row.Team()
	if d.isLost || x.Value == mark.Blank || y.Value == mark.Blank {
		return ""
	}
	if y.Row.Team() != team {
		d.isLost = true
		return checker.WrongServer
	}
	box := x.Value.Box() != y.Value.Box() && !key.assumedBox && !sheet.assumedBox
	player := x.Row != y.Row && !key.assumedPlayer && !sheet.assumedPlayer
	switch {
	case player && !d.player[team]:
		code = checker.WrongServer
	case x.Col != y.Col && x.Col-y.Col != d.column[team]:
		code = checker.WrongColumn
	case box && (!d.box || team != d.in):
		code = checker.NonAlternating
	}
	d.box, d.in = box, team
	d.player[team] = player
	d.column[team] = x.Col - y.Col
	return code
}
