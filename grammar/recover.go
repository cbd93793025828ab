package grammar

import (
	"fmt"
	"slices"
	"strings"
)

// recover deals with a line that the grammar rejects. Above the first game it
// may be a title, but a title must never swallow play: whatever comes close
// to a statement is reported.
func (p *parser) recover(line Span) {
	tokens := p.tokens
	span := extent(tokens)
	if len(tokens) <= longestShape {
		if p.readLoosely(tokens) {
			return
		}
		if mended, reason := p.mend(tokens); mended != nil {
			p.unreadable(span, reason, p.try(mended)...)
			return
		}
	}
	if meant := p.garbledRallies(tokens); meant != nil {
		p.unreadable(span, `rallies are listed by their winners, as in "rallies A B B A"`, meant...)
		return
	}
	if p.readPieces(tokens) {
		return
	}
	reason := expectation(tokens)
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
	p.unreadable(span, reason)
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
	if n := len(tokens); tokens[n-1].kind == colon && expectation(tokens) != "" && n <= 3 {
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
	trial := &parser{source: p.source}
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
	if len(list) == 1 || len(list) > longestShape || tokens[0].kind.text() == "at" || tokens[0].kind.text() == "result" {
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
		if mended == nil {
			reason = quote(p.source.Text(extent(piece))) + " is not a mark or an event"
			if hint := expectation(piece); hint != "" {
				reason = hint
			}
		}
		if reported {
			reason = ""
		}
		reported = true
		p.unreadable(extent(piece), reason, p.try(mended)...)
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
		if list[i].Winner.Row == 0 {
			unknown++
		}
		meant = append(meant, &list[i])
	}
	if unknown > 3 {
		return nil
	}
	return meant
}

// holdsMark reports whether a mark is followed by a team or a number.
func holdsMark(tokens []token) bool {
	for i, t := range tokens {
		rest := tokens[i+1:]
		for t.kind.isMark() && len(rest) > 0 && (rest[0].kind == keyIn || rest[0].kind == keyCol || rest[0].kind == keyTeam) {
			rest = rest[1:]
		}
		betweenNumbers := t.kind != boxLetter && i > 0 && tokens[i-1].kind == number // 2024 / 25, 4 x 4
		if t.kind.isMark() && len(rest) > 0 && !betweenNumbers && (rest[0].kind == teamLetter || rest[0].kind == number) {
			return true
		}
	}
	return false
}

// looksLikeRow reports whether marks stand side by side, or after a row's name.
func looksLikeRow(tokens []token) bool {
	marks := 0
	for _, t := range tokens {
		switch {
		case t.kind == boxLetter || t.kind == cross:
			marks++
		case marks > 0 && t.kind != comma && t.kind != slash && t.kind != dash:
			marks = 0
		}
	}
	return marks > 2 || marks > 0 && tokens[0].kind == rowName && len(pieces(tokens)) > 2
}

// examples show how to finish a statement, by its opening words.
var examples = []struct {
	opening, example string
	needsColon       bool // without one, the words may as well begin a title
}{
	{"points", "points: 15", false},
	{"par", "PAR 15", false},
	{"win by", "win by: 2", false},
	{"best of", "best of: 5", false},
	{"rallies", "rallies A B B A", false},
	{"first server", "first server Beth L", false},
	{"next server", "next server Bob L in B col 3", false},
	{"set side", "set side L", false},
	{"stroke", "stroke to A", false},
	{"at", "at B 3-0 A, Beth to serve R", false},
	{"game", "game 2", false},
	{"final score", "final score: 15-9", false},
	{"score", "score 15-9", false},
	{"result", "result 15-9, 12-15, 15-7", false},
	{"rules", "rules: hardball", true},
	{"calls", "calls: book", true},
	{"winner", "winner: A", true},
}

// expectation says what a line should have looked like, if it is plainly an
// attempt at a statement.
func expectation(tokens []token) string {
	switch first := tokens[0].kind; {
	case looksLikeRow(tokens):
		return "this looks like a row of a grid, but no row above it numbers the columns 0, 1, 2 …"
	case holdsMark(tokens), first == rowName && len(tokens) > 1 && tokens[1].kind.isMark():
		return `a mark is written with its player and its column, as in "Beth R/ in B col 3" or "X in A col 1"`
	case (first == teamLetter || first == rowName) && len(tokens) > 1 && tokens[1].kind == colon:
		return `a team is listed as in "A: Alvin, Anne"`
	case first.text() == "set" && len(tokens) == 2 && tokens[1].kind == number && tokens[1].value > 1:
		return "setting at 13-all or 14-all is not supported"
	}
	for _, e := range examples {
		rest, ok := after(tokens, e.opening)
		if !ok {
			continue
		}
		keyed := len(rest) > 0 && rest[0].kind == colon && e.opening != "game" && e.opening != "at"
		if keyed || !e.needsColon && isAttempt(e.opening, rest) {
			return fmt.Sprintf("expected something like %q", e.example)
		}
	}
	return ""
}

// after returns the tokens that follow some opening keywords.
func after(tokens []token, opening string) (rest []token, ok bool) {
	for keyword := range strings.SplitSeq(opening, " ") {
		if len(tokens) == 0 || tokens[0].kind.text() != keyword {
			return nil, false
		}
		tokens = tokens[1:]
	}
	return tokens, true
}

// isAttempt tells "best of 5 games" from "Best of British".
func isAttempt(opening string, rest []token) bool {
	has := func(k kind) bool { return slices.ContainsFunc(rest, func(t token) bool { return t.kind == k }) }
	switch opening {
	case "at":
		return has(number) && has(dash)
	case "game":
		return false // "Game 1 of the final" is a fair title
	case "rallies", "first server", "next server", "set side":
		return true
	}
	return len(rest) == 1 && rest[0].End-rest[0].Start <= len("eleven") && opening != "score" && opening != "result" ||
		len(rest) > 0 && (rest[0].kind == number || rest[0].kind == teamLetter)
}

// note keeps a title or a free key as it was typed, less a spreadsheet's
// quotes and empty cells.
func (p *parser) note(line Span) *Note {
	if c := p.comment; c.Start < c.End && (c.Start == line.Start || isBlank(rune(p.source.text[c.Start-1]))) && p.last() != colon {
		line.End = c.Start
	}
	raw := p.source.Text(line)
	text := strings.TrimLeftFunc(raw, func(r rune) bool { return isBlank(r) || isComma(r) })
	line.Start += len(raw) - len(text)
	text = strings.TrimRightFunc(text, func(r rune) bool { return isBlank(r) || isComma(r) })
	line.End = line.Start + len(text)
	if len(text) > 1 && text[0] == '"' && text[len(text)-1] == '"' {
		text = strings.ReplaceAll(text[1:len(text)-1], `""`, `"`)
	}
	if len(text) > 1 && text[0] == '\'' && strings.Contains(formulaSigns, text[1:2]) {
		text = text[1:]
	}
	text = strings.ReplaceAll(text, "\t", " ")
	key, value, found := strings.Cut(text, ":")
	if !found || key == "" || value != "" && !strings.ContainsAny(value[:1], " ,;") {
		return &Note{Span: line, Value: text}
	}
	return &Note{Span: line, Key: key, Value: strings.TrimLeft(value, " ,;")}
}
