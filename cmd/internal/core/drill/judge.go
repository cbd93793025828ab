package drill

import (
	"fmt"
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A Verdict is what is made of an answer.
type Verdict struct {
	IsRight bool
	Query   string // if the answer was not understood, and so is neither right nor wrong
}

var right, wrong = Verdict{IsRight: true}, Verdict{}

func verdictOf(isRight bool) Verdict { return Verdict{IsRight: isRight} }

func unclear(format string, args ...any) Verdict { return Verdict{Query: fmt.Sprintf(format, args...)} }

// Judge accepts every right answer. An empty one is a pass, which is wrong.
func (e *Exercise) Judge(answer string) Verdict {
	if strings.TrimSpace(answer) == "" {
		return wrong
	}
	return e.judge(answer)
}

var andAnother = patternOf(`(?i) (?:and|then|plus) (?:an? (x ))?`)

var (
	spokenX = phrase(`(?:an )?x (?:for |in |to )?(?:team )?(a|@\w+)(?: and @\w+)?(?: s| ,| in| at| col| column)* #(\d+)`)
	lost    = phrase(`/|slash|slashed|lost`)
	asides  = phrase(`,|and|with|a|in|at|col|column|from|the|box|side|s|row|serves?|served|won|(?:hand|side) ?out|second hand`)
)

// inNotation returns "Anne L/ 6" for "Anne left, lost, column 6", or "" if the answer has more to it than a serve and an X.
func inNotation(answer string, players checker.Players) string {
	s := hear(answer, players)
	x, rows, columns, side := s.take(spokenX), s.takeRows(), s.takeNumbers(), s.take(aBox)
	isLost := s.take(lost) != nil
	for s.take(asides) != nil {
	}
	if len(rows) != 1 || len(columns) != 1 || side == nil || strings.TrimSpace(string(s)) != "" {
		return ""
	}
	line := fmt.Sprintf("%s %s %d", rows[0], boxOf(side[1]).Serve(isLost || side[2] != ""), columns[0])
	if x != nil {
		line += fmt.Sprintf(", %s X %s", rowOf(strings.TrimPrefix(x[1], "@")).Team(), x[2])
	}
	return line
}

// judgeMarks takes the notation, or failing that plain words.
func judgeMarks(scorer checker.Scorer, key checker.Step, answer string) Verdict {
	verdict := judgeNotation(scorer, key, answer)
	if line := inNotation(answer, scorer.Match().Players); verdict.Query != "" && line != "" {
		return judgeNotation(scorer, key, line)
	}
	return verdict
}

// judgeNotation takes the serve and its X or slash, in either order. The Scorer
// says whether they are legal, so either box counts where it is free.
func judgeNotation(scorer checker.Scorer, key checker.Step, answer string) Verdict {
	p := scorer.Match().Players
	sheet, err := grammar.ParseLine(andAnother().ReplaceAllString(answer, ", $1"), p.A1, p.A2, p.B1, p.B2)
	if err != nil {
		return unclear("I cannot read that: %s.", err)
	}
	var serves, others []grammar.Statement
	deniesX := false
	for _, s := range sheet.Statements {
		switch w, ok := s.(*grammar.Write); {
		case ok && w.Value.IsServe():
			serves = append(serves, w)
		case ok:
			others = append(others, w)
		case s.String() == string(grammar.NoX):
			deniesX = true
		default:
			return unclear("I cannot read that as a mark.")
		}
	}
	step := scorer.Apply(append(serves, others...)...)
	switch {
	case len(serves)+len(others) == 0:
		return unclear("I cannot read that as a mark.")
	case slices.ContainsFunc(step.Findings, func(f checker.Finding) bool { return f.Code == checker.UnknownPlayer }):
		return unclear("I do not know that name.")
	case len(serves) != 1 || !step.Accepted || deniesX && len(key.Marks) > 1 && key.Marks[1].Value == mark.X:
		return wrong
	}
	isComplete := len(others) == len(step.Marks)-1 || step.Position.Status != checker.Playing
	return verdictOf(isComplete && step.Winner == key.Winner && step.Marks[0].Row.Team() == key.Marks[0].Row.Team())
}

var (
	freeChoice = phrase(`either|choice|any`)
	belowZero  = patternOf(`(?i)(?:\s[-−]|minus )\d`)
)

// judgeServer reads "Bob L 3", and also "Bob to serve from the left, column 3".
func judgeServer(scorer checker.Scorer, answer string) Verdict {
	match := scorer.Match()
	s := hear(answer, match.Players)
	if match.Rules.Players() == 1 && !aRow().MatchString(string(s)) {
		s = speech(strings.Replace(string(s), " a ", " @A ", 1))
	}
	rows, columns, isFree, side := s.takeRows(), s.takeNumbers(), s.take(freeChoice) != nil, s.take(aBox)
	if len(rows) == 0 || len(columns) != 1 || !isFree && side == nil || s.take(denial) != nil {
		return unclear("Give one player, the box and the column.")
	}
	next := &grammar.NextServer{Who: grammar.Who{Row: rows[0]}, Col: columns[0], HasCol: true}
	if belowZero().MatchString(answer) {
		next.Col = -next.Col
	}
	if side != nil {
		next.Box = boxOf(side[1])
	}
	isFree = isFree || s.take(aBox) != nil // "left or right"
	isPlayer := rows[0].Player() != 0 || match.Rules.Players() == 1
	isOnePlayer := !slices.ContainsFunc(rows, func(row mark.Row) bool { return !includes(row, rows[0]) })
	return verdictOf(isPlayer && isOnePlayer && (!isFree || scorer.Last().Position.FreeBox) && scorer.Apply(next).Accepted)
}
