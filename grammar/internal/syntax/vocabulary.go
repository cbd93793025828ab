package syntax

import (
	"strings"

	"github.com/squashsheet/squashsheet/grammar/mark"
)

// The values of some kinds of word.
const (
	OfGame  = 1 // a label or a verb that speaks of one game
	OfMatch = 2 // or of the whole match
	Weak    = 3 // a verb that often means something else
)

// Disqualified is the value of a Retired that the side did not choose.
const Disqualified = 1

// The values of a Detail.
const (
	EventDetail = iota + 1
	RoundDetail
	CourtDetail
	DateDetail
	TimeDetail
	RefereeDetail
	MarkerDetail
)

// The values of a Heading.
const (
	PlayerHeading = iota + 1
	TeamHeading
)

// meanings lists the spellings of each kind and value, in lower case and without full stops.
var meanings = []struct {
	kind      Kind
	value     int
	spellings string
}{
	{Box, int(mark.R), "r, right"},
	{Box, int(mark.L), "l, left"},
	{Cross, int(mark.X), "x, ×, ✗, ✘, ✕, xs, x's, crosses"},
	{Team, int(mark.A), "a, team a"},
	{Team, int(mark.B), "b, team b"},
	{Place, int(mark.A), "pair a, side a, team 1, pair 1, side 1, team one, pair one, home, home team, home pair, home side, " +
		"hosts, top pair, top team"},
	{Place, int(mark.B), "pair b, side b, team 2, pair 2, side 2, team two, pair two, away, away team, away pair, away side, " +
		"visitors, visitor, visiting team, visiting pair, guests, bottom pair, bottom team"},

	{Keyword, 0, "col, column, no, yes, by, calls, next, extra, opening, hand, set, swap, undo, redo, warning, injury, " +
		"g, bo, b/o, on, none, nothing, box, mark, marks, slash"},
	{Decision, 0, "let, lets, stroke, strokes, no lets, nl, str, stk"},

	{Game, 0, "game, gm, game no, game number, game num, game nr"},
	{Games, 0, "games, gms, games won, games score, game tally, game count, total games, sets, sets won, in games"},
	{Match, 0, "match, match no, match number, match num, match id, game and match, game set and match, overall"},
	{Tie, 0, "tie, tie result, tie score, tie winner, tie total, matches, matches won, rubbers, rubbers won, the night, " +
		"the evening, team result, fixture result"},
	{Best, 0, "best"},
	{Of, 0, "of"},
	{OutOf, 0, "out of"},
	{FirstTo, 0, "first to"},
	{WinBy, 0, "win by, must win by, won by a lead of"},
	{Par, 0, "par, pars, point a rally, point-a-rally, points per game, game length, played to, playing to, play to"},
	{To, 0, "to, goes to, went to, awarded to, in favour of, in favor of, for"},
	{In, 0, "in"},
	{At, 0, "at, @, from, trailing, down, up, after, being, led, leading"},
	{Filler, 0, "the, it, is, are, was, were, has, have, had, then, so, also"},
	{Versus, 0, "v, vs, versus, against"},
	{And, 0, "and, &, +"},

	{Won, 0, "won, win, wins, beat, beats, def, df, defeat, defeats, defeated, bt, d, won over, win over, wins over, " +
		"prevail, prevails, prevailed, triumph, triumphs, triumphed, victorious, ✓, ✔"},
	{Won, OfMatch, "advance, advances, advanced, go through, goes through, went through, through to, progress to, progresses to"},
	{Won, Weak, "take, takes, took, over, clinch, clinches, clinched, retain, retains, retained"},
	{Beaten, 0, "lost, lose, loses, lost to, lose to, loses to, beaten by, defeated by"},
	{Winner, 0, "winner, winners, won by, winning team, winning pair, winning side, victor, victors, victory to, win to, win for, " +
		"who won, w/l, won/lost, win/loss"},
	{Winner, OfGame, "game winner, game winners, game won by"},
	{Winner, OfMatch, "match winner, match winners, match won by, winner of match, winners of match, winner of the match, " +
		"overall winner, overall winners, champion, champions, champs"},
	{Loser, 0, "loser, losers, lost by, losing team, losing pair"},
	{Loser, OfMatch, "runner-up, runners-up, runner up, runners up"},
	{Retired, 0, "ret, retd, ret'd, rtd, retire, retires, retired, retiring, retirement, withdrew, withdrawn, withdraws, conceded, " +
		"concede, concedes, forfeited, forfeits, defaulted, defaults, could not continue, couldn't continue, unable to continue, " +
		"could not go on, couldn't go on, could not carry on, couldn't carry on"},
	{Retired, Disqualified, "disq, disqualified, disqualification, dq, dsq"},
	{Walkover, 0, "w/o, w-o, walkover, walk over, walk-over, default, forfeit, no show, no-show"},
	{Leads, 0, "lead, leads"},

	{Result, 0, "score, scores, result, results, final score, final scores, scoreline, score line, final result, ended"},
	{Result, OfGame, "game score, game scores, game result, game total"},
	{Result, OfMatch, "match score, match result, overall score"},
	{Points, 0, "points, point, pts, pt"},
	{Total, 0, "total, totals, tot, total points, total pts, points total, points won, points for, aggregate"},

	{Format, 0, "format, match format, playing, rules, scoring"},
	{RuleSet, 0, "hardball, hard ball"},
	{RuleSet, 1, "softball doubles, doubles softball, world squash doubles, international doubles"},
	{RuleSet, 2, "singles"},
	{Handicap, 0, "handicap, handicaps, handicapped, hcap, h'cap, hcp"},

	{Round, 0, "final, finals, semi, semis, semifinal, semi-final, semi final, semifinals, semi-finals, sf, " +
		"quarterfinal, quarter-final, quarter final, quarterfinals, quarter-finals, quarters, qf"},
	{Detail, EventDetail, "event, tournament, competition"},
	{Detail, RoundDetail, "round, rd, rnd, stage"},
	{Detail, CourtDetail, "court, courts, ct, crt, court no, court number"},
	{Detail, DateDetail, "date, dated, played on, date played"},
	{Detail, TimeDetail, "time, start time, start, started"},
	{Detail, RefereeDetail, "referee, ref, refereed by, reffed by, umpire, official"},
	{Detail, MarkerDetail, "marker, marked by, scorer, scored by, scorekeeper"},

	{Count, 0, "warnings, conduct, seed, seeds, seeded, seeding, page, week, wk, table, division, div, " +
		"duration, min, mins, minutes, end time, finish, finished, league points, league pts, match points, bonus, bonus points, " +
		"points against, played, rank, ranking, rating, age, ages, phone, tel, toss, spin, serve, serves, rally, rallies, ball, balls, " +
		"wall, position, pos, first server, first serve, served first, sheet, sheet no"},
	{Remark, 0, "remark, remarks, note, notes, comment, comments, nb, ps, key, legend, signed, signature, sig, " +
		"referee's signature, referee signature, ref signature, subject, sent, venue, location, entered by, typed by, checked by, " +
		"captain, captains"},
	{Heading, PlayerHeading, "player, players, name, names, player name, server, servers, first name, last name, surname"},
	{Heading, TeamHeading, "team, teams, pair, pairs, pairing, side, club, school"},

	{Wall, 0, "left wall, right wall, lw, rw, left side, right side, forehand, backhand"},
	{Month, 0, "jan, january, feb, february, mar, march, apr, april, may, jun, june, jul, july, aug, august, " +
		"sep, sept, september, oct, october, nov, november, dec, december"},
	{Spelt, 0, "love, nil, zero"},
}

