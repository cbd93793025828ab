package grammar

import (
	"cmp"
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/grammar/internal/fact"
	"github.com/squashsheet/squashsheet/grammar/internal/syntax"
	"github.com/squashsheet/squashsheet/grammar/internal/table"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// This file decides whether a line that the grammar of a log accepts was written in the notation.
// A name may be any words, so the grammar also accepts prose such as "Winner: Hale and Roy in 5 games".

// isLogLine reads a line, and reports whether it is play that could be nothing else.
func (r *reader) isLogLine(row Span) bool {
	line := r.notation.read(row)
	return slices.ContainsFunc(line.statements, r.isSurePlay) && r.isIntended(line, r.game.form == logForm)
}

func (r *reader) isSurePlay(s Statement) bool {
	switch s := s.(type) {
	case *Write, *At:
		return true
	case *Rally:
		return !r.isBareRally(s)
	case *Event:
		return slices.Contains([]EventKind{Let, NoLet, ExtraPoint, SetSide, SwapServer, Undo, Redo, Choose, EndedEarly}, s.Kind)
	}
	return false
}

// isBareRally reports whether a rally is written as no more than its winner, or as "A wins".
func (r *reader) isBareRally(rally *Rally) bool {
	return rally.Winner.Start == rally.Start && !r.notation.Tokens[0].Says("rallies", "rally", "game")
}

// isIntended reports whether a line that the grammar accepts was intended as notation.
func (r *reader) isIntended(line *parsed, inLog bool) bool {
	misfits := func(s Statement) bool { return !r.fits(s, inLog) }
	return len(line.statements) > 0 && (r.onlyPlay || !slices.ContainsFunc(line.statements, misfits))
}

// fits reports whether a statement of the line in hand is plausible where it stands.
func (r *reader) fits(s Statement, inLog bool) bool {
	switch s := s.(type) {
	case *Write:
		return inLog || r.isLikelyWrite(s)
	case *Rally:
		if s.IsConduct && r.game.form == gridForm {
			return false // the grid's marks already include the point
		}
		return r.isSomebody(cmp.Or(s.Winner, s.Against), inLog || !r.isBareRally(s) && r.game.form != gridForm)
	case *Event:
		switch s.Kind {
		case Choose: // "Set 2" may head a game
			return inLog && !r.game.isCalledSet
		case Warned, Injury: // "Injury: none"
			return r.isSomebody(s.Who, inLog && r.notation.Tokens[1].Kind != syntax.Colon && !strings.Contains(s.Who.Name, " "))
		}
		opensLog := s.Kind == FirstServer && r.game.form != gridForm && len(r.names.listed) > 0
		return r.isSomebody(cmp.Or(s.Who, s.Against), inLog || opensLog || s.Kind == ExtraPoint)
	case *Roster:
		return len(s.Names) <= 2 && !slices.ContainsFunc(s.Names, isMoreThanName)
	case *Setting:
		if s.Key == Rules && fact.NamesScoring(s.Word) {
			return false
		}
		isWordy := strings.Count(s.Word, " ") > 1 || strings.ContainsAny(s.Word, "0123456789")
		has := func(known string) bool { return strings.Contains(s.Word, known) }
		return !isWordy || !slices.ContainsFunc([]string{"hardball", "singles", "par ", "best of"}, has)
	case *Unreadable:
		first := r.notation.Tokens[0]
		startsAsNotation := r.game.form != gridForm && (first.IsReserved() || first.Kind == syntax.Winners)
		return inLog || startsAsNotation || isWrite(r.notation.Tokens)
	}
	return true
}

// isLikelyWrite distinguishes the first mark of a log from a title such as "Club Open R 16" or "Week 4 / 5".
func (r *reader) isLikelyWrite(w *Write) bool {
	tokens := r.notation.Tokens
	isPlaced := w.Team != mark.NoTeam || slices.ContainsFunc(tokens, isColumnWord)
	switch {
	case isPlaced || r.names.isListed(w.Who.Name):
		return true
	case syntax.IsRound(r.text.Of(tokens[len(tokens)-1].Span)):
		return false
	case w.Who.Name == "":
		return true
	}
	isSpelt := slices.ContainsFunc(tokens, func(t syntax.Token) bool { return t.Kind == syntax.Box && t.Len() > 1 })
	isPlainServe := w.Value.IsServe() && w.Col <= 15 && !isSpelt
	return strings.Count(w.Who.Name, " ") < 3 && (w.Col <= 1 || isPlainServe)
}

// isSomebody reports whether who is a row, a team or a name that the sheet has. If strangers are allowed, anything
// that looks like a name will do, so that a misspelt name is reported instead of being kept as a remark.
func (r *reader) isSomebody(who Who, strangers bool) bool {
	if who.Name == "" || r.names.knowsAll(who.Name) {
		return true
	}
	return strangers && !holdsScore(who.Name) && !isProse(who.Name)
}

// isProse reports whether a supposed name is really part of a sentence, as in "Hale/Roy won when Lee retired".
func isProse(name string) bool {
	words := strings.Fields(name)
	isVerb := func(word string) bool { return word != "and" && syntax.IsKnown(strings.TrimRight(word, ",")) }
	startsWithVerb := len(words) > 1 && words[0] == strings.ToLower(words[0]) && isVerb(strings.TrimSuffix(words[0], "."))
	hasVerb := len(words) > 2 && slices.ContainsFunc(words, isVerb)
	return startsWithVerb || hasVerb || len(words) > 5
}

// holdsScore reports whether a supposed name has two separate numbers in it.
func holdsScore(name string) bool {
	for i := 1; i < len(name); i++ {
		if table.IsDigit(name[i-1]) && !table.IsDigit(name[i]) && strings.ContainsAny(name[i:], "0123456789") {
			return true
		}
	}
	return false
}

// isMoreThanName reports whether an entry of a line-up has a club, a partner or a score in it too.
func isMoreThanName(who Who) bool {
	words := strings.Fields(who.Name)
	last := words[len(words)-1]
	isJoint := func(word string) bool {
		return slices.Contains([]string{"&", "and", "+", "-", "–", "—", "v", "vs", "vs."}, word) || strings.Contains(word, "/")
	}
	endsInPoints := table.Digits(last) == len(last) && table.Atoi(last) > 4
	if len(words) > 1 && (slices.ContainsFunc(words[1:len(words)-1], isJoint) || endsInPoints) {
		return true
	}
	isPair := strings.Contains(strings.Trim(who.Name, "/"), "/") && !strings.Contains(who.Name, "<")
	return isPair || holdsScore(who.Name)
}
