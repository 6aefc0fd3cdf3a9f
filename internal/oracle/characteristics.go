package oracle

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Gaining and losing abilities, and what all changes of characteristics share.

var gained = newCategory[lasting]("gained") // the abilities that follow "has" or "gains"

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

// Gaining abilities.
func init() {
	lastingPhrase.rule("<have> {gained}", func(l lasting) lasting { return l.in(stative) })
	lastingPhrase.rule("<gain> {gained}", nil)
	gained.rule("{granted}", func(list []ir.Ability) lasting { return changing(giving(list)) })
	gained.rule("[{granted} and] protection from {picked color}", (*scope).protectedFromChosen)
	gained.rule("protection from the chosen card type", func(s *scope) lasting { return s.protectedFromChosen(nil, s.chosen(ir.CardTypes)) })
	gained.rule("all activated abilities of {objects}", func(s *scope, o objects) lasting {
		s.need(o.det == every || o.det == definite, "it does not say whose abilities")
		s.need(!s.isSubject(o), "it has its own abilities")
		return changing(ir.AddAbilities{Of: s.refOf(o)})
	})
	act.rule("[{lasting} and] <gain> [your choice of] {granted ability;or} [{duration}]",
		func(s *scope, first lasting, options [][]ir.Ability, d phrase[ir.Duration]) ir.Effect {
			return s.oneOfThese(d, mapped(options, func(list []ir.Ability) lasting { return joined(first, changing(giving(list))) }))
		})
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
}

// Losing abilities.
func init() {
	lastingPhrase.rule("<lose> {keyword name,and}", func(names []string) lasting { return changing(ir.RemoveAbilities{Keywords: names}) })
	lastingPhrase.rule("<lose> {keyword name,and} and can't have [or gain] {keyword name,or}", func(s *scope, lost, barred []string) lasting {
		s.need(slices.Equal(lost, barred), "it can't have what it does not lose")
		return changing(ir.RemoveAbilities{Keywords: lost, Barred: true})
	})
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
