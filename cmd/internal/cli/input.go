package cli

import (
	"errors"
	"fmt"
	"math"
	"runtime/debug"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/checked"
	"github.com/squashsheet/squashsheet/cmd/internal/core/live"
	"github.com/squashsheet/squashsheet/cmd/internal/core/safe"
	"github.com/squashsheet/squashsheet/cmd/internal/core/wording"
	"github.com/squashsheet/squashsheet/cmd/internal/host/files"
	"github.com/squashsheet/squashsheet/cmd/internal/host/walk"
	"github.com/squashsheet/squashsheet/cmd/internal/report"
)

// read appends a file, or standard input, to buffer.
func (a *app) read(f walk.File, buffer []byte) ([]byte, error) {
	switch {
	case f.Err != nil:
		return buffer, f.Err
	case f.Path == walk.Stdin:
		return files.Read(a.in, buffer)
	case f.Ordinary:
		return files.ReadOrdinary(f.Path, buffer)
	}
	return files.ReadFile(f.Path, buffer)
}

// open checks a file, or standard input.
func (a *app) open(path string, options checker.Options) (*checked.Sheet, error) {
	sheet, _, err := a.openWithData(path, options)
	return sheet, err
}

func (a *app) openWithData(path string, options checker.Options) (*checked.Sheet, []byte, error) {
	data, err := a.read(walk.File{Path: path}, nil)
	if path == walk.Stdin {
		path = checked.StdinName
	}
	var sheet *checked.Sheet
	if err == nil {
		sheet, err = checked.Read(path, data, options)
	}
	if err != nil {
		return nil, nil, fileError(path, err)
	}
	return sheet, data, nil
}

func fileError(path string, err error) error {
	return fmt.Errorf("%s: %s", safe.Path(path), safe.Line(err.Error()))
}

// openGames is open under the rule flags, and refuses a file in which nothing was played.
func (a *app) openGames(path string, rules *ruleFlags) (*checked.Sheet, error) {
	options, err := rules.options()
	if err != nil {
		return nil, err
	}
	sheet, err := a.open(path, options)
	if err != nil {
		return nil, err
	}
	// The sheet stays in memory while its matches are replayed. Under a fixed limit, a large one would keep the collector running.
	debug.SetGCPercent(70)
	debug.SetMemoryLimit(math.MaxInt64)
	if f := sheet.Findings.FirstError(); f != nil && len(sheet.Games()) == 0 && !sheet.Matches[0].IsResult {
		return nil, fileError(sheet.Path, errors.New(f.Message))
	}
	return sheet, nil
}

// requireClean refuses a sheet with errors, and says what cannot be done with it.
func requireClean(path string, findings checked.Findings, consequence string) error {
	f := findings.FirstError()
	if f == nil {
		return nil
	}
	const format = "%s: %s\nThe sheet has %s, so %s. " +
		"'squashsheet check' shows what is wrong, and 'squashsheet fix' fixes what is certain"
	errorCount := wording.Count(findings.Errors(), "error")
	return fmt.Errorf(format, report.Place(path, f.Start), report.Palette(false).Heading(&f.Finding), errorCount, consequence)
}

// requireNextLine refuses a match whose next line cannot be judged.
func requireNextLine(r *checked.Replay, consequence string) error {
	if live.AwaitsPlay(r) {
		return nil
	}
	return requireClean(r.Path, r.Findings, consequence)
}
