package live

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/checked"
	"github.com/squashsheet/squashsheet/grammar"
)

// ErrNotALog refuses a file that a step cannot be appended to.
var ErrNotALog = errors.New("only a log can be scored into; make one with 'squashsheet convert FILE --to log -o NEW.txt', " +
	"and score into that")

// AwaitsPlay reports whether a match's only fault is that it has yet to begin: it is empty, or has just a header.
func AwaitsPlay(r *checked.Replay) bool {
	isHeader := func(s grammar.Statement) bool {
		_, isNote := s.(*grammar.Note)
		return !isNote
	}
	hasHeader := slices.ContainsFunc(r.Sheet.Statements, isHeader) || strings.TrimSpace(r.Sheet.Source.String()) == ""
	return hasHeader && r.Findings.Errors() == 1 && r.Findings.Has(checker.NoSheet)
}

// MayResume says why a match cannot be taken up from a sheet, whatever its findings.
func (m *Match) MayResume(sheet *checked.Sheet) error {
	named := m.Scorer.Match().Players
	switch {
	case slices.ContainsFunc(sheet.Statements, checked.Is[*grammar.Grid]):
		return fmt.Errorf("this sheet has a grid or a vertical sheet, and %w", ErrNotALog)
	case sheet.Matches[0].IsResult:
		return errors.New("this file has a result with no rallies, which cannot be added to; score into a new file")
	case sheet.HasSeveral():
		return errors.New("this file has several matches, and a match is scored into a file of its own; " +
			"take one out with 'squashsheet convert FILE --match N --to log -o NEW.txt'")
	case named != checker.Players{} && named != sheet.Matches[0].Players:
		return errors.New("this file has other players than those given; " +
			"leave out --team-a and --team-b to resume it, or score into a new file")
	}
	return nil
}
