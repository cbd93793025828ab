package compare

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/maruel/natural"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/checked"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A Grade is one sheet's mark against a key.
type Grade struct {
	Path        string
	Err         error // why it could not be marked
	Mark, OutOf int
	Slips       []Slip
}

// A Slip is one difference from the key, or one fault of the sheet's own.
type Slip struct {
	Game, Rally int // of the key; 0 where that does not apply
	Exercise    int // of a worksheet, likewise
	At          grammar.Position
	Code        checker.Code
	Rule        checker.Rule
	Cost        int // the marks that it costs, for rallies that no other slip has spoilt
	Message     string
}

// rules has the rule that each kind of difference from the key breaks.
var rules = map[checker.Code]checker.Rule{
	checker.MissingMark: "S8", checker.ExtraMark: "S8", checker.WrongColumn: "S8", checker.WrongSlash: "S9",
	checker.NonAlternating: "S6", checker.WrongServer: "S5", checker.WrongScore: "S2",
	checker.MissingX: "S10", checker.OpeningSlash: "S11",
}

// longestGame bounds the table that align needs.
const longestGame = 2000

// Sheet marks a sheet out of the key's rallies, and takes off a mark for each that it does not have rightly.
// What only follows from a slip costs nothing more.
func Sheet(key, sheet *checked.Replay) Grade {
	inKey, inSheet := Both(key.Scorer, sheet.Scorer)
	g := Grade{Path: sheet.Path, OutOf: Count(inKey)}
	for _, number := range gamesIn(slices.Concat(inKey, inSheet), sheet.Findings) {
		m := marker{source: sheet.Sheet.Source, game: number, key: ralliesOf(inKey, number), sheet: ralliesOf(inSheet, number)}
		if max(len(m.key), len(m.sheet)) > longestGame {
			return Grade{Path: g.Path, Err: fmt.Errorf("game %d has more rallies than the limit of %d for marking", number, longestGame)}
		}
		m.findings = slices.DeleteFunc(sheet.Findings.Slips(), func(f *checked.Finding) bool { return f.Game != number || !isFault(f) })
		m.written = writtenIn(sheet, number, keyRows(key.Players, sheet.Players))
		isOver := len(m.sheet) > 0 && m.sheet[len(m.sheet)-1].isLast && sheet.Rules.Points == key.Rules.Points
		g.Slips = append(g.Slips, m.slips(isOver)...)
	}
	if key.Sheet.Ignores == nil {
		isListed := func(h Slip) bool { return slices.ContainsFunc(g.Slips, func(s Slip) bool { return s.Code == h.Code }) }
		g.Slips = append(g.Slips, slices.DeleteFunc(hidden(sheet), isListed)...)
	}
	if theirs, mine, differ := FirstDifference(inKey, inSheet); differ && g.Slips == nil {
		g.Slips = append(g.Slips, slipAt(sheet.Sheet.Source, theirs, mine, checker.WrongScore, apart(theirs, mine)))
	}
	g.Mark = g.OutOf
	for _, slip := range g.Slips {
		g.Mark = max(0, g.Mark-slip.Cost)
	}
	return g
}

// writtenIn returns the marks of one of a sheet's games, in the key's rows.
func writtenIn(sheet *checked.Replay, number int, rows map[mark.Row]mark.Row) (marks []mark.Mark) {
	for _, game := range sheet.Scorer.Match().Games {
		if game.Number != number {
			continue
		}
		for _, m := range game.Marks {
			if m.Value == mark.X && rows != nil {
				m.Row = rows[m.Row.Team().First()].Team().Row()
			}
			m.Row = cmp.Or(rows[m.Row], m.Row)
			marks = append(marks, m)
		}
	}
	return marks
}

// hidden returns the faults that a sheet's own comments keep the checker from reporting.
func hidden(sheet *checked.Replay) (slips []Slip) {
	for _, comment := range sheet.Sheet.Ignores {
		at := sheet.Sheet.Source.Position(comment.Start)
		isUnused := func(f *checked.Finding) bool { return f.Code == checker.UnusedIgnore && f.Start.Line == at.Line }
		if code := checker.Code(comment.Code); code.Ignorable() && !slices.ContainsFunc(sheet.Findings, isUnused) {
			slips = append(slips, Slip{At: at, Code: code, Cost: 1, Message: "a comment hides this slip, but it still counts"})
		}
	}
	return slips
}

