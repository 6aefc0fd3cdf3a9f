package ir

// Vote is "starting with you, each player votes for …" (CR 701.38): for one of Words or else for the Pick For, which each
// makes as Actor. Votes then holds what was voted for, once for each vote, and the outcome is what got the most.
type Vote struct {
	Words  []VoteWord
	For    Ref
	Votes  Slot
	Secret bool
}

// VoteWord is a word that can be voted for. Voters holds the player who cast each vote for it, and their number.
type VoteWord struct {
	Word   string
	Voters Slot
}

// ExtraVotes gives players Amount more votes or, with no Amount, one that they need not cast.
const ExtraVotes RuleKind = "may vote again, or has additional votes numbering"

func (e Vote) effect() string {
	return words("each player, from you on, will", when(e.Secret, "secretly"), "vote for", ref(e.For), opt("into", slot(e.Votes)),
		each(e.Words, " or ", func(w VoteWord) string { return words(quoted(w.Word), slot(w.Voters)) }))
}
