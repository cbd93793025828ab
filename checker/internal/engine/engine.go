// Package engine holds the rules of one game, S1 to S11, as pure functions
// from a state to the next. Checking, searching and live scoring all step
// through it, so they cannot disagree.
package engine

import "github.com/squashsheet/squashsheet/grammar/mark"

// Rules are everything in which one kind of squash differs from another.
type Rules struct {
	Players     int  // players in a team
	Hands       int  // hands that a team has each time it comes in
	OpensWhole  bool // the team that opens the game has all its hands too, instead of one
	Rotates     bool // partners take turns at coming in
	WinnerOpens bool // a game's winner must open the next

	ServerScores bool // only the serving team can score
	Points       int
	WinBy        int // at least 1
	Sets         Choices
	Handicap     mark.Score // the score that a game starts at, unless it has its own
}

// A Turn is what the last rally did to the serve.
type Turn uint8

const (
	Unplayed    Turn = iota // no rally yet
	Placed                  // the game was taken up part-way
	Held                    // the server won
	SecondHand              // the partner takes over
	HandOut                 // the other team comes in
	OpeningOver             // a hand-out that left the opener's partner without a serve
)

// IsHandOut reports whether the other team has come in.
func (t Turn) IsHandOut() bool { return t == HandOut || t == OpeningOver }

// A State is a game between two rallies. It is small and comparable, so that
// undo is a stack and a search can use states as keys.
type State struct {
	Score   mark.Score
	Server  mark.Row // who serves next, unless a free choice is taken
	Box     mark.Box
	Hand    uint8 // 0 for a team's first hand, 1 for its second
	Last    Turn
	Opening bool // the opening hand (S3) is still going
	Stopped bool // the match ended early

	unscored bool      // the last rally gave nobody a point
	start    [2]int8   // the points that A and B started with
	set      int8      // the points that the receiver has chosen to play for, if that is known
	passed   int8      // the leader's points since the game was level, before the last rally; more than this were set
	cededTo  mark.Team // the team that was given the game before it was won

	idle mark.Row // who had no serve in the opening hand that has just ended

	FreeBox     bool        // the server may choose the box (S6)
	freeOpener  bool        // either team may open the game (S2)
	boundOpener bool        // the last game's result decides who opens
	freeOrder   [3]bool     // by team: either partner may still serve first
	first       [3]mark.Row // by team: who serves first on coming in
}

// Start returns the start of a game, with every choice open. Until one is made, the first
// listed players serve first and the last game's winners, if any, open.
func (r *Rules) Start(lastWinner mark.Team) State {
	opener := max(lastWinner, mark.A)
	pairs := r.Players > 1
	bound := r.WinnerOpens && lastWinner != mark.NoTeam
	return State{
		Score:       r.Handicap,
		start:       [2]int8{int8(r.Handicap.A), int8(r.Handicap.B)},
		Server:      opener.First(),
		Box:         mark.Right,
		Opening:     !r.OpensWhole,
		FreeBox:     true,
		freeOpener:  !bound,
		boundOpener: bound,
		freeOrder:   [3]bool{mark.A: pairs, mark.B: pairs},
		first:       [3]mark.Row{mark.A: mark.A1, mark.B: mark.B1},
	}
}

// In returns the serving team.
func (s *State) In() mark.Team { return s.Server.Team() }

// LastWinner returns the team that won the last rally, if one has been played.
func (s *State) LastWinner() mark.Team {
	switch s.Last {
	case Unplayed, Placed:
		return mark.NoTeam
	case SecondHand:
		return s.In().Other()
	}
	return s.In()
}

// PartnerDue reports whether a second hand has been reached but not yet served.
func (s *State) PartnerDue() bool { return s.Hand > 0 && s.Last != Held }

// MayServe reports whether the rules let this player serve next.
func (s *State) MayServe(row mark.Row) bool {
	team := row.Team()
	if team != s.In() {
		return s.freeOpener && (row == s.first[team] || s.freeOrder[team])
	}
	return row == s.Server || s.freeOrder[team]
}

// Allows reports whether a mark is one that the next rally could get.
func (s *State) Allows(m mark.Mark) bool {
	isServer := m.Row.Player() != 0 && s.MayServe(m.Row)
	isFromBox := m.Value.IsServe() && (s.FreeBox || m.Value.Box() == s.Box)
	return isServer && isFromBox && m.Col == s.Score.Of(m.Row.Team())
}

