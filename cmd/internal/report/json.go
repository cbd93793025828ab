package report

import (
	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/safe"
	"github.com/squashsheet/squashsheet/cmd/internal/core/wire"
)

// This shape is promised: fields may be added, never changed. The schema in package wire describes it.
type jsonReport struct {
	Version    int         `json:"version"`
	Files      []wire.File `json:"files"`
	PassedOver []jsonOther `json:"passedOver"`
	Summary    jsonSummary `json:"summary"`
}

type jsonOther struct {
	Path   string `json:"path"`
	Reason string `json:"reason"`
}

type jsonSummary struct {
	Files      int                  `json:"files"`
	Errors     int                  `json:"errors"`
	Warnings   int                  `json:"warnings"`
	Unchecked  int                  `json:"unchecked"`
	PassedOver int                  `json:"passedOver"`
	Codes      map[checker.Code]int `json:"codes"`
}

func writeJSON(d *document) error {
	s := d.summary
	r := jsonReport{Version: 1, Files: []wire.File{}, PassedOver: []jsonOther{}}
	r.Summary = jsonSummary{s.Files, s.Errors, s.Warnings, s.Unchecked, s.PassedOver, s.Codes}
	if s.Codes == nil {
		r.Summary.Codes = map[checker.Code]int{}
	}
	for _, f := range d.files {
		r.Files = append(r.Files, wire.NewFile(f))
	}
	for _, f := range s.Skipped {
		r.PassedOver = append(r.PassedOver, jsonOther{f.Path, f.PassedOver})
	}
	return safe.WriteJSON(d.w, r, "  ")
}
