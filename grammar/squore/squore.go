// Package squore reads matches saved by Squore, a refereeing app for Android,
// as the statements of a score sheet. Spans point into the JSON.
package squore

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// maxSize is a hundred times the longest real match.
const maxSize = 1 << 20

var errTooLarge = fmt.Errorf("the file is larger than the limit of %d MiB for a Squore match", maxSize>>20)

// Parse reads a Squore match, or the zip in which the app exports several. It refuses, by name, any way of scoring that the
// checker does not have, rather than let it be checked under the wrong rules.
func Parse(data []byte) (*grammar.Sheet, error) {
	if files := matchesIn(data); len(files) > 0 {
		return parseExport(files)
	}
	source, err := grammar.Decode(data)
	if err != nil {
		return nil, err
	}
	if len(data) > maxSize {
		return nil, errTooLarge
	}
	statements, err := read(source, grammar.Span{End: len(source.String())}, false)
	if err != nil {
		return nil, err
	}
	return &grammar.Sheet{Source: source, Statements: statements}, nil
}

// read returns the statements of the match in a part of a source. A match that is one of many states all its rules,
// since a header line holds until it is changed.
func read(source *grammar.Source, part grammar.Span, isOneOfMany bool) ([]grammar.Statement, error) {
	m, err := decode(source, part)
	if err != nil {
		return nil, err
	}
	if m.Sport != "" && !strings.EqualFold(m.Sport, "squash") {
		return nil, fmt.Errorf("this is a match of %s, and only squash can be checked", m.Sport)
	}
	teams := m.teams()
	rules, err := m.rules(len(teams[0]))
	if err != nil {
		return nil, err
	}
	statements := slices.Concat(m.notes(), rules.header(m.spans["format"], isOneOfMany), m.rosters(teams))
	for i, g := range m.games {
		statements = append(statements, &grammar.Game{Span: g.span, Number: i + 1})
		if g.start != rules.handicap {
			statements = append(statements, handicapLine(g.start, g.span))
		}
		play, err := g.statements()
		if err != nil {
			return nil, err
		}
		statements = append(statements, play...)
		if rules.endedEarly[i] && len(g.lines) > 0 {
			statements = append(statements, &grammar.Event{Span: g.lines[len(g.lines)-1].span, Kind: grammar.EndedEarly})
		}
	}
	return append(statements, m.outcome(&rules)...), nil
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
func (m *match) teams() (teams [2][]string) {
	for i, side := range []string{m.Players.A, m.Players.B} {
		start := 0
		for at := range len(side) {
			startsNumber := at+1 < len(side) && unicode.IsDigit(rune(side[at+1]))
			if side[at] == '/' && !startsNumber {
				teams[i] = append(teams[i], side[start:at])
				start = at + 1
			}
		}
		teams[i] = append(teams[i], side[start:])
		if len(teams[i]) != 2 {
			teams[i] = []string{side}
		}
	}
	if len(teams[0]) != len(teams[1]) { // the app plays that as singles
		return [2][]string{{m.Players.A}, {m.Players.B}}
	}
	return teams
}

// rosters returns a roster for each team whose names a sheet can hold. Any other team, such as one with a player called
// "A", goes by its rows.
func (m *match) rosters(teams [2][]string) (list []grammar.Statement) {
	for i, team := range []mark.Team{mark.A, mark.B} {
		roster := &grammar.Roster{Span: m.spans["players"], Row: team.Row()}
		for _, name := range teams[i] {
			roster.Names = append(roster.Names, grammar.Who{Span: roster.Span, Name: plain(name, `,;:|#()"/`)})
		}
		distinct := len(roster.Names) == 1 || grammar.Fold(roster.Names[0].Name) != grammar.Fold(roster.Names[1].Name)
		if distinct && readsBack(roster) {
			list = append(list, roster)
		}
	}
	return list
}

// readsBack reports whether a roster, once it is printed, is read as the same roster.
func readsBack(roster *grammar.Roster) bool {
	sheet, err := grammar.ParseLine(roster.String())
	return err == nil && len(sheet.Statements) == 1 && sheet.Statements[0].String() == roster.String()
}

func (t text) plain() string { return plain(string(t), "#") }

func (m *match) notes() (list []grammar.Statement) {
	event := strings.Trim(m.Event.Name.plain()+", "+m.Event.Division.plain(), ", ")
	round, court := m.Event.Round.plain(), m.Court.plain()
	referee, marker := m.Referee.Name.plain(), m.Referee.Marker.plain()
	date, time := m.When.Date.plain(), m.When.Time.plain()
	for _, note := range []*grammar.Note{
		{Span: m.spans["event"], Key: "event", Value: event, Details: grammar.Details{Event: event}},
		{Span: m.spans["event"], Key: "round", Value: round, Details: grammar.Details{Round: round}},
		{Span: m.spans["court"], Key: "court", Value: court, Details: grammar.Details{Court: court}},
		{Span: m.spans["referee"], Key: "referee", Value: referee, Details: grammar.Details{Referee: referee}},
		{Span: m.spans["referee"], Key: "marker", Value: marker, Details: grammar.Details{Marker: marker}},
		{Span: m.spans["when"], Key: "date", Value: date, Details: grammar.Details{Date: date}},
		{Span: m.spans["when"], Key: "time", Value: time, Details: grammar.Details{Time: time}},
	} {
		if note.Value != "" && len(note.Value) < 200 {
			list = append(list, note)
		}
	}
	return list
}
