package syntax

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/squashsheet/squashsheet/grammar/internal/table"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A Lexer splits the text of one source into tokens. It never fails: what has no other meaning is a word.
type Lexer struct {
	text  string
	words []ownWord // the longest first
}

// An ownWord is a word that the user has defined under [words] in the config file, with the tokens that it stands for.
type ownWord struct {
	typed  string
	tokens []Token
}

// NewLexer returns a lexer for some text. It reads each key of words as the text that the key maps to.
func NewLexer(text string, words map[string]string) *Lexer {
	l := &Lexer{text: text}
	for _, typed := range slices.Sorted(maps.Keys(words)) {
		l.words = append(l.words, ownWord{typed, lexAll(words[typed])})
	}
	slices.SortStableFunc(l.words, func(a, b ownWord) int { return cmp.Compare(len(b.typed), len(a.typed)) })
	return l
}

// Lex appends the tokens of a span.
func (l *Lexer) Lex(tokens []Token, span table.Span) []Token {
	s := scanner{text: l.text[:span.End], at: span.Start, tokens: tokens, first: len(tokens)}
	for s.at < span.End {
		switch c := s.text[s.at]; {
		case c == ' ':
			s.scanSpaces()
		case s.scanOwnWord(l.words):
		case table.IsLetter(c):
			s.scanWord()
		case table.IsDigit(c):
			s.scanFigures()
		default:
			s.scanSign()
		}
	}
	return s.tokens
}

// lexAll returns the tokens of some text that is not a part of the source.
func lexAll(text string) []Token { return NewLexer(text, nil).Lex(nil, table.Between(0, len(text))) }

// A scanner is one run of a lexer.
type scanner struct {
	text   string // up to the end of the span
	at     int
	tokens []Token
	first  int // the index of the first token that this run has added
}

// peek returns the character at an offset, or a space past the end.
func (s *scanner) peek(at int) (r rune, size int) {
	if at >= len(s.text) {
		return ' ', 0
	}
	return utf8.DecodeRuneInString(s.text[at:])
}

// is reports whether the character at an offset passes a test.
func (s *scanner) is(at int, test func(rune) bool) bool {
	r, _ := s.peek(at)
	return test(r)
}

// glued returns the token that ends where the next one starts, or nil.
func (s *scanner) glued() *Token {
	if n := len(s.tokens); n > s.first && s.tokens[n-1].End == s.at {
		return &s.tokens[n-1]
	}
	return nil
}

func (s *scanner) emit(kind Kind, end int) { s.add(Token{Kind: kind, term: term(kind)}, end) }

func (s *scanner) emitTerm(t term, end int) {
	d := &vocabulary.terms[t]
	s.add(Token{Kind: d.kind, term: t, Value: d.value}, end)
}

// add appends the token that runs up to end, or makes one of it and the token that it touches.
func (s *scanner) add(t Token, end int) {
	t.Span = table.Between(s.at, end)
	if last := s.glued(); last == nil || !s.merge(last, &t) {
		s.tokens = append(s.tokens, t)
	}
	s.at = end
}

// merge extends the last token over the next one, which touches it, if the two make one token: "R" and "/", "3" and
// "R", "A" and "1". It reports whether they do.
func (s *scanner) merge(last, next *Token) bool {
	whole := Token{Span: last.Union(next.Span), Value: last.Value, Second: last.Second}
	switch {
	case next.Kind == Slash && last.isWonServe():
		whole.Kind = max(last.Kind, Lost) // a Box becomes Lost, and an Entry stays one
		whole.Value = int(last.Mark().Box().Serve(true))
	case last.Kind == Number && next.Is(Box, Cross, Slash):
		whole.Kind, whole.Value, whole.Second = Entry, next.Value, last.Value
	case next.Kind == Number && last.Is(Box, Cross):
		whole.Kind, whole.Second = Entry, next.Value
	case last.Kind == Team && next.isPlayerNumber():
		whole.Kind = Row
		whole.Value = int(mark.Team(last.Value).First()) + next.Value - 1
	case makeOneWord(last, next):
		whole.Kind = Word
	default:
		return false
	}
	whole.term = term(whole.Kind)
	*last = whole
	return true
}

func (t *Token) isWonServe() bool {
	return t.Is(Box, Entry) && (t.Mark() == mark.R || t.Mark() == mark.L)
}

// isPlayerNumber reports whether a token could be the digit of "A1" or "A2".
func (t *Token) isPlayerNumber() bool {
	return t.Kind == Number && (t.Value == 1 || t.Value == 2)
}

