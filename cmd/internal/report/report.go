// Package report is the front end that writes checked sheets out, for people and for CI systems.
package report

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/checked"
	"github.com/squashsheet/squashsheet/cmd/internal/core/wording"
)

// prose returns all of a finding's words as one paragraph.
func prose(file *checked.File, f *checked.Finding) string {
	text := strings.Join(slices.Concat([]string{f.Message}, f.Notes(), InMatch(file, f)), "; ")
	if f.Start.Cell != "" {
		return f.Start.Cell + ": " + text
	}
	return text
}

// InMatch returns the note that says which match a finding is in, if its file has several.
func InMatch(file *checked.File, f *checked.Finding) []string {
	if !file.HasSeveral() {
		return nil
	}
	return []string{"in " + matchTitle(file, f.Match)}
}

func matchTitle(file *checked.File, number int) string {
	return fmt.Sprintf("match %d, %s", number, wording.Pairing(&file.Matches[number-1].Match))
}

// A Summary counts a whole run.
type Summary struct {
	Files, Games     int
	Scored           int             // of the games, those that have no rallies
	Unchecked        int             // files that could not be read
	PassedOver       int             // files that are no sheets
	Skipped          []*checked.File // those of them that had to be opened to tell
	Excluded         int
	Errors, Warnings int
	HasPlay          bool // or an attempt at it
	Codes            map[checker.Code]int
}

// Add counts a file.
func (s *Summary) Add(f *checked.File) {
	if f.PassedOver != "" {
		s.PassedOver++
		s.Skipped = append(s.Skipped, f)
		return
	}
	s.Files++
	s.HasPlay = s.HasPlay || f.HasPlay() || f.Findings.Has(checker.Syntax)
	s.Errors += f.Findings.Errors()
	s.Warnings += f.Findings.Warnings()
	for i := range f.Matches {
		s.Games += len(f.Matches[i].Games)
		for _, game := range f.Matches[i].Games {
			if game.IsResult {
				s.Scored++
			}
		}
	}
	if f.Err != nil {
		s.Unchecked++
	}
	for _, found := range f.Findings {
		if s.Codes == nil {
			s.Codes = map[checker.Code]int{}
		}
		s.Codes[found.Code]++
	}
}

// HasFaults reports whether a run's findings fail it. With strict, warnings do too.
func (s *Summary) HasFaults(strict bool) bool { return s.Errors > 0 || strict && s.Warnings > 0 }

// A Format writes files as they come, and then the end of the run.
type Format interface {
	File(f *checked.File)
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
		settings.Palette = false
		return &github{text: text{w: w, Settings: settings}}
	}
	return &text{w: w, Settings: settings}
}

// A document is a format that is written whole, at the end.
type document struct {
	w        io.Writer
	settings Settings
	files    []*checked.File
	summary  *Summary
	write    func(*document) error
}

func (d *document) File(f *checked.File) { d.files = append(d.files, f) }

func (d *document) End(s *Summary) error {
	d.summary = s
	return d.write(d)
}
