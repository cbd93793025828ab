package compare

import (
	"fmt"
	"slices"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/checked"
	"github.com/squashsheet/squashsheet/cmd/internal/core/wording"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A rally earns its mark only if it is written down. This file finds the rallies that were not,
// even where the checker has no finding for them.

// costOf returns how many marks a finding costs: one for a slip, and for a habit one for each
// rally that shows it and has not already cost a mark.
func (m *marker) costOf(f *checked.Finding) (cost int) {
	switch {
	case f.IsHabit:
		return m.spoil(f.Places...)
	case f.Code == checker.Illegible:
		return m.spoil(f.Span)
	}
	return 1
}

// spoil notes that the rallies at some places have cost a mark, and returns how many had not before.
func (m *marker) spoil(places ...grammar.Span) (cost int) {
	for _, place := range places {
		at := slices.IndexFunc(m.sheet, func(r Rally) bool { return r.isAt(place) })
		if at < 0 || !m.spoilt[at] {
			cost++
		}
		m.spoilt[at] = true
	}
	return cost
}

func (r *Rally) isAt(place grammar.Span) bool {
	return slices.Contains(r.places, place) || r.Span.Holds(place)
}

// unmarked returns a slip for the rallies that a sheet gives only by their winners, if there are any.
func (m *marker) unmarked() []Slip {
	first := slices.IndexFunc(m.sheet, func(r Rally) bool { return r.isUnmarked })
	if first < 0 {
		return nil
	}
	n := countUnmarked(m.sheet)
	message := fmt.Sprintf("the sheet gives %s by the winner alone, with no marks", wording.Count(n, "rally"))
	slip := slipAt(m.source, m.near(m.key, first), m.sheet[first], checker.MissingMark, message)
	slip.Cost = n
	return []Slip{slip}
}

func countUnmarked(list []Rally) (n int) {
	for _, r := range list {
		if r.isUnmarked {
			n++
		}
	}
	return n
}

// Unsaid returns what a record leaves out, so that it could not be compared.
func Unsaid(r *checked.Replay, rallies []Rally) (list []string) {
	if n := countUnmarked(rallies); n > 0 {
		list = append(list, fmt.Sprintf("gives %s by the winner alone, so not who served or from which box", wording.Count(n, "rally")))
	}
	illegible := slices.DeleteFunc(slices.Clone(r.Findings), func(f *checked.Finding) bool { return f.Code != checker.Illegible })
	if len(illegible) > 0 {
		list = append(list, fmt.Sprintf("has a ? in place of %s", wording.Count(len(illegible), "mark")))
	}
	return list
}

// unwritten returns a slip if the sheet lacks the last rally's X or slash, and nothing else accounts for that.
func (m *marker) unwritten() []Slip {
	mayBeIt := func(f *checked.Finding) bool {
		return f.Code != checker.MissingX && !f.IsHabit && !f.Cell.Value.IsServe()
	}
	if len(m.key) == 0 || len(m.sheet) == 0 {
		return nil
	}
	if m.hasEdit || m.spoilt[len(m.sheet)-1] || slices.ContainsFunc(m.findings, mayBeIt) {
		return nil
	}
	key, sheet := m.key[len(m.key)-1], m.sheet[len(m.sheet)-1]
	if code, message := Unwritten(key, sheet); code != "" {
		return []Slip{slipAt(m.source, key, sheet, code, message)}
	}
	return nil
}

// Unwritten returns the slip of a sheet that stops just before its last rally's X or lone slash.
// A check allows that, since the mark may be the next thing to be written.
func Unwritten(key, sheet Rally) (code checker.Code, message string) {
	isSameRally := key.winner == sheet.winner && key.serve.Row.Team() == sheet.serve.Row.Team()
	lacksMark := len(key.marks) >= 2 && len(sheet.marks) == 1
	switch {
	case sheet.isLast, !isSameRally, !lacksMark:
		return "", ""
	case key.marks[1].Value == mark.X:
		return checker.MissingX, "the last rally was won against a first hand, and has no X"
	}
	return checker.OpeningSlash, "the opening hand has ended, and the partner has no lone /"
}

// isAnotherGame reports whether it takes too many edits to turn the key into a sheet. Any two games
// agree in about two rallies of three once they are lined up, so such agreement earns nothing.
func isAnotherGame(edits []edit, rallies int) bool {
	slips := 0
	for i, e := range edits {
		startsRun := i == 0 || edits[i-1] != e
		if e == misgiven || e != kept && startsRun {
			slips++
		}
	}
	return slips > max(2, rallies/6)
}

// byCells marks a game that cannot be followed slip by slip. A rally counts if its marks
// are where the key has them, or if it is in a run that follows the key too far for chance.
func (m *marker) byCells(edits []edit, explained int) Slip {
	const longRun = 8
	isRight := make([]bool, len(m.key))
	k, run := 0, 0
	for _, e := range edits {
		run++
		if e != kept {
			run = 0
		}
		k, _ = e.past(k, 0)
		for i := 1; run >= longRun && !m.isGarbled() && i <= run; i++ {
			isRight[k-i] = true
		}
	}
	var wrong []Rally
	for i, r := range m.key {
		isInPlace := m.isGarbled() || i < len(m.sheet) && same(r, m.sheet[i])
		if !isRight[i] && !(isInPlace && r.isAmong(m.written)) {
			wrong = append(wrong, r)
		}
	}
	first := m.near(m.key, 0)
	if wrong != nil {
		first = wrong[0]
	}
	const format = "the sheet is too unlike the key to follow slip by slip; it lacks the key's marks for %s, starting with %s"
	message := fmt.Sprintf(format, wording.Count(len(wrong), "rally"), first.Text)
	slip := slipAt(m.source, first, m.near(m.sheet, first.Number-1), checker.Garbled, message)
	slip.Cost = max(len(wrong)-explained, 0)
	return slip
}

func (m *marker) isGarbled() bool {
	return m.findings.Has(checker.TooManyFaults) || m.findings.Has(checker.Garbled)
}

// isAmong reports whether a rally's serve and X have been written, with any choice that it leaves open.
func (r *Rally) isAmong(written []mark.Mark) bool {
	isServe := func(w mark.Mark) bool {
		isByPlayer := w.Row == r.serve.Row || r.assumedPlayer && w.Row.Team() == r.serve.Row.Team()
		hasSameOutcome := w.Value.IsServe() && w.Value.Lost() == r.serve.Value.Lost()
		isFromBox := w.Value == r.serve.Value || r.assumedBox && hasSameOutcome
		return isByPlayer && isFromBox && w.Col == r.serve.Col
	}
	needsX := len(r.marks) > 1 && r.marks[1].Value == mark.X && !r.isLast
	if needsX && !slices.Contains(written, r.marks[1]) {
		return false
	}
	return slices.ContainsFunc(written, isServe)
}
