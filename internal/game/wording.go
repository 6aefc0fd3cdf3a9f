package game

import (
	"cmp"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/verbatim-mtg/verbatim/internal/ir"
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
		return g.ruleAsking(q)
	}
	if len(a.body.modes) > 1 && q.Effect != nil && (q.Why == WhyTarget || q.Why == WhyNewTargets) {
		such := slices.DeleteFunc(slices.Clone(a.body.modes), func(m *mode) bool { return !reflect.DeepEqual(m.meaning.Do, q.Effect) })
		if len(such) == 1 && such[0].meaning.Text != "" {
			return a.named(such[0].meaning.Text)
		}
	}
	return a.words()
}

// ruleAsking is the text of the changes to the rules that a question is asked because of.
func (g *Game) ruleAsking(q *Question) string {
	kind := map[Why]ruleKind{WhyStayTapped: mayStayTapped, WhyUntap: maxUntaps, WhyMay: damageUnblocked}[q.Why]
	subjects := append(linkEach(q.Options, func(o Option) ID { return o.Object }), q.Source, q.Seat.ID())
	var texts []string
	for _, id := range slices.DeleteFunc(subjects, func(id ID) bool { return id == 0 }) {
		g.eachRuleFor(kind, g.Object(id), func(_ *continuous, f *frame) {
			if f.ability != nil && !slices.Contains(texts, f.ability.words()) {
				texts = append(texts, f.ability.words())
			}
		})
	}
	return strings.Join(texts, "\n")
}

// Concerns lists the objects that the open question's Effect would act on, if they are already settled: the card that may be
// cast, say. The seat may not have seen them.
func (g *Game) Concerns(q *Question) []ID {
	what := subjectOf(q.Effect)
	if top, ok := what.(ir.Top); what == nil || q.frame == nil || ok && (top.Count != ir.Amount(ir.Number{N: 1}) || contains[ir.Linked](top)) {
		return nil
	}
	objects := builtIn(func(l *linker) selection { return l.selection(what, q.Effect) })
	return slices.Clone(g.candidates(&objects, q.frame, anything))
}

// subjectOf is what an effect begins by acting on, if that is its source, a slot or the top of a library; otherwise nil.
func subjectOf(effect ir.Effect) (what ir.Ref) {
	switch m := effect.(type) {
	case ir.Bind:
		return subjectOf(m.Do)
	case ir.Seq:
		if len(m.Steps) > 0 {
			return subjectOf(m.Steps[0])
		}
	case ir.Move:
		what = m.What
	case ir.Play:
		what = m.What
	case ir.Tap:
		what = m.What
	case ir.Show:
		what = m.What
	}
	switch what.(type) {
	case ir.Bound, ir.Self, ir.Top:
		return what
	}
	return nil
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

// optionLabel names one of several things that a player could do. It is read beside the card's text, so it need only tell
// the options apart; where a short phrase would not, the full explanation stands.
func (g *Game) optionLabel(q *Question, i int) string {
	option := q.Options[i]
	if q.piles != nil && q.piles[option.N-1] != nil {
		cards := g.series("", g.candidates(q.piles[option.N-1], q.frame, anything)).readBy(q.Seat)
		return fmt.Sprintf("Pile %d: %s", option.N, cmp.Or(cards, "no cards"))
	}
	label := ir.Gist(option.Effect)
	if label == "" || slices.ContainsFunc(q.Options, func(o Option) bool { return o.N != option.N && ir.Gist(o.Effect) == label }) {
		label = slotNumbers.ReplaceAllString(strings.TrimPrefix(option.Word, "On resolution: "), "it")
	}
	if q.asker != nil {
		label = q.asker.named(label)
	}
	return capitalized(label)
}

var slotNumbers = regexp.MustCompile(`\[\d+\]`)
