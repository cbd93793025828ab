package convert

import (
	"cmp"
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/checked"
	"github.com/squashsheet/squashsheet/cmd/internal/core/wording"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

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
	usual, _ := checker.Rules{Set: rules.Set, Scoring: rules.Scoring, Setting: rules.Setting}.Resolve()
	statesSetting := rules.Setting != "" || usual.Setting != "" && rules.WinBy == 1
	playAll := "no"
	if rules.PlayAll {
		playAll = "yes"
	}
	for _, line := range []struct {
		grammar.Setting
		differs bool
	}{
		{grammar.Setting{Key: grammar.Rules, Word: string(rules.Set)}, rules.Set != checker.Hardball},
		{grammar.Setting{Key: grammar.Scoring, Word: string(cmp.Or(rules.Scoring, checker.PointARally))}, rules.Scoring != ""},
		{grammar.Setting{Key: grammar.Points, Number: rules.Points}, rules.Points != usual.Points},
		{grammar.Setting{Key: grammar.WinBy, Number: rules.WinBy}, rules.WinBy != usual.WinBy},
		{grammar.Setting{Key: grammar.Sets, Word: string(cmp.Or(rules.Setting, checker.NoSetting))}, statesSetting},
		{*handicapLine(rules.Handicap), rules.Handicap != mark.Score{}},
		{grammar.Setting{Key: grammar.BestOf, Number: rules.BestOf}, rules.BestOf != usual.BestOf},
		{grammar.Setting{Key: grammar.PlayAll, Word: playAll}, rules.PlayAll},
		{grammar.Setting{Key: grammar.Calls, Word: string(rules.Calls)}, rules.Calls != usual.Calls},
	} {
		if line.differs || keep(line.Key) && line.Key != grammar.Handicap {
			lines = append(lines, &line.Setting)
		}
	}
	return lines
}

func handicapLine(start mark.Score) *grammar.Setting {
	starts := [2]grammar.Start{{Side: grammar.Who{Row: mark.TeamA}, Points: start.A}, {Side: grammar.Who{Row: mark.TeamB}, Points: start.B}}
	return &grammar.Setting{Key: grammar.Handicap, Starts: starts}
}

// isBasic is true of the header lines that every match has a use for.
func isBasic(key grammar.Key) bool {
	return slices.Contains([]grammar.Key{grammar.Rules, grammar.Points, grammar.WinBy, grammar.BestOf}, key)
}

// Header returns a whole header, which leaves none of the basic rules to a default.
func Header(m *checker.Match) []grammar.Statement {
	return append(Rosters(m), Settings(m.Rules, isBasic)...)
}

// header writes a match's remarks, its line-up and its rules.
func (w *writer) header(r *checked.Replay, match *checker.Match, history []checker.Step) {
	stated, noted := map[grammar.Key]bool{grammar.Rules: w.layout == Vertical}, map[string]bool{}
	for _, step := range history { // notes among the play are written there, and not in the header
		for _, s := range step.Log {
			if note, ok := s.(*grammar.Note); ok {
				noted[note.String()] = true
			}
		}
	}
	var given []string
	for _, statement := range r.Sheet.Statements {
		switch s := statement.(type) {
		case *grammar.Setting:
			stated[s.Key] = true
		case *grammar.Note:
			if !noted[s.String()] && s.String() != "" { // each tab of a workbook may repeat it
				w.add(s)
				given = append(given, wording.Details(s.Details)...)
			}
			noted[s.String()] = true
		case *grammar.Outcome, *grammar.Unchecked:
			if text := strings.Fields(r.Sheet.Source.Text(s.Extent())); len(text) > 0 && !statesOutcome(s) {
				w.addBlocks(block{text: "# " + strings.Trim(strings.Join(text, " "), ",;")})
			}
		}
	}
	for _, detail := range wording.Details(r.Details) {
		if !slices.Contains(given, detail) { // it stood above all the matches
			w.add(&grammar.Note{Value: detail})
		}
	}
	w.add(Rosters(match)...)
	w.add(Settings(match.Rules, func(key grammar.Key) bool { return stated[key] || w.varying[key] })...)
}

// labelRemarks makes a comment of each remark, and gives the details in it their own labels.
func (w *writer) labelRemarks() {
	for i := range w.blocks {
		if b := &w.blocks[i]; b.remark != nil {
			b.lines = wording.Details(b.remark.Details)
			if len(b.lines) != 1 || !slices.Equal(checker.NameWords(b.lines[0]), checker.NameWords(strings.ReplaceAll(b.text, ",", " "))) {
				b.lines = append([]string{"# " + b.text}, b.lines...)
			}
		}
	}
}

// unturned writes "Roy, Anne" as "Anne Roy", since in a line-up a comma separates two players.
func unturned(players checker.Players) checker.Players {
	for _, name := range []*string{&players.A1, &players.A2, &players.B1, &players.B2} {
		surname, given, hasComma := strings.Cut(*name, ",")
		isSuffix := slices.Contains([]string{"Jr", "Sr", "II", "III", "IV"}, strings.Trim(given, " ."))
		if hasComma && !isSuffix {
			*name = strings.TrimSpace(given + " " + surname)
		}
	}
	return players
}
