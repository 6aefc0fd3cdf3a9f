package game

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// The keys of the notes that count activations.
type (
	loyaltyUsed   struct{}
	everActivated struct{ ability any }
	activationsOf struct{ ability any }
)

// The special actions for which the rules ask more than their cost.
const (
	turnFaceUp = "turn face up"
	suspend    = "suspend"
)

// unmanifest is the special action of CR 701.40b.
var unmanifest held

func init() {
	unmanifest = builtIn(func(l *linker) held {
		return l.abilities([]ir.Ability{ir.Activated{
			Text: "Turn it face up for its mana cost.", Zones: mtg.Battlefield, Special: turnFaceUp,
			Cost: ir.PayMana{By: ir.You{}, ManaCostOf: ir.Self{}}, Body: doing(ir.Alter{How: ir.TurnFaceUp, What: ir.Self{}}),
		}})[0]
	})
}

// mayActivate tests who may activate the frame's ability of o, and the limits that it states (CR 602.5).
func (g *Game) mayActivate(f *frame, o *Object) bool {
	switch a := f.ability; {
	case a.who == nil && o.controller != f.you:
		return false
	case a.who != nil && !g.mayBeActivatedBy(f, o):
		return false
	case a.perTurn > 0 && g.usesThisTurn(o, g.limitKey(held{a, f.grant}, o)) >= g.timesPerTurn(a, o),
		a.onlyOnce && o.note(everActivated{g.limitKey(held{a, f.grant}, o)}).n > 0 && !g.keywordRuled(exhaustsAgain, f.you, a, "exhaust"):
		return g.because("602.5b", "it has been activated as often as it may be")
	case a.loyalty && g.usesThisTurn(o, loyaltyUsed{}) > 0:
		return g.because("606.3", "a loyalty ability of it has been activated this turn")
	default:
		return a.cond.holds(g, f) || g.because("602.5", "its condition for activating is not met")
	}
}

var (
	activatesAtOnce = newRule(ir.ActivatesAtOnce, 0)
	loyaltyAnyTime  = newRule(ir.LoyaltyAnyTime, 0)
	boastsTwice     = newRule(ir.BoastsTwice, 0)
	equipsAnyTime   = newRule(ir.EquipsAnyTime, 0)
	exhaustsAgain   = newRule(ir.ExhaustsAgain, 0)
)

// keywordRuled says whether a rule about a keyword's abilities is changed for a player, and this is such an ability.
func (g *Game) keywordRuled(kind ruleKind, s Seat, a *ability, keyword string) bool {
	return g.rules&kind != 0 && slices.Contains(a.keywords, keyword) && g.ruled(kind, g.player(s), nil)
}

// activations links the number of times that the frame's ability has been activated this turn.
func (l *linker) activations(m ir.Resolutions) amount {
	need(!m.AddedMana, "two counts as one")
	l.read(readResolutions)
	return func(g *Game, f *frame) int {
		o := g.Object(f.self)
		return g.usesThisTurn(o, activationsOf{g.limitKey(held{f.ability, f.grant}, o)})
	}
}

// tooSick says whether CR 302.6 keeps a creature from paying {T} or {Q}.
func (g *Game) tooSick(o *Object) bool { return o.SummoningSick() && !g.ruled(activatesAtOnce, o, nil) }

func (g *Game) timesPerTurn(a *ability, o *Object) int {
	if g.rules&boastsTwice != 0 && a.keyword() == "boast" && g.ruled(boastsTwice, o, nil) {
		return 2
	}
	return a.perTurn
}

// mayBeActivatedBy reads "only your opponents may activate" from the side of the object's controller.
func (g *Game) mayBeActivatedBy(f *frame, o *Object) bool {
	s := f.you
	f.you = o.controller
	ok := f.ability.who(g, f, g.player(s))
	f.you = s
	return ok
}

func (g *Game) countActivation(a held, o *Object) {
	if a.perTurn > 0 {
		g.countUse(o, g.limitKey(a, o))
	}
	if a.onlyOnce {
		o.setNote(note{key: everActivated{g.limitKey(a, o)}, n: 1})
	}
	if g.uses.reads&readResolutions != 0 {
		g.countUse(o, activationsOf{g.limitKey(a, o)})
	}
	if a.loyalty {
		g.countUse(o, loyaltyUsed{})
	}
}

// appendActivations lists the abilities and special actions of o that a player could use.
func (g *Game) appendActivations(list []Action, s Seat, o *Object, when timing) []Action {
	for _, h := range o.now.abilities {
		if h.kind == activatedAbility && h.special != turnFaceUp && h.worksFor(o) && (!h.isMana || h.byHand || g.manual(s)) {
			list = g.appendIfActivatable(list, s, o, h, when)
		}
	}
	for _, h := range o.unlocks() {
		list = g.appendIfActivatable(list, s, o, h, when)
	}
	if o.is(faceDown) && o.zone == mtg.Battlefield && g.can(evTurnsFaceUp, s, o, nil) {
		for _, h := range g.abilitiesFaceUp(o) {
			if h.special == turnFaceUp && g.keepsMorph(o) {
				list = g.appendIfActivatable(list, s, o, h, when)
			}
		}
		if o.is(manifested) && o.base.Types&mtg.Creature != 0 {
			list = g.appendIfActivatable(list, s, o, unmanifest, when)
		}
	}
	return list
}

