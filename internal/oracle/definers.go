package oracle

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// The kinds of entry in the prelude, and how each puts its lines together.

// spellLine is a line of a keyword that is part of what an instant or sorcery does: an ability, or instructions.
var spellLine = newCategory[[]ir.Ability]("spell line")

func init() {
	definers["subtype"] = definer{heading: subtypeWord}
	definers["keyword"] = definer{heading: keyword, lines: ability, build: defineKeyword}
	definers["spell-keyword"] = definer{heading: spellParagraph, lines: spellLine, build: defineSpellKeyword}
	definers["ability"] = definer{heading: ability, lines: ability, build: defineAbility}
	definers["action"] = definer{heading: act, lines: sentences, build: defineAction}
	definers["token"] = definer{heading: namedToken, first: tokenKind, lines: ability, build: defineToken}

	standsFor[subtypesOf] = subtypeWord

	spellLine.rule("{ability}", func(s *scope, p phrase[[]ir.Ability]) []ir.Ability { return s.definedAbilities(p.node, s.keyword) })
	spellLine.rule("as it resolves: {sentences}", func(s *scope, p phrase[struct{}]) []ir.Ability {
		s.closed, s.mentions = false, nil
		p.bind(s)
		s.mentions = nil
		return nil
	})

	rider.rule("the result is {objects}", func(s *scope, o objects) struct{} {
		s.leansOn = nil // what was not made is nothing
		s.deeds = append(s.deeds, deed{verb: resultVerb, what: &o, known: true})
		return struct{}{}
	}).inPrelude()
}

// definedAbilities binds a line of the prelude as abilities of their own.
func (s *scope) definedAbilities(line *node, keyword string) []ir.Ability {
	inner := s.newAbility()
	inner.keyword = keyword
	abilities := inner.bind(line).([]ir.Ability)
	s.trail = inner.trail
	return abilities
}

// defineKeyword makes each line an ability. A built-in keyword's {number} is its N.
func defineKeyword(s *scope, name string, lines []*node, args []argument) any {
	k := ir.Keyword{Text: s.text(s.at), Name: name}
	s.args = args
	if slices.Contains(ir.BuiltIn, name) && len(args) == 1 && args[0].parameter == "$number" {
		k.N = s.argument("$number").(int)
	}
	for _, line := range lines {
		k.Abilities = append(k.Abilities, s.definedAbilities(line, name)...)
	}
	// An alternative cost is recorded by name alone, so a second instance of the keyword could not tell its own (CR 607.2i).
	s.need(!s.granted || contains[ir.ExtraCost](k.Abilities) || !slices.ContainsFunc(k.Abilities, triggersOnPayment), "a granted keyword asks whether its own cost was paid")
	return k
}

func triggersOnPayment(a ir.Ability) bool {
	asks := false
	inspect(a, func(n any) {
		stat, _ := n.(ir.Stat)
		asks = asks || stat.Kind == ir.TimesPaid
	})
	return asks && (contains[ir.Triggered](a) || contains[ir.Later](a))
}

// paidTwice is a keyword that is printed twice and triggers on its own payment, if there is one. Payments for printed
// keywords are recorded by name alone, so neither instance could tell its own (CR 607.2i).
func paidTwice(abilities []ir.Ability) string {
	var seen []string
	for _, a := range abilities {
		if k, ok := a.(ir.Keyword); ok && slices.ContainsFunc(k.Abilities, triggersOnPayment) {
			if slices.Contains(seen, k.Name) {
				return k.Name
			}
			seen = append(seen, k.Name)
		}
	}
	return ""
}

// defineSpellKeyword is defineKeyword for one that also adds to the spell's instructions.
func defineSpellKeyword(s *scope, name string, lines []*node, args []argument) any {
	k := ir.Keyword{Text: s.text(s.at), Name: name}
	s.args, s.keyword = args, name
	for _, line := range lines {
		k.Abilities = append(k.Abilities, s.bind(line).([]ir.Ability)...)
	}
	if s.keyword = ""; len(k.Abilities) == 0 {
		return paragraph{}
	}
	return paragraph{abilities: []ir.Ability{k}}
}

// defineAbility is a paraphrase, as one ability for each line, that keeps the card's own words as their text.
func defineAbility(s *scope, _ string, lines []*node, args []argument) any {
	text := s.text(s.at)
	abilities := paraphrase(s, "", lines, args).([]ir.Ability)
	for _, line := range lines[1:] {
		abilities = slices.Concat(abilities, s.definedAbilities(line, s.keyword))
	}
	return mapped(abilities, func(a ir.Ability) ir.Ability {
		switch a := a.(type) {
		case ir.Static:
			a.Text = text
			return a
		case ir.Triggered:
			a.Text = text
			return a
		}
		return a
	})
}

// defineToken reads what a predefined token is, and then its abilities (CR 111.10).
func defineToken(s *scope, name string, lines []*node, _ []argument) any {
	t := s.bind(lines[0]).(ir.Token)
	t.Name = name
	for _, line := range lines[1:] {
		t.Abilities = append(t.Abilities, grant(s, phrase[[]ir.Ability]{line})...)
	}
	return t
}

// resultVerb is that of the deed by which a definition says what its action leaves to be mentioned.
const resultVerb = "result"

