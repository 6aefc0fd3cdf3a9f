package oracle

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Changes of size, abilities and controller.

var (
	boostPhrase = newCategory[ir.Boost]("boost")       // "+2/-1"
	baseSize    = newCategory[ir.SetSize]("base size") // "base power and toughness 1/1"
	sizePhrase  = newCategory[ir.SetSize]("set size")  // "3/3", "X/X"
	sizeParts   = newCategory[[2]bool]("size parts")   // "power and toughness"
)

func boosted(b ir.Boost, by ir.Amount) lasting {
	return changing(ir.Boost{Power: scaled(b.Power, by), Toughness: scaled(b.Toughness, by)})
}

// Size.
func init() {
	signed := newCategory[ir.Amount]("signed")
	digits := newCategory[ir.Amount]("digits")
	digits.rule("{number}", num)
	digits.rule("x", (*scope).theX)
	signed.rule("+ {digits}", nil)
	signed.rule("- {digits}", func(a ir.Amount) ir.Amount { return times(num(-1), a) })
	boostPhrase.rule("[a additional] {signed} / {signed}", func(p, t ir.Amount) ir.Boost { return ir.Boost{Power: p, Toughness: t} })
	sizePhrase.rule("{digits} / {digits}", func(p, t ir.Amount) ir.SetSize { return ir.SetSize{Power: p, Toughness: t} })

	lastingPhrase.rule("<get> {boost} [{multiplier}]", boosted)
	lastingPhrase.rule("<get> {boost} {multiplier} and {boost} {multiplier}", func(a ir.Boost, m ir.Amount, b ir.Boost, n ir.Amount) lasting {
		return joined(boosted(a, m), boosted(b, n))
	})
	lastingPhrase.rule("<get> {boost} for each {counters} on them", func(s *scope, b ir.Boost, stat ir.Stat) lasting {
		s.agree(s.subject.many)
		return boosted(b, measure(stat, s.oneOfSubject()))
	})
	act.rule("[{lasting} and] <get> {boost} {duration} {multiplier}",
		func(s *scope, first phrase[lasting], b phrase[ir.Boost], d phrase[ir.Duration], by phrase[ir.Amount]) ir.Effect {
			return s.applied(d, func() lasting { return joined(first.bind(s), boosted(b.bind(s), by.bind(s))) })
		}).reluctantly()
	act.rule("<get> {boost;or} [{duration}]", func(s *scope, options []ir.Boost, d phrase[ir.Duration]) ir.Effect {
		return s.oneOfThese(d, mapped(options, func(b ir.Boost) lasting { return changing(b) }))
	})

	baseSize.rule("base power and toughness {set size}", nil)
	baseSize.rule("base power {digits}", func(a ir.Amount) ir.SetSize { return ir.SetSize{Power: a} })
	baseSize.rule("base toughness {digits}", func(a ir.Amount) ir.SetSize { return ir.SetSize{Toughness: a} })
	baseSize.rule("[base] power and [base] toughness each equal to {amount}", func(a ir.Amount) ir.SetSize { return ir.SetSize{Power: a, Toughness: a} })
	lastingPhrase.rule("<have> {base size}", func(size ir.SetSize) lasting { return changing(size).in(stative) })

	sizeParts.rule("power", [2]bool{true, false})
	sizeParts.rule("toughness", [2]bool{false, true})
	sizeParts.rule("power and toughness", [2]bool{true, true})
	sizeOf := newCategory[sized]("size of")
	sizeOf.rule("{its} {size parts}", func(o objects, parts [2]bool) sized { return sized{o, parts} })
	sizeOf.rule("each {noun}'s {size parts}", func(s *scope, n noun, parts [2]bool) sized { return sized{s.every(false, n), parts} })
	sizeOf.rule("the {size parts} of {objects}", func(parts [2]bool, o objects) sized { return sized{o, parts} })
	act.rule("<switch> {size of} [{duration}]", func(s *scope, size sized, d phrase[ir.Duration]) ir.Effect {
		s.agree(size.parts[0] && size.parts[1])
		return s.changeOf(size.of, d, ir.SwitchSize{})
	})
	multiple := newCategory[int]("size multiple")
	multiple.rule("<double>", 2) // CR 701.10b
	multiple.rule("<triple>", 3) // CR 701.11b
	act.rule("{size multiple} {size of} [{duration}]", func(s *scope, n int, size sized, d phrase[ir.Duration]) ir.Effect {
		o := size.of
		o.slot = s.newSlot()
		b := ir.Boost{Power: zero, Toughness: zero}
		if size.parts[0] {
			b.Power = times(num(n-1), measure(ir.Stat{Kind: ir.Power}, bound(o.slot)))
		}
		if size.parts[1] {
			b.Toughness = times(num(n-1), measure(ir.Stat{Kind: ir.Toughness}, bound(o.slot)))
		}
		return s.changeOf(o, d, b)
	})
	baseValue := newCategory[ir.SetSize]("base value")
	baseValue.rule("{set size}", nil)
	baseValue.rule("equal to {its} power and toughness", func(s *scope, o objects) ir.SetSize {
		return ir.SetSize{Power: s.statOf(o, ir.Stat{Kind: ir.Power}), Toughness: s.statOf(o, ir.Stat{Kind: ir.Toughness})}
	})
	act.rule("<have> (the base power and toughness of {objects}|{its} base power and toughness) become {base value} [{duration}]",
		func(s *scope, of, its objects, size ir.SetSize, d phrase[ir.Duration]) ir.Effect {
			if of.det == 0 {
				of = its
			}
			s.need(!refersTo(size, of.ref), "it would have its own size")
			s.need(!contains[ir.X](size), "X would have to be negative if what defines it is") // CR 107.1b
			return s.changeOf(of, d, size)
		})
	act.rule("<change> {its} base power and toughness to {its} power and toughness [{duration}]", func(s *scope, o, like objects, d phrase[ir.Duration]) ir.Effect {
		s.need(!sameRef(o.ref, like.ref), "it would have its own size")
		return s.changeOf(o, d, ir.SetSize{Power: s.statOf(like, ir.Stat{Kind: ir.Power}), Toughness: s.statOf(like, ir.Stat{Kind: ir.Toughness})})
	})
	clause.rule("{its} base {size parts} [each] become(s) (equal to {amount}|{set size}) [{duration}]",
		func(s *scope, o objects, parts [2]bool, a ir.Amount, size ir.SetSize, d phrase[ir.Duration]) ir.Effect {
			s.agree(a != nil || parts[0] && parts[1])
			if a != nil && parts[0] {
				size.Power = a
			}
			if a != nil && parts[1] {
				size.Toughness = a
			}
			defer s.about(yourself, infinitive)()
			return s.changeOf(o, d, size)
		})
}

