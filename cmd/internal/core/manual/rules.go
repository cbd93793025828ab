package manual

import "github.com/squashsheet/squashsheet/checker"

// Rules explains the rules of the game and of the sheet, S1 to S11.
var Rules = []Entry{
	{
		Name: "S1", Summary: "the score follows from the rallies", Gives: checker.WrongScore,
		Text: "Whoever wins a rally gets one point, whether they served or received. A stroke or a conduct point counts as a rally " +
			"won. Under hand-in-hand-out scoring only the serving side gets the point.",
		Wrong: lines("rallies A B", "stroke to B", "score 1-1"),
		Right: lines("rallies A B", "stroke to B", "score 1-2"),
	},
	{
		Name: "S2", Summary: "a game ends at its winning score, and a match when enough games are won", Gives: checker.AfterGame,
		Text: `The first team to 15 wins the game, so at 14-all the next rally decides it, unless the sheet says "win by: 2". Three ` +
			`games win the match. "points:" and "best of:" change those numbers. In doubles either team may open any game; in ` +
			"singles the last game's winner does.",
		Wrong: lines("at A 14-14 B, Alvin to serve R", "rallies A A"),
		Right: lines("win by: 2", "at A 14-14 B, Alvin to serve R", "rallies A A"),
	},
	{
		Name: "S3", Summary: "the opening team has one hand", Gives: checker.OpeningHand,
		Text: "A hand is one player's unbroken run of serves. The team that opens a game gets just one. It lasts until the opener " +
			"loses a rally, whatever the score is by then.",
		Wrong: lines("Alvin R/ in A col 0", "Anne L in A col 0", "Anne R in A col 1"),
		Right: lines(opening, "Beth R in B col 1"),
	},
	{
		Name: "S4", Summary: "after the opening hand, both partners serve before their team is out", Gives: checker.SkippedPartner,
		Text: "A team that comes in serves with its first player until a rally is lost, and then with the partner until another is. " +
			"That is a hand-out, and the other team comes in.",
		Wrong: lines(opening, "Beth R/ in B col 1", "Alvin R in A col 1", "Alvin L in A col 2"),
		Right: lines(opening, "Beth R/ in B col 1", "X in A col 1", "Bob L in B col 1"),
	},
	{
		Name: "S5", Summary: "a team keeps its serving order for the game", Gives: checker.WrongServer,
		Text: "The same partner serves first each time that a team comes in. The order may change between games. The order in which " +
			"the players are listed holds for game 1, and for any game that lists them again; in the others, the marks show it. " +
			"A grid or a finished game that keeps to the other order throughout gets only a warning.",
		Wrong: lines(opening, "Bob R in B col 1", "Beth L in B col 2"),
		Right: lines(opening, "Beth R in B col 1", "Beth L in B col 2"),
	},
	{
		Name: "S6", Summary: "choose a box on coming in, then alternate", Gives: checker.NonAlternating,
		Text: "A team that opens or comes in may start from either box; the right is assumed unless the sheet says otherwise. It then " +
			"changes box for every serve until it is out, and the second hand carries on from the first. A serve from the wrong " +
			"box still counts, and the boxes alternate from the one that was used.",
		Wrong: lines(opening, "Beth L in B col 1", "Beth R/ in B col 2", "X in A col 1", "Bob R in B col 2"),
		Right: lines(opening, "Beth L in B col 1", "Beth R/ in B col 2", "X in A col 1", "Bob L in B col 2"),
	},
	{
		Name: "S7", Summary: "a let changes nothing", Gives: checker.NonAlternating,
		Text: "After a let the same player serves again from the same box, and no mark is written. A team that had the choice of box " +
			"still has it.",
		Wrong: lines("Alvin R in A col 0", "Alvin L in A col 1", "let", "Alvin L in A col 2"),
		Right: lines("Alvin R in A col 0", "Alvin L in A col 1", "let", "Alvin R in A col 2"),
	},
	{
		Name: "S8", Summary: "a serve goes in the server's row, under the team's score", Gives: checker.WrongColumn,
		Text: "Write R or L for the box, in the server's row. The column is the serving team's score at the moment of the serve, " +
			"before the rally is decided.",
		Wrong: lines(opening, "Beth R in B col 0", "Beth L in B col 2"),
		Right: lines(opening, "Beth R in B col 1", "Beth L in B col 2"),
	},
	{
		Name: "S9", Summary: "a lost serve takes a slash", Gives: checker.WrongSlash,
		Text:  "If the serving team loses the rally, the mark becomes R/ or L/. If it wins, there is no slash.",
		Wrong: lines("Alvin R in A col 0", "Alvin L/ in A col 1", "Alvin R in A col 2"),
		Right: lines("Alvin R in A col 0", "Alvin L in A col 1", "Alvin R in A col 2"),
	},
	{
		Name: "S10", Summary: "an X marks a point won against a first hand", Gives: checker.BadX,
		Text: "When the receivers win a rally and the server's partner is still to serve, put an X in the receivers' new column, " +
			"across both their rows. No other rally gets one. In particular a hand-out does not, and the end of the opening hand is " +
			"a hand-out. Only the winning column is free: leave it blank, or put an X there.",
		Wrong: lines(opening, "X in B col 1", "Beth R in B col 1"),
		Right: lines(opening, "Beth R/ in B col 1", "X in A col 1"),
	},
	{
		Name: "S11", Summary: "the opener's partner gets a lone slash", Gives: checker.OpeningSlash,
		Text: "When the opening hand ends, put a / by itself in the row of the partner who did not serve. It goes in the column where " +
			"the opener lost; column 0 is accepted too.",
		Wrong: lines("Alvin R in A col 0", "Alvin L/ in A col 1", "Beth R in B col 1"),
		Right: lines("Alvin R in A col 0", "Alvin L/ in A col 1", "Anne / in A col 1", "Beth R in B col 1"),
	},
}
