package game

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// resolve resolves the top object of the stack (CR 608).
func (g *Game) resolve() {
	o := g.Object(g.stack()[len(g.stack())-1])
	sp := o.spell
	f := g.resume(&sp.context)
	f.you, f.actor = o.controller, o.controller
	g.resolved, g.resolving, g.since = g.resolved+1, o.id, len(g.history)
	aims, legal := g.stillLegal(o, f)
	switch {
	case o.is(isAbility) && sp.ability.kind == triggeredAbility && !sp.ability.cond.holds(g, f):
		if g.logging() {
			g.logf("608.2a", "%v does nothing: its condition no longer holds", o)
		}
	case !legal && g.bestowing(o) != 0: // CR 702.103e
		g.endEffect(g.bestowing(o))
		g.resolvePermanent(o, f, nil)
	case sp.ability == mutating && legal: // CR 702.140c
		g.mergeSpell(o, g.Object(aims[0].ids[0]))
	case sp.ability == mutating: // CR 702.140b
		g.resolvePermanent(o, f, nil)
	case !legal:
		if g.logging() {
			g.logf("608.2b", "%v does not resolve: it has no legal target", o)
		}
	case o.isType(mtg.PermanentTypes):
		g.resolvePermanent(o, f, aims)
	default:
		g.followInstructions(o, f, aims)
		if o.is(isAbility) && sp.ability.kind == triggeredAbility {
			g.keepDiscardFound(f)
		}
		g.leaveStack(o)
	}
	g.pop()
	switch {
	case o.is(gone):
	case o.is(isAbility):
		g.vanish(o)
	default:
		g.move(o, mtg.Graveyard, o.controller) // CR 608.2n, 608.3e
	}
	g.resolving = 0
}

func (g *Game) followInstructions(o *Object, f *frame, aims []aim) {
	if g.logging() {
		g.detailf("608.2", "%v resolves", o)
	}
	g.observe(f.ability, Worked)
	if f.ability != nil && f.ability.body.counted {
		g.countUse(g.Object(f.self), resolutionsOf{f.countedAs()})
	}
	own := len(o.spell.modes) - o.spell.added()
	if own < len(o.spell.modes) {
		f.slots = append(f.slots[:0], o.spell.slots...)
	}
	for i, m := range o.spell.modes {
		if i >= own {
			f.slots = f.slots[:0]
		}
		f.loadTargets(aims, i)
		if m.do.do(g, f); g.stateTriggers { // the next mode, or the spell's own card, may end the state (CR 603.8)
			g.checkStateTriggers()
		}
	}
	if f.madeN > 0 && g.uses.reads&readResolutions != 0 {
		g.countUse(g.Object(f.self), additionsOf{f.countedAs()})
	}
}

// keepDiscardFound lets what refers to a discarded card find it where its madness ability has put it, as though it had
// gone straight there (CR 400.7k).
func (g *Game) keepDiscardFound(f *frame) {
	if was := g.Object(f.self); was.zone == mtg.Hand && was.now.HasKeyword("madness") {
		if card := g.latest(f, f.self); card != was && card.zone&(mtg.Graveyard|mtg.Exile) != 0 {
			was.next = card.id
		}
	}
}

// leaveStack puts an instant or sorcery that has resolved where it goes (CR 608.2n, 715.3d, 720.3d).
func (g *Game) leaveStack(o *Object) {
	if o.is(gone | isAbility) {
		return
	}
	to := mtg.Graveyard
	switch {
	case o.now.HasSubtype(mtg.Omen):
		to = mtg.Library
	case o.now.HasSubtype(mtg.Adventure):
		to = mtg.Exile
	}
	if to != mtg.Graveyard && g.prefersOtherFate(o) {
		to = mtg.Graveyard
	}
	b := g.newBatch()
	e := g.proposeMove(b, o, to, o.controller)
	e.name, e.other = ir.Resolution, o
	g.happen(b)
	card := e.after
	g.release(b)
	switch {
	case to == mtg.Library:
		g.shuffle(o.owner)
	case to == mtg.Exile && card != nil && card.zone == mtg.Exile:
		g.effects = append(g.effects, lasting{
			continuous: afterAdventure, context: &context{self: card.id, you: o.controller}, affected: only(card.id),
			until: until{duration: forever}, stamp: g.tick(),
		})
		g.recompute()
	}
}

// WhyOtherFate asks which of two things replaces a spell's going to the graveyard as it resolves.
const WhyOtherFate Why = "let an effect, and not the rule for Adventures and Omens, say where the card goes"

// prefersOtherFate lets the controller of an Adventure or Omen apply first an effect that sends a resolving spell elsewhere
// (CR 616.1).
func (g *Game) prefersOtherFate(o *Object) bool {
	e := event{kind: evMoves, verb: ir.Put, name: ir.Resolution, player: o.controller, object: o, other: o, from: mtg.Stack, to: mtg.Graveyard}
	found := false
	g.eachApplying(replaces, &e, o, func(a *active, _ *frame) bool {
		found = a.pattern.qualifiers.Name == ir.Resolution
		return !found
	})
	return found && g.confirmFor(o, WhyOtherFate)
}

