// Package checked takes the content of a file through a check. What comes out is
// its matches, and its findings with their lines and columns.
package checked

import (
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/load"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// StdinName is the name shown for standard input.
const StdinName = "<stdin>"

// A Sheet is a file that has been checked, and whose matches can be replayed.
type Sheet struct {
	*File
	*grammar.Sheet
	Parts []checker.Part // by match number, less one
	Kind  load.Kind
}

// A File is the outcome of a check. It holds nothing of the sheet but what is
// to be shown, so that many can be kept.
type File struct {
	Path  string
	Named bool // on the command line

	// If either of these is set, the rest is empty.
	Err        error  // why it could not be checked
	PassedOver string // why it is no sheet

	Matches   []Match
	Findings  Findings // of all of them, in the order of the file
	Truncated bool
}

// A Match is one match of a file.
type Match struct {
	checker.Match
	Number    int // from 1
	Details   grammar.Details
	Findings  Findings
	Truncated bool
}

// Read checks the content of a file, and keeps no reference to it.
func Read(path string, data []byte, options checker.Options) (*Sheet, error) {
	kind := load.KindOf(path, data)
	sheet, err := kind.Parse(data, options.Words)
	if err != nil {
		return nil, err
	}
	return Check(path, sheet, kind, options)
}

// Check is Read for a sheet that has been parsed.
func Check(path string, sheet *grammar.Sheet, kind load.Kind, options checker.Options) (*Sheet, error) {
	parts, err := checker.CheckAll(sheet, options)
	if err != nil {
		return nil, err
	}
	file := &File{Path: path, Matches: make([]Match, len(parts))}
	for i := range parts {
		file.Matches[i] = matchOf(&parts[i], i+1, kind)
		file.Findings = append(file.Findings, file.Matches[i].Findings...)
		file.Truncated = file.Truncated || parts[i].Truncated
	}
	if len(parts) > 1 { // a summary may speak of any match
		slices.SortStableFunc(file.Findings, func(a, b *Finding) int { return a.Span.Start - b.Span.Start })
	}
	return &Sheet{file, sheet, parts, kind}, nil
}

// matchOf returns a checked match. It copies the names and details, which would otherwise keep the whole file in memory.
func matchOf(part *checker.Part, number int, kind load.Kind) Match {
	m := Match{Match: part.Match, Number: number, Details: part.Details, Truncated: part.Truncated}
	p, d := &m.Players, &m.Details
	for _, text := range [...]*string{
		&p.A1, &p.A2, &p.B1, &p.B2, &m.Clubs.A, &m.Clubs.B, &d.Event, &d.Round, &d.Court, &d.Date, &d.Time, &d.Referee, &d.Marker,
	} {
		*text = strings.Clone(*text)
	}
	for _, found := range part.Findings {
		f := place(found, part.Sheet, number)
		f.Accept = f.howToAccept(kind)
		m.Findings = append(m.Findings, f)
	}
	return m
}

// HasSeveral reports whether a file has more than one match.
func (f *File) HasSeveral() bool { return len(f.Matches) > 1 }

// Games returns the games of all a file's matches.
func (f *File) Games() (games []checker.Game) {
	for i := range f.Matches {
		games = append(games, f.Matches[i].Games...)
	}
	return games
}

// HasPlay reports whether a file has a game, or a match that was given without one.
func (f *File) HasPlay() bool {
	return slices.ContainsFunc(f.Matches, func(m Match) bool { return len(m.Games) > 0 || m.Winner != mark.NoTeam })
}

// IsBlank reports whether a sheet is a form with games to fill in, and nothing written in them.
func (s *Sheet) IsBlank() bool {
	hasGame := false
	for _, statement := range s.Statements {
		switch statement := statement.(type) {
		case *grammar.Game:
			hasGame = true
		case *grammar.Grid:
			hasGame = true
			if statement.Damaged || slices.ContainsFunc(statement.Rows, func(row grammar.GridRow) bool { return len(row.Cells) > 0 }) {
				return false
			}
		case *grammar.Note, *grammar.Roster, *grammar.Side, *grammar.Setting, *grammar.Format, *grammar.Match:
		default:
			return false
		}
	}
	return hasGame
}

// A Replay is one match of a sheet, with a Scorer that stands at its end.
type Replay struct {
	*Match
	Path   string
	Sheet  *grammar.Sheet // with only this match's statements
	Scorer *checker.Scorer
}

// Replay replays a match. That takes far more room than its check did, so it is done one match at a time.
func (s *Sheet) Replay(m *Match) *Replay {
	part := &s.Parts[m.Number-1]
	return &Replay{Match: m, Path: s.Path, Sheet: part.Sheet, Scorer: part.Replay()}
}

// IsVertical reports whether the match was typed as a vertical sheet.
func (r *Replay) IsVertical() bool {
	return slices.ContainsFunc(r.Sheet.Statements, func(s grammar.Statement) bool {
		grid, ok := s.(*grammar.Grid)
		return ok && grid.Vertical
	})
}

// Shown returns the games to draw, given the Scorer's match. A result has only those that it lists.
func (r *Replay) Shown(replayed *checker.Match) []checker.Game {
	if r.IsResult {
		return r.Games
	}
	for i := range min(len(replayed.Games), len(r.Games)) {
		replayed.Games[i].IsUnsure = r.Games[i].IsUnsure
	}
	return replayed.Games
}

// Replays yields a replay of each match, which is not kept.
func (s *Sheet) Replays(yield func(*Replay) bool) {
	for i := range s.Matches {
		if !yield(s.Replay(&s.Matches[i])) {
			return
		}
	}
}

// Only narrows a sheet to one of its matches.
func (s *Sheet) Only(m Match) *Sheet {
	file := &File{Path: s.Path, Matches: []Match{m}, Findings: m.Findings, Truncated: m.Truncated}
	return &Sheet{file, s.Sheet, s.Parts, s.Kind}
}

// Is reports whether a statement is of a type.
func Is[T grammar.Statement](s grammar.Statement) bool {
	_, ok := s.(T)
	return ok
}

// IsPairing reports whether a match is only drawn: it has its sides, and nothing about how it went.
func (m *Match) IsPairing() bool {
	hasOutcome := len(m.Games) > 0 || m.Winner != mark.NoTeam || m.GamesWon != mark.Score{}
	isEmpty := m.IsResult && !hasOutcome
	return isEmpty && !slices.ContainsFunc(m.Findings, func(f *Finding) bool { return f.Code != checker.Unfinished })
}
