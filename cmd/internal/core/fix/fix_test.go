package fix

import (
	"errors"
	"io"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/compare"
	"github.com/squashsheet/squashsheet/cmd/internal/core/convert"
	"github.com/squashsheet/squashsheet/cmd/internal/core/page"
	"github.com/squashsheet/squashsheet/cmd/internal/core/reading"
	"github.com/squashsheet/squashsheet/cmd/internal/core/wire"
)

// In these sheets «wrong»«right» marks what is to change, and nothing else may.
var repairs = map[string]string{
	"a column, by a comment": "A: Zoë, Anne\nB: Beth, Bob\n" +
		"  Zoë  R  in A col 0\n  Zoë  L  in A col «4»«1»   # early\n  Zoë  R  in A col 2\n",
	"a box, in lower case":                "a1 r 0\na1 l 1\na1 «l»«r» 2\na1 l 3\na1 r 4",
	"a slash, added":                      "a1 r 0\na1 «l»«l/» 1\na2 / 1\nb1 r 1\nb1 l 2\n",
	"a spaced slash, removed":             "a1 r 0\nA1 «L \\»«L» 1\na1 r 2\na1 l 3\n",
	"a player":                            "A: Al, Anne\nB: Beth, Bob\nAl R 0\n«Anne»«Al» L 1\nAl R 2\n",
	"a team's letter":                     "A: Al, Anne\nB: Beth, Bob\nAl R 0\nAl L in «B»«A» col 1\nAl R 2\n",
	"an X, like the others":               "- rally B\n- b1 r/ 1\n- a x 1\n- b2 l/ 1\n- a1 r/ 2  # nick\n«»«- b x 2\n»- a2 l 2\n- a2 r 3\n",
	"an X, within a line":                 "rally B\nb1 r/ 1«»«, X in A col 1», b2 l 1, b2 r 2\n",
	"a stray X's line":                    "rally B\n«X in B col 1\n»«»b1 r 1\n",
	"a stray X, by a comment":             "rally B\n«X in B col 1  »«»# sure? (Jo)\nb1 r 1\n",
	"a stray X, within a line":            "a1 r 0, «a x 1, »«»a1 l 1\n",
	"a last line, repeated":               "a1 r 0\na1 l 1«\na1 l 1»«»",
	"two lines, with comments":            "a1 r 0\n«a1 r 2 # two\na1 l 1»«a1 l 1\na1 r 2 # two»\na1 l 3\n",
	"the opening slash":                   "A: Al, Anne\nB: Beth, Bob\nAl R/ in A col 0\n«»«Anne / in A col 0\n»Beth R in B col 1\n",
	"two slips that lie apart":            "a1 r «5»«0»\na1 l 1\na1 r 2\na1 l 3\na1 r 4\na1 l 5\na1 r «1»«6»\na1 l 7\n",
	"but not slips that crowd":            "a1 r 5\na1 l 1\na1 r 2\na1 l 9\na1 r 4\na1 l 5\na1 r 1\na1 l 7\n",
	"nor what is ignored":                 "a1 r 0\na1 l 4 # squashsheet: ignore wrong-column\na1 r 2\n",
	"nor a missing rally":                 "a1 r 0\na1 l 1\na1 l 3\na1 r 4\n",
	"nor a name or a score":               "A: Al, Anne\nB: Beth, Bob\nAl R 0\nAll L 1\nscore 3-0\n",
	"nor what may be play after the game": "at B 5-14 A, B2 to serve R\nb2 r/ 5\nb2 l 6\n",
	"nor a slip in play":                  "a1 r 0\na1 l 1\na1 l 2\na1 r 3\na1 l 4\n",

	"a grid's cell": "   | 0  | 1  | 2  | 3  |\nA1 | R  | «L »«L/» |    |    |\n" +
		"A2 |    | /  |    |    |\nB1 |    | R  | L  | R  |\n",
	"padded, not lined up": "x | 0 | 1 | 2 | 3\nA1 | R | «L»«L/» |  | \nA2 |  | / |  | \nB1 |  | R | L | R\n",
	"an X in both rows":    "|0|1|2|3|4\nA1|R/|X|R/||\nA2|/|X|L|R|\nB1||R/|«»«X»||\nB2||L/|«»«X»||\n",
	"an X in a short row": "   | 0  | 1  | 2  | 3  |\nA1 | R  | L/ |«»« X  |»\n" +
		"A2 |    | /  |\nB1 |    | R  | L/ |\nB2 |    |    | R  | L  |\n",
	"CSV with quotes": "\"\";\"0\";\"1\";\"2\";\"3\"\n\"A1 Zoë\";\"R\";\"L/\";\"«»«X»\"\n" +
		"\"A2\";\"\";\"/\"\n\"B1\";\"\";\"R\";\"L/\"\n\"B2\";\"\";\"\";\"R\";\"L\"\n",
	"TSV, a short row":     "\t0\t1\t2\t3\nA1\tR\tL/«»«\tX»\nA2\t\t/\nB1\t\tR\tL/\nB2\t\t\tR\tL\n",
	"lined up with spaces": "        0  1  2  3  4\nA1 Zoë  R  L/«»« X»\nA2         /\nB1         R  L/\nB2            R  L  R\n",
	"lined up, a stray X":  "    0  1  2  3\nA1  R  L  R  L\nB1«     X»«»\n",
	"dotted":               "   0  1  2  3\nA1 R  L/ «.»«X»  .\nA2 .  /  .  .\nB1 .  R  L/ .\nB2 .  .  R  L\n",
	"a doubled separator": "   | 0 | 1 | 2 | 3 | 4 |\nA1 | R | L |«|»«» R | L | R/|\n" +
		"A2 |   |   |   |   | / |\nB1 |   | R |   |   |   |\n",
	"a dropped separator": ",0,1,2,3,4\nA1,R/,X,,,\nA2,/,,,,\nB1,«»«,»R,L,R/,\nB2,,,,L,R\n",
	"a row typed a cell late": "   | 0 | 1 | 2 | 3 | 4 |\nA1 | R | L | «  | R | L/»«R | L/|   »|\n" +
		"A2 |   |   |   | / |   |\nB1 |   | R |   |   |   |\n",
}

