package play

import (
	"math"
	"slices"

	"github.com/squashsheet/squashsheet/checker/internal/engine"
	"github.com/squashsheet/squashsheet/checker/internal/finding"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// weights say how much a finding about what the sheet states counts against a
// reading. A score that is only the other way round gets a warning, and so counts least.
var weights = map[finding.Code]int{finding.WrongScore: 2, finding.AfterGame: 2, finding.NotUnderstood: 1}

// settle lets the scores and winners that a sheet states choose among the
// readings of a game whose marks leave its end open.
func (j job) settle(result *Result) Result {
	if !result.isStated || !slices.ContainsFunc(result.readings, func(g reading) bool { return g.ends != nil }) {
		return *result
	}
	probe := j
	probe.Budget, probe.WantHistory = 0, false
	for _, g := range result.readings {
		probe.ends = append(probe.ends, g.end)
	}
	j.narrowed = map[int][]mark.Score{}
	for i, g := range result.readings {
		if g.ends == nil || result.Spent > j.Budget {
			continue
		}
		best := probe.bestEnds(i, g.ends)
		result.Spent += len(g.ends) * len(result.readings) * nodesForAProbe
		probe.ends[i] = best[0]
		for _, end := range best {
			j.narrowed[i] = append(j.narrowed[i], end.Score)
		}
		if len(best) == len(g.ends) {
			probe.ends[i] = g.end
			delete(j.narrowed, i)
		}
	}
	if len(j.narrowed) == 0 {
		return *result
	}
	return j.rerun(result)
}

// bestEnds returns those ends of a game that the sheet says least against.
func (j job) bestEnds(game int, ends []engine.State) (best []engine.State) {
	least := math.MaxInt
	for _, end := range ends {
		j.ends[game] = end
		supposed, _ := j.run() // one that is past a limit has nothing against it, and is then read in full
		if supposed.against < least {
			least, best = supposed.against, nil
		}
		if supposed.against == least {
			best = append(best, end)
		}
	}
	return best
}

// finish blames the marks for a last game that stops short, if the sheet states
// a score for it that one slip in them would explain.
func (j job) finish(result *Result) Result {
	if result.against == 0 || result.Match.MayEnd() || result.Spent > j.Budget {
		return *result
	}
	j.mustFinish = true
	finished := j.rerun(result)
	finished = j.settle(&finished)
	last := len(finished.readings) - 1
	isSettled := last >= 0 && finished.Match.MayEnd() && finished.readings[last].ends == nil && !finished.readings[last].gaveUp
	if isSettled && finished.against < result.against && len(finished.Findings.Errors()) <= len(result.Findings.Errors()) {
		return finished
	}
	result.Spent = finished.Spent
	return *result
}
