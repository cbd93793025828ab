// Package grammar reads score sheets into statements, and writes statements
// and repairs back as text. It knows the notation but not the rules of the
// game; package checker judges what it reads.
//
// Every piece of a sheet is play, a fact or a remark. Play that cannot be read
// becomes an [Unreadable], and a fact that cannot be read becomes an [Unchecked].
// A remark becomes a [Note]. Errors are kept for input that is no sheet at all,
// or is past a limit.
package grammar

import "github.com/squashsheet/squashsheet/grammar/internal/table"

// A Sheet is what a file says: one match as it was written, or several.
type Sheet struct {
	Source     *Source
	Statements []Statement // in reading order; a whole grid is one
	Ignores    []Ignore
	Origins    []Origin // of each block of marks that is no log
	Comments   []Span   // what no statement holds: text after #, and remarks in a statement's brackets
}

// The limits of the notation. Input past one is refused with an error that names it.
const (
	MaxFileSize   = 16 << 20 // bytes
	MaxGames      = 99       // in a match
	MaxStatements = 10_000   // in a game
	MaxGridLines  = 400_000  // in a file, and any others that are not a log's
	MaxPoints     = 99
	MaxColumn     = 199
	MaxFindings   = 200 // reported for a match; reading stops once more of its lines than this are unreadable

	maxUnread         = 50 * MaxFindings // lines in a file
	maxNameLength     = 64               // characters
	maxNames          = 100_000          // listed in a file
	maxRows           = 1_000_000        // in a file
	maxGrids          = 60_000           // in a file
	maxTextBlock      = 30_000           // lines between one piece of play and the next
	maxFileStatements = 1_500_000
	maxProse          = 4 << 20 // bytes in a file that are neither grids nor the notation
)

// Words maps a desk's own marks and headings to the text that each stands for: "D" to "R", or "Your name" to "side A".
type Words map[string]string

// Parse reads a sheet saved as text in any common encoding.
func Parse(data []byte) (*Sheet, error) { return Words(nil).Parse(data) }

// Parse is like the function [Parse], for a sheet that uses the words.
func (w Words) Parse(data []byte) (*Sheet, error) {
	source, err := Decode(data)
	if err != nil {
		return nil, err
	}
	return newReader(source, w).read()
}

// ParseLine reads one line of play, such as a proposed write. The players'
// names settle the few lines that have two readings, like "Anne L / 0".
func ParseLine(line string, players ...string) (*Sheet, error) {
	r := newReader(&Source{text: table.Table{Text: line}}, nil)
	r.onlyPlay = true
	for _, name := range players {
		r.names.list(name)
	}
	return r.read()
}
