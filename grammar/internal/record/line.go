package record

import (
	"slices"

	"github.com/squashsheet/squashsheet/grammar/internal/fact"
	"github.com/squashsheet/squashsheet/grammar/internal/shape"
	"github.com/squashsheet/squashsheet/grammar/internal/syntax"
	"github.com/squashsheet/squashsheet/grammar/internal/table"
)

// This file reads a line of a list, which may have wrapped.

// lineAt reads the results that start at a row. It takes as many rows as the grammar will.
func (r *Reader) lineAt(rows []table.Row, at int) (_ Run, ok bool) {
	first := textOf(r.Page, rows[at])
	if first.Empty() {
		return Run{}, false
	}
	said := r.sentenceOf(capitalsAreNames, first)
	if !holds(said.terms, name) {
		return Run{}, false
	}
	for spans := r.wrapped(rows[at:], first, said.terms); len(spans) > 1; spans = spans[:len(spans)-1] {
		records := r.recordsIn(r.sentenceOf(capitalsAreNames, spans...), spans)
		if records != nil && records[0].isUnmistakable() {
			return Run{at, len(spans), records}, true
		}
	}
	if r.runsOn(said.terms, rows[at+1:]) {
		return Run{}, false
	}
	records := r.recordsIn(said, []table.Span{first})
	separator := rows[at].Separator
	if records == nil && (separator == table.Comma || separator == table.Semicolon) {
		cells := spansOf(r.Page.Cells(nil, first, separator))
		records = r.recordsIn(r.sentenceOf(capitalsAreNames, cells...), cells)
	}
	if records == nil {
		return Run{}, false
	}
	records[0].indent = r.Page.Trim(first).Start - first.Start
	return Run{at, 1, records}, true
}

// runsOn reports whether a row stops in the middle of its scores, and the next has the rest and more.
func (r *Reader) runsOn(terms []term, below []table.Row) bool {
	if len(below) == 0 || below[0].AfterGap || !terms[len(terms)-1].is(score, comma) {
		return false
	}
	r.tokens = r.Lexer.Lex(r.tokens[:0], below[0].Span)
	if len(r.tokens) == 0 {
		return false
	}
	t := r.tokens[0]
	return t.Kind == syntax.Score && isGame(fact.Score{First: t.Value, Second: t.Second})
}

// textOf returns the text of a row, including any that only looks like a comment: "#1 Hale d. Lee", or a cell such as "#aa1100".
func textOf(page *table.Table, row table.Row) table.Span {
	switch comment := page.Of(row.Comment); {
	case len(comment) < 2:
	case row.Empty() && table.IsDigit(comment[1]):
		return row.Comment
	case row.Separator != table.Spaces && comment[0] == '#' && comment[1] != ' ':
		return row.Whole()
	}
	return row.Span
}

func spansOf(cells []table.Cell) []table.Span {
	spans := make([]table.Span, len(cells))
	for i, cell := range cells {
		spans[i] = cell.Span
	}
	return spans
}

// wrapped returns the first row, and those that may go on with it: after a verb, before a
// verb or scores, or with the other side's numbers.
func (r *Reader) wrapped(rows []table.Row, first table.Span, above []term) []table.Span {
	const mostRows = 8
	spans := []table.Span{first}
	for _, row := range rows[1:min(len(rows), mostRows)] {
		if row.Empty() || row.AfterGap {
			break
		}
		next := r.sentenceOf(capitalsAreNames, row.Span).terms
		if len(next) == 0 || !goesOn(above, next, len(spans) == 1) {
			break
		}
		spans, above = append(spans, row.Span), next
	}
	return spans
}

// goesOn reports whether the row next could continue the result in the row above. isSecond says that above is its first row.
func goesOn(above, next []term, isSecond bool) bool {
	last := above[len(above)-1]
	isLinked := holds(next, won, lost, versus)
	switch {
	case last.is(won, lost, versus, join), last.class == name && next[0].is(won, lost, versus):
		return true
	case next[0].is(score, number, figure, opener, ending, dash, colon):
		return !isLinked && holds(next, score, ending) && !holds(next[:min(len(next), 3)], name)
	}
	bothEndInNumbers := last.class == number && next[len(next)-1].class == number // "Hale 3" above "Lee 1"
	hasOwnResult := isLinked || holds(above, won, lost, versus, score)
	return isSecond && bothEndInNumbers && !hasOwnResult
}

// recordsIn reads a sentence, and failing that reads it again with "Beat" or "VS" for a verb.
func (r *Reader) recordsIn(said sentence, spans []table.Span) []Record {
	records := r.parse(said)
	if records == nil {
		records = r.parse(r.sentenceOf(anyCase, spans...))
	}
	if len(records) == 1 && records[0].form != byVerb && r.allHaveMarks(records[0].Sides) {
		return nil
	}
	return records
}

