package oracle

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// What some mana is good for, and what comes of spending it (CR 106.6).

// Restrictions.
func init() {
	manaUse.rule("[to] cast {spell paid for}", (*scope).castOf)
	manaUse.rule("[to] activate {activations}", nil)
	shields := func(spell ir.Event) []ir.Grant {
		return []ir.Grant{{Spell: spell, Abilities: []ir.Ability{ownRule("This spell can't be countered.", uncounterable(among(self)))}}}
	}
	type purpose struct {
		use      ir.Event
		occasion ir.Occasion
	}
	purposes := newCategory[purpose]("mana purpose")
	purposes.rule("{mana use}", func(e ir.Event) purpose { return purpose{use: e} })
	purposes.rule("[to] turn {objects} face up", func(s *scope, o objects) purpose {
		s.agree(o.det != definite)
		return purpose{occasion: ir.Occasion{Name: "turn face up", Of: s.matching(o)}}
	})
	purposes.rule("[to] unlock (a door|doors)", purpose{occasion: ir.Occasion{Name: "unlock"}})
	purposes.rule("[to] foretell (cards|a card from your hand)", purpose{occasion: ir.Occasion{Name: "foretell"}})
	purposes.rule("[to] pay cumulative upkeep costs", purpose{occasion: ir.Occasion{Name: "cumulative upkeep"}})
	purposes.rule("[to] pay a cost that contains {mana type}", func(s *scope, t mtg.ManaTypes) purpose {
		s.need(t == mtg.ManaC, "the symbol could be half of another")
		return purpose{occasion: ir.Occasion{Mana: t}}
	})
	purposes.rule("[to] pay a disturb cost", purpose{use: ir.Event{Kind: ir.Casts, Object: timesPaid("disturb")}})
	only := func(s *scope, list, also []purpose, shielded bool) struct{} {
		list = append(list, also...)
		return amend(s, func(add ir.AddMana) ir.Effect {
			for _, p := range list {
				if p.use.Kind != "" {
					add.Only = append(add.Only, p.use)
				} else {
					add.OrFor = append(add.OrFor, p.occasion)
				}
			}
			if shielded {
				s.agree(len(list) == 1 && list[0].use.Kind == ir.Casts)
				add.Gives = shields(list[0].use)
			}
			return add
		})
	}
	rider.rule("spend this mana only ({mana purpose,or}|{mana purpose;and}) [?, and that spell can't be countered]", only)
	manaUse.rule("[to] cast {objects} from anywhere other than your hand", func(s *scope, o objects) ir.Event {
		e := s.castOf(o)
		s.agree(e.From == 0)
		return notFromOwnHand(e)
	}).reluctantly()
	rider.rule("if that mana is spent on {objects}, that spell can't be countered", func(s *scope, o objects) struct{} {
		return amend(s, func(add ir.AddMana) ir.Effect { add.Gives = shields(s.castOf(o)); return add })
	})
	rider.rule("(this mana can't be spent|you can't spend this mana) {mana use,or}", func(s *scope, uses []ir.Event) struct{} {
		return amend(s, func(add ir.AddMana) ir.Effect { add.NotFor = uses; return add })
	})
	rider.rule("{duration}, (you|they) don't lose this mana as steps [?and phases] end", func(s *scope, d ir.Duration, phases bool) struct{} {
		s.need(d.Kind == ir.EndOfTurn && phases || d.Kind == ir.EndOfCombat, "mana cannot be kept that long")
		return amend(s, func(add ir.AddMana) ir.Effect { add.Keep = d.Kind; return add })
	})
}

// Further effects.
func init() {
	yourCommander := and(is(ir.IsCommander), has(ir.Owner, among(you)))
	spellPaidFor.rule("{objects}", nil)
	spellPaidFor.rule("your commander", func(s *scope) objects {
		return s.some(quantity{one, one}, false, noun{head: spellHead, zones: mtg.Stack, filters: []ir.Filter{yourCommander}})
	})
	qualifierPhrase.rule("that share(s) a creature type with your commander", func(s *scope) qualifier {
		s.agree(!s.inSubject)
		return restrict(ir.Shares{Aspect: ir.CreatureTypes, With: all(in(mtg.Anywhere), yourCommander)})
	}).reluctantly()

	spent := newCategory[objects]("mana spent on")
	spent.rule("(that|this) mana is spent (on|to cast) {spell paid for}", nil)
	spent.rule("you spend this mana to cast {spell paid for}", func(o objects) objects {
		o.noun = o.with(has(ir.Controller, among(you)))
		return o
	})

	rider.rule("when {mana spent on}, {instructions}", func(s *scope, spell phrase[objects], p phrase[ir.Effect]) struct{} {
		return s.onSpending(spell, func(ir.Ref) ir.Effect {
			mode := s.apart(func() { s.start = p.node.start; s.steps = append(s.steps, s.perform(p)) })
			return ir.Later{Once: true, Duration: ir.Duration{Kind: ir.Forever}, Body: ir.Body{Modes: []ir.Mode{mode}}}
		})
	})
	rider.rule("if {mana spent on}, (it|that creature) gains {keyword} [{duration}]",
		func(s *scope, spell phrase[objects], k ir.Keyword, d phrase[ir.Duration]) struct{} {
			s.need(slices.Contains(ir.BuiltIn, k.Name), "a spell gains an ability that may bear on how it enters")
			return s.onSpending(spell, func(it ir.Ref) ir.Effect {
				gains := ir.Modify{What: it, Changes: []ir.Change{ir.AddAbilities{Abilities: []ir.Ability{k}}}}
				apply := ir.Apply{Effects: []ir.Continuous{gains}, Duration: ir.Duration{Kind: ir.Forever}} // CR 611.2a
				if d.present() {
					apply.Duration = d.bind(s)
				}
				return apply
			})
		})
	rider.rule("if {mana spent on}, (it|that creature) enters {arrival+}", func(s *scope, spell phrase[objects], how []phrase[arrival]) struct{} {
		return s.onSpending(spell, func(it ir.Ref) ir.Effect {
			resolves := ir.Event{Kind: ir.Moves, Name: ir.Resolution, Other: among(it), To: mtg.Battlefield}
			to := s.arriving(mapped(how, func(p phrase[arrival]) arrival { return p.bind(s) }))
			return ir.Apply{
				Effects:  []ir.Continuous{ir.Replace{Event: resolves, Do: ir.Amend{To: to}}},
				Duration: ir.Duration{Kind: ir.AsLongAs, Cond: still(it, in(mtg.Stack))},
			}
		})
	})
	rider.rule("spend this mana only on costs that contain {X}", func(s *scope) struct{} {
		return amend(s, func(add ir.AddMana) ir.Effect { add.OnlyForX = true; return add })
	})
}

// onSpending adds a rider to the mana of an earlier sentence. In it, "it" can only be the spell.
func (s *scope) onSpending(spell phrase[objects], bind func(it ir.Ref) ir.Effect) struct{} {
	s.mentions = nil
	o := spell.bind(s)
	s.agree(o.det == indefinite)
	r := ir.ManaRider{Use: s.castOf(o)}
	r.Use.Bind.Object = s.role(o, false)
	r.Do = bind(bound(r.Use.Bind.Object))
	s.closed = true
	return amend(s, func(add ir.AddMana) ir.Effect { add.Riders = append(slices.Clip(add.Riders), r); return add })
}
