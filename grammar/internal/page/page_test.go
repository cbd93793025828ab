package page

import (
	"slices"
	"strings"
	"testing"
)

// table returns a page's rows, with bars between cells and a blank line for each gap.
func table(p *Page) string {
	var rows []string
	for row := range p.Rows(Span{0, len(p.Text)}) {
		var cells []string
		for _, cell := range p.Cells(row.Span) {
			cells = append(cells, p.Plain(cell.Span))
		}
		if row.AfterGap {
			rows = append(rows, "")
		}
		rows = append(rows, strings.Join(cells, "¦"))
	}
	return strings.Join(rows, "\n")
}

func TestEveryFormatGivesTheSameCells(t *testing.T) {
	const want = "Team¦Score\nHale, Roy¦15\n\nSigned here¦J"
	for _, text := range []string{
		"Team   Score\nHale, Roy   15\n\nSigned here  J",
		"sep=,\r\nTeam,Score\r\n\"Hale, Roy\",15\r\n,\r\n\"Signed\r\nhere\",J\r\n",
		"Team;Score\rHale, Roy;15\r;;\rSigned here;J",
		"| **Team** | Score |\n|---|--:|\n| Hale, Roy | 15 |\n\n| Signed here | J |",
		"Team\tScore\t\nHale, Roy\t15\t\n\t\t\nSigned here\tJ\t\n",
	} {
		if got := strings.TrimPrefix(table(&Page{Text: text}), "\n"); got != want {
			t.Errorf("%q reads as %q", text, got)
		}
	}
}

func TestAQuoteInProseSwallowsNothing(t *testing.T) {
	if got := table(&Page{Text: "\"Good match, they said\nR  L\nit was 5\" long"}); strings.Count(got, "\n") != 2 {
		t.Errorf("got %q", got)
	}
}

// FuzzPage checks that rows and cells stay in order and inside one another, and that no letter is lost.
func FuzzPage(f *testing.F) {
	for _, text := range []string{"a,\"b\nc\",d\r\ne", "| a | b |\n|--|\n李  R/\t[x]", "\"\"\";\"\r;x"} {
		f.Add(text, false)
	}
	f.Fuzz(func(t *testing.T, text string, isWorkbook bool) {
		p, end := &Page{Text: text, Workbook: isWorkbook}, 0
		for row := range p.Rows(Span{0, len(text)}) {
			between := strings.ToLower(text[end:row.Start])
			if strings.ContainsAny(between, "rlx") && !strings.Contains(between, "sep=") && !strings.ContainsAny(between, "`~") {
				t.Fatalf("%q is in no row", between)
			}
			at := row.Start
			for _, cell := range p.Cells(row.Span) {
				if cell.Start < at || cell.End > row.End || cell.Empty() {
					t.Fatalf("the cell %v is out of place in %v", cell, row)
				}
				at = cell.End
			}
			for _, separator := range Separators[:4] {
				if slots := p.Split(nil, row.Span, separator); slots[0].Start != row.Start || slices.ContainsFunc(slots, func(s Span) bool { return s.Len() < 0 }) {
					t.Fatalf("%v is split into %v", row, slots)
				}
			}
			end = row.End
		}
	})
}
