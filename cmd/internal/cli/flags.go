package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/live"
	"github.com/squashsheet/squashsheet/cmd/internal/host/config"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A choice is a flag that takes one of a few words.
type choice struct {
	value   string
	allowed []string
}

// addChoice adds such a flag, with completion. The first word is the default;
// if it is empty, there is none.
func addChoice(cmd *cobra.Command, flags *pflag.FlagSet, name, usage string, words ...string) *choice {
	c := &choice{value: words[0], allowed: slices.DeleteFunc(slices.Clone(words), func(w string) bool { return w == "" })}
	flags.Var(c, name, usage+": "+c.list())
	_ = cmd.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(c.allowed, cobra.ShellCompDirectiveNoFileComp)) // the flag exists
	return c
}

func (c *choice) list() string {
	last := len(c.allowed) - 1
	return strings.Join(c.allowed[:last], ", ") + " or " + c.allowed[last]
}

func (c *choice) String() string { return c.value }
func (c *choice) Type() string   { return "word" }

func (c *choice) Set(value string) error {
	c.value = strings.ToLower(value)
	if !slices.Contains(c.allowed, c.value) {
		return fmt.Errorf("choose %s", c.list())
	}
	return nil
}

// ruleFlags give defaults, which outrank the config file and yield to a sheet's header.
type ruleFlags struct {
	flags                      *pflag.FlagSet
	set, calls                 string
	points, winBy, bestOf      int
	scoring, setting, handicap string
	playAll                    bool
}

func addRuleFlags(cmd *cobra.Command) *ruleFlags {
	r := &ruleFlags{flags: cmd.Flags()}
	r.flags.StringVar(&r.set, "rules", "", "the rule `set`: hardball (default), softball, singles, two-hands or one-server")
	r.flags.IntVar(&r.points, "points", 0, "the `number` of points that win a game (default: 15 in hardball, 11 in softball and singles)")
	r.flags.IntVar(&r.winBy, "win-by", 0, "the `lead` that wins a game (default 2 in singles, else 1)")
	r.flags.IntVar(&r.bestOf, "best-of", 0, "the `number` of games in a match (default 5)")
	r.flags.StringVar(&r.scoring, "scoring", "", "`which` rallies score: point-a-rally (default) or hand-in-hand-out")
	r.flags.StringVar(&r.setting, "setting", "", "the receiver's `choices`: \"1 or 2\", \"1 or 3\", \"1, 2 or 3\" or none")
	r.flags.StringVar(&r.handicap, "handicap", "", "the `score` that each game starts at: 5-7, or \"A -5, B +3\"")
	r.flags.BoolVar(&r.playAll, "play-all", false, "play every game, even once the match is decided")
	names := []string{"hardball", "softball", "singles", "two-hands", "one-server"}
	ruleSets := cobra.FixedCompletions(names, cobra.ShellCompDirectiveNoFileComp)
	_ = cmd.RegisterFlagCompletionFunc("rules", ruleSets) // the flag exists
	return r
}

// withCalls adds the flag for commands that give a referee's calls.
func (r *ruleFlags) withCalls() *ruleFlags {
	r.flags.StringVar(&r.calls, "call-style", "", "the `wording` of calls: standard (default), book or world-squash")
	return r
}

// config returns the nearest config file, as changed by the flags.
func (r *ruleFlags) config() (config.Config, error) {
	c, err := config.Find()
	if err != nil {
		return c, err
	}
	given := func(name string, n *int) *int {
		if !r.flags.Changed(name) {
			return nil
		}
		return n
	}
	rules := c.Options.Rules
	rules.Set = cmp.Or(checker.RuleSet(strings.ToLower(r.set)), rules.Set)
	rules.Calls = cmp.Or(checker.CallStyle(strings.ToLower(r.calls)), rules.Calls)
	changes := config.Changes{
		Points: given("points", &r.points), WinBy: given("win-by", &r.winBy), BestOf: given("best-of", &r.bestOf),
		Scoring: r.scoring, Setting: r.setting, Handicap: r.handicap,
	}
	if r.flags.Changed("play-all") {
		changes.PlayAll = &r.playAll
	}
	c.Options.Rules, err = changes.To(rules)
	return c, err
}

// options is config for the commands that work on a match in progress, to
// which a desk's demand for complete matches does not apply.
func (r *ruleFlags) options() (checker.Options, error) {
	c, err := r.config()
	c.Options.RequireComplete = false
	delete(c.Options.Severity, checker.Unfinished)
	return c.Options, err
}

// teamFlags name the players.
type teamFlags [mark.B + 1]string

func addTeamFlags(cmd *cobra.Command) *teamFlags {
	var t teamFlags
	cmd.Flags().StringVarP(&t[mark.A], "team-a", "a", "", "team A's `names`, in serving order: \"Alvin, Anne\"")
	cmd.Flags().StringVarP(&t[mark.B], "team-b", "b", "", "team B's `names`, in serving order: \"Beth, Bob\"")
	return &t
}

// newScorer starts a match between the players named, if any are.
func (t *teamFlags) newScorer(rules checker.Rules) (*checker.Scorer, error) {
	scorer, err := t.listIn(rules)
	hasBoth := t[mark.A] != "" && t[mark.B] != ""
	if err != nil && rules.Players() > 1 && hasBoth {
		if _, singlesErr := t.listIn(checker.Rules{Set: checker.Singles}); singlesErr == nil {
			err = fmt.Errorf("%w; for singles, use --rules singles", err)
		}
	}
	return scorer, err
}

func (t *teamFlags) listIn(rules checker.Rules) (*checker.Scorer, error) {
	scorer, err := checker.NewScorer(rules)
	for team := mark.A; team <= mark.B && err == nil; team++ {
		if t[team] == "" {
			continue
		}
		if err = live.ListTeam(scorer, team, t[team]); err != nil {
			err = fmt.Errorf("--team-%s: %w", strings.ToLower(team.String()), err)
		}
	}
	return scorer, err
}
