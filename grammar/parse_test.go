package grammar

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
	"golang.org/x/text/encoding/charmap"

	"github.com/squashsheet/squashsheet/grammar/internal/fact"
	"github.com/squashsheet/squashsheet/grammar/internal/record"
	"github.com/squashsheet/squashsheet/grammar/internal/syntax"
)

var update = flag.Bool("update", false, "rewrite the grammar in docs/grammar.md")

// spellings gives lines and their plainest form, with " ¦ " between statements.
var spellings = [][2]string{
	{"Beth R/ in B col 3", "Beth R/ in B col 3"},
	{"B1: R/ @ B col 3", "B1 R/ in B col 3"},
	{"Beth R \\ in column 03.", "Beth R/ in col 3"},
	{"b1 r/ 3", "B1 R/ in col 3"},
	{"12) Léa O'Neil-Roy L in team B col.08 (stroke)", "Léa O'Neil-Roy L in B col 8"},
	{"R. Lee\tR\u00a0in B col 010 # why", "R. Lee R in B col 10"},
	{"A: X @ A col 1", "A X in A col 1"},
	{"- × in A col1", "X in A col 1"},
	{"Anne L L / 2", "Anne L L/ in col 2"},
	{"Anne L / 0", "Anne L / in col 0"},
	{"first server Anne L", "first server Anne L"},
	{"Anne L serves first from the left", "first server Anne L L"},
	{"rallies A B, BA", "rally A ¦ rally B ¦ # unreadable"},
	{"rallies ab BA; Team A; Beth wins", "rally A ¦ rally B ¦ rally B ¦ rally A ¦ rally A ¦ rally Beth"},
	{"STROKE(A), conduct point to Beth, extra point to B", "stroke to A ¦ conduct stroke to Beth ¦ extra point to B"},
	{"NEXT_GAME; SET_SIDE L; SWAP_SERVER; yes let; no let", "next game ¦ set side L ¦ swap server ¦ let ¦ no let"},
	{"at B 3–0 A, Beth to serve R, opening hand", "at B 3-0 A, Beth to serve R, opening hand"},
	{"no X, score B 3-1 A, next server B2 L @ B col 3.", "no X ¦ score 1-3 ¦ next server B2 L in B col 3"},
	{"result 15-9, 12-15, winner: A", "result 15-9, 12-15 ¦ winner: A"},
	{"game to A; match to Sam Point; B retires", "game to A ¦ match to Sam Point ¦ B retires"},
	{"team A: Ann/Amy", "A: Ann, Amy"},
	{"A:,'=SUM(A1),Bob Jr.,,,", "A: =SUM(A1), Bob Jr."},
	{"A:\tAlvin Ng\tAnne\t\t", "A: Alvin Ng, Anne"},
	{"A1=Alvin", "A1: Alvin"},
	{"PAR-11; best of = 3; Rules: Softball", "points: 11 ¦ best of: 3 ¦ rules: softball"},
}

func TestSpellings(t *testing.T) {
	for _, test := range spellings {
		for _, line := range test { // the plainest form must read as itself
			sheet, err := ParseLine(strings.ReplaceAll(line, " ¦ ", "\n"), "Anne L")
			if err != nil {
				t.Fatal(err)
			}
			var got []string
			for _, s := range sheet.Statements {
				got = append(got, s.String())
			}
			if want := test[1]; strings.Join(got, " ¦ ") != want && (line != want || !strings.Contains(want, "#")) {
				t.Errorf("%q reads as %q, want %q", line, got, want)
			}
		}
	}
}