func versions(marked string) (before, after string) {
	for i, part := range strings.Split(strings.NewReplacer("»«", "«", "»", "«").Replace(marked), "«") {
		if i%3 != 2 {
			before += part
		}
		if i%3 != 1 {
			after += part
		}
	}
	return before, after
}

func TestRepairsTouchNothingElse(t *testing.T) {
	for _, saving := range []struct {
		encoding encoding.Encoding
		lineEnd  string
	}{
		{unicode.UTF8, "\n"}, {unicode.UTF8BOM, "\r\n"}, {charmap.Windows1252, "\r"},
		{unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), "\r\n"}, {unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), "\n"},
	} {
		for name, marked := range repairs {
			save := func(text string) string {
				data, _ := saving.encoding.NewEncoder().String(strings.ReplaceAll(text, "\n", saving.lineEnd))
				return data
			}
			before, want := versions(marked)
			result, err := Sheet("", []byte(save(before)), checker.Options{})
			if err != nil {
				t.Fatal(err)
			}
			if string(result.After.Data) != save(want) {
				t.Errorf("%s, in %v: got\n%s\nwant\n%s\nleft: %+v", name, saving.encoding, result.After.Source, want, result.After.Findings)
			}
			if len(result.Before.Findings) == 0 {
				t.Errorf("%s: the sheet has no finding", name)
			}
		}
	}
}

func TestMixedEncodingsAreLeftAlone(t *testing.T) {
	data := "# é and \xe9\na1 r 0\na1 l 4\na1 r 2\n"
	result, err := Sheet("", []byte(data), checker.Options{})
	if err != nil || string(result.After.Data) != data || !strings.Contains(result.WhyLeft(result.After.Findings[0]), "mixes encodings") {
		t.Errorf("got %v, %q", err, result.After.Data)
	}
}

// FuzzSheet runs the parser, the search, the repairs and the writers together.
func FuzzSheet(f *testing.F) {
	for _, marked := range repairs {
		before, _ := versions(marked)
		f.Add(before)
	}
	paths, _ := filepath.Glob("../../../../testdata/sheets/*.txtar")
	for _, path := range paths {
		archive, _ := txtar.ParseFile(path)
		for _, file := range archive.Files {
			f.Add(strings.ReplaceAll(string(file.Data), "@teams", "A: Alvin, Anne\nB: Beth, Bob"))
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		once, err := Sheet("", []byte(text), checker.Options{})
		if err != nil {
			return
		}
		for _, finding := range once.Before.Findings {
			if span := finding.Span; span.Start < 0 || span.End < span.Start || span.End > len(once.Before.Source.String()) {
				t.Fatalf("%s is outside the source: %v", finding.Code, span)
			}
		}
		if twice, err := Sheet("", once.After.Data, checker.Options{}); err != nil || twice.Repairs > 0 {
			t.Fatalf("a second run: %v, %+v", err, twice)
		}
		sheet := once.Before.Sheet
		if err := errors.Join(page.Matches(io.Discard, sheet), wire.WriteState(io.Discard, sheet, true)); err != nil {
			t.Fatal(err)
		}
		reading.Of(sheet)
		if sheet.Findings.Errors() == 0 && sheet.HasPlay() {
			convert.Sheet(sheet, convert.Form{Layout: convert.Grid}) // it may refuse, but not panic
			convert.Sheet(sheet, convert.Form{Layout: convert.Rallies})
		}
		scorer := sheet.Replay(&sheet.Matches[0]).Scorer
		compare.Rallies(scorer)
		scorer.Undo()
		scorer.Redo()
		scorer.Redo()
		scorer.Propose("A")
	})
}
