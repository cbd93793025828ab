package bundle_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/squashsheet/squashsheet/grammar/mark"
)

func (b *tab) beginCopy(fields ...string) {
	b.click("#new-grid > details > summary")
	b.set(append([]string{"A1", "Alvin", "A2", "Anne", "B1", "Beth", "B2", "Bob", "best-of", "3"}, fields...)...)
	b.click("#do-grid")
}

func key(text string) string { return fmt.Sprintf(`.keypad [value=%q]`, text) }

func (b *tab) keys(marks string) {
	b.Helper()
	for _, text := range strings.Fields(marks) {
		b.click(key(text))
	}
}

func (b *tab) cursor() string { return eval[string](b, `document.querySelector(".cursor").ariaLabel`) }

// tapCell puts the cursor on a cell, which may have to be scrolled to.
func (b *tab) tapCell(label string) {
	b.Helper()
	selector := fmt.Sprintf(`[aria-label=%q]`, label)
	eval[bool](b, fmt.Sprintf(`document.querySelector(%q).scrollIntoView({inline: "center", block: "nearest"}) !== 0`, selector))
	b.click(selector)
}

const keypadTop = `document.querySelector(".keypad").getBoundingClientRect().top`

func TestAGameIsCopiedInAboutOneTapAMark(t *testing.T) {
	b := launch(t)
	sheet := read(t, example(t, "final.txt"))
	match := sheet.Parts[0].Replay().Match()
	b.beginCopy("best-of", "1")
	top, taps, marks := eval[float64](b, keypadTop), 0, match.Games[0].Marks
	for i, m := range marks {
		if m.Value == mark.X {
			m.Row = m.Row.Team().First()
		}
		if label := fmt.Sprintf("%s, column %d", match.Players.Name(m.Row), m.Col); b.cursor() != label {
			b.tapCell(label)
			taps++
		}
		b.click(key(m.Value.String()))
		if taps++; i < len(marks)-1 {
			b.expect("#verdict", "^… .*(right so far|not all checked)")
		}
		if now := eval[float64](b, keypadTop); now-top > 1 || top-now > 1 {
			t.Fatalf("mark %d moved the keypad from %v to %v", i+1, top, now)
		}
		if i == 12 {
			b.photograph("copy")
		}
	}
	t.Logf("%d marks took %d taps", len(marks), taps)
	if taps > len(marks)+2 {
		t.Error("that is too many")
	}
	b.expect("#verdict", "^✓ .*: ok")
	b.expect("#outcome", "15-9")
	copied := read(t, b.download("#save", "Alvin-Anne v Beth-Bob "+today()+".txt"))
	if got := copied.Parts[0].Replay().Match(); copied.Findings != nil || !slices.Equal(got.Games[0].Marks, marks) {
		t.Errorf("%+v\n%s", copied.Findings, copied.Source)
	}

	b.click("#stated-A")
	b.press("15" + kb.Tab + "8")
	b.expect("#papers", "wrong-score")
}

func TestWhatIsNotTypedYetIsNoError(t *testing.T) {
	b := launch(t)
	b.beginCopy()
	b.click("#stated-A")
	b.press("15" + kb.Tab + "9")
	b.keys("R L/")
	b.tapCell("Alvin, column 2")
	b.keys("X R L")
	b.expect("#verdict", "not all checked yet")
	b.photograph("copy-held")
	b.click("#whole")
	b.expect("#verdict", "error")
}

func TestASlipIsShownAcceptedAndTakenBack(t *testing.T) {
	b := launch(t)
	b.beginCopy()
	b.keys("R L R R L R")
	b.expect("#papers", "non-alternating")
	if label := eval[string](b, `document.querySelector("[aria-invalid=true]").ariaLabel`); label != "Alvin, column 3" {
		t.Errorf("the cell that is marked is %q", label)
	}
	if !eval[bool](b, `document.querySelector(".findings").getBoundingClientRect().top < innerHeight - 100`) {
		t.Error("the finding is off the screen")
	}
	b.photograph("copy-slip")
	b.click(`[data-do="accept"]`, "#grow")
	b.expect("#papers", "accepted: non-alternating")
	if rows := eval[int](b, `document.querySelectorAll(".editor tbody tr").length`); rows != 4 || b.cursor() != "Alvin, column 16" {
		t.Errorf("the grid has %d rows, and the cursor is at %s", rows, b.cursor())
	}
	b.do(chromedp.Reload())
	b.click(`[data-do="take-back"]`)
	b.expect("#verdict", "1 error")
	for _, col := range "543" {
		b.tapCell("Alvin, column " + string(col))
		b.click("#erase")
	}
	b.keys("L/ / R")
	b.expect("#games", "3-2")
	b.click("#erase", "#erase")
	if b.cursor() != "Anne, column 3" {
		t.Errorf("after two erasures the cursor is at %s", b.cursor())
	}
}

func TestACopyIsTypedPastedAndRenamed(t *testing.T) {
	b := launch(t)
	b.beginCopy()
	b.tapCell("Alvin, column 0")
	b.press("r" + kb.Enter + "l/" + kb.Enter + "/" + kb.ArrowDown + "R")
	b.expect("#games", "1-2")
	b.click("#undo")
	b.expect("#games", "1-1")
	b.click("#game-2")
	eval[bool](b, `{
		const clipboardData = new DataTransfer();
		clipboardData.setData("text/plain", "\t0\t1\t2\r\nAl\tR\tL\tR/\r\nAnne\t\t\t/\r\nBeth\t\tR\t\r\n");
		document.querySelector(".cursor").dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true, cancelable: true}));
	}`)
	b.click("#head > summary")
	b.set("#head A1", "Al", "#head best-of", "5")
	b.click("#do-head")
	sheet := read(t, b.download("#save", "Al-Anne v Beth-Bob "+today()+".txt"))
	if games := sheet.Games(); len(games) != 2 || games[1].Score != (mark.Score{A: 2, B: 2}) || sheet.Matches[0].Rules.BestOf != 5 {
		t.Errorf("%s", sheet.Source)
	}
	b.click("#head > summary")
	b.set("#head rules", "singles")
	b.click("#do-head")
	b.expect("#notice", "no rows for partners")
}
