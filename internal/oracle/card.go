package oracle

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// paragraph is the meaning of one paragraph of a face. That of a spell's instructions is in the scope.
type paragraph struct {
	abilities []ir.Ability
	modes     *ir.Body
	modal     func(*ir.Body) // what a keyword adds to the spell's modes

	// level heads the paragraphs that follow, which the permanent has only while it holds. A size may come first.
	level ir.Cond
	size  *ir.SetSize
}

var (
	permanentParagraph = newCategory[paragraph]("paragraph")
	spellParagraph     = newCategory[paragraph]("spell paragraph")
)

func init() {
	permanentParagraph.rule("{ability}", func(s *scope, p phrase[[]ir.Ability]) paragraph {
		return paragraph{abilities: s.ownAbilities(p)}
	})
	permanentParagraph.rule("{mana cost}: level {number}", classLevel)
	permanentParagraph.rule("level {number} [- {number}] [?+]", func(s *scope, from, to int, open bool) paragraph {
		s.need(open != (to > 0), "a level symbol needs a range")
		level := measure(counters(s.counterNamed("level")), self) // CR 711.2
		if open {
			return paragraph{level: atLeast(level, from)}
		}
		return paragraph{level: both(atLeast(level, from), ir.Compare{A: level, Op: ir.AtMost, B: num(to)})}
	})
	permanentParagraph.rule("{number}/{number}", func(power, toughness int) paragraph {
		return paragraph{size: &ir.SetSize{Power: num(power), Toughness: num(toughness)}}
	})

	// On an instant or sorcery, whatever would work only on the battlefield is an instruction (CR 113.3a).
	spellParagraph.rule("{ability}", func(s *scope, p phrase[[]ir.Ability]) paragraph {
		abilities := s.ownAbilities(p)
		for _, a := range abilities {
			if zonesOf(a) == mtg.Battlefield {
				s.abandon("an instant or sorcery has an ability of a permanent")
			}
		}
		return paragraph{abilities: abilities}
	})
	spellParagraph.rule("{sentences}", func(s *scope, p phrase[struct{}]) paragraph {
		s.closed = false
		for i := range s.mentions { // a condition ends with its paragraph
			if m := &s.mentions[i]; m.again && m.guard == ifTrue && s.isTarget(m.ref) && m.movedFrom == 0 {
				m.guard = unguarded
			}
		}
		p.bind(s)
		return paragraph{}
	}).reluctantly()
	spellParagraph.rule("{modes}", func(body ir.Body) paragraph { return paragraph{modes: &body} })
}

func zonesOf(a ir.Ability) mtg.Zones {
	switch a := a.(type) {
	case ir.Static:
		return a.Zones
	case ir.Triggered:
		return a.Zones
	case ir.Activated:
		return a.Zones
	}
	return mtg.Anywhere
}

// ownAbilities binds abilities that are printed on the face. The spell may mention what an additional cost did.
func (s *scope) ownAbilities(p phrase[[]ir.Ability]) []ir.Ability {
	inner := s.newAbility()
	inner.slots = s.slots
	abilities := p.bind(inner)
	s.trail = inner.trail
	if s.face.isSpell() && slices.ContainsFunc(abilities, isExtraCost) {
		s.slots, s.deeds, s.hasX = inner.slots, inner.deeds, s.hasX || contains[ir.X](abilities)
		for i := range s.deeds {
			s.deeds[i].origin = origin{step: -1}
		}
	}
	return abilities
}

func isExtraCost(a ir.Ability) bool {
	_, static := a.(ir.Static)
	return static && contains[ir.ExtraCost](a)
}

// classLevel is a Class's level bar (CR 716.2a). A Class that has no level yet counts as level 1.
func classLevel(s *scope, cost mtg.Cost, n int) paragraph {
	level := measure(ir.Stat{Kind: ir.Marked, Name: "level"}, self)
	gain := ir.Activated{
		Text: s.text(s.at), Zones: mtg.Battlefield, Cost: ir.PayMana{By: you, Mana: cost}, Sorcery: true,
		If:   ir.Compare{A: ir.Calc{Op: ir.Max, A: level, B: one}, Op: ir.Equal, B: num(n - 1)},
		Body: ir.Body{Modes: []ir.Mode{{Do: ir.Mark{What: self, Name: "level", Value: num(n)}}}},
	}
	return paragraph{level: atLeast(level, n), abilities: []ir.Ability{ir.Keyword{Text: gain.Text, Name: "class level", Abilities: []ir.Ability{gain}}}}
}

// abilities reads a face's rules text.
func (job *compilation) abilities(f *face, printed card.Face) {
	refused := len(job.refusals)
	instructions := job.readParagraphs(f, paragraphs(printed.Text))
	if len(job.refusals) > refused {
		return
	}
	if err := lendable(f); err != nil {
		job.refuse(f.Name, "%v", err)
	} else if strings.Contains(printed.Power+printed.Toughness, "*") && !contains[ir.SetSize](f.Abilities) {
		job.refuse(f.Name, "no ability says what * is")
	} else if name := paidTwice(f.Abilities); name != "" {
		job.refuse(f.Name, "two instances of %s could not tell their payments apart", name)
	}
	job.variants(f, instructions)
}

