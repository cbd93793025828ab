package convert

import (
	"fmt"
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/draw"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A writer lays a rescored match out as blocks.
type writer struct {
	*rescorer
	form     Form
	blocks   []block
	lost     struct{ lets, strokes, claims int }
	obstacle string // an event that a grid cannot do without
}

func (w *writer) add(statements ...grammar.Statement) {
	w.blocks = append(w.blocks, blocksOf(statements...)...)
}

// Rosters returns the lines that name a match's players, as far as they are known.
func Rosters(m *checker.Match) (lines []grammar.Statement) {
	for team := mark.A; team <= mark.B; team++ {
		whole := &grammar.Roster{Row: team.Row()}
		var single []grammar.Statement
		for _, row := range []mark.Row{team.First(), team.First().Partner()} {
			if who := (grammar.Who{Name: m.Players.Of(row)}); who.Name != "" {
				whole.Names = append(whole.Names, who)
				single = append(single, &grammar.Roster{Row: row, Names: []grammar.Who{who}})
			}
		}
		if len(whole.Names) == m.Rules.Players() {
			single = []grammar.Statement{whole}
		}
		lines = append(lines, single...)
	}
	return lines
}

// Settings returns the header lines for some rules: those that differ from the
// defaults, and those that keep asks for.
func Settings(rules checker.Rules, keep func(grammar.Key) bool) (lines []grammar.Statement) {
	usual, _ := checker.Rules{Set: rules.Set}.Resolve()
	for _, line := range []struct {
		grammar.Setting
		differs bool
	}{
		{grammar.Setting{Key: grammar.Rules, Word: string(rules.Set)}, rules.Set != checker.Hardball},
		{grammar.Setting{Key: grammar.Points, Number: rules.Points}, rules.Points != usual.Points},
		{grammar.Setting{Key: grammar.WinBy, Number: rules.WinBy}, rules.WinBy != usual.WinBy},
		{grammar.Setting{Key: grammar.BestOf, Number: rules.BestOf}, rules.BestOf != usual.BestOf},
		{grammar.Setting{Key: grammar.Calls, Word: string(rules.Calls)}, rules.Calls != usual.Calls},
	} {
		if line.differs || keep(line.Key) {
			lines = append(lines, &line.Setting)
		}
	}
	return lines
}

// Header returns a whole header, which leaves nothing about play to a default.
func Header(m *checker.Match) []grammar.Statement {
	return append(Rosters(m), Settings(m.Rules, func(key grammar.Key) bool { return key != grammar.Calls })...)
}

func (w *writer) header(sheet *grammar.Sheet) {
	stated, noted := map[grammar.Key]bool{}, map[string]bool{}
	for _, s := range sheet.Statements {
		switch s := s.(type) {
		case *grammar.Setting:
			stated[s.Key] = true
		case *grammar.Note:
			if !noted[s.String()] { // each tab of a workbook may repeat it
				w.add(s)
			}
			noted[s.String()] = true
		}
	}
	w.add(Rosters(&w.match)...)
	w.add(Settings(w.match.Rules, func(key grammar.Key) bool { return stated[key] })...)
}

func (w *writer) games(results map[int][]grammar.Statement) {
	w.add(results[0]...)
	for _, game := range w.live.Match().Games {
		entries := slices.DeleteFunc(slices.Clone(w.entries), func(e entry) bool { return e.Position.Game != game.Number })
		if len(entries) == 0 {
			continue
		}
		if len(w.blocks) > 0 {
			w.blocks = append(w.blocks, block{})
		}
		switch {
		case w.form.isGrid() && len(game.Marks) > 0:
			w.grid(entries, game.Marks)
		case w.form == Rallies:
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
			w.blocks, run = append(w.blocks, block{text: "rallies " + strings.Join(run, " ")}), nil
		}
	}
	for _, e := range entries {
		if _, marked := e.Log[0].(*grammar.Write); marked {
			run, e.Log = append(run, e.Winner.String()), nil
		}
		if len(e.Log)+len(e.claims) > 0 || len(run) == perLine {
			flush()
		}
		w.add(slices.Concat(e.Log, e.claims)...)
	}
	flush()
}

// grid writes what sets a game up above its table, and what ends it below.
func (w *writer) grid(entries []entry, marks []mark.Mark) {
	firstRally := slices.IndexFunc(entries, func(e entry) bool { return e.Winner != mark.NoTeam })
	lastRally := firstRally
	for i, e := range entries {
		if e.Winner != mark.NoTeam {
			lastRally = i
		}
	}
	table := draw.New(&w.match, marks)
	placed := slices.ContainsFunc(entries, func(e entry) bool { _, ok := e.Log[0].(*grammar.At); return ok })
	for i, e := range entries {
		_, isStroke := e.Log[0].(*grammar.Rally)
		kind := kindOf(e.Log[0])
		shownByMarks := kind == grammar.FirstServer || kind == grammar.SetSide && entries[i-1].Position.FreeBox || kind == grammar.SwapServer && isFirstServe(entries, i)
		if e.Winner != mark.NoTeam && !placed && isFirstServe(entries, i-1) {
			table.PutOnTop(e.Marks[0].Row) // the upper row serves first
		}
		switch {
		case isStroke:
			w.lost.strokes++
		case e.Winner != mark.NoTeam:
		case (kind == grammar.Let || kind == grammar.NoLet) && i < lastRally:
			w.lost.lets++
		case i > lastRally, i < firstRally && (placed || !shownByMarks):
			w.add(e.Log...)
		case !shownByMarks:
			w.obstacle = fmt.Sprintf("%q in mid-game", e.Log[0])
		}
		if i == lastRally {
			w.blocks = append(w.blocks, block{table: table})
		}
		if i >= lastRally {
			w.add(e.claims...)
		} else {
			w.lost.claims += len(e.claims)
		}
	}
}

// isFirstServe reports whether the team serving after an entry has yet to serve.
func isFirstServe(entries []entry, i int) bool {
	team := entries[i].Position.Server.Team()
	if i+1 < len(entries) && entries[i+1].Winner != mark.NoTeam {
		team = entries[i+1].Marks[0].Row.Team() // either team may open
	}
	return !slices.ContainsFunc(entries[:i+1], func(e entry) bool { return e.Winner != mark.NoTeam && e.Marks[0].Row.Team() == team })
}

// Blank returns a match to type into. Games left blank in it are not games.
func Blank(m *checker.Match, form Form) ([]byte, error) {
	blocks := blocksOf(Rosters(m)...)
	for team := mark.A; team <= mark.B; team++ {
		if m.Players.Of(team.First()) == "" {
			blocks = append(blocks, block{text: team.String() + ":"})
		}
	}
	blocks = append(blocks, blocksOf(Header(m)[len(Rosters(m)):]...)...)
	if !form.isGrid() {
		return encode(append(blocks, block{}, block{statement: &grammar.Game{Number: 1}}), form)
	}
	for number := 1; number <= m.Rules.BestOf; number++ {
		table := draw.New(m, nil)
		if m.Rules.WinBy > 1 {
			table.Widen(table.Columns + 6) // room for a tie-break
		}
		blocks = append(blocks, block{}, block{statement: &grammar.Game{Number: number}}, block{table: table})
	}
	return encode(blocks, form)
}
