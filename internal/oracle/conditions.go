package oracle

import (
	"cmp"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// census is "three or more artifacts": a noun, and how many there must be.
type census struct {
	noun
	comparison
}

var (
	condition    = newCategory[ir.Cond]("condition")
	fact         = newCategory[ir.Cond]("fact")          // a condition with no "and" or "or" between clauses
	state        = newCategory[ir.Cond]("state").aside() // what is so of the subject: "controls an Island"
	censusPhrase = newCategory[census]("census")
)

func (s *scope) census(c census, more ...ir.Filter) ir.Cond {
	if c.group.Same == ir.Owners || c.oneOwner && c.plural { // "in a single graveyard"
		slot, owners := s.newSlot(), and(isPlayer, c.owner)
		c.group.Same, c.oneOwner, c.owner = "", false, among(bound(slot))
		return atLeast(ir.Count{Of: all(owners, ir.Where{Slot: slot, Cond: s.census(c, more...)})}, 1)
	}
	if c.perOwner { // "in each graveyard"
		slot, owners := s.newSlot(), and(isPlayer, c.owner)
		c.perOwner, c.owner = false, among(bound(slot))
		return unless(atLeast(ir.Count{Of: all(owners, ir.Where{Slot: slot, Cond: unless(s.census(c, more...))})}, 1))
	}
	if a := c.group.Different; c.op == ir.AtLeast && slices.Contains([]ir.Aspect{ir.Names, ir.Powers, ir.ManaValues}, a) {
		c.group.Different = ""
		return c.holds(ir.Variety{Aspect: a, Of: s.counted(false, c.with(more...))})
	}
	return c.holds(ir.Count{Of: s.counted(false, c.with(more...))})
}

// quantified says something of a subject: of the thing itself, of at least some of several, or of each.
func (s *scope) quantified(o objects, f form, said func() ir.Cond) ir.Cond {
	if o.det == definite && !o.many {
		defer s.about(o, f)()
		return said()
	}
	if o.plural && sameRef(o.ref, opponents) {
		return s.jointly(o, f, said)
	}
	mentions := slices.Clone(s.mentions)
	slot := s.newSlot()
	each := o.as(bound(slot))
	each.many = false
	if o.head == playerHead {
		s.mention(each)
	}
	restore := s.about(each, f)
	var holds ir.Filter = ir.Where{Slot: slot, Cond: said()}
	restore()
	s.mentions = mentions
	if c, ok := holds.(ir.Where).Cond.(ir.Fits); ok && sameRef(c.Ref, each.ref) && !reads(c.Filter, func(r ir.Slot) bool { return r == slot }) {
		holds = c.Filter
	}
	if o.det == indefinite {
		s.need(o.max == nil || isNumber(o.max, 1) && isNumber(o.min, 1), "it could mean exactly that many or at least")
		s.plain(o.noun)
		return ir.Compare{A: ir.Count{Of: all(o.filter(), holds)}, Op: ir.AtLeast, B: o.min}
	}
	s.need(!o.bare, "it could mean some of them or all")
	return ir.Compare{A: ir.Count{Of: all(among(s.refOf(o)), not(holds))}, Op: ir.Equal, B: zero}
}

// jointly says what "your opponents" have or have done between them, where "each opponent" would ask it of every one.
func (s *scope) jointly(o objects, f form, said func() ir.Cond) ir.Cond {
	defer s.about(o, f)()
	c := said()
	apart := rewrite(c, func(f ir.Filter) ir.Filter {
		if sameFilter(f, among(o.ref)) {
			return isPlayer
		}
		return f
	})
	s.need(!refersTo(apart, o.ref) && !contains[ir.Actor](c), "it could be so of each of them or of all together")
	return c
}

// still is true of something that has not left its zone, and fits.
func still(ref ir.Ref, f ir.Filter) ir.Cond { return ir.Fits{Ref: ref, Filter: f, Present: true} }

// indicator is 1 if the condition holds, and otherwise 0.
func (s *scope) indicator(c ir.Cond) ir.Amount {
	return ir.Count{Of: all(among(you), ir.Where{Slot: s.newSlot(), Cond: c})}
}

// Whole conditions.
func init() {
	condition.rule("{fact}", (*scope).differing)
	condition.rule("{fact} and [if] {fact}", func(a, b ir.Cond) ir.Cond { return both(a, b) })
	condition.rule("{fact} or [if] {fact}", func(a, b ir.Cond) ir.Cond { return either(a, b) })

	stated := func(join func(...ir.Cond) ir.Cond) any {
		return func(s *scope, o objects, states []phrase[ir.Cond]) ir.Cond {
			s.need(o.det == definite || o.zones != mtg.Battlefield || !states[0].says("was") && !states[0].says("were"),
				"what was so of a permanent cannot be asked of those that are there now")
			return s.quantified(o, present, func() ir.Cond {
				return join(mapped(states, func(p phrase[ir.Cond]) ir.Cond { return p.bind(s) })...)
			})
		}
	}
	fact.rule("{subject} {state,and}", stated(both))
	fact.rule("{subject} {state;or}", stated(either))
	fact.rule("no [?other] {noun} {state}", func(s *scope, other bool, n noun, p phrase[ir.Cond]) ir.Cond {
		some := s.every(other, n)
		some.det, some.min = indefinite, one
		return unless(s.quantified(some, present, func() ir.Cond { return p.bind(s) }))
	})
	fact.rule("there (is|are|'s) {census,and}", func(s *scope, list []census) ir.Cond {
		// In "an instant card and a sorcery card in your graveyard" the place is shared.
		last := list[len(list)-1]
		return both(mapped(list, func(c census) ir.Cond {
			if !c.placed {
				s.need(!last.perOwner && !last.oneOwner, ofOneOrAll)
				c.zones, c.owner = last.zones, last.owner
			}
			return s.census(c)
		})...)
	})
	fact.rule("there (is|are) {how many} {tally}", func(s *scope, c comparison, a ir.Amount) ir.Cond { return c.holds(a) }).reluctantly().reluctantly()
	fact.rule("{amount} (is|was) {comparison}", func(a ir.Amount, c comparison) ir.Cond { return c.holds(a) })
	fact.rule("{objects} have total {stat} {comparison}", func(s *scope, o objects, stat ir.Stat, c comparison) ir.Cond {
		return c.holds(measure(stat, o.measuring(s.refOf(o))))
	})
	fact.rule("{census} (is|are) exiled with {self}", func(s *scope, c census, _ objects) ir.Cond {
		c.noun = drawnFrom(objects{noun: noun{zones: mtg.Exile}, det: definite, ref: s.linked(exiledLink)})(s, c.noun)
		return s.census(c)
	})
	fact.rule("there is no monarch", ir.Compare{A: ir.Count{Of: all(isPlayer, is(ir.IsMonarch))}, Op: ir.Equal, B: zero})
	fact.rule("a {zone} has {how many} cards in it", func(s *scope, z mtg.Zones, c comparison) ir.Cond {
		return s.census(census{noun{head: cardHead, zones: z, group: ir.Group{Same: ir.Owners}}, c})
	})
	fact.rule("it's {turn}", nil)
	fact.rule("it (isn't|'s not) {turn}", unless)
	fact.rule("this is the {ordinal} time this ability has resolved this turn", resolvedFor)
	fact.rule("it's the {ordinal} time", func(s *scope, n int) ir.Cond {
		s.need(contains[ir.Resolutions](s.steps), "no times have been counted")
		return resolvedFor(n)
	})

	censusPhrase.rule("{how many} [?other] {noun}", func(s *scope, c comparison, other bool, n noun) census {
		return census{s.every(other, n).noun, c}
	})
	censusPhrase.rule("another {noun}", func(s *scope, n noun) census { return census{s.every(true, n).noun, comparison{ir.AtLeast, one}} })
}

// How a spell was paid for.
func init() {
	spent := func(s *scope, c comparison, types mtg.ManaTypes, o objects) ir.Cond {
		return c.holds(s.statOf(o, ir.Stat{Kind: ir.ManaSpent, Mana: types}))
	}
	fact.rule("{how many} ({color}|[?colored]) mana was spent to cast {objects}", func(s *scope, c comparison, color mtg.Colors, anyColor bool, o objects) ir.Cond {
		if anyColor {
			color = mtg.AllColors
		}
		return spent(s, c, cmp.Or(mtg.ManaTypes(color), mtg.AnyMana), o)
	})
	fact.rule("{mana cost} was spent to cast {objects}", func(s *scope, cost mtg.Cost, o objects) ir.Cond {
		for _, symbol := range cost {
			s.need(symbol == mtg.Symbol{Types: cost[0].Types} && symbol.Types.Count() == 1, "the symbols are not of one type of mana")
		}
		return spent(s, comparison{ir.AtLeast, num(len(cost))}, cost[0].Types, o)
	})
	fact.rule("{its} {keyword name} cost was paid [?this turn]", func(s *scope, o objects, name string, thisTurn bool) ir.Cond {
		if !thisTurn {
			return fits(o.ref, timesPaid(name))
		}
		s.agree(o.ref == self && !s.face.isSpell()) // a spell resolves in the turn in which it is cast
		return fits(self, and(timesPaid(name), comparison{ir.Equal, zero}.of(ir.Stat{Kind: ir.Age})))
	})
}

func resolvedFor(n int) ir.Cond { return ir.Compare{A: ir.Resolutions{}, Op: ir.Equal, B: num(n)} }

// States of a player.
func init() {
	controls := func(s *scope, c census) ir.Cond {
		s.agree(s.subject.head == playerHead && c.head != cardHead)
		if !c.plural && c.op == ir.AtLeast && s.clauseHas("if") && s.nextWord() == "," && s.wordAfterNext() != "then" {
			s.supposed = &supposed{mention{objects: objects{noun: c.noun}, origin: origin{step: len(s.steps)}}, len(s.mentions)}
		}
		return s.census(c, has(ir.Controller, among(s.subject.ref)))
	}
	state.rule("<control> {census,and}", func(s *scope, list []census) ir.Cond {
		return both(mapped(list, func(c census) ir.Cond { return controls(s, c) })...)
	})
	state.rule("<control> {census;or}", func(s *scope, list []census) ir.Cond {
		return either(mapped(list, func(c census) ir.Cond { return controls(s, c) })...)
	})
	state.rule("<don't> control {census,or}", func(s *scope, list []census) ir.Cond {
		return unless(either(mapped(list, func(c census) ir.Cond { return controls(s, c) })...))
	})
	state.rule("<control> {objects}", func(s *scope, o objects) ir.Cond {
		s.agree(s.subject.head == playerHead && o.det == definite && !o.many)
		return still(o.ref, and(in(mtg.Battlefield), has(ir.Controller, among(s.subject.ref))))
	})
	state.rule("controlled {objects}", func(s *scope, o objects) ir.Cond {
		s.agree(s.subject.head == playerHead && o.det == definite && !o.many)
		return fits(o.ref, has(ir.Controller, among(s.subject.ref)))
	})
	state.rule("<control> your commander", func(s *scope) ir.Cond {
		return atLeast(ir.Count{Of: all(in(mtg.Battlefield), is(ir.IsCommander), has(ir.Owner, among(you)), has(ir.Controller, among(s.actor())))}, 1)
	})

	// A holding is a number that each player has.
	holding := newCategory[func(ir.Ref) ir.Amount]("holding")
	stat := func(stat ir.Stat) func(ir.Ref) ir.Amount { return func(p ir.Ref) ir.Amount { return measure(stat, p) } }
	holding.rule("life", stat(ir.Stat{Kind: ir.Life}))
	holding.rule("{counters}", stat)
	holding.rule("{simple noun} in hand", func(s *scope, n noun) func(ir.Ref) ir.Amount {
		s.agree(n.head == cardHead)
		return func(p ir.Ref) ir.Amount {
			return ir.Count{Of: all(in(mtg.Hand), n.description(), has(ir.Owner, among(p)))}
		}
	})
	held := newCategory[ir.Cond]("held") // what the subject has: "no cards in hand", "more life than you"
	held.rule("{how many} {holding}", func(s *scope, c comparison, of func(ir.Ref) ir.Amount) ir.Cond {
		return c.holds(of(s.actor()))
	})
	state.rule("<have> {held}", nil)
	qualifierPhrase.rule("with {held}", func(p phrase[ir.Cond]) qualifier { return relative(p, present) })
	state.rule("<have> {census}", func(s *scope, c census) ir.Cond {
		s.agree(s.subject.head == playerHead && c.head == cardHead && sameFilter(c.owner, among(s.subject.ref)))
		return s.census(c)
	})
	state.rule("<have> at least {number} life more than {whose} starting life total", func(s *scope, n int, p objects) ir.Cond {
		return ir.Compare{A: s.playerStat(s.subject, ir.Stat{Kind: ir.Life}), Op: ir.AtLeast, B: plus(s.playerStat(p, ir.Stat{Kind: ir.StartingLife}), num(n))}
	})
	type lead func(mine, theirs ir.Amount) ir.Cond
	than := newCategory[lead]("more")
	than.rule("more", func() lead { return func(a, b ir.Amount) ir.Cond { return comparison{ir.Greater, b}.holds(a) } })
	than.rule("(fewer|less)", func() lead { return func(a, b ir.Amount) ir.Cond { return comparison{ir.Less, b}.holds(a) } })
	than.rule("at least {number} more", func(n int) lead {
		return func(a, b ir.Amount) ir.Cond { return comparison{ir.AtLeast, plus(b, num(n))}.holds(a) }
	})
	compared := func(s *scope, leads lead, of func(ir.Ref) ir.Amount, other objects) ir.Cond {
		s.need(other.det != definite || !sameRef(other.ref, s.subject.ref), "a thing is compared with itself")
		s.need(!other.plural || !other.many, "it could be compared with each of them or with all together")
		mine := of(s.actor())
		return s.quantified(other, present, func() ir.Cond { return leads(mine, of(s.subject.ref)) })
	}
	held.rule("{more} {holding} than {player} [do|does]", compared)
	state.rule("<control> {more} {noun} than {player} [do|does]", func(s *scope, leads lead, n noun, other objects) ir.Cond {
		return compared(s, leads, func(p ir.Ref) ir.Amount {
			return ir.Count{Of: s.counted(false, n.with(has(ir.Controller, among(p))))}
		}, other)
	})
	state.rule("(is|are|'re) the monarch", func(s *scope) ir.Cond { return fits(s.actor(), is(ir.IsMonarch)) })
	state.rule("(is|are|'re) poisoned", func(s *scope) ir.Cond { return fits(s.actor(), hasAtLeast(counters(mtg.Poison), 1)) })

	state.rule("[?didn't] cast {objects} [from {place}]", func(s *scope, negated bool, o objects, from place) ir.Cond {
		s.agree(o.det == definite && !o.many && s.subject.ref == you)
		if negated {
			return unless(youCast(s, o, from))
		}
		return youCast(s, o, from)
	})
}

func youCast(s *scope, o objects, from place) ir.Cond {
	cast := castFrom(s, o, from).(ir.Fits)
	if s.keyword == "" {
		cast.Filter = and(cast.Filter, has(ir.Caster, among(you)))
	}
	return cast
}

func castFrom(s *scope, o objects, from place) ir.Cond {
	if from.zones == 0 {
		return fits(o.ref, is(ir.WasCast))
	}
	f := hasAtLeast(ir.Stat{Kind: ir.CastFrom, Zones: from.zones}, 1)
	if from.whose != nil {
		f = and(f, has(ir.Owner, from.owner(s)))
	}
	return fits(o.ref, f)
}

// States of an object.
func init() {
	object := func(s *scope) ir.Ref { s.agree(s.subject.head != playerHead); return s.subject.ref }
	notToItself := func(s *scope, f ir.Filter) {
		s.need(!sameFilter(f, among(related(ir.Attachments, s.subject.ref))), "a thing is attached to itself")
	}
	is := func(s *scope, f ir.Filter) ir.Cond {
		notToItself(s, f)
		spell, card := false, false
		inspect(f, func(n any) {
			q, _ := n.(ir.Is)
			spell, card = spell || q.Quality == ir.IsSpell, card || q.Quality == ir.IsCard
		})
		s.need(!card || !slices.Contains(s.subject.words, "token"), "a token is not a card")
		s.need(!spell || s.subject.zones == 0 || s.subject.zones&mtg.Stack != 0, "it is called a spell, and is not on the stack")
		return fits(object(s), f)
	}
	isNot := func(s *scope, f ir.Filter) ir.Cond { return is(s, not(f)) }
	state.rule("(is|'s|are|'re|was|were) {trait}", is)
	state.rule("(isn't|'s not|is not|aren't|wasn't) {trait}", isNot)
	state.rule("remain(s) {trait}", func(s *scope, f ir.Filter) ir.Cond { notToItself(s, f); return still(object(s), f) })
	state.rule("(has|have|had) {feature,or}", func(s *scope, list []ir.Filter) ir.Cond { return is(s, or(list...)) })
	state.rule("(doesn't|didn't) have {feature}", isNot)
	state.rule("shares a {aspect} with {objects}", func(s *scope, a ir.Aspect, o objects) ir.Cond {
		s.need(!sameRef(o.ref, s.subject.ref), "a thing is compared with itself")
		return is(s, ir.Shares{Aspect: a, With: s.anyOf(o)})
	})
	state.rule("targets {anyone}", func(s *scope, o objects) ir.Cond {
		it := s.subject
		s.need(it.zones&mtg.Stack != 0 || it.head == spellHead || it.head == abilityHead || slices.Contains(it.words, "spell"), "only a spell or ability has targets")
		return is(s, has(ir.Targets, s.matching(o)))
	})
	state.rule("was cast [from {place}]", func(s *scope, from place) ir.Cond { object(s); return castFrom(s, s.subject, from) })
	state.rule("wasn't cast [from {place}]", func(s *scope, from place) ir.Cond { object(s); return unless(castFrom(s, s.subject, from)) })
	state.rule("entered from {place}", func(s *scope, from place) ir.Cond {
		f := hasAtLeast(ir.Stat{Kind: ir.CameFrom, Zones: from.zones}, 1)
		if from.whose != nil {
			f = and(f, has(ir.Owner, from.owner(s)))
		}
		return fits(object(s), f)
	})
	state.rule("was cast from anywhere other than your hand", func(s *scope) ir.Cond {
		object(s)
		return both(castFrom(s, s.subject, place{}), unless(castFrom(s, s.subject, place{zones: mtg.Hand, whose: &yourself})))
	})
	state.rule("(is|'s|are|remains|is still|'s still) on the battlefield", func(s *scope) ir.Cond { return still(object(s), in(mtg.Battlefield)) })
	state.rule("(is|'s|remains|remain) exiled", func(s *scope) ir.Cond { return still(object(s), in(mtg.Exile)) })
	state.rule("(is|'s|are) in {place}", func(s *scope, p place) ir.Cond {
		if object(s) == self && len(s.steps) == 0 { // CR 113.6b
			s.zones = p.zones
		}
		return still(object(s), noun{zones: p.zones, owner: p.owner(s)}.filter())
	})
}
