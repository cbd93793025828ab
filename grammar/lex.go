package grammar

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/squashsheet/squashsheet/grammar/internal/page"
)

// A scanner splits one line into tokens. Everything that people put around a
// statement (bullets, bold, quotes, spare separators, remarks) ends here, and
// every spelling of a sign becomes one kind, which keeps the grammar small.
type scanner struct {
	text    string // the source, up to the end of the line
	at      int
	tokens  []token
	comment Span // empty if there is none
	aside   Span // the last remark in brackets or penalty's reason, likewise

	hasMinus bool // any line so far has
}

// scan never fails: what has no other meaning is a word.
func (s *scanner) scan(source string, line Span) {
	s.text, s.at, s.tokens = source[:line.End], line.Start, s.tokens[:0]
	s.comment, s.aside = Span{}, Span{}
	s.skipBullet()
	for s.at < len(s.text) {
		switch c := s.text[s.at]; {
		case c == ' ':
			s.at++
		case c == '\n' && s.last() != endOfLine && !s.last().isSign(): // in a quoted cell
			s.emit(comma, 0, s.at+1)
		case c == 'f' && s.isAtReason():
			s.scanReason()
		case page.IsLetter(c):
			s.scanLetters()
		case page.IsDigit(c):
			s.scanNumber()
		case c == '/' && s.last() == boxLetter && !strings.HasPrefix(s.text[s.at:], "//"):
			s.emit(slash, 0, s.at+1)
		default:
			s.scanSign()
		}
	}
	if s.last() == comma {
		s.tokens = s.tokens[:len(s.tokens)-1]
	}
}

func endsWord(r rune) bool {
	return page.IsTrimming(r) || page.IsComma(r) || page.IsSlash(r) || strings.ContainsRune(":：=#&@()", r)
}

// peek returns the character at an offset, or a space past the end of the line.
func (s *scanner) peek(at int) (r rune, size int) {
	if at >= len(s.text) {
		return ' ', 0
	}
	return utf8.DecodeRuneInString(s.text[at:])
}

func (s *scanner) blankAt(at int) bool {
	r, _ := s.peek(at)
	return page.IsTrimming(r)
}

// last returns the kind of the last token, or endOfLine before the first.
func (s *scanner) last() kind {
	if len(s.tokens) == 0 {
		return endOfLine
	}
	return s.tokens[len(s.tokens)-1].kind
}

func (s *scanner) emit(k kind, value, end int) {
	s.tokens = append(s.tokens, token{})
	t := &s.tokens[len(s.tokens)-1]
	t.Start, t.End, t.kind, t.value, s.at = s.at, end, k, value, end
}

// skipBullet passes over "- ", "> ", "12." and "12)".
func (s *scanner) skipBullet() {
	if s.at == len(s.text) || page.IsLetter(s.text[s.at]) {
		return
	}
	s.at = len(s.text) - len(strings.TrimLeftFunc(s.text[s.at:], page.IsTrimming))
	digits := s.digitsEnd(s.at)
	r, size := s.peek(digits)
	next, _ := s.peek(digits + size)
	numbered := digits > s.at && (r == '.' || r == ')') && !unicode.IsDigit(next)
	bulleted := digits == s.at && (page.IsDash(r) || strings.ContainsRune("+>•◦·▪", r)) && page.IsBlank(next)
	if numbered || bulleted {
		s.at = digits + size
	}
}

func (s *scanner) digitsEnd(at int) int { return at + page.Digits(s.text[at:]) }

func (s *scanner) scanNumber() {
	end := s.digitsEnd(s.at)
	if r, _ := s.peek(end); r == ' ' || endsWord(r) || page.IsDash(r) || r == '.' && s.blankOrCommaAt(end+1) {
		s.emit(number, page.Atoi(s.text[s.at:end]), end)
	} else {
		s.scanWord()
	}
}

func (s *scanner) blankOrCommaAt(at int) bool {
	r, _ := s.peek(at)
	return page.IsTrimming(r) || page.IsComma(r) || r == '#'
}

func (s *scanner) scanSign() {
	r, size := s.peek(s.at)
	end, last := s.at+size, s.last()
	afterWord := last != endOfLine && !last.isSign()
	switch {
	case r == '#' || strings.HasPrefix(s.text[s.at:], "//"):
		s.comment, s.at = Span{s.at, len(s.text)}, len(s.text)
	case page.IsSlash(r):
		s.scanSlash(end)
	case page.IsComma(r) && afterWord:
		s.emit(comma, 0, end)
	case page.IsComma(r), page.IsTrimming(r), r == '.' && s.blankOrCommaAt(end):
		s.at = end
	case r == '\'' && !afterWord && strings.ContainsAny(s.text[end:min(end+1, len(s.text))], page.FormulaSigns):
		s.at = end
	case r == ':' || r == '：' || r == '=' && afterWord && s.isAssignment(end):
		if last == comma {
			s.tokens = s.tokens[:len(s.tokens)-1]
		}
		s.emit(colon, 0, end)
	case r == '@' && (last.isMark() || s.blankAt(end)):
		s.emit(keyIn, 0, end)
	case r == '&':
		s.emit(keyAnd, 0, end)
	case page.IsDash(r) && s.digitsEnd(end) > end && s.mayBeBelowZero():
		s.hasMinus = true
		s.emit(number, -page.Atoi(s.text[end:s.digitsEnd(end)]), s.digitsEnd(end))
	case page.IsDash(r) && (last == number || s.blankAt(end)):
		s.emit(dash, 0, end)
	case r == '(':
		s.scanRemark()
	default:
		s.scanWord()
	}
}