func isFault(f *checked.Finding) bool {
	return f.Severity == checker.Error || f.Code == checker.OpeningSlash || f.Code == checker.Illegible
}

// gamesIn returns the numbers of the games that have a rally or a finding. It includes 0 for a finding outside any game.
func gamesIn(rallies []Rally, findings checked.Findings) (numbers []int) {
	for _, r := range rallies {
		numbers = append(numbers, r.Game)
	}
	for _, f := range findings {
		numbers = append(numbers, f.Game)
	}
	slices.Sort(numbers)
	return slices.Compact(numbers)
}

func ralliesOf(list []Rally, game int) []Rally {
	return slices.DeleteFunc(slices.Clone(list), func(r Rally) bool { return r.Game != game || r.winner == mark.NoTeam })
}

// A marker finds the slips of one game.
type marker struct {
	source     *grammar.Source
	game       int
	key, sheet []Rally
	written    []mark.Mark  // on the sheet, whether or not they make rallies
	spoilt     map[int]bool // the sheet's rallies that have cost a mark
	findings   checked.Findings
	excused    map[*checked.Finding]bool // each has accounted for a rally that differs

	undoing     undoing
	differences []Slip
	hasEdit     bool
}

// slips returns the game's slips in the order of the sheet. isOver says that the sheet's game was played to its end.
func (m *marker) slips(isOver bool) (slips []Slip) {
	m.excused, m.spoilt = map[*checked.Finding]bool{}, map[int]bool{}
	if isMirrored(m.key, m.sheet) {
		const message = "the two teams are in each other's rows"
		m.differences = []Slip{slipAt(m.source, m.key[0], m.sheet[0], checker.WrongServer, message)}
		m.hasEdit = true
		m.sheet = mirrored(m.sheet)
	}
	edits := align(m.key, m.sheet, isOver)
	m.compare(edits)
	explained := 0
	for _, f := range m.findings {
		followsFromEdit := m.hasEdit && slices.Contains([]checker.Code{checker.Unfinished, checker.AfterGame, checker.WrongScore}, f.Code)
		if !followsFromEdit && f.Code != checker.TooManyFaults {
			slips = append(slips, Slip{Game: m.game, At: f.Start, Code: f.Code, Rule: f.Rule, Cost: m.costOf(f), Message: f.Message})
			explained += slips[len(slips)-1].Cost
		}
	}
	if len(m.key) > 0 && (m.isGarbled() || isAnotherGame(edits, len(m.key))) {
		m.differences = []Slip{m.byCells(edits, explained)}
	} else {
		slips = append(slips, m.unwritten()...)
	}
	slips = slices.Concat(slips, m.differences, m.unmarked())
	slices.SortStableFunc(slips, func(a, b Slip) int { return cmp.Or(a.At.Line-b.At.Line, a.At.Column-b.At.Column) })
	return slips
}

// compare walks the key and the sheet together, and notes each difference that no finding accounts for.
func (m *marker) compare(edits []edit) {
	var d drift
	k, s := 0, 0
	for len(edits) > 0 {
		e, run := edits[0], 1
		mayRun := e == leftOut || e == added
		for mayRun && run < len(edits) && edits[run] == e {
			run++
		}
		if e != kept {
			d.isLost = true
			m.noteEdit(e, k, s, run)
		} else if code := d.follow(m.key[k], m.sheet[s]); code != "" && !m.isBlamed(s, code) {
			m.differences = append(m.differences, slipAt(m.source, m.key[k], m.sheet[s], code, apart(m.key[k], m.sheet[s])))
		}
		for range run {
			k, s = e.past(k, s)
		}
		edits = edits[run:]
	}
}

// An undoing is a change of score that would cancel the last slip. If the sheet makes that change
// no later than the key's rally at index by, it counts as part of the same slip.
type undoing struct {
	points mark.Score
	by     int
}

// pointsOf returns what a run of one edit adds to the sheet's score.
func (m *marker) pointsOf(e edit, k, s, run int) (points mark.Score) {
	for i := range run {
		if e != added {
			points = points.Add(m.key[k+i].winner, -1)
		}
		if e != leftOut {
			points = points.Add(m.sheet[s+i].winner, 1)
		}
	}
	return points
}

