package report

import (
	"crypto/sha256"
	"fmt"

	"github.com/squashsheet/squashsheet/checker"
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

func writeGitLab(d *document) error {
	issues := []gitlabIssue{}
	prints := fingerprints{}
	for _, f := range d.files {
		path := repositoryPath(f.Path)
		add := func(issue gitlabIssue, line int) {
			issue.Location.Path, issue.Location.Lines.Begin = path, line
			issues = append(issues, issue)
		}
		if f.Err != nil {
			add(gitlabIssue{Description: f.Err.Error(), CheckName: "not-checked", Fingerprint: prints.of(path, &Finding{}), Severity: "blocker"}, 1)
		}
		for i := range f.Findings {
			found := &f.Findings[i]
			severity := map[checker.Severity]string{checker.Error: "major", checker.Warning: "minor"}[found.Severity]
			add(gitlabIssue{Description: found.prose(), CheckName: string(found.Code), Fingerprint: prints.of(path, found), Severity: severity}, found.Start.Line)
		}
	}
	return safe.WriteJSON(d.w, issues, "  ")
}

// fingerprints tell findings apart without their line numbers, so that a
// finding stays the same one when other lines move. Twins are counted.
type fingerprints map[string]int

func (seen fingerprints) of(path string, f *Finding) string {
	key := fmt.Sprintf("%q %s %d %v", path, f.Code, f.Game, f.Cell)
	if f.Cell.Row == 0 {
		key += f.excerpt.line
	}
	seen[key]++
	return fmt.Sprintf("%x", sha256.Sum256(fmt.Appendf(nil, "%s %d", key, seen[key])))[:32]
}
