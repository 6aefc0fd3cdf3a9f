package ir

import "github.com/verbatim-mtg/verbatim/internal/mtg"

// Effect is something that is done once (CR 610), or paid as a cost.
//
// By is the players who do it. If there are several, each makes their choices in turn order, as Actor, and then all act
// at once (CR 101.4). An effect's outcome, which Bind stores, is the objects or players really affected and how much
// was really done, after replacement effects.
type Effect interface{ effect() }

// Effects that arrange other effects.
type (
	// Seq is "…, then …". With no steps it does nothing.
	Seq struct{ Steps []Effect }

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

	// OneOf is "discard a card or sacrifice a land": By chooses one of the options that can be done in full.
	OneOf struct {
		By      Ref
		Options []Effect
	}

	// ForEach is "for each opponent, …": Do is done with each in Slot, one after another. It must be such that
	// this is the same as all at once (CR 608.2f).
	ForEach struct {
		Over Ref
		Slot Slot
		Do   Effect
	}

	// Repeat is "investigate twice". As a cost it is paid that many times. With While and no Times it is "repeat this
	// process": Do is done once, and again for as long as While holds after it.
	Repeat struct {
		Times Amount
		While Cond
		Do    Effect
	}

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

// Effects on objects.
type (
	// Move is "destroy", "exile", "sacrifice", "return", "put", "discard", "counter".
	Move struct {
		By    Ref
		Verb  Verb
		What  Ref
		To    Destination // the graveyard for every verb but Put
		Until []Event     // "until this enchantment leaves the battlefield" (CR 610.3)

		NoRegeneration bool // "it can't be regenerated"
	}

	// Create is "create two 1/1 white Soldier creature tokens" or, with CopyOf and no Token, "a token that's a copy of …,
	// except …". To is the battlefield, with no Controller.
	Create struct {
		By     Ref
		Count  Amount
		Token  *Token
		CopyOf Ref
		Except []Change
		To     Destination
		Also   []Create // "… and a Food token": created at the same time, by the same players whatever their By says
	}

	// Emblem is "you get an emblem with …" (CR 114). Its abilities work in the command zone, whatever their Zones say.
	Emblem struct {
		By        Ref
		Abilities []Ability
	}

	// Deal is "it deals 2 damage to any target and 1 damage to you". All of it is dealt at once.
	Deal struct{ Hits []Hit }

	// Fight is "it fights target creature" (CR 701.14).
	Fight struct{ A, B Ref }

	// Tap is "tap" and, with Untap, "untap". Symbol is {T} or {Q} in a cost, which summoning sickness forbids (CR 302.6).
	Tap struct {
		By     Ref
		What   Ref
		Untap  bool
		Symbol bool
	}

	// PutCounters is "put a +1/+1 counter on …", "you get {E}". Count is as a Hit's Amount, and Each as its Each.
	PutCounters struct {
		By      Ref
		On      Ref
		Counter mtg.Counter
		Count   Amount
		Each    Slot

		// Like replaces Counter: Count is put of each kind that Like has ("proliferate") or, if Count is nil, as many of
		// each as it has ("put its counters on …").
		Like Ref

		Also []PutCounters // "… and a flying counter": put at the same time, by the same players whatever their By says
	}

	// MoveCounters is "move a counter from … onto …" (CR 122.5), from one object to one. Counter and Count are as in
	// RemoveCounters.
	MoveCounters struct {
		By       Ref
		From, To Ref
		Counter  mtg.Counter
		Count    Amount
	}

	// RemoveCounters is "remove a charge counter from …". With no Counter, By chooses the kinds. A nil Count is "all".
	RemoveCounters struct {
		By      Ref
		From    Ref
		Counter mtg.Counter
		Count   Amount
	}

	// Attach is "attach it to …". A nil To is "unattach".
	Attach struct{ What, To Ref }

	// Alter is "transform it", "regenerate it", "remove it from combat".
	Alter struct {
		How  Alteration
		What Ref
		As   Effect // done as that happens, before anything triggers on it; may be nil
	}

	// Mark gives objects or players a designation, which lasts as long as the object: "it becomes monstrous", "level 2".
	Mark struct {
		What  Ref
		Name  string
		Value Amount
	}

	// Show is "reveal" or, with a Viewer, "look at".
	Show struct {
		What   Ref
		Viewer Ref
	}

	// Choose is "choose a creature": its outcome is What, usually a Pick, and is for Bind to store.
	Choose struct {
		By   Ref
		What Ref
	}

	// ChooseSource is "a source of your choice" (CR 609.7a). Its outcome is the source, for Bind to store. Filter, which may
	// be nil, limits the choice; an effect that is about "a red source" tests that again itself (CR 609.7b).
	ChooseSource struct {
		By     Ref
		Filter Filter
	}

	// Search is "search your library for up to two basic land cards". Its outcome is the cards found, which are not yet
	// moved or revealed. A nil Filter is "a card", which must be found; otherwise the player may fail to find (CR
	// 701.23b). It is done if the player searched.
	Search struct {
		By     Ref
		Whose  Ref
		Zones  mtg.Zones
		Filter Filter
		Count  Amount // nil for "any number"
		UpTo   bool
		Group  Group
	}

	// Remember stores, or adds to, what a linked ability calls "the exiled cards" or "the chosen player".
	Remember struct {
		Link Link
		What Ref
	}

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
	}

	// Copy is "copy target spell. You may choose new targets for the copy" (CR 707.10). It copies spells and abilities.
	Copy struct {
		By         Ref
		What       Ref
		Count      Amount
		NewTargets bool
		Except     []Change
	}
)

