package simulate

import (
	"math/rand/v2"
	"slices"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/convert"
)

// A Kind is a kind of slip.
type Kind struct {
	Name  string
	Codes []checker.Code // any of which is right for it

	notIn []convert.Layout
	needs need

	// pen spoils the record, given the line of a rally's serve, and returns the
	// line to blame. play sends the game astray just before a serve.
	pen  func(g *Game, rng *rand.Rand, serve int) (at int, ok bool)
	play func(g *underWay, next *line) (ok bool)
}

var (
	inGrid     = []convert.Layout{convert.Grid}
	inVertical = []convert.Layout{convert.Vertical}
	inLines    = []convert.Layout{convert.Log, convert.Vertical}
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
	WrongSlash  = &Kind{Name: "slash", pen: wrongSlash, notIn: inVertical, Codes: codes(checker.WrongSlash)}
	WrongPlayer = &Kind{Name: "player", pen: wrongPlayer, needs: partners,
		Codes: codes(checker.WrongServer, checker.SkippedPartner, checker.OpeningHand)}
	WrongTeam    = &Kind{Name: "team", pen: wrongTeam, Codes: codes(checker.WrongServer, checker.SkippedPartner, checker.OpeningHand)}
	ServeLeftOut = &Kind{Name: "serve left out", pen: dropServe, Codes: codes(checker.MissingMark, checker.SkippedPartner)}
	serveAdded   = &Kind{Name: "serve added", pen: addServe, Codes: codes(checker.ExtraMark)}
	XLeftOut     = &Kind{Name: "X left out", pen: dropX, notIn: inVertical, needs: twoHands, Codes: codes(checker.MissingX)}
	XAdded       = &Kind{Name: "X added", pen: addX, notIn: inVertical, needs: twoHands, Codes: codes(checker.BadX)}
	WrongTeamX   = &Kind{Name: "X for the wrong team", pen: wrongTeamX, notIn: inVertical, needs: twoHands,
		Codes: codes(checker.BadX)}
	LineRepeated   = &Kind{Name: "line repeated", pen: repeat, notIn: inGrid, Codes: codes(checker.ExtraMark, checker.BadX)}
	LinesSwapped   = &Kind{Name: "lines swapped", pen: swap, notIn: inGrid, Codes: codes(checker.OutOfOrder)}
	RowShifted     = &Kind{Name: "row shifted", pen: shift, notIn: inLines, Codes: codes(checker.WrongColumn)}
	PartnerSkipped = &Kind{Name: "partner skipped", play: skipPartner, needs: twoHands, Codes: codes(checker.SkippedPartner)}
	BoxRepeated    = &Kind{Name: "box repeated", play: repeatBox, Codes: codes(checker.NonAlternating)}
	OpenedTwice    = &Kind{Name: "second opening hand", play: openTwice, needs: twoHands, Codes: codes(checker.OpeningHand)}
	OrderChanged   = &Kind{Name: "order changed", play: changeOrder, needs: partners,
		Codes: codes(checker.WrongServer, checker.SkippedPartner)}
	ColumnSkipped = &Kind{Name: "column skipped", play: skipColumn, Codes: codes(checker.WrongColumn, checker.MissingMark)}
)

var kinds = []*Kind{
	WrongColumn, WrongBox, WrongSlash, WrongPlayer, WrongTeam, ServeLeftOut, serveAdded,
	XLeftOut, XAdded, WrongTeamX, LineRepeated, LinesSwapped, RowShifted,
	PartnerSkipped, BoxRepeated, OpenedTwice, OrderChanged, ColumnSkipped,
}

// Kinds returns the slips that can happen under some rules, in a log, a grid or a vertical sheet.
func Kinds(rules checker.Rules, layout convert.Layout) []*Kind {
	return slices.DeleteFunc(slices.Clone(kinds), func(k *Kind) bool {
		isOtherForm := slices.Contains(k.notIn, layout)
		return isOtherForm || k.needs == partners && rules.Players() < 2 || k.needs == twoHands && rules.Hands() < 2
	})
}
