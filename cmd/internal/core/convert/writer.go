package convert

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/checked"
	"github.com/squashsheet/squashsheet/cmd/internal/core/draw"
	"github.com/squashsheet/squashsheet/cmd/internal/core/wording"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A writer lays matches out as blocks.
type writer struct {
	form        Form
	isOneOfMany bool
	varying     map[grammar.Key]bool // the header lines that differ from match to match
	layout      Layout               // the layout of the match that is being written

	blocks       []block
	lines, bytes int // the least that the blocks fill
	written      []original
	lost         losses
	obstacle     string // an event that a grid cannot record, and without which it would check differently
}

func (w *writer) add(statements ...grammar.Statement) { w.addBlocks(blocksOf(statements...)...) }

func (w *writer) addBlocks(blocks ...block) {
	for _, b := range blocks {
		lines, bytes := b.size()
		w.lines += lines
		w.bytes += bytes
	}
	w.blocks = append(w.blocks, blocks...)
}

func (w *writer) addBlankLine() {
	if len(w.blocks) > 0 {
		w.addBlocks(block{})
	}
}

func (w *writer) match(r *checked.Replay) error {
	if r.IsResult {
		return w.result(r)
	}
	if i := slices.IndexFunc(r.Games, func(g checker.Game) bool { return g.IsResult }); i >= 0 {
		return fmt.Errorf("game %d has only its score, so the match cannot be written out as marks", r.Games[i].Number)
	}
	played := rescore(r.Scorer, w.form.Layout == Rallies)
	if played.err != nil {
		const format = "it has a slip that is ignored or switched off, and only a match that keeps the rules can be converted (%w)"
		return fmt.Errorf(format, played.err)
	}
	layout, err := w.form.layoutFor(&played.match)
	if err != nil {
		return err
	}
	w.layout = layout
	if w.form.Layout == Paper && r.IsVertical() {
		w.layout = Vertical
	}
	w.title(r)
	w.header(r, &played.match, played.source)
	if r.Rules.Players() > 1 && w.layout != Rallies && slices.ContainsFunc(r.Sheet.Statements, grammar.IsAppRally) {
		w.addBlocks(block{text: "# The app did not record which partner served. The first-named is shown serving first."})
	}
	if needsSummary(r.Sheet.Statements) {
		w.games(played, nil)
		w.add(summary(&played.match)...)
		w.lost.hasOutcomes = true
	} else {
		w.games(played, statedResults(r.Sheet.Statements, played.source))
	}
	isUndo := func(s grammar.Statement) bool { return kindOf(s) == grammar.Undo }
	w.lost.hasUndo = w.lost.hasUndo || slices.ContainsFunc(r.Sheet.Statements, isUndo)
	w.written = append(w.written, original{played.match, r.Details})
	return w.checkSize()
}

func (w *writer) title(r *checked.Replay) {
	if w.isOneOfMany {
		w.addBlankLine()
		w.add(&grammar.Match{Name: strconv.Itoa(r.Number)})
	}
}

// result writes a match that has only its scores, which every form holds alike.
func (w *writer) result(r *checked.Replay) error {
	m := r.Scorer.Match()
	m.Players = unturned(m.Players)
	w.title(r)
	w.header(r, &m, nil)
	line := wording.TeamName(&m, mark.A) + " v " + wording.TeamName(&m, mark.B) + ": "
	if m.Players != (checker.Players{}) || m.Clubs == (checker.Clubs{}) {
		line = "Result: "
	}
	line += cmp.Or(wording.Scores(&r.Match.Match), m.GamesWon.Dashed())
	if m.Winner != mark.NoTeam {
		line += "; match winner: Team " + m.Winner.String()
	}
	w.addBlocks(block{text: line})
	w.written = append(w.written, original{m, r.Details})
	return w.checkSize()
}

// checkSize refuses output that is too large to be read back, before any more is made.
func (w *writer) checkSize() error {
	const advice = "; choose another form, or convert one match at a time with --match"
	switch {
	case w.bytes > grammar.MaxFileSize:
		return fmt.Errorf("as %s it would be larger than the limit of %d MiB"+advice, w.form, grammar.MaxFileSize>>20)
	case w.form.Layout != Log && w.lines > grammar.MaxGridLines:
		return fmt.Errorf("as %s it would have more lines than the limit of %d"+advice, w.form, grammar.MaxGridLines)
	case w.form.File == XLSX && w.lines > mostRows:
		return fmt.Errorf("as a workbook it would have more rows than the limit of %d"+advice, mostRows)
	}
	return nil
}

func (w *writer) games(played *rescorer, results map[int][]grammar.Statement) {
	w.add(results[0]...)
	rest := played.entries
	for _, game := range played.live.Match().Games {
		n := slices.IndexFunc(rest, func(e entry) bool { return e.Position.Game != game.Number })
		if n < 0 {
			n = len(rest)
		}
		entries := rest[:n]
		rest = rest[n:]
		if len(entries) == 0 {
			continue
		}
		w.addBlankLine()
		switch {
		case (w.layout == Grid || w.layout == Vertical) && len(game.Marks) > 0:
			w.grid(entries, draw.Game(&played.match, game, w.layout == Vertical))
		case w.layout == Rallies:
			w.rallies(entries)
		default:
			for _, e := range entries {
				w.add(slices.Concat(e.Log, e.claims)...)
			}
		}
		w.add(results[game.Number]...)
	}
}

func (w *writer) rallies(entries []entry) {
	const perLine = 30
	var run []string
	flush := func() {
		if run != nil {
			w.addBlocks(block{text: "rallies " + strings.Join(run, " ")})
			run = nil
		}
	}
	for _, e := range entries {
		if _, marked := e.Log[0].(*grammar.Write); marked {
			run = append(run, e.Winner.String())
			e.Log = nil
		}
		if len(e.Log)+len(e.claims) > 0 || len(run) == perLine {
			flush()
		}
		w.add(slices.Concat(e.Log, e.claims)...)
	}
	flush()
}
