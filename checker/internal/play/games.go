package play

import (
	"fmt"
	"slices"

	"github.com/squashsheet/squashsheet/checker/internal/bind"
	"github.com/squashsheet/squashsheet/checker/internal/divide"
	"github.com/squashsheet/squashsheet/checker/internal/finding"
	"github.com/squashsheet/squashsheet/checker/internal/match"
	"github.com/squashsheet/squashsheet/checker/internal/search"
	"github.com/squashsheet/squashsheet/checker/internal/stated"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

var errTooManyGames = fmt.Errorf("a match has more games than the limit of %d", grammar.MaxGames)

// play reads the games in order. said is what the sheet states about whole games.
func (r *replay) play(games []divide.Game, said []divide.Stated) error {
	if len(games) > grammar.MaxGames {
		return errTooManyGames
	}
	r.said, r.games, r.readings = said, make([]stated.Game, 0, len(games)), make([]reading, 0, len(games))
	if len(games) > 0 {
		r.first = games[0].Span()
	}
	for i := range games {
		if heading := games[i].Heading; heading != nil {
			r.takeScoresBefore(heading.Number)
		}
		if r.isOver() {
			r.pastTheEnd(games[i:])
			break
		}
		g, findings := r.game(&games[i], i+1 < len(games))
		if score := r.match.State.Score; max(score.A, score.B) > grammar.MaxColumn+1 {
			return fmt.Errorf("game %d goes past the limit of %d columns", r.match.Game, grammar.MaxColumn)
		}
		r.findings.AddInGame(r.match.Game, findings...)
		r.noteReading(g, findings)
		r.keep(g)
		if r.job.WantRallies {
			r.rallies = append(r.rallies, ralliesOf(g))
		}
		if r.job.mustBeClean && g.reading.GaveUp {
			return nil
		}
	}
	if len(games) > 0 {
		r.takeScoresBefore(grammar.MaxGames)
	}
	r.claims = stated.Read(r.said, &r.match)
	if len(games) == 0 {
		return r.playResult()
	}
	return nil
}

// isOver reports whether the match is certain to have ended. While its standing is in doubt,
// that is so only if it was given away.
func (r *replay) isOver() bool {
	isWon := r.match.Winner() != mark.NoTeam
	if r.doubt().Exists() {
		return isWon && r.match.PlayedOut() == mark.NoTeam
	}
	return isWon || r.match.HasAllGames()
}

// game plays one game, and returns its findings.
func (r *replay) game(divided *divide.Game, followed bool) (game, finding.List) {
	var findings finding.List
	heading := divided.Heading
	if r.last.RanOn && heading != nil && heading.Number == r.match.Game+2 {
		r.match = r.match.PassOver() // the play that ran on was a game without its line
	}
	uppers, top := bind.UppersOf(divided, &r.match.Roster)
	start, fault := r.match.Begin(heading, uppers.Order(r.header.Order))
	findings.Add(fault)
	start.State = start.State.Favouring(uppers[mark.A]).Favouring(uppers[mark.B]) // if the marks fit either order

	g := r.explain(divided, &start, followed)
	g.top = top
	g.Game.Match.State = g.reading.Start // the marks may show another serving order
	if r.recorder != nil {
		r.recorder.Game(g.Game, &g.reading)
	}
	r.match = start
	r.match.State = g.reading.End
	findings = append(findings, g.Verdict.Findings...)
	r.numberUnreadable(divided)
	return g, append(findings, r.endings(g)...)
}

// endings applies the statements of a game that confirm the match or give it away.
func (r *replay) endings(g game) (faults finding.List) {
	for _, s := range g.Statements {
		if !match.Ends(s) {
			continue
		}
		var fault *finding.Finding
		r.match, fault = r.match.End(s.(*grammar.Event))
		if fault != nil {
			fault.HeldBy = r.doubt().Or(g.Score)
			faults.Add(fault)
		}
	}
	return faults
}

// numberUnreadable says which game each unreadable line is in. They are reported before the games are known.
func (r *replay) numberUnreadable(g *divide.Game) {
	if r.causes == nil {
		return
	}
	begun := false
	for _, s := range g.Statements {
		if s == grammar.Statement(g.Heading) || g.Heading == nil && match.IsStep(s) {
			begun = true
		}
		if cause := r.causes[s]; cause != nil && begun {
			cause.Game = r.match.Game
		}
	}
}

// keep adds a game to the record, with the scores at its end that have yet to be judged.
func (r *replay) keep(g game) {
	if r.match.GameWinner() != mark.NoTeam {
		r.sayClosingScores(g)
	}
	if r.match.Ending() != match.Walkover || g.Heading != nil {
		played := stated.Game{Number: r.match.Game, Score: r.match.State.Score, Winner: r.match.GameWinner(), Top: g.top, Doubt: g.Score}
		played.IsUnsure = g.IsUnsure
		r.games = append(r.games, played)
	}
	r.last = g
	if g.Eventful {
		r.eventful = r.match
	}
}

// sayClosingScores takes the scores under a finished game for claims, since only the whole match shows whose points come first.
func (r *replay) sayClosingScores(g game) {
	for item := len(g.Items) - 1; item >= 0; item-- {
		isAtItem := func(f search.Fault) bool { return f.Item == item }
		if g.Items[item].Closes && !slices.ContainsFunc(g.reading.Faults, isAtItem) {
			r.say(g.Origin(item).Statement())
		}
	}
}

// pastTheEnd deals with the games after a match is won. They are one finding,
// and their own are reported only if that one is accepted.
func (r *replay) pastTheEnd(games []divide.Game) {
	first := slices.IndexFunc(games, func(g divide.Game) bool { return g.Eventful })
	last := len(r.games) - 1
	if first < 0 {
		for i := range r.said {
			if s := &r.said[i]; s.Game > last {
				*s = divide.Stated{Statement: s.Statement, Game: max(last, 0), InBlank: true}
			}
		}
		return
	}
	cause := r.match.MayBegin().At(games[first].Span())
	r.objected += int(weights[cause.Code])
	r.findings.AddInGame(r.match.Game, cause)
	if last >= 0 {
		r.games[last].Doubt = finding.Doubt{Cause: cause}
	}
	extra := *r
	extra.recorder, extra.said, extra.job = nil, nil, &job{Options: r.job.Options}
	for i := range games {
		_, findings := extra.game(&games[i], i+1 < len(games))
		for _, f := range findings {
			f.HeldBy = finding.Doubt{Cause: cause}
		}
		r.findings.AddInGame(extra.match.Game, findings...)
	}
	r.last.Game = nil // the binder has reused its storage, and a match that is won does not need it
}
