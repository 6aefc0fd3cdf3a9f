package oracle

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Dealing damage (CR 120).

// hit is some damage and what it is dealt to. The subject is its source.
type hit struct {
	ir.Hit
	to objects
}

var (
	hitPhrase  = newCategory[hit]("hit")
	damageSize = newCategory[ir.Amount]("damage amount") // "3 damage", "damage equal to its power"
)

// Dealing.
func init() {
	damageSize.rule("{count} damage", nil)
	damageSize.rule("[an amount of] damage equal to {amount}", nil)
	damageSize.rule("half x damage {rounding}", func(s *scope, op ir.Arithmetic) ir.Amount { return ir.Calc{Op: op, A: s.theX(), B: num(2)} })

	hitPhrase.rule("{damage amount} to {anyone}", (*scope).hitting)
	hitPhrase.rule("{count} damage to {anyone} {multiplier}", func(s *scope, n ir.Amount, o objects, by ir.Amount) hit {
		return s.hitting(s.multiplied(n, by), o)
	})
	hitPhrase.rule("damage to {anyone} equal to {amount}", func(s *scope, o objects, n ir.Amount) hit { return s.hitting(n, o) })
	hitPhrase.rule("{damage amount} divided as you choose among {anyone}", func(s *scope, n ir.Amount, p phrase[objects]) hit {
		return s.hitting(nil, s.divideAmong(n, p))
	})
	act.rule("<deal> {hit,and}", func(s *scope, list []phrase[hit]) ir.Effect {
		s.scaledApart(len(list))
		return s.deal(func() []hit { return mapped(list, func(p phrase[hit]) hit { return p.bind(s) }) })
	})
	act.rule("<deal> {hit} if {condition} and {hit} if {condition}", func(s *scope, a phrase[hit], first phrase[ir.Cond], b phrase[hit], second phrase[ir.Cond]) ir.Effect {
		s.need(!s.says("target"), "a target could be chosen only in one case")
		return s.deal(func() []hit {
			provided := func(h hit, c phrase[ir.Cond]) hit { h.If = quietly(s, c); return h }
			return []hit{provided(a.bind(s), first), provided(b.bind(s), second)}
		})
	})
	act.rule("<deal> {damage amount}", func(s *scope, n ir.Amount) ir.Effect { // "it deals 4 damage instead"
		return s.dealInstead(func(ir.Amount) ir.Amount { return n })
	})
	act.rule("<deal> (double that|twice that much) damage", func(s *scope) ir.Effect {
		return s.dealInstead(func(usual ir.Amount) ir.Amount { return times(num(2), usual) })
	})
	// The division is announced as the spell is cast, when X is known already (CR 601.2b, 601.2d).
	rider.rule("if {condition}, {self} deals {damage amount} divided as you choose among them instead", func(s *scope, c ir.Cond, _ objects, n ir.Amount) struct{} {
		usual, ok := unbind(s.lastStep()).(ir.Deal)
		test, _ := c.(ir.Compare)
		_, fixed := test.B.(ir.Number)
		s.need(ok && len(usual.Hits) == 1 && usual.Hits[0].Amount == nil && usual.Hits[0].From == self && len(s.targets) == 1, "no damage has been divided")
		s.need(test.A == (ir.X{}) && fixed, "the condition may not be known when the damage is divided")
		t := &s.targets[0]
		t.Divide = plus(times(t.Divide, s.indicator(unless(c))), times(n, s.indicator(c)))
		return struct{}{}
	})
	rider.rule("[if {condition},] excess damage is dealt to that creature's controller instead", func(s *scope, p phrase[ir.Cond]) struct{} {
		c := quietly(s, p)
		s.need(!readsOutcome(c, s.lastStep()), "the condition is about what has not happened yet")
		s.lastHit()
		return amend(s, func(usual ir.Deal) ir.Effect {
			h := usual.Hits[0]
			h.SpillsOver = true
			if c == nil {
				return ir.Deal{Hits: []ir.Hit{h}}
			}
			return ir.If{Cond: c, Then: ir.Deal{Hits: []ir.Hit{h}}, Else: usual}
		})
	})
	amount.rule("their {stat}", func(s *scope, stat ir.Stat) ir.Amount {
		s.agree(s.subject.head != playerHead && s.subject.many && s.subject.slot != 0 && s.saidEarlier("each"))
		return measure(stat, bound(s.subject.slot))
	})
	term.rule("the player or planeswalker {term} ('s|is) attacking", func(s *scope, attacker objects) objects {
		s.need(attacker.det == definite && !attacker.many && attacker.head != playerHead, "it is not one creature")
		s.need(s.attacker == nil || sameRef(attacker.ref, s.attacker), "another creature has attacked")
		attacked := noun{head: mixedHead, zones: mtg.Battlefield, options: []string{"player", "planeswalker"}}
		noBattle := all(among(related(ir.Attacked, attacker.ref)), or(isPlayer, hasType(mtg.Planeswalker)))
		return s.mention(objects{noun: attacked}.as(noBattle))
	})
}

