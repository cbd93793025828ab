package grid

import (
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/grammar/internal/page"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// crosses are the other spellings of an X.
const crosses = "×✗✘✕"

// decisions may follow a mark in its cell, and change nothing about it.
var decisions = []string{"let", "lets", "yes let", "no let", "nl", "stroke", "str", "stk", "st"}

// valueOf reads a cell's text, however it is spelt.
func valueOf(text string) (mark.Value, Flaw) {
	if value, ok := PlainValue(text); ok {
		return value, NoFlaw
	}
	if len(text) > 40 {
		return mark.Blank, NotAMark
	}
	text = strings.Map(func(r rune) rune {
		switch {
		case page.IsTrimming(r), page.IsDash(r), r == '.', r == '·', r == '\'':
			return -1
		case page.IsSlash(r):
			return '/'
		case strings.ContainsRune(crosses, r):
			return 'X'
		}
		return r
	}, strings.ToUpper(withoutDecision(text)))
	if value, ok := PlainValue(text); ok {
		return value, NoFlaw
	}
	if text == "?" {
		return mark.Blank, Illegible
	}
	return mark.Blank, NotAMark
}

func isMark(text string) bool {
	value, _ := valueOf(text)
	return value != mark.Blank
}

// withoutDecision returns the "R/" of "R/ let" and the "R" of "R (str)".
func withoutDecision(text string) string {
	text = strings.TrimRightFunc(text, page.IsTrimming)
	if open := strings.IndexByte(text, '('); open > 0 && strings.HasSuffix(text, ")") && !isMark(text[open+1:len(text)-1]) {
		return text[:open]
	}
	for at := 1; at < min(len(text), len(`"R / x`)); at++ {
		if !page.IsLetter(text[at-1]) && isDecision(text[at:]) {
			return text[:at]
		}
	}
	return text
}

func isDecision(text string) bool {
	return slices.Contains(decisions, strings.ToLower(strings.Trim(text, "()."))) || strings.EqualFold(text, "(s)")
}

// PlainValue reads a mark that is spelt in the usual way, or an empty cell.
func PlainValue(text string) (mark.Value, bool) {
	switch text {
	case "":
		return mark.Blank, true
	case "R":
		return mark.R, true
	case "L":
		return mark.L, true
	case "R/":
		return mark.RLost, true
	case "L/":
		return mark.LLost, true
	case "X":
		return mark.X, true
	case "/":
		return mark.Slash, true
	}
	return mark.Blank, false
}

// twoMarks reads a cell that a dropped separator has made of two.
func twoMarks(p *page.Page, span page.Span) (first, second Cell, ok bool) {
	for cut := span.End - 1; cut > span.Start && span.Len() < 16; cut-- {
		first.Span = p.Trim(page.Span{Start: span.Start, End: cut})
		second.Span = p.Trim(page.Span{Start: cut, End: span.End})
		first.Value, _ = valueOf(p.Of(first.Span))
		second.Value, _ = valueOf(p.Of(second.Span))
		if first.Value != mark.Blank && second.Value != mark.Blank {
			second.Flaw = Crowded
			return first, second, true
		}
	}
	return first, second, false
}

// countMarks returns how many of a row's pieces are marks, whatever parts them.
func countMarks(p *page.Page, row page.Span) (n int) {
	for piece := range strings.FieldsFuncSeq(p.Of(row), func(r rune) bool { return page.IsBlank(r) || page.IsComma(r) || r == '│' }) {
		if value, _ := valueOf(strings.Trim(piece, "[]")); value != mark.Blank && (value != mark.Slash || n > 0) {
			n++
		}
	}
	return n
}
