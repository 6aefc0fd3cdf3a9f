package ir

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Gist is a short phrase for an effect, such as "discard a card", or "". It leaves details out, and is for telling apart the
// options of a choice whose card text the reader has. "~" stands for the source.
func Gist(e Effect) string {
	switch m := e.(type) {
	case Bind:
		return Gist(m.Do)
	case Seq:
		return gists(m.Steps, Gist, ", then ")
	case OneOf:
		return gists(m.Options, Gist, " or ")
	case May:
		return Gist(m.Do)
	case Action:
		if m.Amount == nil {
			return m.Name
		}
		return m.Name + " " + figure(m.Amount)
	case Apply:
		return gists(m.Effects, lastingGist, " and ")
	case Move:
		return moveGist(m)
	case Tap:
		if m.Untap {
			return "untap " + thing(m.What)
		}
		return "tap " + thing(m.What)
	case Show:
		if m.Viewer != nil {
			return "look at " + thing(m.What)
		}
		return "reveal " + thing(m.What)
	case Choose:
		return "choose " + thing(m.What)
	case ChooseValue:
		return "choose a " + string(m.Into.Aspect)
	case Search:
		return "search the " + strings.Join(m.Zones.Words(), " and ")
	case Again:
		return "repeat this process"
	case Vote:
		return "vote"
	case Shuffle:
		return "shuffle"
	case Alter:
		return string(m.How) + " " + thing(m.What)
	case Play:
		return "play " + thing(m.What)
	}
	return amountGist(e)
}

// amountGist is Gist for the effects that are mostly an amount.
func amountGist(e Effect) string {
	switch m := e.(type) {
	case Draw:
		return "draw " + some(m.Count, "card")
	case ChangeLife:
		if m.How == SetLife {
			return "set life to " + figure(m.Amount)
		}
		return map[LifeChange]string{Gain: "gain ", Lose: "lose ", Pay: "pay "}[m.How] + figure(m.Amount) + " life"
	case PayMana:
		if m.ManaCostOf != nil {
			return "pay its mana cost"
		}
		if m.Times != nil {
			return "pay " + m.Mana.String() + " for each"
		}
		return "pay " + m.Mana.String()
	case AddMana:
		return "add " + gists(m.Parts, manaGist, "")
	case PutCounters:
		return "put " + some(m.Count, counterNoun(m.Counter)) + " on " + thing(m.On)
	case RemoveCounters:
		return "remove " + some(m.Count, counterNoun(m.Counter)) + " from " + thing(m.From)
	case Amend:
		counters := gists(m.To.Counters, func(c CounterAmount) string { return some(c.Count, counterNoun(c.Counter)) }, " and ")
		if counters != "" {
			return "enter with " + counters
		}
	case Create:
		if t := m.Token; t != nil {
			return "create " + some(m.Count, cmp.Or(t.Name, subtypes(t.Subtypes), t.Types.String())+" token")
		}
	case Deal:
		return gists(m.Hits, func(h Hit) string { return "deal " + figure(h.Amount) + " damage" }, " and ")
	}
	return ""
}

// gists joins the phrases of the parts. It is "" if one of them has none.
func gists[T any](parts []T, phrase func(T) string, separator string) string {
	if slices.ContainsFunc(parts, func(part T) bool { return phrase(part) == "" }) {
		return ""
	}
	return each(parts, separator, phrase)
}

func counterNoun(kind mtg.Counter) string { return strings.TrimSpace(kind.String() + " counter") }

func manaGist(part ManaPart) string {
	n, fixed := part.Count.(Number)
	switch {
	case part.Chosen != nil:
		return figure(part.Count) + " mana of the chosen colour"
	case part.Types.Count() != 1:
		return figure(part.Count) + " mana"
	case fixed && n.N < 10:
		return strings.Repeat(part.Types.String(), n.N)
	}
	return figure(part.Count) + " " + part.Types.String()
}

