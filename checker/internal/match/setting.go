package match

import (
	"errors"
	"fmt"

	"github.com/squashsheet/squashsheet/checker/internal/engine"
	"github.com/squashsheet/squashsheet/checker/internal/finding"
	"github.com/squashsheet/squashsheet/checker/internal/words"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// Set applies a header line. Once play has begun only the calls may change,
// since the rules hold for the whole match.
func (m Match) Set(s *grammar.Setting, played bool) (Match, *finding.Finding) {
	after, fault := m.with(s)
	changesRules := s.Key != grammar.Calls && after.Rules != m.Rules
	if played && changesRules {
		const format = "%q comes after play has begun; the rules hold for the whole match, so it belongs at the top"
		return m, finding.New(finding.BadEvent, finding.RuleGame, format, s).At(s.Span)
	}
	return after, fault
}

// Revise is Set for a program, which may change the length of the games still
// to be won. No sheet can record that.
func (m Match) Revise(s *grammar.Setting) (Match, *finding.Finding) {
	after, fault := m.with(s)
	isRescored := m.Started() && (after.Rules.Scoring != m.Rules.Scoring || after.Rules.Handicap != m.Rules.Handicap)
	changesWinner := after.GameWinner() != m.GameWinner() || max(m.earlier.A, m.earlier.B) > after.Rules.BestOf/2
	if isRescored || changesWinner {
		const format = "%s would change the outcome of rallies already played"
		return m, finding.New(finding.BadEvent, finding.RuleGame, format, words.Quote(s.String())).At(s.Span)
	}
	return after, fault
}

func (m Match) with(s *grammar.Setting) (Match, *finding.Finding) {
	given, err := m.Given.With(s)
	if s.Key == grammar.Handicap {
		given.Handicap, err = m.startBy(s, given.Handicap)
	}
	if err != nil {
		return m, finding.New(finding.BadEvent, "", "%s", err).At(s.Span)
	}
	after := m
	after.setRules(given)
	if m.first > after.Rules.BestOf {
		return m, after.noSuchGame(m.first).At(s.Span)
	}
	return after, nil
}

// startBy returns a starting score as a handicap line changes it.
func (m *Match) startBy(s *grammar.Setting, start mark.Score) (mark.Score, error) {
	if s.Word != "" {
		return start, errors.New(`this handicap is not understood, so the match cannot be checked; give each side's starting score, ` +
			`as in "handicap: A -5, B +3"`)
	}
	for _, given := range s.Starts {
		team := m.Roster.Team(&given.Side)
		switch {
		case given.Side.String() == "":
		case team == mark.NoTeam:
			name := words.Quote(given.Side.Name)
			return start, fmt.Errorf("it is not known which side %s is on, so a handicap cannot be given to them", name)
		case team == m.Roster.Team(&s.Starts[0].Side) && given.Points != s.Starts[0].Points:
			return start, fmt.Errorf(`%s is given two handicaps; give each side one, as in "handicap: A -5, B +3"`, m.Side(team))
		default:
			start = start.Add(team, given.Points-start.Of(team))
		}
	}
	return start, m.Rules.mayStartAt(start)
}

// Handicap returns the event that gives this game a starting score of its own.
func (m *Match) Handicap(s *grammar.Setting) (engine.Event, *finding.Finding) {
	start, err := m.startBy(s, m.State.Start())
	if err != nil {
		return engine.Event{}, finding.New(finding.BadEvent, "", "%s", err).At(s.Span)
	}
	return engine.Event{Kind: engine.Handicap, Score: start}, nil
}

// HandicapOf returns the header line for a starting score.
func HandicapOf(start mark.Score) grammar.Setting {
	line := grammar.Setting{Key: grammar.Handicap}
	for i, team := range [...]mark.Team{mark.A, mark.B} {
		line.Starts[i] = grammar.Start{Side: grammar.Who{Row: team.Row()}, Points: start.Of(team)}
	}
	return line
}
