//go:build unix

package main

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/convert"
	"github.com/squashsheet/squashsheet/cmd/internal/core/simulate"
)

const title, signature = "Club Championship\n", "\nReferee: J. Mercer\n"

// writeTournament writes whole matches, titled and signed: half logs and half grids, and one in
// fifty with a slip of a random kind in its first game. It returns their paths
// below dir.
func writeTournament(dir, name string, n int) (paths []string, err error) {
	if err := os.MkdirAll(filepath.Join(dir, name), 0o777); err != nil {
		return nil, err
	}
	rng := rand.New(rand.NewPCG(1, 1))
	for i := range n {
		grid := i%2 == 1
		text, err := match(rng, lineUp(rng, n), grid, i%100 == 0 || i%100 == 51)
		if err != nil {
			return nil, err
		}
		paths = append(paths, filepath.Join(name, fmt.Sprintf("%05d.txt", i)))
		if err := os.WriteFile(filepath.Join(dir, paths[i]), []byte(title+text+signature), 0o666); err != nil {
			return nil, err
		}
	}
	return paths, nil
}

// writeList writes the results of whole matches, one to a line, with a heading above each hundred.
func writeList(dir, name string, n int) error {
	rng := rand.New(rand.NewPCG(1, 1))
	var text strings.Builder
	for i := range n {
		if i%100 == 0 {
			fmt.Fprintf(&text, "\nWeek %d\n", 1+i/100)
		}
		names := draw(rng, n)
		fmt.Fprintf(&text, "%s/%s d. %s/%s ", names[0], names[1], names[2], names[3])
		lost := rng.IntN(3)
		for _, game := range rng.Perm(2 + lost) {
			format := "15-%d, "
			if game < lost {
				format = "%d-15, "
			}
			fmt.Fprintf(&text, format, rng.IntN(15))
		}
		fmt.Fprintf(&text, "15-%d\n", rng.IntN(15))
	}
	return os.WriteFile(filepath.Join(dir, name), []byte(text.String()), 0o666)
}

// writeNight writes matches of one game, all in one file. Longer ones would not fit the limit on its size.
func writeNight(dir, name string, n int) error {
	rng := rand.New(rand.NewPCG(1, 1))
	var text strings.Builder
	for i := range n {
		sheet, err := match(rng, lineUp(rng, n)+"; best of: 1", i%2 == 1, false)
		if err != nil {
			return err
		}
		text.WriteString(title + sheet + "\n")
	}
	return os.WriteFile(filepath.Join(dir, name), []byte(text.String()), 0o666)
}

func lineUp(rng *rand.Rand, matches int) string {
	names := draw(rng, matches)
	return fmt.Sprintf("A: %s, %s; B: %s, %s", names[0], names[1], names[2], names[3])
}

// draw picks two of a tournament's pairs, each of which plays about eight of its matches.
func draw(rng *rand.Rand, matches int) [4]string {
	pairs := matches / 4
	a := rng.IntN(pairs)
	b := (a + 1 + rng.IntN(pairs-1)) % pairs
	return [...]string{name(2 * a), name(2*a + 1), name(2 * b), name(2*b + 1)}
}

// name makes up a player's name for each number. Any two differ by more than a letter.
func name(number int) string {
	syllables := strings.Fields("ba ce di fo gu ha je ki lo mu na pe ri so tu va we yi zo ru")
	text := ""
	for range 3 {
		text += syllables[number%len(syllables)] + "bcdfghjklmnpqrstvwxz"[number%len(syllables):][:1]
		number /= len(syllables)
	}
	return strings.ToUpper(text[:1]) + text[1:]
}

func match(rng *rand.Rand, lineUp string, grid, faulty bool) (string, error) {
	start, err := checker.NewScorer(checker.Rules{})
	if err != nil {
		return "", err
	}
	start.Propose(lineUp)
	scorer := *start
	simulate.Match(rng, &scorer)
	layout := convert.Log
	if grid {
		layout = convert.Grid
	}
	text, err := convert.Text(&scorer, layout)
	for kinds := simulate.Kinds(checker.Rules{}, layout); faulty && err == nil; {
		first := scorer.Match().Games[0]
		game, ok := simulate.Play(rng, *start, 1000, layout, simulate.Plan{Kind: kinds[rng.IntN(len(kinds))], Rally: 1 + rng.IntN(20)})
		if ok && game.Winner() == first.Winner {
			return game.String() + text[strings.Index(text, "\ngame 2"):], nil
		}
	}
	return text, err
}
