//go:build unix

package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/squashsheet/squashsheet/cmd/internal/core/manual"
)

var (
	consoleBlock = regexp.MustCompile("(?s)```console\n.*?```\n")
	madeBlock    = regexp.MustCompile(`(?s)<!-- made from the manual's (\w+) -->\n.*?<!-- end -->`)
	localLink    = regexp.MustCompile(`\]\(([\w./-]+)(#[\w-]+)?\)`)
)

// TestDocs runs every console block, in a directory that holds the examples, and
// makes the lists of findings and rules afresh.
func TestDocs(t *testing.T) {
	pages, _ := filepath.Glob("../../docs/*.md")
	for _, path := range append(pages, "../../README.md") {
		t.Run(filepath.Base(path), func(t *testing.T) {
			page, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			dir := t.TempDir()
			for _, folder := range []string{"examples", "desk"} {
				if err := os.CopyFS(dir, os.DirFS("../../testdata/"+folder)); err != nil {
					t.Fatal(err)
				}
			}
			want := consoleBlock.ReplaceAllStringFunc(string(page), func(block string) string { return rerun(dir, block) })
			want = madeBlock.ReplaceAllStringFunc(want, remake)
			if *update {
				err = os.WriteFile(path, []byte(want), 0o666)
			} else if want != string(page) {
				t.Errorf("the page is out of date; run make docs. It should read:\n%s", want)
			}
			if err != nil {
				t.Error(err)
			}
			for _, link := range localLink.FindAllStringSubmatch(want, -1) {
				if _, err := os.Stat(filepath.Join(filepath.Dir(path), link[1])); err != nil {
					t.Error(err)
				}
			}
		})
	}
}

func rerun(dir, block string) string {
	fresh := "```console\n"
	for line := range strings.Lines(block) {
		if command, ok := strings.CutPrefix(line, "$ "); ok {
			shell := exec.Command("sh", "-c", command)
			shell.Dir, shell.Env = dir, append(os.Environ(), "NO_COLOR=1")
			output, _ := shell.CombinedOutput() // many examples have faults on purpose
			fresh += line + string(output)
		}
	}
	return fresh + "```\n"
}

// remake lists the codes as a table, or the rules as sections.
func remake(block string) string {
	made, _, _ := strings.Cut(block, "\n")
	if madeBlock.FindStringSubmatch(block)[1] == "codes" {
		made += "\n| Code | Means |\n|---|---|\n"
		for _, code := range manual.Codes {
			made += fmt.Sprintf("| `%s` | %s |\n", code.Name, code.Summary)
		}
		return made + "<!-- end -->"
	}
	for _, rule := range manual.Rules {
		made += fmt.Sprintf("\n### %s\n\n%s\n", rule.Name, manual.Wrap(rule.Text, 100))
	}
	return made + "<!-- end -->"
}

func TestTheSheetsAndTheConfigInTheDocsAreRight(t *testing.T) {
	blocks := func(page, language string) (list []string) {
		text, _ := os.ReadFile("../../docs/" + page)
		for _, m := range regexp.MustCompile("(?s)```"+language+"\n(.*?)```").FindAllStringSubmatch(string(text), -1) {
			list = append(list, m[1])
		}
		return list
	}
	sheets, config := blocks("notation.md", "text"), blocks("ci.md", "toml")
	if len(sheets) < 2 || len(config) != 1 {
		t.Fatalf("found %d sheets and %d config files", len(sheets), len(config))
	}
	for _, game := range sheets[1:] { // the first is the header
		dir := t.TempDir()
		os.WriteFile(filepath.Join(dir, ".squashsheet.toml"), []byte(config[0]), 0o666)
		os.WriteFile(filepath.Join(dir, "sheet.txt"), []byte(sheets[0]+game), 0o666)
		if output, status := run(t, dir, "squashsheet check --require-complete=false sheet.txt"); status != 0 {
			t.Error(output)
		}
	}
}
