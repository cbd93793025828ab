package main

import (
	"os/exec"
	"regexp"
	"strings"
	"testing"
)

// TestTheCoreNeedsNoHost keeps it fit for a browser, where os and time would build but not work.
func TestTheCoreNeedsNoHost(t *testing.T) {
	listing, err := exec.Command("go", "list", "-f", "{{range .Imports}}{{$.Name}} imports {{.}}\n{{end}}", "../internal/core/...").Output()
	if err != nil || !strings.Contains(string(listing), "imports") {
		t.Fatalf("%v: %s", err, listing)
	}
	outside := regexp.MustCompile(`(?m)^.* imports (os|os/.*|time|syscall|path/filepath|.*/cmd/internal/(host|cli|term|report|tools).*)$`)
	for _, line := range outside.FindAllString(string(listing), -1) {
		t.Error(line)
	}
}
