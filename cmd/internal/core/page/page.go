// Package page writes self-contained HTML: a match as its paper sheet looks, results and
// worksheets, and the same as parts of the web page. html/template escapes all that comes from a sheet.
package page

import (
	"embed"
	"html/template"
	"io"
	"strings"
	"sync"

	"github.com/squashsheet/squashsheet/cmd/internal/core/safe"
)

//go:embed *.html style.css
var files embed.FS

var templates = sync.OnceValue(func() *template.Template {
	return template.Must(template.ParseFS(files, "*.html", "style.css"))
})

func render[T any](w io.Writer, name string, data T) error {
	var page strings.Builder
	if err := templates().ExecuteTemplate(&page, name, data); err != nil {
		return err
	}
	_, err := io.WriteString(w, safe.Lines(page.String()))
	return err
}
