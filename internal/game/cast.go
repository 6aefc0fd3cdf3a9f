package game

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

var permanentBody = body{}

// cast is CR 601.2. It returns false if the spell could not be cast, and then nothing has changed.
func (g *Game) cast(s Seat, a *Action) bool {
	mark, ok := g.attempt()
	if !ok {
		return false
	}
	card := g.Object(a.Object)
	o := g.putOnStack(s, card, a) // CR 601.2a
	p, ok := g.proposeCast(s, o, a)
	if ok && o.def.casting.ownFlash {
		p.noteOwnFlash(a)
	}
	ok = ok &&
		p.announce() && // CR 601.2b
		p.chooseTargets() && // CR 601.2c, 601.2d
		p.forgetAddedTargets() &&
		p.pay() // CR 601.2e to 601.2h
	if !ok {
		g.rewind(mark)
	}
	p.notePayments()
	p.changeAsPermitted()
	p.finish() // CR 601.2i
	p.release()
	if card.is(isCopy) {
		g.spendPreparation(card)
	}
	if a.form != nil && g.Observer != nil {
		g.observeForm(o, a.form)
	}
	g.usePermission(a)
	if card.zone == mtg.Command && card.is(isCommander) {
		g.addTally(card, NoSeat, 1)
		g.players[s].commands++
	}
	g.players[s].casts++
	for _, record := range o.def.casting.afterwards {
		record(g, s, o)
	}
	if g.logging() {
		g.logCast(s, o)
	}
	g.announce(event{kind: evCasts, player: s, object: o, from: card.zone})
	g.announceTargets(o, nil)
	return true
}

func (g *Game) putOnStack(s Seat, card *Object, a *Action) *Object {
	b := g.newBatch()
	e := g.proposeMove(b, card, mtg.Stack, s)
	e.arrival.face, e.arrival.faceDown = a.face, a.faceDown()
	for _, w := range a.ways() {
		if w != nil && w.disguise != nil {
			e.arrival.disguise = w.disguise
		}
	}
	g.commit(b)
	o := b.events[0].after
	g.release(b)
	g.reshape(o, a)

	// A granted ability that lets the card be cast stays with the spell (CR 400.7g).
	for _, by := range [2]*active{&a.permit, &a.alt} {
		if from := by.from.grant; by.self == card.id && from != nil {
			g.giveToSpell(o, g.without(card.now.abilities, func(h held) bool { return h.grant != from }), o.id)
		}
	}
	if g.events[grants] != 0 {
		for _, grant := range g.grantsFor(s, o) {
			if grant.saved == nil { // see lendToSpells
				continue
			}
			if g.giveToSpell(o, grant.abilities, grant.self); grant.once { // CR 611.2f
				g.endEffect(grant.stamp)
			}
		}
	}
	return o
}

// proposeCast begins a proposal with the costs that are not optional. It returns false if there is no cost to pay.
func (g *Game) proposeCast(s Seat, o *Object, a *Action) (*proposal, bool) {
	sp, b := o.spell, &permanentBody
	f, fused := g.push(held{ability: o.now.spell}, o.id, s), a.form != nil && a.form.Fused
	if fused {
		f.ability = o.def.faces[0].spell
	} else if a.alt.continuous != nil && a.alt.way.Mutating {
		f.ability = mutating
	}
	if f.ability != nil {
		b = &f.ability.body
	}
	sp.self, sp.ability, sp.you = o.id, f.ability, s
	p := g.newProposal(o, f, b)
	p.event = event{kind: evCasts, player: s, object: o, from: sp.from}
	p.card, p.manaCost, p.ways = a.Object, o.now.Cost, a.ways()
	if p.sources[0], p.sources[1] = a.permit, a.alt; a.flash != nil {
		p.sources[2] = *a.flash
	}
	hasCost := len(p.manaCost) > 0
	if fused {
		sp.addText(o.def.faces[1])
	}
	for i, w := range [...]*way{p.ways[0], p.ways[1], p.ways[2], a.form} {
		if w == nil {
			continue
		}
		if w.pledge != nil {
			p.pledges = with(p.pledges, w.pledge)
		}
		if w.arrives != nil {
			sp.note().arrives = w.arrives
		}
		if w.Name != "" {
			sp.paid = append(sp.paid, w.Name)
		}
		if w.cost != nil {
			p.manaCost, hasCost, p.parts = nil, true, append(p.parts, part{cost: w.cost, of: p.sources[i], card: w.Card})
		}
		if w.extra != nil {
			p.parts = append(p.parts, part{cost: w.extra, of: p.sources[i], card: w.Card})
		}
		p.anyMana, sp.thenExile = p.anyMana|w.AnyMana, sp.thenExile || w.ThenExile
	}
	if sp.from == mtg.Command && o.is(isCommander) {
		p.tax = 2 * g.tally(o.card, NoSeat) // CR 903.8
	}
	for _, extra := range p.extraCosts(false) {
		p.addExtra(extra)
	}
	p.pricedByTargets = g.pricesReadTargets(o, nil)
	return p, hasCost || g.because("118.6", "it has no mana cost")
}

