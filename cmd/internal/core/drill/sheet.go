package drill

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/checked"
	"github.com/squashsheet/squashsheet/cmd/internal/core/compare"
	"github.com/squashsheet/squashsheet/cmd/internal/core/convert"
	"github.com/squashsheet/squashsheet/grammar"
)

// sheetIn reads the sheet that answers a mark exercise, which need not repeat the header.
func (e *Exercise) sheetIn(answer string) (*checked.Replay, error) {
	given, err := replay(answer, e.Match.Rules)
	if err == nil && !slices.ContainsFunc(given.Sheet.Statements, checked.Is[*grammar.Roster]) {
		var rosters []string
		for _, s := range convert.Rosters(&e.Match) {
			rosters = append(rosters, s.String()+"\n")
		}
		given, err = replay(strings.Join(rosters, "")+answer, e.Match.Rules)
	}
	return given, err
}

func (e *Exercise) judgeSheet(answer string) Verdict {
	given, err := e.sheetIn(answer)
	if err != nil {
		return unclear("I cannot read that: %s.", err)
	}
	isUnread := func(f *checked.Finding) bool { return f.Code == checker.Syntax || f.Code == checker.NoSheet }
	if i := slices.IndexFunc(given.Findings, isUnread); i >= 0 {
		return unclear("I cannot read that: %s.", given.Findings[i].Message)
	}
	if slices.ContainsFunc(given.Sheet.Statements, isUnmarkedRally) {
		return unclear("Write the marks themselves, not the rallies' winners.")
	}
	return verdictOf(e.Flaw(answer) == "")
}

// Flaw says what is first wrong with the sheet that answers a mark exercise, or returns "" if nothing is.
func (e *Exercise) Flaw(answer string) string {
	key, keyErr := replay(e.Sheet, checker.Rules{})
	given, err := e.sheetIn(answer)
	if err = cmp.Or(keyErr, err); err != nil {
		return err.Error()
	}
	if slips := given.Findings.Slips(); len(slips) > 0 {
		return slips[0].Message
	}
	lastGame := func(s *checker.Scorer) []compare.Rally {
		return slices.DeleteFunc(compare.Rallies(s), func(r compare.Rally) bool { return r.Game != s.Last().Position.Game })
	}
	if inKey, inSheet, differ := compare.FirstDifference(lastGame(key.Scorer), lastGame(given.Scorer)); differ {
		theirs, mine := compare.Contrast(inKey, inSheet)
		return fmt.Sprintf("at rally %d you have %s, where the key has %s", inKey.Number, mine, theirs)
	}
	return ""
}

func isUnmarkedRally(s grammar.Statement) bool {
	rally, ok := s.(*grammar.Rally)
	return ok && !rally.Awarded
}
