package ir

import "strings"

func continuous(c Continuous) string {
	switch c := c.(type) {
	case nil:
		return ""
	case Modify:
		return words(opt("each", slot(c.Each)), ref(c.What), changes(c.Changes))
	case Forbid:
		text := "it can't happen that " + event(c.Event)
		if c.Toll != nil {
			text += " unless " + braced(*c.Toll)
		}
		return text
	case Require:
		return words("if able, it must happen that", event(c.Event), opt("being", quoted(c.Name)))
	case Replace:
		return words(either(c.Once, "the next time that", "when"), event(c.Event), "would happen,",
			when(c.Optional, "optionally"), either(c.Instead, "instead", "first"), braced(c.Do),
			opt("and afterwards", braced(c.After)), when(c.Together, "once for all sources together"),
			opt("for damage totalling", amount(c.Shield)))
	case Permit:
		return words(ref(c.Who), "may", when(c.OncePerTurn, "once a turn"), when(c.Once, "once"), "play", ref(c.Cards), way(c.Way))
	case AltCost:
		return words(event(c.Spell), "may be done another way", way(c.Way))
	case ExtraCost:
		return words(event(c.Spell), "has the", when(c.Optional, "optional"), when(c.Repeatable, "repeatable"),
			"additional cost", quoted(c.Name), braced(c.Cost))
	case CostChange:
		return costChange(c)
	case Grant:
		return words(either(c.Once, "the next time that", "as"), event(c.Spell), "the spell gets", abilities(c.Abilities))
	case Retrigger:
		return words("an ability of", described(c.Source), "triggers an additional time", opt("for", events(c.Causes)))
	case Rule:
		return words("each", described(c.For), string(c.Kind), amount(c.Amount), described(c.Other))
	}
	return unexplained(c)
}

func costChange(c CostChange) string {
	return words(event(c.Event), "costs", c.Mana.String(), either(c.Less, "less", "more"), opt("times", amount(c.Times)),
		when(c.LeaveOne, "but at least one mana"))
}

func way(w Way) string {
	return parenthesized(list(", ",
		opt("as a", list(" or ", when(w.Spells, "spell"), when(w.Lands, "land"))), opt("called", quoted(w.Name)),
		opt("if it is", described(w.Spell)), opt("with the card as", slot(w.Card)),
		opt("paying instead of its mana cost", braced(w.Cost)), opt("paying also", braced(w.Extra)),
		opt("spending any mana as", manaTypes(w.AnyMana)), when(w.Flash, "as though it had flash"),
		when(w.Sorcery, "only as a sorcery"), when(w.FaceDown, "face down"), when(w.Transformed, "transformed"),
		opt("having face down", abilities(w.Disguise)), when(w.ThenExile, "exiled if it would go to a graveyard")))
}

func changes(cs []Change) string { return each(cs, " and ", change) }

func except(cs []Change) string { return opt("except that it", parenthesized(changes(cs))) }

func change(c Change) string {
	switch c := c.(type) {
	case nil:
		return ""
	case BecomeCopy:
		return words("is a copy of", ref(c.Of), except(c.Except), when(c.KeepAbility, "keeping this ability"))
	case SetController:
		return words("is controlled by", ref(c.To))
	case SetName:
		return words("is named", quoted(c.Name))
	case RemoveManaCost:
		return "has no mana cost"
	case ChangeTypes:
		return list(", then ",
			opt("loses", list(", ", opt("the types", c.Remove.String()), opt("every subtype of", c.RemoveSubtypesOf.String()),
				subtypes(c.RemoveSubtypes))),
			opt("is also", words(c.Add.String(), subtypes(c.AddSubtypes), chosen(c.AddChosen),
				when(c.AllCreatureTypes, "of every creature type"))))
	case ChangeColors:
		return words("is", either(c.Add, "also", "only"), when(c.Chosen == nil || c.Colors != 0, c.Colors.String()), chosen(c.Chosen))
	case AddAbilities:
		return words("has", abilities(c.Abilities), opt("granted with", chosen(c.Chosen)))
	case RemoveAbilities:
		return words("loses", when(c.All, "all abilities"), strings.Join(c.Keywords, ", "))
	case SetSize:
		return words("has base", list(" and ", opt("power", amount(c.Power)), opt("toughness", amount(c.Toughness))))
	case Boost:
		return "gets " + signed(c.Power) + "/" + signed(c.Toughness)
	case SwitchSize:
		return "has its power and toughness switched"
	}
	return unexplained(c)
}

func signed(a Amount) string {
	text := amount(a)
	if _, plain := a.(Number); !plain && !strings.HasPrefix(text, "(") {
		text = parenthesized(text)
	}
	return either(strings.HasPrefix(text, "-"), text, "+"+text)
}

func duration(d Duration) string {
	return words(string(d.Kind), steps(d.Steps), opt("of", ref(d.Who)), cond(d.Cond), events(d.Events))
}
