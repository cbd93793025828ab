//go:build unix

package main

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
)

// run returns what a shell command prints, and its exit status.
func run(t *testing.T, dir, command string) (string, int) {
	t.Helper()
	shell := exec.Command("sh", "-c", command)
	shell.Dir = dir
	output, err := shell.CombinedOutput()
	if shell.ProcessState == nil {
		t.Fatal(err)
	}
	return string(output), shell.ProcessState.ExitCode()
}

func TestAKilledScorerLosesNothingAndHoldsNoLock(t *testing.T) {
	dir := t.TempDir()
	scorer := exec.Command("squashsheet", "score", "--json", filepath.Join(dir, "m.txt"))
	in, _ := scorer.StdinPipe()
	out, _ := scorer.StdoutPipe()
	if err := scorer.Start(); err != nil {
		t.Fatal(err)
	}
	defer scorer.Process.Kill()
	steps := bufio.NewReader(out)
	for _, winner := range "BBBAA" {
		fmt.Fprintf(in, `{"rallyWinner": "%c"}`+"\n", winner)
		step, err := steps.ReadString('\n') // it must come before the input ends
		if err != nil || !strings.Contains(step, `"accepted":true`) {
			t.Fatal(step, err)
		}
	}
	output, status := run(t, dir, "echo a | squashsheet score m.txt")
	if status != 2 || !strings.Contains(output, "another squashsheet is scoring") {
		t.Errorf("a second scorer: status %d, %s", status, output)
	}

	for _, command := range []string{"new --force -o m.txt", "convert --to log --force -o m.txt -"} {
		if output, status := run(t, dir, "echo rally A | squashsheet "+command); status != 2 || !strings.Contains(output, "is scoring") {
			t.Errorf("%s: status %d, %s", command, status, output)
		}
	}
	scorer.Process.Kill()
	io.Copy(io.Discard, out)
	scorer.Wait()
	output, status = run(t, dir, "echo u | squashsheet score m.txt")
	if status != 0 || !strings.Contains(output, "2-3; in play") || !strings.Contains(output, "Three–one. Second hand.") {
		t.Errorf("resuming: status %d, %s", status, output)
	}
}

func TestAFullDiskRefusesTheStepAndKeepsTheFileWhole(t *testing.T) {
	dir := t.TempDir()
	output, status := run(t, dir, `ulimit -f 1; yes '{"rallyWinner": "A"}
{"rallyWinner": "B"}' | head -n 150 | squashsheet score --json --points 99 m.txt`)
	accepted := strings.Count(output, `"accepted":true`)
	if status != 2 || accepted == 0 || !strings.Contains(output, "could not be written") {
		t.Fatalf("status %d after %d steps", status, accepted)
	}
	state, status := run(t, dir, "squashsheet show --format json m.txt")
	if status != 0 || !strings.Contains(state, fmt.Sprintf(`"rallyNumber": %d,`, accepted)) {
		t.Errorf("after %d steps: status %d, %s", accepted, status, state)
	}
}

func TestATreeWithTrapsInIt(t *testing.T) {
	dir := t.TempDir()
	run(t, dir, `echo 'game to A' > good.txt; cp good.txt "$(printf '::error\033[2J\n::warning ##[x].txt')"`)
	run(t, dir, `ln -s . loop; ln -s self.txt self.txt`)
	if err := syscall.Mkfifo(filepath.Join(dir, "pipe.txt"), 0o666); err != nil {
		t.Fatal(err)
	}
	for _, format := range []string{"text", "json", "github", "sarif", "gitlab", "junit"} {
		output, status := run(t, dir, "squashsheet check --require-complete --verbose --format "+format+" .")
		if status != 2 || !strings.Contains(output, "good.txt") || !strings.Contains(output, "self.txt: too many") {
			t.Errorf("%s: status %d, %s", format, status, output)
		}
		for line := range strings.Lines(output) {
			ours := format == "github" && strings.HasPrefix(line, "::error file=")
			isCommand := strings.HasPrefix(strings.TrimSpace(line), "::")
			if isCommand && !ours || strings.Contains(line, "##[") || strings.Contains(line, "\x1b") {
				t.Errorf("%s: a file's name acts in %q", format, line)
			}
		}
	}
}

func TestFixKeepsTheModeAndWritesThroughALink(t *testing.T) {
	dir := t.TempDir()
	output, status := run(t, dir, `printf 'a1 r 0\na1 l 5\na1 r 2\n' > real.txt; chmod 640 real.txt; ln -s real.txt link.txt
		squashsheet fix --write link.txt && test -L link.txt && cat real.txt && ls`)
	info, err := os.Stat(filepath.Join(dir, "real.txt"))
	if status != 0 || err != nil || info.Mode().Perm() != 0o640 || !strings.HasSuffix(output, "a1 l 1\na1 r 2\nlink.txt\nreal.txt\n") {
		t.Errorf("status %d, %v, %v\n%s", status, info.Mode(), err, output)
	}
}

func TestFixKeepsTheOwner(t *testing.T) {
	if os.Geteuid() != 0 {
		t.Skip("only root can give a file away")
	}
	output, _ := run(t, t.TempDir(), `printf 'a1 r 0\na1 l 5\na1 r 2\n' > s.txt; chown 1234:5678 s.txt; squashsheet fix -w s.txt; ls -n`)
	if !strings.Contains(output, "made 1 fix") || !regexp.MustCompile(`1234 +5678`).MatchString(output) {
		t.Error(output)
	}
}

