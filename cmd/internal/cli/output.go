package cli

import (
	"errors"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/squashsheet/squashsheet/cmd/internal/core/convert"
	"github.com/squashsheet/squashsheet/cmd/internal/core/safe"
)

// outputFlags say what form to write, and where.
type outputFlags struct {
	*destination
	to *choice
}

func addOutputFlags(cmd *cobra.Command) *outputFlags {
	return &outputFlags{addDestination(cmd), addChoice(cmd, cmd.Flags(), "to", "the form", "", "log", "grid", "rallies", "csv", "xlsx")}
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
	if form == convert.XLSX && o.isTerminal() {
		return "", usageError(cmd, errWorkbookOnScreen)
	}
	return form, nil
}

// deliverSheet is deliver for text that has not been made safe for a terminal.
func (a *app) deliverSheet(o *outputFlags, form convert.Form, data []byte) error {
	if o.isStdout() && form != convert.XLSX {
		data = []byte(safe.Lines(string(data)))
	}
	return a.deliver(o.destination, data)
}
