// Package results makes a tournament's table. Checked files go in, and out come a
// row for each match, what is wrong between the sheets, standings and statistics.
package results

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/maruel/natural"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/checked"
	"github.com/squashsheet/squashsheet/cmd/internal/core/wording"
	"github.com/squashsheet/squashsheet/grammar"
)

// A File is what a table needs of one that has been checked.
type File struct {
	*checked.File
	records  []*record
	accepted []checker.Code // the codes that its ignore comments accept
	hasTies  bool           // it has ties between clubs, whose players' matches make no draw
}

// A record is one match as one file has it.
type record struct {
	*checked.Match
	file        *File
	at          grammar.Position
	rallies     [][]checker.Rally // by game, if they were asked for
	fingerprint uint64
}

// FileOf takes what is needed from a sheet, which need not then be kept.
func FileOf(sheet *checked.Sheet, withRallies bool) *File {
	f := &File{File: sheet.File}
	for _, comment := range sheet.Ignores {
		f.accepted = append(f.accepted, checker.Code(strings.Clone(comment.Code)))
	}
	f.hasTies = slices.ContainsFunc(sheet.Statements, isTie)
	for i := range sheet.Matches {
		m, part := &sheet.Matches[i], &sheet.Parts[i]
		if m.Findings.Has(checker.NoSheet) {
			continue
		}
		r := &record{Match: m, file: f, at: sheet.Source.Position(startOf(part)), fingerprint: part.Fingerprint}
		if withRallies && !m.IsResult {
			r.rallies = part.Rallies()
		}
		f.records = append(f.records, r)
	}
	return f
}

func isTie(s grammar.Statement) bool {
	outcome, ok := s.(*grammar.Outcome)
	return ok && outcome.OfTie
}

// clone returns a file that a table may add findings to, so that one file can go into many tables.
func (f *File) clone() *File {
	own, checkedFile := *f, *f.File
	checkedFile.Matches = slices.Clone(f.Matches)
	own.File, own.records = &checkedFile, make([]*record, len(f.records))
	for i, r := range f.records {
		own.records[i] = new(*r)
		own.records[i].file, own.records[i].Match = &own, &checkedFile.Matches[r.Number-1]
	}
	return &own
}

// startOf returns where a match is first spoken of, past any title.
func startOf(part *checker.Part) int {
	for _, s := range part.Sheet.Statements {
		switch s.(type) {
		case *grammar.Note, *grammar.Setting, *grammar.Format:
		default:
			return s.Extent().Start
		}
	}
	return 0
}

// A Status says how far a row can be trusted.
type Status string

const (
	Clean      Status = "ok"
	Warned     Status = "warnings"
	Faulty     Status = "errors"
	Unfinished Status = "unfinished"
	Disputed   Status = "conflict"
)

func (r *record) status() Status {
	switch {
	case r.Findings.Errors() > 0 || r.Truncated:
		return Faulty
	case !wording.IsFinished(&r.Match.Match), r.hasLostItsSides():
		return Unfinished
	case len(r.Findings) > 0:
		return Warned
	}
	return Clean
}

// hasLostItsSides reports whether a result may name players that could not be read.
func (r *record) hasLostItsSides() bool {
	return r.IsResult && sideOf(&r.Match.Match, r.Winner) == nil && r.Findings.Has(checker.NotUnderstood)
}

// A Row is one match, with all the records that agree on it.
type Row struct {
	checked.Match
	Paths   []string // the first is that of the record which the row shows
	Status  Status
	Rallies [][]checker.Rally // by game; none unless they were asked for and a sheet has them

	IsAwaited bool // it is a pairing of the draw, and has no sheet yet

	records  []*record
	sides    [2]side
	entrants [2]entrant
	occasion occasion
	drawnFor *occasion // that of its pairing, if one has been found
}

// isNamed reports whether both sides of a row have names.
func (r *Row) isNamed() bool { return r.sides[0] != nil && r.sides[1] != nil }

