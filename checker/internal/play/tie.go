package play

import (
	"slices"

	"github.com/squashsheet/squashsheet/checker/internal/finding"
	"github.com/squashsheet/squashsheet/checker/internal/stated"
	"github.com/squashsheet/squashsheet/grammar"
)

// judgeTies checks what a file says of all its matches together. A line that says
// so is blamed if it is wrong; any other that stands apart from them is excused if it is right.
func judgeTies(matches []Checked) {
	var tie stated.Tie
	for i := range matches {
		m := &matches[i]
		for _, outcome := range m.Source.Overall(i == 0, i == len(matches)-1) {
			if outcome.OfTie && outcome.IsWhole {
				m.Findings.Add(judgeTieAt(matches, i, outcome))
				continue
			}
			isOwn := func(f *finding.Finding) bool { return outcome.Start <= f.Span.Start && f.Span.End <= outcome.End }
			if !outcome.OfTie && (len(matches) == 1 || !slices.ContainsFunc(m.Findings, isOwn)) {
				continue
			}
			if tie == nil && len(matches) <= mostInATie {
				tie = recordsOf(matches)
			}
			switch fault := tie.Judge(outcome); {
			case outcome.OfTie:
				m.Findings.Add(fault)
			case fault == nil && (len(outcome.Claims) > 1 || outcome.Claims[0].Side.Name != "" && outcome.Claims[0].Scores != nil):
				m.Findings = slices.DeleteFunc(m.Findings, isOwn)
			}
		}
	}
}

const mostInATie = 32

// judgeTieAt checks the score of a tie that stands with one match against the matches below it, or else those above.
func judgeTieAt(matches []Checked, at int, tie *grammar.Outcome) *finding.Finding {
	otherTie := func(i int) *grammar.Outcome {
		overall := matches[i].Source.Overall(false, false)
		if n := slices.IndexFunc(overall, func(o *grammar.Outcome) bool { return o.IsWhole && o != tie }); n >= 0 {
			return overall[n]
		}
		return nil
	}
	if tie.Start > matches[at].Source.Start().Start {
		at++
	}
	from, to := at, at
	for from > 0 && at-from < mostInATie && (from == at || otherTie(from) == nil) {
		from--
	}
	for to < len(matches) && to-at < mostInATie && (to == at || otherTie(to) == nil) {
		to++
	}
	below, above := stated.Tie(recordsOf(matches[at:to])), stated.Tie(recordsOf(matches[from:at]))
	isTaken := from < at && otherTie(from) != nil && above.JudgeScore(otherTie(from)) == nil
	if len(below) == 0 || len(above) > 1 && !isTaken && above.JudgeScore(tie) == nil {
		return above.JudgeScore(tie)
	}
	return below.JudgeScore(tie)
}

func recordsOf(matches []Checked) (records []stated.Record) {
	for i := range matches {
		records = append(records, stated.Record{Match: &matches[i].Match, Games: matches[i].Games})
	}
	return records
}
