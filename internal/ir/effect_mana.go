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
		// NotFor is "this mana can't be spent to …": such patterns, of which none may fit.
		NotFor []Event
		// Gives is "if that mana is spent on a creature spell, it gains haste": what a spell that it pays for gets.
		Gives []Grant
		// Keep is "you don't lose this mana as steps and phases end", until the end of the turn or of combat.
		Keep DurationKind
	}

	// PayMana is "{2}{G}", "pay {X}", "{1} for each …". With ManaCostOf and no Mana it is "its mana cost". Times may be nil.
	PayMana struct {
		By         Ref
		Mana       mtg.Cost
		ManaCostOf Ref
		Times      Amount
	}
)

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
			opt("and if it pays,", each(e.Gives, " and ", func(g Grant) string { return continuous(g) })))
}

func (e PayMana) effect() string {
	return words(does(e.By, "pay"), e.Mana.String(), opt("the mana cost of", ref(e.ManaCostOf)), opt("times", amount(e.Times)))
}

func manaPart(p ManaPart) string {
	return words(amount(p.Count), manaTypes(p.Types), opt("of", chosen(p.Chosen)), opt("of a color of", ref(p.ColorsOf)),
		opt("that could be added by", ref(p.CouldAdd)), when(p.Produced, "of a type that was produced"),
		when(p.Identity, "in the commander's color identity"), when(p.Mixed, "in any combination"))
}
