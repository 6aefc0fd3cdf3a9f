package game

import (
	"cmp"
	"reflect"
	"slices"
	"strings"
)

// named puts the card's name in place of "~" in some of the ability's text.
func (a *ability) named(text string) string {
	return strings.ReplaceAll(text, "~", cmp.Or(a.card, "this"))
}

// words is the ability's text as it is printed.
func (a *ability) words() string { return a.named(a.text) }

// shows says whether a player reads the ability as one of its own, and not as part of a keyword.
func (a *ability) shows() bool {
	return a.text != "" && (len(a.keywords) == 0 || len(a.keywords) == 1 && a.kind == keywordAbility)
}

// ActionText is the printed text of the ability that an action activates, or "".
func (g *Game) ActionText(a *Action) string {
	if a.ability.ability == nil {
		return ""
	}
	return a.ability.words()
}

// Asking is the card text that asks the open question, as it is printed: the paragraph of an ability, or the mode that a
// target is for. It is "" if the rules ask.
func (g *Game) Asking(q *Question) string {
	a := q.asker
	if source := g.Object(q.Source); q.Why == WhyHost && a == nil {
		a = source.now.spell
	}
	if a == nil {
		return ""
	}
	if len(a.body.modes) > 1 && q.Effect != nil && (q.Why == WhyTarget || q.Why == WhyNewTargets) {
		such := slices.DeleteFunc(slices.Clone(a.body.modes), func(m *mode) bool { return !reflect.DeepEqual(m.meaning.Do, q.Effect) })
		if len(such) == 1 && such[0].meaning.Text != "" {
			return a.named(such[0].meaning.Text)
		}
	}
	return a.words()
}

// Label is one of the open question's options in words that a player can read, with nothing that the seat has not seen.
func (g *Game) Label(q *Question, i int) string {
	option := q.Options[i]
	name := g.NameFor(q.Seat, option.Object)
	switch {
	case q.Why == WhyOption:
		return g.optionLabel(q, i)
	case option.Word == "":
		return capitalized(name)
	case q.Why == WhyMode && q.asker != nil:
		return q.asker.named(option.Word)
	case q.Why == WhyReplacement && q.Kind == Order:
		return capitalized(name) + "'s damage to " + option.Word
	case option.Object == 0 || q.Why == WhyPlay:
		return capitalized(option.Word)
	}
	return capitalized(name) + ": " + strings.ReplaceAll(option.Word, "~", name)
}
