package checker

import (
	"slices"

	"github.com/squashsheet/squashsheet/checker/internal/engine"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A Scorer keeps the score of a match as it is played. Each event returns a
// [Step]; one that breaks a rule is refused and changes nothing.
//
// Get one from [NewScorer] or [Replay]. Its history is immutable, so a copy of
// the value is an independent Scorer, and a cheap way to try something out.
type Scorer struct {
	top    *frame
	undone *undoneStep
}

// A frame is the match after one step, on top of the steps before it.
type frame struct {
	standing
	step  Step
	cause grammar.Statement // that the call is about
	below *frame

	strays      []mark.Mark // written, but part of no step
	unlogged    mark.Mark   // an X or slash that the log still lacks
	confirmable bool        // the X or slash may still be proposed
	fixed       bool        // undo cannot take this step back
}

// A Step is the outcome of an event.
type Step struct {
	Accepted bool
	Findings []Finding // why not; spans are in the proposed text, if there was any

	Winner   mark.Team   // of the rally, if the event was one
	Marks    []mark.Mark // to write for it
	Position Position    // afterwards
	Call     string      // the referee's words

	// Log is what a log needs appended to replay to this position. It is empty
	// if nothing changed.
	Log []grammar.Statement
}

// A Position is where a match stands between rallies.
type Position struct {
	Status Status
	Game   int        // its number
	Games  mark.Score // won so far
	Score  mark.Score // in this game

	Server  mark.Row // NoRow once the game is over
	Box     mark.Box // NoBox once the game is over
	FreeBox bool     // the server may choose the other box
	Hand    int      // 0 for a team's first hand, 1 for its second
	Opening bool     // it is still the game's opening hand
}

// A Status says whether a rally can be played.
type Status string

const (
	Playing   Status = "playing"
	GameOver  Status = "gameOver"
	MatchOver Status = "matchOver"
)

// NewScorer starts a match, with A1 to serve from the right unless told otherwise.
func NewScorer(rules Rules) (*Scorer, error) {
	if _, err := rules.Resolve(); err != nil {
		return nil, err
	}
	var start standing
	start.setRules(rules)
	s := new(Scorer)
	s.begin(start)
	return s, nil
}

// Replay checks a sheet, and returns a Scorer that stands where the sheet ends.
// If the sheet has faults, its history is the likeliest reading of them.
func Replay(sheet *grammar.Sheet, options Options) (*Scorer, *Report, error) {
	s := new(Scorer)
	report, err := check(sheet, options, s)
	if err != nil {
		return nil, nil, err
	}
	return s, report, nil
}

func (s *Scorer) begin(header standing) {
	start := standing{given: header.given, rules: header.rules, engine: header.engine, roster: header.roster}
	start.startGame(1, bothTeams)
	*s = Scorer{}
	s.push(start, nil)
}

// push adds the step that a statement made, and returns it to be filled in.
func (s *Scorer) push(after standing, statement grammar.Statement) *frame {
	s.top = &frame{standing: after, cause: statement, below: s.top, step: Step{Accepted: true, Position: after.position(), Call: after.call(statement)}}
	if statement != nil {
		s.top.step.Log = []grammar.Statement{statement}
	}
	return s.top
}

// amend replaces the last step with a copy, and returns that to be changed.
func (s *Scorer) amend() *frame {
	top := *s.top
	top.step.Log, top.step.Marks = slices.Clip(top.step.Log), slices.Clip(top.step.Marks)
	s.top = &top
	return s.top
}

func (s *standing) position() Position {
	p := Position{Status: Playing, Game: s.game, Games: s.games(), Score: s.state.Score}
	switch {
	case s.matchWinner() != mark.NoTeam || s.state.Stopped:
		p.Status = MatchOver
	case s.gameWinner() != mark.NoTeam:
		p.Status = GameOver
	default:
		p.Server, p.Box, p.FreeBox = s.state.Server, s.state.Box, s.state.FreeBox
		p.Hand, p.Opening = int(s.state.Hand), s.state.Opening && s.engine.Hands > 1
	}
	return p
}

// Last returns the step that stands: the latest that has not been undone. At
// the start it is the opening call.
func (s *Scorer) Last() Step { return s.top.step.clone() }

func (step Step) clone() Step {
	step.Marks, step.Log = slices.Clone(step.Marks), slices.Clone(step.Log)
	return step
}

// History returns the steps that stand, from the opening call on. Those that
// [Replay] read hold the sheet's own statements, and its marks as written.
func (s *Scorer) History() (steps []Step) {
	for _, f := range s.frames() {
		steps = append(steps, f.step.clone())
	}
	return steps
}

func (s *Scorer) frames() (frames []*frame) {
	for f := s.top; f != nil; f = f.below {
		frames = append(frames, f)
	}
	slices.Reverse(frames)
	return frames
}

// Match returns the match so far, with each game's marks.
func (s *Scorer) Match() Match {
	m := Match{Rules: s.top.rules, Players: s.top.roster.Players, Winner: s.top.matchWinner()}
	for _, f := range s.frames() {
		if len(m.Games) == 0 || m.Games[len(m.Games)-1].Number != f.game {
			m.Games = append(m.Games, Game{Number: f.game})
		}
		game := &m.Games[len(m.Games)-1]
		game.Score, game.Winner = f.state.Score, f.gameWinner()
		game.Marks = append(append(game.Marks, f.step.Marks...), f.strays...)
	}
	return m
}

// Rally records a rally by its winner.
func (s *Scorer) Rally(winner mark.Team) Step {
	return s.Apply(&grammar.Rally{Winner: grammar.Who{Row: teamRow(winner)}})
}

// Stroke awards a rally.
func (s *Scorer) Stroke(to mark.Team) Step {
	return s.Apply(&grammar.Rally{Winner: grammar.Who{Row: teamRow(to)}, Awarded: true})
}

func teamRow(team mark.Team) mark.Row {
	if team > mark.B {
		return mark.NoRow
	}
	return team.Row()
}

// Let has a rally played again.
func (s *Scorer) Let() Step { return s.Apply(&grammar.Event{Kind: grammar.Let}) }

// SetSide says which box the next serve is from, by choice or as a correction.
func (s *Scorer) SetSide(box mark.Box) Step {
	return s.Apply(&grammar.Event{Kind: grammar.SetSide, Box: box})
}

// SwapServer reverses the serving team's order from here on, as a correction.
func (s *Scorer) SwapServer() Step { return s.Apply(&grammar.Event{Kind: grammar.SwapServer}) }

// NextGame starts the next game, once this one is won.
func (s *Scorer) NextGame() Step { return s.Apply(&grammar.Game{Next: true}) }

// Undo takes back the last step. With nothing to take back it changes nothing.
func (s *Scorer) Undo() Step { return s.Apply(&grammar.Event{Kind: grammar.Undo}) }

// Redo restores the last step undone, unless there has been a new one since.
func (s *Scorer) Redo() Step { return s.Apply(&grammar.Event{Kind: grammar.Redo}) }

// Reset starts the match again, with the same players and rules. It cannot be
// undone, and a log cannot record it.
func (s *Scorer) Reset() Step {
	s.begin(s.top.standing)
	return s.Last()
}

// Propose judges a line of the notation, such as "Beth R/ in B col 3" or
// "points: 11", and applies it if it is legal.
func (s *Scorer) Propose(line string) Step {
	players := s.top.roster.Players
	sheet, err := grammar.ParseLine(line, players.A1, players.A2, players.B1, players.B2)
	switch {
	case err != nil:
		return s.refusal(Finding{Code: Syntax, Message: err.Error()})
	case len(sheet.Statements) == 0:
		return s.refusal(Finding{Code: Syntax, Message: `there is nothing to record; write a mark like "Beth R/ in B col 3", or an event like "let"`})
	}
	return s.Apply(sheet.Statements...)
}

// Apply applies statements in order: all of them, or none if any is refused.
func (s *Scorer) Apply(statements ...grammar.Statement) Step {
	t := turn{Scorer: *s}
	for _, statement := range statements {
		if findings := t.apply(statement); findings != nil {
			return s.refusal(findings...)
		}
	}
	*s = t.Scorer
	return Step{Accepted: true, Winner: t.winner, Marks: t.marks, Log: t.log, Position: s.top.step.Position, Call: s.top.step.Call}
}

func (s *Scorer) refusal(findings ...Finding) Step {
	for i := range findings {
		f := &findings[i]
		if f.Severity, f.Game = Error, s.top.game; f.State == "" {
			f.State = s.top.situation(&s.top.state)
		}
	}
	return Step{Findings: findings, Position: s.top.step.Position, Call: s.top.step.Call}
}

// started reports whether a rally has been played in the match.
func (s *standing) started() bool {
	return s.earlier != mark.Score{} || s.state.Last != engine.Unplayed || s.state.Score != mark.Score{}
}
