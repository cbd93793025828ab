package convert

import (
	"slices"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/checked"
	"github.com/squashsheet/squashsheet/cmd/internal/core/wording"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// statedResults returns the "result" and "winner" lines, by the number of the
// game that each follows; 0 if it is above them all.
func statedResults(statements []grammar.Statement, history []checker.Step) map[int][]grammar.Statement {
	type start struct{ game, offset int }
	var starts []start // of each game's play
	for _, step := range history {
		_, opens := first(step.Log).(*grammar.Game)
		isNewGame := starts == nil || starts[len(starts)-1].game != step.Position.Game
		if len(step.Log) > 0 && !opens && isNewGame {
			starts = append(starts, start{step.Position.Game, step.Log[0].Extent().Start})
		}
	}
	stated := map[int][]grammar.Statement{}
	for _, s := range statements {
		if result, isResult := s.(*grammar.Result); kindOf(s) != grammar.Winner && (!isResult || result.Tally) {
			continue
		}
		game := 0
		for _, play := range starts {
			if play.offset < s.Extent().Start {
				game = play.game
			}
		}
		stated[game] = append(stated[game], s)
	}
	return stated
}

// statesOutcome reports whether a statement says, in its typist's own words, how a game or the match went.
func statesOutcome(s grammar.Statement) bool {
	outcome, ok := s.(*grammar.Outcome)
	return ok && slices.ContainsFunc(outcome.Claims, func(c grammar.Claim) bool { return !c.Doubtful })
}

// needsSummary reports whether a match's results cannot be copied as they stand.
// They may be in other words, or lean on a layout or a club's name that is not kept.
func needsSummary(statements []grammar.Statement) bool {
	isResult := func(s grammar.Statement) bool { return checked.Is[*grammar.Result](s) || kindOf(s) == grammar.Winner }
	hasSides := slices.ContainsFunc(statements, checked.Is[*grammar.Side])
	return slices.ContainsFunc(statements, statesOutcome) || hasSides && slices.ContainsFunc(statements, isResult)
}

// summary returns the lines that replace all of a match's stated results, which have been found to be true.
func summary(m *checker.Match) (lines []grammar.Statement) {
	result := &grammar.Result{}
	for _, game := range m.Games {
		if game.Winner != mark.NoTeam {
			result.Games = append(result.Games, grammar.Score{Points: game.Score})
		}
	}
	if result.Games != nil {
		lines = append(lines, result)
	}
	if m.Ending == checker.Played {
		lines = append(lines, &grammar.Event{Kind: grammar.Winner, Who: grammar.Who{Row: m.Winner.Row()}})
	}
	return lines
}

// losses count what the new form leaves out.
type losses struct {
	lets, strokes, claims, comments int
	hasUndo, hasOutcomes            bool
}

func (l *losses) add(more losses) {
	l.lets += more.lets
	l.strokes += more.strokes
	l.claims += more.claims
	l.hasUndo = l.hasUndo || more.hasUndo
	l.hasOutcomes = l.hasOutcomes || more.hasOutcomes
}

func (l *losses) notes() (list []string) {
	if l.lets > 0 {
		list = append(list, "a grid has no lets: left out "+wording.Count(l.lets, "let"))
	}
	if l.strokes > 0 {
		list = append(list, "a grid does not show strokes: wrote "+wording.Count(l.strokes, "stroke")+" like any other rally")
	}
	if l.claims > 0 {
		list = append(list, "a grid has no place for a score or server stated in mid-game: left out "+wording.Count(l.claims, "line"))
	}
	if l.hasUndo {
		list = append(list, "steps that were undone are left out")
	}
	if l.hasOutcomes {
		list = append(list, "the scores and winners that the sheet states are written as one result")
	}
	if l.comments > 0 {
		list = append(list, "comments are left out: "+wording.Count(l.comments, "line")+" had one")
	}
	return list
}

func kindOf(s grammar.Statement) grammar.EventKind {
	if e, ok := s.(*grammar.Event); ok {
		return e.Kind
	}
	return ""
}
