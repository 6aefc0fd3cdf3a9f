package oracle

import (
	"reflect"
	"strings"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Permissions that hold only for some spells, at some times or so often, and limits on casting.

// Ways to cast, and what comes of them.
func init() {
	wayOptions.rule("as a adventure", wayOption(func(w *ir.Way) { w.Spell = and(w.Spell, ir.HasSubtype{Subtype: mtg.Adventure}) }))
	wayOptions.rule("using (its|their) {keyword name} (ability|abilities)", func(s *scope, name string) wayOption {
		s.need(name == "bestow" || name == "blitz" || name == "mutate" || name == "sneak" || name == "warp" && !s.granted,
			"the keyword does not work from every zone")
		return func(w *ir.Way) { w.Spell = and(w.Spell, timesPaid(name)) }
	})

	wayRider.rule("if you (do|cast a spell this way|cast it this way), (it|that creature|that artifact|{self}) enters {arrival} [and {lasting}]", (*scope).castArriving)

	castNow := func(s *scope, o objects, option wayOption) ir.Effect {
		s.agree(o.ref != self && s.offering)
		return s.playNow(wayWith(ir.Way{Spells: true}, []wayOption{option}), o, false)
	}
	act.rule("<cast> {moved} by {way cost} rather than paying its mana cost", castNow)
	act.rule("<cast> {moved} [,] and {any mana}", castNow)
}

// castArriving is how a spell that is cast in some way enters.
func (s *scope) castArriving(named objects, how arrival, p phrase[lasting]) wayOption {
	s.agree(named.det == 0 || s.saidBefore("cast", "this", "card"))
	to, anyPlay := arriving(ir.Destination{}, how), s.says("you", "do")
	s.agree(reflect.DeepEqual(to, ir.Destination{Tapped: to.Tapped, Counters: to.Counters}))
	if p.present() {
		defer s.about(objects{noun: noun{head: permanentHead, zones: mtg.Battlefield, types: mtg.Creature}}.as(self), present)()
		l := p.bind(s)
		s.agree(l.tense == stative && len(l.rules) == 0)
		to.As = s.changesOf(l)
	}
	s.need(!contains[ir.Bound](to) && !contains[ir.X](to) && !contains[ir.Self](to) && !contains[ir.You](to), "it depends on more than the spell")
	return func(w *ir.Way) {
		s.need(!anyPlay || !w.Lands, "a land would have to enter in that way too")
		w.Arrives = &to
	}
}

// waysByType is a way to cast a spell of each of some types.
func waysByType(types ...mtg.Types) []ir.Way {
	return mapped(types, func(t mtg.Types) ir.Way {
		return ir.Way{Name: strings.ToLower(t.String()), Spells: true, Spell: hasType(t)}
	})
}

// Permissions for so many cards a turn.
func init() {
	castOnce := newCategory[[]ir.Way]("cast once")
	castOnce.rule("a spell", []ir.Way{{Spells: true}})
	castOnce.rule("a permanent spell of each permanent type", waysByType(mtg.Artifact, mtg.Battle, mtg.Creature, mtg.Enchantment, mtg.Planeswalker))
	static.rule("during each of your turns, you may play a land and cast {cast once} from {card source}",
		func(s *scope, ways []ir.Way, source objects) ir.Static {
			return ir.Static{If: during(mtg.WholeTurn, among(you)), Effects: mapped(append([]ir.Way{{Lands: true}}, ways...), func(w ir.Way) ir.Continuous {
				return ir.Permit{Who: you, Cards: s.refOf(source), Way: w, OncePerTurn: true}
			})}
		})
	clause.rule("for each nonland card type, you may cast a spell of that type from {card source} {way option}",
		func(s *scope, source objects, option wayOption) ir.Effect {
			s.agree(s.duration != nil)
			ways := waysByType(mtg.Artifact, mtg.Battle, mtg.Creature, mtg.Enchantment, mtg.Instant, mtg.Kindred, mtg.Planeswalker, mtg.Sorcery)
			return ir.Apply{Duration: s.lasts(ir.Duration{}), Effects: mapped(ways, func(w ir.Way) ir.Continuous {
				return ir.Permit{Who: you, Cards: s.refOf(source), Way: wayWith(w, []wayOption{option}), Once: true}
			})}
		})
	cardSource.rule("{place} or the top of {whose} library", func(s *scope, p place, whose objects) objects {
		s.need(!p.single, "nobody chooses the graveyard")
		there := noun{head: cardHead, zones: p.zones, owner: p.owner(s)}
		cards := union(all(there.filter()), ir.Top{Count: one, Of: s.refOf(whose)})
		return objects{noun: noun{head: cardHead, zones: p.zones | mtg.Library}, det: definite, ref: cards, many: true}
	})
}

// Permissions for the cards that have just come to their zone.
func init() {
	arrivedThisTurn := comparison{ir.Equal, zero}.of(ir.Stat{Kind: ir.Age})
	inGraveyard := func(f ir.Filter) qualifier {
		return func(s *scope, n noun) noun {
			s.agree(n.head == cardHead && n.placed && n.zones == mtg.Graveyard)
			return n.with(f)
		}
	}
	qualifierPhrase.rule("that (was|were) put there from libraries this turn",
		inGraveyard(and(hasAtLeast(ir.Stat{Kind: ir.CameFrom, Zones: mtg.Library}, 1), arrivedThisTurn)))
	qualifierPhrase.rule("that (was|were) milled this turn", func(s *scope) qualifier {
		slot := s.newSlot()
		milled := ir.Event{Kind: ir.Moves, Name: "mill", Object: among(bound(slot)), To: mtg.Graveyard}
		return inGraveyard(ir.Where{Slot: slot, Cond: occurred(events{{Event: milled}}, ir.ThisTurn)})
	})
	// In an instruction, "this turn" could be how long something lasts.
	qualifierPhrase.rule("exiled with {self} this turn", func(s *scope, _ objects) qualifier {
		s.agree(s.saidBefore("once", "each", "turn"))
		exiled := drawnFrom(objects{noun: noun{zones: mtg.Exile}, det: definite, ref: s.linked(exiledLink)})
		return func(s *scope, n noun) noun { return exiled(s, n).with(arrivedThisTurn) }
	})
}

// Permissions with a condition or an end of their own.
func init() {
	playing.rule("{playing} and you may cast them as though they had flash", func(s *scope, p permission) permission {
		s.agree(!p.single && !p.Way.Lands && s.subject.ref == you)
		p.Way.Flash = true
		return p
	})
	playing.rule("{playing} if it shares a {aspect} with {objects}", func(s *scope, p permission, a ir.Aspect, o objects) permission {
		s.agree(p.single && !p.Way.Lands && p.Way.Spell != nil) // "it" is the spell
		p.Way.Spell = and(p.Way.Spell, ir.Shares{Aspect: a, With: s.anyOf(o)})
		return p
	})
	duration.rule("until you exile another card with {self}", func(s *scope, p phrase[objects]) ir.Duration {
		_, exiles := s.deedOf("exile")
		s.need(exiles, "no card has been exiled")
		again := ir.Event{Kind: ir.Moves, Player: among(you), Object: is(ir.IsCard), Other: among(quietly(s, p).ref), To: mtg.Exile}
		return ir.Duration{Kind: ir.UntilEvent, Events: []ir.Event{again}}
	})

	deedOfTurn := newCategory[ir.Event]("deed of the turn")
	deedOfTurn.rule("attacked with a {noun}", func(n noun) ir.Event { return ir.Event{Kind: ir.Attacks, Object: n.description()} })
	deedOfTurn.rule("put a {counter} on {self}", func(s *scope, kind mtg.Counter, p phrase[objects]) ir.Event {
		return ir.Event{Kind: ir.GetsCounters, Counter: kind, Object: among(quietly(s, p).ref)}
	})
	clause.rule("during any turn you {deed of the turn}, {permission}", func(s *scope, e ir.Event, p permission) ir.Effect {
		s.need(p.pool != nil && p.duration.Kind == "" && s.duration == nil && !p.single, "it is not about particular cards for good")
		e.Player = among(you)
		p.Cards = all(among(p.Cards), ir.Where{Slot: s.newSlot(), Cond: occurred(events{{Event: e}}, ir.ThisTurn)})
		p.duration = ir.Duration{Kind: ir.AsLongAs, Cond: still(p.pool, in(mtg.Exile))}
		return s.permit(p)
	})
}

// Limits on casting, and further copies.
func init() {
	clause.rule("you can cast only {number} more spell(s) this turn", func(s *scope, n int) ir.Effect {
		casts := ir.Event{Kind: ir.Casts, Player: among(you)}
		sofar := ir.History{Event: casts, Period: ir.ThisTurn, Tally: ir.TallyEvents}
		before := ir.Bind{Slot: s.newSlot(), Do: ir.ChooseNumber{By: you, Min: sofar, Max: sofar}}
		casts.While = ir.Compare{A: sofar, Op: ir.AtLeast, B: plus(ir.Result{Slot: before.Slot}, num(n))}
		return seq(before, ir.Apply{Effects: []ir.Continuous{ir.Forbid{Event: casts}}, Duration: s.lasts(ir.Duration{Kind: ir.EndOfTurn})})
	})
	forbidden.rule("cast additional spells", func(s *scope) []ir.Continuous {
		s.need(sameRef(s.onlyDeed("cast").by, s.subject.ref), "another player did it")
		return forbidding(s.bySubject(ir.Casts))
	})
	placePhrase.rule("graveyards or exile", place{zones: mtg.Graveyard | mtg.Exile})
	ability.rule("if you would copy a spell one or more times, instead copy it that many times plus a additional time. "+
		"you may choose new targets for the additional copy.", func(s *scope) []ir.Ability {
		return s.staticAbility(ir.Static{Effects: []ir.Continuous{ir.Rule{Kind: ir.ExtraCopies, For: among(you), Amount: one}}})
	})
}
