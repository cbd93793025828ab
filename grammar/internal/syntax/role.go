package syntax

import (
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/grammar/internal/table"
)

// A Role is what a column holds, going by its heading.
type Role uint8

const (
	NoRole Role = iota
	PlayerRole
	TeamRole
	GameRole
	MatchRole
	DetailRole
	ScoreRole // points, games or who won
	NotesRole
)

// RoleOf returns what the tokens of a heading say of its column.
func RoleOf(heading []Token) Role {
	if Holds(heading, Number, Ordinal, Score, Date) {
		return NoRole
	}
	isTelling := func(t Token) bool { return t.Kind > Keyword && !t.Is(And, Month, Spelt, Wall, Filler) }
	first := slices.IndexFunc(heading, isTelling)
	if first < 0 {
		return NoRole
	}
	switch t := heading[first]; {
	case Holds(heading, Result, Points, Total, Games, Winner, Won), t.Says("final"):
		return ScoreRole
	case slices.ContainsFunc(heading, func(t Token) bool { return t.Kind == Heading && t.Value == PlayerHeading }):
		return PlayerRole
	default:
		return roles[t.Kind]
	}
}

var roles = map[Kind]Role{
	Heading: TeamRole, Game: GameRole, Match: MatchRole, Detail: DetailRole,
	Remark: NotesRole, Count: NotesRole, Decision: NotesRole, Tie: NotesRole,
}

// GameNumber returns the number of the first game that some tokens name, as in "G2" or "second game", or 0.
func GameNumber(tokens []Token) int {
	tokens = slices.DeleteFunc(slices.Clone(tokens), func(t Token) bool { return t.Is(Hash, Colon, Stop, Gap) })
	for i := 1; i < len(tokens); i++ {
		switch first, second := tokens[i-1], tokens[i]; {
		case (first.Kind == Game || first.Says("g", "set")) && second.Is(Number, Spelt):
			return second.Value
		case first.Kind == Ordinal && second.Kind == Game:
			return first.Value
		}
	}
	return 0
}

// IsTitle reports whether some tokens name a game or a match.
func IsTitle(tokens []Token) bool {
	match := IndexOf(tokens, Match)
	return GameNumber(tokens) > 0 || match >= 0 && Holds(tokens[match:min(match+3, len(tokens))], Number)
}

// IsWording reports whether some tokens are more likely a sheet's own words than a name: "Score", "Signed: Jo", "Hale won".
func IsWording(tokens []Token) bool {
	const longestName = 9
	if len(tokens) == 0 {
		return false
	}
	isLabel := tokens[0].Is(labelKinds...)
	saysMore := Holds(tokens, Score, Versus, Retired, Walkover, Winner, Date, Result) || Holds(tokens[:len(tokens)-1], Colon)
	hasVerb := slices.ContainsFunc(tokens[1:], func(t Token) bool { return t.Kind == Won && t.Len() > 1 })
	return isLabel || saysMore || hasVerb || len(tokens) > longestName
}

// labelKinds are the kinds of word that start a label on a sheet.
var labelKinds = []Kind{Result, Total, Points, Games, Game, Match, Tie, Winner, Loser, Format, Remark, Detail, Count, Decision, Heading}

// IsRound reports whether some text that reads as a serve and its column is as likely a round: "R1", "R16".
func IsRound(text string) bool {
	digits, ok := strings.CutPrefix(text, "R")
	isNumber := digits != "" && table.Digits(digits) == len(digits)
	return ok && isNumber && digits[0] != '0'
}
