package grammar

import (
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/grammar/internal/layout"
	"github.com/squashsheet/squashsheet/grammar/internal/syntax"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// This file makes sure that no mark is silently dropped. A mark that is in no game and no log must
// plainly be something else, such as an initial or a legend. If not, its game is reported as unread.

// strays counts what is in a row that the layout did not take as part of any game.
type strays struct {
	bare   int // marks with no column, such as "R/"
	listed int // marks with a column, such as "3R/"
	losses int // the bare marks that are an L, which may stand for a lost game
	words  int
}

// areSure reports whether a row could be nothing but play.
func (s strays) areSure() bool {
	isGridRow := s.bare > max(2, s.losses, s.words)
	isList := s.listed > 1 && s.listed >= s.words/2
	return isGridRow || isList
}

// arePossible reports whether a row would be play if several like it stood together.
func (s strays) arePossible() bool { return s.bare+s.listed > 0 && s.words <= 10 }

// account replaces each run of rows with unused marks, and the games that it touches, by one game that was not read.
func (r *reader) account(blocks []layout.Block, rows []layout.Row, tab *tabStart) []layout.Block {
	const fewestPossible = 5
	kept := blocks[:0]
	for at := 0; at < len(blocks); {
		n, sure, total := r.strayRun(blocks[at:], rows)
		isByLog := isLogAt(blocks, at-1, rows) || isLogAt(blocks, at+n, rows)
		// Marks with columns may be mistyped lines of a log, which are reported one at a time instead.
		mayBeLog := func() bool { return total.bare == 0 && (isByLog || r.isLogAttempt(blocks[at+sure].Span)) }
		isSurePlay := sure >= 0 && !mayBeLog()
		isLikelyPlay := n >= fewestPossible && !isByLog && total.losses != total.bare+total.listed
		if !isSurePlay && !isLikelyPlay {
			n = max(n, 1)
			kept = append(kept, blocks[at:at+n]...)
			at += n
			continue
		}
		unread := blocks[at]
		unread.Game = &layout.Game{Span: unread.Span, Problem: r.whyUnread(r.text.Trim(blocks[at+max(sure, 0)].Span), total, tab)}
		for len(kept) > 0 && mayContinue(&kept[len(kept)-1], &unread) {
			unread = joined(kept[len(kept)-1], unread)
			kept = kept[:len(kept)-1]
		}
		for at += n; at < len(blocks) && mayContinue(&unread, &blocks[at]); at++ {
			unread = joined(unread, blocks[at])
		}
		kept = append(kept, unread)
	}
	return kept
}

// isLogAt reports whether there is a block at index i, and it is a line of a log.
func isLogAt(blocks []layout.Block, i int, rows []layout.Row) bool {
	if i < 0 || i >= len(blocks) {
		return false
	}
	return blocks[i].Game == nil && rows[blocks[i].Index].IsPlay
}

// strayRun measures the run of rows at the start of blocks that may have unused marks. It returns
// the length of the run, the index of the first row that is surely play or -1, and the sum of their marks.
func (r *reader) strayRun(blocks []layout.Block, rows []layout.Row) (n, sure int, total strays) {
	sure = -1
	for i, b := range blocks {
		isText := b.Game == nil && !b.IsPanel && !isLogAt(blocks, i, rows)
		if !isText || i > n+1 { // one other row may interrupt the run
			break
		}
		s := r.straysIn(b.Span)
		mayInterrupt := n > 0 && s.words <= 3 && !syntax.IsTitle(r.notation.Tokens)
		if !s.arePossible() && !mayInterrupt {
			break
		}
		if s.areSure() && sure < 0 {
			sure = i
		}
		if s.arePossible() {
			n = i + 1
			total.bare += s.bare
			total.listed += s.listed
			total.losses += s.losses
		}
	}
	return n, sure, total
}

// straysIn counts the marks and the words of a row. It leaves the row's tokens in r.notation.Tokens.
func (r *reader) straysIn(row Span) (s strays) {
	tokens := r.parser.Lex(r.notation.Tokens[:0], row)
	r.notation.Tokens = tokens
	isMarkOrEntry := func(t syntax.Token) bool { return t.IsMark() || t.Kind == syntax.Entry }
	if !slices.ContainsFunc(tokens, isMarkOrEntry) || isLegend(tokens) || isScored(tokens) {
		s.words = len(tokens)
		return s
	}
	exists := func(i int) bool { return 0 <= i && i < len(tokens) }
	isNumber := func(i int) bool { return exists(i) && tokens[i].Kind == syntax.Number }
	isPlainWord := func(i int) bool { return exists(i) && tokens[i].IsWord() && !tokens[i].IsMark() }
	isSurname := func(i int) bool { return exists(i) && tokens[i].Kind == syntax.Word && tokens[i].Len() > 1 }
	isRound := func(i int) bool {
		return syntax.IsRound(r.text.Of(tokens[i].Span)) && !syntax.Holds(tokens[i+1:], syntax.Entry)
	}
	for i, t := range tokens {
		isBetweenWords := isPlainWord(i-1) && isPlainWord(i+1)
		switch {
		case t.Kind == syntax.Entry && s.listed == 0 && isRound(i): // "R16"
		case t.Kind == syntax.Box && isSurname(i+1): // "R Hale"
		case t.Kind == syntax.Entry, t.IsMark() && t.Kind != syntax.Slash && isNumber(i-1) != isNumber(i+1):
			s.listed++
		case t.Kind == syntax.Query:
		case t.Kind == syntax.Slash && (isBetweenWords || isNumber(i-1)): // "Hale/Roy"
		case t.Kind == syntax.Slash && !syntax.Holds(tokens, syntax.Box, syntax.Lost, syntax.Bar):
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

// isScored reports whether a row has a score and no lost serve. Such a row is a result: an L in it
// is a loss or an initial, and an X is the diagonal of a cross-table.
func isScored(tokens []syntax.Token) bool {
	isServe := func(t syntax.Token) bool { return t.Kind == syntax.Lost || t.Kind == syntax.Entry && t.Mark().Lost() }
	return syntax.Holds(tokens, syntax.Score) && !slices.ContainsFunc(tokens, isServe)
}

// isLegend reports whether a row says what marks mean: "R = right", "X - point to the receivers", "Key: R, L, X".
func isLegend(tokens []syntax.Token) bool {
	for i := 0; i+2 < len(tokens); i++ {
		sign, link, meaning := tokens[i], tokens[i+1], tokens[i+2]
		isMark := sign.IsMark() && sign.Len() <= len("R/")
		isLinked := link.Kind == syntax.Colon || i <= 1 && link.Is(syntax.Dash, syntax.Gap, syntax.Bar, syntax.Comma)
		isSpelt := meaning.IsWord() && meaning.Len() > 1
		if isMark && isLinked && isSpelt {
			return true
		}
	}
	return tokens[0].Is(syntax.Remark, syntax.Keyword) && len(tokens) < 16
}

// isLogAttempt reports whether a row has a whole line of a log among its marks.
func (r *reader) isLogAttempt(row Span) bool {
	return len(r.notation.read(row).statements) > 0 || r.notation.holdsStatement(r.notation.Tokens)
}

// whyUnread explains why a run of marks could not be read, given its first row and what it holds in all.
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
		reason = "which column is each of these marks in? " +
			`Put a row of numbers above them, from 0, or write each with its column, as in "3R/"`
	case !mayHoldName(r.text.Of(first)):
		reason = "whose marks are these? Start each line with its player, or head each column with one player's name"
	}
	return layout.Problem{Span: first, Reason: reason}
}

// mayHoldName reports whether text has a letter that is not one of the marks R, L and X.
func mayHoldName(text string) bool {
	return strings.ContainsFunc(strings.ToLower(text), func(c rune) bool { return c >= 'a' && !strings.ContainsRune("rlx|", c) })
}

// mayContinue reports whether the second of two blocks of marks may continue the game of the first. One of them is unread.
func mayContinue(first, second *layout.Block) bool {
	if first.Game == nil || second.Game == nil || !second.Game.Corner.Empty() {
		return false
	}
	isWhole := func(g *layout.Game) bool { return g.Form == layout.Grid && len(g.Seats) >= 4 && g.Problem.Reason == "" }
	return !second.AfterGap || !isWhole(first.Game) && !isWhole(second.Game)
}

// joined merges two blocks of marks into one game, which keeps the first problem that either has.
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

// isHiddenRow reports whether a comment is a row of marks that has been commented out: "# Hale | R | L/".
func (r *reader) isHiddenRow(comment Span) bool {
	text := r.text.Of(comment)
	if text == "" || strings.Contains(text, ignorePrefix) {
		return false
	}
	if second := strings.Index(text[1:], " #"); second >= 0 {
		comment.End = comment.Start + second + 1
	}
	s := r.straysIn(comment)
	hasMarks := s.bare > 1 || s.bare == 1 && strings.ContainsAny(text, "|\t")
	return hasMarks && s.words <= 3
}
