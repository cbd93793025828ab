package record

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/squashsheet/squashsheet/grammar/internal/fact"
	"github.com/squashsheet/squashsheet/grammar/internal/syntax"
)

// A heading is what the words over a column say of it: "p1_set2_score" is a score, of side 1, in game 2.
type heading struct {
	role       role
	marker     marker
	game       int
	detail     fact.DetailKey
	isNamePart bool // the column has only a first name or a surname
}

// A role is what a column is for. Of two words in one heading, the later role here decides.
type role uint8

const (
	unknownRole role = iota
	teamRole
	playerRole
	clubRole
	matchRole
	gameRole
	scoreRole
	gamesRole
	totalRole
	statusRole
	detailRole
	otherRole // it is known to be nothing that is checked
)

func (r role) is(roles ...role) bool { return slices.Contains(roles, r) }

// A marker says which side a column is of.
type marker uint8

const (
	unmarked marker = iota
	firstSide
	secondSide
	winningSide
	losingSide
)

// A sense is what one word of a heading says.
type sense struct {
	heading
	words string
}

var senses = []sense{
	{heading{role: teamRole}, "team teams side sides"},
	{heading{role: playerRole}, "player players name names partner p pair pairs pairing entrant competitor"},
	{heading{role: playerRole, isNamePart: true}, "first last surname forename given family firstname lastname"},
	{heading{role: clubRole}, "club school college"},
	{heading{role: matchRole}, "match fixture matchup"},
	{heading{role: gameRole}, "game gm g set"},
	{heading{role: scoreRole}, "score scores scoreline result results points pts"},
	{heading{role: gamesRole}, "games gms sets tally"},
	{heading{role: totalRole}, "total totals tot aggregate"},
	{heading{role: statusRole}, "status note notes remark remarks comment comments ending outcome retired"},
	{heading{role: detailRole, detail: fact.Event}, "event tournament competition division div draw category grade flight section gender"},
	{heading{role: detailRole, detail: fact.Round}, "round rd rnd stage week wk pool group box"},
	{heading{role: detailRole, detail: fact.Court}, "court ct crt"},
	{heading{role: detailRole, detail: fact.Date}, "date day"},
	{heading{role: detailRole, detail: fact.Time}, "time start"},
	{heading{role: detailRole, detail: fact.Referee}, "referee ref umpire official"},
	{heading{role: detailRole, detail: fact.Marker}, "marker scorer"},
	{heading{role: otherRole}, "id index rating elo level seed seeding rank ranking country nat nation nationality color colour duration " +
		"min mins minutes length email league bonus position pos place string timestamp venue location captain age prize file checked " +
		"entered submitted reported handicap hcp lets strokes toss serve server diff change from assumed"},

	{heading{marker: firstSide}, "a home h host hosts for us our challenger"},
	{heading{marker: secondSide}, "b away visitor visitors visiting guest guests opponent opponents opp against them their defender"},
	{heading{marker: winningSide}, "winner winners winning victor champion champions w won"},
	{heading{marker: losingSide}, "loser losers looser losing finalist finalists runner runners l lost defeated"},
}

var senseOf = func() map[string]heading {
	index := map[string]heading{}
	for _, s := range senses {
		for word := range strings.FieldsSeq(s.words) {
			index[word] = s.heading
		}
	}
	return index
}()

func (h heading) isKnown() bool { return h != heading{} }

// headingOf reads the words over a column, which may stand in two rows.
func (r *Reader) headingOf(cells ...span) (h heading) {
	var words []string
	for _, cell := range cells {
		words = append(words, r.headingWords(cell)...)
	}
	for i, word := range words {
		n, err := strconv.Atoi(word)
		isGameWord := func(i int) bool { return 0 <= i && i < len(words) && senseOf[words[i]].role == gameRole }
		switch said := senseOf[word]; {
		case err != nil:
			h.add(said)
		case h.game == 0 && (i == 0 || isGameWord(i-1)):
			h.game = n
		case h.marker == unmarked && (n == 1 || n == 2):
			h.marker = marker(n)
		case h.role == unknownRole: // "Home 2"
			h.role = playerRole
		}
	}
	if h.detail == fact.Event && slices.Contains(words, "date") { // "Event date" is not the date of the match
		h.role = otherRole
	}
	return h
}

func (h *heading) add(said heading) {
	if said.role > h.role {
		h.role, h.detail = said.role, said.detail
	}
	if h.marker == unmarked {
		h.marker = said.marker
	}
	h.isNamePart = h.isNamePart || said.isNamePart
}

// headingWords splits a heading at its spaces, its underscores, its digits and its inner capitals.
func (r *Reader) headingWords(cell span) (words []string) {
	r.tokens = r.Lexer.Lex(r.tokens[:0], cell)
	for _, t := range r.tokens {
		switch {
		case t.Kind == syntax.Opener && words != nil && len(r.tokens) > 4: // "Scores (winner first)"
			return words
		case t.Is(syntax.Number, syntax.Spelt), t.Kind == syntax.Ordinal && t.Spelling() == "":
			words = append(words, strconv.Itoa(t.Value))
		case t.Spelling() != "":
			words = append(words, wordsOf(t.Spelling())...)
		default:
			words = append(words, wordsOf(spacedOut(r.Page.Of(t.Span)))...)
		}
	}
	return words
}

// spacedOut puts spaces between the parts of a heading such as "homeScore2".
func spacedOut(text string) string {
	var spaced strings.Builder
	last := ' '
	for _, r := range text {
		if unicode.IsDigit(r) != unicode.IsDigit(last) || unicode.IsUpper(r) && unicode.IsLower(last) {
			spaced.WriteByte(' ')
		}
		spaced.WriteRune(r)
		last = r
	}
	return spaced.String()
}
