package grammar

import (
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/grammar/internal/layout"
	"github.com/squashsheet/squashsheet/grammar/internal/syntax"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// Every mark is accounted for. It is in a game or a log; or it is plainly
// something else, such as an initial or a legend; or it leaves its game unread.

// strays are the marks that the layout has left in a row of text.
type strays struct {
	bare, listed int
	losses       int // bare Ls, which may be lost games
	words        int
}

// areSure reports whether a row could be nothing but play.
func (s strays) areSure() bool {
	return s.bare > 2 && s.bare > s.losses && s.bare > s.words || s.listed > 1 && s.listed >= s.words/2
}

// arePossible reports whether a row would be play if several like it stood together.
func (s strays) arePossible() bool { return s.bare+s.listed > 0 && s.words <= 10 }

// account replaces each run of rows with unused marks, and the games that it touches, by one game that was not read.
func (r *reader) account(blocks []layout.Block, rows []layout.Row, tab *tabStart) []layout.Block {
	const fewestPossible = 5
	kept := blocks[:0]
	for at := 0; at < len(blocks); {
		n, sure, total := r.strayRun(blocks[at:], rows)
		isByLog := n > 0 && (at > 0 && isLog(blocks[at-1], rows) || at+n < len(blocks) && isLog(blocks[at+n], rows))
		isUnread := sure >= 0 && (total.bare > 0 || !isByLog && !r.isLogAttempt(blocks[at+sure].Span))
		if !isUnread && (n < fewestPossible || isByLog || total.losses == total.bare+total.listed) {
			kept, at = append(kept, blocks[at:at+max(n, 1)]...), at+max(n, 1)
			continue
		}
		unread := blocks[at]
		unread.Game = &layout.Game{Span: unread.Span, Problem: r.whyUnread(r.text.Trim(blocks[at+max(sure, 0)].Span), total, tab)}
		for len(kept) > 0 && isSameGame(&kept[len(kept)-1], &unread) {
			unread = joined(kept[len(kept)-1], unread)
			kept = kept[:len(kept)-1]
		}
		for at += n; at < len(blocks) && blocks[at].Game != nil && isSameGame(&unread, &blocks[at]); at++ {
			unread = joined(unread, blocks[at])
		}
		kept = append(kept, unread)
	}
	return kept
}

func isLog(b layout.Block, rows []layout.Row) bool { return b.Game == nil && rows[b.Index].IsPlay }

// strayRun returns how many of the first blocks are rows that may have unused marks, the first that surely has, and their sum.
func (r *reader) strayRun(blocks []layout.Block, rows []layout.Row) (n, sure int, total strays) {
	sure = -1
	for i, b := range blocks {
		if b.Game != nil || b.IsPanel || isLog(b, rows) || i > n+1 {
			break
		}
		s := r.straysIn(b.Span)
		if !s.arePossible() && (n == 0 || syntax.IsTitle(r.notation.Tokens) || s.words > 3) {
			break
		}
		if s.areSure() && sure < 0 {
			sure = i
		}
		if s.arePossible() {
			n, total = i+1, strays{total.bare + s.bare, total.listed + s.listed, total.losses + s.losses, 0}
		}
	}
	return n, sure, total
}

func (r *reader) straysIn(row Span) (s strays) {
	tokens := r.parser.Lex(r.notation.Tokens[:0], row)
	r.notation.Tokens = tokens
	if !slices.ContainsFunc(tokens, func(t syntax.Token) bool { return t.IsMark() || t.Kind == syntax.Entry }) || isLegend(tokens) || isScored(tokens) {
		s.words = len(tokens)
		return s
	}
	for i, t := range tokens {
		isNumber := func(i int) bool { return 0 <= i && i < len(tokens) && tokens[i].Kind == syntax.Number }
		isBetweenWords := i > 0 && i+1 < len(tokens) && tokens[i-1].IsWord() && !tokens[i-1].IsMark() && tokens[i+1].IsWord() && !tokens[i+1].IsMark()
		switch {
		case t.Kind == syntax.Entry && syntax.IsRound(r.text.Of(t.Span)) && !syntax.Holds(tokens[i+1:], syntax.Entry) && s.listed == 0:
		case t.Kind == syntax.Box && i+1 < len(tokens) && tokens[i+1].Kind == syntax.Word && tokens[i+1].Len() > 1: // an initial
		case t.Kind == syntax.Entry, t.IsMark() && t.Kind != syntax.Slash && isNumber(i-1) != isNumber(i+1):
			s.listed++
		case t.Kind == syntax.Slash && (isBetweenWords || isNumber(i-1) || !syntax.Holds(tokens, syntax.Box, syntax.Lost, syntax.Bar)), t.Kind == syntax.Query:
		case t.IsMark():
			s.bare++
			if t.Mark() == mark.L {
				s.losses++
			}
		case t.IsWord():
			s.words++
		}
	}
	return s
}

// isScored reports whether a row has a score, and no lost serve. An L there is a loss or an initial, and an X the diagonal of a cross-table.
func isScored(tokens []syntax.Token) bool {
	isServe := func(t syntax.Token) bool { return t.Kind == syntax.Lost || t.Kind == syntax.Entry && t.Mark().Lost() }
	return syntax.Holds(tokens, syntax.Score) && !slices.ContainsFunc(tokens, isServe)
}

// isLegend reports whether a row says what marks mean: "R = right", "X - point to the receivers", "Key: R, L, X".
func isLegend(tokens []syntax.Token) bool {
	for i := 0; i+2 < len(tokens); i++ {
		meaning := tokens[i+2]
		isSpelt := meaning.IsWord() && meaning.Len() > 1
		if tokens[i].IsMark() && tokens[i].Len() <= len("R/") && isSpelt && (tokens[i+1].Kind == syntax.Colon || i <= 1 && tokens[i+1].Is(syntax.Dash, syntax.Gap, syntax.Bar, syntax.Comma)) {
			return true
		}
	}
	return tokens[0].Is(syntax.Remark, syntax.Keyword) && len(tokens) < 16
}

// isLogAttempt reports whether a row has a whole line of a log among its marks.
func (r *reader) isLogAttempt(row Span) bool {
	return len(r.notation.read(row).statements) > 0 || r.notation.holdsStatement(r.notation.Tokens)
}

func (r *reader) whyUnread(first Span, total strays, tab *tabStart) layout.Problem {
	above := r.source.Line(max(0, r.source.Line(first.Start).Start-1))
	if i := slices.IndexFunc(tab.unsaved, above.Holds); i >= 0 {
		formula := tab.unsaved[i]
		tab.unsaved = slices.Delete(tab.unsaved, i, i+1)
		return layout.Problem{Span: formula, Reason: "the numbers of this grid's columns are formulas with no value saved, " +
			"so the grid could not be read; open the workbook in a spreadsheet and save it again"}
	}
	reason := `these marks could not be read; give each line a player and then only marks with their columns, as in "Hale: 0R 1L/ 2X"`
	switch {
	case total.bare > total.listed:
		reason = `which column is each of these marks in? Put a row of numbers above them, from 0, or write each with its column, as in "3R/"`
	case !strings.ContainsFunc(strings.ToLower(r.text.Of(first)), func(c rune) bool { return c >= 'a' && !strings.ContainsRune("rlx|", c) }):
		reason = "whose marks are these? Start each line with its player, or head each column with one player's name"
	}
	return layout.Problem{Span: first, Reason: reason}
}

// isSameGame reports whether the second of two blocks of marks, one of them unread, may go on with the first.
func isSameGame(first, second *layout.Block) bool {
	if first.Game == nil || second.Game == nil || !second.Game.Corner.Empty() {
		return false
	}
	isWhole := func(g *layout.Game) bool { return g.Form == layout.Grid && len(g.Seats) >= 4 && g.Problem.Reason == "" }
	return !second.AfterGap || !isWhole(first.Game) && !isWhole(second.Game)
}

func joined(first, second layout.Block) layout.Block {
	g := *first.Game
	if g.Problem.Reason == "" {
		g.Problem = second.Game.Problem
	}
	if len(g.Seats) < 4 {
		g.Seats = slices.Concat(g.Seats, second.Game.Seats)
	}
	first.Game = &g
	return first
}

// isHiddenRow reports whether a comment is a row of marks.
func (r *reader) isHiddenRow(comment Span) bool {
	text := r.text.Of(comment)
	if strings.Contains(text, ignorePrefix) {
		return false
	}
	if second := strings.Index(text[1:], " #"); second >= 0 {
		comment.End = comment.Start + second + 1
	}
	s := r.straysIn(comment)
	return s.words <= 3 && (s.bare > 1 || s.bare == 1 && strings.ContainsAny(text, "|\t"))
}
