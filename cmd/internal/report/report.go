// Package report writes the outcome of a check, for people and for CI systems.
package report

import (
	"fmt"
	"io"
	"strings"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/grammar"
)

// A File is the outcome for one file. It holds nothing of the sheet but what is
// to be shown, so that many can be kept.
type File struct {
	Path  string
	Named bool  // on the command line
	Err   error // why it could not be checked; if set, the rest is empty

	checker.Match
	Findings         []Finding
	Truncated        bool
	Errors, Warnings int
}

// A Finding is one with its place in the file.
type Finding struct {
	checker.Finding
	Start, End grammar.Position
	edits      []edit
	excerpt    excerpt
}

type edit struct {
	start, end grammar.Position
	text       string
}

// NewFile places a report's findings.
func NewFile(path string, sheet *grammar.Sheet, r *checker.Report) *File {
	f := &File{Path: path, Match: r.Match, Truncated: r.Truncated, Errors: r.Count(checker.Error), Warnings: r.Count(checker.Warning)}
	for _, name := range []*string{&f.Players.A1, &f.Players.A2, &f.Players.B1, &f.Players.B2} {
		*name = strings.Clone(*name)
	}
	source := sheet.Source
	for _, found := range r.Findings {
		placed := Finding{Finding: found, Start: source.Position(found.Span.Start), End: source.Position(found.Span.End)}
		if placed.Start.Cell != "" {
			placed.End = grammar.Position{Line: placed.End.Line, Column: placed.End.Column + 1}
		} else {
			placed.excerpt = newExcerpt(sheet, found.Span)
			for i := 0; found.Repair != nil && i < len(found.Repair.Edits); i++ {
				e := found.Repair.Edits[i]
				placed.edits = append(placed.edits, edit{source.Position(e.Start), source.Position(e.End), e.Text})
			}
		}
		f.Findings = append(f.Findings, placed)
	}
	return f
}

// IsSlip reports whether a finding is a fault of the sheet, rather than the
// news that its game is still going.
func IsSlip(f *checker.Finding) bool {
	return f.Code != checker.Unfinished || f.Severity == checker.Error
}

// Place returns "final.txt:11:1", or "final.xlsx:Game 2!F4".
func Place(path string, at grammar.Position) string {
	if at.Cell != "" {
		return path + ":" + at.Cell
	}
	return fmt.Sprintf("%s:%d:%d", path, at.Line, at.Column)
}

// Notes returns the lines that follow a finding's message: the score and the
// rule, and then what to write or how else to read the sheet.
func Notes(f *checker.Finding) (notes []string) {
	switch {
	case f.State != "" && f.Rule != "":
		notes = append(notes, fmt.Sprintf("%s (rule %s)", f.State, f.Rule))
	case f.State != "":
		notes = append(notes, f.State)
	case f.Rule != "":
		notes = append(notes, "rule "+string(f.Rule))
	}
	if f.Repair != nil {
		notes = append(notes, "to mend it, "+f.Repair.Text)
	}
	for i, reading := range f.Readings {
		if i == 0 {
			notes = append(notes, "look at the paper: either "+reading)
		} else {
			notes = append(notes, "or "+reading)
		}
	}
	return notes
}

// prose returns all of a finding's words as one paragraph.
func (f *Finding) prose() string {
	text := strings.Join(append([]string{f.Message}, Notes(&f.Finding)...), "; ")
	if f.Start.Cell != "" {
		return f.Start.Cell + ": " + text
	}
	return text
}

// A Summary counts a whole run.
type Summary struct {
	Files, Games     int
	Unchecked        int // files that could not be read
	PassedOver       int
	Excluded         int
	Errors, Warnings int
	Codes            map[checker.Code]int
}

// Add counts a file.
func (s *Summary) Add(f *File) {
	s.Files++
	s.Games, s.Errors, s.Warnings = s.Games+len(f.Games), s.Errors+f.Errors, s.Warnings+f.Warnings
	if f.Err != nil {
		s.Unchecked++
	}
	for i := range f.Findings {
		if s.Codes == nil {
			s.Codes = map[checker.Code]int{}
		}
		s.Codes[f.Findings[i].Code]++
	}
}

// A Format writes files as they come, and then the end of the run.
type Format interface {
	File(f *File)
	End(s *Summary) error
}

// Settings say how to write.
type Settings struct {
	Palette        Palette
	Verbose, Quiet bool
	Strict         bool // warnings fail
	Version        string
}

// Formats lists the names that New takes.
var Formats = []string{"text", "json", "github", "sarif", "gitlab", "junit"}

// New returns one of the Formats.
func New(format string, w io.Writer, settings Settings) Format {
	switch format {
	case "json":
		return &document{w: w, settings: settings, write: writeJSON}
	case "sarif":
		return &document{w: w, settings: settings, write: writeSARIF}
	case "gitlab":
		return &document{w: w, settings: settings, write: writeGitLab}
	case "junit":
		return &document{w: w, settings: settings, write: writeJUnit}
	case "github":
		return &github{text: text{w: w, Settings: Settings{Verbose: settings.Verbose, Quiet: settings.Quiet}}}
	}
	return &text{w: w, Settings: settings}
}

// A document is a format that is written whole, at the end.
type document struct {
	w        io.Writer
	settings Settings
	files    []*File
	summary  *Summary
	write    func(*document) error
}

func (d *document) File(f *File) { d.files = append(d.files, f) }

func (d *document) End(s *Summary) error {
	d.summary = s
	return d.write(d)
}
