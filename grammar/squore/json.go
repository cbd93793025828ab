package squore

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/squashsheet/squashsheet/grammar"
)

// A match holds the keys of a Squore file that matter here.
type match struct {
	Sport   string
	Players *struct{ A, B string }
	Format  struct {
		Points        whole                  `json:"numberOfPointsToWinGame"`
		Games         whole                  `json:"numberOfGamesToWinMatch"`
		OldGames      whole                  `json:"nrOfGamesToWinMatch"`
		Tiebreak      string                 `json:"tiebreakFormat"`
		ServeSequence string                 `json:"doublesServeSequence"`
		Handicap      string                 `json:"handicapFormat"`
		Starts        []struct{ A, B whole } `json:"gameStartScoreOffset"`
		HandInHandOut flag                   `json:"useHandInHandOutScoring"`
		PlayAllGames  flag
	}
	Result, GameScores            string
	WinnerBecauseOf, IsVictoryFor string
	Event                         details
	When, Referee                 details
	Court                         text

	games []game
	spans map[string]grammar.Span // of the values of the top-level keys
}

// details only describe a match, so no shape of them is an error.
type details struct{ Name, Division, Round, Date, Time, Marker text }

func (d *details) UnmarshalJSON(data []byte) error {
	type fields details
	_ = json.Unmarshal(data, (*fields)(d))
	return nil
}

// text is a string or a number, kept as it was spelt.
type text string

func (t *text) UnmarshalJSON(data []byte) error {
	if json.Unmarshal(data, (*string)(t)) != nil && data[0] != '{' && data[0] != '[' {
		*t = text(data)
	}
	return nil
}

// A whole number and a flag may come in quotes, as they do from scripts.
type (
	whole int
	flag  bool
)

func (w *whole) UnmarshalJSON(data []byte) error {
	n, err := strconv.ParseFloat(strings.Trim(string(data), `"`), 64)
	if string(data) != "null" && (err != nil || n != float64(int(n))) {
		return fmt.Errorf("its format has %.40s where a whole number belongs", data)
	}
	*w = whole(n)
	return nil
}

func (f *flag) UnmarshalJSON(data []byte) error {
	on, err := strconv.ParseBool(strings.Trim(string(data), `"`))
	if string(data) != "null" && err != nil {
		return fmt.Errorf("its format has %.40s where true or false belongs", data)
	}
	*f = flag(on)
	return nil
}

// IsMatch reports whether some JSON is meant as a Squore match, though it may be damaged.
func IsMatch(data []byte) bool {
	var keys map[string]json.RawMessage
	if !json.Valid(data) {
		return bytes.Contains(data, []byte(`"players"`))
	}
	return json.Unmarshal(data, &keys) == nil && keys["players"] != nil && keys["score"] != nil
}

func notSquore(why string) error { return errors.New("this JSON is not a Squore match: " + why) }

// decode reads the match in a part of a source.
func decode(source *grammar.Source, part grammar.Span) (*match, error) {
	m := &match{spans: map[string]grammar.Span{}}
	text := source.Text(part)
	var syntax *json.SyntaxError
	var mistyped *json.UnmarshalTypeError
	switch err := json.Unmarshal([]byte(text), m); {
	case strings.TrimSpace(text) == "":
		return nil, notSquore("the file is empty")
	case errors.As(err, &syntax) && strings.Contains(err.Error(), "unexpected end"):
		return nil, errors.New("the JSON is cut short; export the match from Squore again")
	case errors.As(err, &syntax):
		at := source.Position(part.Start + max(int(syntax.Offset)-1, 0))
		return nil, fmt.Errorf("line %d, column %d: this is not valid JSON: %w", at.Line, at.Column, err)
	case errors.As(err, &mistyped) && mistyped.Field == "":
		return nil, notSquore("a match is one object, and this is a JSON " + mistyped.Value)
	case errors.As(err, &mistyped):
		return nil, notSquore(fmt.Sprintf("%q should not be a JSON %s", strings.ToLower(mistyped.Field), mistyped.Value))
	case err != nil:
		return nil, notSquore(err.Error())
	case m.Players == nil:
		return nil, notSquore(`it has no "players"`)
	}

	// Unmarshal keeps no positions, so the keys and the score are walked again.
	w := walker{json.NewDecoder(strings.NewReader(text)), source.String(), part.Start}
	w.next()
	for w.More() {
		key, _ := w.next()
		var err error
		if key == "score" {
			m.games, err = w.games()
		} else {
			var value json.RawMessage
			err = w.Decode(&value)
			if name, _ := key.(string); len(m.spans) < 1000 {
				m.spans[name] = grammar.Span{Start: w.offset() - len(value), End: w.offset()}
			}
		}
		if err != nil && err != io.EOF {
			return nil, err
		}
	}
	// The app opens a game as soon as the last is over.
	for n := len(m.games); n > 0 && !slices.ContainsFunc(m.games[n-1].lines, line.isPoint); n-- {
		m.games = m.games[:n-1]
	}
	return m, nil
}

// A walker reads JSON that is known to be valid, with each token's span.
type walker struct {
	*json.Decoder
	text string
	from int // where the JSON starts in it
}

func (w walker) offset() int { return w.from + int(w.InputOffset()) }

func (w walker) next() (json.Token, grammar.Span) {
	start := w.offset()
	token, _ := w.Token()
	end := w.offset()
	return token, grammar.Span{Start: end - len(strings.TrimLeft(w.text[start:end], " \t\r\n,:")), End: end}
}

func (w walker) games() (games []game, err error) {
	misshapen := notSquore(`"score" should be a list of games, each a list of lines like "R1--"`)
	if open, _ := w.next(); open == nil {
		return nil, nil
	} else if open != json.Delim('[') {
		return nil, misshapen
	}
	for w.More() {
		open, span := w.next()
		if open != json.Delim('[') {
			return nil, misshapen
		}
		g := game{span: span}
		for w.More() {
			token, span := w.next()
			code, ok := token.(string)
			if !ok {
				return nil, misshapen
			}
			g.lines = append(g.lines, line{code, span})
			if len(g.lines) > grammar.MaxStatements {
				return nil, fmt.Errorf("a game has more lines than the limit of %d", grammar.MaxStatements)
			}
		}
		w.next()
		games = append(games, g)
		if len(games) > grammar.MaxGames+1 {
			return nil, fmt.Errorf("the match has more games than the limit of %d", grammar.MaxGames)
		}
	}
	w.next()
	return games, nil
}
