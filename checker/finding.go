package checker

import (
	"slices"

	"github.com/squashsheet/squashsheet/checker/internal/finding"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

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

// A Repair says what to write instead, in its Text. Its Edits make the repair. There are
// none if a person has to: for a rally added or removed, a name's spelling, a stated score or a header line.
type Repair = finding.Repair

// A Severity says whether a finding fails a sheet.
type Severity = finding.Severity

const (
	Error   = finding.Error
	Warning = finding.Warning
	Off     = finding.Off // in [Options] only: do not report
)

// A Rule is the id of a rule of the game or of the sheet, "S1" to "S11".
type Rule = finding.Rule

// A Code names a kind of finding. Codes are added, but never renamed or removed.
// Its method Ignorable reports whether a comment or [Options] may silence it.
type Code = finding.Code

const (
	WrongColumn    = finding.WrongColumn
	NonAlternating = finding.NonAlternating
	BadX           = finding.BadX
	SkippedPartner = finding.SkippedPartner
	OpeningHand    = finding.OpeningHand
	WrongServer    = finding.WrongServer
	MissingX       = finding.MissingX
	WrongSlash     = finding.WrongSlash
	MissingMark    = finding.MissingMark
	ExtraMark      = finding.ExtraMark
	OutOfOrder     = finding.OutOfOrder
	AfterGame      = finding.AfterGame
	WrongScore     = finding.WrongScore
	UnknownPlayer  = finding.UnknownPlayer
	BadEvent       = finding.BadEvent
	Syntax         = finding.Syntax
	NoSheet        = finding.NoSheet
	TooManyFaults  = finding.TooManyFaults
	Unfinished     = finding.Unfinished
	OpeningSlash   = finding.OpeningSlash
	Illegible      = finding.Illegible
	UnusedIgnore   = finding.UnusedIgnore
	NotUnderstood  = finding.NotUnderstood
	RepeatedGame   = finding.RepeatedGame
	Garbled        = finding.Garbled
	ServingOrder   = finding.ServingOrder
	SamePlayer     = finding.SamePlayer
	WrongCall      = finding.WrongCall

	// These come of comparing matches with one another, which a check does not do.
	RepeatedMatch     = finding.RepeatedMatch
	ConflictingResult = finding.ConflictingResult
	SimilarName       = finding.SimilarName
	BadDraw           = finding.BadDraw
)

// Codes returns every code.
func Codes() []Code { return slices.Clone(finding.Codes) }

func findingsOf(list finding.List) (findings []Finding) {
	for _, f := range list {
		findings = append(findings, Finding{
			Code: f.Code, Severity: f.Severity, Rule: f.Rule, Game: f.Game, Span: f.Span, Places: f.Places, IsHabit: f.IsHabit,
			Message: f.Message, State: f.State, Cell: f.Cell, Repair: f.Repair, Readings: f.Readings,
			Choices: f.Choices, OnCourt: f.OnCourt,
		})
	}
	return findings
}