// resolvePermanent is CR 608.3.
func (g *Game) resolvePermanent(o *Object, f *frame, aims []aim) {
	if g.logging() {
		g.detailf("608.3", "%v resolves", o)
	}
	b := g.newBatch()
	e := g.proposeMove(b, o, mtg.Battlefield, o.baseController)
	e.name, e.other = ir.Resolution, o
	a := &e.arrival
	a.disguise = o.note(disguise{}).name
	a.resolves, a.face, a.faceDown = true, o.face, o.is(faceDown)
	if m := o.spell.particulars; m != nil {
		g.directEntry(f, e, m)
	}
	if len(aims) > 0 && len(aims[0].ids) > 0 {
		a.host, a.mustAttach = aims[0].ids[0], true
		g.observe(o.spell.ability, Worked)
	}
	g.happen(b)
	g.announceUnlocked(b.events[0].after)
	g.release(b)
}

// WhyExtraCopy asks for the order of copies, where only the additional ones may have new targets.
const WhyExtraCopy Why = "put an additional copy on the stack before the next of the others"

var extraCopies = newRule(ir.ExtraCopies, needsAmount)

func (l *linker) copySpell(m ir.Copy) effect {
	by, what, count := l.ref(m.By), l.selection(m.What, m), l.count(m.Count)
	except, at := l.exceptions(m.Except), l.optionalRef(m.At)
	need(at == nil || m.Count == ir.Amount(ir.Number{N: 1}) && !m.NewTargets && !m.Exiled, "these copies for each target")
	return effect{can: always, do: func(g *Game, f *frame) {
		g.eachActor(f, by, func(s Seat) {
			for _, id := range g.chooseOrRecall(&what, f) {
				n, extra, original := count(g, f), 0, g.look(f, id)
				if m.Exiled {
					card := *original
					card.zone, original = mtg.Exile, &card
				}
				var targets []ID
				if at != nil {
					targets = g.targetsForCopies(f, s, original, at(g, f))
					n = len(targets)
				}
				if n > 0 && original.zone == mtg.Stack && !original.is(isAbility) {
					g.eachRule(extraCopies, g.player(s), func(c *continuous, f *frame) { extra += c.amount(g, f) })
				}
				for n+extra > 0 {
					g.spin()
					additional := n == 0 || extra > 0 && !m.NewTargets && len(original.spell.aims) > 0 && g.confirm(WhyExtraCopy, s, f, nil)
					model := original
					if additional {
						extra--
					} else if n--; at != nil {
						model, targets = g.aimedAt(original, targets[0]), targets[1:]
					}
					if made := g.copyObject(s, model, g.copyOf(original, except, f), m.NewTargets || additional); made != nil {
						g.did(f, only(made.id), 1, true)
					}
				}
			}
		})
	}}
}

func (g *Game) canCopy(s Seat, o *Object) bool {
	if o.is(isAbility) {
		activated, _ := o.spell.ability.meaning.(ir.Activated)
		return !activated.Uncopiable
	}
	return g.can(evCopies, s, o, nil)
}

// copyObject copies a spell or ability onto the stack (CR 707.10), or a card in the zone where it is (CR 707.12).
func (g *Game) copyObject(s Seat, original *Object, as *Traits, newTargets bool) *Object {
	if original.zone&^mtg.Battlefield == 0 || original.zone == mtg.Stack && !g.canCopy(s, original) {
		return nil
	}
	o := g.newRow()
	o.def, o.zone, o.face, o.seen = original.def, original.zone, original.face, everyone
	if original.is(faceDown) && original.zone == mtg.Stack { // the copy is of what shows, and tells nothing more (CR 707.2)
		o.def, o.face = tokenDef(as), 0
	}
	o.base, o.flags = as, original.flags&isAbility|isCopy
	o.now, o.owner, o.controller, o.baseController, o.lastController = o.base, s, s, s, s
	if original.zone != mtg.Stack {
		g.dying = g.concat(g.dying, only(o.id))
		g.place(o)
		g.refresh()
		return o
	}
	o.spell = g.spells.one(*original.spell)
	o.spell.you, o.spell.from, o.spell.spent, o.spell.thenExile = s, 0, [mtg.NumManaTypes]int16{}, false
	if !o.is(isAbility) {
		o.spell.self = o.id
	}
	g.restoreText(o)
	if o.spell.particulars != nil {
		noted := o.spell.note()
		noted.arrives, noted.funders = nil, nil
	}
	g.place(o)
	g.refresh()
	if slices.Contains(o.spell.paid, "bestow") { // CR 702.103c
		g.bestow(o)
	}
	if newTargets {
		g.chooseNewTargets(s, o)
	}
	if g.logging() {
		g.logf("707.10", "%v copies %v%v", s, o, g.targeting(o.spell))
	}
	if !o.is(isAbility) {
		g.announce(event{kind: evCopies, player: s, object: o})
	}
	g.announceTargets(o, nil)
	return o
}
