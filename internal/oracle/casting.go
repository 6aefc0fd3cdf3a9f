package oracle

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// The spells and activations that a cost change, a grant or a prohibition is about. They are event patterns, so an
// ordinal means the same here as in a trigger.

// casting is "creature spells you cast from your graveyard each turn", as far as it has been read.
type casting struct {
	noun
	caster     ir.Filter // nil for anyone
	from       mtg.Zones
	othersHand bool // from also takes in the hands that are not the caster's
	while      ir.Cond
	eachTurn   bool // it says when the count of spells starts again
	thisTurn   bool
}

// spells is a whole phrase about spells that are cast.
type spells struct {
	event    ir.Event
	plural   bool
	next     bool // only the next one
	thisTurn bool
}

var (
	castingPhrase = newCategory[casting]("casting")
	spellsPhrase  = newCategory[spells]("spells")
	activations   = newCategory[ir.Event]("activations") // "activated abilities of artifacts"
	abilitySort   = newCategory[ir.Event]("ability sort")
)

func init() {
	castingPhrase.rule("{noun} {player} cast(s)", func(s *scope, n noun, p phrase[objects]) casting {
		s.agree(n.head == spellHead)
		return casting{noun: n, caster: s.matching(quietly(s, p))}
	})
	castingPhrase.rule("{casting} {qualifier}", func(s *scope, c casting, q qualifier) casting {
		c.noun = s.qualified(c.noun, q)
		return c
	})
	castingPhrase.rule("{casting} from anywhere other than [?your] [?their] hand(s)", func(s *scope, c casting, your, their bool) casting {
		s.agree(your != their && your == sameFilter(c.caster, among(you)))
		c.from, c.othersHand = mtg.Anywhere&^mtg.Hand, true
		return c
	})
	castingPhrase.rule("{casting} but don't own", func(s *scope, c casting) casting {
		s.agree(sameFilter(c.caster, among(you)))
		c.noun = c.with(not(has(ir.Owner, c.caster)))
		return c
	})
	castingPhrase.rule("{casting} each turn", func(c casting) casting { c.eachTurn = true; return c })
	castingPhrase.rule("{casting} this turn", func(c casting) casting { c.thisTurn = true; return c })
	castingPhrase.rule("{casting} during {period}", func(s *scope, c casting, p phrase[ir.Cond]) casting {
		when := quietly(s, p)
		turn, ok := when.(ir.During)
		c.while, c.eachTurn = both(c.while, when), ok && turn.Steps == mtg.WholeTurn
		return c
	})

	castingPhrase.rule("{casting} during each of their turns", func(s *scope, c casting) casting {
		s.agree(!sameFilter(c.caster, among(you)))
		c.caster, c.eachTurn = and(c.caster, is(ir.IsActive)), true
		return c
	})
	castingPhrase.rule("{casting} from {place} or from {place}", func(s *scope, c casting, a, b place) casting {
		s.agree(!c.placed && !a.single && !a.each && !b.single && !b.each)
		if a.whose == nil && b.whose == nil {
			c.from = a.zones | b.zones
			return c
		}
		from := func(p place) ir.Filter {
			return and(hasAtLeast(ir.Stat{Kind: ir.CastFrom, Zones: p.zones}, 1), noun{owner: p.owner(s)}.description())
		}
		c.noun = c.with(or(from(a), from(b)))
		return c
	})
	spellsPhrase.rule("[?each] {casting}", func(s *scope, each bool, c casting) spells {
		s.agree(each != c.plural && (!c.eachTurn || c.while != nil))
		return s.spells(c)
	})
	spellsPhrase.rule("[?each] {noun}", func(s *scope, each bool, n noun) spells {
		s.agree(each != n.plural && n.head == spellHead)
		return s.spells(casting{noun: n})
	})
	spellsPhrase.rule("other {casting}", func(s *scope, c casting) spells {
		s.agree(c.plural && !c.eachTurn)
		c.noun = c.with(not(among(self)))
		return s.spells(c)
	})
	spellsPhrase.rule("the {ordinal} {casting}", func(s *scope, n int, c casting) spells {
		s.agree(!c.plural && !c.summed)
		s.need(c.eachTurn && !c.thisTurn, "it does not say since when the spells are counted")
		which := s.spells(c)
		which.event.Nth = n
		return which
	})
	spellsPhrase.rule("the next {casting}", func(s *scope, c casting) spells {
		s.agree(!c.plural && !c.summed && !c.eachTurn)
		s.need(c.thisTurn, "it does not say for how long the spell is awaited")
		which := s.spells(c)
		which.next = true
		return which
	})
}