// sized is "target creature's power".
type sized struct {
	of    objects
	parts [2]bool // power, toughness
}

// changeOf is an act by which a player changes some permanents.
func (s *scope) changeOf(o objects, d phrase[ir.Duration], c ir.Change) ir.Effect {
	s.agree(s.subject.head == playerHead && o.head != playerHead)
	s.need(!s.subject.many, "several players do it")
	if o.det == indefinite {
		o = s.note(o, s.pick(o, s.agent()))
	}
	by := s.subject.ref
	defer s.about(o, present)()
	e := s.applied(d, func() lasting { return changing(c) })
	if _, stored := e.(ir.Bind); stored {
		s.lastDeed().by = by
	}
	return e
}

func giving(abilities []ir.Ability) ir.Change { return ir.AddAbilities{Abilities: abilities} }

// undefining makes a granted ability an ordinary one: it defines nothing (CR 604.3a).
func undefining(c ir.Change) ir.Change {
	added, ok := c.(ir.AddAbilities)
	if !ok {
		return c
	}
	added.Abilities = mapped(added.Abilities, func(a ir.Ability) ir.Ability {
		if static, ok := a.(ir.Static); ok && static.Defining {
			static.Defining, static.Zones = false, mtg.Battlefield
			return static
		}
		return a
	})
	return added
}

// loss is what goes with "loses all other …".
type loss struct {
	abilities, cardTypes bool
	subtypesOf           mtg.Types
}

func (a loss) and(b loss) loss {
	return loss{a.abilities || b.abilities, a.cardTypes || b.cardTypes, a.subtypesOf | b.subtypesOf}
}

