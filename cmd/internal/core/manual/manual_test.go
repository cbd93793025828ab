package manual_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/checked"
	"github.com/squashsheet/squashsheet/cmd/internal/core/manual"
	"github.com/squashsheet/squashsheet/cmd/internal/core/results"
)

// codesOf leaves out the warning that an example's game is still going.
func codesOf(t *testing.T, example string) (codes []checker.Code) {
	if !strings.HasPrefix(example, "{") {
		example = manual.Teams + example
	}
	sheet, err := checked.Read("", []byte(example), checker.Options{})
	if err != nil {
		t.Fatal(err)
	}
	for _, f := range sheet.Findings {
		if f.Code != checker.Unfinished || f.Severity == checker.Error {
			codes = append(codes, f.Code)
		}
	}
	return codes
}

func codesAcross(t *testing.T, example string) (codes []checker.Code) {
	sheet, err := checked.Read("", []byte(example), checker.Options{})
	if err != nil {
		t.Fatal(err)
	}
	for _, f := range results.New([]*results.File{results.FileOf(sheet, false)}, results.Options{}).Findings {
		codes = append(codes, f.Code)
	}
	return codes
}

func TestExamplesGiveTheirCodes(t *testing.T) {
	for _, e := range slices.Concat(manual.Codes, manual.Rules) {
		codesOf := codesOf
		if e.IsAcross {
			codesOf = codesAcross
		}
		got := codesOf(t, e.Wrong)
		if !slices.Contains(got, e.Gives) || len(got) > 1 && e.Gives != checker.TooManyFaults {
			t.Errorf("%s: the wrong example gives %q, want just %s", e.Name, got, e.Gives)
		}
		if got := codesOf(t, e.Right); got != nil {
			t.Errorf("%s: the right example gives %q", e.Name, got)
		}
	}
}

func TestEveryCodeIsExplained(t *testing.T) {
	if !slices.EqualFunc(manual.Codes, checker.Codes(), func(e manual.Entry, code checker.Code) bool { return e.Name == string(code) }) {
		t.Error("the entries are not those of checker.Codes, in its order")
	}
}
