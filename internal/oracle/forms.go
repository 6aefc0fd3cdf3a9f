package oracle

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Ways of casting that make the spell differ from its card, and the prepare spell.

var (
	targetWord = regexp.MustCompile(`\b[Tt]arget\b`)
	bracketed  = regexp.MustCompile(` ?\[[^\]]*\]`)
	hasCleave  = regexp.MustCompile(`(?m)^Cleave\b`)
	noBrackets = strings.NewReplacer("[", "", "]", "")
)

// textChanges are the keywords whose cost buys a change to the spell's text.
var textChanges = map[string]func(string) string{
	"overload": func(text string) string { // CR 702.96a
		return targetWord.ReplaceAllStringFunc(text, func(word string) string {
			if word[0] == 'T' {
				return "Each"
			}
			return "each"
		})
	},
	"cleave": func(text string) string { return strings.TrimSpace(bracketed.ReplaceAllString(text, "")) }, // CR 702.148a
}

// variants reads a spell's instructions again for each keyword that changes them.
func (job *compilation) variants(f *face, instructions []string) {
	for i, a := range f.Abilities {
		k, _ := a.(ir.Keyword)
		change := textChanges[k.Name]
		if change == nil {
			continue
		}
		changed := *f
		changed.Abilities = nil
		job.readParagraphs(&changed, mapped(instructions, change))
		if len(changed.Abilities) != 1 || !contains[ir.Spell](changed.Abilities) {
			if len(job.refusals) == 0 {
				job.refuse(f.Name, "%s has no instructions to change", k.Name)
			}
			return
		}
		if k.Name == "overload" {
			changed.Abilities[0] = fixedAtResolution(changed.Abilities[0].(ir.Spell))
		}
		k.Abilities = mapped(k.Abilities, func(a ir.Ability) ir.Ability {
			return withWay(a, func(w *ir.Way) { w.Text = changed.Abilities[0] })
		})
		f.Abilities[i] = k
	}
}

// fixedAtResolution keeps "each creature gets -2/-0 and attacks if able" to the creatures that are there as an overloaded
// spell resolves. The official rulings say so of such a requirement, and the opposite of "and can't be blocked".
func fixedAtResolution(spell ir.Spell) ir.Spell {
	var affected ir.All
	slot := ir.Slot(1)
	rewrite(spell, func(s ir.Slot) ir.Slot { slot = max(slot, s+1); return s })
	inspect(spell, func(n any) {
		if m, ok := n.(ir.Modify); ok {
			affected, _ = m.What.(ir.All)
		}
	})
	return tidy(rewrite(spell, func(e ir.Effect) ir.Effect {
		if apply, ok := e.(ir.Apply); !ok || affected.Filter == nil || !contains[ir.Require](apply) {
			return e
		}
		return seq(ir.Bind{Slot: slot, Do: ir.Choose{By: you, What: affected}}, rewrite(e, func(f ir.Filter) ir.Filter {
			if sameFilter(f, affected.Filter) {
				return among(bound(slot))
			}
			return f
		}))
	}))
}

// lendable says why the face's text cannot be added to another's, if splice or fuse would have it so.
func lendable(f *face) error {
	named := func(name string) bool {
		return slices.ContainsFunc(f.Abilities, func(a ir.Ability) bool { k, _ := a.(ir.Keyword); return k.Name == name })
	}
	if !named("splice") && !named("fuse") {
		return nil
	}
	spell, ok := f.Abilities[len(f.Abilities)-1].(ir.Spell)
	if !ok || len(f.Abilities) != 2 || spell.Body.Min != nil || contains[ir.X](spell) || named("fuse") && f.layout != ir.Split {
		return errors.New("the text that would be added to a spell is more than plain instructions")
	}
	return nil
}

func init() {
	form := func(s *scope, e ir.Event, w ir.Way) []ir.Ability {
		w.Name, w.Spells = s.keyword, true
		return s.finished(ownRule(s.text(s.at), ir.AltCost{Spell: e, Way: w}))
	}
	ability.rule("you may cast ~ as a {number}/{number} with the mana cost {mana cost}.", func(s *scope, power, toughness int, mana mtg.Cost) []ir.Ability {
		s.need(mana.Xs() == 0, undefinedX)
		return form(s, thisSpell, ir.Way{Prototype: &ir.Inset{Mana: mana, Power: power, Toughness: toughness}})
	}).inPrelude()
	ability.rule("you may cast both halves of ~ from your hand.", func(s *scope) []ir.Ability {
		s.need(!s.granted, "the card may have no halves")
		return form(s, ir.Event{Kind: ir.Casts, Object: and(among(self), has(ir.Owner, among(you))), From: mtg.Hand}, ir.Way{Fused: true})
	}).inPrelude()
	ability.rule("as an addition to its cost, you may cast ~ {way option+}.", func(s *scope, options []wayOption) []ir.Ability {
		return form(s, thisSpell, wayWith(ir.Way{}, options))
	}).inPrelude()
	wayOptions.rule("mutating", wayOption(func(w *ir.Way) { w.Mutating = true })).inPrelude()
	wayOptions.rule("bestowed", wayOption(func(w *ir.Way) { w.Bestowed = true })).inPrelude()

	ability.rule("you may add the text of ~ to a {noun} spell for {keyword cost}.", func(s *scope, n noun, c ir.Effect) []ir.Ability {
		s.need(!s.granted, "the card may have more than plain instructions")
		return s.finished(ir.Static{Text: s.text(s.at), Zones: mtg.Hand, Effects: []ir.Continuous{ir.Splice{Onto: n.description(), Cost: c}}})
	}).inPrelude()
}

// CR 722.3
func init() {
	entryManner.rule("prepared", ir.Prepare{})
	becomes := func(undo bool) any {
		return func(s *scope) ir.Effect {
			s.onBattlefield(s.subject)
			return s.did("prepare", ir.Prepare{What: s.refOf(s.subject), Undo: undo})
		}
	}
	act.rule("<become> prepared", becomes(false))
	act.rule("<become> unprepared", becomes(true))
	adjective.rule("prepared", kind{filter: hasAtLeast(ir.Stat{Kind: ir.Marked, Name: ir.Prepared}, 1)})
}
