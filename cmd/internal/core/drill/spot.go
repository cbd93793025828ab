package drill

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/checked"
	"github.com/squashsheet/squashsheet/cmd/internal/core/convert"
	"github.com/squashsheet/squashsheet/cmd/internal/core/simulate"
	"github.com/squashsheet/squashsheet/cmd/internal/core/wording"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// replay reads a sheet that was made up or typed as an answer.
func replay(text string, rules checker.Rules) (*checked.Replay, error) {
	sheet, err := checked.Read("", []byte(text), checker.Options{Rules: rules})
	if err != nil {
		return nil, err
	}
	if sheet.HasSeveral() {
		return nil, errors.New("this has more than one match in it")
	}
	return sheet.Replay(&sheet.Matches[0]), nil
}

// spot sets a sheet with one slip, or with none if slip is nil. It keeps only a
// sheet in which the checker finds just that slip, with no other reading.
func (d *Drill) spot(rng *rand.Rand, slip *simulate.Kind) *Exercise {
	rallies := d.rallies(rng) + 2
	var plans []simulate.Plan
	if slip != nil {
		plans = []simulate.Plan{{Kind: slip, Rally: rng.IntN(rallies)}}
	}
	start, _ := simulate.NewScorer(d.Rules) // the rules have been resolved
	var game *simulate.Game
	var ok bool
	if d.From == nil {
		game, ok = simulate.Play(rng, *start, rallies, d.Layout, plans...)
	} else {
		start = &d.real[rng.IntN(len(d.real))].after
		game, ok = simulate.Copy(rng, start.Match(), d.Layout, plans...)
	}
	if !ok {
		return nil
	}
	text := game.String()
	r, err := replay(text, checker.Rules{})
	if err != nil || len(r.Findings.Slips()) != len(plans) {
		return nil
	}

	e := &Exercise{Sheet: text, Match: start.Match(), Marks: game.Marks(), Solution: game.Marks(), Grid: d.Layout == convert.Grid}
	e.Prompt = `Is there a slip? Say where and what, or "none".`
	if slip == nil {
		e.Answer, e.Why, e.Rule = "none", "Every mark on this sheet is right.", noFault
		e.judge = func(answer string) Verdict { return judgeFault(e, nil, answer) }
		return e
	}
	f, line := r.Findings.Slips()[0].Finding, r.Findings.Slips()[0].Start.Line
	isCertain := f.Readings == nil && f.Severity == checker.Error
	isAsPlanted := slices.Contains(slip.Codes, f.Code) && game.Slips()[0].Matches(&f, line)
	isOffFocus := d.Focus != "" && f.Code != d.Focus
	if !isCertain || !isAsPlanted || isOffFocus {
		return nil
	}
	e.Code, e.Stress = f.Code, []mark.Mark{f.Cell}
	e.cite(cmp.Or(f.Rule, "S8")) // lines out of order break no rule of their own
	e.Why = wording.Capital(f.Message) + ". " + e.Why
	e.Answer = fmt.Sprintf("line %d, %s", line, f.Code)
	if e.Grid {
		e.Answer = fmt.Sprintf("%s column %d, %s", f.Cell.Row, f.Cell.Col, f.Code)
	}
	e.InWords = strings.Replace(e.Answer, string(f.Code), WordsFor(f.Code), 1)
	e.InWords = strings.Replace(e.InWords, f.Cell.Row.String(), e.Match.Players.Name(f.Cell.Row), 1)
	e.fault = &planted{code: f.Code, line: line, written: f.Cell, due: game.Slips()[0].Due}
	e.judge = func(answer string) Verdict { return judgeFault(e, e.fault, answer) }
	return e
}

// noFault stands for the rule of a clean sheet, in the score by rule.
const noFault checker.Rule = ""

// mark sets a list of rallies, from which the whole sheet is to be written.
func (d *Drill) mark(rng *rand.Rand) *Exercise {
	scorer, _ := simulate.NewScorer(d.Rules)
	if d.From != nil {
		i := rng.IntN(len(d.real))
		for i+1 < len(d.real) && d.real[i+1].after.Last().Position.Game == d.real[i].after.Last().Position.Game {
			i++
		}
		scorer = &d.real[i].after
	} else {
		simulate.Toss(rng, scorer)
		for n := d.rallies(rng) + 3; scorer.Last().Position.Status == checker.Playing && (n > 0 || d.Level == 3); n-- {
			if d.Level == 3 && rng.IntN(8) == 0 {
				scorer.Let()
			}
			if d.Level == 1 {
				scorer.Rally(simulate.Team(rng))
			} else {
				simulate.Rally(rng, scorer, simulate.Team(rng))
			}
		}
	}
	e := showing(scorer, d.Layout, "S8")
	rallies, err := convert.Text(scorer, convert.Rallies)
	if e == nil || err != nil {
		return nil
	}
	e.Answer, e.Solution = e.Sheet, e.Marks
	e.Sheet, e.Marks = rallies, nil
	e.Prompt = fmt.Sprintf("Mark the whole sheet for these rallies. %s opens.", e.Match.Players.Name(e.Solution[0].Row))
	if strings.Contains(rallies, "set side") {
		e.Prompt += ` "set side L" means that the next serve is from the left.`
	}
	e.judge = e.judgeSheet
	return e
}
