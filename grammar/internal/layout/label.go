package layout

import (
	"cmp"
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/grammar/internal/syntax"
	"github.com/squashsheet/squashsheet/grammar/internal/table"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// This file reads the label that says whose some marks are. Any text in a label's place is taken as a name,
// since a player may be called anything. What its words look like matters only for a row with no marks.

// wording is what the words of a label look like.
type wording uint8

const (
	noLabel  wording = iota
	aName            // a name, a row or a team
	crosses          // the label of a row of Xs: "X", "X's"
	ownWords         // the sheet's own words: "Score", "Signed"
)

// isAboutGame reports whether a field belongs to a whole game, as its number, its match and its date do.
func isAboutGame(role syntax.Role) bool { return syntax.GameRole <= role && role <= syntax.DetailRole }

// readLead reads the cells before some marks into a seat's label and fields. Unless a heading says which cell is the
// player, the name nearest to the marks is the player's, and any before it is a club's.
func (r *reader) readLead(pieces []piece, f *frame, s *Seat) (w wording) {
	lead := slices.DeleteFunc(phrases(pieces), is(blank))
	hasPlayer := slices.ContainsFunc(lead, func(p piece) bool { return f.over(p).role == syntax.PlayerRole && p.kind != number })
	for _, p := range slices.Backward(lead) {
		over, tokens := f.over(p), r.lex(p.Span)
		role := roleOf(over, tokens)
		isTeamNumber := p.kind == number && (p.number == 1 || p.number == 2)
		mayBeName := role != syntax.GameRole && (len(lead) == 1 || role <= syntax.TeamRole)
		isNearestName := !hasPlayer && !s.Label.namesSomeone() && mayBeName
		switch {
		case role == syntax.TeamRole && isTeamNumber:
			s.Label.Row = cmp.Or(s.Label.Row, mark.Team(p.number).Row())
		case p.kind != number && (role == syntax.PlayerRole || isNearestName):
			w = max(w, r.readName(&s.Label, p.Span, tokens, role == syntax.PlayerRole))
		case role == syntax.ScoreRole:
			s.Tail = append(s.Tail, Field{over.Span, p.Span})
		case isAboutGame(role):
			s.Lead = slices.Insert(s.Lead, 0, over.field(p, role))
		case role <= syntax.TeamRole && p.kind == words:
			r.readClub(&s.Label, p.Span, tokens)
		}
	}
	return w
}

// roleOf says what a cell holds, by its heading or else by itself.
func roleOf(over heading, tokens []syntax.Token) syntax.Role {
	startsWithName := len(tokens) > 0 && tokens[0].Kind == syntax.Word
	switch {
	case over.role == syntax.TeamRole && len(tokens) == 1 && tokens[0].Is(syntax.Box, syntax.Wall):
		return syntax.NotesRole // which wall the player has
	case over.role == syntax.GameRole && startsWithName && !syntax.IsTitle(tokens):
		return syntax.NoRole // the "Game" above is only the grid's corner
	case over.role != syntax.NoRole:
		return over.role
	case syntax.IsTitle(tokens):
		return syntax.GameRole
	case syntax.Holds(tokens, syntax.Date, syntax.Clock):
		return syntax.DetailRole
	}
	return syntax.NoRole
}

// readName adds a row, a team or a name to a label: "A1 Hale", "1. Hale (Lakeside)", "Team A". If mayJoin is set, a
// name goes in front of any that the label has, as a first name in a cell of its own does.
func (r *reader) readName(label *Label, span table.Span, tokens []syntax.Token, mayJoin bool) wording {
	label.Span = label.Union(span)
	tokens, aside := cutAside(trimSigns(tokens))
	row, tokens := cutRow(trimSigns(tokens))
	if inside, rest := cutRow(aside); inside != mark.NoRow && len(rest) == 0 {
		row, aside = cmp.Or(row, inside), nil
	}
	if label.Row.Player() == 0 {
		label.Row = cmp.Or(row, label.Row)
	}
	name := r.Plain(syntax.Extent(tokens))
	if len(aside) > 0 && name != "" {
		label.Club = r.Plain(syntax.Extent(aside))
	}
	if mayJoin || label.Name == "" {
		label.Name = strings.TrimSpace(name + " " + label.Name)
	}
	return wordingOf(tokens)
}

// wordingOf says what the words of a label look like, once its row and its club are taken off.
func wordingOf(name []syntax.Token) wording {
	if len(name) == 0 {
		return aName
	}
	first, last := name[0], name[len(name)-1]
	startsWithKeyword := first.Kind == syntax.Keyword && first.Len() > len("Bo")
	switch {
	case first.Kind == syntax.Cross, last.Kind == syntax.Cross:
		return crosses
	case syntax.IsWording(name), startsWithKeyword:
		return ownWords
	}
	return aName
}

// readClub adds a team, a row or a club that stands before a name.
func (r *reader) readClub(label *Label, span table.Span, tokens []syntax.Token) {
	var before Label
	r.readName(&before, span, tokens, false)
	if before.Row != mark.NoRow && label.Row.Player() == 0 {
		label.Row, label.Span = before.Row, label.Union(span)
	}
	label.Club = strings.TrimSpace(before.Name + " " + label.Club)
}

// trimSigns takes a number off the front of a label, and a colon or a dash off its end.
func trimSigns(tokens []syntax.Token) []syntax.Token {
	isSign := func(t syntax.Token) bool {
		return t.Is(syntax.Colon, syntax.Dash, syntax.Dot, syntax.Comma, syntax.Gap, syntax.Break)
	}
	if len(tokens) > 1 && tokens[0].Kind == syntax.Number {
		tokens = tokens[1:]
		if tokens[0].Is(syntax.Stop, syntax.Closer) {
			tokens = tokens[1:]
		}
	}
	for len(tokens) > 0 && isSign(tokens[0]) {
		tokens = tokens[1:]
	}
	for len(tokens) > 0 && isSign(tokens[len(tokens)-1]) {
		tokens = tokens[:len(tokens)-1]
	}
	return tokens
}

// cutAside takes what is in brackets off the end of a label.
func cutAside(tokens []syntax.Token) (rest, aside []syntax.Token) {
	open := syntax.IndexOf(tokens, syntax.Opener)
	if open <= 0 || tokens[len(tokens)-1].Kind != syntax.Closer {
		return tokens, nil
	}
	return tokens[:open], tokens[open+1 : len(tokens)-1]
}

// cutRow takes "A1", "A:" or "Team A" off the front of a label, or "A1" off its end, or all of "A" or "Home".
func cutRow(tokens []syntax.Token) (row mark.Row, rest []syntax.Token) {
	if len(tokens) == 0 {
		return mark.NoRow, nil
	}
	first, last := tokens[0], tokens[len(tokens)-1]
	isApart := len(tokens) == 1 || tokens[1].Is(syntax.Colon, syntax.Dash)
	switch {
	case first.Kind == syntax.Row:
		return mark.Row(first.Value), trimSigns(tokens[1:])
	case first.Is(syntax.Team, syntax.Place) && isApart, first.Kind == syntax.Team && first.Len() > 1:
		return mark.Team(first.Value).Row(), trimSigns(tokens[1:])
	case last.Kind == syntax.Row:
		return mark.Row(last.Value), trimSigns(tokens[:len(tokens)-1])
	}
	return mark.NoRow, tokens
}

// cutPair separates "Hale/Roy" or "Hale & Roy".
func cutPair(text string) (first, second string, ok bool) {
	for _, joint := range [...]string{"/", "&", " and ", "+"} {
		first, second, _ = strings.Cut(text, joint)
		if first != "" && second != "" {
			return strings.TrimSpace(first), strings.TrimSpace(second), true
		}
	}
	return "", "", false
}

func isPair(text string) bool {
	_, _, ok := cutPair(text)
	return ok
}
