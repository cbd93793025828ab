package match

import (
	"github.com/squashsheet/squashsheet/checker/internal/finding"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// An Ending is how a match was decided. It is empty while the match is open.
type Ending string

const (
	Played   Ending = "played"
	Retired  Ending = "retired"
	Walkover Ending = "walkover"
	Awarded  Ending = "awarded"
)

// Ending returns how the match was decided.
func (m *Match) Ending() Ending {
	if m.PlayedOut() != mark.NoTeam {
		return Played
	}
	return m.ending
}

// Ends reports whether a statement confirms the match or gives it away.
func Ends(s grammar.Statement) bool {
	kind := KindOf(s)
	return kind == grammar.MatchTo || kind == grammar.Retires
}

// End applies a statement for which [Ends] is true, unless the match has another winner already.
func (m Match) End(e *grammar.Event) (Match, *finding.Finding) {
	team, ending := m.Gainer(&e.Who, &e.Conduct), Awarded
	if e.Kind == grammar.Retires {
		team, ending = team.Other(), Retired
	}
	switch {
	case e.IsConduct:
	case !m.Started() && m.Game <= 1:
		ending = Walkover
	case e.Kind == grammar.MatchTo && m.MayBeBestOfThree(team):
		ending = Played
	}
	switch winner := m.Winner(); {
	case team == mark.NoTeam, team == winner:
	case winner != mark.NoTeam:
		const format = "this gives the match to %s, but %s"
		return m, finding.New(finding.WrongScore, finding.RuleGame, format, m.Side(team), m.Outcome()).At(e.Span)
	default:
		m.conceded, m.ending = team, ending
	}
	m.State.Stopped = true
	return m, nil
}

// MayBeBestOfThree reports whether no length was given, and a team has just taken its second game.
func (m *Match) MayBeBestOfThree(team mark.Team) bool {
	if m.Given.BestOf != 0 || !m.Whole() || team == mark.NoTeam {
		return false
	}
	if m.Rules.PlayAll {
		return m.GameWinner() != mark.NoTeam && m.Games().Leader() == team && m.Game == 3
	}
	return m.GameWinner() == team && m.Games().Of(team) == 2 && m.Game <= 3
}

// WonBy returns a match that was played out, of which only the games won are known.
func (m Match) WonBy(team mark.Team, games mark.Score) Match {
	m, _ = m.Begin(nil, Listed)
	m.earlier = games
	m.conceded, m.ending = team, Played
	m.State.Stopped = true
	return m
}
