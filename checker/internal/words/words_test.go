package words

import "testing"

func TestNumbersAsARefereeSaysThem(t *testing.T) {
	for n, want := range map[int]string{0: "love", 14: "fourteen", 20: "twenty", 21: "twenty-one", 199: "one hundred and ninety-nine"} {
		if got := Number(n); got != want {
			t.Errorf("%d is %q", n, got)
		}
	}
}

func TestNearest(t *testing.T) {
	for typed, want := range map[string]string{"Alvni": "Alvin Ng", "BETH": "Beth", "Quentin": ""} {
		if got := Nearest(typed, []string{"Alvin Ng", "Beth"}); got != want {
			t.Errorf("%q is nearest to %q", typed, got)
		}
	}
}
