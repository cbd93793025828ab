package cli

import (
	"errors"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/squashsheet/squashsheet/cmd/internal/core/convert"
	"github.com/squashsheet/squashsheet/cmd/internal/core/safe"
	"github.com/squashsheet/squashsheet/cmd/internal/host/files"
)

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
		if err := files.Create(o.path, data, o.force); err != nil {
			return fileError(o.path, err)
		}
	case form == convert.XLSX:
		a.out.Write(data)
	default:
		a.out.WriteString(safe.Lines(string(data)))
	}
	return nil
}