// makeOneWord reports whether two tokens that touch are parts of a word that has digits in it, such as "U19" or "3M".
func makeOneWord(last, next *Token) bool {
	switch {
	case next.Kind == Number:
		return last.Is(Word, Team, Winners)
	case next.Is(Word, Team, Winners):
		return last.Is(Number, Entry, Row, Word)
	}
	isKnownWord := next.IsWord() && next.Kind != And
	endsWithSlash := last.Kind == Entry && last.Mark().Lost()
	return isKnownWord && last.Is(Entry, Row, Word) && !endsWithSlash
}

func (s *scanner) scanSpaces() {
	end := s.at + 1
	for end < len(s.text) && s.text[end] == ' ' {
		end++
	}
	if end > s.at+1 {
		s.emit(Gap, end)
	}
	s.at = end
}

// scanOwnWord takes one of the user's own words, and reports whether one came next.
func (s *scanner) scanOwnWord(words []ownWord) bool {
	for _, w := range words {
		end := s.at + len(w.typed)
		if end > len(s.text) || !strings.EqualFold(s.text[s.at:end], w.typed) {
			continue
		}
		if s.is(s.at, unicode.IsLetter) && s.wordEnd(end) > end { // it is only the start of a longer word
			continue
		}
		start := s.at
		for _, t := range w.tokens {
			s.at = start
			s.add(t, end)
		}
		s.at = end
		return true
	}
	return false
}

// wordEnd returns the end of some letters, and of the hyphens and apostrophes between them.
func (s *scanner) wordEnd(at int) int {
	for at < len(s.text) {
		if table.IsLetter(s.text[at]) {
			at++
			continue
		}
		r, size := s.peek(at)
		isLink := (r == '-' || r == '\'' || r == '’') && s.is(at+size, unicode.IsLetter)
		if !isLink && !unicode.IsLetter(r) && !unicode.IsMark(r) {
			break
		}
		at += size
	}
	return at
}

// scanWord takes the longest run of words that the vocabulary has, or else one word.
func (s *scanner) scanWord() {
	var buffer [32]byte
	end := s.wordEnd(s.at)
	spelling := appendFolded(buffer[:0], s.text[s.at:end])
	found := vocabulary.index[string(spelling)]
	for t, at := found, end; vocabulary.terms[t].goesOn && at < len(s.text); {
		spelling, at = s.appendNextWord(spelling, at)
		t = vocabulary.index[string(spelling)]
		if vocabulary.terms[t].kind != Word {
			found, end = t, at
		}
	}
	kind := vocabulary.terms[found].kind
	isMark := kind == Box || kind == Cross
	switch {
	case kind == Word:
		s.scanUnknown(end)
	case isMark && s.isInitial(end), s.isTypedForOne(end):
		s.emit(Word, end)
	default:
		s.emitTerm(found, end)
	}
}

// appendNextWord adds the word or the number after an offset to a spelling, and returns where it ends.
func (s *scanner) appendNextWord(spelling []byte, at int) ([]byte, int) {
	link := s.text[at]
	if link == '_' {
		link = ' '
	}
	end := s.wordEnd(at + 1)
	if groups, after := s.digitGroups(at + 1); len(groups) == 1 {
		end = s.wordEnd(after)
	}
	return appendFolded(append(spelling, link), s.text[at+1:end]), end
}

// appendFolded appends a word as the vocabulary spells it: in lower case, and with a plain apostrophe.
func appendFolded(spelling []byte, word string) []byte {
	for i := range len(word) {
		switch c := word[i]; {
		case c >= utf8.RuneSelf:
			return append(spelling, strings.ReplaceAll(strings.ToLower(word[i:]), "’", "'")...)
		case table.IsLetter(c):
			spelling = append(spelling, c|0x20)
		default:
			spelling = append(spelling, c)
		}
	}
	return spelling
}

// isInitial tells the R of "R. Hale" from a mark.
func (s *scanner) isInitial(end int) bool {
	name, isDotted := strings.CutPrefix(s.text[end:], ".")
	return isDotted && end == s.at+1 && s.is(len(s.text)-len(strings.TrimPrefix(name, " ")), unicode.IsUpper)
}

// isTypedForOne reports whether a word is an "l" that was typed for the digit 1 in a score, as in "l5-9" or "15-l".
func (s *scanner) isTypedForOne(end int) bool {
	if s.text[s.at:end] != "l" {
		return false
	}
	after := s.text[end+table.Digits(s.text[end:]):]
	startsScore := len(after) > 1 && after[0] == '-' && table.IsDigit(after[1])
	endsScore := s.at > 1 && s.text[s.at-1] == '-' && table.IsDigit(s.text[s.at-2])
	return startsScore || endsScore
}

