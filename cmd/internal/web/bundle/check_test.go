package bundle_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp/kb"
	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/txtar"
	"golang.org/x/text/encoding/unicode"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/checked"
	"github.com/squashsheet/squashsheet/cmd/internal/core/convert"
	"github.com/squashsheet/squashsheet/cmd/internal/core/fix"
	"github.com/squashsheet/squashsheet/cmd/internal/core/load"
	"github.com/squashsheet/squashsheet/cmd/internal/core/manual"
	"github.com/squashsheet/squashsheet/cmd/internal/core/safe"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

const testdata = "../../../../testdata/"

func example(t testing.TB, name string) []byte {
	data, err := os.ReadFile(testdata + "examples/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func read(t testing.TB, data []byte) *checked.Sheet {
	t.Helper()
	sheet, err := checked.Read("", data, checker.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return sheet
}

// sampleSheets writes out those of the manual and of the checker's tests.
func sampleSheets(t *testing.T) (dir string) {
	dir = t.TempDir()
	err := errors.Join(os.CopyFS(dir, os.DirFS(testdata+"examples")), os.CopyFS(dir, os.DirFS(testdata+"desk")))
	archives, _ := filepath.Glob(testdata + "sheets/*.txtar")
	for _, path := range archives {
		archive, parseErr := txtar.ParseFile(path)
		if parseErr != nil {
			t.Fatal(parseErr)
		}
		for i, f := range archive.Files {
			text := strings.ReplaceAll(string(f.Data), "@teams\n", manual.Teams)
			err = errors.Join(err, os.WriteFile(filepath.Join(dir, fmt.Sprintf("%s-%d.txt", filepath.Base(path), i)), []byte(text), 0o666))
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	return dir
}

func TestThePageFindsWhatTheCommandLineDoes(t *testing.T) {
	b, dir := launch(t), sampleSheets(t)
	output, _ := exec.Command("go", "run", "../../../squashsheet", "check", "--format", "json", dir).Output() // many have faults
	var report struct {
		Files []struct {
			Path     string
			Findings []struct {
				Severity, Code, Message string
				Line                    int
			}
		}
	}
	if err := json.Unmarshal(output, &report); err != nil || len(report.Files) < 100 {
		t.Fatalf("%v: %s", err, output)
	}
	for _, file := range report.Files {
		var want []string
		for _, f := range file.Findings {
			want = append(want, safe.Line(fmt.Sprintf("%s: %s (line %d). %s", f.Severity, f.Code, f.Line, f.Message)))
		}
		b.open(file.Path)
		got := eval[[]string](b, `[...document.querySelectorAll(".findings li > div > b")].map(b => {
			const place = b.nextSibling;
			return b.textContent + place.textContent + place.nextSibling.data.trimEnd();
		})`)
		if diff := cmp.Diff(slices.Sorted(slices.Values(want)), slices.Sorted(slices.Values(got))); diff != "" {
			t.Errorf("%s (-command line +page):\n%s", file.Path, diff)
		}
		b.click("#close")
	}
}

func TestARepairKeepsTheFilesFormat(t *testing.T) {
	b := launch(t)
	asNotepad := func(text []byte) []byte {
		data, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(bytes.ReplaceAll(text, []byte("\n"), []byte("\r\n")))
		return data
	}
	slip := example(t, "slip.txt")
	b.open(b.file("slip.txt", asNotepad(slip)))
	b.expect("#papers td.stressed", `^R/`)
	b.click(".why summary")
	b.expect(".why", "S8: a serve goes in the server's row")
	b.photograph("check")
	b.click(`[name="repair"]`)
	b.expect("#verdict", "slip.txt: ok")
	mended, _ := fix.Sheet("", slip, checker.Options{})
	if !bytes.Equal(b.download("#save", "slip.txt"), asNotepad(mended.After.Data)) {
		t.Error("the download is not the repaired file, saved as it was")
	}
	b.click("#undo")
	b.expect("#verdict", "1 error")

	workbook, _, err := convert.Sheet(mended.After.Sheet, convert.Form{File: convert.XLSX})
	b.must(err)
	source := read(t, workbook).Source
	x := grammar.Span{Start: strings.Index(source.String(), "X")}
	x.End = x.Start + 1
	workbook, _, err = fix.Version{Data: workbook, Sheet: read(t, workbook)}.Mend([]grammar.Edit{{Span: x}})
	b.must(err)
	b.open(b.file("desk.xlsx", workbook))
	b.expect("#papers", "missing-x")
	b.click("#mend-all")
	if sheet := read(t, b.download("#save", "desk.xlsx")); sheet.Kind != load.Workbook || sheet.Findings != nil {
		t.Errorf("the workbook came back with %+v", sheet.Findings)
	}
}

func TestFindingsFollowTheText(t *testing.T) {
	b := launch(t)
	b.click("#paste")
	b.press("A1 R 0\rA1 R 1\rA1 R 2")
	b.expect("#papers", "error: non-alternating")
	b.press(strings.Repeat(kb.Backspace, len("\rA1 R 2")))
	b.expect(`[name="repair"]`, "(?s)line 2.*line 1|Line 2.*Line 1")
	b.click(`[name="repair"][value="1"]`)
	if text := eval[string](b, `document.getElementById("text").value`); text != "A1 L 0\nA1 R 1" {
		t.Errorf("the second reading gave %q", text)
	}
	b.click("#undo", `[data-do="accept"]`)
	b.expect("#verdict", `: 1 warning`)
}

func TestANewMatchIsTypedIntoAGrid(t *testing.T) {
	b := launch(t)
	b.click("#new-grid > details > summary")
	b.set("A1", "Al", "A2", "Anne", "B1", "Beth", "B2", "Bob", "best-of", "3")
	b.click("#grid")
	b.press("R" + kb.ArrowRight + "L/" + kb.ArrowDown + "/" + kb.ArrowDown + kb.ArrowRight + "R")
	b.expect("#papers", "wrong-column")
	if marked := eval[string](b, `document.querySelector("[aria-invalid=true]").ariaLabel`); marked != "Game 1, B1 Beth, 2" {
		t.Errorf("the cell that is marked is %q", marked)
	}
	b.photograph("grid")
	b.press(kb.Backspace + kb.ArrowLeft + "R")
	if sheet := read(t, b.download("#save", "match.txt")); sheet.Findings.Errors() > 0 || sheet.Games()[0].Score != (mark.Score{A: 1, B: 2}) {
		t.Errorf("%+v\n%s", sheet.Findings, sheet.Source)
	}

	// Undo takes back one cell, and a long game gets more columns.
	b.click("#undo")
	b.expect("#papers h2", "Game 1: 1-1")
	b.click("#do-again")
	b.expect("#papers h2", "Game 1: 1-2")
	b.click("#grow-0")
	if cell := eval[string](b, `document.activeElement.ariaLabel`); cell != "Game 1, A1 Al, 16" {
		t.Errorf("after more columns the focus is on %q", cell)
	}
}

func TestSeveralFilesGiveResults(t *testing.T) {
	b := launch(t)
	const markup = `<img src=x onerror=alert(1)>`
	final := b.file("final.txt", append([]byte(markup+"\n"), example(t, "final.txt")...))
	b.open(b.file("photo.txt", []byte("\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR")), final, b.file(markup+".txt", example(t, "lesson.txt")))
	_, err := checked.Read("", []byte("\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR"), checker.Options{})
	b.expect(".unread", regexp.QuoteMeta("photo.txt: "+err.Error()))
	b.expect("#results", `(?s)UNFINISHED.*15-9.*NOT READ`)
	b.click(`.files [value="final.txt"]`)
	b.expect("#papers h1", regexp.QuoteMeta(markup))
	if eval[bool](b, `document.querySelector("main img") !== null`) {
		t.Error("a sheet's text became markup")
	}
	b.photograph("results")
	if table := b.download(`[name="format"][value="csv"]`, "results.csv"); !bytes.Contains(table, []byte("final.txt")) {
		t.Errorf("the table is %s", table)
	}
	if book := b.download(`[name="format"][value="xlsx"]`, "results.xlsx"); !bytes.HasPrefix(book, []byte("PK")) {
		t.Error("the workbook is not one")
	}
}

func TestNothingLeavesThePage(t *testing.T) {
	b := launch(t)
	var calls atomic.Int32
	server := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { calls.Add(1) }))
	defer server.Close()
	eval[bool](b, fmt.Sprintf(`Promise.allSettled([
		fetch(%[1]q, {mode: "no-cors"}),
		Object.assign(new Image(), {src: %[1]q}).decode(),
		new Promise(done => new Worker(URL.createObjectURL(new Blob(['fetch(%[1]q, {mode: "no-cors"}).finally(() => postMessage(0))']))).onmessage = done),
	]).then(() => true)`, server.URL))
	if calls.Load() > 0 {
		t.Errorf("%d requests got out", calls.Load())
	}
}
