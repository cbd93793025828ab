package grammar

import (
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/grammar/internal/fact"
	"github.com/squashsheet/squashsheet/grammar/internal/syntax"
	"github.com/squashsheet/squashsheet/grammar/internal/table"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A place describes the surroundings of a text row, which affect how it is read.
type place struct {
	next      form     // the form of the play that follows the row's text block
	distance  distance // how far the row is from a log
	isHeading bool     // the row starts the game of the next play
	inGame    bool     // the row follows some play of the game that it is in
}

// readEntries adds the statements of some rows that hold no play. The play after them has the form next.
func (r *reader) readEntries(entries []entry, next form) {
	heading := r.heading(entries, next)
	startsAnew := heading >= 0 || slices.ContainsFunc(entries, func(e entry) bool { return e.startsMatch() })
	isBetweenLogLines := r.game.form == logForm && next == logForm
	isInLog := r.onlyPlay || isBetweenLogLines && !startsAnew
	before := r.game.form
	followsLog, inGame := before == logForm, before != noPlay
	for i := 0; i < len(entries) && !r.isDone(); i++ {
		e := &entries[i]
		hasPlay := (inGame || r.game.form != before) && r.game.form != noPlay
		inGame = hasPlay && !e.startsMatch()
		before = r.game.form
		at := place{next: next, distance: farFromLog, isHeading: i == heading, inGame: inGame}
		followsLog = followsLog && !e.AfterGap
		switch {
		case isInLog:
			at.distance = inLog
		case followsLog && inGame, next == logForm && i > heading:
			at.distance = nearLog
		}
		r.readEntry(e, at, i > 0 && entries[i-1].kind == hiddenRow)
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

// startsMatch reports whether a row names a match, or the sides of one, without giving a result.
func (e *entry) startsMatch() bool {
	if e.reading == nil {
		return len(e.records) > 0 && e.records[0].Claims == nil
	}
	return len(e.reading.Claims) == 0 && (!e.reading.Match.Empty() || len(e.reading.Sides) > 1)
}

// heading returns the index of the row that starts the game of the next play, or -1.
// A "game 2" line of the notation is preferred, and then a heading in the typist's own words.
// A heading with a score, "Game 2: 15-9", comes last, because it may be a line of a summary.
func (r *reader) heading(entries []entry, next form) int {
	if r.tab.isSummary {
		return -1
	}
	const headerLines = 12 // the most that may stand between a heading and an award
	const inList = -2      // several headings with scores stand together, so they are a summary
	line, plain, scored := -1, -1, -1
	for i := range entries {
		continuesList := scored == inList || scored >= 0 && scored == i-1
		switch e := &entries[i]; {
		case e.gameLine() != nil:
			line, plain, scored = i, -1, -1
		case r.onlyPlay || !e.isFreeText() || e.reading.Game.Empty():
		case next == noPlay && !slices.ContainsFunc(entries[i+1:min(i+headerLines, len(entries))], entry.isEvent):
		case !slices.ContainsFunc(e.reading.Claims, func(c fact.Claim) bool { return c.Kind != fact.Length }):
			plain = i
		case continuesList && !e.AfterGap:
			scored = inList
		case e.reading.Game.Number != r.game.number || r.game.heading != nil || !r.game.hasPlayed:
			scored = i
		}
	}
	hasOwnPlay := line >= 0 && slices.ContainsFunc(entries[line+1:], func(e entry) bool { return e.awardsGame() })
	if line >= 0 && (!hasOwnPlay || max(plain, scored) < 0) {
		return line
	}
	if plain >= 0 {
		return plain
	}
	return max(scored, -1)
}

func (e entry) isEvent() bool {
	if e.kind != statementRow {
		return false
	}
	event, ok := e.line.statements[0].(*Event)
	return ok && event.Kind != Winner
}

func (e *entry) awardsGame() bool {
	return e.kind == statementRow && e.line.awardsGame()
}

func (r *reader) readEntry(e *entry, at place, followsHidden bool) {
	switch e.kind {
	case hiddenRow:
		if !followsHidden {
			const reason = "this row of marks starts with #, so it is a comment and was not checked; take the # off to have it read"
			r.add(&Unchecked{Span: r.text.Trim(e.Comment), Reason: reason})
		}
	case statementRow:
		r.readStatements(e, at)
	case resultRow:
		r.addRecords(e.records)
	case proseRow:
		r.readProse(e, at)
	case tableRow:
		r.addReading(e.reading, at, true)
	case titleRow:
		givesDetails := len(e.reading.Details) > 0 && (!e.IsTitle || e.headsResults)
		if e.reading.States() || givesDetails {
			r.addTitle(e.reading, at)
		} else if e.IsTitle {
			r.keepComment(e.Span)
		}
	}
}

// addTitle adds what a title says. If it numbers a game that already has a heading, the number becomes a claim to check.
func (r *reader) addTitle(title *fact.Reading, at place) {
	isUnderHeading := !at.isHeading && r.game.heading != nil && r.game.form == noPlay
	if isUnderHeading && at.next != noPlay && !title.Game.Empty() {
		r.addGameNumber(title.Game)
	}
	r.addReading(title, at, false)
}

// readStatements adds a line of the notation. Some lines are read as facts instead because of
// where they stand: "score 15-9" outside a game states a result, and not the score so far.
func (r *reader) readStatements(e *entry, at place) {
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
	if !r.onlyPlay && slices.ContainsFunc(e.line.statements, isFact) {
		r.addReading(r.readFacts(e.Span), at, true)
		return
	}
	r.commit(&e.line)
	if e.awardsGame() {
		r.game.hasPlayed = true
	}
	if _, isRoster := e.line.statements[0].(*Roster); isRoster && r.onlyPlay {
		r.addStarts(r.readFacts(e.Span).Starts)
	} else if at.distance == inLog || !r.readBrackets(e, at) {
		r.keepComment(e.line.aside)
	}
}

// readBrackets reads the facts in a line's brackets, which the notation passes over: "game 1 (9-15)".
func (r *reader) readBrackets(e *entry, at place) (hasFacts bool) {
	open := strings.IndexByte(r.text.Of(e.Span), '(')
	if open < 0 {
		return false
	}
	reading := r.readFacts(e.Span)
	isOutside := func(c fact.Claim) bool { return !isBracketed(r.text.Text[e.Start:max(e.Start, c.Start)]) }
	reading.Claims = slices.DeleteFunc(reading.Claims, isOutside)
	reading.Formats = slices.DeleteFunc(reading.Formats, func(f fact.Format) bool { return f.Start < e.Start+open })
	if _, isRoster := e.line.statements[0].(*Roster); !isRoster {
		reading.Sides = nil
	}
	if game := e.gameLine(); game != nil {
		ownClaims(reading, game.Number)
	}
	reading.Game, reading.Details = fact.GameHeading{}, nil
	r.addReading(reading, at, false)
	return reading.States()
}

func isBracketed(before string) bool { return strings.Count(before, "(") > strings.Count(before, ")") }

// readProse reads a line that is not of the notation: as garbled play if it looks like play, and otherwise for its facts.
func (r *reader) readProse(e *entry, at place) {
	reading := e.reading
	r.names.learnKey(r.text.Of(e.Span))
	if note := r.noteIn(e.Span, at); note != nil {
		r.add(note)
		return
	}
	if r.isClubLine(reading) {
		r.addReading(reading, at, false)
		return
	}
	states := at.isHeading || statesSurely(reading)
	from := at.distance
	if states && from == nearLog || from == inLog && r.isKeyedRemark(e.Span) {
		from = farFromLog
	}
	line := r.notation.garbled(e.Span, from)
	tokens, isGarbled := r.notation.Tokens, len(line.statements) > 0
	mayBePlay := !states || from == inLog || len(line.statements) > 1
	switch {
	case len(tokens) == 0 && at.distance == inLog:
	case isBlankField(tokens) && (isGarbled || isCommand(tokens, nearLog)):
	case at.distance == inLog && !r.onlyPlay && r.addRunningScore(reading):
	case isGarbled && (mayBePlay || isWrite(tokens)):
		r.commit(line)
		if u, ok := line.statements[0].(*Unreadable); ok && len(u.Meant) > 1 { // a list of rallies
			r.game.form = logForm
		}
	case from == inLog:
		r.commit(r.notation.stray(e.Span))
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

// noteIn returns the note in a line such as "note: new ball", or nil. A note is kept as typed and not read for facts.
// Outside a log the key must be in lower case, because "Note: best of 3" may state a fact.
func (r *reader) noteIn(row Span, at place) *Note {
	row = r.text.Unquote(r.text.TrimFunc(row, func(r rune) bool { return table.IsBlank(r) || table.IsComma(r) }))
	key, value, _ := strings.Cut(r.text.Of(row), ":")
	isNote := key == NoteKey || at.distance == inLog && strings.EqualFold(key, NoteKey)
	if !isNote || strings.TrimSpace(value) == "" {
		return nil
	}
	return &Note{Span: row, Key: NoteKey, Value: r.text.Plain(r.text.Trim(Span{Start: row.End - len(value), End: row.End}))}
}

// isKeyed reports whether text is a "key: value".
func isKeyed(text string) bool {
	key, value, found := strings.Cut(text, ":")
	isKey := key != "" && len(strings.Fields(key)) <= 3
	isSpaced := value == "" || strings.ContainsAny(value[:1], " ,;\t") // unlike "10:30"
	return found && isKey && isSpaced
}

// startsWithPlayer reports whether a row starts with a player, a team or the key of a header line.
func (r *reader) startsWithPlayer(row Span) bool {
	tokens := r.notation.start(row)
	isHeaderLine := len(tokens) > 1 && tokens[1].Kind == syntax.Colon && isCommand(tokens, nearLog)
	return isHeaderLine || len(tokens) > 0 && r.notation.opensWithPlayer(tokens)
}

// isBlankField reports whether a line is a heading of a form with nothing filled in: "result:".
func isBlankField(tokens []syntax.Token) bool {
	return len(tokens) > 0 && len(tokens) <= 3 && tokens[len(tokens)-1].Kind == syntax.Colon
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
