package game

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// optionLabel names one of several things that a player could do. It is read beside the card's text, so it need only tell
// the options apart; where a short phrase would not, the full explanation stands.
func (g *Game) optionLabel(q *Question, i int) string {
	option := q.Options[i]
	if q.piles != nil && q.piles[option.N-1] != nil {
		cards := g.series("", g.candidates(q.piles[option.N-1], q.frame, anything)).readBy(q.Seat)
		return fmt.Sprintf("Pile %d: %s", option.N, cmp.Or(cards, "no cards"))
	}
	label := gist(option.Effect)
	if label == "" || slices.ContainsFunc(q.Options, func(o Option) bool { return o.N != option.N && gist(o.Effect) == label }) {
		label = slotNumbers.ReplaceAllString(strings.TrimPrefix(option.Word, "On resolution: "), "it")
	}
	if q.asker != nil {
		label = q.asker.named(label)
	}
	return capitalized(label)
}

var slotNumbers = regexp.MustCompile(`\[\d+\]`)

// gist is a short phrase for an effect, or "".
func gist(effect ir.Effect) string {
	switch m := effect.(type) {
	case ir.Bind:
		return gist(m.Do)
	case ir.Seq:
		return gists(m.Steps, gist, ", then ")
	case ir.OneOf:
		return gists(m.Options, gist, " or ")
	case ir.May:
		return gist(m.Do)
	case ir.Action:
		if m.Amount == nil {
			return m.Name
		}
		return m.Name + " " + figure(m.Amount)
	case ir.Apply:
		return gists(m.Effects, lastingGist, " and ")
	case ir.Move:
		return moveGist(m)
	case ir.Tap:
		if m.Untap {
			return "untap " + thing(m.What)
		}
		return "tap " + thing(m.What)
	case ir.Show:
		if m.Viewer != nil {
			return "look at " + thing(m.What)
		}
		return "reveal " + thing(m.What)
	case ir.Choose:
		return "choose " + thing(m.What)
	case ir.ChooseValue:
		return "choose a " + string(m.Into.Aspect)
	case ir.Search:
		return "search the " + listed(m.Zones.Words(), "and")
	case ir.Shuffle:
		return "shuffle"
	case ir.Alter:
		return string(m.How) + " " + thing(m.What)
	case ir.Play:
		return "play " + thing(m.What)
	}
	return amountGist(effect)
}

// amountGist is gist for the effects that are mostly an amount.
func amountGist(effect ir.Effect) string {
	switch m := effect.(type) {
	case ir.Draw:
		return "draw " + some(m.Count, "card")
	case ir.ChangeLife:
		if m.How == ir.SetLife {
			return "set life to " + figure(m.Amount)
		}
		return map[ir.LifeChange]string{ir.Gain: "gain ", ir.Lose: "lose ", ir.Pay: "pay "}[m.How] + figure(m.Amount) + " life"
	case ir.PayMana:
		if m.ManaCostOf != nil {
			return "pay its mana cost"
		}
		if m.Times != nil {
			return "pay " + m.Mana.String() + " for each"
		}
		return "pay " + m.Mana.String()
	case ir.AddMana:
		return "add " + gists(m.Parts, manaGist, "")
	case ir.PutCounters:
		return "put " + some(m.Count, counterNoun(m.Counter)) + " on " + thing(m.On)
	case ir.RemoveCounters:
		return "remove " + some(m.Count, counterNoun(m.Counter)) + " from " + thing(m.From)
	case ir.Amend:
		counters := gists(m.To.Counters, func(c ir.CounterAmount) string { return some(c.Count, counterNoun(c.Counter)) }, " and ")
		if counters != "" {
			return "enter with " + counters
		}
	case ir.Create:
		if t := m.Token; t != nil {
			return "create " + some(m.Count, cmp.Or(t.Name, strings.Join(linkEach(t.Subtypes, mtg.Subtype.String), " "), t.Types.String())+" token")
		}
	case ir.Deal:
		return gists(m.Hits, func(h ir.Hit) string { return "deal " + figure(h.Amount) + " damage" }, " and ")
	}
	return ""
}

