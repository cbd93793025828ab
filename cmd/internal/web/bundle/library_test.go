package bundle_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"os"
	"testing"

	"github.com/chromedp/chromedp"
)

func TestAReloadComesBackToTheSamePlace(t *testing.T) {
	b := launch(t)
	b.click("#paste")
	b.press("A1 R 0")
	b.click("#sample")
	b.beginMatch()
	b.click("#rally-B")
	b.goTo("practise")
	b.click("#drill", "#pass", "#next", "#pass")
	correction := b.text("#practise")

	b = b.another() // which has none of the first tab's own storage
	b.do(chromedp.Reload())
	if again := b.text(".screen:not([hidden])"); again != correction {
		t.Errorf("the drill was at\n%s\nand is at\n%s", correction, again)
	}
	b.goTo("score")
	b.expect("#call", "^One–love")
	b.goTo("check")
	b.expect("#verdict", "sample.txt")
	b.click(".files .going")
	if text := eval[string](b, `document.getElementById("text").value`); text != "A1 R 0" {
		t.Errorf("the text is %q", text)
	}
}

func TestTheLibraryKeepsEveryMatch(t *testing.T) {
	b := launch(t)
	b.open(b.file("match.txt", example(t, "final.txt")))
	b.open(b.file("match.txt", example(t, "slip.txt")))
	b.expect("#results", `(?s)match \(2\).txt.*match.txt|match.txt.*match \(2\).txt`)
	b.click("#close-all")
	b.beginMatch("A1", "Zoë")
	b.click("#rally-A", "#next-match")
	b.beginMatch("A1", "Yan")
	b.goTo("library")
	b.expect(".kept", "(?s)Yan and Anne v Beth and Bob\n"+today()+".*Zoë.*1-0; in play.*1 error.*ok")
	b.photograph("library")

	b.click(`.kept li:nth-child(2) [data-do="delete"]`)
	b.expect("#library", "Deleted: Zoë")
	b.click("#restore")
	packed := b.download("#save-all", "score sheets "+today()+".zip")
	archive, err := zip.NewReader(bytes.NewReader(packed), int64(len(packed)))
	if err != nil || len(archive.File) != 4 || archive.File[1].Name != "Zoë-Anne v Beth-Bob "+today()+".txt" {
		t.Fatalf("%v: %+v", err, archive)
	}
	b.click(`.kept li:nth-child(2) [data-do="reopen"]`)
	b.expect("#call", "^One–love. Zoë")

	b.goTo("library")
	b.click(`.kept li:nth-child(3) [data-do="delete"]`)
	b.do(chromedp.Reload())
	if kept := eval[int](b, `document.querySelectorAll(".kept li").length`); kept != 3 {
		t.Errorf("after a deletion the library has %d", kept)
	}
}

// storeAndReload gives the page some keys, as an earlier release would have left them.
func (b *tab) storeAndReload(file string) {
	values, err := os.ReadFile(testdata + "stored/" + file)
	b.must(err)
	eval[bool](b, fmt.Sprintf(`sessionStorage.clear(), localStorage.clear(), Object.assign(localStorage, %s), true`, values))
	b.do(chromedp.Navigate("about:blank"), chromedp.Navigate(b.url))
}

func TestAMatchStoredInFormat2Opens(t *testing.T) {
	b := launch(t)
	b.storeAndReload("page-format-2.json")
	b.expect(".screen:not([hidden]) #call", "Two–one")
	b.click("#rally-B")
	b.do(chromedp.Reload())
	b.expect("#call", "Three–one")
	b.goTo("library")
	if kept := eval[int](b, `document.querySelectorAll(".kept li").length`); kept != 1 {
		t.Errorf("the library has %d", kept)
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
	eval[bool](other, `{
		const key = Object.keys(localStorage).find(key => key.includes(".item.")), item = JSON.parse(localStorage[key]);
		localStorage[key] = JSON.stringify({...item, data: btoa(atob(item.data) + "rally A\n")});
		true
	}`)
	other.click("#rally-B")
	other.expect("#notice", "another tab")
	other.expect("#call", "^Two–love")

	other.click("#next-match")
	other.goTo("library")
	other.click(`[data-do="delete"]`)
	other.do(chromedp.WaitReady(chromedp.CSS(".kept li")))
	other.expect("#notice", "being scored in another tab")
	b.do(chromedp.Reload())
	b.expect("#call", "^Two–love")
}

func TestThePageSaysIfItCannotStore(t *testing.T) {
	b := launch(t)
	b.beginMatch()
	eval[bool](b, `window.setItem = Storage.prototype.setItem, Storage.prototype.setItem = () => { throw new Error("full") }, true`)
	b.click("#rally-A", "#rally-A")
	b.expect("#call", "Two–love")
	b.photograph("unstored")
	if sheet := read(t, b.download("#rescue", "Alvin-Anne v Beth-Bob "+today()+".txt")); sheet.Games()[0].Score.A != 2 {
		t.Errorf("%s", sheet.Source)
	}
	eval[bool](b, `Storage.prototype.setItem = window.setItem, true`)
	b.click("#let")
	if !eval[bool](b, `document.getElementById("unstored").hidden`) {
		t.Error("the warning stays, though there is room again")
	}
}
