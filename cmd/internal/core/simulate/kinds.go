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

	notIn []convert.Layout // the layouts in which it cannot happen
	needs need

	// Each kind has one of these. inRecord spoils the record, given the line of a rally's serve,
	// and returns the line to blame. inPlay makes the players go wrong just before a serve.
	inRecord func(g *Game, rng *rand.Rand, serve int) (at int, ok bool)
	inPlay   func(g *gameInPlay, next *line) (ok bool)
}

var (
	inGrid     = []convert.Layout{convert.Grid}
	inVertical = []convert.Layout{convert.Vertical}
	inLines    = []convert.Layout{convert.Log, convert.Vertical}
)

// A need is something that the rules must have for a kind of slip to be possible.
type need int

const (
	partners need = iota + 1
	twoHands
)

func (n need) isMetBy(rules checker.Rules) bool {
	switch n {
	case partners:
		return rules.Players() >= 2
	case twoHands:
		return rules.Hands() >= 2
	}
	return true
}

// IsPen reports whether the game was legal and only its record is off.
func (k *Kind) IsPen() bool { return k.inRecord != nil }

func codes(list ...checker.Code) []checker.Code { return list }

var (
	WrongColumn = &Kind{Name: "column", inRecord: wrongColumn, Codes: codes(checker.WrongColumn)}
	WrongBox    = &Kind{Name: "box", inRecord: wrongBox, Codes: codes(checker.NonAlternating)}
	WrongSlash  = &Kind{Name: "slash", inRecord: wrongSlash, notIn: inVertical, Codes: codes(checker.WrongSlash)}
	WrongPlayer = &Kind{Name: "player", inRecord: wrongPlayer, needs: partners,
		Codes: codes(checker.WrongServer, checker.SkippedPartner, checker.OpeningHand)}
	WrongTeam    = &Kind{Name: "team", inRecord: wrongTeam, Codes: codes(checker.WrongServer, checker.SkippedPartner, checker.OpeningHand)}
	ServeLeftOut = &Kind{Name: "serve left out", inRecord: dropServe, Codes: codes(checker.MissingMark, checker.SkippedPartner)}
	serveAdded   = &Kind{Name: "serve added", inRecord: addServe, Codes: codes(checker.ExtraMark)}
	XLeftOut     = &Kind{Name: "X left out", inRecord: dropX, notIn: inVertical, needs: twoHands, Codes: codes(checker.MissingX)}
	XAdded       = &Kind{Name: "X added", inRecord: addX, notIn: inVertical, needs: twoHands, Codes: codes(checker.BadX)}
	WrongTeamX   = &Kind{Name: "X for the wrong team", inRecord: wrongTeamX, notIn: inVertical, needs: twoHands,
		Codes: codes(checker.BadX)}
	LineRepeated   = &Kind{Name: "line repeated", inRecord: repeat, notIn: inGrid, Codes: codes(checker.ExtraMark, checker.BadX)}
	LinesSwapped   = &Kind{Name: "lines swapped", inRecord: swap, notIn: inGrid, Codes: codes(checker.OutOfOrder)}
	RowShifted     = &Kind{Name: "row shifted", inRecord: shift, notIn: inLines, Codes: codes(checker.WrongColumn)}
	PartnerSkipped = &Kind{Name: "partner skipped", inPlay: skipPartner, needs: twoHands, Codes: codes(checker.SkippedPartner)}
	BoxRepeated    = &Kind{Name: "box repeated", inPlay: repeatBox, Codes: codes(checker.NonAlternating)}
	OpenedTwice    = &Kind{Name: "second opening hand", inPlay: openTwice, needs: twoHands, Codes: codes(checker.OpeningHand)}
	OrderChanged   = &Kind{Name: "order changed", inPlay: changeOrder, needs: partners,
		Codes: codes(checker.WrongServer, checker.SkippedPartner)}
	ColumnSkipped = &Kind{Name: "column skipped", inPlay: skipColumn, Codes: codes(checker.WrongColumn, checker.MissingMark)}
)

var kinds = []*Kind{
	WrongColumn, WrongBox, WrongSlash, WrongPlayer, WrongTeam, ServeLeftOut, serveAdded,
	XLeftOut, XAdded, WrongTeamX, LineRepeated, LinesSwapped, RowShifted,
	PartnerSkipped, BoxRepeated, OpenedTwice, OrderChanged, ColumnSkipped,
}

// Kinds returns the slips that can happen under some rules, in a log, a grid or a vertical sheet.
func Kinds(rules checker.Rules, layout convert.Layout) []*Kind {
	return slices.DeleteFunc(slices.Clone(kinds), func(k *Kind) bool {
		return slices.Contains(k.notIn, layout) || !k.needs.isMetBy(rules)
	})
}
