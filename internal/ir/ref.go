package ir

// Ref names some objects or players.
type Ref interface{ ref() }

type (
	// Self is "this creature": the object that has the ability.
	Self struct{}

	// Grantor is the card's name in an ability that it grants: the object that granted it (CR 201.5a).
	Grantor struct{}

	// You is the controller of the ability.
	You struct{}

	// Actor is "they" in "each player discards their hand": inside an effect with a By field, the one player of By who
	// is acting.
	Actor struct{}

	// Bound is "target creature", "it", "that player": what a slot holds.
	Bound struct{ Slot Slot }

	// Linked is "the exiled card", "the chosen player": what Remember stored, if it is still the same object.
	Linked struct{ Link Link }

	// All is "creatures you control", "each opponent". The filter must say where to look: In, Among or IsPlayer.
	All struct{ Filter Filter }

	// Related is "its controller", "enchanted creature", "creatures blocking it".
	Related struct {
		Relation Relation
		Of       Ref
	}

	// Top is "the top three cards of your library". Bottom counts from the other end.
	Top struct {
		Count  Amount
		Of     Ref
		Bottom bool
	}

	// TopUntil is "cards from the top of your library until you reveal a land card", that card included.
	TopUntil struct {
		Count  Amount
		Filter Filter
		Of     Ref
		Total  Stat // if set, Count is what this must add up to over the cards that fit
	}

	// Pick is "a creature of their choice", "up to two cards", "a card at random": a choice made when the Ref is
	// needed. It may appear only where an effect acts on it, never in a filter, amount or condition. With too few to
	// choose from, all are taken; as a cost it then cannot be paid.
	Pick struct {
		By     Ref // nil if Random
		Random bool
		From   Ref
		Min    Amount
		Max    Amount // nil for "any number"
		Group  Group
	}

	// Union is "each opponent and each creature they control". Nothing is listed twice.
	Union struct{ Of []Ref }
)

// Group constrains several objects that are chosen together. Each field may be left out.
type Group struct {
	Same      Aspect // "from a single graveyard" (Owners), "that share a creature type"
	Different Aspect // "with different names"
	Total     Stat   // "with total power 3 or greater", together with Op and Bound
	Op        Op
	Bound     Amount
	Varied    Aspect // "with four or more card types among them", together with Kinds
	Kinds     int
}

// Relation leads from an object or player to others.
type Relation string

// The relations. "X of Y" is Related{X, Y}.
const (
	Controller    Relation = "controller" // of a player, that player; outside the battlefield and stack, the owner
	Owner         Relation = "owner"
	Opponents     Relation = "opponents"
	Host          Relation = "host" // what it is attached to
	Attachments   Relation = "attachments"
	Targets       Relation = "targets"
	Source        Relation = "source"           // of an ability on the stack; of anything else, itself
	Attacked      Relation = "attacked"         // the player or permanent that it attacks
	Defender      Relation = "defending player" // CR 508.5; of what is not attacking, every defending player
	Protector     Relation = "protector"        // of a battle; of anything else, its controller
	BlockersOf    Relation = "blockers"         // the creatures that block it
	BlockedBy     Relation = "blocked"          // the creatures that it blocks
	PossibleHosts Relation = "possible hosts"   // what it could be attached to
	Caster        Relation = "caster"           // of a spell, or of the permanent that it became
	Convokers     Relation = "convokers"        // of the same (CR 702.51c)
	Delved        Relation = "delved cards"     // of the same, if they are still in exile (CR 607.2q)
)

func (Self) ref()     {}
func (Grantor) ref()  {}
func (You) ref()      {}
func (Actor) ref()    {}
func (Bound) ref()    {}
func (Linked) ref()   {}
func (All) ref()      {}
func (Related) ref()  {}
func (Top) ref()      {}
func (TopUntil) ref() {}
func (Pick) ref()     {}
func (Union) ref()    {}
