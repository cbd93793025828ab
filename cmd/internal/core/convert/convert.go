// Package convert writes a sheet in any of the notation's forms, and blank
// sheets to type into. It has the checker play each match again, and writes
// down what comes back.
package convert

import (
	"errors"
	"fmt"
	"slices"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/checked"
	"github.com/squashsheet/squashsheet/grammar"
)

// A Form is a way to write a match down.
type Form string

const (
	Log     Form = "log"
	Grid    Form = "grid"
	Rallies Form = "rallies"
	CSV     Form = "csv"
	XLSX    Form = "xlsx"
)

func (f Form) isGrid() bool { return f != Log && f != Rallies }

// Sheet writes a sheet that has no errors in another form, and lists what that
// form cannot hold. It refuses output that would check differently.
func Sheet(sheet *checked.Sheet, form Form) (data []byte, lost []string, err error) {
	w := &writer{form: form, isOneOfMany: sheet.HasSeveral()}
	w.rulesVary = slices.ContainsFunc(sheet.Matches, func(m checked.Match) bool { return m.Rules != sheet.Matches[0].Rules })
	for r := range sheet.Replays {
		if err := w.match(r); err != nil {
			return nil, nil, err
		}
	}
	data, err = w.finish()
	if errors.Is(err, errDiffers) && w.commentOutRemarks() { // where they now stand, one may read as something else
		data, err = w.finish()
	}
	w.lost.comments = len(sheet.Comments)
	return data, w.lost.notes(), err
}

// Text writes a Scorer's match as a log, a grid or rallies.
func Text(source *checker.Scorer, form Form) (string, error) {
	w := &writer{form: form}
	if err := w.match(&checked.Replay{Match: &checked.Match{}, Sheet: &grammar.Sheet{}, Scorer: source}); err != nil {
		return "", err
	}
	data, err := w.finish()
	return string(data), err
}

var errDiffers = errors.New("it would check differently")

func (w *writer) finish() ([]byte, error) {
	data, err := encode(w.blocks, w.form)
	if err != nil {
		return nil, err
	}
	if err := verify(data, w.written); err != nil {
		if w.obstacle != "" {
			err = fmt.Errorf("a grid has no way to record %s; convert it to a log instead", w.obstacle)
		}
		return nil, fmt.Errorf("as %s %w: %w", w.form, errDiffers, err)
	}
	return data, nil
}
