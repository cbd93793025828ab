package fact

import (
	"strings"
	"sync"

	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A kind is all that the grammar sees of a token.
type kind byte

const (
	word kind = iota // any other word
	name             // a word that is capitalised, or is somebody's on this sheet
	number
	ordinal
	pair    // "15-9"
	slashed // "15/9" or "7:15", which may as well be a date or a time
	date
	clock
	place // a team by its letter or its place
	month
	end

	// The grammar spells these as they are named in spellings.
	joint
	colon
	dash
	comma
	gap // between cells
	stop
	opener
	closer
	game
	games
	match
	tie
	best
	of
	outOf
	firstTo
	winBy
	par
	to
	in
	at
	filler
	versus
	won
	lost
	winner
	loser
	retired
	walkover
	leads
	score
	points
	total
	format
	ruleSet
	scoring
	round
	detail
	count
	remark
	heading
	wall // where a player stands, which the lexer drops
	kinds
)

var spellings = [kinds]string{
	joint: "&", colon: ":", dash: "-", comma: ",", gap: "|", stop: ".", opener: "(", closer: ")",
	game: "game", games: "games", match: "match", tie: "tie", best: "best", of: "of", outOf: "out of", firstTo: "first to",
	winBy: "win by", par: "par", to: "to", in: "in", at: "at", filler: "the", versus: "v",
	won: "won", lost: "lost", winner: "winner", loser: "loser", retired: "retired", walkover: "walkover", leads: "leads",
	score: "score", points: "points", total: "total", format: "format", ruleSet: "singles", scoring: "handicap",
	round: "final", detail: "court", count: "lets", remark: "notes", heading: "player",
}

// A meaning is what a word, or a few together, stands for.
type meaning struct {
	kind  kind
	value int
}

// The values of some kinds.
const (
	ofGame  = 1 // a label or a verb that speaks of one game
	ofMatch = 2 // or of the whole match
	weak    = 3 // a verb that often means something else

	spelt = 1 << 20 // added to a number that is written as a word
)

// What a heading names, as its value.
const (
	playerHeading = iota + 1
	teamHeading
)

var ruleSetNames = [...]string{"hardball", "softball", "singles"}

// phrases lists each meaning's spellings, in lower case and without full stops.
var phrases = map[meaning]string{
	{game, 0}:  "game, game no, game number, game num, game nr",
	{games, 0}: "games, gms, games won, games score, game tally, game count, total games, sets, sets won, in games",
	{match, 0}: "match, match no, match number, match num, match id, game and match, game set and match, overall",
	{tie, 0}: "tie, tie result, tie score, tie winner, tie total, matches, matches won, rubbers, rubbers won, the night, " +
		"the evening, team result, fixture result",
	{best, 0}:    "best",
	{of, 0}:      "of",
	{outOf, 0}:   "out of",
	{firstTo, 0}: "first to",
	{winBy, 0}:   "win by, must win by, won by a lead of",
	{par, 0}:     "par, pars, point a rally, point-a-rally, points per game, game length, played to, playing to, play to",
	{to, 0}:      "to, goes to, went to, awarded to, in favour of, in favor of, for",
	{in, 0}:      "in",
	{at, 0}:      "at, from, trailing, down, up, after, being, led, leading",
	{filler, 0}:  "the, it, is, are, was, were, has, have, had, then, so, also",
	{versus, 0}:  "v, vs, versus, against",
	{joint, 0}:   "and",

	{won, 0}: "won, win, wins, beat, beats, def, df, defeat, defeats, defeated, bt, d, won over, win over, wins over, " +
		"prevail, prevails, prevailed, triumph, triumphs, triumphed, victorious, ✓, ✔",
	{won, ofMatch}: "advance, advances, advanced, go through, goes through, went through, through to, progress to, progresses to",
	{won, weak}:    "take, takes, took, over, clinch, clinches, clinched, retain, retains, retained",
	{lost, 0}:      "lost, lose, loses, lost to, lose to, loses to, beaten by, defeated by",
	{winner, 0}: "winner, winners, won by, winning team, winning pair, winning side, victor, victors, victory to, win to, win for, " +
		"who won, w/l, won/lost, win/loss",
	{winner, ofGame}: "game winner, game winners, game won by, winner of game",
	{winner, ofMatch}: "match winner, match winners, match won by, winner of match, winners of match, winner of the match, " +
		"overall winner, overall winners, champion, champions, champs",
	{loser, 0}:       "loser, losers, lost by, losing team, losing pair",
	{loser, ofMatch}: "runner-up, runners-up, runner up, runners up",
	{retired, 0}: "ret, retd, ret'd, rtd, retire, retires, retired, retiring, retirement, withdrew, withdrawn, withdraws, conceded, " +
		"concede, concedes, forfeited, forfeits, defaulted, defaults, could not continue, couldn't continue, unable to continue, " +
		"could not go on, couldn't go on, could not carry on, couldn't carry on",
	{walkover, 0}: "w/o, walkover, walk over, walk-over, default, forfeit, no show, no-show",
	{leads, 0}:    "lead, leads",

	{score, 0}:       "score, scores, result, results, final score, final scores, scoreline, score line, final result, ended",
	{score, ofGame}:  "game score, game scores, game result, game total",
	{score, ofMatch}: "match score, match result, overall score",
	{points, 0}:      "points, point, pts, pt",
	{total, 0}:       "total, totals, tot, total points, total pts, points total, points won, points for, aggregate",

	{format, 0}:  "format, match format, playing, rules, scoring",
	{ruleSet, 0}: "hardball, hard ball",
	{ruleSet, 1}: "softball doubles, doubles softball, world squash doubles, international doubles",
	{ruleSet, 2}: "singles",
	{scoring, 0}: "handicap, handicaps, handicapped, hcap, h'cap, hcp",
	{place, int(mark.A)}: "team a, pair a, side a, team 1, pair 1, side 1, team one, pair one, home, home team, home pair, home side, " +
		"hosts, top pair, top team",
	{place, int(mark.B)}: "team b, pair b, side b, team 2, pair 2, side 2, team two, pair two, away, away team, away pair, away side, " +
		"visitors, visitor, visiting team, visiting pair, guests, bottom pair, bottom team",

	{round, 0}: "final, finals, semi, semis, semifinal, semi-final, semi final, semifinals, semi-finals, sf, " +
		"quarterfinal, quarter-final, quarter final, quarterfinals, quarter-finals, quarters, qf",
	{detail, int(Event)}:   "event, tournament, competition",
	{detail, int(Round)}:   "round, rd, rnd, stage",
	{detail, int(Court)}:   "court, courts, ct, crt, court no, court number",
	{detail, int(Date)}:    "date, dated, played on, date played",
	{detail, int(Time)}:    "time, start time, start, started",
	{detail, int(Referee)}: "referee, ref, refereed by, reffed by, umpire, official",
	{detail, int(Marker)}:  "marker, marked by, scorer, scored by, scorekeeper",

	{count, 0}: "let, lets, stroke, strokes, no lets, warnings, conduct, seed, seeds, seeded, seeding, " +
		"page, week, wk, table, division, div, " +
		"duration, min, mins, minutes, end time, finish, finished, league points, league pts, match points, bonus, bonus points, " +
		"points against, played, rank, ranking, rating, age, ages, phone, tel, toss, spin, serve, serves, rally, rallies, ball, balls, " +
		"wall, position, pos, first server, first serve, served first, sheet, sheet no",
	{remark, 0}: "remark, remarks, note, notes, comment, comments, nb, ps, key, legend, signed, signature, sig, " +
		"referee's signature, referee signature, ref signature, subject, sent, venue, location, entered by, typed by, checked by, " +
		"captain, captains",
	{heading, playerHeading}: "player, players, name, names, player name, server, servers, first name, last name, surname",
	{heading, teamHeading}:   "team, teams, pair, pairs, pairing, side, club, school",

	{wall, 0}: "left wall, right wall, lw, rw, left side, right side, forehand, backhand",
	{month, 0}: "jan, january, feb, february, mar, march, apr, april, may, jun, june, jul, july, aug, august, " +
		"sep, sept, september, oct, october, nov, november, dec, december",
	{number, spelt + 0}: "love, nil, zero",
}

// numbered are the short forms that mean something only before a number.
var numbered = map[string][]kind{
	"g": {game}, "gm": {game}, "set": {game}, "game": {game}, "match": {match}, "par": {par}, "bo": {best, of}, "b/o": {best, of},
}

var (
	cardinals = strings.Fields("one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen")
	ordinals  = strings.Fields("first second third fourth fifth sixth seventh")

	// lettered things have letters that are no team's.
	lettered = strings.Fields("pool group flight division div grade section box draw")

	// plainWords are nobody's name, even in capitals.
	plainWords = strings.Fields("by or on with due but when while not this that they their we our his her as off out")
	particles  = strings.Fields("van von der den de del della di da dos du la le el bin ter")
	numerals   = strings.Fields("i ii iii iv v")
)

// vocabulary finds a meaning by its spelling. The opening words of a longer
// spelling are in it too, so that a lookup knows when to go on.
var vocabulary = sync.OnceValue(func() map[string]meaning {
	all := map[string]meaning{"gm": {game, 0}}
	for meant, list := range phrases {
		for spelling := range strings.SplitSeq(list, ", ") {
			all[spelling] = meant
			for at, r := range spelling {
				if _, known := all[spelling[:at]]; r == ' ' && !known {
					all[spelling[:at]] = meaning{}
				}
			}
		}
	}
	for i, spelling := range cardinals {
		all[spelling] = meaning{number, spelt + i + 1}
	}
	for i, spelling := range ordinals {
		all[spelling] = meaning{ordinal, i + 1}
	}
	return all
})

// IsKnown reports whether a word, in lower case, is one that sheets use. Such a
// word is never a slip for another.
func IsKnown(text string) bool { return vocabulary()[text].kind != word }
