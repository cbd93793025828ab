package manual

// Terms explains the words of the game and of its sheets.
var Terms = []Entry{
	{Name: "finding", Summary: "one thing that a check has to say", Also: []string{"slip", "error", "warning"},
		Text: "A slip is one mistake, made on the sheet or on court. Each gets one finding, with a code that 'squashsheet explain' " +
			"knows. A finding is an error if it fails the sheet, and otherwise a warning."},
	{Name: "grid", Summary: "a game typed as it is on paper",
		Text: "It has a row for each player, and columns numbered from 0 for the score. 'squashsheet new --to grid' gives a blank one."},
	{Name: "log", Summary: "a game typed a line at a time",
		Text: `Each line is one thing that happened, such as "Beth R/ in B col 3", "let" or "rally A". 'squashsheet score' writes one.`},
	{Name: "let", Summary: "a rally that is played again",
		Text: "The referee allows a let when a player was hindered and would have returned the ball, but not with a winning shot. " +
			"Nobody scores, no mark is written, and the same player serves from the same box. See S7."},
	{Name: "stroke", Summary: "a rally that the referee awards", Also: []string{"point", "conduct-stroke", "conduct-point"},
		Text: "A stroke, which hardball's book calls a point, is given when an opponent prevented a winning shot, or as a penalty. " +
			"It is marked like any rally won. See S1."},
	{Name: "hand", Summary: "one player's unbroken run of serves", Also: []string{"first-hand", "second-hand"},
		Text: "A hand lasts until its server loses a rally. In hardball doubles a team has two each time that it comes in, one for " +
			"each partner, except that the team which opens a game has only one. See S3 and S4."},
	{Name: "hand-out", Summary: "the serve passes to the other team", Also: []string{"handout", "side-out"},
		Text: `It comes when a team loses its last hand; hardball's book calls it "side out". The serve gets its slash, there is no X, ` +
			"and the new server picks a box. See S4, S6 and S10."},
	{Name: "X", Summary: "the mark for a point won against a first hand", Also: []string{"cross"},
		Text: "The receivers score but do not get to serve, so no R or L will ever stand in their new column. " +
			"The X fills it, across both their rows. A hand-out gets none. See S10."},
	{Name: "slash", Summary: "the mark of a serve that was lost", Also: []string{"/", "lone-slash"},
		Text: "R/ or L/ shows that the serving team lost the rally. A slash by itself, once a game, stands in the row of the " +
			"opener's partner, who has no hand. See S9 and S11."},
	{Name: "box", Summary: "the place to serve from, right or left", Also: []string{"side", "service-box", "choice", "R", "L"},
		Text: "R and L on a sheet are the right and left boxes. A team chooses on coming in, and then changes box for " +
			"every serve until it is out. See S6."},
	{Name: "setting", Summary: "the receiver's choice of how a close game ends", Also: []string{"set"},
		Text: "Under some club rules, when both sides are one point short of the game, the receiver says how many more points " +
			`will win it: "set two". A sheet allows it with a line such as "setting: 1 or 2".`},
	{Name: "game-ball", Summary: "the next rally could win the game", Also: []string{"match-ball", "game-point", "match-point"},
		Text: `The referee calls it after the score, or "match ball" if that game would win the match. Under hand-in-hand-out ` +
			"scoring only the server can have it. See S2."},
	{Name: "hand-in-hand-out", Summary: "scoring in which only the server gets points", Also: []string{"hiho", "english"},
		Text: `A receiver who wins the rally wins the serve, and no point. A sheet asks for it with "scoring: hand-in-hand-out".`},
	{Name: "conduct", Summary: "a warning or a penalty for how a player behaves",
		Text: `"conduct warning Beth" is only noted. A conduct stroke, game or match against a player goes to the other side.`},
	{Name: "vertical", Summary: "a sheet that is marked down the page", Also: []string{"vertical-sheet"},
		Text: `Each player has a column, and each serve a line: the server's score and the box, as in "3R". The next line shows who won.`},
	{Name: "handicap", Summary: "a score to start each game at",
		Text: `It evens a match between unequal sides, and may be below zero. A sheet gives it as "handicap: A -5, B +3".`},
}
