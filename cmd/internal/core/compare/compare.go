// Package compare finds where two records of a match differ, whatever their forms, and marks a class against a key.
package compare

import (
	"cmp"
	"fmt"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/wording"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A Rally is one rally as a sheet has it, or the end of one of its games.
type Rally struct {
	Game, Number int
	Span         grammar.Span
	Text         string

	serve   mark.Mark      // Blank if it was left out, or at a game's end
	marks   []mark.Mark    // that serve, and its X or lone slash
	places  []grammar.Span // of those
	winner  mark.Team
	wonBy   string // the winner, as this sheet names them
	isLast  bool   // it won the game
	end     mark.Score
	matchTo mark.Team // at the end of a match that has a winner

	// A list of winners does not say these; the rules only assume them.
	assumedBox, assumedPlayer bool
	isUnmarked                bool // it is in such a list
}

// Rallies lists a replayed sheet's rallies as they were written.
func Rallies(scorer *checker.Scorer) (list []Rally) {
	match := scorer.Match()
	history := scorer.History()
	number, assumedBox := 0, false
	var last grammar.Span
	for i, step := range history {
		if len(step.Log) > 0 {
			last = step.Log[0].Extent()
		}
		if step.Winner != mark.NoTeam {
			number++
			r := Rally{Game: step.Position.Game, Number: number, Span: last, Text: "no mark", winner: step.Winner}
			r.wonBy = wording.TeamName(&match, step.Winner)
			r.isLast = step.Position.Status != checker.Playing
			if len(step.Marks) > 0 {
				r.serve, r.marks = step.Marks[0], step.Marks
				r.Text = wording.Marks(match.Players, step.Marks[:1], "")
				given, byWinner := step.Log[0].(*grammar.Rally)
				byWinner = byWinner && given.Server == mark.NoTeam
				if history[i-1].Position.FreeBox || !byWinner {
					assumedBox = byWinner
				}
				r.assumedBox, r.assumedPlayer = assumedBox, given != nil
				r.isUnmarked = byWinner && !given.Awarded
			}
			for _, s := range step.Log {
				r.places = append(r.places, s.Extent())
			}
			list = append(list, r)
		}
		if p := step.Position; i+1 == len(history) || history[i+1].Position.Game != p.Game {
			if number > 0 || p.Score != (mark.Score{}) {
				text := fmt.Sprintf("the game ending at %d-%d", p.Score.A, p.Score.B)
				list = append(list, Rally{Game: p.Game, Number: number + 1, Span: last, end: p.Score, Text: text})
			}
			number = 0
		}
	}
	if len(list) == 0 && match.Winner != mark.NoTeam {
		list = append(list, Rally{Game: 1, Number: 1, end: match.GamesWon, Text: "games of " + match.GamesWon.Dashed()})
	}
	if n := len(list); n > 0 && match.Winner != mark.NoTeam {
		list[n-1].matchTo = match.Winner
		list[n-1].Text += " and the match going to " + wording.TeamName(&match, match.Winner)
	}
	return list
}

// Both lists the rallies of a key and a sheet, so that a player whom both name has the key's row in each.
func Both(key, sheet *checker.Scorer) (inKey, inSheet []Rally) {
	inKey, inSheet = Rallies(key), Rallies(sheet)
	rows := keyRows(key.Match().Players, sheet.Match().Players)
	for i := range inSheet {
		r := &inSheet[i]
		r.serve.Row = cmp.Or(rows[r.serve.Row], r.serve.Row)
		if rows[mark.A1].Team() == mark.B {
			r.winner, r.matchTo = r.winner.Other(), r.matchTo.Other()
			r.end = mark.Score{A: r.end.B, B: r.end.A}
		}
	}
	return inKey, inSheet
}

// keyRows returns the key's row for each of a sheet's, or nil unless the two have the same teams.
func keyRows(key, sheet checker.Players) map[mark.Row]mark.Row {
	rows, isTaken := map[mark.Row]mark.Row{}, map[mark.Row]bool{}
	for _, mine := range []mark.Row{mark.A1, mark.A2, mark.B1, mark.B2} {
		for _, theirs := range []mark.Row{mine, mine.Partner(), mine.Team().Other().First(), mine.Team().Other().First().Partner()} {
			areNamed := sheet.Of(mine) != "" && key.Of(theirs) != ""
			if areNamed && !isTaken[theirs] && checker.SameName(sheet.Of(mine), key.Of(theirs)) {
				rows[mine], isTaken[theirs] = theirs, true
				break
			}
		}
	}
	isSingles := key.A2 == "" && len(rows) == 2 && isTaken[mark.A1] && isTaken[mark.B1]
	isDoubles := len(rows) == 4 && rows[mark.A1].Partner() == rows[mark.A2]
	if isSingles || isDoubles {
		return rows
	}
	return nil
}

// Contrast returns the texts of two rallies that differ, with more to them if they would read alike.
func Contrast(a, b Rally) (string, string) {
	if a.wonBy == b.wonBy && a.winner != b.winner { // the names do not tell the teams apart
		a.wonBy, b.wonBy = "team "+a.winner.String(), "team "+b.winner.String()
	}
	fuller := func(r Rally) string {
		if r.serve.Row == mark.NoRow {
			return fmt.Sprintf("%s (won by %s)", r.Text, r.wonBy)
		}
		return fmt.Sprintf("%s (served from row %s, won by %s)", r.Text, r.serve.Row, r.wonBy)
	}
	if a.Text == b.Text && a.winner != mark.NoTeam {
		return fuller(a), fuller(b)
	}
	return a.Text, b.Text
}

// Count returns how many of a list are rallies.
func Count(list []Rally) (n int) {
	for _, r := range list {
		if r.winner != mark.NoTeam {
			n++
		}
	}
	return n
}

// same reports whether two rallies agree in all that both sheets say of them.
func same(a, b Rally) bool {
	sameMatchWinner := a.matchTo == mark.NoTeam || a.matchTo != b.matchTo.Other()
	sameOutcome := sameMatchWinner && a.winner == b.winner && a.end == b.end
	return sameOutcome && sameServe(a, b)
}

func sameServe(a, b Rally) bool {
	x, y := a.serve, b.serve
	sameMark := x.Row.Team() == y.Row.Team() && x.Col == y.Col && x.Value.Lost() == y.Value.Lost()
	samePlayer := x.Row == y.Row || a.assumedPlayer || b.assumedPlayer
	sameBox := x.Value.Box() == y.Value.Box() || a.assumedBox || b.assumedBox
	return sameMark && samePlayer && sameBox
}

// FirstDifference returns the first rally at which a sheet and its key differ.
// If one of them has ended by then, its Text says so.
func FirstDifference(key, sheet []Rally) (inKey, inSheet Rally, differ bool) {
	at := func(list []Rally, i int, other []Rally) Rally {
		if i < len(list) {
			return list[i]
		}
		ended := Rally{Game: other[i].Game, Number: other[i].Number, Text: "no more games"}
		if len(list) > 0 {
			ended.Span = list[len(list)-1].Span
		}
		return ended
	}
	for i := range max(len(key), len(sheet)) {
		if i >= min(len(key), len(sheet)) || !same(key[i], sheet[i]) {
			return at(key, i, sheet), at(sheet, i, key), true
		}
	}
	return inKey, inSheet, false
}
