//go:build unix

package main

import (
	"bufio"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func TestWatchFollowsSaves(t *testing.T) {
	dir := t.TempDir()
	save := func(name, text string) { // as Excel does
		path := filepath.Join(dir, name)
		lock := filepath.Join(filepath.Dir(path), "~$"+filepath.Base(path))
		err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(lock, []byte(text), 0o666), os.Rename(lock, path))
		if err != nil {
			t.Fatal(err)
		}
	}
	save("day/draw.txt", "Final\nHale/Roy v Lee/Park\n")
	cmd := exec.Command("squashsheet", "check", "--watch", "--tournament", "day")
	pipe, _ := cmd.StdoutPipe()
	cmd.Dir, cmd.Stderr = dir, cmd.Stdout
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	defer time.AfterFunc(time.Minute, func() { cmd.Process.Kill() }).Stop() // so that a report that never comes fails the test
	output := bufio.NewScanner(pipe)
	await := func(want string) {
		t.Helper()
		for report := ""; output.Scan(); {
			if report += output.Text() + "\n"; !strings.Contains(output.Text(), "Watching for changes") {
				continue
			}
			if strings.Contains(report, want) {
				return
			}
			report = ""
		}
		t.Fatalf("no report had %q", want)
	}

	await("has no result or sheet yet")
	save("day/court 1/final.txt", "Hale/Roy d. Lee/Park 15-9, 15-16, 15-7, 15-2\n")
	await("no game to 15 can end 15-16")
	save("day/court 1/final.txt", "Hale/Roy d. Lee/Park 15-9, 15-12, 15-7\n")
	await("no findings")
	save(".squashsheet.toml", "points = eleven\n")
	await(".squashsheet.toml:")
	save(".squashsheet.toml", "points = 11\n")
	await("no game to 11")
	os.RemoveAll(filepath.Join(dir, "day", "court 1"))
	await("has no result or sheet yet")

	cmd.Process.Signal(os.Interrupt)
	if err := cmd.Wait(); err != nil {
		t.Errorf("after Ctrl-C: %v", err)
	}
}
