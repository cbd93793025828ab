package checker

import (
	"cmp"
	"slices"

	"github.com/squashsheet/squashsheet/checker/internal/finding"
	"github.com/squashsheet/squashsheet/checker/internal/match"
	"github.com/squashsheet/squashsheet/checker/internal/phrase"
	"github.com/squashsheet/squashsheet/checker/internal/scoring"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A Scorer keeps the score of a match as it is played. Each event returns a
// [Step]; one that breaks a rule is refused and changes nothing.
//
// Get one from [NewScorer] or [Replay]. Its history is immutable, so a copy of
// the value is an independent Scorer, and a cheap way to try something out.
type Scorer struct{ history scoring.History }

// A Step is the outcome of an event. It marshals to the JSON that the command writes.
type Step struct {
	Accepted bool
	Findings []Finding // why it was refused
	Text     string    // the line that was proposed, if any; the findings' spans are in it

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

	// MaySet is true once the game has come to setting, if nobody has said what
	// was set. A game that is then over by the least choice may still go on.
	MaySet bool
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
	return &Scorer{scoring.Begin(match.New(rules.inner()))}, nil
}

func positionOf(m *match.Match) Position {
	p := Position{Status: Playing, Game: m.Game, Games: m.Games(), Score: m.State.Score}
	p.MaySet = m.Engine.MayChoose(&m.State) && !m.Over()
	switch {
	case m.Winner() != mark.NoTeam || m.State.Stopped:
		p.Status = MatchOver
	case m.GameWinner() != mark.NoTeam:
		p.Status = GameOver
	default:
		p.Server, p.Box, p.FreeBox = m.State.Server, m.State.Box, m.State.FreeBox
		p.Hand, p.Opening = int(m.State.Hand), m.State.Opening && m.Engine.Hands > 1
	}
	return p
}

// stepOf returns the step that led to a frame.
func stepOf(f *scoring.Frame, entry scoring.Entry) Step {
	return Step{
		Accepted: true, Position: positionOf(&f.Match), Call: f.Call(),
		Winner: entry.RallyWinner, Marks: slices.Clone(entry.Marks), Log: slices.Clone(entry.Log),
	}
}

// Last returns the step that stands: the latest that has not been undone. At
// the start it is the opening call.
func (s *Scorer) Last() Step { return stepOf(s.history.Top, s.history.Top.Entry) }

// History returns the steps that stand, from the opening call on. Those that
// [Replay] read hold the sheet's own statements, and its marks as written.
func (s *Scorer) History() []Step {
	frames := s.history.Frames()
	steps := make([]Step, len(frames))
	for i, f := range frames {
		steps[i] = stepOf(f, f.Entry)
	}
	return steps
}

// Match returns the match so far, with each game's marks.
func (s *Scorer) Match() Match {
	m := matchOf(&s.history.Top.Match)
	for _, f := range s.history.Frames() {
		if len(m.Games) == 0 || m.Games[len(m.Games)-1].Number != f.Game {
			m.Games = append(m.Games, Game{Number: f.Game})
		}
		game := &m.Games[len(m.Games)-1]
		game.Start, game.Score, game.Winner = f.State.Start(), f.State.Score, f.GameWinner()
		isUnderWay := !f.MayEnd() && !f.State.Stopped && game.Marks != nil
		if f.RallyWinner != mark.NoTeam || isUnderWay {
			game.Next = nextOf(&f.Match)
		}
		game.Marks = append(append(game.Marks, f.Marks...), f.Strays...)
	}
	return m
}

// nextOf returns the value of [Game.Next].
func nextOf(m *match.Match) mark.Mark {
	next := m.State.Serve(m.State.In())
	if winner := m.GameWinner(); winner != mark.NoTeam {
		next.Value, next.Col = mark.Blank, m.State.Score.Of(winner)
		if winner != m.State.In() {
			next.Row = winner.First()
		}
	}
	return next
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
	s.history = scoring.Begin(s.history.Top.Match)
	return s.Last()
}

// Propose judges a line of the notation, such as "Beth R/ in B col 3" or
// "points: 11", and applies it if it is legal as the next line of a log. If a
// replayed log still owes an X, that comes first; the other methods supply it.
func (s *Scorer) Propose(line string) Step {
	sheet, err := grammar.ParseLine(line, s.history.Top.Roster.Names()...)
	switch {
	case err != nil:
		return s.refusal(finding.New(finding.Syntax, "", "%s", err))
	case len(sheet.Statements) == 0:
		const message = `there is nothing to record; write a mark like "Beth R/ in B col 3", or an event like "let"`
		return s.refusal(finding.New(finding.Syntax, "", message))
	}
	step := s.take(s.history.Propose(sheet.Statements...))
	step.Text = line
	return step
}

// Apply applies statements in order: all of them, or none if any is refused.
//
// On a sheet the rules hold for the whole match. A program may change them for
// the games still to be won, with a [grammar.Setting] that has no Span.
func (s *Scorer) Apply(statements ...grammar.Statement) Step {
	return s.take(s.history.Apply(statements...))
}

func (s *Scorer) take(history scoring.History, entry scoring.Entry, refusals finding.List) Step {
	if refusals != nil {
		return s.refusal(refusals...)
	}
	s.history = history
	return stepOf(history.Top, entry)
}

func (s *Scorer) refusal(refusals ...*finding.Finding) Step {
	now := s.history.Top
	for _, f := range refusals {
		f.Severity, f.Game = finding.Error, now.Game
		f.State = cmp.Or(f.State, phrase.Of(&now.Match).Situation(&now.State))
	}
	return Step{Findings: findingsOf(refusals), Position: positionOf(&now.Match), Call: now.Call()}
}
