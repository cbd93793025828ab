package engine

import "github.com/squashsheet/squashsheet/grammar/mark"

// An Event is anything that happens in a game other than a rally.
type Event struct {
	Kind    Kind
	Row     mark.Row // the player or team concerned
	Box     mark.Box
	Opening bool       // for Place
	Hand    int8       // for Place: 1 or 2, or 0 if the server's row is to say
	Points  int8       // for Choose
	Score   mark.Score // for Place and Handicap
}

// A Kind says what happened in an Event.
type Kind uint8

const (
	Let        Kind = iota // S7: nothing changes
	NoLet                  // nothing changes, and it may follow the last rally
	Order                  // Row serves first for its team in this game (S5)
	Open                   // Row opens the game, from Box if that is given
	Place                  // the game is taken up at Score, with Row to serve
	SetSide                // the next serve is from Box
	SwapServer             // the serving team's order is reversed
	ExtraPoint             // a point to Row's team, with no rally
	Award                  // the game goes to Row's team
	Stop                   // the match ends as it stands
	Choose                 // the receiver sets Points
	Handicap               // this game starts at Score
	Cede                   // the game ends as it stands, and goes to the leader
)

// A Refusal says why an event cannot apply. It is empty if the event did.
type Refusal string

const (
	GameOver     Refusal = "the game is over"
	OtherWinner  Refusal = "the other team won this game"
	WinnersOpen  Refusal = "the winner of the last game opens this one"
	NoSetting    Refusal = "these rules have no setting"
	notLevelled  Refusal = "the receiver can set only when both teams are one point from game"
	noSuchSet    Refusal = `the sheet's "setting:" line does not allow that number`
	alreadySet   Refusal = "the receiver has chosen already"
	playedPast   Refusal = "it is too late, since more rallies have been played"
	noLeader     Refusal = `the score is level; say who gets the game, as in "game to A"`
	underWay     Refusal = "that belongs at the top of a game, and this one is under way"
	noPartner    Refusal = "a singles player has no partner"
	cellWritten  Refusal = "the partner has just lost a serve in this column, so that cell is taken; undo that rally first"
	alreadyWon   Refusal = "a game is already won at that score"
	openingOver  Refusal = "the opening hand ends with the receivers' first point"
	belowStart   Refusal = "a score cannot be below the handicap that it started at"
	notYetIn     Refusal = "a team with no points can serve only in the opening hand, unless the game has a handicap"
	oneHand      Refusal = "under these rules a side has only one hand"
	noSecondHand Refusal = "the second hand serves only after the receivers have won a point"
)

// Step returns the state after an event, or the same state and the reason why
// the event cannot apply.
func (r *Rules) Step(s State, e Event) (State, Refusal) {
	team := e.Row.Team()
	switch winner := r.Winner(&s); {
	case e.Kind == Stop:
		s.Stopped = true
		return s, ""
	case e.Kind == Choose:
		return r.choose(s, int(e.Points))
	case e.Kind == NoLet, e.Kind == Award && winner == team:
		return s, ""
	case e.Kind == Award && winner != mark.NoTeam && r.Over(&s):
		return s, OtherWinner
	case r.Over(&s):
		return s, GameOver
	case s.Last != Unplayed && e.Kind.setsUpGame():
		return s, underWay
	}

	switch e.Kind {
	case Order:
		s = s.ledBy(e.Row)
	case Open:
		if s.boundOpener && team != s.In() {
			return s, WinnersOpen
		}
		s = s.openedBy(e.Row).from(e.Box)
	case Place:
		return r.place(s, e)
	case SetSide:
		s = s.from(e.Box)
	case SwapServer:
		return r.swapServer(s)
	case ExtraPoint:
		s.Score = s.Score.Add(team, 1)
		if team == s.In() && s.Last == SecondHand {
			s.Last = Placed // the server has moved on to an empty column
		}
	case Award:
		s = r.award(s, team)
	case Handicap:
		return r.handicap(s, e.Score)
	case Cede:
		if s.Score.Leader() == mark.NoTeam {
			return s, noLeader
		}
		s.cededTo = s.Score.Leader()
	}
	return s, ""
}

// setsUpGame reports whether an event of this kind must come before a game's first rally.
func (k Kind) setsUpGame() bool {
	switch k {
	case Order, Open, Place, Handicap:
		return true
	}
	return false
}

// Favouring is s with a player serving first for the team unless the marks say
// otherwise. An order that is bound already stays.
func (s State) Favouring(row mark.Row) State {
	if team := row.Team(); s.freeOrder[team] {
		s = s.ledBy(row)
		s.freeOrder[team] = true
	}
	return s
}

// ledBy binds the serving order of a player's team.
func (s State) ledBy(row mark.Row) State {
	team := row.Team()
	s.first[team], s.freeOrder[team] = row, false
	if team == s.In() {
		s.Server = row
	}
	return s
}

// openedBy gives the serve to a player, or to a team in its standing order.
func (s State) openedBy(row mark.Row) State {
	if row.Player() != 0 {
		s = s.ledBy(row)
	}
	s.Server, s.freeOpener = s.first[row.Team()], false
	return s
}

// from binds the box of the next serve, unless the box is NoBox.
func (s State) from(box mark.Box) State {
	if box != mark.NoBox {
		s.Box, s.FreeBox = box, false
	}
	return s
}

// place takes a game up at the event's score and server, if play could have led there.
func (r *Rules) place(s State, e Event) (State, Refusal) {
	team, start := e.Row.Team(), s.Start()
	servesWithoutPoint := e.Score.Of(team) == 0 && !r.ServerScores && r.Hands == 1
	isHandicap := servesWithoutPoint || min(e.Score.A, e.Score.B) < 0 // since play does not lead to such a score
	if start == (mark.Score{}) && isHandicap {
		start = e.Score
	}
	own, theirs := e.Score.Of(team)-start.Of(team), e.Score.Of(team.Other())-start.Of(team.Other())
	opening := (e.Opening || e.Score == start) && !r.OpensWhole
	isSecondInOrder := r.Hands > 1 && e.Row == s.first[team].Partner()
	second := e.Hand == 2 || e.Hand == 0 && !opening && isSecondInOrder
	switch {
	case second && r.Hands == 1:
		return s, oneHand
	case r.Over(&State{Score: e.Score}):
		return s, alreadyWon
	case min(own, theirs) < 0:
		return s, belowStart
	case opening && theirs > 0:
		return s, openingOver
	case r.ServerScores:
	case !opening && own == 0 && !r.OpensWhole:
		return s, notYetIn
	case second && theirs == 0:
		return s, noSecondHand
	}
	if second {
		s = s.openedBy(e.Row.Partner())
		s.Server, s.Hand = e.Row, 1
	} else {
		s = s.openedBy(e.Row)
	}
	s.Score, s.Opening, s.Last = e.Score, opening, Placed
	s.passed = r.pointsSinceLevel(e.Score)
	return s.from(e.Box), ""
}

func (r *Rules) swapServer(s State) (State, Refusal) {
	switch {
	case r.Players < 2:
		return s, noPartner
	case s.OwesX():
		return s, cellWritten
	}
	return s.Reversed(), ""
}
