package wire

import (
	"embed"
	"encoding/json"
	"regexp"
)

//go:embed schemas/*.json
var schemas embed.FS

// SchemaNames lists the names that Schema takes.
var SchemaNames = []string{"report", "results", "marks", "state", "event", "step", "grid"}

// Schema returns a JSON Schema that stands alone: each is stored without the
// definitions that they share, and gets those that it refers to.
func Schema(name string) (map[string]json.RawMessage, error) {
	read := func(name string) (object map[string]json.RawMessage, data []byte, err error) {
		if data, err = schemas.ReadFile("schemas/" + name + ".json"); err == nil {
			err = json.Unmarshal(data, &object)
		}
		return object, data, err
	}
	shared, _, err := read("shared")
	if err != nil {
		return nil, err
	}
	schema, text, err := read(name)
	if err != nil {
		return nil, err
	}
	reference := regexp.MustCompile(`#/\$defs/(\w+)`)
	used := map[string]json.RawMessage{}
	for pending := [][]byte{text}; len(pending) > 0; pending = pending[1:] {
		for _, match := range reference.FindAllSubmatch(pending[0], -1) {
			if name := string(match[1]); used[name] == nil {
				used[name] = shared[name]
				pending = append(pending, shared[name])
			}
		}
	}
	schema["$defs"], err = json.Marshal(used)
	return schema, err
}
