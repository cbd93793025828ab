package forge

import (
	"math/rand/v2"
	"slices"

	"github.com/squashsheet/squashsheet/checker"
)

// A Kind is a kind of slip.
type Kind struct {
	Name  string
	Codes []checker.Code // any of which is right for it

	only  form
	needs need

	// pen spoils the record, given the line of a rally's serve, and returns the
	// line to blame. play sends the game astray just before a serve.
	pen  func(g *Game, rng *rand.Rand, serve int) (at int, ok bool)
	play func(c *court, next *line) (ok bool)
}

type form int

const (
	logs form = iota + 1
	grids
)

type need int

const (
	partners need = iota + 1
	twoHands
)

// IsPen reports whether the game was legal and only its record is off.
func (k *Kind) IsPen() bool { return k.pen != nil }

func codes(list ...checker.Code) []checker.Code { return list }

var kinds = []*Kind{
	{Name: "column", pen: wrongColumn, Codes: codes(checker.WrongColumn)},
	{Name: "box", pen: wrongBox, Codes: codes(checker.NonAlternating)},
	{Name: "slash", pen: wrongSlash, Codes: codes(checker.WrongSlash)},
	{Name: "player", pen: wrongPlayer, needs: partners, Codes: codes(checker.WrongServer, checker.SkippedPartner, checker.OpeningHand)},
	{Name: "team", pen: wrongTeam, Codes: codes(checker.WrongServer, checker.SkippedPartner, checker.OpeningHand)},
	{Name: "serve left out", pen: dropServe, Codes: codes(checker.MissingMark, checker.SkippedPartner)},
	{Name: "serve added", pen: addServe, Codes: codes(checker.ExtraMark)},
	{Name: "X left out", pen: dropX, needs: twoHands, Codes: codes(checker.MissingX)},
	{Name: "X added", pen: addX, needs: twoHands, Codes: codes(checker.BadX)},
	{Name: "X for the wrong team", pen: wrongTeamX, needs: twoHands, Codes: codes(checker.BadX)},
	{Name: "line repeated", pen: repeat, only: logs, Codes: codes(checker.ExtraMark, checker.BadX)},
	{Name: "lines swapped", pen: swap, only: logs, Codes: codes(checker.OutOfOrder)},
	{Name: "row shifted", pen: shift, only: grids, Codes: codes(checker.WrongColumn)},
	{Name: "partner skipped", play: skipPartner, needs: twoHands, Codes: codes(checker.SkippedPartner)},
	{Name: "box repeated", play: repeatBox, Codes: codes(checker.NonAlternating)},
	{Name: "second opening hand", play: openTwice, needs: twoHands, Codes: codes(checker.OpeningHand)},
	{Name: "order changed", play: changeOrder, needs: partners, Codes: codes(checker.WrongServer, checker.SkippedPartner)},
	{Name: "column skipped", play: skipColumn, Codes: codes(checker.WrongColumn, checker.MissingMark)},
}

// Kinds returns the slips that can happen under some rules, in a log or in a grid.
func Kinds(rules checker.Rules, grid bool) []*Kind {
	return slices.DeleteFunc(slices.Clone(kinds), func(k *Kind) bool {
		return k.only == logs && grid || k.only == grids && !grid || k.needs == partners && rules.Players() < 2 || k.needs == twoHands && rules.Hands() < 2
	})
}
