package fix

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding/unicode"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/checked"
)

// reader returns a function that checks what Accept or TakeBack has returned.
func reader(t *testing.T) func([]byte, error) Version {
	return func(data []byte, err error) Version {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		sheet, err := checked.Read("", data, checker.Options{})
		if err != nil {
			t.Fatal(err)
		}
		return Version{data, sheet}
	}
}

// bookOf returns a workbook with a row for each line of a CSV. A cell that starts with = has a formula for that text.
func bookOf(csv string) ([]byte, error) {
	book := excelize.NewFile()
	tab, _ := book.NewStreamWriter("Sheet1")
	for y, line := range strings.Split(csv, "\n") {
		var row []any
		for text := range strings.SplitSeq(line, ",") {
			cell := excelize.Cell{Value: text}
			if value, isFormula := strings.CutPrefix(text, "="); isFormula {
				cell = excelize.Cell{Value: value, Formula: `"` + value + `"`}
			}
			row = append(row, cell)
		}
		tab.SetRow(fmt.Sprint("A", y+1), row)
	}
	tab.Flush()
	data, err := book.WriteToBuffer()
	return data.Bytes(), err
}

func TestASlipIsAcceptedAndTakenBackWithNoOtherChange(t *testing.T) {
	const comment = "«»«# squashsheet: ignore non-alternating col 2\n»"
	read := reader(t)
	for _, save := range []func(string) []byte{
		func(text string) []byte { return []byte(text) },
		func(text string) []byte {
			data, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(text, "\n", "\r\n"))
			return []byte(data)
		},
	} {
		for _, marked := range []string{
			"# Zoë's game\na1 r 0\na1 l 1\n" + comment + "a1 l 2\na1 r 3\na1 l 4",
			",0,1,2,3,4\n" + comment + "A1,R,L,L,R,L\nB1,,,,,\n",
		} {
			before, want := versions(marked)
			v := read(save(before), nil)
			if !v.CanAccept(v.Findings[0]) {
				t.Fatalf("%q cannot be accepted", before)
			}
			v = read(v.Accept(v.Findings[0]))
			if !slices.Equal(v.Data, save(want)) || v.Findings.Errors() > 0 {
				t.Fatalf("accepted: got %q with %d errors, want %q", v.Source, v.Findings.Errors(), want)
			}
			if v = read(v.TakeBack(v.Ignores[0])); !slices.Equal(v.Data, save(before)) {
				t.Errorf("taken back: got %q, want %q", v.Source, before)
			}
		}
	}
}

func TestACommentThatWasTypedByHandIsTakenBack(t *testing.T) {
	read := reader(t)
	for name, marked := range map[string]string{
		"after a mark":        "a1 r 0\na1 r 1 «%»«»\na1 l 2\n",
		"indented":            "a1 r 0\n«  % \n»«»a1 r 1\n",
		"on the last line":    "a1 r 0\n«%»«»",
		"with a shorter end":  "a1 r 0\r\n«%\n»«»a1 r 1\r\n",
		"with a longer end":   "a1 r 0\n«%\r\n»«»a1 r 1\n",
		"above an empty line": "a1 r 0\r«%\r»«»\ra1 r 1\r",
	} {
		before, want := versions(strings.Replace(marked, "%", "# squashsheet: ignore non-alternating", 1))
		v := read([]byte(before), nil)
		if got := string(read(v.TakeBack(v.Ignores[0])).Data); got != want {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}

const twoBoxesRepeated = ",0,1,2,3,4,5,6,7,8,9\nA1,R,L,L,R,L,R,L,L,R,L%\nB1\nSigned"

func TestAWorkbookAcceptsSlipsInACellBesideTheirRow(t *testing.T) {
	read := reader(t)
	original := read(bookOf(strings.Replace(twoBoxesRepeated, "%", "", 1)))
	v := original
	const first = "L\t\t# squashsheet: ignore non-alternating col 2"
	for _, want := range []string{first + "\t", first + ", non-alternating col 7\t"} {
		errors := v.Findings.Errors()
		if v = read(v.Accept(v.Findings[0])); !strings.Contains(v.Source.String(), want) || v.Findings.Errors() != errors-1 {
			t.Fatalf("got %q with %d errors, want %q", v.Source, v.Findings.Errors(), want)
		}
	}
	if v = read(v.TakeBack(v.Ignores[0])); v.Source.String() != original.Source.String() {
		t.Errorf("taken back: got %q, want %q", v.Source, original.Source)
	}
}

func TestAcceptingASecondSlipKeepsTheReasonForTheFirst(t *testing.T) {
	read := reader(t)
	v := read(bookOf(strings.Replace(twoBoxesRepeated, "%", ",,# squashsheet: ignore non-alternating col 2 (Jo saw it)", 1)))
	want := fmt.Sprintf("ignore non-alternating col 2, non-alternating col %d (Jo saw it)", v.Findings[0].Cell.Col)
	if v = read(v.Accept(v.Findings[0])); !strings.Contains(v.Source.String(), want) || v.Findings.Errors() > 0 {
		t.Errorf("got %q, with %d errors", v.Source, v.Findings.Errors())
	}
}

func TestASlipIsNotAcceptedWhereTheCommentCannotGo(t *testing.T) {
	read := reader(t)
	for want, v := range map[string]Version{
		"mixes encodings":   read([]byte("# é and \xe9\na1 r 0\na1 l 1\na1 l 2\na1 r 3\n"), nil),
		"was left as it is": read(bookOf(strings.Replace(twoBoxesRepeated, "%", ",# smudged", 1))),
	} {
		if data, err := v.Accept(v.Findings[0]); data != nil || err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestWhyAFindingIsLeft(t *testing.T) {
	text := func(sheet string) ([]byte, error) { return []byte(sheet), nil }
	for _, test := range []struct {
		save        func(string) ([]byte, error)
		sheet, want string
	}{
		{text, "A: Al, Anne\nB: Beth, Bob\nAl R 0\nAll L 1\nAl R 2", "spelling is never changed"},
		{text, "a1 r 0\na1 l 1\nscore 3-0", "a stated score or result is never changed"},
		{text, "a1 r 0\na1 l 1\na1 l 3\na1 r 4", "a rally is never added or removed"},
		{text, "a1 r 0\na1 l 1\na1 l 2\na1 r 3\na1 l 4", "ask the referee"},
		{text, "rallies B A\nno X", "may have been played another way"},
		{bookOf, ",0,1,2,3,4\nA1,R,L,=L,L,R\nB1", "Sheet1!D2 has a formula"},
		{bookOf, "rally B\nb1 r/ 1\nb2 l 1\nb2 r 2", "add or remove a row"},
	} {
		data, _ := test.save(test.sheet)
		result, err := Sheet("", data, checker.Options{})
		if err != nil {
			t.Fatal(err)
		}
		if got := result.WhyLeft(result.After.Findings[0]); !strings.Contains(got, test.want) || !slices.Equal(result.After.Data, data) {
			t.Errorf("%q: got %q, want %q", test.sheet, got, test.want)
		}
	}
}
