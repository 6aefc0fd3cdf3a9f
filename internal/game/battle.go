package game

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Battles (CR 310).

// WhyProtector is the reason for choosing who protects a battle.
const WhyProtector Why = "choose a protector"

// protectorKey is that of the note which holds the ID of a battle's protector.
type protectorKey struct{}

var siege, _ = mtg.LookupSubtype("Siege")

func init() { playedTypes |= mtg.Battle }

// siegeAbilities links the intrinsic ability of a face that is a Siege (CR 310.11b).
func (l *linker) siegeAbilities(face *ir.Face) []held {
	if !slices.Contains(face.Subtypes, siege) {
		return nil
	}
	const card ir.Slot = 1
	none := ir.Measures{Stat: ir.Stat{Kind: ir.Counters, Counter: mtg.Defense}, Op: ir.Equal, Bound: ir.Number{}}
	defeat := ir.Event{Kind: ir.LosesCounters, Counter: mtg.Defense, Object: amongSelf, While: ir.Fits{Ref: ir.Self{}, Filter: none}}
	return l.abilities([]ir.Ability{ir.Triggered{
		Text:  "When ~ loses its last defense counter, exile it. Then you may cast it transformed, for free.",
		Zones: mtg.Battlefield, Triggers: []ir.Trigger{{Event: defeat, Batch: 1, Per: ir.PartyObject}},
		Body: doing(ir.Seq{Steps: []ir.Effect{
			ir.Bind{Slot: card, Do: ir.Move{By: ir.You{}, Verb: ir.Put, What: ir.Self{}, To: ir.Destination{Zone: mtg.Exile}}},
			ir.May{Who: ir.You{}, Do: ir.Play{By: ir.You{}, What: ir.Bound{Slot: card}, Way: ir.Way{Spells: true, Cost: ir.Seq{}, Transformed: true}}},
		}}),
	}})
}

// Protector is the player who protects the battle, or NoSeat.
func (o *Object) Protector() Seat { return Seat(o.note(protectorKey{}).n - 1) }

// mayProtect lists the players who could protect a battle (CR 310.8a, 310.11a).
func (g *Game) mayProtect(o *Object) []ID {
	if o.now.HasSubtype(siege) {
		return g.opponents(o.controller)
	}
	return only(o.controller.ID())
}

func (g *Game) chooseProtector(o *Object) {
	f := g.push(held{}, o.id, o.controller)
	protector := g.pickObject(WhyProtector, o.controller, f, g.mayProtect(o))
	g.pop()
	if o.setNote(note{key: protectorKey{}, n: int(protector.id)}); g.logging() {
		g.logf("310.8a", "%v protects %v", protector, o.now.Name)
	}
}

// prepareBattle gives a battle that is entering its counters and its protector (CR 310.4b, 310.8a).
func (g *Game) prepareBattle(o *Object, a *arrival) {
	a.addCounters(mtg.Defense, o.now.Defense)
	g.chooseProtector(o)
}

// unprotected is CR 704.5w and 704.5x.
func (g *Game) unprotected(o *Object) bool {
	s := o.Protector()
	if slices.Contains(g.mayProtect(o), s.ID()) {
		return false
	}
	return s == o.controller || !slices.ContainsFunc(g.attackers, func(id ID) bool {
		a := g.Object(id)
		return a.present() && a.is(attacking) && a.attacks == o.id
	})
}

// defenderOf is the defending player for the creatures that attack a player or permanent (CR 508.5, 310.8d).
func defenderOf(attacked *Object) Seat {
	if attacked.isType(mtg.Battle) && attacked.Protector() != NoSeat {
		return attacked.Protector()
	}
	return attacked.controller
}
