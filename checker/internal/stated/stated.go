// Package stated checks what a sheet says of whole games against the marks. Its
// results, totals and winners go in with the games as they were played, and one
// finding comes out for each that is mistyped.
package stated

import (
	"cmp"
	"slices"

	"github.com/squashsheet/squashsheet/checker/internal/divide"
	"github.com/squashsheet/squashsheet/checker/internal/finding"
	"github.com/squashsheet/squashsheet/checker/internal/match"
	"github.com/squashsheet/squashsheet/checker/internal/roster"
	"github.com/squashsheet/squashsheet/checker/internal/words"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A Record is a match as its marks have it.
type Record struct {
	Match    *match.Match // at its end
	Games    []Game
	IsResult bool          // its games are those that the sheet lists, and have no marks
	Length   finding.Doubt // about how long a game or the match is
}

// A Game is one game of a record.
type Game struct {
	Number int
	Score  mark.Score
	Winner mark.Team
	Top    mark.Team     // whose rows are on top, in a grid
	Doubt  finding.Doubt // its score may be another, and so agrees with anything

	IsResult bool // only its score is given
	IsUnsure bool // a fault in its marks leaves the score unknown
}

// Claims are all that a match's sheet states.
type Claims []claim

// A claim is one thing stated, with its side tied to a team.
type claim struct {
	grammar.Claim
	team mark.Team
	line *line
}

// A line is what the claims of one statement share.
type line struct {
	divide.Stated
	first      mark.Team // the first of the two sides that it names
	hasLineUp  bool      // all the players of its match are named
	inTable    bool      // it is a row of a table of results
	isNotation bool      // it is a "result", "score" or "winner" line, which has one meaning, so a misfit is an error
	hasScore   bool      // it gives the score of one game
	hasList    bool      // it gives the scores of several games, or how many were played
}

// Read ties the statements of a match to its teams.
func Read(statements []divide.Stated, m *match.Match) (claims Claims) {
	players := &m.Roster
	for _, s := range statements {
		l := &line{Stated: s, isNotation: true, hasLineUp: players.Vacancy(mark.NoTeam) == mark.NoRow}
		var said []grammar.Claim
		switch s := s.Statement.(type) {
		case *grammar.Score:
			said = []grammar.Claim{{Span: s.Span, Kind: grammar.Scored, Scores: []grammar.Score{*s}}}
		case *grammar.Event:
			said = []grammar.Claim{{Span: s.Span, Kind: grammar.Won, Side: s.Who}}
		case *grammar.Result:
			said = []grammar.Claim{{Span: s.Span, Kind: grammar.Scored, Scores: s.Games}}
			if s.Tally {
				said[0].Kind = grammar.GamesWon
			}
		case *grammar.Outcome:
			said, l.isNotation = s.Claims, false
			if len(s.Sides) == 2 {
				l.first, l.inTable = firstOf(s.Sides, players), s.InTable
			}
			if l.hasLineUp && namesOthers(s, players) {
				said = []grammar.Claim{{Span: s.Span, Kind: elsewhere}}
			}
		}
		for _, c := range said {
			claims = append(claims, l.claim(c, m))
			if isGameScore(c) {
				l.hasScore = true
			}
			if len(c.Scores) > 1 || c.Kind == grammar.Length {
				l.hasList = true
			}
		}
	}
	return claims
}

// isGameScore reports whether a claim is one score that is too large to count games.
func isGameScore(c grammar.Claim) bool {
	return c.Kind == grammar.Scored && len(c.Scores) == 1 && c.Scores[0].Points.A+c.Scores[0].Points.B > 7
}

// firstOf returns the team that is the first of two sides. It compares whole line-ups first, since the sides may share a name.
func firstOf(sides []grammar.Side, players *roster.Roster) mark.Team {
	for team := mark.A; team <= mark.B; team++ {
		if isLineUpOf(team, sides[0], players) {
			return team
		}
	}
	return cmp.Or(players.TeamOf(&sides[0]), players.TeamOf(&sides[1]).Other())
}

// isLineUpOf reports whether a side has exactly the names of a team.
func isLineUpOf(team mark.Team, side grammar.Side, players *roster.Roster) bool {
	return slices.EqualFunc(side.Players, players.RowsOf(team), func(name string, row mark.Row) bool { return players.Of(row) == name })
}

// claim ties a claim to its team, and fills in the points of a game's winner where only the loser's are given.
func (l *line) claim(said grammar.Claim, m *match.Match) claim {
	c := claim{said, [...]mark.Team{1: l.first, 2: l.first.Other()}[said.Of], l}
	if said.Of == 0 {
		c.team = m.Roster.Team(&said.Side)
	}
	if c.Kind != grammar.Margins {
		return c
	}
	c.Kind, c.Scores = grammar.Scored, slices.Clone(c.Scores)
	for i := range c.Scores {
		points := &c.Scores[i].Points
		if points.A == grammar.Winning {
			points.A = max(m.Rules.Points, points.B+m.Rules.WinBy)
		} else {
			points.B = max(m.Rules.Points, points.A+m.Rules.WinBy)
		}
	}
	return c
}

// elsewhere is the kind of a result that names players who are not in this match.
const elsewhere grammar.ClaimKind = "elsewhere"

// namesOthers reports whether one of the two sides of a result is a whole team that is not in this match.
func namesOthers(o *grammar.Outcome, players *roster.Roster) bool {
	isStranger := func(side grammar.Side) bool {
		isKnown := players.TeamOf(&side) != mark.NoTeam || isLineUpOf(mark.A, side, players) // both teams may have the same names
		return side.Team == mark.NoTeam && len(side.Players) == players.Size && !isKnown
	}
	return len(o.Sides) == 2 && slices.ContainsFunc(o.Sides, isStranger)
}

// A judge holds the state of one call of [Claims.Judge].
type judge struct {
	Record
	claims   Claims
	findings finding.List

	votes   []vote
	blamed  map[topic]bool
	derived finding.List // about totals and winners, which a wrong game score would explain
}

// A topic is what one line says of one game, or with 0 of the match. It gets one finding at most.
type topic struct {
	line *line
	game int
}

const noMarks = "there are no marks to check this against"

// stranger reports a claim about a side that is neither team.
func (j *judge) stranger(c *claim) {
	switch {
	case c.line.isNotation:
		j.findings.Add(j.Match.Roster.Stranger(&c.Side))
	case j.hasDoubt() && j.Match.Roster.Vacancy(mark.NoTeam) != mark.NoRow: // the marks that were not read may name them
	case !c.Doubtful:
		const format = `it is not known which team %s is, so what this says of them was not checked; use a player's name, or "Team A"`
		j.unclear(c, format, words.Quote(c.Side.Name))
	}
}

// hasDoubt reports whether a fault leaves the standing of the match unknown.
func (j *judge) hasDoubt() bool {
	return j.Length.Exists() || slices.ContainsFunc(j.Games, func(g Game) bool { return g.Doubt.Exists() })
}

// once reports whether a topic has had no finding yet, and notes that it has now.
func (j *judge) once(c *claim, game int) bool {
	at := topic{c.line, game}
	isNew := !j.blamed[at]
	j.blamed[at] = true
	return isNew
}

// wrong blames a claim about a game, or with 0 about the match. Prose may mean
// something else, and so gets only a warning, and that only for a score.
func (j *judge) wrong(c *claim, at grammar.Span, game int, format string, args ...any) {
	if c.Doubtful && c.Scores == nil {
		return
	}
	if c.Doubtful {
		j.unclear(c, `this looks like a score or a result, but is not that of a game here, so it was not checked; `+
			`write one as "result 15-9, 12-15", or put # before a remark`)
		return
	}
	if !j.once(c, game) {
		return
	}
	f := finding.New(finding.WrongScore, finding.RulePoint, format, args...).At(at)
	f.Game, f.HeldBy = game, j.Length
	if c.Kind == grammar.Won || c.Kind == grammar.Lost {
		f.Rule = finding.RuleGame
	}
	if game == 0 && len(c.Scores) <= 1 {
		j.derived.Add(f)
	} else {
		j.findings.Add(f)
	}
}

// unclear warns that a claim could not be checked, at most once for its line.
func (j *judge) unclear(c *claim, format string, args ...any) {
	if j.once(c, -1) {
		j.findings.Add(finding.New(finding.NotUnderstood, "", format, args...).At(c.Span))
	}
}

// game returns the index of the game that a claim names or stands by. It is -1
// if the sheet does not have that game.
func (j *judge) game(c *claim) int {
	if c.Game != 0 {
		return slices.IndexFunc(j.Games, func(g Game) bool { return g.Number == c.Game })
	}
	return min(c.line.Game, len(j.Games)-1)
}

// isAtTop reports whether a claim stands above all the games.
func (c *claim) isAtTop() bool { return c.line.Game == 0 && c.line.Above && !c.line.Headed }

// isUnplayed reports whether a claim names a game that the sheet does not have.
func (j *judge) isUnplayed(c *claim) bool { return c.Game != 0 && j.game(c) < 0 }

// unplayed deals with a claim about a game that the sheet does not have.
func (j *judge) unplayed(c *claim, at grammar.Span) {
	switch last := j.Match.Game; {
	case j.hasDoubt():
	case c.Game > last && j.Match.Winner() != mark.NoTeam:
		j.wrong(c, at, c.Game, "this speaks of game %d, but %s after game %d", c.Game, j.Match.Outcome(), last)
	case c.isPair() && !j.Match.Engine.MayReach(c.Scores[0].Points):
		j.wrong(c, at, c.Game, "no game to %d can end %s", j.Match.Rules.Points, c.Scores[0].Points.Dashed())
	default:
		j.unclear(c, "this sheet has no marks for game %d, so what this says of it was not checked", c.Game)
	}
}

// basis returns what the claims are judged against.
func (j *judge) basis() string {
	if j.IsResult {
		return "the scores of the games"
	}
	return "the marks"
}

// standing returns the games won, out of the first n.
func (j *judge) standing(n int) (won mark.Score) {
	for _, game := range j.Games[:max(n, 0)] {
		won = won.Add(game.Winner, 1)
	}
	return won
}

// totals returns the points of all the games.
func (j *judge) totals() (points mark.Score) {
	for _, game := range j.Games {
		points = mark.Score{A: points.A + game.Score.A, B: points.B + game.Score.B}
	}
	return points
}

// isPartial reports whether the sheet lacks the first games of its match.
func (j *judge) isPartial() bool { return len(j.Games) > 0 && j.Games[0].Number > 1 }

// namesWinner reports whether anything on the sheet says who won.
func (j *judge) namesWinner() bool {
	return j.Match.State.Stopped || slices.ContainsFunc(j.claims, func(c claim) bool { return c.winner() != mark.NoTeam })
}

// A vote is the score of a game that does not say whose points come first.
type vote struct {
	*claim
	at    grammar.Span
	given mark.Score
	game  int
}

func (c claim) isGivingUp() bool {
	return c.Kind == grammar.Retired || c.Kind == grammar.Walkover || c.Kind == grammar.Disqualified
}

// IsGivenUp reports whether the sheet says that the match was given up, even if it does not say by whom.
func (claims Claims) IsGivenUp() bool {
	return slices.ContainsFunc(claims, claim.isGivingUp)
}
