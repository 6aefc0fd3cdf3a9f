package ir

// Effects on spells and abilities.
type (
	// Play is "you may cast it without paying its mana cost": during resolution, without regard to timing (CR 608.2g). It
	// is optional only under May. By casts each of What, in the order they choose.
	Play struct {
		By   Ref
		What Ref
		Way  Way
	}

	// Retarget is "you may choose new targets for …" (CR 115.7d) or, with Change, "change the target of …" (CR 115.7a).
	Retarget struct {
		By     Ref
		What   Ref
		Change bool
		To     Ref // with Change: only one target changes, and only to this (CR 115.7b); or nil
	}

	// Copy is "copy target spell. You may choose new targets for the copy" (CR 707.10). It copies spells and abilities.
	Copy struct {
		By         Ref
		What       Ref
		Count      Amount
		NewTargets bool
		Except     []Change
		Exiled     bool // the copy of a spell is made in exile, as a copy of a card (CR 702.192a)
		At         Ref  // with a Count of 1: a copy is made for, and aimed at, each of these that it could target (CR 707.10d)
	}

	// Prepare is "it becomes prepared" or, with Undo, "unprepared" (CR 722.3). With no What, in a Replace, it is "enters
	// prepared".
	Prepare struct {
		What Ref
		Undo bool
	}
)

// Prepared is the designation of a prepared permanent, for Marked.
const Prepared = "prepared"

func (e Prepare) effect() string {
	return words(either(e.Undo, "unprepare", "prepare"), either(e.What == nil, "it as it enters", ref(e.What)))
}

func (e Play) effect() string {
	return words(does(e.By, "now play"), ref(e.What), way(e.Way))
}

func (e Retarget) effect() string {
	return words(does(e.By, either(e.Change, "change the", "choose new")), "targets of", ref(e.What), opt("by changing one to", ref(e.To)))
}

func (e Copy) effect() string {
	return words(does(e.By, "make"), amount(e.Count), "copies of", ref(e.What)) +
		clauses(except(e.Except), when(e.NewTargets, "which may have new targets"), when(e.Exiled, "in exile"),
			opt("for and aimed at each that it could target of", ref(e.At)))
}
