// Package archive opens the zip that a workbook or a document is, within the limits on what it may unpack to.
package archive

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"strings"

	"github.com/squashsheet/squashsheet/grammar"
)

const (
	MaxUnpacked = 64 << 20
	MaxRows     = 10_000 // of a tab or a table
	MaxColumns  = 256

	// The time to read a workbook goes by its XML tags, about three to a cell.
	maxTags = 750_000
)

// A Kind is what an archive is called in messages.
type Kind struct{ Name, Extension string }

// Damaged returns the error for an archive that cannot be read.
func (k Kind) Damaged(cause error) error {
	return fmt.Errorf("the %s is damaged or cut short (%w); open it and save it again as %s", k.Name, cause, k.Extension)
}

// Open returns the archive in some data. It refuses one that is too large before it keeps any of the contents in
// memory.
func (k Kind) Open(data []byte) (*zip.Reader, error) {
	if len(data) > grammar.MaxFileSize {
		return nil, fmt.Errorf("the file is larger than the limit of %d MiB", grammar.MaxFileSize>>20)
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, k.Damaged(err)
	}
	var size uint64
	for _, part := range archive.File {
		size += min(part.UncompressedSize64, MaxUnpacked+1) // archive/zip holds each part to the size that it declares
		if size > MaxUnpacked {
			return nil, fmt.Errorf("the %s unpacks to more than the limit of %d MiB", k.Name, MaxUnpacked>>20)
		}
	}
	return archive, k.countTags(archive)
}

func (k Kind) countTags(archive *zip.Reader) error {
	var tags tagCounter
	for _, part := range archive.File {
		if name := strings.ToLower(part.Name); strings.Contains(name, "/media/") || strings.HasPrefix(name, "pictures/") {
			continue
		}
		content, err := part.Open()
		if err == nil {
			_, err = io.Copy(&tags, content)
		}
		if err != nil {
			return k.Damaged(err)
		}
		if tags > maxTags {
			const tooMany = "the %s has more cells and formatting than the limit of 750,000 XML tags; copy the match into a new one"
			return fmt.Errorf(tooMany, k.Name)
		}
	}
	return nil
}

type tagCounter int

func (n *tagCounter) Write(xml []byte) (int, error) {
	*n += tagCounter(bytes.Count(xml, []byte("<")))
	return len(xml), nil
}
