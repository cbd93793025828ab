// Package journal keeps a live match in a log file, so that no rally that has
// been shown is lost to a kill, a closed terminal or a full disk.
package journal

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/cmd/internal/host/files"
	"github.com/squashsheet/squashsheet/grammar"
)

// A Journal is a file that this process alone appends to.
type Journal struct {
	path    string
	file    *os.File
	data    []byte // all that is in the file
	created bool
}

// Open locks and reads a file, creating it if need be. The lock goes with the
// process, however that ends.
func Open(path string) (*Journal, error) {
	_, err := os.Stat(path)
	j := &Journal{path: path, created: errors.Is(err, fs.ErrNotExist)}
	if j.file, err = files.Claim(path, os.O_CREATE); err != nil {
		return nil, err
	}
	if j.data, err = files.Read(j.file, nil); err != nil {
		j.file.Close()
		return nil, err
	}
	return j, nil
}

// Data returns the file's content.
func (j *Journal) Data() []byte { return j.data }

// Close closes the file. It also removes it, if Open created it and nobody has written to it.
func (j *Journal) Close() {
	if j.created && len(j.data) == 0 && j.isUntouched() {
		os.Remove(j.path)
	}
	j.file.Close() // every write has been synced
}

// Extended returns what the file would hold with some lines added, in its own
// encoding and line ends.
func (j *Journal) Extended(lines []string) ([]byte, error) {
	source, err := grammar.Decode(j.data)
	if err != nil {
		return nil, err
	}
	text := strings.Join(lines, source.LineEnd()) + source.LineEnd()
	if old := source.String(); old != "" && !strings.ContainsAny(old[len(old)-1:], "\r\n") {
		text = source.LineEnd() + text
	}
	added, err := source.Encode(text)
	return slices.Concat(j.data, added), err
}

// Commit appends the end of what Extended returned, and has it on disk before
// it returns. If that fails, the file is as it was.
func (j *Journal) Commit(extended []byte) error {
	size := int64(len(j.data))
	if !j.isUntouched() {
		return errors.New("the file has been changed, moved or deleted by something else; quit and start again to resume from it")
	}
	_, err := j.file.WriteAt(extended[size:], size)
	if err == nil {
		err = files.Sync(j.file)
	}
	if err != nil {
		if undoErr := j.file.Truncate(size); undoErr != nil {
			return fmt.Errorf("%w, and its last line may be cut short", files.Plain(err))
		}
		return files.Plain(err)
	}
	if size == 0 {
		syncName(j.path)
	}
	j.data = extended
	return nil
}

// isUntouched reports whether the path still names the open file, and that file is as this process left it.
func (j *Journal) isUntouched() bool {
	opened, err := j.file.Stat()
	if err != nil {
		return false
	}
	named, err := os.Stat(j.path)
	if err != nil || !os.SameFile(opened, named) || opened.Size() != int64(len(j.data)) {
		return false
	}
	now := make([]byte, len(j.data)) // changing an R to an L keeps the length
	_, err = j.file.ReadAt(now, 0)
	return err == nil && bytes.Equal(now, j.data)
}

// syncName puts a new file's name on disk, where the system allows it.
func syncName(path string) {
	if dir, err := os.Open(filepath.Dir(path)); err == nil {
		_ = dir.Sync()
		dir.Close()
	}
}