const (
	cardinals = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
	ordinals  = "first second third fourth fifth sixth seventh"
)

// A term is an index into the vocabulary. The first are one for each kind, for the tokens that have no spelling.
type term uint16

type definition struct {
	spelling string
	kind     Kind
	value    int
	goesOn   bool // a longer spelling starts with these words
}

type dictionary struct {
	terms []definition
	index map[string]term
}

var vocabulary = newDictionary()

func newDictionary() *dictionary {
	const size = 640
	d := &dictionary{terms: make([]definition, Kinds, size), index: make(map[string]term, size)}
	for kind := range Kinds {
		d.terms[kind].kind = kind
	}
	for _, m := range meanings {
		for spelling := range strings.SplitSeq(m.spellings, ", ") {
			d.define(spelling, m.kind, m.value)
		}
	}
	for i, spelling := range strings.Fields(cardinals) {
		d.define(spelling, Spelt, i+1)
	}
	for i, spelling := range strings.Fields(ordinals) {
		d.define(spelling, Ordinal, i+1)
	}
	return d
}

// define adds a spelling. Its opening words are added too, so that a lookup knows when to go on.
func (d *dictionary) define(spelling string, kind Kind, value int) {
	whole := d.entry(spelling)
	whole.kind, whole.value = kind, value
	for at, r := range spelling {
		if r == ' ' || r == '/' {
			d.entry(spelling[:at]).goesOn = true
		}
	}
}

func (d *dictionary) entry(spelling string) *definition {
	if _, known := d.index[spelling]; !known {
		d.index[spelling] = term(len(d.terms))
		d.terms = append(d.terms, definition{spelling: spelling})
	}
	return &d.terms[d.index[spelling]]
}

// IsKnown reports whether a word, in lower case, is one that sheets use.
func IsKnown(word string) bool { return vocabulary.terms[vocabulary.index[word]].kind != Word }

// IsPlace reports whether some text is a team's letter or its place: "B", "Home".
func IsPlace(text string) bool {
	kind := vocabulary.terms[vocabulary.index[strings.ToLower(text)]].kind
	return kind == Place || kind == Team
}
