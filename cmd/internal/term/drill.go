package term

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/squashsheet/squashsheet/cmd/internal/core/draw"
	"github.com/squashsheet/squashsheet/cmd/internal/core/drill"
	"github.com/squashsheet/squashsheet/cmd/internal/core/safe"
	"github.com/squashsheet/squashsheet/cmd/internal/core/wording"
	"github.com/squashsheet/squashsheet/cmd/internal/host/files"
)

// A session is a trainee doing a drill.
type session struct {
	*Console
	*drill.Drill
	hinted map[drill.Kind]bool
}

// Drill asks a drill's exercises, or until the trainee quits, and gives the score.
func (c *Console) Drill(d *drill.Drill) error {
	s, course := session{c, d, map[drill.Kind]bool{}}, d.Begin()
	s.Say("Level %d, %s. Type ? to see how to answer, Enter to pass, q to stop.", s.Level, wording.Count(d.Count, "exercise"))
	for !course.IsOver() {
		e, err := course.Next()
		if err != nil {
			return err
		}
		number, of, isAgain := course.Place()
		title := fmt.Sprintf("Exercise %d of %d: %s", number, of, e.Kind)
		if isAgain {
			title = fmt.Sprintf("Extra %d of %d: %s (like one that you missed)", number, of, e.Kind)
		}
		s.pose(e, title)
		if err := s.examine(course, e); err == io.EOF {
			break
		} else if err != nil {
			return err
		}
	}
	s.score(course)
	return nil
}

// examine asks until it gets an answer that it understands.
func (s *session) examine(course *drill.Course, e *drill.Exercise) error {
	for {
		answer, err := s.answer(e)
		if err != nil {
			return err
		}
		switch verdict := course.Answer(e, answer); {
		case verdict.IsRight:
			s.sayIn(s.palette.Good, "Right.")
		case verdict.Query == "":
			s.correct(e, verdict, answer)
		default:
			s.Say("%s Try again, or type ? for help.", verdict.Query)
			continue
		}
		return nil
	}
}

func (s *session) pose(e *drill.Exercise, title string) {
	fmt.Fprintf(s.out, "\n%s\n", s.palette.Strong(title))
	switch lines := strings.Split(strings.TrimSuffix(safe.Lines(e.Sheet), "\n"), "\n"); {
	case e.Kind != drill.Mark && e.Grid:
		s.out.WriteString(draw.New(&e.Match, e.Marks).Compact())
	case e.Kind == drill.Spot:
		for i, line := range lines {
			fmt.Fprintln(s.out, strings.TrimRight(fmt.Sprintf("%3d  %s", i+1, line), " "))
		}
	default:
		fmt.Fprintln(s.out, strings.Join(lines, "\n"))
	}
	s.Say("%s", e.Prompt)
	if !s.hinted[e.Kind] {
		s.sayIn(s.palette.Faint, s.Hint(e.Kind))
	}
	s.hinted[e.Kind] = true
}

// answer reads the answer to an exercise, and gives a hint if asked. It returns io.EOF if the trainee stops.
func (s *session) answer(e *drill.Exercise) (string, error) {
	for {
		line, err := s.ask("> ")
		switch word := strings.ToLower(line); {
		case err != nil:
			return "", err
		case word == "q" || word == "quit":
			return "", io.EOF
		case word == "?" || word == "help":
			s.Say("%s", s.Hint(e.Kind))
		case e.Kind == drill.Mark && line != "":
			if text, err := s.wholeSheet(e, line); err != nil {
				s.Say("%s: %s. Try again.", line, err)
			} else {
				return text, nil
			}
		case e.Kind == drill.Write && s.continues():
			more, _ := s.ask("> ")
			return line + "\n" + more, nil
		default:
			return line, nil
		}
	}
}

// continues reports whether an X or a slash has come along with a serve, on
// a line of its own, as when an answer is pasted.
func (s *session) continues() bool {
	waiting, _ := s.in.Peek(s.in.Buffered())
	line, _, _ := strings.Cut(string(waiting), "\n")
	return drill.Follows(line)
}

// wholeSheet reads the file that the first line names, or else more lines.
func (s *session) wholeSheet(e *drill.Exercise, first string) (string, error) {
	if info, err := os.Stat(first); err == nil && info.Mode().IsRegular() {
		return answerIn(e, first)
	}
	text := first
	for {
		line, err := s.ask("  ")
		if err != nil || line == "" && !e.IsOnlyHeader(text) {
			return text, nil
		}
		text += "\n" + line
	}
}

func answerIn(e *drill.Exercise, path string) (string, error) {
	data, err := files.ReadFile(path, nil)
	if err != nil {
		return "", err
	}
	return e.AnswerIn(path, data)
}

// correct shows the right answer on the grid, with its rule.
func (s *session) correct(e *drill.Exercise, verdict drill.Verdict, answer string) {
	solution := "The answer is: " + strings.ReplaceAll(e.InWords, "\n", ", ")
	if e.Kind == drill.Mark {
		solution = "The sheet should be:"
	}
	switch {
	case e.Kind == drill.Mark && verdict.Flaw != "":
		solution = "Not quite: " + verdict.Flaw + ". " + solution
	case e.Kind != drill.Mark && answer != "":
		solution = "Not quite. " + solution
	}
	s.sayIn(s.palette.Bad, solution)
	table := e.Table(e.Solution)
	for _, m := range e.Stress {
		cell := table.Holding(m)
		cell.Text = "[" + cmp.Or(cell.Text, " ") + "]"
	}
	s.out.WriteString(table.Compact())
	s.Say("%s", e.Explain(verdict))
}

func (s *session) score(course *drill.Course) {
	right, asked := course.Total()
	fmt.Fprintf(s.out, "\n%s\n", s.palette.Strong(fmt.Sprintf("Score: %d of %d", right, asked)))
	for _, score := range course.Scores() {
		fmt.Fprintf(s.out, "  %2d of %-2d %-3s %s\n", score.Right, score.Asked, score.Rule, score.Summary)
	}
}
