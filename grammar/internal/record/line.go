package record

import (
	"slices"
	"strings"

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
		if records := r.recordsIn(r.sentenceOf(capitalsAreNames, spans...), spans); records != nil && records[0].mayWrap() {
			return Run{at, len(spans), records}, true
		}
	}
	if r.runsOn(said.terms, rows[at+1:]) {
		return Run{}, false
	}
	records := r.recordsIn(said, []table.Span{first})
	if separator := rows[at].Separator; records == nil && (separator == table.Comma || separator == table.Semicolon) {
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
	return len(r.tokens) > 0 && r.tokens[0].Kind == syntax.Score && isGame(fact.Score{First: r.tokens[0].Value, Second: r.tokens[0].Second})
}

// mayWrap tells a result that runs over several rows from two rows of a league table, or from "Hale won" above a signature.
func (rec *Record) mayWrap() bool {
	return rec.hasGames() || rec.form == byVersus || rec.form == byVerb && len(rec.Claims) > 1
}

// textOf returns a row with what only looks like a comment: "#1 Hale d. Lee", or a cell such as "#aa1100".
func textOf(page *table.Table, row table.Row) table.Span {
	if comment := page.Of(row.Comment); row.Empty() && len(comment) > 1 && table.IsDigit(comment[1]) {
		return row.Comment
	}
	if comment := page.Of(row.Comment); row.Separator != table.Spaces && len(comment) > 1 && comment[1] != ' ' && comment[0] == '#' {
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

func goesOn(above, next []term, isSecond bool) bool {
	last := above[len(above)-1]
	isLinked := holds(next, won, lost, versus)
	switch {
	case last.is(won, lost, versus, join), last.class == name && next[0].is(won, lost, versus):
		return true
	case next[0].is(score, number, figure, opener, ending, dash, colon):
		return !isLinked && holds(next, score, ending) && !holds(next[:min(len(next), 3)], name)
	}
	return isSecond && last.class == number && next[len(next)-1].class == number && !isLinked && !holds(above, won, lost, versus, score)
}

// recordsIn reads a sentence, and failing that reads it again with "Beat" or "VS" for a verb.
func (r *Reader) recordsIn(said sentence, spans []table.Span) []Record {
	records := r.parse(said)
	if records == nil && r.hasCapitalVerb(spans) {
		records = r.parse(r.sentenceOf(anyCase, spans...))
	}
	if len(records) == 1 && records[0].form != byVerb && r.allHaveMarks(records[0].Sides) {
		return nil
	}
	return records
}

func (r *Reader) hasCapitalVerb(spans []table.Span) bool {
	isVerb := func(t syntax.Token) bool {
		return t.Is(syntax.And, syntax.Won, syntax.Beaten, syntax.Versus, syntax.Retired, syntax.Walkover) && r.Page.Text[t.Start] <= 'Z'
	}
	return slices.ContainsFunc(spans, func(span table.Span) bool {
		r.tokens = r.Lexer.Lex(r.tokens[:0], span)
		return slices.ContainsFunc(r.tokens, isVerb)
	})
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
			if (records == nil || aside.Start > terms[0].Start) && (n == len(terms) || aside.End < terms[n].Start) {
				rec.Asides, rec.Span = append(rec.Asides, aside), rec.Union(aside)
			}
		}
		records, terms = append(records, rec), terms[min(n+1, len(terms)):]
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
		if t.class == stop && i+1 < len(terms) && !terms[i+1].is(score, figure) && isResult(terms[:i]) && isResult(terms[i:]) {
			return i
		}
	}
	return len(terms)
}

