package search

// Read returns the likeliest of a game's cheapest readings.
func (s *Searcher) Read(game Game) Reading {
	s.load(game)
	if len(s.grid.cells) > maxCells {
		return Reading{Start: game.Start, End: game.Start, GaveUp: true}
	}
	plain, isClean := s.replay()
	plain.Start = game.Start
	switch {
	case isClean && s.needsNoSearch(&plain):
		return plain
	case s.budget <= 0:
		return Reading{Start: game.Start, End: plain.End, GaveUp: true}
	}
	s.stuck = plain.End
	s.graph.begin(s, s.start())
	reading := s.diagnose()
	s.budget -= len(s.graph.vertices)
	return reading
}

// needsNoSearch reports whether a clean replay can be returned as it is. A game that
// stops short of its stated score is searched for a slip that would finish it.
func (s *Searcher) needsNoSearch(plain *Reading) bool {
	if s.Thorough || s.grid.unread > 0 {
		return false
	}
	return s.budget <= 0 || s.Rules.MayEnd(&plain.End) || s.objectionTo(&plain.End) != Contradicted
}

// diagnose explains a faulty game by slips that have names, if they lie apart,
// and otherwise by a stretch that cannot be followed.
func (s *Searcher) diagnose() Reading {
	found := s.cheapest()
	switch {
	case found != nil && s.mayCost(found[0].Cost):
	case s.Ceiling != 0 || s.graph.isAtLimit() || !s.mayBeGarbled():
		return s.graph.giveUp()
	default:
		return s.garbled()
	}
	named := s.likeliest(found)
	if s.mayBeGarbled() && s.isCrowded(&named) {
		return s.garbled()
	}
	s.weighOtherGames(&named)
	return named
}