func moveGist(m Move) string {
	what := thing(m.What)
	switch to := m.To; {
	case m.Verb != Put:
		return string(m.Verb) + " " + what
	case to.Zone == mtg.Exile:
		return "exile " + what
	case to.Zone == mtg.Battlefield:
		return "put " + what + " onto the battlefield"
	case to.Zone != mtg.Library:
		return "put " + what + " into the " + to.Zone.String()
	case to.Position == 1:
		return "put " + what + " on top of the library"
	case to.Position < 0:
		return "put " + what + " on the bottom of the library"
	default:
		return fmt.Sprintf("put %s in place %d from the top of the library", what, to.Position)
	}
}

func lastingGist(c Continuous) string {
	m, _ := c.(Modify)
	return gists(m.Changes, func(c Change) string {
		switch ch := c.(type) {
		case AddAbilities:
			return "gain " + gists(ch.Abilities, TextOf, " and ")
		case RemoveAbilities:
			return "lose " + cmp.Or(strings.Join(ch.Keywords, " and "), "all abilities")
		case Boost:
			return "get " + signedFigure(ch.Power) + "/" + signedFigure(ch.Toughness)
		case SetSize:
			if ch.Power != nil && ch.Toughness != nil {
				return "become " + figure(ch.Power) + "/" + figure(ch.Toughness)
			}
		case ChangeColors:
			if ch.Chosen == nil {
				return "become " + cmp.Or(strings.Join(ch.Colors.Words(), " and "), "colourless")
			}
		case ChangeTypes:
			if types := words(subtypes(ch.AddSubtypes), ch.Add.String()); types != "" {
				return "become " + some(Number{N: 1}, types)
			}
		}
		return ""
	}, " and ")
}

// figure is a fixed amount as a number, and any other as X.
func figure(a Amount) string {
	if n, fixed := a.(Number); fixed {
		return strconv.Itoa(n.N)
	}
	return "X"
}

func signedFigure(a Amount) string {
	if n, fixed := a.(Number); fixed {
		return fmt.Sprintf("%+d", n.N)
	}
	return "X"
}

func some(a Amount, noun string) string {
	switch n, fixed := a.(Number); {
	case !fixed:
		return noun + "s"
	case n.N != 1:
		return figure(a) + " " + noun + "s"
	case strings.IndexAny(noun, "aeiouAEIOU") == 0:
		return "an " + noun
	}
	return "a " + noun
}

// thing is a short phrase for what an effect acts on.
func thing(r Ref) string {
	switch r := r.(type) {
	case Self:
		return "~"
	case Top:
		return some(r.Count, "card") + " from the library"
	case Union:
		return gists(r.Of, thing, " and ")
	case All:
		return "each " + kindOf(r.Filter)
	case Pick:
		noun := "card"
		if all, ok := r.From.(All); ok {
			noun = kindOf(all.Filter)
		}
		if figure(r.Min) != figure(r.Max) {
			return noun + "s"
		}
		return some(r.Max, noun)
	}
	return "it"
}

// kindOf is the colours and types that a filter asks for, with "card" or "permanent" where that is needed.
func kindOf(f Filter) string {
	var adjectives, nouns, card string
	Walk(f, func(node any) bool {
		switch part := node.(type) {
		case And:
			return true
		case In:
			card = when(part.Zones != mtg.Battlefield, "card")
		case Not, HasColor:
			adjectives = words(adjectives, kindWord(part.(Filter)))
		case Filter:
			nouns = words(nouns, kindWord(part))
		}
		return false
	})
	return words(adjectives, cmp.Or(words(nouns, card), "permanent"))
}

func kindWord(f Filter) string {
	switch p := f.(type) {
	case HasType:
		if p.Types == mtg.PermanentTypes {
			return "permanent"
		}
		return strings.Join(p.Types.Words(), " or ")
	case HasSubtype:
		return p.Subtype.String()
	case HasColor:
		return strings.Join(p.Colors.Words(), " or ")
	case Is:
		if p.Quality == IsToken {
			return "token"
		}
	case Or:
		return gists(p.Of, kindWord, " or ")
	case Not:
		if word := kindWord(p.Of); word != "" {
			return "non" + word
		}
	}
	return ""
}
