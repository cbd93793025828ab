// Command squashsheet checks, repairs, converts and keeps squash score sheets.
package main

import (
	"os"

	"github.com/squashsheet/squashsheet/cmd/internal/cli"
)

func main() { os.Exit(cli.Main()) }
