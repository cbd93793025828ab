package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/squashsheet/squashsheet/cmd/internal/core/manual"
)

func (a *app) explainCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "explain [CODE, RULE or WORD]",
		Short: "Explain a finding, a rule or one of the game's words",
		Long: `Explain gives the rule behind a finding's code, or a rule by its number, with a
wrong and a right example. It also knows the game's words, such as let and
hand-out. With no argument it lists them all.`,
		Example: `  squashsheet explain
  squashsheet explain bad-x
  squashsheet explain S10
  squashsheet explain game ball`,
		RunE: func(_ *cobra.Command, args []string) error {
			if len(args) == 0 {
				a.listEntries("Findings", manual.Codes)
				a.listEntries("Rules", manual.Rules)
				a.listEntries("Words", manual.Terms)
				a.say("For more, name one: squashsheet explain bad-x")
				return nil
			}
			name := strings.Join(args, " ")
			if entry, ok := manual.Find(name); ok {
				fmt.Fprint(a.out, entry)
				return nil
			}
			if near := manual.Suggest(name); near != "" {
				return fmt.Errorf("%q is not known; did you mean 'squashsheet explain %s'?", name, near)
			}
			return fmt.Errorf("%q is not a finding's code, a rule or a word of the game; 'squashsheet explain' lists them", name)
		},
	}
	for _, entry := range slices.Concat(manual.Codes, manual.Rules, manual.Terms) {
		cmd.ValidArgs = append(cmd.ValidArgs, cobra.CompletionWithDesc(entry.Name, entry.Summary))
	}
	return cmd
}

func (a *app) listEntries(title string, entries []manual.Entry) {
	a.say("%s", a.palette().Strong(title))
	for _, entry := range entries {
		a.say("  %-18s %s", entry.Name, strings.ReplaceAll(manual.Wrap(entry.Summary, 58), "\n", "\n"+strings.Repeat(" ", 21)))
	}
	a.say("")
}
