// Package bundle builds the web page as one file.
package bundle

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"fmt"
	"html/template"
	"slices"
	"strconv"
	"strings"

	"github.com/squashsheet/squashsheet/cmd/internal/core/page"
	"github.com/squashsheet/squashsheet/cmd/internal/tools/licences"
	"github.com/squashsheet/squashsheet/grammar"
)

//go:embed page.html app.css *.js
var files embed.FS

// Build compiles the core, and returns the page. It must run inside this module.
func Build(version string) ([]byte, error) {
	core, support, err := compile()
	if err != nil {
		return nil, err
	}
	shared, err := page.Style()
	if err != nil {
		return nil, err
	}
	notices, err := licences.Of(command, "js", "wasm")
	if err != nil {
		return nil, err
	}
	style := string(shared) + read("app.css")
	script := read("store.js") + read("taps.js") + read("keys.js") + read("view.js") + read("main.js")
	data := pageData{
		Version: version, Notices: notices, LongestFile: grammar.MaxFileSize,
		Policy: fmt.Sprintf(policy, hash(script), hash(style)),
		Style:  element("style", "", style),
		Worker: element("script", ` id="worker" type="text/plain"`, support+read("worker.js")),
		Core:   element("script", ` id="core" type="application/octet-stream"`, pack(core)),
		Script: element("script", ` type="module"`, script),
	}
	var out bytes.Buffer
	err = template.Must(template.ParseFS(files, "page.html")).Execute(&out, data)
	return out.Bytes(), err
}

// policy lets the page load nothing and send nothing. Its worker is bound by it too.
const policy = "default-src 'none'; script-src '%s' 'wasm-unsafe-eval'; style-src '%s'; worker-src blob:; img-src data:; " +
	"form-action 'none'; base-uri 'none'"

type pageData struct {
	Version, Policy, Notices    string
	LongestFile                 int
	Style, Worker, Core, Script template.HTML
}

func read(name string) string {
	text, _ := files.ReadFile(name) // it is embedded
	return string(text)
}

// element is written here, since a template would change the text that the policy has the hash of.
func element(tag, attributes, text string) template.HTML {
	return template.HTML("<" + tag + attributes + ">" + text + "</" + tag + ">")
}

func hash(text string) string {
	sum := sha256.Sum256([]byte(text))
	return "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
}

// unsafe has the characters that HTML or a mailer would change. worker.js has the same.
const unsafe = "\x00\r<"

// pack writes seven bits to a byte, which takes a megabyte less than base64.
// Seven that would be unsafe share a character of two bytes with the next seven.
func pack(data []byte) string {
	var sevens []rune
	bits, held := 0, 0
	for _, b := range append(slices.Clip(data), 0, 0) {
		bits, held = bits<<8|int(b), held+8
		for ; held >= 7; held -= 7 {
			sevens = append(sevens, rune(bits>>(held-7)&0x7f))
		}
	}
	var text strings.Builder
	for i := 0; i < len(sevens)-1; i++ {
		if which := strings.IndexRune(unsafe, sevens[i]); which >= 0 {
			i++
			sevens[i] |= rune(which+2) << 7
		}
		text.WriteRune(sevens[i])
	}
	return strconv.Itoa(len(data)) + ":" + text.String()
}
