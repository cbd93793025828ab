package cli

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/squashsheet/squashsheet/cmd/internal/core/checked"
	"github.com/squashsheet/squashsheet/cmd/internal/core/live"
	"github.com/squashsheet/squashsheet/cmd/internal/core/load"
	"github.com/squashsheet/squashsheet/cmd/internal/core/wording"
	"github.com/squashsheet/squashsheet/cmd/internal/host/journal"
	"github.com/squashsheet/squashsheet/cmd/internal/term"
)

func (a *app) scoreCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "score [FILE]",
		Short: "Score a match as it is played",
		Long: `Score asks for the names, and then takes a line for each rally. After each it
shows the grid and the referee's call.

` + term.Keys + `

With a FILE, every step is on disk before it is shown, and running the same
command again resumes the match. With --json it reads one event a line and
answers each with one step; 'squashsheet schema event' and 'schema step'
describe them.`,
		Example: `  squashsheet score final.txt
  squashsheet score --rules singles -a Alvin -b Beth
  echo '{"rallyWinner": "B"}' | squashsheet score --json`,
		Args: arguments(0, 1, "at most one file, to keep the match in"),
	}
	asJSON := cmd.Flags().Bool("json", false, "read events and write steps as lines of JSON")
	teams, rules := addTeamFlags(cmd), addRuleFlags(cmd).withCalls()

	cmd.RunE = func(_ *cobra.Command, args []string) error {
		options, err := rules.options()
		if err != nil {
			return err
		}
		scorer, err := teams.newScorer(options.Rules)
		if err != nil {
			return err
		}
		match := &live.Match{Scorer: scorer, Options: options}
		if len(args) == 0 {
			return a.score(match, "", false, *asJSON)
		}
		path := args[0]
		file, err := openJournal(path)
		if err != nil {
			return fileError(path, err)
		}
		defer file.Close()
		match.Journal = file
		resumed, err := resume(match, path)
		if err != nil {
			return err
		}
		return a.score(match, path, resumed, *asJSON)
	}
	return cmd
}

func (a *app) score(match *live.Match, path string, resumed, asJSON bool) (err error) {
	court := term.Court{Console: a.console(), Match: match}
	switch {
	case asJSON:
	case resumed:
		court.Say("Resuming %s (%s).", path, wording.Outcome(new(match.Scorer.Match())))
	default:
		if err := court.AskNames(); err != nil {
			return err
		}
	}
	if err := match.Begin(); err != nil {
		return fileError(path, err)
	}
	if asJSON {
		err = court.Stream(match)
	} else {
		err = court.Run()
	}
	if err == nil && match.Unsaved {
		return fileError(path, errors.New("some steps were refused because the file could not be written; it holds all the others"))
	}
	return err
}

func openJournal(path string) (*journal.Journal, error) {
	otherKinds := []string{".xlsx", ".ods", ".docx", ".xlsm", ".sb", ".json", ".jsonl"}
	if path == "-" || slices.Contains(otherKinds, strings.ToLower(filepath.Ext(path))) {
		return nil, errors.New("a match is kept as a log, in a file such as match.txt; " +
			"to go on from another kind, first run 'squashsheet convert FILE --to log -o match.txt'")
	}
	return journal.Open(path)
}

// resume takes the match up where its file ends, and reports whether the file
// had anything in it.
func resume(match *live.Match, path string) (bool, error) {
	data := match.Journal.Data()
	if load.KindOf(path, data) != load.Text {
		return false, fileError(path, live.ErrNotALog)
	}
	sheet, err := checked.Read(path, data, match.Options)
	if err == nil && strings.TrimSpace(sheet.Source.String()) == "" {
		return false, nil
	}
	if err == nil {
		err = match.MayResume(sheet)
	}
	if err != nil {
		return false, fileError(path, err)
	}
	r := sheet.Replay(&sheet.Matches[0])
	match.Scorer = r.Scorer
	return true, requireNextLine(r, "it was left untouched; fix it, or score into a new file")
}
