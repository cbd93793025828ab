package squore

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/squashsheet/squashsheet/grammar"
)

// mostMatches is as many as a file may have.
const mostMatches = 10_000

func isMatch(f *zip.File) bool {
	return strings.EqualFold(path.Ext(f.Name), ".sb") && !strings.HasPrefix(path.Base(f.Name), ".")
}

// IsExport reports whether a file is the zip in which the app exports its matches.
func IsExport(data []byte) bool { return len(matchesIn(data)) > 0 }

// matchesIn returns the files of an export in the order of their names, which start with their dates.
func matchesIn(data []byte) []*zip.File {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil
	}
	files := slices.DeleteFunc(archive.File, func(f *zip.File) bool { return !isMatch(f) })
	slices.SortStableFunc(files, func(a, b *zip.File) int { return strings.Compare(a.Name, b.Name) })
	return files
}

// parseExport reads such a zip as one sheet, in which each file is a match that starts on a new line.
// One that cannot be checked is reported where it stands, and the others are still read.
func parseExport(files []*zip.File) (*grammar.Sheet, error) {
	text, parts, err := unpack(files)
	if err != nil {
		return nil, err
	}
	source, err := grammar.Decode(text)
	if err != nil {
		return nil, err
	}
	sheet := &grammar.Sheet{Source: source}
	var refusal error
	for i, part := range parts {
		statements, err := read(source, part, true)
		if err == nil && !slices.ContainsFunc(statements, isPlay) {
			err = firstUnreadable(statements)
		}
		if err != nil {
			refusal = fmt.Errorf("%s was not checked: %w", plain(files[i].Name, ""), err)
			first := grammar.Span{Start: part.Start, End: part.Start + 1}
			sheet.Statements = append(sheet.Statements, &grammar.Unchecked{Span: first, Reason: refusal.Error()})
			continue
		}
		if slices.ContainsFunc(statements, isPlay) {
			heading := &grammar.Match{Span: grammar.Span{Start: part.Start, End: part.Start + 1}, Name: strconv.Itoa(i + 1)}
			sheet.Statements = append(append(sheet.Statements, heading), statements...)
		}
	}
	if !slices.ContainsFunc(sheet.Statements, isPlay) && refusal != nil {
		return nil, refusal
	}
	return sheet, nil
}

// isPlay is false of all the statements of a match that was set up and never begun, which the app exports too.
func isPlay(s grammar.Statement) bool {
	switch s.(type) {
	case *grammar.Rally, *grammar.Event, *grammar.Result:
		return true
	}
	return false
}

// firstUnreadable says why a part of a match could not be read, if any could not.
func firstUnreadable(statements []grammar.Statement) error {
	for _, s := range statements {
		if unread, ok := s.(*grammar.Unreadable); ok {
			return errors.New(unread.Reason)
		}
	}
	return nil
}

// unpack returns the text of some files, one after another, and where each is in it.
func unpack(files []*zip.File) (text []byte, parts []grammar.Span, err error) {
	if len(files) > mostMatches {
		return nil, nil, fmt.Errorf("the file has more matches than the limit of %d", mostMatches)
	}
	for _, f := range files {
		content, err := contentOf(f)
		if err != nil {
			return nil, nil, fmt.Errorf("%s: %w", plain(f.Name, ""), err)
		}
		parts = append(parts, grammar.Span{Start: len(text), End: len(text) + len(content)})
		text = append(append(text, content...), '\n')
		if len(text) > grammar.MaxFileSize {
			return nil, nil, fmt.Errorf("unpacked, the zip is larger than the limit of %d MiB", grammar.MaxFileSize>>20)
		}
	}
	return text, parts, nil
}

func contentOf(f *zip.File) (string, error) {
	if f.UncompressedSize64 > maxSize { // the reader fails if there is more than this says
		return "", errTooLarge
	}
	r, err := f.Open()
	if err != nil {
		return "", err
	}
	defer r.Close()
	data, err := io.ReadAll(r)
	if err != nil {
		return "", err
	}
	source, err := grammar.Decode(data)
	if err != nil {
		return "", err
	}
	return source.String(), nil
}
