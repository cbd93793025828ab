package checker

import (
	"cmp"
	"slices"

	"github.com/squashsheet/squashsheet/checker/internal/match"
	"github.com/squashsheet/squashsheet/checker/internal/play"
	"github.com/squashsheet/squashsheet/checker/internal/roster"
	"github.com/squashsheet/squashsheet/checker/internal/stated"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A Report is the outcome of a check.
type Report struct {
	Match
	Details   grammar.Details
	Findings  []Finding // in the order of the source
	Truncated bool      // some are left out, past [grammar.MaxFindings] or the limit for a whole file
}

// Count returns how many findings have a severity.
func (r *Report) Count(severity Severity) (n int) {
	for i := range r.Findings {
		if r.Findings[i].Severity == severity {
			n++
		}
	}
	return n
}

// A Match is what a sheet records.
type Match struct {
	Rules   Rules // with no defaults left to fill in
	Players Players
	Games   []Game
	Winner  mark.Team // NoTeam while the match is open
	Ending  Ending    // empty while it is

	Clubs    Clubs
	GamesWon mark.Score // which a result may give without the games
	IsResult bool       // the sheet has the scores, and no rallies
	Assumed  Assumed
}

// Assumed says which of a match's rules nobody stated, so that they were taken from its scores and those around it.
type Assumed struct {
	Format bool // the points that a game goes to, and how it is won
	Length bool // the games in the match
}

// A Game is one game of a match.
type Game struct {
	Number int
	Score  mark.Score
	Winner mark.Team // NoTeam while the game is open

	// IsUnsure says that a fault leaves the score unknown. Score is then only the
	// likeliest, or as far as the marks could be followed.
	IsUnsure bool

	IsResult bool // the sheet has its score, and none of its rallies

	// The remaining fields are set by a [Scorer], and not in a [Report]. Marks are
	// as they were written, or as the rules supply them.
	Marks []mark.Mark
	Start mark.Score
	Next  mark.Mark // the serve that is due next; if the game is won, a blank mark in the winning column
}

// Clubs holds what a sheet calls the teams, if that is not their players' names.
type Clubs struct{ A, B string }

// An Ending is how a match was decided.
type Ending string

const (
	Played   Ending = "played"
	Retired  Ending = "retired"
	Walkover Ending = "walkover"
	Awarded  Ending = "awarded"
)

// Players holds the players' names. A name that is not known is empty.
type Players struct{ A1, A2, B1, B2 string }

// Of returns the name in a row, which is empty for a team's row.
func (p Players) Of(row mark.Row) string {
	if row > mark.B2 {
		return ""
	}
	return [...]string{mark.A1: p.A1, mark.A2: p.A2, mark.B1: p.B1, mark.B2: p.B2}[row]
}

// Name returns what a referee calls a player or a team: "Beth", "Alvin and
// Anne", or failing that "B1" or "A".
func (p Players) Name(row mark.Row) string {
	if row.Player() != 0 {
		return cmp.Or(p.Of(row), row.String())
	}
	first, second := p.Of(row.Team().First()), p.Of(row.Team().First().Partner())
	if first != "" && second != "" {
		return first + " and " + second
	}
	return row.String()
}

func matchOf(m *match.Match) Match {
	names := &m.Roster
	return Match{
		Rules:   rulesOf(m.Rules),
		Players: Players{A1: names.Of(mark.A1), A2: names.Of(mark.A2), B1: names.Of(mark.B1), B2: names.Of(mark.B2)},
		Winner:  m.Winner(),
		Ending:  Ending(m.Ending()),

		Clubs: Clubs{names.Club(mark.A), names.Club(mark.B)}, GamesWon: m.Games(),
	}
}

func reportOf(result *play.Result) Report {
	r := Report{Match: matchOf(&result.Match), Details: result.Details}
	r.IsResult = result.IsResult
	r.Games = make([]Game, len(result.Games))
	for i, game := range result.Games {
		r.Games[i] = Game{Number: game.Number, Score: game.Score, Winner: game.Winner, IsResult: game.IsResult}
	}
	return r
}

// doubtScores marks the games whose score is unknown, unless their faults have been accepted.
func (r *Report) doubtScores(games []stated.Game) {
	for i, game := range games {
		fails := func(f Finding) bool { return f.Game == game.Number && f.Severity == Error }
		r.Games[i].IsUnsure = game.IsUnsure && slices.ContainsFunc(r.Findings, fails)
	}
}

// NameWords returns the words of a name as names are compared: without case,
// accents or titles, and with "Roy, Anne" turned round.
func NameWords(name string) []string { return roster.Words(name) }

// SameName reports whether two names could be one person's, as "G. Hale" and "Gordon Hale" could.
func SameName(a, b string) bool { return roster.Same(a, b) }
