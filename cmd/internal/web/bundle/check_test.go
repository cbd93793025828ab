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

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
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
	"github.com/squashsheet/squashsheet/grammar/xlsx"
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
		got := eval[[]string](b, `[...document.querySelectorAll(".findings li:not(.accepted) > div > b")].map(b => {
			const place = b.nextSibling;
			return b.textContent + place.textContent + place.nextSibling.data.trimEnd();
		})`)
		if diff := cmp.Diff(slices.Sorted(slices.Values(want)), slices.Sorted(slices.Values(got))); diff != "" {
			t.Errorf("%s (-command line +page):\n%s", file.Path, diff)
		}
		eval[bool](b, `document.getElementById("close").click() ?? true`)
		b.do()
	}
}

func TestARepairKeepsTheFilesFormat(t *testing.T) {
	b := launch(t)
	asNotepad := func(text []byte) []byte {
		utf16 := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
		data, _ := utf16.NewEncoder().Bytes(bytes.ReplaceAll(text, []byte("\n"), []byte("\r\n")))
		return data
	}
	slip := example(t, "slip.txt")
	b.open(b.file("slip.txt", asNotepad(slip)))
	b.expect("#papers td.stressed", `^R/`)
	b.click(".why summary")
	b.expect(".why", "server's row")
	b.photograph("check")
	b.click(`[name="repair"]`)
	b.expect("#verdict", "slip.txt: ok")
	fixed, _ := fix.Sheet("", slip, checker.Options{})
	if !bytes.Equal(b.download("#save", "slip.txt"), asNotepad(fixed.After.Data)) {
		t.Error("the download is not the repaired file, saved as it was")
	}
	b.click("#undo")
	b.expect("#verdict", "1 error")

	workbook, _, err := convert.Sheet(fixed.After.Sheet, convert.Form{File: convert.XLSX})
	b.must(err)
	source := read(t, workbook).Source
	x := grammar.Span{Start: strings.Index(source.String(), "X")}
	x.End = x.Start + 1
	workbook, _, err = fix.Version{Data: workbook, Sheet: read(t, workbook)}.Fix([]grammar.Edit{{Span: x}})
	b.must(err)
	b.open(b.file("desk.xlsx", workbook))
	b.expect("#papers", "missing-x")
	b.click("#fix-all")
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
	b.expect("#verdict", `^… .*unfinished`)
}

func TestAWorkbooksSlipIsAcceptedOrItsCellSet(t *testing.T) {
	b := launch(t)
	workbook, _, err := convert.Sheet(read(t, example(t, "final.txt")), convert.Form{File: convert.XLSX})
	b.must(err)
	source := read(t, workbook).Source
	last := source.Position(strings.Index(source.String(), "X\tL\tR\tL") + len("X\tL\tR\t"))
	workbook, err = xlsx.Amend(workbook, []xlsx.Change{{Place: last.Cell, New: "R"}})
	b.must(err)
	b.open(b.file("desk.xlsx", workbook))
	b.click(`[data-do="accept"]`)
	b.expect("#verdict", "ok, with 1 accepted slip")
	b.expect("td.accepted", "R")
	if sheet := read(t, b.download("#save", "desk.xlsx")); sheet.Findings != nil {
		t.Errorf("the workbook came back with %+v", sheet.Findings[0])
	}
	b.click(`[data-do="take-back"]`, ".set-cell summary")
	b.set("value", "L")
	b.photograph("set-cell")
	b.click(".set-cell button")
	b.expect("#verdict", ": ok$")
}

func TestOneMatchIsPrintedAlone(t *testing.T) {
	b := launch(t)
	const letter = "Dear Sam, here are the sheets.\nmatch 1\nA: Al, Jo\nB: Cy, Di\nrallies AAB\n" +
		"match 2\nA: Ed, Flo\nB: Gus, Hy\nrallies BBA\n"
	b.open(b.file("letter.txt", []byte(letter)))
	eval[bool](b, `window.print = () => document.title = "printed", true`)
	b.click(`[name="match"][value="2"]`)
	_, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: "print"})
	b.must(err)
	b.expect("title", "printed")
	b.expect("#printed .running > thead", "Ed and Flo v Gus and Hy")
	if text := b.text("body"); strings.Contains(text, "Sam") || strings.Contains(text, "Cy") {
		t.Errorf("this is printed:\n%s", text)
	}
}

func TestSeveralFilesGiveResults(t *testing.T) {
	b := launch(t)
	const markup = `<img src=x onerror=alert(1)>`
	final := b.file("final.txt", append([]byte(markup+"\n"), example(t, "final.txt")...))
	b.open(b.file("photo.txt", []byte("\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR")), final, b.file(markup+".txt", example(t, "lesson.txt")))
	_, err := checked.Read("", []byte("\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR"), checker.Options{})
	b.expect("#totals", "^✗ 3 sheets: 1 to fix, 1 unfinished, 1 ok")
	b.photograph("files")
	b.expect(".unread", regexp.QuoteMeta("photo.txt: "+err.Error()))
	b.expect("#results", `(?s)UNFINISHED.*15-9.*NOT READ`)
	b.click("#good summary", ".files .good")
	b.expect("#papers h1", regexp.QuoteMeta(markup))
	if eval[bool](b, `document.querySelector("main img") !== null`) {
		t.Error("a sheet's text became markup")
	}
	b.photograph("results")
	if table := b.download(`[name="format"][value="csv"]`, "results "+today()+".csv"); !bytes.HasPrefix(table, []byte("\ufeffFile")) {
		t.Errorf("the table is %s", table)
	}
	if book := b.download(`[name="format"][value="xlsx"]`, "results "+today()+".xlsx"); !bytes.HasPrefix(book, []byte("PK")) {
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
		new Promise(done => new Worker(
			URL.createObjectURL(new Blob(['fetch(%[1]q, {mode: "no-cors"}).finally(() => postMessage(0))']))).onmessage = done),
	]).then(() => true)`, server.URL))
	if calls.Load() > 0 {
		t.Errorf("%d requests got out", calls.Load())
	}
}