func (s *scope) spells(c casting) spells {
	s.plain(c.noun)
	s.need(c.within == nil, "the spells are among some cards")
	e := castPattern(ir.Event{Kind: ir.Casts, Player: c.caster, Object: c.filter(), While: c.while})
	if c.from != 0 {
		s.need(e.From == 0, "it says twice where the spells come from")
		e.From, e.OthersHand = c.from, c.othersHand
	}
	return spells{event: e, plural: c.plural, thisTurn: c.thisTurn}
}

// castOf is anyone's casting of "a creature spell".
func (s *scope) castOf(o objects) ir.Event {
	s.agree(o.det != definite && o.zones == mtg.Stack && o.head != abilityHead)
	return castPattern(ir.Event{Kind: ir.Casts, Object: s.matching(o)})
}

// thisSpell is the casting of the card that has the ability.
var thisSpell = ir.Event{Kind: ir.Casts, Object: among(self)}

// Activations.
func init() {
	activates := func(ability ir.Filter) ir.Event { return ir.Event{Kind: ir.Activates, Other: ability} }
	abilitySort.rule("[activated] (ability|abilities)", activates(nil))
	abilitySort.rule("loyalty (ability|abilities)", activates(is(ir.IsLoyalty)))
	abilitySort.rule("mana (ability|abilities)", activates(is(ir.IsMana)))
	abilitySort.rule("{keyword name} (ability|abilities)", func(name string) ir.Event { return ir.Event{Kind: ir.Activates, Name: name} })

	activations.rule("[a] {ability sort} [of {objects}]", (*scope).activationsOf)
	activations.rule("{its} {ability sort}", func(s *scope, o objects, e ir.Event) ir.Event { return s.activationsOf(e, o) })
	activations.rule("their {ability sort}", func(s *scope, e ir.Event) ir.Event {
		return s.activationsOf(e, s.antecedent("their", func(m *mention) int { return fitIf(m.many && m.head != playerHead) }))
	})
	activations.rule("{kind}'s {ability sort}", func(s *scope, k kind, e ir.Event) ir.Event {
		s.agree(k.plural)
		return s.activationsOf(e, s.every(false, kindNoun(k)))
	})
	activations.rule("{activations} {player} activate(s)", func(s *scope, e ir.Event, p objects) ir.Event {
		s.agree(e.Player == nil)
		e.Player = s.matching(p)
		return e
	})
	activations.rule("{activations} that target(s) {anyone}", func(s *scope, e ir.Event, o objects) ir.Event {
		e.Other = and(e.Other, has(ir.Targets, s.matching(o)))
		return e
	})
	happening.rule("<activate> {activations}", func(s *scope, e ir.Event) events {
		s.agree(e.Name != "" && e.Player == nil)
		if sameFilter(e.Other, not(is(ir.IsMana))) { // it is on the stack, to be mentioned
			e.Bind.Other = s.role(s.some(quantity{one, one}, false, noun{head: abilityHead, zones: mtg.Stack, words: []string{"ability"}}), true)
		}
		return events{*s.does(e, ir.PartyPlayer)}
	})
	activations.rule("{activations} that (aren't mana abilities|isn't a mana ability)", exceptMana)
}

func (s *scope) activationsOf(e ir.Event, source objects) ir.Event {
	if source.det != 0 {
		s.need(source.head != cardHead || source.located(), "it does not say where the cards are")
		e.Object = s.matching(source)
	}
	return e
}

func exceptMana(e ir.Event) ir.Event {
	e.Other = and(e.Other, not(is(ir.IsMana)))
	return e
}

