package results

import (
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/wording"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// This file finds the records that describe the same match, and gives them one row.

// mostCompared bounds the rows that a record is compared with, which keeps the
// work in step with the number of matches however often two sides meet.
const mostCompared = 32

// A gatherer finds a record's row by who played, and by how it ended.
type gatherer struct {
	*Table
	byPairing map[pairing][]*Row
	byResult  map[resultKey][]*Row
}

// A resultKey is who played, and how many games each side won.
type resultKey struct {
	pairing
	games mark.Score // the winner's first
}

// gather makes the rows. Records that agree share one.
func (t *Table) gather(records []*record) {
	g := gatherer{t, map[pairing][]*Row{}, map[resultKey][]*Row{}}
	var all, pairings []*Row
	for _, r := range records {
		row := &Row{Match: *r.Match, Paths: []string{r.file.Path}, Status: r.status(), Rallies: r.rallies, records: []*record{r}}
		row.sides = [2]side{sideOf(&r.Match.Match, mark.A), sideOf(&r.Match.Match, mark.B)}
		row.occasion = t.occasions.of(r.Details)
		switch {
		case row.isNamed() && r.IsPairing():
			all = append(all, row)
			pairings = append(pairings, row)
		case !row.isNamed() || !g.add(row):
			all = append(all, row)
			t.Rows = append(t.Rows, row)
		}
	}
	for _, row := range t.fill(pairings) {
		row.IsAwaited = true
		row.records[0].await()
	}
	t.Rows = slices.DeleteFunc(all, func(r *Row) bool { return r.IsPairing() && r.isNamed() && !r.IsAwaited })
}

// add merges a new row into an earlier one that agrees with it, and reports whether it did.
// Otherwise it reports any result that the row contradicts, and indexes the row.
func (g *gatherer) add(r *Row) bool {
	pairings := pairingsOf(r.sides)
	for _, p := range pairings {
		for _, known := range latest(g.byResult[r.resultKey(p)]) {
			if isTurned, isSame := r.isSame(known); isSame && r.agrees(known, isTurned) {
				g.merge(known, r)
				return true
			}
		}
	}
	if r.Status != Faulty && r.Status != Unfinished {
		g.dispute(r, pairings)
		for _, p := range pairings {
			g.byPairing[p] = append(g.byPairing[p], r)
		}
	}
	for _, p := range pairings {
		g.byResult[r.resultKey(p)] = append(g.byResult[r.resultKey(p)], r)
	}
	return false
}

func latest(rows []*Row) []*Row { return rows[max(0, len(rows)-mostCompared):] }

func (r *Row) resultKey(p pairing) resultKey {
	games := r.GamesWon
	return resultKey{pairing: p, games: mark.Score{A: max(games.A, games.B), B: min(games.A, games.B)}}
}

// isSame reports whether two records are of one match, and whether they have its sides the other way round.
func (r *Row) isSame(other *Row) (isTurned, isSame bool) {
	if !r.occasion.mayBe(&other.occasion) {
		return false, false
	}
	return r.hasSidesOf(other)
}

func (r *Row) hasSidesOf(other *Row) (isTurned, isSame bool) {
	if r.sides[0].mayBe(other.sides[0]) && r.sides[1].mayBe(other.sides[1]) {
		return false, true
	}
	return true, r.sides[0].mayBe(other.sides[1]) && r.sides[1].mayBe(other.sides[0])
}

// agrees reports whether two records of one match say the same, as far as both go.
func (r *Row) agrees(other *Row, isTurned bool) bool {
	turn := func(score mark.Score) mark.Score {
		if isTurned {
			return mark.Score{A: score.B, B: score.A}
		}
		return score
	}
	isSameGame := func(a, b checker.Game) bool { return a.Score == turn(b.Score) }
	mine, theirs := playedGames(r.Games), playedGames(other.Games)
	lacksScores := r.Ending == checker.Played && (len(mine) == 0 || len(theirs) == 0)
	hasSameGames := lacksScores || slices.EqualFunc(mine, theirs, isSameGame)
	hasSameWinner := mark.Score{}.Add(r.Winner, 1) == turn(mark.Score{}.Add(other.Winner, 1))
	return hasSameGames && hasSameWinner && (r.Status == Faulty) == (other.Status == Faulty)
}

// playedGames returns the games without a last one that was given up before its first rally.
func playedGames(games []checker.Game) []checker.Game {
	if last := len(games) - 1; last >= 0 && games[last].Score == (mark.Score{}) {
		return games[:last]
	}
	return games
}

// merge adds the record of r to a row. The row then shows whichever of its records is the fullest.
func (g *gatherer) merge(row, r *Row) {
	added := r.records[0]
	isOfKind := func(r *record) bool { return r.hasMarks() == added.hasMarks() }
	if i := slices.IndexFunc(row.records, isOfKind); i >= 0 {
		const format = "%s is typed twice, here and at %s; if they met twice, give each match its date, event or round"
		g.warn(added, checker.RepeatedMatch, format, wording.Pairing(&r.Match.Match), row.records[i].place())
	}
	details := row.Details.Or(r.Details)
	row.records = append(row.records, added)
	row.addPath(added.file.Path)
	if added.hasMarks() && !row.records[0].hasMarks() || len(r.Games) > len(row.Games) {
		slices.Reverse(row.records)
		slices.Reverse(row.Paths)
		row.Match, row.Rallies, row.sides = r.Match, r.Rallies, r.sides
	}
	if row.Status == Clean {
		row.Status = r.Status
	}
	row.Details, row.occasion = details, g.occasions.of(details)
}

func (r *Row) addPath(path string) {
	if !slices.Contains(r.Paths[:min(len(r.Paths), mostCompared)], path) {
		r.Paths = append(r.Paths, path)
	}
}

func (r *record) hasMarks() bool { return !r.IsResult && len(r.Games) > 0 }

// dispute reports a result that is not that of an earlier record of its match.
func (g *gatherer) dispute(r *Row, pairings []pairing) {
	for _, p := range pairings {
		for _, known := range latest(g.byPairing[p]) {
			if _, isSame := r.isSame(known); !isSame {
				continue
			}
			const format = "this has %s, but %s has %s; fix the wrong one, or if they met twice, give each its date or round"
			mine, theirs := wording.Outcome(&r.Match.Match), wording.Outcome(&known.Match.Match)
			theirs = strings.TrimPrefix(theirs, wording.Pairing(&r.Match.Match)+": ")
			if g.warn(r.records[0], checker.ConflictingResult, format, mine, known.place(), theirs) != checker.Off {
				r.Status, known.Status = Disputed, Disputed
			}
			return
		}
	}
}
