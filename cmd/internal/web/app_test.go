package web_test

import (
	"encoding/json"
	"html"
	"maps"
	"math/rand/v2"
	"net/url"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/squashsheet/squashsheet/cmd/internal/web"
)

// A browser keeps what an app stores and shows. The tests in package bundle use a real one.
type browser struct {
	*testing.T
	app   *web.App
	store map[string]string
	parts map[string]string
}

const placeKey = "squashsheet.place"

func visit(t *testing.T, store map[string]string) *browser {
	b := &browser{t, web.New(), maps.Clone(store), map[string]string{}}
	fields := []string{"place", store[placeKey]}
	for key, value := range store {
		fields = append(fields, key, value)
	}
	b.do("start", fields...)
	return b
}

func (b *browser) do(action string, fields ...string) *web.Reply {
	b.Helper()
	request := &web.Request{Action: action, Fields: url.Values{}}
	for pair := range slices.Chunk(fields, 2) {
		request.Fields.Add(pair[0], pair[1])
	}
	reply := b.app.Do(request)
	if strings.Contains(reply.Notice, "fault of its own") || strings.Contains(reply.Notice, "could not be drawn") {
		b.Fatalf("%s %q: %s", action, fields, reply.Notice)
	}
	maps.Copy(b.store, reply.Store)
	b.store[placeKey] = reply.Place
	for id, part := range reply.Parts {
		b.parts[id] = string(part)
	}
	return reply
}

var (
	tag      = regexp.MustCompile(`(<span class="place">[^<]*|<[^>]*>|\s)+`)
	fileID   = regexp.MustCompile(`name="file" value="(\w+)"`)
	notation = regexp.MustCompile(`(put|write|with|add|say how:) "|squashsheet|--[a-z]|\blines? \d`)
)

func (b *browser) text(id string) string {
	return html.UnescapeString(tag.ReplaceAllString(b.parts[id], " "))
}

func (b *browser) file(id string) string { return fileID.FindStringSubmatch(b.parts[id])[1] }

var names = []string{"A1", "Alvin", "A2", "Anne", "B1", "Beth", "B2", "Bob"}

func TestALibraryInFormat3Opens(t *testing.T) {
	var store map[string]string
	data, _ := os.ReadFile("../../../testdata/stored/page-format-3.json")
	if err := json.Unmarshal(data, &store); err != nil {
		t.Fatal(err)
	}
	b := visit(t, store)
	b.do("library")
	for id, want := range map[string]string{
		"court": "One–love", "papers": "accepted: non-alternating", "stated": "Won by Alvin", "files": "sample.txt",
		"practise": "Exercise 2 of 3", "library": "in play",
	} {
		if !strings.Contains(b.text(id), want) {
			t.Errorf("%s lacks %q: %s", id, want, b.text(id))
		}
	}
}

func TestAPhotoIsNotStored(t *testing.T) {
	b := visit(t, map[string]string{})
	reply := b.app.Do(&web.Request{Action: "open", Files: []web.File{{Name: "a.png", Data: []byte("\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR")}}})
	stored := strings.Join(slices.Collect(maps.Values(reply.Store)), "")
	if stored != "" || !strings.Contains(string(reply.Parts["verdict"]), "picture") {
		t.Errorf("%+v", reply)
	}
}

func TestAVerticalCopyIsSpokenOfByItsOwnLines(t *testing.T) {
	b := visit(t, map[string]string{})
	b.do("grid", append([]string{"rules", "singles", "scoring", "hand-in-hand-out"}, names...)...)
	for _, cell := range [][2]string{{"cell-0-1-0", "0R"}, {"cell-0-1-1", "1L"}, {"cell-0-3-2", "0R"}, {"cell-0-3-3", "1R"}} {
		b.do("cell", "file", b.file("doc"), "id", cell[0], "value", cell[1])
	}
	if text := b.text("papers"); !strings.Contains(text, "line 4 should be Beth's 1L") {
		t.Error(text)
	}
}

// Whatever is tapped into a copy, it comes back after a reload, and no message asks for a line to be typed.
func TestRandomTapsInACopy(t *testing.T) {
	rng := rand.New(rand.NewPCG(29, 2))
	keys := []string{"R", "L", "R", "L", "R/", "L/", "X", "/", "?", ""}
	for n := range 9 {
		b := visit(t, map[string]string{})
		rules := []string{"hardball", "softball", "singles"}[n%3]
		b.do("grid", append([]string{"rules", rules, "best-of", "3", "points", "5"}, names...)...)
		id := b.file("doc")
		for range 40 {
			switch rng.IntN(12) {
			case 0:
				b.do([]string{"undo", "redo", "grow", "whole", "fix-all", "due"}[rng.IntN(6)], "file", id)
			case 1:
				b.do("game", "file", id, "game", string(rune('0'+rng.IntN(3))))
			case 2:
				b.do("stated", "file", id, "game", "0", "A", "5", "B", "3", "ending", string(rune('0'+rng.IntN(5))))
			default:
				b.do("key", "file", id, "key", keys[rng.IntN(len(keys))])
			}
			if notation.MatchString(b.text("papers")) {
				t.Fatalf("this speaks of the notation: %s", b.text("papers"))
			}
		}
		again := visit(t, b.store)
		if again.parts["grid"] != b.parts["grid"] || again.text("papers") != b.text("papers") {
			t.Fatalf("before the reload:\n%s%s\nand after:\n%s%s",
				b.text("grid"), b.text("papers"), again.text("grid"), again.text("papers"))
		}
	}
}
