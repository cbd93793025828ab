package play

import (
	"slices"

	"github.com/squashsheet/squashsheet/checker/internal/bind"
	"github.com/squashsheet/squashsheet/checker/internal/blame"
	"github.com/squashsheet/squashsheet/checker/internal/divide"
	"github.com/squashsheet/squashsheet/checker/internal/finding"
	"github.com/squashsheet/squashsheet/checker/internal/match"
	"github.com/squashsheet/squashsheet/checker/internal/search"
	"github.com/squashsheet/squashsheet/grammar"
)

// explain reads a game and blames its slips. It blames them in more detail if the
// user has accepted some of those, since they would be lost in a larger finding.
func (r *replay) explain(divided *divide.Game, start *match.Match, followed bool) game {
	blamed := func(detail search.Detail) game {
		g := r.read(divided, start, search.Game{MustFinish: followed, Detail: detail, Ceiling: r.job.ceiling})
		g.Verdict = blame.Game(g.Game, &g.reading, r.job.Ignores, r.header.Length)
		return g
	}
	detail := search.Stretches
	if r.job.Itemise {
		detail = search.NamedSlips
	}
	best, said := blamed(detail), len(r.said)
	isLarge := func(f search.Fault) bool { return f.Slip.IsLarge() }
	for detail < search.EachMark && slices.ContainsFunc(best.reading.Faults, isLarge) && r.job.MayAccept(divided.Statements) {
		detail++
		finer := blamed(detail)
		r.said = r.said[:said]
		if r.job.Prefers(finer.Verdict.Findings, best.Verdict.Findings) {
			best = finer
		}
	}
	return best
}

// read binds and searches a game. A last "A wins" is a rally only if the game needs one.
func (r *replay) read(divided *divide.Game, start *match.Match, how search.Game) game {
	if closing := closingRally(divided); closing != nil {
		without := how
		without.MustFinish = false
		g := r.search(r.binder.Bind(divided, start, len(r.games) == 0, closing), without)
		if start.Engine.MayEnd(&g.reading.End) {
			r.sayWinner(closing)
			return g
		}
	}
	return r.search(r.binder.Bind(divided, start, len(r.games) == 0, nil), how)
}

// search finds the cheapest reading of a game, unless the premise already says how it ended.
func (r *replay) search(bound *bind.Game, how search.Game) game {
	start := bound.Match.State
	g, index := game{Game: bound, reading: search.Reading{Start: start, End: start}}, len(r.readings)
	switch {
	case index < len(r.job.outcomes) && r.job.outcomes[index].isUnknown:
		g.reading.GaveUp = true
	case index < len(r.job.outcomes):
		g.reading.End = r.job.outcomes[index].end
	case !g.Whole.Exists():
		how.Rules, how.Start, how.Items, how.Objects = &g.Match.Engine, start, g.Items, r.objections(g.Items)
		how.WantSteps, how.Thorough = r.recorder != nil || r.job.WantRallies, g.Suspects != nil
		g.reading = r.searcher.Read(how)
	}
	return g
}

// closingRally returns a last line such as "A wins", which may name the winner of a rally or of the game.
// It returns nil if other rallies of the game are also given by their winners, or if play follows.
func closingRally(g *divide.Game) (closing *grammar.Rally) {
	for _, s := range g.Statements {
		rally, isRally := s.(*grammar.Rally)
		switch {
		case closing != nil && match.IsStep(s), isRally && !rally.Closing:
			return nil
		case isRally:
			closing = rally
		}
	}
	return closing
}

// sayWinner takes "A wins" for a claim. A name alone says nothing: it may be a signature.
func (r *replay) sayWinner(closing *grammar.Rally) {
	if closing.Winner.Span != closing.Span {
		won := &grammar.Outcome{Span: closing.Span, Claims: []grammar.Claim{{Span: closing.Span, Kind: grammar.Won, Side: closing.Winner}}}
		r.say(won)
	}
}

func (g reading) isFaulty() bool { return g.slips > 0 || g.gaveUp }

// noteReading keeps what later phases need of a game, since its items are about to be reused.
func (r *replay) noteReading(g game, findings finding.List) {
	kept := reading{number: r.match.Game, span: g.Span(), findings: findings, fingerprint: fingerprint(g.Items)}
	kept.outcome = outcome{g.reading.End, g.IsUnsure}
	kept.slips, kept.isGarbled, kept.gaveUp = len(g.reading.Faults), g.reading.IsGarbled, g.reading.GaveUp
	if kept.isFaulty() {
		kept.start = startShownBy(g.Items)
	}
	kept.lacksHand = slices.ContainsFunc(g.reading.Faults, func(f search.Fault) bool { return f.Slip == search.MissingHand })
	isOfLength := func(step search.Step) bool { return step.Slip.Traits().Length }
	kept.mayBeShort = slices.ContainsFunc(g.reading.Faults, func(f search.Fault) bool {
		return isOfLength(f.Step) || slices.ContainsFunc(f.Rivals, isOfLength)
	})
	r.findings.AddInGame(r.match.Game, r.repeated(g, &kept))
	r.readings = append(r.readings, kept)
}

// isLost reports whether some of a game could not be followed.
func (g reading) isLost() bool { return g.isGarbled || g.gaveUp }

// isFarOut reports whether a game has more wrong with it than one slip.
func (g reading) isFarOut() bool { return g.isLost() || g.slips > 1 || g.lacksHand }

// warnIfMisread adds a warning to the first finding if none of several games can be followed.
// The likely cause is then that the layout of the sheet was misread, and not that the marks are wrong.
func (r *replay) warnIfMisread() {
	isFollowed := func(g reading) bool { return !g.isLost() }
	if len(r.readings) < 2 || slices.ContainsFunc(r.readings, isFollowed) {
		return
	}
	isOfWhole := func(f *finding.Finding) bool { return f.Code == finding.Garbled || f.Code == finding.TooManyFaults }
	if i := slices.IndexFunc(r.findings, isOfWhole); i >= 0 {
		const doubt = "no game here can be followed, so the sheet may not have been read as it was meant; "
		r.findings[i].Message = doubt + r.findings[i].Message
	}
}
