package fact

import (
	"strconv"
	"strings"
)

// read takes a label, or a word that says something by itself.
func (o *other) read(s *interpreter) {
	switch t := s.token(&o.Token); t.kind {
	case match:
		s.aboutMatch()
		s.scope.labelled = true
	case tie:
		s.aboutTie(t)
	case score:
		s.label(t, Scored)
	case games:
		s.label(t, Games)
	case total, points:
		s.label(t, Total)
	case game:
		s.scope.labelled = s.after().is(colon, pair, slashed, gap)
	case winner, loser:
		s.winnerLabel(t)
	case leads:
		s.leads()
	case retired, walkover:
		s.retirement(t)
	case format:
		s.scope.format = true
	case ruleSet, scoring:
		s.scoring(t)
	case date, clock, round:
		s.bareDetail(t)
	case detail:
		s.detail(DetailKey(t.value))
	case count:
		s.passOverCounts()
	case remark:
		s.scope = scope{aside: true}
	}
}

// aboutTie takes "Matches on the night:" or "Tie result", but not "a tie at 14-14" or "3 matches".
func (s *interpreter) aboutTie(t token) {
	label := s.skip(s.to, 1, []kind{word, filler, in, tie})
	leadsToResult := s.at(label).is(colon, gap, dash, won, winner) || s.after().is(name, place, pair)
	if leadsToResult || s.before(filler).kind == won {
		s.OfTie, s.scope.labelled = true, true
	}
	if t.folded == "tie winner" {
		s.namedLater(t)
	}
}

// label takes a word such as "Score" or "Total", which says what the numbers after it count.
func (s *interpreter) label(t token, measure ClaimKind) {
	if s.before().isWord(word) && measure != Scored { // "long games"
		return
	}
	s.scope.measure, s.scope.labelled = measure, true
	if t.value == ofMatch || measure == Games {
		s.scope.ofMatch = t.value == ofMatch
		s.scope.game = 0
	}
}

// passOverCounts keeps the numbers after "Lets" or "Seed" from being taken for scores.
func (s *interpreter) passOverCounts() {
	isValue := []kind{number, pair, slashed, clock}
	if s.before().is(number, word) && !s.after().is(isValue...) { // "5 lets"
		return
	}
	if label := s.skip(s.to, 1, []kind{word, filler, in}); s.at(label).kind == colon { // "Matches on the night:"
		s.to = label
	}
	s.resume = s.to
	for i := s.to; s.at(i).is(colon, dash, gap, of) || s.at(i).is(isValue...); i++ {
		if s.at(i).is(isValue...) {
			s.resume = i + 1
		}
	}
	if s.resume > s.to || !s.after().is(colon, dash, gap) {
		return
	}
	for s.at(s.resume).is(punctuation...) || s.at(s.resume).is(name, place, joint, number, points) { // "Lets: A 3, B 2"
		s.resume++
	}
}

func (g *gameName) read(s *interpreter) {
	n := g.number(s)
	if n > 9 && !s.after().is(end, colon, dash, opener) {
		return
	}
	s.aboutGame(n)
	s.scope.decided = false
	if s.before().kind == in {
		s.placeInGame(n)
	}
	inProse := s.before().isWord(word, in, at, of, filler) || s.after().isWord(word, in, of, filler)
	if !inProse && !s.scope.aside && s.at(s.from).kind != filler {
		s.Game = GameHeading{s.span(), n}
	}
	if of := s.token(&g.Of); of.kind == number {
		s.Claims = append(s.Claims, Claim{Span: of.Span, Kind: Length, Scores: alone(of), Doubtful: true})
	}
}

// placeInGame gives a game the score that comes just before its number, with its winner: "Lee/Park won 15-7 in game 2".
func (s *interpreter) placeInGame(number int) {
	from := s.skip(s.from-2, -1, []kind{name, joint, place, won, lost, to, pair}) + 1
	clause := s.tokens[from : s.from-1]
	if scores := pairs(clause...); len(scores) != 1 || !isWholeGame(scores[0]) {
		return
	}
	for i := range s.Claims {
		if c := &s.Claims[i]; spanOf(clause).Holds(c.Span) && !c.OfMatch {
			c.Game = number
		}
	}
}

func (m *matchName) read(s *interpreter) {
	inProse := s.before().is(word, in, of) || s.after().kind == word
	if inProse || s.scope.aside {
		return
	}
	n := s.token(&m.Number)
	s.Match = MatchHeading{s.span(), strings.TrimLeft(s.Page.Of(n.Span), "0")}
	if n.isWord(number) {
		s.Match.Name = strconv.Itoa(n.value)
	}
}
