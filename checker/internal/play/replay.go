package play

import (
	"github.com/squashsheet/squashsheet/checker/internal/bind"
	"github.com/squashsheet/squashsheet/checker/internal/blame"
	"github.com/squashsheet/squashsheet/checker/internal/divide"
	"github.com/squashsheet/squashsheet/checker/internal/finding"
	"github.com/squashsheet/squashsheet/checker/internal/lineup"
	"github.com/squashsheet/squashsheet/checker/internal/match"
	"github.com/squashsheet/squashsheet/checker/internal/scoring"
	"github.com/squashsheet/squashsheet/checker/internal/search"
	"github.com/squashsheet/squashsheet/checker/internal/stated"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A replay goes through the games of a match, one after another.
type replay struct {
	searcher *search.Searcher
	binder   bind.Binder
	header   *lineup.Header
	causes   map[grammar.Statement]*finding.Finding
	job      *job
	recorder *scoring.Recorder // if the history is wanted

	match    match.Match
	games    []stated.Game
	said     []divide.Stated
	claims   stated.Claims
	listing  stated.Listing
	findings finding.List
	readings []reading // by game
	objected int       // the weight of what the sheet states and the games contradict
	rallies  [][]Rally
	isResult bool // the sheet has only the scores

	first    grammar.Span // where the first game is
	last     game         // that was played
	eventful match.Match  // after the last game that has more than a heading
}

// A game is one that has been bound, searched and blamed.
type game struct {
	*bind.Game
	blame.Verdict
	reading search.Reading
	top     mark.Team
}

func newReplay(j *job, header *lineup.Header, causes map[grammar.Statement]*finding.Finding) *replay {
	sheet := &grammar.Sheet{Source: j.source, Statements: j.Statements}
	r := &replay{searcher: search.NewSearcher(j.Budget), header: header, causes: causes, job: j, match: header.Match}
	r.binder = bind.Binder{Sheet: sheet, Causes: causes, Namings: header.Namings, Handicaps: header.Handicaps}
	if j.WantHistory {
		r.recorder = new(scoring.Recorder)
		r.recorder.Begin(header.Match)
	}
	return r
}

func (r *replay) spent() int { return r.job.Budget - r.searcher.Left() }

// doubt returns what leaves the standing of the match unknown, so that nothing should be blamed on it.
func (r *replay) doubt() finding.Doubt {
	doubt := r.header.Length
	for i := range r.games {
		doubt = doubt.Or(r.games[i].Doubt)
	}
	return doubt
}

// say adds a statement about the game in hand to those that are judged with the whole match.
func (r *replay) say(s grammar.Statement) {
	r.said = append(r.said, divide.Stated{Statement: s, Game: len(r.games), Headed: true})
}

// A reading is what is kept of how a game was read.
type reading struct {
	outcome
	number      int
	start       mark.Score // as its first marks have it
	span        grammar.Span
	findings    finding.List
	fingerprint uint64 // of its marks

	slips      int
	mayBeShort bool // it might have no fault if it were played to another score
	lacksHand  bool // a whole hand seems missing, which is how a game looks if only the server scores
	isGarbled  bool
	gaveUp     bool
}
