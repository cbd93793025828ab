// Package config reads .squashsheet.toml.
package config

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/BurntSushi/toml"
	"github.com/bmatcuk/doublestar/v4"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/results"
	"github.com/squashsheet/squashsheet/cmd/internal/host/files"
	"github.com/squashsheet/squashsheet/grammar"
)

// FileName is the name of the config file.
const FileName = ".squashsheet.toml"

// A Config is a tournament's settings. The zero value is the default.
type Config struct {
	Dir     string   // the directory that the file is in
	Exclude []string // globs, relative to Dir
	Options checker.Options

	Tournament bool // check compares the sheets with one another
	TieBreak   results.TieBreak
}

type file struct {
	Exclude         []string                    `toml:"exclude"`
	Rules           checker.RuleSet             `toml:"rules"`
	Points          *int                        `toml:"points"`
	WinBy           *int                        `toml:"win-by"`
	BestOf          *int                        `toml:"best-of"`
	Calls           checker.CallStyle           `toml:"calls"`
	Scoring         string                      `toml:"scoring"`
	Setting         string                      `toml:"setting"`
	Handicap        string                      `toml:"handicap"`
	PlayAll         *bool                       `toml:"play-all"`
	RequireComplete bool                        `toml:"require-complete"`
	Tournament      bool                        `toml:"tournament"`
	TieBreak        results.TieBreak            `toml:"tie-break"`
	Severity        map[string]checker.Severity `toml:"severity"`
	Words           grammar.Words               `toml:"words"`
}

// Find reads the nearest file, looking upward from the working directory.
func Find() (Config, error) {
	dir, err := os.Getwd()
	for err == nil {
		path := filepath.Join(dir, FileName)
		info, statErr := os.Stat(path)
		if !errors.Is(statErr, fs.ErrNotExist) && !errors.Is(statErr, fs.ErrPermission) {
			config, err := read(path, info)
			if err != nil {
				return config, fmt.Errorf("%s: %w", path, err)
			}
			return config, nil
		}
		if dir == filepath.Dir(dir) {
			break
		}
		dir = filepath.Dir(dir)
	}
	return Config{}, nil
}

func read(path string, info fs.FileInfo) (Config, error) {
	if info != nil && !info.Mode().IsRegular() {
		return Config{}, errors.New("this is not an ordinary file")
	}
	data, err := files.ReadFile(path, nil)
	if err != nil {
		return Config{}, err
	}
	source, err := grammar.Decode(data) // like a sheet, it may have been saved by Notepad in another encoding
	if err != nil {
		return Config{}, err
	}
	var f file
	meta, err := toml.Decode(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(source.String()), &f)
	if err != nil {
		message := strings.TrimPrefix(err.Error(), "toml: ")
		if place, _, mistyped := strings.Cut(message, "incompatible types"); mistyped {
			message = place + `this is the wrong kind of value; ` +
				`write a list as exclude = ["drafts"], a word as rules = "singles", and a number as points = 11`
		}
		return Config{}, errors.New(message)
	}
	if unknown := meta.Undecoded(); len(unknown) > 0 {
		const keys = "exclude, rules, points, win-by, best-of, scoring, setting, handicap, play-all, calls, " +
			"require-complete, tournament, tie-break, and the [severity] and [words] tables"
		return Config{}, fmt.Errorf("the key %q is not known; the keys are %s", unknown[0].String(), keys)
	}
	if f.TieBreak != "" && !slices.Contains(results.TieBreaks, f.TieBreak) {
		return Config{}, fmt.Errorf("the tie-break is %q; choose %q or %q", f.TieBreak, results.HeadToHead, results.GamesWon)
	}
	options, err := f.options()
	return Config{Dir: filepath.Dir(path), Exclude: f.Exclude, Options: options, Tournament: f.Tournament, TieBreak: f.TieBreak}, err
}

func (f *file) options() (checker.Options, error) {
	o := checker.Options{RequireComplete: f.RequireComplete, Words: f.Words, Severity: map[checker.Code]checker.Severity{}}
	for _, name := range slices.Sorted(maps.Keys(f.Severity)) {
		code, severity := checker.Code(name), f.Severity[name]
		switch {
		case !slices.Contains(checker.Codes(), code):
			return o, fmt.Errorf("%q under [severity] is not a finding's code; 'squashsheet explain' lists them", name)
		case !code.Ignorable():
			return o, fmt.Errorf("the severity of %s cannot be changed, because it means that part of a sheet was not checked", code)
		case severity != checker.Error && severity != checker.Warning && severity != checker.Off:
			return o, fmt.Errorf(`the severity of %s is %q; choose "error", "warning" or "off"`, code, severity)
		}
		o.Severity[code] = severity
	}
	if err := errors.Join(CheckGlobs(f.Exclude), checkWords(f.Words)); err != nil {
		return o, err
	}
	var err error
	changes := Changes{f.Points, f.WinBy, f.BestOf, f.Scoring, f.Setting, f.Handicap, f.PlayAll}
	o.Rules, err = changes.To(checker.Rules{Set: f.Rules, Calls: f.Calls})
	return o, err
}

// CheckGlobs reports the first pattern that is malformed.
func CheckGlobs(globs []string) error {
	for _, glob := range globs {
		if !doublestar.ValidatePattern(filepath.ToSlash(glob)) {
			return fmt.Errorf("the exclude pattern %q is malformed; check its brackets", glob)
		}
	}
	return nil
}

func checkWords(words grammar.Words) error {
	const most, longest = 200, 80
	if len(words) > most {
		return fmt.Errorf("[words] has more entries than the limit of %d", most)
	}
	for _, typed := range slices.Sorted(maps.Keys(words)) {
		switch {
		case typed == "" || typed != strings.TrimSpace(typed) || strings.ContainsAny(typed, "|\t\r\n"):
			return fmt.Errorf("%q under [words] is not a word or a heading; write one as it stands in a cell, as in D = \"R\"", typed)
		case max(utf8.RuneCountInString(typed), utf8.RuneCountInString(words[typed])) > longest:
			return fmt.Errorf("%q under [words] is longer than the limit of %d characters", typed, longest)
		}
	}
	return nil
}
