package finding

import (
	"slices"
	"testing"
)

func TestADoubtHoldsFindingsBackUntilItsCauseIsSilenced(t *testing.T) {
	for _, test := range []struct {
		doubt func(*Finding) Doubt
		off   Code
		want  Code
	}{
		{func(f *Finding) Doubt { return Doubt{f} }, "", BadEvent},
		{func(f *Finding) Doubt { return Doubt{f} }, BadEvent, AfterGame},
		{Unchecked, BadEvent, BadEvent},
	} {
		cause, held := New(BadEvent, "", "cause"), New(AfterGame, "", "held")
		held.HeldBy = test.doubt(cause)
		severity := map[Code]Severity{test.off: Off}
		if shown := (List{cause, held}).Shown(Policy{NewIgnores(nil), severity}); len(shown) != 1 || shown[0].Code != test.want {
			t.Errorf("with %q off: got %d findings, want just %s", test.off, len(shown), test.want)
		}
	}
}

func TestWarningsMakeWayForErrors(t *testing.T) {
	warning, fault := &Finding{Severity: Warning}, &Finding{Severity: Error}
	lists, truncated := []List{{warning, warning}, {fault}}, make([]bool, 2)
	Cut(lists, truncated, 2)
	if len(lists[0]) != 1 || len(lists[1]) != 1 || !slices.Equal(truncated, []bool{true, false}) {
		t.Errorf("got %v, %v", lists, truncated)
	}
}
