package files

import (
	"cmp"
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"

	"github.com/natefinch/atomic"
)

var errLocked = errors.New("another squashsheet is scoring into this file; use that one, or close it first")

// Claim opens a file to change it, and locks it until it is closed or the process ends.
// It refuses one that is read-only, even to root, and one that is claimed already.
// On a disk that has no locks, such as some network shares, it goes on without one.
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
	if isHeld := lock(f); isHeld {
		f.Close()
		return nil, errLocked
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
	if err = errors.Join(err, old.Close()); err != nil { // it is closed now because Windows cannot replace an open file
		return err
	}
	draft, err := writeDraft(target, data, info)
	if err != nil {
		return err
	}
	defer os.Remove(draft)
	return Plain(atomic.ReplaceFile(draft, target))
}

// writeDraft writes a hidden file beside a path, and returns its name. It has the mode
// and the owner of another file, if one is given and the disk has such things.
func writeDraft(beside string, data []byte, like fs.FileInfo) (name string, err error) {
	mode := fs.FileMode(0o666) // less the user's umask
	if like != nil {
		mode = 0o600
	}
	name = filepath.Join(filepath.Dir(beside), ".squashsheet-"+rand.Text())
	draft, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if errors.Is(err, fs.ErrPermission) { // the file itself may well be writable
		return "", errors.New("you do not have permission to write in its directory")
	} else if err != nil {
		return "", Plain(err)
	}
	if like != nil {
		keepOwner(draft, like)
		_ = draft.Chmod(like.Mode())
	}
	_, err = draft.Write(data)
	if err = cmp.Or(err, Sync(draft), draft.Close()); err != nil {
		os.Remove(name)
		return "", Plain(err)
	}
	return name, nil
}

// Sync puts what has been written on the disk, if the disk can be asked to.
func Sync(f *os.File) error {
	if err := f.Sync(); !errors.Is(err, errors.ErrUnsupported) && !errors.Is(err, syscall.EINVAL) {
		return err
	}
	return nil
}

var errExists = errors.New("the file exists; choose another name, or add --force to overwrite it")

// Create writes a new file, which gets its name only once it is whole. It replaces one that exists only if forced to.
func Create(path string, data []byte, force bool) error {
	switch info, err := os.Lstat(path); {
	case err != nil:
	case info.IsDir():
		return errors.New("this is a directory; name a file in it")
	case force:
		return Replace(path, data)
	default:
		return errExists
	}
	draft, err := writeDraft(path, data, nil)
	if err != nil {
		return err
	}
	defer os.Remove(draft)
	switch err := os.Link(draft, path); { // unlike a rename, this fails if another program has just taken the name
	case errors.Is(err, fs.ErrExist):
		return errExists
	case err != nil: // a USB stick has no links
		return Plain(os.Rename(draft, path))
	}
	return nil
}
