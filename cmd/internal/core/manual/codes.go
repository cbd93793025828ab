package manual

import (
	"strings"

	"github.com/squashsheet/squashsheet/checker"
)

func code(c checker.Code, summary, text, wrong, right string) Entry {
	return Entry{Name: string(c), Summary: summary, Text: text, Wrong: wrong, Right: right, Gives: c}
}

func across(e Entry) Entry {
	e.IsAcross = true
	return e
}

// Codes explains every finding, in the order of [checker.Codes].
var Codes = []Entry{
	code(checker.WrongColumn, "a mark is in the wrong column",
		"A serve goes in the column of the serving team's score as the ball is served, and an X in the column of the score that "+
			"the receivers have just reached (S8, S10). The same code covers a row, a team or a whole grid that is typed out of "+
			"place, two cells that have changed places, and a team whose score jumps a column and stays out.",
		lines(opening, "Beth R in B col 1", "Beth L in B col 3", "Beth R in B col 3"),
		lines(opening, "Beth R in B col 1", "Beth L in B col 2", "Beth R in B col 3")),
	code(checker.NonAlternating, "two serves running are from the same box",
		"A team picks its box when it comes in. From then until it is out, every serve is from the other box than the last, "+
			"even when the partner takes over (S6). If the players really did use the same box twice, the point stands and the "+
			"boxes alternate from there.",
		lines(opening, "Beth R in B col 1", "Beth L/ in B col 2", "X in A col 1", "Bob L in B col 2", "Bob L in B col 3"),
		lines(opening, "Beth R in B col 1", "Beth L/ in B col 2", "X in A col 1", "Bob R in B col 2", "Bob L in B col 3")),
	code(checker.BadX, "an X does not belong",
		"An X marks one thing only: a point that the receivers win while the server's partner is still to serve (S10). A "+
			"hand-out gets none, nor does the end of the opening hand, nor a rally that the server wins. The X belongs to the team "+
			"that won the point.",
		lines(opening, "Beth R/ in B col 1", "X in A col 1", "Bob L/ in B col 1", "X in A col 2", "Alvin R in A col 2"),
		lines(opening, "Beth R/ in B col 1", "X in A col 1", "Bob L/ in B col 1", "Alvin R in A col 2")),
	code(checker.SkippedPartner, "the second hand is missing",
		"Once the opening hand is over, both partners serve before their team is out (S4). This is reported when the other team "+
			"comes in early, when the first server carries on after losing a rally, and when the partner's only serve has been "+
			"left off the sheet.",
		lines(opening, "Beth R/ in B col 1", "Alvin R in A col 1", "Alvin L in A col 2"),
		lines(opening, "Beth R/ in B col 1", "X in A col 1", "Bob L/ in B col 1", "Alvin R in A col 2")),
	code(checker.OpeningHand, "the opener's partner serves in the opening hand",
		"The team that opens a game has only one hand (S3). When the opener loses a rally, however late, the other team comes "+
			"in, and the partner gets a lone / in place of a serve.",
		lines("Alvin R in A col 0", "Alvin L/ in A col 1", "X in B col 1", "Anne R in A col 1", "Anne L in A col 2"),
		lines("Alvin R in A col 0", "Alvin L/ in A col 1", "Anne / in A col 1", "Beth R in B col 1")),
	code(checker.WrongServer, "the wrong player or team serves",
		"A server keeps the serve until a rally is lost, and a team serves in the same order every time that it comes in (S4, "+
			"S5). This code is for any serve out of turn that is not a skipped partner or a second opening hand.",
		lines(opening, "Beth R in B col 1", "Bob L in B col 2", "Beth R in B col 3"),
		lines(opening, "Beth R in B col 1", "Beth L in B col 2", "Beth R in B col 3")),
	code(checker.MissingX, "an X is left out",
		"When the first of two hands is lost, the receivers score without getting the serve, and an X in their new column is "+
			"the only trace of that point (S10). An X that is still owed at the very end of the sheet, or in the winning column, is "+
			"not a slip.",
		lines(opening, "Beth R/ in B col 1", "Bob L in B col 1"),
		lines(opening, "Beth R/ in B col 1", "X in A col 1", "Bob L in B col 1")),
	code(checker.WrongSlash, "a slash is missing from a lost serve, or is on a won one",
		"A serve takes a slash when, and only when, the serving team loses that rally (S9). The marks that follow show who "+
			"really won it.",
		lines(opening, "Beth R in B col 1", "X in A col 1", "Bob L in B col 1"),
		lines(opening, "Beth R/ in B col 1", "X in A col 1", "Bob L in B col 1")),
	code(checker.MissingMark, "a serve is left out",
		"Every rally has one serve on the sheet (S8). The finding is at the empty cell, or at the line that the serve should "+
			"come before. A whole hand or a whole row that is missing is one finding. Adding a rally is left to a person, "+
			"so fix does not do it.",
		lines("Alvin R in A col 0", "Alvin R in A col 2", "Alvin L in A col 3"),
		lines("Alvin R in A col 0", "Alvin L in A col 1", "Alvin R in A col 2", "Alvin L in A col 3")),
	code(checker.ExtraMark, "a mark belongs to no rally",
		`A line or a run of lines is there twice, or a mark fits nowhere in the game. A "stroke to" line scores a point `+
			`by itself, so beside that rally's own mark it counts the point twice; write "(stroke)" after the mark instead.`,
		lines("Alvin R in A col 0", "stroke to A", "Alvin L in A col 1", "Alvin R in A col 2"),
		lines("Alvin R in A col 0 (stroke)", "Alvin L in A col 1", "Alvin R in A col 2")),
	code(checker.OutOfOrder, "two lines of a log have changed places",
		"A log lists its marks in the order of play, with an X or a lone / straight after the serve that caused it.",
		lines(opening, "X in A col 1", "Beth R/ in B col 1", "Bob L in B col 1"),
		lines(opening, "Beth R/ in B col 1", "X in A col 1", "Bob L in B col 1")),
	code(checker.AfterGame, "play goes on after the game or the match is won",
		"Nothing is played after the winning point (S2). It is reported once, however long play goes on. Often the sheet is "+
			`right and its header is not: a "game 2" line, "win by: 2" or "points:" is missing.`,
		lines("rallies AAAAA AAAAA AAAAA", "rallies B B"),
		lines("rallies AAAAA AAAAA AAAAA", "game 2", "rallies B B")),
	code(checker.WrongScore, "a stated score, server, result or game number disagrees with the marks",
		"Every score, total, winner and game number that a sheet states is checked against the marks, wherever it stands. A "+
			`score in mid-game gives A's points first, unless it is labelled, as in "score B 3-2 A". The scores of finished games `+
			"may have the winner's first, if they all do.",
		lines("rallies B B B A A", "score 3-2"),
		lines("rallies B B B A A", "score B 3-2 A")),
	code(checker.UnknownPlayer, "a name is in neither team, or in the other one",
		"The mark is read as whoever's turn it was, so the rest of the game is still checked, and the nearest name is "+
			"suggested. A misspelling is reported once, where it first appears.",
		lines("Alvin R in A col 0", "Alvni L in A col 1"),
		lines("Alvin R in A col 0", "Alvin L in A col 1")),
	code(checker.BadEvent, "an event or a header line cannot apply",
		"The line can be read, but it asks for something impossible: a game to 0 points, a position that no game can reach, a "+
			"change of rules in the middle of a match, or a way of scoring that is not known. It is also given for a sheet "+
			"that is clean under another rule set than its header's.",
		lines("at B 3-0 A, Bob to serve R", "rally B"),
		lines("at B 3-0 A, Beth to serve R", "rally B")),
	code(checker.Syntax, "a line or a cell cannot be read",
		"The finding says what was expected. The text stands for whichever mark fits, and checking goes on. Outside a log, only "+
			"what looks like play, or is one typing slip from a line of the notation, is reported; other text is a remark.",
		lines("pionts: 11", "rallies A A B"),
		lines("points: 11", "rallies A A B")),
	code(checker.NoSheet, "a file has no game in it",
		"A file with only a header, or with only blank grids, has nothing to check, and must not pass for a clean sheet. "+
			`A sheet has a grid with columns numbered from 0, marks like "Beth R/ in B col 3", rallies like "rallies A B B A", `+
			`entries like "3R" under the players' names, or a result like "Ann d. Bea 15-9, 15-12, 15-7". `+
			"Exclude other files from a directory that is checked.",
		"Club Championship, final",
		lines("Club Championship, final", "rallies A B B A")),
	code(checker.TooManyFaults, "a game has too many slips to follow",
		"Checking gives up on a game when much of a file is garbled, or when "+
			"a list of rallies is at odds with nearly every score among them. The findings up to the furthest point that it "+
			"reached are given, without fixes.",
		lines("rallies A B", "score 1-0, score 2-0, score 3-0, score 4-0, score 5-0",
			"score 0-1, score 0-2, score 0-3, score 0-4, score 0-5"),
		lines("rallies A B", "score 1-1")),
	code(checker.Unfinished, "a game stops before it is won (a warning, unless another game follows)",
		"This is an error if another game follows, and otherwise a warning that says what is due next. With --require-complete "+
			`it is always an error, and so is a match that stops before it is won. If play really ended early, say how: "game to `+
			`A", "match to A" or "B retires".`,
		lines("rallies A A B", "game 2", "rallies B"),
		lines("rallies A A B", "game to A", "game 2", "rallies B")),
	code(checker.OpeningSlash, "the lone / of the opening hand is left out (a warning)",
		"When the opening hand ends, the partner who did not serve gets a lone /, in the column where the opener lost or in "+
			"column 0 (S11). The game can be followed without it.",
		lines("Alvin R/ in A col 0", "Beth R in B col 1"),
		lines(opening, "Beth R in B col 1")),
	code(checker.Illegible, "a cell is marked ? (a warning)",
		"Type ? for a cell that cannot be made out on paper. It stands for whichever mark fits, and the warning says which that is.",
		strings.Replace(page79, "| R  | L/ |    |", "| ?  | L/ |    |", 1),
		page79),
	code(checker.UnusedIgnore, "an ignore comment hides nothing (a warning)",
		`Where the paper really says so, "# squashsheet: ignore CODE" accepts a finding. If there is no such finding on its `+
			"line, the comment is reported, so that it does not hide a later one.",
		lines("Alvin R in A col 0", "Alvin L in A col 1  # squashsheet: ignore non-alternating"),
		lines("Alvin R in A col 0", "Alvin R in A col 1  # squashsheet: ignore non-alternating")),
	code(checker.NotUnderstood, "something that looks like a fact was not checked (a warning)",
		"Text with a score, a winner or a way of scoring in it is checked against the marks. If it cannot be, this says what "+
			"was left unchecked and how to write it. So does play that is passed over on purpose, on a hidden tab or in a row "+
			"behind #. 'squashsheet show --reading' lists how every line was taken.",
		lines("rallies AAAAA AAAAA AAAAA", "", "A close one until 15-9 or so"),
		lines("rallies AAAAA AAAAA AAAAA", "", "Game 1: 15-0")),
	code(checker.RepeatedGame, "a game has the same marks as an earlier one (a warning)",
		"Two games of a match have the same marks, rally for rally, so one was probably pasted in place of another. Games so "+
			"one-sided that they could be alike by chance, such as two at 15-2, are not reported.",
		lines("game 1", "rallies ABBA AAAAA B AAAAA AAA", "game 2", "rallies ABBA AAAAA B AAAAA AAA"),
		lines("game 1", "rallies ABBA AAAAA B AAAAA AAA", "game 2", "rallies BAAB AAAAA B AAAAA AAA")),
	across(code(checker.RepeatedMatch, "one match is typed twice (a warning, across sheets)",
		"Two sheets, or two lines of results, give the same players and the same scores, and no date, event or round tells them "+
			"apart. They get one row. A sheet that has another match's marks under new names is reported too. "+
			"A sheet and a line of results that agree are not.",
		lines("Hale/Roy d. Lee/Park 15-9, 15-12, 15-7", "Lee/Park lost to Hale/Roy 9-15, 12-15, 7-15"),
		lines("Hale/Roy d. Lee/Park 15-9, 15-12, 15-7"))),
	across(code(checker.ConflictingResult, "two records of one match disagree (across sheets)",
		"Two records have the same players but other scores or another winner. Neither counts as a result until one is fixed. "+
			"If the players met twice, give each match its date, event or round.",
		lines("Hale/Roy d. Lee/Park 15-9, 15-12, 15-7", "Hale/Roy d. Lee/Park 15-9, 15-13, 15-7"),
		lines("Round 1", "Hale/Roy d. Lee/Park 15-9, 15-12, 15-7", "Round 2", "Hale/Roy d. Lee/Park 15-9, 15-13, 15-7"))),
	across(code(checker.SimilarName, "one player is spelt two ways (a warning, across sheets)",
		"Two names differ by one letter or by their accents, and never play in the same match. The rarer spelling is reported, "+
			"where it first appears. Until it is fixed, the standings count two players.",
		lines("Smith/Roy d. Lee/Park 15-9, 15-12, 15-7", "Smyth/Roy d. Dunn/Wu 15-3, 15-4, 15-10"),
		lines("Smith/Roy d. Lee/Park 15-9, 15-12, 15-7", "Smith/Roy d. Dunn/Wu 15-3, 15-4, 15-10"))),
	code(checker.Garbled, "a stretch of the marks cannot be followed",
		"Something has spoilt several marks at once, such as a blot, a skipped column or a habit of the scorer's. The finding "+
			"says where, with the last position that is sure and the one where play is good again. It blames no single mark and "+
			"has no fix, so compare that stretch with the paper. The game has a score only if its last marks agree with "+
			"one that the sheet states.",
		lines("Alvin R in A col 0", "Alvin L in A col 1", "Alvin L in A col 4", "Beth R in B col 7", "Alvin R in A col 2",
			"Alvin R in A col 4", "Alvin L in A col 5", "Alvin R in A col 6"),
		lines("Alvin R in A col 0", "Alvin L in A col 1", "Alvin R in A col 2", "Alvin L in A col 3",
			"Alvin R in A col 4", "Alvin L in A col 5", "Alvin R in A col 6")),
	code(checker.ServingOrder, "partners are listed in the other order than they served in (a warning)",
		"A team picks its order on court, so names that were copied from the draw may be the other way round (S5). The game is "+
			"checked in the order that its marks show, and fix leaves it alone. In a log that is not yet finished, the same serve is "+
			"out of turn.",
		lines("   | 0 | 1  | 2  | 3  |", "A1 | R | L/ | X  |    |", "A2 |   | /  |    |    |",
			"B1 |   |    | R  | L/ |", "B2 |   | R  | L/ |    |"),
		page79),
	code(checker.SamePlayer, "one player is named twice in a match",
		"A name has probably been copied into the wrong place. Only a full name counts, since two players may share a first name or "+
			"a surname. If two really have the same name, tell them apart with an initial or a number.",
		lines("Gordon Hale/Peter Roy d. Gordon Hale/Tom Park 15-9, 15-12, 15-7"),
		lines("Gordon Hale/Peter Roy d. Ann Lee/Tom Park 15-9, 15-12, 15-7")),
	across(code(checker.BadDraw, "the matches of an event do not fit one draw (a warning, across sheets)",
		"A beaten side plays on in a knockout, a side plays twice in one of its rounds, a player is in two teams of a knockout or "+
			"a pool, or an event has two finals. A winner or a name has probably been mistyped. Plates, play-offs, leagues and club "+
			"nights are not held to this, and neither are rounds that are only numbered.",
		lines("Semi-finals", "Hale/Roy d. Lee/Park 15-9, 15-12, 15-7", "Final", "Lee/Park d. Ito/Kay 15-3, 15-4, 15-10"),
		lines("Semi-finals", "Hale/Roy d. Lee/Park 15-9, 15-12, 15-7", "Final", "Hale/Roy d. Ito/Kay 15-3, 15-4, 15-10"))),
	code(checker.WrongCall, "an app's call does not fit the rally",
		"A step's refCall is judged by its meaning, in any words and order. It needs all that the call in the match's style "+
			"says, and may add anything else that is true. Where the server may choose the box, either will do.",
		lines(`{"rallyWinner": "A", "refCall": "Love-one. A1 to serve. Left side."}`),
		lines(`{"rallyWinner": "A", "refCall": "1-0, A1 from the left"}`)),
}

// page79 is the illustration in the hardball doubles rule book: rallies A B B A B A.
const page79 = `   | 0 | 1  | 2  | 3  |
A1 | R | L/ | X  |    |
A2 |   | /  |    |    |
B1 |   | R  | L/ |    |
B2 |   |    | R  | L/ |`
