package report

import (
	"encoding/xml"
	"fmt"
	"strings"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/safe"
)

type junitCounts struct {
	Name     string `xml:"name,attr"`
	Tests    int    `xml:"tests,attr"`
	Failures int    `xml:"failures,attr"`
	Errors   int    `xml:"errors,attr"`
}

type junitReport struct {
	XMLName xml.Name `xml:"testsuites"`
	junitCounts
	Suite struct {
		junitCounts
		Cases []junitCase `xml:"testcase"`
	} `xml:"testsuite"`
}

type junitCase struct {
	Name    string        `xml:"name,attr"`
	Class   string        `xml:"classname,attr"`
	File    string        `xml:"file,attr"`
	Failure *junitProblem `xml:"failure"`
	Error   *junitProblem `xml:"error"`
	Output  string        `xml:"system-out,omitempty"`
}

type junitProblem struct {
	Message string `xml:"message,attr"`
	Type    string `xml:"type,attr"`
	Body    string `xml:",chardata"`
}

func writeJUnit(d *document) error {
	r := junitReport{junitCounts: junitCounts{Name: "squashsheet"}}
	names := map[string]int{}
	for _, f := range d.files {
		path := safe.Path(repositoryPath(f.Path))
		add := func(c junitCase) {
			// GitLab drops cases whose names repeat.
			if names[c.Name]++; names[c.Name] > 1 {
				c.Name += fmt.Sprintf(" (%d)", names[c.Name])
			}
			c.Class, c.File = path, path
			r.Suite.Cases = append(r.Suite.Cases, c)
		}
		var warnings strings.Builder
		failures := r.Failures
		for i := range f.Findings {
			found := &f.Findings[i]
			var body strings.Builder
			WriteFinding(&body, false, path, found)
			if found.Severity == checker.Warning && !d.settings.Strict {
				warnings.WriteString(body.String())
				continue
			}
			r.Failures++
			add(junitCase{
				Name:    safe.Line(fmt.Sprintf("%s %s", Place(path, found.Start), found.Code)),
				Failure: &junitProblem{safe.Line(found.Message), string(found.Code), body.String()},
			})
		}
		if f.Err != nil {
			r.Errors++
			add(junitCase{Name: path, Error: &junitProblem{safe.Line(f.Err.Error()), "not-checked", safe.Line(f.Err.Error())}})
		} else if failures == r.Failures {
			add(junitCase{Name: path, Output: warnings.String()})
		}
	}
	r.Tests = len(r.Suite.Cases)
	r.Suite.junitCounts = r.junitCounts
	data, err := xml.MarshalIndent(r, "", "  ")
	if err == nil {
		_, err = fmt.Fprintf(d.w, "%s%s\n", xml.Header, data)
	}
	return err
}
