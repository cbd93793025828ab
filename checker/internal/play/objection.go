package play

import (
	"slices"

	"github.com/squashsheet/squashsheet/checker/internal/engine"
	"github.com/squashsheet/squashsheet/checker/internal/finding"
	"github.com/squashsheet/squashsheet/checker/internal/search"
)

// The scores and winners that a sheet states help to choose among the readings
// of a game. They may stand anywhere, so an end is judged with the whole match.

// weights say how much a finding about what the sheet states counts against a
// reading. A score that is only the other way round gets a warning, and so counts least.
var weights = map[finding.Code]search.Objection{
	finding.WrongScore: search.Contradicted, finding.AfterGame: search.Contradicted, finding.NotUnderstood: search.Doubted,
}

// An outcome is how a game is taken to have ended, without reading it.
type outcome struct {
	end       engine.State
	isUnknown bool // so it agrees with anything
}

// objections returns what the sheet has against each end of the game that is
// about to be read, or nil if it states nothing.
func (r *replay) objections(items []search.Item) func(*engine.State) search.Objection {
	isStated := len(r.said) > 0 || len(items) > 0 && items[len(items)-1].Closes
	isProbe, isPastTheEnd := r.job.outcomes != nil, r.job.Statements == nil
	if !isStated || isProbe || isPastTheEnd {
		return nil
	}
	type verdict struct {
		outcome
		against int
	}
	var known []verdict
	against := func(supposed outcome) int {
		isSame := func(v verdict) bool { return v.isUnknown == supposed.isUnknown && v.end.Score == supposed.end.Score }
		if i := slices.IndexFunc(known, isSame); i >= 0 {
			return known[i].against
		}
		known = append(known, verdict{supposed, r.against(supposed)})
		return known[len(known)-1].against
	}
	return func(end *engine.State) search.Objection {
		own := against(outcome{end: *end})
		if own > 0 { // some of that may be about other games
			own -= against(outcome{isUnknown: true})
		}
		return search.Objection(min(max(own, 0), int(search.Contradicted)))
	}
}

// against weighs what the sheet states, if the game in hand ended so. Later games count only if they are clean.
func (r *replay) against(supposed outcome) int {
	probe := *r.job
	probe.Budget, probe.WantHistory, probe.WantRallies = 0, false, false
	for _, g := range r.readings {
		probe.outcomes = append(probe.outcomes, g.outcome)
	}
	probe.outcomes = append(probe.outcomes, supposed)
	result, _ := probe.run() // a match that is past a limit is refused when it is read in full
	r.searcher.Spend(len(result.Games) * nodesForAProbe)
	return result.against
}
