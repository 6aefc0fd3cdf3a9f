package oracle

import (
	"cmp"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Static abilities (CR 604): lasting verb phrases with a subject, their conditions, and abilities of several sentences.

var (
	truth   = newCategory[[]ir.Continuous]("truth") // one clause
	proviso = newCategory[ir.Cond]("proviso")       // "as long as …", "unless …"
	sequel  = newCategory[sequelTo]("sequel")       // a further sentence of a static ability
)

// sequelTo gives an ability's parts once another sentence has been read.
type sequelTo func(s *scope, before []ir.Static) []ir.Static

// holds is what is simply true of a subject.
func (s *scope) holds(o objects, list ...phrase[lasting]) []ir.Continuous {
	defer s.about(s.individually(o), present)()
	notes := len(s.notes)
	l := s.allOf(list...)
	s.agree(l.tense != dynamic)
	if o.ref == self && len(l.changes) > 0 {
		s.ownZones(l)
	}
	s.need(len(s.notes) == notes, "a static ability makes a choice")
	return s.effectsOf(l, true)
}

// staticAbility completes a static ability.
func (s *scope) staticAbility(a ir.Static) []ir.Ability {
	s.need(len(s.targets) == 0, "a static ability has a target")
	a.Text, a.Zones = s.text(s.at), cmp.Or(a.Zones, s.zones, mtg.Battlefield)
	return s.finished(a)
}

// standingBody binds the instructions of a static ability.
func (s *scope) standingBody(p phrase[struct{}]) ir.Effect {
	s.afterPrologue()
	body := s.apart(func() { p.bind(s) })
	s.need(len(body.Targets) == 0, "a static ability has a target")
	return body.Do
}

// ownZones settles where an ability works that changes its own source. It is the battlefield, unless it gives flash
// (CR 113.6e).
func (s *scope) ownZones(l lasting) {
	if len(l.changes) == 1 && len(l.rules) == 0 && isFlash(l.changes[0]) {
		s.zones = mtg.Anywhere
		return
	}
	s.need(s.zones != 0 || !s.says("this", "spell") && !s.says("this", "card"), "it would have to work off the battlefield")
	for _, c := range l.changes {
		added, _ := c.(ir.AddAbilities)
		for _, a := range added.Abilities {
			s.need(s.zones != 0 || worksOnBattlefield(a), "it would have to work off the battlefield")
		}
	}
}

func worksOnBattlefield(a ir.Ability) bool {
	k, ok := a.(ir.Keyword)
	if !ok {
		return zonesOf(a)&mtg.Battlefield != 0 && !contains[ir.AltCost](a) && !contains[ir.ExtraCost](a) && !contains[ir.CostChange](a)
	}
	if len(k.Abilities) == 0 {
		return !slices.Contains([]string{"flash", "convoke", "improvise", "delve", "split second"}, k.Name)
	}
	return slices.ContainsFunc(k.Abilities, worksOnBattlefield)
}

// conditioned makes an ability hold only while something is so. It then defines nothing (CR 604.3a).
func (s *scope) conditioned(a ir.Static, c ir.Cond) ir.Static {
	if a.Defining {
		a.Defining, a.Zones = false, 0
	}
	if !follows(c, ir.Defender) || !slices.ContainsFunc(a.Effects, func(e ir.Continuous) bool { return !s.isAboutAttacker(e) }) {
		a.If = both(c, a.If)
		return a
	}
	// The defending player is the one whom the creature in question attacks, or would attack (CR 508.5).
	a.Effects = mapped(a.Effects, func(e ir.Continuous) ir.Continuous {
		f, ok := e.(ir.Forbid)
		s.need(ok && (f.Event.Kind == ir.Attacks || f.Event.Kind == ir.GetsBlocked), "it is not clear who is defending")
		f.Event.Bind.Other = s.newSlot()
		f.Event.While = both(f.Event.While, rewrite(c, func(r ir.Ref) ir.Ref {
			if via, _ := r.(ir.Related); via.Relation == ir.Defender {
				return related(ir.Protector, bound(f.Event.Bind.Other))
			}
			return r
		}))
		return f
	})
	return a
}

// isAboutAttacker reports whether an effect is about the ability's own attacker, once that has attacked.
func (s *scope) isAboutAttacker(e ir.Continuous) bool {
	switch e := e.(type) {
	case ir.Modify:
		return sameRef(e.What, s.attacking())
	case ir.Forbid:
		return e.Event.Kind == ir.GetsBlocked && sameFilter(e.Event.Object, among(s.attacking()))
	}
	return false
}

// holdsIf is holds under a condition, which may be about each of the subject apart.
func (s *scope) holdsIf(o objects, p phrase[ir.Cond], list ...phrase[lasting]) ir.Static {
	mentions := len(s.mentions)
	c := p.bind(s)
	s.weaken(mentions)
	if o.slot != 0 && o.det == every && reads(c, func(slot ir.Slot) bool { return slot == o.slot }) {
		s.need(!follows(c, ir.Defender), "it is not clear who is defending")
		candidate := s.newSlot()
		o.noun = o.with(ir.Where{Slot: candidate, Cond: rewrite(c, func(slot ir.Slot) ir.Slot {
			if slot == o.slot {
				return candidate
			}
			return slot
		})})
		return ir.Static{Effects: s.holds(o, list...)}
	}
	return s.conditioned(ir.Static{Effects: s.holds(o, list...)}, c)
}

// defines reports whether a change can be that of a characteristic-defining ability (CR 604.3a).
func defines(c ir.Change) bool {
	switch c := c.(type) {
	case ir.ChangeColors:
		return c.Chosen == nil
	case ir.ChangeTypes:
		return c.Add|c.Remove == 0 && c.AddChosen == nil
	}
	return false
}

func defining(changes ...ir.Change) ir.Static {
	return ir.Static{Zones: mtg.Anywhere, Defining: true, Effects: []ir.Continuous{ir.Modify{What: self, Changes: changes}}}
}

// merged joins changes to the same things into one effect.
func merged(effects []ir.Continuous) []ir.Continuous {
	var list []ir.Continuous
	for _, e := range effects {
		m, modifies := e.(ir.Modify)
		i := slices.IndexFunc(list, func(earlier ir.Continuous) bool {
			first, ok := earlier.(ir.Modify)
			return modifies && ok && sameRef(first.What, m.What) && first.Each == m.Each
		})
		if i < 0 {
			list = append(list, e)
			continue
		}
		m.Changes = slices.Concat(list[i].(ir.Modify).Changes, m.Changes)
		list[i] = m
	}
	return list
}

// Clauses and their conditions.
func init() {
	truth.rule("{subject} [?each] [also] {lasting,and}", func(s *scope, o objects, each bool, list []phrase[lasting]) []ir.Continuous {
		s.agree(!each || o.many)
		return s.holds(o, list...)
	}).reluctantly()
	truth.rule("{subject} {lasting,and} [,] and it {lasting,and}", func(s *scope, o objects, first, second []phrase[lasting]) []ir.Continuous {
		s.agree(!o.many && o.head != playerHead)
		return s.holds(o, slices.Concat(first, second)...)
	}).reluctantly()
	truth.rule("{statement}", nil)
	continuous.rule("{truth,and}", func(list [][]ir.Continuous) []ir.Continuous { return merged(slices.Concat(list...)) })
	continuous.rule("{truth}, and {truth}", func(a, b []ir.Continuous) []ir.Continuous { return merged(slices.Concat(a, b)) })

	proviso.rule("(as long as|if|while) {condition}", nil)
	proviso.rule("unless {condition}", unless)
	proviso.rule("during {period}", nil)
	static.rule("{subject} [also] {lasting,and} {proviso}", func(s *scope, o objects, list []phrase[lasting], c phrase[ir.Cond]) ir.Static {
		first := c.node.passage.tokens[c.node.start].word
		s.need(len(list) == 1 || first != "unless" && first != "if", "the condition could be about one phrase or all")
		return s.holdsIf(o, c, list...)
	}).reluctantly()
	trailing := func(s *scope, effects []ir.Continuous, c ir.Cond) ir.Static {
		return s.conditioned(ir.Static{Effects: effects}, c)
	}
	state.rule("(is|'s) attacking alone", func(s *scope) ir.Cond { // CR 506.5
		attackers := ir.Count{Of: all(in(mtg.Battlefield), is(ir.IsAttacking))}
		return both(fits(s.refOf(s.subject), is(ir.IsAttacking)), ir.Compare{A: attackers, Op: ir.Equal, B: one})
	})
	static.rule("{statement} {proviso}", trailing).reluctantly()
	static.rule("{continuous} as long as {condition}", trailing).reluctantly().reluctantly().reluctantly()
	leading := func(s *scope, c ir.Cond, a ir.Static) ir.Static { return s.conditioned(a, c) }
	static.rule("as long as {condition}, {static}", leading)
	static.rule("during {period}, {static}", leading)
	static.rule("as long as you control exactly one {noun}, that {noun} {lasting,and}", func(s *scope, n, again noun, list []phrase[lasting]) ir.Static {
		s.agree(sameFilter(n.filter(), again.filter()))
		o := objects{noun: n}.as(all(n.filter(), has(ir.Controller, among(you))))
		return ir.Static{If: ir.Compare{A: ir.Count{Of: o.ref}, Op: ir.Equal, B: one}, Effects: s.holds(o, list...)}
	})
	static.rule("{static}, where x is {amount}", func(s *scope, a ir.Static, x ir.Amount) ir.Static {
		s.need(contains[ir.X](a), "X is defined and not used")
		s.agree(s.at.start == 0 || s.at.passage.tokens[s.at.start-1].word != ",") // it is about the whole sentence
		return withX(sizedByX(a, x), nonNegative(x))
	})
}

// Characteristic-defining abilities (CR 604.3).
func init() {
	static.rule("{self} [also] {lasting}", func(s *scope, o objects, p phrase[lasting]) ir.Static {
		defer s.about(o, present)()
		l := p.bind(s)
		s.agree(l.tense == stative && len(l.rules) == 0 && !slices.ContainsFunc(l.changes, func(c ir.Change) bool { return !defines(c) }))
		return defining(l.changes...)
	})

	sizeIs := newCategory[ir.SetSize]("size is")
	sizeIs.rule("power and toughness are each equal to {amount}", func(a ir.Amount) ir.SetSize { return ir.SetSize{Power: a, Toughness: a} })
	sizeIs.rule("power is equal to {amount}", func(a ir.Amount) ir.SetSize { return ir.SetSize{Power: a} })
	sizeIs.rule("toughness is equal to {amount}", func(a ir.Amount) ir.SetSize { return ir.SetSize{Toughness: a} })
	sizeIs.rule("power is equal to {amount} [,] and (its|his|her) toughness is equal to {amount}", func(s *scope, a ir.Amount, p phrase[ir.Amount]) ir.SetSize {
		s.happened("count", a, 0) // "that number plus 1"
		return ir.SetSize{Power: a, Toughness: p.bind(s)}
	})
	static.rule("{its} {size is}", func(s *scope, o objects, size ir.SetSize) ir.Static {
		if o.ref == self {
			return defining(size)
		}
		return ir.Static{Effects: []ir.Continuous{ir.Modify{What: o.ref, Changes: []ir.Change{size}}}}
	})
}

// Several sentences. Each that has a condition of its own becomes an ability of its own.
func init() {
	ability.rule("{static}. {sequel+}", func(s *scope, first ir.Static, rest []phrase[sequelTo]) []ir.Ability {
		parts := []ir.Static{first}
		for _, p := range rest {
			s.clause++
			parts = p.bind(s)(s, parts)
		}
		return slices.Concat(mapped(parts, s.staticAbility)...)
	}).reluctantly()
	sequel.rule("{static}.", func(next ir.Static) sequelTo {
		return func(s *scope, before []ir.Static) []ir.Static {
			last := before[len(before)-1]
			if contains[ir.ExtraCost](last) && contains[ir.X](last) && contains[ir.Forbid](next) && contains[ir.X](next) { // a limit on its X
				return append(slices.Clip(before), next)
			}
			s.need(s.zones == 0 && last.Zones|next.Zones == 0 && describes(last) && describes(next), "it is not clear how the sentences relate")
			s.need(last.If == nil || next.If != nil, "it is not clear whether an earlier condition applies")
			if next.If != nil {
				return append(slices.Clip(before), next)
			}
			last.Effects = merged(slices.Concat(last.Effects, next.Effects))
			return append(slices.Clone(before[:len(before)-1]), last)
		}
	})
	sequel.rule("otherwise, {continuous}.", func(effects []ir.Continuous) sequelTo {
		return func(s *scope, before []ir.Static) []ir.Static {
			s.need(len(before) == 1 && before[0].If != nil && s.zones == 0, `"otherwise" follows no condition`)
			return []ir.Static{before[0], {If: unless(before[0].If), Effects: effects}}
		}
	})
	instead := func(c ir.Cond, effects []ir.Continuous) sequelTo {
		return func(s *scope, before []ir.Static) []ir.Static {
			s.need(len(before) == 1 && before[0].If == nil && isBoost(before[0].Effects) && isBoost(effects[:1]), "it is not clear what is replaced")
			return []ir.Static{s.conditioned(before[0], unless(c)), {If: c, Effects: effects}}
		}
	}
	sequel.rule("(if|as long as) {condition}, {continuous} instead.", instead)
	sequel.rule("{continuous} instead (if|as long as) {condition}.", func(effects []ir.Continuous, c ir.Cond) sequelTo { return instead(c, effects) })
	sequel.rule("{still}.", func(struct{}) sequelTo {
		return func(s *scope, before []ir.Static) []ir.Static {
			s.need(len(before) == 1 && contains[ir.ChangeTypes](before), "nothing has changed its types")
			return keepingTypes(before)
		}
	})
}

// describes reports whether an ability is made only of lasting verb phrases.
func describes(a ir.Static) bool {
	return !slices.ContainsFunc(a.Effects, func(e ir.Continuous) bool {
		switch e.(type) {
		case ir.Modify, ir.Forbid, ir.Require, ir.Rule:
			return false
		}
		return true
	})
}

func isBoost(effects []ir.Continuous) bool {
	m, ok := effects[0].(ir.Modify)
	return ok && len(effects) == 1 && len(m.Changes) == 1 && contains[ir.Boost](m)
}