func TestSpansAreTheTextThatWasTyped(t *testing.T) {
	data, _ := charmap.Windows1252.NewEncoder().Bytes([]byte("Café\r\n  1. **Zoë  r /** @ b col. 07, x a 2 # so\r\n"))
	sheet, err := Parse(data)
	if err != nil {
		t.Fatal(err)
	}
	w := sheet.Statements[1].(*Write)
	parts := sheet.Source.Parts(w)
	var got []string
	spans := []Span{sheet.Statements[0].Extent(), w.Who.Span, parts.Value, parts.Team, parts.Col, sheet.Statements[2].Extent()}
	for _, span := range spans {
		at := sheet.Source.Position(span.Start)
		got = append(got, fmt.Sprintf("%d:%d %s", at.Line, at.Column, sheet.Source.Text(span)))
	}
	if want := []string{"1:1 Café", "2:8 Zoë", "2:13 r /", "2:21 b", "2:28 07", "2:32 x a 2"}; !reflect.DeepEqual(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestPositionsInALongFile(t *testing.T) {
	for _, end := range []string{"\n", "\r\n", "\r"} {
		line := "# é" + end
		source, _ := Decode([]byte(strings.Repeat(line, 5000)))
		for _, n := range []int{0, 1, 819, 820, 4999} {
			if got := source.Position(n*len(line) + len("# é")); got != (Position{Line: n + 1, Column: 4}) {
				t.Errorf("line end %q: the end of line %d is at %v", end, n+1, got)
			}
		}
	}
}

func TestRefusals(t *testing.T) {
	for _, test := range [][2]string{
		{strings.Repeat("x", 4097), "line 1: the line is longer than the limit of 4 KiB"},
		{"\nA: " + strings.Repeat("é", 65) + ", Bo", "line 2: a name is longer than the limit of 64"},
		{strings.Repeat("\n", MaxFileSize+1), "limit of 16 MiB"},
		{strings.Repeat("next game\n", 100), "more games than the limit of 99"},
		{"points: 100", "limit of 99"},
		{"a1 r 200", "limit of 199"},
		{"a1 r 99999999999999999999999", "limit of 199"},
		{"|0|1\nA1" + strings.Repeat("|", 201) + "R", "limit of 199"},
		{strings.Repeat("let\n", MaxStatements+2), "limit of 10000"},
		{strings.Repeat("game 1\nA: Al, Bo\nlet\n", maxNames), "more names than the limit"},
		{strings.Repeat(strings.Repeat("the ", 1000)+"\n", 1100), "more remarks and summaries than the limit of 4 MiB"},
		{strings.Repeat("y\n", maxTextBlock+1), "more lines without play than the limit"},
		{strings.Repeat("x\n", maxRows+1), "more lines than the limit"},
		{"%PDF-1.7", "this is a PDF"},
		{"\xff\xd8\xff\xe0\x00\x10JFIF", "picture"},
		{"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\x00\x00", "old .xls"},
		{"\x7fELF\x02\x01\x01\x00\x00\x00\x00\x00", "not a text file"},
	} {
		if _, err := Parse([]byte(test[0])); err == nil || !strings.Contains(err.Error(), test[1]) {
			t.Errorf("%.30q: got %v, want %q", test[0], err, test[1])
		}
	}
	atTheLimits := "A: " + strings.Repeat("é", 64) + ", Bo\npoints: 99\n#" + strings.Repeat("x", 4095) +
		"\ngame 1\n" + strings.Repeat("let\n", MaxStatements-1) + "a1 r 199"
	if _, err := Parse([]byte(atTheLimits)); err != nil {
		t.Errorf("a sheet at the limits: %v", err)
	}
}

func TestTheDocsHaveTheGrammar(t *testing.T) {
	const path = "../docs/grammar.md"
	page, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	grammars := []string{syntax.LineGrammar(), syntax.CellGrammar(), record.Grammar(), fact.Grammar()}
	want := regexp.MustCompile("(?s)```ebnf\n.*?```").ReplaceAllStringFunc(string(page), func(string) (block string) {
		block, grammars = "```ebnf\n"+grammars[0]+"\n```", grammars[1:]
		return block
	})
	if *update {
		err = os.WriteFile(path, []byte(want), 0o666)
	} else if string(page) != want || len(grammars) > 0 {
		t.Error(path, "is out of date; run make docs")
	}
	if err != nil {
		t.Fatal(err)
	}
}

func checkSpans(t *testing.T, sheet *Sheet) {
	size := len(sheet.Source.String())
	inside := func(spans ...Span) {
		for _, span := range spans {
			if span.Start < 0 || span.End < span.Start || span.End > size {
				t.Fatalf("span %v is outside the source of %d bytes", span, size)
			}
			sheet.Source.Position(span.End)
		}
	}
	inside(sheet.Comments...)
	for _, ignore := range sheet.Ignores {
		inside(ignore.Span, ignore.Target)
	}
	for _, s := range sheet.Statements {
		inside(s.Extent())
		switch s := s.(type) {
		case *Write:
			parts := sheet.Source.Parts(s)
			inside(s.Who.Span, parts.Value, parts.Team, parts.Col)
		case *Outcome:
			for _, claim := range s.Claims {
				inside(claim.Span)
			}
		case *Roster:
			inside(s.Names[0].Span, s.Names[len(s.Names)-1].Span)
		case *Grid:
			for i := range s.Rows {
				row := &s.Rows[i]
				inside(row.Span, row.Label.Span, s.Slot(row, 0), s.Slot(row, 3), s.Slot(row, 50))
				for _, cell := range row.Cells {
					inside(cell.Span)
				}
			}
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, test := range spellings {
		f.Add(test[0])
	}
	paths, _ := filepath.Glob("../testdata/sheets/*.txtar")
	for _, path := range paths {
		archive, _ := txtar.ParseFile(path)
		for _, file := range archive.Files {
			f.Add(string(file.Data))
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		if sheet, err := Parse([]byte(text)); err == nil {
			checkSpans(t, sheet)
		}
	})
}

// FuzzTable keeps to the table readers, by putting every input under a header row.
func FuzzTable(f *testing.F) {
	for i, rows := range []string{
		"A1 | R | L/\nA2 | ? | /", `"A1, Al","R",L/`, "A1;R;;x", "A1\tR\t\tX", "A1 R  L /\n李     X", "Anne L . / -",
	} {
		f.Add(uint8(i), rows)
	}
	f.Add(uint8(4), "0 0000000") // a cell that starts left of its heading
	f.Fuzz(func(t *testing.T, style uint8, rows string) {
		separator := []string{" | ", ",", ";", "\t", "  ", " "}[style%6]
		if sheet, err := Parse([]byte(strings.Join([]string{" ", "0", "1", "2\n"}, separator) + rows)); err == nil {
			checkSpans(t, sheet)
		}
		var tab Tab
		for line := range strings.Lines("|0|1|2\n" + rows) {
			tab.Rows = append(tab.Rows, strings.Split(line, "|"))
		}
		if sheet, err := Words(nil).ParseTabs([]Tab{{Name: "Notes"}, tab}); err == nil {
			checkSpans(t, sheet)
		}
	})
}