// changesOf is a phrase's changes as an effect makes them.
func (s *scope) changesOf(l lasting) []ir.Change { return mapped(s.withLosses(l), undefining) }

// withLosses makes what is lost go before what is gained.
func (s *scope) withLosses(l lasting) []ir.Change {
	changes, gained := slices.Clone(l.changes), false
	for _, c := range changes {
		removed, _ := c.(ir.RemoveAbilities)
		s.need(!removed.All || !gained, "it is not clear whether it loses what it gains")
		_, adds := c.(ir.AddAbilities)
		gained = gained || adds
	}
	if l.others.cardTypes || l.others.subtypesOf != 0 {
		i := slices.IndexFunc(changes, func(c ir.Change) bool { _, ok := c.(ir.ChangeTypes); return ok })
		s.need(i >= 0, "it is not clear which types it keeps")
		types := changes[i].(ir.ChangeTypes)
		if types.RemoveSubtypesOf |= l.others.subtypesOf; l.others.cardTypes {
			s.need(types.Add&mtg.CardTypes != 0, "it is not clear which types it keeps")
			types.Remove |= replaceableTypes
		}
		changes[i] = types
	}
	if l.others.abilities {
		changes = slices.Insert(changes, 0, ir.Change(ir.RemoveAbilities{All: true}))
	}
	return changes
}

// protectedFromChosen grants protection from a colour that the granting ability knows and the granted one does not.
func (s *scope) protectedFromChosen(also []ir.Ability, c ir.Choice) lasting {
	text := "protection from the chosen " + string(c.Aspect)
	k := immunity("protection", text, protection(ir.OfChosen{Choice: ir.Choice{Aspect: c.Aspect, Granted: true}}))
	return changing(ir.AddAbilities{Abilities: append(slices.Clip(also), k), Chosen: &c})
}

// Abilities.
func init() {
	lastingPhrase.rule("<have> {granted}", func(list []ir.Ability) lasting { return changing(giving(list)).in(stative) })
	lastingPhrase.rule("<gain> {granted}", func(list []ir.Ability) lasting { return changing(giving(list)) })
	lastingPhrase.rule("<have> {base size} (and|,) {granted}", func(size ir.SetSize, list []ir.Ability) lasting {
		return changing(size, giving(list)).in(stative)
	})
	act.rule("[{lasting} and] <gain> [your choice of] {granted ability;or} [{duration}]",
		func(s *scope, first lasting, options [][]ir.Ability, d phrase[ir.Duration]) ir.Effect {
			return s.oneOfThese(d, mapped(options, func(list []ir.Ability) lasting { return joined(first, changing(giving(list))) }))
		})
	lastingPhrase.rule("<have> [{granted} and] protection from {picked color}", func(s *scope, also []ir.Ability, c ir.Choice) lasting {
		return s.protectedFromChosen(also, c).in(stative)
	})
	lastingPhrase.rule("<have> protection from the chosen card type", func(s *scope) lasting {
		return s.protectedFromChosen(nil, s.chosen(ir.CardTypes)).in(stative)
	})
	lastingPhrase.rule("<gain> [{granted} and] protection from {picked color}", (*scope).protectedFromChosen)
	act.rule("<gain> {granted ability} or from the color of your choice {duration}", func(s *scope, other []ir.Ability, d phrase[ir.Duration]) ir.Effect {
		s.agree(givesOnly(giving(other), "protection"))
		option := func(bind func() lasting) ir.Effect { return s.noting(func() ir.Effect { return s.applied(d, bind) }) }
		deeds := len(s.deeds)
		choice := ir.OneOf{By: you, Options: []ir.Effect{
			option(func() lasting { return changing(giving(other)) }),
			option(func() lasting { return s.protectedFromChosen(nil, *s.choosing(ir.Colors)) }),
		}}
		s.deeds = s.deeds[:deeds]
		return s.did("choose between", choice)
	})
	lastingPhrase.rule("<lose> {keyword name,and}", func(names []string) lasting { return changing(ir.RemoveAbilities{Keywords: names}) })
	lastingPhrase.rule("<lose> {keyword name,and} and can't have [or gain] {keyword name,or}", func(s *scope, lost, barred []string) lasting {
		s.need(slices.Equal(lost, barred), "it can't have what it does not lose")
		return changing(ir.RemoveAbilities{Keywords: lost, Barred: true})
	})
	borrowed := func(s *scope, o objects) lasting {
		s.need(o.det == every || o.det == definite, "it does not say whose abilities")
		s.need(!s.isSubject(o), "it has its own abilities")
		return changing(ir.AddAbilities{Of: s.refOf(o)})
	}
	lastingPhrase.rule("<have> all activated abilities of {objects}", func(s *scope, o objects) lasting { return borrowed(s, o).in(stative) })
	lastingPhrase.rule("<gain> all activated abilities of {objects}", borrowed)
	lastingPhrase.rule("<lose> all abilities", changing(ir.RemoveAbilities{All: true}))
	lastingPhrase.rule("<have> no abilities", func(s *scope) lasting { // of what an effect has just put onto the battlefield
		s.agree(len(s.steps) > s.base)
		return changing(ir.RemoveAbilities{All: true}).in(stative)
	})

	lost := newCategory[loss]("loss")
	lost.rule("abilities", loss{abilities: true})
	lost.rule("card types", loss{cardTypes: true})
	lost.rule("creature types", loss{subtypesOf: mtg.CreatureKind})
	lost.rule("land types", loss{subtypesOf: mtg.Land})
	lastingPhrase.rule("<lose> all other {loss,and}", func(list []loss) lasting {
		var l lasting
		for _, item := range list {
			l.others = l.others.and(item)
		}
		return l
	})
}

