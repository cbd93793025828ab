package web

import (
	"archive/zip"
	"bytes"
	"cmp"
	"crypto/rand"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"
	"time"
)

const (
	itemPrefix  = "squashsheet.item." // and its id, in the browser's store
	releasedKey = "squashsheet.match" // where format 2 kept the log of its one match
)

// A library is every match that has been scored in this browser, and every sheet opened or typed.
type library struct {
	items   map[string]*item
	changed map[string]bool // the keys that the browser has yet to be told of
	deleted *item           // the last, which can be restored
}

func newLibrary() library { return library{items: map[string]*item{}, changed: map[string]bool{}} }

// add returns a new item.
func (l *library) add(from origin, name string, c content) *item {
	it := &item{id: rand.Text(), Origin: from, Name: name, Begun: time.Now(), content: c}
	l.put(it)
	return it
}

// put marks an item to be stored when the request ends.
func (l *library) put(it *item) {
	l.items[it.id], l.changed[itemPrefix+it.id] = it, true
}

func (l *library) remove(it *item) {
	delete(l.items, it.id)
	l.changed[itemPrefix+it.id] = true
}

func (l *library) flush(reply *Reply) error {
	for key := range l.changed {
		reply.Store[key] = ""
		if it := l.items[strings.TrimPrefix(key, itemPrefix)]; it != nil && !it.isNoSheet {
			text, err := json.Marshal(it)
			if err != nil {
				return err
			}
			reply.Store[key] = string(text)
		}
	}
	clear(l.changed)
	return nil
}

// take reads the stored values that come with a request. One that is empty has been removed.
func (l *library) take(r *Request) {
	for key := range r.Fields {
		id, isItem := strings.CutPrefix(key, itemPrefix)
		text := []byte(r.get(key))
		if !isItem {
			continue
		}
		if len(text) == 0 {
			delete(l.items, id)
			continue
		}
		stored := item{id: id}
		if json.Unmarshal(text, &stored) != nil {
			stored = item{id: id, Origin: opened, Name: "damaged.json", Status: "not read", content: content{Data: text}}
		}
		l.items[id] = cmp.Or(l.items[id], new(item))
		*l.items[id] = stored // in place, since a screen may have it open
	}
}

// adoptReleased moves the match that format 2 stored into the library, if a request has one.
func (l *library) adoptReleased(r *Request) *item {
	log := []byte(r.get(releasedKey))
	if len(log) == 0 {
		return nil
	}
	l.changed[releasedKey] = true
	if it := l.holding(log); it != nil {
		return it
	}
	return l.add(scored, "", content{Data: log})
}

// holding returns the item that has some content, or nil.
func (l *library) holding(data []byte) *item {
	for _, it := range l.items {
		if bytes.Equal(it.Data, data) {
			return it
		}
	}
	return nil
}

// sorted returns the items with the latest first.
func (l *library) sorted() []*item {
	latestFirst := func(a, b *item) int { return cmp.Or(b.Begun.Compare(a.Begun), cmp.Compare(a.id, b.id)) }
	return slices.DeleteFunc(slices.SortedFunc(maps.Values(l.items), latestFirst), func(it *item) bool { return it.isNoSheet })
}

func (l *library) itemOf(r *Request) (*item, error) {
	if it := l.items[r.get("file")]; it != nil {
		return it, nil
	}
	return nil, errGone
}

// itemsOf returns the items that a request names, or all of them if it names none.
func (l *library) itemsOf(r *Request) []*item {
	named := r.Fields["file"]
	return slices.DeleteFunc(l.sorted(), func(it *item) bool {
		return named != nil && !slices.Contains(named, it.id) && !slices.Contains(named, itemPrefix+it.id)
	})
}

type libraryView struct {
	Items   []*item
	Deleted *item
}

func (l *library) draw(_ *Request, reply *Reply) error {
	return fill(reply, "library", "library", libraryView{l.sorted(), l.deleted})
}

func (l *library) restore(r *Request, reply *Reply) error {
	if l.deleted == nil {
		return errGone
	}
	l.put(l.deleted)
	l.deleted = nil
	return l.draw(r, reply)
}

func (l *library) save(r *Request, reply *Reply) error {
	it, err := l.itemOf(r)
	if err == nil {
		reply.Download = &File{Name: it.fileName(), Data: it.Data}
	}
	return err
}

// saveAll gives several items as one zip file, and one as itself.
func (l *library) saveAll(r *Request, reply *Reply) error {
	items := l.itemsOf(r)
	switch len(items) {
	case 0:
		return errors.New("there is nothing to download")
	case 1:
		reply.Download = &File{Name: items[0].fileName(), Data: items[0].Data}
		return nil
	}
	var packed bytes.Buffer
	archive, taken := zip.NewWriter(&packed), map[string]bool{}
	for _, it := range items {
		name := freeName(it.fileName(), func(name string) bool { return taken[strings.ToLower(name)] })
		taken[strings.ToLower(name)] = true
		w, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: it.Begun})
		if err == nil {
			_, err = w.Write(it.Data)
		}
		if err != nil {
			return err
		}
	}
	err := archive.Close()
	reply.Download = &File{Name: "score sheets " + time.Now().Format(time.DateOnly) + ".zip", Data: packed.Bytes()}
	return err
}
