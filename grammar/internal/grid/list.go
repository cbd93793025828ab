package grid

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/squashsheet/squashsheet/grammar/internal/fact"
	"github.com/squashsheet/squashsheet/grammar/internal/page"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// People who cannot line a grid up list its marks, each with its column:
// "Lee: 0R/ 1X 2R", "Hugh: 1 R/, 3 X", "Gail R0 L1/". If each player has one
// list that is a grid; otherwise the lists are in the order of play.

const (
	markPattern  = `[rl] ?[/\\]|[rlx×/\\?]`
	longestLabel = 80 // bytes
	colWords     = `(?:col(?:umn)?\.? ?|c)?`
)

// entryPatterns match an entry with its column first, and with its mark first.
var entryPatterns = sync.OnceValue(func() [2]*regexp.Regexp {
	return [2]*regexp.Regexp{
		regexp.MustCompile(`^(?i)[(\[]?` + colWords + `(\d+)[)\]]? ?[:=.-]? ?(` + markPattern + `)()`),
		regexp.MustCompile(`^(?i)(` + markPattern + `) ?(?:[@:=(\[-]|at|in|on)? ?` + colWords + `(\d+)[)\]]?([/\\]?)`),
	}
})

// awardedX matches an X that names its team after it: "X to Hale/Roy (3)".
var awardedX = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?i)[x×] (?:to|for) ([^\d(),;@]+?) ?(?:[@:=(\[-]| at| in| on)? ?` + colWords + `(\d+)[)\]]?`)
})

func awardedXAt(p *page.Page, span page.Span) (list Row, ok bool) {
	if first := p.Text[span.Start]; first|0x20 != 'x' && first != "×"[0] {
		return list, false
	}
	at := awardedX().FindStringSubmatchIndex(p.Of(span))
	if at == nil {
		return list, false
	}
	part := func(i int) page.Span { return page.Span{Start: span.Start + at[i], End: span.Start + at[i+1]} }
	x := Cell{Span: part(0), Col: page.Atoi(p.Of(part(4))), Value: mark.X}
	return Row{Span: x.Span, Label: Label{Span: part(2)}, Cells: []Cell{x}}, true
}

// A ListedMark is a listed mark. Value and Column are the spans of its two parts.
type ListedMark struct {
	Cell
	Value, Column page.Span
}

// ListedMarkAt reads the listed mark that a span starts with.
func ListedMarkAt(p *page.Page, span page.Span, markFirst bool) (e ListedMark, ok bool) {
	if span.Empty() || !strings.Contains("0123456789([cCrRlLxX×/\\?", p.Text[span.Start:span.Start+1]) { // far quicker than the pattern
		return e, false
	}
	pattern, value, column := entryPatterns()[0], 4, 2
	if markFirst {
		pattern, value, column = entryPatterns()[1], 2, 4
	}
	at := pattern.FindStringSubmatchIndex(p.Of(span))
	if at == nil {
		return e, false
	}
	part := func(i int) page.Span { return page.Span{Start: span.Start + at[i], End: span.Start + at[i+1]} }
	e.Span, e.Value, e.Column = part(0), part(value), part(column)
	e.Col = page.Atoi(p.Of(e.Column))
	e.Cell.Value, e.Flaw = valueOf(p.Of(e.Value) + p.Of(part(6)))
	endsWord := e.End == span.End || !page.IsLetter(p.Text[e.End]) && !page.IsDigit(p.Text[e.End])
	return e, endsWord && e.Flaw != NotAMark
}

func isBetweenEntries(r rune) bool {
	return page.IsTrimming(r) || page.IsComma(r) || page.IsDash(r) || strings.ContainsRune(".:>→", r)
}

// listsIn reads a line as names that each have a list of marks. The first may have no name.
func (f *Finder) listsIn(row page.Span, markFirst bool) (lists []Row, ok bool) {
	var name, server page.Span
	for rest := row; ; {
		rest.Start = f.Page.TrimFunc(rest, isBetweenEntries).Start
		if rest.Empty() || f.Page.Text[rest.Start] == '#' {
			return lists, name.Empty() || lists == nil && f.isNameAlone(row, name, &lists)
		}
		if x, isAwarded := awardedXAt(f.Page, rest); isAwarded && name.Empty() {
			if lists != nil && server.Empty() {
				server = lists[len(lists)-1].Label.Span
			}
			lists, rest.Start = append(lists, x), x.End
			continue
		}
		e, isEntry := ListedMarkAt(f.Page, rest, markFirst)
		if !isEntry {
			word, isAside := f.nextWord(rest)
			if !isAside {
				name = name.Union(word)
			}
			if name.Len() > longestLabel || name.Len() > 0 && strings.Count(f.Page.Of(name), " ") > 5 {
				return nil, false
			}
			rest.Start = word.End
			continue
		}
		if label := cmp.Or(name, server); !label.Empty() || lists == nil {
			lists = append(lists, Row{Span: name, Label: Label{Span: label}})
			name, server = page.Span{}, page.Span{}
		}
		list := &lists[len(lists)-1]
		list.Span, list.Cells = list.Union(e.Span), append(list.Cells, e.Cell)
		rest.Start = e.End
	}
}

// nextWord returns the word that a span starts with, and whether it is a decision or in brackets.
func (f *Finder) nextWord(rest page.Span) (word page.Span, isAside bool) {
	text := f.Page.Of(rest)
	if closer := strings.IndexByte(text, ')'); text[0] == '(' && closer > 0 {
		return page.Span{Start: rest.Start, End: rest.Start + closer + 1}, true
	}
	if n := strings.IndexFunc(text, func(r rune) bool { return page.IsBlank(r) || page.IsComma(r) || r == ':' }); n > 0 {
		text = text[:n]
	}
	isFiller := slices.Contains([]string{"none", "nothing", "then", "and"}, strings.ToLower(text))
	return page.Span{Start: rest.Start, End: rest.Start + len(text)}, isDecision(text) || isFiller
}

// isNameAlone takes "Jones: -" as a list with nothing in it.
func (f *Finder) isNameAlone(row, name page.Span, lists *[]Row) bool {
	after := strings.TrimLeft(f.Page.Text[name.End:row.End], " ")
	if !strings.HasPrefix(after, ":") && !strings.HasPrefix(after, "-") {
		return false
	}
	*lists = []Row{{Span: row, Label: Label{Span: name}}}
	return true
}

// mayList reports at little cost whether a line could be a list. A line of a
// log has one number, which ends it after a space.
func mayList(text string, numbers int) bool {
	text = strings.TrimRight(text, " ,;\t")
	before := strings.TrimRight(text, "0123456789")
	return numbers > 1 || numbers == 1 && before == text || before != text && before != "" && before[len(before)-1] != ' ' ||
		numbers == 0 && strings.ContainsAny(text, "0123456789") && strings.HasSuffix(text, "/")
}

// listLine reads a line as lists, whichever way round their entries are written.
func (s *search) listLine(l line) (lists []Row, entries int) {
	for _, markFirst := range [...]bool{false, true} {
		found, ok := s.listsIn(l.Span, markFirst)
		n := 0
		for i := range found {
			n += len(found[i].Cells)
			ok = ok && s.readListLabel(&found[i].Label)
		}
		s.listed += n
		if ok && (n > entries || lists == nil) {
			lists, entries = found, n
		}
	}
	return lists, entries
}

func (s *search) readListLabel(label *Label) bool {
	span := label.Span
	if span.Empty() {
		return true
	}
	if text := s.Page.Of(span); page.IsDigit(text[0]) { // a numbered line
		span.Start += page.Digits(text)
		span.Start = s.Page.TrimFunc(span, func(r rune) bool { return r == ')' || isBetweenEntries(r) }).Start
	}
	if span.Empty() || len(strings.Fields(s.Page.Of(span))) > 4 || numbersIn(s.Page.Of(span)) > 1 {
		return false
	}
	kind, _ := s.Facts.LabelOf(span)
	*label = Label{}
	return kind <= fact.TeamLabel && s.readName(label, span, false)
}

// takeList takes the lists that start at the first of some lines, and returns how many lines they fill.
func (s *search) takeList(lines []line, numbers int) int {
	isLabelOnly := numbers == 0 && strings.Contains(s.Page.Of(lines[0].Span), ":")
	startsEmpty := isLabelOnly && len(lines) > 1 && numbersIn(s.Page.Of(lines[1].Span)) > 2
	if !startsEmpty && (!mayList(s.Page.Of(lines[0].Span), numbers) || s.isLogLine(lines[0].Span)) {
		return 0
	}
	rows, used := s.gatherLists(lines)
	if used == 0 {
		return 0
	}
	if isGrid(rows) {
		s.addWhole(lines[0].Row, &Grid{Span: lines[0].Span, Rows: rows})
		return used
	}
	s.closeGrid()
	s.header = nil
	rows = slices.DeleteFunc(rows, func(r Row) bool { return r.Cells == nil })
	s.blocks = append(s.blocks, Block{Row: lines[0].Row, Kind: Listed, Grid: &Grid{Span: lines[0].Span, Rows: rows}})
	return used
}

// isLogLine reports whether the notation reads a line already. It would take "A1: R0 L1" for a line-up.
func (s *search) isLogLine(row page.Span) bool {
	if label, _ := cutRowName(s.Page.Of(row)); label.Player() != 0 {
		return s.IsPlay(row)
	}
	return s.IsStatement(row)
}

func (s *search) gatherLists(lines []line) (rows []Row, used int) {
	entries, longest := 0, 0
	for _, l := range lines {
		lists, n := s.listLine(l)
		isNamed := len(lists) > 0 && !lists[0].Label.Empty()
		isEmptyExtra := n == 0 && (len(rows) >= players || l.AfterGap && used > 0)
		isNextGame := l.AfterGap && isNamed && len(rows) >= players && isGrid(rows) && !isGrid(append(slices.Clip(rows), lists[0]))
		if lists == nil || isEmptyExtra || isNextGame || !isNamed && rows == nil || used > 0 && longest < 2 && s.IsPlay(l.Span) {
			break
		}
		if last := len(rows) - 1; !isNamed && lists[0].Cells[0].Value != mark.X {
			rows[last].Cells = append(rows[last].Cells, lists[0].Cells...) // a list that runs on
			lists = lists[1:]
		}
		rows = append(rows, lists...)
		used, entries, longest = used+1, entries+n, max(longest, n)
		if s.Spent() != "" {
			break
		}
	}
	if entries < 2 {
		return nil, 0
	}
	return rows, used
}

// isGrid reports whether no player has two lists, and no list two marks in a column.
func isGrid(rows []Row) bool {
	for i, row := range rows {
		isSame := func(other Row) bool { return other.Label.isSame(&row.Label) }
		if i >= maxRows || row.Label.Empty() || slices.ContainsFunc(rows[:i], isSame) || !isRising(row.Cells) {
			return false
		}
	}
	return true
}

func isRising(cells []Cell) bool {
	for i := 1; i < len(cells); i++ {
		if cells[i].Col <= cells[i-1].Col {
			return false
		}
	}
	return true
}
