package main

import (
	"flag"
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

var update = flag.Bool("update", false, "rewrite the output that the scripts and the docs expect")

// TestMain puts this program on the PATH, for every test in the package.
func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"squashsheet": main})
}

func TestScripts(t *testing.T) {
	examples, _ := filepath.Abs("../../testdata/examples")
	testscript.Run(t, testscript.Params{
		Dir:           "../../testdata/script",
		UpdateScripts: *update,
		Setup: func(env *testscript.Env) error {
			return os.CopyFS(env.WorkDir, os.DirFS(examples))
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"status": status, "conforms": conforms, "type": typeIn, "comment": comment,
			"cells": cells,
		},
	})
}

// status runs "status N ARGS...", which expects squashsheet to exit with N.
func status(ts *testscript.TestScript, _ bool, args []string) {
	got := 0
	if err := ts.Exec("squashsheet", args[1:]...); err != nil {
		exit, ok := err.(interface{ ExitCode() int })
		if !ok {
			ts.Fatalf("%v", err)
		}
		got = exit.ExitCode()
	}
	if strconv.Itoa(got) != args[0] {
		ts.Fatalf("exit status %d, want %s", got, args[0])
	}
}
