package drill

import (
	"fmt"
	"strings"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/checked"
	"github.com/squashsheet/squashsheet/cmd/internal/core/convert"
	"github.com/squashsheet/squashsheet/cmd/internal/core/load"
	"github.com/squashsheet/squashsheet/grammar"
)

// Hint says how to answer a kind of exercise.
func (d *Drill) Hint(kind Kind) string {
	switch kind {
	case Write:
		if d.Rules.Hands() == 1 {
			return `Give the mark as in a log: "Beth R/ in B col 3", or just "B1 R/ 3".`
		}
		return `Give the marks as in a log, with a comma between two: "Beth R/ in B col 3, X in A col 1", or just "B1 R/ 3, A X 1".`
	case Next:
		return `Give the player, the box and the column: "Beth L 3".`
	case Call:
		if d.Rules.Calls == checker.BookCalls {
			return `Say it in the book's words, with digits if you like: "Side out. 2-3. Beth, choice."`
		}
		if d.Rules.Calls == checker.WorldCalls {
			return `Say it in World Squash's words, with digits if you like: "Hand out. 2-3."`
		}
		return `Say it in full, with digits if you like: "2-3, hand-out, Beth to serve, right side".`
	case Spot:
		example := `"line 7 wrong box" or "line 7 should be L/"`
		if d.Layout == convert.Grid {
			example = `"Beth 3 wrong box" or "Beth col 3 should be L/"`
		}
		return fmt.Sprintf("Answer like %s. The slips are: %s.", example, d.FaultWords())
	}
	return "Type the sheet as a log or a grid and end with an empty line, or give the name of a file that holds it."
}

// IsOnlyHeader reports whether an empty line after the start of a typed answer
// is the one below a header, and so does not end the sheet.
func (e *Exercise) IsOnlyHeader(text string) bool {
	if strings.HasSuffix(text, "\n") || !strings.Contains(text, ":") {
		return false
	}
	r, err := replay(text, e.Match.Rules)
	return err == nil && len(marksOf(r.Scorer)) == 0
}

// AnswerIn returns the sheet in a file of any kind as the text of an answer.
func (e *Exercise) AnswerIn(path string, data []byte) (string, error) {
	sheet, err := checked.Read(path, data, checker.Options{Rules: e.Match.Rules})
	if err != nil {
		return "", err
	}
	if sheet.Kind != load.Squore && sheet.Kind != load.App {
		return sheet.Source.String(), nil
	}
	return convert.Text(sheet.Replay(&sheet.Matches[0]).Scorer, convert.Log)
}

// Follows reports whether a line is an X or a slash, which goes with the serve on the line before.
func Follows(line string) bool {
	sheet, err := grammar.ParseLine(line)
	if err != nil || len(sheet.Statements) != 1 {
		return false
	}
	w, ok := sheet.Statements[0].(*grammar.Write)
	return ok && !w.Value.IsServe()
}
