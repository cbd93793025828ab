package results

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/grammar"
)

// This file compares the events, rounds and dates that two records give.

// An occasion is when and where a match was played, in a form that can be compared.
type occasion struct {
	event event
	stage stage
	date  date
}

// occasions caches the occasions that have been read, since most matches share theirs with many others.
type occasions map[[3]string]occasion

func (known occasions) of(d grammar.Details) occasion {
	key := [...]string{d.Event, d.Round, d.Date}
	o, isKnown := known[key]
	if !isKnown {
		o = occasion{eventOf(d.Event), stageOf(d.Round), dateOf(d.Date)}
		known[key] = o
	}
	return o
}

// An event is the words of its title, of its division and of its year. A record may leave out any of the three.
type event [3][]string

var divisions = strings.Fields("men women ladie mixed boy girl junior veteran vet over under div division")

func eventOf(name string) (e event) {
	const title, division, year = 0, 1, 2
	for _, word := range eventWords(name) {
		part := title
		switch hasDigit := strings.ContainsAny(word, "0123456789"); {
		case hasDigit && len(word) == len("2025"):
			part = year
		case hasDigit, len(word) == 1, slices.Contains(divisions, word):
			part = division
		}
		e[part] = append(e[part], word)
	}
	return e
}

func eventWords(event string) []string {
	if event == "" {
		return nil
	}
	words := checker.NameWords(strings.ReplaceAll(event, ",", " "))
	for i, word := range words {
		words[i] = strings.TrimSuffix(word, "s")
		if strings.HasPrefix(word, "champ") {
			words[i] = "champ"
		}
	}
	return words
}

// mayBe reports whether nothing that both give tells two occasions apart.
func (o *occasion) mayBe(other *occasion) bool {
	isWithin := func(short, long []string) bool {
		return !slices.ContainsFunc(short, func(word string) bool { return !slices.Contains(long, word) })
	}
	isSamePart := func(a, b []string) bool { return isWithin(a, b) || isWithin(b, a) }
	isSameEvent := slices.EqualFunc(o.event[:], other.event[:], isSamePart)
	// Two sides meet only once in a knockout, so there a date that is a few days out does not matter.
	areKnockouts := o.stage.isKnockout() && other.stage.isKnockout()
	isOnlyMeeting := areKnockouts && o.event[0] != nil && o.date.isInMonthOf(other.date)
	return isSameEvent && o.stage.mayBe(other.stage) && (isOnlyMeeting || o.date.mayBe(other.date))
}

// A date has its day and month in the order typed, unless it is sure which is which.
type date struct {
	text             string // if it is none of the usual kinds
	day, month, year int
	isSure           bool
}

var (
	dateParts = regexp.MustCompile(`\d+|\pL+`)
	months    = strings.Fields("jan feb mar apr may jun jul aug sep oct nov dec")
)

func dateOf(text string) (d date) {
	var numbers []int
	for i, part := range dateParts.FindAllString(strings.ToLower(text), -1) {
		n, err := strconv.Atoi(part)
		switch month := slices.Index(months, part[:min(len(part), 3)]); {
		case month >= 0:
			d.month, d.isSure = month+1, true
		case err == nil && len(part) == 4:
			d.year, d.isSure = n%100, d.isSure || i == 0
		case err == nil:
			numbers = append(numbers, n)
		}
	}
	numbers = append(numbers, 0, 0, 0)
	switch {
	case numbers[0] == 0:
		return date{text: strings.ToLower(text)}
	case d.month != 0:
		d.day, d.year = numbers[0], cmp.Or(d.year, numbers[1])
	case d.isSure:
		d.month, d.day = numbers[0], numbers[1]
	default:
		d.day, d.month, d.year = numbers[0], numbers[1], cmp.Or(d.year, numbers[2])
	}
	return d
}

func (d date) mayBe(other date) bool {
	if d == (date{}) || other == (date{}) {
		return true
	}
	isSameDay := d.day == other.day && d.month == other.month
	isTurned := d.isSure != other.isSure && d.day == other.month && d.month == other.day
	mayBeSameYear := d.year == 0 || other.year == 0 || d.year == other.year
	return d.text == other.text && (isSameDay || isTurned) && mayBeSameYear
}

func (d date) isInMonthOf(other date) bool {
	isSameMonth := d.month == other.month && d.year == other.year
	return d.isSure && other.isSure && isSameMonth
}
