package checker

import (
	"github.com/squashsheet/squashsheet/checker/internal/engine"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A standing is a match at one moment. It is a plain value: copying it is all
// that undo needs.
type standing struct {
	given  Rules // as asked for, with defaults unfilled
	rules  Rules
	engine engine.Rules
	roster roster

	game       int        // its number; 0 before the first
	earlier    mark.Score // games won before this one
	lastWinner mark.Team
	conceded   mark.Team // the team that was given the match
	state      engine.State
}

// setRules takes rules that are known to be valid.
func (s *standing) setRules(given Rules) {
	s.given = given
	s.rules, _ = given.Resolve()
	s.engine = s.rules.engine()
}

// startGame moves on to a game. In game 1 the listed order binds (S5).
func (s *standing) startGame(number int, bound [mark.B + 1]bool) {
	if s.game > 0 {
		s.earlier, s.lastWinner = s.games(), s.gameWinner()
	}
	s.game, s.state = number, s.engine.Start(s.lastWinner)
	for team := mark.A; team <= mark.B; team++ {
		if number == 1 && bound[team] {
			s.state, _ = s.engine.Step(s.state, engine.Event{Kind: engine.Order, Row: team.First()})
		}
	}
}

var bothTeams = [...]bool{mark.A: true, mark.B: true}

func (s *standing) gameWinner() mark.Team { return s.engine.Winner(s.state.Score) }

// games returns the games won, counting this one.
func (s *standing) games() mark.Score { return s.earlier.Add(s.gameWinner(), 1) }

// decides reports whether winning this game would give a team the match. The
// last possible game always does, even in a file that lacks the earlier ones.
func (s *standing) decides(team mark.Team) bool {
	return s.earlier.Of(team) >= s.rules.BestOf/2 || s.game == s.rules.BestOf && !s.whole()
}

// whole reports whether the winner of every earlier game is known.
func (s *standing) whole() bool { return s.earlier.A+s.earlier.B == s.game-1 }

// playedOut returns the team that has won the match on court, if either has.
func (s *standing) playedOut() mark.Team {
	if winner := s.gameWinner(); winner != mark.NoTeam && s.decides(winner) {
		return winner
	}
	return mark.NoTeam
}

func (s *standing) matchWinner() mark.Team {
	if winner := s.playedOut(); winner != mark.NoTeam {
		return winner
	}
	return s.conceded
}
