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
	play func(g *underWay, next *line) (ok bool)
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

var (
	WrongColumn = &Kind{Name: "column", pen: wrongColumn, Codes: codes(checker.WrongColumn)}
	WrongBox    = &Kind{Name: "box", pen: wrongBox, Codes: codes(checker.NonAlternating)}
	WrongSlash  = &Kind{Name: "slash", pen: wrongSlash, Codes: codes(checker.WrongSlash)}
	WrongPlayer = &Kind{Name: "player", pen: wrongPlayer, needs: partners,
		Codes: codes(checker.WrongServer, checker.SkippedPartner, checker.OpeningHand)}
	WrongTeam      = &Kind{Name: "team", pen: wrongTeam, Codes: codes(checker.WrongServer, checker.SkippedPartner, checker.OpeningHand)}
	ServeLeftOut   = &Kind{Name: "serve left out", pen: dropServe, Codes: codes(checker.MissingMark, checker.SkippedPartner)}
	ServeAdded     = &Kind{Name: "serve added", pen: addServe, Codes: codes(checker.ExtraMark)}
	XLeftOut       = &Kind{Name: "X left out", pen: dropX, needs: twoHands, Codes: codes(checker.MissingX)}
	XAdded         = &Kind{Name: "X added", pen: addX, needs: twoHands, Codes: codes(checker.BadX)}
	WrongTeamX     = &Kind{Name: "X for the wrong team", pen: wrongTeamX, needs: twoHands, Codes: codes(checker.BadX)}
	LineRepeated   = &Kind{Name: "line repeated", pen: repeat, only: logs, Codes: codes(checker.ExtraMark, checker.BadX)}
	LinesSwapped   = &Kind{Name: "lines swapped", pen: swap, only: logs, Codes: codes(checker.OutOfOrder)}
	RowShifted     = &Kind{Name: "row shifted", pen: shift, only: grids, Codes: codes(checker.WrongColumn)}
	PartnerSkipped = &Kind{Name: "partner skipped", play: skipPartner, needs: twoHands, Codes: codes(checker.SkippedPartner)}
	BoxRepeated    = &Kind{Name: "box repeated", play: repeatBox, Codes: codes(checker.NonAlternating)}
	OpenedTwice    = &Kind{Name: "second opening hand", play: openTwice, needs: twoHands, Codes: codes(checker.OpeningHand)}
	OrderChanged   = &Kind{Name: "order changed", play: changeOrder, needs: partners,
		Codes: codes(checker.WrongServer, checker.SkippedPartner)}
	ColumnSkipped = &Kind{Name: "column skipped", play: skipColumn, Codes: codes(checker.WrongColumn, checker.MissingMark)}
)

var kinds = []*Kind{
	WrongColumn, WrongBox, WrongSlash, WrongPlayer, WrongTeam, ServeLeftOut, ServeAdded,
	XLeftOut, XAdded, WrongTeamX, LineRepeated, LinesSwapped, RowShifted,
	PartnerSkipped, BoxRepeated, OpenedTwice, OrderChanged, ColumnSkipped,
}

// Kinds returns the slips that can happen under some rules, in a log or in a grid.
func Kinds(rules checker.Rules, grid bool) []*Kind {
	return slices.DeleteFunc(slices.Clone(kinds), func(k *Kind) bool {
		isOtherForm := k.only == logs && grid || k.only == grids && !grid
		return isOtherForm || k.needs == partners && rules.Players() < 2 || k.needs == twoHands && rules.Hands() < 2
	})
}
