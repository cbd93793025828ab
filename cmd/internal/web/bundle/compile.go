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

const command = "github.com/squashsheet/squashsheet/cmd/internal/web/wasm"

// compile returns the core, gzipped, and the script that Go needs to run it.
func compile() (core []byte, support string, err error) {
	dir, err := os.MkdirTemp("", "squashsheet-web")
	if err != nil {
		return nil, "", err
	}
	defer os.RemoveAll(dir)
	output := filepath.Join(dir, "core.wasm")
	_, err = goTool("build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", output, command)
	if err != nil {
		return nil, "", err
	}
	root, rootErr := goTool("env", "GOROOT")
	script, scriptErr := os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))
	core, err = gzipped(output)
	return core, string(script), errors.Join(rootErr, scriptErr, err)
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
