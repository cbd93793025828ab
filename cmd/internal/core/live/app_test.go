package live

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/checked"
	"github.com/squashsheet/squashsheet/cmd/internal/core/convert"
	"github.com/squashsheet/squashsheet/cmd/internal/core/simulate"
	"github.com/squashsheet/squashsheet/cmd/internal/core/wire"
	"github.com/squashsheet/squashsheet/cmd/internal/core/wording"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

const setUp = `{"type": "SETUP_TEAMS", "players": {"A1": "Alvin", "A2": "Anne", "B1": "Beth", "B2": {"id": "4", "name": "Bob"}}}`

func newMatch() *Match {
	scorer, _ := checker.NewScorer(checker.Rules{})
	return &Match{Scorer: scorer}
}

// played returns our own steps for a random match. With asides it has lets, strokes, undos and choices of box.
func played(rng *rand.Rand, withAsides bool) (steps []checker.StepJSON, m *Match) {
	m = newMatch()
	for event := setUp; ; {
		step := m.Answer(event)
		steps = append(steps, step.JSON())
		winner := simulate.Team(rng)
		event = fmt.Sprintf(`{"rallyWinner": "%s"}`, winner)
		switch aside := rng.IntN(20); {
		case step.Position.Status == checker.MatchOver:
			return steps, m
		case step.Position.Status == checker.GameOver:
			event = `{"event": "NEXT_GAME"}`
		case !withAsides:
		case aside < 8 && step.Position.FreeBox:
			event = `{"event": "SET_SIDE", "side": "L"}`
		case aside == 0:
			event = `{"event": "LET"}`
		case aside == 1:
			event = fmt.Sprintf(`{"event": "STROKE", "to": "%s"}`, winner)
		case aside == 2 && len(steps) > 2:
			event = `{"event": "UNDO"}`
		}
	}
}

func linesOf(steps []checker.StepJSON) (lines []string) {
	for _, step := range steps {
		line, _ := json.Marshal(step)
		lines = append(lines, string(line))
	}
	return lines
}

func read(t *testing.T, name, text string) *checked.Sheet {
	t.Helper()
	sheet, err := checked.Read(name, []byte(text), checker.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return sheet
}

func TestOurOwnStepsAreAcceptedAndAreASheet(t *testing.T) {
	for seed := range uint64(30) {
		steps, original := played(rand.New(rand.NewPCG(seed, 27)), true)
		lines, again := linesOf(steps), newMatch()
		for _, line := range lines {
			if step := again.Answer(line); !step.Accepted {
				t.Fatalf("seed %d: %s is refused: %s", seed, line, step.Findings[0].Message)
			}
		}
		want := wording.Outcome(new(original.Scorer.Match()))
		sheet := read(t, "m.jsonl", strings.Join(lines, "\n"))
		var state strings.Builder
		if err := wire.WriteState(&state, sheet, false); err != nil {
			t.Fatal(err)
		}
		for _, s := range []*checked.Sheet{sheet, read(t, "m.json", state.String())} {
			if got := wording.Outcome(&s.Matches[0].Match); got != want || s.Findings != nil {
				t.Fatalf("seed %d, %s: got %s, want %s; %s", seed, s.Path, got, want, described(s.Findings))
			}
		}
	}
}

func described(findings checked.Findings) (text string) {
	for _, f := range findings {
		text += fmt.Sprintf("\n%d: %s: %s", f.Start.Line, f.Code, f.Message)
	}
	return text
}

func other(a, b, one string) string { return map[string]string{a: b, b: a}[one] }

// changes make one field of a rally's step wrong. Each reports whether it could.
var changes = map[string]func(*checker.StepJSON) bool{
	"column": func(s *checker.StepJSON) bool { s.Writes[0].Col++; return true },
	"row": func(s *checker.StepJSON) bool {
		s.Writes[0].Row = other("A", "B", s.Writes[0].Row[:1]) + s.Writes[0].Row[1:]
		return s.Score.A+s.Score.B > 1
	},
	"slash": func(s *checker.StepJSON) bool {
		w := &s.Writes[0]
		w.Value = w.Value[:1] + other("", "/", w.Value[1:])
		return true
	},
	"box": func(s *checker.StepJSON) bool {
		w := &s.Writes[0]
		w.Value = other("R", "L", w.Value[:1]) + w.Value[1:]
		return !s.FreeBox && s.NextServer != nil // else the box may have been free, and nothing follows from it
	},
	"X": func(s *checker.StepJSON) bool {
		hasX := len(s.Writes) == 2 && s.Writes[1].Value == "X" && s.NextServer != nil
		s.Writes = s.Writes[:1]
		return hasX
	},
	"score": func(s *checker.StepJSON) bool { s.Score.B++; return true },
	"server": func(s *checker.StepJSON) bool {
		if s.NextServer == nil {
			s.NextServer = &checker.ServerJSON{Team: "A", Player: 1, Side: "R"}
		}
		s.NextServer = &checker.ServerJSON{Team: other("A", "B", s.NextServer.Team), Player: s.NextServer.Player, Side: s.NextServer.Side}
		return true
	},
	"side": func(s *checker.StepJSON) bool {
		if s.NextServer == nil || s.FreeBox {
			return false
		}
		s.NextServer = &checker.ServerJSON{Team: s.NextServer.Team, Player: s.NextServer.Player, Side: other("R", "L", s.NextServer.Side)}
		return true
	},
	"hand": func(s *checker.StepJSON) bool { s.HandIndex = 1 - s.HandIndex; return s.NextServer != nil },
	"call": func(s *checker.StepJSON) bool { s.RefCall = "Forty-all. " + s.RefCall; return true },
}

func TestAWrongFieldIsCaughtAtItsStep(t *testing.T) {
	for name, change := range changes {
		rng := rand.New(rand.NewPCG(1, 27))
		for range 25 {
			steps, _ := played(rng, false)
			at := 1 + rng.IntN(len(steps)-1)
			if len(steps[at].Writes) == 0 || !change(&steps[at]) {
				continue
			}
			lines, m := linesOf(steps), newMatch()
			if refused := slices.IndexFunc(lines, func(line string) bool { return !m.Answer(line).Accepted }); refused != at {
				t.Fatalf("%s: step %d was changed, and %d refused: %s", name, at, refused, lines[at])
			}
			findings := read(t, "m.jsonl", strings.Join(lines, "\n")).Findings
			if len(findings) != 1 || findings[0].Start.Line != at+1 {
				t.Errorf("%s: line %d was changed to %s%s", name, at+1, lines[at], described(findings))
			}
		}
	}
}

func codesOf(sheet *checked.Sheet) (codes []checker.Code) {
	for _, f := range sheet.Findings {
		codes = append(codes, f.Code)
	}
	return codes
}

func TestAGameHasTheSameFindingsInJSON(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 27))
	start, _ := simulate.NewScorer(checker.Rules{})
	for layout, asJSON := range map[convert.Layout]func(*checked.Sheet) string{convert.Log: asTranscript, convert.Grid: asActivityGrid} {
		for _, kind := range slices.Repeat(simulate.Kinds(checker.Rules{}, layout), 10) {
			game, ok := simulate.Play(rng, *start, 1000, layout, simulate.Plan{Kind: kind, Rally: 2 + rng.IntN(12)})
			if !ok {
				continue
			}
			typed := read(t, "m.txt", game.String())
			text := asJSON(typed)
			if got, want := codesOf(read(t, "m.json", text)), codesOf(typed); !slices.Equal(got, want) {
				t.Errorf("%s: got %q, want %q\n%s\n%s", kind.Name, got, want, game, text)
			}
		}
	}
}