func (g *Game) appendIfActivatable(list []Action, s Seat, o *Object, h held, when timing) []Action {
	a := Action{Kind: Activate, Object: o.id, ability: h}
	switch {
	case h.special != "":
		a.Kind = Special
	case h.isMana:
		a.Kind = ActivateMana
	}
	switch {
	case h.who == nil && o.controller != s:
		return list
	case h.sorcery && when != sorceryTime && (!h.loyalty || !g.ruled(loyaltyAnyTime, o, nil)) &&
		!g.keywordRuled(equipsAnyTime, s, h.ability, "equip"):
		g.because("602.5d", "it can be activated only as a sorcery")
		return list
	case a.Kind == Activate && g.splitSecond():
		g.because("702.61a", "a spell with split second is on the stack")
		return list
	case h.special == suspend && !g.couldBeginCasting(s, o, when):
		g.because("702.62a", "its player could not begin to cast it now")
		return list
	case h.cost.tapsSelf && len(h.cost.taps) > 0 && o.is(tapped):
		g.because("107.5", "it is tapped")
		return list
	case h.cost.least > 0 && g.tooDearToActivate(s, o, h):
		return list
	}
	f := g.push(h, o.id, s)
	g.probe = spell{context: f.context, aims: g.probe.aims[:0], paid: g.probe.paid[:0]}
	g.standIn = abilityRow(&g.probe)
	p := g.proposeActivation(&g.standIn, f, o)
	if g.mayActivate(f, o) && p.completable() {
		list = append(list, a)
	}
	p.release()
	return list
}

// tooDearToActivate is a shortcut for a cost that is more mana than the player could make, and that nothing reduces.
func (g *Game) tooDearToActivate(s Seat, o *Object, h held) bool {
	return len(h.costChanges) == 0 && !h.cost.bends && !g.mayApply(costChanges, evActivates, o) && g.inquiry == nil && !g.cfg.NoCaches &&
		g.rules&paysLifeFor == 0 && g.events[costChanges]&evPerforms.bit() == 0 && h.cost.least > g.supply(s).most+len(g.pool)
}

func abilityRow(sp *spell) Object {
	return Object{
		now: blankTraits, base: blankTraits, spell: sp, flags: isAbility, zone: mtg.Stack, seen: everyone,
		owner: sp.you, controller: sp.you, baseController: sp.you, lastController: sp.you,
	}
}

// offStack makes a stand-in for an ability that does not use the stack.
func (g *Game) offStack(f *frame) *Object {
	return g.frozen.one(abilityRow(g.spells.one(spell{context: g.save(f)})))
}

// activation is the event of activating a mana ability.
func (g *Game) activation(f *frame, source *Object) event {
	return event{kind: evActivates, player: f.you, object: source, other: g.offStack(f)}
}

// newAbility puts the frame's ability on the stack.
func (g *Game) newAbility(f *frame) *Object {
	o := g.newRow()
	if !f.ability.delayed { // a delayed trigger counts from when it was created (CR 701.27f)
		f.stamp = o.stamp
	}
	row := abilityRow(g.spells.one(spell{context: f.context}))
	row.id, row.stamp, row.arrived, row.spell.slots = o.id, o.stamp, o.arrived, nil
	*o = row
	g.place(o)
	g.refresh()
	return o
}

func (g *Game) proposeActivation(o *Object, f *frame, source *Object) *proposal {
	a := f.ability
	g.noteCopy(&f.context)
	p := g.newProposal(o, f, &a.body)
	p.parts = append(p.parts, part{cost: a.cost})
	if a.special == "" {
		p.event = event{kind: evActivates, player: f.you, object: source, other: o}
		p.pricedByTargets = g.pricesReadTargets(source, a.costChanges)
		if a.waivable != nil && g.mayApply(costChanges, evActivates, source) {
			p.offerWaiver()
		}
	}
	return p
}

// offerWaiver lets the player choose {0} for the ability's cost, if an effect says so.
func (p *proposal) offerWaiver() {
	p.g.eachApplying(costChanges, &p.event, p.event.object, func(a *active, _ *frame) bool {
		if a.terms.Waived {
			p.parts[0].cost = p.f.ability.waivable
		}
		return true
	})
}

// activate is CR 602.2, and also takes special actions. It returns false if that could not be done, and then nothing has
// changed.
func (g *Game) activate(s Seat, a *Action) bool {
	mark, ok := g.attempt()
	if !ok {
		return false
	}
	source := g.Object(a.Object)
	f := g.push(a.ability, source.id, s)
	var o *Object
	if a.Kind == Activate {
		if o = g.newAbility(f); source.zone == mtg.Hand {
			g.takeForKnownCopy(source, everyone, nil)
			source.seen = everyone // CR 602.2a
		}
	} else {
		o = g.offStack(f)
	}
	p := g.proposeActivation(o, f, source)
	g.countActivation(a.ability, source)
	if !p.announce() || !p.chooseTargets() || !p.pay() {
		g.rewind(mark)
	}
	p.finish()
	if g.logging() {
		g.logActivation(s, source, f.ability, o.spell)
	}
	if a.Kind != Special {
		g.announce(p.event)
	}
	switch a.Kind {
	case ActivateMana:
		g.resolveMana(f, source)
	case Special:
		g.observe(f.ability, Worked)
		f.ability.body.modes[0].do.do(g, f)
	default:
		g.announceTargets(o, nil)
	}
	p.release()
	return true
}
