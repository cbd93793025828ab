// Package mark is the vocabulary of a score sheet: teams, rows, service
// boxes, and the marks written in the cells.
//
// The zero value of each enumeration means "none" or "not stated".
package mark

import "strconv"

// A Team is one side of a match. In singles it has one player.
type Team uint8

const (
	NoTeam Team = iota
	A
	B
)

func (t Team) String() string { return [...]string{"", "A", "B"}[t] }

// Other returns t's opponents.
func (t Team) Other() Team { return [...]Team{NoTeam, B, A}[t] }

// First returns the row of t's first listed player.
func (t Team) First() Row { return [...]Row{NoRow, A1, B1}[t] }

// Row returns the row that stands for the whole of t.
func (t Team) Row() Row { return [...]Row{NoRow, TeamA, TeamB}[t] }

// A Row is where a mark goes: a player's row, or across a whole team.
type Row uint8

const (
	NoRow Row = iota
	A1
	A2
	B1
	B2
	TeamA
	TeamB
)

func (r Row) String() string { return [...]string{"", "A1", "A2", "B1", "B2", "A", "B"}[r] }

// Team returns the team that r belongs to.
func (r Row) Team() Team { return [...]Team{NoTeam, A, A, B, B, A, B}[r] }

// Partner returns the other player's row, or NoRow if r is not a player's.
func (r Row) Partner() Row { return [...]Row{NoRow, A2, A1, B2, B1, NoRow, NoRow}[r] }

// Player returns 1 or 2 for a player's row, and 0 for any other.
func (r Row) Player() int { return [...]int{0, 1, 2, 1, 2, 0, 0}[r] }

// A Box is a service box.
type Box uint8

const (
	NoBox Box = iota
	Right
	Left
)

func (b Box) String() string { return [...]string{"", "R", "L"}[b] }

// Other returns the opposite box.
func (b Box) Other() Box { return [...]Box{NoBox, Left, Right}[b] }

// Serve returns what is written for a serve from b.
func (b Box) Serve(lost bool) Value {
	if lost {
		return [...]Value{Blank, RLost, LLost}[b]
	}
	return [...]Value{Blank, R, L}[b]
}

// A Value is what one cell holds.
type Value uint8

const (
	Blank Value = iota
	R           // a serve from the right, and the rally won
	L           // a serve from the left, and the rally won
	RLost       // a serve from the right, and the rally lost
	LLost       // a serve from the left, and the rally lost
	X           // a point won by the receivers against a first hand
	Slash       // the partner who had no serve in the opening hand
)

func (v Value) String() string { return [...]string{"", "R", "L", "R/", "L/", "X", "/"}[v] }

// Box returns the box of a serve, and NoBox for any other value.
func (v Value) Box() Box { return [...]Box{NoBox, Right, Left, Right, Left, NoBox, NoBox}[v] }

// IsServe reports whether v records a rally.
func (v Value) IsServe() bool { return R <= v && v <= LLost }

// Lost reports whether v is a serve whose rally the serving team lost.
func (v Value) Lost() bool { return v == RLost || v == LLost }

// A Mark is a value in its place on the sheet. An X goes in a team's row.
type Mark struct {
	Row   Row
	Value Value
	Col   int
}

// Winner returns the team that won the rally, or NoTeam if m is not a serve.
func (m Mark) Winner() Team {
	switch {
	case m.Value.Lost():
		return m.Row.Team().Other()
	case m.Value.IsServe():
		return m.Row.Team()
	}
	return NoTeam
}

// A Score counts points, or games, for each team.
type Score struct{ A, B int }

// Dashed returns "15-9", or "11 to -2" if a dash would be taken for a minus sign.
func (s Score) Dashed() string {
	if s.A < 0 || s.B < 0 {
		return strconv.Itoa(s.A) + " to " + strconv.Itoa(s.B)
	}
	return strconv.Itoa(s.A) + "-" + strconv.Itoa(s.B)
}

// Of returns t's count.
func (s Score) Of(t Team) int {
	if t == B {
		return s.B
	}
	return s.A
}

// Leader returns the team that has more, or NoTeam if they are level.
func (s Score) Leader() Team {
	switch {
	case s.A > s.B:
		return A
	case s.B > s.A:
		return B
	}
	return NoTeam
}

// Add returns s with n more for t.
func (s Score) Add(t Team, n int) Score {
	switch t {
	case A:
		s.A += n
	case B:
		s.B += n
	}
	return s
}
