package oracle

import (
	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// The events that happen to permanents on the battlefield.

// Attacking and blocking.
func init() {
	attacks := func(s *scope, whom objects) *ir.Trigger {
		s.attacker = s.eventSubject()
		return s.involve(s.does(ir.Event{Kind: ir.Attacks}, ir.PartyObject), ir.PartyOther, whom)
	}
	happening.rule("<attack> [{anyone}] [with {objects}]", func(s *scope, whom, with objects) events {
		var t *ir.Trigger
		if s.subject.head == playerHead { // CR 508.3d-e
			if with.bare && s.form&present != 0 { // "with creatures" is with one or more
				with.det, with.min, with.bare = indefinite, one, false
			}
			t = s.involve(s.involve(s.does(ir.Event{Kind: ir.Attacks}, ir.PartyPlayer), ir.PartyOther, whom), ir.PartyObject, with)
			if with.det == 0 {
				t.Batch = 1
			}
		} else {
			s.agree(with.det == 0)
			t = attacks(s, whom)
		}
		if t.Batch > 0 && whom.det == indefinite && !whom.many && whom.head == playerHead {
			t.Per = ir.PartyOther
		}
		s.need(t.Batch == 0 || whom.det != indefinite || t.Per != "" || batchOf(whom) == 1 && s.subject.head == playerHead, "it could trigger once or for each one attacked")
		return events{*t}
	})
	// As attackers are declared, no other creature is attacking.
	attacksWith := func(s *scope, n noun, holds func(attackers ir.Ref) ir.Cond) events {
		s.agree(s.subject.head == playerHead && s.form&present != 0 && s.form&infinitive == 0 && n.head == permanentHead)
		attackers := s.counted(false, n.with(is(ir.IsAttacking)))
		most := one
		if n.plural {
			most = nil
		}
		t := s.involve(s.does(ir.Event{Kind: ir.Attacks}, ir.PartyPlayer), ir.PartyObject, s.some(quantity{one, most}, false, n))
		return while(events{*t}, holds(attackers))
	}
	happening.rule("<attack> with exactly {number} {noun}", func(s *scope, count int, n noun) events {
		s.agree(count > 0 && n.plural == (count > 1))
		return attacksWith(s, n, func(all ir.Ref) ir.Cond { return comparison{ir.Equal, num(count)}.holds(ir.Count{Of: all}) })
	})
	happening.rule("<attack> with {noun} with total {stat} {comparison}", func(s *scope, n noun, stat ir.Stat, c comparison) events {
		s.agree(n.plural)
		s.need(c.op == ir.AtLeast || c.op == ir.Greater, "the total could be that of some of them or of all")
		return attacksWith(s, n, func(all ir.Ref) ir.Cond { return c.holds(measure(stat, all)) })
	})
	happening.rule("<be> attacked", func(s *scope) events { // CR 508.3b
		t := s.does(ir.Event{Kind: ir.Attacks}, ir.PartyOther)
		if t.Batch == 0 {
			t.Batch, t.Per = 1, ir.PartyOther
		}
		return events{*t}
	})
	happening.rule("<attack> alone", func(s *scope) events { // CR 506.5
		alone := ir.Compare{A: ir.Count{Of: all(in(mtg.Battlefield), is(ir.IsAttacking))}, Op: ir.Equal, B: one}
		return while(events{*attacks(s, objects{})}, alone)
	})
	happening.rule("<attack> [{anyone}] and (isn't|aren't) blocked", func(s *scope, whom objects) events {
		s.attacker = s.eventSubject()
		t := s.does(ir.Event{Kind: ir.GoesUnblocked}, ir.PartyObject)
		if whom.det != 0 {
			s.need(whom.det == definite && !whom.many, "it could trigger once or for each one attacked")
			narrow(t, has(ir.Attacked, s.matching(whom)))
		}
		if t.Batch > 0 && s.subject.byOpponent { // only one player attacks (CR 506.2)
			s.mention(player(all(isPlayer, is(ir.IsActive))))
		}
		return events{*t}
	})
	event.rule("{self} and at least {number} other {noun} attack", func(s *scope, _ objects, n int, others noun) events {
		enough := atLeast(ir.Count{Of: s.counted(true, others.with(is(ir.IsAttacking)))}, n)
		return events{{Event: ir.Event{Kind: ir.Attacks, Object: among(self), While: enough}}}
	})
	blocks := func(s *scope, as, other ir.Party, o objects, slot ir.Slot) ir.Trigger { // CR 509.3
		t := s.does(ir.Event{Kind: ir.Blocks}, as)
		alone := t.Batch == 0
		if o.det != 0 {
			s.fill(t, other, o, slot)
		}
		if alone && (o.det == 0 || t.Batch > 0) {
			t.Batch, t.Per = max(t.Batch, 1), as
		}
		return *t
	}
	secondary := func(s *scope, o objects) ir.Slot {
		if o.det == 0 {
			return 0
		}
		return s.role(o, true)
	}
	happening.rule("<block> [{objects}]", func(s *scope, o objects) events {
		return events{blocks(s, ir.PartyObject, ir.PartyOther, o, secondary(s, o))}
	})
	happening.rule("<become> blocked", func(s *scope) events {
		s.attacker = s.eventSubject()
		return events{*s.does(ir.Event{Kind: ir.GetsBlocked}, ir.PartyObject)}
	})
	happening.rule("<become> blocked by {objects}", func(s *scope, o objects) events {
		s.attacker = s.eventSubject()
		return events{blocks(s, ir.PartyOther, ir.PartyObject, o, secondary(s, o))}
	}).reluctantly()
	happening.rule("<block> or become(s) blocked by {objects}", func(s *scope, o objects) events {
		slot := secondary(s, o)
		return events{blocks(s, ir.PartyObject, ir.PartyOther, o, slot), blocks(s, ir.PartyOther, ir.PartyObject, o, slot)}
	})
}

// Damage.
func init() {
	damageKind.rule("[{number} or more] [?excess] [?combat] [?noncombat] damage", func(least int, excess, combat, noncombat bool) ir.Event {
		e := ir.Event{Kind: ir.Damages, AtLeast: least, Excess: excess}
		if combat {
			e.Damage = ir.CombatDamage
		} else if noncombat {
			e.Damage = ir.NoncombatDamage
		}
		return e
	})
	damage := func(s *scope, e ir.Event, as, other ir.Party, o objects) events {
		t := s.does(e, as)
		grouped := t.Batch > 0
		s.need(!e.Excess || as == ir.PartyOther && o.det == 0, "excess damage is that of all sources together") // CR 120.10
		s.involve(t, other, o)
		switch {
		case grouped && o.det != 0 && !o.many:
			t.Per = other
		case grouped && as == ir.PartyObject && s.subject.byOpponent && s.follows("opponent", "controls"):
			t.Per = ir.PartyPlayer
		case !grouped && (o.det == 0 || t.Batch > 0):
			t.Batch, t.Per = max(t.Batch, 1), as
		}
		if e.AtLeast > 0 && t.Batch > 0 && s.form&present != 0 {
			s.need(!grouped && o.det == 0, "the least amount would be of several events together")
			t.Total, t.Event.AtLeast = e.AtLeast, 0
		}
		for i := range s.mentions {
			m := &s.mentions[i]
			m.source = m.source || as == ir.PartyObject && sameRef(m.ref, s.eventSubject()) && m.ref != self
		}
		return s.ofAmount(t, "deal")
	}
	happening.rule("<deal> {damage} [to {anyone}]", func(s *scope, e ir.Event, to objects) events {
		if sameRef(s.subject.ref, related(ir.Host, self)) { // it may be the host no longer when "defending player" is read
			s.attacker = s.eventSubject()
		}
		return damage(s, e, ir.PartyObject, ir.PartyOther, to)
	})
	happening.rule("<be> dealt {damage} [by {objects}]", func(s *scope, e ir.Event, by objects) events {
		return damage(s, e, ir.PartyOther, ir.PartyObject, by)
	})

	passiveHistory.rule("dealt {damage} {since} by a {noun} {player} controlled", func(s *scope, e ir.Event, p ir.Period, by noun, who objects) ir.Cond {
		e.Object, e.Other = and(by.filter(), has(ir.Controller, s.matching(who))), among(s.subject.ref)
		return occurred(events{{Event: e}}, p)
	})
	passiveHistory.rule("dealt {damage} by {self}", func(s *scope, e ir.Event, _ objects) ir.Cond { // no spell outlasts the turn
		s.agree(s.face.isSpell() && !s.granted && s.nextWord() == "would")
		e.Object, e.Other = among(self), among(s.subject.ref)
		return occurred(events{{Event: e}}, ir.ThisTurn)
	})

	event.rule("{damage} is dealt to {anyone}", func(s *scope, e ir.Event, to objects) events {
		to.slot = s.role(to, false)
		defer s.about(to, present)()
		return damage(s, e, ir.PartyOther, ir.PartyObject, objects{})
	})
}

// Changes of status, and being targeted.
func init() {
	happening.rule("<become> tapped", happens(ir.Event{Kind: ir.Taps}, ir.PartyObject))
	happening.rule("<become> untapped", happens(ir.Event{Kind: ir.Untaps}, ir.PartyObject))
	happening.rule("<be> tapped for {mana made}", func(s *scope, e ir.Event) events { return events{*s.does(e, ir.PartyObject)} })
	happening.rule("<be> turned face up", happens(ir.Event{Kind: ir.TurnsFaceUp}, ir.PartyObject))
	happening.rule("<transform> [into {own name}]", func(s *scope, p phrase[struct{}]) events {
		s.need(p.present() == (s.subject.ref == self), "it does not say into which face")
		return events{*s.does(ir.Event{Kind: ir.Transforms}, ir.PartyObject)}
	})
	happening.rule("<become> the target of {objects}", func(s *scope, o objects) events {
		s.agree(o.zones == mtg.Stack)
		return events{*s.involve(s.does(ir.Event{Kind: ir.BecomesTarget}, ir.PartyObject), ir.PartyOther, o)}
	})
	happening.rule("<become> attached to {anyone}", func(s *scope, o objects) events {
		return events{*s.involve(s.does(ir.Event{Kind: ir.Attaches}, ir.PartyObject), ir.PartyOther, o)}
	})
	happening.rule("<become> monstrous", happens(ir.Event{Kind: ir.Marks, Name: "monstrous"}, ir.PartyObject))
	happening.rule("<become> level {number}", func(s *scope, n int) events {
		level := ir.Measures{Stat: ir.Stat{Kind: ir.Marked, Name: "level"}, Op: ir.Equal, Bound: num(n)}
		return while(events{*s.does(ir.Event{Kind: ir.Marks, Name: "level"}, ir.PartyObject)}, fits(s.eventSubject(), level))
	})
}
