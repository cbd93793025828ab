package safe

import (
	"bytes"
	"encoding/csv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// CSV returns records as a file that a spreadsheet opens with every cell as it is. It changes the records.
func CSV(records [][]string) ([]byte, error) {
	for _, record := range records {
		for i, cell := range record {
			if text := strings.TrimLeftFunc(cell, unicode.IsSpace); text != "" && strings.Contains("=+-@", text[:1]) {
				record[i] = "'" + text // or else it would be run as a formula
			}
		}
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
