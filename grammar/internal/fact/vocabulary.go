package fact

import (
	"strings"
)

// A kind is all that the grammar sees of a token.
type kind byte

const (
	word kind = iota // any other word
	name             // a word that is capitalised, or is somebody's on this sheet
	number
	ordinal
	pair    // "15-9"
	slashed // "15/9" or "7:15", which may as well be a date or a time
	date
	clock
	place // a team by its letter or its place
	month
	end

	// The grammar spells these as they are named in spellings.
	joint
	colon
	dash
	comma
	gap // between cells
	stop
	opener
	closer
	game
	games
	match
	tie
	best
	of
	outOf
	firstTo
	winBy
	par
	to
	in
	at
	filler
	versus
	won
	lost
	winner
	loser
	retired
	walkover
	leads
	score
	points
	total
	format
	ruleSet
	scoring
	round
	detail
	count
	remark
	heading
	wall // where a player stands, which the lexer drops
	kinds
)

var spellings = [kinds]string{
	joint: "&", colon: ":", dash: "-", comma: ",", gap: "|", stop: ".", opener: "(", closer: ")",
	game: "game", games: "games", match: "match", tie: "tie", best: "best", of: "of", outOf: "out of", firstTo: "first to",
	winBy: "win by", par: "par", to: "to", in: "in", at: "at", filler: "the", versus: "v",
	won: "won", lost: "lost", winner: "winner", loser: "loser", retired: "retired", walkover: "walkover", leads: "leads",
	score: "score", points: "points", total: "total", format: "format", ruleSet: "singles", scoring: "handicap",
	round: "final", detail: "court", count: "lets", remark: "notes", heading: "player",
}

// A meaning is what a word, or a few together, stands for.
type meaning struct {
	kind  kind
	value int
}

// The values of some kinds.
const (
	ofMatch = 2 // a label or a verb that speaks of the whole match
	weak    = 3 // a verb that often means something else

	spelt = 1 << 20 // added to a number that is written as a word
)

var ruleSetNames = [...]string{"hardball", "softball", "singles"}

// numbered are the short forms that mean something only before a number.
var numbered = map[string][]kind{
	"g": {game}, "gm": {game}, "set": {game}, "game": {game}, "match": {match}, "par": {par}, "bo": {best, of}, "b/o": {best, of},
}

var (
	// lettered things have letters that are no team's.
	lettered = strings.Fields("pool group flight division div grade section box draw")

	// plainWords are nobody's name, even in capitals.
	plainWords = strings.Fields("by or on with due but when while not this that they their we our his her as off out")
	// particles are part of a name, though they are in lower case: "van der Berg".
	particles = strings.Fields("van von der den de del della di da dos du la le el bin ter")
	numerals  = strings.Fields("i ii iii iv v")
)
