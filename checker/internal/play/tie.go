package play

import (
	"slices"

	"github.com/squashsheet/squashsheet/checker/internal/finding"
	"github.com/squashsheet/squashsheet/checker/internal/stated"
)

// judgeTie checks what a file says of all its matches together. A line that says
// so is blamed if it is wrong; any other that stands apart from them is excused if it is right.
func judgeTie(matches []Checked) {
	const mostInATie = 32
	var tie stated.Tie
	for i := range matches {
		m := &matches[i]
		for _, outcome := range m.Source.Overall(i == 0, i == len(matches)-1) {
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

func recordsOf(matches []Checked) (records []stated.Record) {
	for i := range matches {
		records = append(records, stated.Record{Match: &matches[i].Match, Games: matches[i].Games})
	}
	return records
}
