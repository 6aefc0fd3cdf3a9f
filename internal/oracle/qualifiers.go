package oracle

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// A qualifier follows a noun and adds to it: "you control", "with flying", "in your graveyard".
type qualifier func(s *scope, n noun) noun

// place is a zone, or several, and whose they are.
type place struct {
	zones  mtg.Zones
	whose  *objects // nil for anyone's
	single bool     // "a single graveyard"
	each   bool     // "each graveyard"
}

func (p place) owner(s *scope) ir.Filter {
	if p.whose == nil {
		return nil
	}
	return s.matching(*p.whose)
}

var (
	qualifierPhrase = newCategory[qualifier]("qualifier").aside()
	feature         = newCategory[ir.Filter]("feature")  // what follows "with" or "has"
	trait           = newCategory[ir.Filter]("trait")    // what follows "is"
	relation        = newCategory[ir.Filter]("relation") // can follow a noun or "is"
	sortPhrase      = newCategory[ir.Filter]("sort")     // "a creature card", after "is"
	zoneWord        = newCategory[mtg.Zones]("zone")
	placePhrase     = newCategory[place]("place")
	aspectWord      = newCategory[ir.Aspect]("aspect")
	doneWord        = newCategory[string]("done") // "drawn", as the verb of a deed
	didWord         = newCategory[string]("did")  // "drew"
	cardName        = newCategory[string]("name")
)

// qualified adds a qualifier to a noun. A qualifier prefers the nearest noun: in "an Aura attached to a creature you
// control" you control the creature.
func (s *scope) qualified(n noun, q qualifier) noun {
	last := s.at.passage.tokens[max(s.at.end-3, 0):s.at.end]
	// In "a spell from among cards with dream counters on them" it is the cards that have them.
	s.agree(n.within == nil || n.plural || n.head != spellHead || !hasWords(last, "counters", "on", "them"))
	s.charge(min(n.qualifiers, 1))
	n.qualifiers++
	return q(s, n)
}

func restrict(f ir.Filter) qualifier {
	return func(s *scope, n noun) noun {
		s.need(n.head != playerHead, "a player is described as an object would be")
		s.need(n.head != permanentHead || !sharesWithAnother(f), `"another" could be other than the source or than the thing described`)
		return n.with(f)
	}
}

func sharesWithAnother(f ir.Filter) bool {
	found := false
	inspect(f, func(n any) {
		if shares, ok := n.(ir.Shares); ok {
			inspect(shares.With, func(n any) { g, _ := n.(ir.Filter); found = found || sameFilter(g, not(among(self))) })
		}
	})
	return found
}

// withFeature is restrict, except that in "artifact, enchantment, or creature with flying" what only creatures have
// describes the creature alone.
func withFeature(f ir.Filter) qualifier {
	return func(s *scope, n noun) noun {
		if len(n.options) < 2 || n.options[len(n.options)-1] != "creature" || !aboutCreatures(f) {
			return restrict(f)(s, n)
		}
		s.need(n.types&^mtg.Creature != 0 && n.head != mixedHead, "it is not clear which items of a list are described")
		return n.with(or(hasType(n.types&^mtg.Creature), f))
	}
}

func aboutCreatures(f ir.Filter) bool {
	found := false
	inspect(f, func(n any) {
		m, measures := n.(ir.Measures)
		_, keyword := n.(ir.HasKeyword)
		found = found || keyword || measures && (m.Stat.Kind == ir.Power || m.Stat.Kind == ir.Toughness)
	})
	return found
}

func located(p place) qualifier {
	return func(s *scope, n noun) noun {
		s.agree(!n.placed)
		if n.head == spellHead && p.zones&mtg.Battlefield == 0 { // "a spell from your graveyard" was cast from there
			n = n.with(hasAtLeast(ir.Stat{Kind: ir.CastFrom, Zones: p.zones}, 1))
			n.placed, n.owner = true, p.owner(s)
			return n
		}
		if n.name() == "commander" && p.zones&mtg.Battlefield == 0 { // CR 903.3
			n.head = cardHead
		}
		s.agree(n.head == permanentHead && p.zones == mtg.Battlefield || n.head == cardHead && p.zones != mtg.Battlefield)
		n.placed, n.zones, n.owner = true, p.zones, p.owner(s)
		n.perOwner = p.each || p.whose != nil && p.whose.det == every && !p.whose.plural
		n.oneOwner = p.whose != nil && p.whose.det == indefinite
		if p.single {
			n.group.Same = ir.Owners
		}
		return n
	}
}

