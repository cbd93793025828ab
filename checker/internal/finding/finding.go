// Package finding is what the phases of a check report, and the list that
// gathers it. Findings come in whole; what goes out is what the user asked to
// see, in order.
package finding

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A Finding is one slip. The exported checker.Finding explains the fields that they share.
type Finding struct {
	Code     Code
	Severity Severity // if empty, the code's own
	Rule     Rule
	Game     int
	Span     grammar.Span
	Message  string
	State    string
	Cell     mark.Mark
	Repair   *Repair
	Readings []string
	Choices  []Repair
	Places   []grammar.Span
	OnCourt  bool
	IsHabit  bool // each of its Places is the same slip again

	Rivals []Finding // where its other readings would put it
	HeldBy Doubt     // it is reported only if the cause of this doubt is not

	leavesUnchecked bool
}

// New returns a finding that has no place yet.
func New(code Code, rule Rule, format string, args ...any) *Finding {
	return &Finding{Code: code, Rule: rule, Message: fmt.Sprintf(format, args...)}
}

// At places a finding, and returns it.
func (f *Finding) At(span grammar.Span) *Finding {
	f.Span = span
	return f
}

// A Repair says what to write instead.
type Repair struct {
	Text  string
	Edits []grammar.Edit
}

// A Doubt says that something is not known, because of a finding. Its zero value is no doubt.
type Doubt struct{ Cause *Finding }

// Exists reports whether there is a doubt.
func (d Doubt) Exists() bool { return d.Cause != nil }

// Or returns d, or failing that another.
func (d Doubt) Or(other Doubt) Doubt {
	if d.Exists() {
		return d
	}
	return other
}

// Unchecked returns the doubt of a finding that leaves whole games unchecked.
// Nothing can silence such a finding, or the games would pass unseen.
func Unchecked(cause *Finding) Doubt {
	cause.leavesUnchecked = true
	return Doubt{cause}
}

// A Severity says whether a finding fails a sheet.
type Severity string

const (
	Error   Severity = "error"
	Warning Severity = "warning"
	Off     Severity = "off"
)

// A Rule is the id of the rule that a finding rests on, as "squashsheet explain" knows it.
type Rule string

const (
	RulePoint       Rule = "S1"
	RuleGame        Rule = "S2"
	RuleOpeningHand Rule = "S3"
	RuleTwoHands    Rule = "S4"
	RuleOrder       Rule = "S5"
	RuleBoxes       Rule = "S6"
	RuleColumn      Rule = "S8"
	RuleSlash       Rule = "S9"
	RuleX           Rule = "S10"
	RuleLoneSlash   Rule = "S11"
)

// A Code names a kind of finding.
type Code string

const (
	WrongColumn    Code = "wrong-column"
	NonAlternating Code = "non-alternating"
	BadX           Code = "bad-x"
	SkippedPartner Code = "skipped-partner"
	OpeningHand    Code = "opening-hand"
	WrongServer    Code = "wrong-server"
	MissingX       Code = "missing-x"
	WrongSlash     Code = "wrong-slash"
	MissingMark    Code = "missing-mark"
	ExtraMark      Code = "extra-mark"
	OutOfOrder     Code = "out-of-order"
	AfterGame      Code = "after-game"
	WrongScore     Code = "wrong-score"
	UnknownPlayer  Code = "unknown-player"
	BadEvent       Code = "bad-event"
	Syntax         Code = "syntax"
	NoSheet        Code = "no-sheet"
	TooManyFaults  Code = "too-many-faults"
	Unfinished     Code = "unfinished"
	OpeningSlash   Code = "opening-slash"
	Illegible      Code = "illegible"
	UnusedIgnore   Code = "unused-ignore"
	NotUnderstood  Code = "not-understood"
	RepeatedGame   Code = "repeated-game"
	Garbled        Code = "garbled"
	ServingOrder   Code = "serving-order"
	SamePlayer     Code = "same-player"
	WrongCall      Code = "wrong-call"

	// These come of comparing matches with one another, which a check does not do.
	RepeatedMatch     Code = "repeated-match"
	ConflictingResult Code = "conflicting-result"
	SimilarName       Code = "similar-name"
	BadDraw           Code = "bad-draw"
)

// Codes lists every code. New ones go at the end, since SARIF refers to them by their places.
var Codes = []Code{
	WrongColumn, NonAlternating, BadX, SkippedPartner, OpeningHand, WrongServer, MissingX, WrongSlash,
	MissingMark, ExtraMark, OutOfOrder, AfterGame, WrongScore, UnknownPlayer, BadEvent, Syntax, NoSheet,
	TooManyFaults, Unfinished, OpeningSlash, Illegible, UnusedIgnore, NotUnderstood, RepeatedGame,
	RepeatedMatch, ConflictingResult, SimilarName, Garbled, ServingOrder, SamePlayer, BadDraw, WrongCall,
}

// Ignorable reports whether a code may be silenced at all. Those that mean a sheet went partly unchecked may not.
func (c Code) Ignorable() bool {
	return slices.Contains(Codes, c) && !slices.Contains([]Code{Syntax, NoSheet, TooManyFaults, Garbled}, c)
}

var warnings = []Code{OpeningSlash, Illegible, UnusedIgnore, NotUnderstood, RepeatedGame, ServingOrder}

// severity returns that of a finding before the user has had a say.
func (f *Finding) severity() Severity {
	if f.Severity == "" && slices.Contains(warnings, f.Code) {
		return Warning
	}
	return cmp.Or(f.Severity, Error)
}
