package squore

import (
	"archive/zip"
	"bytes"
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
func IsExport(data []byte) bool {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	return err == nil && slices.ContainsFunc(archive.File, isMatch)
}

// parseExport reads such a zip as one sheet, in which each file is a match that starts on a new line.
// One that cannot be checked is reported where it stands, and the others are still read.
func parseExport(data []byte) (*grammar.Sheet, error) {
	files, text, parts, err := unpack(data)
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

func isPlay(s grammar.Statement) bool {
	switch s.(type) {
	case *grammar.Rally, *grammar.Event:
		return true
	}
	return false
}

// unpack returns the matches in the order of their names, which start with their dates.
func unpack(data []byte) (files []*zip.File, text []byte, parts []grammar.Span, err error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, nil, nil, fmt.Errorf("the zip is damaged: %w", err)
	}
	files = slices.DeleteFunc(archive.File, func(f *zip.File) bool { return !isMatch(f) })
	if len(files) > mostMatches {
		return nil, nil, nil, fmt.Errorf("the file has more matches than the limit of %d", mostMatches)
	}
	slices.SortStableFunc(files, func(a, b *zip.File) int { return strings.Compare(a.Name, b.Name) })
	for _, f := range files {
		content, err := contentOf(f)
		if err != nil {
			return nil, nil, nil, fmt.Errorf("%s: %w", plain(f.Name, ""), err)
		}
		parts = append(parts, grammar.Span{Start: len(text), End: len(text) + len(content)})
		text = append(append(text, content...), '\n')
		if len(text) > grammar.MaxFileSize {
			return nil, nil, nil, fmt.Errorf("unpacked, the zip is larger than the limit of %d MiB", grammar.MaxFileSize>>20)
		}
	}
	return files, text, parts, nil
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
