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
	only := flag.String("only", "", "run just one `part`: directory, list, file or watch")
	flag.Parse()
	if err := run(absolute(*program), absolute(*release), *keep, *only); err != nil {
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

func run(program, release, dir, only string) (err error) {
	if dir == "" {
		if dir, err = os.MkdirTemp("", "squashsheet-bench"); err != nil {
			return err
		}
		defer os.RemoveAll(dir)
	}
	b := &bench{program: program, release: release, dir: dir}
	fmt.Println("| Measure | Took | Baseline | Ratio | Target |\n|---|---|---|---|---|")
	for _, part := range parts {
		if only == "" || only == part.name {
			if err := part.run(b); err != nil {
				return err
			}
		}
	}
	if b.missed {
		return errors.New("a target was missed")
	}
	return nil
}

type bench struct {
	program, release, dir string
	missed                bool
}

func (b *bench) row(what, got, baseline string, ratio, target float64) {
	fmt.Printf("| %s | %s | %s | %.2f | %g |\n", what, got, baseline, ratio, target)
	b.missed = b.missed || ratio > target
}

func (b *bench) time(what string, got result, baselineName string, baseline result, target float64) {
	b.row(what, got.String(), baselineName+": "+baseline.String(), float64(got.median)/float64(baseline.median), target)
}

func (b *bench) memory(what string, got result, baselineName string, baseline int64, target float64) {
	megabytes := func(bytes int64) string { return fmt.Sprintf("%d MB", bytes/1e6) }
	b.row(what+", peak memory", megabytes(got.memory), baselineName+": "+megabytes(baseline), float64(got.memory)/float64(baseline), target)
}

func (b *bench) command(words ...string) []string { return append([]string{b.program}, words...) }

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
