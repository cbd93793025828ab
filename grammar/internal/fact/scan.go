package fact

import (
	"regexp"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/squashsheet/squashsheet/grammar/internal/page"
)

// A token is a word, a few words with one meaning, a number or a sign.
type token struct {
	page.Span
	meaning
	second int    // of a pair
	folded string // of a word: in lower case
}

// scan appends the bare words, numbers and signs of a cell.
func (r *Reader) scan(tokens []token, cell page.Span) []token {
	text := r.Page.Text[:cell.End]
	for at := cell.Start; at < cell.End; {
		char, size := utf8.DecodeRuneInString(text[at:])
		switch {
		case page.IsDigit(text[at]):
			tokens = scanFigures(tokens, text, at)
		case unicode.IsLetter(char), char == '✓', char == '✔':
			tokens = append(tokens, scanWord(text, at))
		default:
			sign, length := signAt(text[at:], char, size)
			if sign == word {
				at += length
				continue
			}
			tokens = append(tokens, token{Span: page.Span{Start: at, End: at + length}, meaning: meaning{kind: sign}})
		}
		at = tokens[len(tokens)-1].End
	}
	return tokens
}

// signAt returns the sign that text starts with, or word if it is one to pass over.
func signAt(text string, char rune, size int) (sign kind, length int) {
	dots := len(text) - len(strings.TrimLeft(text, ".…"))
	switch {
	case dots > 1, char == ':', char == '：', char == '=', char == '→':
		return colon, max(dots, size)
	case char == '.', char == '!', char == '?':
		return stop, size
	case char == '&', char == '+', page.IsSlash(char):
		return joint, size
	case page.IsDash(char):
		return dash, len(text) - len(strings.TrimLeftFunc(text, page.IsDash))
	case char == '|', char == '\t', strings.HasPrefix(text, "  "):
		return gap, size
	case page.IsComma(char):
		return comma, size
	case char == '(', char == '[':
		return opener, size
	case char == ')', char == ']':
		return closer, size
	case char == '@':
		return at, size
	}
	return word, size
}

// scanWord takes letters, with the hyphens and apostrophes between them and any digits after them.
func scanWord(text string, start int) token {
	isInner := func(r rune) bool { return r == '-' || r == '\'' || r == '’' }
	_, size := utf8.DecodeRuneInString(text[start:])
	end := start + size
	for end < len(text) {
		char, size := utf8.DecodeRuneInString(text[end:])
		next, _ := utf8.DecodeRuneInString(text[end+size:])
		if !unicode.IsLetter(char) && !unicode.IsMark(char) && !(isInner(char) && unicode.IsLetter(next)) {
			break
		}
		end += size
	}
	folded := strings.ReplaceAll(strings.ToLower(text[start:end]), "’", "'")
	for _, short := range [...]string{"w/o", "w/l", "b/o", "won/lost", "win/loss"} {
		if end < len(text) && text[end] == '/' && hasWordPrefix(text[start:], short) {
			end, folded = start+len(short), short
		}
	}
	if folded == "w" && hasWordPrefix(text[start:], "w.o") && !strings.HasPrefix(text[start:], "W.O") { // or else they are initials
		end, folded = start+len("w.o"), "w/o"
	}
	if digits := page.Digits(text[end:]); digits > 0 && numbered[folded] == nil && !IsKnown(folded) { // "U19", "A1"
		folded += text[end : end+digits]
		end += digits
	}
	return token{Span: page.Span{Start: start, End: end}, folded: folded}
}

func hasWordPrefix(text, prefix string) bool {
	n := len(prefix)
	return len(text) >= n && strings.EqualFold(text[:n], prefix) && (len(text) == n || !page.IsLetter(text[n]))
}

var figures = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?i)(\d+)((?:(?:[\p{Pd}/]\(?[\p{Pd}−]|[\p{Pd}−/\\:.])\d+)*)( ?[ap]\.?m\b|['’]?[a-z]+|\+)?`)
})

// scanFigures appends a number, a score, several scores, a date or a time.
func scanFigures(tokens []token, text string, start int) []token {
	if n := page.Digits(text[start:]); n < 4 && (start+n == len(text) || text[start+n] == ',' || text[start+n] == '\t') { // most are plain
		plain := page.Span{Start: start, End: start + n}
		return append(tokens, token{Span: plain, meaning: meaning{number, page.Atoi(text[start:plain.End])}})
	}
	parts := figures().FindStringSubmatch(text[start:])
	suffix := strings.ToLower(strings.TrimSpace(parts[3]))
	digits := page.Span{Start: start, End: start + len(parts[1]) + len(parts[2])}
	whole := token{Span: page.Span{Start: start, End: start + len(parts[0])}}
	groups := digitGroups(text, digits)
	isMatchNumber := len(tokens) > 0 && tokens[len(tokens)-1].folded == "match"
	switch {
	case strings.ReplaceAll(suffix, ".", "") == "am", strings.ReplaceAll(suffix, ".", "") == "pm":
		whole.kind = clock
	case len(groups) == 1 && len(suffix) == 2 && strings.Contains("st nd rd th", suffix):
		whole.meaning = meaning{ordinal, page.Atoi(parts[1])}
	case suffix != "" && !IsKnown(suffix), len(groups) == 1 && len(parts[1]) > 3 && !isMatchNumber: // "50+", "40s", a year
	case len(groups) == 1, strings.Trim(parts[2], "0") == ".":
		return append(tokens, token{Span: digits, meaning: meaning{number, page.Atoi(parts[1])}})
	default:
		return appendGroups(tokens, text, groups)
	}
	return append(tokens, whole)
}

func digitGroups(text string, span page.Span) (groups []page.Span) {
	for at := span.Start; at < span.End; at++ {
		if n := page.Digits(text[at:span.End]); n > 0 {
			groups = append(groups, page.Span{Start: at, End: at + n})
			at += n
		}
	}
	return groups
}

// appendGroups reads numbers that are run together with signs.
func appendGroups(tokens []token, text string, groups []page.Span) []token {
	signAfter := func(i int) string { return text[groups[i].End:groups[i+1].Start] }
	whole := token{Span: groups[0].Union(groups[len(groups)-1]), meaning: meaning{kind: date}}
	if signAfter(0) == ":" || signAfter(0) == "." && len(groups) == 2 {
		whole.kind = clock
	}
	isList := len(groups)%2 == 0 && (len(groups) == 2 || signAfter(0) != signAfter(1) && whole.kind == date)
	for i, group := range groups {
		isMinutes := whole.kind == clock && i == 1 && group.Len() == 2 && (text[group.Start] == '0' || text[group.Start] > '2')
		if !isList || group.Len() > 3 || isMinutes || signAfter(0) == "." {
			return append(tokens, whole)
		}
	}
	for i := 0; i < len(groups); i += 2 {
		first, second := groups[i], groups[i+1]
		t := token{Span: first.Union(second), second: page.Atoi(text[second.Start:second.End])}
		t.meaning = meaning{pair, page.Atoi(text[first.Start:first.End])}
		if sign := signAfter(i); sign == "/" || sign == ":" && second.Len() == 2 {
			t.kind = slashed
		}
		tokens = append(tokens, t)
	}
	return tokens
}
