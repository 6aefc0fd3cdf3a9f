package ir

// Effects on life totals, and on events that are being replaced.
type (
	// Deal is "it deals 2 damage to any target and 1 damage to you". All of it is dealt at once.
	Deal struct{ Hits []Hit }

	// Fight is "it fights target creature" (CR 701.14). The excess damage of its outcome is that dealt to B.
	Fight struct{ A, B Ref }

	// ChangeLife is "you gain 3 life", "pay 2 life", "your life total becomes 10".
	ChangeLife struct {
		By     Ref
		How    LifeChange
		Amount Amount
	}

	// ExchangeLife is "exchange life totals" (CR 701.12c). Nothing happens unless Players are two, and both changes can.
	ExchangeLife struct{ Players Ref }

	// Amend is "it enters tapped", "exile it instead", "it deals double that damage instead". Fields left out are kept.
	// To with no Zone keeps the zone, and only adds its tapped, counters and controller. Its outcome is what it copied.
	Amend struct {
		To        Destination
		By        Ref // the player who puts the counters of To; nil for the permanent's controller (CR 122.6a)
		Amount    Amount
		Recipient Ref      // of damage
		CopyOf    Ref      // "enter as a copy of"; may be a Pick. If there is nothing to copy, nothing is changed.
		Except    []Change // of CopyOf
		Link      Link     // remembers the card if it does go to exile (CR 607.2b); may be 0
		ThisTurn  bool     // it is the copy only until end of turn

		// Tokens are created in place of those of the event or, if Besides, as well. They have no By, and arrive as those would.
		Tokens  *Create
		Besides bool
	}

	// Prevent is "prevent that damage", "prevent 1 of that damage" (CR 615). A nil Amount is all of it. Its outcome is the
	// damage prevented.
	Prevent struct{ Amount Amount }
)

// Effects that only triggered abilities have.
type (
	// OncePerTurn is "do this only once each turn" (CR 603.2h). Once a player has done Do, they cannot do it again this turn,
	// and the ability does not trigger for them. It stands directly under May.
	OncePerTurn struct{ Do Effect }

	// DoubleX is "double the value of X", of a spell.
	DoubleX struct{ Of Ref }

	// Bond is "haunting target creature", "pair it with …": To becomes what is related to What As that.
	Bond struct {
		What, To Ref
		As       Relation
	}
)

// The relations that Bond makes.
const (
	Haunted    Relation = "haunted creature" // CR 702.55b
	PairedWith Relation = "paired creature"  // CR 702.95b
)

// ReadAhead is the keyword by which a Saga starts at a chapter of its controller's choice (CR 702.155).
const ReadAhead = "read ahead"

// Hit is one part of Deal. Each source of From deals Amount to each of To. A nil Amount is "divided as you choose": To
// is then a target with Divide, and each gets its share.
type Hit struct {
	From, To Ref
	Amount   Amount
	Each     Slot // holds each recipient in turn while Amount is worked out, or 0
	EachFrom Slot // holds each source in turn while To and Amount are worked out, or 0
	If       Cond // "… if {R} was spent", or nil

	// SpillsOver is "excess damage is dealt to that creature's controller instead" (CR 120.4a).
	SpillsOver bool
}

// LifeChange is a way to change a life total.
type LifeChange string

// The ways.
const (
	Gain    LifeChange = "gain"
	Lose    LifeChange = "lose"
	Pay     LifeChange = "pay"
	SetLife LifeChange = "set"
)

func (e Deal) effect() string {
	return each(e.Hits, " and at once ", hit)
}

func (e Fight) effect() string {
	return words(ref(e.A), "fights", ref(e.B))
}

func (e ChangeLife) effect() string {
	return words(does(e.By, string(e.How)), amount(e.Amount), "life")
}

func (e ExchangeLife) effect() string {
	return words("exchange the life totals of", ref(e.Players))
}

func (e Amend) effect() string {
	var tokens string
	if e.Tokens != nil {
		tokens = e.Tokens.effect()
	}
	return "change the event" + clauses(opt("so that it goes", destination(e.To)), opt("put on by", ref(e.By)),
		opt("so that the amount is", amount(e.Amount)), opt("so that the recipient is", ref(e.Recipient)),
		opt("so that it is a copy of", ref(e.CopyOf)), except(e.Except), when(e.ThisTurn, "until end of turn"),
		opt(either(e.Besides, "so as also to", "so as instead to"), tokens), when(e.Besides && tokens == "", "besides"),
		either(e.Link == 0, "", "remembering it as "+ref(Linked{e.Link})))
}

func (e Prevent) effect() string {
	return words("prevent", either(e.Amount == nil, "all", amount(e.Amount)), "of the damage")
}

func (e OncePerTurn) effect() string {
	return words("only once each turn", braced(e.Do))
}

func (e DoubleX) effect() string {
	return words("double the X of", ref(e.Of))
}

func (e Bond) effect() string {
	return words("make", ref(e.To), "the", string(e.As), "of", ref(e.What))
}

func hit(h Hit) string {
	return words(opt("each", slot(h.EachFrom)), ref(h.From), "deals", either(h.Amount == nil, "the divided", amount(h.Amount)),
		"damage to", opt("each", slot(h.Each)), ref(h.To), opt("if", cond(h.If)), when(h.SpillsOver, "(the excess to its controller instead)"))
}
