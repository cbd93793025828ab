package results

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/squashsheet/squashsheet/cmd/internal/core/checked"
	"github.com/squashsheet/squashsheet/cmd/internal/core/wording"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A desk keeps the table that this package wrote beside its sheets, and may type more rows into it.
// This file tells those rows from the ones that only repeat a sheet.

func wordsOf(line string) []string {
	return strings.FieldsFunc(line, func(r rune) bool { return !unicode.IsLetter(r) })
}

// IsTable reports whether a text is a table of results, as this package lays them out.
func IsTable(text string) bool {
	line, _, _ := strings.Cut(strings.TrimSpace(text), "\n")
	if !strings.HasPrefix(strings.TrimLeft(line, `"`), fileHeading) {
		return false
	}
	return slices.Contains(wordsOf(line), verdictHeading)
}

// firstPath matches the start of a row, as far as the ending of its first file.
var firstPath = regexp.MustCompile(`^["']*([^\t]*?\.\pL{2,8})(?:$|[",;\t ])`)

// TypedRows returns a table with only the rows that somebody has added to it, or nil if there are none.
// The function gives the files that a row's path may mean, if they are being checked too.
func TypedRows(table *grammar.Sheet, filesAt func(path string) []*checked.File) *grammar.Sheet {
	return without(table, func(line string) bool { return repeatsASheet(line, filesAt) })
}

// HasUnfiledRow reports whether a sheet is a table with a row that names no file, and so has been typed in.
func HasUnfiledRow(sheet *checked.Sheet) bool {
	hasFile := func(line string) bool {
		return firstPath.MatchString(line) || strings.HasPrefix(line, checked.StdinName)
	}
	return IsTable(sheet.Source.String()) && without(sheet.Sheet, hasFile) != nil
}

// without returns the rows of results in a table, less some. It returns nil if that leaves none.
func without(table *grammar.Sheet, isLeftOut func(line string) bool) *grammar.Sheet {
	typed := *table
	typed.Statements = nil
	lines, hasRow := rowsOfResults(table.Source.String()), false
	lines = slices.DeleteFunc(lines, func(line grammar.Span) bool { return isLeftOut(table.Source.Text(line)) })
	for _, s := range table.Statements {
		_, isTyped := slices.BinarySearchFunc(lines, table.Source.Line(s.Extent().Start).Start, startsAt)
		if isTyped {
			typed.Statements = append(typed.Statements, s)
			hasRow = hasRow || !checked.Is[*grammar.Note](s) && !checked.Is[*grammar.Match](s)
		}
	}
	if !hasRow {
		return nil
	}
	return &typed
}

func startsAt(line grammar.Span, offset int) int { return line.Start - offset }

var (
	noResult     = regexp.MustCompile(`: (error|warning)\[[a-z-]+\]: |\b(ERRORS|UNFINISHED|CONFLICT|NOT READ|NOT IN)\b`)
	otherHeading = regexp.MustCompile(`Played\W+Won\b|Player\W+Serves\b`)
)

// rowsOfResults leaves out a table's headings, its findings, the rows that it says are no results, and its other grids.
func rowsOfResults(text string) (rows []grammar.Span) {
	line, inOtherGrid := grammar.Span{}, false
	for typed := range strings.Lines(text) {
		line = grammar.Span{Start: line.End, End: line.End + len(typed)}
		inOtherGrid = otherHeading.MatchString(typed) || inOtherGrid && strings.ContainsFunc(typed, unicode.IsDigit)
		if !inOtherGrid && !noResult.MatchString(typed) && !IsTable(typed) {
			rows = append(rows, line)
		}
	}
	return rows
}

// repeatsASheet reports whether a row of a table is a match of the file that it names. It allows for
// a name or a score that has been corrected on the sheet since, but not for both.
func repeatsASheet(line string, filesAt func(path string) []*checked.File) bool {
	path := firstPath.FindStringSubmatch(line)
	if path == nil {
		return false
	}
	isInLine := func(m checked.Match) bool {
		scores := wording.Scores(&m.Match)
		hasSides := strings.Contains(line, wording.TeamName(&m.Match, mark.A)) && strings.Contains(line, wording.TeamName(&m.Match, mark.B))
		return hasSides || scores != "" && strings.Contains(line, scores)
	}
	return slices.ContainsFunc(filesAt(path[1]), func(f *checked.File) bool { return slices.ContainsFunc(f.Matches, isInLine) })
}
