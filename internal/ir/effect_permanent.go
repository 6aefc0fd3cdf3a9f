package ir

import "github.com/verbatim-mtg/verbatim/internal/mtg"

// Effects on permanents.
type (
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
		Divided bool // Count is divided among On as the counters are put, at least one to each (CR 608.2d)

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
		Divided  bool // among any of To, as By chooses
	}

	// RemoveCounters is "remove a charge counter from …". With no Counter, By chooses the kinds. A nil Count is "all".
	RemoveCounters struct {
		By      Ref
		From    Ref
		Counter mtg.Counter
		Count   Amount
		Among   bool // "from among": Count is the total, which By takes from them as they like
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
)

// Token is what a token is created as (CR 111.3). Power and Toughness are nil if it has none.
type Token struct {
	Name             string // empty for its subtypes and "Token" (CR 111.4)
	Types            mtg.Types
	Subtypes         []mtg.Subtype
	Colors           mtg.Colors
	Power, Toughness Amount
	Abilities        []Ability
	Back             *Token // of a double-faced token
}

// The names for Mark of the designations, and the status, that the rules give a meaning to.
const (
	LeftDoor      = "left half unlocked" // CR 709.5c
	RightDoor     = "right half unlocked"
	FullyUnlocked = "fully unlocked" // only as a Marks event (CR 709.5i)
	Flipped       = "flipped"        // CR 710.2
	Suspected     = "suspected"      // CR 701.60b
	Harnessed     = "harnessed"      // CR 701.64b
)

// SpaceSculptor is the keyword that makes players put their creatures in Sectors (CR 702.158).
const SpaceSculptor = "space sculptor"

// Sectors are the sector designations.
var Sectors = []string{"alpha sector", "beta sector", "gamma sector"}

// Reconfigure is the keyword that lets an Equipment be attached although it is a creature (CR 301.5c).
const Reconfigure = "reconfigure"

// Alteration is a change to a permanent's status that takes no parameter.
type Alteration string

// The alterations.
const (
	Transform        Alteration = "transform"
	TurnFaceUp       Alteration = "turn face up"
	TurnFaceDown     Alteration = "turn face down"
	TurnUpInExile    Alteration = "turn face up in exile"
	PhaseOut         Alteration = "phase out"
	RemoveFromCombat Alteration = "remove from combat"
	RemoveDamage     Alteration = "remove all damage from"
	Regenerate       Alteration = "regenerate" // the shield of CR 701.19a
	Unlock           Alteration = "unlock a door of"
	LockOrUnlock     Alteration = "lock or unlock a door of"
)

func (e Create) effect() string {
	return words(does(e.By, "create"), amount(e.Count), token(e.Token), opt("token copy of each of", ref(e.CopyOf)),
		except(e.Except), destination(e.To), also(e.Also))
}

func (e Tap) effect() string {
	return words(does(e.By, either(e.Untap, "untap", "tap")), ref(e.What), when(e.Symbol, "by its symbol"))
}

func (e PutCounters) effect() string {
	return words(does(e.By, "put"), amount(e.Count), e.Counter.String(), "counters", opt("like those of", ref(e.Like)),
		either(e.Divided, "divided among", "on"), opt("each", slot(e.Each)), ref(e.On), also(e.Also))
}

func (e MoveCounters) effect() string {
	return words(does(e.By, "move"), either(e.Count == nil, "all", amount(e.Count)), e.Counter.String(),
		"counters from", ref(e.From), either(e.Divided, "divided among", "onto"), ref(e.To))
}

func (e RemoveCounters) effect() string {
	return words(does(e.By, "remove"), either(e.Count == nil, "all", amount(e.Count)), e.Counter.String(),
		"counters from", when(e.Among, "among"), ref(e.From))
}

func (e Attach) effect() string {
	return words(either(e.To == nil, "unattach", "attach"), ref(e.What), opt("to", ref(e.To)))
}

func (e Alter) effect() string {
	if e.As != nil {
		return words(string(e.How), ref(e.What), "and, as that happens,", braced(e.As))
	}
	return words(string(e.How), ref(e.What))
}

func (e Mark) effect() string {
	return words("set the designation", quoted(e.Name), "of", ref(e.What), "to", amount(e.Value))
}

func also[E Effect](parts []E) string {
	return each(parts, " ", func(e E) string { return "and at once " + effect(e) })
}

func token(t *Token) string {
	if t == nil {
		return ""
	}
	return defined(*t, "token")
}

// defined explains an object that an effect defines, as a thing of that kind.
func defined(t Token, kind string) string {
	return parenthesized(words(when(t.Power != nil || t.Toughness != nil, amount(t.Power)+"/"+amount(t.Toughness)),
		t.Colors.String(), subtypes(t.Subtypes), t.Types.String(), kind, opt("named", quoted(t.Name)),
		opt("with", abilities(t.Abilities)), opt("and on its back", token(t.Back))))
}