// Serve returns the mark of the next rally if no free choice is taken (S8, S9).
func (s *State) Serve(winner mark.Team) mark.Mark {
	return mark.Mark{Row: s.Server, Value: s.Box.Serve(winner != s.In()), Col: s.Score.Of(s.In())}
}

// ServeAs is Serve, by the player and from the box of another mark as far as the rules leave those free.
func (s *State) ServeAs(preferred mark.Mark, winner mark.Team) mark.Mark {
	row, box := s.Server, s.Box
	if preferred.Row.Player() != 0 && s.MayServe(preferred.Row) {
		row = preferred.Row
	}
	if s.FreeBox && preferred.Value.IsServe() {
		box = preferred.Value.Box()
	}
	return mark.Mark{Row: row, Value: box.Serve(winner != row.Team()), Col: s.Score.Of(row.Team())}
}

// AppendServes appends every mark that the next rally could get, the ones that
// take no free choice first.
func (s *State) AppendServes(marks []mark.Mark) []mark.Mark {
	add := func(row mark.Row) {
		col := s.Score.Of(row.Team())
		marks = append(marks, mark.Mark{Row: row, Value: s.Box.Serve(false), Col: col})
		marks = append(marks, mark.Mark{Row: row, Value: s.Box.Serve(true), Col: col})
		if other := s.Box.Other(); s.FreeBox {
			marks = append(marks, mark.Mark{Row: row, Value: other.Serve(false), Col: col})
			marks = append(marks, mark.Mark{Row: row, Value: other.Serve(true), Col: col})
		}
	}
	add(s.Server)
	if s.freeOpener || s.freeOrder[s.In()] {
		for row := mark.A1; row <= mark.B2; row++ {
			if row != s.Server && s.MayServe(row) {
				add(row)
			}
		}
	}
	return marks
}

// Play returns the state after a rally. The serve must be one that the state
// allows; it settles whatever choices were open.
func (r *Rules) Play(s State, serve mark.Mark) State {
	r.Advance(&s, serve)
	return s
}

// Advance is Play in place, for a caller that has made its own copy.
func (r *Rules) Advance(s *State, serve mark.Mark) {
	team := serve.Row.Team()
	if s.freeOrder[team] {
		s.first[team], s.freeOrder[team] = serve.Row, false
	}
	s.Server, s.freeOpener, s.idle = serve.Row, false, mark.NoRow
	s.Box, s.FreeBox = serve.Value.Box().Other(), false // S6
	if r.Sets != 0 {
		s.passed = r.pointsSinceLevel(s.Score)
	}
	s.unscored = r.ServerScores && serve.Value.Lost() // S1
	if !s.unscored {
		s.Score = s.Score.Add(serve.Winner(), 1)
	}
	switch {
	case !serve.Value.Lost():
		s.Last = Held
	case !s.Opening && int(s.Hand)+1 < r.Hands: // S4
		s.Server, s.Hand, s.Last = s.first[team].Partner(), s.Hand+1, SecondHand
	default:
		r.handOut(s)
	}
}

func (r *Rules) handOut(s *State) {
	out := s.In()
	if r.Rotates {
		s.first[out] = s.first[out].Partner()
	}
	s.Last = HandOut
	if s.Opening && r.Hands > 1 { // S3
		s.Last, s.idle = OpeningOver, s.Server.Partner()
	}
	s.Server, s.Hand, s.Opening = s.first[out.Other()], 0, false
	s.Box, s.FreeBox = mark.Right, true
}

// Owed returns the X (S10) or lone slash (S11) that goes with the rally just
// played. Its value is Blank if there is none.
func (s *State) Owed() mark.Mark {
	receivers := s.In().Other()
	switch {
	case s.unscored:
	case s.Last == SecondHand:
		return mark.Mark{Row: receivers.Row(), Value: mark.X, Col: s.Score.Of(receivers)}
	case s.Last == OpeningOver:
		return mark.Mark{Row: s.idle, Value: mark.Slash, Col: s.Score.Of(receivers)}
	}
	return mark.Mark{}
}

// OwesX reports whether the rally just played needs an X.
func (s *State) OwesX() bool { return s.Last == SecondHand && !s.unscored }

// Tolerated is like Owed, but once the game is won it returns the X that many
// scorers put in the winning column whoever served.
func (r *Rules) Tolerated(s *State) mark.Mark {
	if winner := r.Winner(s); winner != mark.NoTeam && s.Last != OpeningOver {
		return mark.Mark{Row: winner.Row(), Value: mark.X, Col: s.Score.Of(winner)}
	}
	return s.Owed()
}
