package journal

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

// open returns a journal on a file that has some text, or with no text on a new one.
func open(t *testing.T, text string) *Journal {
	t.Helper()
	path := filepath.Join(t.TempDir(), "match.txt")
	if text != "" {
		if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	j, err := Open(path)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { j.file.Close() })
	return j
}

func (j *Journal) add(line string) error {
	extended, err := j.Extended([]string{line})
	if err != nil {
		return err
	}
	return j.Commit(extended)
}

func (j *Journal) onDisk() string {
	data, _ := os.ReadFile(j.path)
	return string(data)
}

func needsUnix(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows does not let an open file be moved or deleted")
	}
}

func TestALineIsAddedAsTheFileWasSaved(t *testing.T) {
	for before, want := range map[string]string{
		"":                    "ë\n",
		"a":                   "a\në\n",
		"a\r\nb":              "a\r\nb\r\në\r\n",
		"Zo\xeb\r":            "Zo\xeb\r\xeb\r",
		"\xff\xfea\x00\n\x00": "\xff\xfea\x00\n\x00\xeb\x00\n\x00",
	} {
		j := open(t, before)
		if err := j.add("ë"); err != nil || j.onDisk() != want {
			t.Errorf("after %q: got %q, %v; want %q", before, j.onDisk(), err, want)
		}
	}
}

func TestNothingIsAddedOnceSomethingElseHasChangedTheFile(t *testing.T) {
	needsUnix(t)
	const text = "A1 R 0\n"
	for name, change := range map[string]func(path string) error{
		"added to":  func(path string) error { return os.WriteFile(path, []byte(text+"A1 L 1\n"), 0o666) },
		"corrected": func(path string) error { return os.WriteFile(path, []byte("A1 L 0\n"), 0o666) },
		"deleted":   os.Remove,
		"replaced": func(path string) error {
			os.Rename(path, path+"~")
			return os.WriteFile(path, []byte(text), 0o666)
		},
	} {
		j := open(t, text)
		if err := change(j.path); err != nil {
			t.Fatal(err)
		}
		want := j.onDisk()
		if err := j.add("let"); err == nil || !strings.Contains(err.Error(), "by something else") || j.onDisk() != want {
			t.Errorf("%s: got %v, and the file has %q", name, err, j.onDisk())
		}
	}
}

func TestOnlyAFileThatStayedEmptyIsRemoved(t *testing.T) {
	needsUnix(t)
	unused := open(t, "")
	unused.Close()
	if _, err := os.Stat(unused.path); err == nil {
		t.Error("an empty file was left behind")
	}

	saved := open(t, "") // while score asks for the names, a sheet is saved under the same name
	os.WriteFile(saved.path, []byte("A1 R 0\n"), 0o666)
	saved.Close()
	if saved.onDisk() != "A1 R 0\n" {
		t.Error("the sheet was lost")
	}
}
