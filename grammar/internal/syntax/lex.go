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

// An ownWord is one of a desk's, with the tokens of what it stands for.
type ownWord struct {
	typed  string
	tokens []Token
}

// NewLexer returns a lexer that reads each of a desk's own words as the text that it maps to.
func NewLexer(text string, words map[string]string) *Lexer {
	l := &Lexer{text: text}
	for _, typed := range slices.Sorted(maps.Keys(words)) {
		meant := words[typed]
		l.words = append(l.words, ownWord{typed, NewLexer(meant, nil).Lex(nil, table.Between(0, len(meant)))})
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
		case l.words != nil && s.scanOwnWord(l.words):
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

// A scanner is one run of a lexer.
type scanner struct {
	text   string // up to the end of the span
	at     int
	tokens []Token
	first  int // of the span's tokens
}

// peek returns the character at an offset, or a space past the end.
func (s *scanner) peek(at int) (r rune, size int) {
	if at >= len(s.text) {
		return ' ', 0
	}
	return utf8.DecodeRuneInString(s.text[at:])
}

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

// merge extends a token over the next, if they are one when nothing stands between them.
func (s *scanner) merge(last, next *Token) bool {
	whole := Token{Span: last.Union(next.Span), Value: last.Value, Second: last.Second}
	switch isLetter := func(t *Token) bool { return t.Is(Box, Cross) && t.Len() <= len("×") }; {
	case next.Kind == Slash && last.Is(Box, Entry) && last.Mark().IsServe() && !last.Mark().Lost():
		whole.Kind, whole.Value = max(last.Kind, Lost), int(last.Mark().Box().Serve(true))
	case last.Kind == Number && (isLetter(next) || next.Kind == Slash):
		whole.Kind, whole.Value, whole.Second = Entry, next.Value, last.Value
	case next.Kind == Number && isLetter(last):
		whole.Kind, whole.Second = Entry, next.Value
	case next.Kind == Number && last.Kind == Team && next.Len() == 1 && (next.Value == 1 || next.Value == 2):
		whole.Kind, whole.Value = Row, int(mark.Team(last.Value).First())+next.Value-1
	case next.Kind == Number && last.Is(Word, Team, Winners), last.Is(Number, Entry, Row, Word) && next.Is(Word, Team, Winners):
		whole.Kind = Word
	case last.Is(Entry, Row, Word) && next.IsWord() && !last.Mark().Lost() && next.Kind != And:
		whole.Kind = Word
	default:
		return false
	}
	whole.term = term(whole.Kind)
	*last = whole
	return true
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

func (s *scanner) scanOwnWord(words []ownWord) bool {
	for _, w := range words {
		end := s.at + len(w.typed)
		if end > len(s.text) || !strings.EqualFold(s.text[s.at:end], w.typed) || s.is(s.at, unicode.IsLetter) && s.wordEnd(end) > end {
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
		isInner := (r == '-' || r == '\'' || r == '’') && s.is(at+size, unicode.IsLetter)
		if r == ' ' || !isInner && !unicode.IsLetter(r) && !unicode.IsMark(r) {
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
	switch kind := vocabulary.terms[found].kind; {
	case kind == Word:
		s.scanUnknown(end)
	case (kind == Box || kind == Cross) && s.isInitial(end), s.isTypedForOne(end):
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

// isTypedForOne tells the "l" of a mistyped score, such as "l5-9" or "15-l", from a mark.
func (s *scanner) isTypedForOne(end int) bool {
	if s.text[s.at:end] != "l" {
		return false
	}
	after := s.text[end+table.Digits(s.text[end:]):]
	return len(after) > 1 && after[0] == '-' && table.IsDigit(after[1]) || s.at > 1 && s.text[s.at-1] == '-' && table.IsDigit(s.text[s.at-2])
}

// scanUnknown takes a word that the vocabulary does not have, unless it has the two halves of "best-of".
func (s *scanner) scanUnknown(end int) {
	word := s.text[s.at:end]
	first, second, isHyphenated := strings.Cut(word, "-")
	switch {
	case isHyphenated && isLogWord(first) && isLogWord(second):
		halves := first + " " + second
		for _, t := range NewLexer(halves, nil).Lex(nil, table.Between(0, len(halves))) {
			s.at = end - len(word) + t.Start
			s.add(t, end-len(word)+t.End)
		}
	case word[0]|0x20 <= 'b' && strings.Trim(word, "abAB") == "":
		s.emit(Winners, end)
	default:
		s.emit(Word, end)
	}
}

var signs = map[rune]Kind{
	',': Comma, ';': Comma, '，': Comma, '；': Comma, '、': Comma, '|': Bar, '│': Bar, '\t': Gap, '\n': Break, '#': Hash,
	':': Colon, '：': Colon, '=': Colon, '→': Colon, '(': Opener, '[': Opener, ')': Closer, ']': Closer, '·': Dot,
}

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
	if n := strings.IndexFunc(s.text[s.at:], func(r rune) bool { return table.IsBlank(r) || table.IsComma(r) || r == '"' }); n > 0 {
		return s.at + n
	}
	return len(s.text)
}

// scanSlash tells the slash of "Ann/Amy" and "Mike R/Raj" from a mark's.
func (s *scanner) scanSlash(end int) {
	last := s.glued()
	isJoin := last != nil && last.Kind != Colon && last.Kind != Opener && s.is(end, isWritten)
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
	switch end := len(s.text) - len(strings.TrimLeft(s.text[s.at:], ".…")); {
	case end > s.at+len("..") || end > s.at+len(".") && endsWord:
		s.emit(Colon, end)
	case endsWord:
		s.emit(Stop, end)
	default:
		s.emit(Dot, end)
	}
}
