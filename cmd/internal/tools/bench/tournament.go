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
	"github.com/squashsheet/squashsheet/cmd/internal/core/forge"
)

// writeTournament writes whole matches: half logs and half grids, and one in
// fifty with a slip of a random kind in its first game. It returns their paths
// below dir.
func writeTournament(dir, name string, n int) (paths []string, err error) {
	if err := os.MkdirAll(filepath.Join(dir, name), 0o777); err != nil {
		return nil, err
	}
	rng := rand.New(rand.NewPCG(1, 1))
	for i := range n {
		grid := i%2 == 1
		text, err := match(rng, grid, i%100 == 0 || i%100 == 51)
		if err != nil {
			return nil, err
		}
		paths = append(paths, filepath.Join(name, fmt.Sprintf("%05d.txt", i)))
		if err := os.WriteFile(filepath.Join(dir, paths[i]), []byte(text), 0o666); err != nil {
			return nil, err
		}
	}
	return paths, nil
}

func match(rng *rand.Rand, grid, faulty bool) (string, error) {
	start, err := forge.NewScorer(checker.Rules{})
	if err != nil {
		return "", err
	}
	scorer := *start
	forge.Match(rng, &scorer)
	text, err := convert.Text(&scorer, map[bool]convert.Form{false: convert.Log, true: convert.Grid}[grid])
	for kinds := forge.Kinds(checker.Rules{}, grid); faulty && err == nil; {
		first := scorer.Match().Games[0]
		game, ok := forge.Play(rng, *start, 1000, grid, forge.Plan{Kind: kinds[rng.IntN(len(kinds))], Rally: 1 + rng.IntN(20)})
		if ok && game.Winner() == first.Winner {
			return game.String() + text[strings.Index(text, "\ngame 2"):], nil
		}
	}
	return text, err
}
