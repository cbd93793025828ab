package report

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/squashsheet/squashsheet/cmd/internal/core/safe"
)

// github writes workflow commands, which a runner shows as annotations. It
// shows only ten errors a step, so the text format's summary follows them.
type github struct{ text }

var (
	githubMessage  = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A")
	githubProperty = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A", ":", "%3A", ",", "%2C")
)

func (g *github) File(f *File) {
	path := safe.Line(githubProperty.Replace(repositoryPath(f.Path)))
	if f.Err != nil {
		fmt.Fprintf(g.w, "::error file=%s,title=not checked::%s\n", path, safe.Line(githubMessage.Replace(f.Err.Error())))
	}
	for i := range f.Findings {
		if found := &f.Findings[i]; g.shows(found) {
			fmt.Fprintf(g.w, "::%s file=%s,line=%d,endLine=%d,col=%d,endColumn=%d,title=%s::%s\n", found.Severity, path,
				found.Start.Line, found.End.Line, found.Start.Column, found.End.Column, found.Code, safe.Line(githubMessage.Replace(found.prose())))
		}
	}
	g.verdict(f)
}

// repositoryPath returns a path as CI systems want it: relative to the working
// directory, with forward slashes and no "./".
func repositoryPath(path string) string {
	if filepath.IsAbs(path) {
		if cwd, err := os.Getwd(); err == nil {
			if relative, err := filepath.Rel(cwd, path); err == nil {
				path = relative
			}
		}
	}
	return filepath.ToSlash(filepath.Clean(path))
}