// noteEdit adds a slip for a run of one edit, which starts at rally k of the key and rally s of the sheet.
func (m *marker) noteEdit(e edit, k, s, run int) {
	points := m.pointsOf(e, k, s, run)
	if m.undoing.points == points && k <= m.undoing.by {
		m.undoing = undoing{}
		return
	}
	back := mark.Score{A: -points.A, B: -points.B}
	// The checker has had to guess at such a slip, and may have put a point in another place.
	isGuess := func(f *checked.Finding) bool {
		if f.Code == checker.Illegible {
			return e == misgiven && m.sheet[s].isAt(f.Span)
		}
		return f.Readings != nil && f.Code != checker.AfterGame && !m.excused[f]
	}
	if i := slices.IndexFunc(m.findings, isGuess); i >= 0 {
		m.excused[m.findings[i]] = true
		m.undoing = undoing{back, len(m.key)}
		return
	}
	m.undoing = undoing{back, k + 1} // two rallies that have changed places
	theirs, mine := m.near(m.key, k), m.near(m.sheet, s)
	var slip Slip
	switch e {
	case misgiven:
		slip = slipAt(m.source, theirs, mine, checker.WrongSlash, "the rally is given to the wrong side: "+apart(theirs, mine))
	case leftOut:
		slip = slipAt(m.source, theirs, mine, checker.MissingMark, runOf(run)+" left out, where the key has "+theirs.Text)
	default:
		slip = slipAt(m.source, theirs, mine, checker.ExtraMark, runOf(run)+" added, with "+mine.Text)
	}
	slip.Cost = run
	m.differences = append(m.differences, slip)
	m.hasEdit = true
}

func runOf(n int) string {
	if n == 1 {
		return "a rally is"
	}
	return fmt.Sprintf("%d rallies are", n)
}

// near returns a rally, or past the end of the game its last.
func (m *marker) near(list []Rally, i int) Rally {
	if len(list) == 0 {
		return Rally{Game: m.game, Number: 1}
	}
	r := list[min(i, len(list)-1)]
	r.Number = i + 1
	return r
}

// isBlamed reports whether a finding accounts for a serve that differs: one beside it, or one that may be of its whole row.
func (m *marker) isBlamed(s int, code checker.Code) bool {
	if code != checker.NonAlternating && m.findings.Has(code) {
		return true
	}
	const reach = 2
	neighbours := m.sheet[max(0, s-reach):min(len(m.sheet), s+reach+1)]
	return slices.ContainsFunc(m.findings, func(f *checked.Finding) bool {
		return slices.ContainsFunc(neighbours, func(r Rally) bool {
			isAtCell := f.Cell.Row != mark.NoRow && f.Cell.Row.Team() == r.serve.Row.Team() && f.Cell.Col == r.serve.Col
			return isAtCell || f.Span.Start <= r.Span.Start && r.Span.Start < f.Span.End
		})
	})
}

func apart(key, sheet Rally) string {
	theirs, mine := Contrast(key, sheet)
	return "the sheet has " + mine + ", but the key has " + theirs
}

func slipAt(source *grammar.Source, key, sheet Rally, code checker.Code, message string) Slip {
	at := source.Position(sheet.Span.Start)
	return Slip{Game: key.Game, Rally: key.Number, At: at, Code: code, Rule: rules[code], Cost: 1, Message: message}
}

// Rules returns the rules that a sheet broke, in order.
func (g *Grade) Rules() (broken []string) {
	for _, slip := range g.Slips {
		if slip.Rule != "" {
			broken = append(broken, string(slip.Rule))
		}
	}
	slices.SortFunc(broken, natural.Compare)
	return slices.Compact(broken)
}

// CodeOf names the way in which two rallies differ.
func CodeOf(key, sheet Rally) checker.Code {
	switch x, y := key.serve, sheet.serve; {
	case y.Value == mark.Blank:
		return checker.MissingMark
	case x.Value == mark.Blank:
		return checker.ExtraMark
	case x.Row.Team() != y.Row.Team():
		return checker.WrongServer
	case key.winner != sheet.winner:
		return checker.WrongSlash
	case x.Col != y.Col:
		return checker.WrongColumn
	case x.Row != y.Row:
		return checker.WrongServer
	}
	return checker.NonAlternating
}

// RuleOf returns the rule that such a difference breaks.
func RuleOf(code checker.Code) checker.Rule { return rules[code] }
