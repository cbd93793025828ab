package grammar

// The limits of the notation. Input past one is refused with an error that names it.
const (
	MaxFileSize   = 16 << 20 // bytes
	MaxGames      = 99       // in a match
	MaxStatements = 10_000   // in a game
	MaxGridLines  = 400_000  // in a file, and any others that are not a log's
	MaxPoints     = 99
	MaxColumn     = 199
	MaxFindings   = 200 // reported for a match; reading stops once more of its lines than this are unreadable

	maxUnread         = 50 * MaxFindings // lines in a file
	maxNameLength     = 64               // characters
	maxNames          = 100_000          // listed in a file
	maxRows           = 1_000_000        // in a file
	maxGrids          = 60_000           // in a file
	maxTextBlock      = 30_000           // lines between one piece of play and the next
	maxFileStatements = 1_500_000
	maxProse          = 4 << 20 // bytes in a file that are neither grids nor the notation
)