func rowOf(players checker.Players, who grammar.Who, team mark.Team) mark.Row {
	for row := mark.A1; row <= mark.B2; row++ {
		if players.Of(row) == who.Name || who.Row == row {
			return row
		}
	}
	return team.Row()
}

func asTranscript(log *checked.Sheet) string {
	var steps [][]checker.WriteJSON
	for _, s := range log.Statements {
		w, isWrite := s.(*grammar.Write)
		if !isWrite {
			continue
		}
		if w.Value.IsServe() || steps == nil {
			steps = append(steps, nil)
		}
		write := checker.WriteJSON{Row: rowOf(log.Matches[0].Players, w.Who, w.Team).String(), Col: w.Col, Value: w.Value.String()}
		steps[len(steps)-1] = append(steps[len(steps)-1], write)
	}
	text := setUp + "\n"
	for _, writes := range steps {
		list, _ := json.Marshal(writes)
		text += fmt.Sprintf(`{"writes": %s}`+"\n", list)
	}
	return text
}

func asActivityGrid(typed *checked.Sheet) string {
	rows := map[string][]string{}
	for _, s := range typed.Statements {
		for i := 0; checked.Is[*grammar.Grid](s) && i < len(s.(*grammar.Grid).Rows); i++ {
			row, cells := s.(*grammar.Grid).Rows[i], make([]string, 20)
			for _, cell := range row.Cells {
				cells[cell.Col] = cell.Value.String()
			}
			rows[rowOf(typed.Matches[0].Players, row.Label, mark.NoTeam).String()] = cells
		}
	}
	text, _ := json.Marshal(rows)
	return string(text)
}

func FuzzEvents(f *testing.F) {
	steps, _ := played(rand.New(rand.NewPCG(3, 27)), true)
	f.Add(strings.Join(linesOf(steps[:8]), "\n"))
	f.Add(`{"grid": {"A1": ["R", "L/", "X"], "A2": ["", "/"], "B1": ["", "R", "L/"]}, "game": 2, "score": {"A": 1, "B": 2}}`)
	f.Add(`{"write": "Al R/ in A col 0", "score": {"A": 0, "B": 1}}` + "\n" +
		`{"event": "REDO", "writes": [{"row": "A", "col": 1, "value": "X"}]}`)
	f.Fuzz(func(t *testing.T, text string) {
		m := newMatch()
		for line := range strings.Lines(text) {
			if step := m.Answer(line); step.Accepted == (len(step.Findings) > 0) {
				t.Errorf("%s: accepted is %t, with %d findings", line, step.Accepted, len(step.Findings))
			}
		}
		if sheet, err := checked.Read("m.jsonl", []byte(text), checker.Options{}); err == nil {
			sheet.Replay(&sheet.Matches[0])
		}
	})
}
