package report

import (
	"crypto/sha256"
	"fmt"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/checked"
	"github.com/squashsheet/squashsheet/cmd/internal/core/safe"
)

// A gitlabIssue is one entry of a Code Quality report.
type gitlabIssue struct {
	Description string `json:"description"`
	CheckName   string `json:"check_name"`
	Fingerprint string `json:"fingerprint"`
	Severity    string `json:"severity"`
	Location    struct {
		Path  string `json:"path"`
		Lines struct {
			Begin int `json:"begin"`
		} `json:"lines"`
	} `json:"location"`
}

var gitlabSeverities = map[checker.Severity]string{checker.Error: "major", checker.Warning: "minor"}

func writeGitLab(d *document) error {
	issues := []gitlabIssue{}
	prints := fingerprints{}
	for _, f := range d.files {
		path := repositoryPath(f.Path)
		add := func(name, severity, description string, found *checked.Finding) {
			issue := gitlabIssue{Description: description, CheckName: name, Fingerprint: prints.of(path, found), Severity: severity}
			issue.Location.Path, issue.Location.Lines.Begin = path, max(found.Start.Line, 1)
			issues = append(issues, issue)
		}
		if f.Err != nil {
			add("not-checked", "blocker", f.Err.Error(), &checked.Finding{})
		}
		for _, found := range f.Findings {
			add(string(found.Code), gitlabSeverities[found.Severity], prose(f, found), found)
		}
	}
	return safe.WriteJSON(d.w, issues, "  ")
}

// fingerprints tell findings apart without their line numbers, so that a
// finding stays the same one when other lines move. Repeats are counted.
type fingerprints map[string]int

func (seen fingerprints) of(path string, f *checked.Finding) string {
	key := fmt.Sprintf("%q %s %d %v", path, f.Code, f.Game, f.Cell)
	if f.Cell.Row == 0 {
		key += f.Excerpt.Line
	}
	if f.Match > 1 {
		key += fmt.Sprint(" match ", f.Match)
	}
	seen[key]++
	return fmt.Sprintf("%x", sha256.Sum256(fmt.Appendf(nil, "%s %d", key, seen[key])))[:32]
}
