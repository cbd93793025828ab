package drill

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/checker/speech"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A Verdict is what is made of an answer.
type Verdict struct {
	IsRight bool
	Query   string // if the answer was not understood, and so is neither right nor wrong

	// A whole sheet may be wrong in any way. These say how it first is.
	Flaw string
	Code checker.Code
	Rule checker.Rule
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
	spokenX = speech.Phrase(`(?:an )?x (?:for |in |to )?(?:team )?(a|@\w+)(?: and @\w+)?(?: s| ,| in| at| col| column)* #(\d+)`)
	lost    = speech.Phrase(`/|slash|slashed|lost`)
	asides  = speech.Phrase(`,|and|with|a|in|at|col|column|from|the|box|side|s|row|serves?|served|won|(?:hand|side) ?out|second hand`)
)

// inNotation returns "Anne L/ 6" for "Anne left, lost, column 6", or "" if the answer has more to it than a serve and an X.
func inNotation(answer string, players checker.Players) string {
	s := speech.Hear(answer, players.Of)
	x := s.Take(spokenX) // first, since it has a team and a number of its own
	rows, columns, side := s.TakeRows(), s.TakeNumbers(), s.Take(aBox)
	isLost := s.Take(lost) != nil
	for s.Take(asides) != nil {
	}
	isOneServe := len(rows) == 1 && len(columns) == 1 && side != nil
	if !isOneServe || strings.TrimSpace(string(s)) != "" {
		return ""
	}
	line := fmt.Sprintf("%s %s %d", rows[0], boxOf(side[1]).Serve(isLost || side[2] != ""), columns[0])
	if x != nil {
		line += fmt.Sprintf(", %s X %s", speech.RowOf(strings.TrimPrefix(x[1], "@")).Team(), x[2])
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
	needsX := len(key.Marks) > 1 && key.Marks[1].Value == mark.X
	switch {
	case len(serves)+len(others) == 0:
		return unclear("I cannot read that as a mark.")
	case slices.ContainsFunc(step.Findings, func(f checker.Finding) bool { return f.Code == checker.UnknownPlayer }):
		return unclear("I do not know that name.")
	case len(serves) != 1, !step.Accepted, deniesX && needsX:
		return wrong
	}
	isComplete := len(others) == len(step.Marks)-1 || step.Position.Status != checker.Playing
	return verdictOf(isComplete && step.Winner == key.Winner && step.Marks[0].Row.Team() == key.Marks[0].Row.Team())
}

var (
	freeChoice = speech.Phrase(`either|choice|any`)
	belowZero  = patternOf(`(?i)(?:\s[-−]|minus )\d`)
)

// judgeServer reads "Bob L 3", and also "Bob to serve from the left, column 3".
func judgeServer(scorer checker.Scorer, answer string) Verdict {
	match := scorer.Match()
	s := speech.Hear(answer, match.Players.Of)
	if match.Rules.Players() == 1 && !strings.Contains(string(s), "@") {
		s = speech.Speech(strings.Replace(string(s), " a ", " @A ", 1))
	}
	rows, columns := s.TakeRows(), s.TakeNumbers()
	isFree := s.Take(freeChoice) != nil
	side := s.Take(aBox)
	isComplete := len(rows) > 0 && len(columns) == 1 && (isFree || side != nil)
	if !isComplete || s.Take(denial) != nil {
		return unclear("Give one player, the box and the column.")
	}
	next := &grammar.NextServer{Who: grammar.Who{Row: rows[0]}, Col: columns[0], HasCol: true}
	if belowZero().MatchString(answer) {
		next.Col = -next.Col
	}
	if side != nil {
		next.Box = boxOf(side[1])
	}
	isFree = isFree || s.Take(aBox) != nil // "left or right"
	isPlayer := rows[0].Player() != 0 || match.Rules.Players() == 1
	isOnePlayer := !slices.ContainsFunc(rows, func(row mark.Row) bool { return !includes(row, rows[0]) })
	if isFree && !scorer.Last().Position.FreeBox {
		return wrong
	}
	return verdictOf(isPlayer && isOnePlayer && scorer.Apply(next).Accepted)
}

func judgeCall(before checker.Position, key checker.Step, match *checker.Match, answer string) Verdict {
	now := key.Position
	isRight, unknown := speech.JudgeCall(answer, speech.Truth{
		Call: key.Call, Names: match.Players.Of, Games: now.Games, WinBy: match.Rules.WinBy,
		Server: now.Server, Box: now.Box, FreeBox: now.FreeBox, IsHandOut: changedTeam(before, now), IsSecondHand: now.Hand == 1,
	})
	switch {
	case unknown != "":
		return unclear("I do not know %q in a call.", unknown)
	case speech.IsEmpty(answer, match.Players.Of):
		return unclear("That has no score in it.")
	}
	return verdictOf(isRight)
}

var aBox = speech.Phrase(`(left|right|l|r)(/)?`)

func boxOf(word string) mark.Box {
	if word[0] == 'l' {
		return mark.Left
	}
	return mark.Right
}

// includes reports whether a row that was said is a player's own, or that player's team.
func includes(said, player mark.Row) bool { return said == player || said == player.Team().Row() }

// patternOf compiles an expression when it is first used, since most runs of the program set no drill.
func patternOf(expression string) speech.Pattern {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}
