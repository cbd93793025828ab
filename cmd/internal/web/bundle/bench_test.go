package bundle_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/convert"
	"github.com/squashsheet/squashsheet/cmd/internal/core/simulate"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

func report(b *testing.B, value, target float64, unit string) {
	b.ReportMetric(value, unit)
	if b.Failed() { // and so its metrics are not printed
		b.Logf("%.2f %s", value, unit)
	}
	if value > target {
		b.Errorf("%.2f %s misses the target of %v", value, unit, target)
	}
}

func median(list []float64) float64 { return slices.Sorted(slices.Values(list))[len(list)/2] }

// BenchmarkReady times a visit until the screens can be used. The size of the page is reported with it.
func BenchmarkReady(b *testing.B) {
	page := launch(b)
	var times []float64
	for b.Loop() {
		page.must(chromedp.Do(page.ctx, chromedp.Navigate("about:blank")))
		page.visit()
		times = append(times, eval[float64](page, `performance.now()`))
	}
	html, _ := builtPage()
	report(b, float64(len(html))/1e6, 7, "MB")
	report(b, median(times), 2000, "ms-to-ready")
}

// keystroke types a space at the end of the text, or takes it away, and gives the time until the findings are laid out.
// Meanwhile it notes the longest that the page's own thread is held up.
const keystroke = `new Promise(done => {
	const box = document.getElementById("text"), begun = performance.now();
	let ticked = begun, held = 0;
	const tick = () => { held = Math.max(held, performance.now() - ticked); ticked = performance.now(); };
	const ticker = setInterval(tick, 4);
	new MutationObserver((_, observer) => {
		observer.disconnect();
		clearInterval(ticker);
		document.body.offsetHeight;
		tick();
		done([performance.now() - begun, held]);
	}).observe(document.getElementById("papers"), {childList: true, subtree: true});
	box.value = box.value.endsWith(" ") ? box.value.slice(0, -1) : box.value + " ";
	box.dispatchEvent(new Event("input", {bubbles: true}));
})`

func timeKeystrokes(b *testing.B, sheet string) (answered, held []float64) {
	page := launch(b)
	page.open(page.file("match.txt", []byte(sheet)))
	page.expect("#verdict", "error")
	for b.Loop() {
		times := eval[[]float64](page, keystroke)
		answered, held = append(answered, times[0]), append(held, times[1])
	}
	return answered, held
}

// BenchmarkKeystroke has a match of five games, with one slip.
func BenchmarkKeystroke(b *testing.B) {
	var scorer *checker.Scorer
	for rng := rand.New(rand.NewPCG(17, 0)); scorer == nil || len(scorer.Match().Games) < 5; {
		scorer, _ = simulate.NewScorer(checker.Rules{})
		simulate.Match(rng, scorer)
	}
	for _, layout := range []convert.Layout{convert.Grid, convert.Log} {
		b.Run(string(layout), func(b *testing.B) {
			text, _ := convert.Text(scorer, layout)
			middle := len(text) / 2
			answered, _ := timeKeystrokes(b, text[:middle]+strings.Replace(text[middle:], " R ", " L ", 1))
			report(b, median(answered), 50, "ms-to-findings")
			b.ReportMetric(slices.Max(answered), "worst-ms")
		})
	}
}

// keyTap presses a key of the keypad, and gives the time until the grid and its findings are laid out.
const keyTap = `new Promise(done => {
	const begun = performance.now();
	new MutationObserver((_, observer) => {
		observer.disconnect();
		document.body.offsetHeight;
		done(performance.now() - begun);
	}).observe(document.getElementById("grid"), {childList: true});
	document.querySelector('.keypad [value="%s"]').click();
})`

// BenchmarkKeypad times the taps in the last game of a copy of three.
func BenchmarkKeypad(b *testing.B) {
	page := launch(b)
	page.beginCopy()
	var keys []string
	for _, winners := range []string{"ABBABAABBABABAABAAABABAA", "BAABABBAABABABBABBBABABB", "ABBABAABBABABAABAAABABAA"} {
		scorer, _ := checker.NewScorer(checker.Rules{})
		for _, winner := range strings.Repeat(winners, 2) {
			for _, m := range scorer.Rally(mark.A + mark.Team(winner-'A')).Marks {
				keys = append(keys, m.Value.String())
			}
		}
	}
	tap := func() float64 {
		defer func() { keys = keys[1:] }()
		return eval[float64](page, fmt.Sprintf(keyTap, keys[0]))
	}
	for len(keys) > 25 {
		tap()
	}
	var times []float64
	for b.Loop() {
		if len(keys) > 0 {
			times = append(times, tap())
		}
	}
	report(b, median(times), 50, "ms-to-findings")
}

// BenchmarkGarbled shows that typing goes on while a game of random marks is searched.
func BenchmarkGarbled(b *testing.B) {
	rng, text := rand.New(rand.NewPCG(17, 1)), "|0|1|2|3|4|5|6|7|8|9|10|11|12|13|14|15"
	for row := mark.A1; row <= mark.B2; row++ {
		text += "\n" + row.String()
		for range 16 {
			text += "|" + mark.Value(rng.IntN(7)).String()
		}
	}
	answered, held := timeKeystrokes(b, text)
	b.ReportMetric(median(answered), "ms-to-findings")
	report(b, median(held), 50, "ms-held-up")
}
