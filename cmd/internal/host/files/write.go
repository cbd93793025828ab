package files

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
)

var errLocked = errors.New("another squashsheet is scoring into this file; use that one, or close it first")

// Claim opens a file to change it, and locks it until it is closed or the process ends.
// It refuses one that is read-only, even to root, and one that is claimed already.
func Claim(path string, flags int) (*os.File, error) {
	switch info, err := os.Stat(path); {
	case err != nil:
	case !info.Mode().IsRegular():
		return nil, errors.New("this is not an ordinary file")
	case info.Mode().Perm()&0o222 == 0:
		return nil, errors.New("the file is read-only")
	}
	f, err := os.OpenFile(path, os.O_RDWR|flags, 0o666)
	if err != nil {
		return nil, Plain(err)
	}
	if err := lock(f); err != nil {
		f.Close()
		return nil, err
	}
	return f, nil
}

// Replace gives an existing file new content, in one step. It keeps the file's
// mode and owner, and writes through a link rather than over it.
func Replace(path string, data []byte) error {
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		return Plain(err)
	}
	old, err := Claim(target, 0)
	if err != nil {
		return err
	}
	info, err := old.Stat()
	if err = errors.Join(err, old.Close()); err != nil { // Windows replaces no file that is open
		return err
	}
	draft, err := os.CreateTemp(filepath.Dir(target), ".squashsheet-*")
	if err != nil {
		return Plain(err)
	}
	defer os.Remove(draft.Name())
	keepOwner(draft, info)
	_, err = draft.Write(data)
	if err = cmp.Or(err, draft.Chmod(info.Mode()), draft.Sync(), draft.Close()); err != nil {
		return Plain(err)
	}
	return Plain(atomic.ReplaceFile(draft.Name(), target))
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
