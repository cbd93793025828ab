// Package watch says when the files in some directories have been saved.
package watch

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"

	"github.com/squashsheet/squashsheet/cmd/internal/host/walk"
)

const (
	// A save is several writes and renames, and is over when they have stopped for this long.
	quiet = 100 * time.Millisecond

	// SlowSave is how much longer to wait for a file that cannot be read yet, in case it is still being saved.
	SlowSave = 500 * time.Millisecond

	// A file that is written without a pause, such as a log, must not hold up the report for ever.
	longestWait = 2 * time.Second
)

// A Watcher follows some directories.
type Watcher struct {
	*fsnotify.Watcher
	hidden string // the one hidden name that matters
}

// New returns a watcher that ignores hidden files, other than those of one name.
func New(hidden string) (*Watcher, error) {
	inner, err := fsnotify.NewWatcher()
	return &Watcher{inner, hidden}, err
}

// Follow adds directories. One that has gone meanwhile, or cannot be read, is left for the check to report.
func (w *Watcher) Follow(dirs []string) error {
	for _, dir := range dirs {
		err := w.Add(absolute(dir))
		if err != nil && !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, fs.ErrPermission) {
			return err
		}
	}
	return nil
}

func absolute(path string) string {
	whole, _ := filepath.Abs(path) // without a working directory, nothing matches
	return whole
}

// Changes are the paths that have been written, made, renamed or removed.
type Changes struct {
	paths map[string]bool
	isAll bool // some events were lost
}

// Has reports whether a file has changed, or any directory above it has been replaced.
func (c Changes) Has(path string) bool {
	for path = absolute(path); len(c.paths) > 0 && path != filepath.Dir(path); path = filepath.Dir(path) {
		if c.paths[path] {
			return true
		}
	}
	return c.isAll
}

// Wait returns once something has changed and the save has finished, or the context is done.
func (w *Watcher) Wait(ctx context.Context) Changes {
	c := Changes{paths: map[string]bool{}}
	var settled, overdue <-chan time.Time
	for {
		select {
		case <-ctx.Done():
			return c
		case <-settled:
			return c
		case <-overdue:
			return c
		case <-w.Errors:
			c.isAll = true
		case e := <-w.Events:
			if !w.matters(e) {
				continue
			}
			c.paths[e.Name] = true
		}
		settled = time.After(quiet)
		if overdue == nil {
			overdue = time.After(longestWait)
		}
	}
}

// matters leaves out lock files, editors' backups, and our own report if it is being written to a file.
func (w *Watcher) matters(e fsnotify.Event) bool {
	name := filepath.Base(e.Name)
	isIgnored := walk.IsHidden(name) && name != w.hidden
	isBackup := strings.HasSuffix(name, "~")
	if e.Op == fsnotify.Chmod || isIgnored || isBackup {
		return false
	}
	info, err := os.Stat(e.Name)
	if err != nil {
		return true // it may have been a sheet or a directory
	}
	for _, own := range []*os.File{os.Stdout, os.Stderr} {
		if output, err := own.Stat(); err == nil && os.SameFile(info, output) {
			return false
		}
	}
	return true
}
