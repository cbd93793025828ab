package bundle_test

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/squashsheet/squashsheet/cmd/internal/core/drill"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

func (b *tab) beginMatch(fields ...string) {
	b.goTo("score")
	b.set(append([]string{"A1", "Alvin", "A2", "Anne", "B1", "Beth", "B2", "Bob"}, fields...)...)
	b.click("#begin")
}

func TestAMatchIsScoredAndKept(t *testing.T) {
	b := launch(t)
	b.beginMatch("points", "5", "best-of", "1")
	b.click("#rally-A", "#rally-B", "#box", "#let", "#stroke-B", "#rally-A", "#take-back")
	b.expect("#call", "^Stroke to Beth and Bob. Two–one. Beth to serve. Right side.$")
	b.photograph("score")
	if !eval[bool](b, `document.querySelector("#court .sheet").getBoundingClientRect().bottom + scrollY < innerHeight`) {
		t.Error("the call, the buttons and the sheet do not fit one screen")
	}
	b.do(chromedp.Reload())
	b.expect("#server", "Beth serves from the right, in column 2")
	b.click("#conduct summary")
	b.click("#penalise")
	b.expect("#court .incidents", "conduct warning Alvin")
	b.press("bbb")
	b.expect("#call", "Match to Beth and Bob")
	sheet := read(t, b.download("#save-match", "match.txt"))
	if sheet.Findings != nil || sheet.Matches[0].Winner != mark.B {
		t.Errorf("%+v\n%s", sheet.Findings, sheet.Source)
	}
	b.click("#leave summary", "#discard")
	b.expect("#court", "Start the match")
}

func TestTheCourtKeepsTheFocusAndAHalfTypedNote(t *testing.T) {
	b := launch(t)
	b.beginMatch("points", "1", "best-of", "3")
	b.click("#conduct summary", "#note-text")
	b.press("new ba")
	b.click("#rally-A")
	if focused := eval[string](b, `document.activeElement.id`); focused != "next-game" {
		t.Errorf("at the end of a game the focus is on %q", focused)
	}
	b.click("#note")
	b.expect("#court .incidents", "note: new ba")
	if draft := eval[string](b, `document.getElementById("note-text").value`); draft != "" {
		t.Errorf("the note that was kept is still in its box, as %q", draft)
	}
}

func TestTwoTabsCannotSpoilAMatch(t *testing.T) {
	b := launch(t)
	b.beginMatch()
	other := b.another()
	other.click("#rally-A")
	b.do(chromedp.WaitReady(chromedp.CSS("#court .stressed")))
	b.expect("#call", "^One–love")

	// A tab is not told of its own writes, so this stands for a rally whose news has yet to arrive.
	eval[bool](other, `localStorage.setItem("squashsheet.match", localStorage.getItem("squashsheet.match") + "rally A\n") ?? true`)
	other.click("#rally-B")
	other.expect("#notice", "another tab")
	other.expect("#call", "^Two–love")
}

func TestThePageSaysIfItCannotStore(t *testing.T) {
	b := launch(t)
	b.beginMatch()
	eval[bool](b, `(Storage.prototype.setItem = () => { throw new Error("full") }, true)`)
	b.click("#rally-A", "#rally-A")
	b.expect("#score", "(?s)will not store the match.*Two–love")
}

// tapAnswer gives an exercise's key by tapping.
func (b *tab) tapAnswer(e *drill.Exercise) {
	b.Helper()
	tapCell := func(m mark.Mark) {
		if m.Row.Player() == 0 {
			m.Row = m.Row.Team().First()
		}
		eval[bool](b, fmt.Sprintf(`document.getElementById("cell-%s-%d").scrollIntoView({inline: "center"}) !== 0`, m.Row, m.Col))
		b.click(fmt.Sprintf("td:has(#cell-%s-%d)", m.Row, m.Col))
	}
	switch {
	case e.Kind == drill.Spot && e.Code == "":
		b.click(`[value="none"]`)
	case e.Kind == drill.Spot:
		tapCell(e.Stress[0])
		b.click(fmt.Sprintf(`[name="say"][value=%q]`, drill.WordsFor(e.Code)))
	case e.Kind == drill.Next:
		tapCell(e.Stress[0])
		b.click(fmt.Sprintf(`[name="say"][value=%q]`, e.Stress[0].Value))
	default:
		for _, m := range e.Solution[len(e.Marks):] {
			tapCell(m)
			b.click(fmt.Sprintf(`[name="mark"][value=%q]`, m.Value))
		}
		b.photograph("practise-" + string(e.Kind))
		b.click("#answer")
	}
}

func TestDrillsAreAnsweredByTapping(t *testing.T) {
	b := launch(t)
	b.goTo("practise")
	for _, kind := range []drill.Kind{drill.Write, drill.Next, drill.Spot, drill.Mark} {
		d, err := drill.New(drill.Options{Kinds: []drill.Kind{kind}, Level: 1, Seed: 7})
		b.must(err)
		b.set("kind", string(kind), "seed", "7", "count", "4")
		b.click("#drill")
		for n := range 3 {
			e, err := d.Exercise(n)
			b.must(err)
			b.tapAnswer(e)
			b.expect("#marked", "Right")
			b.click("#next")
		}
		b.click("#pass")
		b.expect("#marked", "Not answered")
		b.expect("#practise td", `[RL]`)
		b.photograph("correction")
		b.click("#next")
		b.expect("#practise", `(?s)Score: 3 of 4.*S\d`)
		b.click("#again")
	}
}

func TestACallIsPutTogether(t *testing.T) {
	b := launch(t)
	b.goTo("practise")
	b.set("kind", "call", "seed", "7", "count", "1")
	b.click("#drill")
	b.photograph("practise-call")
	d, _ := drill.New(drill.Options{Kinds: []drill.Kind{drill.Call}, Level: 1, Seed: 7})
	if e, _ := d.Exercise(0); e.Answer != "Four–two. Beth to serve. Left side." {
		t.Fatalf("the exercise is now %q", e.Answer)
	}
	eval[bool](b, `document.querySelectorAll("[name=say]").forEach((field, i) => field.value = ["", "", 4, 2, "Beth", "Left", ""][i]) ?? true`)
	b.click("#answer")
	b.expect("#marked", "Right")
}

// tabTo presses Tab until an element has the focus.
func (b *tab) tabTo(selector string) {
	b.Helper()
	for n := 0; !eval[bool](b, fmt.Sprintf(`document.activeElement.matches(%q)`, selector)); n++ {
		if n == 60 {
			b.Fatalf("Tab does not reach %s", selector)
		}
		b.press(kb.Tab)
	}
}

func TestByKeyboardAlone(t *testing.T) {
	b := launch(t)
	for _, control := range []string{"#sample", `[name="repair"]`} {
		b.tabTo(control)
		b.press(kb.Enter)
	}
	b.expect("#verdict", ": ok")
	for _, control := range []string{`[href="#/score"]`, "#begin", "#rally-B", `[href="#/practise"]`} {
		b.tabTo(control)
		b.press(kb.Enter)
	}
	b.expect("#spoken", "One–love. Hand-out")
	b.do(chromedp.WaitVisible(chromedp.CSS("#drill")))
	b.set("kind", "next")
	b.tabTo("#drill")
	b.press(kb.Enter + kb.Tab + kb.ArrowDown + kb.ArrowRight + kb.Tab + kb.Enter)
	b.expect("#marked", "Right|Not quite")
}
