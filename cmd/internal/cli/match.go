package cli

import (
	"errors"
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/squashsheet/squashsheet/cmd/internal/core/checked"
	"github.com/squashsheet/squashsheet/cmd/internal/core/safe"
	"github.com/squashsheet/squashsheet/cmd/internal/core/wording"
)

// A matchFlag picks one of the matches in a file, from 1. It is 0 if none was picked.
type matchFlag int

func addMatchFlag(cmd *cobra.Command) *matchFlag {
	m := new(matchFlag)
	cmd.Flags().Var(m, "match", "in a file of several matches, take only the one with this `number`, from 1")
	return m
}

func (m *matchFlag) String() string { return strconv.Itoa(int(*m)) }
func (m *matchFlag) Type() string   { return "int" }

func (m *matchFlag) Set(value string) error {
	n, err := strconv.Atoi(value)
	if err != nil || n < 1 {
		return errors.New("matches are numbered from 1")
	}
	*m = matchFlag(n)
	return nil
}

// narrow returns a sheet with only the match that was picked, if one was.
func (m matchFlag) narrow(sheet *checked.Sheet) (*checked.Sheet, error) {
	switch n := len(sheet.Matches); {
	case m == 0:
		return sheet, nil
	case int(m) > n:
		return nil, fileError(sheet.Path, fmt.Errorf("there is no match %d; this file has %s", m, wording.Count(n, "match")))
	}
	return sheet.Only(sheet.Matches[m-1]), nil
}

// replay returns the match that was picked, or the only one, or else asks which.
func (m matchFlag) replay(sheet *checked.Sheet) (*checked.Replay, error) {
	sheet, err := m.narrow(sheet)
	if err != nil {
		return nil, err
	}
	if sheet.HasSeveral() {
		return nil, askWhich(sheet)
	}
	return sheet.Replay(&sheet.Matches[0]), nil
}

func askWhich(sheet *checked.Sheet) error {
	const mostListed = 20
	text := fmt.Sprintf("%s: this file has %d matches; say which with --match N", safe.Path(sheet.Path), len(sheet.Matches))
	for _, m := range sheet.Matches[:min(len(sheet.Matches), mostListed)] {
		text += fmt.Sprintf("\n%4d  %s", m.Number, safe.Line(wording.Outcome(&m.Match)))
	}
	if len(sheet.Matches) > mostListed {
		text += "\n'squashsheet check' lists them all"
	}
	return errors.New(text)
}
