package bind

import (
	"cmp"
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/checker/internal/finding"
	"github.com/squashsheet/squashsheet/checker/internal/match"
	"github.com/squashsheet/squashsheet/grammar"
)

// Readable is a match's statements with the unreadable text dealt with.
type Readable struct {
	Statements []grammar.Statement
	Findings   finding.List
	Length     finding.Doubt // a line about the length of a game could not be read

	// Causes has the finding for each statement that is, or stands for, unreadable text.
	Causes map[grammar.Statement]*finding.Finding
}

// MakeReadable reports the unreadable text, and puts a guess at a header line or
// an event in its place so that the slip has no sequels. A guess at a rally is
// left to the search, which uses it only if the sheet needs it.
func MakeReadable(source *grammar.Source, statements []grammar.Statement) Readable {
	if !slices.ContainsFunc(statements, isUnreadable) {
		return Readable{Statements: statements}
	}
	r := Readable{Causes: map[grammar.Statement]*finding.Finding{}}
	var cause *finding.Finding
	for _, s := range statements {
		u, ok := s.(*grammar.Unreadable)
		if !ok {
			r.Statements = append(r.Statements, s)
			continue
		}
		if u.Reason != "" || cause == nil { // text with no reason of its own continues the text before it
			cause = finding.New(finding.Syntax, "", "%s", u.Reason).At(cmp.Or(u.At, u.Span))
			r.Findings.Add(cause)
		}
		standIns := u.Meant
		if len(u.Meant) == 0 || slices.ContainsFunc(u.Meant, match.IsRallyOrMark) {
			standIns = []grammar.Statement{u}
		}
		r.Causes[standIns[0]] = cause
		r.Statements = append(r.Statements, standIns...)
		if isAboutLength(source.Text(u.Span)) {
			r.Length = finding.Doubt{Cause: cause}
		}
	}
	return r
}

func isUnreadable(s grammar.Statement) bool {
	_, ok := s.(*grammar.Unreadable)
	return ok
}

// isAboutLength reports whether some text starts as a line does that says how long a game or a match is.
func isAboutLength(text string) bool {
	first, _, _ := strings.Cut(strings.ReplaceAll(strings.ToLower(text), ":", " "), " ")
	return slices.Contains([]string{"points", "par", "win", "best", "rules", "set"}, first)
}
