package term

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/draw"
	"github.com/squashsheet/squashsheet/cmd/internal/core/live"
	"github.com/squashsheet/squashsheet/cmd/internal/core/safe"
	"github.com/squashsheet/squashsheet/cmd/internal/core/wording"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// Keys explains what can be typed at the court.
const Keys = `  a, b     the rally's winner       u   undo
  sa, sb   stroke to A or B         r   redo
  l        let                      n   next game
  s        serve from the other box q   quit
  ?        this help
Any line of a log works too: "Beth R/ in B col 3", "first server Beth L",
"swap server", "set two", "conduct warning Beth", "injury Beth", "B retires",
"conduct stroke against Beth", "note: new ball", "game to A".`

var shortcuts = map[string]string{
	"a": "rally A", "b": "rally B", "sa": "stroke to A", "sb": "stroke to B", "l": "let", "u": "undo", "r": "redo", "n": "next game",
}

// A Court is a person scoring a match.
type Court struct {
	*Console
	*live.Match

	ahead string // a line of play that came where a name was asked for
}

// next returns the line that was kept for later, or else prompts for one.
func (c *Court) next(prompt string) (string, error) {
	if line := c.ahead; line != "" {
		c.ahead = ""
		return line, nil
	}
	return c.ask(prompt)
}

// AskNames asks for the teams that have none. A line of play ends the asking.
func (c *Court) AskNames() error {
	if p := c.Scorer.Match().Players; p.A1 == "" || p.B1 == "" {
		c.Say("Who is playing? Put a comma between partners, or press Enter to skip.")
	}
	for team := mark.A; team <= mark.B && c.ahead == ""; {
		match := c.Scorer.Match()
		if match.Players.Of(team.First()) != "" {
			team++
			continue
		}
		prompt := fmt.Sprintf("Team %s, in serving order: ", team)
		if match.Rules.Players() == 1 {
			prompt = fmt.Sprintf("Player %s: ", team)
		}
		names, err := c.askName(prompt)
		switch {
		case err == io.EOF:
			return nil
		case err != nil:
			return err
		case names == "":
			team++
			continue
		}
		names = strings.TrimPrefix(names, team.String()+":")
		if roster := rosterOf("A: " + names); roster != nil && len(roster.Names) < match.Rules.Players() {
			partner, _ := c.askName(safe.Line(draw.Shorten(roster.Names[0].Name, 40)) + "'s partner: ")
			names += ", " + partner
		}
		if err := live.ListTeam(c.Scorer, team, names); err != nil && c.ahead == "" {
			c.Say("%s.", err)
		}
	}
	return nil
}

func rosterOf(line string) *grammar.Roster {
	if sheet, err := grammar.ParseLine(line); err == nil && len(sheet.Statements) == 1 {
		roster, _ := sheet.Statements[0].(*grammar.Roster)
		return roster
	}
	return nil
}

// askName returns "" for a line that is a command, and keeps that for later.
func (c *Court) askName(prompt string) (string, error) {
	line, err := c.next(prompt)
	key, trial := strings.ToLower(line), *c.Scorer
	isKey := shortcuts[key] != "" || slices.Contains([]string{"s", "q", "quit", "exit", "?", "h", "help"}, key)
	if isKey || rosterOf(line) == nil && trial.Propose(line).Accepted {
		c.ahead, line = line, ""
	}
	return line, err
}

// Run takes a line at a time until the input ends.
func (c *Court) Run() error {
	match := c.Scorer.Match()
	const howTo = "Type a for a rally to %s, or b for %s; u to undo, ? for help, q to quit."
	c.Say(howTo, wording.Side(&match, mark.A), wording.Side(&match, mark.B))
	c.show(checker.Step{})
	for {
		line, err := c.next("> ")
		if err == io.EOF {
			return nil
		} else if err != nil {
			return err
		}
		var step checker.Step
		switch key := strings.ToLower(line); key {
		case "":
			continue
		case "q", "quit", "exit":
			return nil
		case "?", "h", "help":
			fmt.Fprintln(c.out, Keys)
			continue
		case "reset":
			step = c.Reset()
		case "s":
			step = c.ChangeBox()
		default:
			line = expanded(line)
			step = c.Propose(line)
		}
		switch {
		case !step.Accepted:
			c.explain(step)
		case len(step.Log) == 0 && (line == "undo" || line == "redo"):
			c.Say("There is nothing to %s.", line)
		default:
			c.show(step)
		}
	}
}

