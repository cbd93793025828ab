package grammar

import (
	"github.com/squashsheet/squashsheet/grammar/internal/fact"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// These statements are what a sheet says in its typist's own words. Names and
// scores stand as they were written, since only the line-up and the marks can
// show whose they are.

// A Match is where a match may begin: at a heading such as "Match 2", or at a tab.
type Match struct {
	Span
	Name    string  // "2"; empty for a tab that is not called a match
	Details Details // that a tab's name gives
}

// A Side introduces a team: "Home: Lakeside (Hale, Roy)", or either half of "Hale/Roy v Lee/Park".
// Unlike a [Roster] it says nothing of the serving order.
type Side struct {
	Span
	Team    mark.Team // if its letter or its place is given
	Players []string  // what looks most like them
	Club    string    // any other names

	InPassing bool // it is named in a sentence, and so begins no match
}

// A Format is a [Setting] that is mentioned in passing: "Club final, best of 3".
// It holds wherever it stands, and a header line outranks it.
type Format struct {
	Setting
	Implied bool // only the layout suggests it, so anything that the sheet says outranks it
}

// An Outcome is what one line, or one row of a summary, says of how a game or a match went.
type Outcome struct {
	Span
	Match   string // the [Match] that it names, if any
	Sides   []Side // that it says have met
	Claims  []Claim
	Details Details // of the match that it names; others' are in a Note
	OfTie   bool    // it is about all the matches between two clubs

	HasStrangers bool // it has names in it that are nobody known
	IsWhole      bool // it is a whole result: a line of a list, or what a table has for one match
	InTable      bool // it is a whole result in a table, so its scores are in the same order as those of the rows around it
}

// A Claim is one part of an [Outcome].
type Claim struct {
	Span
	Kind    ClaimKind
	Game    int  // the game that it names; with 0, it is about the game that it stands by
	OfMatch bool // it is about the whole match
	Side    Who  // the side that it is about; for scores, the side whose number is the first
	Of      int  // in a whole result, the position of that side: 1 or 2

	// Scores have their first number as A's. One that stands alone has Only set.
	Scores    []Score
	Unordered bool // the winner is named, so either number may be theirs

	Typed    string // the text of one that is [Mistyped]
	Doubtful bool   // it was picked out of prose, which may mean something else
}

// A ClaimKind says what is claimed.
type ClaimKind = fact.ClaimKind

const (
	Won        = fact.Won
	Lost       = fact.Lost
	Retired    = fact.Retired
	Walkover   = fact.Walkover // its side, if it has one, did not play
	Scored     = fact.Scored   // points, or games if the numbers are small
	GamesWon   = fact.Games
	Total      = fact.Total      // of points, in a game or in all
	Length     = fact.Length     // the number of games played
	GameNumber = fact.GameNumber // a second number for a game that has a heading

	Disqualified = fact.Disqualified
	Margins      = fact.Margins  // "9, -12": games with only their losers' points, and [Winning] for the others
	Mistyped     = fact.Mistyped // text that stands where a score belongs, but is not a score
)

// Winning stands in a claim of [Margins] for the points that the game was won with.
const Winning = fact.Winning

// An Unchecked is text that looks like a fact, or play that is passed over on purpose.
type Unchecked struct {
	Span
	Reason string // what was left unchecked, and how to write it
}
