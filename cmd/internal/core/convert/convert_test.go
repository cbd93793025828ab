package convert_test

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/checked"
	"github.com/squashsheet/squashsheet/cmd/internal/core/convert"
	"github.com/squashsheet/squashsheet/cmd/internal/core/simulate"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

var forms = []convert.Form{
	{Layout: convert.Log}, {Layout: convert.Grid}, {Layout: convert.Rallies}, {File: convert.CSV}, {File: convert.XLSX},
}

func read(t *testing.T, data []byte) *checked.Sheet {
	t.Helper()
	sheet, err := checked.Read("", data, checker.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return sheet
}

func serves(s *checker.Scorer) (list []mark.Mark) {
	for _, step := range s.History() {
		if step.Winner != mark.NoTeam {
			list = append(list, step.Marks[0])
		}
	}
	return list
}

// randomMatch has lets, strokes, changes of order between games, and perhaps no names.
func randomMatch(rng *rand.Rand, set checker.RuleSet) *checker.Scorer {
	s, _ := checker.NewScorer(checker.Rules{Set: set, WinBy: 1 + rng.IntN(2), BestOf: 3})
	if names := [][2]string{{"", ""}, {"A: =SUM(A1), Anne L", `B: 李 明, Bob "Ace" Jr.`}}[rng.IntN(2)]; set == checker.Singles {
		s.Propose("A: +Ann; B: Zoë R")
	} else {
		s.Propose(names[0] + ";" + names[1])
	}
	served := map[mark.Team]bool{}
	for simulate.Toss(rng, s); s.Last().Position.Status != checker.MatchOver; {
		if team := s.Last().Position.Server.Team(); !served[team] && rng.IntN(2) == 0 {
			s.SwapServer()
		}
		served[s.Last().Position.Server.Team()] = true
		if rng.IntN(10) == 0 {
			s.Let()
		}
		if rng.IntN(10) == 0 {
			s.Stroke(simulate.Team(rng))
		} else {
			simulate.Rally(rng, s, simulate.Team(rng))
		}
		if s.NextGame().Accepted {
			clear(served)
			simulate.Toss(rng, s)
		}
	}
	return s
}

func TestEveryFormAndBack(t *testing.T) {
	for _, set := range []checker.RuleSet{checker.Hardball, checker.Softball, checker.Singles} {
		for seed := range uint64(40) {
			rng := rand.New(rand.NewPCG(seed, 1))
			original := randomMatch(rng, set)
			log, err := convert.Text(original, convert.Log)
			if err != nil {
				t.Fatalf("%s, seed %d: %v", set, seed, err)
			}
			sheet := read(t, []byte(log))
			for _, i := range append(rng.Perm(len(forms)), 0) {
				data, _, err := convert.Sheet(sheet, forms[i])
				if err != nil {
					t.Fatalf("%s, seed %d, to %s: %v\n%s", set, seed, forms[i], err, log)
				}
				sheet = read(t, data)
				r := sheet.Replay(&sheet.Matches[0])
				if len(r.Findings) > 0 || !slices.Equal(serves(r.Scorer), serves(original)) || r.Players != original.Match().Players {
					t.Fatalf("%s, seed %d: as %s it is another match: %+v\n%s", set, seed, forms[i], r.Match, data)
				}
			}
		}
	}
}

func TestTextStaysTextInASpreadsheet(t *testing.T) {
	sheet := read(t, []byte("=1+1\nA: =SUM(A1), @Bo\nB: -Cy, +Di\nrallies A B\n"))
	data, _, err := convert.Sheet(sheet, convert.Form{File: convert.CSV})
	hasSafeNames := strings.Contains(string(data), "A:,'=SUM(A1),'@Bo,") && strings.Contains(string(data), "B:,'-Cy,'+Di,")
	if err != nil || !strings.HasPrefix(string(data), "'=1+1,") || !hasSafeNames {
		t.Errorf("%v\n%s", err, data)
	}
	if again := read(t, data); again.Statements[0].String() != "=1+1" {
		t.Errorf("the title reads back as %q", again.Statements[0])
	}

	data, _, _ = convert.Sheet(sheet, convert.Form{File: convert.XLSX})
	book, err := excelize.OpenReader(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	formula, _ := book.GetCellFormula("Match", "A1")
	if value, _ := book.GetCellValue("Match", "A1"); formula != "" || value != "=1+1" {
		t.Errorf("A1 has the formula %q and the value %q", formula, value)
	}
}

func TestABlankSheetHasNoGame(t *testing.T) {
	scorer, _ := simulate.NewScorer(checker.Rules{WinBy: 2})
	for _, form := range []convert.Form{{Layout: convert.Grid}, {File: convert.CSV}, {File: convert.XLSX}} {
		data, err := convert.Blank(new(scorer.Match()), form)
		if err != nil {
			t.Fatal(err)
		}
		m := read(t, data).Matches[0]
		if len(m.Findings) != 1 || !m.Findings.Has(checker.NoSheet) || m.Players.B2 != "Bob" || m.Rules.WinBy != 2 {
			t.Errorf("%s: %+v", form, m)
		}
	}
}
