package report

import (
	"fmt"
	"strings"

	"github.com/squashsheet/squashsheet/cmd/internal/core/checked"
	"github.com/squashsheet/squashsheet/cmd/internal/core/safe"
)

// github writes workflow commands, which a runner shows as annotations. It
// shows only ten errors a step, so the text format's summary follows them.
type github struct{ text }

var (
	githubMessage  = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A")
	githubProperty = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A", ":", "%3A", ",", "%2C")
)

func (g *github) File(f *checked.File) {
	path := safe.Line(githubProperty.Replace(repositoryPath(f.Path)))
	if f.Err != nil {
		fmt.Fprintf(g.w, "::error file=%s,title=not checked::%s\n", path, safe.Line(githubMessage.Replace(f.Err.Error())))
	}
	for _, found := range f.Findings {
		if g.shows(found) {
			start, end := found.Start, found.End
			place := fmt.Sprintf("file=%s,line=%d,endLine=%d,col=%d,endColumn=%d", path, start.Line, end.Line, start.Column, end.Column)
			fmt.Fprintf(g.w, "::%s %s,title=%s::%s\n", found.Severity, place, found.Code, safe.Line(githubMessage.Replace(prose(f, found))))
		}
	}
	g.sumUp(f)
}
