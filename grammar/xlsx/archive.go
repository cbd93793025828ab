package xlsx

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/squashsheet/squashsheet/grammar"
)

const (
	maxUnpacked = 64 << 20

	// The time to read a workbook goes by its XML tags, about three to a cell.
	maxTags = 750_000
)

// inspect refuses what is no workbook, or too large, before any of it is unpacked.
func inspect(data []byte) error {
	if len(data) > grammar.MaxFileSize {
		return fmt.Errorf("the file is larger than the limit of %d MiB", grammar.MaxFileSize>>20)
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return damaged(err)
	}
	var size uint64
	isWorkbook := false
	for _, part := range archive.File {
		size += min(part.UncompressedSize64, maxUnpacked+1) // archive/zip holds each part to the size that it declares
		if size > maxUnpacked {
			return fmt.Errorf("the workbook unpacks to more than the limit of %d MiB", maxUnpacked>>20)
		}
		name := strings.ToLower(part.Name)
		isWorkbook = isWorkbook || strings.Contains(name, "workbook") && strings.HasSuffix(name, ".xml")
	}
	if !isWorkbook {
		return errors.New("this is not an .xlsx workbook; if it is another kind of spreadsheet or document, " +
			"save it as .xlsx, CSV or plain text")
	}
	return countTags(archive)
}

func countTags(archive *zip.Reader) error {
	var tags tagCounter
	for _, part := range archive.File {
		if strings.Contains(strings.ToLower(part.Name), "/media/") {
			continue
		}
		content, err := part.Open()
		if err == nil {
			_, err = io.Copy(&tags, content)
		}
		if err != nil {
			return damaged(err)
		}
		if tags > maxTags {
			return errors.New("the workbook has more cells and formatting than the limit of 750,000 XML tags; " +
				"copy the match into a new one")
		}
	}
	return nil
}

type tagCounter int

func (n *tagCounter) Write(xml []byte) (int, error) {
	*n += tagCounter(bytes.Count(xml, []byte("<")))
	return len(xml), nil
}
