package fact

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/squashsheet/squashsheet/grammar/internal/syntax"
	"github.com/squashsheet/squashsheet/grammar/internal/table"
)

// Every score of a row is accounted for. A claim has it; or it is plainly something else; or it is claimed here, to be reported.

var figurePatterns = sync.OnceValue(func() (p struct{ any, mistyped *regexp.Regexp }) {
	const dash = `[-–—]`
	p.any = regexp.MustCompile(`[^\s,;|()"]*\d[^\s,;|()"]*`)
	p.mistyped = regexp.MustCompile(`^(\S{0,3}` + dash + `+\S{0,3}|1[15][.=_]?\d\d?|\d\d?[.=_]?1[15])$`)
	return p
})

// account claims the scores that no phrase has taken, and the mistyped ones that stand where a score belongs.
func (s *interpreter) account() {
	if text := s.Page.Of(s.Span); !strings.ContainsAny(text, "-–—") && s.Game.Empty() && s.Claims == nil && !s.scope.labelled {
		return
	}
	unused := Claim{Kind: Scored, Doubtful: true}
	for _, at := range figurePatterns().any.FindAllStringIndex(s.Page.Of(s.Span), -1) {
		figure := s.Page.TrimFunc(table.Between(s.Start+at[0], s.Start+at[1]), func(r rune) bool { return r == '.' || r == ':' || table.IsTrimming(r) })
		if s.isUsed(figure) {
			continue
		}
		s.buffer = s.Lexer.Lex(s.buffer[:0], figure)
		t := s.buffer[0]
		score := Score{Span: figure, First: t.Value, Second: t.Second}
		switch isScore := len(s.buffer) == 1 && t.Kind == syntax.Score; {
		case isScore && isWholeGame(score) && min(t.Value, t.Second) > 0:
			unused.Span, unused.Scores = unused.Union(figure), append(unused.Scores, score)
		case !isScore && figurePatterns().mistyped.MatchString(s.Page.Of(figure)) && s.expectsScoreAt(figure):
			s.Claims = slices.DeleteFunc(s.Claims, func(c Claim) bool { return c.Scores != nil && s.isNextTo(c.Span, figure) })
			s.Claims = append(s.Claims, Claim{Span: figure, Kind: Mistyped})
		}
	}
	if len(unused.Scores) > 1 || len(unused.Scores) == 1 && slices.ContainsFunc(s.Claims, func(c Claim) bool { return len(c.Scores) > 1 }) {
		s.Claims = append(s.Claims, unused)
	}
}

// isUsed reports whether all of a figure is part of something that the row says.
func (s *interpreter) isUsed(figure table.Span) bool {
	isIn := func(span table.Span) bool { return span.Holds(figure) }
	isScored := func(c Claim) bool {
		starts := func(score Score) bool { return score.Start <= figure.Start && figure.Start < score.End }
		ends := func(score Score) bool { return score.Start < figure.End && figure.End <= score.End }
		isSigned := func(score Score) bool { return score.Alone && score.End == figure.End || !score.Alone && ends(score) }
		return slices.ContainsFunc(c.Scores, starts) && slices.ContainsFunc(c.Scores, ends) || s.Page.Text[figure.Start] == '-' && len(c.Scores) == 1 && isSigned(c.Scores[0])
	}
	isDetail := func(d Detail) bool { return isIn(d.Value) && (d.Key != Court || figure.Len() < len("15-9")) }
	return isIn(s.Game.Span) || isIn(s.Match.Span) || slices.ContainsFunc(s.Claims, isScored) || slices.ContainsFunc(s.Details, isDetail) ||
		s.Starts != nil || slices.ContainsFunc(s.Formats, func(f Format) bool { return isIn(f.Span) || f.Kind == Handicap }) ||
		slices.ContainsFunc(s.Unclear, func(u Unclear) bool { return isIn(u.Span) })
}

// expectsScoreAt reports whether a figure follows a game's heading, a label or a winner, or stands in a list of scores.
func (s *interpreter) expectsScoreAt(figure table.Span) bool {
	isBeside := func(c Claim) bool {
		return !c.Doubtful && s.isNextTo(c.Span, figure) && (len(c.Scores) > 0 && !c.Scores[0].Alone || c.Kind == Won)
	}
	if !s.Game.Empty() && s.Game.End < figure.Start && s.isNextTo(s.Game.Span, figure) || slices.ContainsFunc(s.Claims, isBeside) {
		return true
	}
	before := slices.DeleteFunc(s.lex(table.Between(s.Start, figure.Start)), func(t token) bool { return t.is(punctuation...) })
	return len(before) > 0 && before[len(before)-1].is(score, games, won) && !slices.ContainsFunc(before, token.isLeftOver)
}

// isNextTo reports whether only punctuation stands between two spans.
func (s *interpreter) isNextTo(a, b table.Span) bool {
	between := table.Between(min(a.End, b.End), max(a.Start, b.Start))
	return between.Empty() || strings.Trim(s.Page.Of(between), " \t,;:()\"") == ""
}

// accountForCell reports a cell under a heading such as "Total" that has a digit in it, and no number.
func (s *interpreter) accountForCell(cell table.Span) {
	text := s.Page.Of(cell)
	s.buffer = s.Lexer.Lex(s.buffer[:0], cell)
	isFigure := len(s.buffer) == 1 && s.buffer[0].Is(syntax.Number, syntax.Score, syntax.Slashed, syntax.Date, syntax.Row, syntax.Ordinal)
	isNearly := len(text) <= len("l5o") && !strings.ContainsAny(text, " -Ww") || figurePatterns().mistyped.MatchString(text) && len(text) > 2
	if !isFigure && isNearly && strings.ContainsAny(text, "0123456789") && text[0] != '-' && s.Unclear == nil {
		s.Claims = slices.DeleteFunc(s.Claims, func(c Claim) bool { return cell.Holds(c.Span) })
		s.Claims = append(s.Claims, Claim{Span: cell, Kind: Mistyped})
	}
}
