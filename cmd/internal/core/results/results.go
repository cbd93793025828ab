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
	accepted []checker.Code // by its ignore comments
}

// A record is one match as one file has it.
type record struct {
	*checked.Match
	file    *File
	at      grammar.Position
	rallies [][]checker.Rally // by game, if they were asked for
}

// FileOf takes what is needed from a sheet, which need not then be kept.
func FileOf(sheet *checked.Sheet, withRallies bool) *File {
	f := &File{File: sheet.File}
	for _, comment := range sheet.Ignores {
		f.accepted = append(f.accepted, checker.Code(strings.Clone(comment.Code)))
	}
	for i := range sheet.Matches {
		m, part := &sheet.Matches[i], &sheet.Parts[i]
		if m.Findings.Has(checker.NoSheet) {
			continue
		}
		r := &record{Match: m, file: f, at: sheet.Source.Position(startOf(part))}
		if withRallies && !m.IsResult {
			r.rallies = part.Rallies()
		}
		f.records = append(f.records, r)
	}
	return f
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

	records []*record
}

// IsResult reports whether a row can be taken for how its match ended.
func (r *Row) IsResult() bool { return r.Status == Clean || r.Status == Warned }

// A Finding is one with its file.
type Finding struct {
	*checked.Finding
	Path string
}

// A Table is a tournament's results.
type Table struct {
	Rows     []*Row
	Findings []Finding       // of each file, and between them
	Unread   []*checked.File // that could not be checked

	severity map[checker.Code]checker.Severity
}

// Unread returns a file that could not be checked.
func Unread(file *checked.File) *File { return &File{File: file} }

// New makes the table of some files. Their names sort as people count: M2 before M10.
func New(files []*File, severity map[checker.Code]checker.Severity) *Table {
	slices.SortStableFunc(files, func(a, b *File) int { return byName(a.Path, b.Path) })
	t := &Table{severity: severity}
	var records []*record
	for _, f := range files {
		records = append(records, f.records...)
		for _, found := range f.Findings {
			t.Findings = append(t.Findings, Finding{found, f.Path})
		}
		if f.Err != nil {
			t.Unread = append(t.Unread, f.File)
		}
	}
	t.gather(records)
	t.compareNames(records)
	slices.SortStableFunc(t.Findings, func(a, b Finding) int {
		return cmp.Or(byName(a.Path, b.Path), a.Match-b.Match, a.Start.Line-b.Start.Line)
	})
	return t
}

// Count returns how many findings have a severity.
func (t *Table) Count(severity checker.Severity) (n int) {
	for _, f := range t.Findings {
		if f.Severity == severity {
			n++
		}
	}
	return n
}

func byName(a, b string) int {
	if a == b {
		return 0
	}
	return cmp.Or(natural.Compare(strings.ToLower(a), strings.ToLower(b)), strings.Compare(a, b))
}

// warn adds a finding at a record, and reports whether the user wants it.
func (t *Table) warn(at *record, code checker.Code, format string, args ...any) bool {
	severity := cmp.Or(t.severity[code], checker.Warning)
	if severity == checker.Off || slices.Contains(at.file.accepted, code) {
		return false
	}
	found := checker.Finding{Code: code, Severity: severity, Message: fmt.Sprintf(format, args...)}
	end := grammar.Position{Line: at.at.Line, Column: at.at.Column + 1}
	t.Findings = append(t.Findings, Finding{&checked.Finding{Finding: found, Match: at.Number, Start: at.at, End: end}, at.file.Path})
	return true
}

func (r *record) place() string { return wording.Place(r.file.Path, r.at) }