// expanded spells out a shortcut, which may have a remark after it.
func expanded(line string) string {
	key, _, _ := strings.Cut(strings.NewReplacer("(", " ", "#", " ").Replace(line), " ")
	rest := line[len(key):]
	remark := strings.TrimSpace(rest)
	isOnlyRemark := remark == "" || remark[0] == '(' || remark[0] == '#'
	if full := shortcuts[strings.ToLower(key)]; full != "" && isOnlyRemark {
		return strings.TrimSpace(full + " " + remark)
	}
	return line
}

// show draws the game after a step, with the call and a hint at what to type next.
func (c *Court) show(step checker.Step) {
	match, last := c.Scorer.Match(), c.Scorer.Last()
	now := last.Position
	fmt.Fprintln(c.out)
	c.Say("Game %d: %s (games %s)", now.Game, wording.Labelled(&match, now.Score), now.Games.Dashed())
	c.out.WriteString(draw.Game(&match, match.Games[len(match.Games)-1], false).Window(screenWidth, now.Score))
	if len(step.Marks) > 0 {
		c.Say("Marked: %s", wording.Marks(match.Players, step.Marks, ", "))
	}
	for _, s := range step.Log {
		if wording.IsIncident(s) {
			c.Say("Kept: %s", wording.Incident(&match, s))
		}
	}
	if !isOnlyNotes(step.Log) { // or the last call would seem to be due again
		c.sayIn(c.palette.Strong, last.Call)
	}
	switch {
	case now.MaySet && now.Status == checker.Playing:
		c.Say(`Ask the receiver to set %s, and type the choice, as in "set one".`, match.Rules.Setting)
	case now.MaySet:
		c.Say("If the receiver set one, that is game. If they set more, type the next rally.")
	case now.Status == checker.MatchOver:
		c.Say("Type q to finish, or u to undo.")
	case now.Status == checker.GameOver:
		c.Say("Type n for the next game, or u to undo.")
	case now.FreeBox:
		c.Say("The box is a free choice: type s if %s takes the other one.", match.Players.Name(now.Server))
	}
}

func isOnlyNotes(log []grammar.Statement) bool {
	return log != nil && !slices.ContainsFunc(log, func(s grammar.Statement) bool {
		_, isNote := s.(*grammar.Note)
		return !isNote
	})
}

// explain says why a step was refused.
func (c *Court) explain(step checker.Step) {
	for _, f := range step.Findings {
		c.sayIn(c.palette.Bad, fmt.Sprintf("Refused (%s): %s.", f.Code, f.Message))
	}
	f := &step.Findings[0]
	for _, note := range wording.Notes(f) {
		if f.Code != checker.Syntax {
			c.Say("%s.", wording.Capital(note))
		}
	}
	if advice := ifItHappened(f, step.Position); advice != "" {
		c.Say("%s", advice)
	}
}

// ifItHappened says how to record on purpose what was refused.
func ifItHappened(f *checker.Finding, now checker.Position) string {
	const really = "If that really happened, "
	ownTeam := f.Cell.Row.Team() == now.Server.Team()
	switch f.Code {
	case checker.Syntax:
		return "Type ? for help."
	case checker.NonAlternating:
		return really + fmt.Sprintf(`type s (or "set side %s") and then the rally again.`, now.Box.Other())
	case checker.WrongColumn:
		return really + `the score here is wrong: undo back to where it went wrong, ` +
			`or add a point with "extra point to A" or "extra point to B".`
	case checker.AfterGame:
		if now.Status == checker.MatchOver {
			return "Type q to finish, or u if the last rally was wrong."
		}
		return "Type n to start the next game, or u if the last rally was wrong."
	case checker.WrongServer, checker.OpeningHand, checker.SkippedPartner:
		switch {
		case now.Score == mark.Score{}:
			return really + fmt.Sprintf(`type "first server %s" and then the rally again.`, f.Cell.Row)
		case ownTeam && f.Code != checker.SkippedPartner:
			return really + `type "swap server" and then the rally again.`
		}
		return really + "the point stands: type a or b for its winner, and call the right server. " +
			"If an earlier rally was wrong, type u."
	}
	return ""
}
