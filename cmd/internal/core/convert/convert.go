// Package convert writes a sheet in any of the notation's forms, and blank
// sheets to type into. It has the checker play each match again, and writes
// down what comes back.
package convert

import (
	"cmp"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/checked"
	"github.com/squashsheet/squashsheet/cmd/internal/core/draw"
	"github.com/squashsheet/squashsheet/grammar"
)

// A Form is a way to write a match down.
type Form struct {
	Layout Layout
	File   FileKind
}

// A Layout is how the play is set out.
type Layout string

const (
	Paper    Layout = "" // a grid, or a vertical sheet where no grid can hold the match
	Log      Layout = "log"
	Grid     Layout = "grid"
	Vertical Layout = "vertical"
	Rallies  Layout = "rallies"
)

// A FileKind is the format of the file, if that is not plain text.
type FileKind string

const (
	CSV  FileKind = "csv"
	XLSX FileKind = "xlsx"
)

func (f Form) String() string { return cmp.Or(string(f.File), string(f.Layout), string(Grid)) }

var errNoGrid = errors.New("a grid cannot hold hand-in-hand-out scoring or a score below 0; use --to vertical")

// layoutFor settles the layout of one match.
func (f Form) layoutFor(m *checker.Match) (Layout, error) {
	if f.Layout == Grid && !draw.FitsGrid(m) {
		return "", errNoGrid
	}
	return cmp.Or(f.Layout, PaperFor(m)), nil
}

// PaperFor returns the layout that Paper comes to for a match.
func PaperFor(m *checker.Match) Layout {
	if draw.FitsGrid(m) {
		return Grid
	}
	return Vertical
}

// Sheet writes a sheet that has no errors in another form, and lists what that
// form cannot hold. It refuses output that would check differently.
func Sheet(sheet *checked.Sheet, form Form) (data []byte, lost []string, err error) {
	batches, err := writeBatches(sheet, form)
	if err != nil {
		return nil, nil, err
	}
	whole := &writer{form: form, lost: losses{comments: len(sheet.Comments)}}
	for _, w := range batches {
		whole.addBlocks(w.blocks...)
		whole.lost.add(w.lost)
	}
	if err := whole.checkSize(); err != nil {
		return nil, nil, err
	}
	data, err = encode(whole.blocks, form.File)
	whole.bytes = len(data)
	return data, whole.lost.notes(), cmp.Or(err, whole.checkSize())
}

// writeBatches writes a sheet's matches and reads them back, some at a time and on all cores.
func writeBatches(sheet *checked.Sheet, form Form) ([]*writer, error) {
	size := 200
	if form.File == XLSX { // a workbook holds few matches, so one batch will do
		size = len(sheet.Matches)
	}
	varying := varyingRules(sheet.Matches)
	batches := make([]*writer, (len(sheet.Matches)+size-1)/size)
	var bytes atomic.Int64
	var group sync.WaitGroup
	errs, cores := make([]error, len(batches)), make(chan struct{}, runtime.GOMAXPROCS(0))
	for i := range batches {
		batches[i] = &writer{form: form, isOneOfMany: sheet.HasSeveral(), varying: varying}
		cores <- struct{}{}
		group.Go(func() {
			if bytes.Load() <= 2*grammar.MaxFileSize { // past that, the whole is sure to be refused
				errs[i] = batches[i].batch(sheet, i*size, min((i+1)*size, len(sheet.Matches)))
				bytes.Add(int64(batches[i].bytes))
			}
			<-cores
		})
	}
	group.Wait()
	return batches, cmp.Or(errs...)
}

// batch writes some matches. They are read back below the one before them, since what that says may hold for them too.
func (w *writer) batch(sheet *checked.Sheet, from, to int) error {
	skipped := 0
	for i := max(from-1, 0); i < to; i++ {
		if err := w.match(sheet.Replay(&sheet.Matches[i])); err != nil {
			return err
		}
		if i < from {
			skipped = len(w.blocks)
			w.lost = losses{}
		}
	}
	_, err := w.finish()
	if errors.Is(err, errDiffers) { // where they now stand, a remark may read as something else
		w.labelRemarks()
		_, err = w.finish()
	}
	w.blocks = w.blocks[skipped:]
	return err
}

// varyingRules returns the header lines that each match must state, since one holds until it is changed.
func varyingRules(matches []checked.Match) map[grammar.Key]bool {
	varying := map[grammar.Key]bool{}
	if !slices.ContainsFunc(matches, func(m checked.Match) bool { return m.Rules != matches[0].Rules }) {
		return varying
	}
	for i := range matches {
		for _, line := range Settings(matches[i].Rules, isBasic) {
			varying[line.(*grammar.Setting).Key] = true
		}
	}
	return varying
}

// Text writes a Scorer's match as plain text.
func Text(source *checker.Scorer, layout Layout) (string, error) {
	w := &writer{form: Form{Layout: layout}}
	if err := w.match(&checked.Replay{Match: &checked.Match{}, Sheet: &grammar.Sheet{}, Scorer: source}); err != nil {
		return "", err
	}
	data, err := w.finish()
	return string(data), err
}

var errDiffers = errors.New("it would not be the same match")

// finish encodes the blocks, and refuses the output if it does not read back as what was written.
func (w *writer) finish() ([]byte, error) {
	data, err := encode(w.blocks, w.form.File)
	if err != nil {
		return nil, err
	}
	if err := verify(data, w.written); err != nil {
		if w.obstacle != "" {
			err = fmt.Errorf("a grid or a vertical sheet has no way to record %s; convert it to a log instead", w.obstacle)
		}
		return nil, fmt.Errorf("as %s %w: %w", w.form, errDiffers, err)
	}
	return data, nil
}
