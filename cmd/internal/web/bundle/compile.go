package bundle

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const (
	command  = "github.com/squashsheet/squashsheet/cmd/internal/web/wasm"
	excelize = "github.com/xuri/excelize/v2"
)

// unwanted is the text of excelize that brings in TLS and the East Asian code pages, for a sheet's
// background picture and for XML that is not UTF-8. Without it the page is 0.9 MB smaller.
var unwanted = map[string][]string{
	"sheet.go":    {`"net/http"`, "", "http.DetectContentType(opts.File)", `""`},
	"excelize.go": {`"golang.org/x/net/html/charset"`, "", "charset.NewReaderLabel", "nil"},
}

// compile returns the core, gzipped, and the script that Go needs to run it.
func compile() (core []byte, support string, err error) {
	dir, err := os.MkdirTemp("", "squashsheet-web")
	if err != nil {
		return nil, "", err
	}
	defer os.RemoveAll(dir)
	modfile, err := leanModule(dir)
	if err != nil {
		return nil, "", err
	}
	output := filepath.Join(dir, "core.wasm")
	const noInlining = "-gcflags=all=-l" // which saves another 0.8 MB
	_, err = goTool("build", "-modfile", modfile, "-trimpath", "-buildvcs=false", noInlining, "-ldflags=-s -w", "-o", output, command)
	if err != nil {
		return nil, "", err
	}
	root, rootErr := goTool("env", "GOROOT")
	script, scriptErr := os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))
	core, err = gzipped(output)
	return core, string(script), errors.Join(rootErr, scriptErr, err)
}

// leanModule writes a go.mod in which excelize is a copy without what is unwanted.
func leanModule(dir string) (modfile string, err error) {
	ours, err := goTool("env", "GOMOD")
	if err != nil {
		return "", err
	}
	theirs, err := goTool("list", "-f", "{{.Dir}}", excelize)
	if err != nil {
		return "", err
	}
	lean := filepath.Join(dir, "excelize")
	modfile = filepath.Join(dir, "go.mod")
	sources, _ := filepath.Glob(filepath.Join(theirs, "*.go")) // the pattern is good
	err = errors.Join(os.Mkdir(lean, 0o777), copyInto(dir, ours), copyInto(dir, strings.TrimSuffix(ours, "mod")+"sum"))
	for _, path := range append(sources, filepath.Join(theirs, "go.mod")) {
		err = errors.Join(err, copyInto(lean, path, unwanted[filepath.Base(path)]...))
	}
	if err == nil {
		_, err = goTool("mod", "edit", "-replace", excelize+"="+lean, modfile)
	}
	return modfile, err
}

func copyInto(dir, path string, replacements ...string) error {
	text, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	changed := strings.NewReplacer(replacements...).Replace(string(text))
	return os.WriteFile(filepath.Join(dir, filepath.Base(path)), []byte(changed), 0o666)
}

func goTool(args ...string) (string, error) {
	tool := exec.Command("go", args...)
	tool.Env, tool.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm"), os.Stderr
	output, err := tool.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", args[0], err)
	}
	return strings.TrimSpace(string(output)), nil
}

func gzipped(path string) ([]byte, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // the level is good
	_, err = w.Write(data)
	err = errors.Join(err, w.Close())
	return packed.Bytes(), err
}
