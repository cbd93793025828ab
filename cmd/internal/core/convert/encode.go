package convert

import (
	"slices"

	"github.com/squashsheet/squashsheet/cmd/internal/core/safe"
)

func encode(blocks []block, file FileKind) ([]byte, error) {
	blocks = spread(blocks)
	switch file {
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
			records = append(records, b.table.Records()...)
		case b.cells != nil:
			records = append(records, slices.Clone(b.cells))
		default:
			records = append(records, []string{b.text})
		}
		width = max(width, len(records[len(records)-1]))
	}
	for i, record := range records {
		records[i] = append(record, make([]string, width-len(record))...)
	}
	return safe.CSV(records)
}
