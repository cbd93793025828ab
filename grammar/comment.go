package grammar

import (
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/grammar/internal/fact"
	"github.com/squashsheet/squashsheet/grammar/internal/layout"
	"github.com/squashsheet/squashsheet/grammar/internal/table"
)

const ignorePrefix = "squashsheet:"

// readComments keeps the comments of some rows. An ignore comment applies to its own
// line or, if it stands alone, to the next line that is not a comment.
func (r *reader) readComments(rows []layout.Row) {
	aimed := len(r.sheet.Ignores)
	for i := range rows {
		row := &rows[i]
		if !row.Comment.Empty() {
			r.readComment(r.text.Trim(row.Comment))
		}
		for ; !row.Empty() && aimed < len(r.sheet.Ignores); aimed++ {
			r.sheet.Ignores[aimed].Target = row.Whole()
		}
	}
}

func (r *reader) readComment(comment Span) {
	r.keepComment(comment)
	body := strings.TrimLeftFunc(strings.TrimLeft(r.text.Of(comment), "#/"), table.IsTrimming)
	if len(body) >= len(ignorePrefix) && strings.EqualFold(body[:len(ignorePrefix)], ignorePrefix) {
		r.readIgnore(comment, body[len(ignorePrefix):])
	}
}

// readIgnore reads what follows "squashsheet:" in a comment: "ignore CODE, CODE col 3, CODE col 5 (reason)".
func (r *reader) readIgnore(comment Span, directive string) {
	directive, _, _ = strings.Cut(strings.ToLower(directive), "(")
	fields := strings.FieldsFunc(directive, func(r rune) bool { return table.IsTrimming(r) || table.IsComma(r) })
	if len(fields) < 2 || fields[0] != "ignore" {
		fields = []string{"ignore", ""}
	}
	codes, col, rest := cutAtColumn(fields[1:])
	r.addIgnores(comment, codes, col)
	for codes, col, rest = cutAtColumn(rest); col >= 0; codes, col, rest = cutAtColumn(rest) { // any other words are a remark
		r.addIgnores(comment, codes, col)
	}
}

// cutAtColumn cuts some words around the first "col 3" or "col3". If there is none, col is -1.
func cutAtColumn(words []string) (before []string, col int, after []string) {
	at := slices.IndexFunc(words, func(word string) bool { return strings.HasPrefix(word, "col") })
	for i := at; at > 0 && i < min(at+2, len(words)); i++ {
		if digits := strings.TrimLeft(words[i], "column."); table.Digits(digits) > 0 {
			return words[:at], table.Atoi(digits[:table.Digits(digits)]), words[i+1:]
		}
	}
	return words, -1, nil
}

func (r *reader) addIgnores(comment Span, codes []string, col int) {
	for _, code := range codes {
		if len(r.sheet.Ignores) == MaxStatements {
			r.refuse(comment, "the file has more ignore comments than the limit of %d", MaxStatements)
			return
		}
		r.sheet.Ignores = append(r.sheet.Ignores, Ignore{Span: comment, Code: code, Col: col})
	}
}

// titleIn returns what a Markdown heading says, or a comment that numbers a pairing: "#2 pair: Hale/Roy v Lee/Park".
func (r *reader) titleIn(row table.Row) (title textRow, ok bool) {
	title = textRow{Row: row, kind: titleRow}
	switch text := r.text.Of(row.Comment); {
	case row.IsTitle:
		title.reading = r.readFacts(row.Span)
		title.reading.Claims = slices.DeleteFunc(title.reading.Claims, func(c fact.Claim) bool { return c.Doubtful })
	case len(text) < 2 || !table.IsDigit(text[1]):
	default:
		title.reading = &fact.Reading{Sides: r.readFacts(row.Comment).Sides}
	}
	return title, title.reading != nil
}