// What is so of spells as they are cast.
func init() {
	// A spell's lot is an effect on the spells of a pattern.
	lot := newCategory[func(ir.Event) ir.Continuous]("spell's lot")
	lot.rule("<cost> {price} to cast [{price scale}]", func(s *scope, c ir.CostChange, scale priceScale) func(ir.Event) ir.Continuous {
		c = s.scaledPrice(c, scale)
		return func(e ir.Event) ir.Continuous { c.Event = e; return c }
	})
	grants := func(abilities []ir.Ability) func(ir.Event) ir.Continuous {
		return func(e ir.Event) ir.Continuous { return ir.Grant{Spell: e, Abilities: abilities} }
	}
	lot.rule("<have> {granted}", grants)
	lot.rule("can't be countered", func(s *scope) func(ir.Event) ir.Continuous {
		return grants([]ir.Ability{ownRule(s.text(s.at), uncounterable(among(self)))})
	})

	type lots = []phrase[func(ir.Event) ir.Continuous]
	effects := func(s *scope, which spells, list lots) []ir.Continuous {
		defer s.about(objects{noun: noun{head: spellHead, plural: which.plural}}, present)()
		return mapped(list, func(p phrase[func(ir.Event) ir.Continuous]) ir.Continuous {
			c := p.bind(s)(which.event)
			_, granted := c.(ir.Grant)
			s.agree(!granted || which.event.Player != nil) // of "spells you control" it is so only while the effect lasts
			return c
		})
	}
	statement.rule("{spells} {spell's lot,and}", func(s *scope, which spells, list lots) []ir.Continuous {
		s.agree(!which.thisTurn)
		statics := effects(s, which, list)
		for i, p := range list {
			if e := which.event; p.says("can't", "be", "countered") && !p.says("have") && !p.says("has") { // so only while the ability works (CR 611.3a)
				s.need(e.From == 0 && e.Nth == 0 && e.While == nil && !e.OthersHand, "a spell does not record how it came to be cast")
				statics[i] = uncounterable(and(e.Object, has(ir.Caster, e.Player)))
			}
		}
		return statics
	})
	clause.rule("{spells} {spell's lot,and}", func(s *scope, which spells, list lots) ir.Effect {
		s.agree(which.thisTurn)
		apply := ir.Apply{Effects: effects(s, which, list), Duration: s.lasts(ir.Duration{Kind: ir.EndOfTurn})}
		var notes []ir.Effect
		for i, c := range apply.Effects {
			if change, _ := c.(ir.CostChange); change.Times != nil { // X is worked out once (CR 608.2h)
				s.need(list[i].says("where") && !which.next && !aboutTargets(change.Times) && !list[i].says("spell") && !list[i].says("its"),
					"the amount could be worked out now or later")
				note := ir.Bind{Slot: s.newSlot(), Do: ir.ChooseNumber{By: you, Min: change.Times, Max: change.Times}}
				change.Times = ir.Result{Slot: note.Slot}
				notes, apply.Effects[i] = append(notes, note), change
			}
		}
		if which.next {
			apply.Effects = []ir.Continuous{s.forNextSpell(which.event, apply.Effects)}
		}
		return seq(append(notes, apply)...)
	})
}

// forNextSpell gives one spell, as abilities of its own, what would otherwise apply to all that fit.
func (s *scope) forNextSpell(e ir.Event, effects []ir.Continuous) ir.Continuous {
	return ir.Grant{Spell: e, Once: true, Abilities: slices.Concat(mapped(effects, func(c ir.Continuous) []ir.Ability {
		if change, ok := c.(ir.CostChange); ok {
			change.Event = thisSpell
			return []ir.Ability{ownRule(s.text(s.at), change)}
		}
		return c.(ir.Grant).Abilities
	})...)}
}

// ownRule is an ability about the casting of the card that has it (CR 113.6e).
func ownRule(text string, c ir.Continuous) ir.Static {
	return ir.Static{Text: text, Zones: mtg.Anywhere, Effects: []ir.Continuous{c}}
}

func uncounterable(spell ir.Filter) ir.Continuous {
	return ir.Forbid{Event: ir.Event{Kind: ir.Moves, Verb: ir.Counter, Object: spell}}
}

// notFromOwnHand is a cast or a land play "from anywhere other than your hand".
func notFromOwnHand(e ir.Event) ir.Event {
	e.From, e.OthersHand = mtg.Anywhere&^mtg.Hand, true
	return e
}
