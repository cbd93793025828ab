// Package walk finds the sheets under some paths, in an order that never varies.
package walk

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
	"golang.org/x/text/unicode/norm"

	"github.com/squashsheet/squashsheet/cmd/internal/host/files"
)

// Stdin is the path that stands for standard input.
const Stdin = "-"

// A File is a sheet to read.
type File struct {
	Path     string
	Named    bool  // on the command line, rather than found in a directory
	Ordinary bool  // not a pipe or a device
	Err      error // why it, or the directory at Path, cannot be read
}

// A Filter leaves out the paths that match any of its globs.
type Filter struct {
	Globs []string
	Dir   string // the directory that the globs are relative to; empty for the working directory
	Named bool   // it applies to files on the command line too
}

// A Result is what was found.
type Result struct {
	Files    []File
	Dirs     []string // the directories that were looked in
	Others   []string // the files in them that are not of a kind that is read
	Excluded int      // how many files and directories the filters left out
}

type walker struct {
	Result
	filters []Filter
	cwd     string
	root    string
	seen    map[string]bool
}

// Paths lists the files named, and the sheets in the directories named.
func Paths(paths []string, filters ...Filter) Result {
	paths = Expand(paths...)
	w := &walker{filters: slices.DeleteFunc(filters, func(f Filter) bool { return len(f.Globs) == 0 })}
	if len(paths) > 1 {
		w.seen = make(map[string]bool, len(paths))
	}
	if len(w.filters) > 0 {
		w.cwd, _ = os.Getwd()
	}
	for _, name := range paths {
		w.root = name
		info, err := os.Stat(name)
		exists := err == nil && name != Stdin
		if exists && info.IsDir() {
			w.walk(name)
			continue
		}
		w.root = "."
		if !w.excludes(name, true) {
			w.add(File{Path: name, Named: true, Ordinary: exists && info.Mode().IsRegular()})
		}
	}
	return w.Result
}

// Expand replaces each pattern that names no file by the paths that it matches, since Windows' shells do not.
func Expand(patterns ...string) (paths []string) {
	for _, pattern := range patterns {
		var matched []string
		if _, err := os.Lstat(pattern); err != nil && strings.ContainsAny(pattern, "*?[") {
			// The error is ignored, so that a malformed pattern simply matches nothing.
			matched, _ = doublestar.FilepathGlob(pattern, doublestar.WithNoFollow(), doublestar.WithCaseInsensitive())
			matched = slices.DeleteFunc(matched, func(path string) bool { return IsHidden(filepath.Base(path)) })
			slices.Sort(matched)
		}
		if len(matched) == 0 {
			matched = []string{pattern}
		}
		paths = append(paths, matched...)
	}
	return paths
}

func (w *walker) add(f File) {
	if w.seen != nil {
		key := filepath.Clean(f.Path)
		if w.seen[key] {
			return
		}
		w.seen[key] = true
	}
	w.Files = append(w.Files, f)
}

// walk adds the sheets under a directory. It follows no link to a directory, so that it cannot
// loop, and takes only ordinary files, so that reading cannot block on a pipe.
func (w *walker) walk(dir string) {
	w.Dirs = append(w.Dirs, dir)
	entries, err := os.ReadDir(dir)
	if err != nil {
		w.add(File{Path: dir, Err: files.Plain(err)})
	}
	prefix := strings.TrimSuffix(filepath.Join(dir, "x"), "x")
	for _, entry := range entries {
		name := entry.Name()
		switch child := prefix + name; {
		case IsHidden(name), w.excludes(child, false):
		case whyForeign(name) != nil: // a Mac may save a document as a directory
			w.add(File{Path: child, Err: whyForeign(name)})
		case entry.IsDir():
			w.walk(child)
		case !IsReadable(name):
			w.Others = append(w.Others, child)
		default:
			w.take(child, entry.Type())
		}
	}
}

// take adds a file that was found in a directory, following it if it is a link.
func (w *walker) take(name string, mode fs.FileMode) {
	if mode&fs.ModeSymlink != 0 {
		info, err := os.Stat(name)
		if err == nil {
			mode = info.Mode()
		} else if broken := (File{Path: name, Err: files.Plain(err)}); !broken.MayBeOther() {
			w.add(broken)
			return
		}
	}
	if mode.IsRegular() {
		w.add(File{Path: name, Ordinary: true})
	} else {
		w.Others = append(w.Others, name)
	}
}

func (w *walker) excludes(name string, named bool) bool {
	for _, f := range w.filters {
		if named && !f.Named {
			continue
		}
		full := name
		if !filepath.IsAbs(name) {
			full = filepath.Join(w.cwd, name)
		}
		forms := []string{full, relative(f.Dir, full)}
		if f.Dir == "" {
			forms = []string{full, relative(w.cwd, full), relative(w.root, name)}
		}
		if slices.ContainsFunc(f.Globs, func(glob string) bool { return matches(glob, forms) }) {
			w.Excluded++
			return true
		}
	}
	return false
}

func relative(base, name string) string {
	if rel, err := filepath.Rel(base, name); err == nil {
		return rel
	}
	return name
}

// matches reads a glob as .gitignore does: one without a slash matches a name
// at any depth, and one that matches a directory takes all that is in it.
func matches(glob string, forms []string) bool {
	glob = path.Clean(normalised(glob))
	if !strings.Contains(glob, "/") {
		glob, forms = "**/"+glob, forms[1:]
	}
	return slices.ContainsFunc(forms, func(form string) bool {
		form = normalised(form)
		return doublestar.MatchUnvalidated(glob, form) || doublestar.MatchUnvalidated(glob+"/**", form)
	})
}

// normalised composes accents, which macOS keeps apart from their letters in the names of files.
func normalised(path string) string { return norm.NFC.String(filepath.ToSlash(path)) }
