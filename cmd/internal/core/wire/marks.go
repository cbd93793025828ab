package wire

import (
	"io"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/compare"
	"github.com/squashsheet/squashsheet/cmd/internal/core/safe"
)

type markBook struct {
	Version  int        `json:"version"`
	Key      string     `json:"key"`
	Sheets   []grade    `json:"sheets"`
	Unread   []unread   `json:"unread"`
	Class    []weakness `json:"class"`
	Practise string     `json:"practise,omitempty"`
}

type grade struct {
	File  string   `json:"file"`
	Mark  int      `json:"mark"`
	OutOf int      `json:"outOf"`
	Rules []string `json:"rules"`
	Slips []slip   `json:"slips"`
}

type slip struct {
	Code     checker.Code `json:"code"`
	Rule     checker.Rule `json:"rule,omitempty"`
	Game     int          `json:"game,omitempty"`
	Rally    int          `json:"rally,omitempty"`
	Exercise int          `json:"exercise,omitempty"`
	Line     int          `json:"line"`
	Column   int          `json:"column"`
	Cost     int          `json:"cost"`
	Message  string       `json:"message"`
}

type weakness struct {
	Code   checker.Code `json:"code"`
	Sheets int          `json:"sheets"`
	Times  int          `json:"times"`
}

// WriteMarks describes a class's marks, with the command that practises what it got wrong most.
func WriteMarks(w io.Writer, c *compare.Class, practise string) error {
	book := markBook{Version: 1, Key: c.Key, Sheets: []grade{}, Unread: []unread{}, Class: []weakness{}, Practise: practise}
	for _, g := range c.Grades {
		if g.Err != nil {
			book.Unread = append(book.Unread, unread{g.Path, g.Err.Error()})
			continue
		}
		sheet := grade{g.Path, g.Mark, g.OutOf, append([]string{}, g.Rules()...), []slip{}}
		for _, s := range g.Slips {
			sheet.Slips = append(sheet.Slips, slip{s.Code, s.Rule, s.Game, s.Rally, s.Exercise, s.At.Line, s.At.Column, s.Cost, s.Message})
		}
		book.Sheets = append(book.Sheets, sheet)
	}
	for _, found := range c.Weaknesses() {
		book.Class = append(book.Class, weakness(found))
	}
	return safe.WriteJSON(w, book, "  ")
}
