package oracle

import (
	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Revealing, looking at and choosing: the verbs that single things out and leave them where they are.

func init() {
	act.rule("<reveal> {moved}", func(s *scope, o objects) ir.Effect { return s.show("reveal", o) })
	act.rule("<look> at {moved}", func(s *scope, o objects) ir.Effect { return s.show("look at", o) })

	act.rule("<choose> {anyone} [{multiplier}]", func(s *scope, o objects, by ir.Amount) ir.Effect {
		o = s.soMany(o, by)
		if o.det == definite || o.det == several && !contains[ir.Pick](s.selectedOrPlayers(o)) {
			for _, part := range append(o.parts, o) {
				s.need(part.det == several || s.isTarget(part.ref), "there is nothing to choose")
			}
			s.imperative()
			return s.affected("choose", ir.Choose{By: you, What: s.refOf(o)}, o, 0)
		}
		s.need(o.det != every, "there is nothing to choose")
		_, after := s.sentenceAround()
		s.need(!s.offering || !hasWords(after, "pay"), "the player could choose more than they can pay for")
		what := s.selectedOrPlayers(o)
		o.det = indefinite
		return s.shared("choose", ir.Choose{By: s.actor(), What: what}, o, 0, tieToActor(o))
	})
	term.rule("the rest", func(s *scope) objects { // "chooses three lands they control, then sacrifices the rest"
		s.agree(len(s.deeds) > 0 && s.lastDeed().verb == "choose" && s.lastDeed().what.within == nil)
		d := *s.lastDeed()
		s.need(d.what.located() && len(d.what.words)+len(d.what.options) > 0 && d.what.head != playerHead && len(s.targets) == btoi(s.isTarget(d.by)), "it is not clear what the rest are")
		s.lean(d.origin)
		chosen := d.what.ref
		if share, ok := s.deedOf(shareOf + "choose"); ok {
			chosen = bound(share.slot)
		}
		n := d.what.with(not(among(chosen)))
		if n.plural = true; !s.subject.many { // what is left of all the choosers' things
			n.filters = rewrite(n.filters, func(r ir.Ref) ir.Ref {
				if r == (ir.Actor{}) {
					return d.by
				}
				return r
			})
			s.need(!contains[ir.Actor](n.filter()), "it is not clear what the rest are")
		}
		return s.every(false, n)
	})

	// In a game with more opponents than one, the controller says which.
	clause.rule("an opponent {actions}", func(s *scope, p phrase[ir.Effect]) ir.Effect {
		s.need(hasWords(p.node.passage.tokens[p.node.start:p.node.start+1], "chooses") || s.says("separates"), "it does not say which opponent")
		s.need(!s.says("target"), "a target is chosen by another player")
		s.clause++
		s.offered = false
		who, opponent := s.anOpponent()
		return seq(who, s.predicate(opponent, present, p))
	})
	act.rule("<look> at a opponent's hand", func(s *scope) ir.Effect {
		s.imperative()
		who, opponent := s.anOpponent()
		hand := s.every(false, located(place{zones: mtg.Hand, whose: &opponent})(s, noun{head: cardHead, plural: true, words: []string{"card"}}))
		hand.wholeZone = true
		return seq(who, s.show("look at", hand))
	})

	clause.rule("let whoever controls ~ see {objects} there", func(s *scope, o objects) ir.Effect {
		sees := ir.Rule{Kind: ir.SeesExiled, For: among(related(ir.Controller, self)), Other: among(o.ref)}
		return ir.Apply{Effects: []ir.Continuous{sees}, Duration: ir.Duration{Kind: ir.AsLongAs, Cond: still(o.ref, in(mtg.Exile))}}
	}).inPrelude()
}

// anOpponent is your choice of an opponent, who is then "that player".
func (s *scope) anOpponent() (ir.Effect, objects) {
	who := ir.Bind{Slot: s.newSlot(), Do: ir.Choose{By: you, What: ir.Pick{By: you, From: opponents, Min: one, Max: one}}}
	opponent := player(bound(who.Slot))
	opponent.words = []string{"opponent"}
	return who, s.mention(opponent)
}

func (s *scope) selectedOrPlayers(o objects) ir.Ref {
	if o.mayBePlayer() || o.det == several && o.head == mixedHead {
		return s.pick(o, s.agent())
	}
	return s.selected(o)
}

// show is "reveal" and "look at".
func (s *scope) show(verb string, o objects) ir.Effect {
	s.need(o.zones&mtg.Stack == 0, "it is not hidden")
	shown := ir.Show{What: s.selected(o)}
	if verb == "look at" {
		s.need(!s.subject.many, "each player would see what the others do")
		shown.Viewer = s.actor()
	}
	var e ir.Effect = shown
	if contains[ir.Actor](shown) { // nobody does a Show, so the players first say what they will show
		chosen := ir.Bind{Slot: s.newSlot(), Do: ir.Choose{By: s.actor(), What: shown.What}}
		shown.What = bound(chosen.Slot)
		e = chosen
	}
	var b ir.Effect
	if _, slotted := o.ref.(ir.Bound); slotted || o.ref == self {
		b = s.affected(verb, e, o, 0)
	} else {
		tie := tieToActor(o)
		if o.det == several {
			o.within = o.parts[len(o.parts)-1].within
		}
		o.det = indefinite
		b = s.shared(verb, e, o, 0, tie)
	}
	if o.wholeZone || isFixed(o) { // "that many" is still whatever it was
		s.lastDeed().quantity = nil
	}
	if _, direct := e.(ir.Show); direct {
		return b
	}
	return seq(b, shown)
}

// isFixed reports whether a phrase says outright how many things it is.
func isFixed(o objects) bool {
	top, ok := o.ref.(ir.Top)
	return ok && (contains[ir.Result](top.Count) || !contains[ir.X](top.Count))
}

// Names for the one card that was revealed, where several were or where there was another option.
func init() {
	term.rule("the {simple noun} you chose or the {simple noun} you revealed", func(s *scope, chosen, revealed noun) objects {
		a, b := s.thisWay("have the option to choose"), s.thisWay("have the option to reveal")
		s.need(!a.many && !b.many && fitNoun(&mention{objects: a}, chosen) != misfit && fitNoun(&mention{objects: b}, revealed) != misfit, "it is called something that it may not be")
		return objects{noun: noun{head: mixedHead, zones: a.zones | b.zones}}.as(union(a.ref, b.ref))
	})
	term.rule("the revealed {simple noun}", func(s *scope, n noun) objects { // the one that ended the revealing
		d, ok := s.deedOf("reveal")
		s.agree(ok && d.what != nil && d.what.many && !n.plural && n.types != 0)
		return s.antecedent("the "+n.name(), func(m *mention) int {
			return fitIf(!m.many && sameRef(m.within, d.what.ref) && sameFilter(m.description(), n.description()))
		})
	})
}
