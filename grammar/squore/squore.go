// Package squore reads matches saved by Squore, a refereeing app for Android,
// as the statements of a score sheet. Spans point into the JSON.
package squore

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// maxSize is a hundred times the longest real match.
const maxSize = 1 << 20

// Parse reads a Squore match. It refuses, by name, any way of scoring that the
// checker does not have, rather than let it be checked under the wrong rules.
func Parse(data []byte) (*grammar.Sheet, error) {
	source, err := grammar.Decode(data)
	if err != nil {
		return nil, err
	}
	if len(data) > maxSize {
		return nil, fmt.Errorf("the file is larger than the limit of %d MiB for a Squore match", maxSize>>20)
	}
	m, err := decode(source)
	if err != nil {
		return nil, err
	}
	if m.Sport != "" && !strings.EqualFold(m.Sport, "squash") {
		return nil, fmt.Errorf("this is a match of %s, and only squash can be checked", m.Sport)
	}
	teams, err := m.teams()
	if err != nil {
		return nil, err
	}
	rules, err := m.rules(len(teams[0]))
	if err != nil {
		return nil, err
	}
	statements := slices.Concat(m.notes(), rules, m.rosters(teams))
	for i, game := range m.games {
		play, err := game.statements(i + 1)
		if err != nil {
			return nil, err
		}
		statements = append(statements, play...)
	}
	return &grammar.Sheet{Source: source, Statements: append(statements, m.outcome()...)}, nil
}

func unsupported(what string) error {
	return errors.New(what + " is not supported, so this match cannot be checked")
}

// plain makes text fit on one line of a sheet.
func plain(text string, without string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsControl(r) || strings.ContainsRune(without, r)
	}), " ")
}

// teams returns each side's names. A slash before a digit is part of a
// seeding, as in "Ann [3/4]".
func (m *match) teams() (teams [2][]string, err error) {
	for i, side := range []string{m.Players.A, m.Players.B} {
		start := 0
		for at := range len(side) {
			if side[at] == '/' && (at+1 == len(side) || !unicode.IsDigit(rune(side[at+1]))) {
				teams[i], start = append(teams[i], side[start:at]), at+1
			}
		}
		teams[i] = append(teams[i], side[start:])
		if len(teams[i]) != 2 {
			teams[i] = []string{side}
		}
	}
	if len(teams[0]) != len(teams[1]) {
		return teams, unsupported("a pair playing against one player")
	}
	return teams, nil
}

// rosters lists the names that a sheet can hold. A player whose name it cannot,
// such as "A", goes by the row.
func (m *match) rosters(teams [2][]string) (list []grammar.Statement) {
	for i, team := range []mark.Team{mark.A, mark.B} {
		roster := &grammar.Roster{Span: m.spans["players"], Row: team.Row()}
		for _, name := range teams[i] {
			roster.Names = append(roster.Names, grammar.Who{Span: roster.Span, Name: plain(name, `,;:|#()"/`)})
		}
		sheet, err := grammar.ParseLine(roster.String())
		distinct := len(roster.Names) == 1 || grammar.Fold(roster.Names[0].Name) != grammar.Fold(roster.Names[1].Name)
		if err == nil && distinct && len(sheet.Statements) == 1 && sheet.Statements[0].String() == roster.String() {
			list = append(list, roster)
		}
	}
	return list
}

func (t text) plain() string { return plain(string(t), "#") }

func (m *match) notes() (list []grammar.Statement) {
	event, round := m.Event.Name.plain(), m.Event.Round.plain()
	date, time := m.When.Date.plain(), m.When.Time.plain()
	for _, note := range []*grammar.Note{
		{Span: m.spans["event"], Key: "event", Value: event, Details: grammar.Details{Event: event}},
		{Span: m.spans["event"], Key: "round", Value: round, Details: grammar.Details{Round: round}},
		{Span: m.spans["when"], Key: "date", Value: date, Details: grammar.Details{Date: date}},
		{Span: m.spans["when"], Key: "time", Value: time, Details: grammar.Details{Time: time}},
	} {
		if note.Value != "" && len(note.Value) < 200 {
			list = append(list, note)
		}
	}
	return list
}

var gameScore = regexp.MustCompile(`^\s*(\d{1,3})\s*-\s*(\d{1,3})\s*$`)

