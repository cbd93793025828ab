package bundle_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"

	"github.com/squashsheet/squashsheet/cmd/internal/web/bundle"
)

// These tests drive the page in the Chromium that CHROMIUM names. The Makefile looks for one.

var builtPage = sync.OnceValues(func() ([]byte, error) { return bundle.Build("test") })

// A tab is the page, open from a file, on a phone's screen.
type tab struct {
	testing.TB
	ctx            context.Context
	url, downloads string
}

func launch(t testing.TB) *tab {
	t.Helper()
	program := os.Getenv("CHROMIUM")
	if program == "" {
		t.Skip("CHROMIUM does not name a browser")
	}
	html, err := builtPage()
	path := filepath.Join(t.TempDir(), "squashsheet.html")
	if err = errors.Join(err, os.WriteFile(path, html, 0o666)); err != nil {
		t.Fatal(err)
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(program), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	patience, giveUp := context.WithTimeout(context.Background(), 5*time.Minute)
	allocator, stop := chromedp.NewExecAllocator(patience, options...)
	b := &tab{TB: t, url: "file://" + filepath.ToSlash(path), downloads: t.TempDir()}
	b.ctx, _ = chromedp.NewContext(allocator)
	t.Cleanup(func() {
		chromedp.Cancel(b.ctx)
		stop()
		giveUp()
	})
	b.visit()
	_, err = chromedp.CallBrowser(b.ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: b.downloads})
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
			b.Fatalf("there is no %s to click:\n%s", selector, b.text("body"))
		}
		b.do(chromedp.Click(chromedp.CSS(selector)))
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

// set fills in a form's fields, given as names and values.
func (b *tab) set(fields ...string) {
	b.Helper()
	for pair := range slices.Chunk(fields, 2) {
		eval[string](b, fmt.Sprintf(`document.querySelector('.screen:not([hidden]) [name=%q]').value = %q`, pair[0], pair[1]))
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

// photograph keeps a picture, if SHOTS names a directory for it.
func (b *tab) photograph(name string) {
	if dir := os.Getenv("SHOTS"); dir != "" {
		picture, err := chromedp.Run(b.ctx, chromedp.FullScreenshot(100))
		b.must(errors.Join(err, os.WriteFile(filepath.Join(dir, name+".png"), picture, 0o666)))
	}
}
