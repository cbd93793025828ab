package engine

import (
	"fmt"
	"strings"
	"testing"

	"github.com/squashsheet/squashsheet/grammar/mark"
)

var (
	hardball = Rules{Players: 2, Hands: 2, Points: 15, WinBy: 1}
	softball = Rules{Players: 2, Hands: 1, Points: 11, WinBy: 1, Rotates: true}
	singles  = Rules{Players: 1, Hands: 1, Points: 11, WinBy: 2, WinnerOpens: true}
)

// play gives some rallies to their winners, and returns the marks that they make.
func play(r *Rules, winners string) (State, string) {
	s := r.Start(mark.NoTeam)
	var marks []string
	for _, letter := range winners {
		serve := s.Serve(mark.A + mark.Team(letter-'A'))
		s = r.Play(s, serve)
		for _, m := range []mark.Mark{serve, s.Owed()} {
			if m.Value != mark.Blank {
				marks = append(marks, fmt.Sprintf("%s:%s%d", m.Row, m.Value, m.Col))
			}
		}
	}
	return s, strings.Join(marks, " ")
}

func TestWhoServesFromWhere(t *testing.T) {
	for rules, want := range map[*Rules]string{
		&hardball: "A1:R0 A1:L/1 A2:/1 B1:R1 B1:L/2 A:X2 B2:R2 B2:L/3",
		&softball: "A1:R0 A1:L/1 B1:R1 B1:L/2 A2:R/2 B2:R/3",
		&singles:  "A1:R0 A1:L/1 B1:R1 B1:L/2 A1:R/2 B1:R/3",
	} {
		if _, got := play(rules, "ABBABA"); got != want {
			t.Errorf("%+v: got %s", *rules, got)
		}
	}
}

func TestTheEndOfAGame(t *testing.T) {
	for _, test := range []struct {
		rules  *Rules
		score  mark.Score
		winner mark.Team
	}{
		{&hardball, mark.Score{A: 14, B: 15}, mark.B},
		{&hardball, mark.Score{A: 14, B: 14}, mark.NoTeam},
		{&singles, mark.Score{A: 11, B: 10}, mark.NoTeam},
		{&singles, mark.Score{A: 12, B: 10}, mark.A},
	} {
		if got := test.rules.WinnerAt(test.score); got != test.winner {
			t.Errorf("%v is won by %q", test.score, got)
		}
	}
}

func TestOnlyTheFirstBoxOfAHandInIsFree(t *testing.T) {
	for winners, isFree := range map[string]bool{"": true, "A": false, "B": true, "BA": false, "BAA": true} {
		s, _ := play(&hardball, winners)
		serve := s.Serve(s.In())
		serve.Value = s.Box.Other().Serve(false)
		if s.Allows(serve) != isFree {
			t.Errorf("after %q the other box is allowed: %v", winners, !isFree)
		}
	}
}

func TestAnOpenerIsChosenOnlyBeforePlay(t *testing.T) {
	open := Event{Kind: Open, Row: mark.B2}
	if s, why := hardball.Step(hardball.Start(mark.NoTeam), open); why != "" || s.Server != mark.B2 {
		t.Errorf("at the start: %+v, %q", s, why)
	}
	underWay, _ := play(&hardball, "A")
	if _, why := hardball.Step(underWay, open); why == "" {
		t.Error("it was accepted after a rally")
	}
}
