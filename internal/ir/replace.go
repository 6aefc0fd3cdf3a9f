package ir

// Continuous effects on events and triggers.
type (
	// Replace is "if … would …, instead …", "prevent …", "as this enters, …" (CR 614, 615). If Instead, the event does
	// not happen and Do happens in its place; an empty Seq is "skip". Otherwise Do runs just before the event, and changes
	// it with Amend and Prevent. Optional is "you may … instead", which Do must then be possible for.
	//
	// Attacks and TurnsFaceUp cannot be changed, but can have a Do: "you may exert it as it attacks" (CR 508.1g), and "as
	// it is turned face up", which is done once it is (CR 708.11).
	Replace struct {
		Event    Event
		Instead  bool
		Optional bool
		Do       Effect
		After    Effect // done just after the changed event, or nil

		// Together is "if damage would be dealt to …", as opposed to "if a source would deal damage to …": After is done once
		// for all the damage that one recipient would be dealt at a time, with the numbers in the slots added up.
		Together bool
		Pooled   bool // with Together: once for all the recipients too

		Once   bool   // "the next time"
		Shield Amount // "the next 3 damage": Prevent stops that much in all. Only under Apply.
	}

	// Retrigger is "… that ability triggers an additional time" (CR 603.2d). Source describes the object that has the
	// ability. If there are Causes, it must be one of them that triggers it. Delayed triggers count only if Source is
	// In{Anywhere}.
	Retrigger struct {
		Source  Filter
		Causes  []Event
		Keyword string // "ward abilities": only those of this keyword
		Never   bool   // they "don't trigger"
	}
)

// The rules that replace or protect what is no event of its own.
const (
	MultipliesMana      RuleKind = "gets this many times the mana from tapping:"     // players, Amount; the permanents Other
	SearchesTop         RuleKind = "searches only this many top cards of a library:" // players, Amount
	CombatUnpreventable RuleKind = "deals combat damage that can't be prevented"     // sources
)

func (c Replace) continuous() string {
	return words(either(c.Once, "the next time that", "when"), event(c.Event), "would happen,",
		when(c.Optional, "optionally"), either(c.Instead, "instead", "first"), braced(c.Do),
		opt("and afterwards", braced(c.After)), when(c.Together, "once for all sources together"),
		when(c.Pooled, "and all recipients"),
		opt("for damage totalling", amount(c.Shield)))
}

func (c Retrigger) continuous() string {
	return words("an ability", opt("called", quoted(c.Keyword)), "of", described(c.Source),
		either(c.Never, "does not trigger", "triggers an additional time"), opt("for", events(c.Causes)))
}
