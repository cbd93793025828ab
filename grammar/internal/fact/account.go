package fact

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/squashsheet/squashsheet/grammar/internal/syntax"
	"github.com/squashsheet/squashsheet/grammar/internal/table"
)

// This file makes sure that no score is silently dropped. A figure that no claim has taken must plainly
// be something else, such as a date. If not, it becomes a claim here, so that the checker can report it.

var figurePatterns = sync.OnceValue(func() (p struct{ any, mistyped *regexp.Regexp }) {
	const dash = `[-–—]`
	p.any = regexp.MustCompile(`[^\s,;|()"]*\d[^\s,;|()"]*`)
	p.mistyped = regexp.MustCompile(`^(\S{0,3}` + dash + `+\S{0,3}|1[15][.=_]?\d\d?|\d\d?[.=_]?1[15])$`)
	return p
})

// account claims the scores that no phrase has taken, and the mistyped ones that stand where a score belongs.
func (s *interpreter) account() {
	text := s.Page.Of(s.Span)
	expectsScores := !s.Game.Empty() || s.Claims != nil || s.scope.labelled
	if !expectsScores && !strings.ContainsAny(text, "-–—") {
		return
	}
	isPadding := func(r rune) bool { return r == '.' || r == ':' || table.IsTrimming(r) }
	unused := Claim{Kind: Scored, Doubtful: true}
	for _, at := range figurePatterns().any.FindAllStringIndex(text, -1) {
		figure := s.Page.TrimFunc(table.Between(s.Start+at[0], s.Start+at[1]), isPadding)
		if s.isUsed(figure) {
			continue
		}
		s.buffer = s.Lexer.Lex(s.buffer[:0], figure)
		t := s.buffer[0]
		score := Score{Span: figure, First: t.Value, Second: t.Second}
		switch isScore := len(s.buffer) == 1 && t.Kind == syntax.Score; {
		case isScore && isWholeGame(score) && min(t.Value, t.Second) > 0:
			unused.Span = unused.Union(figure)
			unused.Scores = append(unused.Scores, score)
		case !isScore && figurePatterns().mistyped.MatchString(s.Page.Of(figure)) && s.expectsScoreAt(figure):
			s.Claims = slices.DeleteFunc(s.Claims, func(c Claim) bool { return c.Scores != nil && s.isNextTo(c.Span, figure) })
			s.Claims = append(s.Claims, Claim{Span: figure, Kind: Mistyped})
		}
	}
	hasList := slices.ContainsFunc(s.Claims, func(c Claim) bool { return len(c.Scores) > 1 })
	if len(unused.Scores) > 1 || len(unused.Scores) == 1 && hasList {
		s.Claims = append(s.Claims, unused)
	}
}

// isUsed reports whether all of a figure is part of something that the row says.
func (s *interpreter) isUsed(figure table.Span) bool {
	if s.Starts != nil || s.says(Handicap) {
		return true // any figure may be part of the handicap
	}
	isInScores := func(c Claim) bool { return s.isInScores(figure, c.Scores) }
	isInDetail := func(d Detail) bool { return d.Value.Holds(figure) && (d.Key != Court || figure.Len() < len("15-9")) }
	return s.Match.Holds(figure) ||
		slices.ContainsFunc(s.Claims, isInScores) ||
		slices.ContainsFunc(s.Details, isInDetail) ||
		slices.ContainsFunc(s.Formats, func(f Format) bool { return f.Holds(figure) }) ||
		slices.ContainsFunc(s.Unclear, func(u Unclear) bool { return u.Holds(figure) })
}

// isInScores reports whether a figure starts and ends within some scores, or is their only score with a minus before it.
func (s *interpreter) isInScores(figure table.Span, scores []Score) bool {
	holdsStart := func(score Score) bool { return score.Start <= figure.Start && figure.Start < score.End }
	holdsEnd := func(score Score) bool { return score.Start < figure.End && figure.End <= score.End }
	switch {
	case slices.ContainsFunc(scores, holdsStart) && slices.ContainsFunc(scores, holdsEnd):
		return true
	case s.Page.Text[figure.Start] != '-' || len(scores) != 1:
		return false
	case scores[0].Alone:
		return scores[0].End == figure.End
	}
	return holdsEnd(scores[0])
}

// expectsScoreAt reports whether a figure follows a game's heading, a label or a winner, or stands in a list of scores.
func (s *interpreter) expectsScoreAt(figure table.Span) bool {
	isBeside := func(c Claim) bool {
		hasPair := len(c.Scores) > 0 && !c.Scores[0].Alone
		isResult := hasPair || c.Kind == Won
		return isResult && !c.Doubtful && s.isNextTo(c.Span, figure)
	}
	followsGame := !s.Game.Empty() && s.Game.End < figure.Start && s.isNextTo(s.Game.Span, figure)
	if followsGame || slices.ContainsFunc(s.Claims, isBeside) {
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

// accountForCell claims that a cell under a heading such as "Total" is mistyped, if it is nearly a number: "l5".
func (s *interpreter) accountForCell(cell table.Span) {
	text := s.Page.Of(cell)
	s.buffer = s.Lexer.Lex(s.buffer[:0], cell)
	isFigure := len(s.buffer) == 1 && s.buffer[0].Is(syntax.Number, syntax.Score, syntax.Slashed, syntax.Date, syntax.Row, syntax.Ordinal)
	isShort := len(text) <= len("l5o") && !strings.ContainsAny(text, " -Ww")
	looksLikeScore := len(text) > 2 && figurePatterns().mistyped.MatchString(text)
	hasUnsignedDigits := strings.ContainsAny(text, "0123456789") && text[0] != '-'
	isNearlyFigure := hasUnsignedDigits && (isShort || looksLikeScore)
	isDayNumber := len(text) == 5 && table.Digits(text) == 5 && text[0] == '4' // Excel keeps a date as a number such as 45660
	isMistyped := isNearlyFigure && !isFigure || isDayNumber
	if isMistyped && s.Unclear == nil {
		s.Claims = slices.DeleteFunc(s.Claims, func(c Claim) bool { return cell.Holds(c.Span) })
		s.Claims = append(s.Claims, Claim{Span: cell, Kind: Mistyped})
	}
}
