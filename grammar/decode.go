package grammar

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/gabriel-vasile/mimetype"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

var (
	utf16LE = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	utf16BE = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
)

var byteOrderMarks = []struct {
	bom      string
	encoding encoding.Encoding
}{
	{"\xef\xbb\xbf", nil},
	{"\xff\xfe\x00\x00", utf32.UTF32(utf32.LittleEndian, utf32.IgnoreBOM)},
	{"\x00\x00\xfe\xff", utf32.UTF32(utf32.BigEndian, utf32.IgnoreBOM)},
	{"\xff\xfe", utf16LE},
	{"\xfe\xff", utf16BE},
}

const typeItOut = "; type its marks into a blank sheet, and check that"

var foreignFormats = map[string]string{
	"application/pdf": "this is a PDF, which cannot be read" + typeItOut,
	"application/x-ole-storage": "this is an old .xls workbook, or one with a password; " +
		"open it and save it as .xlsx or CSV, without a password",
	"text/rtf":        "this is rich text (RTF); open it and save it as plain text",
	"application/zip": "this is a workbook or another zipped document, not text; save it as .xlsx, CSV or plain text",
}

// Decode reads text saved as UTF-8, UTF-16, UTF-32 or Windows-1252.
func Decode(data []byte) (*Source, error) {
	if len(data) > MaxFileSize {
		return nil, fmt.Errorf("the file is larger than the limit of %d MiB", MaxFileSize>>20)
	}
	s := &Source{}
	isUTF8 := utf8.Valid(data)
	if err := refuseForeign(data, isUTF8 && bytes.IndexByte(data, 0) < 0); err != nil {
		return nil, err
	}
	s.bom, s.encoding = sniff(data, isUTF8)
	data = data[len(s.bom):]
	switch {
	case s.encoding != nil:
		text, err := s.encoding.NewDecoder().Bytes(data)
		if err != nil {
			return nil, fmt.Errorf("the text cannot be decoded: %w", err)
		}
		again, _ := s.encoding.NewEncoder().Bytes(text)
		s.text.Text, s.lossy = string(text), !bytes.Equal(again, data)
	case isUTF8:
		s.text.Text = string(data)
	default:
		s.text.Text, s.lossy = decodeMixed(data), true
	}
	if strings.IndexByte(s.text.Text, 0) >= 0 {
		return nil, errors.New("this is not a text file; save the sheet as plain text, CSV or .xlsx")
	}
	return s, nil
}

// refuseForeign names the files that people mistake for a typed sheet.
func refuseForeign(data []byte, isText bool) error {
	if isText && !bytes.HasPrefix(data, []byte("%")) && !bytes.HasPrefix(data, []byte("{")) {
		return nil // only a PDF and rich text can be all text, and they start with these signs
	}
	for kind := mimetype.Detect(data); kind != nil; kind = kind.Parent() {
		advice := foreignFormats[kind.String()]
		if strings.HasPrefix(kind.String(), "image/") && bytes.IndexByte(data, 0) >= 0 {
			advice = "this is a picture, and handwriting cannot be read" + typeItOut
		}
		if advice != "" {
			return errors.New(advice)
		}
	}
	return nil
}

// sniff returns the byte order mark of some data and its encoding, which is nil for UTF-8.
func sniff(data []byte, isUTF8 bool) (bom string, _ encoding.Encoding) {
	for _, m := range byteOrderMarks {
		if bytes.HasPrefix(data, []byte(m.bom)) {
			return m.bom, m.encoding
		}
	}
	// Sheets are mostly ASCII, so in UTF-16 every other byte is mostly zero.
	if head := data[:min(len(data), 512)]; bytes.IndexByte(head, 0) >= 0 {
		var zeros [2]int
		for i, c := range head {
			if c == 0 {
				zeros[i%2]++
			}
		}
		switch {
		case zeros[1] > len(head)/4 && zeros[0] < len(head)/16+1:
			return "", utf16LE
		case zeros[0] > len(head)/4 && zeros[1] < len(head)/16+1:
			return "", utf16BE
		}
	}
	if !isUTF8 && !holdsUTF8(data) {
		return "", charmap.Windows1252
	}
	return "", nil
}

// holdsUTF8 reports whether any character is spelt in several bytes of UTF-8.
func holdsUTF8(data []byte) bool {
	return bytes.ContainsFunc(data, func(r rune) bool { return r >= utf8.RuneSelf && r != utf8.RuneError })
}

// decodeMixed reads UTF-8 into which an older editor has put Windows-1252.
func decodeMixed(data []byte) string {
	var text strings.Builder
	for len(data) > 0 {
		r, size := utf8.DecodeRune(data)
		if size == 1 {
			r = charmap.Windows1252.DecodeByte(data[0])
		}
		text.WriteRune(r)
		data = data[size:]
	}
	return text.String()
}

// Encode returns text as it would be saved in s's own encoding, without a byte
// order mark: ready to be appended to the file.
func (s *Source) Encode(text string) ([]byte, error) {
	if s.encoding == nil {
		return []byte(text), nil
	}
	data, err := s.encoding.NewEncoder().Bytes([]byte(text))
	if err != nil {
		return nil, errors.New("the file's encoding cannot hold that text; save the file as UTF-8 first")
	}
	return data, nil
}
