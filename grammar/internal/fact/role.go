package fact

import (
	"slices"

	"github.com/squashsheet/squashsheet/grammar/internal/page"
)

// A Role is what a column holds, going by its heading.
type Role uint8

const (
	Unknown Role = iota
	PlayerColumn
	TeamColumn
	GameColumn
	MatchColumn
	DetailColumn
	ScoreColumn // points, games or who won
	NotesColumn
)

// RoleOf returns what a heading says of its column.
func (r *Reader) RoleOf(cell page.Span) Role {
	tokens := r.lex(cell)
	i := slices.IndexFunc(tokens, func(t token) bool { return !t.is(word, name, joint, opener, closer, stop, colon) })
	if i < 0 {
		return Unknown
	}
	switch t := tokens[i]; {
	case slices.ContainsFunc(tokens, func(t token) bool { return t.is(number, ordinal, pair, date) }):
		return Unknown
	case slices.ContainsFunc(tokens, func(t token) bool { return t.is(score, points, total, games, winner, won) }), t.folded == "final":
		return ScoreColumn
	case slices.ContainsFunc(tokens, func(t token) bool { return t.meaning == meaning{heading, playerHeading} }):
		return PlayerColumn
	case t.kind == heading:
		return TeamColumn
	case t.kind == game:
		return GameColumn
	case t.kind == match:
		return MatchColumn
	case t.kind == detail:
		return DetailColumn
	case t.is(remark, count, tie):
		return NotesColumn
	}
	return Unknown
}

// A Label is what the first cells of a row turn out to be.
type Label uint8

const (
	NameLabel  Label = iota // it could be a player's
	TeamLabel               // a letter or a place alone: "Team A", "Home"
	TitleLabel              // it names a game or a match
	OtherLabel              // it has a word of the sheet's own: "Score", "Signed"
)

// LabelOf says what a cell is, and for a team which.
func (r *Reader) LabelOf(cell page.Span) (Label, Side) {
	tokens := slices.DeleteFunc(r.lex(cell), func(t token) bool { return t.is(colon, dash, opener, closer) })
	has := func(kinds ...kind) bool {
		return slices.ContainsFunc(tokens, func(t token) bool { return t.is(kinds...) })
	}
	switch {
	case len(tokens) == 1 && tokens[0].kind == place:
		return TeamLabel, sideOf(tokens)
	case has(game, match) && has(number, ordinal) && !has(word, score, winner):
		return TitleLabel, Side{}
	case len(tokens) > 0 && tokens[0].is(score, total, points, games, game, match, tie, winner, loser, format, remark, detail, count),
		has(pair, versus, won, retired, walkover, winner, date, score):
		return OtherLabel, Side{}
	}
	return NameLabel, sideOf(tokens)
}