// drawnFrom is "from among them": the noun is wherever they are.
func drawnFrom(o objects) qualifier {
	return func(s *scope, n noun) noun {
		s.agree(!n.placed && n.head != playerHead)
		n.placed, n.zones, n.within = true, o.zones, s.refOf(o)
		if o.head == mixedHead && o.zones == mtg.Exile && n.head == cardHead { // and not the permanents that some were
			n = n.with(in(mtg.Exile))
		}
		return n
	}
}

func controlledBy(s *scope, p objects) qualifier {
	s.need(p.det != every || p.plural, `"each player controls" would need a choice for each`)
	f := has(ir.Controller, s.matching(p))
	return func(s *scope, n noun) noun {
		s.agree(n.head != cardHead && n.head != playerHead)
		if p.det == definite && !p.many {
			n.controller = p.ref
		}
		n.byOpponent = p.det == indefinite || sameRef(p.ref, opponents)
		return n.with(f)
	}
}

// Qualifiers.
func init() {
	q := qualifierPhrase
	q.rule("{player} control(s)", func(s *scope, p objects) qualifier {
		controlled := controlledBy(s, p)
		return func(s *scope, n noun) noun {
			n.controlledNow = true
			return controlled(s, n)
		}
	})
	q.rule("{player} controlled", func(s *scope, p objects) qualifier { // of what is judged as it was
		_, after := s.sentenceAround()
		dealtAny := len(after) > 2 && after[0].word == "dealt" && after[1].word == "damage" && (after[2].word == "this" || after[2].word == "to")
		s.agree(dealtAny || slices.Contains([]string{"left", "died", "was", "were", "that"}, s.nextWord()))
		return controlledBy(s, p)
	})
	q.rule("{player} (don't|doesn't) control", func(s *scope, p objects) qualifier {
		return restrict(not(has(ir.Controller, among(s.refOf(p)))))
	})
	q.rule("{player} own(s)", func(s *scope, p objects) qualifier { return restrict(has(ir.Owner, s.matching(p))) })
	q.rule("you don't own", restrict(not(has(ir.Owner, among(you)))))
	q.rule("you [both] own and control", restrict(and(has(ir.Owner, among(you)), has(ir.Controller, among(you)))))
	q.rule("you control but don't own", restrict(and(has(ir.Controller, among(you)), not(has(ir.Owner, among(you))))))
	q.rule("(in|from) {place}", located)
	q.rule("on the battlefield", located(place{zones: mtg.Battlefield}))
	q.rule("on the battlefield or in the command zone", qualifier(func(s *scope, n noun) noun {
		s.agree(!n.placed && n.name() == "commander" && n.controller == nil)
		n.placed, n.zones = true, mtg.Battlefield|mtg.Command
		return n
	}))
	q.rule("from {place} and from {place}", func(s *scope, a, b place) qualifier {
		var options ir.Filter
		for _, p := range []place{a, b} {
			s.agree(!p.single && !p.each && (p.whose == nil || p.whose.det == definite))
			options = or(options, noun{zones: p.zones, owner: p.owner(s)}.filter())
		}
		return func(s *scope, n noun) noun {
			s.agree(n.plural && n.head != spellHead)
			return located(place{zones: a.zones | b.zones})(s, n).with(options)
		}
	})
	q.rule("that could produce {mana cost}", func(s *scope, cost mtg.Cost) qualifier {
		s.need(len(cost) == 1 && cost[0] == mtg.Symbol{Types: cost[0].Types} && cost[0].Types.Count() == 1, "it is not one type of mana")
		return restrict(hasAtLeast(ir.Stat{Kind: ir.CouldAdd, Mana: cost[0].Types}, 1))
	})
	q.rule("that convoked {objects}", func(s *scope, o objects) qualifier {
		s.agree(o.ref == self)

		return func(s *scope, n noun) noun { // each was a creature then, which is what the noun says
			s.need(n.name() == "creature" && len(n.filters) == 1, "it could describe them as they were or as they are")
			n.filters = nil
			return drawnFrom(objects{noun: noun{zones: mtg.Battlefield}, det: definite, ref: related(ir.Convokers, self)})(s, n)
		}
	})
	adventurous := func(others ir.Filter) qualifier {
		return func(s *scope, n noun) noun {
			s.need(n.head == cardHead || n.head == spellHead, "a permanent could be a copy of an adventurer card")
			return n.with(or(others, is(ir.HasAdventure)))
		}
	}
	q.rule("that (has|have) a adventure", adventurous(nil))
	q.rule("that are {sort}, {sort}, and/or have a adventure", func(a, b ir.Filter) qualifier { return adventurous(or(a, b)) })
	q.rule("from among {objects}", drawnFrom)
	q.rule("(from|in) it", func(s *scope) qualifier { // a hand that was revealed
		return drawnFrom(s.antecedent("it", func(m *mention) int { return fitIf(m.wholeZone) }))
	})
	q.rule("[that (was|were)] {done} this way", func(s *scope, verb string) qualifier { return drawnFrom(s.thisWay(verb)) })
	q.rule("{player} {did} this way", func(s *scope, p objects, verb string) qualifier {
		d, _ := s.deedOf(verb)
		s.need(sameRef(d.by, s.refOf(p)), "another player did it")
		return drawnFrom(s.thisWay(verb))
	})
	q.rule("exiled with {self}", func(s *scope, _ objects) qualifier {
		return drawnFrom(objects{noun: noun{zones: mtg.Exile}, det: definite, ref: s.linked(exiledLink)})
	})
	q.rule("with {feature,and}", func(list []ir.Filter) qualifier { return withFeature(and(list...)) })
	q.rule("with {feature;or}", func(list []ir.Filter) qualifier { return withFeature(or(list...)) })
	q.rule("without {feature,or}", func(list []ir.Filter) qualifier { return withFeature(not(or(list...))) })
	q.rule("each with {feature}", func(f ir.Filter) qualifier {
		return func(s *scope, n noun) noun { s.agree(n.plural); return withFeature(f)(s, n) }
	})
	q.rule("with the {superlative} {stat}", func(s *scope, fold ir.Fold, stat ir.Stat) qualifier {
		s.agree(s.nextWord() == "." || s.nextWord() == ",") // nothing more narrows what it is compared with
		return func(s *scope, n noun) noun {
			s.need(n.located() && n.qualifiers > 1 && !n.byOpponent, "it is not clear what it is compared with")
			return n.with(comparison{ir.Equal, ir.Measure{Fold: fold, Stat: stat, Of: all(n.filter())}}.of(stat))
		}
	})
	q.rule("that (has|have) {feature}", withFeature)
	q.rule("that (doesn't|don't) have {feature}", func(f ir.Filter) qualifier { return withFeature(not(f)) })
	q.rule("that ('s|is|are) {trait}", restrict)
	q.rule("that (isn't|aren't|'s not) {trait}", func(f ir.Filter) qualifier { return restrict(not(f)) })
	q.rule("{relation}", restrict)
	q.rule("not named {name}", func(name string) qualifier { return restrict(not(ir.Named{Name: name})) })
	q.rule("(other than|except for|except) {anyone}", func(s *scope, p phrase[objects]) qualifier {
		mentions := len(s.mentions)
		f := not(s.matching(p.bind(s)))
		mentions = min(mentions, len(s.mentions)) // "A or B" withdraws mentions
		s.mentions = slices.Concat(s.mentions[:mentions], slices.DeleteFunc(slices.Clone(s.mentions[mentions:]), func(m mention) bool {
			return m.head == playerHead // one who is left out is not "that player"
		}))
		return func(_ *scope, n noun) noun { return n.with(f) }
	})
	q.rule("that share(s) a {aspect} with {objects}", func(s *scope, a ir.Aspect, o objects) qualifier {
		return restrict(ir.Shares{Aspect: a, With: s.anyOf(o)})
	})
	q.rule("that target(s) {anyone}", func(s *scope, o objects) qualifier { return restrict(has(ir.Targets, s.matching(o))) })
	q.rule("that target(s) only {anyone}", func(s *scope, o objects) qualifier {
		s.need(o.det == definite && !o.many, "a spell could have several targets that fit")
		return restrict(and(has(ir.Targets, s.matching(o)), not(has(ir.Targets, not(s.matching(o))))))
	})
	q.rule("that target(s) only a single {noun}", func(s *scope, n noun) qualifier {
		slot := s.newSlot()
		single := ir.Compare{A: ir.Count{Of: related(ir.Targets, bound(slot))}, Op: ir.Equal, B: one}
		return restrict(and(has(ir.Targets, n.filter()), ir.Where{Slot: slot, Cond: single}))
	})
	q.rule("from {objects}", func(s *scope, o objects) qualifier { // "an ability from an artifact source"
		return func(s *scope, n noun) noun {
			s.agree(n.head == abilityHead)
			return n.with(has(ir.Source, s.matching(o)))
		}
	})
	q.rule("(that|who) {history}", func(p phrase[ir.Cond]) qualifier { return relative(p, past) }).reluctantly()
	q.rule("{passive history}", func(p phrase[ir.Cond]) qualifier { return relative(p, participle) })
	q.rule("who {state}", func(p phrase[ir.Cond]) qualifier { return relative(p, present) })

	// How it is chosen.
	q.rule("[chosen] at random", func() qualifier { return func(_ *scope, n noun) noun { n.random = true; return n } })
	q.rule("of {whose} choice", func(s *scope, p objects) qualifier {
		s.need(p.det == definite && !p.many, "it is not clear who chooses")
		return func(_ *scope, n noun) noun { n.chooser = p.ref; return n }
	})
	grouped := func(change func(*ir.Group)) qualifier {
		return func(s *scope, n noun) noun {
			s.need(n.plural, "one thing is described as a group")
			change(&n.group)
			return n
		}
	}
	q.rule("with different {aspect}", func(a ir.Aspect) qualifier { return grouped(func(g *ir.Group) { g.Different = a }) })
	q.rule("that each have a different mana value {comparison}", func(c comparison) qualifier {
		return func(s *scope, n noun) noun {
			return grouped(func(g *ir.Group) { g.Different = ir.ManaValues })(s, n).with(c.of(ir.Stat{Kind: ir.ManaValue}))
		}
	})
	q.rule("that share a {aspect}", func(a ir.Aspect) qualifier { return grouped(func(g *ir.Group) { g.Same = a }) })
	q.rule("controlled by the same player", grouped(func(g *ir.Group) { g.Same = ir.Controllers }))
	q.rule("controlled by different players", grouped(func(g *ir.Group) { g.Different = ir.Controllers }))
	q.rule("with total {stat} {comparison}", func(stat ir.Stat, c comparison) qualifier {
		return grouped(func(g *ir.Group) { g.Total, g.Op, g.Bound = stat, c.op, c.to })
	})
}

