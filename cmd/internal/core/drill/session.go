package drill

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/convert"
	"github.com/squashsheet/squashsheet/cmd/internal/core/draw"
	"github.com/squashsheet/squashsheet/cmd/internal/core/live"
	"github.com/squashsheet/squashsheet/cmd/internal/core/load"
	"github.com/squashsheet/squashsheet/cmd/internal/core/manual"
	"github.com/squashsheet/squashsheet/cmd/internal/core/safe"
	"github.com/squashsheet/squashsheet/cmd/internal/report"
	"github.com/squashsheet/squashsheet/grammar"
)

// A Session is a drill in a terminal.
type Session struct {
	*Drill
	In      *bufio.Reader
	Out     *bufio.Writer
	Palette report.Palette
	Echo    bool // input is not typed here, so the screen would lack it

	asked, right map[checker.Rule]int
	hinted       map[Kind]bool
}

func (s *Session) say(format string, args ...any) { live.Say(s.Out, nil, fmt.Sprintf(format, args...)) }

// Run asks so many exercises, or until the trainee quits, and gives the score.
func (s *Session) Run(count int) error {
	s.asked, s.right, s.hinted = map[checker.Rule]int{}, map[checker.Rule]int{}, map[Kind]bool{}
	s.say("Level %d, %s. Type ? to see how to answer, Enter to pass, q to stop.", s.Level, report.Count(count, "exercise"))
	due := map[int]topic{} // what was missed, by when it comes back
	for n := range count {
		t, isAgain := due[n]
		set := s.Exercise
		if isAgain {
			set = func(n int) (*Exercise, error) { return s.again(n, t) }
		}
		e, err := set(n)
		if err != nil {
			return err
		}
		s.pose(e, fmt.Sprintf("Exercise %d of %d: %s", n+1, count, e.Kind), isAgain)
		answer, err := s.answer(e)
		if err == io.EOF {
			break
		} else if err != nil {
			return err
		}
		if s.asked[e.Rule]++; e.Accepts(answer) {
			s.right[e.Rule]++
			live.Say(s.Out, s.Palette.Good, "Right.")
			continue
		}
		s.correct(e, answer)
		// One other comes between, so that it is recalled and not echoed. After
		// a second miss it waits longer, so that it cannot take the drill over.
		if !isAgain {
			due[n+2] = e.topic
		} else if _, taken := due[n+5]; !taken {
			due[n+5] = e.topic
		}
	}
	s.score()
	return nil
}

// Hint says how to answer a kind of exercise.
func (d *Drill) Hint(kind Kind) string {
	switch kind {
	case Write:
		if d.Rules.Hands() == 1 {
			return `Give the mark as in a log: "Beth R/ in B col 3", or just "B1 R/ 3".`
		}
		return `Give the marks as in a log, with a comma between two: "Beth R/ in B col 3, X in A col 1", or just "B1 R/ 3, A X 1".`
	case Next:
		return `Give the player, the box and the column: "Beth L 3".`
	case Call:
		if d.Rules.Calls == checker.BookCalls {
			return `Say it in the book's words, with digits if you like: "Side out. 2-3. Beth, choice."`
		}
		return `Say it in full, with digits if you like: "2-3, hand-out, Beth to serve, right side".`
	case Spot:
		example := "line 7, wrong-column"
		if d.Grid {
			example = "B1 column 3, wrong-column"
		}
		return fmt.Sprintf("Answer like %q. The faults are %s.", example, strings.Join(d.Faults(), ", "))
	}
	return "Type the sheet as a log or a grid and end with an empty line, or give the name of a file that holds it."
}

func (s *Session) pose(e *Exercise, title string, isAgain bool) {
	if isAgain {
		title += " (like one that you missed)"
	}
	fmt.Fprintf(s.Out, "\n%s\n", s.Palette.Strong(title))
	switch lines := strings.Split(strings.TrimSuffix(safe.Lines(e.Sheet), "\n"), "\n"); {
	case e.Kind != Mark && e.Grid:
		s.Out.WriteString(draw.New(&e.Match, e.Marks).Compact())
	case e.Kind == Spot:
		for i, line := range lines {
			fmt.Fprintln(s.Out, strings.TrimRight(fmt.Sprintf("%3d  %s", i+1, line), " "))
		}
	default:
		fmt.Fprintln(s.Out, strings.Join(lines, "\n"))
	}
	s.say("%s", e.Prompt)
	if !s.hinted[e.Kind] {
		live.Say(s.Out, s.Palette.Faint, s.Hint(e.Kind))
	}
	s.hinted[e.Kind] = true
}

