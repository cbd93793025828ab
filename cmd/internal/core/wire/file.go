package wire

import (
	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/checked"
	"github.com/squashsheet/squashsheet/cmd/internal/core/wording"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A File is one entry of a check's report.
type File struct {
	Path      string                `json:"path"`
	Error     string                `json:"error,omitempty"`
	Games     []game                `json:"games"`
	Winner    *string               `json:"winner"`
	Matches   []match               `json:"matches"`
	Findings  []checker.FindingJSON `json:"findings"`
	Truncated bool                  `json:"truncated,omitempty"`
}

type match struct {
	Players map[string]*string `json:"players"`
	Details details            `json:"details"`
	Games   []game             `json:"games"`
	Winner  *string            `json:"winner"`
	Ending  *checker.Ending    `json:"ending"`

	GamesWon mark.Score `json:"gamesWon"`
	Sides    sides      `json:"sides"`

	CheckedBy wording.Basis `json:"checkedBy"`
	Finished  bool          `json:"finished"`
	Assumed   *assumed      `json:"assumed,omitempty"`
}

// assumed has the rules that nobody stated.
type assumed struct {
	Points  int             `json:"points,omitempty"`
	WinBy   int             `json:"winBy,omitempty"`
	Scoring checker.Scoring `json:"scoring,omitempty"`
	BestOf  int             `json:"bestOf,omitempty"`
	PlayAll bool            `json:"playAll,omitempty"`
}

func assumedOf(m *checker.Match) *assumed {
	if m.Assumed == (checker.Assumed{}) {
		return nil
	}
	var a assumed
	if m.Assumed.Format {
		a.Points, a.WinBy, a.Scoring = m.Rules.Points, m.Rules.WinBy, m.Rules.Scoring
	}
	if m.Assumed.Length {
		a.BestOf, a.PlayAll = m.Rules.BestOf, m.Rules.PlayAll
	}
	return &a
}

type sides struct{ A, B string }

type details struct {
	Event   string `json:"event,omitempty"`
	Round   string `json:"round,omitempty"`
	Court   string `json:"court,omitempty"`
	Date    string `json:"date,omitempty"`
	Time    string `json:"time,omitempty"`
	Referee string `json:"referee,omitempty"`
	Marker  string `json:"marker,omitempty"`
}

type game struct {
	Number    int        `json:"number"`
	Score     mark.Score `json:"score"`
	Winner    *string    `json:"winner"`
	Unsure    bool       `json:"unsure,omitempty"`
	ScoreOnly bool       `json:"scoreOnly,omitempty"`
}

// NewFile describes a file that has been checked, or could not be.
func NewFile(f *checked.File) File {
	j := File{Path: f.Path, Games: gamesOf(f.Games()), Matches: []match{}, Findings: findingsOf(f.Findings), Truncated: f.Truncated}
	if f.Err != nil {
		j.Error = f.Err.Error()
	}
	for i := 0; f.HasPlay() && i < len(f.Matches); i++ {
		j.Matches = append(j.Matches, matchOf(&f.Matches[i]))
	}
	if len(j.Matches) == 1 {
		j.Winner = j.Matches[0].Winner
	}
	return j
}

func matchOf(m *checked.Match) match {
	j := match{
		Players:   playersOf(&m.Match),
		Details:   details(m.Details),
		Games:     gamesOf(m.Games),
		Winner:    teamOf(m.Winner),
		GamesWon:  m.GamesWon,
		Sides:     sides{wording.TeamName(&m.Match, mark.A), wording.TeamName(&m.Match, mark.B)},
		CheckedBy: wording.BasisOf(&m.Match),
		Finished:  wording.IsFinished(&m.Match),
		Assumed:   assumedOf(&m.Match),
	}
	if m.Ending != "" {
		j.Ending = &m.Ending
	}
	return j
}

func playersOf(m *checker.Match) map[string]*string {
	players := map[string]*string{}
	for row := mark.A1; row <= mark.B2; row++ {
		if name := m.Players.Of(row); name != "" {
			players[row.String()] = &name
		} else if row.Player() <= m.Rules.Players() {
			players[row.String()] = nil
		}
	}
	return players
}

func gamesOf(games []checker.Game) []game {
	list := []game{}
	for _, g := range games {
		list = append(list, game{g.Number, g.Score, teamOf(g.Winner), g.IsUnsure, g.IsResult})
	}
	return list
}

// teamOf returns a team's letter, or null.
func teamOf(team mark.Team) *string {
	if team == mark.NoTeam {
		return nil
	}
	return new(team.String())
}
