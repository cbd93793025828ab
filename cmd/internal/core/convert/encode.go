package convert

import (
	"bytes"
	"encoding/csv"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/squashsheet/squashsheet/cmd/internal/core/draw"
)

func encode(blocks []block, form Form) ([]byte, error) {
	switch form {
	case CSV:
		return encodeCSV(blocks)
	case XLSX:
		return encodeWorkbook(blocks)
	}
	var text []byte
	for _, b := range blocks {
		if b.table != nil {
			text = append(text, b.table.String()...)
		} else {
			text = append(append(text, b.text...), '\n')
		}
	}
	return text, nil
}

func encodeCSV(blocks []block) ([]byte, error) {
	var records [][]string
	width := 0
	for _, b := range blocks {
		switch {
		case b.table != nil:
			records = append(records, tableRecords(b.table)...)
		case b.cells != nil:
			records = append(records, slices.Clone(b.cells))
		default:
			records = append(records, []string{b.text})
		}
		width = max(width, len(records[len(records)-1]))
	}
	for i, record := range records {
		for j, cell := range record {
			// A spreadsheet would run such a cell as a formula.
			if cell != "" && strings.Contains("=+-@", cell[:1]) {
				record[j] = "'" + cell
			}
		}
		records[i] = append(record, make([]string, width-len(record))...)
	}
	var out bytes.Buffer
	w := csv.NewWriter(&out)
	w.UseCRLF = true
	if err := w.WriteAll(records); err != nil {
		return nil, err
	}
	if utf8.RuneCount(out.Bytes()) != out.Len() { // without the mark, Excel misreads UTF-8
		return append([]byte("\ufeff"), out.Bytes()...), nil
	}
	return out.Bytes(), nil
}

func tableRecords(t *draw.Table) [][]string {
	records := [][]string{{""}}
	for col := range t.Columns {
		records[0] = append(records[0], strconv.Itoa(col))
	}
	for _, row := range t.Rows {
		record := []string{row.Label()}
		for _, cell := range row.Cells {
			record = append(record, cell.Text)
		}
		records = append(records, record)
	}
	return records
}
