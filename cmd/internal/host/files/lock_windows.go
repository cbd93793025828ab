package files

import (
	"errors"
	"io/fs"
	"math"
	"os"

	"golang.org/x/sys/windows"
)

// lock takes a byte far past the end of the file. A lock on Windows bars
// readers too, and check and show must still work during a match.
func lock(f *os.File) (isHeld bool) {
	at := &windows.Overlapped{OffsetHigh: math.MaxInt32}
	err := windows.LockFileEx(windows.Handle(f.Fd()), windows.LOCKFILE_EXCLUSIVE_LOCK|windows.LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0, at)
	return errors.Is(err, windows.ERROR_LOCK_VIOLATION)
}

// keepOwner has nothing to do: a file takes its rights from its folder.
func keepOwner(*os.File, fs.FileInfo) {}
