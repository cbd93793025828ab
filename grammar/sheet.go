// Package grammar reads score sheets into statements, and writes statements
// and repairs back as text. It knows the notation but not the rules of the
// game; package checker judges what it reads.
//
// A line that cannot be read becomes an [Unreadable] statement and reading
// goes on. Errors are kept for input that is no sheet at all, or is past a limit.
package grammar

import "fmt"

// A Sheet is one match as it was written.
type Sheet struct {
	Source     *Source
	Statements []Statement // in the order written; a whole grid is one
	Ignores    []Ignore
}

// The limits of the notation. Input past one is refused with an error that names it.
const (
	MaxFileSize   = 16 << 20 // bytes
	MaxGames      = 99       // in a file
	MaxStatements = 10_000   // in a game
	MaxPoints     = 99
	MaxColumn     = 199
	MaxFindings   = 200 // reported for a file; reading stops once more lines than this are unreadable

	maxLineSize   = 4 << 10 // bytes
	maxNameLength = 64      // characters
	maxNames      = 2_000   // listed in a file
	maxLongWords  = 100_000 // in a file, on lines of more than longestShape
)

// Parse reads a sheet saved as text in any common encoding.
func Parse(data []byte) (*Sheet, error) {
	source, err := Decode(data)
	if err != nil {
		return nil, err
	}
	return parse(source)
}

// ParseLine reads one line of play, such as a proposed write. The players'
// names settle the few lines that have two readings, like "Anne L / 0".
func ParseLine(line string, players ...string) (*Sheet, error) {
	p := newParser(&Source{text: line})
	defer p.release()
	p.titlesAllowed = false
	p.names = append(p.names, players...)
	return p.parse()
}

func parse(source *Source) (*Sheet, error) {
	p := newParser(source)
	defer p.release()
	return p.parse()
}

// refuse stops reading, because the text at span is past a limit.
func (p *parser) refuse(at Span, what string, limit int) {
	if p.err == nil {
		p.err = fmt.Errorf("%s: %s", p.source.Position(at.Start).where(), fmt.Sprintf(what, limit))
	}
}
