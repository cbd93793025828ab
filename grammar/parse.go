package grammar

import (
	"slices"
	"strings"
	"sync"
)

// A parser reads a source a line at a time, since participle cannot go on
// after an error.
type parser struct {
	source *Source
	sheet  *Sheet
	err    error
	buffers

	building []token // what the captures of the tree in hand refer to
	writes   slab[Write]
	names    []string // as listed so far
	doubts   []doubt
	pending  []Ignore // comments waiting for the line below

	titlesAllowed bool
	heading       *Game      // from "## Game 2" or a tab's name; a game line may yet replace it
	grid          *gridDraft // the grid that rows would belong to
	lastGrid      *Grid

	games, grids, inGame, unread, longWords int // counted against the limits
}

// buffers are kept from one sheet to the next.
type buffers struct {
	scanner
	slots      []Span
	statements []Statement
}

var parsers = sync.Pool{New: func() any { return new(parser) }}

func newParser(source *Source) *parser {
	p := parsers.Get().(*parser)
	p.source, p.sheet, p.titlesAllowed = source, &Sheet{Source: source}, true
	return p
}

func (p *parser) release() {
	clear(p.statements)
	p.statements, p.text = p.statements[:0], ""
	*p = parser{buffers: p.buffers}
	parsers.Put(p)
}

func (p *parser) parse() (*Sheet, error) {
	tabs := p.source.tabs
	for start := 0; start < len(p.source.text) && p.err == nil && p.unread <= MaxFindings; {
		line, next := p.source.lineFrom(start)
		if len(tabs) > 0 && tabs[0].offset == start {
			p.startTab(tabs[0].name, start)
			tabs = tabs[1:]
		}
		if line.End-line.Start > maxLineSize {
			p.refuse(line, "the line is longer than the limit of %d KiB", maxLineSize>>10)
		} else if line.Start < line.End {
			p.readLine(line)
		}
		start = next
	}
	p.closeGrid()
	if p.err != nil {
		return nil, p.err
	}
	p.sheet.Statements = slices.Clone(p.statements)
	p.sheet.Ignores = append(p.sheet.Ignores, p.pending...)
	p.settleDoubts()
	return p.sheet, nil
}

func (p *parser) readLine(line Span) {
	if p.readPlainRow(line) || p.readPlainHeader(line) {
		p.aimIgnores(line)
		return
	}
	p.scan(p.source.text, line)
	tokens, comment := p.tokens, p.comment
	if len(tokens) == 0 {
		p.readComment(comment, false)
		return
	}
	switch tree := p.tree(tokens); {
	case tree != nil && !p.isRowAfterAll(line, tree):
		p.build(tree, tokens)
	case p.isFurniture(line):
		return
	case p.readGridHeader(line):
	case p.readRow(line):
		comment = Span{}
	default:
		p.recover(line)
	}
	p.readComment(comment, true)
	p.aimIgnores(line)
}

// tree is treeOf, with a bound on the lines that are too long to be remembered.
// A sheet has few of them, and a file that is no sheet may have little else.
func (p *parser) tree(tokens []token) *line {
	if len(tokens) > longestShape {
		if p.longWords += len(tokens); p.longWords > maxLongWords {
			p.refuse(tokens[0].Span, "the file's long lines have more words than the limit of %d", maxLongWords)
			return nil
		}
	}
	return treeOf(tokens)
}

// isFurniture reports whether a line is a ruled line, a Markdown fence or a
// spreadsheet's "sep=" hint.
func (p *parser) isFurniture(line Span) bool {
	text := strings.TrimFunc(p.source.Text(line), func(r rune) bool { return isBlank(r) || r == '"' })
	if strings.HasPrefix(text, "```") || strings.HasPrefix(text, "~~~") || len(text) <= 5 && strings.HasPrefix(strings.ToLower(text), "sep=") {
		return true
	}
	return !strings.ContainsFunc(text, func(r rune) bool {
		boxDrawing := '─' <= r && r <= '╿'
		return !(isTrimming(r) || isDash(r) || isComma(r) || boxDrawing || strings.ContainsRune("+=:.~", r))
	})
}

// add appends a statement, and keeps count for the limits.
func (p *parser) add(s Statement) {
	switch s := s.(type) {
	case *Note, *Roster, *Setting, *Unreadable, *Result:
	case *Game:
		p.heading = nil
		p.closeGrid()
		p.titlesAllowed, p.inGame = false, 0
		if p.games++; p.games > MaxGames {
			p.refuse(s.Span, tooManyGames, MaxGames)
		}
	default:
		p.flushHeading()
		p.titlesAllowed = false
	}
	if p.grid != nil {
		p.grid.interrupted = true
	}
	if p.inGame++; p.inGame > MaxStatements+1 { // the game line is not one of its statements
		p.refuse(s.Extent(), tooManyStatements, MaxStatements)
	}
	p.statements = append(p.statements, s)
}

const (
	tooManyGames      = "the file has more games than the limit of %d"
	tooManyStatements = "a game has more statements than the limit of %d"
)

// flushHeading starts the game that a heading announced, now that it has play.
func (p *parser) flushHeading() {
	if p.heading != nil {
		p.add(p.heading)
	}
}

func (p *parser) unreadable(span Span, reason string, meant ...Statement) {
	p.unread++
	p.add(&Unreadable{Span: span, Reason: reason, Meant: meant})
}

// gameNumber returns N if text says "Game N" and no more.
func gameNumber(text string) (n int, ok bool) {
	var s scanner
	s.scan(text, Span{0, len(text)})
	if s.last() == colon {
		s.tokens = s.tokens[:len(s.tokens)-1]
	}
	if len(s.tokens) != 2 || s.tokens[0].kind != keyGame || s.tokens[1].kind != number || s.tokens[1].value > MaxGames {
		return 0, false
	}
	return s.tokens[1].value, true
}
