package oracle

import (
	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Changes to a permanent that leave it where it is: tapping, attaching, turning over, phasing.

func init() {
	tap := func(verb string) any {
		return func(s *scope, o objects) ir.Effect {
			return s.affected(verb, ir.Tap{By: s.actor(), What: s.permanents(o), Untap: verb == "untap"}, o, 0)
		}
	}
	act.rule("<tap> {objects}", tap("tap"))
	act.rule("<untap> {objects}", tap("untap"))
	act.rule("<tap> or untap {objects}", func(s *scope, o objects) ir.Effect {
		s.need(o.det == definite && !o.many && !s.subject.many, "each could be tapped or untapped")
		by, what := s.actor(), s.permanents(o)
		return s.did("choose between", ir.OneOf{By: by, Options: []ir.Effect{ir.Tap{By: by, What: what}, ir.Tap{By: by, What: what, Untap: true}}})
	})

	act.rule("<attach> {objects} to {anyone}", func(s *scope, p, host phrase[objects]) ir.Effect {
		s.need(!s.subject.many, "several players attach")
		o := p.bind(s)
		s.need(o.types == 0 || o.types&(mtg.Artifact|mtg.Enchantment) != 0, "only an Aura, Equipment or Fortification is attached")
		what, to := s.permanents(o), host.bind(s)
		s.need(!to.many && !sameRef(to.ref, what), "it is not attached to one other thing")
		if !to.mayBePlayer() {
			s.onBattlefield(to)
		}
		s.actor()
		return s.did("attach", ir.Attach{What: what, To: s.actOn(to)})
	})
	act.rule("<unattach> {objects} [from {objects}]", func(s *scope, o, host objects) ir.Effect {
		s.imperative()
		s.need(o.types == 0 || o.types&(mtg.Artifact|mtg.Enchantment) != 0, "only an Aura, Equipment or Fortification is unattached")
		if host.det != 0 {
			s.need(o.det != definite && o.det != several && host.det == definite, "it may be attached to something else")
			o.noun = o.with(among(related(ir.Attachments, host.ref)))
		}
		return s.affected("unattach", ir.Attach{What: s.permanents(o)}, o, 0)
	})

	alter := func(how ir.Alteration) func(*scope, objects) ir.Effect {
		return func(s *scope, o objects) ir.Effect {
			s.imperative()
			return s.affected(string(how), ir.Alter{How: how, What: s.permanents(o)}, o, 0)
		}
	}
	act.rule("(<transform>|<convert>) {objects}", alter(ir.Transform)) // CR 701.28a
	act.rule("<regenerate> {objects}", alter(ir.Regenerate))
	act.rule("<turn> {objects} face up", func(s *scope, o objects) ir.Effect {
		if o.zones != mtg.Exile {
			return alter(ir.TurnFaceUp)(s, o)
		}
		s.imperative()
		s.agree(o.det == definite)
		return s.affected("turn up", ir.Alter{How: ir.TurnUpInExile, What: o.ref}, o, 0)
	})
	ability.rule("as {self} transforms into {own name}, {sentences}", func(s *scope, _ objects, _ struct{}, p phrase[struct{}]) []ir.Ability {
		return s.finished(s.doneAs(ir.Event{Kind: ir.Transforms, Object: among(self)}, p))
	})
	act.rule("<turn> {objects} face down", alter(ir.TurnFaceDown))
	act.rule("<remove> {objects} from combat", alter(ir.RemoveFromCombat))
	act.rule("<remove> all damage (from|marked on) {objects}", alter(ir.RemoveDamage))
	act.rule("<phase> out", func(s *scope) ir.Effect {
		s.onBattlefield(s.subject)
		return s.did("phase out", ir.Alter{How: ir.PhaseOut, What: s.refOf(s.subject)})
	})
}
