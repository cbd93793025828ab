package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/safe"
	"github.com/squashsheet/squashsheet/cmd/internal/core/wording"
)

func (a *app) proposeCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "propose FILE WRITE",
		Short: "Say whether a mark can come next on a sheet",
		Long: `Propose judges one mark or event as the next line of a sheet, and changes nothing.
If it is legal, you get all the marks of that rally, the new state and the call.
If not, you get each rule that it breaks and the mark that was due.

With --at, a position takes the place of FILE. Give the server's score first,
and end with "first hand" or "second hand" if the names do not show which.

Exit status: 0 accepted; 1 refused; 2 the sheet or the position has an error.`,
		Example: `  squashsheet propose game.txt "Beth R/ in B col 3"
  squashsheet propose --at "B 3-0 A, Beth to serve R" "Beth R/ in B col 3"`,
	}
	at := cmd.Flags().String("at", "", "the `position`, in place of FILE: \"B 3-0 A, Beth to serve R\"")
	format := addChoice(cmd, cmd.Flags(), "format", "output", "text", "json")
	only, teams, rules := addMatchFlag(cmd), addTeamFlags(cmd), addRuleFlags(cmd).withCalls()

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		options, err := rules.options()
		if err != nil {
			return err
		}
		var scorer *checker.Scorer
		switch placed := cmd.Flags().Changed("at"); {
		case placed && *only != 0:
			err = usageError(cmd, errors.New("--match goes with a sheet, not with --at"))
		case placed && len(args) == 1:
			scorer, err = scorerAt(*at, teams, options.Rules)
		case !placed && *teams != teamFlags{}:
			err = usageError(cmd, errors.New("--team-a and --team-b go with --at; a sheet has its own names"))
		case !placed && len(args) == 2:
			scorer, err = a.scorerAfter(args[0], *only, options)
		default:
			err = usageError(cmd, errors.New("propose takes a sheet, or --at and a position, and then one mark in quotes"))
		}
		if err != nil {
			return err
		}
		write := args[len(args)-1]
		step := scorer.Propose(write)
		if format.value == "json" {
			err = safe.WriteJSON(a.out, step.JSON(), "")
		} else {
			a.showVerdict(new(scorer.Match()), step)
		}
		if err == nil && !step.Accepted {
			return statusFaults
		}
		return err
	}
	return cmd
}

func scorerAt(position string, teams *teamFlags, rules checker.Rules) (*checker.Scorer, error) {
	scorer, err := teams.newScorer(rules)
	if err != nil {
		return nil, err
	}
	position = strings.TrimSpace(position)
	if !strings.HasPrefix(strings.ToLower(position), "at ") {
		position = "at " + position
	}
	if step := scorer.Propose(position); !step.Accepted {
		return nil, fmt.Errorf("--at: %s", safe.Line(step.Findings[0].Message))
	}
	return scorer, nil
}

func (a *app) scorerAfter(path string, only matchFlag, options checker.Options) (*checker.Scorer, error) {
	sheet, err := a.open(path, options)
	if err != nil {
		return nil, err
	}
	r, err := only.replay(sheet)
	if err != nil {
		return nil, err
	}
	return r.Scorer, requireNextLine(r, "what is due next would be a guess")
}

func (a *app) showVerdict(match *checker.Match, step checker.Step) {
	palette := a.palette()
	if !step.Accepted {
		a.say("%s", palette.Bad("Refused."))
		for i := range step.Findings {
			f := step.Findings[i]
			if rule := wording.Rule(f.Rule); rule != "" {
				f.Message += " (" + rule + ")"
			}
			a.say("%s", palette.Heading(&f))
		}
		first := step.Findings[0]
		a.say("State: %s", safe.Line(first.State))
		if first.Repair != nil {
			a.say("Due:   %s", safe.Line(first.Repair.Text))
		}
		return
	}
	a.say("%s", palette.Good("Accepted."))
	if len(step.Marks) > 0 {
		a.say("Write: %s", safe.Line(wording.Marks(match.Players, step.Marks, ", ")))
	}
	a.say("State: %s", safe.Line(wording.Standing(match, step.Position)))
	a.say("Call:  %s", safe.Line(step.Call))
}
