package game

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// derivation is what a rebuild of the layers does to one object.
type derivation struct {
	of    *Object
	seat  Seat // who asks
	steps []Reason
}

var layerNames = [...]struct{ name, rule string }{
	layerCopy:    {"1: copy", "613.2a"},
	layerControl: {"2: control", "613.1b"},
	layerText:    {"3: text", "613.1c"},
	layerType:    {"4: types", "613.1d"},
	layerColor:   {"5: colours", "613.1e"},
	layerAbility: {"6: abilities", "613.1f"},
	layerDefine:  {"7a: defined power and toughness", "613.4a"},
	layerSet:     {"7b: base power and toughness", "613.4b"},
	layerBoost:   {"7c: power and toughness", "613.4c"},
	layerSwitch:  {"7d: switched power and toughness", "613.4d"},
}

// Derivation says how an object came by its controller and characteristics: what it starts as, then each effect that
// changes it, in the order in which the layers apply them (CR 613). It tells nothing of a card that the seat has not seen.
func (g *Game) Derivation(s Seat, id ID) []Reason {
	if o := g.Object(id); o.def == nil || !o.present() || o.is(entering) || !o.SeenBy(s) && !o.is(faceDown) {
		return nil
	}
	// A rebuild replaces what the open question may point to, so it is done in a copy.
	c := g.Clone(nil)
	d := &derivation{of: c.Object(id), seat: s}
	d.begin(c)
	c.tracing = d
	c.relayer()
	return d.steps
}

// begin notes what the object is before any continuous effect.
func (d *derivation) begin(g *Game) {
	o := d.of
	if o.SeenBy(d.seat) {
		start := Reason{Layer: "printed", Text: summarized(o.Printed()), Rule: "613.1"}
		if o.card == 0 {
			start.Layer = "as created"
		}
		d.steps = append(d.steps, start)
		if o.base != o.Printed() && !o.is(faceDown) {
			d.add(layerCopy, "It is a copy: "+summarized(o.base), "")
		}
	}
	if shown := o.unmodified(); shown != o.base && !o.is(faceDown) {
		rule := "710.2"
		if shown.hasDoors() {
			rule = "709.5"
		}
		d.steps = append(d.steps, Reason{Layer: "its halves", Text: "As it stands, it is: " + summarized(shown), Rule: rule})
	}
	if o.is(faceDown) {
		d.steps = append(d.steps, Reason{Layer: "1: face down", Text: "It is face down: " + summarized(o.unmodified()), Rule: "613.2b"})
	}
	if o.baseController != o.owner {
		text := fmt.Sprintf("It came under the control of %s, and is owned by %s.", g.Describe(o.baseController.ID()), g.Describe(o.owner.ID()))
		d.steps = append(d.steps, Reason{Layer: "controller", Text: text, Rule: "110.2"})
	}
}

func (d *derivation) add(l layer, text, source string) {
	d.steps = append(d.steps, Reason{Layer: layerNames[l].name, Text: text, Source: source, Rule: layerNames[l].rule})
}

func (d *derivation) counters(p Pile) {
	power, toughness := p.Kind.Boost()
	d.add(layerBoost, boosted(power*p.Count, toughness*p.Count, d.of.now), counted(p.Count, p.Kind.String()+" counter"))
}

func boosted(power, toughness int, now *Traits) string {
	return fmt.Sprintf("It gets %+d/%+d, which makes it %d/%d.", power, toughness, now.Power, now.Toughness)
}

// applyTraced makes one change to the object that is asked about, and notes what difference that makes.
func (g *Game) applyTraced(by layering, e *edit, o *Object) {
	d, was, controller := g.tracing, *o.now, o.controller
	g.applyEdit(e, o, true)
	now, text := o.now, ""
	switch e.layer {
	case layerCopy:
		if e.traits != nil && !o.is(faceDown) {
			text = "It becomes a copy: " + summarized(now)
		}
	case layerControl:
		if o.controller != controller {
			text = "Its controller becomes " + g.Describe(o.controller.ID()) + "."
		}
	case layerText, layerType, layerColor, layerAbility:
		text = differences(&was, now)
	case layerDefine, layerSet, layerSwitch:
		text = fmt.Sprintf("It becomes %d/%d.", now.Power, now.Toughness)
	case layerBoost:
		text = boosted(e.x, e.y, now)
	}
	if text != "" && (e.layer < layerDefine || now.Types&mtg.Creature != 0) { // CR 208.3
		d.add(e.layer, text, g.effectSource(by))
	}
}

func (g *Game) effectSource(e layering) string {
	s := g.tracing.seat
	if e.edits == nil {
		return g.NameFor(s, e.self)
	}
	for i := range g.effects {
		if l := &g.effects[i]; l.stamp == e.stamp && l.continuous == e.continuous {
			if from := e.edits[0].grant; l.continuous == givenToSpell || l.continuous == lentToSpell {
				return g.NameFor(s, from.source)
			}
			return g.NameFor(s, l.context.self)
		}
	}
	switch e.continuous {
	case suspicion:
		return "being suspected"
	case reconfigured:
		return "being attached with reconfigure"
	}
	for _, p := range g.tracing.of.Piles() {
		if keywordCounters[p.Kind] == e.continuous {
			return counted(p.Count, p.Kind.String()+" counter")
		}
	}
	return ""
}

// differences says what has changed, but for power and toughness.
func differences(was, now *Traits) string {
	var sentences []string
	say := func(changed bool, lead, what string) {
		if changed {
			sentences = append(sentences, stopped(lead+what))
		}
	}
	say(was.Name != now.Name, "Its name becomes ", now.Name)
	say(len(was.Cost) > len(now.Cost), "It has no mana cost", "")
	say(typeLine(was) != typeLine(now), "Its types become ", typeLine(now))
	say(was.Colors != now.Colors, "It becomes ", colorWords(now.Colors))
	lost, gained := abilityWords(was, now), abilityWords(now, was)
	say(lost != "", "It loses ", lost)
	say(gained != "", "It gains ", gained)
	return strings.Join(sentences, " ")
}

// abilityWords lists the abilities that t has and other lacks.
func abilityWords(t, other *Traits) string {
	var words []string
	for _, h := range t.abilities {
		switch {
		case !h.shows() || slices.Contains(other.abilities, h):
		case h.kind == keywordAbility:
			words = append(words, strings.ToLower(h.text[:1])+h.words()[1:])
		default:
			words = append(words, quoted(h.words()))
		}
	}
	return listed(words, "and")
}

func colorWords(c mtg.Colors) string { return cmp.Or(listed(c.Words(), "and"), "colourless") }

func typeLine(t *Traits) string {
	line, subtypes := strings.Join(linkEach(t.Types.Words(), capitalized), " "), linkEach(t.Subtypes, mtg.Subtype.String)
	if t.AllCreatureTypes {
		subtypes = append(subtypes, "(every creature type)")
	}
	if len(subtypes) > 0 {
		line += " — " + strings.Join(subtypes, " ")
	}
	return line
}

// summarized is all of the characteristics, in a sentence.
func summarized(t *Traits) string {
	parts := []string{cmp.Or(t.Name, "no name"), colorWords(t.Colors), cmp.Or(typeLine(t), "no types")}
	if t.Types&mtg.Creature != 0 {
		parts = append(parts, fmt.Sprintf("%d/%d", t.Power, t.Toughness))
	}
	if abilities := abilityWords(t, blankTraits); abilities != "" {
		parts = append(parts, "with "+abilities)
	}
	return stopped(strings.Join(parts, ", "))
}
