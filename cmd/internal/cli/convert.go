package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/checked"
	"github.com/squashsheet/squashsheet/cmd/internal/core/convert"
	"github.com/squashsheet/squashsheet/cmd/internal/core/load"
	"github.com/squashsheet/squashsheet/cmd/internal/core/safe"
	"github.com/squashsheet/squashsheet/cmd/internal/host/walk"
	"github.com/squashsheet/squashsheet/cmd/internal/report"
)

func (a *app) convertCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "convert FILE --to FORM",
		Short: "Write a sheet in another form",
		Long: `Convert writes a sheet as a log, a grid, a vertical sheet, a list of rallies,
CSV or an Excel workbook, with its header, names and stated results. It takes all
the matches in the file, unless --match picks one.

It refuses a sheet with errors, or one that the new form would change. What
the new form cannot hold, such as lets in a grid, is listed in a note.`,
		Example: `  squashsheet convert game.txt --to grid
  squashsheet convert phone.sb -o sheet.xlsx
  squashsheet convert sheet.xlsx --to log -o game.txt`,
		Args: arguments(1, 1, "one sheet"),
	}
	output := addOutputFlags(cmd)
	only, rules := addMatchFlag(cmd), addRuleFlags(cmd)

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		form, err := output.form(cmd, true)
		if err != nil {
			return err
		}
		sheet, err := a.openGames(args[0], rules)
		if err != nil {
			return err
		}
		// Writing over the sheet would lose its other matches, or whatever else a workbook holds.
		if dropsMatches := *only != 0 && sheet.HasSeveral(); dropsMatches || sheet.Kind != load.Text {
			err = output.spare(walk.File{Path: args[0], Named: true})
		}
		if err == nil {
			sheet, err = only.narrow(sheet)
		}
		if err != nil {
			return err
		}
		data, notes, err := converted(sheet, form)
		if err != nil {
			a.complain(err)
			return statusFaults
		}
		if err := a.deliverSheet(output, form, data); err != nil {
			return err
		}
		for _, note := range notes {
			a.warn("note: %s", note)
		}
		return nil
	}
	return cmd
}

// converted returns a sheet in another form, with notes on what was filled in or left out.
func converted(sheet *checked.Sheet, form convert.Form) (data []byte, notes []string, err error) {
	if err := requireClean(sheet.Path, sheet.Findings, "it was not converted"); err != nil {
		return nil, nil, err
	}
	for _, f := range sheet.Findings {
		switch at := report.Place(sheet.Path, f.Start); {
		case f.Code == checker.NotUnderstood:
			notes = append(notes, fmt.Sprintf("%s: this was not converted: %s", at, f.Message))
		case f.Code != checker.Illegible:
		case f.Repair == nil:
			return nil, nil, fmt.Errorf("%s: %s. Look at the paper and fill it in; the sheet was not converted", at, safe.Line(f.Message))
		default:
			notes = append(notes, fmt.Sprintf("%s: %s, so that mark was used", at, f.Message))
		}
	}
	data, lost, err := convert.Sheet(sheet, form)
	if err != nil {
		return nil, nil, fileError(sheet.Path, err)
	}
	return data, append(notes, lost...), nil
}
