// Package export writes a tournament's table as a file of any kind but text.
package export

import (
	"bytes"
	"fmt"

	"github.com/squashsheet/squashsheet/cmd/internal/core/book"
	"github.com/squashsheet/squashsheet/cmd/internal/core/page"
	"github.com/squashsheet/squashsheet/cmd/internal/core/results"
	"github.com/squashsheet/squashsheet/cmd/internal/core/wire"
)

// A Format is a kind of file, and the ending of its name.
type Format string

// Results returns a table as csv, xlsx, html or json.
func Results(table *results.Table, sections results.Sections, format Format) (_ []byte, err error) {
	var out bytes.Buffer
	switch format {
	case "csv":
		return results.CSV(table.Grids(sections))
	case "xlsx":
		return book.Results(append(table.Grids(sections), table.FindingsGrid()))
	case "html":
		err = page.Results(&out, table, sections)
	case "json":
		err = wire.WriteResults(&out, table, sections)
	default:
		err = fmt.Errorf("results cannot be written as %q", format)
	}
	return out.Bytes(), err
}