// defineAction makes an Action. Its first {count} is the Action's Amount. Its Object is the first {objects} or else,
// as in "it explores", the subject; the lines call that "it". They call the player who acts "you".
func defineAction(s *scope, name string, lines []*node, args []argument) any {
	action := ir.Action{Name: name, Slot: s.newSlot()}
	var object *objects
	if s.subject.head == playerHead {
		action.By = s.actor()
	} else {
		object = new(s.subject)
		if object.zones != mtg.Exile {
			s.onBattlefield(*object)
		}
		action.Object = s.actOn(*object)
		action.By = related(ir.Controller, bound(action.Slot))
	}
	for i := range args {
		switch a := &args[i]; a.parameter {
		case "$count":
			action.Amount, a.value = nonNegative(s.bind(a.node).(ir.Amount)), ir.Result{Slot: action.Slot}
		case "$objects":
			s.need(object == nil && !s.subject.many, "it is not clear what the keyword action is done to")
			object = new(s.settled(s.bind(a.node).(objects)))
			action.Object, a.value = object.ref, object.as(bound(action.Slot)).single()
		default:
			a.value = s.bind(a.node)
		}
	}
	inner := s.definitionOf(name, lines, args, object, action.Slot)
	if action.Do = seq(inner.steps...); action.By != you {
		s.need(!outlastsActor(action.Do), "what lasts would be the wrong player's")
		action.Do = asActor(action.Do)
	}
	if object == nil {
		return s.afterAction(action, inner.deeds)
	}
	if i := slices.IndexFunc(inner.mentions, func(m mention) bool { return sameRef(m.ref, bound(action.Slot)) }); i >= 0 {
		s.relocate(object.ref, inner.mentions[i].zones)
	}
	if _, fixed := action.Amount.(ir.Number); action.Amount != nil && !fixed { // CR 701.50e
		return s.did(name, ir.If{Cond: atLeast(action.Amount, 1), Then: action})
	}
	return s.did(name, action)
}

// definitionOf binds the lines of a keyword action, in a scope that knows only its object.
func (s *scope) definitionOf(name string, lines []*node, args []argument, object *objects, slot ir.Slot) *scope {
	inner := s.clone()
	inner.args, inner.mentions, inner.deeds, inner.notes, inner.keyword = args, nil, nil, nil, name
	inner.steps, inner.base, inner.sentenceState, inner.closed = nil, 0, sentenceState{}, false
	if object != nil {
		o := object.as(bound(slot)).single()
		if o.head == mixedHead || o.zones&mtg.Battlefield != 0 && o.head != cardHead {
			o.head = permanentHead
		}
		inner.mention(o)
	}
	for _, line := range lines {
		inner.closed = false
		inner.bind(line)
	}
	s.need(len(inner.targets) == len(s.targets) || s.subject.ref == you, "another player would choose the target")
	s.slots, s.targets, s.trail = inner.slots, inner.targets, inner.trail
	return inner
}

// settled makes any choice among some objects before the action, so that they can be mentioned after it.
func (s *scope) settled(o objects) objects {
	if _, slotted := o.ref.(ir.Bound); slotted || o.ref == self {
		return o
	}
	chosen := ir.Bind{Slot: s.newSlot(), Do: ir.Choose{By: s.actor(), What: s.selected(o)}}
	s.need(o.det != indefinite || !s.offering || o.zones&mtg.Hand != 0, "the choice could be of something that it cannot be done to")
	s.notes = append(s.notes, chosen)
	s.forget(o.ref)
	o.plural = o.many
	taken := o.as(bound(chosen.Slot))
	if o.det == indefinite && o.within != nil { // which leaves "the rest"
		s.deeds = append(s.deeds, deed{origin: origin{step: len(s.steps), guard: s.guard}, verb: "single out", slot: chosen.Slot, what: &taken, known: true})
	}
	return s.mention(taken)
}

func stepsOf(e ir.Effect) []ir.Effect {
	if steps, ok := e.(ir.Seq); ok {
		return steps.Steps
	}
	return []ir.Effect{e}
}

// outlastsActor reports whether an effect leaves something behind that belongs to whoever did it.
func outlastsActor(e ir.Effect) bool {
	found := false
	inspect(e, func(n any) {
		apply, _ := n.(ir.Apply)
		found = found || contains[ir.You](apply)
	})
	return found || contains[ir.Later](e)
}

func asActor(e ir.Effect) ir.Effect {
	return rewrite(e, func(r ir.Ref) ir.Ref {
		if r == you {
			return ir.Actor{}
		}
		return r
	})
}

// afterAction stores the outcome of an action with no object. Later words can mention the cards that it moved, or what
// its definition calls the result, which is "it" only if it is new to the battlefield.
func (s *scope) afterAction(action ir.Action, inner []deed) ir.Effect {
	if len(inner) == 1 && inner[0].what != nil && inner[0].what.head == cardHead {
		return s.acted(action.Name, action, inner)
	}
	b := s.did(action.Name, action)
	if i := slices.IndexFunc(inner, func(d deed) bool { return d.verb == resultVerb }); i >= 0 && !s.subject.many {
		result := *inner[i].what
		if s.lastDeed().what = &result; (result.wasCard || result.head == cardHead) && result.zones&mtg.Battlefield != 0 {
			s.clause++
			s.mention(result)
		} else if s.isTarget(result.ref) {
			s.mention(result)
			s.weaken(len(s.mentions) - 1)
		}
	}
	return b
}
