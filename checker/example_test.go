package checker_test

import (
	"fmt"
	"log"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

func ExampleCheck() {
	sheet, err := grammar.Parse([]byte(`A: Alvin, Anne
B: Beth, Bob
Alvin R in A col 0
Alvin L in A col 2
Alvin R in A col 2
game to A`))
	if err != nil {
		log.Fatal(err)
	}
	report, err := checker.Check(sheet, checker.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for _, f := range report.Findings {
		fmt.Printf("line %d: %s: %s\n", sheet.Source.Position(f.Span.Start).Line, f.Code, f.Repair.Text)
	}
	// Output: line 4: wrong-column: write "Alvin L in A col 1"
}

func ExampleScorer() {
	scorer, err := checker.NewScorer(checker.Rules{})
	if err != nil {
		log.Fatal(err)
	}
	scorer.Propose("A: Alvin, Anne; B: Beth, Bob")

	step := scorer.Rally(mark.B)
	fmt.Println(step.Log)
	fmt.Println(step.Call)
	fmt.Println(scorer.SetSide(mark.Left).Call)
	fmt.Println(scorer.Let().Call)
	fmt.Println(scorer.Stroke(mark.A).Call)
	// Output:
	// [Alvin R/ in A col 0 Anne / in A col 0]
	// One–love. Hand-out. Beth to serve. Right side.
	// One–love. Beth to serve. Left side.
	// Yes let. One–love. Beth to serve. Left side.
	// Stroke to Alvin and Anne. One–all. Second hand. Bob to serve. Right side.
}

func ExampleScorer_Propose() {
	scorer, _ := checker.NewScorer(checker.Rules{})
	scorer.Propose("A: Alvin, Anne; B: Beth, Bob; at B 3-0 A, Beth to serve R")

	for _, f := range scorer.Propose("Beth L/ in B col 4").Findings {
		fmt.Println(f.Code, "-", f.Repair.Text)
	}
	fmt.Println(scorer.Propose("Beth R/ in B col 3").Call)
	// Output:
	// non-alternating - write "Beth R/ in B col 3"
	// wrong-column - write "Beth R/ in B col 3"
	// Three–one. Second hand. Bob to serve. Left side.
}

func ExampleScorer_Undo() {
	scorer, _ := checker.NewScorer(checker.Rules{Set: checker.Singles, Points: 2})
	scorer.Rally(mark.A)
	fmt.Println(scorer.Rally(mark.A).Call)
	fmt.Println(scorer.Undo().Call)
	fmt.Println(scorer.Redo().Position.Status)
	fmt.Println(scorer.NextGame().Position.Game)
	fmt.Println(scorer.Reset().Position.Game)
	// Output:
	// Two–love. Game to A.
	// One–love. Game ball. A1 to serve. Left side.
	// gameOver
	// 2
	// 1
}

func ExampleReplay() {
	sheet, _ := grammar.Parse([]byte(`
   | 0  | 1 | 2 |
A1 | R/ |   |   |
A2 | /  |   |   |
B1 |    | R | L |
B2 |    |   |   |`))
	scorer, _, _ := checker.Replay(sheet, checker.Options{})
	fmt.Println(scorer.SwapServer().Call)
	// Output: Three–love. B2 to serve. Right side.
}
