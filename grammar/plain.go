package grammar

import (
	"slices"
	"strings"
	"unicode"

	"github.com/squashsheet/squashsheet/grammar/internal/grid"
	"github.com/squashsheet/squashsheet/grammar/internal/page"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// This file is a short cut. A plain sheet is one as this program writes it: titles, a header, and numbered games that
// are logs or grids with nothing beside them. It has no layout to find and no prose to weigh, so one pass reads it.
// At any other line the pass gives up, and the sheet is read in full. A test holds the two to the same statements.

type plain struct {
	*reader
	text    string
	next    int // where the line after the one in hand starts
	players [mark.B2 + 1]string
	form    form // of the game in hand
	games   int
	remarks []Span
}

func (r *reader) readPlain() bool {
	const longest = 32 << 10 // so that it is within every limit
	p := plain{reader: r, text: r.page.Text}
	if len(p.text) > longest || r.onlyPlay || !endsInPlay(p.text) {
		return false
	}
	ok := true
	for ok && p.next < len(p.text) {
		line := p.line()
		ok = line.Start == line.End || p.form != gridForm && p.games > 0 && (p.write(line) || p.grid(line)) || p.words(line)
	}
	if ok && p.form != noPlay && !slices.ContainsFunc(p.remarks, p.namesPlayer) {
		return true
	}
	clear(r.statements)
	r.statements, r.names, r.counts, r.game, r.doubts, r.err = r.statements[:0], names{}, counts{}, gameState{}, nil, nil
	return false
}

// endsInPlay spares the pass a sheet with a result or a signature at its foot, where it would give up.
func endsInPlay(text string) bool {
	text = strings.TrimRight(text, "\r\n")
	last := text[strings.LastIndexByte(text, '\n')+1:]
	return strings.HasSuffix(last, "|") || strings.Contains(last, " col ") || len(last) <= len("set side R")
}

func (p *plain) line() Span {
	start := min(p.next, len(p.text))
	text, _, _ := strings.Cut(p.text[start:], "\n")
	p.next = start + len(text) + 1
	return Span{start, start + len(strings.TrimSuffix(text, "\r"))}
}

// words takes the commonest other lines by their tokens. Building the grammar would take longer than the rest of a check.
func (p *plain) words(line Span) bool {
	text, tokens := p.text[line.Start:line.End], p.notation.start(page.Span(line))
	opener, isOpener := strings.CutPrefix(text, "first server ")
	switch {
	case len(tokens) == 0 || extent(tokens) != line || len(text) > 2*maxNameLength || strings.ContainsFunc(text, isOdd):
		return false
	case strings.HasPrefix(text, "A: ") || strings.HasPrefix(text, "B: "):
		return p.games == 0 && p.list(line, tokens)
	case len(tokens) == 2 && strings.HasPrefix(text, "game ") && tokens[1].kind == number:
		ok := tokens[1].value == p.games+1 && p.games < MaxGames && (p.games == 0 || p.form != noPlay)
		p.games, p.form = p.games+1, noPlay
		p.statements = append(p.statements, &Game{Span: line, Number: p.games})
		return ok
	case isOpener && slices.Contains(p.players[:], opener):
		who := Who{Span: Span{line.End - len(opener), line.End}, Name: opener}
		p.statements = append(p.statements, &Event{Span: line, Kind: FirstServer, Who: who})
		return p.games > 0 && p.form == noPlay
	}
	if p.games == 0 && p.mayBeRemark(line, tokens) {
		return p.remark(line)
	}
	return p.statement(line)
}

func isOdd(r rune) bool {
	return r != ' ' && r != ',' && r != ':' && !unicode.IsLetter(r) && !unicode.IsDigit(r)
}

// mayBeRemark reports whether a line is words and numbers in which no layout could find marks.
func (p *plain) mayBeRemark(line Span, tokens []token) bool {
	for i, t := range tokens {
		isShortCode := t.kind == word && t.End-t.Start < 5 && strings.ContainsAny(p.text[t.Start:t.End], "0123456789")
		if t.kind.isMark() || isShortCode || t.End-t.Start == 1 && t.kind == word || i > 0 && t.kind == number && tokens[i-1].kind == number {
			return false
		}
	}
	return tokens[0].kind == word && len(tokens) > 1 && p.page.IsOneCell(page.Span(line))
}

// remark takes a title or a detail above the games, if the full reader makes no more than a note of it.
func (p *plain) remark(line Span) bool {
	before, e := len(p.statements), p.entry(&grid.Block{Row: page.Row{Span: page.Span(line)}})
	if e.kind != proseRow || e.isHeading() || e.reading.States() {
		return false
	}
	p.readProse(&e, place{next: logForm, distance: farFromLog})
	p.remarks = append(p.remarks, line)
	if len(p.statements) != before+1 {
		return false
	}
	_, isNote := p.statements[before].(*Note)
	return isNote && p.err == nil
}

// namesPlayer reports whether a remark might read otherwise once the players are known.
func (p *plain) namesPlayer(remark Span) bool {
	for _, name := range p.players {
		p.names.learn(name)
	}
	return p.names.knows(p.text[remark.Start:remark.End])
}

// statement takes a line that the grammar reads, where it could be nothing else.
func (p *plain) statement(line Span) bool {
	read, tokens := p.notation.read(page.Span(line)), p.notation.tokens
	if len(read.statements) != 1 || read.err != nil || read.statements[0].Extent() != line {
		return false
	}
	p.statements = append(p.statements, read.statements[0])
	switch s := read.statements[0].(type) {
	case *Setting:
		return p.games == 0 && tokens[len(tokens)-2].kind == colon && p.fits(s, false)
	case *Event:
		return p.form == logForm && (s.Kind == Let || s.Kind == SetSide || s.Kind == Undo)
	}
	return false
}

// list takes a team whose names are only words.
func (p *plain) list(line Span, tokens []token) bool {
	team := mark.Team(tokens[0].value)
	roster := &Roster{Span: line, Row: team.Row(), Names: make([]Who, 0, 2)}
	row, at := team.First(), line.Start+len("A: ")
	for name := range strings.SplitSeq(p.text[at:line.End], ", ") {
		who := Who{Span: Span{at, at + len(name)}, Name: name}
		isTidy := name != "" && strings.TrimSpace(name) == name && !strings.Contains(name, "  ")
		isName := isTidy && !strings.ContainsAny(name, ",0123456789") && !isTooLong(name) && !isMoreThanName(who)
		if !isName || len(roster.Names) == 2 || p.players[row] != "" {
			return false
		}
		roster.Names, p.players[row] = append(roster.Names, who), name
		row, at = row.Partner(), who.End+len(", ")
	}
	p.statements = append(p.statements, roster)
	return !slices.ContainsFunc(tokens[2:], func(t token) bool { return t.kind != comma && (t.kind != word || t.End-t.Start < 2) })
}

// write takes "Beth R/ in B col 3" or "X in A col 1".
func (p *plain) write(line Span) bool {
	text := p.text[line.Start:line.End]
	space := strings.LastIndexByte(text, ' ')
	end := space - len(" in B col")
	if end < 1 || text[end:end+4] != " in " || text[end+5:space] != " col" || text[end+4] != 'A' && text[end+4] != 'B' {
		return false
	}
	digits, gap := text[space+1:], strings.LastIndexByte(text[:end], ' ')
	name, value := text[:max(gap, 0)], plainValue(text[gap+1:end])
	isKnown := value == mark.X && gap < 0 || value != mark.X && name != "" && slices.Contains(p.players[:], name)
	if !isKnown || value == mark.Blank || digits == "" || len(digits) > 2 || page.Digits(digits) < len(digits) {
		return false
	}
	w := p.notation.writes.next()
	w.Span, w.Value, w.Team, w.Col = line, value, mark.A+mark.Team(text[end+4]-'A'), page.Atoi(digits)
	if name != "" {
		w.Who.Span, w.Who.Name = Span{line.Start, line.Start + gap}, name
	}
	p.statements, p.form = append(p.statements, w), logForm
	return true
}

func plainValue(text string) mark.Value {
	value, _ := grid.PlainValue(text)
	return value
}

// numbers is a row of them as package draw writes it, less its margin.
const numbers = "| 0  | 1  | 2  | 3  | 4  | 5  | 6  | 7  | 8  | 9  | 10 | 11 | 12 | 13 | 14 | 15 | 16 | 17 | 18 | 19 | 20 | 21 |"

// grid takes a row of numbers and, under it, a row for each player.
func (p *plain) grid(header Span) bool {
	const width = len("| 0  ")
	text := p.text[header.Start:header.End]
	margin := strings.IndexByte(text, '|')
	columns := (len(text) - margin) / width
	isNumbers := margin > 0 && columns > 9 && text[margin:] == numbers[:min(columns*width+1, len(numbers))]
	if _, isHeaded := p.statements[len(p.statements)-1].(*Game); !isHeaded || !isNumbers || strings.TrimLeft(text[:margin], " ") != "" {
		return false
	}
	layout := grid.Layout{Separator: page.Bar, LabelCells: 1, Zero: 1, Columns: columns, Slots: columns + 2}
	g := &Grid{Span: header, Rows: make([]GridRow, 0, 4), source: p.source, layout: layout}
	p.cells = p.cells[:0]
	var ends [4]int
	for row := mark.A1; row <= mark.B2; row++ {
		if p.players[row] == "" {
			continue
		}
		line := p.line()
		label := strings.TrimRight(p.text[line.Start:min(line.End, line.Start+margin)], " ")
		name, isOwn := strings.CutPrefix(label, row.String())
		isOwn = isOwn && name != "" && name[0] == ' ' && name[1:] == p.players[row]
		if !isOwn || line.End-line.Start != len(text) || p.text[line.End-1] != '|' || !p.marks(line.Start+margin, columns) {
			return false
		}
		ends[len(g.Rows)] = len(p.cells)
		g.Rows = append(g.Rows, GridRow{Span: line, Label: Who{Span: Span{line.Start, line.Start + len(label)}, Name: name[1:], Row: row}})
	}
	cells, start := slices.Clone(p.cells), 0
	for i := range g.Rows {
		if start == ends[i] {
			return false
		}
		g.Rows[i].Cells, start = cells[start:ends[i]:ends[i]], ends[i]
	}
	p.statements, p.form = append(p.statements, g), gridForm
	return p.players[mark.A1] != "" && p.players[mark.B1] != "" && len(g.Rows)%2 == 0
}

// marks takes cells that are each as wide as "| R/ ".
func (p *plain) marks(at, columns int) bool {
	for col := range columns {
		slot := p.text[at : at+5]
		if slot != "|    " {
			text := strings.TrimSuffix(slot[2:4], " ")
			value := plainValue(text)
			if value == mark.Blank || slot[:2] != "| " || slot[4] != ' ' {
				return false
			}
			p.cells = append(p.cells, Cell{Span: Span{at + 2, at + 2 + len(text)}, Col: col, Value: value})
		}
		at += len(slot)
	}
	return true
}
