package stated

import (
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/checker/internal/finding"
	"github.com/squashsheet/squashsheet/checker/internal/words"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// Judge checks some claims against a record.
func (claims Claims) Judge(record Record) finding.List {
	if len(claims) == 0 {
		return nil
	}
	j := judge{Record: record, claims: claims, blamed: map[topic]bool{}}
	j.mistyped()
	hasRecord := len(j.Games) > 0 || j.Match.Winner() != mark.NoTeam
	if !hasRecord && !claims[0].line.isNotation {
		if j.findings == nil {
			j.unclear(&claims[0], noMarks)
		}
		return j.findings
	}
	j.counts()
	for i := range j.claims {
		if c := &j.claims[i]; j.isAboutRecord(c) && len(j.findings) <= grammar.MaxFindings {
			j.claim(c)
		}
	}
	j.settleOrder()
	if i := slices.IndexFunc(j.findings, func(f *finding.Finding) bool { return f.Code == finding.WrongScore }); i >= 0 {
		for _, f := range j.derived {
			f.HeldBy = f.HeldBy.Or(finding.Doubt{Cause: j.findings[i]})
		}
	}
	return append(j.findings, j.derived...)
}

// mistyped reports the text that stands where a score belongs, and is none.
func (j *judge) mistyped() {
	const format = `%s is not a score, so it could not be checked; %s`
	for _, c := range j.claims {
		if c.Kind == grammar.Mistyped && len(j.findings) < grammar.MaxFindings {
			advice := `write a game's score as in "15-9", or a side's points as a number`
			if isDate(c.Typed) {
				advice = "if Excel has turned it into a date, format the cell as text and type it again"
			}
			j.findings.Add(finding.New(finding.Syntax, "", format, words.Quote(c.Typed), advice).At(c.Span))
		}
	}
}

// isDate reports whether a cell looks like a score that Excel has turned into a date: "3-Jan", "1/3/25" or "45660".
func isDate(typed string) bool {
	isOneWord := len(typed) >= len("3-Jan") && !strings.Contains(typed, " ")
	return isOneWord && (strings.ContainsAny(typed, "JFMASOND/") || typed[0] == '4')
}

// isAboutRecord is false for a claim by a game that was played after the match was won.
func (j *judge) isAboutRecord(c *claim) bool { return c.line.Game < max(len(j.Games), 1) }

// claim judges one claim. Those with a number for just one team are left to counts.
func (j *judge) claim(c *claim) {
	switch {
	case c.Kind == elsewhere:
		j.unclear(c, "this is a result between other players than those of this match, so it was not checked")
	case c.Side.String() != "" && c.team == mark.NoTeam:
		j.stranger(c)
	case c.Kind == grammar.Won, c.Kind == grammar.Lost:
		j.winner(c)
	case c.isGivingUp():
		j.retirement(c)
	case c.Kind == grammar.Length:
		j.length(c)
	case c.Kind == grammar.GameNumber:
		j.gameNumber(c)
	case len(c.Scores) > 1:
		j.list(c)
	case c.isPair():
		j.pair(c, c.Scores[0])
	}
}

// gameNumber judges a game's number that is written beside its marks.
func (j *judge) gameNumber(c *claim) {
	if len(j.Games) == 0 || j.hasDoubt() {
		return
	}
	if number, game := c.Scores[0].Points.A, j.Games[c.line.Game].Number; number != game {
		j.wrong(c, c.Span, game, "this says game %d, but it is written beside game %d", number, game)
	}
}