func TestTheOrderOfOutputNeverVaries(t *testing.T) {
	dir := t.TempDir()
	for i := range 400 {
		os.WriteFile(filepath.Join(dir, fmt.Sprintf("%03d.txt", i)), fmt.Appendf(nil, "a1 r 0\na1 l %d\na1 r 2\n", i%7), 0o666)
	}
	one, _ := run(t, dir, "GOMAXPROCS=1 squashsheet check -v .")
	many, _ := run(t, dir, "GOMAXPROCS=8 squashsheet check -v .")
	if one != many || !strings.Contains(one, "Checked 400 files") || strings.Index(one, "398.txt") > strings.Index(one, "399.txt") {
		t.Error("one core and eight give different output")
	}
}

// TestInstalling unpacks a release archive, and installs from a clone, and has
// each program check a sheet from outside the checkout.
func TestInstalling(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds the program twice")
	}
	checkout, _ := filepath.Abs("../..")
	const checks = " check final.txt | grep '^final.txt: ok'"
	script := `set -e; work=$PWD; cp "$checkout/testdata/examples/final.txt" .
		make -s -C "$checkout" dist VERSION=v9.9.9 DIST="-out $work -platforms $(go env GOOS)/$(go env GOARCH)"
		grep -q "$( (sha256sum *.tar.gz || shasum -a 256 *.tar.gz) 2>/dev/null)" checksums.txt
		tar xzf squashsheet_v9.9.9_*.tar.gz; mv squashsheet_v9.9.9_*/ unpacked
		test -s unpacked/man/squashsheet-check.1; test -s unpacked/completions/squashsheet.bash
		unpacked/squashsheet --version | grep -x 'squashsheet v9.9.9'
		unpacked/squashsheet` + checks + `
		if git -C "$checkout" rev-parse HEAD >/dev/null 2>&1; then
			git clone -q "file://$checkout" clone; make -s -C clone install PREFIX="$work/prefix"; rm -rf clone
			prefix/bin/squashsheet` + checks + `
		fi`
	t.Setenv("checkout", checkout)
	if output, status := run(t, t.TempDir(), script); status != 0 {
		t.Error(output)
	}
}

const fixable = `printf 'a1 r 0\na1 l 5\na1 r 2\n'`

func TestAFullDiskLeavesNoFileHalfWritten(t *testing.T) {
	for _, command := range []string{"fix --write s.txt", "new --force -o s.txt", "new -o blank.txt", "score match.txt </dev/null"} {
		output, _ := run(t, t.TempDir(), fixable+" > s.txt; (ulimit -f 0; squashsheet "+command+"; echo $?); ls -A; cat s.txt")
		if !strings.HasSuffix(output, "file too large\n2\ns.txt\na1 r 0\na1 l 5\na1 r 2\n") {
			t.Errorf("%s: %s", command, output)
		}
	}
}

func TestFixDoesNotWriteIntoAPipe(t *testing.T) {
	output, status := run(t, t.TempDir(), "mkfifo s.txt; "+fixable+" > s.txt & squashsheet fix --write s.txt")
	if status != 2 || !strings.Contains(output, "a pipe cannot be changed in place") {
		t.Errorf("status %d, %s", status, output)
	}
}

func TestWhatAUserMayNotDoIsNamed(t *testing.T) {
	if os.Geteuid() == 0 {
		t.Skip("root may read and write anywhere")
	}
	const script = "mkdir desk; " + fixable + " > desk/s.txt; chmod %s; squashsheet %s; echo $?; chmod -R u+rwx desk; cat desk/*"
	for _, test := range []struct{ mode, command, want string }{
		{"555 desk", "fix --write desk", "left as it was: you do not have permission to write in its directory"},
		{"555 desk", "new -o desk/blank.txt", "blank.txt: you do not have permission to write in its directory"},
		{"000 desk", "check desk", "desk: permission denied"},
		{"200 desk/s.txt", "fix --write desk", "s.txt: permission denied"},
	} {
		output, _ := run(t, t.TempDir(), fmt.Sprintf(script, test.mode, test.command))
		if !strings.Contains(output, test.want) || !strings.HasSuffix(output, "2\na1 r 0\na1 l 5\na1 r 2\n") {
			t.Errorf("%s: %s", test.command, output)
		}
	}
}

func TestALineThatIsTooLongCostsOnlyItself(t *testing.T) {
	long := strings.Repeat("a", 40<<10)
	for flag, rally := range map[string]string{"": "b", "--json": `{"rallyWinner": "B"}`} {
		dir := t.TempDir()
		os.WriteFile(filepath.Join(dir, "input"), []byte(long+"\n\n"+rally), 0o666) // the last line has no end
		output, status := run(t, dir, "squashsheet score "+flag+" m.txt < input && cat m.txt")
		if status != 0 || strings.Count(output, "longer than the limit of 16 KiB") != 1 || !strings.HasSuffix(output, "A2 / in A col 0\n") {
			t.Errorf("%q: status %d, %s", flag, status, output)
		}
	}
}
