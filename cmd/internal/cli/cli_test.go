package cli

import (
	"io"
	"strings"
	"testing"
)

// A keyboard notes what is on the screen when it is first waited for.
type keyboard struct {
	screen *strings.Builder
	seen   string
}

func (k *keyboard) Read([]byte) (int, error) {
	k.seen = k.screen.String()
	return 0, io.EOF
}

func TestADoubleClickIsExplainedBeforeTheWait(t *testing.T) {
	k := &keyboard{screen: new(strings.Builder)}
	explainDoubleClick(k, k.screen)
	if !strings.Contains(k.seen, "squashsheet.html") {
		t.Errorf("the window showed %q", k.seen)
	}
}
