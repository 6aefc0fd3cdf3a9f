package ir

import "strings"

func continuous(c Continuous) string {
	if c == nil {
		return ""
	}
	return c.continuous()
}

func (c Modify) continuous() string {
	return words(opt("each", slot(c.Each)), ref(c.What), changes(c.Changes))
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
		return words("has", abilities(c.Abilities), opt("granted with", chosen(c.Chosen)),
			opt("each form of", c.Only), opt(either(c.Only == "", "the activated abilities of", "of"), ref(c.Of)), opt("which does not remove any", described(c.Spares)))
	case RemoveAbilities:
		return words("loses", when(c.Barred, "and can't have"), when(c.All, "all abilities"), strings.Join(c.Keywords, ", "))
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
