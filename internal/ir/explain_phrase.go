package ir

import (
	"strconv"
	"strings"

	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// This file explains what effects are built from: refs, filters, amounts and conditions. A nil one is empty.

func ref(r Ref) string {
	switch r := r.(type) {
	case nil:
		return ""
	case Self:
		return "this"
	case Grantor:
		return "what granted this ability"
	case You:
		return "you"
	case Actor:
		return "the acting player"
	case Bound:
		return slot(r.Slot)
	case Linked:
		return words("what is in", link(r.Link))
	case All:
		return words("every", described(r.Filter))
	case Related:
		return words("the", string(r.Relation), "of", ref(r.Of))
	case Top:
		return words("the", either(r.Bottom, "bottom", "top"), amount(r.Count), "of the library of", ref(r.Of))
	case TopUntil:
		return words("the top of the library of", ref(r.Of), "down to and including", opt("in total", stat(r.Total)), amount(r.Count), described(r.Filter))
	case Pick:
		return parenthesized(words(between(r.Min, r.Max), "of", ref(r.From)) +
			clauses(group(r.Group), opt("chosen by", ref(r.By)), when(r.Random, "at random")))
	case Union:
		return parenthesized(each(r.Of, " together with ", ref))
	}
	return unexplained(r)
}

// single reports whether a Ref is sure to be one thing.
func single(r Ref) bool {
	switch r.(type) {
	case Self, You, Actor:
		return true
	}
	return false
}

// between is how many may be chosen. With no most, there is no limit.
func between(least, most Amount) string {
	switch low, high := amount(least), amount(most); high {
	case "":
		return words(low, "or more")
	case low:
		return low
	default:
		return words(low, "to", high)
	}
}

func group(g Group) string {
	return list(", ", opt("all sharing a", string(g.Same)), opt("each with a different", string(g.Different)),
		opt("with among them at least", words(nonzero(g.Kinds), string(g.Varied))), opt("with total", words(stat(g.Total), comparison(g.Op), amount(g.Bound))))
}

// described is a filter that stands as one phrase.
func described(f Filter) string {
	switch f.(type) {
	case And, Or, Not, Has, Measures, Shares, Where:
		return parenthesized(filter(f))
	}
	return filter(f)
}

// operand is a filter inside another.
func operand(f Filter) string {
	switch f.(type) {
	case And, Or, Where:
		return parenthesized(filter(f))
	}
	return filter(f)
}

func filter(f Filter) string {
	switch f := f.(type) {
	case nil:
		return ""
	case And:
		return either(len(f.Of) == 0, "anything", each(f.Of, ", ", operand))
	case Or:
		return either(len(f.Of) == 0, "nothing", each(f.Of, " or ", operand))
	case Not:
		return words("not", described(f.Of))
	case In:
		return place(f.Zones)
	case HasType:
		return anyOf(f.Types.Words())
	case HasSubtype:
		return f.Subtype.String()
	case HasColor:
		return anyOf(f.Colors.Words())
	case HasKeyword:
		return words("with", f.Keyword)
	case Named:
		return words("named", quoted(f.Name))
	case Is:
		return string(f.Quality)
	case Among:
		return ref(f.Ref)
	case Has:
		return words("with", string(f.Relation), described(f.Filter))
	case Measures:
		return words("with", stat(f.Stat), comparison(f.Op), amount(f.Bound))
	case Shares:
		return words("sharing a", string(f.Aspect), "with", ref(f.With))
	case OfChosen:
		return words(either(f.Anchor == "", "of", "with "+quoted(f.Anchor)+" as"), chosen(&f.Choice))
	case Where:
		return words("any", slot(f.Slot), "such that", cond(f.Cond))
	}
	return unexplained(f)
}

func anyOf(names []string) string {
	return either(len(names) > 1, parenthesized(strings.Join(names, " or ")), strings.Join(names, ""))
}

func chosen(c *Choice) string {
	if c == nil {
		return ""
	}
	return words("the", string(c.Aspect), "chosen in", slot(c.Slot), link(c.Link), when(c.Granted, "the grant"))
}

var comparisons = map[Op]string{
	Less: "less than", AtMost: "at most", Equal: "exactly", AtLeast: "at least", Greater: "more than",
}

func comparison(op Op) string { return either(comparisons[op] != "", comparisons[op], string(op)) }

func stat(s Stat) string {
	return words(s.Counter.String(), string(s.Kind), manaTypes(s.Mana), s.Zones.String(), quoted(s.Name))
}

func manaTypes(m mtg.ManaTypes) string { return when(m != 0, m.String()) }

func amount(a Amount) string {
	switch a := a.(type) {
	case nil:
		return ""
	case Number:
		return strconv.Itoa(a.N)
	case X:
		return "X"
	case Result:
		return words(either(a.Excess, "the excess damage in", "the number in"), slot(a.Slot))
	case Count:
		if all, ok := a.Of.(All); ok {
			return words("the number of", described(all.Filter))
		}
		return words("the count of", ref(a.Of))
	case Measure:
		return words("the", when(a.Fold != Sum || !single(a.Of), string(a.Fold)), stat(a.Stat), chosen(a.Color), "of", ref(a.Of))
	case Variety:
		return words(either(a.Commonest, "the greatest number that share a", "the number of values of"), string(a.Aspect), "among", ref(a.Of))
	case ChosenNumber:
		return chosen(&a.Choice)
	case Calc:
		return parenthesized(words(amount(a.A), string(a.Op), amount(a.B)))
	case History:
		if a.Stat != nil {
			return words("the", string(a.Tally), stat(*a.Stat), "of the objects", string(a.Period), "that", event(a.Event))
		}
		return words("the", string(a.Tally), string(a.Period), "that", event(a.Event))
	case AsCast:
		return parenthesized(words(amount(a.Of), "as this was cast"))
	case Resolutions:
		return words("the times that this ability has", when(a.AddedMana, "added mana"), when(a.Activated, "been activated"),
			when(a == Resolutions{}, "resolved"), "this turn")
	}
	return unexplained(a)
}

func cond(c Cond) string {
	switch c := c.(type) {
	case nil:
		return ""
	case Compare:
		return words(amount(c.A), "is", comparison(c.Op), amount(c.B))
	case Fits:
		return words(when(!single(c.Ref), "some of"), ref(c.Ref), when(c.Present, "is still there and"), "is", described(c.Filter))
	case Done:
		return words(slot(c.Slot), "was done")
	case During:
		return words("it is", steps(c.Steps), opt("of the turn of", described(c.Whose)))
	case Both:
		return parenthesized(each(c.Of, " and ", cond))
	case Either:
		return parenthesized(each(c.Of, " or ", cond))
	case Unless:
		return words("not", parenthesized(cond(c.Cond)))
	}
	return unexplained(c)
}

func steps(s mtg.Steps) string {
	switch s {
	case mtg.WholeTurn:
		return "any step"
	case mtg.Combat:
		return "combat"
	}
	return anyOf(s.Words())
}
