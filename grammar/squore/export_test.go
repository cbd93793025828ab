package squore_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/grammar/squore"
)

// exportOf packs some files, which are given as names and contents in turn.
func exportOf(files ...string) []byte {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for file := range slices.Chunk(files, 2) {
		w, _ := archive.CreateHeader(&zip.FileHeader{Name: file[0]})
		w.Write([]byte(file[1]))
	}
	archive.Close()
	return data.Bytes()
}

// listed gives a line for each match of an export and for each of its findings, or why it was refused.
func listed(data []byte) string {
	sheet, err := squore.Parse(data)
	if err != nil {
		return err.Error()
	}
	parts, err := checker.CheckAll(sheet, checker.Options{})
	if err != nil {
		return err.Error()
	}
	var lines []string
	for _, p := range parts {
		lines = append(lines, fmt.Sprintf("%s v %s %s", p.Players.A1, p.Players.B1, p.GamesWon.Dashed()))
		for _, f := range p.Findings {
			lines = append(lines, fmt.Sprintf("%s in line %d: %s", f.Code, sheet.Source.Position(f.Span.Start).Line, f.Message))
		}
	}
	return strings.Join(lines, "\n")
}

const (
	oneShortGame = `"format": {"numberOfPointsToWinGame": 3, "numberOfGamesToWinMatch": 1`
	annWins      = `{"players": {"A": "Ann", "B": "Bea"}, "score": [["R1--", "L2--", "R3--"]], ` + oneShortGame + `}}`
	catAndDee    = `{"players": {"A": "Cat", "B": "Dee"}, `
	deeWins      = catAndDee + `"score": [["R--1", "--R2", "--L3"]], ` + oneShortGame + `}}`
)

func TestExports(t *testing.T) {
	const clubRules = catAndDee + `"score": [["R2--", "L--0", "-2R-", "R3--"]], ` + oneShortGame + `, "useHandInHandOutScoring": true, ` +
		`"tiebreakFormat": "SelectOneOrTwo", "handicapFormat": "SameForAllGames", "gameStartScoreOffset": [{"A": 1, "B": 0}]}}`
	for name, test := range map[string]struct {
		files []string
		want  string
	}{
		"in the order of the names": {[]string{"0305.sb", deeWins, "0304.SB", "\ufeff" + annWins}, "Ann v Bea 1-0\nCat v Dee 0-1"},
		"the same players again":    {[]string{"1.sb", annWins, "2.sb", annWins}, "Ann v Bea 1-0\nAnn v Bea 1-0"},
		"rules that do not carry":   {[]string{"1.sb", clubRules, "2.sb", annWins}, "Cat v Dee 1-0\nAnn v Bea 1-0"},
		"other files":               {[]string{"1.sb", annWins, "__MACOSX/._1.sb", "\x00\x05", "notes.txt", "3-0"}, "Ann v Bea 1-0"},
		"a match never begun":       {[]string{"1.sb", catAndDee + `"score": [[]], "result": "0-0"}`, "2.sb", annWins}, "Ann v Bea 1-0"},
		"a match with only scores": {
			[]string{"1.sb", annWins, "2.sb", catAndDee + `"gamescores": "11-1,11-2,11-3", "result": "3-0"}`, "3.sb", annWins},
			"Ann v Bea 1-0\nCat v Dee 3-0\nAnn v Bea 1-0",
		},
		"a match with only a result": {
			[]string{"1.sb", annWins, "2.sb", catAndDee + `"result": "3-1"}`, "3.sb", annWins},
			"Ann v Bea 1-0\nCat v Dee 3-1\nAnn v Bea 1-0",
		},
		"a slip": {
			[]string{"1.sb", deeWins, "2.sb", strings.Replace(annWins, "R3", "L3", 1)},
			"Cat v Dee 0-1\nAnn v Bea 1-0\nnon-alternating in line 2: Ann serves from the left",
		},
		"another sport": {
			[]string{"1.sb", annWins, "2.sb", catAndDee + `"sport": "Badminton"}`},
			"Ann v Bea 1-0\nnot-understood in line 2: 2.sb was not checked: this is a match of Badminton",
		},
		"no line that can be read": {
			[]string{"1.sb", annWins, "2.sb", catAndDee + `"score": [["1-0"]]}`},
			"Ann v Bea 1-0\nnot-understood in line 2: 2.sb was not checked: \"1-0\" is neither a point",
		},
		"nothing that can be read": {[]string{"1.sb", ""}, "1.sb was not checked: this JSON is not a Squore match: the file is empty"},
		"not text":                 {[]string{"1.sb", annWins, "2.sb", strings.Repeat("\x00\x01\x00", 20)}, "2.sb: this is not a text"},
		"a huge match":             {[]string{"1.sb", strings.Repeat(" ", 1<<20+1)}, "1.sb: the file is larger than the limit of 1 MiB"},
		"too much in all":          {slices.Repeat([]string{"1.sb", strings.Repeat(" ", 1<<20)}, 17), "unpacked, the zip is larger"},
		"too many matches":         {slices.Repeat([]string{"1.sb", ""}, 10_001), "the file has more matches than the limit of 10000"},
	} {
		got := listed(exportOf(test.files...))
		if !strings.HasPrefix(got, test.want) || strings.Count(got, "\n") != strings.Count(test.want, "\n") {
			t.Errorf("%s:\n got %q\nwant %q", name, got, test.want)
		}
	}
}

func TestADamagedExportIsRefused(t *testing.T) {
	damaged := bytes.Replace(exportOf("1.sb", annWins), []byte("Ann"), []byte("Amy"), 1)
	if got := listed(damaged); got != "1.sb: zip: checksum error" {
		t.Errorf("got %q", got)
	}
}
