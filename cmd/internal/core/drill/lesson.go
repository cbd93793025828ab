package drill

import (
	"strings"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/checker/speech"
	"github.com/squashsheet/squashsheet/cmd/internal/core/draw"
	"github.com/squashsheet/squashsheet/cmd/internal/core/simulate"
	"github.com/squashsheet/squashsheet/cmd/internal/core/wording"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A Step is one step of the lesson. It explains one thing, and has the learner write the next mark or make the call.
type Step struct {
	Title, Say, Ask string
	Mark            mark.Mark // to be written; none for the call

	Match   checker.Match
	Written []mark.Mark // before it
	Answer  string

	judge func(answer string) Verdict
}

var lostLeft = mark.Left.Serve(true)

var lesson = []Step{
	{
		Title: "The columns",
		Say: "Each player has a row, and each score has a column. " +
			"A serve goes in the server's row, under the score of the server's side.",
		Ask:  "Alvin serves first, and his side has 0. Write R in his row, in column 0.",
		Mark: mark.Mark{Row: mark.A1, Value: mark.R, Col: 0},
	}, {
		Title: "R and L",
		Say: "The letter is the box that the serve is from: R for right, L for left. " +
			"A server who wins the rally scores, and changes box.",
		Ask:  "Alvin won that rally, so his side has 1. Write his next serve.",
		Mark: mark.Mark{Row: mark.A1, Value: mark.L, Col: 1},
	}, {
		Title: "The slash",
		Say:   "If the server's side loses the rally, add a slash to the letter. The other side scores.",
		Ask:   "Alvin loses this rally. Write that serve again, with its slash.",
		Mark:  mark.Mark{Row: mark.A1, Value: lostLeft, Col: 1},
	}, {
		Title: "The opening hand",
		Say: "Partners usually both serve before the other side does. The side that opens a game has only one turn, " +
			"so its second player gets a lone slash.",
		Ask:  "Anne has missed her turn. Write / in her row, just under Alvin's last serve.",
		Mark: mark.Mark{Row: mark.A2, Value: mark.Slash, Col: 1},
	}, {
		Title: "Coming in",
		Say: "The other side now serves, starting with its first player, who may choose either box. " +
			"It has the point that it has just won.",
		Ask:  "Beth and Bob have 1, and Beth chooses the right. Write her serve.",
		Mark: mark.Mark{Row: mark.B1, Value: mark.R, Col: 1},
	}, {
		Title: "A lost serve",
		Say:   "Beth wins that rally. So her next serve is one column on, and from the other box.",
		Ask:   "She loses this one. Write the serve, with its slash.",
		Mark:  mark.Mark{Row: mark.B1, Value: lostLeft, Col: 2},
	}, {
		Title: "The X",
		Say:   "Alvin and Anne have scored but do not serve yet, because Bob is still to come. An X under their new score shows the point.",
		Ask:   "Alvin and Anne now have 2. Write their X.",
		Mark:  mark.Mark{Row: mark.TeamA, Value: mark.X, Col: 2},
	}, {
		Title: "The second hand",
		Say:   "The partner takes over. This is the second hand, and has no choice of box: it is the other one from the last serve.",
		Ask:   "Beth's last serve was from the left, and her side still has 2. Write Bob's serve.",
		Mark:  mark.Mark{Row: mark.B2, Value: mark.R, Col: 2},
	}, {
		Title: "The hand-out",
		Say: "When the second hand loses, the other side comes in. That is a hand-out. " +
			"It gets no X, since their next serve will show the point.",
		Ask:  "Bob wins one rally, and loses the next. Write the serve that he loses.",
		Mark: mark.Mark{Row: mark.B2, Value: lostLeft, Col: 3},
	}, {
		Title: "The call",
		Say:   "After each rally, call the score with the server's first, then any hand-out or second hand, and then who serves.",
		Ask:   "It is 3-3, and Alvin comes in. Make the call.",
	},
}

// Lesson returns the steps that teach the sheet from the first six rallies of a hardball game.
func Lesson() []Step {
	scorer, _ := simulate.NewScorer(checker.Rules{}) // the default rules are good
	var before checker.Position
	for _, winner := range []mark.Team{mark.A, mark.B, mark.B, mark.A, mark.B, mark.A} {
		before = scorer.Last().Position
		scorer.Rally(winner)
	}
	match, call := scorer.Match(), scorer.Last()
	steps := make([]Step, len(lesson))
	var written []mark.Mark
	for i, s := range lesson {
		s.Match, s.Written = match, written
		s.Answer, s.judge = call.Call, func(answer string) Verdict { return judgeCall(before, call, &match, answer) }
		if !s.IsCall() {
			s.Answer, s.judge = wording.Marks(match.Players, []mark.Mark{s.Mark}, ""), s.judgeMark
		}
		steps[i] = s
		written = s.Solution()
	}
	return steps
}

// IsCall reports whether the step asks for a call, and not a mark.
func (s *Step) IsCall() bool { return s.Mark == mark.Mark{} }

// With returns the sheet with one more mark, in place of any in its cell.
func (s *Step) With(added mark.Mark) (marks []mark.Mark) {
	for _, m := range s.Written {
		if m.Row != added.Row || m.Col != added.Col {
			marks = append(marks, m)
		}
	}
	if added.Value != mark.Blank {
		marks = append(marks, added)
	}
	return marks
}

// Solution returns the sheet once the step is done.
func (s *Step) Solution() []mark.Mark { return s.With(s.Mark) }

// Table draws some marks in the few columns that the lesson needs.
func (s *Step) Table(marks []mark.Mark) *draw.Table {
	short := s.Match
	short.Rules.Points = 4
	return draw.New(&short, marks)
}

// Judge takes an answer in the learner's own words. An empty one is wrong.
func (s *Step) Judge(answer string) Verdict {
	if strings.TrimSpace(answer) == "" {
		return wrong
	}
	return s.judge(answer)
}

var aCross = speech.Phrase(`x`)

func (s Step) judgeMark(answer string) Verdict {
	said := speech.Hear(answer, s.Match.Players.Of)
	rows, columns, side := said.TakeRows(), said.TakeNumbers(), said.Take(aBox)
	isLost, value := said.Take(lost) != nil, mark.Blank
	switch {
	case said.Take(aCross) != nil:
		value, rows = mark.X, append(rows, mark.TeamA) // "A" is heard as a word
		rows[0] = rows[0].Team().Row()
	case side != nil:
		value = boxOf(side[1]).Serve(isLost || side[2] != "")
	case isLost:
		value = mark.Slash
	}
	if len(rows) == 0 || len(columns) != 1 || value == mark.Blank {
		return unclear(`Give the player, the mark and the column, as in "Beth L 2".`)
	}
	return verdictOf(mark.Mark{Row: rows[0], Value: value, Col: columns[0]} == s.Mark)
}
