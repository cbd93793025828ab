package grammar

import (
	"cmp"
	"strconv"
	"time"

	"github.com/squashsheet/squashsheet/grammar/internal/fact"
)

// Details describe a match, and are not checked. One that is not given is empty.
type Details struct{ Event, Round, Court, Date, Time, Referee, Marker string }

// Or returns d, with another's details where it has none.
func (d Details) Or(other Details) Details {
	for key := fact.Event; key <= fact.Marker; key++ {
		*d.field(key) = cmp.Or(*d.field(key), *other.field(key))
	}
	return d
}

func (d *Details) set(key fact.DetailKey, value string) {
	if key == fact.Date {
		value = readableDate(value)
	}
	*d.field(key) = value
}

func (d *Details) field(key fact.DetailKey) *string {
	return [...]*string{
		fact.Event: &d.Event, fact.Round: &d.Round, fact.Court: &d.Court, fact.Date: &d.Date,
		fact.Time: &d.Time, fact.Referee: &d.Referee, fact.Marker: &d.Marker,
	}[key]
}

// readableDate spells out a date that a spreadsheet has left as its count of days, and returns any other as it is.
func readableDate(typed string) string {
	const in1980, in2100 = 29221, 73051
	days, err := strconv.ParseFloat(typed, 64)
	if err != nil || !(in1980 <= days && days < in2100) {
		return typed
	}
	return time.Date(1899, time.December, 30+int(days), 0, 0, 0, 0, time.UTC).Format("2 January 2006")
}
