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
		if len(u.Meant) == 0 || slices.ContainsFunc(u.Meant, match.IsRallyOrMark) || isUnreadable(u.Meant[0]) {
			standIns = []grammar.Statement{u}
		}
		r.Causes[standIns[0]] = cause
		r.Statements = append(r.Statements, standIns...)
		if standIns[0] == s && opensWith(source, u, "points", "par", "win", "best", "rules", "set") {
			r.Length = finding.Doubt{Cause: cause}
		}
	}
	return r
}

func isUnreadable(s grammar.Statement) bool {
	_, ok := s.(*grammar.Unreadable)
	return ok
}

// opensWith reports whether the first word of some unreadable text is one of the keywords.
func opensWith(source *grammar.Source, u *grammar.Unreadable, keywords ...string) bool {
	first, _, _ := strings.Cut(strings.ReplaceAll(strings.ToLower(source.Text(u.Span)), ":", " "), " ")
	return slices.Contains(keywords, first)
}
