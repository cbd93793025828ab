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

// A desk is a directory that check --watch runs in.
type desk struct {
	*testing.T
	dir    string
	cmd    *exec.Cmd
	output *bufio.Scanner
}

// save writes a file as Excel does.
func (d *desk) save(name, text string) {
	path := filepath.Join(d.dir, name)
	lock := filepath.Join(filepath.Dir(path), "~$"+filepath.Base(path))
	err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(lock, []byte(text), 0o666), os.Rename(lock, path))
	if err != nil {
		d.Fatal(err)
	}
}

func (d *desk) watch(args ...string) {
	d.cmd = exec.Command("squashsheet", append([]string{"check", "--watch"}, args...)...)
	pipe, _ := d.cmd.StdoutPipe()
	d.cmd.Dir, d.cmd.Stderr, d.output = d.dir, d.cmd.Stdout, bufio.NewScanner(pipe)
	if err := d.cmd.Start(); err != nil {
		d.Fatal(err)
	}
	watchdog := time.AfterFunc(time.Minute, func() { d.cmd.Process.Kill() }) // so that a report that never comes fails the test
	d.Cleanup(func() {
		defer watchdog.Stop()
		d.cmd.Process.Signal(os.Interrupt)
		if err := d.cmd.Wait(); err != nil {
			d.Errorf("after Ctrl-C: %v", err)
		}
	})
}

func (d *desk) await(want string) {
	d.Helper()
	for report := ""; d.output.Scan(); {
		if report += d.output.Text() + "\n"; !strings.Contains(d.output.Text(), "Watching for changes") {
			continue
		}
		if strings.Contains(report, want) {
			return
		}
		report = ""
	}
	d.Fatalf("no report had %q", want)
}

func TestWatchFollowsSaves(t *testing.T) {
	d := &desk{T: t, dir: t.TempDir()}
	d.save("day/draw.txt", "Final\nHale/Roy v Lee/Park\n")
	d.watch("--tournament", "day")
	d.await("has no result or sheet yet")
	d.save("day/court 1/final.txt", "Hale/Roy d. Lee/Park 15-9, 15-16, 15-7, 15-2\n")
	d.await("no game to 15 can end 15-16")
	d.save("day/court 1/final.txt", "Hale/Roy d. Lee/Park 15-9, 15-12, 15-7\n")
	d.await("no findings")
	d.save(".squashsheet.toml", "points = eleven\n")
	d.await(".squashsheet.toml:")
	d.save(".squashsheet.toml", "points = 11\n")
	d.await("no game to 11")
	os.RemoveAll(filepath.Join(d.dir, "day", "court 1"))
	d.await("has no result or sheet yet")
}

func TestWatchFollowsOneFileThroughABadSave(t *testing.T) {
	d := &desk{T: t, dir: t.TempDir()}
	d.save("day/match.txt", "A1 R 0\nA1 R 1\n")
	d.watch("day/match.txt")
	d.await("non-alternating")
	d.save("day/match.txt", "PK\x03\x04")
	d.await("damaged or cut short")
	d.save("day/match.txt", "A1 R 0\nA1 L 1\n")
	d.await("match.txt: ok")
}
