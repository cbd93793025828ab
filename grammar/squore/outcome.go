package squore

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

var gameScore = regexp.MustCompile(`^\s*(-?\d{1,3})\s*-\s*(-?\d{1,3})\s*$`)

func scoresIn(text string, at grammar.Span) (scores []grammar.Score, ok bool) {
	if strings.TrimSpace(text) == "" {
		return nil, true
	}
	for score := range strings.SplitSeq(text, ",") {
		parts := gameScore.FindStringSubmatch(score)
		if parts == nil {
			return nil, false
		}
		a, _ := strconv.Atoi(parts[1])
		b, _ := strconv.Atoi(parts[2])
		scores = append(scores, grammar.Score{Span: at, Points: mark.Score{A: a, B: b}, Labelled: true})
	}
	return scores, true
}

// outcome returns how the match ended, and the totals to check.
func (m *match) outcome(r *rules) (list []grammar.Statement) {
	team := func(field, letter string) grammar.Who {
		return teamAt(map[string]mark.Team{"A": mark.A, "B": mark.B}[letter], m.spans[field])
	}
	games, isAsSaved := m.gameScores()
	// After an early ending the other fields can name the side that retired.
	if winner := team("winnerBecauseOf", m.WinnerBecauseOf); winner.Row != mark.NoRow {
		ending := &grammar.Event{Span: winner.Span, Kind: grammar.MatchTo, Who: winner}
		ending.IsConduct = slices.ContainsFunc(m.games, func(g game) bool {
			return slices.ContainsFunc(g.lines, func(l line) bool { return l.event() == "CM" })
		})
		return append([]grammar.Statement{ending}, games...)
	}
	if !isAsSaved || slices.Contains(r.endedEarly, true) { // the app has lost count
		return games
	}
	list = append(games, m.stated("result", m.Result, true)...)
	if winner := team("isVictoryFor", m.IsVictoryFor); winner.Row != mark.NoRow {
		list = append(list, &grammar.Event{Span: winner.Span, Kind: grammar.Winner, Who: winner})
	}
	return list
}

func (m *match) stated(field, text string, isTally bool) []grammar.Statement {
	scores, ok := scoresIn(text, m.spans[field])
	switch {
	case !ok:
		return []grammar.Statement{&grammar.Unreadable{Span: m.spans[field], Reason: field + ` should be written like "3-1"`}}
	case scores == nil, len(m.games) == 0 && (scores[0].Points == mark.Score{} || m.hasHandicap()):
		return nil
	}
	return []grammar.Statement{&grammar.Result{Span: m.spans[field], Games: scores, Tally: isTally}}
}

// gameScores returns the saved scores of the games, and corrects what the app does to them in a handicap match. It may
// leave out a game whose scores add up to 0 or less, and may add the starting score of one more game.
func (m *match) gameScores() (stated []grammar.Statement, isAsSaved bool) {
	stated = m.stated("gamescores", m.GameScores, false)
	if len(stated) == 0 || !m.hasHandicap() {
		return stated, true
	}
	result, ok := stated[0].(*grammar.Result)
	if !ok {
		return stated, true
	}
	isAsSaved = true
	for i := range m.games {
		end := m.games[i].end()
		isMissing := i == len(result.Games) || i < len(result.Games) && result.Games[i].Points != end
		if end.A+end.B <= 0 && isMissing {
			result.Games = slices.Insert(result.Games, i, grammar.Score{Span: result.Span, Points: end, Labelled: true})
			isAsSaved = false
		}
	}
	last := len(result.Games) - 1
	isStart := func(start struct{ A, B whole }) bool {
		return result.Games[last].Points == mark.Score{A: int(start.A), B: int(start.B)}
	}
	if last == len(m.games) && slices.ContainsFunc(m.Format.Starts, isStart) {
		result.Games, isAsSaved = result.Games[:last], false
	}
	return stated, isAsSaved
}
