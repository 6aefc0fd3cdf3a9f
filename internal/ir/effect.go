package ir

// Effect is something that is done once (CR 610), or paid as a cost.
//
// By is the players who do it. If there are several, each makes their choices in turn order, as Actor, and then all act
// at once (CR 101.4). An effect's outcome, which Bind stores, is the objects or players really affected and how much
// was really done, after replacement effects.
type Effect interface {
	// effect explains it.
	effect() string
}

// Effects that arrange other effects.
type (
	// Seq is "…, then …" or, with AtOnce, "simultaneously … and …". With no steps it does nothing.
	Seq struct {
		Steps  []Effect
		AtOnce bool
	}

	// Bind stores the outcome of Do, for "if you do", "that much" and "destroyed this way". Of a Seq it stores the
	// outcomes of all steps together, and is done if all were.
	Bind struct {
		Slot Slot
		Do   Effect
	}

	// If is "if …, …; otherwise …". Else may be nil.
	If struct {
		Cond       Cond
		Then, Else Effect
	}

	// May is "you may …" and "… unless that player pays {2}". Each of Who is asked, if they can do all of Do. Do is then
	// done, if any accepted, with them in Slot; and Else, which may be nil, with the others in Slot. Slot may be 0. The
	// outcome is that of Do, and is done if anyone accepted (CR 118.12).
	May struct {
		Who  Ref
		Slot Slot
		Do   Effect
		Else Effect
	}

	// OneOf is "discard a card or sacrifice a land": By chooses one of the options that can be done in full or, if
	// Freely, any of them (CR 701.55b).
	OneOf struct {
		By      Ref
		Options []Effect
		Freely  bool
	}

	// ForEach is "for each opponent, …": Do is done with each in Slot, every step of it for all of them at once (CR 608.2e-f).
	// With First it is "starting with you": all of Do is done for one after another, in turn order from that player or, if
	// Next, from the one after. Earlier, which may be 0, holds what has been chosen for those before. Afterwards the slots
	// that Do fills hold the outcomes for all of them together.
	ForEach struct {
		Over    Ref
		Slot    Slot
		First   Ref
		Next    bool
		Earlier Slot
		Do      Effect
	}

	// Repeat is "investigate twice". As a cost it is paid that many times. With no Times, Do is done once, and again for
	// as long as it comes to an Again or While, which may be nil, holds after it. Earlier, which may be 0, holds what the
	// earlier rounds affected. Afterwards the slots that Do fills hold the outcomes of all rounds together.
	Repeat struct {
		Times   Amount
		While   Cond
		Earlier Slot
		Do      Effect
	}

	// Again is "repeat this process": the Repeat that it is in goes round once more.
	Again struct{}

	// Action is a keyword action (CR 701), as the prelude defines it. It is a Performs event, which can be replaced or
	// forbidden before Do and triggers abilities after it. Each player of By does it, as Actor. Object, if not nil, is
	// "it" in "it explores". Slot then holds that object, and Amount (nil if it has none) after replacement effects. An
	// Amount of 0 still does Do. Several do it at once, unless the rules have them take turns.
	Action struct {
		Name   string
		By     Ref
		Object Ref
		Amount Amount
		Slot   Slot
		Do     Effect
	}

	// Later is "at the beginning of the next end step, …", "whenever … this turn, …": a delayed trigger (CR 603.7). With
	// no triggers it is "when you do, …", which triggers at once (CR 603.12) and belongs under an If.
	Later struct {
		Triggers []Trigger
		If       Cond // an intervening "if", or nil
		Once     bool
		NextTurn bool // "the next turn's upkeep": not during this turn
		Duration Duration
		Body     Body
	}

	// Apply is "… until end of turn": it creates continuous effects (CR 611.2). The objects and the amounts of a Modify
	// are fixed now; other effects go on applying to whatever fits.
	Apply struct {
		Effects  []Continuous
		Duration Duration
	}
)

// Choices and chance.
type (
	// Choose is "choose a creature": its outcome is What, usually a Pick, and is for Bind to store.
	Choose struct {
		By   Ref
		What Ref

		InSearch bool // it is part of the Search before it, and reaches no other cards of the library
	}

	// ChooseSource is "a source of your choice" (CR 609.7a). Its outcome is the source, for Bind to store. Filter, which may
	// be nil, limits the choice; an effect that is about "a red source" tests that again itself (CR 609.7b).
	ChooseSource struct {
		By     Ref
		Filter Filter
	}

	// ChooseValue is "choose a color", "choose a card name". Filter limits the cards that may be named, and may be nil.
	ChooseValue struct {
		By     Ref
		Into   Choice
		Filter Filter

		// Among, if not empty, is the colours or types that may be chosen, and Except those that may not, in any letter case.
		Among, Except []string
	}

	// ChooseNumber is "any number of", "any amount of", "up to three". Its outcome is the number.
	ChooseNumber struct {
		By       Ref
		Min, Max Amount
		Random   bool
	}

	// ChooseX is the choice of X in "you may pay {X}" on resolution: the most that can be chosen is what lets Do, which
	// follows, be done in full. It sets X for the rest of the ability or else, for "any amount of mana", Slot.
	ChooseX struct {
		Max  Amount // "X can't be greater than …", or nil
		By   Ref
		Slot Slot
		Do   Effect
	}

	// Flip is "flip a coin". It is done if By won the flip. One that is Uncalled has no winner (CR 705.2), and is done if it
	// comes up heads.
	Flip struct {
		By       Ref
		Uncalled bool
	}

	// Roll is "roll a d20" or, with a Count, several dice, of which so many of the lowest are Ignored. Its outcome is the
	// total of the results or, with ChooseOne, the one that By chooses; Other then holds the rest. Odd and Even hold how many
	// results were so. Each slot may be 0.
	Roll struct {
		By               Ref
		Sides            int
		Count            Amount
		Ignored          int
		ChooseOne        bool
		Other, Odd, Even Slot
	}
)

// SpareDice has players roll one more die, and ignore the lowest. Each such effect adds one.
const SpareDice RuleKind = "rolls one more die, and ignores the lowest"
