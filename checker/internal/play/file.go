package play

import (
	"slices"

	"github.com/squashsheet/squashsheet/checker/internal/finding"
	"github.com/squashsheet/squashsheet/checker/internal/outline"
	"github.com/squashsheet/squashsheet/checker/internal/search"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

const maxFileFindings = 10_000

// Each match has a search budget of its own, but a file of junk must still end
// soon. So a file's first garbled matches get the whole budget, later ones enough
// for a few slips, and past that only clean games are followed.
const (
	nodesForGarbled = search.NodesPerMatch
	nodesPerFile    = 2 * search.NodesPerMatch
	nodesForSlips   = 3_000
	nodesForAProbe  = 10  // what it costs to follow a game with no search
	nodesForASlip   = 600 // a search this short is not counted
)

// A File is a sheet on its way through a check.
type File struct {
	sheet   *grammar.Sheet
	options Options
	spent   int
}

// A Checked is one match of a file, with what it takes to play it again alike.
type Checked struct {
	Result
	Source  outline.Match
	Options Options
	Assumed Assumed
}

// NewFile prepares a sheet to be checked.
func NewFile(sheet *grammar.Sheet, options Options) *File {
	options.Ignores = finding.NewIgnores(sheet.Ignores)
	return &File{sheet: sheet, options: options}
}

// check checks one match, with as much of the file's search budget as is left for it.
func (f *File) check(m outline.Match, options Options) (Checked, error) {
	options.Budget = max(nodesForGarbled-f.spent, nodesForSlips)
	if f.spent > nodesPerFile {
		options.Budget = 0
	}
	result, err := Check(f.sheet.Source, m, options)
	if result.Spent > nodesForASlip {
		f.spent += result.Spent
	}
	return Checked{result, m, options, Assumed{Length: result.isShortened}}, err
}

// CheckAll checks every match. A form that was left blank does not count as a match.
func (f *File) CheckAll() ([]Checked, error) {
	matches, err := outline.Matches(f.sheet, f.progressOf)
	if err != nil {
		return nil, err
	}
	checked := make([]Checked, len(matches))
	for i, m := range matches {
		if checked[i], err = f.check(m, f.options); err != nil {
			return nil, err
		}
	}
	f.assumeFormats(checked)
	judgeTies(checked)
	if !slices.ContainsFunc(checked, func(c Checked) bool { return !c.isBlank() }) {
		return checked[:1], nil
	}
	return dropBlank(checked), nil
}

func (c *Checked) isBlank() bool { return c.Findings.Has(finding.NoSheet) }

// dropBlank leaves out the blank matches. Their other findings move to the next match, or else to the last.
func dropBlank(checked []Checked) (kept []Checked) {
	var orphans finding.List
	for _, c := range checked {
		if c.isBlank() {
			orphans = append(orphans, slices.DeleteFunc(c.Findings, func(f *finding.Finding) bool { return f.Code == finding.NoSheet })...)
			continue
		}
		c.Findings = append(c.Findings, orphans...)
		kept, orphans = append(kept, c), nil
	}
	last := &kept[len(kept)-1]
	last.Findings = append(last.Findings, orphans...)
	return kept
}

// progressOf says how far some statements take a match, so that package outline can tell where the next begins.
func (f *File) progressOf(m outline.Match) (p outline.Progress) {
	checked, err := f.check(m, f.options)
	switch {
	case err != nil:
	case checked.Match.Winner() != mark.NoTeam:
		p.Stage = outline.MatchOver
	case checked.Match.MayEnd():
		p.Stage = outline.GameOver
	}
	for _, game := range checked.Games {
		p.Scores = append(p.Scores, game.Score)
	}
	return p
}

// Findings returns those that the user is to see, by match, and which matches had more.
func (f *File) Findings(matches []Checked) (shown []finding.List, truncated []bool) {
	policy := f.options.Policy
	shown = make([]finding.List, len(matches))
	if len(matches) == 1 && len(matches[0].Findings)+len(f.sheet.Ignores) == 0 {
		return shown, []bool{false}
	}
	for i := range matches {
		shown[i] = matches[i].Findings.Shown(policy)
		shown[i].KeepCertainRepairs()
		if f.options.Itemise {
			shown[i].WithdrawRepairs()
		}
	}
	for _, unused := range policy.Ignores.Unused().Shown(finding.Policy{Ignores: finding.NewIgnores(nil), Severity: policy.Severity}) {
		i := matchAt(matches, f.sheet.Source.Line(unused.Span.Start).Start) // a comment may follow a match's last statement
		shown[i] = append(shown[i], unused)
	}
	truncated = make([]bool, len(shown))
	for i := range shown {
		shown[i] = shown[i].Sorted()
		finding.Cut(shown[i:i+1], truncated[i:i+1], grammar.MaxFindings)
	}
	finding.Cut(shown, truncated, maxFileFindings)
	for _, list := range shown {
		f.sayWhatIsHidden(list)
	}
	return shown, truncated
}

// matchAt returns the first match whose own statements end after an offset, or else the last of all.
func matchAt(matches []Checked, offset int) int {
	i := slices.IndexFunc(matches, func(c Checked) bool {
		statements := c.Source.Statements
		return len(statements) > 0 && statements[len(statements)-1].Extent().End >= offset
	})
	if i < 0 {
		return len(matches) - 1
	}
	return i
}

func (f *File) sayWhatIsHidden(list finding.List) {
	for _, found := range list {
		if f.sheet.Source != nil && f.sheet.Source.Position(found.Span.Start).Hidden {
			found.Message += "; this cell is in a hidden row or column"
		}
	}
}