// pricesReadTargets says whether some cost, prohibition or way of casting may depend on the targets.
func (g *Game) pricesReadTargets(o *Object, own []*continuous) bool {
	if g.uses.reads&readTargets == 0 && len(own) == 0 {
		return false
	}
	reads := func(c *continuous) bool {
		return c.reads&readTargets != 0 && (c.class == costChanges || c.class == forbids || c.class == extraCosts || c.class == altCosts)
	}
	inIndex := func(a active) bool { return reads(a.continuous) }
	return slices.ContainsFunc(own, func(c *continuous) bool { return c.reads&(readTargets|readSlots) != 0 }) ||
		slices.ContainsFunc(g.actives[costChanges], inIndex) || slices.ContainsFunc(g.actives[forbids], inIndex) ||
		slices.ContainsFunc(o.now.abilities, func(h held) bool { return slices.ContainsFunc(h.effects, reads) })
}

func (p *proposal) extraCosts(optional bool) (list []active) {
	if p.event.kind == evCasts && p.g.mayApply(extraCosts, evCasts, p.o) {
		p.g.eachApplying(extraCosts, &p.event, p.o, func(a *active, _ *frame) bool {
			if a.optional == optional {
				list = append(list, *a)
			}
			return true
		})
	}
	return list
}

func (p *proposal) addExtra(extra active) {
	added := part{cost: extra.cost, of: extra}
	if extra.isOwn(p.o) {
		added.of, added.asks = active{}, extra.origin() // the spell's own, which shares its slots
	}
	if p.parts = append(p.parts, added); extra.name != "" {
		p.o.spell.paid = append(p.o.spell.paid, extra.name)
	}
}

// maxExtraTimes bounds how often a repeatable cost that is never too dear may be paid.
const maxExtraTimes = 100

// extraTimes lists how many times, up to most, an optional cost could be paid, 0 aside.
func (p *proposal) extraTimes(extra active, most int) (times []int) {
	sp := p.o.spell
	parts, paid := len(p.parts), len(sp.paid)
	for n := 1; n <= most; n++ {
		if p.addExtra(extra); p.completable() || p.completableWithDiscounts(extra) {
			times = append(times, n)
		} else if len(extra.cost.mana) > 0 || extra.cost.options != nil || !p.total() { // otherwise more may bring a discount
			break
		}
	}
	p.parts, sp.paid = p.parts[:parts], sp.paid[:paid]
	return times
}

// completableWithDiscounts says whether it would be enough to pay also those optional costs, of the ones offered after
// this one, that lower the price.
func (p *proposal) completableWithDiscounts(after active) (ok bool) {
	if p.g.events[extraCosts] == 0 {
		return false
	}
	sp, reached := p.o.spell, false
	parts, paid := len(p.parts), len(sp.paid)
	for _, extra := range p.extraCosts(true) {
		if reached && !ok && extra.discount != nil && p.total() {
			before := p.due.size()
			if p.addExtra(extra); p.total() && p.due.size() < before {
				ok = p.completable()
			} else {
				p.parts = p.parts[:len(p.parts)-1]
			}
		}
		reached = reached || extra.identity() == after.identity()
	}
	p.parts, sp.paid = p.parts[:parts], sp.paid[:paid]
	return ok
}

// completableWithExtra tries each optional cost, which may bring a discount or another target.
func (p *proposal) completableWithExtra() bool {
	return slices.ContainsFunc(p.extraCosts(true), func(extra active) bool {
		most := 1
		if extra.repeatable && len(extra.cost.mana) == 0 {
			most = maxExtraTimes
		}
		return len(p.extraTimes(extra, most)) > 0
	})
}

// chooseExtraCosts offers each optional cost, such as kicker.
func (p *proposal) chooseExtraCosts() bool {
	g, extras := p.g, p.extraCosts(true)
	for i, extra := range extras {
		most := 1
		if extra.repeatable {
			most = maxExtraTimes
		}
		allowed := p.extraTimes(extra, most)
		if len(allowed) == 0 {
			continue
		}
		if p.completable() || slices.ContainsFunc(extras[i+1:], func(e active) bool { return len(p.extraTimes(e, 1)) > 0 }) {
			allowed = slices.Insert(allowed, 0, 0)
		}
		q := g.numberQuestion(WhyExtraCost, p.f.you, p.f, allowed[0], allowed[len(allowed)-1])
		q.asker = extra.origin()
		if q.Text, q.Effect, q.Keyword = extra.text(), extra.cost.meaning, extra.name; !extra.repeatable {
			q.Kind = Confirm
			q.check = func(picks []int) error { return checkOne(picks, q.Min, q.Max) }
		}
		for range g.ask(q)[0] {
			p.addExtra(extra)
		}
	}
	return true
}
