package finding

import (
	"cmp"
	"slices"

	"github.com/squashsheet/squashsheet/grammar"
)

// A List is findings in the order that they were made.
type List []*Finding

// Add appends a finding, if there is one, and returns the doubt that it may cause.
func (l *List) Add(f *Finding) Doubt {
	const farMoreThanShown = 50 * grammar.MaxFindings
	if f != nil && len(*l) <= farMoreThanShown {
		*l = append(*l, f)
	}
	return Doubt{f}
}

// AddInGame appends findings as those of a game.
func (l *List) AddInGame(game int, findings ...*Finding) {
	for _, f := range findings {
		if f != nil {
			f.Game = cmp.Or(f.Game, game)
			l.Add(f)
		}
	}
}

// Has reports whether any finding has a code.
func (l List) Has(code Code) bool {
	return slices.ContainsFunc(l, func(f *Finding) bool { return f.Code == code })
}

// Errors returns the findings that are errors unless the user says otherwise, and are not held back.
func (l List) Errors() List {
	return slices.DeleteFunc(slices.Clone(l), func(f *Finding) bool { return f.severity() != Error || f.HeldBy.Exists() })
}

// A Policy is what a user has asked to be told.
type Policy struct {
	Ignores  *Ignores
	Severity map[Code]Severity // in place of the code's own
}

// MayAccept reports whether the policy could let any error among some statements pass.
func (p Policy) MayAccept(statements []grammar.Statement) bool {
	return p.Ignores.AreIn(statements) || slices.ContainsFunc(Codes, p.lowers)
}

func (p Policy) lowers(code Code) bool {
	return code.Ignorable() && (p.Severity[code] == Off || p.Severity[code] == Warning)
}

// Prefers reports whether the user's ignore comments and severities accept more of a game's
// finer findings than of its coarser ones.
func (p Policy) Prefers(finer, coarser List) bool {
	failing := func(l List) int {
		return len(slices.DeleteFunc(l.Errors(), func(f *Finding) bool { return p.lowers(f.Code) }))
	}
	isLowered := failing(finer) < len(finer.Errors()) && failing(finer) <= failing(coarser)
	return isLowered || p.Ignores.Use(finer...) > p.Ignores.Use(coarser...)
}

// Shown returns the findings that a policy lets through, each at its severity.
func (l List) Shown(policy Policy) List {
	silenced := map[*Finding]bool{}
	for _, f := range l {
		f.Severity = f.severity()
		severity, isIgnored := f.Severity, policy.Ignores.hide(f)
		if f.Code.Ignorable() {
			severity = cmp.Or(policy.Severity[f.Code], severity)
		}
		switch {
		case !isIgnored && severity == f.Severity:
		case f.leavesUnchecked:
			f.Message += "; this cannot be ignored, because part of the play was not checked"
		case isIgnored || severity == Off:
			silenced[f] = true
		default:
			f.Severity = severity
		}
	}
	return slices.DeleteFunc(slices.Clone(l), func(f *Finding) bool {
		cause := f.HeldBy.Cause
		isHeldBack := cause != nil && !silenced[cause] && cause.Severity != Warning
		return silenced[f] || isHeldBack
	})
}

// Sorted returns the findings in the order of the source, with no two the same.
func (l List) Sorted() List {
	slices.SortStableFunc(l, func(a, b *Finding) int { return cmp.Compare(a.place(), b.place()) })
	return slices.CompactFunc(l, func(a, b *Finding) bool { return a.Span == b.Span && a.Message == b.Message })
}

// place is where a finding starts, except that a game is unfinished only after
// everything else on its last line.
func (f *Finding) place() int {
	if f.Code == Unfinished {
		return f.Span.End
	}
	return f.Span.Start
}

// Cut leaves some lists with no more than most findings among them, and notes
// which it has cut. Warnings make way, so that a cut report never passes for a clean one.
func Cut(lists []List, truncated []bool, most int) {
	room := map[Severity]int{Error: most, Warning: most}
	for _, l := range lists {
		for _, f := range l {
			if f.Severity == Error {
				room[Warning]--
			}
		}
	}
	for i, l := range lists {
		lists[i] = slices.DeleteFunc(l, func(f *Finding) bool {
			room[f.Severity]--
			return room[f.Severity] < 0
		})
		truncated[i] = truncated[i] || len(lists[i]) < len(l)
	}
}
