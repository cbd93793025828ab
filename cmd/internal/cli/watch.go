package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"reflect"
	"slices"
	"syscall"
	"time"

	"github.com/squashsheet/squashsheet/cmd/internal/core/results"
	"github.com/squashsheet/squashsheet/cmd/internal/host/config"
	"github.com/squashsheet/squashsheet/cmd/internal/host/walk"
	"github.com/squashsheet/squashsheet/cmd/internal/host/watch"
	"github.com/squashsheet/squashsheet/cmd/internal/report"
)

// A rechecker checks some paths again whenever a sheet in them is saved.
type rechecker struct {
	*app
	find      func() (*survey, error)
	newFormat func() report.Format
	watcher   *watch.Watcher

	config config.Config
	known  map[string]*results.File // by path, as last read
}

func (a *app) watch(paths []string, find func() (*survey, error), newFormat func() report.Format) error {
	if slices.Contains(paths, walk.Stdin) {
		return errors.New("--watch needs files or directories; standard input cannot be watched")
	}
	if _, err := find(); err != nil { // a bad flag would never come right
		return err
	}
	watcher, err := watch.New(config.FileName)
	if err != nil {
		return fmt.Errorf("cannot watch for changes: %w", err)
	}
	defer watcher.Close()
	interrupted, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()

	r := &rechecker{app: a, find: find, newFormat: newFormat, watcher: watcher}
	for changed := (watch.Changes{}); interrupted.Err() == nil; changed = watcher.Wait(interrupted) {
		if err := r.round(changed); err != nil {
			return err
		}
	}
	return nil
}

// round reads what has changed, and writes the whole report. It fails only if watching cannot go on.
func (r *rechecker) round(changed watch.Changes) error {
	found, err := r.find()
	if err == nil {
		if err := r.watcher.Follow(foldersOf(found)); err != nil {
			return fmt.Errorf("cannot watch for changes: %w", err)
		}
		r.refresh(found, changed)
	}
	if isTerminal(os.Stdout) {
		fmt.Fprint(r.out, "\x1b[H\x1b[2J\x1b[3J")
	}
	if err == nil {
		err = r.report(found)
	}
	if _, isStatus := errors.AsType[status](err); err != nil && !isStatus {
		r.complain(err)
	}
	if err := r.out.Flush(); err != nil {
		return err
	}
	fmt.Fprintf(r.errs, "Checked at %s. Watching for changes; press Ctrl-C to stop.\n", time.Now().Format(time.TimeOnly))
	return nil
}

// foldersOf returns the directories in which a change may matter. A file's
// own is watched, and not the file, since most programs save by renaming another over it.
func foldersOf(found *survey) []string {
	folders := append([]string{".", found.config.Dir}, found.Dirs...)
	for _, f := range found.Files {
		if f.Named {
			folders = append(folders, filepath.Dir(f.Path))
		}
	}
	return folders
}

// refresh checks the files that are new or have changed, or all of them if the config has.
func (r *rechecker) refresh(found *survey, changed watch.Changes) {
	if !reflect.DeepEqual(found.config, r.config) {
		r.config, r.known = found.config, nil
	}
	old := r.known
	r.known = make(map[string]*results.File, len(found.Files))
	var stale []walk.File
	for _, f := range found.Files {
		// Which rows of a table are its own depends on the other files.
		file := old[f.Path]
		isReusable := file != nil && file.Err == nil && file.PassedOver != repeatsSheets
		if !isReusable || changed.Has(f.Path) {
			stale = append(stale, f)
		} else {
			r.known[f.Path] = file
		}
	}
	record := func(f walk.File, buffer *[]byte) *results.File {
		file := found.record(f, buffer, false)
		if file.Err != nil && changed.Has(f.Path) { // it may be half saved, or still locked by Excel
			time.Sleep(watch.SlowSave)
			file = found.record(f, buffer, false)
		}
		return file
	}
	walk.InOrder(stale, record, func(file *results.File) { r.known[file.Path] = file })
}

func (r *rechecker) report(found *survey) error {
	run := newRun(found, r.newFormat())
	files := make([]*results.File, len(found.Files))
	for i, f := range found.Files {
		files[i] = r.known[f.Path]
		if !found.config.Tournament {
			run.add(files[i].File)
		}
	}
	if found.config.Tournament {
		run.addTable(found.tableOf(files))
	}
	return run.end(false)
}
