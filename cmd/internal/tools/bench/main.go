//go:build unix

// Command bench times a built squashsheet against baselines taken in the same
// run. It prints a Markdown table, and fails if a target is missed.
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"syscall"
	"time"
)

const matches = 10_000

func main() {
	log.SetFlags(0)
	program := flag.String("program", "bin/squashsheet", "the program to time")
	release := flag.String("release", "", "an earlier build of the `program`, which it must be faster than")
	keep := flag.String("keep", "", "write the sheets to this `directory`, and leave them there")
	flag.Parse()
	if err := run(absolute(*program), absolute(*release), *keep); err != nil {
		log.Fatal(err)
	}
}

func absolute(path string) string {
	whole, err := filepath.Abs(path)
	if err != nil || path == "" {
		return path
	}
	return whole
}

func run(program, release, dir string) (err error) {
	if dir == "" {
		if dir, err = os.MkdirTemp("", "squashsheet-bench"); err != nil {
			return err
		}
		defer os.RemoveAll(dir)
	}
	all, err := writeTournament(dir, "all", matches)
	if err != nil {
		return err
	}
	if _, err := writeTournament(dir, "tenth", matches/10); err != nil {
		return err
	}

	if err := errors.Join(writeList(dir, "list.txt", matches), writeList(dir, "tenth.txt", matches/10)); err != nil {
		return err
	}
	listed, err := race(dir, 21, []string{program, "check", "list.txt"}, []string{program, "results", "list.txt"}, []string{program, "results", "tenth.txt"})
	if err != nil {
		return err
	}

	commands := [][]string{
		append([]string{"wc", "-l"}, all...),
		{program, "check", "all"}, {program, "check", "tenth"},
		{program, "results", "all"}, {program, "results", "tenth"},
	}
	if release != "" {
		commands = append(commands, []string{release, "check", "all"})
	}
	large, err := race(dir, 21, commands...)
	if err != nil {
		return err
	}
	small, err := race(dir, 201, []string{program, "--version"}, []string{program, "check", all[1]})
	if err != nil {
		return err
	}

	met := true
	fmt.Println("| Measure | Took | Baseline | Ratio | Target |\n|---|---|---|---|---|")
	row := func(what string, got result, baselineName string, baseline result, target float64) {
		ratio := float64(got.median) / float64(baseline.median)
		fmt.Printf("| %s | %s | %s: %s | %.2f | %g |\n", what, got, baselineName, baseline, ratio, target)
		met = met && ratio <= target
	}
	row("10,000 matches", large[1], "`wc -l`", large[0], 5)
	if release != "" {
		row("10,000 matches", large[1], "the last release", large[5], 1)
	}
	row("10,000 matches", large[1], "1,000 matches", large[2], 11)
	row("One match", small[1], "`--version`", small[0], 1.5)
	row("`results` of 10,000", large[3], "`check`", large[1], 1.5)
	row("`results` of 10,000", large[3], "`results` of 1,000", large[4], 12)
	row("`results` of a list of 10,000", listed[1], "`check`", listed[0], 1.5)
	row("`results` of a list of 10,000", listed[1], "a list of 1,000", listed[2], 11)
	const format = "\nPeak memory for 10,000 matches: %d MB for `check` (target: under 100), and %d MB for `results` (under 200).\n"
	fmt.Printf(format, large[1].memory/1e6, large[3].memory/1e6)
	if !met || large[1].memory >= 100e6 || large[3].memory >= 200e6 {
		return fmt.Errorf("a target was missed")
	}
	return nil
}

type result struct {
	median time.Duration
	memory int64 // bytes, at the peak
}

func (r result) String() string { return fmt.Sprintf("%.1f ms", r.median.Seconds()*1000) }

// race runs commands by turns, so that whatever else the machine is doing slows
// them alike.
func race(dir string, rounds int, commands ...[]string) ([]result, error) {
	results := make([]result, len(commands))
	times := make([][]time.Duration, len(commands))
	for range rounds {
		for i, words := range commands {
			cmd := exec.Command(words[0], words[1:]...)
			cmd.Dir = dir
			began := time.Now()
			if err := cmd.Run(); err != nil && (cmd.ProcessState == nil || cmd.ProcessState.ExitCode() != 1) {
				return nil, fmt.Errorf("%s %s: %w", words[0], words[1], err)
			}
			times[i] = append(times[i], time.Since(began))
			results[i].memory = max(results[i].memory, peakMemory(cmd.ProcessState))
		}
	}
	for i := range results {
		slices.Sort(times[i])
		results[i].median = times[i][rounds/2]
	}
	return results, nil
}

// peakMemory is an upper bound, since Linux starts the count from the parent's size.
func peakMemory(state *os.ProcessState) int64 {
	peak := int64(state.SysUsage().(*syscall.Rusage).Maxrss)
	if runtime.GOOS == "darwin" {
		return peak
	}
	return peak << 10
}