// withLead reads a result after whatever leads up to it: a number, a date, a round.
func (r *Reader) withLead(terms []term) (rec Record, ok bool) {
	const longestLead = 20
	for at := 0; at < min(len(terms)-2, longestLead); at++ {
		switch t := terms[at]; {
		case t.is(won, lost, ending), t.kind == syntax.Score && t.class == score && isGame(scoreOf(t)) && at > 0:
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

func (r *Reader) spell(terms []term) []byte {
	r.symbols = r.symbols[:0]
	for _, t := range terms {
		r.symbols = append(r.symbols, byte(t.class))
	}
	return r.symbols
}

// read returns the result that some terms are, from their first side on.
func (r *Reader) read(terms []term) (_ Record, ok bool) {
	if len(terms) > shape.Longest || !holds(terms, won, lost, versus, score, number, ending) || !holds(terms[1:], name) {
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
	ok = ok && b.result(tree.Result) && b.finish()
	isPlaced := func(side Side) bool { return syntax.Holds(r.Lexer.Lex(nil, side.tag), syntax.Place, syntax.Team) }
	isPairing := b.form == byVersus && !slices.ContainsFunc(b.Sides[:], isPlaced) // "Lakeside (home) v Old Mill (away)" is a sheet's header
	isMatched := len(b.Sides[0].Players) == len(b.Sides[1].Players) || b.hasGames()
	return b.Record, ok && isMatched && (b.Claims != nil || isPairing && !slices.ContainsFunc(b.Sides[:], Side.isToCome))
}

// isToCome reports whether a side of a draw is nobody yet: "Bye", "TBC", "Winner 3".
func (s Side) isToCome() bool {
	words := wordsOf(strings.Join(s.Players, " "))
	return len(words) > 0 && slices.Contains([]string{"bye", "tba", "tbc", "tbd", "winner", "winners", "loser", "losers", "qualifier"}, words[0])
}

func (b *builder) counted(c *counted) bool {
	isNumber := func(t term) bool { return t.class != number }
	own := slices.DeleteFunc(slices.Clone(shape.Of(b.terms, c.Own.Each)), isNumber)
	other := slices.DeleteFunc(slices.Clone(shape.Of(b.terms, c.Other.Each)), isNumber)
	b.form = byNumbers
	if !b.sides(c.First, c.Second) {
		return false
	}
	verb := b.term(&c.Verb)
	b.verb(verb)
	if len(own) != len(other) { // a team's number, as in "Abbeydale 1 3"
		b.isVague = true
		own, other = own[len(own)-1:], other[len(other)-1:]
	}
	b.isVague = b.isVague || verb.class == versus
	games := 0
	for i := range own {
		both := together(own[i], other[i])
		b.bySide = append(b.bySide, both)
		if isGame(scoreOf(both)) {
			games++
		}
	}
	return len(own) == 1 || games > 1 && 2*games >= len(own)
}

func together(first, second term) term {
	both := term{Span: first.Span, class: score, value: first.value, other: second.value}
	if second.Start-first.End < len(" - ") && second.Start > first.End {
		both.End = second.End
	}
	return both
}

func (b *builder) linked(l *linked) bool {
	verb := b.term(&l.Verb)
	b.form = map[class]form{won: byVerb, lost: byVerb, ending: byVerb, versus: byVersus, end: bySign}[verb.class]
	switch {
	case l.Scores != nil:
		b.form = byScores
		b.bySide = slices.DeleteFunc(slices.Clone(shape.Of(b.terms, l.Scores)), func(t term) bool { return t.class != score })
	case l.Apart != nil:
		apart := shape.Of(b.terms, l.Apart)
		b.form, b.bySide = byScores, []term{together(apart[0], apart[2])}
	case b.term(&l.Count).class == score:
		b.figures = []term{b.term(&l.Count)}
	}
	if !b.sides(l.First, l.Second) || verb.kind == syntax.Retired {
		return false
	}
	b.verb(verb)
	return true
}

func (b *builder) verb(t term) {
	switch t.class {
	case won:
		b.win(1)
	case lost:
		b.win(2)
	case ending:
		b.win(1)
		b.end(t, 2)
	}
}

// sides takes the two sides, unless they are no more than a sheet's own words: "Home v Away", "Week 3 Court 1".
func (b *builder) sides(trees ...*side) bool {
	var first [2]term
	for i, tree := range trees {
		names := shape.Of(b.terms, tree.Names)
		b.Sides[i], first[i] = b.sideOf(names), names[0]
		if gaveUp := b.term(&tree.GaveUp); gaveUp.kind == syntax.Retired {
			b.end(gaveUp, i+1)
		} else if gaveUp.class == ending {
			b.end(gaveUp, 0)
		}
		if len(names) == 1 && (names[0].Len() == 1 || names[0].kind == syntax.Team && names[0].words == 1) {
			return false // a team's letter, or a W or an L
		}
		if t := names[0]; len(names) == 1 && t.words == 1 && t.kind != syntax.Word {
			b.wordings++
			b.isPlaced = b.isPlaced || t.kind == syntax.Place && strings.Contains(b.Page.Of(t.Span), " ")
		}
		if syntax.GameNumber(b.Lexer.Lex(nil, table.Between(names[0].Start, min(names[0].End+len(" 1"), len(b.Page.Text))))) > 0 && b.form == byNumbers {
			return false
		}
	}
	isPlaces := b.wordings == 2 && first[0].kind == syntax.Place && first[1].kind == syntax.Place
	return !b.isPlaced && !isPlaces && first[0].isLower == first[1].isLower
}

func scoreOf(t term) fact.Score { return fact.Score{Span: t.Span, First: t.value, Second: t.other} }
