package drill

import (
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
	key, err := replay(e.Sheet, checker.Rules{})
	if err != nil {
		return unclear("I cannot read the key: %s.", err)
	}
	return compareSheets(key, given)
}

// compareSheets returns the first fault of a trainee's sheet, or else its first difference from the key.
func compareSheets(key, given *checked.Replay) Verdict {
	if slips := given.Findings.Slips(); len(slips) > 0 {
		return Verdict{Flaw: slips[0].Message, Code: slips[0].Code, Rule: slips[0].Rule}
	}
	lastGame := func(s *checker.Scorer) []compare.Rally {
		return slices.DeleteFunc(compare.Rallies(s), func(r compare.Rally) bool { return r.Game != s.Last().Position.Game })
	}
	wanted, written := lastGame(key.Scorer), lastGame(given.Scorer)
	if inKey, inSheet, differ := compare.FirstDifference(wanted, written); differ {
		theirs, mine := compare.Contrast(inKey, inSheet)
		code := compare.CodeOf(inKey, inSheet)
		flaw := fmt.Sprintf("at rally %d you have %s, where the key has %s", inKey.Number, mine, theirs)
		return Verdict{Flaw: flaw, Code: code, Rule: compare.RuleOf(code)}
	}
	if last := compare.Count(wanted) - 1; last >= 0 {
		if code, flaw := compare.Unwritten(wanted[last], written[last]); code != "" {
			return Verdict{Flaw: flaw, Code: code, Rule: compare.RuleOf(code)}
		}
	}
	return right
}

// Explain returns what a wrong answer rests on: the rule that it broke, or else the one that the exercise is about.
func (e *Exercise) Explain(v Verdict) string {
	if v.Rule == "" {
		return e.Why
	}
	return ruleText(v.Rule)
}

func isUnmarkedRally(s grammar.Statement) bool {
	rally, ok := s.(*grammar.Rally)
	return ok && !rally.Awarded
}