// What a thing is and has.
func init() {
	relation.rule("named {name}", func(name string) ir.Filter { return ir.Named{Name: name} })
	relation.rule("attached to {anyone}", func(s *scope, o objects) ir.Filter { return relatedTo(s, o, ir.Attachments, ir.Host) })
	relation.rule("enchanted by {objects}", func(s *scope, o objects) ir.Filter {
		s.agree(slices.Contains(o.words, "Aura") && (o.det == indefinite || o.bare))
		return has(ir.Attachments, s.matching(o))
	})
	relation.rule("attacking {anyone}", func(s *scope, o objects) ir.Filter { return has(ir.Attacked, s.matching(o)) })
	relation.rule("blocking {objects}", func(s *scope, o objects) ir.Filter { return relatedTo(s, o, ir.BlockersOf, ir.BlockedBy) })
	relation.rule("blocked by {objects}", func(s *scope, o objects) ir.Filter { return relatedTo(s, o, ir.BlockedBy, ir.BlockersOf) })
	relation.rule("blocking or blocked by {objects}", func(s *scope, o objects) ir.Filter {
		return or(relatedTo(s, o, ir.BlockersOf, ir.BlockedBy), relatedTo(s, o, ir.BlockedBy, ir.BlockersOf))
	})
	relation.rule("of (the chosen|that) color", func(s *scope) ir.Filter { return ir.OfChosen{Choice: s.chosen(ir.Colors)} })
	relation.rule("of (the chosen|that) type", func(s *scope) ir.Filter {
		return ir.OfChosen{Choice: s.chosen(ir.CreatureTypes, ir.CardTypes, ir.BasicLandTypes, ir.LandTypes)}
	})
	relation.rule("of the chosen creature type", func(s *scope) ir.Filter { return ir.OfChosen{Choice: s.chosen(ir.CreatureTypes)} })

	feature.rule("{keyword name}", func(name string) ir.Filter { return ir.HasKeyword{Keyword: name} })
	feature.rule("[a] {stat} [of] {comparison}", func(s *scope, stat ir.Stat, c comparison) ir.Filter {
		s.agree(!s.says("toughness", "greater", "than", "its", "power"))
		return c.of(stat)
	})
	feature.rule("{stat;or} {comparison}", func(stats []ir.Stat, c comparison) ir.Filter { return or(mapped(stats, c.of)...) })
	feature.rule("{how many} {color} mana symbol(s) in its mana cost", func(c comparison, color mtg.Colors) ir.Filter {
		return c.of(ir.Stat{Kind: ir.Pips, Mana: mtg.ManaTypes(color)})
	})
	for remainder, parity := range []string{"even", "odd"} {
		feature.rule("(a "+parity+" mana value|"+parity+" mana values)", comparison{ir.Equal, num(remainder)}.of(ir.Stat{Kind: ir.OddValue}))
	}
	feature.rule("mana cost {mana cost,or}", func(s *scope, costs []mtg.Cost) ir.Filter {
		return or(mapped(costs, func(c mtg.Cost) ir.Filter {
			s.need(len(c) == 1 && c[0] == mtg.Symbol{Generic: c[0].Generic}, "it is not one generic symbol")
			return comparison{ir.Equal, num(c.Value())}.of(ir.Stat{Kind: ir.GenericCost})
		})...)
	})
	feature.rule("a basic land type", or(mapped(mtg.BasicLandTypes[:], func(t mtg.Subtype) ir.Filter { return ir.HasSubtype{Subtype: t} })...))
	feature.rule("mana value of the chosen quality", func(s *scope) ir.Filter { return ir.OfChosen{Choice: s.chosen(ir.Parities)} })
	feature.rule("toughness greater than (its|their) power", func(s *scope) ir.Filter {
		slot := s.newSlot()
		size := func(kind ir.StatKind) ir.Amount { return measure(ir.Stat{Kind: kind}, bound(slot)) }
		return ir.Where{Slot: slot, Cond: ir.Compare{A: size(ir.Toughness), Op: ir.Greater, B: size(ir.Power)}}
	})
	feature.rule("[{how many}] {counters} on (it|them|him|her)", func(c comparison, stat ir.Stat) ir.Filter {
		if c.op == "" {
			return hasAtLeast(stat, 1)
		}
		return c.of(stat)
	})
	feature.rule("the {superlative} {stat} among {objects}", func(s *scope, fold ir.Fold, stat ir.Stat, o objects) ir.Filter {
		group := s.refOf(o)
		return and(among(group), ir.Measures{Stat: stat, Op: ir.Equal, Bound: ir.Measure{Fold: fold, Stat: stat, Of: group}})
	})
	feature.rule("the same {aspect} as {objects}", func(s *scope, a ir.Aspect, o objects) ir.Filter {
		s.need(a == ir.Names || a == ir.ManaValues || a == ir.Powers, "having the same is not sharing one")
		return ir.Shares{Aspect: a, With: s.anyOf(o)}
	})
	feature.rule("(the chosen|that) name", func(s *scope) ir.Filter { return ir.OfChosen{Choice: s.chosen(ir.Names)} })
	feature.rule("{X} in (its|their) mana cost(s)", is(ir.HasX))
	feature.rule("a activated ability", is(ir.HasActivated))
	feature.rule("no abilities", is(ir.IsVanilla))

	trait.rule("{relation}", nil)
	trait.rule("{adjective,or}", func(list []kind) ir.Filter { f, _, _ := optionsOf(list); return f })
	trait.rule("{adjective;and/or}", func(list []kind) ir.Filter { f, _, _ := optionsOf(list); return f })
	trait.rule("[both] {adjective} and {adjective}", func(a, b kind) ir.Filter { return and(a.filter, b.filter) })
	trait.rule("exactly {number} colors", func(n int) ir.Filter { return comparison{ir.Equal, num(n)}.of(ir.Stat{Kind: ir.ColorCount}) })
	trait.rule("one or more colors", ir.HasColor{Colors: mtg.AllColors})
	trait.rule("the chosen color", func(s *scope) ir.Filter { return ir.OfChosen{Choice: s.chosen(ir.Colors)} })
	trait.rule("{sort,or}", func(list []ir.Filter) ir.Filter { return or(list...) })

	// "Is a creature" says what it is, and nothing about where.
	sortPhrase.rule("[?a] {noun}", func(s *scope, article bool, n noun) ir.Filter {
		s.agree(article != n.plural && !n.summed && !n.placed && n.head != mixedHead)
		s.plain(n)
		if f := n.description(); f != nil {
			return f
		}
		return hasType(mtg.PermanentTypes)
	})
}

