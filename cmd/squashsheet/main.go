// Command squashsheet checks, repairs, converts and keeps squash score sheets.
package main

import (
	"os"
	"runtime/debug"

	"github.com/squashsheet/squashsheet/cmd/internal/cli"
)

func main() {
	debug.SetGCPercent(400)         // almost nothing outlives its file, so the collector can run less often
	debug.SetMemoryLimit(300 << 20) // but for a huge file it should run sooner
	os.Exit(cli.Main())
}
