package xlsx

import (
	"io"
	"slices"
	"strconv"

	"github.com/beevik/etree"
	"golang.org/x/text/encoding/htmlindex"
)

func charsetReader(label string, input io.Reader) (io.Reader, error) {
	encoding, err := htmlindex.Get(label)
	if err != nil {
		return nil, err
	}
	return encoding.NewDecoder().Reader(input), nil
}

func attribute(e *etree.Element, name string) string { return e.SelectAttrValue(name, "") }

// number returns 0 for an attribute that is missing.
func number(e *etree.Element, name string) int {
	n, _ := strconv.Atoi(attribute(e, name))
	return n
}

func childWith(parent *etree.Element, name, value string) *etree.Element {
	for child := range parent.ChildElementsSeq() {
		if attribute(child, name) == value {
			return child
		}
	}
	return nil
}

// addChild adds an element in its parent's namespace, with attributes given as names and values in turn.
func addChild(parent *etree.Element, tag string, attributes ...string) *etree.Element {
	return insertChild(parent, len(parent.Child), tag, attributes...)
}

func insertChild(parent *etree.Element, at int, tag string, attributes ...string) *etree.Element {
	child := etree.NewElement(tag)
	child.Space = parent.Space
	for pair := range slices.Chunk(attributes, 2) {
		child.CreateAttr(pair[0], pair[1])
	}
	parent.InsertChildAt(at, child)
	return child
}

// placeAfter returns the index that follows the last child with one of some tags.
// Excel refuses a part whose elements are not in the standard's order.
func placeAfter(parent *etree.Element, tags ...string) (at int) {
	for child := range parent.ChildElementsSeq() {
		if slices.Contains(tags, child.Tag) {
			at = child.Index() + 1
		}
	}
	return at
}

// section returns a child, which is made after those with the earlier tags if there is none.
func section(parent *etree.Element, tag string, earlier ...string) *etree.Element {
	if child := parent.SelectElement(tag); child != nil {
		return child
	}
	return insertChild(parent, placeAfter(parent, earlier...), tag)
}

func recount(list *etree.Element) { list.CreateAttr("count", strconv.Itoa(len(list.ChildElements()))) }

// removeChildren takes one pass, where removing them one by one would take a pass each.
func removeChildren(parent *etree.Element, isUnwanted func(*etree.Element) bool) {
	children := slices.Clone(parent.Child)
	for i := range slices.Backward(children) {
		parent.RemoveChildAt(i)
	}
	for _, token := range children {
		if child, ok := token.(*etree.Element); !ok || !isUnwanted(child) {
			parent.AddChild(token)
		}
	}
}

func addText(parent *etree.Element, text string) {
	addChild(parent, "t", "xml:space", "preserve").SetText(text)
}