// answer returns io.EOF if the trainee stops.
func (s *Session) answer(e *Exercise) (string, error) {
	for {
		line, err := live.Ask(s.In, s.Out, "> ", s.Echo)
		switch word := strings.ToLower(line); {
		case err != nil:
			return "", err
		case word == "q" || word == "quit":
			return "", io.EOF
		case word == "?" || word == "help":
			s.say("%s", s.Hint(e.Kind))
		case e.Kind == Mark && line != "":
			return s.wholeSheet(e, line), nil
		case e.Kind == Write && s.continues():
			more, _ := live.Ask(s.In, s.Out, "> ", s.Echo)
			return line + "\n" + more, nil
		default:
			return line, nil
		}
	}
}

// continues reports whether an X or a slash has come along with a serve, on
// a line of its own, as when an answer is pasted.
func (s *Session) continues() bool {
	waiting, _ := s.In.Peek(s.In.Buffered())
	line, _, _ := strings.Cut(string(waiting), "\n")
	sheet, err := grammar.ParseLine(line)
	if err != nil || len(sheet.Statements) != 1 {
		return false
	}
	w, ok := sheet.Statements[0].(*grammar.Write)
	return ok && !w.Value.IsServe()
}

// wholeSheet reads the file that the first line names, or else more lines.
func (s *Session) wholeSheet(e *Exercise, first string) string {
	if info, err := os.Stat(first); err == nil && info.Mode().IsRegular() {
		text, err := sheetAsText(first, e.Match.Rules)
		if err != nil {
			s.say("%s: %s", first, err)
		}
		return text
	}
	text := first
	for {
		line, err := live.Ask(s.In, s.Out, "  ", s.Echo)
		if err != nil || line == "" && !isOnlyHeader(text, e.Match.Rules) {
			return text
		}
		text += "\n" + line
	}
}

// isOnlyHeader reports whether an empty line after text is the one below a
// header, and so does not end the sheet.
func isOnlyHeader(text string, rules checker.Rules) bool {
	if strings.HasSuffix(text, "\n") || !strings.Contains(text, ":") {
		return false
	}
	_, scorer, _, err := replay(text, rules)
	return err == nil && len(marksOf(scorer)) == 0
}

func sheetAsText(path string, rules checker.Rules) (string, error) {
	data, err := load.ReadFile(path, nil)
	if err != nil {
		return "", err
	}
	sheet, err := load.Parse(path, data)
	if err != nil {
		return "", err
	}
	if load.KindOf(path, data) != load.Squore {
		return sheet.Source.String(), nil
	}
	scorer, _, err := checker.Replay(sheet, checker.Options{Rules: rules})
	if err != nil {
		return "", err
	}
	return convert.Text(scorer, convert.Log)
}

// correct shows the right answer on the grid, with its rule.
func (s *Session) correct(e *Exercise, answer string) {
	if e.Kind == Mark {
		live.Say(s.Out, s.Palette.Bad, "Not quite: "+e.Flaw(answer)+". The sheet should be:")
	} else {
		live.Say(s.Out, s.Palette.Bad, "Not quite. The answer is: "+strings.ReplaceAll(e.Answer, "\n", ", "))
	}
	table := draw.New(&e.Match, e.Solution)
	for _, m := range e.Stress {
		table.Widen(m.Col + 1)
		cell := table.Holding(m)
		cell.Text = "[" + cmp.Or(cell.Text, " ") + "]"
	}
	s.Out.WriteString(table.Compact())
	s.say("%s", e.Why)
}

func (s *Session) score() {
	asked, right := 0, 0
	for rule, n := range s.asked {
		asked, right = asked+n, right+s.right[rule]
	}
	fmt.Fprintf(s.Out, "\n%s\n", s.Palette.Strong(fmt.Sprintf("Score: %d of %d", right, asked)))
	byNumber := func(a, b checker.Rule) int { return cmp.Or(len(a)-len(b), cmp.Compare(a, b)) }
	for _, rule := range slices.SortedFunc(maps.Keys(s.asked), byNumber) {
		summary := "a sheet with no fault"
		if entry, ok := manual.Find(string(rule)); ok {
			summary = entry.Summary
		}
		fmt.Fprintf(s.Out, "  %2d of %-2d %-3s %s\n", s.right[rule], s.asked[rule], rule, summary)
	}
}
