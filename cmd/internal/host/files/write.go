package files

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
)

// Replace gives an existing file new content. It keeps the file's mode, and
// writes through a link rather than over it.
func Replace(path string, data []byte) error {
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		return Plain(err)
	}
	if info, err := os.Stat(target); err == nil && !info.Mode().IsRegular() {
		return errors.New("this is not an ordinary file")
	}
	return atomic.WriteFile(target, bytes.NewReader(data))
}

// Create writes a new file. It replaces one that exists only if forced to.
func Create(path string, data []byte, force bool) error {
	// Claiming the name first makes the check and the write one act, and
	// leaves the file's mode to the user's umask.
	claim, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	switch {
	case errors.Is(err, fs.ErrExist) && force:
		return Replace(path, data)
	case errors.Is(err, fs.ErrExist):
		return errors.New("the file exists; choose another name, or add --force to overwrite it")
	case err != nil:
		return Plain(err)
	}
	if err = claim.Close(); err == nil {
		err = Replace(path, data)
	}
	if err != nil {
		os.Remove(path)
	}
	return err
}
