package oracle

import (
	"strings"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Permissions that hold only for some spells, at some times or so often, and limits on casting.

func init() {
	wayOptions.rule("as a adventure", wayOption(func(w *ir.Way) { w.Spell = and(w.Spell, ir.HasSubtype{Subtype: mtg.Adventure}) }))
	wayOptions.rule("using (its|their) {keyword name} (ability|abilities)", func(s *scope, name string) wayOption {
		s.need(name == "bestow" || name == "blitz" || name == "mutate" || name == "sneak", "the keyword does not work from every zone")
		return func(w *ir.Way) { w.Spell = and(w.Spell, timesPaid(name)) }
	})

	entry := func(s *scope, c ir.CounterAmount, p phrase[lasting]) wayOption {
		to := ir.Destination{Counters: []ir.CounterAmount{c}}
		if p.present() {
			defer s.about(objects{noun: noun{head: permanentHead, zones: mtg.Battlefield, types: mtg.Creature}}.as(self), present)()
			l := p.bind(s)
			s.agree(l.tense == stative && len(l.rules) == 0)
			to.As = s.changesOf(l)
		}
		s.need(!contains[ir.Bound](to) && !contains[ir.X](to) && !contains[ir.Self](to) && !contains[ir.You](to), "it depends on more than the spell")
		return func(w *ir.Way) { w.Arrives = &to }
	}
	wayRider.rule("if you (do|cast a spell this way|cast it this way), (it|that creature|that artifact) enters with {counter amount} on it [and {lasting}]", entry)
	wayRider.rule("if you do, {self} enters with {counter amount} on it", func(s *scope, _ objects, c ir.CounterAmount) wayOption {
		s.agree(s.saidBefore("cast", "this", "card"))
		return entry(s, c, phrase[lasting]{})
	})

	clause.rule("during any turn you attacked with a {noun}, {permission}", func(s *scope, n noun, p permission) ir.Effect {
		s.need(p.pool != nil && p.duration.Kind == "" && s.duration == nil && !p.single, "it is not about particular cards for good")
		attacked := occurred(events{{Event: ir.Event{Kind: ir.Attacks, Player: among(you), Object: n.description()}}}, ir.ThisTurn)
		p.Cards = all(among(p.Cards), ir.Where{Slot: s.newSlot(), Cond: attacked})
		p.duration = ir.Duration{Kind: ir.AsLongAs, Cond: still(p.pool, in(mtg.Exile))}
		return s.permit(p)
	})

	clause.rule("for each nonland card type, you may cast a spell of that type from {card source} {way option}",
		func(s *scope, source objects, option wayOption) ir.Effect {
			s.agree(s.duration != nil)
			var permits []ir.Continuous
			for _, t := range []mtg.Types{mtg.Artifact, mtg.Battle, mtg.Creature, mtg.Enchantment, mtg.Instant, mtg.Kindred, mtg.Planeswalker, mtg.Sorcery} {
				way := wayWith(ir.Way{Name: strings.ToLower(t.String()), Spells: true, Spell: hasType(t)}, []wayOption{option})
				permits = append(permits, ir.Permit{Who: you, Cards: s.refOf(source), Way: way, Once: true})
			}
			return ir.Apply{Effects: permits, Duration: s.lasts(ir.Duration{})}
		})

	act.rule("<cast> {moved} by {way cost} rather than paying its mana cost", func(s *scope, o objects, option wayOption) ir.Effect {
		s.agree(o.ref != self && s.offering)
		return s.playNow(wayWith(ir.Way{Spells: true}, []wayOption{option}), o, false)
	})
}

func init() {
	clause.rule("you can cast only {number} more spell(s) this turn", func(s *scope, n int) ir.Effect {
		casts := ir.Event{Kind: ir.Casts, Player: among(you)}
		sofar := ir.History{Event: casts, Period: ir.ThisTurn, Tally: ir.TallyEvents}
		before := ir.Bind{Slot: s.newSlot(), Do: ir.ChooseNumber{By: you, Min: sofar, Max: sofar}}
		casts.While = ir.Compare{A: sofar, Op: ir.AtLeast, B: plus(ir.Result{Slot: before.Slot}, num(n))}
		return seq(before, ir.Apply{Effects: []ir.Continuous{ir.Forbid{Event: casts}}, Duration: s.lasts(ir.Duration{Kind: ir.EndOfTurn})})
	})
	forbidden.rule("cast {noun} from graveyards or exile", func(s *scope, n noun) []ir.Continuous {
		s.agree(n.head == spellHead && n.plural && !n.placed)
		e := s.bySubject(ir.Casts)
		e.Object, e.From = n.description(), mtg.Graveyard|mtg.Exile
		return forbidding(e)
	})
	ability.rule("if you would copy a spell one or more times, instead copy it that many times plus a additional time. "+
		"you may choose new targets for the additional copy.", func(s *scope) []ir.Ability {
		return s.staticAbility(ir.Static{Effects: []ir.Continuous{ir.Rule{Kind: ir.ExtraCopies, For: among(you), Amount: one}}})
	})
}
