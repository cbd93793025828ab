package cli

import (
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/checked"
	"github.com/squashsheet/squashsheet/cmd/internal/core/load"
	"github.com/squashsheet/squashsheet/cmd/internal/core/results"
	"github.com/squashsheet/squashsheet/cmd/internal/host/config"
	"github.com/squashsheet/squashsheet/cmd/internal/host/walk"
)

// A survey is the files that a command was given, and how to check them.
type survey struct {
	walk.Result
	app     *app
	paths   *pathFlags
	options checker.Options
	config  config.Config
}

const repeatsSheets = "its rows repeat the sheets"

// check returns what has become of a file, and its sheet unless it was passed over or could not be read.
func (s *survey) check(f walk.File, buffer *[]byte) (*checked.File, *checked.Sheet) {
	sheet, err := s.read(f, buffer)
	reason := s.whyPassedOver(f, *buffer, sheet, err)
	isReadable := reason == "" && err == nil
	if isReadable && !s.isAlone(f) && results.IsTable(sheet.Source.String()) {
		if sheet, err = s.typedInto(sheet); sheet == nil && err == nil {
			reason = repeatsSheets
		}
	}
	switch name := s.paths.nameOf(f); {
	case reason != "":
		return &checked.File{Path: name, PassedOver: reason}, nil
	case err != nil:
		return &checked.File{Path: name, Named: f.Named, Err: err}, nil
	}
	sheet.Named = f.Named
	return sheet.File, sheet
}

// record is check, for a file that is to go into a table.
func (s *survey) record(f walk.File, buffer *[]byte, withRallies bool) *results.File {
	file, sheet := s.check(f, buffer)
	if sheet == nil {
		return results.Unread(file)
	}
	return results.FileOf(sheet, withRallies)
}

// tabulate checks all the files, and then compares them with one another.
func (s *survey) tabulate(withRallies bool) *results.Table {
	var files []*results.File
	record := func(f walk.File, buffer *[]byte) *results.File { return s.record(f, buffer, withRallies) }
	walk.InOrder(s.Files, record, func(file *results.File) { files = append(files, file) })
	return s.tableOf(files)
}

func (s *survey) tableOf(files []*results.File) *results.Table {
	return results.New(files, results.Options{Severity: s.options.Severity, TieBreak: s.config.TieBreak})
}

func (s *survey) read(f walk.File, buffer *[]byte) (_ *checked.Sheet, err error) {
	if *buffer, err = s.app.read(f, (*buffer)[:0]); err != nil {
		return nil, err
	}
	return checked.Read(s.paths.nameOf(f), *buffer, s.options)
}

// isAlone reports whether a person has asked for just this file, which is then checked whatever it is.
func (s *survey) isAlone(f walk.File) bool {
	return f.Named && len(s.Files) == 1 && !s.paths.forceExclude
}

// whyPassedOver says why a file is not a sheet. It returns "" for a file that is a sheet, or may be one.
func (s *survey) whyPassedOver(f walk.File, data []byte, sheet *checked.Sheet, err error) string {
	switch {
	case s.isAlone(f), f.Err != nil:
		return ""
	case f.IsReadme():
		return "it is a README"
	case err == nil && sheet.IsBlank():
		return "it is a blank sheet"
	case !f.MayBeOther(), f.Named && !s.paths.forceExclude:
		return ""
	case err != nil && !load.MayHoldGame(f.Path, data), err == nil && sheet.Findings.Has(checker.NoSheet):
		return "it has no game in it"
	}
	return ""
}

// typedInto checks the rows that have been added to a table of results. It returns nil if there are none.
func (s *survey) typedInto(table *checked.Sheet) (*checked.Sheet, error) {
	const mostAlike = 8
	byPath := map[string][]func() *checked.File{}
	for _, f := range s.Files {
		check := sync.OnceValue(func() *checked.File {
			if sheet, err := s.read(f, new([]byte)); err == nil {
				return sheet.File
			}
			return &checked.File{}
		})
		for _, key := range slices.Compact([]string{filepath.ToSlash(f.Path), filepath.Base(f.Path)}) {
			if f.Path != table.Path && f.Ordinary && len(byPath[key]) < mostAlike {
				byPath[key] = append(byPath[key], check)
			}
		}
	}
	typed := results.TypedRows(table.Sheet, func(path string) (files []*checked.File) {
		path = strings.ReplaceAll(path, `\`, "/") // the table may have been made in another directory, or on Windows
		checks := byPath[path]
		if checks == nil {
			checks = byPath[filepath.Base(path)]
		}
		for _, check := range checks {
			files = append(files, check())
		}
		return files
	})
	if typed == nil {
		return nil, nil
	}
	return checked.Check(table.Path, typed, table.Kind, s.options)
}
