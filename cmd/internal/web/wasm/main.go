//go:build js && wasm

// Command wasm is package web for a browser's worker.
package main

import (
	"encoding/json"
	"errors"
	"net/url"
	"runtime/debug"
	"syscall/js"

	"github.com/squashsheet/squashsheet/cmd/internal/web"
)

func main() {
	debug.SetGCPercent(400) // there is one thread, so a collection holds up the keystroke that it falls in
	app := web.New()
	js.Global().Call("serve", js.FuncOf(func(_ js.Value, args []js.Value) any {
		return valueOf(app.Do(requestOf(args[0])))
	}))
	select {}
}

func requestOf(value js.Value) *web.Request {
	request := &web.Request{Action: value.Get("action").String(), Fields: url.Values{}}
	for i := range value.Get("fields").Length() {
		pair := value.Get("fields").Index(i)
		request.Fields.Add(pair.Index(0).String(), pair.Index(1).String())
	}
	for i := range value.Get("files").Length() {
		given := value.Get("files").Index(i)
		file := web.File{Name: given.Get("name").String(), Data: make([]byte, given.Get("bytes").Length())}
		js.CopyBytesToGo(file.Data, given.Get("bytes"))
		if why := given.Get("error").String(); why != "" {
			file.Err = errors.New(why)
		}
		request.Files = append(request.Files, file)
	}
	return request
}

func valueOf(reply *web.Reply) js.Value {
	text, _ := json.Marshal(reply) // it has only strings
	value := js.Global().Get("JSON").Call("parse", string(text))
	if file := reply.Download; file != nil {
		download, bytes := js.Global().Get("Object").New(), js.Global().Get("Uint8Array").New(len(file.Data))
		js.CopyBytesToJS(bytes, file.Data)
		download.Set("name", file.Name)
		download.Set("bytes", bytes)
		value.Set("download", download)
	}
	return value
}
