package grammar

import (
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/grammar/internal/fact"
	"github.com/squashsheet/squashsheet/grammar/internal/layout"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// This file turns the readings of package fact into statements.

func (r *reader) readFacts(row Span) *fact.Reading {
	r.spend(row)
	reading := r.facts.Row(row)
	r.learnSides(reading.Sides)
	return &reading
}

// spend counts text against the limit on prose.
func (r *reader) spend(text Span) {
	const least = 24 // a shorter line takes as long to read as one of this length
	r.counts.prose += max(len(strings.TrimRight(r.text.Of(text), ",;\t ")), least)
	if r.counts.prose > maxProse {
		r.refuse(text, "the file has more remarks and summaries than the limit of %d MiB", maxProse>>20)
	}
}

func (r *reader) learnSides(sides []fact.Side) {
	for _, side := range sides {
		for _, name := range slices.Concat(side.Players, side.Others) {
			r.names.learn(r.text.Of(name))
		}
	}
}

// addReading adds the statements of a row that was read for facts. If keep is set and the row
// is neither a result nor a heading, its text is kept as a note too.
func (r *reader) addReading(reading *fact.Reading, at rowContext, keep bool) {
	isHeading := at.isHeading && !reading.Game.Empty()
	namesMatch := !reading.Match.Empty() && (len(reading.Claims) == 0 || isHeading)
	if namesMatch {
		r.add(&Match{Span: reading.Match.Span, Name: reading.Match.Name})
	}
	isRemark := len(reading.Claims) == 0 && reading.Game.Empty() && reading.Match.Empty()
	isTyped := keep && isRemark && !reading.IsTabled && !r.isClubLine(reading)
	if isTyped {
		r.add(r.note(reading))
	}
	for _, detail := range reading.Details {
		if !isTyped && !isOfNamedMatch(reading) {
			r.add(detailNote(detail.Value, detail.Key, r.text.Plain(detail.Value)))
		}
	}
	for _, format := range reading.Formats {
		r.add(r.formatOf(format))
	}
	if len(reading.Claims) == 0 || isHeading {
		for _, side := range reading.Sides {
			said := r.side(side)
			said.InPassing = reading.IsProse
			r.add(&said)
		}
	}
	if isHeading {
		r.add(&Game{Span: reading.Game.Span, Number: min(reading.Game.Number, MaxGames+1)})
		tieClaimsToGame(reading, reading.Game.Number)
	}
	r.addStarts(reading.Starts)
	r.addOutcome(reading)
	for _, unclear := range reading.Unclear {
		r.add(&Unchecked{Span: unclear.Span, Reason: unclear.Reason})
	}
}

// isOfNamedMatch reports whether a row gives a result and names its match, which need not be that of the rows around it.
func isOfNamedMatch(reading *fact.Reading) bool {
	return len(reading.Claims) > 0 && (!reading.Match.Empty() || len(reading.Sides) > 1)
}

// tieClaimsToGame makes the claims of a heading such as "Game 3: 15-9" refer to the game under it instead of to game 3.
// A wrong number in the heading then causes only one finding.
func tieClaimsToGame(heading *fact.Reading, number int) {
	for i := range heading.Claims {
		if c := &heading.Claims[i]; c.Game == number {
			c.Game = 0
		}
	}
}

func (r *reader) side(found fact.Side) Side {
	side := Side{Span: found.Span, Team: found.Team}
	for _, name := range found.Players {
		side.Players = append(side.Players, r.text.Plain(name))
	}
	for _, name := range found.Others {
		side.Club = words(side.Club, r.text.Plain(name))
	}
	return side
}

func (r *reader) whoOf(found fact.Side) Who {
	side := r.side(found)
	if side.Team != mark.NoTeam {
		return Who{Span: side.Span, Row: side.Team.Row()}
	}
	return Who{Span: side.Span, Name: words(strings.Join(side.Players, "/"), side.Club)}
}

func (r *reader) addOutcome(reading *fact.Reading) {
	if len(reading.Claims) == 0 {
		return
	}
	outcome := &Outcome{
		Span:         r.text.Trim(reading.Span),
		Match:        reading.Match.Name,
		OfTie:        reading.OfTie,
		HasStrangers: reading.HasStrangers,
	}
	for _, side := range reading.Sides {
		outcome.Sides = append(outcome.Sides, r.side(side))
	}
	if isOfNamedMatch(reading) {
		outcome.Details = r.details(reading)
	}
	for _, c := range reading.Claims {
		outcome.Claims = append(outcome.Claims, r.claim(c))
	}
	r.add(outcome)
}

func (r *reader) claim(c fact.Claim) Claim {
	claim := Claim{Span: c.Span, Kind: c.Kind, Game: c.Game, OfMatch: c.OfMatch, Side: r.whoOf(c.Side), Of: c.Of}
	claim.Unordered, claim.Doubtful = c.Unordered, c.Doubtful
	if c.Kind == fact.Mistyped {
		claim.Typed = r.text.Plain(c.Span)
	}
	for _, s := range c.Scores {
		score := Score{Span: s.Span, Points: mark.Score{A: s.First, B: s.Second}}
		if s.Alone {
			score.Only = mark.A
		}
		claim.Scores = append(claim.Scores, score)
	}
	return claim
}

// addGameNumber adds a claim for a second heading of the current game, if it gives a different number.
func (r *reader) addGameNumber(heading fact.GameHeading) {
	span := heading.Span
	number := Score{Span: span, Points: mark.Score{A: heading.Number}, Only: mark.A}
	if heading.Number != r.game.number {
		r.add(&Outcome{Span: span, Claims: []Claim{{Span: span, Kind: GameNumber, Scores: []Score{number}}}})
	}
}

// addStarts adds handicaps as settings, two sides to each.
func (r *reader) addStarts(starts []fact.Start) {
	for pair := range slices.Chunk(starts, 2) {
		setting := &Setting{Span: pair[0].Union(pair[len(pair)-1].Span), Key: Handicap}
		for i, start := range pair {
			setting.Starts[i] = Start{r.whoOf(start.Side), start.Points}
		}
		r.add(setting)
	}
}

// addStartsIn takes the handicaps that the labels of a grid have: "Al (-5)".
func (r *reader) addStartsIn(rows []layout.Seat) {
	for i := range rows {
		if label := &rows[i].Label; label.Club != "" && strings.ContainsAny(label.Club, "+-−") {
			r.addStarts(r.readFacts(label.Span).Starts)
		}
	}
}
