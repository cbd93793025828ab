package phrase

import (
	"testing"

	"github.com/squashsheet/squashsheet/checker/internal/match"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

func TestOneStateInEveryWording(t *testing.T) {
	m, _ := match.New(match.Rules{}).Begin(nil, match.Listed)
	m.Roster.Set(mark.B1, "Beth")
	m.State = m.Engine.Play(m.State, m.State.Serve(mark.B))
	s := Of(&m)
	for got, want := range map[string]string{
		s.Call(&grammar.Rally{}):                "One–love. Hand-out. Beth to serve. Right side.",
		s.Situation(&m.State):                   "at B 1-0 A, first hand: Beth is due from either box, in column 1",
		s.Write(m.State.Serve(mark.A)).String(): "Beth R/ in B col 1",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
