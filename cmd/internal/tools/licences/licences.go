// Package licences gathers the notices that a build has to carry: Go's, and those of the libraries in it.
package licences

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var noticeName = regexp.MustCompile(`(?i)^(licen[sc]e|copying|notice|patents)`)

// Of returns the notices for a program of this module, as it is built for a system and a processor.
func Of(program, system, arch string) (string, error) {
	const format = `{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}{{"\t"}}{{.Dir}}{{end}}{{else}}Go{{"\t"}}{{.Root}}{{end}}`
	list := exec.Command("go", "list", "-deps", "-f", format, program)
	list.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+arch)
	list.Stderr = os.Stderr
	output, err := list.Output()
	if err != nil {
		return "", fmt.Errorf("go list: %w", err)
	}
	text := "squashsheet includes the following software, under these licences.\n"
	for _, line := range slices.Compact(slices.Sorted(strings.Lines(string(output)))) {
		name, dir, isLibrary := strings.Cut(strings.TrimSpace(line), "\t")
		if !isLibrary {
			continue
		}
		notices, err := noticesIn(dir)
		if err != nil {
			return "", fmt.Errorf("%s: %w", name, err)
		}
		text += fmt.Sprintf("\n\n%s\n%s\n%s", name, strings.Repeat("=", len(name)), notices)
	}
	return text, nil
}

func noticesIn(dir string) (text string, err error) {
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		if !noticeName.MatchString(entry.Name()) || entry.IsDir() {
			continue
		}
		notice, err := os.ReadFile(filepath.Join(dir, entry.Name()))
		if err != nil {
			return "", err
		}
		text += "\n" + strings.ReplaceAll(string(notice), "\r\n", "\n")
	}
	if err == nil && text == "" {
		err = fmt.Errorf("there is no licence in %s", dir)
	}
	return text, err
}
