package licences

import (
	"strings"
	"testing"
)

func TestEachLibraryInTheProgramHasItsNotice(t *testing.T) {
	text, err := Of("../../../squashsheet", "windows", "amd64")
	if err != nil {
		t.Fatal(err)
	}
	wanted := []string{"\nGo\n", "The Go Authors", "github.com/spf13/cobra v", "Apache License", "excelize Authors", "mousetrap"}
	for _, want := range wanted {
		if !strings.Contains(text, want) {
			t.Errorf("the notices lack %q", want)
		}
	}
	if strings.Contains(text, "chromedp") {
		t.Error("the notices have a library that only the tests use")
	}
}
