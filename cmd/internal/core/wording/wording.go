// Package wording puts matches, positions, calls and findings into the words that every front end uses.
package wording

import (
	"fmt"
	"strings"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// Outcome returns who played and how it went: "Alvin and Anne v Beth and Bob:
// 15-9, 3-1; unfinished".
func Outcome(m *checker.Match) string {
	var scores []string
	var won mark.Score
	for _, game := range m.Games {
		scores = append(scores, fmt.Sprintf("%d-%d", game.Score.A, game.Score.B))
		won = won.Add(game.Winner, 1)
	}
	text := Pairing(m) + ": "
	switch {
	case len(m.Games) == 0 && m.Winner == mark.NoTeam:
		return "no game"
	case len(m.Games) == 0:
		return text + "walkover to " + TeamName(m, m.Winner)
	case m.Ending == checker.Retired:
		return text + strings.Join(scores, ", ") + " ret.; match to " + TeamName(m, m.Winner)
	case m.Winner != mark.NoTeam:
		return text + strings.Join(scores, ", ") + "; match to " + TeamName(m, m.Winner)
	case m.Games[len(m.Games)-1].Winner == mark.NoTeam:
		return text + strings.Join(scores, ", ") + "; in play"
	}
	return text + strings.Join(scores, ", ") + fmt.Sprintf("; %d-%d in games", won.A, won.B)
}

// Pairing returns "Alvin and Anne v Beth and Bob".
func Pairing(m *checker.Match) string { return TeamName(m, mark.A) + " v " + TeamName(m, mark.B) }

// TeamName returns a team's players, or failing that its letter.
func TeamName(m *checker.Match, team mark.Team) string {
	if name := m.Players.Of(team.First()); m.Rules.Players() == 1 && name != "" {
		return name
	}
	return m.Players.Name(team.Row())
}

// Standing returns the score, and who serves next from where.
func Standing(m *checker.Match, p checker.Position) string {
	score := fmt.Sprintf("game %d, A %d-%d B", p.Game, p.Score.A, p.Score.B)
	switch {
	case p.Status == checker.MatchOver:
		return score + "; the match is over"
	case p.Status == checker.GameOver:
		return score + "; the game is over"
	case p.Opening:
		score += ", opening hand"
	case m.Rules.Hands() > 1:
		score += [...]string{", first hand", ", second hand"}[p.Hand]
	}
	from := map[mark.Box]string{mark.Right: "the right", mark.Left: "the left"}[p.Box]
	if p.FreeBox {
		from = "either box"
	}
	return fmt.Sprintf("%s; %s serves from %s, in column %d", score, m.Players.Name(p.Server), from, p.Score.Of(p.Server.Team()))
}

// Marks returns marks as the lines of a log, with a separator between them.
func Marks(players checker.Players, marks []mark.Mark, separator string) string {
	var list []string
	for _, m := range marks {
		w := &grammar.Write{Value: m.Value, Team: m.Row.Team(), Col: m.Col}
		if m.Value != mark.X {
			w.Who.Name = players.Name(m.Row)
		}
		list = append(list, w.String())
	}
	return strings.Join(list, separator)
}

// Count returns "1 file" or "2 files".
func Count(n int, noun string) string {
	switch {
	case n == 1:
		return "1 " + noun
	case strings.HasSuffix(noun, "ch"):
		return fmt.Sprintf("%d %ses", n, noun)
	case strings.HasSuffix(noun, "y"):
		return fmt.Sprintf("%d %sies", n, strings.TrimSuffix(noun, "y"))
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// Rules returns "Hardball doubles, to 15, best of 5".
func Rules(r checker.Rules) string {
	text := strings.ToUpper(string(r.Set[:1])) + string(r.Set[1:])
	if r.Players() > 1 {
		text += " doubles"
	}
	text += fmt.Sprintf(", to %d", r.Points)
	if r.WinBy > 1 {
		text += fmt.Sprintf(", win by %d", r.WinBy)
	}
	return text + fmt.Sprintf(", best of %d", r.BestOf)
}

// GameTitle returns "Game 2: 9-15, to Beth and Bob".
func GameTitle(m *checker.Match, game checker.Game) string {
	title := fmt.Sprintf("Game %d: %d-%d", game.Number, game.Score.A, game.Score.B)
	if game.Winner == mark.NoTeam {
		return title + ", unfinished"
	}
	return title + ", to " + TeamName(m, game.Winner)
}

// Details returns those that are given, as "court: 2".
func Details(d grammar.Details) (list []string) {
	for _, detail := range [...][2]string{
		{"event", d.Event}, {"round", d.Round}, {"court", d.Court}, {"date", d.Date},
		{"time", d.Time}, {"referee", d.Referee}, {"marker", d.Marker},
	} {
		if detail[1] != "" {
			list = append(list, detail[0]+": "+detail[1])
		}
	}
	return list
}
