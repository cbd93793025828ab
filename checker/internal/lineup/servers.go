package lineup

import (
	"cmp"
	"slices"

	"github.com/squashsheet/squashsheet/checker/internal/roster"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A mention counts the serves written under one name.
type mention struct {
	name   string
	first  int             // its place among the names, in the order that they first appear
	serves [mark.B + 1]int // by team; NoTeam where it was left out
	row    mark.Row        // if one was written beside the name

	opensWithSlash bool // its first mark is the lone one
}

func (m *mention) total() int { return m.serves[0] + m.serves[1] + m.serves[2] }

// mentions returns the names that a log's first marks use, the commonest first.
func mentions(statements []grammar.Statement) (list []*mention) {
	const enough, mostNames = 1000, 16
	byName := map[string]*mention{}
	note := func(who *grammar.Who, team mark.Team, weight int) {
		if who.Name == "" || roster.IsPair(who.Name) {
			return
		}
		key := grammar.Fold(who.Name)
		if byName[key] == nil {
			byName[key] = &mention{name: who.Name, first: len(list)}
			list = append(list, byName[key])
		}
		m := byName[key]
		m.serves[cmp.Or(who.Row.Team(), team)] += weight
		m.row = cmp.Or(m.row, who.Row)
	}
	noted := 0
	for i := 0; i < len(statements) && noted < enough; i++ {
		switch s := statements[i].(type) {
		case *grammar.Write:
			known := len(list)
			note(&s.Who, s.Team, 2)
			if len(list) > known {
				list[known].opensWithSlash = s.Value == mark.Slash
			}
			noted++
		case *grammar.At: // a score usually has the server's points first
			note(&s.Server, s.Lead, 1)
		}
	}
	slices.SortStableFunc(list, func(a, b *mention) int { return b.total() - a.total() })
	return list[:min(len(list), mostNames)]
}

func servers(statements []grammar.Statement) (names []string) {
	for _, m := range mentions(statements) {
		names = append(names, m.name)
	}
	return names
}

// learnServers takes a team's players to be the names that serve most for it,
// so that a misspelling is blamed even if it comes first.
func (h *Header) learnServers(hints *roster.Roster, statements []grammar.Statement) {
	players := &h.Match.Roster
	var chosen [mark.B2 + 1]*mention
	list := mentions(statements)
	if players.Names() == nil && hints.Names() == nil {
		placeByTurn(list, statements, players.Size)
	}
	for _, m := range list {
		team := hints.Find(m.name, mark.NoTeam).Team()
		switch {
		case m.serves[mark.B] > m.serves[mark.A]:
			team = mark.B
		case m.serves[mark.A] > 0:
			team = mark.A
		}
		row := players.Vacancy(team)
		if players.Has(m.row) && players.Of(m.row) == "" {
			row = m.row
		}
		if team != mark.NoTeam && row != mark.NoRow && players.Candidates(m.name) == nil {
			players.Set(row, m.name)
			h.Order[team] = false // an order that is learnt from the serves cannot be used to judge them
			chosen[row] = m
		}
	}
	for _, row := range []mark.Row{mark.A1, mark.B1} {
		first, second := chosen[row], chosen[row.Partner()]
		if first == nil || second == nil {
			continue
		}
		hasWrittenRow := cmp.Or(first.row, second.row) != mark.NoRow
		if second.first < first.first && !hasWrittenRow {
			players.Set(row, second.name)
			players.Set(row.Partner(), first.name)
		}
	}
}

// placeByTurn gives teams to servers whom the sheet puts in none. In hardball the opener's
// partner has the lone slash, or else is the last to come in. In singles there is no doubt.
func placeByTurn(list []*mention, statements []grammar.Statement, size int) {
	isPlaced := func(m *mention) bool { return m.serves[mark.A]+m.serves[mark.B] > 0 }
	isHardball := func(s grammar.Statement) bool {
		w, ok := s.(*grammar.Write)
		return ok && (w.Value == mark.X || w.Value == mark.Slash || w.IsRally)
	}
	if slices.ContainsFunc(list, isPlaced) || size > 1 && !slices.ContainsFunc(statements, isHardball) {
		return
	}
	inTurn := slices.SortedFunc(slices.Values(list[:min(len(list), 2*size)]), func(a, b *mention) int { return a.first - b.first })
	teams := []mark.Team{mark.A, mark.B, mark.B, mark.A}
	if len(inTurn) > 1 && inTurn[1].opensWithSlash {
		teams = []mark.Team{mark.A, mark.A, mark.B, mark.B}
	}
	for i, m := range inTurn {
		m.serves[teams[i]], m.serves[mark.NoTeam] = m.serves[mark.NoTeam], 0
	}
}
