package layout

import (
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/grammar/internal/syntax"
	"github.com/squashsheet/squashsheet/grammar/internal/table"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// This file cuts the rows of a page into pieces.

// cutRows fills r.lines. It leaves out the lines of a log, except those near a list of marks, because a list with only
// one mark also reads as a line of a log.
func (r *reader) cutRows() {
	const reach = players - 1 // how many rows count as near
	next, until := 0, -1
	for i := range r.rows {
		row := &r.rows[i]
		if row.Empty() || row.IsPlay && i > until {
			continue
		}
		pieces := r.piecesOfRow(i)
		if len(r.lines) == 0 || !r.lines[len(r.lines)-1].hasMarks {
			r.takeForRound(pieces, i)
		}
		if !row.IsPlay && slices.ContainsFunc(pieces, is(listed)) {
			for j := max(next, i-reach); j < i; j++ {
				r.addLine(j, r.piecesOfRow(j))
			}
			until = i + reach
		}
		r.addLine(i, pieces)
		next = i + 1
	}
}

// piecesOfRow returns the pieces of a row, cut at its own separator.
func (r *reader) piecesOfRow(i int) []piece { return r.cut(r.rows[i].Span, r.rows[i].Separator) }

// takeForRound reads "R1" or "R16" as the name of a round if it is the only mark in its row, unless it is the first
// entry of a vertical sheet.
func (r *reader) takeForRound(pieces []piece, row int) {
	at := slices.IndexFunc(pieces, is(listed))
	if at < 0 || count(pieces, piece.isMark) > 1 || !syntax.IsRound(r.Of(pieces[at].Span)) {
		return
	}
	next := row + 1
	if next < len(r.rows) && isEntry(pieces) && isEntry(r.piecesOfRow(next)) {
		return
	}
	pieces[at].kind = words
}

// isEntry reports whether a row is like those of a vertical sheet: a mark with its score, and no name.
func isEntry(pieces []piece) bool {
	return slices.ContainsFunc(pieces, is(listed)) && !slices.ContainsFunc(pieces, is(words))
}

func (r *reader) addLine(index int, pieces []piece) {
	if r.rows[index].Empty() {
		return
	}
	above := index
	for above > 0 && !r.rows[above].AfterGap && r.rows[above-1].Empty() {
		above--
	}
	followsOn := len(r.lines) > 0 && r.lines[len(r.lines)-1].index == above-1 && !r.rows[above].AfterGap
	l := line{Row: r.rows[index].Row, index: index, pieces: pieces, cutAt: r.rows[index].Separator, followsOn: followsOn}
	l.hasMarks = slices.ContainsFunc(pieces, piece.isClearMark)
	r.lines = append(r.lines, l)
}

// cut returns the pieces of a row.
func (r *reader) cut(row table.Span, separator table.Separator) []piece {
	r.cells = r.Cells(r.cells[:0], row, separator)
	r.pieces = r.pieces[:0]
	for i, cell := range r.cells {
		first := len(r.pieces)
		r.items = r.parser.Cell(r.items[:0], r.lex(cell.Span))
		for n := range r.items {
			r.addItem(&r.items[n], r.items[n+1:])
		}
		r.noteInitials(r.pieces[first:])
		if own := r.pieces[first:]; len(own) == 1 && (separator != table.Spaces || own[0].kind == words) {
			own[0].Span = cell.Span // with any signs that the lexer passed over
		}
		for n := first; n < len(r.pieces); n++ {
			p := &r.pieces[n]
			p.cell, p.Reach = int32(i), cell.Reach
			if separator == table.Spaces {
				p.Cell = r.Part(cell, p.Span)
			}
		}
	}
	takeForHeadings(r.pieces)
	r.takeForSurname(row, r.pieces)
	return slices.Clone(r.pieces)
}

// noteInitials notes the letters that end names, if a cell has only one name or a list of them: "Anne L, Bo R".
func (r *reader) noteInitials(cell []piece) {
	for i := 1; i < len(cell); i += 2 {
		followsName := cell[i-1].kind == words && r.Text[cell[i-1].End-1] != ':'
		isLast := i+1 == len(cell)
		endsItem := isLast || cell[i+1].kind == words && r.Text[cell[i].End] == ','
		if !followsName || !cell[i].isLetter() || !endsItem {
			return
		}
		cell[i].endsName = true
	}
}

// takeForHeadings makes words of the Xs in a row that has all four names, since they head the teams' columns of Xs.
func takeForHeadings(pieces []piece) {
	if count(pieces, is(words)) < players || count(pieces, piece.isBox) != 2 || count(pieces, piece.isX) != 2 {
		return
	}
	for i := range pieces {
		if pieces[i].isX() {
			pieces[i].isWorded = true
		}
	}
}

// takeForSurname makes a word of "Left" or "Right" if it is the only mark in a row of results: "Left | Dean | 11-5 | 11-7".
func (r *reader) takeForSurname(row table.Span, pieces []piece) {
	i := slices.IndexFunc(pieces, piece.isBox)
	if i < 0 || pieces[i].Len() < len("Left") || count(pieces, piece.isMark) > 1 {
		return
	}
	isScore := func(t syntax.Token) bool { return t.Kind == syntax.Score }
	pieces[i].isWorded = slices.ContainsFunc(r.lex(row), isScore)
}

// addItem adds the pieces of one item of a cell, given the items after it.
func (r *reader) addItem(item *syntax.Item, rest []syntax.Item) {
	if !item.IsMark {
		r.addOthers(item.Tokens)
		return
	}
	p := piece{Cell: table.Cell{Span: syntax.Extent(item.Tokens)}, kind: box, value: item.Value}
	if item.Value == mark.Slash && r.endsWithLetterAt(p.Start) {
		r.pieces[len(r.pieces)-1].End = p.End // "G/" is a lost serve in some other language, so it is kept in one piece
		return
	}
	if item.HasColumn {
		p.kind, p.number, p.whose = listed, item.Column, item.Whose
	} else if len(rest) > 0 && !rest[0].IsMark && !item.Value.Lost() {
		next := rest[0].Tokens[0]
		p.isWorded = next.IsWord() || next.Is(syntax.Colon, syntax.Join)
	}
	r.pieces = append(r.pieces, p)
}

// endsWithLetterAt reports whether the last piece is a letter that is not a mark, and ends at an offset.
func (r *reader) endsWithLetterAt(offset int) bool {
	if len(r.pieces) == 0 {
		return false
	}
	last := r.pieces[len(r.pieces)-1]
	return last.kind == words && last.Span == table.Between(offset-1, offset)
}

// addOthers makes a piece of each number and blank, and of each run of words.
func (r *reader) addOthers(tokens []syntax.Token) {
	inWords := false
	for i, t := range tokens {
		p := piece{Cell: table.Cell{Span: t.Span}, number: t.Value}
		switch {
		case t.Kind == syntax.Number && i > 0 && tokens[i-1].Kind == syntax.Minus:
			p.kind, p.Start, p.number = number, tokens[i-1].Start, -t.Value
		case t.Kind == syntax.Number:
			p.kind = number
		case r.isNumbering(t.Span):
			p.kind, p.number = number, table.Atoi(r.Of(t.Span)[1:])
		case t.IsBlank():
			p.kind = blank
		case t.Is(syntax.Minus, syntax.Gap), !inWords && t.Is(syntax.Comma, syntax.Break, syntax.Colon, syntax.Stop, syntax.Hash):
			continue
		case inWords:
			r.pieces[len(r.pieces)-1].End = t.End
			continue
		}
		inWords = p.kind == words
		r.pieces = append(r.pieces, p)
	}
}

// isNumbering reports whether a word is a number with a letter for "column", "point" or "score": "c3".
func (r *reader) isNumbering(word table.Span) bool {
	text := r.Of(word)
	return len(text) > 1 && strings.Contains("cpsCPS", text[:1]) && table.Digits(text[1:]) == len(text)-1
}

// cutBy returns the pieces that a line has under some separator.
func (r *reader) cutBy(l *line, separator table.Separator) []piece {
	if separator == l.cutAt {
		return l.pieces
	}
	return r.cut(l.Span, separator)
}
