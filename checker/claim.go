package checker

import (
	"fmt"
	"slices"

	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A claim is a "result" or "winner" line. It speaks of whole games, so it is
// checked once they are all read.
type claim struct {
	statement grammar.Statement
	games     int // how many games have been played to their end above it
}

// noteClaims collects the claims among the statements of the game at an index.
func (c *checker) noteClaims(statements []grammar.Statement, game int) {
	pending := len(c.claims)
	for _, s := range statements {
		switch s := s.(type) {
		case *grammar.Write, *grammar.Rally, *grammar.Grid:
			if grid, ok := s.(*grammar.Grid); !ok || slices.ContainsFunc(grid.Rows, func(row grammar.GridRow) bool { return row.Cells != nil }) {
				for ; pending < len(c.claims); pending++ {
					c.claims[pending].games = game
				}
			}
		case *grammar.Result:
			c.claims = append(c.claims, claim{s, game + 1})
		case *grammar.Event:
			if s.Kind == grammar.Winner {
				c.claims = append(c.claims, claim{s, game + 1})
			}
		}
	}
}

func (c *checker) checkClaims() {
	all := c.report.Games
	doubted := false // a game's score is wrong, which is one slip however it is totted up
	for _, claim := range c.claims[:min(len(c.claims), grammar.MaxFindings+1)] {
		// Above all play, a claim speaks of the whole match.
		above := all
		if claim.games > 0 {
			above = all[:min(claim.games, len(all))]
		}
		var f *Finding
		switch s := claim.statement.(type) {
		case *grammar.Result:
			if c.judgeResult(s, above, c.shaky) != nil && !(doubted && s.Tally) {
				f = c.judgeResult(s, all, c.shaky)
			}
			doubted = doubted || f != nil
		case *grammar.Event:
			if f = c.judgeWinner(s, above, len(above) == len(all)); f != nil && f.Code == WrongScore && (doubted || c.inDoubt()) {
				f = nil
			}
		}
		if f != nil && (f.Code != WrongScore || !c.lengthUnsure) {
			if added := c.addFinding(*f); f.Game != 0 {
				added.Game = f.Game
			}
		}
	}
}

// judgeWinner checks "winner: A" against the last game that has one. At the
// end of a match that was given away, it may name that winner instead.
func (s *standing) judgeWinner(e *grammar.Event, games []Game, atEnd bool) *Finding {
	team := s.identify(&e.Who, mark.NoTeam).Team()
	if team == mark.NoTeam {
		f := s.stranger(&e.Who)
		return &f
	}
	f := &Finding{Code: WrongScore, Rule: ruleGame, Span: e.Span, Message: fmt.Sprintf("this says that %s won, but no game has been won yet", team)}
	for _, game := range games {
		if game.Winner == team {
			f = nil
		} else if game.Winner != mark.NoTeam {
			f = &Finding{Code: WrongScore, Rule: ruleGame, Span: e.Span, Game: game.Number,
				Message: fmt.Sprintf("this says that %s won, but %s won game %d, %s", team, game.Winner, game.Number, labelled(game.Score, game.Winner))}
		}
	}
	if atEnd && s.conceded == team {
		return nil
	}
	return f
}

// judgeResult returns the first way in which a stated result disagrees with
// the games. A game whose score is shaky agrees with anything.
func (s *standing) judgeResult(r *grammar.Result, games []Game, shaky []bool) *Finding {
	wrong := func(span grammar.Span, game int, format string, args ...any) *Finding {
		return &Finding{Code: WrongScore, Rule: rulePoint, Span: span, Game: game, Message: fmt.Sprintf(format, args...)}
	}
	var tally mark.Score
	for _, game := range games {
		tally = tally.Add(game.Winner, 1)
	}
	stated := r.Games
	if first := stated[0].Points; len(stated) == 1 && (r.Tally || max(first.A, first.B) <= s.rules.BestOf/2+1 && s.rules.Points > s.rules.BestOf && tally != mark.Score{}) {
		if first == tally || slices.Contains(shaky, true) || len(games) > 0 && games[0].Number > 1 {
			return nil
		}
		return wrong(r.Span, 0, "the result is given as %s in games, but the marks make it %s", dashed(first), dashed(tally))
	}
	if n := len(games); n > 0 && len(stated) == games[n-1].Number {
		stated = stated[games[0].Number-1:] // the file begins part-way through the match
	}
	if n := len(games); n == len(stated)+1 && games[n-1].Winner == mark.NoTeam {
		games = games[:n-1] // an unfinished game need not be listed
	}
	if n := len(stated); n == len(games)+1 && stated[n-1].Points == (mark.Score{}) {
		stated = stated[:n-1]
	}
	if len(stated) != len(games) && slices.Contains(shaky, true) {
		return nil
	} else if len(stated) != len(games) {
		return wrong(r.Span, 0, "the result lists %s, but the sheet has %d", count(len(stated), "game"), len(games))
	}
	for i, game := range games {
		if stated[i].Points != game.Score && (i >= len(shaky) || !shaky[i]) {
			return wrong(stated[i].Span, game.Number, "the result gives game %d as %s, but its marks make it %s, with A first", game.Number, dashed(stated[i].Points), dashed(game.Score))
		}
	}
	return nil
}
