//go:build js && wasm

// Command wasm is package web for a browser's worker.
package main

import (
	"errors"
	"net/url"
	"runtime/debug"
	"syscall/js"

	"github.com/squashsheet/squashsheet/cmd/internal/web"
)

func main() {
	// There is one thread, so a collection holds up the keystroke that it falls in.
	debug.SetGCPercent(1000)
	debug.SetMemoryLimit(400 << 20)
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

// valueOf gives a Reply of types.d.ts. Going through JSON would take longer than the check did.
func valueOf(reply *web.Reply) js.Value {
	value := object(map[string]string{
		"place": reply.Place, "cursor": reply.Cursor, "screen": string(reply.Screen), "focus": reply.Focus, "notice": reply.Notice,
	})
	value.Set("store", object(reply.Store))
	value.Set("parts", object(reply.Parts))
	value.Set("values", object(reply.Values))
	if reply.Cells != nil {
		value.Set("cells", object(reply.Cells))
	}
	if file := reply.Download; file != nil {
		download, bytes := object(map[string]string{"name": file.Name}), js.Global().Get("Uint8Array").New(len(file.Data))
		js.CopyBytesToJS(bytes, file.Data)
		download.Set("bytes", bytes)
		value.Set("download", download)
	}
	return value
}

func object[Text ~string](fields map[string]Text) js.Value {
	value := js.Global().Get("Object").New()
	for name, text := range fields {
		value.Set(name, string(text))
	}
	return value
}