// What was dealt damage, and how much too much (CR 120.4a).
func init() {
	qualifierPhrase.rule("[that (was|were)] dealt damage this way", func(s *scope) qualifier {
		hurt := among(s.hurt())
		return func(_ *scope, n noun) noun { return n.with(hurt) }
	})
	state.rule("(is|was|'s) dealt damage this way", func(s *scope) ir.Cond { return fits(s.subject.ref, among(s.hurt())) })
	fact.rule("a {noun} is dealt damage this way", func(s *scope, n noun) ir.Cond { // "…, they can't gain life"
		s.agree(n.head == playerHead && !n.plural)
		o := s.mention(objects{noun: n}.as(all(among(s.hurt()), n.filter())))
		s.need(!s.mayBeSeveral(s.lastHit().To), "several players may be dealt damage")
		return atLeast(ir.Count{Of: o.ref}, 1)
	}).reluctantly()
	fact.rule("excess damage (was|is) dealt [to {objects}] this way", (*scope).dealtExcess)
	fact.rule("it deals excess damage this way", func(s *scope) ir.Cond { return s.dealtExcess(objects{}) })
	fact.rule("{objects} (was|is) dealt excess damage this way", (*scope).dealtExcess)
}

func (s *scope) mayBeSeveral(ref ir.Ref) bool {
	return !slices.ContainsFunc(s.mentions, func(m mention) bool { return sameRef(m.ref, ref) && !m.many })
}

// hurt is whatever the ability has dealt damage to.
func (s *scope) hurt() ir.Ref {
	dealt := slices.DeleteFunc(slices.Clone(s.deeds), func(d deed) bool { return d.verb != "deal" || d.known })
	s.need(len(dealt) > 0, "the ability deals no damage")
	s.need(len(dealt) == 1, "it could be the result of either of two actions")
	s.lean(dealt[0].origin)
	return bound(dealt[0].slot)
}

// dealtExcess is true if the ability has dealt excess damage, to something that fits if o is given. That is "that much".
func (s *scope) dealtExcess(o objects) ir.Cond {
	excess, fought := ir.Result{Excess: true}, false
	for _, d := range s.deeds { // a fight's excess is that dealt to the second creature
		if fight, ok := d.do.(ir.Fight); ok && s.isTarget(o.ref) && sameRef(fight.B, o.ref) {
			s.need(!slices.ContainsFunc(s.deeds, func(e deed) bool { return e.verb == "deal" }), "it could be the result of either of two actions")
			excess.Slot, fought = s.onlyDeed("fight").slot, true
		}
	}
	if !fought {
		excess.Slot = s.hurt().(ir.Bound).Slot
	}
	c := atLeast(excess, 1)
	if o.det != 0 && !fought {
		s.need(!s.mayBeSeveral(s.lastHit().To), "the excess damage to several things would be added up")
		c = both(c, fits(bound(excess.Slot), s.matching(o)))
	}
	for i := range s.deeds {
		if s.deeds[i].quantity = nil; s.deeds[i].slot == excess.Slot {
			s.deeds[i].quantity = excess
		}
	}
	return c
}

// lastHit is the one part of the damage that the sentence before deals.
func (s *scope) lastHit() ir.Hit {
	var hits []ir.Hit
	inspect(s.lastStep(), func(node any) {
		if h, ok := node.(ir.Hit); ok {
			hits = append(hits, h)
		}
	})
	s.need(len(hits) == 1 && hits[0].Amount != nil, "it does not say what the damage is dealt to")
	return hits[0]
}

// dealInstead is the damage of the sentence before, in another amount.
func (s *scope) dealInstead(size func(usual ir.Amount) ir.Amount) ir.Effect {
	s.agree(s.nextWord() == "instead" || s.saidEarlier("instead"))
	usual := s.lastHit()
	s.need(sameRef(usual.From, s.subject.ref), "the damage would have another source")
	return s.deal(func() []hit { return []hit{{Hit: ir.Hit{To: usual.To, Amount: size(usual.Amount)}}} })
}

func (s *scope) hitting(n ir.Amount, o objects) hit {
	s.need(o.head == playerHead || o.zones == 0 && o.head != spellHead || o.zones&mtg.Battlefield != 0 || o.mayBePlayer(),
		"damage is dealt only to permanents and players")
	s.need(!s.isSubject(o) || s.says("itself") || s.says("himself") || s.says("herself"), `it would say "itself"`)
	h := hit{ir.Hit{Amount: n, Each: o.slot}, o}
	if o.det == several {
		h.To = s.refOf(o)
	} else {
		h.To = s.actOn(o)
	}
	return h
}

// divideAmong binds targets among which an amount is divided as they are chosen (CR 601.2d).
func (s *scope) divideAmong(n ir.Amount, p phrase[objects]) objects {
	before := len(s.targets)
	o := p.bind(s)
	s.need(len(s.targets) == before+1 && sameRef(o.ref, bound(s.targets[before].Slot)) && o.slot == 0, "something is divided among what is not targeted")
	s.need(!reads(n, s.isOutcome), "what is divided depends on what has not happened yet")
	s.targets[before].Divide = n
	return o
}

// deal makes the subject the source of some hits.
func (s *scope) deal(bind func() []hit) ir.Effect {
	s.agree(s.subject.head != playerHead)
	source := s.subject
	if source.many && source.slot == 0 {
		source.slot = s.newSlot()
	}
	from := s.refOf(source)
	restore := s.about(source, s.form)
	hits := bind()
	restore()
	e := ir.Deal{Hits: mapped(hits, func(h hit) ir.Hit { h.From, h.EachFrom = from, source.slot; return h.Hit })}
	for i := range s.mentions {
		if m := &s.mentions[i]; sameRef(m.ref, from) {
			m.source = true
		}
	}
	b := s.measured("deal", e, hits[0].Amount)
	if to := hits[0].to; len(hits) == 1 && to.det == indefinite {
		s.mention(to.as(bound(b.Slot)))
	}
	return b
}