// scanUnknown takes a word that is not in the vocabulary. Two keywords with a hyphen, such as "best-of", are read as if
// they had a space.
func (s *scanner) scanUnknown(end int) {
	word := s.text[s.at:end]
	first, second, isHyphenated := strings.Cut(word, "-")
	switch {
	case isHyphenated && isLogWord(first) && isLogWord(second):
		for _, t := range lexAll(first + " " + second) {
			s.at = end - len(word) + t.Start
			s.add(t, end-len(word)+t.End)
		}
	case strings.Trim(word, "abAB") == "":
		s.emit(Winners, end)
	default:
		s.emit(Word, end)
	}
}

var signs = map[rune]Kind{
	',': Comma, ';': Comma, '，': Comma, '；': Comma, '、': Comma, '|': Bar, '│': Bar, '\t': Gap, '\n': Break, '#': Hash,
	':': Colon, '：': Colon, '=': Colon, '→': Colon, '(': Opener, '[': Opener, ')': Closer, ']': Closer, '·': Dot,
}

// scanSign takes whatever does not start with a space, an ASCII letter or a digit.
func (s *scanner) scanSign() {
	r, size := s.peek(s.at)
	end := s.at + size
	last := s.glued()
	endsWord := last != nil && (last.IsWord() || last.Kind < Join || last.Kind == Closer)
	switch {
	case unicode.IsLetter(r):
		s.scanWord()
	case !endsWord && s.isFormula():
		s.emit(Word, s.formulaEnd())
	case strings.HasPrefix(s.text[s.at:], "//"):
		s.emit(Hash, s.at+len("//"))
	case table.IsSlash(r):
		s.scanSlash(end)
	case table.IsDash(r):
		s.scanDashes(endsWord)
	case r == '.' || r == '…':
		s.scanDots(endsWord)
	case endsWord && (r == '!' || r == '?'):
		s.emit(Stop, end)
	case r == ',' && endsWord && s.isSuffix(end):
		s.at = end
	case r == '?':
		s.emit(Query, end)
	case signs[r] != Word:
		s.emit(signs[r], end)
	case table.IsTrimming(r), r == '\'':
		s.at = end
	default:
		s.emitTerm(cmp.Or(vocabulary.index[s.text[s.at:end]], term(Other)), end)
	}
}

// isSuffix reports whether the rest of a name such as "Hale, Jr." comes next.
func (s *scanner) isSuffix(at int) bool {
	if !strings.HasPrefix(s.text[at:], " ") {
		return false
	}
	return slices.Contains([]string{"Jr", "Sr", "II", "III", "IV"}, s.text[at+1:s.wordEnd(at+1)])
}

// isFormula reports whether a name such as "=SUM(A1)" or "@ann" comes next. "@B" and "@col" say where a mark is.
func (s *scanner) isFormula() bool {
	sign := s.text[s.at]
	if strings.IndexByte(table.FormulaSigns, sign) < 0 || !s.is(s.at+1, unicode.IsLetter) {
		return false
	}
	word := strings.ToLower(s.text[s.at+1 : s.wordEnd(s.at+1)])
	return sign != '@' || !slices.Contains([]string{"a", "b", "team", "col", "column"}, word)
}

func (s *scanner) formulaEnd() int {
	endsFormula := func(r rune) bool { return table.IsBlank(r) || table.IsComma(r) || r == '"' }
	if n := strings.IndexFunc(s.text[s.at:], endsFormula); n > 0 {
		return s.at + n
	}
	return len(s.text)
}

// scanSlash tells the slash of "Ann/Amy" and "Mike R/Raj" from a mark's.
func (s *scanner) scanSlash(end int) {
	last := s.glued()
	isJoin := last != nil && !last.Is(Colon, Opener) && s.is(end, isWritten)
	if isJoin && last.Is(Box, Entry) {
		isJoin = s.is(end, unicode.IsUpper) && s.wordEnd(end) > end+1
	}
	if isJoin {
		s.emit(Join, end)
	} else {
		s.add(Token{Kind: Slash, term: term(Slash), Value: int(mark.Slash)}, end)
	}
}

func isWritten(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// scanDashes takes a run of dashes, or the minus sign of a number.
func (s *scanner) scanDashes(endsWord bool) {
	end := len(s.text) - len(strings.TrimLeftFunc(s.text[s.at:], table.IsDash))
	if !endsWord && s.is(end, unicode.IsDigit) {
		s.emit(Minus, end)
	} else {
		s.emit(Dash, end)
	}
}

// scanDots takes a full stop, a dot in an empty cell, or a line of dots that leads to a value.
func (s *scanner) scanDots(endsWord bool) {
	end := len(s.text) - len(strings.TrimLeft(s.text[s.at:], ".…"))
	switch size := end - s.at; {
	case size > len(".."), size == len("..") && endsWord:
		s.emit(Colon, end)
	case endsWord:
		s.emit(Stop, end)
	default:
		s.emit(Dot, end)
	}
}