// Places, and small words.
func init() {
	for _, z := range []mtg.Zones{mtg.Graveyard, mtg.Hand, mtg.Library} {
		zoneWord.rule(z.String()+"(s)", z)
	}
	placePhrase.rule("{whose} {zone,or}", ownedPlace)
	placePhrase.rule("{whose} {zone;and/or}", ownedPlace)
	placePhrase.rule("(a|any|all) {zone}", func(z mtg.Zones) place { return place{zones: z} })
	placePhrase.rule("each {zone}", func(z mtg.Zones) place { return place{zones: z, each: true} })
	placePhrase.rule("graveyards", place{zones: mtg.Graveyard})
	placePhrase.rule("a single graveyard", place{zones: mtg.Graveyard, single: true})
	placePhrase.rule("exile", place{zones: mtg.Exile})
	placePhrase.rule("the command zone", place{zones: mtg.Command})

	for _, a := range []ir.Aspect{ir.Names, ir.Colors, ir.CardTypes, ir.CreatureTypes, ir.LandTypes, ir.BasicLandTypes, ir.ManaValues, ir.Powers} {
		aspectWord.rule(string(a)+"(s)", a)
	}
	for _, verb := range []string{
		"choose", "counter", "create", "destroy", "discard", "draw", "exile", "mill", "return", "reveal", "sacrifice", "tap", "untap",
	} {
		for _, spelling := range conjugate(verb) {
			if spelling.forms&participle != 0 {
				doneWord.rule(spelling.word, verb)
			}
			if spelling.forms&past != 0 {
				didWord.rule(spelling.word, verb)
			}
		}
	}
	scan(cardName, "name", scanName)
}

