package play

import (
	"slices"

	"github.com/squashsheet/squashsheet/checker/internal/finding"
	"github.com/squashsheet/squashsheet/checker/internal/stated"
	"github.com/squashsheet/squashsheet/grammar"
)

// judgeTies checks what a file says of all its matches together. A line that is plainly about the tie is
// blamed if it is wrong. Any other line outside the matches loses its findings if it is true of the tie.
func judgeTies(matches []Checked) {
	var tie stated.Tie
	if len(matches) <= mostInATie {
		tie = recordsOf(matches)
	}
	for i := range matches {
		m := &matches[i]
		for _, outcome := range m.Source.Overall(i == 0, i == len(matches)-1) {
			isOwn := func(f *finding.Finding) bool { return outcome.Start <= f.Span.Start && f.Span.End <= outcome.End }
			switch {
			case outcome.OfTie && outcome.IsWhole:
				m.Findings.Add(judgeTieAt(matches, i, outcome))
			case outcome.OfTie:
				m.Findings.Add(tie.Judge(outcome))
			case len(matches) > 1 && saysEnough(outcome) && tie.Judge(outcome) == nil:
				m.Findings = slices.DeleteFunc(m.Findings, isOwn)
			}
		}
	}
}

// saysEnough reports whether a line says too much to be true of a tie by chance: several things, or a name with a score.
func saysEnough(o *grammar.Outcome) bool {
	isNamedScore := func(c grammar.Claim) bool { return c.Side.Name != "" && c.Scores != nil }
	return len(o.Claims) > 1 || slices.ContainsFunc(o.Claims, isNamedScore)
}

// mostInATie is the most matches that are taken for one tie.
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
	continuesTie := func(i int) bool { return i == at || otherTie(i) == nil }
	from, to := at, at
	for from > 0 && at-from < mostInATie && continuesTie(from) {
		from--
	}
	for to < len(matches) && to-at < mostInATie && continuesTie(to) {
		to++
	}
	below, above := stated.Tie(recordsOf(matches[at:to])), stated.Tie(recordsOf(matches[from:at]))
	fitsAbove := func(o *grammar.Outcome) bool { return o != nil && above.JudgeScore(o) == nil }
	isFooter := len(above) > 1 && fitsAbove(tie) && !fitsAbove(otherTie(from)) // those matches may have a score above them already
	if len(below) == 0 || isFooter {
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
