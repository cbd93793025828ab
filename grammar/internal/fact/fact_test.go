package fact

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/squashsheet/squashsheet/grammar/internal/syntax"
	"github.com/squashsheet/squashsheet/grammar/internal/table"
)

func readerOf(text string) *Reader {
	isName := func(word string) bool {
		return slices.Contains([]string{"hale", "roy", "lee", "park"}, strings.ToLower(word))
	}
	return &Reader{Page: &table.Table{Text: text}, Lexer: syntax.NewLexer(text, nil), IsName: isName}
}

// describe spells a reading out. A doubtful claim has a question mark.
func describe(p *table.Table, r Reading) string {
	var parts []string
	add := func(words ...any) { parts = append(parts, strings.Join(strings.Fields(fmt.Sprintln(words...)), " ")) }
	if !r.Match.Empty() {
		add("match", r.Match.Name)
	}
	if !r.Game.Empty() {
		add("game", r.Game.Number)
	}
	for _, side := range r.Sides {
		add("side", side.Team, len(side.Players), len(side.Others))
	}
	for _, f := range r.Formats {
		add([]string{"best of", "to", "win by", "rules", "scoring", "setting", "play all", "handicap"}[f.Kind], f.Number, f.Word)
	}
	for _, c := range r.Claims {
		scores := ""
		for _, s := range c.Scores {
			scores += strings.TrimSuffix(fmt.Sprintf(" %d-%d", s.First, s.Second), map[bool]string{true: "-0"}[s.Alone])
		}
		add(strings.TrimPrefix(fmt.Sprint("G", c.Game), "G0"), p.Of(c.Side.Span), c.Kind, scores, map[bool]string{true: "?"}[c.Doubtful])
	}
	for _, d := range r.Details {
		add(d.Key.String()+":", p.Of(d.Value))
	}
	for range r.Unclear {
		add("unclear")
	}
	return strings.Join(parts, "; ")
}

var phrasings = map[string][]string{
	"game 2":                               {"Game 2", "G2", "gm 2", "Game #2", "GAME NO. 2", "2nd game", "Game Two", "Game II", "Set 2"},
	"match 2":                              {"Match 2", "MATCH #2", "Match B:"},
	"best of 3":                            {"best of 3", "BO3", "2 out of 3", "first to 2 games", "Format: best of three"},
	"to 11":                                {"games to 11", "PAR 11", "11 point games"},
	"rules 0 singles; event: Club Singles": {"Club Singles"},
	"handicap 0; event: Handicap doubles":  {"Handicap doubles"},
	"scoring 0 hand-in-hand-out":           {"scoring: English", "HIHO", "scoring: server only"},
	"setting 0 1 or 3":                     {"setting: 1 or 3", "set one or three"},
	"side 2 0; side 2 0":                   {"Hale & Roy v Lee/Park", "Hale and Roy against Lee and Park", "Hale, Roy vs. Lee, Park"},
	"side A 2 1":                           {"Home: Lakeside (Hale, Roy)", "Team 1\tLakeside\tHale\tRoy", "Hale/Roy (H) (Lakeside)"},
	"score 15-9":                           {"15-9", "15/9", "15 : 9", "15 to 9", "Score\t15\t9", "Thornbury 15 Kingsmead 9"},
	"A score 15; B score 9":                {"A 15 B 9", "A: 15   B: 9"},
	"Hale/Roy won": {
		"Winner: Hale/Roy", "won by Hale/Roy", "Hale/Roy win", "Match to Hale/Roy", "Winners of the cup: Hale/Roy",
	},
	"Hale/Roy won; score 15-9": {"Hale/Roy won 15-9", "Game to Hale/Roy 15-9"},
	"games 3-1":                {"Games: 3-1", "three games to one"},
	"Lee retired":              {"Lee retired", "Lee could not continue"},
	"score 12-4 ?":             {"they came back from 12-4"},
	"court: 2; time: 10:30":    {"Court 2, 10:30"},
	"referee: J. Mercer":       {"Referee: J. Mercer", "reffed by J. Mercer"},
	"unclear":                  {"Score\t15-Sep"},
	"":                         {"Lets: 14-3", "Thanks to Hale", "Seeds 1/2", "the columns go 0 to 15", "R = right, L = left"},
}

