package fact

import (
	"strings"

	"github.com/squashsheet/squashsheet/grammar/internal/syntax"
	"github.com/squashsheet/squashsheet/grammar/internal/table"
)

// scan appends the words, numbers and signs of a cell.
func (r *Reader) scan(tokens []token, cell table.Span) []token {
	r.buffer = r.Lexer.Lex(r.buffer[:0], cell)
	for _, lexed := range r.buffer {
		t := token{Span: lexed.Span, meaning: meaning{kindOf[lexed.Kind], lexed.Value}, second: max(lexed.Second, -lexed.Second)}
		text := r.Page.Of(t.Span)
		switch isMatchNumber := len(tokens) > 0 && tokens[len(tokens)-1].folded == "match"; {
		case lexed.Is(syntax.Other, syntax.Hash, syntax.Break):
			continue
		case lexed.Kind == syntax.Number && table.Digits(text) > 3 && !isMatchNumber,
			lexed.Is(syntax.Word, syntax.Entry) && table.IsDigit(text[0]):
			t.meaning = meaning{} // a year, or "50+"
		case lexed.Says("&", "+", "@"):
		case lexed.IsWord(), lexed.Is(syntax.Lost, syntax.Entry), lexed.Kind == syntax.Ordinal && !table.IsDigit(text[0]):
			t.folded, t.own, t.meaning = strings.ToLower(text), ownMeaning(lexed), meaning{}
			if spelling := lexed.Spelling(); spelling != "" {
				t.folded = spelling
			}
		}
		tokens = append(tokens, t)
	}
	return tokens
}

func ownMeaning(t syntax.Token) meaning {
	switch {
	case t.Kind == syntax.Spelt:
		return meaning{number, spelt + t.Value}
	case t.Kind == syntax.Team && t.Len() > 1:
		return meaning{place, t.Value}
	case kindOf[t.Kind] == word:
		return meaning{}
	}
	return meaning{kindOf[t.Kind], t.Value}
}

var kindOf = [syntax.Kinds]kind{
	syntax.Number: number, syntax.Ordinal: ordinal, syntax.Score: pair, syntax.Slashed: slashed, syntax.Date: date, syntax.Clock: clock,
	syntax.Slash: joint, syntax.Join: joint, syntax.Colon: colon, syntax.Dash: dash, syntax.Minus: dash, syntax.Comma: comma,
	syntax.Bar: gap, syntax.Gap: gap, syntax.Stop: stop, syntax.Dot: stop, syntax.Query: stop, syntax.Opener: opener, syntax.Closer: closer,
	syntax.Decision: count, syntax.And: joint, syntax.Place: place, syntax.Month: month, syntax.Game: game, syntax.Games: games,
	syntax.Match: match, syntax.Tie: tie, syntax.Best: best, syntax.Of: of, syntax.OutOf: outOf, syntax.FirstTo: firstTo,
	syntax.WinBy: winBy, syntax.Par: par, syntax.To: to, syntax.In: in, syntax.At: at, syntax.Filler: filler, syntax.Versus: versus,
	syntax.Won: won, syntax.Beaten: lost, syntax.Winner: winner, syntax.Loser: loser, syntax.Retired: retired,
	syntax.Walkover: walkover, syntax.Leads: leads, syntax.Result: score, syntax.Points: points, syntax.Total: total,
	syntax.Format: format, syntax.RuleSet: ruleSet, syntax.Handicap: scoring, syntax.Round: round, syntax.Detail: detail,
	syntax.Count: count, syntax.Remark: remark, syntax.Heading: heading, syntax.Wall: wall,
}
