package xlsx

import (
	"regexp"

	"github.com/xuri/excelize/v2"
)

// wholeDate is the format that dates are read in. "03-04-26" would be two different days in Toronto and in London.
const wholeDate = "d mmmm yyyy"

// dateInFigures matches the formats that have a day and a month as numbers, in either order, and then a year.
var dateInFigures = regexp.MustCompile(`(?i)\b(?:dd?\W+mm?|mm?\W+dd?)\W+y+`)

// spellOutMonths changes the workbook's own formats of dates. An option does that for the built-in ones.
func spellOutMonths(file *excelize.File) {
	if file.Styles == nil || file.Styles.NumFmts == nil {
		return
	}
	for _, format := range file.Styles.NumFmts.NumFmt {
		format.FormatCode = dateInFigures.ReplaceAllString(format.FormatCode, wholeDate)
	}
}
