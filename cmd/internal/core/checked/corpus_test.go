package checked_test

import (
	"encoding/json"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/checked"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A truth is what a file of the corpus records.
type truth struct {
	Legal, Refused bool
	Matches        []trueMatch
}

type trueMatch struct {
	Players []string // the first side's, and then the second's
	Scores  [][2]int
	Winner  *int // the index of a side, if the scores do not show it
	Retired bool
}

type outcome string

const (
	right   outcome = "right"
	refused outcome = "refused"
	blamed  outcome = "blamed"
	misread outcome = "misread"
	found   outcome = "found"
	missed  outcome = "missed"
)

func TestCorpus(t *testing.T) {
	labels, _ := filepath.Glob("../../../../testdata/corpus/*/truth.json")
	if len(labels) == 0 {
		t.Fatal("there is no corpus")
	}
	for _, path := range labels {
		dir := filepath.Dir(path)
		t.Run(filepath.Base(dir), func(t *testing.T) {
			var truths map[string]truth
			if err := json.Unmarshal(readFile(t, path), &truths); err != nil {
				t.Fatal(err)
			}
			legal, faulty := map[outcome]int{}, map[outcome]int{}
			for name, want := range truths {
				sheet, err := checked.Read(name, readFile(t, filepath.Join(dir, name)), checker.Options{})
				if err != nil {
					t.Fatal(name, err)
				}
				got := want.outcomeOf(sheet)
				if got != want.due() {
					t.Errorf("%s is %s, and should be %s", name, got, want.due())
				}
				map[bool]map[outcome]int{true: legal, false: faulty}[want.Legal][got]++
			}
			t.Logf("legal: %d right, %d refused, %d blamed, %d misread", legal[right], legal[refused], legal[blamed], legal[misread])
			t.Logf("with a fault: %d found, %d refused, %d missed", faulty[found], faulty[refused], faulty[missed])
		})
	}
}

func readFile(t *testing.T, path string) []byte {
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func (want truth) due() outcome {
	switch {
	case want.Refused:
		return refused
	case want.Legal:
		return right
	}
	return found
}

func (want truth) outcomeOf(sheet *checked.Sheet) outcome {
	isBlame := func(f *checked.Finding) bool {
		return f.Severity == checker.Error && f.Code != checker.Syntax && f.Code != checker.NoSheet
	}
	isBlamed, fails := slices.ContainsFunc(sheet.Findings, isBlame), sheet.Findings.Errors() > 0
	switch {
	case isBlamed && want.Legal:
		return blamed
	case isBlamed:
		return found
	case !want.Legal && fails:
		return refused
	case !want.Legal:
		return missed
	}
	left := slices.Clone(want.Matches)
	for _, got := range sheet.Matches {
		i := slices.IndexFunc(left, func(m trueMatch) bool { return m.is(&got.Match, mark.A) || m.is(&got.Match, mark.B) })
		switch {
		case got.Ending == checker.Walkover, len(got.Games) == 0 && got.Winner == mark.NoTeam:
		case i >= 0:
			left = slices.Delete(left, i, i+1)
		case got.Winner != mark.NoTeam || !fails:
			return misread
		}
	}
	switch {
	case fails:
		return refused
	case len(left) > 0:
		return misread
	}
	return right
}

// is reports whether a match that was read is this one, with some team as its first side.
func (m trueMatch) is(got *checker.Match, first mark.Team) bool {
	half, teams := len(m.Players)/2, [2]mark.Team{first, first.Other()}
	var scores [][2]int
	for _, game := range got.Games {
		scores = append(scores, [2]int{game.Score.Of(teams[0]), game.Score.Of(teams[1])})
	}
	isWonRightly := got.Winner == mark.NoTeam || m.Winner == nil || got.Winner == teams[*m.Winner]
	isNamed := isSide(got.Players, teams[0], m.Players[:half]) && isSide(got.Players, teams[1], m.Players[half:])
	return isNamed && isWonRightly && slices.Equal(scores, m.Scores)
}

func isSide(players checker.Players, team mark.Team, names []string) bool {
	known := checker.NameWords(strings.Join(names, " "))
	read := checker.NameWords(players.Of(team.First()) + " " + players.Of(team.First().Partner()))
	return slices.ContainsFunc(read, func(word string) bool { return slices.Contains(known, word) })
}

// FuzzCorpus checks that no change to a file of the corpus makes the check panic, or point outside the file.
func FuzzCorpus(f *testing.F) {
	paths, _ := filepath.Glob("../../../../testdata/corpus/*/*.[tcm][xsd]*")
	for _, path := range paths {
		if data, err := os.ReadFile(path); err == nil {
			f.Add(data[:min(len(data), 700)])
		}
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		sheet, err := checked.Read("list.txt", data, checker.Options{})
		for i := 0; err == nil && i < len(sheet.Findings); i++ {
			if at := sheet.Findings[i].Span; at.Start < 0 || at.End < at.Start || at.End > len(sheet.Source.String()) {
				t.Fatalf("%+v is outside the text", sheet.Findings[i])
			}
		}
	})
}

// A fuzzer changes bytes, and seldom makes a whole odd line in the right place.
func TestOddLinesCauseNoPanic(t *testing.T) {
	odd := []string{
		"", "##", "# ", "#", "//", "|", "||", "|---|", ",,,", "\t", `"`, ":", "-", "/", "()", "(", "v", "d.", "0", "0 1", "X", "?",
		"game", "match", "A:", "A1", "winner:", "score", "15-", "-9", "ret.", "```", "**", "1.", "undo", "sep=", "3R", "Total",
	}
	paths, _ := filepath.Glob("../../../../testdata/corpus/*/*.[tcm][xsd]*")
	rng := rand.New(rand.NewPCG(30, 0))
	for range 1500 {
		data, _ := os.ReadFile(paths[rng.IntN(len(paths))])
		lines := strings.Split(string(data), "\n")
		for range 1 + rng.IntN(3) {
			at, text := rng.IntN(len(lines)), odd[rng.IntN(len(odd))]
			cut := rng.IntN(len(lines[at]) + 1)
			ways := []string{text, text + "\n" + lines[at], lines[at] + "\n\n" + text, lines[at][:cut] + text, text + lines[at][cut:]}
			lines[at] = ways[rng.IntN(5)]
		}
		if text := strings.Join(lines, "\n"); panics(text) {
			t.Fatalf("this panics:\n%s", text)
		}
	}
}

func panics(text string) (has bool) {
	defer func() { has = recover() != nil }()
	if sheet, err := checked.Read("", []byte(text), checker.Options{}); err == nil {
		for range sheet.Replays {
		}
	}
	return false
}
