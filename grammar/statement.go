package grammar

import "github.com/squashsheet/squashsheet/grammar/mark"

// A Statement is one thing that a sheet says. It is a pointer to one of this
// package's types.
type Statement interface {
	// Extent returns where the statement stands in its source.
	Extent() Span
	// String returns the statement in the notation's plainest spelling.
	String() string
}

// Who is a player or a team, given by name, by row or, in a grid, by both.
type Who struct {
	Span
	Name string
	Row  mark.Row
}

// A Note is a remark: a title, a signature, or a "key: value" line. It is kept
// as typed. Whatever it says that can be checked follows it as other statements.
type Note struct {
	Span
	Key     string // empty unless it is a "key: value"
	Value   string
	Details Details // that it gives

	OfPairing bool // it is the line of a pairing, whose court, time and officials are that match's alone
}

// NoteKey is the key of a note that is kept at its place in the play.
const NoteKey = "note"

// A Roster names a team's players in serving order, or the player of one row.
type Roster struct {
	Span
	Row   mark.Row
	Names []Who
}

// A Setting is a header line such as "points: 15".
type Setting struct {
	Span
	Key    Key
	Number int      // for Points, WinBy and BestOf
	Word   string   // for the others, in lower case
	Starts [2]Start // for Handicap
}

// A Start is the score that a side starts a game on. It is unused if Side is empty.
type Start struct {
	Side   Who
	Points int
}

// A Key says what a Setting sets.
type Key string

const (
	Rules  Key = "rules"
	Points Key = "points"
	WinBy  Key = "win by"
	BestOf Key = "best of"
	Calls  Key = "calls"

	Scoring  Key = "scoring"        // "hand-in-hand-out" or "point-a-rally"
	Sets     Key = "setting"        // "1 or 2", "1 or 3", "1, 2 or 3" or "none"
	Handicap Key = "handicap"       // in the header for every game, and at the top of a game for that one
	PlayAll  Key = "play all games" // "yes" or "no"
)

// A Game starts a game.
type Game struct {
	Span
	Number int
	Next   bool // "next game": there is no number
}

// A Write is one mark in a log, "Beth R/ in B col 3", or one entry of a vertical sheet.
type Write struct {
	Span
	Who   Who // may be empty for an X
	Value mark.Value
	Team  mark.Team // may be left out
	Col   int

	// IsEntry is set on a vertical sheet. The value then has no slash, since
	// what follows shows who won, and is Blank for a score that stands alone.
	IsEntry bool

	// IsRally is set in a table that has a row for each rally, and no place for an X or a lone slash.
	IsRally bool

	// Fields is set in an app's JSON, where they cannot be found from the text.
	Fields *Parts
}

// Conduct marks a rally, a game or the match as a penalty.
type Conduct struct {
	IsConduct bool
	Against   Who // if the sheet names the offender, it need not name who gains
}

// A Rally is a rally given by its winner, whose marks are left to the rules.
type Rally struct {
	Span
	Winner  Who
	Awarded bool // a stroke or a conduct point
	Conduct
	Closing bool // "A wins", alone after a game's marks: if that game is over, this is no rally

	// Scoring apps also record who served, from where, and the winner's new
	// score. Either all three are given or none.
	Server mark.Team
	Box    mark.Box
	Total  int

	// Prefers is the player and the box that an app has announced. Each holds if the rules leave it free.
	Prefers mark.Mark
}

// IsAppRally reports whether a statement is a rally from a scoring app, which says which team served but not which partner.
func IsAppRally(s Statement) bool {
	rally, ok := s.(*Rally)
	return ok && rally.Server != mark.NoTeam
}

// An Event is a decision, a correction or a claim that needs no more than a
// player or team and a box.
type Event struct {
	Span
	Kind EventKind
	Who  Who
	Box  mark.Box

	Conduct     // for GameTo and MatchTo
	Points  int // for Choose
}

// An EventKind is spelt as the words that introduce the event.
type EventKind string

const (
	Let         EventKind = "let"
	NoLet       EventKind = "no let"
	ExtraPoint  EventKind = "extra point to"
	FirstServer EventKind = "first server"
	SetSide     EventKind = "set side"
	SwapServer  EventKind = "swap server"
	Undo        EventKind = "undo"
	Redo        EventKind = "redo"
	GameTo      EventKind = "game to"
	MatchTo     EventKind = "match to"
	Retires     EventKind = "retires"
	NoX         EventKind = "no X"
	Winner      EventKind = "winner"
	Warned      EventKind = "conduct warning"
	Injury      EventKind = "injury"
	Choose      EventKind = "set"
	EndedEarly  EventKind = "game ended"
)

// An At starts a game part-way: "at B 3-0 A, Beth to serve R".
type At struct {
	Span
	Score   mark.Score
	Lead    mark.Team // the team whose score is written first, if it is labelled
	Server  Who
	Box     mark.Box // may be left out
	Opening bool
	Hand    int // 1 or 2, if it is said
}

// A Score states the score at this point, to be checked.
type Score struct {
	Span
	Points mark.Score
	Only   mark.Team // if set, only this team's points are stated

	// Labelled is set if the sheet says whose points are whose. Otherwise A has
	// the first number, which for a finished game may be the winner's.
	Labelled bool
}

// A NextServer states who is due, to be checked: "next server B2 L @ B col 3".
type NextServer struct {
	Span
	Who    Who
	Box    mark.Box // may be left out
	Team   mark.Team
	Col    int
	HasCol bool
}

// A Result states the games of the match, to be checked.
type Result struct {
	Span
	Games []Score
	Tally bool // the one entry counts games won, not points
}

// An Unreadable is text that is no statement.
type Unreadable struct {
	Span
	At     Span   // where in it the fault is, if that is known
	Reason string // in plain words; empty if the line has been reported already

	// Meant is what the text would say but for one typing slip, if anything.
	// A rally whose winner is unreadable has an empty Winner.
	Meant []Statement
}

// Parts are the spans of a write's fields, apart from who wrote it. Team is
// empty if it was left out.
type Parts struct{ Value, Team, Col Span }