// readParagraphs gives the face its abilities, and returns the paragraphs that are a spell's instructions.
func (job *compilation) readParagraphs(f *face, texts []string) (instructions []string) {
	cleaves := slices.ContainsFunc(texts, hasCleave.MatchString)
	s := (&scope{machinery: machinery{face: f, work: &job.work, tracing: job.tracing, reworded: job.reworded, search: &search{best: math.MaxInt}}}).newAbility()
	s.hasX = f.Cost.Xs() > 0
	kind, refused := permanentParagraph, len(job.refusals)
	if f.isSpell() {
		kind = spellParagraph
	}
	var (
		read  []paragraph
		spell ir.Spell
	)
	for _, printed := range texts {
		text := printed
		if cleaves && f.isSpell() {
			text = noBrackets.Replace(text)
		}
		meaning, ok := job.read(s, kind, text)
		if !ok {
			continue
		}
		p := meaning.(paragraph)
		if f.isSpell() && len(p.abilities) == 0 {
			spell.Text = strings.TrimSpace(spell.Text + "\n" + f.anonymous(cmp.Or(job.reworded[text], text)))
			instructions = append(instructions, printed)
		} else if text != printed {
			job.refuse(f.Name, "there are square brackets outside the spell's instructions")
		}
		read = append(read, p)
		inspect(p.abilities, func(n any) {
			if c, ok := n.(ir.ChooseValue); ok {
				f.choices = append(f.choices, c.Into.Aspect)
			}
		})
	}
	if len(job.refusals) > refused {
		return nil
	}
	if err := f.assemble(s, read, spell); err != nil {
		job.refuse(f.Name, "%v", err)
	}
	return instructions
}

// paysX reports whether a keyword of the paragraph casts the spell for a cost with X, which is otherwise 0 (CR 107.3a).
func paysX(p paragraph) (found bool) {
	ir.Walk(p.abilities, func(n any) bool {
		way, _ := n.(ir.Way)
		found = found || way.Name != "" && hasXToPay(way.Cost)
		return !found
	})
	return found
}

// assemble puts the paragraphs together.
func (f *face) assemble(s *scope, read []paragraph, spell ir.Spell) error {
	spell.Body = s.body(seq(s.steps...))
	for _, p := range read {
		switch {
		case p.modes == nil:
		case len(s.steps) > 0 || spell.Body.Min != nil:
			return errors.New("a spell has modes and other instructions too")
		default:
			spell.Body = *p.modes
		}
	}
	for _, p := range read {
		switch {
		case p.modal == nil:
		case spell.Body.Min == nil:
			return errors.New("a keyword is about modes that the spell lacks")
		default:
			p.modal(&spell.Body)
		}
	}
	if spell.Text != "" {
		if !s.hasX && !slices.ContainsFunc(read, paysX) && contains[ir.X](spell) {
			return errors.New(undefinedX)
		}
		read = append(read, paragraph{abilities: []ir.Ability{spell}})
	}
	var flat []ir.Ability
	for _, p := range read {
		flat = append(flat, p.abilities...)
	}
	flat, err := link(flat)
	if err != nil {
		return err
	}
	if flat, err = finishSlots(flat, f.isSpell()); err != nil {
		return err
	}
	flat = mapped(flat, func(a ir.Ability) ir.Ability { return rewrite(a, copiesCastInAnyOrder) })
	if err := coherent(flat); err != nil {
		return err
	}
	var level *ir.Static
	for _, p := range read {
		abilities := flat[:len(p.abilities)]
		flat = flat[len(abilities):]
		switch {
		case p.level != nil:
			f.Abilities = append(f.Abilities, abilities...)
			level = &ir.Static{Zones: mtg.Battlefield, If: p.level}
		case level != nil:
			f.Abilities = append(f.Abilities, atLevel(*level, p.size, abilities))
		case p.size != nil:
			return errors.New("a power and toughness stand under no level symbol")
		default:
			f.Abilities = append(f.Abilities, abilities...)
		}
	}
	return cmp.Or(f.completeGrants(), f.completeBackups())
}

// atLevel gives a permanent a size or abilities for as long as it is at a level.
func atLevel(level ir.Static, size *ir.SetSize, abilities []ir.Ability) ir.Ability {
	var change ir.Change = ir.AddAbilities{Abilities: abilities}
	level.Text = strings.Join(mapped(abilities, ir.TextOf), ", ")
	if size != nil {
		change, level.Text = *size, fmt.Sprintf("%d/%d", size.Power.(ir.Number).N, size.Toughness.(ir.Number).N)
	}
	level.Effects = []ir.Continuous{ir.Modify{What: self, Changes: []ir.Change{change}}}
	return level
}

// finishSlots tidies each ability's slots, and a spell's together with those of its additional costs.
func finishSlots(abilities []ir.Ability, spell bool) ([]ir.Ability, error) {
	var shared []ir.Ability
	shares := func(a ir.Ability) bool {
		_, isSpell := a.(ir.Spell)
		return isSpell || spell && isExtraCost(a)
	}
	for _, a := range abilities {
		if shares(a) {
			shared = append(shared, a)
		}
	}
	shared = tidy(shared)
	loose := dangles(shared)
	finished := mapped(abilities, func(a ir.Ability) ir.Ability {
		if shares(a) {
			a, shared = shared[0], shared[1:]
			return tidyGranted(a)
		}
		return tidyAbility(a)
	})
	ir.Walk(finished, func(n any) bool {
		if a, ok := n.(ir.Ability); ok && !shares(a) {
			loose = loose || dangles(a)
		}
		return true
	})
	if loose {
		return nil, errors.New("a pronoun stands for one of several things, where only all of them can be meant")
	}
	return finished, nil
}

// anonymous writes "~" for the face's name.
func (f *face) anonymous(text string) string {
	for _, name := range f.names {
		if name != "" && !strings.HasPrefix(text, name+" target") {
			text = strings.ReplaceAll(text, name, "~")
		}
	}
	return text
}
