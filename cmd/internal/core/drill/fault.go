package drill

import (
	"slices"
	"strconv"
	"strings"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/checker/speech"
	"github.com/squashsheet/squashsheet/cmd/internal/core/simulate"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A Fault is a kind of fault that a spot exercise may have, in plain words.
type Fault struct {
	Code  checker.Code
	Words string
}

var faults = []Fault{
	{checker.WrongColumn, "wrong column"},
	{checker.NonAlternating, "wrong box"},
	{checker.WrongSlash, "wrong slash"},
	{checker.BadX, "extra X"},
	{checker.MissingX, "missing X"},
	{checker.SkippedPartner, "partner skipped"},
	{checker.OpeningHand, "second opening hand"},
	{checker.WrongServer, "wrong server"},
	{checker.MissingMark, "missing serve"},
	{checker.ExtraMark, "extra serve"},
	{checker.OutOfOrder, "lines out of order"},
}

// Faults lists what a spot exercise may have wrong, for the trainee to pick from.
func (d *Drill) Faults() []Fault {
	return slices.DeleteFunc(slices.Clone(faults), func(f Fault) bool {
		return !slices.ContainsFunc(simulate.Kinds(d.Rules, d.Layout), func(k *simulate.Kind) bool { return k.Codes[0] == f.Code })
	})
}

// FaultWords returns those faults as a list in a sentence.
func (d *Drill) FaultWords() string {
	var words []string
	for _, f := range d.Faults() {
		words = append(words, f.Words)
	}
	return strings.Join(words, ", ")
}

// WordsFor returns a code in plain words.
func WordsFor(code checker.Code) string {
	if i := slices.IndexFunc(faults, func(f Fault) bool { return f.Code == code }); i >= 0 {
		return faults[i].Words
	}
	return strings.ReplaceAll(string(code), "-", " ")
}

// A planted is the fault that a spot exercise has.
type planted struct {
	code    checker.Code
	line    int
	written mark.Mark // for a missing mark, its empty cell
	due     mark.Mark // zero for an extra mark
}

func (p *planted) is(codes ...checker.Code) bool { return slices.Contains(codes, p.code) }

const (
	lacking = `(?:missing|missed|forgot|forgotten|omitted|left out|left off|needs|needed|lacks|without)`
	excess  = `(?:extra|added|spare|stray|unneeded|not needed|unwanted|remove|delete|too many|` +
		`should (?:be|have) no|should(?: not|nt) (?:be|have)(?: there| here)?)`
	incorrect = `(?:wrong|incorrect|bad|other)`
	glue      = ` (?:(?:is|was|has|been|a|an|the|its|in|from) )*`
)

// about matches a quality and a thing, in either order.
func about(quality, thing string) string {
	return quality + glue + `(?:` + thing + `)|(?:` + thing + `)` + glue + quality
}

// A test reports whether something that a trainee said is true of the planted fault.
type test func(p *planted) bool

func oneOf(codes ...checker.Code) test { return func(p *planted) bool { return p.is(codes...) } }

// faultPhrases are the ways to name a fault. The more particular come first.
var faultPhrases = []struct {
	phrase speech.Pattern
	fits   test
}{
	{speech.Phrase(`[lr]/? (?:instead of|rather than|not) [lr]/?`), oneOf(checker.NonAlternating, checker.WrongSlash)},
	{speech.Phrase(`(?:needs|wants|gets|takes) no (?:x|cross)|no (?:x|cross) (?:is )?(?:needed|wanted|due|required)`), oneOf(checker.BadX)},
	{speech.Phrase(about(excess, `slash|/`)), func(p *planted) bool { return p.is(checker.WrongSlash) && p.written.Value.Lost() }},
	{speech.Phrase(about(lacking, `slash|/`)), func(p *planted) bool { return p.is(checker.WrongSlash) && !p.written.Value.Lost() }},
	{speech.Phrase(about(incorrect, `slash|winner`) + `|(?:no )?slash`), oneOf(checker.WrongSlash)},
	{speech.Phrase(about(incorrect, `col|column|cell|score|number|place`) + `|misplaced|shifted|too far|out by #\d`),
		oneOf(checker.WrongColumn)},
	{speech.Phrase(about(incorrect, `box|side`) + `|same (?:box|side)(?: twice)?|twice from the \w+|(?:non |not |didnt )?alternat\w+`),
		oneOf(checker.NonAlternating)},
	{speech.Phrase(about(`(?:skipped|`+lacking+`)`, `partner|second hand|second server`) + `|skipped|(?:did not|didnt|never) serve`),
		oneOf(checker.SkippedPartner)},
	{speech.Phrase(`(?:second )?opening hands?|#2 hands|only #1 hand`), oneOf(checker.OpeningHand)},
	{speech.Phrase(about(incorrect, `team|row`)), oneOf(checker.WrongServer, checker.BadX)},
	{speech.Phrase(about(incorrect, `server|player|person|partner`) + `|out of turn|serving order`), oneOf(checker.WrongServer)},
	{speech.Phrase(`out of order|wrong order|swapped|changed places|wrong way round`), oneOf(checker.OutOfOrder, checker.WrongServer)},
	{speech.Phrase(about(`(?:`+excess+`|`+incorrect+`)`, `x|cross`)), oneOf(checker.BadX)},
	{speech.Phrase(about(lacking, `x|cross`)), oneOf(checker.MissingX)},
	{speech.Phrase(`no (?:x|cross)`), oneOf(checker.MissingX, checker.BadX)},
	{speech.Phrase(about(excess, `serve|rally`)), oneOf(checker.ExtraMark)},
	{speech.Phrase(excess + `|twice|repeated|duplicated?|should be (?:blank|empty)`), oneOf(checker.ExtraMark, checker.BadX)},
	{speech.Phrase(about(lacking, `serve|rally`)), oneOf(checker.MissingMark)},
	{speech.Phrase(lacking), oneOf(checker.MissingMark, checker.MissingX)},
}

var (
	noneAtAll = patternOf(`^ (?:no , |none , )?(?:(?:there |it |the sheet )?(?:is |are |s )?)` +
		`(?:none|no|no (?:faults?|errors?|mistakes?|slips?)|` +
		`nothing(?: is)?(?: wrong)?|(?:all |looks )?(?:ok|okay|clean|correct|fine|good|right)) $`)
	correcting = speech.Phrase(`(?:should|must|ought to) (?:be|have been|have|read|go)|belongs?|instead of|rather than`)
	dueAndNot  = speech.Phrase(`((?:be|been|read) (?:an )?[lr]/?) (?:, |and )?(?:instead of|rather than|not) (?:an )?[lr]/?`)
	aLine      = speech.Phrase(`lines? #(\d+)`)
	denial     = speech.Phrase(`not|isnt|wasnt`)
	anX        = speech.Phrase(`x|cross`)
	teamA      = speech.Phrase(`(?:team|for|in|to) a|a( #\d+| col| column| row| s| x| at)`)
)

// A claim is a spot answer, as understood.
type claim struct {
	tests   []test // each of which must fit
	rows    []mark.Row
	numbers []int
	line    int // 0 unless a number was called a line

	isDenied bool // it has a "not" that no phrase accounts for
}

// hearClaim works out which fault an answer names, and where.
func hearClaim(s speech.Speech) (c claim) {
	if found := s.Take(aLine); found != nil {
		c.line, _ = strconv.Atoi(found[1])
	}
	s = speech.Speech(dueAndNot().ReplaceAllString(string(s), " $1 "))
	s = speech.Speech(teamA().ReplaceAllString(string(s), " @A$1 "))
	for _, p := range faultPhrases {
		if s.Take(p.phrase) != nil {
			c.tests = append(c.tests, p.fits)
		}
	}
	c.isDenied = denial().MatchString(string(s))
	var due speech.Speech
	if at := correcting().FindStringIndex(string(s)); at != nil {
		s, due = s[:at[0]+1], s[at[1]-1:]
	}
	c.rows, c.numbers = s.TakeRows(), s.TakeNumbers()
	c.hearCorrection(due)
	return c
}

// hearCorrection takes what follows "should be". That gives the place too, if nothing before it did.
func (c *claim) hearCorrection(s speech.Speech) {
	rows, numbers := s.TakeRows(), s.TakeNumbers()
	if c.rows == nil && c.line == 0 {
		c.rows, rows = rows, nil
	}
	if c.numbers == nil && c.line == 0 {
		c.numbers, numbers = numbers, nil
	}
	isX, side := s.Take(anX) != nil, s.Take(aBox)
	namesPlace, namesValue := rows != nil || numbers != nil, isX || side != nil
	if !namesPlace && !namesValue {
		return
	}
	c.tests = append(c.tests, func(p *planted) bool {
		made := p.written
		if i := slices.IndexFunc(rows, func(row mark.Row) bool { return !includes(row, p.due.Row) }); i >= 0 && !isTeamOf(rows[i], p.due) {
			return false
		}
		if rows != nil {
			made.Row = p.due.Row
		}
		if numbers != nil {
			made.Col = numbers[0]
		}
		switch {
		case isX:
			made.Value = mark.X
		case side != nil:
			made.Value = serveOf(boxOf(side[1]), side[2] != "", p)
		}
		return made == p.due && (made != p.written || p.is(checker.MissingX, checker.MissingMark))
	})
}

// serveOf returns the serve that a correction means. One that changes the box need not repeat the slash.
func serveOf(box mark.Box, isSlashed bool, p *planted) mark.Value {
	return box.Serve(isSlashed || box != p.written.Value.Box() && p.due.Value.Lost())
}

// isTeamOf reports whether a row is either of the two that an X goes across.
func isTeamOf(row mark.Row, x mark.Mark) bool { return x.Value == mark.X && row.Team() == x.Row.Team() }

// hasPlace reports whether a claim says where its fault is: by player and column in a grid, or else by line.
func (c *claim) hasPlace(inGrid bool) bool {
	if inGrid {
		return len(c.numbers) == 1 && c.rows != nil
	}
	return len(c.numbers) == 1 || c.line > 0
}

func (c *claim) isAt(p *planted, inGrid bool) bool {
	isLine := func(n int) bool {
		isSecondOfSwap := p.is(checker.OutOfOrder) && n == p.line+1
		return !inGrid && (n == p.line || isSecondOfSwap)
	}
	isRow := func(row mark.Row) bool { return includes(row, p.written.Row) || isTeamOf(row, p.written) }
	if c.line > 0 {
		return isLine(c.line)
	}
	return isLine(c.numbers[0]) || c.numbers[0] == p.written.Col && slices.ContainsFunc(c.rows, isRow)
}

// judgeFault judges the answer to a spot exercise. p is nil if the sheet has no fault.
func judgeFault(e *Exercise, p *planted, answer string) Verdict {
	s := speech.Hear(answer, e.Match.Players.Of)
	if noneAtAll().MatchString(string(s)) {
		return verdictOf(p == nil)
	}
	switch c := hearClaim(s); {
	case c.tests == nil, c.isDenied:
		return unclear(`Say what is wrong, or what should be there, or "none".`)
	case !c.hasPlace(e.Grid) && e.Grid:
		return unclear("Say where it is: the player and one column.")
	case !c.hasPlace(e.Grid):
		return unclear("Say which line it is on.")
	default:
		return verdictOf(p != nil && (c.fits(p, e.Grid) || c.fits(p.whereDue(), e.Grid)))
	}
}

func (c *claim) fits(p *planted, inGrid bool) bool {
	return c.isAt(p, inGrid) && !slices.ContainsFunc(c.tests, func(fits test) bool { return !fits(p) })
}

// whereDue returns a mark that is out of place as the cell that lacks it, since that may be named instead.
func (p *planted) whereDue() *planted {
	if !p.is(checker.WrongColumn, checker.WrongServer) {
		return p
	}
	return &planted{code: p.code, line: p.line, written: mark.Mark{Row: p.due.Row, Col: p.due.Col}, due: p.due}
}
