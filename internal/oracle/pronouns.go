package oracle

import (
	"slices"
	"strings"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// The phrases that point at something: the source, what it is attached to, what was mentioned, and players by role.

var (
	selfPhrase  = newCategory[objects]("self")
	selfName    = newCategory[struct{}]("own name")
	whosePhrase = newCategory[objects]("whose") // "your", "target player's"
	itsPhrase   = newCategory[objects]("its")   // "its", "that creature's"
)

func player(ref ir.Ref) objects {
	return objects{noun: noun{head: playerHead}, det: definite, ref: ref}
}

func fitIf(fits bool) int {
	if fits {
		return 0
	}
	return misfit
}

// Objects.
func init() {
	scan(selfName, "own name", func(p *passage, at int, found func(int, struct{})) {
		for _, name := range p.names {
			if n := p.spells(at, name); n > 0 {
				found(n, struct{}{})
				return
			}
		}
	})
	selfPhrase.rule("~", func(s *scope) objects { return s.source(noun{}) })
	selfPhrase.rule("{own name}", func(s *scope, _ struct{}) objects {
		s.need(!s.granted, "a granted ability names the card that grants it") // CR 201.5a
		return s.source(noun{})
	})
	selfPhrase.rule("this {head}", func(s *scope, n noun) objects { // CR 700.7
		s.agree(!n.plural && n.head != playerHead && n.head != abilityHead)
		return s.source(n)
	})
	term.rule("{self}", nil)
	term.rule("(enchanted|equipped|fortified) {head}", func(s *scope, n noun) objects {
		s.agree(!n.plural)
		s.need(s.granted || s.keyword != "" || s.face.Types&(mtg.Artifact|mtg.Enchantment) != 0, "the card is not attached to anything")
		return s.mention(objects{noun: n}.as(related(ir.Host, self)))
	})

	term.rule("your commander", func(s *scope) objects {
		n := kindNoun(kind{filter: and(is(ir.IsCommander), has(ir.Owner, among(you))), word: "commander"})
		s.agree(s.inSubject)
		return s.some(quantity{one, one}, false, n)
	})

	term.rule("it", (*scope).it)
	term.rule("(he|she|him|her)", (*scope).person)
	term.rule("(itself|himself|herself)", func(s *scope) objects {
		s.need(s.subject.head != playerHead, "nothing is the subject")
		if s.subject.many {
			s.need(s.subject.slot != 0, `"itself" is one of several`)
			return s.subject.as(bound(s.subject.slot)).single()
		}
		return s.subject
	})
	term.rule("(they|them)", func(s *scope) objects {
		o := s.antecedent("they", func(m *mention) int {
			if m.ref == self && s.face.isPair() && !s.granted {
				return 2 * asLastResort
			}
			return fitIf(m.head == playerHead || m.many && !m.wholeZone)
		})
		o.plural = true
		return o
	})
	term.rule("that {simple noun,or}", func(s *scope, options []noun) objects {
		s.agree(!options[0].plural)
		o := s.that(options)
		s.need(o.ref != ir.Actor{} || !s.saidBefore("other", "than", "that", "player"), "it is not clear which of the players is meant")
		return o
	})
	term.rule("those {simple noun}", func(s *scope, n noun) objects { s.agree(n.plural); return s.that([]noun{n}) })
	term.rule("the {simple noun}", func(s *scope, n noun) objects {
		tapped := slices.ContainsFunc(s.deeds, func(d deed) bool { return d.verb == "tap" })
		s.need(!tapped || !strings.Contains(s.text(s.at), "untapped"), "it may have been tapped since")
		return s.that([]noun{n})
	}).reluctantly()
	term.rule("the {done} {simple noun}", (*scope).theOneDone)
	term.rule("the {noun}", func(s *scope, n noun) objects {
		s.agree(n.qualifiers > 0)
		switch {
		case n.within != nil && n.plural: // "the cards exiled this way"
			return s.every(false, n)
		case n.within != nil:
			return s.mention(objects{noun: n}.as(all(n.filter())))
		}
		return s.antecedent("the "+n.name(), func(m *mention) int { // "the creature you control", of two targets
			return fitIf(s.isTarget(m.ref) && !m.many && !n.plural && sameFilter(m.filter(), n.filter()))
		})
	}).reluctantly()
	term.rule("(the rest|the other|the others|the rest of (the|those) cards|the other cards)", (*scope).theRest)

	itsPhrase.rule("its", (*scope).it)
	itsPhrase.rule("(his|her)", (*scope).person)
	itsPhrase.rule("{term}'s", func(s *scope, o objects) objects {
		s.agree(o.head != playerHead)
		s.need(o.det == definite && !o.many, "it is not one object")
		return o
	})
}

// Players.
func init() {
	term.rule("you", yourself)
	term.rule("your opponents", objects{noun: noun{head: playerHead, plural: true}, det: definite, ref: opponents, many: true})
	term.rule("[the] defending player", func(s *scope) objects { return s.mention(player(related(ir.Defender, s.attacking()))) })
	term.rule("the (active player|player whose turn it is)", func(s *scope) objects { return s.mention(player(activePlayer)) })
	term.rule("the monarch", player(all(isPlayer, is(ir.IsMonarch))))
	for _, relation := range []ir.Relation{ir.Controller, ir.Owner} {
		of := func(s *scope, o objects) objects {
			s.agree(o.head != playerHead)
			s.need(!o.many, "it is not one object")
			who := s.mention(player(related(relation, s.refOf(o))))
			s.mentions[len(s.mentions)-1].byRole = true
			return who
		}
		term.rule("its "+string(relation), func(s *scope) objects {
			return of(s, s.antecedent("its", func(m *mention) int {
				if m.ref == self && relation == ir.Controller { // that would mostly be "you"
					return 2 * asLastResort
				}
				return s.fitIt(m)
			}))
		})
		term.rule("{term}'s "+string(relation), of)
		term.rule("the "+string(relation)+" of {objects}", of)
	}
	term.rule("that (player|opponent) or that (permanent|planeswalker|creature)'s controller", func(s *scope) objects {
		o := s.antecedent("that player", func(m *mention) int { return fitIf(m.head == mixedHead && !m.many && m.mayBePlayer()) })
		return s.mention(player(related(ir.Controller, o.ref)))
	})

	whosePhrase.rule("your", yourself)
	whosePhrase.rule("their", func(s *scope) objects {
		return s.antecedent("their", func(m *mention) int {
			if m.head == playerHead && s.subject.head == playerHead && s.subject.ref != you && !s.subject.many && !sameRef(m.ref, s.subject.ref) {
				return asLastResort / 2 // the subject is likelier
			}
			return fitIf(m.head == playerHead)
		})
	})
	whosePhrase.rule("{term}'s", func(s *scope, o objects) objects { s.agree(o.head == playerHead); return o })
}

// source is the object that has the ability, called by its name or by a noun.
func (s *scope) source(called noun) objects {
	o := objects{noun: noun{head: permanentHead, words: called.words, types: called.types}, det: definite, ref: self}
	if !s.granted && s.keyword == "" {
		o.types |= s.face.Types & mtg.CardTypes
	}
	if s.face.isSpell() && !s.granted && s.keyword == "" && called.head != cardHead && called.head != permanentHead {
		o.head = spellHead
	}
	return s.mention(o)
}

// attacking is the creature whose defending player is meant (CR 508.5).
func (s *scope) attacking() ir.Ref {
	switch {
	case s.attacker != nil:
		return s.attacker
	case s.subject.slot != 0 && s.subject.det == every &&
		slices.ContainsFunc(s.subject.filters, func(f ir.Filter) bool { return sameFilter(f, is(ir.IsAttacking)) }): // CR 508.5a
		return bound(s.subject.slot)
	case !s.granted && (s.face.is(mtg.Aura) || s.face.is(mtg.Equipment)):
		return related(ir.Host, self)
	}
	return self
}

func (s *scope) it() objects { return s.antecedent("it", s.fitIt) }

func (s *scope) person() objects {
	s.need(s.face.Types&mtg.Legendary != 0 && !s.granted, "only a legendary card is he or she")
	return s.antecedent("he", func(m *mention) int { return fitIf(m.ref == self) })
}

func (s *scope) fitIt(m *mention) int {
	deals := s.nextVerb() == "deals"
	switch {
	case m.head == playerHead || m.many && !m.wholeZone:
		return misfit
	case m.mayBePlayer() && s.nextWord() == "power":
		return misfit
	case (sameRef(m.ref, s.subject.ref) || sameRef(m.ref, s.eventSubject())) && s.isRecipient(): // that would be "itself"
		return misfit
	case !deals && (m.source && m.ref == self || m.head == spellHead && m.ref == self || m.wholeZone):
		return asLastResort
	case deals && !m.source, m.secondary && s.inSubject:
		return 1
	}
	return 0
}

// isRecipient reports whether the phrase that is being bound is the "it" of "deals 1 damage to it".
func (s *scope) isRecipient() bool {
	return s.at.passage.tokens[s.at.start].word == "it" && s.follows("damage", "to")
}

// that is "that creature", "those cards", "that creature or planeswalker". It is not the source, unless as a card.
func (s *scope) that(options []noun) objects {
	plural := options[0].plural
	return s.antecedent("that "+options[0].name(), func(m *mention) int {
		if m.ref == self && (!m.wasCard || options[0].head != cardHead) || m.many != plural {
			return misfit
		}
		if m.ref == self && slices.ContainsFunc(s.mentions, func(o mention) bool { return o.ref != self && o.wasCard && o.many == plural }) {
			return misfit
		}
		if options[0].name() == "opponent" && s.knownByRole(m) &&
			slices.ContainsFunc(s.mentions, func(o mention) bool { return o.head == playerHead && !o.many && !sameRef(o.ref, m.ref) }) {
			return misfit
		}
		if len(options) == 1 {
			return fitNoun(m, options[0])
		}
		called := func(word string) bool {
			return slices.ContainsFunc(options, func(n noun) bool { return n.name() == word || n.name() == "permanent" && word != "player" })
		}
		return fitIf(len(m.options) > 0 && !slices.ContainsFunc(m.options, func(word string) bool { return !called(word) }))
	}).calledBy(options[0])
}

// knownByRole reports whether a mention is "its controller" or the like, or a pronoun for that.
func (s *scope) knownByRole(m *mention) bool {
	return m.byRole || m.pronoun != "" && slices.ContainsFunc(s.mentions, func(o mention) bool { return o.byRole && sameRef(o.ref, m.ref) })
}

// fitNoun says how well a noun describes something that was mentioned.
func fitNoun(m *mention, n noun) int {
	if n.head == playerHead || m.head == playerHead {
		if n.head == m.head && n.name() == "opponent" && m.party && m.name() == "player" { // after "a player attacks one of your opponents"
			return 1
		}
		return fitIf(n.head == m.head)
	}
	if m.mayBePlayer() || len(n.words) == 0 {
		return misfit
	}
	cost := 2 * btoi(m.named)
	for _, word := range n.words {
		switch {
		case slices.Contains(m.words, word):
		case word == "card" && (m.wasCard || m.head == cardHead):
		case word == "spell" && m.zones == mtg.Stack && m.head != abilityHead:
		case word == "permanent" && (m.head == permanentHead || m.zones == mtg.Battlefield):
		case word == "source" && m.source:
		case word == "card" || word == "spell" || word == "token" || word == "ability" || word == "source":
			return misfit
		case len(m.options) > 0 && m.head != cardHead && m.types != typeWords[word]: // "artifact or creature" is not "that creature"
			return misfit
		case m.types&typeWords[word] != 0:
			cost++ // "a Sliver" is "that creature" only if nothing was called a creature
		case m.many && n.head == cardHead && m.head == cardHead: // "those land cards" are only some of the cards
			return misfit
		case m.types == 0 && m.head != spellHead && m.head != abilityHead:
			cost = asLastResort / 2 // it may be one: "if it's a creature card, … that creature"
		default:
			return misfit
		}
	}
	if n.head == permanentHead && (m.head == cardHead || m.head == spellHead) && m.zones&mtg.Battlefield == 0 {
		cost += asLastResort
	}
	// An adjective must repeat one: "the blocking creature".
	if n.head != abilityHead && len(n.filters) > len(n.words)-btoi(n.head != permanentHead || n.words[0] == "permanent") {
		for _, f := range n.filters {
			if !slices.ContainsFunc(m.filters, func(g ir.Filter) bool { return sameFilter(f, g) }) {
				return misfit
			}
		}
	}
	return cost
}

func btoi(b bool) int {
	if b {
		return 1
	}
	return 0
}

// theOneDone is "the sacrificed creature": what this ability did that to or else, by a link, what another did.
func (s *scope) theOneDone(verb string, n noun) objects {
	if d, ok := s.deedOf(verb); ok && d.what != nil {
		o := s.thisWay(verb)
		for _, m := range s.mentions { // it may have moved since
			if sameRef(m.ref, o.ref) {
				o.zones = m.zones
			}
		}
		s.need(o.many == n.plural, "it is one thing in one place and several in another")
		s.need(fitNoun(&mention{objects: o}, n) != misfit, "it is called something that it may not be")
		return s.mention(o).calledBy(n)
	}
	switch {
	case verb == "exile" && n.head != playerHead:
		n.zones, n.wasCard = mtg.Exile, true
		return s.mention(objects{noun: n, many: n.plural}.as(s.linked(exiledLink)))
	case verb == "choose" && n.head == playerHead && !n.plural:
		return s.mention(player(s.linked(playerLink)))
	}
	s.refuse("the ability does not %s anything", verb)
	return objects{}
}

// theRest is what is left of the latest group from which something has been taken.
func (s *scope) theRest() objects {
	s.need(!s.offering || !s.afterThen, "it is not clear whether what happens to the rest is optional")
	var (
		group ir.Ref
		taken []ir.Ref
		rest  objects
	)
	for _, d := range slices.Backward(s.deeds) {
		if m, _ := d.do.(ir.Move); d.what != nil && d.what.within != nil && sameRef(m.What, all(among(d.what.within), is(ir.IsCard))) {
			continue // all of a group leaves nothing of it
		}
		if d.what != nil && group == nil {
			group = d.what.within
		}
		if d.what != nil && group != nil && sameRef(d.what.within, group) {
			ref := d.what.ref
			play, _ := d.do.(ir.Play)
			if card, ok := play.What.(ir.Bound); ok { // "that card" is set apart, whether or not it is cast
				ref = card
			}
			taken = slices.Insert(taken, 0, ref)
		}
	}
	if _, linked := group.(ir.Linked); linked {
		rest = objects{noun: noun{head: cardHead, zones: mtg.Exile, words: []string{"card"}}}.as(group)
	}
	for _, m := range s.mentions {
		if rest.det == 0 && group != nil && (sameRef(m.ref, group) || sameRef(all(among(m.ref), is(ir.IsCard)), group)) {
			rest = m.objects
			s.lean(m.origin)
		}
	}
	s.need(rest.det != 0, `nothing has been taken from a group, to leave "the rest"`)
	s.sure(!slices.ContainsFunc(s.deeds, func(d deed) bool {
		return d.verb == "choose" && d.what != nil && d.what.within != nil && sameRef(d.what.ref, group)
	}), `"the rest" could be of the chosen cards or of all`)
	rest.many, rest.plural, rest.within = true, true, group
	return rest.as(all(ir.Among{Ref: group}, not(ir.Among{Ref: union(taken...)})))
}

// ofSomeDefender makes a condition hold if it does of any one player whom "defending player" could mean (CR 802.2a).
func (s *scope) ofSomeDefender(c ir.Cond) ir.Cond {
	if !follows(c, ir.Defender) {
		return c
	}
	defenders, one := related(ir.Defender, s.attacking()), s.newSlot()
	return fits(defenders, ir.Where{Slot: one, Cond: rewrite(c, func(r ir.Ref) ir.Ref {
		if sameRef(r, defenders) {
			return bound(one)
		}
		return r
	})})
}
