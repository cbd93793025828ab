package main

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"github.com/owenrumney/go-sarif/v3/pkg/report/v210/sarif"
	"github.com/rogpeppe/go-internal/testscript"
	"github.com/santhosh-tekuri/jsonschema/v6"
)

// conforms runs "conforms FORMAT FILE", where FORMAT is sarif, gitlab, junit or
// the name of one of the program's own schemas.
func conforms(ts *testscript.TestScript, negated bool, args []string) {
	format, text := args[0], ts.ReadFile(args[1])
	check, ok := map[string]func(string) error{"sarif": conformsToSARIF, "gitlab": conformsToGitLab, "junit": conformsToJUnit}[format]
	if !ok {
		check = func(text string) error { return conformsToSchema(format, text) }
	}
	if err := check(text); (err != nil) != negated {
		ts.Fatalf("%s as %s: %v", args[1], format, err)
	}
}

func conformsToSchema(name, text string) error {
	printed, err := exec.Command("squashsheet", "schema", name).Output()
	if err != nil {
		return err
	}
	return validate(printed, text)
}

// validate checks each JSON value of a stream.
func validate(schemaText []byte, text string) error {
	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(schemaText))
	if err != nil {
		return err
	}
	compiler := jsonschema.NewCompiler()
	if err := compiler.AddResource("schema.json", document); err != nil {
		return err
	}
	schema, err := compiler.Compile("schema.json")
	for values, n := json.NewDecoder(strings.NewReader(text)), 0; err == nil; n++ {
		var value any
		if err = values.Decode(&value); err == io.EOF && n > 0 {
			return nil
		} else if err == nil {
			err = schema.Validate(value)
		}
	}
	return err
}

func conformsToSARIF(text string) error {
	report, err := sarif.FromString(text)
	if err != nil {
		return err
	}
	// The library validates what it has decoded, with any missing field filled
	// in, so its copy of the schema is applied to the text itself too.
	source, err := os.ReadFile(filepath.Join(sarifDir(), "schema.go"))
	if err != nil {
		return err
	}
	schema := source[bytes.IndexByte(source, '`')+1 : bytes.LastIndexByte(source, '`')]
	return errors.Join(report.Validate(), validate(schema, text))
}

func sarifDir() string {
	dir, _ := exec.Command("go", "list", "-f", "{{.Dir}}", reflect.TypeFor[sarif.Report]().PkgPath()).Output()
	return strings.TrimSpace(string(dir))
}

func conformsToGitLab(text string) error {
	var issues []struct {
		Description, Fingerprint, Severity string
		CheckName                          string `json:"check_name"`
		Location                           struct {
			Path  string
			Lines struct{ Begin int }
		}
	}
	if err := json.Unmarshal([]byte(text), &issues); err != nil || issues == nil {
		return fmt.Errorf("not an array: %v", err)
	}
	seen := map[string]bool{"": true}
	for _, issue := range issues {
		known := slices.Contains([]string{"info", "minor", "major", "critical", "blocker"}, issue.Severity)
		lacksField := issue.Description == "" || issue.CheckName == "" || issue.Location.Lines.Begin < 1
		if seen[issue.Fingerprint] || !known || lacksField || strings.HasPrefix(issue.Location.Path, "./") {
			return fmt.Errorf("GitLab would drop %+v", issue)
		}
		seen[issue.Fingerprint] = true
	}
	return nil
}

func conformsToJUnit(text string) error {
	var report struct {
		Tests int `xml:"tests,attr"`
		Cases []struct {
			Name    string  `xml:"name,attr"`
			Failure *string `xml:"failure"`
		} `xml:"testsuite>testcase"`
	}
	if err := xml.Unmarshal([]byte(text), &report); err != nil || report.Tests != len(report.Cases) {
		return fmt.Errorf("%d tests in %d cases: %v", report.Tests, len(report.Cases), err)
	}
	seen := map[string]bool{"": true}
	for _, c := range report.Cases {
		if seen[c.Name] || c.Failure != nil && *c.Failure == "" {
			return fmt.Errorf("the case %q repeats, or has no body", c.Name)
		}
		seen[c.Name] = true
	}
	return nil
}
