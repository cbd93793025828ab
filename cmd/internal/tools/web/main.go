// Command web writes the web page.
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"github.com/squashsheet/squashsheet/cmd/internal/web/bundle"
)

func main() {
	log.SetFlags(0)
	version := flag.String("version", "dev", "to show in the page")
	out := flag.String("o", "bin/squashsheet.html", "the `file` to write")
	flag.Parse()
	html, err := bundle.Build(*version)
	if err == nil {
		err = errors.Join(os.MkdirAll(filepath.Dir(*out), 0o777), os.WriteFile(*out, html, 0o666))
	}
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s: %.2f MB\n", *out, float64(len(html))/1e6)
}