func ownedPlace(p objects, zones []mtg.Zones) place {
	all := place{whose: &p}
	for _, z := range zones {
		all.zones |= z
	}
	return all
}

// relatedTo follows a relation from the object if it is a particular one, so that its last known information counts.
func relatedTo(s *scope, o objects, from, to ir.Relation) ir.Filter {
	if o.det == definite {
		return among(related(from, o.ref))
	}
	return has(to, s.matching(o))
}

// relative is a relative clause: the condition, with the thing described as its subject.
func relative(p phrase[ir.Cond], f form) qualifier {
	return func(s *scope, n noun) noun {
		slot, mentions := s.newSlot(), slices.Clone(s.mentions)
		candidate := objects{noun: n}.as(bound(slot))
		defer s.about(candidate, f)()
		if n.head == playerHead {
			s.mention(candidate.single())
		}
		cond := quietly(s, p)
		s.mentions = mentions
		inspect(cond, func(node any) {
			h, _ := node.(ir.History)
			left := h.Event.From == mtg.Battlefield && sameFilter(h.Event.Object, among(bound(slot)))
			s.need(!left || n.zones != mtg.Battlefield, "what has left the battlefield is not there to be found")
		})
		return n.with(ir.Where{Slot: slot, Cond: cond})
	}
}

// nameParticles are the small words inside a card's name.
var nameParticles = []string{"of", "the", "'s", ","}

// scanName reads the card's own name, or else the longest run of capitalized words.
func scanName(p *passage, at int, found func(int, string)) {
	if len(p.names) > 0 {
		if n := p.spells(at, p.names[0]); n > 0 && (at+n == len(p.tokens) || p.tokens[at+n].word != "'s" && !p.tokens[at+n].capitalized()) {
			found(n, p.names[0])
			return
		}
	}
	end := at
	for i := at; i < len(p.tokens) && p.tokens[at].capitalized(); i++ {
		if p.tokens[i].capitalized() {
			end = i + 1
		} else if !slices.Contains(nameParticles, p.tokens[i].word) {
			break
		}
	}
	if end > at {
		found(end-at, p.words(at, end))
	}
}
