package grammar

import "github.com/squashsheet/squashsheet/grammar/mark"

// A Step is what a scoring app showed after the statements above it, to be checked.
// A field that it did not show is nil, or has an empty span.
type Step struct {
	Span
	Winner Who // of the rally

	// The writes of a rally are the statements above the step, and IsWritten is set.
	// Those of anything else, such as a stroke, are in Writes.
	IsWritten bool
	Writes    []*Write
	WritesAt  Span

	Score  *Score
	Server *NextServer // with nobody in it if the app showed that the game is over

	Hand   int // 0 for a team's first hand, 1 for its second
	HandAt Span
	Call   string
	CallAt Span
}

// String returns a comment, since the notation has no such line.
func (s *Step) String() string { return "# an app's step" }

// Announced returns the player and the box of the next serve, as far as the step shows them.
func (s *Step) Announced() mark.Mark {
	if s.Server == nil {
		return mark.Mark{}
	}
	return mark.Mark{Row: s.Server.Who.Row, Value: s.Server.Box.Serve(false)}
}

// Mark returns the mark of a write that names its player by row. An X is in its team's row.
func (w *Write) Mark() mark.Mark {
	if w.Value == mark.X {
		return mark.Mark{Row: w.Who.Row.Team().Row(), Value: w.Value, Col: w.Col}
	}
	return mark.Mark{Row: w.Who.Row, Value: w.Value, Col: w.Col}
}
