package search

// A Slip is a way in which a sheet departs from the rules. All that there is to
// say of each kind is in the table below, but for the moves that find it and
// the sentence of its finding.
type Slip uint8

const (
	None Slip = iota
	Guessed
	Supplied
	NoSlash
	OtherOrder
	Repeated
	Swapped
	Misstated
	Refused
	Miswritten
	Missing
	Shifted
	Restated
	Unfinished
	SameBox
	OutEarly
	OpenedTwice
	StandIn
	Reversed
	Jumped
	AfterGame
	Extra

	Pasted // the first of the large ones
	MissingHand
	AllShifted
	TeamShifted
	RowOutByTwo
	RowsExchanged
	RowBlank
	RowCopied
	Transposed
	FarOff

	NoXs
	NoSlashes
	XAtHandOut
	ColumnAfter
	RightOnPaper
	RightOnCourt

	Garbled
	Slips // how many there are
)

// Traits are what is true of every slip of a kind.
type Traits struct {
	Cost   int16
	Spare  bool // its item is no part of the game
	Length bool // it would be none if the game were played to another score
	Stated bool // it is in what the sheet says of the game, and not in the marks
	Fix    Fix

	// Reading says what is wrong, as one of several possibilities, and Remedy what
	// to do. In them {place} is where the slip is, {due} the mark that belongs
	// there, {rewrite} how to put it there, and {server} its player;
	// {row} and {other} are those of a block.
	Reading, Remedy string

	rank      rank
	vagueness int // among those of a rank and at one mark, the least is blamed
}

// ofMarks reports whether the slip is in the marks themselves, and not in a statement or in the game's length.
func (t *Traits) ofMarks() bool { return !t.Stated && !t.Length }

// OnCourt reports whether the slip was made in play, so that the sheet is true.
func (t *Traits) OnCourt() bool { return t.rank == inPlay }

// A Fix is the edit that undoes a slip. A slip in play has none, since the sheet is true.
type Fix uint8

const (
	NoFix Fix = iota
	Rewrite
	Insert
	Remove
	Swap
	Shift
	Move    // move each mark of a block to its place
	FixEach // fix each case of a habit
)

// A rank orders slips from the likeliest. Slips in the record come before slips in play,
// and a serve is called spare only when nothing else explains it.
type rank int

const (
	plain rank = iota + 1
	common
	occasional
	inPlay
	sweeping
	rare
	lastResort
)

const (
	marksAreRight = "{place} is wrong, and the marks are right"
	notThere      = "{place} should not be there"
	onCourt       = "the sheet is right, and on court "
	outOfTurn     = onCourt + "{server} served out of turn, at {place}"
)

