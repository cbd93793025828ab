package bundle_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"github.com/squashsheet/squashsheet/cmd/internal/web/bundle"
)

// These tests drive the page in the Chromium that CHROMIUM names. The Makefile looks for one.

var builtPage = sync.OnceValues(func() ([]byte, error) { return bundle.Build("test") })

// pageFile writes the page to a disk, and returns its address there.
func pageFile(t testing.TB) string {
	html, err := builtPage()
	path := filepath.Join(t.TempDir(), "squashsheet.html")
	if err = errors.Join(err, os.WriteFile(path, html, 0o666)); err != nil {
		t.Fatal(err)
	}
	return "file://" + filepath.ToSlash(path)
}

func today() string { return time.Now().Format(time.DateOnly) }

// A tab is the page, open from a file, on a phone's screen.
type tab struct {
	testing.TB
	ctx            context.Context
	url, downloads string
	tapped         time.Time // last
}

func launch(t testing.TB) *tab {
	t.Helper()
	if test, ok := t.(*testing.T); ok {
		test.Parallel() // most of the time goes in waiting between taps
	}
	program := os.Getenv("CHROMIUM")
	if program == "" {
		t.Skip("CHROMIUM does not name a browser")
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(program), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	patience, giveUp := context.WithTimeout(context.Background(), 5*time.Minute)
	allocator, stop := chromedp.NewExecAllocator(patience, options...)
	b := &tab{TB: t, url: pageFile(t), downloads: t.TempDir()}
	b.ctx, _ = chromedp.NewContext(allocator)
	t.Cleanup(func() {
		chromedp.Cancel(b.ctx)
		stop()
		giveUp()
	})
	b.visit()
	saving := browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: b.downloads}
	_, err := chromedp.CallBrowser(b.ctx, browser.SetDownloadBehavior, saving)
	b.must(err)
	return b
}

func (b *tab) must(err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}

func (b *tab) visit() {
	b.Helper()
	b.do(chromedp.EmulateViewport(360, 740), chromedp.Navigate(b.url))
}

// another opens the page in a second tab.
func (b *tab) another() *tab {
	other := *b
	other.ctx, _ = chromedp.NewContext(b.ctx)
	other.visit()
	return &other
}

// do waits for the worker's answer, and then sees that the page still fits the screen.
func (b *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	b.must(chromedp.Do(b.ctx, steps...))
	for begun := time.Now(); !eval[bool](b, `document.body.ariaBusy === "false"`); time.Sleep(2 * time.Millisecond) {
		if time.Since(begun) > time.Minute {
			b.Fatalf("no answer; the page says: %s", b.text("body"))
		}
	}
	if eval[bool](b, `document.documentElement.scrollWidth > innerWidth`) {
		b.Errorf("the page is wider than the screen:\n%s", b.text("main"))
	}
}

func eval[T any](b *tab, script string) T {
	b.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
	b.must(err)
	return value
}

func (b *tab) click(selectors ...string) {
	b.Helper()
	for _, selector := range selectors {
		if !eval[bool](b, fmt.Sprintf(`document.querySelector(%q)?.checkVisibility() ?? false`, selector)) {
			b.Fatalf("there is no %s to click:\n%s", selector, strings.Join(strings.Fields(b.text("body")), " "))
		}
		time.Sleep(time.Until(b.tapped.Add(410 * time.Millisecond))) // or it might be taken for half a double tap
		b.must(chromedp.Do(b.ctx, chromedp.Click(chromedp.CSS(selector))))
		b.tapped = time.Now()
		b.do()
	}
}

// press types at whatever has the focus, and waits after each key.
func (b *tab) press(keys string) {
	b.Helper()
	for _, key := range keys {
		b.do(chromedp.KeyEvent(string(key)))
	}
}

func (b *tab) goTo(screen string) {
	b.Helper()
	b.click(fmt.Sprintf(`nav [href="#/%s"]`, screen))
	b.do(chromedp.WaitVisible(chromedp.CSS("#" + screen)))
}

// set fills in a form's fields, given as names and values. A name may follow the id of its form's container.
func (b *tab) set(fields ...string) {
	b.Helper()
	for pair := range slices.Chunk(fields, 2) {
		cut := strings.LastIndexByte(pair[0], ' ') + 1
		const script = `document.querySelector('.screen:not([hidden]) %s[name=%q]').value = %q`
		eval[string](b, fmt.Sprintf(script, pair[0][:cut], pair[0][cut:], pair[1]))
	}
}

func (b *tab) open(paths ...string) {
	b.Helper()
	b.do(chromedp.SetUploadFiles(chromedp.CSS("#choose"), paths))
}

func (b *tab) text(selector string) string {
	b.Helper()
	return eval[string](b, fmt.Sprintf(`[...document.querySelectorAll(%q)].map(e => e.innerText).join("\n")`, selector))
}

func (b *tab) expect(selector, pattern string) {
	b.Helper()
	if text := b.text(selector); !regexp.MustCompile(pattern).MatchString(text) {
		b.Fatalf("%s has %q, want %q; the notice is %q", selector, text, pattern, b.text("#notice"))
	}
}

func (b *tab) download(button, name string) []byte {
	b.Helper()
	b.click(button)
	path := filepath.Join(b.downloads, name)
	for begun := time.Now(); ; time.Sleep(10 * time.Millisecond) {
		if data, err := os.ReadFile(path); err == nil && len(data) > 0 {
			b.must(os.Remove(path))
			return data
		} else if time.Since(begun) > time.Minute {
			b.Fatal(err)
		}
	}
}

func (b *tab) file(name string, data []byte) string {
	b.Helper()
	path := filepath.Join(b.TempDir(), name)
	b.must(os.WriteFile(path, data, 0o666))
	return path
}

// photograph sees that the screen still fits with large type. If SHOTS names a directory, it keeps pictures there:
// as it is, with large type in the dark, and on a desktop.
func (b *tab) photograph(name string) {
	b.Helper()
	keep := func(suffix string) {
		if dir := os.Getenv("SHOTS"); dir != "" {
			picture, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
			b.must(errors.Join(err, os.WriteFile(filepath.Join(dir, name+suffix+".png"), picture, 0o666)))
		}
	}
	dress := func(size, scheme string) {
		features := []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}}
		_, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: features})
		b.must(err)
		eval[string](b, fmt.Sprintf(`document.documentElement.style.fontSize = %q`, size))
		b.do()
	}
	scrolled := eval[float64](b, "scrollY")
	keep("")
	dress("150%", "dark")
	if ground := eval[string](b, `getComputedStyle(document.body).backgroundColor`); ground != "rgb(17, 22, 26)" {
		b.Errorf("in dark mode the page is %s", ground)
	}
	keep("-large")
	dress("", "light")
	b.do(chromedp.EmulateViewport(1200, 800))
	keep("-desktop")
	b.do(chromedp.EmulateViewport(360, 740))
	eval[bool](b, fmt.Sprintf("scrollTo(0, %v), true", scrolled))
}
