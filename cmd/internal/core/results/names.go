package results

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/hbollon/go-edlib"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A spelling is one way in which a player's name is typed.
type spelling struct {
	name  string
	plain []string // its words, without case or accents
	uses  []*record
}

// compareNames reports the names that may be one player's, spelt two ways. Two
// that differ by a letter are the same once a letter is taken from each, so
// only those that meet in that way are compared.
func (t *Table) compareNames(records []*record) {
	byStem := map[string][]*spelling{}
	for _, s := range spellingsIn(records) {
		stems := stemsOf(strings.Join(s.plain, " "))
		if other := s.likeAny(byStem, stems); other != nil {
			const format = "%q may be a misspelling of %q, as at %s"
			t.warn(s.uses[0], checker.SimilarName, format, s.name, other.name, other.uses[0].place())
			continue
		}
		for _, stem := range stems {
			byStem[stem] = append(byStem[stem], s)
		}
	}
}

// spellingsIn returns the spellings of the players' names in some records, the commonest first.
func spellingsIn(records []*record) (list []*spelling) {
	byName, byFold := map[string]*spelling{}, map[string]*spelling{}
	for _, r := range records {
		for row := mark.A1; row <= mark.B2; row++ {
			name := r.Players.Of(row)
			if !strings.ContainsFunc(name, unicode.IsLetter) {
				continue
			}
			if byName[name] == nil {
				fold := grammar.Fold(name)
				if byFold[fold] == nil {
					byFold[fold] = &spelling{name: name, plain: checker.NameWords(name)}
					list = append(list, byFold[fold])
				}
				byName[name] = byFold[fold]
			}
			byName[name].uses = append(byName[name].uses, r)
		}
	}
	slices.SortStableFunc(list, func(a, b *spelling) int { return len(b.uses) - len(a.uses) })
	return list
}

// stemsOf returns a name, and the name without each of its letters in turn.
func stemsOf(name string) []string {
	stems := []string{name}
	for at, letter := range name {
		if unicode.IsLetter(letter) {
			stems = append(stems, name[:at]+name[at+utf8.RuneLen(letter):])
		}
	}
	return slices.Compact(stems)
}

func (s *spelling) likeAny(byStem map[string][]*spelling, stems []string) *spelling {
	for _, stem := range stems {
		others := byStem[stem]
		if i := slices.IndexFunc(others[:min(len(others), mostCompared)], s.isLike); i >= 0 {
			return others[i]
		}
	}
	return nil
}

// isLike is true of Smith and Smyth, and of Jon Lee and John Lee. Tom and Tim
// are too short to tell, unless they have the same partner.
func (s *spelling) isLike(other *spelling) bool {
	mine, theirs := strings.Join(s.plain, " "), strings.Join(other.plain, " ")
	if mine == theirs {
		return hasAccent(s.name) != hasAccent(other.name) && !s.playsIn(other)
	}
	if edlib.OSADamerauLevenshteinDistance(mine, theirs) > 1 || s.playsIn(other) {
		return false
	}
	at := 0
	for at < min(len(s.plain), len(other.plain))-1 && s.plain[at] == other.plain[at] {
		at++
	}
	letters := max(utf8.RuneCountInString(s.plain[at]), utf8.RuneCountInString(other.plain[at]))
	isNumbered := strings.ContainsAny(s.plain[at]+other.plain[at], "0123456789")
	switch {
	case isNumbered:
		return false
	case letters > 4, letters == 4 && len(s.plain) > 1:
		return true
	}
	return letters > 2 && s.hasPartnerOf(other)
}

func hasAccent(name string) bool {
	return strings.ContainsFunc(name, func(r rune) bool { return r > unicode.MaxASCII && (unicode.IsLetter(r) || unicode.IsMark(r)) })
}

func (s *spelling) rowIn(r *record) mark.Row {
	for row := mark.A1; row <= mark.B2; row++ {
		if strings.EqualFold(r.Players.Of(row), s.name) {
			return row
		}
	}
	return mark.NoRow
}

// playsIn reports whether two spellings appear in one match, and so are two people.
func (s *spelling) playsIn(other *spelling) bool {
	return slices.ContainsFunc(s.uses, func(r *record) bool { return other.rowIn(r) != mark.NoRow })
}

func (s *spelling) partnerIn(r *record) string { return r.Players.Of(s.rowIn(r).Partner()) }

// hasPartnerOf reports whether a spelling always plays with the first partner of another.
func (s *spelling) hasPartnerOf(other *spelling) bool {
	partner := other.partnerIn(other.uses[0])
	return !slices.ContainsFunc(s.uses, func(r *record) bool { return !checker.SameName(s.partnerIn(r), partner) })
}

// people knows the fullest name of each player, so that "Hale" and "Gordon Hale" are counted as one.
type people map[string]string

func peopleOf(rows []*Row) people {
	var records []*record
	for _, row := range rows {
		records = append(records, row.records[0])
	}
	spellings, byWord := spellingsIn(records), map[string][]*spelling{}
	for _, s := range spellings {
		for _, word := range s.plain {
			byWord[word] = append(byWord[word], s)
		}
	}
	known := people{}
	for _, s := range spellings {
		known[grammar.Fold(s.name)] = s.name
		if len(s.plain) > 0 {
			known[grammar.Fold(s.name)] = s.fullest(byWord[surname(s.plain)])
		}
	}
	return known
}

// isShortFor reports whether a spelling is a shorter form of another. A first name alone
// counts only if both have the same partner.
func (s *spelling) isShortFor(other *spelling) bool {
	isTelling := surname(s.plain) == surname(other.plain) || s.hasPartnerOf(other)
	return len(s.name) < len(other.name) && isTelling && checker.SameName(s.name, other.name)
}

// fullest returns the longest of some names that a spelling is short for, unless those could be two people.
func (s *spelling) fullest(others []*spelling) string {
	fullest := s.name
	for _, other := range others[:min(len(others), mostCompared)] {
		switch {
		case !s.isShortFor(other):
		case !checker.SameName(fullest, other.name) || s.playsIn(other) || len(others) > mostCompared:
			return s.name
		case len(other.name) > len(fullest):
			fullest = other.name
		}
	}
	return fullest
}

func (p people) nameOf(name string) string { return cmp.Or(p[grammar.Fold(name)], name) }
