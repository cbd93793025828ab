package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/live"
	"github.com/squashsheet/squashsheet/cmd/internal/core/load"
	"github.com/squashsheet/squashsheet/cmd/internal/host/journal"
	"github.com/squashsheet/squashsheet/cmd/internal/report"
	"github.com/squashsheet/squashsheet/grammar"
)

func (a *app) scoreCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "score [FILE]",
		Short: "Score a match as it is played",
		Long: `Score asks for the names, and then takes a line for each rally. After each it
shows the grid and the referee's call.

` + live.Keys + `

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

	cmd.RunE = func(_ *cobra.Command, args []string) (err error) {
		match := new(live.Match)
		if match.Options, err = rules.options(); err != nil {
			return err
		}
		if match.Scorer, err = teams.newScorer(match.Options.Rules); err != nil {
			return err
		}
		path, resumed := "", false
		if len(args) > 0 {
			path = args[0]
			if match.Journal, err = openJournal(path); err != nil {
				return fileError(path, err)
			}
			defer match.Journal.Close()
			if resumed, err = resume(match, path); err != nil {
				return err
			}
		}
		court := live.Court{Match: match, Out: a.out, Palette: a.palette(), Echo: !isTerminal(os.Stdin)}
		if !*asJSON {
			court.In = live.NewReader(a.in)
			if resumed {
				live.Say(a.out, nil, fmt.Sprintf("Resuming %s (%s).", path, report.Outcome(new(match.Scorer.Match()))))
			} else if err := court.AskNames(); err != nil {
				return err
			}
		}
		if err := match.Begin(); err != nil {
			return fileError(path, err)
		}
		if *asJSON {
			err = match.Stream(a.in, a.out)
		} else {
			err = court.Run()
		}
		if err == nil && match.Unsaved {
			err = fileError(path, errors.New("some steps were refused because the file could not be written; it holds all the others"))
		}
		return err
	}
	return cmd
}

const notALog = "only a log can be scored into; make one with 'squashsheet convert FILE --to log -o NEW.txt', and score into that"

func openJournal(path string) (*journal.Journal, error) {
	if extension := strings.ToLower(filepath.Ext(path)); path == "-" || slices.Contains([]string{".xlsx", ".sb", ".json"}, extension) {
		return nil, errors.New("a match is kept as a log, in a file such as match.txt; to go on from another kind, first run 'squashsheet convert FILE --to log -o match.txt'")
	}
	return journal.Open(path)
}

// resume takes the match up where its file ends, and reports whether the file
// had anything in it.
func resume(match *live.Match, path string) (bool, error) {
	data := match.Journal.Data()
	if load.KindOf(path, data) != load.Text {
		return false, fileError(path, errors.New(notALog))
	}
	r, err := replayData(path, data, match.Options)
	switch {
	case err != nil:
		return false, fileError(path, err)
	case strings.TrimSpace(r.sheet.Source.String()) == "":
		return false, nil
	case slices.ContainsFunc(r.sheet.Statements, func(s grammar.Statement) bool { _, ok := s.(*grammar.Grid); return ok }):
		return false, fileError(path, errors.New("this sheet has a grid, and "+notALog))
	}
	if err := r.requireNextLine("it was left untouched; mend it, or score into a new file"); err != nil {
		return false, err
	}
	if named := match.Scorer.Match().Players; named != (checker.Players{}) && named != r.file.Players {
		return false, fileError(path, errors.New("this file has other players than those given; leave out --team-a and --team-b to resume it, or score into a new file"))
	}
	match.Scorer = r.scorer
	return true, nil
}