// Effects on players and the game.
type (
	// Draw is "draw two cards".
	Draw struct {
		By    Ref
		Count Amount
	}

	// ChangeLife is "you gain 3 life", "pay 2 life", "your life total becomes 10".
	ChangeLife struct {
		By     Ref
		How    LifeChange
		Amount Amount
	}

	// ExchangeLife is "exchange life totals" (CR 701.12c). Nothing happens unless Players are two, and both changes can.
	ExchangeLife struct{ Players Ref }

	// Shuffle is "shuffle": the library of each player of By. "Shuffle and put that card on top" is a Shuffle and then a
	// Move to the top.
	Shuffle struct{ By Ref }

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
	}

	// ChooseX is the choice of X in "you may pay {X}" on resolution: the most that can be chosen is what lets Do, which
	// follows, be done in full. It sets X for the rest of the ability.
	ChooseX struct {
		By Ref
		Do Effect
	}

	// Flip is "flip a coin". It is done if By won the flip. One that is Uncalled has no winner (CR 705.2), and is done if it
	// comes up heads.
	Flip struct {
		By       Ref
		Uncalled bool
	}

	// Roll is "roll a d20". Its outcome is the result.
	Roll struct {
		By    Ref
		Sides int
	}

	// Become is "you win the game", "you become the monarch", "take an extra turn after this one".
	Become struct {
		By   Ref
		What Fate
	}

	// AddPhases is "after this phase, there is an additional combat phase", with Main "followed by an additional main phase".
	AddPhases struct{ Main bool }
)

// Effects that only a Replace may do. They change the event that is being replaced.
type (
	// Amend is "it enters tapped", "exile it instead", "it deals double that damage instead". Fields left out are kept.
	// To with no Zone keeps the zone, and only adds its tapped, counters and controller.
	Amend struct {
		To        Destination
		Amount    Amount
		Recipient Ref      // of damage
		CopyOf    Ref      // "enter as a copy of"; may be a Pick. If there is nothing to copy, nothing is changed.
		Except    []Change // of CopyOf
		Link      Link     // remembers the card if it does go to exile (CR 607.2b); may be 0
	}

	// Prevent is "prevent that damage", "prevent 1 of that damage" (CR 615). A nil Amount is all of it. Its outcome is the
	// damage prevented.
	Prevent struct{ Amount Amount }
)

// Foretold is the Mark of a foretold card, which passes to the spell that it is cast as and to the permanent that this
// becomes (CR 702.143c).
const Foretold = "foretold"

