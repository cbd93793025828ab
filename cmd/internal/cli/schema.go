package cli

import (
	"errors"
	"slices"

	"github.com/spf13/cobra"

	"github.com/squashsheet/squashsheet/cmd/internal/core/safe"
	"github.com/squashsheet/squashsheet/cmd/internal/core/wire"
)

func (a *app) schemaCommand() *cobra.Command {
	const wanted = "one of report, results, marks, state, event, step and grid"
	return &cobra.Command{
		Use:   "schema NAME",
		Short: "For programmers: print a JSON Schema",
		Long: `Schema prints the JSON Schema of one of:

  report   what 'check --format json' prints
  results  what 'results --format json' prints
  marks    what 'compare --format json' prints
  state    what 'show --format json' prints
  event    a line sent to 'score --json'
  step     its answer, and what 'propose --format json' prints
  grid     an activity grid, which check reads`,
		Example:   "  squashsheet schema report",
		Args:      arguments(1, 1, wanted),
		ValidArgs: wire.SchemaNames,
		RunE: func(cmd *cobra.Command, args []string) error {
			if !slices.Contains(wire.SchemaNames, args[0]) {
				return usageError(cmd, errors.New("schema takes "+wanted))
			}
			schema, err := wire.Schema(args[0])
			if err != nil {
				return err
			}
			return safe.WriteJSON(a.out, schema, "  ")
		},
	}
}