// outcome returns how the match ended, and the totals to check.
func (m *match) outcome() (list []grammar.Statement) {
	team := func(field, letter string) grammar.Who {
		return grammar.Who{Span: m.spans[field], Row: map[string]mark.Row{"A": mark.TeamA, "B": mark.TeamB}[letter]}
	}
	stated := func(field, scores string, tally bool) {
		if strings.TrimSpace(scores) == "" {
			return
		}
		result := &grammar.Result{Span: m.spans[field], Tally: tally}
		for score := range strings.SplitSeq(scores, ",") {
			parts := gameScore.FindStringSubmatch(score)
			if parts == nil {
				list = append(list, &grammar.Unreadable{Span: result.Span, Reason: field + ` should be written like "3-1"`})
				return
			}
			a, _ := strconv.Atoi(parts[1])
			b, _ := strconv.Atoi(parts[2])
			result.Games = append(result.Games, grammar.Score{Span: result.Span, Points: mark.Score{A: a, B: b}, Labelled: true})
		}
		if len(m.games) > 0 || result.Games[0].Points != (mark.Score{}) {
			list = append(list, result)
		}
	}

	// After an early ending the other fields can name the side that retired.
	if winner := team("winnerBecauseOf", m.WinnerBecauseOf); winner.Row != mark.NoRow {
		list = append(list, &grammar.Event{Span: winner.Span, Kind: grammar.MatchTo, Who: winner})
		stated("gamescores", m.GameScores, false)
		return list
	}
	stated("gamescores", m.GameScores, false)
	stated("result", m.Result, true)
	if winner := team("isVictoryFor", m.IsVictoryFor); winner.Row != mark.NoRow {
		list = append(list, &grammar.Event{Span: winner.Span, Kind: grammar.Winner, Who: winner})
	}
	return list
}

func (m *match) rules(players int) ([]grammar.Statement, error) {
	f := &m.Format
	set, usual := "singles", 11
	switch {
	case players == 1:
	case f.ServeSequence == "" || f.ServeSequence == "A1B1A2B2":
		set = "softball"
	case f.ServeSequence == "A1B1B2_then_A1A2B1B2" || f.ServeSequence == "A2B1B2_then_A1A2B1B2":
		set, usual = "hardball", 15
	default:
		return nil, unsupported("the doubles serve sequence " + f.ServeSequence)
	}
	winBy, known := map[string]int{"": 2, "TwoClearPoints": 2, "SuddenDeath": 1}[f.Tiebreak]
	games := int(cmp.Or(f.Games, f.OldGames, 3))
	switch {
	case bool(f.HandInHandOut):
		return nil, unsupported("hand-in-hand-out scoring (useHandInHandOutScoring)")
	case bool(f.PlayAllGames):
		return nil, unsupported("playing all games (playAllGames)")
	case f.Handicap != "" && f.Handicap != "None":
		return nil, unsupported(fmt.Sprintf("a handicap (handicapFormat %s)", f.Handicap))
	case strings.HasPrefix(f.Tiebreak, "Select"):
		return nil, unsupported(fmt.Sprintf("setting (tiebreakFormat %s)", f.Tiebreak))
	case !known:
		return nil, unsupported("the tiebreakFormat " + f.Tiebreak)
	case f.Points > grammar.MaxPoints:
		return nil, fmt.Errorf("numberOfPointsToWinGame is past the limit of %d", grammar.MaxPoints)
	case games > grammar.MaxGames/2+1:
		return nil, fmt.Errorf("the match has more games than the limit of %d", grammar.MaxGames)
	}
	span := m.spans["format"]
	return []grammar.Statement{
		&grammar.Setting{Span: span, Key: grammar.Rules, Word: set},
		&grammar.Setting{Span: span, Key: grammar.Points, Number: m.points(usual)},
		&grammar.Setting{Span: span, Key: grammar.WinBy, Number: winBy},
		&grammar.Setting{Span: span, Key: grammar.BestOf, Number: 2*games - 1},
	}, nil
}

// points returns what a game is played to. When a match ends early in game 1
// the app overwrites that with the leader's score, which would make the game
// look won; the next usual length stands in for it.
func (m *match) points(usual int) int {
	points := int(m.Format.Points)
	if m.WinnerBecauseOf != "" && len(m.games) <= 1 && (len(m.games) == 0 || points == m.games[0].highest()) {
		for _, length := range []int{usual, 15, 21} {
			if length >= points {
				return length
			}
		}
	}
	return cmp.Or(points, 11)
}
