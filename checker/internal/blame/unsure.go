package blame

import (
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/checker/internal/finding"
	"github.com/squashsheet/squashsheet/checker/internal/search"
	"github.com/squashsheet/squashsheet/checker/internal/words"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// blameSuspects reports the writes whose player is in neither team, or in the other one.
func (b blamer) blameSuspects() {
	for _, item := range b.Suspects {
		origin := b.Origin(item)
		w := origin.Statement().(*grammar.Write)
		fits := b.reading.Fits[item]
		certain := len(fits) == 1 && b.reading.IsWhole() && search.Diff(b.Items[item].Mark, fits[0]) == 0
		if b.Roster.Identify(&w.Who, w.Team) == mark.NoRow {
			if f := b.Stranger(&w.Who); certain && f.Span == w.Who.Span {
				f.Cell = fits[0]
				if b.Roster.Of(fits[0].Row) != "" {
					f.Repair = &finding.Repair{Text: "write " + words.Quote(b.Name(fits[0].Row))}
				}
			}
			continue
		}
		f := b.WrongTeam(w)
		if certain {
			f.Cell = fits[0]
			f.Repair = &finding.Repair{Text: "write " + origin.Terms(fits[0]).Due, Edits: origin.Rewrite(fits[0])}
		}
		b.Findings.Add(f)
	}
}

var flaws = [...]string{
	grammar.NotAMark: "%s is not a mark; a cell holds R, L, R/, L/, X, / or ?",
	grammar.Crowded:  "%s shares its cell with the mark before it; give each mark its own cell",
}

// flawedCells reports the cells that could not be read plainly, with what fits there.
func (b blamer) flawedCells() (list finding.List) {
	for _, item := range b.Flawed() {
		cell := b.Origin(item).Cell()
		f := finding.New(finding.Illegible, "", "this cell could not be read on paper")
		if cell.Flaw != grammar.Illegible {
			f = finding.New(finding.Syntax, "", flaws[cell.Flaw], words.Quote(b.source.Text(cell.Span)))
		}
		f.Span, f.Cell = cell.Span, b.Items[item].Mark
		if cell.Value == mark.Blank && !b.Whole.Exists() && b.reading.IsWhole() {
			sayWhatFits(f, b.reading.Fits[item])
			b.respell(f, item)
		}
		list.Add(f)
	}
	return list
}

// respell repairs unreadable text that looks like the one mark that fits.
func (b blamer) respell(f *finding.Finding, item int) {
	fits := b.reading.Fits[item]
	if len(fits) != 1 || !b.reading.IsWhole() || b.areMarksMoved() {
		return
	}
	if edits := b.Origin(item).Respell(fits[0]); edits != nil {
		f.Repair = &finding.Repair{Text: "write " + fits[0].Value.String(), Edits: edits}
	}
}

func (b blamer) respellLines() {
	for item := range b.reading.Fits {
		if cause := b.Cause(item); cause != nil {
			b.respell(cause, item)
		}
	}
}

func sayWhatFits(f *finding.Finding, fits []mark.Mark) {
	var values []string
	for _, fit := range fits {
		values = append(values, fit.Value.String())
	}
	slices.Sort(values)
	values = slices.Compact(values)
	if values == nil {
		f.Message += "; no mark is due there"
		return
	}
	f.Message += "; " + strings.Join(values, " or ") + " fits there"
	if len(values) == 1 {
		f.Repair = &finding.Repair{Text: "write " + values[0]}
	}
}
