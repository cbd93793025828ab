package cli

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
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

// htmlFile is a form that only a blank has.
const htmlFile convert.FileKind = "html"

func addOutputFlags(cmd *cobra.Command, moreForms ...string) *outputFlags {
	forms := append([]string{"", "log", "grid", "vertical", "rallies", "csv", "xlsx"}, moreForms...)
	to := addChoice(cmd, cmd.Flags(), "to", "the form", forms...)
	return &outputFlags{addDestination(cmd), to}
}

// form returns the form asked for, as far as the file's name does not imply it.
func (o *outputFlags) form(cmd *cobra.Command, isRequired bool) (form convert.Form, err error) {
	extension := strings.ToLower(filepath.Ext(o.path))
	implied := map[string]convert.FileKind{".csv": convert.CSV, ".xlsx": convert.XLSX}[extension]
	if slices.Contains(o.to.allowed, string(htmlFile)) && (extension == ".html" || extension == ".htm") {
		implied = htmlFile
	}
	switch to := o.to.value; to {
	case string(convert.CSV), string(convert.XLSX), string(htmlFile):
		form.File = convert.FileKind(to)
	default:
		form = convert.Form{Layout: convert.Layout(to), File: implied}
	}
	switch {
	case extension == ".sb" || extension == ".json":
		err = errors.New("that name is for a Squore match, which cannot be written; end it in .txt, .csv or .xlsx")
	case extension == ".ods" || extension == ".jsonl" || extension == ".docx":
		err = fmt.Errorf("a file of that kind (%s) cannot be written; end the name in .txt, .csv or .xlsx", extension)
	case o.refuseMacros() != nil:
		err = o.refuseMacros()
	case form == convert.Form{} && isRequired:
		err = errors.New("say which form with --to: " + o.to.list())
	case implied == convert.XLSX && form.File != implied:
		err = errors.New("a file named .xlsx has to be a workbook; use --to xlsx, or another name")
	case form.File == convert.XLSX && o.isTerminal():
		err = errWorkbookOnScreen
	default:
		return form, nil
	}
	return form, usageError(cmd, err)
}

// deliverSheet is deliver for text that has not been made safe for a terminal.
func (a *app) deliverSheet(o *outputFlags, form convert.Form, data []byte) error {
	if o.isStdout() && form.File != convert.XLSX {
		data = []byte(safe.Lines(string(data)))
	}
	return a.deliver(o.destination, data)
}
