package layout

import (
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/grammar/internal/table"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// This file has the types that Read returns for a game.

// A Game is the marks of one game, or of a part of one. Its span is that of the row of headings, which several games
// may share, or else that of its first row.
type Game struct {
	table.Span
	Form    Form
	Origin  Origin
	Corner  table.Span // what stands before the headings
	Seats   []Seat
	Entries []Entry // in the order of play, if it has one
	Problem Problem // if it could not be read; the marks are then left out

	text     *table.Table
	frame    *frame
	lines    []table.Span // the line of each column, if the columns run down the page
	lastLine *line
}

// HasPlay reports whether a game is more than a blank form.
func (g *Game) HasPlay() bool {
	hasMarks := func(s Seat) bool { return len(s.Marks) > 0 }
	return g.Entries != nil || g.Problem.Reason != "" || slices.ContainsFunc(g.Seats, hasMarks)
}

// A Form says whether marks are in the order of play.
type Form uint8

const (
	Grid     Form = iota // they are by player, in the seats
	Sequence             // they are entries
	Vertical             // they are entries with no slashes, under the seats
)

// An Origin says where a game's coordinates were found.
type Origin struct{ Players, Columns Source }

// A Source is a place in which a coordinate is looked up.
type Source uint8

const (
	InCell Source = iota
	InField
	ToTheLeft
	Above
	Below
	ByPlace
	InTabName
)

// A Problem is why some marks could not be read, and how to write them.
type Problem struct {
	table.Span
	Reason string
}

// A Seat is one player's marks, or a team's Xs, and the text in the columns around them.
type Seat struct {
	table.Span
	Label Label
	Marks []Mark
	Lead  []Field // fields about the game: its number, its match, its date
	Tail  []Field // fields about the seat: a total, a note

	line   table.Span   // the row, if the marks run across the page
	boxes  []table.Cell // where each column is in that row
	offset int          // how far to the right of the boxes the marks stand
	rest   *half        // the second half of the row, if the grid was split
	lane   table.Reach  // where the marks stand, if they run down the page
	listed []Parts      // the parts of each mark, if the marks carry their columns
}

// A Label says whose some marks are.
type Label struct {
	table.Span
	Row  mark.Row
	Name string
	Club string
}

// A Field is a cell with the heading that it stands under, which may be empty.
type Field struct{ Heading, Value table.Span }

// A Mark is what is written in one column of a row.
type Mark struct {
	table.Span
	Col   int
	Value mark.Value // Blank if a flaw hides it
	Flaw  Flaw
}

// A Flaw is what kept a cell from being read plainly.
type Flaw uint8

const (
	NoFlaw    Flaw = iota
	Illegible      // "?": it could not be read on paper
	NotAMark
	Crowded // it shares a cell with the mark before, because a separator is missing
)

// An Entry is a mark in the order of play, or on a vertical sheet a score alone or some words.
type Entry struct {
	Mark
	Label   Label
	IsAside bool
	Parts   Parts
}

// Parts are the places in the text of a mark that carries its own coordinates. A part that the mark lacks, or shares
// with other marks, is empty.
type Parts struct {
	Whole  table.Span // all the text that belongs to this mark alone, which may be a whole row
	Who    table.Span
	Value  table.Span
	Slash  table.Span // if that stands apart from the letter
	Column table.Span

	line table.Span
	at   table.Reach // on a vertical sheet
}

// String returns the name if there is one, and otherwise the row.
func (l Label) String() string {
	if l.Name != "" {
		return l.Name
	}
	return l.Row.String()
}

// A half is the rest of a seat's row, in a grid that was too wide for the page.
type half struct {
	Seat
	frame *frame
	first int // the number of its first column
}

// at returns the index of a seat's mark in a column, or -1.
func (s *Seat) at(col int) int {
	return slices.IndexFunc(s.Marks, func(m Mark) bool { return m.Col == col })
}

func (l *Label) isSame(other *Label) bool {
	return l.Row == other.Row && strings.EqualFold(l.Name, other.Name)
}

// namesSomeone reports whether a label has a name or a player's row, and not just a team.
func (l *Label) namesSomeone() bool { return l.Name != "" || l.Row.Player() != 0 }

// fail records why a game cannot be read. Only the first problem is kept.
func (g *Game) fail(p Problem) {
	if g.Problem.Reason == "" {
		g.Problem = p
	}
}

// opens reports whether a seat has the first serve of its game.
func (s Seat) opens() bool {
	return len(s.Marks) > 0 && s.Marks[0].Col == 0 && s.Marks[0].Value.IsServe()
}

// addListed adds a mark that carries its column.
func (s *Seat) addListed(m Mark, parts Parts) {
	s.Marks = append(s.Marks, m)
	s.listed = append(s.listed, parts)
}

// takeListed adds the marks of another seat, which carry their columns.
func (s *Seat) takeListed(other *Seat) {
	s.Marks = append(s.Marks, other.Marks...)
	s.listed = append(s.listed, other.listed...)
}

// serves reports whether a seat has any mark but an X.
func (s *Seat) serves() bool {
	return slices.ContainsFunc(s.Marks, func(m Mark) bool { return m.Value != mark.X })
}

func (s *Seat) hasOnlyXs() bool { return len(s.Marks) > 0 && !s.serves() }

// flawed returns the cells of a seat that hold something other than a mark.
func (s *Seat) flawed() (cells []Mark) {
	for _, m := range s.Marks {
		if m.Flaw == NotAMark {
			cells = append(cells, m)
		}
	}
	return cells
}
