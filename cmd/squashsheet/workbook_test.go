package main

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/xuri/excelize/v2"
)

// typeIn runs "type FILE CELL=TEXT...", which fills in a workbook's first tab as a user would.
func typeIn(ts *testscript.TestScript, _ bool, args []string) {
	f, err := excelize.OpenFile(ts.MkAbs(args[0]))
	ts.Check(err)
	defer f.Close()
	for _, entry := range args[1:] {
		cell, text, _ := strings.Cut(entry, "=")
		ts.Check(f.SetCellStr(f.GetSheetName(0), cell, text))
	}
	ts.Check(f.Save())
}

// cells runs "cells FILE", which prints a workbook's cells, comments and drop-downs.
func cells(ts *testscript.TestScript, _ bool, args []string) {
	f, err := excelize.OpenFile(ts.MkAbs(args[0]))
	ts.Check(err)
	defer f.Close()
	for _, tab := range f.GetSheetList() {
		rows, err := f.GetRows(tab)
		ts.Check(err)
		for y, row := range rows {
			for x, text := range row {
				if cell, _ := excelize.CoordinatesToCellName(x+1, y+1); text != "" {
					fmt.Fprintf(ts.Stdout(), "%s!%s %s%s\n", tab, cell, text, looksOf(f, tab, cell))
				}
			}
		}
		comments, _ := f.GetComments(tab)
		for _, c := range comments {
			fmt.Fprintf(ts.Stdout(), "%s!%s comment %s\n", tab, c.Cell, c.Text)
		}
		formats, _ := f.GetConditionalFormats(tab)
		for _, cell := range slices.Sorted(maps.Keys(formats)) {
			fmt.Fprintf(ts.Stdout(), "%s!%s coloured if %s\n", tab, cell, formats[cell][0].Criteria)
		}
		lists, _ := f.GetDataValidations(tab)
		for _, list := range lists {
			fmt.Fprintf(ts.Stdout(), "%s!%s offers %s\n", tab, list.Sqref, list.Formula1)
		}
	}
}

func looksOf(f *excelize.File, tab, cell string) (looks string) {
	if formula, _ := f.GetCellFormula(tab, cell); formula != "" {
		looks += " (formula)"
	}
	if isLink, target, _ := f.GetCellHyperLink(tab, cell); isLink {
		looks += " (leads to " + target + ")"
	}
	id, _ := f.GetCellStyle(tab, cell)
	if style, err := f.GetStyle(id); err == nil && len(style.Fill.Color) > 0 {
		looks += " #" + style.Fill.Color[0]
	}
	return looks
}

// comment runs "comment FILE CELL TEXT", which gives a cell a comment in place of any other.
func comment(ts *testscript.TestScript, _ bool, args []string) {
	f, err := excelize.OpenFile(ts.MkAbs(args[0]))
	ts.Check(err)
	defer f.Close()
	ts.Check(f.DeleteComment(f.GetSheetName(0), args[1]))
	ts.Check(f.AddComment(f.GetSheetName(0), excelize.Comment{Cell: args[1], Text: args[2]}))
	ts.Check(f.Save())
}
