package wire

import (
	"io"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/checked"
	"github.com/squashsheet/squashsheet/cmd/internal/core/results"
	"github.com/squashsheet/squashsheet/cmd/internal/core/safe"
)

type resultsReport struct {
	Version   int                 `json:"version"`
	Matches   []result            `json:"matches"`
	Findings  []placedFinding     `json:"findings"`
	Unread    []unread            `json:"unread"`
	Standings []*results.Standing `json:"standings,omitzero"`
	Stats     []*results.Stats    `json:"stats,omitzero"`
}

type result struct {
	File string `json:"file"`
	match
	Files   []string       `json:"files"`
	Status  results.Status `json:"status"`
	Clean   bool           `json:"clean"`
	Awaited bool           `json:"awaited,omitempty"`
}

type placedFinding struct {
	File string `json:"file"`
	checker.FindingJSON
}

type unread struct {
	File  string `json:"file"`
	Error string `json:"error"`
}

// WriteResults describes a tournament's table.
func WriteResults(w io.Writer, t *results.Table, sections results.Sections) error {
	r := resultsReport{Version: 1, Matches: []result{}, Findings: []placedFinding{}, Unread: []unread{}}
	for _, row := range t.Rows {
		r.Matches = append(r.Matches, result{row.Paths[0], matchOf(&row.Match), row.Paths, row.Status, row.IsResult(), row.IsAwaited})
	}
	for _, f := range t.Findings {
		r.Findings = append(r.Findings, placedFinding{f.Path, findingsOf(checked.Findings{f.Finding})[0]})
	}
	for _, file := range t.Unread {
		r.Unread = append(r.Unread, unread{file.Path, file.Err.Error()})
	}
	if sections.Standings {
		r.Standings = t.Standings()
	}
	if sections.Stats {
		r.Stats = t.Stats()
	}
	return safe.WriteJSON(w, r, "  ")
}
