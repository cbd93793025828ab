package results

import (
	"slices"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/wording"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// This file finds the records that are of one match.

// mostCompared bounds the rows that a record is compared with, which keeps the
// work in step with the number of matches however often two sides meet.
const mostCompared = 32

// A meeting is a row, with what it takes to know it again.
type meeting struct {
	*Row
	sides    [2]side
	occasion occasion
}

// A gatherer finds a record's row by who played, and by how it ended.
type gatherer struct {
	*Table
	byPairing map[pairing][]*meeting
	byResult  map[played][]*meeting
}

type played struct {
	pairing
	games mark.Score // the winner's first
}

// gather makes the rows. Records that agree share one.
func (t *Table) gather(records []*record) {
	g := gatherer{t, map[pairing][]*meeting{}, map[played][]*meeting{}}
	for _, r := range records {
		row := &Row{Match: *r.Match, Paths: []string{r.file.Path}, Status: r.status(), Rallies: r.rallies, records: []*record{r}}
		m := &meeting{row, [2]side{sideOf(&r.Match.Match, mark.A), sideOf(&r.Match.Match, mark.B)}, occasionOf(r.Details)}
		if m.sides[0] == nil || m.sides[1] == nil || !g.place(m) {
			t.Rows = append(t.Rows, row)
		}
	}
}

// place reports whether a record has gone into the row of another.
func (g *gatherer) place(m *meeting) bool {
	pairings := pairingsOf(m.sides)
	for _, p := range pairings {
		for _, known := range latest(g.byResult[m.played(p)]) {
			if isTurned, isSame := m.isSame(known); isSame && m.agrees(known, isTurned) {
				g.merge(known, m)
				return true
			}
		}
	}
	if m.Status != Faulty && m.Status != Unfinished {
		g.dispute(m, pairings)
		for _, p := range pairings {
			g.byPairing[p] = append(g.byPairing[p], m)
		}
	}
	for _, p := range pairings {
		g.byResult[m.played(p)] = append(g.byResult[m.played(p)], m)
	}
	return false
}

func latest(meetings []*meeting) []*meeting { return meetings[max(0, len(meetings)-mostCompared):] }

func (m *meeting) played(p pairing) played {
	games := m.GamesWon
	return played{pairing: p, games: mark.Score{A: max(games.A, games.B), B: min(games.A, games.B)}}
}

// isSame reports whether two records are of one match, and whether they have its sides the other way round.
func (m *meeting) isSame(other *meeting) (isTurned, isSame bool) {
	if !m.occasion.mayBe(&other.occasion) {
		return false, false
	}
	if m.sides[0].mayBe(other.sides[0]) && m.sides[1].mayBe(other.sides[1]) {
		return false, true
	}
	return true, m.sides[0].mayBe(other.sides[1]) && m.sides[1].mayBe(other.sides[0])
}

// agrees reports whether two records of one match say the same, as far as both go.
func (m *meeting) agrees(other *meeting, isTurned bool) bool {
	turn := func(score mark.Score) mark.Score {
		if isTurned {
			return mark.Score{A: score.B, B: score.A}
		}
		return score
	}
	isSameGame := func(a, b checker.Game) bool { return a.Score == turn(b.Score) }
	mine, theirs := playedGames(m.Games), playedGames(other.Games)
	hasSameGames := slices.EqualFunc(mine, theirs, isSameGame) || m.Ending == checker.Played && (len(mine) == 0 || len(theirs) == 0)
	hasSameWinner := mark.Score{}.Add(m.Winner, 1) == turn(mark.Score{}.Add(other.Winner, 1))
	return hasSameGames && hasSameWinner && (m.Status == Faulty) == (other.Status == Faulty)
}

// playedGames leaves out one that was given up before its first rally.
func playedGames(games []checker.Game) []checker.Game {
	if last := len(games) - 1; last >= 0 && games[last].Score == (mark.Score{}) {
		return games[:last]
	}
	return games
}

// merge puts a record in a row, which then shows the fullest that it has.
func (g *gatherer) merge(row, m *meeting) {
	added := m.records[0]
	isOfKind := func(r *record) bool { return r.hasMarks() == added.hasMarks() }
	if i := slices.IndexFunc(row.records, isOfKind); i >= 0 {
		const format = "%s is typed twice, here and at %s; if they met twice, give each match its date, event or round"
		g.warn(added, checker.RepeatedMatch, format, wording.Pairing(&m.Match.Match), row.records[i].place())
	}
	details := row.Details.Or(m.Details)
	row.records = append(row.records, added)
	if !slices.Contains(row.Paths[:min(len(row.Paths), mostCompared)], added.file.Path) {
		row.Paths = append(row.Paths, added.file.Path)
	}
	if added.hasMarks() && !row.records[0].hasMarks() || len(m.Games) > len(row.Games) {
		slices.Reverse(row.records)
		slices.Reverse(row.Paths)
		row.Match, row.Rallies, row.sides = m.Match, m.Rallies, m.sides
	}
	if row.Status == Clean {
		row.Status = m.Status
	}
	row.Details, row.occasion = details, occasionOf(details)
}

func (r *record) hasMarks() bool { return !r.IsResult && len(r.Games) > 0 }

// dispute reports a result that is not that of an earlier record of its match.
func (g *gatherer) dispute(m *meeting, pairings []pairing) {
	for _, p := range pairings {
		for _, known := range latest(g.byPairing[p]) {
			if _, isSame := m.isSame(known); !isSame {
				continue
			}
			const format = "this has %s, but %s has %s; if they met twice, give each match its date, event or round"
			mine, theirs := wording.Outcome(&m.Match.Match), wording.Outcome(&known.Match.Match)
			if g.warn(m.records[0], checker.ConflictingResult, format, mine, known.records[0].place(), theirs) {
				m.Status, known.Status = Disputed, Disputed
			}
			return
		}
	}
}
