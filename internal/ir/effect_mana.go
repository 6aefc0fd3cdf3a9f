package ir

import "github.com/verbatim-mtg/verbatim/internal/mtg"

// Effects on mana.
type (
	// AddMana is "add {G}{G}", "add two mana of any one color". Each part is added.
	AddMana struct {
		By    Ref
		Parts []ManaPart

		// Only is "spend this mana only to …": Casts and Activates patterns, of which one must fit.
		Only []Event
		// OrFor are the other payments that "only" allows: "to turn permanents face up".
		OrFor []Occasion
		// NotFor is "this mana can't be spent to …": such patterns, of which none may fit.
		NotFor []Event
		// Gives is "if that mana is spent on a creature spell, it gains haste": what a spell that it pays for gets.
		Gives []Grant
		// OnlyForX is "spend this mana only on costs that contain {X}".
		OnlyForX bool
		// Riders are what else happens as each of the mana is spent (CR 106.6).
		Riders []ManaRider
		// Keep is "you don't lose this mana as steps and phases end", until the end of the turn or of combat.
		Keep DurationKind
	}

	// PayMana is "{2}{G}", "pay {X}", "{1} for each …". With ManaCostOf and no Mana it is "its mana cost". Times may be nil.
	PayMana struct {
		By         Ref
		Mana       mtg.Cost
		ManaCostOf Ref
		Times      Amount

		Less      mtg.Cost // "reduced by {2}"; only on resolution
		IsX       bool     // it is written {X}, and Times is the value of X
		Waterbend bool     // artifacts and creatures may be tapped for its generic mana (CR 701.67a)
	}

	// Recipient has for its outcome the opponent who gets the gift of this spell, or of the spell that this permanent was
	// (CR 702.174a). With Promise it is the cost by which that opponent is chosen.
	Recipient struct{ Promise bool }

	// Craft makes some exiled cards the Materials of the permanent that this exiled card is about to become.
	Craft struct{ Materials Ref }
)

// Occasion is a payment that is neither for a spell nor for an activated ability. Name is that of a special action, or the
// keyword of the ability that asks. Of, which may be nil, describes the object that has it.
type Occasion struct {
	Name string
	Of   Filter
	Mana mtg.ManaTypes // instead of both, "a cost that contains {C}", whatever it is for
}

func (e Craft) effect() string { return words("note that this is crafted from", ref(e.Materials)) }

// ManaRider is "if that mana is spent on a creature spell, it gains haste". With a Later it is "when you spend this mana".
type ManaRider struct {
	Use Event // a Casts pattern
	Do  Effect
}

func (e Recipient) effect() string {
	return either(e.Promise, "you promise an opponent the gift", "recall who was promised the gift")
}

// ManaPart is Count mana of one of Types, which the player chooses. If Mixed, each mana is chosen apart. The types may
// come instead from one of the other fields.
type ManaPart struct {
	Count Amount
	Types mtg.ManaTypes
	Mixed bool

	Chosen   *Choice // "of the chosen color"
	ColorsOf Ref     // "of any color among …"
	CouldAdd Ref     // "that a land an opponent controls could produce" (CR 106.7), limited to Types
	Produced bool    // "of any type that land produced", in a TapsForMana trigger
	Identity bool    // "in your commander's color identity"
}

func (e AddMana) effect() string {
	return words(does(e.By, "add"), each(e.Parts, " and ", manaPart)) +
		clauses(opt("to be spent only on", events(e.Only)), opt("not to be spent on", events(e.NotFor)), opt("kept", string(e.Keep)),
			opt(either(len(e.Only) > 0, "or for", "to be spent only for"), each(e.OrFor, " or ", func(o Occasion) string {
				return words(quoted(o.Name), opt("of", described(o.Of)), opt("a cost that contains", manaTypes(o.Mana)))
			})),
			when(e.OnlyForX, "to be spent only on costs with {X}"),
			each(e.Riders, ", ", func(r ManaRider) string { return words("and if it is spent as", event(r.Use), braced(r.Do)) }),
			opt("and if it pays,", each(e.Gives, " and ", func(g Grant) string { return continuous(g) })))
}

func (e PayMana) effect() string {
	return words(does(e.By, "pay"), e.Mana.String(), opt("the mana cost of", ref(e.ManaCostOf)), opt("times", amount(e.Times)),
		when(e.IsX, "as {X}"), opt("less", e.Less.String()), when(e.Waterbend, "by waterbending"))
}

func manaPart(p ManaPart) string {
	return words(amount(p.Count), manaTypes(p.Types), opt("of", chosen(p.Chosen)), opt("of a color of", ref(p.ColorsOf)),
		opt("that could be added by", ref(p.CouldAdd)), when(p.Produced, "of a type that was produced"),
		when(p.Identity, "in the commander's color identity"), when(p.Mixed, "in any combination"))
}
