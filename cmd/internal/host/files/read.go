// Package files reads a file within the size limit, and writes one whole or not at all.
package files

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"slices"
	"syscall"

	"github.com/squashsheet/squashsheet/grammar"
)

// Read appends all of r to buffer, or enough to show that it is too large.
func Read(r io.Reader, buffer []byte) ([]byte, error) {
	for len(buffer) <= grammar.MaxFileSize {
		if len(buffer) == cap(buffer) {
			buffer = slices.Grow(buffer, min(max(len(buffer), 16<<10), grammar.MaxFileSize+1-len(buffer)))
		}
		n, err := r.Read(buffer[len(buffer):cap(buffer)])
		buffer = buffer[:len(buffer)+n]
		if err == io.EOF {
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