// gists joins the phrases of the parts. It is "" if one of them has none.
func gists[T any](parts []T, phrase func(T) string, between string) string {
	phrases := linkEach(parts, phrase)
	if slices.Contains(phrases, "") {
		return ""
	}
	return strings.Join(phrases, between)
}

func counterNoun(kind mtg.Counter) string { return strings.TrimSpace(kind.String() + " counter") }

func manaGist(part ir.ManaPart) string {
	n, fixed := part.Count.(ir.Number)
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

func moveGist(m ir.Move) string {
	what := thing(m.What)
	switch to := m.To; {
	case m.Verb != ir.Put:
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

func lastingGist(c ir.Continuous) string {
	m, _ := c.(ir.Modify)
	return gists(m.Changes, func(change ir.Change) string {
		switch ch := change.(type) {
		case ir.AddAbilities:
			return "gain " + gists(ch.Abilities, ir.TextOf, " and ")
		case ir.RemoveAbilities:
			return "lose " + cmp.Or(listed(ch.Keywords, "and"), "all abilities")
		case ir.Boost:
			return "get " + signed(ch.Power) + "/" + signed(ch.Toughness)
		case ir.SetSize:
			if ch.Power != nil && ch.Toughness != nil {
				return "become " + figure(ch.Power) + "/" + figure(ch.Toughness)
			}
		case ir.ChangeColors:
			if ch.Chosen == nil {
				return "become " + colorWords(ch.Colors)
			}
		case ir.ChangeTypes:
			if words := append(linkEach(ch.AddSubtypes, mtg.Subtype.String), ch.Add.Words()...); len(words) > 0 {
				return "become " + counted(1, strings.Join(words, " "))
			}
		}
		return ""
	}, " and ")
}

// figure is a fixed amount as a number, and any other as X.
func figure(a ir.Amount) string {
	if n, fixed := a.(ir.Number); fixed {
		return strconv.Itoa(n.N)
	}
	return "X"
}

func signed(a ir.Amount) string {
	if n, fixed := a.(ir.Number); fixed {
		return fmt.Sprintf("%+d", n.N)
	}
	return "X"
}

func some(a ir.Amount, noun string) string {
	if n, fixed := a.(ir.Number); fixed {
		return counted(n.N, noun)
	}
	return noun + "s"
}

// thing is a short phrase for what an effect acts on.
func thing(r ir.Ref) string {
	switch r := r.(type) {
	case ir.Self:
		return "~"
	case ir.Top:
		return some(r.Count, "card") + " from the library"
	case ir.Union:
		return gists(r.Of, thing, " and ")
	case ir.All:
		return "each " + kindOf(r.Filter)
	case ir.Pick:
		noun := "card"
		if all, ok := r.From.(ir.All); ok {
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
func kindOf(filter ir.Filter) string {
	var adjectives, nouns []string
	for _, part := range conjuncts(filter) {
		switch word := kindWord(part); part.(type) {
		case ir.Not, ir.HasColor:
			adjectives = append(adjectives, word)
		default:
			nouns = append(nouns, word)
		}
	}
	if zonesOf(filter) != mtg.Battlefield {
		nouns = append(nouns, "card")
	}
	noun := cmp.Or(strings.TrimSpace(strings.Join(nouns, " ")), "permanent")
	return strings.Join(strings.Fields(strings.Join(append(adjectives, noun), " ")), " ")
}

func kindWord(filter ir.Filter) string {
	switch p := filter.(type) {
	case ir.HasType:
		if p.Types == mtg.PermanentTypes {
			return "permanent"
		}
		return listed(p.Types.Words(), "or")
	case ir.HasSubtype:
		return p.Subtype.String()
	case ir.HasColor:
		return listed(p.Colors.Words(), "or")
	case ir.Is:
		if p.Quality == ir.IsToken {
			return "token"
		}
	case ir.Or:
		return gists(p.Of, kindWord, " or ")
	case ir.Not:
		if word := kindWord(p.Of); word != "" {
			return "non" + word
		}
	}
	return ""
}