// Control.
func init() {
	act.rule("<gain> control of {objects} [{duration}]", func(s *scope, o objects, d phrase[ir.Duration]) ir.Effect {
		if s.subject.det == indefinite { // "an opponent gains control of …"
			defer s.about(s.note(s.subject, s.pick(s.subject, you)), s.form)()
		}
		return s.changeOf(o, d, ir.SetController{To: s.actor()})
	})
	clause.rule("each player gains control of all {noun} they own", func(s *scope, n noun) ir.Effect {
		o := s.individually(s.every(false, n))
		defer s.about(yourself, infinitive)()
		return s.changeOf(o, phrase[ir.Duration]{}, ir.SetController{To: related(ir.Owner, bound(o.slot))})
	})
	truth.rule("you control {objects}", func(s *scope, o objects) []ir.Continuous {
		s.agree(sameRef(o.ref, related(ir.Host, self)))
		return []ir.Continuous{ir.Modify{What: o.ref, Changes: []ir.Change{ir.SetController{To: you}}}}
	})
	act.rule("<exchange> control of {objects} [{duration}]", (*scope).exchangeControl)
}

// exchangeControl does nothing unless both permanents are there and have different controllers (CR 701.12a-b).
func (s *scope) exchangeControl(o objects, d ir.Duration) ir.Effect {
	s.imperative()
	s.onBattlefield(o)
	s.need(o.zones&mtg.Stack == 0 && s.isPair(o), "it is not two permanents")
	pair, each := and(in(mtg.Battlefield), among(s.refOf(o))), s.newSlot()
	swap := ir.Modify{What: all(pair), Each: each, Changes: []ir.Change{
		ir.SetController{To: related(ir.Controller, all(pair, not(among(bound(each)))))},
	}}
	return ir.If{
		Cond: ir.Compare{A: ir.Variety{Aspect: ir.Controllers, Of: all(pair)}, Op: ir.Equal, B: num(2)},
		Then: s.applying([]ir.Continuous{swap}, d),
	}
}

func (s *scope) isPair(o objects) bool {
	if o.det == several {
		return len(o.parts) == 2 && !slices.ContainsFunc(o.parts, func(part objects) bool { return part.det != definite || part.many })
	}
	if u, ok := o.ref.(ir.Union); ok {
		return len(u.Of) == 2 && !slices.ContainsFunc(u.Of, func(r ir.Ref) bool { return !s.targetsAtMost(r, 1) })
	}
	return s.targetsAtMost(o.ref, 2)
}

func (s *scope) targetsAtMost(ref ir.Ref, n int) bool {
	return slices.ContainsFunc(s.targets, func(t ir.Target) bool { return sameRef(bound(t.Slot), ref) && isNumber(t.Max, n) })
}
