//go:build unix

package main

import (
	"bufio"
	"cmp"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"time"
)

// watch times a save in a folder of 1,000 sheets, until the whole report has been written again.
func (b *bench) watch() error {
	paths, err := writeTournament(b.dir, "watched", matches/10)
	if err != nil {
		return err
	}
	cmd := exec.Command(b.program, "check", "--watch", "--tournament", "watched")
	cmd.Dir = b.dir
	notices, err := cmd.StderrPipe()
	if err = cmp.Or(err, cmd.Start()); err != nil {
		return err
	}
	defer cmd.Process.Kill()
	reports := bufio.NewScanner(notices) // each report ends with one line on standard error
	var times []time.Duration
	for i, began := 0, time.Now(); reports.Scan(); i++ {
		times = append(times, time.Since(began))
		if i == 21 {
			times = times[1:] // the first is of all the sheets
			slices.Sort(times)
			took, limit := result{median: times[len(times)/2]}, result{median: 300 * time.Millisecond}
			b.time("`check --watch --tournament`, a save among 1,000", took, "its limit", limit, 1)
			return nil
		}
		began = time.Now()
		if err := saveByRenaming(filepath.Join(b.dir, paths[i])); err != nil {
			return err
		}
	}
	return errors.New("check --watch stopped")
}

func saveByRenaming(path string) error {
	data, err := os.ReadFile(path)
	return cmp.Or(err, os.WriteFile(path+".tmp", append(data, '\n'), 0o666), os.Rename(path+".tmp", path))
}
