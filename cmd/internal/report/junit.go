package report

import (
	"encoding/xml"
	"fmt"
	"strings"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/checked"
	"github.com/squashsheet/squashsheet/cmd/internal/core/safe"
	"github.com/squashsheet/squashsheet/cmd/internal/core/wording"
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

// casesOf returns a case for each finding of a match that fails the check, or else one that passes.
func casesOf(file *checked.File, m *checked.Match, path string, strict bool) (cases []junitCase) {
	var warnings strings.Builder
	for _, found := range m.Findings {
		var body strings.Builder
		WriteFinding(&body, false, path, found, InMatch(file, found)...)
		if found.Severity == checker.Warning && !strict {
			warnings.WriteString(body.String())
			continue
		}
		cases = append(cases, junitCase{
			Name:    safe.Line(fmt.Sprintf("%s %s", wording.Place(path, found.Start), found.Code)),
			Failure: &junitProblem{safe.Line(found.Message), string(found.Code), body.String()},
		})
	}
	if cases != nil || m.Truncated && m.Findings == nil {
		return cases
	}
	if file.HasSeveral() {
		path += " " + safe.Line(matchTitle(file, m.Number))
	}
	return []junitCase{{Name: path, Output: warnings.String()}}
}

func writeJUnit(d *document) error {
	r := junitReport{junitCounts: junitCounts{Name: "squashsheet"}}
	names := map[string]int{}
	for _, f := range d.files {
		path := safe.Path(repositoryPath(f.Path))
		var cases []junitCase
		if f.Err != nil {
			r.Errors++
			why := safe.Line(f.Err.Error())
			cases = []junitCase{{Name: path, Error: &junitProblem{why, "not-checked", why}}}
		}
		for i := range f.Matches {
			cases = append(cases, casesOf(f, &f.Matches[i], path, d.settings.Strict)...)
		}
		for _, c := range cases {
			names[c.Name]++
			if n := names[c.Name]; n > 1 { // GitLab drops cases whose names repeat
				c.Name += fmt.Sprintf(" (%d)", n)
			}
			if c.Failure != nil {
				r.Failures++
			}
			c.Class, c.File = path, path
			r.Suite.Cases = append(r.Suite.Cases, c)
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
