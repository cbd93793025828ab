package grammar

import (
	"fmt"
	"math/bits"
	"slices"
	"strings"

	"github.com/hbollon/go-edlib"

	"github.com/squashsheet/squashsheet/grammar/internal/fact"
	"github.com/squashsheet/squashsheet/grammar/internal/page"
	"github.com/squashsheet/squashsheet/grammar/internal/shape"
)

// mend looks for the one typing slip that keeps tokens from being a statement:
// a misspelt keyword, or a space too few or too many.
func (n *notation) mend(tokens []token, inLog bool) (meant []Statement, reason string) {
	const longestAttempt = 12
	if len(tokens) > longestAttempt {
		return nil, ""
	}
	for i, t := range tokens {
		if t.kind != word && !t.kind.isKeyword() || t.End-t.Start > shape.Longest {
			continue
		}
		if !inLog && (t.kind == word || t.kind.isRare()) && fact.IsKnown(strings.ToLower(n.source.Text(t.Span))) {
			continue
		}
		for _, c := range n.corrections(tokens[i:]) {
			candidate := slices.Concat(tokens[:i], c.tokens, tokens[i+c.replaces:])
			if meant := n.try(candidate); meant != nil && (inLog || n.isCredible(meant)) {
				typed := n.source.Text(extent(tokens[i:][:c.replaces]))
				return meant, fmt.Sprintf("%s is not understood here; did you mean %q?", quote(typed), c.text)
			}
		}
	}
	return nil, ""
}

type correction struct {
	replaces int
	tokens   []token
	text     string
}

// corrections lists what the first of some tokens might have been meant as.
func (n *notation) corrections(tokens []token) (list []correction) {
	t := tokens[0]
	typed := strings.ToLower(n.source.Text(t.Span))
	if len(typed) != t.End-t.Start {
		return nil
	}
	letters := letterSet(typed)
	for i, spellings := range keywords {
		k := firstKeyword + kind(i)
		if keyOne <= k && k < firstVerb {
			continue // numbers are too like other words
		}
		for _, keyword := range spellings {
			// "Part 2" and "Pair 1" are titles, not slips for "PAR".
			if gap := len(typed) - len(keyword); -1 <= gap && gap <= 1 && (k != keyPar || gap == 0) &&
				bits.OnesCount32(letters^letterSet(keyword)) <= 2 && edlib.OSADamerauLevenshteinDistance(typed, keyword) == 1 {
				list = append(list, correction{1, []token{{Span: t.Span, kind: k}}, keyword})
			}
			if rest, ok := strings.CutPrefix(typed, keyword); ok && rest != "" {
				cut := t.Start + len(keyword)
				second := classify(rest)
				if strings.Trim(rest, "0123456789") == "" {
					second = token{kind: number, value: page.Atoi(rest)}
				}
				second.Span = Span{cut, t.End}
				if second.kind != word {
					first := token{Span: Span{t.Start, cut}, kind: k}
					list = append(list, correction{1, []token{first, second}, keyword + " " + n.source.Text(second.Span)})
				}
			}
		}
	}
	if len(tokens) > 1 {
		if whole := classify(typed + n.source.Text(tokens[1].Span)); whole.kind.isKeyword() {
			whole.Span = extent(tokens[:2])
			list = append(list, correction{2, []token{whole}, whole.kind.text()})
		}
	}
	return list
}

// letterSet rules out most keywords far faster than an edit distance does.
func letterSet(text string) (set uint32) {
	for i := range len(text) {
		set |= 1 << (text[i] % 32)
	}
	return set
}

// isCredible reports whether a guess is good enough to take a line for play
// rather than a remark. "Dinner: pizza" is one letter from naming a winner.
func (n *notation) isCredible(guess []Statement) bool {
	known := func(who Who) bool { return who.Name == "" || n.names.isListed(who.Name) }
	for _, s := range guess {
		switch s := s.(type) {
		case *Unreadable:
			return false
		case *Setting:
			if !slices.Contains([]string{"", "hardball", "softball", "singles", "book", "standard", "world-squash"}, s.Word) {
				return false
			}
		case *Rally:
			if !known(s.Winner) || !known(s.Against) {
				return false
			}
		case *Event:
			if s.Kind != FirstServer && !known(s.Who) || !known(s.Against) {
				return false
			}
		}
	}
	return guess != nil
}