// parse returns the results of a sentence, or nil unless they account for all its scores.
func (r *Reader) parse(said sentence) (records []Record) {
	for terms := said.terms; len(terms) > 0; {
		n := firstResult(terms)
		rec, ok := r.withLead(r.withCommasInNames(terms[:n]))
		if !ok {
			return nil
		}
		for _, aside := range said.asides {
			isAfterStart := records == nil || aside.Start > terms[0].Start
			isBeforeEnd := n == len(terms) || aside.End < terms[n].Start
			if isAfterStart && isBeforeEnd {
				rec.Asides = append(rec.Asides, aside)
				rec.Span = rec.Union(aside)
			}
		}
		records = append(records, rec)
		terms = terms[min(n+1, len(terms)):]
	}
	return records
}

// firstResult returns how many terms there are before the semicolon or the full stop that separates two results.
func firstResult(terms []term) int {
	isResult := func(terms []term) bool {
		link := slices.IndexFunc(terms, func(t term) bool { return t.is(won, lost, versus) })
		return link > 0 && holds(terms[link:], name) && holds(terms[link:], score, ending)
	}
	for i, t := range terms {
		maySeparate := t.class == stop && i+1 < len(terms) && !terms[i+1].is(score, figure)
		if maySeparate && isResult(terms[:i]) && isResult(terms[i:]) {
			return i
		}
	}
	return len(terms)
}

// withLead reads a result after whatever leads up to it: a number, a date, a round.
func (r *Reader) withLead(terms []term) (rec Record, ok bool) {
	const longestLead = 20
	for at := 0; at < min(len(terms)-2, longestLead); at++ {
		t := terms[at]
		isGameScore := t.kind == syntax.Score && isGame(scoreOf(t))
		switch {
		case t.is(won, lost, ending), isGameScore && at > 0:
			return rec, false
		case t.class != name || at > 0 && terms[at-1].is(word, join, versus, winner, label, in):
			continue
		}
		if rec, ok = r.read(terms[at:]); ok && r.mayLead(terms[:at], &rec) {
			rec.Span, rec.hasLead = extent(terms), at > 0
			if at > 0 {
				rec.Asides = slices.Insert(rec.Asides, 0, extent(terms[:at]))
			}
			return rec, true
		}
	}
	return rec, false
}

// mayLead reports whether what follows some words can be the result of a whole match.
func (r *Reader) mayLead(lead []term, rec *Record) bool {
	tokens := r.Lexer.Lex(nil, extent(lead))
	isOfOtherThings := syntax.Holds(tokens, syntax.Decision, syntax.Handicap, syntax.Total, syntax.Points, syntax.Games, syntax.Remark)
	isPlainName := func(t term) bool { return t.class == name && t.kind == syntax.Word }
	mayBeSide := len(lead) > 1 && lead[len(lead)-1].class == gap && slices.ContainsFunc(lead, isPlainName)
	switch {
	case syntax.GameNumber(tokens) > 0:
		return false
	case rec.form == byVerb || rec.form == byVersus:
		return true
	}
	return !isOfOtherThings && !(rec.form == bySign && mayBeSide)
}

// spell returns the classes of some terms, which are all that the grammar sees. The result lasts until the next call.
func (r *Reader) spell(terms []term) []byte {
	r.symbols = r.symbols[:0]
	for _, t := range terms {
		r.symbols = append(r.symbols, byte(t.class))
	}
	return r.symbols
}

// read returns the result that some terms are, from their first side on.
func (r *Reader) read(terms []term) (_ Record, ok bool) {
	if len(terms) > shape.Longest || !holds(terms[1:], name) { // which spares most remarks the parser
		return Record{}, false
	}
	tree := r.lines.Parse(lines, r.spell(terms))
	if tree == nil {
		return Record{}, false
	}
	b := builder{Reader: r, terms: terms}
	if tree.Counted != nil {
		ok = b.counted(tree.Counted)
	} else {
		ok = b.linked(tree.Linked)
	}
	if !ok || !b.result(tree.Result) || !b.finish() {
		return b.Record, false
	}
	isMatched := len(b.Sides[0].Players) == len(b.Sides[1].Players) || b.hasGames()
	return b.Record, isMatched && (b.Claims != nil || r.isPairing(&b.Record))
}

// isPairing reports whether a line with no result is a match of a draw.
// "Lakeside (home) v Old Mill (away)" is not: it is the header of a sheet.
func (r *Reader) isPairing(rec *Record) bool {
	isPlaced := func(side Side) bool { return syntax.Holds(r.Lexer.Lex(nil, side.tag), syntax.Place, syntax.Team) }
	return rec.form == byVersus && !slices.ContainsFunc(rec.Sides[:], isPlaced) && !slices.ContainsFunc(rec.Sides[:], Side.isToCome)
}
