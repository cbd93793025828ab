package wire

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

type event struct {
	RallyWinner *string
	Write       *string
	Event, Type string
	Winner, To  string
	Side        string
	Players     map[string]string
	FirstServer *server
	MaxPoints   *int
	WinBy       *int
	BestOf      *int
}

// An Action is what an event asks for: a line to propose, a reset, or statements.
type Action struct {
	Write      *string
	Reset      bool
	Statements []grammar.Statement
}

// ErrUnderWay refuses a START_GAME that is well formed but comes too late.
var ErrUnderWay = errors.New("this game is under way; finish it, undo its rallies, or RESET")

// ReadEvent decodes a line of JSON, to be applied to a Scorer as it now stands.
func ReadEvent(line []byte, scorer *checker.Scorer) (Action, error) {
	var e event
	err := json.Unmarshal(line, &e)
	if mistyped, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && mistyped.Field != "" {
		return Action{}, fmt.Errorf("%q should not be a JSON %s", mistyped.Field, mistyped.Value)
	} else if err != nil || !bytes.HasPrefix(bytes.TrimSpace(line), []byte("{")) {
		return Action{}, errors.New(`this line is not one JSON object; send an event such as {"rallyWinner": "A"}`)
	}
	name := strings.ToUpper(cmp.Or(e.Event, e.Type))
	switch {
	case e.Write != nil && (e.RallyWinner != nil || name != ""), e.RallyWinner != nil && name != "" && name != "RALLY_WON":
		return Action{}, errors.New(`an event has just one of "rallyWinner", "write" and "event"`)
	case e.Write != nil:
		return Action{Write: e.Write}, nil
	case e.RallyWinner != nil:
		name, e.Winner = "RALLY_WON", *e.RallyWinner
	case name == "RESET":
		return Action{Reset: true}, nil
	}
	statements, err := e.statements(name, scorer)
	return Action{Statements: statements}, err
}

var plainEvents = map[string]grammar.Statement{
	"LET": &grammar.Event{Kind: grammar.Let}, "SWAP_SERVER": &grammar.Event{Kind: grammar.SwapServer},
	"UNDO": &grammar.Event{Kind: grammar.Undo}, "REDO": &grammar.Event{Kind: grammar.Redo}, "NEXT_GAME": &grammar.Game{Next: true},
}

func (e *event) statements(name string, scorer *checker.Scorer) ([]grammar.Statement, error) {
	switch name {
	case "RALLY_WON":
		team, err := readTeam("the rally's winner", e.Winner)
		return []grammar.Statement{&grammar.Rally{Winner: grammar.Who{Row: team.Row()}}}, err
	case "STROKE":
		team, err := readTeam(`"to"`, e.To)
		return []grammar.Statement{&grammar.Rally{Winner: grammar.Who{Row: team.Row()}, Awarded: true}}, err
	case "SET_SIDE":
		box, err := readBox(e.Side)
		return []grammar.Statement{&grammar.Event{Kind: grammar.SetSide, Box: box}}, err
	case "SETUP_TEAMS":
		return e.setupTeams()
	case "START_GAME":
		return e.startGame(scorer)
	case "":
		return nil, errors.New(`an event needs "rallyWinner", "write" or "event"; 'squashsheet schema event' describes them`)
	}
	if statement, ok := plainEvents[name]; ok {
		return []grammar.Statement{statement}, nil
	}
	return nil, fmt.Errorf("the event %.40q is not known; 'squashsheet schema event' lists them", name)
}

func readTeam(field, letter string) (mark.Team, error) {
	if team, ok := map[string]mark.Team{"A": mark.A, "B": mark.B}[strings.ToUpper(letter)]; ok {
		return team, nil
	}
	return mark.NoTeam, fmt.Errorf(`%s is "A" or "B", not %.40q`, field, letter)
}

func readBox(letter string) (mark.Box, error) {
	if box, ok := map[string]mark.Box{"R": mark.Right, "L": mark.Left}[strings.ToUpper(letter)]; ok {
		return box, nil
	}
	return mark.NoBox, fmt.Errorf(`"side" is "R" or "L", not %.40q`, letter)
}

func (e *event) setupTeams() (statements []grammar.Statement, err error) {
	for _, row := range slices.Sorted(maps.Keys(e.Players)) {
		if !slices.Contains([]string{"A1", "A2", "B1", "B2"}, row) {
			return nil, fmt.Errorf(`"players" has the keys A1, A2, B1 and B2, not %.40q`, row)
		}
	}
	for team := mark.A; team <= mark.B; team++ {
		roster := &grammar.Roster{Row: team.Row()}
		for _, row := range []mark.Row{team.First(), team.First().Partner()} {
			if name, ok := e.Players[row.String()]; ok {
				words := strings.FieldsFunc(name, func(r rune) bool { return r == ' ' })
				roster.Names = append(roster.Names, grammar.Who{Name: strings.Join(words, " ")})
			} else if row.Player() == 1 {
				return nil, fmt.Errorf(`"players" needs a name for %s`, row)
			}
		}
		statements = append(statements, roster)
	}
	return statements, nil
}

// startGame sets up the game that is about to start, moving on to it if the
// last one is over.
func (e *event) startGame(scorer *checker.Scorer) (statements []grammar.Statement, err error) {
	games := scorer.Match().Games
	if now := scorer.Last().Position; now.Status != checker.Playing {
		statements = append(statements, &grammar.Game{Next: true})
	} else if now.Score != games[len(games)-1].Start || games[len(games)-1].Marks != nil {
		return nil, ErrUnderWay
	}
	for _, setting := range []struct {
		key   grammar.Key
		value *int
	}{{grammar.Points, e.MaxPoints}, {grammar.WinBy, e.WinBy}, {grammar.BestOf, e.BestOf}} {
		if setting.value != nil && *setting.value < 0 {
			return nil, fmt.Errorf("%s cannot be negative", setting.key)
		} else if setting.value != nil {
			statements = append(statements, &grammar.Setting{Key: setting.key, Number: *setting.value})
		}
	}
	if e.FirstServer == nil {
		return statements, nil
	}
	team, err := readTeam(`"team"`, e.FirstServer.Team)
	opener := &grammar.Event{Kind: grammar.FirstServer, Who: grammar.Who{Row: team.First()}}
	if e.FirstServer.Side != "" && err == nil {
		opener.Box, err = readBox(e.FirstServer.Side)
	}
	if e.FirstServer.Player == 2 {
		opener.Who.Row = opener.Who.Row.Partner()
	} else if e.FirstServer.Player != 1 {
		err = cmp.Or(err, errors.New(`"player" is 1 or 2`))
	}
	return append(statements, opener), err
}
