package grammar

import (
	"fmt"
	"slices"

	"github.com/squashsheet/squashsheet/grammar/mark"
)

// recover deals with a line that the grammar rejects. Above the first game it
// may be a title, but a title must never swallow play: whatever comes close
// to a statement is reported.
func (p *parser) recover(line Span) {
	tokens := p.tokens
	span := extent(tokens)
	if len(tokens) <= longestShape && p.readLoosely(tokens) || p.readPieces(tokens) {
		return
	}
	if mended, reason := p.mend(tokens); mended != nil {
		p.unreadable(span, reason, p.try(mended)...)
		return
	}
	if meant := p.garbledRallies(tokens); meant != nil {
		p.unreadable(span, `rallies are listed by their winners, as in "rallies A B B A"`, meant...)
		return
	}
	if len(tokens) == 2 && tokens[0].kind == keyGame && tokens[1].kind == word && !p.titlesAllowed {
		p.unreadable(span, `a game starts with its number in figures, as in "game 2"`, &Game{Span: span, Next: true})
		return
	}
	reason := p.expectation(tokens)
	if reason == "" && p.titlesAllowed {
		p.add(p.note(line))
		return
	}
	if reason == "" {
		reason = fmt.Sprintf(`%s is not a mark or an event; write one like "Beth R/ in B col 3" or "rally A", or put # before a remark`, quote(p.source.Text(span)))
		if slices.ContainsFunc(tokens, func(t token) bool { return t.kind == colon }) {
			reason += ". Titles and details go above the first game"
		}
	}
	if last, ok := p.lastStatement().(*Unreadable); ok && reason == headless && (last.Reason == headless || last.Reason == "") {
		reason = "" // one missing header is one slip
	}
	p.unreadable(span, reason)
}

func (p *parser) lastStatement() Statement {
	if len(p.statements) == 0 {
		return nil
	}
	return p.statements[len(p.statements)-1]
}

// quote shortens text for a message.
func quote(text string) string {
	if runes := []rune(text); len(runes) > 40 {
		text = string(runes[:39]) + "…"
	}
	return `"` + text + `"`
}

// readLoosely takes the lines that mean one thing only, though the grammar
// has no rule for them.
func (p *parser) readLoosely(tokens []token) bool {
	// A heading left blank in a form: "result:".
	if n := len(tokens); tokens[n-1].kind == colon && p.expectation(tokens) != "" && n <= 3 {
		return true
	}
	// A statement spread over a spreadsheet's cells: "game,2".
	joined := slices.DeleteFunc(slices.Clone(tokens), func(t token) bool { return t.kind == comma })
	if tree := treeOf(joined); tree != nil && len(joined) < len(tokens) && (!p.titlesAllowed || p.isCredible(p.try(joined))) {
		if _, isRoster := tree.Clauses[0].Statement.(*roster); !isRoster && !p.holdsStatement(tokens) {
			p.build(tree, joined)
			return true
		}
	}
	// A player's name alone is a rally won, as a team's letter is.
	if span := extent(tokens); len(p.names) > 0 && span.End-span.Start <= maxNameLength && p.isListed(p.source.Text(span)) && !p.titlesAllowed {
		p.add(&Rally{Span: span, Winner: p.who(tokens)})
		return true
	}
	return false
}

// try returns the statements that tokens would make, and adds nothing.
func (p *parser) try(tokens []token) []Statement {
	tree := p.tree(tokens)
	if tree == nil {
		return nil
	}
	trial := &parser{source: p.source, names: slices.Clip(p.names)}
	trial.build(tree, tokens)
	if trial.err != nil {
		return nil
	}
	return trial.statements
}

// pieces parts a line at its separators.
func pieces(tokens []token) (list [][]token) {
	for {
		i := slices.IndexFunc(tokens, func(t token) bool { return t.kind == comma })
		if i < 0 {
			return append(list, tokens)
		}
		list, tokens = append(list, tokens[:i]), tokens[i+1:]
	}
}

// holdsStatement reports whether a part of the line is a statement of several
// words. A lone "A" between commas is too little to go on.
func (p *parser) holdsStatement(tokens []token) bool {
	list := pieces(tokens)
	return len(list) > 1 && slices.ContainsFunc(list[:min(len(list), 8)], func(piece []token) bool {
		if len(piece) < 2 || piece[0].kind == keyGame || piece[0].kind == keyTeam || piece[0].kind == word && !holdsMark(piece) {
			return false
		}
		return p.isCredible(p.try(piece))
	})
}

// readPieces keeps the readable statements of a line that has several, and
// reports the first that is not.
func (p *parser) readPieces(tokens []token) bool {
	list := pieces(tokens)
	if len(list) == 1 || len(list) > longestShape || p.err != nil || tokens[0].kind.text() == "at" || tokens[0].kind.text() == "result" {
		return false
	}
	lone := func(piece []token) bool { return len(piece) == 1 && piece[0].kind == teamLetter }
	if !p.holdsStatement(tokens) && !(len(list) > 2 && lone(list[0]) && (lone(list[1]) || lone(list[2]))) {
		return false
	}
	reported := false
	for _, piece := range list {
		if tree := p.tree(piece); tree != nil {
			p.build(tree, piece)
			continue
		}
		mended, reason := p.mend(piece)
		meant := p.try(mended)
		if mended == nil {
			meant = p.garbledRallies(piece)
			reason = quote(p.source.Text(extent(piece))) + " is not a mark or an event"
			if hint := p.expectation(piece); hint != "" {
				reason = hint
			}
		}
		if reported {
			reason = ""
		}
		reported = true
		p.unreadable(extent(piece), reason, meant...)
	}
	return true
}

// garbledRallies reads "rallies AAXB", or a bare "ABBA", as far as it can.
func (p *parser) garbledRallies(tokens []token) (meant []Statement) {
	if tokens[0].kind == keyRallies {
		tokens = tokens[1:]
	} else if slices.ContainsFunc(tokens, func(t token) bool { return t.kind != teamLetter && t.kind != winners }) {
		return nil
	}
	tokens = slices.DeleteFunc(slices.Clone(tokens), func(t token) bool { return t.kind.isSign() })
	list, unknown := p.winnerLetters(tokens), 0
	for i := range list {
		if list[i].Winner.Row == mark.NoRow {
			unknown++
		}
		meant = append(meant, &list[i])
	}
	if unknown > 3 {
		return nil
	}
	return meant
}
