package grammar

import (
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/grammar/internal/fact"
	"github.com/squashsheet/squashsheet/grammar/internal/syntax"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// readRows adds the statements of some rows that hold no play. The play after them has the form next.
func (r *reader) readRows(rows []textRow, next form) {
	heading := r.heading(rows, next)
	startsAnew := heading >= 0 || slices.ContainsFunc(rows, func(row textRow) bool { return row.startsMatch() })
	isBetweenLogLines := r.game.form == logForm && next == logForm
	isInLog := r.onlyPlay || isBetweenLogLines && !startsAnew
	before := r.game.form
	followsLog, inGame := before == logForm, before != noPlay
	for i := 0; i < len(rows) && !r.isDone(); i++ {
		row := &rows[i]
		hasPlay := (inGame || r.game.form != before) && r.game.form != noPlay
		inGame = hasPlay && !row.startsMatch()
		before = r.game.form
		at := rowContext{next: next, distance: farFromLog, isHeading: i == heading, inGame: inGame}
		followsLog = followsLog && !row.AfterGap
		switch {
		case isInLog:
			at.distance = inLog
		case followsLog && inGame, next == logForm && i > heading:
			at.distance = nearLog
		}
		r.readRow(row, at, i > 0 && rows[i-1].kind == hiddenRow)
	}
	if next == noPlay {
		return
	}
	if r.tab.heading != nil {
		r.add(r.tab.heading)
	}
	isAnotherGrid := r.game.form == gridForm && next == gridForm
	isFirstPlay := !r.game.hasPlayed && r.game.heading == nil
	if isAnotherGrid || isFirstPlay { // a game starts with no heading
		r.game.number++
		r.game.heading = nil
	}
	r.game.hasPlayed = true
}

// heading returns the index of the row that starts the game of the next play, or -1.
// A "game 2" line of the notation is preferred, and then a heading in the typist's own words.
// A heading with a score, "Game 2: 15-9", comes last, because it may be a line of a summary.
func (r *reader) heading(rows []textRow, next form) int {
	if r.tab.isSummary {
		return -1
	}
	const headerLines = 12 // the most that may stand between a heading and an award
	const inList = -2      // several headings with scores stand together, so they are a summary
	line, plain, scored := -1, -1, -1
	for i := range rows {
		continuesList := scored == inList || scored >= 0 && scored == i-1
		switch row := &rows[i]; {
		case row.gameLine() != nil:
			line, plain, scored = i, -1, -1
		case r.onlyPlay || !row.isFreeText() || row.reading.Game.Empty():
		case next == noPlay && !slices.ContainsFunc(rows[i+1:min(i+headerLines, len(rows))], textRow.isEvent):
		case !slices.ContainsFunc(row.reading.Claims, func(c fact.Claim) bool { return c.Kind != fact.Length }):
			plain = i
		case continuesList && !row.AfterGap:
			scored = inList
		case row.reading.Game.Number != r.game.number || r.game.heading != nil || !r.game.hasPlayed:
			scored = i
		}
	}
	hasOwnPlay := line >= 0 && slices.ContainsFunc(rows[line+1:], func(row textRow) bool { return row.line.awardsGame() })
	if line >= 0 && (!hasOwnPlay || max(plain, scored) < 0) {
		return line
	}
	if plain >= 0 {
		return plain
	}
	return max(scored, -1)
}

func (r *reader) readRow(row *textRow, at rowContext, followsHidden bool) {
	switch row.kind {
	case hiddenRow:
		if !followsHidden {
			const reason = "this row of marks starts with #, so it is a comment and was not checked; take the # off to have it read"
			r.add(&Unchecked{Span: r.text.Trim(row.Comment), Reason: reason})
		}
	case statementRow:
		r.readStatements(row, at)
	case resultRow:
		r.addRecords(row.records)
	case proseRow:
		r.readProse(row, at)
	case tableRow:
		r.addReading(row.reading, at, true)
	case titleRow:
		givesDetails := len(row.reading.Details) > 0 && (!row.IsTitle || row.headsResults)
		if row.reading.States() || givesDetails {
			r.addTitle(row.reading, at)
		} else if row.IsTitle {
			r.keepComment(row.Span)
		}
	}
}

// addTitle adds what a title says. If it numbers a game that already has a heading, the number becomes a claim to check.
func (r *reader) addTitle(title *fact.Reading, at rowContext) {
	isUnderHeading := !at.isHeading && r.game.heading != nil && r.game.form == noPlay
	if isUnderHeading && at.next != noPlay && !title.Game.Empty() {
		r.addGameNumber(title.Game)
	}
	r.addReading(title, at, false)
}

// readStatements adds a line of the notation. Some lines are read as facts instead because of
// where they stand: "score 15-9" outside a game states a result, and not the score so far.
func (r *reader) readStatements(row *textRow, at rowContext) {
	isFact := func(s Statement) bool {
		switch s := s.(type) {
		case *Score:
			return !at.inGame && s.Points != mark.Score{} && !r.game.isAwarded
		case *Setting:
			return r.game.form == gridForm && s.Key != Calls && s.Key != Rules
		case *Event:
			endsMatch := s.Kind == MatchTo || s.Kind == Retires
			isAboveGrid := at.next == gridForm && !at.inGame
			return endsMatch && (isAboveGrid || r.tab.isSummary)
		case *Game:
			return r.tab.isSummary
		}
		return false
	}
	if !r.onlyPlay && slices.ContainsFunc(row.line.statements, isFact) {
		r.addReading(r.readFacts(row.Span), at, true)
		return
	}
	r.commit(&row.line)
	if row.line.awardsGame() {
		r.game.hasPlayed = true
	}
	if _, isRoster := row.line.statements[0].(*Roster); isRoster && r.onlyPlay {
		r.addStarts(r.readFacts(row.Span).Starts)
	} else if at.distance == inLog || !r.readBrackets(row, at) {
		r.keepComment(row.line.aside)
	}
}

// readBrackets reads the facts in a line's brackets, which the notation passes over: "game 1 (9-15)".
func (r *reader) readBrackets(row *textRow, at rowContext) (hasFacts bool) {
	open := strings.IndexByte(r.text.Of(row.Span), '(')
	if open < 0 {
		return false
	}
	reading := r.readFacts(row.Span)
	isOutside := func(c fact.Claim) bool { return !isBracketed(r.text.Text[row.Start:max(row.Start, c.Start)]) }
	reading.Claims = slices.DeleteFunc(reading.Claims, isOutside)
	reading.Formats = slices.DeleteFunc(reading.Formats, func(f fact.Format) bool { return f.Start < row.Start+open })
	if _, isRoster := row.line.statements[0].(*Roster); !isRoster {
		reading.Sides = nil
	}
	if game := row.gameLine(); game != nil {
		tieClaimsToGame(reading, game.Number)
	}
	reading.Game, reading.Details = fact.GameHeading{}, nil
	r.addReading(reading, at, false)
	return reading.States()
}

func isBracketed(before string) bool { return strings.Count(before, "(") > strings.Count(before, ")") }

// readProse reads a line that is not of the notation: as garbled play if it looks like play, and otherwise for its facts.
func (r *reader) readProse(row *textRow, at rowContext) {
	reading := row.reading
	r.names.learnKey(r.text.Of(row.Span))
	if note := r.noteIn(row.Span, at); note != nil {
		r.add(note)
		return
	}
	if r.isClubLine(reading) {
		r.addReading(reading, at, false)
		return
	}
	states := at.isHeading || statesSurely(reading)
	from := at.distance
	if from == nearLog && states || from == inLog && r.isKeyedRemark(row.Span) {
		from = farFromLog
	}
	line := r.notation.garbled(row.Span, from)
	tokens, isGarbled := r.notation.Tokens, len(line.statements) > 0
	mayBePlay := !states || from == inLog || len(line.statements) > 1
	switch {
	case len(tokens) == 0 && at.distance == inLog:
	case isBlankField(tokens) && (isGarbled || isCommand(tokens, nearLog)):
	case at.distance == inLog && !r.onlyPlay && r.addRunningScore(reading):
	case isGarbled && (mayBePlay || isPlay(tokens)):
		r.commit(line)
		if u, ok := line.statements[0].(*Unreadable); ok && len(u.Meant) > 1 { // a list of rallies
			r.game.form = logForm
		}
	case from == inLog:
		r.commit(r.notation.stray(row.Span))
	default:
		if at.distance == inLog {
			for i := range reading.Claims {
				reading.Claims[i].Doubtful = true
			}
		}
		r.addReading(reading, at, true)
	}
}

// statesSurely reports whether a row states some fact other than a doubtful claim or a heading.
func statesSurely(reading *fact.Reading) bool {
	hasOtherFacts := len(reading.Formats)+len(reading.Starts)+len(reading.Sides)+len(reading.Unclear) > 0
	return hasOtherFacts || slices.ContainsFunc(reading.Claims, func(c fact.Claim) bool { return !c.Doubtful })
}

// isKeyedRemark reports whether a row is a "key: value" that is no attempt at the notation, such as "Ball: yellow dot".
func (r *reader) isKeyedRemark(row Span) bool {
	return !r.onlyPlay && isKeyed(r.text.Of(row)) && !r.startsWithPlayer(row)
}

// startsWithPlayer reports whether a row starts with a player, a team or the key of a header line.
func (r *reader) startsWithPlayer(row Span) bool {
	tokens := r.notation.start(row)
	isHeaderLine := len(tokens) > 1 && tokens[1].Kind == syntax.Colon && isCommand(tokens, nearLog)
	return isHeaderLine || len(tokens) > 0 && r.notation.opensWithPlayer(tokens)
}

// addRunningScore adds a line of a log that is only a score, such as "7-5", and reports whether it was one.
func (r *reader) addRunningScore(reading *fact.Reading) bool {
	if len(reading.Claims) != 1 {
		return false
	}
	c := reading.Claims[0]
	isOnePair := c.Kind == fact.Scored && len(c.Scores) == 1 && !c.Scores[0].Alone
	isBare := c.Side.Empty() && c.Game == 0 && len(r.notation.Tokens) <= 4
	if !isOnePair || !isBare || c.Doubtful {
		return false
	}
	r.add(&Score{Span: c.Span, Points: mark.Score{A: c.Scores[0].First, B: c.Scores[0].Second}})
	return true
}
