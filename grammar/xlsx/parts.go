package xlsx

import (
	"archive/zip"
	"bytes"
	"cmp"
	"fmt"
	"io"
	"path"
	"regexp"
	"strings"

	"github.com/beevik/etree"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// A book is the archive of a workbook. Its parts are XML files that refer to one another.
// Only those that are asked for with edit or add differ in its copy.
type book struct {
	archive *zip.Reader
	files   map[string]*zip.File       // by their names in lower case, since case does not matter
	edited  map[string]*etree.Document // likewise
	added   []string
	main    string // the part that lists the tabs
	err     error  // the first failure to read or write a part
}

func open(data []byte) (*book, error) {
	packed, err := workbook.Open(data)
	if err != nil {
		return nil, err
	}
	b := &book{archive: packed, files: map[string]*zip.File{}, edited: map[string]*etree.Document{}}
	for _, file := range packed.File {
		b.files[keyOf(file.Name)] = file
	}
	b.main = cmp.Or(b.relatedAs("", "officeDocument"), "xl/workbook.xml")
	if !b.has(b.main) || !strings.HasSuffix(b.main, ".xml") {
		return nil, errNotAWorkbook
	}
	if root := b.read(b.main); b.err == nil && root.Tag != "workbook" {
		return nil, errNotAWorkbook
	}
	return b, b.failure()
}

func keyOf(name string) string { return strings.ToLower(strings.ReplaceAll(name, `\`, "/")) }

func (b *book) failure() error {
	if b.err == nil {
		return nil
	}
	return workbook.Damaged(b.err)
}

func (b *book) fail(part string, err error) {
	if b.err == nil && err != nil {
		b.err = fmt.Errorf("%s: %w", part, err)
	}
}

var utf16Label = regexp.MustCompile(`(?i)^(<\?xml[^>]*)utf-16`)

// content returns the XML of a part. It may be saved as UTF-16, and is returned as UTF-8.
func (b *book) content(name string) []byte {
	file := b.files[keyOf(name)]
	if file == nil {
		b.fail(name, zip.ErrFormat)
		return nil
	}
	packed, err := file.Open()
	var data []byte
	if err == nil {
		data, err = io.ReadAll(transform.NewReader(packed, unicode.BOMOverride(transform.Nop)))
	}
	b.fail(name, err)
	return utf16Label.ReplaceAll(data, []byte("${1}UTF-8"))
}

func newDocument() *etree.Document {
	doc := etree.NewDocument()
	doc.ReadSettings.CharsetReader = charsetReader
	doc.WriteSettings = etree.WriteSettings{CanonicalText: true, CanonicalAttrVal: true}
	return doc
}

func (b *book) parse(name string) *etree.Document {
	doc := newDocument()
	b.fail(name, doc.ReadFromBytes(b.content(name)))
	if doc.Root() == nil {
		b.fail(name, io.ErrUnexpectedEOF)
		doc.CreateElement("empty")
	}
	return doc
}

// read returns the root of a part that is not to be changed.
func (b *book) read(name string) *etree.Element {
	if doc := b.edited[keyOf(name)]; doc != nil {
		return doc.Root()
	}
	return b.parse(name).Root()
}

// edit returns the root of a part, to be changed.
func (b *book) edit(name string) *etree.Element {
	if b.edited[keyOf(name)] == nil {
		b.edited[keyOf(name)] = b.parse(name)
	}
	return b.read(name)
}

// add makes a part of the workbook, such as a "worksheet". It returns its root, and the id that the workbook knows it by.
func (b *book) add(kind, rootTag string) (root *etree.Element, id string) {
	target := unused(kind+"%d.xml", func(name string) bool { return b.has(path.Join(path.Dir(b.main), name)) })
	name := path.Join(path.Dir(b.main), target)
	doc := newDocument()
	doc.CreateProcInst("xml", declaration)
	root = doc.CreateElement(rootTag)
	root.CreateAttr("xmlns", b.read(b.main).NamespaceURI())
	b.edited[keyOf(name)] = doc
	b.added = append(b.added, name)

	const contentType = "application/vnd.openxmlformats-officedocument.spreadsheetml.%s+xml"
	addChild(b.edit("[Content_Types].xml"), "Override", "PartName", "/"+name, "ContentType", fmt.Sprintf(contentType, kind))

	relations := b.edit(relationsOf(b.main))
	id = unused("rId%d", func(id string) bool { return childWith(relations, "Id", id) != nil })
	addChild(relations, "Relationship", "Id", id, "Type", b.relationFamily()+"/"+kind, "Target", target)
	return root, id
}

func (b *book) has(name string) bool {
	return b.files[keyOf(name)] != nil || b.edited[keyOf(name)] != nil
}

// relationFamily returns what the types of the workbook's relations start with, which differs in a strict workbook.
func (b *book) relationFamily() string {
	if strings.Contains(b.read(b.main).NamespaceURI(), "purl.oclc.org") {
		return "http://purl.oclc.org/ooxml/officeDocument/relationships"
	}
	return "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
}

// unused numbers a name, from 1, until it is one that is not taken.
func unused(format string, isTaken func(string) bool) string {
	for n := 1; ; n++ {
		if name := fmt.Sprintf(format, n); !isTaken(name) {
			return name
		}
	}
}

func relationsOf(part string) string {
	dir, name := path.Split(part)
	return dir + "_rels/" + name + ".rels"
}

type relation struct{ id, kind, part string }

// related returns the parts that one refers to. Those of the archive itself are under "".
func (b *book) related(part string) (list []relation) {
	if !b.has(relationsOf(part)) {
		return nil
	}
	for _, r := range b.read(relationsOf(part)).ChildElements() {
		target := strings.ReplaceAll(attribute(r, "Target"), `\`, "/")
		if !path.IsAbs(target) {
			target = path.Join(path.Dir(part), target)
		}
		list = append(list, relation{attribute(r, "Id"), path.Base(attribute(r, "Type")), strings.TrimPrefix(path.Clean(target), "/")})
	}
	return list
}

func (b *book) relatedAs(part, kind string) string {
	for _, r := range b.related(part) {
		if r.kind == kind {
			return r.part
		}
	}
	return ""
}

// tabs returns the part of each tab that has cells, by the tab's name.
func (b *book) tabs() map[string]string {
	byID, parts := map[string]string{}, map[string]string{}
	for _, r := range b.related(b.main) {
		if r.kind == "worksheet" {
			byID[r.id] = r.part
		}
	}
	for _, tab := range b.read(b.main).FindElements("sheets/sheet") {
		if part := byID[attribute(tab, "id")]; part != "" {
			parts[attribute(tab, "name")] = part
		}
	}
	return parts
}

const declaration = `version="1.0" encoding="UTF-8" standalone="yes"`

// bytes returns the copy. A part that was not edited is not even unpacked.
func (b *book) bytes() ([]byte, error) {
	var packed bytes.Buffer
	w := zip.NewWriter(&packed)
	for _, file := range b.archive.File {
		switch {
		case strings.HasSuffix(file.Name, "/"): // a folder, which archive/zip cannot copy if it was compressed
			_, err := w.CreateHeader(&zip.FileHeader{Name: file.Name, Modified: file.Modified})
			b.fail(file.Name, err)
		case b.edited[keyOf(file.Name)] == nil:
			b.fail(file.Name, w.Copy(file))
		default:
			b.write(w, zip.FileHeader{Name: file.Name, Method: zip.Deflate, Modified: file.Modified})
		}
	}
	for _, name := range b.added {
		b.write(w, zip.FileHeader{Name: name, Method: zip.Deflate})
	}
	b.fail("archive", cmp.Or(w.SetComment(b.archive.Comment), w.Close()))
	return packed.Bytes(), b.failure()
}

func (b *book) write(w *zip.Writer, header zip.FileHeader) {
	doc := b.edited[keyOf(header.Name)]
	if first, ok := doc.Child[0].(*etree.ProcInst); ok && first.Target == "xml" {
		first.Inst = declaration
	}
	part, err := w.CreateHeader(&header)
	if err == nil {
		_, err = doc.WriteTo(part)
	}
	b.fail(header.Name, err)
}

// inUTF8 returns the archive with none of its XML in UTF-16, which excelize cannot read.
func (b *book) inUTF8(data []byte) ([]byte, error) {
	recoded := &book{archive: b.archive, files: b.files, edited: map[string]*etree.Document{}}
	for name, file := range b.files {
		if (strings.HasSuffix(name, ".xml") || strings.HasSuffix(name, ".rels")) && isUTF16(file) {
			recoded.edit(name)
		}
	}
	if len(recoded.edited) == 0 {
		return data, nil
	}
	return recoded.bytes()
}

func isUTF16(file *zip.File) bool {
	var start [2]byte
	if content, err := file.Open(); err == nil {
		_, _ = io.ReadFull(content, start[:]) // a shorter part has no byte order mark
	}
	return start == [2]byte{0xff, 0xfe} || start == [2]byte{0xfe, 0xff}
}
