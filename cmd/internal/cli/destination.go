package cli

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/squashsheet/squashsheet/cmd/internal/host/files"
	"github.com/squashsheet/squashsheet/cmd/internal/host/walk"
)

// A destination is a file to write, or else standard output.
type destination struct {
	path  string
	force bool
}

var errWorkbookOnScreen = errors.New("a workbook cannot be shown in a terminal; name a file with -o")

// foreignEndings promise a format that no command writes.
var foreignEndings = []string{".xls", ".ods", ".pdf", ".doc", ".docx", ".tsv"}

func addDestination(cmd *cobra.Command) *destination {
	d := new(destination)
	cmd.Flags().StringVarP(&d.path, "output", "o", "", "the `file` to write, in place of standard output")
	cmd.Flags().BoolVar(&d.force, "force", false, "overwrite the file named by -o, if it exists")
	return d
}

func (d *destination) isStdout() bool   { return d.path == "" || d.path == "-" }
func (d *destination) isTerminal() bool { return d.isStdout() && isTerminal(os.Stdout) }

// isDirectory reports whether the path is that of one, or has no ending and is not yet taken.
func (d *destination) isDirectory() bool {
	if info, err := os.Stat(d.path); err == nil {
		return info.IsDir()
	}
	return !d.isStdout() && filepath.Ext(d.path) == ""
}

// format returns the one that was asked for, or else the one that the file's name implies.
func (d *destination) format(asked *choice, fallback string) (string, error) {
	implied := strings.TrimPrefix(strings.ToLower(filepath.Ext(d.path)), ".")
	implied = cmp.Or(map[string]string{"htm": "html", "xlsm": "xlsx"}[implied], implied)
	if !slices.Contains(asked.allowed, implied) {
		implied = fallback
	}
	switch format := cmp.Or(asked.value, implied); {
	case implied == "xlsx" && format != implied:
		return "", errors.New("a file named .xlsx has to be a workbook; use --format xlsx, or another name")
	case format == "xlsx" && d.isTerminal():
		return "", errWorkbookOnScreen
	default:
		return format, nil
	}
}

// keepsKindOf refuses to give the copy of a file an ending that its program would not open it under.
func (d *destination) keepsKindOf(source string) error {
	from, to := strings.ToLower(filepath.Ext(source)), strings.ToLower(filepath.Ext(d.path))
	archives := []string{".xlsx", ".xlsm", ".xltx", ".ods", ".docx"}
	if source == walk.Stdin || d.isStdout() || from == to {
		return nil
	}
	if !slices.Contains(archives, from) && !slices.Contains(archives, to) {
		return nil
	}
	return errors.New("the copy is the same kind of file as the sheet, so give it the same ending")
}

// refuseMacros is for the commands that write a new workbook, which Excel would not open as .xlsm.
func (d *destination) refuseMacros() error {
	if strings.EqualFold(filepath.Ext(d.path), ".xlsm") {
		return errors.New("that name is for a workbook with macros, and this has none; end it in .xlsx")
	}
	return nil
}

// is reports whether a path leads to the file that is to be written.
func (d *destination) is(path string) bool {
	if d.isStdout() {
		return false
	}
	mine, err := os.Stat(d.path)
	if err != nil {
		return false
	}
	theirs, err := os.Stat(path)
	return err == nil && os.SameFile(mine, theirs)
}

// spare refuses to write over a file that was named to be read, even by force.
func (d *destination) spare(sources ...walk.File) error {
	if slices.ContainsFunc(sources, func(f walk.File) bool { return f.Named && d.is(f.Path) }) {
		return fileError(d.path, errors.New("this is a file that is being read; give -o another name"))
	}
	return nil
}

func (d *destination) create(data []byte) error {
	if err := files.Create(d.path, data, d.force); err != nil {
		return fileError(d.path, err)
	}
	return nil
}

// deliver writes data to a destination, and warns if the file's name promises another format.
func (a *app) deliver(d *destination, data []byte) error {
	if d.isStdout() {
		_, err := a.out.Write(data)
		return err
	}
	if err := d.create(data); err != nil {
		return err
	}
	if ending := strings.ToLower(filepath.Ext(d.path)); slices.Contains(foreignEndings, ending) {
		a.warn("note: %s was written, but it is not a real %s file; --help lists the formats", d.path, ending)
	}
	return nil
}
