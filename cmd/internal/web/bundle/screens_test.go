package bundle_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/squashsheet/squashsheet/cmd/internal/core/drill"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

func (b *tab) beginMatch(fields ...string) {
	b.goTo("score")
	b.set(append([]string{"A1", "Alvin", "A2", "Anne", "B1", "Beth", "B2", "Bob"}, fields...)...)
	b.click("#do-begin")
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
	sheet := read(t, b.download("#save-match", "Alvin-Anne v Beth-Bob "+today()+".txt"))
	if sheet.Findings != nil || sheet.Matches[0].Winner != mark.B {
		t.Errorf("%+v\n%s", sheet.Findings, sheet.Source)
	}
	b.expect(".won", "(?s)Match to.*Beth and Bob.*1-5")
	b.photograph("won")
	b.click("#next-match")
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
	b.click("#note", "#next-game")
	b.expect("#court .incidents", "Game 1, .*note: new ba")
	if draft := eval[string](b, `document.getElementById("note-text").value`); draft != "" {
		t.Errorf("the note that was kept is still in its box, as %q", draft)
	}
}

func TestEachSidesOrderIsShownAndSet(t *testing.T) {
	b := launch(t)
	b.beginMatch()
	b.click("#swap-B")
	b.expect(".order p", "^Alvin, then Anne\nBob, then Beth$")
	b.expect("#server", "Alvin serves")
	b.photograph("order")
	b.click("#open-B", "#swap-A", "#swap-B")
	b.expect(".order p", "^Anne, then Alvin\nBeth, then Bob$")
	b.expect("#server", "Beth serves")
	b.click("#rally-A")
	b.expect("#server", "Anne serves")
}

// doubleTap taps twice where a control is, whatever comes to be there.
func (b *tab) doubleTap(selector string) {
	b.Helper()
	time.Sleep(410 * time.Millisecond)
	at := eval[[]float64](b, fmt.Sprintf(`{
		const control = document.querySelector(%q);
		control.scrollIntoView({block: "center"});
		const box = control.getBoundingClientRect();
		[box.x + box.width / 2, box.y + box.height / 2];
	}`, selector))
	// The taps are dated, so that a busy machine cannot draw them apart.
	now := time.Now()
	for _, when := range []time.Time{now, now.Add(150 * time.Millisecond)} {
		for _, kind := range []input.DispatchMouseEventType{"mousePressed", "mouseReleased"} {
			event := input.DispatchMouseEventParams{Type: kind, X: at[0], Y: at[1], Button: "left", ClickCount: 1}
			event.Timestamp = input.TimeSinceEpoch(float64(when.UnixMilli()) / 1000)
			_, err := chromedp.Call(b.ctx, input.DispatchMouseEvent, event)
			b.must(err)
		}
		b.do()
	}
	b.tapped = time.Now().Add(150 * time.Millisecond)
}

func TestADoubleTapIsOneTap(t *testing.T) {
	b := launch(t)
	b.click("#sample")
	b.doubleTap(`[name="repair"]`)
	b.expect("#verdict", ": ok")
	b.click("#close", "#new-grid > details > summary")
	b.doubleTap("#do-grid")
	b.doubleTap(key("R"))
	b.expect("#files, #games", `^\s*1\s+1-0`)
	b.goTo("score")
	b.doubleTap("#do-begin")
	b.expect("#call", "^Love–all. A1")
	b.doubleTap("#rally-A")
	b.expect("#call", "^One–love")
}

func TestTheScreenIsKeptAwakeWhileScoring(t *testing.T) {
	b := launch(t)
	eval[bool](b, `window.locks = 0, navigator.wakeLock.request = async () => (locks++, {release: async () => locks--}), true`)
	b.beginMatch()
	b.click("#rally-A")
	during := eval[int](b, "locks")
	b.goTo("check")
	if after := eval[int](b, "locks"); during != 1 || after != 0 {
		t.Errorf("there are %d locks during the match, and %d after", during, after)
	}
}

func TestTheLessonComesFirst(t *testing.T) {
	b := launch(t)
	b.goTo("practise")
	b.photograph("practise")
	b.click("#learn.primary")
	for i, step := range drill.Lesson() {
		b.expect("#prompt", step.Title)
		if step.IsCall() {
			b.say("", "Hand-out", "3", "3", "Alvin", "", "")
		} else {
			b.pick(step.Mark)
			b.press(strings.ToLower(step.Mark.Value.String()))
		}
		if i == 2 {
			b.photograph("lesson")
		}
		b.click("#answer")
		b.expect("#marked", "Right")
		b.click("#next")
	}
	b.expect("#drill.primary", "Start a drill")
}

func TestAWrongAnswerIsDrawnBesideTheRightOne(t *testing.T) {
	b := launch(t)
	b.goTo("practise")
	b.set("kind", "next", "level", "2", "seed", "8")
	b.click("#drill")
	d, _ := drill.New(drill.Options{Kinds: []drill.Kind{drill.Next}, Level: 2, Seed: 8})
	e, _ := d.Exercise(0)
	b.pick(mark.Mark{Row: e.Stress[0].Row.Partner(), Col: e.Stress[0].Col + 1})
	b.press("r")
	b.expect(".corrected td del", "R")
	const areInSight = `[...document.querySelectorAll(".corrected td:is(.stressed, :has(del))")].map(cell => {
		const box = cell.getBoundingClientRect();
		return cell.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
	})`
	if seen := eval[[]bool](b, areInSight); len(seen) < 2 || slices.Contains(seen, false) {
		t.Errorf("of the cells, these can be seen: %v", seen)
	}
	b.photograph("wrong-answer")
}

func (b *tab) pick(m mark.Mark) {
	b.Helper()
	if m.Row.Player() == 0 {
		m.Row = m.Row.Team().First()
	}
	eval[bool](b, fmt.Sprintf(`document.getElementById("cell-%s-%d").scrollIntoView({inline: "center"}) !== 0`, m.Row, m.Col))
	b.do(chromedp.Click(chromedp.CSS(fmt.Sprintf("td:has(#cell-%s-%d)", m.Row, m.Col))))
}

// say fills in the parts of a call.
func (b *tab) say(parts ...string) {
	list, _ := json.Marshal(parts)
	eval[bool](b, fmt.Sprintf(`document.querySelectorAll("[name=say]").forEach((field, i) => field.value = %s[i]) ?? true`, list))
}

// tapAnswer gives an exercise's key by tapping.
func (b *tab) tapAnswer(e *drill.Exercise) {
	b.Helper()
	switch {
	case e.Kind == drill.Spot && e.Code == "":
		b.click(`[name="say"][value="none"]`)
	case e.Kind == drill.Spot:
		b.pick(e.Stress[0])
		b.click(fmt.Sprintf(`[name="say"][value=%q]`, drill.WordsFor(e.Code)))
	case e.Kind == drill.Next:
		b.pick(e.Stress[0])
		b.click(fmt.Sprintf(`[name="say"][value=%q]`, e.Stress[0].Value))
	default:
		for _, m := range e.Solution[len(e.Marks):] {
			b.pick(m)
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
		b.expect("#prompt", "Extra 1 of 1")
		b.click("#finish")
		b.expect("#practise", `(?s)Score: 3 of 4.*Rule\s+Right\n[A-Z][a-z]* [a-z]+`)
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
	b.say("", "", "4", "2", "Beth", "Left", "")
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
	for _, control := range []string{`[href="#/score"]`, "#do-begin", "#rally-B", `[href="#/practise"]`} {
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
