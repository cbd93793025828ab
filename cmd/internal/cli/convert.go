package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/convert"
	"github.com/squashsheet/squashsheet/cmd/internal/core/safe"
	"github.com/squashsheet/squashsheet/cmd/internal/host/atomicfile"
)

func (a *app) convertCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "convert FILE --to FORM",
		Short: "Write a sheet in another form",
		Long: `Convert writes a sheet as a log, a grid, a list of rallies, CSV or an Excel
workbook, with its header, names and stated results.

It refuses a sheet with errors, and output that would check differently. What
the new form cannot hold, such as lets in a grid, is listed on standard error.`,
		Example: `  squashsheet convert game.txt --to grid
  squashsheet convert phone.sb -o sheet.xlsx
  squashsheet convert sheet.xlsx --to log -o game.txt`,
		Args: arguments(1, 1, "one sheet"),
	}
	output := addOutputFlags(cmd)
	rules := addRuleFlags(cmd)

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		form, err := output.form(cmd, "")
		if err != nil {
			return err
		}
		r, err := a.replayGame(args[0], rules)
		if err != nil {
			return err
		}
		if err := r.requireClean("it was not converted"); err != nil {
			a.complain(err)
			return statusFaults
		}
		filledIn, err := r.illegibleCells()
		if err != nil {
			a.complain(err)
			return statusFaults
		}
		data, lost, err := convert.Sheet(r.sheet, r.scorer, form)
		if err != nil {
			a.complain(fileError(r.file.Path, err))
			return statusFaults
		}
		if err := a.deliver(output, form, data); err != nil {
			return err
		}
		for _, note := range append(filledIn, lost...) {
			a.warn("note: %s", note)
		}
		return nil
	}
	return cmd
}

// illegibleCells says what each "?" becomes, and refuses one that would be a guess.
func (r *replay) illegibleCells() (notes []string, err error) {
	for _, f := range r.file.Findings {
		if f.Code == checker.Illegible && f.Repair == nil {
			return nil, fmt.Errorf("%s: %s. Look at the paper and fill it in; the sheet was not converted", r.place(f.Span), safe.Line(f.Message))
		} else if f.Code == checker.Illegible {
			notes = append(notes, fmt.Sprintf("%s: %s, and was written", r.place(f.Span), f.Message))
		}
	}
	return notes, nil
}

// outputFlags say what form to write, and where.
type outputFlags struct {
	to    *choice
	path  string
	force bool
}

func addOutputFlags(cmd *cobra.Command) *outputFlags {
	o := &outputFlags{to: addChoice(cmd, cmd.Flags(), "to", "the form", "", "log", "grid", "rallies", "csv", "xlsx")}
	cmd.Flags().StringVarP(&o.path, "output", "o", "", "the `file` to write, in place of standard output")
	cmd.Flags().BoolVar(&o.force, "force", false, "overwrite that file if it exists")
	return o
}

// form returns the form asked for, or else the one that the file's name implies.
func (o *outputFlags) form(cmd *cobra.Command, fallback convert.Form) (convert.Form, error) {
	form := convert.Form(o.to.value)
	extension := strings.ToLower(filepath.Ext(o.path))
	implied := map[string]convert.Form{".csv": convert.CSV, ".xlsx": convert.XLSX}[extension]
	switch {
	case extension == ".sb" || extension == ".json":
		return "", usageError(cmd, errors.New("that name is for a Squore match, which cannot be written; end it in .txt, .csv or .xlsx"))
	case form == "" && implied != "":
		form = implied
	case form == "" && fallback == "":
		return "", usageError(cmd, errors.New("say which form with --to: "+o.to.list()))
	case form == "":
		form = fallback
	case implied == convert.XLSX && form != implied:
		return "", usageError(cmd, errors.New("a file named .xlsx has to be a workbook; use --to xlsx, or another name"))
	}
	if form == convert.XLSX && o.toStdout() && isTerminal(os.Stdout) {
		return "", usageError(cmd, errors.New("a workbook cannot be shown in a terminal; name a file with -o"))
	}
	return form, nil
}

func (o *outputFlags) toStdout() bool { return o.path == "" || o.path == "-" }

func (a *app) deliver(o *outputFlags, form convert.Form, data []byte) error {
	switch {
	case !o.toStdout():
		if err := atomicfile.Create(o.path, data, o.force); err != nil {
			return fileError(o.path, err)
		}
	case form == convert.XLSX:
		a.out.Write(data)
	default:
		a.out.WriteString(safe.Lines(string(data)))
	}
	return nil
}
