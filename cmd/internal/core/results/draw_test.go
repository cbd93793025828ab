package results

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/checked"
)

// A tournament is made up at random. Each match is won by its first side.
type tournament struct {
	rng    *rand.Rand
	event  string
	rounds []*round
	named  int
}

type round struct {
	name    string
	matches [][2]string
}

// player makes up a name that is more than a letter from any other.
func (t *tournament) player() string {
	syllables := strings.Fields("bab cec did fof gug hah jej kik lol mum")
	t.named++
	return "Mc" + syllables[t.named%10] + syllables[t.named/10%10] + "y"
}

func (t *tournament) pairs(n int) (sides []string) {
	for range n {
		sides = append(sides, t.player()+"/"+t.player())
	}
	return sides
}

func (t *tournament) play(r *round, a, b string) (winner, loser string) {
	if t.rng.IntN(2) == 0 {
		a, b = b, a
	}
	r.matches = append(r.matches, [2]string{a, b})
	return a, b
}

func (t *tournament) open(name string) *round {
	t.rounds = append(t.rounds, &round{name: name})
	return t.rounds[len(t.rounds)-1]
}

// knockout gives byes to fill its first round, and returns the losers of each round.
func (t *tournament) knockout(prefix string, sides []string) (losers [][]string) {
	isNumbered := t.rng.IntN(2) == 0
	for len(sides) > 1 {
		size := 2
		for size < len(sides) {
			size *= 2
		}
		name := map[int]string{2: "Final", 4: "Semi-finals", 8: "Quarter-finals", 16: "Round of 16", 32: "Last 32"}[size]
		if isNumbered && size > 8 {
			name = fmt.Sprint("Round ", len(losers)+1)
		}
		r, byes := t.open(prefix+name), size-len(sides)
		through, out := slices.Clone(sides[:byes]), []string{}
		for pair := range slices.Chunk(sides[byes:], 2) {
			winner, loser := t.play(r, pair[0], pair[1])
			through, out = append(through, winner), append(out, loser)
		}
		sides, losers = through, append(losers, out)
	}
	return losers
}

func (t *tournament) roundRobin(name func(n int) string, sides []string) {
	for i, a := range sides[:len(sides)-1] {
		r := t.open(name(i + 1))
		for _, b := range sides[i+1:] {
			t.play(r, a, b)
		}
	}
}

var formats = map[string]func(*tournament){
	"a knockout with a plate": func(t *tournament) {
		losers := t.knockout("", t.pairs(8+t.rng.IntN(20)))
		semiFinalists := losers[len(losers)-2]
		t.play(t.open("3rd place play-off"), semiFinalists[0], semiFinalists[1])
		t.knockout([]string{"Plate ", "Consolation\n"}[t.rng.IntN(2)], losers[0])
	},
	"pools into a knockout": func(t *tournament) {
		var through []string
		for _, pool := range []string{"A", "B", "C", "D"} {
			sides := t.pairs(3 + t.rng.IntN(3))
			t.roundRobin(func(int) string { return "Pool " + pool }, sides)
			through = append(through, sides[:2]...)
		}
		t.knockout("", through)
	},
	"a round robin and a final": func(t *tournament) {
		sides := t.pairs(4 + t.rng.IntN(3))
		t.roundRobin(func(n int) string { return fmt.Sprint("Round ", n) }, sides)
		t.play(t.open("Final"), sides[0], sides[1])
	},
	"a league with changing partners": func(t *tournament) {
		t.event = []string{"Winter League", "Thursday Club Night", "Spring Doubles"}[t.rng.IntN(3)]
		players := strings.Split(strings.Join(t.pairs(4), "/"), "/")
		for week := range 6 {
			t.rng.Shuffle(len(players), func(i, j int) { players[i], players[j] = players[j], players[i] })
			r := t.open(fmt.Sprint([]string{"Week ", "Round "}[t.named%2], week+1))
			for four := range slices.Chunk(players, 4) {
				t.play(r, four[0]+"/"+four[1], four[2]+"/"+four[3])
			}
		}
	},
}

func newTournament(seed uint64, format func(*tournament)) *tournament {
	t := &tournament{rng: rand.New(rand.NewPCG(seed, 26)), event: "Harbour Open"}
	format(t)
	return t
}

// findings checks a tournament's results, and its draw beside them.
func (t *tournament) findings(test *testing.T) (found []string, list string) {
	draw := t.event + "\n"
	list = draw
	for _, r := range t.rounds {
		draw, list = draw+r.name+"\n", list+r.name+"\n"
		for _, m := range r.matches {
			draw += m[1] + " v " + m[0] + "\n"
			list += fmt.Sprintf("%s d. %s 15-%d, 15-%d, 15-%d\n", m[0], m[1], t.rng.IntN(15), t.rng.IntN(15), t.rng.IntN(15))
		}
	}
	var files []*File
	for name, text := range map[string]string{"draw.txt": draw, "list.txt": list} {
		sheet, err := checked.Read(name, []byte(text), checker.Options{})
		if err != nil {
			test.Fatal(err)
		}
		files = append(files, FileOf(sheet, false))
	}
	for _, f := range New(files, Options{}).Findings {
		found = append(found, fmt.Sprintf("%s: %s", f.Code, f.Message))
	}
	return found, list
}

func TestALegalTournamentHasNoFinding(t *testing.T) {
	for name, format := range formats {
		for seed := range uint64(40) {
			if found, list := newTournament(seed, format).findings(t); found != nil {
				t.Fatalf("%s: %q\n%s", name, found, list)
			}
		}
	}
}

func (t *tournament) find(name string) *round {
	return t.rounds[slices.IndexFunc(t.rounds, func(r *round) bool { return r.name == name })]
}

// faults are named by the words of their findings.
var faults = map[string]func(*tournament){
	"after losing to": func(t *tournament) {
		m := &t.find("Quarter-finals").matches[t.rng.IntN(4)]
		m[0], m[1] = m[1], m[0]
	},
	"is in two teams": func(t *tournament) {
		quarters := t.find("Quarter-finals").matches
		quarters[0][1] = strings.Split(quarters[1+t.rng.IntN(3)][0], "/")[0] + "/" + t.player()
	},
	"twice in one round": func(t *tournament) {
		quarters := t.find("Quarter-finals").matches
		quarters[0][1] = quarters[1+t.rng.IntN(3)][t.rng.IntN(2)]
	},
	"two finals": func(t *tournament) {
		final := t.find("Final")
		t.play(final, final.matches[0][0], t.find("Semi-finals").matches[0][1])
	},
}

func TestEachFaultInADrawIsOneFinding(t *testing.T) {
	for _, name := range []string{"a knockout with a plate", "pools into a knockout"} {
		for want, plant := range faults {
			for seed := range uint64(20) {
				tournament := newTournament(seed, formats[name])
				plant(tournament)
				found, list := tournament.findings(t)
				if len(found) != 1 || !strings.HasPrefix(found[0], "bad-draw") || !strings.Contains(found[0], want) {
					t.Fatalf("%s: got %q, want %q\n%s", name, found, want, list)
				}
			}
		}
	}
}