// details are not checked against the play, so no sheet's findings would show that one was misread.
var details = map[string][]string{
	"referee: Mercer":                  {"Match referee: Mercer", "Head referee: Mercer", "Referee: Mercer, Ann Roe marking"},
	"referee: Mercer, J":               {"Referee: Mercer, J"},
	"referee: mercer":                  {"ref mercer"},
	"court: Glass":                     {"Court Glass"},
	"court: 2; date: March 8":          {"Court 2 March 8"},
	"date: 8 March":                    {"Date 8 March"},
	"date: 5th of April":               {"5th of April"},
	"date: Feb. 4":                     {"Feb. 4"},
	"date: 4 Feb 1998":                 {"4 Feb 1998"},
	"round: 2nd round":                 {"2nd round"},
	"round: Round of 16":               {"Round of 16"},
	"round: 3rd place final":           {"3rd place final"},
	"event: Men's B":                   {"Event: Men's B"},
	"event: Spring Open":               {"Spring Open Score Sheet", "Spring Open Scoresheet", "Spring Open Sheet"},
	"round: Final; event: Spring Open": {"Spring Open Final"},
}

func TestPhrases(t *testing.T) { testRows(t, phrasings) }
func TestDetails(t *testing.T) { testRows(t, details) }

func testRows(t *testing.T, rows map[string][]string) {
	for want, list := range rows {
		for _, text := range list {
			r := readerOf(text)
			if got := describe(r.Page, r.Row(table.Span{End: len(text)})); got != want {
				t.Errorf("%q reads as %q, want %q", text, got, want)
			}
		}
	}
}

func readTable(heading, row string) (*table.Table, Reading, bool) {
	r := readerOf(heading + "\n" + row)
	below := table.Span{Start: len(heading) + 1, End: len(r.Page.Text)}
	table, ok := r.Table(table.Span{End: len(heading)}, below)
	if !ok {
		return r.Page, Reading{}, false
	}
	reading, ok := table.Row(below)
	return r.Page, reading, ok
}

func TestTables(t *testing.T) {
	for _, test := range [][3]string{
		{"Team,G1,G2,Won", "Hale/Roy,15,9,1", "G1 Hale/Roy score 15; G2 Hale/Roy score 9; Hale/Roy games 1"},
		{"Game,Score,Winner", "2,15-9,Hale/Roy", "G2 score 15-9; G2 Hale/Roy won"},
		{"Pair,Opponents,Games (H),Games (A)", "Hale/Roy,Lee/Park,3,1", "Hale/Roy games 3; Lee/Park games 1"},
		{"Winner,Hale/Roy", "Games,3,1", "no table"},
		{"Event: Open   Round: Final", "Court: 2      Time: 10:30", "no table"},
	} {
		got := "no table"
		if p, reading, ok := readTable(test[0], test[1]); ok {
			got = describe(p, reading)
		}
		if got != test[2] {
			t.Errorf("%q under %q reads as %q, want %q", test[1], test[0], got, test[2])
		}
	}
}

func FuzzRow(f *testing.F) {
	for _, list := range phrasings {
		for _, text := range list {
			f.Add("Team,G1,Winner", text)
		}
	}
	f.Fuzz(func(t *testing.T, heading, text string) {
		r := readerOf(text)
		row := r.Row(table.Span{End: len(text)})
		describe(r.Page, row) // it slices the text by every span
		for _, c := range row.Claims {
			if c.Start < 0 || c.End < c.Start || c.End > len(text) {
				t.Fatalf("%+v is outside the text", c)
			}
		}
		if p, reading, ok := readTable(heading, text); ok {
			describe(p, reading)
		}
	})
}

// TestEverySentenceParses tries shapes that a fuzzer of text would take long to reach.
func TestEverySentenceParses(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 5000 {
		var shape []byte
		for range 1 + rng.IntN(6) {
			k := [...]kind{name, number, kind(rng.IntN(int(kinds))), kind(rng.IntN(int(kinds)))}[rng.IntN(4)]
			if k != end && k != wall {
				shape = append(shape, byte(k))
			}
		}
		if sentences.Parse(shape) == nil {
			t.Fatalf("%v does not", shape)
		}
	}
}
