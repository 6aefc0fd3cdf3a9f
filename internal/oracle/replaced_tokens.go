package oracle

import (
	"cmp"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Creating other tokens, or more kinds of token, than an effect says.

func init() {
	prospectPhrase.rule("{player} would create one or more {simple noun}", func(s *scope, p objects, n noun) prospect {
		s.agree(n.plural && slices.Contains(n.words, "token"))
		t := s.involve(&ir.Trigger{Event: ir.Event{Kind: ir.Creates, Object: n.description()}}, ir.PartyPlayer, p)
		return prospect{Event: s.ofAmount(t, "create")[0].Event}
	})
	tokensMade := func(byEffect bool) any {
		return func(s *scope, n noun, yours bool) prospect {
			s.agree(n.plural && slices.Contains(n.words, "token"))
			t := &ir.Trigger{Event: ir.Event{Kind: ir.Creates, Object: n.description(), ByEffect: byEffect}}
			if yours {
				t.Event.Player = among(you)
			}
			return prospect{Event: s.ofAmount(t, "create")[0].Event}
		}
	}
	prospectPhrase.rule("one or more {simple noun} would be created [?under your control]", tokensMade(false))
	prospectPhrase.rule("an effect would create one or more {simple noun} [?under your control]", tokensMade(true))
	replacementPhrase.rule("the first time {prospect} each turn, {remedy}", func(s *scope, p prospect, cure phrase[remedy]) replacements {
		s.need(p.Kind == ir.Creates && p.Bind.Amount != 0 && sameFilter(p.Player, among(you)) && p.While == nil && !p.ByEffect,
			"it is not clear which times are counted")
		p.While = unless(occurred(events{{Event: ir.Event{Kind: ir.Creates, Player: p.Player, Object: p.Object}}}, ir.ThisTurn))
		return replacements{[]ir.Replace{s.remedied(p, cure)}, p.until}
	})

	further := newCategory[creation]("further tokens")
	further.rule("{creation}", nil)
	further.rule("a additional {token noun}", func(c creation) creation { c.Count = one; return c })
	amended := func(besides bool) any {
		return func(p phrase[creation]) remedy {
			return func(s *scope, r *ir.Replace) {
				s.agree(r.Event.Kind == ir.Creates && r.Event.Bind.Amount != 0)
				s.agree(!s.says("create", "those") || sameFilter(r.Event.Player, among(you)))
				r.Do = s.otherTokens(&r.Event, s.created(p.bind(s)), besides)
			}
		}
	}
	remedyPhrase.rule("those tokens plus {further tokens} are created instead", amended(true))
	remedyPhrase.rule("instead create those tokens plus {further tokens}", amended(true))
	remedyPhrase.rule("{creation} are created instead", amended(false))
	remedyPhrase.rule("({count} of those tokens are created|it creates {count} of those tokens) instead", func(n, other phrase[ir.Amount]) remedy {
		return func(s *scope, r *ir.Replace) {
			s.agree(r.Event.Kind == ir.Creates)
			s.resized(r, cmp.Or(n, other).bind(s))
		}
	})

	replacementPhrase.rule("if you would create a {named token;or} token, instead create one of each", func(s *scope, kinds []ir.Token) replacements {
		e := ir.Event{Kind: ir.Creates, Player: among(you)}
		each := mapped(kinds, func(t ir.Token) ir.Create {
			s.need(len(t.Subtypes) == 1 && t.Name == "", "the token is not known by its subtype")
			e.Object = or(e.Object, ir.HasSubtype{Subtype: t.Subtypes[0]})
			return ir.Create{Count: one, Token: &t, To: ir.Destination{Zone: mtg.Battlefield}}
		})
		each[0].Also = each[1:]
		do := s.otherTokens(&e, each[0], false)
		return replacements{list: []ir.Replace{{Event: e, Do: do}}}
	})
}

// tokensInstead is creating some tokens, or one of several kinds, in place of those of an event.
func (s *scope) tokensInstead(event *ir.Event, e ir.Effect) ir.Effect {
	switch e := unbind(e).(type) {
	case ir.Create:
		s.need(sameRef(e.By, party(event.Player, event.Bind.Player)), "another player would create the tokens")
		return s.otherTokens(event, e, false)
	case ir.OneOf:
		s.need(event.Bind.Amount != 0, "there would be a choice for each token")
		e.Options = mapped(e.Options, func(option ir.Effect) ir.Effect { return s.tokensInstead(event, option) })
		return e
	}
	s.refuse("what is done instead is not just creating tokens")
	return nil
}

// otherTokens changes what an event creates. What is said of "a token", which has no amount, is done for each.
func (s *scope) otherTokens(event *ir.Event, c ir.Create, besides bool) ir.Effect {
	single := event.Bind.Amount == 0
	if single {
		event.Bind.Amount = s.newSlot()
	}
	part := func(c ir.Create) ir.Create {
		if c.By = nil; single {
			c.Count = times(c.Count, ir.Result{Slot: event.Bind.Amount})
		}
		s.need(besides || readsSlot(c.Count, event.Bind.Amount), "the number of tokens does not follow from those that they replace")
		return c
	}
	if c = part(c); c.Also != nil {
		c.Also = mapped(c.Also, part)
	}
	s.need(!contains[ir.Pick](c) && !readsSlot(c, event.Bind.Object), "the tokens would differ from one another")
	return ir.Amend{Tokens: &c, Besides: besides}
}
