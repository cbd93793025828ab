package grammar

import (
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/grammar/internal/fact"
	"github.com/squashsheet/squashsheet/grammar/internal/syntax"
	"github.com/squashsheet/squashsheet/grammar/internal/table"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A place is where an entry stands.
type place struct {
	next      form     // of the play after its passage
	distance  distance // from a log
	isHeading bool     // it starts the game of that play
	inGame    bool     // it follows play of the game that it is in
}

// readEntries adds what some entries say. There is no play among them.
func (r *reader) readEntries(entries []entry, next form) {
	heading := r.heading(entries, next)
	breaks := slices.ContainsFunc(entries, func(e entry) bool { return e.startsMatch() })
	isInLog := r.onlyPlay || r.game.form == logForm && next == logForm && heading < 0 && !breaks
	before := r.game.form
	followsLog, inGame := before == logForm, before != noPlay
	for i := 0; i < len(entries) && !r.isDone(); i++ {
		e := &entries[i]
		inGame = (inGame || r.game.form != before) && r.game.form != noPlay && !e.startsMatch()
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
	if r.game.form == gridForm && next == gridForm || !r.game.hasPlayed && r.game.heading == nil {
		r.game.number, r.game.heading = r.game.number+1, nil
	}
	r.game.hasPlayed = true
}

// startsMatch reports whether an entry names a match, or the sides of one.
func (e *entry) startsMatch() bool {
	if e.reading == nil {
		return len(e.records) > 0 && e.records[0].Claims == nil
	}
	return len(e.reading.Claims) == 0 && (!e.reading.Match.Empty() || len(e.reading.Sides) > 1)
}

// heading returns the entry that starts the game of the next play, or -1. A game
// line outranks any other, and a heading that gives a score may be a summary's.
func (r *reader) heading(entries []entry, next form) int {
	if r.tab.isSummary {
		return -1
	}
	const headerLines = 12 // that may stand between a heading and an award
	line, plain, scored := -1, -1, -1
	for i := range entries {
		switch e := &entries[i]; {
		case e.gameLine() != nil:
			line, plain, scored = i, -1, -1
		case e.kind != proseRow && e.kind != titleRow || e.reading.Game.Empty() || r.onlyPlay:
		case next == noPlay && !slices.ContainsFunc(entries[i+1:min(i+headerLines, len(entries))], entry.isEvent):
		case !slices.ContainsFunc(e.reading.Claims, func(c fact.Claim) bool { return c.Kind != fact.Length }):
			plain = i
		case scored == i-1 && scored >= 0 && !e.AfterGap, scored == -2 && !e.AfterGap:
			scored = -2 // a list of them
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
		if e.reading.States() || len(e.reading.Details) > 0 && (!e.IsTitle || e.headsResults) {
			r.addTitle(e.reading, at)
		} else if e.IsTitle {
			r.keepComment(e.Span)
		}
	}
}

// addTitle adds a heading, or checks its number if the game has another.
func (r *reader) addTitle(title *fact.Reading, at place) {
	if game := title.Game; !game.Empty() && !at.isHeading && at.next != noPlay && r.game.heading != nil && r.game.form == noPlay {
		r.addGameNumber(game)
	}
	r.addReading(title, at, false)
}

// readStatements adds a line of the notation, unless where it stands it is a fact.
func (r *reader) readStatements(e *entry, at place) {
	isFact := func(s Statement) bool {
		switch s := s.(type) {
		case *Score:
			return !at.inGame && s.Points != mark.Score{} && !r.game.isAwarded
		case *Setting:
			return r.game.form == gridForm && s.Key != Calls && s.Key != Rules
		case *Event:
			return (s.Kind == MatchTo || s.Kind == Retires) && (at.next == gridForm && !at.inGame || r.tab.isSummary)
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
	isSure := func(c fact.Claim) bool { return !c.Doubtful }
	hasOtherFacts := len(reading.Formats)+len(reading.Starts)+len(reading.Sides)+len(reading.Unclear) > 0
	states := at.isHeading || hasOtherFacts || slices.ContainsFunc(reading.Claims, isSure)
	from := at.distance
	if states && from == nearLog || from == inLog && !r.onlyPlay && isKeyed(r.text.Of(e.Span)) && !r.startsWithPlayer(e.Span) {
		from = farFromLog
	}
	line := r.notation.garbled(e.Span, from)
	switch {
	case len(r.notation.Tokens) == 0 && at.distance == inLog:
	case isBlankField(r.notation.Tokens) && (len(line.statements) > 0 || isCommand(r.notation.Tokens, nearLog)):
	case at.distance == inLog && !r.onlyPlay && r.addRunningScore(reading):
	case len(line.statements) > 0 && (!states || from == inLog || isWrite(r.notation.Tokens) || len(line.statements) > 1):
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

// noteIn returns a line such as "note: new ball", whose words are only kept. Outside a log, "Note:" may state a fact.
func (r *reader) noteIn(row Span, at place) *Note {
	row = r.text.Unquote(r.text.TrimFunc(row, func(r rune) bool { return table.IsBlank(r) || table.IsComma(r) }))
	key, value, _ := strings.Cut(r.text.Of(row), ":")
	if key != NoteKey && (at.distance != inLog || !strings.EqualFold(key, NoteKey)) || strings.TrimSpace(value) == "" {
		return nil
	}
	return &Note{Span: row, Key: NoteKey, Value: r.text.Plain(r.text.Trim(Span{Start: row.End - len(value), End: row.End}))}
}

// isKeyed reports whether text is a "key: value".
func isKeyed(text string) bool {
	key, value, found := strings.Cut(text, ":")
	return found && key != "" && len(strings.Fields(key)) <= 3 && (value == "" || strings.ContainsAny(value[:1], " ,;\t"))
}

func (r *reader) startsWithPlayer(row Span) bool {
	tokens := r.notation.start(row)
	isHeaderLine := len(tokens) > 1 && tokens[1].Kind == syntax.Colon && isCommand(tokens, nearLog)
	return isHeaderLine || len(tokens) > 0 && r.notation.opensWithPlayer(tokens)
}

// isBlankField reports whether a line is a heading of a form with nothing filled in: "result:".
func isBlankField(tokens []syntax.Token) bool {
	return len(tokens) > 0 && len(tokens) <= 3 && tokens[len(tokens)-1].Kind == syntax.Colon
}

// addRunningScore takes a line in a log that is only a score.
func (r *reader) addRunningScore(reading *fact.Reading) bool {
	if len(reading.Claims) != 1 {
		return false
	}
	c := reading.Claims[0]
	isBarePair := c.Kind == fact.Scored && len(c.Scores) == 1 && !c.Scores[0].Alone && c.Side.Empty() && c.Game == 0
	if !isBarePair || c.Doubtful || len(r.notation.Tokens) > 4 {
		return false
	}
	r.add(&Score{Span: c.Span, Points: mark.Score{A: c.Scores[0].First, B: c.Scores[0].Second}})
	return true
}