func (r *Row) place() string { return r.records[0].place() }

// IsResult reports whether a row can be taken for how its match ended.
func (r *Row) IsResult() bool { return r.Status == Clean || r.Status == Warned }

// A Finding is a finding with the path of its file.
type Finding struct {
	*checked.Finding
	Path string
}

// Options are a desk's settings.
type Options struct {
	Severity map[checker.Code]checker.Severity
	TieBreak TieBreak
}

// A Table is a tournament's results.
type Table struct {
	Rows     []*Row
	Events   []*Event
	Files    []*checked.File // in the order given, with the findings between them among their own
	Findings []Finding       // the findings of all the files
	Unread   []*checked.File // the files that could not be checked

	severity  map[checker.Code]checker.Severity
	tieBreak  TieBreak
	occasions occasions
}

// Unread returns a file that could not be checked.
func Unread(file *checked.File) *File { return &File{File: file} }

// New makes the table of some files. Their names sort as people count: M2 before M10.
func New(given []*File, options Options) *Table {
	t := &Table{severity: options.Severity, tieBreak: options.TieBreak, occasions: occasions{}}
	files := make([]*File, len(given))
	for i, f := range given {
		files[i] = f.clone()
		t.Files = append(t.Files, files[i].File)
	}
	slices.SortStableFunc(files, func(a, b *File) int { return inNaturalOrder(a.Path, b.Path) })
	var records []*record
	for _, f := range files {
		records = append(records, f.records...)
	}
	t.gather(records)
	t.compareNames(records)
	t.findReused()
	t.groupByEvent()
	for _, event := range t.Events {
		t.checkDraw(event)
	}
	for _, f := range files {
		t.collect(f.File)
	}
	return t
}

// collect lists a file's findings as its matches now have them.
func (t *Table) collect(f *checked.File) {
	f.Findings = nil
	for i := range f.Matches {
		f.Findings = append(f.Findings, f.Matches[i].Findings...)
	}
	slices.SortStableFunc(f.Findings, func(a, b *checked.Finding) int { return cmp.Or(a.Match-b.Match, a.Start.Line-b.Start.Line) })
	for _, found := range f.Findings {
		t.Findings = append(t.Findings, Finding{found, f.Path})
	}
	if f.Err != nil {
		t.Unread = append(t.Unread, f)
	}
}

// HasPairings reports whether any match is still awaited.
func (t *Table) HasPairings() bool {
	return slices.ContainsFunc(t.Rows, func(r *Row) bool { return r.IsAwaited })
}

func inNaturalOrder(a, b string) int {
	return cmp.Or(natural.Compare(strings.ToLower(a), strings.ToLower(b)), strings.Compare(a, b))
}

// warn adds a finding at a record, unless the user has switched it off. It returns the finding's severity.
func (t *Table) warn(at *record, code checker.Code, format string, args ...any) checker.Severity {
	usual := checker.Warning
	if code == checker.ConflictingResult {
		usual = checker.Error
	}
	severity := cmp.Or(t.severity[code], usual)
	if severity == checker.Off || slices.Contains(at.file.accepted, code) {
		return checker.Off
	}
	found := &checked.Finding{Match: at.Number, Start: at.at, End: grammar.Position{Line: at.at.Line, Column: at.at.Column + 1}}
	found.Finding = checker.Finding{Code: code, Severity: severity, Message: fmt.Sprintf(format, args...)}
	at.Findings = append(slices.Clip(at.Findings), found)
	return severity
}

// flag is warn for a finding that puts a row itself in doubt.
func (t *Table) flag(row *Row, code checker.Code, format string, args ...any) {
	switch severity := t.warn(row.records[0], code, format, args...); {
	case severity == checker.Error && row.IsResult():
		row.Status = Faulty
	case severity == checker.Warning && row.Status == Clean:
		row.Status = Warned
	}
}

func (r *record) place() string { return wording.Place(r.file.Path, r.at) }
