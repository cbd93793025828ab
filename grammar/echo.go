package grammar

import (
	"strings"

	"github.com/squashsheet/squashsheet/grammar/internal/page"
)

// Most lines of a log differ from an earlier one only in the column at their end.
// Such a line is given that one's write, moved, and is not scanned or parsed.

// An echoes has the writes of a sheet by their lines, less the column. Their spans count from the start of the line.
type echoes map[string]Write

const mostEchoes = 64

// stemOf cuts a column of one or two digits off a line.
func stemOf(line string) (stem string, col int, ok bool) {
	at := strings.LastIndexByte(line, ' ') + 1
	digits := len(line) - at
	return line[:at], page.Atoi(line[at : at+page.Digits(line[at:])]), at > 0 && 0 < digits && digits <= 2 && page.Digits(line[at:]) == digits
}

// note keeps what a line has been read as, if that is one write which ends with the line's column.
func (e echoes) note(p *page.Page, row page.Span, line *parsed) {
	if len(line.statements) != 1 || len(line.doubts) > 0 || line.err != nil || len(e) == mostEchoes {
		return
	}
	w, isWrite := line.statements[0].(*Write)
	if stem, col, ok := stemOf(p.Of(row)); ok && isWrite && w.Col == col && w.End == row.End {
		e[stem] = moved(*w, -row.Start)
	}
}

// echo adds the write of a line that is like an earlier one.
func (r *reader) echo(row page.Span) bool {
	stem, col, ok := stemOf(r.page.Of(row))
	earlier, isKnown := r.echoes[stem]
	if !ok || !isKnown {
		return false
	}
	w := r.notation.writes.next()
	*w = moved(earlier, row.Start)
	w.Col, w.End = col, row.End
	r.add(w)
	return true
}

func moved(w Write, by int) Write {
	w.Start += by
	if w.Who.Span != (Span{}) {
		w.Who.Span = Span{w.Who.Start + by, w.Who.End + by}
	}
	return w
}
