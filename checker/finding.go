package checker

import (
	"github.com/squashsheet/squashsheet/checker/internal/finding"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// The types here are the promised face of those in package finding, which has more fields and may change freely.

// A Finding is one slip on a sheet. Its wording may improve from one release
// to the next; its code does not change.
type Finding struct {
	Code     Code
	Severity Severity
	Rule     Rule // empty if it rests on the notation alone
	Game     int  // the game's number, or 0 outside any game
	Span     grammar.Span
	Places   []grammar.Span // of each mark in that span that is at fault, if there are several
	IsHabit  bool           // each of those is the same slip again, and not just a result of the first

	Message string // what was written, what was due, and why
	State   string // the score at that point and who was due; may be empty

	// Cell is the mark at fault, or the one that is missing. Its Row is NoRow
	// if the finding is not about a mark.
	Cell mark.Mark

	// Repair is set only if it is certain: the game has one cheapest reading, its
	// repairs leave it clean, and no loss of marks would make it another game.
	Repair   *Repair
	Readings []string // if the slip may be one of several: up to three, the likeliest first
	OnCourt  bool     // the sheet may be true, and the slip one that the players made

	// Choices are the repairs that a person who has seen the paper may pick
	// among, where Repair has no edits. Each has its edits.
	Choices []Repair
}

// A Repair says what to write instead.
type Repair struct {
	Text string

	// Edits make the repair. There are none if a person has to: for a rally
	// added or removed, a name's spelling, a stated score or a header line.
	Edits []grammar.Edit
}

// A Severity says whether a finding fails a sheet.
type Severity string

const (
	Error   = Severity(finding.Error)
	Warning = Severity(finding.Warning)
	Off     = Severity(finding.Off) // in [Options] only: do not report
)

// A Rule is the id of a rule of the game or of the sheet, "S1" to "S11".
type Rule string

// A Code names a kind of finding. Codes are added, but never renamed or removed.
type Code string

const (
	WrongColumn    = Code(finding.WrongColumn)
	NonAlternating = Code(finding.NonAlternating)
	BadX           = Code(finding.BadX)
	SkippedPartner = Code(finding.SkippedPartner)
	OpeningHand    = Code(finding.OpeningHand)
	WrongServer    = Code(finding.WrongServer)
	MissingX       = Code(finding.MissingX)
	WrongSlash     = Code(finding.WrongSlash)
	MissingMark    = Code(finding.MissingMark)
	ExtraMark      = Code(finding.ExtraMark)
	OutOfOrder     = Code(finding.OutOfOrder)
	AfterGame      = Code(finding.AfterGame)
	WrongScore     = Code(finding.WrongScore)
	UnknownPlayer  = Code(finding.UnknownPlayer)
	BadEvent       = Code(finding.BadEvent)
	Syntax         = Code(finding.Syntax)
	NoSheet        = Code(finding.NoSheet)
	TooManyFaults  = Code(finding.TooManyFaults)
	Unfinished     = Code(finding.Unfinished)
	OpeningSlash   = Code(finding.OpeningSlash)
	Illegible      = Code(finding.Illegible)
	UnusedIgnore   = Code(finding.UnusedIgnore)
	NotUnderstood  = Code(finding.NotUnderstood)
	RepeatedGame   = Code(finding.RepeatedGame)
	Garbled        = Code(finding.Garbled)
	ServingOrder   = Code(finding.ServingOrder)
	SamePlayer     = Code(finding.SamePlayer)
	WrongCall      = Code(finding.WrongCall)

	// These come of comparing matches with one another, which a check does not do.
	RepeatedMatch     = Code(finding.RepeatedMatch)
	ConflictingResult = Code(finding.ConflictingResult)
	SimilarName       = Code(finding.SimilarName)
	BadDraw           = Code(finding.BadDraw)
)

// Codes returns every code.
func Codes() (codes []Code) {
	for _, code := range finding.Codes {
		codes = append(codes, Code(code))
	}
	return codes
}

// Ignorable reports whether c is a code that a comment or [Options] may
// silence. Those that mean a sheet went partly unchecked are not, and no
// finding is silenced where that would let a game pass unchecked.
func (c Code) Ignorable() bool { return finding.Code(c).Ignorable() }

func findingsOf(list finding.List) (findings []Finding) {
	for _, f := range list {
		var choices []Repair
		for _, choice := range f.Choices {
			choices = append(choices, Repair(choice))
		}
		findings = append(findings, Finding{
			Code: Code(f.Code), Severity: Severity(f.Severity), Rule: Rule(f.Rule), Game: f.Game, Span: f.Span, Places: f.Places,
			Message: f.Message, State: f.State, Cell: f.Cell, Repair: (*Repair)(f.Repair), Readings: f.Readings, Choices: choices,
			OnCourt: f.OnCourt, IsHabit: f.IsHabit,
		})
	}
	return findings
}