var slips = [Slips]Traits{
	// Unreadable text stands for the mark, and has a finding of its own.
	Guessed: {},
	// The mark was in a part of the grid that is lost, which is one slip in all.
	Supplied: {},
	// The opening slash is left out, which the game can be followed without.
	NoSlash: {Fix: Insert, Remedy: "add {due}{here}"},
	// The partners are listed in the other order than the one that they served in.
	OtherOrder: {Reading: "{server} served first"},

	// Slips in the record: the game was legal, and the person writing made a mistake.
	Repeated: {Cost: 1, rank: plain, vagueness: 3, Spare: true, Fix: Remove, Reading: notThere, Remedy: "remove it"},
	Swapped: {Cost: 1, rank: plain, vagueness: 4, Fix: Swap,
		Reading: "{place} and the next have changed places", Remedy: "swap the two lines"},
	Miswritten: {Cost: 1, rank: common, vagueness: 7, Fix: Rewrite, Reading: "{place} should be {due}", Remedy: "{rewrite}"},
	Missing: {Cost: 1, rank: occasional, vagueness: 8, Fix: Insert,
		Reading: "{due} is missing{before}", Remedy: "add {due}{here}"},
	Shifted: {Cost: 1, rank: occasional, vagueness: 9, Fix: Shift,
		Reading: "the row is one cell out from {place} on", Remedy: "move the rest of the row one cell to the {back}"},
	Extra: {Cost: 1, rank: common, vagueness: 19, Spare: true, Fix: Remove, Reading: notThere, Remedy: "remove it"},

	// Slips in what the sheet says about the game. After Restated it goes on from the wrong score.
	Misstated: {Cost: 1, rank: plain, vagueness: 5, Stated: true, Reading: marksAreRight},
	Refused:   {Cost: 1, rank: plain, vagueness: 6, Stated: true, Reading: marksAreRight},
	Restated:  {Cost: 1, rank: occasional, vagueness: 10, Stated: true, Reading: marksAreRight},

	// Slips in where the game ends.
	Unfinished: {Cost: 1, rank: occasional, vagueness: 11, Length: true, Reading: "the game was left unfinished"},
	AfterGame: {Cost: 1, rank: rare, vagueness: 18, Spare: true, Length: true,
		Reading: "play went on after the game was won, from {place}"},

	// Slips in play: the record is faithful, and the players made a mistake.
	SameBox:     {Cost: 1, rank: inPlay, vagueness: 12, Reading: onCourt + "the same box was used twice, at {place}"},
	OutEarly:    {Cost: 1, rank: inPlay, vagueness: 13, Reading: outOfTurn},
	OpenedTwice: {Cost: 1, rank: inPlay, vagueness: 14, Reading: outOfTurn},
	StandIn:     {Cost: 1, rank: inPlay, vagueness: 15, Reading: outOfTurn},
	Reversed:    {Cost: 1, rank: inPlay, vagueness: 16, Reading: onCourt + "the partners changed their order, at {place}"},
	Jumped:      {Cost: 1, rank: inPlay, vagueness: 17, Reading: onCourt + "the score was miscounted, at {place}"},

	// Slips of a run of marks, a row or the whole grid.
	Pasted: {Cost: 1, rank: plain, vagueness: 20, Spare: true, Fix: Remove,
		Reading: "the lines from {place} on are there twice", Remedy: "remove them"},
	MissingHand: {Cost: 1, rank: sweeping, vagueness: 21, Reading: "a whole hand by {server} is missing{before}"},
	AllShifted: {Cost: 1, rank: sweeping, Fix: Move,
		Reading: "every mark is one column out", Remedy: "move every mark one column to the {back}"},
	TeamShifted: {Cost: 1, rank: sweeping, Fix: Move,
		Reading: "both of {row}'s rows are one cell out", Remedy: "move both rows one cell to the {back}"},
	RowOutByTwo: {Cost: 1, rank: sweeping, Fix: Move,
		Reading: "the row is two cells out from {place} on", Remedy: "move the rest of the row two cells to the {back}"},
	RowsExchanged: {Cost: 1, rank: sweeping, Fix: Move,
		Reading: "the rows of {row} and {other} have changed places", Remedy: "exchange the marks of the two rows"},
	RowBlank:  {Cost: 1, rank: common, Reading: "{row}'s row was left blank"},
	RowCopied: {Cost: 1, rank: plain, Reading: "{row}'s row is a copy of {other}'s"},
	Transposed: {Cost: 1, rank: sweeping, Fix: Move,
		Reading: "{place} and its neighbour have changed places", Remedy: "exchange the two cells"},
	FarOff: {Cost: 1, rank: sweeping, Fix: Move, Reading: "{place} should be {due}", Remedy: "{rewrite}"},

	// Habits: one slip, made at every chance.
	NoXs:       {Cost: 1, rank: common, Fix: FixEach, Reading: "no X is marked", Remedy: "add each X"},
	NoSlashes:  {Cost: 1, rank: common, Fix: FixEach, Reading: "no slash is marked", Remedy: "add each slash"},
	XAtHandOut: {Cost: 1, rank: common, Fix: FixEach, Reading: "every hand-out has an X", Remedy: "remove each of these Xs"},
	ColumnAfter: {Cost: 1, rank: common, Fix: FixEach,
		Reading: "each serve is under the score after its rally", Remedy: "move each won serve back one column"},
	RightOnPaper: {Cost: 1, rank: common, Fix: FixEach,
		Reading: "each second hand is written as from the right", Remedy: "write L for each of them"},
	RightOnCourt: {Cost: 1, rank: inPlay, Reading: onCourt + "each second hand was served from the right"},

	// Anything else. As a rival, it stands for damage that looks like a small slip.
	Garbled: {Cost: 1, rank: lastResort, Reading: "other marks are lost or out of place, and the game went another way"},
}

// IsLarge reports whether a slip is of more than one mark, and so stands for several others.
func (s Slip) IsLarge() bool { return s >= Pasted }

// Traits returns what is true of a kind of slip.
func (s Slip) Traits() *Traits { return &slips[s] }

// A Cost says how unlikely an explanation is.
type Cost int

const (
	OneSlip Cost = 10
	shade   Cost = 1 // separates two explanations that have as many slips
)
