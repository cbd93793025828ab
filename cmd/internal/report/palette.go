package report

import (
	"fmt"

	"github.com/fatih/color"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/safe"
)

// A Palette colours text, or if it is false leaves it alone.
type Palette bool

func (p Palette) paint(text string, attributes ...color.Attribute) string {
	if !p {
		return text
	}
	// fatih/color would decide for itself, and knows nothing of FORCE_COLOR.
	c := color.New(attributes...)
	c.EnableColor()
	return c.Sprint(text)
}

func (p Palette) Bad(text string) string    { return p.paint(text, color.FgRed, color.Bold) }
func (p Palette) Good(text string) string   { return p.paint(text, color.FgGreen, color.Bold) }
func (p Palette) Strong(text string) string { return p.paint(text, color.Bold) }
func (p Palette) Faint(text string) string  { return p.paint(text, color.FgCyan) }

func (p Palette) severity(s checker.Severity, text string) string {
	if s == checker.Warning {
		return p.paint(text, color.FgYellow, color.Bold)
	}
	return p.Bad(text)
}

// Heading returns "error[bad-x]: " and a finding's message.
func (p Palette) Heading(f *checker.Finding) string {
	return p.severity(f.Severity, fmt.Sprintf("%s[%s]", f.Severity, f.Code)) + ": " + safe.Line(f.Message)
}
