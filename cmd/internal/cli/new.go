package cli

import (
	"github.com/spf13/cobra"

	"github.com/squashsheet/squashsheet/cmd/internal/core/convert"
)

func (a *app) newCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "new",
		Short: "Make a blank sheet to type into",
		Long: `New writes a blank match: a header, and a grid for each game. Games that are
left blank do not count. The form is a text grid, unless --to or the name given
to -o says otherwise, or the scoring needs a vertical sheet. A workbook of grids
prints on one page, to be filled in by hand.`,
		Example: `  squashsheet new -a "Alvin, Anne" -b "Beth, Bob" -o final.txt
  squashsheet new --rules singles --best-of 3 --to vertical -o blank.xlsx`,
		Args: arguments(0, 0, "no arguments; name the file with -o"),
	}
	output, teams, rules := addOutputFlags(cmd), addTeamFlags(cmd), addRuleFlags(cmd)

	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		form, err := output.form(cmd, false)
		if err != nil {
			return err
		}
		options, err := rules.options()
		if err != nil {
			return err
		}
		scorer, err := teams.newScorer(options.Rules)
		if err != nil {
			return err
		}
		data, err := convert.Blank(new(scorer.Match()), form)
		if err != nil {
			return err
		}
		return a.deliverSheet(output, form, data)
	}
	return cmd
}
