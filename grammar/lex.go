package grammar

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A scanner splits one line into tokens. Everything that people put around a
// statement (bullets, bold, quotes, spare separators, remarks) ends here, and
// every spelling of a sign becomes one kind, which keeps the grammar small.
type scanner struct {
	text    string // the source, up to the end of the line
	at      int
	tokens  []token
	comment Span // empty if there is none
}

// scan never fails: what has no other meaning is a word.
func (s *scanner) scan(source string, line Span) {
	s.text, s.at, s.tokens, s.comment = source[:line.End], line.Start, s.tokens[:0], Span{}
	s.skipBullet()
	for s.at < len(s.text) {
		switch c := s.text[s.at]; {
		case c == ' ':
			s.at++
		case isLetter(c):
			s.scanLetters()
		case isDigit(c):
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

func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' }
func isDigit(c byte) bool  { return '0' <= c && c <= '9' }
func isSlash(r rune) bool  { return r == '/' || r == '\\' || r == '⁄' || r == '∕' || r == '／' }
func isDash(r rune) bool {
	return r == '-' || r == '−' || r > unicode.MaxLatin1 && unicode.Is(unicode.Pd, r)
}
func isComma(r rune) bool {
	return r == ',' || r == ';' || r == '|' || r == '，' || r == '；' || r == '、'
}

// isBlank covers the invisible marks that editors leave behind, too.
func isBlank(r rune) bool {
	switch r {
	case '\x1a', '\u200b', '\u200e', '\u200f', '\u2060', '\ufeff':
		return true
	}
	return unicode.IsSpace(r)
}

// isTrimming reports whether r is blank, Markdown emphasis or a CSV quote.
func isTrimming(r rune) bool { return isBlank(r) || r == '*' || r == '_' || r == '`' || r == '"' }

func endsWord(r rune) bool {
	return isTrimming(r) || isComma(r) || isSlash(r) || strings.ContainsRune(":：=#&@()", r)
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
	return isTrimming(r)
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
	if s.at == len(s.text) || isLetter(s.text[s.at]) {
		return
	}
	s.at = len(s.text) - len(strings.TrimLeftFunc(s.text[s.at:], isTrimming))
	digits := s.digitsEnd(s.at)
	r, size := s.peek(digits)
	next, _ := s.peek(digits + size)
	numbered := digits > s.at && (r == '.' || r == ')') && !unicode.IsDigit(next)
	bulleted := digits == s.at && (isDash(r) || strings.ContainsRune("+>•◦·▪", r)) && isBlank(next)
	if numbered || bulleted {
		s.at = digits + size
	}
}

func (s *scanner) digitsEnd(at int) int {
	for at < len(s.text) && isDigit(s.text[at]) {
		at++
	}
	return at
}

// atoi reads decimal digits. It saturates, so that limits catch huge numbers.
func atoi(digits string) (n int) {
	for i := range len(digits) {
		n = min(n*10+int(digits[i]-'0'), 999_999_999)
	}
	return n
}

func (s *scanner) scanNumber() {
	end := s.digitsEnd(s.at)
	if r, _ := s.peek(end); r == ' ' || endsWord(r) || isDash(r) || r == '.' && s.blankOrCommaAt(end+1) {
		s.emit(number, atoi(s.text[s.at:end]), end)
	} else {
		s.scanWord()
	}
}

func (s *scanner) blankOrCommaAt(at int) bool {
	r, _ := s.peek(at)
	return isTrimming(r) || isComma(r) || r == '#'
}

func (s *scanner) scanSign() {
	r, size := s.peek(s.at)
	end, last := s.at+size, s.last()
	afterWord := last != endOfLine && !last.isSign()
	switch {
	case r == '#' || strings.HasPrefix(s.text[s.at:], "//"):
		s.comment, s.at = Span{s.at, len(s.text)}, len(s.text)
	case isSlash(r):
		s.scanSlash(end)
	case isComma(r) && afterWord:
		s.emit(comma, 0, end)
	case isComma(r), isTrimming(r), r == '.' && s.blankOrCommaAt(end):
		s.at = end
	case r == '\'' && !afterWord && strings.ContainsAny(s.text[end:min(end+1, len(s.text))], formulaSigns):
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
	case isDash(r) && (last == number || s.blankAt(end)):
		s.emit(dash, 0, end)
	case r == '(':
		s.scanRemark()
	default:
		s.scanWord()
	}
}

// formulaSigns make a spreadsheet run a cell, unless an apostrophe comes first.
const formulaSigns = "=+-@"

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
			if depth--; depth == 0 {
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
		}
	}
	s.at = end
}

// scanLetters is the short cut for a word of plain letters before a space or a slash.
func (s *scanner) scanLetters() {
	text, end, k := s.text, s.at, key(0)
	for ; end < len(text) && isLetter(text[end]); end++ {
		k = k<<8 | key(text[end]|0x20)
	}
	if end < len(text) && text[end] != ' ' && text[end] != '/' {
		s.scanWord()
		return
	}
	m := meaningOf(text[s.at:end], k)
	if s.emit(m.kind, int(m.value), end); end < len(text) && text[end] == ' ' {
		s.at++
	}
}

func (s *scanner) scanWord() {
	end := s.wordEnd()
	text := s.text[s.at:end]
	t := classify(text)
	if first, second, ok := strings.Cut(text, "-"); ok && classify(first).kind.isKeyword() && classify(second).kind.isKeyword() { // "best-of"
		s.emit(classify(first).kind, 0, s.at+len(first))
		s.at++
		return
	}
	if t.kind == word && len(text) > 1 && !isLetter(text[len(text)-1]) {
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
		} else if isLetter(c) || isDigit(c) {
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
	rest := strings.TrimLeftFunc(s.text[at:], isTrimming)
	r, _ := utf8.DecodeRuneInString(rest)
	return rest == "" || isComma(r) || r == '#' || r == '(' || strings.HasPrefix(rest, "//")
}
