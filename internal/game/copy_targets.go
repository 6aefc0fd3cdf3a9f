package game

import "slices"

// WhyCopyOrder asks for the order in which copies with targets of their own go on the stack.
const WhyCopyOrder Why = "order the copies by their targets, the first to go on the stack first"

// aimedAt is a spell as it would be with one target in the place of all its own.
func (g *Game) aimedAt(o *Object, id ID) *Object {
	aimed := *o
	aimed.spell = g.spells.one(*o.spell)
	aimed.spell.aims = g.aims.join(o.spell.aims)
	for i := range aimed.spell.aims {
		if a := &aimed.spell.aims[i]; len(a.ids) > 0 {
			a.ids = only(id)
		}
	}
	return &aimed
}

// targetsForCopies is those of ids that a spell could target, in the order that a player chooses (CR 707.10d).
func (g *Game) targetsForCopies(f *frame, s Seat, o *Object, ids []ID) []ID {
	var possible []ID
	for _, id := range ids {
		aimed := g.aimedAt(o, id)
		own := g.resume(&aimed.spell.context)
		own.you, own.actor = o.controller, o.controller
		legal, _ := g.stillLegal(aimed, own)
		g.pop()
		if slices.EqualFunc(legal, aimed.spell.aims, func(a, b aim) bool { return len(a.ids) == len(b.ids) }) {
			possible = g.concat(possible, only(id))
		}
	}
	if len(possible) < 2 {
		return possible
	}
	q := g.question(Order, WhyCopyOrder, s, f)
	q.offer(possible)
	return g.picked(possible, g.askOrder(q))
}
