package grid

import (
	"strings"

	"github.com/squashsheet/squashsheet/grammar/internal/page"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A Spelling is how an entry of a vertical sheet is written: "3R", "r3", "-2 L", or a score alone.
type Spelling struct {
	Score  int
	Box    mark.Box
	Number page.Span
	Letter page.Span // empty for a score alone
}

// spellingOf reads a cell of a vertical sheet.
func spellingOf(p *page.Page, cell page.Span) (e Spelling, ok bool) {
	rest := cell
	take := func(n int) page.Span {
		taken := page.Span{Start: rest.Start, End: rest.Start + n}
		rest = p.Trim(page.Span{Start: taken.End, End: rest.End})
		return taken
	}
	takeBox := func() {
		text := p.Of(rest)
		if text != "" && (len(text) == 1 || !page.IsLetter(text[1])) && e.Box == mark.NoBox {
			e.Box = map[byte]mark.Box{'r': mark.Right, 'l': mark.Left}[text[0]|0x20]
		}
		if e.Box != mark.NoBox && e.Letter.Empty() {
			e.Letter = take(1)
		}
	}
	takeBox()
	unsigned := strings.TrimLeft(p.Of(rest), "+-−–")
	digits := page.Digits(unsigned)
	if sign := rest.Len() - len(unsigned); digits == 0 || digits > 3 || sign > len("−") {
		return e, false
	}
	e.Score, e.Number = page.Atoi(unsigned[:digits]), take(rest.Len()-len(unsigned)+digits)
	if first := p.Text[e.Number.Start]; !page.IsDigit(first) && first != '+' {
		e.Score = -e.Score
	}
	takeBox()
	after := p.Of(rest)
	isRemark := strings.IndexAny(after, "([") == 0 || isDecision(after) || len(after) > 2 && page.IsLetter(after[0]) && e.Box != mark.NoBox
	return e, after == "" || after == "*" || isRemark && !strings.ContainsAny(after, "/")
}

// hasEntry reports at little cost whether a line has a box beside a number.
func hasEntry(text string) bool {
	isDigitAt := func(i int) bool { return 0 <= i && i < len(text) && page.IsDigit(text[i]) }
	isLetterAt := func(i int) bool { return 0 <= i && i < len(text) && page.IsLetter(text[i]) }
	for i, c := range []byte(text) {
		if c|0x20 != 'r' && c|0x20 != 'l' || isLetterAt(i-1) || isLetterAt(i+1) {
			continue
		}
		followsNumber := isDigitAt(i-1) || isDigitAt(i-2) && text[i-1] == ' '
		if followsNumber || isDigitAt(i+1) || isDigitAt(i+2) && (text[i+1] == ' ' || text[i+1] == '-') {
			return true
		}
	}
	return false
}
