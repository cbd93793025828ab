package grid

import (
	"cmp"
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/grammar/internal/fact"
	"github.com/squashsheet/squashsheet/grammar/internal/page"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// readLead reads the cells before column 0, and reports whether they say whose the row is.
func (s *search) readLead(h *header, r *cutRow, row *Row, hasClubs bool) bool {
	label := &row.Label
	for i, cell := range r.lead {
		under := columnOf(h.lead, cell)
		text := s.Page.Of(cell.Span)
		isLast := i == len(r.lead)-1 || text == s.nameOf(r)
		switch role := s.roleOf(h, r, i); {
		case role == fact.ScoreColumn:
			row.Tail = append(row.Tail, fact.Labelled{Heading: under.Span, Value: cell.Span})
		case role == fact.NotesColumn, role == fact.TeamColumn && slices.Contains(walls, strings.ToLower(text)):
		case role >= fact.GameColumn:
			if under.role != role {
				under = column{}
			}
			row.Lead = append(row.Lead, fact.Labelled{Heading: under.Span, Value: cell.Span})
		case role == fact.TeamColumn && text == "1", role == fact.TeamColumn && text == "2":
			label.Row = cmp.Or(label.Row, mark.Team(text[0]-'0').Row())
		default:
			isClub := role == fact.TeamColumn && h.has(fact.PlayerColumn) || !isLast && role != fact.PlayerColumn && hasClubs
			if !s.readName(label, cell.Span, isClub) {
				return false
			}
		}
	}
	return !label.Empty()
}

func (h *header) has(role fact.Role) bool {
	return slices.ContainsFunc(h.lead, func(c column) bool { return c.role == role })
}

// roleOf says what one of a row's first cells holds, by its heading or else by itself.
func (s *search) roleOf(h *header, r *cutRow, i int) fact.Role {
	cell := r.lead[i]
	role := columnOf(h.lead, cell).role
	text := s.Page.Of(cell.Span)
	isNumber := page.Digits(text) == len(text)
	if len(r.lead) == 1 && !isNumber || text == s.nameOf(r) && !h.has(fact.PlayerColumn) {
		if role == fact.TeamColumn {
			return role
		}
		return fact.PlayerColumn
	}
	switch {
	case role == fact.PlayerColumn && isNumber && len(r.lead) > 1, role == fact.Unknown && isNumber && len(r.lead) > 1:
		return fact.NotesColumn // a serving order or a seed
	case role != fact.Unknown:
		return role
	}
	switch label, _ := s.Facts.LabelOf(cell.Span); label {
	case fact.TitleLabel:
		return fact.GameColumn
	case fact.OtherLabel:
		return fact.DetailColumn
	}
	return fact.Unknown
}

// hasClubColumn reports whether, of two columns of names, the first is shared by partners.
func (s *search) hasClubColumn(d *draft) bool {
	club := func(row int) string {
		if lead := d.rows[row].lead; len(lead) > 1 {
			return s.Page.Of(lead[len(lead)-2].Span)
		}
		return ""
	}
	return len(d.rows) > 2 && (club(0) == club(1) || club(0) == "" || club(1) == "") || d.header.has(fact.TeamColumn)
}

var walls = []string{"l", "r", "left", "right", "left wall", "right wall"}

var homeAndAway = map[byte]string{'H': "A", 'A': "B", 'V': "B"}

// placeOf returns the row that "H", "A" or "A2" is, in a grid of home and away.
func (s *search) placeOf(text string) mark.Row {
	if !s.isHomeAndAway || text == "" || len(text) > len("H1") {
		return mark.NoRow
	}
	if row, rest := cutRowName(homeAndAway[text[0]] + text[1:]); rest == "" {
		return row
	}
	return mark.NoRow
}

func (s *search) isHomeRow(r cutRow) bool {
	return slices.ContainsFunc(r.lead, func(c page.Cell) bool {
		text := s.Page.Of(c.Span)
		return text == "H" || text == "H1" || strings.HasSuffix(text, " (H)")
	})
}

// readName adds a cell to a label. It fails if the cell is a mark, which shows
// that the row has slipped to the left.
func (s *search) readName(label *Label, cell page.Span, isClub bool) bool {
	text := s.Page.Of(cell)
	row, rest := cutRowName(text)
	if place := s.placeOf(text); place != mark.NoRow {
		row, rest = place, ""
	}
	if row == mark.NoRow && len(text) > len("A1") && strings.ContainsAny(text[:1], "HAVPShavps") {
		if kind, side := s.Facts.LabelOf(cell); kind == fact.TeamLabel {
			row, rest = side.Team.Row(), ""
		}
	}
	if len(rest) <= len("R/") && isMark(rest) {
		return false
	}
	if row != mark.NoRow && label.Row.Player() == 0 {
		label.Row = row
	}
	name := s.Page.Plain(s.Page.Unquote(page.Span{Start: cell.End - len(rest), End: cell.End}))
	if isClub {
		label.Club = joinWords(label.Club, name)
		if label.Row == mark.NoRow {
			return true
		}
		name = ""
	}
	label.Span = label.Union(cell)
	name, aside := cutAside(name)
	if place := s.placeOf(aside); place != mark.NoRow {
		aside = place.String()
	}
	if row, rest := cutRowName(aside); row != mark.NoRow && rest == "" {
		label.Row, aside = cmp.Or(label.Row, row), ""
	}
	label.Name, label.Club = joinWords(label.Name, name), joinWords(label.Club, aside)
	return true
}

func joinWords(a, b string) string {
	if a == "" || b == "" {
		return a + b
	}
	return a + " " + b
}

// cutAside takes a number off the front of a name, and a colon or brackets off its end.
func cutAside(text string) (name, aside string) {
	name = strings.TrimRight(text, ": ")
	if open := strings.Index(name, " ("); open > 0 && strings.HasSuffix(name, ")") {
		name, aside = name[:open], name[open+2:len(name)-1]
	}
	if digits := page.Digits(name); digits == 1 && len(name) > 3 && strings.Contains(".) ", name[1:2]) {
		name = strings.TrimLeft(name[1:], ".)- ")
	}
	if strings.HasSuffix(name, "..") {
		name = strings.TrimRight(name, ". ")
	}
	return name, aside
}

// cutPair parts "Hale/Roy" or "Hale & Roy".
func cutPair(text string) (first, second string, ok bool) {
	for _, joint := range []string{"/", "&", " and ", "+"} {
		first, second, ok = strings.Cut(text, joint)
		if ok && first != "" && second != "" {
			return strings.TrimSpace(first), strings.TrimSpace(second), true
		}
	}
	return "", "", false
}

// cutRowName takes "A1", "A1:", "A:" or "Team A" off the front of a label, or all of "A".
func cutRowName(text string) (row mark.Row, rest string) {
	rest = text
	isTeam := len(text) >= len("team A") && strings.EqualFold(text[:4], "team")
	if isTeam {
		rest = strings.TrimLeftFunc(text[4:], page.IsBlank)
	}
	if rest == "" || rest[0]|0x20 != 'a' && rest[0]|0x20 != 'b' {
		return mark.NoRow, text
	}
	team := mark.A + mark.Team(rest[0]|0x20-'a')
	row, rest = team.Row(), rest[1:]
	if rest != "" && (rest[0] == '1' || rest[0] == '2') {
		row, rest = team.First()+mark.Row(rest[0]-'1'), rest[1:]
	}
	isParted := func(r rune) bool { return page.IsTrimming(r) || r == ':' }
	name := strings.TrimLeftFunc(rest, isParted)
	isSigned := strings.HasPrefix(rest, ":")
	for _, sign := range []string{"= ", "- ", "– "} {
		if after, ok := strings.CutPrefix(name, sign); ok {
			name, isSigned = after, true
		}
	}
	switch {
	case rest != "" && name == rest, row.Player() == 0 && name != "" && !isTeam && !isSigned:
		return mark.NoRow, text
	case strings.HasPrefix(name, "(") && strings.HasSuffix(name, ")"):
		return row, "" // a remark
	}
	return row, name
}

// settleTeams reads what only all the labels together show.
func settleTeams(rows []Row) []Row {
	if len(rows) < players {
		return rows
	}
	if len(rows) == maxRows && isCaption(&rows[0]) && isCaption(&rows[3]) {
		rows = foldCaptions(rows)
	}
	lacksLetter := func(r Row) bool {
		return !strings.HasPrefix(r.Label.Name, "A ") && !strings.HasPrefix(r.Label.Name, "B ")
	}
	lettered := !slices.ContainsFunc(rows, lacksLetter)
	for i := range rows {
		if label := &rows[i].Label; lettered {
			label.Row, label.Name = (mark.A + mark.Team(label.Name[0]-'A')).Row(), label.Name[2:]
		}
	}
	for i := 0; i < len(rows) && len(rows) == players; i++ { // an empty team cell repeats the partner's
		label, partner := &rows[i].Label, &rows[i^1].Label
		label.Club = cmp.Or(label.Club, partner.Club)
		if label.Row == mark.NoRow && partner.Row.Player() == 0 && partner.Name != "" {
			label.Row = partner.Row
		}
	}
	return rows
}

// isCaption reports whether a row could just name the team of the two below it.
func isCaption(r *Row) bool { return len(r.Cells) == 0 && r.Label.Row.Player() == 0 }

func foldCaptions(rows []Row) (kept []Row) {
	for i, row := range rows {
		caption := &rows[i/3*3]
		if i%3 == 0 {
			continue
		}
		row.Label.Row = cmp.Or(row.Label.Row, caption.Label.Row)
		row.Label.Club = joinWords(row.Label.Club, caption.Label.Name)
		if i%3 == 1 {
			row.Lead, row.Tail = append(caption.Lead, row.Lead...), append(caption.Tail, row.Tail...)
		}
		kept = append(kept, row)
	}
	return kept
}
