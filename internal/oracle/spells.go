package oracle

import (
	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Countering and copying spells, and casting them during a resolution.

// Countering.
func init() {
	act.rule("<counter> {objects}", func(s *scope, o objects) ir.Effect {
		return s.move("counter", ir.Move{Verb: ir.Counter, To: toGraveyard}, eachPart(o, func(o objects) objects {
			s.need(o.zones == mtg.Stack || o.ref == self || o.head == spellHead || o.head == abilityHead, "it is not a spell or ability")
			return o
		}))
	})
	elsewhere := newCategory[ir.Destination]("countered to")
	elsewhere.rule("exile it [{arrival+}] instead of putting it into its owner's graveyard", func(details []arrival) ir.Destination {
		return arriving(toExile, details...)
	})
	elsewhere.rule("put (it|that card) {destination} instead of into (that player|its owner)'s graveyard", nil)
	rider.rule("if (that|the) spell is countered this way, {countered to}", func(s *scope, to ir.Destination) struct{} {
		d := s.onlyDeed("counter")
		s.need(!d.what.many, "it is not one spell")
		return amend(s, func(m ir.Move) ir.Effect {
			s.need(m.Verb == ir.Counter, "something else has moved since the spell was countered")
			m.To = to
			s.relocate(m.What, to.Zone)
			return m
		})
	})
}

// Copying.
func init() {
	copies := newCategory[ir.Amount]("copies")
	copies.rule("twice", num(2))
	copies.rule("{count} times", nil)
	copies.rule("{multiplier}", nil)
	act.rule("<copy> {objects} [{copies}] [[,] except [that] {exception}] [?[,] and [you] may choose (new targets|a new target) for (the|that) copy(s)]",
		func(s *scope, o objects, n ir.Amount, except []ir.Change, retarget bool) ir.Effect {
			s.need(o.zones != mtg.Battlefield && (o.zones != 0 || o.ref == self || o.head == abilityHead), "it is not a spell, an ability or a card")
			c := ir.Copy{By: s.actor(), What: s.selected(o), Count: scaled(one, n), Except: except, NewTargets: retarget}
			made := o.as(nil)
			made.det, made.many, made.within = indefinite, o.many || n != nil, nil
			mentions := len(s.mentions)
			b := s.affected("copy", c, made, 0)
			s.mentions = s.mentions[:mentions] // "it" is still the original
			return b
		})
	term.rule("(the|that) copy", func(s *scope) objects { return s.theCopies(false) })
	term.rule("(the|those) copies", func(s *scope) objects { return s.theCopies(true) })
	rider.rule("{player} may choose (new targets|a new target) for (the|that|each) copy(s)", func(s *scope, who objects) struct{} {
		return amend(s, func(c ir.Copy) ir.Effect {
			s.need(sameRef(c.By, s.refOf(who)), "another player made the copy")
			c.NewTargets = true
			return c
		})
	})
}

// copiesCastInAnyOrder makes "for each of those cards, copy it, and you may cast the copy" copy them all first, so that
// the player chooses the order of casting (CR 608.2f).
func copiesCastInAnyOrder(e ir.Effect) ir.Effect {
	each, _ := e.(ir.ForEach)
	steps := stepsOf(each.Do)
	if len(steps) != 2 {
		return e
	}
	made, _ := steps[0].(ir.Bind)
	copied, _ := made.Do.(ir.Copy)
	may, _ := steps[1].(ir.May)
	cast, _ := may.Do.(ir.Play)
	if !sameRef(copied.What, bound(each.Slot)) || !sameRef(cast.What, bound(made.Slot)) || may.Else != nil || may.Who != you || cast.By != you {
		return e
	}
	copied.What, cast.What = each.Over, ir.Pick{By: you, From: cast.What, Min: zero}
	if made.Do = copied; readsSlot(seq(made, cast), each.Slot) {
		return e
	}
	return seq(made, cast)
}

func (s *scope) theCopies(plural bool) objects {
	o := s.thisWay("copy")
	s.need(o.many == plural, "it is one thing in one place and several in another")
	return s.mention(o)
}

// Casting and playing at once (CR 608.2g).
func init() {
	free := " {moved} [?without paying (its|their|that spell's|that card's) mana cost(s)]"
	act.rule("<cast>"+free, func(s *scope, o objects, free bool) ir.Effect { return s.playNow(ir.Way{Spells: true}, o, free) })
	act.rule("<cast>"+free+" if {spell test}", func(s *scope, o objects, free bool, spell ir.Filter) ir.Effect {
		s.need(o.det == definite && !o.many, "it is not one card")
		return s.playNow(ir.Way{Spells: true, Spell: spell}, o, free)
	})
	test := newCategory[ir.Filter]("spell test")
	test.rule("it's a {noun}", func(s *scope, n noun) ir.Filter {
		s.agree(n.head == spellHead && !n.plural && !n.placed)
		s.plain(n)
		return and(n.filters...)
	})
	test.rule("(that|the) spell's {stat} is {comparison}", func(stat ir.Stat, c comparison) ir.Filter { return c.of(stat) })
	act.rule("<play>"+free, func(s *scope, o objects, free bool) ir.Effect {
		return s.playNow(ir.Way{Spells: true, Lands: true}, o, free)
	})
	rider.rule("if (that spell|a spell cast this way) would be put into (a|your) graveyard, exile it instead", func(s *scope) struct{} {
		s.need(contains[ir.Play](s.lastStep()), "nothing has just been cast")
		d, _ := s.deedOf("cast")
		s.need(!s.says("your") || d.what != nil && sameFilter(d.what.owner, among(you)), "the card may not be yours")
		return amend(s, func(p ir.Play) ir.Effect { p.Way.ThenExile = true; return p })
	})
}

func (s *scope) playNow(way ir.Way, o objects, free bool) ir.Effect {
	s.agree(s.duration == nil && !o.wholeZone && o.det != several)
	s.need(s.offering || o.det != every, "several spells must be cast")
	_, after := s.sentenceAround()
	s.sure(!hasWords(after, "if") || !hasWords(after, "spell"), "a condition on the spell would be judged of the card")
	if free {
		way.Cost = ir.Seq{}
	}
	if o.head == spellHead && o.det != definite && way.Spell == nil {
		o, way.Spell = s.cardsFor(o)
	}
	s.need(o.head != sourceHead && (o.zones&(mtg.Battlefield|mtg.Stack) == 0 || o.ref == self), "it is not a card that could be cast")
	if o.bare { // "you may cast spells from among them"
		o.det, o.min = indefinite, zero
	}
	if o.det == definite && o.many && s.offering { // each is a spell of its own, to be cast or not
		o = s.someOf(quantity{zero, nil}, o)
	}
	s.sure(o.det == indefinite || !o.many, "it could mean all of them or any")
	verb := "cast"
	if way.Lands {
		verb = "play"
	}
	return s.affected(verb, ir.Play{By: s.actor(), What: s.selected(o), Way: way}, o, mtg.Stack)
}

// cardsFor splits "an instant spell from your hand" into the cards there and what the spell must be (CR 601.3e).
func (s *scope) cardsFor(o objects) (cards objects, spell ir.Filter) {
	s.need(o.placed, "it does not say where the cards are")
	for _, f := range o.filters {
		if m, ok := f.(ir.Measures); ok && m.Stat.Kind == ir.CastFrom {
			o.zones = m.Stat.Zones
		} else {
			spell = and(spell, f)
		}
	}
	s.need(o.group.Bound == nil, "a total is of spells, not of cards")
	o.head, o.filters = cardHead, nil
	if o.within != nil { // which may be copies of cards
		o.head = mixedHead
	}
	return o, spell
}
