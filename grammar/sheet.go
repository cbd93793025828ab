// Package grammar reads score sheets into statements, and writes statements
// and repairs back as text. It knows the notation but not the rules of the
// game; package checker judges what it reads.
//
// Every piece of a sheet is play, a fact or a remark. Play that cannot be read
// becomes an [Unreadable], and a fact that cannot be read becomes an [Unchecked].
// A remark becomes a [Note]. Errors are kept for input that is no sheet at all,
// or is past a limit.
package grammar

import "github.com/squashsheet/squashsheet/grammar/mark"

// A Sheet is what a file says: one match as it was written, or several.
type Sheet struct {
	Source     *Source
	Statements []Statement // in reading order; a whole grid is one
	Ignores    []Ignore
	Origins    []Origin // of each block of marks that is no log
	Comments   []Span   // what no statement holds: text after #, and remarks in a statement's brackets
}

// An Ignore is a "# squashsheet: ignore CODE" comment, or one code of several in it.
type Ignore struct {
	Span          // of the comment
	Code   string // as typed, in lower case; empty if none was
	Col    int    // the grid column that it is limited to, or -1
	Target Span   // the line that it applies to; empty if no line follows
}

// Covers reports whether the comment speaks of a finding with a code, which starts at an offset and is about a cell.
func (ig *Ignore) Covers(code string, offset int, cell mark.Mark) bool {
	isOnLine := ig.Target != Span{} && ig.Target.Start <= offset && offset <= ig.Target.End
	isInColumn := ig.Col < 0 || cell.Row != mark.NoRow && cell.Col == ig.Col
	return isOnLine && isInColumn && ig.Code == code
}