// Destination is where an object goes, and how it arrives. Libraries, hands and graveyards are its owner's.
type Destination struct {
	Zone mtg.Zones

	// Position, in a library, is 1 for the top, 2 for second from the top and -1 for the bottom. Several cards are put
	// there in an order that their owner chooses (CR 401.4), or the player who moves them if ByMover ("in any order").
	Position    int
	RandomOrder bool
	ByMover     bool

	// Controller, on the battlefield, is nil for the player who puts it there (CR 110.2a), unless UnderOwner.
	Controller  Ref
	UnderOwner  bool
	Tapped      bool
	Untapped    bool // only in an Amend: it undoes Tapped
	Attacking   bool
	Attacks     Ref // whom it attacks; nil if its controller chooses (CR 508.4)
	Transformed bool
	AttachedTo  Ref

	// FaceDown, on the battlefield, makes it a 2/2 creature with no text (CR 708.2a). Manifested lets it be turned up for
	// its mana cost if it is a creature card (CR 701.40b).
	FaceDown   bool
	Manifested bool
	Disguise   []Ability // what it has all the same while it is face down: "with ward {2}"

	Counters []CounterAmount

	// As are continuous effects that apply to it from the moment it arrives and for good (CR 611.2e).
	As []Change
}

// CounterAmount is "two +1/+1 counters".
type CounterAmount struct {
	Counter mtg.Counter
	Count   Amount
}

// Hit is one part of Deal. Each source of From deals Amount to each of To. A nil Amount is "divided as you choose": To
// is then a target with Divide, and each gets its share.
type Hit struct {
	From, To Ref
	Amount   Amount
	Each     Slot // holds each recipient in turn while Amount is worked out, or 0
	EachFrom Slot // holds each source in turn while To and Amount are worked out, or 0
}

// Token is what a token is created as (CR 111.3). Power and Toughness are nil if it has none.
type Token struct {
	Name             string // empty for its subtypes and "Token" (CR 111.4)
	Types            mtg.Types
	Subtypes         []mtg.Subtype
	Colors           mtg.Colors
	Power, Toughness Amount
	Abilities        []Ability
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

// Alteration is a change to a permanent's status that takes no parameter.
type Alteration string

// The alterations.
const (
	Transform        Alteration = "transform"
	TurnFaceUp       Alteration = "turn face up"
	TurnFaceDown     Alteration = "turn face down"
	PhaseOut         Alteration = "phase out"
	RemoveFromCombat Alteration = "remove from combat"
	RemoveDamage     Alteration = "remove all damage from"
	Regenerate       Alteration = "regenerate" // the shield of CR 701.19a
)

// LifeChange is a way to change a life total.
type LifeChange string

// The ways.
const (
	Gain    LifeChange = "gain"
	Lose    LifeChange = "lose"
	Pay     LifeChange = "pay"
	SetLife LifeChange = "set"
)

// Fate is what Become does to a player.
type Fate string

// The fates.
const (
	Winner    Fate = "wins the game"
	Loser     Fate = "loses the game"
	Monarch   Fate = "becomes the monarch"
	ExtraTurn Fate = "takes an extra turn"
	SkipTurn  Fate = "skips their next turn"
)

func (Seq) effect()            {}
func (Bind) effect()           {}
func (If) effect()             {}
func (May) effect()            {}
func (OneOf) effect()          {}
func (ForEach) effect()        {}
func (Repeat) effect()         {}
func (Action) effect()         {}
func (Later) effect()          {}
func (Apply) effect()          {}
func (Move) effect()           {}
func (Create) effect()         {}
func (Emblem) effect()         {}
func (Deal) effect()           {}
func (Fight) effect()          {}
func (Tap) effect()            {}
func (PutCounters) effect()    {}
func (RemoveCounters) effect() {}
func (MoveCounters) effect()   {}
func (Attach) effect()         {}
func (Alter) effect()          {}
func (Mark) effect()           {}
func (Show) effect()           {}
func (Choose) effect()         {}
func (ChooseSource) effect()   {}
func (Search) effect()         {}
func (Remember) effect()       {}
func (Play) effect()           {}
func (Retarget) effect()       {}
func (Copy) effect()           {}
func (Draw) effect()           {}
func (ChangeLife) effect()     {}
func (ExchangeLife) effect()   {}
func (Shuffle) effect()        {}
func (AddMana) effect()        {}
func (PayMana) effect()        {}
func (ChooseValue) effect()    {}
func (ChooseNumber) effect()   {}
func (ChooseX) effect()        {}
func (Flip) effect()           {}
func (Roll) effect()           {}
func (Become) effect()         {}
func (AddPhases) effect()      {}
func (Amend) effect()          {}
func (Prevent) effect()        {}
