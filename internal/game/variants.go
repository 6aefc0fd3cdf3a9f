package game

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// variants are the characteristics that a flip card or a Room has on the battlefield, by its designations. They are part
// of the copiable values, and the designations are not (CR 709.5, 707.2).
type variants struct {
	marks  []string  // the designations, each a bit of the index into traits
	traits []*Traits // nil where the characteristics do not change
	doors  []held    // of a Room: the special action that unlocks each half
}

var doorMarks = []string{ir.LeftDoor, ir.RightDoor}

func init() {
	layouts[ir.Flipping] = layout{2, func(_ *linker, def *Def) {
		normal, flipped := def.faces[0], def.faces[1]
		flipped.Cost, flipped.ManaValue, flipped.Colors = normal.Cost, normal.ManaValue, normal.Colors // CR 710.1c
		flipped.copiable = normal
		normal.variants = &variants{marks: []string{ir.Flipped}, traits: []*Traits{nil, flipped}}
	}}
}

// room gives a split permanent card the characteristics for each set of unlocked doors (CR 709.5).
func (l *linker) room(def *Def) {
	left, right := def.faces[0], def.faces[1]
	need(left.Types == right.Types && slices.Equal(left.Subtypes, right.Subtypes), "a split permanent card with two type lines")
	v := &variants{marks: doorMarks}
	for i, half := range def.faces {
		v.doors = append(v.doors, l.abilities([]ir.Ability{ir.Activated{
			Text: "Unlock " + half.Name + " for " + half.Cost.String() + ".", Zones: mtg.Battlefield, Special: "unlock", Sorcery: true,
			Cost: ir.PayMana{By: ir.You{}, Mana: half.Cost},
			Body: doing(ir.Mark{What: ir.Self{}, Name: doorMarks[i], Value: ir.Number{N: 1}}),
		}})...)
	}
	for _, t := range []*Traits{left, right, def.whole} {
		t.variants = v
	}
	for _, t := range []Traits{{Types: left.Types, Subtypes: left.Subtypes}, *left, *right, *def.whole} {
		t.variants, t.copiable = v, def.whole
		t.summarize()
		v.traits = append(v.traits, &t)
	}
}

// showing is what the object makes of some copiable values, given its designations.
func (o *Object) showing(t *Traits) *Traits {
	if t.variants == nil || o.zone != mtg.Battlefield {
		return t
	}
	i := 0
	for bit, name := range t.variants.marks {
		i |= min(o.note(designation(name)).n, 1) << bit
	}
	if shown := t.variants.traits[i]; shown != nil {
		return shown
	}
	return t
}

// varyCopy makes the exceptions of a copy effect hold whichever variant shows.
func (g *Game) varyCopy(t *Traits, except func(*Traits) *Traits) {
	v := *t.variants
	v.traits = linkEach(v.traits, func(original *Traits) *Traits {
		if original == nil {
			return nil
		}
		shown := except(original)
		shown.variants, shown.copiable = &v, t
		return shown
	})
	t.variants = &v
}

func (t *Traits) hasDoors() bool { return t.variants != nil && t.variants.doors != nil }

// doors lists the halves of a Room that are unlocked, or those that are locked.
func (o *Object) doors(unlocked bool) (list []int) {
	for i := 0; o.now.hasDoors() && i < len(doorMarks); i++ {
		if o.note(designation(doorMarks[i])).n > 0 == unlocked {
			list = append(list, i)
		}
	}
	return list
}

// Door is one half of a Room on the battlefield.
type Door struct {
	Traits   *Traits // what the Room is with only this half unlocked
	Unlocked bool
}

// Doors lists the halves of a permanent that has a shared type line (CR 709.5j), the left first.
func (o *Object) Doors() (list []Door) {
	for i := 0; o.zone == mtg.Battlefield && o.now.hasDoors() && i < len(doorMarks); i++ {
		list = append(list, Door{o.now.variants.traits[1<<i], o.note(designation(doorMarks[i])).n > 0})
	}
	return list
}

// unlocks lists the special actions of CR 709.5e. They are no abilities of the Room, which cannot lose them.
func (o *Object) unlocks() []held {
	if o.zone != mtg.Battlefield || !o.now.hasDoors() {
		return nil
	}
	return linkEach(o.doors(false), func(i int) held { return o.now.variants.doors[i] })
}

// enterUnlocked unlocks, in the permanent that a Room spell is about to become, the half that was cast (CR 709.5d).
func (o *Object) enterUnlocked(spell *Object) {
	if spell.now.hasDoors() {
		o.setNote(note{key: designation(doorMarks[spell.face]), n: 1})
	}
}

// announceUnlocked tells of the door with which a Room has entered (CR 709.5h). o may be nil.
func (g *Game) announceUnlocked(o *Object) {
	if o == nil || o.zone != mtg.Battlefield {
		return
	}
	for _, i := range o.doors(true) {
		g.announce(event{kind: evMarks, name: doorMarks[i], player: o.controller, object: o, amount: 1})
	}
}

// WhyDoor is for a question whose options are the names of a Room's halves.
const WhyDoor Why = "choose a door"

// turnKey has a player choose one of some doors of a Room, and unlocks or locks it (CR 709.5f, 709.5g).
func (g *Game) turnKey(f *frame, o *Object, doors []int, b *batch) bool {
	if len(doors) == 0 {
		return false
	}
	q, all := g.question(Pick, WhyDoor, f.you, f), o.Doors()
	for _, i := range doors {
		q.Options = append(q.Options, Option{Word: all[i].Traits.Name, N: i})
	}
	door, n := doors[g.pickOne(q)], 1
	if all[door].Unlocked {
		n = 0
	}
	g.setDesignation(b, f.you, o, doorMarks[door], n)
	return true
}