// mayBeBelowZero reports whether a dash here is a minus: after "col", "at A" or "5-".
func (s *scanner) mayBeBelowZero() bool {
	last := s.last()
	isScore := last == keyAt || last.text() == "score" || last.text() == "result" || last == teamLetter && len(s.tokens) > 1
	return isScore || last == keyCol || last == dash || last.isMark() && s.tokens[len(s.tokens)-1].End < s.at
}

// isAssignment tells "A1=Alvin" and "best of = 5" from a name such as "=SUM(A1)".
func (s *scanner) isAssignment(end int) bool {
	return s.blankAt(end) || s.last() != word && (len(s.tokens) == 1 || s.digitsEnd(end) > end || s.last() == teamLetter)
}

func (s *scanner) scanSlash(end int) {
	glued := len(s.tokens) > 0 && s.tokens[len(s.tokens)-1].End == s.at
	if glued && s.last() != boxLetter && s.last() != colon && !s.blankAt(end) {
		s.emit(join, 0, end)
	} else {
		s.emit(slash, 0, end)
	}
}

// closer returns the offset just past the parenthesis that matches the one at
// open, or 0 if there is none.
func (s *scanner) closer(open int) int {
	depth := 0
	for i := open; i < len(s.text); i++ {
		switch s.text[i] {
		case '(':
			depth++
		case ')':
			depth--
			if depth == 0 {
				return i + 1
			}
		}
	}
	return 0
}

// scanRemark drops a remark in parentheses, but reads the A of "STROKE(A)".
func (s *scanner) scanRemark() {
	end := s.closer(s.at)
	if end == 0 {
		s.emit(word, 0, len(s.text))
		return
	}
	switch s.last().text() {
	case "stroke", "rally", "side":
		inner := strings.TrimSpace(s.text[s.at+1 : end-1])
		if t := classify(inner); t.kind == teamLetter || t.kind == boxLetter {
			s.emit(t.kind, t.value, end)
			return
		}
	}
	s.aside, s.at = Span{s.at, end}, end
}

// isAtReason reports whether "for dissent" comes next, after the offender of a penalty.
func (s *scanner) isAtReason() bool {
	isPenalty := len(s.tokens) > 2 && s.tokens[0].kind.text() == "conduct" && s.tokens[1].kind.isKeyword()
	if !isPenalty || !strings.HasPrefix(s.text[s.at:], "for ") {
		return false
	}
	isFootnote := strings.ContainsAny(s.text[s.at:s.reasonEnd()], "0123456789") // "for dissent in game 2"
	return !isFootnote && !slices.Contains([]string{"to", "against"}, s.last().text()) && s.last() != colon
}

func (s *scanner) reasonEnd() int {
	if n := strings.IndexAny(s.text[s.at:], ",;\t(#\""); n >= 0 {
		return s.at + n
	}
	return len(s.text)
}

func (s *scanner) scanReason() {
	s.aside = Span{s.at, s.reasonEnd()}
	s.at = s.aside.End
}

// scanLetters is the short cut for a word of plain letters before a space or a slash.
func (s *scanner) scanLetters() {
	text, end, k := s.text, s.at, key(0)
	for ; end < len(text) && page.IsLetter(text[end]); end++ {
		k = k<<8 | key(text[end]|0x20)
	}
	if end < len(text) && text[end] != ' ' && text[end] != '/' {
		s.scanWord()
		return
	}
	m := meaningOf(text[s.at:end], k)
	s.emit(m.kind, int(m.value), end)
	if end < len(text) && text[end] == ' ' {
		s.at++
	}
}

func (s *scanner) scanWord() {
	end := s.wordEnd()
	text := s.text[s.at:end]
	t := classify(text)
	first, second, isHyphenated := strings.Cut(text, "-")
	if isHyphenated && classify(first).kind.isKeyword() && classify(second).kind.isKeyword() { // "best-of"
		s.emit(classify(first).kind, 0, s.at+len(first))
		s.at++
		return
	}
	if t.kind == word && len(text) > 1 && !page.IsLetter(text[len(text)-1]) {
		if bare, ok := strings.CutSuffix(text, "."); ok && s.endsStatement(end) {
			text = bare
			t = classify(text)
		}
		// "col3", "col.3", "game2", "PAR-15"
		if stem := strings.TrimRight(text, "0123456789"); stem != text {
			if k := classify(strings.TrimSuffix(stem, "-")).kind; k == keyCol || k == keyGame || k == keyPar {
				text, t = stem, token{kind: k}
			}
		}
	}
	s.emit(t.kind, t.value, s.at+len(text))
}

func (s *scanner) wordEnd() int {
	_, size := s.peek(s.at)
	end := s.at + size
	for end < len(s.text) {
		if c := s.text[end]; c == ' ' {
			break
		} else if page.IsLetter(c) || page.IsDigit(c) {
			end++
			continue
		}
		r, size := s.peek(end)
		if r == '(' && classify(s.text[s.at:end]).kind == word {
			if closer := s.closer(end); closer > 0 {
				end = closer // part of a name, as in "=SUM(A1)"
				continue
			}
		}
		if endsWord(r) {
			break
		}
		end += size
	}
	return end
}

// endsStatement reports whether only a separator, remark or comment follows.
func (s *scanner) endsStatement(at int) bool {
	rest := strings.TrimLeftFunc(s.text[at:], page.IsTrimming)
	r, _ := utf8.DecodeRuneInString(rest)
	return rest == "" || page.IsComma(r) || r == '#' || r == '(' || strings.HasPrefix(rest, "//")
}
