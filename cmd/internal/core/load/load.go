// Package load reads a sheet from a file of any supported kind.
package load

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/squore"
	"github.com/squashsheet/squashsheet/grammar/xlsx"
)

// A Kind is a file's format.
type Kind int

const (
	Text Kind = iota
	Workbook
	Squore
)

// KindOf goes by a file's content where it can, since names mislead.
func KindOf(name string, data []byte) Kind {
	extension := strings.ToLower(filepath.Ext(name))
	object, isObject := bytes.CutPrefix(bytes.TrimLeft(data, "\ufeff \t\r\n"), []byte("{"))
	switch {
	case bytes.HasPrefix(data, []byte("PK\x03\x04")):
		return Workbook
	case extension == ".sb" || extension == ".json" || isObject && bytes.HasPrefix(bytes.TrimLeft(object, " \t\r\n"), []byte(`"`)):
		return Squore
	}
	return Text
}

// Parse reads the content of a file. The sheet keeps no reference to data.
func Parse(name string, data []byte) (*grammar.Sheet, error) {
	switch KindOf(name, data) {
	case Workbook:
		return xlsx.Parse(data)
	case Squore:
		return squore.Parse(data)
	}
	return grammar.Parse(data)
}

// Read appends all of r to buffer, or enough to show that it is too large.
func Read(r io.Reader, buffer []byte) ([]byte, error) {
	for len(buffer) <= grammar.MaxFileSize {
		if len(buffer) == cap(buffer) {
			buffer = slices.Grow(buffer, min(max(len(buffer), 16<<10), grammar.MaxFileSize+1-len(buffer)))
		}
		n, err := r.Read(buffer[len(buffer):cap(buffer)])
		if buffer = buffer[:len(buffer)+n]; err == io.EOF {
			break
		} else if err != nil {
			return buffer, Plain(err)
		}
	}
	return buffer, nil
}

// ReadFile is Read for the file at a path.
func ReadFile(path string, buffer []byte) ([]byte, error) { return readFile(path, 0, buffer) }

// ReadOrdinary is ReadFile for a file that was seen to be an ordinary one. It
// cannot hang if that has changed, and spares package os four system calls.
func ReadOrdinary(path string, buffer []byte) ([]byte, error) {
	return readFile(path, syscall.O_NONBLOCK, buffer)
}

func readFile(path string, flags int, buffer []byte) ([]byte, error) {
	f, err := os.OpenFile(path, os.O_RDONLY|flags, 0)
	if err != nil {
		return buffer, Plain(err)
	}
	defer f.Close()
	return Read(f, buffer)
}

// Plain returns a file error without the system call and the path, which a
// message gives in its own way.
func Plain(err error) error {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		return pathError.Err
	}
	if linkError, ok := errors.AsType[*os.LinkError](err); ok {
		return linkError.Err
	}
	return err
}
