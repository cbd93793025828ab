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

func TestTwoNamesMayBeOnePersons(t *testing.T) {
	for _, test := range []struct {
		a, b string
		same bool
	}{
		{"MJH", "Mary Jane Hale", true}, {"MH", "Mary Jane Hale", true}, {"MH Lee", "Mary Jane Hale", false},
		{"Hale M", "Mary Jane M Hale", true}, {"OBrien", "Sean O'Brien", true}, {"Dr Lee", "Ann Lee", true},
		{"Alexande", "Alexander", true}, {"Bet Hale", "Beth Hale", false},
	} {
		if Same(test.a, test.b) != test.same {
			t.Errorf("%+v", test)
		}
	}
}

func TestAFullNameHasTwoRealWords(t *testing.T) {
	for name, want := range map[string]bool{"Ann Lee": true, "A. Lee": false, "van der Berg": false} {
		if IsFull(name) != want {
			t.Errorf("%q: want %v", name, want)
		}
	}
}

func TestAWholeWordOutranksALikeness(t *testing.T) {
	r := &Roster{Size: 2}
	for i, name := range []string{"Tom Park", "Thomas Parkinson", "Lee", "Lee Chan"} {
		r.Set(mark.A1+mark.Row(i), name)
	}
	for name, want := range map[string]mark.Row{"Tom": mark.A1, "Park": mark.A1, "LEE": mark.B1} {
		if got := r.Find(name, mark.NoTeam); got != want {
			t.Errorf("%q is %q, want %q", name, got, want)
		}
	}
}

func TestALogNamesOnlyWhomItCanReadBack(t *testing.T) {
	r := &Roster{Size: 2}
	for i, name := range []string{"Lee", "Roy, Anne", "Lee", "Park"} {
		r.Set(mark.A1+mark.Row(i), name)
	}
	for row, want := range map[mark.Row]string{mark.A1: "A1", mark.A2: "A2", mark.B2: "Park"} {
		if got := r.Who(row).String(); got != want {
			t.Errorf("%s is %q, want %q", row, got, want)
		}
	}
}
