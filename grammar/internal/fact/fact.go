// Package fact reads what a sheet states in its typist's own words. It takes a
// row, a labelled cell or a small table, picks out the phrases that it knows,
// and returns what they say. The words between them are passed over.
//
// It knows neither the rules nor who is in which team: a name comes out as it
// was typed, and a score in the order that it was written.
package fact

import (
	"github.com/squashsheet/squashsheet/grammar/internal/table"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A Reading is all that one row says.
type Reading struct {
	table.Span
	Match   MatchHeading // its span is empty if no match is named
	Game    GameHeading  // its span is empty if nothing here could head a game
	Sides   []Side       // the sides that are introduced, or are said to have met
	Formats []Format
	Starts  []Start
	Claims  []Claim
	Details []Detail
	Unclear []Unclear

	OfTie        bool // its claims count the matches between two clubs
	HasStrangers bool // it has names that the sheet is not known to have
	IsProse      bool // it has other words than names and those of the vocabulary
	IsTabled     bool // it is a row of a table, which says this only together with its headings
}

// States reports whether the row is more than a remark.
func (r *Reading) States() bool {
	return !r.Match.Empty() || !r.Game.Empty() || len(r.Sides)+len(r.Formats)+len(r.Starts)+len(r.Claims)+len(r.Unclear) > 0
}

// A MatchHeading names a match: the "2" of "Match 2", or a match column's "SF1".
type MatchHeading struct {
	table.Span
	Name string
}

// A GameHeading is a game's number, written so that it could stand above the game.
type GameHeading struct {
	table.Span
	Number int
}

// A Side is a team as a sheet refers to it.
type Side struct {
	table.Span
	Team    mark.Team    // if its letter or its place is given
	Players []table.Span // what looks most like its players
	Others  []table.Span // any other names, such as its club's
}

// A Format is one thing said of how the match is played.
type Format struct {
	table.Span
	Kind   FormatKind
	Number int
	Word   string
	IsLine bool // the row says this and nothing else, as a header line does
}

// A Start is the score that a side starts a game on.
type Start struct {
	table.Span
	Side   Side
	Points int
}

type FormatKind uint8

const (
	BestOf FormatKind = iota
	PointsTo
	WinBy
	RuleSet
	Scoring
	Sets
	PlayAll
	Handicap // one is mentioned without its scores, or is given in a Word that is not understood
)

// A Claim is one thing said of how a game or the match went. It becomes a grammar.Claim, which
// explains the fields. Here the names are still spans, so that phrases can be compared by position.
type Claim struct {
	table.Span
	Kind      ClaimKind
	Game      int
	OfMatch   bool
	Side      Side
	Of        int
	Scores    []Score
	Unordered bool
	Doubtful  bool
}

// A ClaimKind says what is claimed. Package grammar exports the kinds, and explains them.
type ClaimKind string

const (
	Won          ClaimKind = "won"
	Lost         ClaimKind = "lost"
	Retired      ClaimKind = "retired"
	Walkover     ClaimKind = "walkover"
	Scored       ClaimKind = "score"
	Games        ClaimKind = "games"
	Total        ClaimKind = "total"
	Length       ClaimKind = "games played"
	GameNumber   ClaimKind = "game number"
	Disqualified ClaimKind = "disqualified"
	Margins      ClaimKind = "margins"
	Mistyped     ClaimKind = "mistyped"
)

// Winning stands in a claim of [Margins] for the points of a game's winner, which are not given.
const Winning = -1

// A Score is two numbers in the order written, or one side's number alone.
type Score struct {
	table.Span
	First, Second int
	Alone         bool
}

// A Detail describes the match, and is not checked.
type Detail struct {
	Key   DetailKey
	Value table.Span
}

type DetailKey uint8

const (
	Event DetailKey = iota + 1
	Round
	Court
	Date
	Time
	Referee
	Marker
)

func (k DetailKey) String() string {
	return [...]string{"", "event", "round", "court", "date", "time", "referee", "marker"}[k]
}

// An Unclear is text that looks like a fact, and could not be taken as one.
type Unclear struct {
	table.Span
	Reason string
}
