//go:build unix

package main

import (
	"errors"
	"strings"
)

var parts = []struct {
	name string
	run  func(*bench) error
}{{"directory", (*bench).directory}, {"list", (*bench).list}, {"file", (*bench).file}, {"watch", (*bench).watch}}

// directory times a file for each match.
func (b *bench) directory() error {
	all, allErr := writeTournament(b.dir, "all", matches)
	_, tenthErr := writeTournament(b.dir, "tenth", matches/10)
	if err := errors.Join(allErr, tenthErr); err != nil {
		return err
	}
	commands := [][]string{
		append([]string{"wc", "-l"}, all...),
		b.command("check", "all"), b.command("check", "tenth"),
		b.command("results", "all"), b.command("results", "tenth"), b.command("check", "--tournament", "all"),
	}
	if b.release != "" {
		commands = append(commands, []string{b.release, "check", "all"})
	}
	large, err := race(b.dir, 21, commands...)
	if err != nil {
		return err
	}
	small, err := race(b.dir, 201, b.command("--version"), b.command("check", all[1]))
	if err != nil {
		return err
	}
	count, check, checkTenth, results, resultsTenth := large[0], large[1], large[2], large[3], large[4]
	b.time("10,000 sheets", check, "`wc -l`", count, 5)
	if b.release != "" {
		b.time("10,000 sheets", check, "the last release", large[len(large)-1], 1)
	}
	b.time("10,000 sheets", check, "1,000 sheets", checkTenth, 11)
	b.memory("10,000 sheets", check, "its limit", 100e6, 1)
	b.time("One sheet", small[1], "`--version`", small[0], 1.5)
	b.time("`check --tournament` of 10,000", large[5], "`check`", check, 1.5)
	b.time("`results` of 10,000", results, "`check`", check, 1.5)
	b.time("`results` of 10,000", results, "`results` of 1,000", resultsTenth, 12)
	b.memory("`results` of 10,000", results, "its limit", 200e6, 1)
	return nil
}

// list times a file of results.
func (b *bench) list() error {
	if err := errors.Join(writeList(b.dir, "list.txt", matches), writeList(b.dir, "tenth.txt", matches/10)); err != nil {
		return err
	}
	listed, err := race(b.dir, 21, b.command("check", "list.txt"), b.command("results", "list.txt"), b.command("results", "tenth.txt"))
	if err != nil {
		return err
	}
	b.time("`results` of a list of 10,000", listed[1], "`check`", listed[0], 1.5)
	b.time("`results` of a list of 10,000", listed[1], "a list of 1,000", listed[2], 11)
	return nil
}

// file times the commands that replay every match of one large file.
func (b *bench) file() error {
	if err := writeNight(b.dir, "night.txt", matches); err != nil {
		return err
	}
	names := []string{"check", "show", "show --format html", "convert --to log", "convert --to grid"}
	var commands [][]string
	for _, name := range names {
		commands = append(commands, b.command(append(strings.Fields(name), "night.txt")...))
	}
	took, err := race(b.dir, 5, commands...)
	for i := 1; err == nil && i < len(names); i++ {
		what := "`" + names[i] + "` of a file of 10,000"
		b.time(what, took[i], "`check`", took[0], 3)
		b.memory(what, took[i], "`check`", took[0].memory, 2)
	}
	return err
}
