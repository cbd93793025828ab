package checker

import (
	"fmt"
	"slices"

	"github.com/squashsheet/squashsheet/checker/internal/engine"
	"github.com/squashsheet/squashsheet/checker/internal/search"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

func (c *checker) checkMatch(sections []section) {
	if len(sections) > grammar.MaxGames {
		c.err = fmt.Errorf("the file has more games than the limit of %d", grammar.MaxGames)
		return
	}
	if len(sections) == 0 && !slices.ContainsFunc(c.report.Findings, func(f Finding) bool { return f.Code == Syntax }) {
		c.add(NoSheet, "", grammar.Span{}, `there is no game in this file; a sheet has marks like "Beth R/ in B col 3", rallies like "rallies A B B A", or a grid with columns numbered from 0`)
	}
	c.report.Games = make([]Game, 0, len(sections))
	stated := 0 // the last game's number as written
	for i := range sections {
		if c.matchWinner() != mark.NoTeam && c.pastTheEnd(sections[i:]) {
			break
		}
		stated = c.begin(&sections[i], stated)
		c.checkGame(&sections[i], i+1 < len(sections))
	}
	c.report.Winner = c.matchWinner()
	c.numberSyntaxFindings(sections)
	c.checkClaims()
	if c.options.RequireComplete && len(sections) > 0 && c.report.Winner == mark.NoTeam && c.gameWinner() != mark.NoTeam && !c.inDoubt() {
		games := c.games()
		c.add(Unfinished, ruleGame, lastSpan(&sections[len(sections)-1]),
			fmt.Sprintf("the match stops at %d-%d in games, and is the best of %d; game %d is due", games.A, games.B, c.rules.BestOf, c.game+1))
	}
}

// inDoubt reports whether a fault already reported leaves the standing of the
// match unknown, so that nothing should be blamed on it.
func (c *checker) inDoubt() bool { return c.lengthUnsure || slices.Contains(c.shaky, true) }

// pastTheEnd deals with the games after a match is won, and reports whether it has.
func (c *checker) pastTheEnd(sections []section) bool {
	if c.inDoubt() && c.conceded == mark.NoTeam {
		return false
	}
	if i := slices.IndexFunc(sections, func(s section) bool { return s.eventful }); i >= 0 {
		c.add(AfterGame, ruleGame, sections[i].span(), "another game is played, but "+c.ending())
		c.shaky[len(c.shaky)-1] = true
		return true
	}
	for _, blank := range sections {
		c.noteClaims(blank.statements, len(c.report.Games)-1)
	}
	return true
}

// begin starts a section's game, and returns its number as written. After one
// wrong number, the next may follow on from either count.
func (c *checker) begin(section *section, previous int) (stated int) {
	number, heading := c.game+1, section.heading
	numbered := heading != nil && !heading.Next
	var fault Finding
	switch {
	case !numbered:
	case c.game == 0 && (heading.Number < 1 || heading.Number > c.rules.BestOf):
		fault = Finding{Code: BadEvent, Message: fmt.Sprintf("there is no game %d in a match that is the best of %d", heading.Number, c.rules.BestOf)}
	case c.game == 0, c.ranOn && heading.Number == number+1: // play that ran on was a game without its line
		number = heading.Number
	case heading.Number != number && heading.Number != previous+1:
		fault = Finding{Code: WrongScore, Message: fmt.Sprintf("this is called game %d, but it follows game %d", heading.Number, c.game)}
	}
	c.startOrdered(number, section)
	if fault.Code != "" {
		fault.Rule, fault.Span = ruleGame, heading.Span
		c.addFinding(fault)
	}
	if numbered {
		return heading.Number
	}
	return previous + 1
}

// startOrdered starts a game. The listed order binds only where it is beyond
// doubt: not learnt from the very serves that it would judge, nor contradicted
// by a grid. A grid's marks may fit either order, and then its upper row leads.
func (c *checker) startOrdered(number int, section *section) {
	var upper [mark.B + 1]mark.Row
	bound := [...]bool{mark.A: !c.roster.inferred[mark.A], mark.B: !c.roster.inferred[mark.B]}
	for _, grid := range section.grids {
		for i := range grid.Rows {
			if row := c.identify(&grid.Rows[i].Label, mark.NoTeam); row.Player() != 0 && upper[row.Team()] == mark.NoRow {
				upper[row.Team()], bound[row.Team()] = row, row.Player() == 1
			}
		}
	}
	c.startGame(number, bound)
	c.state = c.state.Favouring(upper[mark.A]).Favouring(upper[mark.B])
}

func (c *checker) checkGame(section *section, followed bool) {
	game := c.gather(section)
	reading := search.Reading{End: c.state}
	if !game.unsearchable {
		reading = c.searcher.Read(search.Game{Rules: &c.engine, Start: c.state, Items: c.items, MustFinish: followed, WantSteps: c.recorder != nil, Thorough: game.suspects != nil})
	}
	game.reading = &reading
	if c.recorder != nil {
		c.record(game)
	}
	c.state = reading.End
	c.blame(game)

	c.ranOn = game.slipped(search.AfterGame)
	shaky := game.unsearchable || game.murky || reading.GaveUp || reading.Unsettled || c.ranOn || game.slipped(search.Unfinished)
	c.shaky = append(c.shaky, shaky)
	if last := max(c.state.Score.A, c.state.Score.B); last > grammar.MaxColumn+1 {
		c.err = fmt.Errorf("game %d goes past the limit of %d columns", c.game, grammar.MaxColumn)
	}
	c.checkEnding(section)
	if !followed && !c.engine.Over(&c.state) && !game.unsearchable && !game.murky && !reading.GaveUp && !c.lengthUnsure {
		if f := c.addFinding(c.unfinished(game, &c.state)); !c.options.RequireComplete {
			f.Severity = Warning
		}
	}
	c.noteClaims(section.statements, len(c.report.Games))
	if walkover := c.state.Stopped && c.state.Last == engine.Unplayed && section.heading == nil && c.state.Score == (mark.Score{}); !walkover {
		c.report.Games = append(c.report.Games, Game{Number: c.game, Score: c.state.Score, Winner: c.gameWinner()})
	}
}

func (g *game) slipped(slip search.Slip) bool {
	return slices.ContainsFunc(g.reading.Faults, func(f search.Fault) bool { return f.Slip == slip })
}

// checkEnding looks for the statement that confirms or concedes the match.
func (c *checker) checkEnding(section *section) {
	for _, s := range section.statements {
		if kind := eventKind(s); kind == grammar.MatchTo || kind == grammar.Retires {
			e := s.(*grammar.Event)
			if f := c.concede(e, c.identify(&e.Who, mark.NoTeam).Team()); f != nil && !c.inDoubt() {
				c.addFinding(*f)
			}
		}
	}
}

// concede gives the match away, unless it has another winner already.
func (s *standing) concede(e *grammar.Event, team mark.Team) *Finding {
	if e.Kind == grammar.Retires {
		team = team.Other()
	}
	if winner := s.matchWinner(); winner != mark.NoTeam && team != mark.NoTeam && team != winner {
		return &Finding{Code: WrongScore, Rule: ruleGame, Span: e.Span, Message: fmt.Sprintf("this gives the match to %s, but %s", team, s.ending())}
	}
	s.conceded = max(s.conceded, team)
	return nil
}

// numberSyntaxFindings says which game each unreadable line is in. They are
// reported before the games are known.
func (c *checker) numberSyntaxFindings(sections []section) {
	for i := range c.report.Findings {
		f := &c.report.Findings[i]
		for j, game := range c.report.Games {
			if f.Code == Syntax && sections[j].span().Start <= f.Span.Start {
				f.Game = game.Number
			}
		}
	}
}

// lastSpan returns where a game's record stops.
func lastSpan(section *section) grammar.Span {
	for _, s := range slices.Backward(section.statements) {
		if grid, ok := s.(*grammar.Grid); ok && len(grid.Rows) > 0 {
			return grid.Rows[len(grid.Rows)-1].Label.Span
		} else if !isHeaderLine(s) {
			return s.Extent()
		}
	}
	return section.span()
}
