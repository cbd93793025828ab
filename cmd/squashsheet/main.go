// Command squashsheet checks, repairs, converts and keeps squash score sheets.
package main

import (
	"os"
	"runtime"
	"runtime/debug"

	"github.com/squashsheet/squashsheet/cmd/internal/cli"
)

func main() {
	debug.SetMemoryLimit(300 << 20) // for a huge file the collector should run sooner
	os.Exit(cli.Main(takeBallast))
}

// takeBallast spaces out the collector's runs. Almost nothing outlives its file,
// so on so small a heap it would run every few files. Ballast that is never
// touched takes no real memory.
func takeBallast(files int) (release func()) {
	ballast := make([]byte, min(files<<14, 40<<20))
	return func() { runtime.KeepAlive(ballast) }
}
