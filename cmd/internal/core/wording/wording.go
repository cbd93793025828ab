// Package wording puts matches, positions, calls and findings into the words that every front end uses.
package wording

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/draw"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// Outcome returns who played and how it went: "Alvin and Anne v Beth and Bob:
// 15-9, 3-1; unfinished".
func Outcome(m *checker.Match) string {
	text := Pairing(m) + ": "
	switch {
	case len(m.Games) == 0 && m.Winner == mark.NoTeam && m.IsResult:
		return text + "no result"
	case len(m.Games) == 0 && m.Winner == mark.NoTeam:
		return "no game"
	case len(m.Games) == 0 && m.Ending != checker.Played:
		return text + "walkover to " + TeamName(m, m.Winner)
	case slices.ContainsFunc(m.Games, func(g checker.Game) bool { return g.IsUnsure }):
		return text + Scores(m)
	case m.Winner != mark.NoTeam:
		return text + cmp.Or(Scores(m), m.GamesWon.Dashed()+" in games") + "; match to " + TeamName(m, m.Winner)
	case m.Games[len(m.Games)-1].Winner == mark.NoTeam && !m.IsResult:
		return text + Scores(m) + "; in play"
	}
	return text + Scores(m) + "; " + m.GamesWon.Dashed() + " in games"
}

// Scores returns the scores of a match's games, with how it ended if that was early: "15-9, 4-2 ret.".
func Scores(m *checker.Match) string {
	var scores []string
	for _, game := range m.Games {
		switch {
		case game.IsUnsure:
			scores = append(scores, "score unknown")
		case game.Score != (mark.Score{}) || m.Winner == mark.NoTeam:
			scores = append(scores, game.Score.Dashed())
		}
	}
	ending := map[checker.Ending]string{checker.Retired: " ret.", checker.Walkover: " w/o", checker.Awarded: " awarded"}[m.Ending]
	return strings.TrimSpace(strings.Join(scores, ", ") + ending)
}

// Pairing returns "Alvin and Anne v Beth and Bob".
func Pairing(m *checker.Match) string { return TeamName(m, mark.A) + " v " + TeamName(m, mark.B) }

// TeamName returns a team's players, or failing that its club or its letter.
func TeamName(m *checker.Match, team mark.Team) string {
	if name := m.Players.Of(team.First()); m.Rules.Players() == 1 && name != "" {
		return name
	}
	if club := [...]string{mark.A: m.Clubs.A, mark.B: m.Clubs.B}[team]; club != "" && m.Players.Of(team.First()) == "" {
		return club
	}
	return m.Players.Name(team.Row())
}

// Standing returns the score, and who serves next from where.
func Standing(m *checker.Match, p checker.Position) string {
	score := fmt.Sprintf("game %d, %s", p.Game, Labelled(m, p.Score))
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
	return score + "; " + Server(m, p)
}

// Labelled returns a score between its sides: "Alvin/Anne 3-1 Beth/Bob".
func Labelled(m *checker.Match, score mark.Score) string {
	return Side(m, mark.A) + " " + score.Dashed() + " " + Side(m, mark.B)
}

// Side returns a team's name as findings give it: "Alvin/Anne".
func Side(m *checker.Match, team mark.Team) string {
	first, partner := m.Players.Of(team.First()), m.Players.Of(team.First().Partner())
	if first != "" && partner != "" {
		return first + "/" + partner
	}
	return TeamName(m, team)
}

// Server returns who serves next, from where.
func Server(m *checker.Match, p checker.Position) string {
	from := map[mark.Box]string{mark.Right: "the right", mark.Left: "the left"}[p.Box]
	if p.FreeBox {
		from = "either box"
	}
	text := fmt.Sprintf("%s serves from %s", m.Players.Name(p.Server), from)
	if draw.FitsGrid(m) {
		text += fmt.Sprintf(", in column %d", p.Score.Of(p.Server.Team()))
	}
	return text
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
	case strings.HasSuffix(noun, "ch"), strings.HasSuffix(noun, "x"):
		return fmt.Sprintf("%d %ses", n, noun)
	case strings.HasSuffix(noun, "y"):
		return fmt.Sprintf("%d %sies", n, strings.TrimSuffix(noun, "y"))
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// Capital starts some text with a capital letter.
func Capital(text string) string {
	_, size := utf8.DecodeRuneInString(text)
	return strings.ToUpper(text[:size]) + text[size:]
}

// Rules returns "Hardball doubles, to 15, best of 5".
func Rules(m *checker.Match) string {
	r := m.Rules
	text := Capital(string(r.Set))
	if r.Players() > 1 {
		text += " doubles"
	}
	if r.Scoring != "" {
		text += ", " + string(r.Scoring)
	}
	text += fmt.Sprintf(", to %d", r.Points)
	if r.WinBy > 1 {
		text += fmt.Sprintf(", win by %d", r.WinBy)
	}
	if r.Setting != "" {
		text += ", setting " + string(r.Setting)
	}
	if r.Handicap != (mark.Score{}) {
		text += fmt.Sprintf(", handicap %s %+d and %s %+d", Side(m, mark.A), r.Handicap.A, Side(m, mark.B), r.Handicap.B)
	}
	if r.PlayAll {
		return text + fmt.Sprintf(", all %d games played", r.BestOf)
	}
	return text + fmt.Sprintf(", best of %d", r.BestOf)
}

// GameTitle returns "Game 2: 9-15, to Beth and Bob".
func GameTitle(m *checker.Match, game checker.Game) string {
	if game.IsUnsure {
		return fmt.Sprintf("Game %d: score unknown", game.Number)
	}
	title := fmt.Sprintf("Game %d: %s", game.Number, game.Score.Dashed())
	if game.Winner == mark.NoTeam {
		return title + ", unfinished"
	}
	title += ", to " + TeamName(m, game.Winner)
	if game.IsResult {
		title += " (score only)"
	}
	return title
}

// Details returns the details that are given, each as in "court: 2".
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

// FileName returns a name for a match's file, with no ending, that any system allows: "Final Hale-Roy v Lee-Park".
func FileName(m *checker.Match, before ...string) string {
	return AsFileName(strings.Join(append(before, strings.ReplaceAll(Pairing(m), " and ", "-")), " "))
}

// AsFileName returns as much of some text as any system allows in the name of a file.
func AsFileName(name string) string {
	const longest = 120 // bytes
	name = strings.Join(strings.FieldsFunc(name, func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark) && r != '-' && r != '\''
	}), " ")
	return strings.Trim(strings.ToValidUTF8(name[max(0, len(name)-longest):], ""), " -")
}
