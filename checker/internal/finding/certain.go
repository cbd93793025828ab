package finding

import "slices"

// A game is repaired whole or not at all. Marks that are wrong in some way that
// nobody foresaw can pass for a small slip, but seldom so well that its repair
// leaves nothing else to report.

// KeepCertainRepairs takes the repairs off each game of a match that they would
// not leave clean. The list is of the findings that the user is to see.
func (l List) KeepCertainRepairs() {
	games := map[int]List{}
	for _, f := range l {
		games[f.Game] = append(games[f.Game], f)
	}
	isMatchMisstated := slices.ContainsFunc(games[0], func(f *Finding) bool { return f.Code == WrongScore })
	for _, game := range games {
		errors := slices.DeleteFunc(slices.Clone(game), func(f *Finding) bool { return f.Severity != Error })
		switch {
		case isMatchMisstated, slices.ContainsFunc(errors, func(f *Finding) bool { return f.Repair == nil }):
			game.WithdrawRepairs()
		case slices.ContainsFunc(errors, func(f *Finding) bool { return f.Repair.Edits == nil }):
			game.withdrawEdits()
		}
	}
}

// WithdrawRepairs leaves each repair to a person who has seen the paper.
func (l List) WithdrawRepairs() {
	l.withdrawEdits()
	for _, f := range l {
		f.Repair = nil
	}
}

// withdrawEdits turns the edits of each repair into a choice for a person. The finding still says what to write.
func (l List) withdrawEdits() {
	for _, f := range l {
		if f.Repair != nil && f.Repair.Edits != nil {
			f.Choices = []Repair{*f.Repair}
			f.Repair = &Repair{Text: f.Repair.Text}
		}
	}
}
