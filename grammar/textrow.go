package grammar

import (
	"github.com/squashsheet/squashsheet/grammar/internal/fact"
	"github.com/squashsheet/squashsheet/grammar/internal/record"
	"github.com/squashsheet/squashsheet/grammar/internal/table"
)

// A textRow is a row of a text block, with what it says when taken by itself.
type textRow struct {
	table.Row
	kind    rowKind
	line    parsed          // for a statement or a bare rally
	records []record.Record // for a result
	reading *fact.Reading   // for the other kinds

	headsResults bool // it stands above a result, and so may name an event or a round
}

type rowKind uint8

const (
	statementRow rowKind = iota
	bareRally            // "A", "Beth" or "A wins", which is a rally only in a log
	proseRow
	tableRow  // a row of a summary, or text beside a grid
	titleRow  // a Markdown heading, or what stands in a grid's corner
	hiddenRow // marks behind #
	resultRow // whole results, or the headings of a table of them
)

// isHeading reports whether a row could start a game or a match.
func (row *textRow) isHeading() bool {
	if row.kind == statementRow {
		return row.gameLine() != nil
	}
	return row.isFreeText() && (!row.reading.Game.Empty() || !row.reading.Match.Empty())
}

// isFreeText reports whether a row is prose or a title.
func (row *textRow) isFreeText() bool { return row.kind == proseRow || row.kind == titleRow }

// gameLine returns the "game 2" or "next game" statement of a row, or nil.
func (row *textRow) gameLine() *Game {
	for _, s := range row.line.statements {
		if game, ok := s.(*Game); ok {
			return game
		}
	}
	return nil
}

// startsMatch reports whether a row names a match, or the sides of one, without giving a result.
func (row *textRow) startsMatch() bool {
	if row.reading == nil {
		return len(row.records) > 0 && row.records[0].Claims == nil
	}
	return len(row.reading.Claims) == 0 && (!row.reading.Match.Empty() || len(row.reading.Sides) > 1)
}

func (row textRow) isEvent() bool {
	if row.kind != statementRow {
		return false
	}
	event, ok := row.line.statements[0].(*Event)
	return ok && event.Kind != Winner
}

// A rowContext describes the surroundings of a text row, which affect how it is read.
type rowContext struct {
	next      form     // the form of the play that follows the row's text block
	distance  distance // how far the row is from a log
	isHeading bool     // the row starts the game of the next play
	inGame    bool     // the row follows some play of the game that it is in
}
