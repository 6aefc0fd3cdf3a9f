package table

// CutShort gives the keeper the game in hand as it stands, unless that has ended. The caller is about to give up the match.
func (t *Table) CutShort(why string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if c := t.kept; t.keeper != nil && !c.ended {
		t.keeper.Ended(Ending{Game: t.Number, Decks: t.decks(), Record: t.record(c.deal, c.moves, c.at), Why: why, MatchOver: true})
	}
}
