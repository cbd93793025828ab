package grammar

import (
	"regexp"
	"slices"
	"sync"

	"github.com/squashsheet/squashsheet/grammar/internal/layout"
	"github.com/squashsheet/squashsheet/grammar/internal/record"
	"github.com/squashsheet/squashsheet/grammar/internal/syntax"
)

// A mail program wraps a paragraph wherever its lines are full. If that is in the middle of a pair's names,
// each line by itself reads as a result with a player missing, so the paragraph has to be refused whole.

// brokenPair matches a line break that stands just before the "and" of a pair, or up to one name after it.
var brokenPair = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\p{Lu}\S* and( \p{Lu}\pL*)?\n\p{Lu}|\p{Lu}\pL*\nand \p{Lu}`)
})

// brokenParagraph returns how many blocks from an index on are a paragraph of results that wraps inside a pair, or 0.
// The runs are the whole results from there on.
func (r *reader) brokenParagraph(blocks []layout.Block, at int, runs []record.Run) int {
	const shortestFullLine = 60
	if r.marked.isAny() || blocks[at].Len() < shortestFullLine || at+1 == len(blocks) || blocks[at+1].AfterGap {
		return 0 // beside marks, the names are known and prose is only a second opinion
	}
	isWhole := len(runs) > 0 && runs[0].First == at+1 && !slices.ContainsFunc(runs[0].Records, isLopsided)
	if isWhole || !brokenPair().MatchString(r.text.Of(r.text.Trim(blocks[at].Span))+"\n"+r.text.Of(r.text.Trim(blocks[at+1].Span))) {
		return 0
	}
	rest := blocks[at:]
	hasScore := func(b layout.Block) bool { return syntax.Holds(r.parser.Lex(nil, b.Span), syntax.Score) }
	if !slices.ContainsFunc(rest[:min(len(rest), 3)], hasScore) {
		return 0
	}
	if gap := slices.IndexFunc(rest[1:], func(b layout.Block) bool { return b.AfterGap }); gap >= 0 {
		return gap + 1
	}
	return len(rest)
}

func isLopsided(rec record.Record) bool {
	return len(rec.Sides[0].Players) != len(rec.Sides[1].Players)
}

// refusedRow returns one error for the lines of a paragraph.
func refusedRow(lines []layout.Block) textRow {
	const reason = `these results run on from line to line, so they were not checked; write each match on a line, ` +
		`as in "Hale/Roy d. Lee/Park 15-9, 15-12, 15-7"`
	unread := &Unreadable{Span: lines[0].Union(lines[len(lines)-1].Span), At: lines[0].Span, Reason: reason}
	return textRow{Row: lines[0].Row, line: parsed{statements: []Statement{unread}}}
}
