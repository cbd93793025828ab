package roster

import (
	"testing"

	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

func players() *Roster {
	r := &Roster{Size: 2}
	for i, name := range []string{"Gordon Hale", "Renée Hale", "Ann Lee", "Thomas Park"} {
		r.Set(mark.A1+mark.Row(i), name)
	}
	r.AddClub(mark.B, "Old Mill")
	return r
}

func TestAPlayerIsKnownByWhatOnlyTheyHave(t *testing.T) {
	for name, want := range map[string]mark.Row{
		"gordon": mark.A1, "GH": mark.A1, "G. Hale": mark.A1, "Renee": mark.A2, "Lee, Ann": mark.B1, "Tom": mark.B2,
		"Hale": mark.NoRow, "Anne": mark.NoRow, "Zed": mark.NoRow,
	} {
		if got := players().Find(name, mark.NoTeam); got != want {
			t.Errorf("%q is %q, want %q", name, got, want)
		}
	}
}

func TestATeamIsKnownByItsPlayersOrItsClub(t *testing.T) {
	for name, want := range map[string]mark.Team{
		"Hale": mark.A, "Hales": mark.A, "Lee/Park": mark.B, "Ann and Tom": mark.B, "Old Mill": mark.B,
		"Gordon/Ann": mark.NoTeam, "Lakeside": mark.NoTeam,
	} {
		if got := players().Team(&grammar.Who{Name: name}); got != want {
			t.Errorf("%q is %q, want %q", name, got, want)
		}
	}
}
