package book

import (
	"bytes"
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/xuri/excelize/v2"
)

// excelize cannot add to the comments of a workbook that LibreOffice or a script has
// saved. So they are all taken off, and put back with ours among them.

const author = "squashsheet"

// ownText is how a finding starts, which may follow the user's words in one comment.
var ownText = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?s)(?:^|\n\n)(?:error|warning) \([a-z-]+\): .*`) })

// A note is the comment on one cell.
type note struct{ author, theirs, ours string }

// notes holds a workbook's by place.
type notes map[string]note

// takeNotes leaves a workbook that has just been opened with no comments.
func (f *File) takeNotes(reader *excelize.File) notes {
	found := notes{}
	for _, tab := range reader.GetSheetList() {
		comments, err := reader.GetComments(tab)
		f.Try(err)
		for _, c := range comments {
			for _, run := range c.Paragraph {
				c.Text += run.Text
			}
			ours := ownText().FindString(c.Text)
			found[tab+"!"+c.Cell] = note{c.Author, strings.TrimSuffix(c.Text, ours), strings.TrimSpace(ours)}
		}
	}
	if len(found) > 0 && !f.hasOtherShapes() {
		f.dropShapes()
		return found
	}
	for place := range found {
		f.Try(f.DeleteComment(split(place)))
	}
	return found
}

// hasOtherShapes reports whether buttons or pictures are drawn in the same parts as comments.
func (f *File) hasOtherShapes() bool {
	for name, part := range f.parts {
		has := func(tag string) bool { return bytes.Contains(part, []byte(tag)) }
		if strings.HasPrefix(name, "xl/worksheets/") && (has("<controls") || has("<oleObjects") || has("<legacyDrawingHF")) {
			return true
		}
	}
	return false
}

// dropShapes removes the parts that hold comments, and what refers to them.
func (f *File) dropShapes() {
	references := regexp.MustCompile(`<(?:legacyDrawing |Relationship [^>]*/(?:comments|vmlDrawing)"|` +
		`Override [^>]*(?:comments\+xml|vmlDrawing)")[^>]*?(?:/>|></\w+>)`)
	for name, part := range f.parts {
		if strings.HasPrefix(name, "xl/comments") || strings.HasSuffix(name, ".vml") {
			f.Pkg.Delete(name)
		} else if strings.HasSuffix(name, ".xml") || strings.HasSuffix(name, ".rels") {
			f.Pkg.Store(name, references.ReplaceAll(part, nil))
		}
	}
}

// parts yields the files in a workbook as they were read.
func (f *File) parts(yield func(name string, content []byte) bool) {
	for key, value := range f.Pkg.Range {
		name, _ := key.(string)
		content, _ := value.([]byte)
		if !yield(name, content) {
			return
		}
	}
}

func (f *File) putNotes(all notes) {
	const width, lineHeight, lettersPerLine = 320, 18, 45
	for _, place := range slices.Sorted(maps.Keys(all)) {
		n := all[place]
		text := strings.Trim(n.theirs+"\n\n"+n.ours, "\n")
		if text == "" {
			continue
		}
		tab, cell := split(place)
		height := uint(lineHeight * (len(text)/lettersPerLine + strings.Count(text, "\n") + 2))
		f.Try(f.AddComment(tab, excelize.Comment{Cell: cell, Author: cmp.Or(n.author, author), Text: text, Width: width, Height: height}))
	}
}
