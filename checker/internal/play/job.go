package play

import (
	"github.com/squashsheet/squashsheet/checker/internal/finding"
	"github.com/squashsheet/squashsheet/checker/internal/match"
	"github.com/squashsheet/squashsheet/checker/internal/outline"
	"github.com/squashsheet/squashsheet/checker/internal/scoring"
	"github.com/squashsheet/squashsheet/checker/internal/search"
	"github.com/squashsheet/squashsheet/checker/internal/stated"
	"github.com/squashsheet/squashsheet/grammar"
)

// Options adjust a check.
type Options struct {
	Rules           match.Rules
	RequireComplete bool
	finding.Policy
	Itemise     bool         // report every slip that has a name, however many there are
	Order       stated.Order // that the rows of its table have their scores in
	Budget      int          // nodes for the search
	WantHistory bool         // of every step
	WantRallies bool         // which takes far less than that
}

// A Result is a match that has been checked.
type Result struct {
	Match       match.Match // at its end
	Games       []stated.Game
	Details     grammar.Details
	Findings    finding.List
	History     scoring.History
	Rallies     [][]Rally // by game
	IsResult    bool      // the sheet has only the scores
	Spent       int       // of the budget
	Fingerprint uint64    // of its marks

	listing     stated.Listing   // the scores, if the sheet has no marks
	readings    []reading        // by game
	against     int              // the weight of what the sheet states and the games contradict
	mention     *finding.Finding // about a handicap that the sheet mentions but does not give
	isRuled     bool             // a header line or a flag names its rule set
	isShortened bool             // it was taken for the best of 3, which the sheet does not say
}

// A job is a match to be checked, on some premise.
type job struct {
	source *grammar.Source
	outline.Match
	Options
	premise
}

// A premise is what is supposed of a match, to see whether it then makes more sense.
type premise struct {
	rules       []grammar.Setting // lines that override the sheet's header
	mustBeClean bool              // stop at the first game that has a fault
	ceiling     search.Cost       // the most that the slips of one game may cost; 0 for no limit
	outcomes    []outcome         // how the first games ended, which are then not read
}
