package oracle

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Creating tokens (CR 111).

// tokenDetail is what follows the word "token": "with flying", "named Wasp", "that's tapped and attacking".
type tokenDetail func(s *scope, c *ir.Create)

// creation is some tokens of one kind, and what a pronoun may call them.
type creation struct {
	ir.Create
	called noun
}

var (
	tokenColors    = newCategory[mtg.Colors]("token colors")
	tokenSize      = newCategory[ir.Token]("token size")
	tokenTypes     = newCategory[ir.Token]("token types")
	tokenKind      = newCategory[ir.Token]("token kind") // all that stands before the word "token"
	tokenStatus    = newCategory[ir.Destination]("token status")
	tokenDetails   = newCategory[tokenDetail]("token detail")
	tokenNoun      = newCategory[creation]("token noun")
	creationPhrase = newCategory[creation]("creation")
)

// What a token is.
func init() {
	tokenColors.rule("colorless", mtg.Colors(0))
	tokenColors.rule("{color,and}", func(list []mtg.Colors) (colors mtg.Colors) {
		for _, c := range list {
			colors |= c
		}
		return colors
	})
	tokenSize.rule("{count}/{count}", func(power, toughness ir.Amount) ir.Token { return ir.Token{Power: power, Toughness: toughness} })
	tokenTypes.rule("[{supertype}] [{subtype+}] {card type+}", func(super mtg.Types, subtypes []mtg.Subtype, types []mtg.Types) ir.Token {
		for _, t := range types {
			super |= t
		}
		return ir.Token{Types: super, Subtypes: subtypes}
	})
	tokenKind.rule("[{supertype}] [{token size}] [{token colors}] {token types}",
		func(s *scope, super mtg.Types, size ir.Token, colors mtg.Colors, t ir.Token) ir.Token {
			t.Types, t.Power, t.Toughness, t.Colors = t.Types|super, size.Power, size.Toughness, colors
			s.need(!slices.ContainsFunc(t.Subtypes, func(sub mtg.Subtype) bool { return sub.Kind()&t.Types == 0 }), "a subtype is not of the token's types")
			return t
		})
	tokenKind.rule("{named token}", nil)

	tokenStatus.rule("tapped", ir.Destination{Tapped: true})
	tokenStatus.rule("attacking", ir.Destination{Attacking: true})
	tokenStatus.rule("tapped and attacking", ir.Destination{Tapped: true, Attacking: true})

	described := func(change func(*ir.Token)) tokenDetail {
		return func(s *scope, c *ir.Create) {
			s.agree(c.Token != nil)
			t := *c.Token
			change(&t)
			c.Token = &t
		}
	}
	tokenDetails.rule("with {granted}", func(list []ir.Ability) tokenDetail {
		return described(func(t *ir.Token) { t.Abilities = slices.Concat(t.Abilities, list) })
	})
	tokenDetails.rule("named {name}", func(name string) tokenDetail { return described(func(t *ir.Token) { t.Name = name }) })
	tokenDetails.rule("that ('s|are) all colors", described(func(t *ir.Token) { t.Colors = mtg.AllColors }))
	tokenDetails.rule("that ('s|are) {color;and}", func(list []mtg.Colors) tokenDetail {
		return described(func(t *ir.Token) {
			for _, c := range list {
				t.Colors |= c
			}
		})
	})
	tokenDetails.rule("[and] that ('s|are) {token status}", func(status ir.Destination) tokenDetail {
		return func(_ *scope, c *ir.Create) {
			c.To.Tapped, c.To.Attacking = c.To.Tapped || status.Tapped, status.Attacking
		}
	})
	tokenDetails.rule("{arrival}", func(a arrival) tokenDetail {
		return func(s *scope, c *ir.Create) {
			a(&c.To)
			s.need(c.To.Controller == nil && !c.To.UnderOwner && !c.To.FaceDown && !c.To.Transformed, "a token does not arrive in this way")
		}
	})

	tokenNoun.rule("[{token status}] {token kind} token(s) [{token detail+}]", func(s *scope, to ir.Destination, t ir.Token, details []tokenDetail) creation {
		c := s.detailed(ir.Create{Token: &t, To: to}, details)
		called := noun{types: t.Types & mtg.CardTypes, words: slices.Concat(t.Types.Words(), mapped(t.Subtypes, mtg.Subtype.String))}
		return creation{c, called}
	})
	tokenNoun.rule("[{token status}] (token that's a copy|tokens that are copies) of {objects} [{token detail+}] [[,] except {exception}]",
		func(s *scope, to ir.Destination, o objects, details []tokenDetail, except phrase[[]ir.Change]) creation {
			s.need(!o.many, "one token is a copy of several things")
			c := s.detailed(ir.Create{CopyOf: s.pick(o, s.agent()), To: to}, details)
			c.Except = quietly(s, except)
			called := noun{types: o.types, words: slices.DeleteFunc(slices.Clone(o.words), func(w string) bool { return w == "card" || w == "spell" })}
			if contains[ir.ChangeTypes](c.Except) {
				called = noun{}
			}
			return creation{c, called}
		})
}

func (s *scope) detailed(c ir.Create, details []tokenDetail) ir.Create {
	c.To.Zone = mtg.Battlefield
	for _, detail := range details {
		detail(s, &c)
	}
	return c
}

// How many are created, and by whom.
func init() {
	creationPhrase.rule("{count} {token noun} [{multiplier}]", func(s *scope, n ir.Amount, c creation, by ir.Amount) creation {
		c.Count = s.multiplied(n, by)
		return c
	})
	creationPhrase.rule("a number of {token noun} equal to {amount}", func(c creation, n ir.Amount) creation { c.Count = n; return c })
	creationPhrase.rule("{name}, a {token noun}", func(s *scope, name string, c creation) creation {
		s.agree(c.Token != nil && c.Token.Name == "" && c.Token.Types&mtg.Legendary != 0)
		t := *c.Token
		t.Name = name
		c.Token, c.Count = &t, one
		return c
	})
	act.rule("<create> {creation,and}", (*scope).create)
	act.rule("<create> [your choice of] {creation;or}", func(s *scope, options []creation) ir.Effect {
		s.need(!s.subject.many, "each player would choose their own kind")
		return s.did("choose between", ir.OneOf{By: s.actor(), Options: mapped(options, func(c creation) ir.Effect { return s.created(c) })})
	})
	rider.rule("(it has|they have|(the|that) token has|(the|those) tokens have) {granted}", func(s *scope, list []ir.Ability) struct{} {
		d := s.onlyDeed("create")
		s.agree(d.step == len(s.steps)-1 && d.slot == s.lastDeed().slot)
		return amend(s, func(c ir.Create) ir.Effect {
			s.agree(c.Token != nil)
			t := *c.Token
			t.Abilities = slices.Concat(t.Abilities, list)
			c.Token = &t
			return c
		})
	})
}

func (s *scope) created(c creation) ir.Create {
	if t := c.Token; t != nil {
		sized := t.Types&mtg.Creature != 0 || slices.Contains(t.Subtypes, subtypeNamed("Vehicle"))
		s.need(sized == (t.Power != nil) || t.Power == nil && definesSize(t.Abilities), "the token's power and toughness are not given")
	}
	c.By = s.actor()
	return c.Create
}

func definesSize(abilities []ir.Ability) bool {
	return slices.ContainsFunc(abilities, func(a ir.Ability) bool {
		static, ok := a.(ir.Static)
		return ok && static.Defining && contains[ir.SetSize](a)
	})
}

func (s *scope) create(list []creation) ir.Effect {
	e, called := s.created(list[0]), list[0].called
	s.need(len(list) == 1, "several kinds of token are created at once")
	called.head, called.words = permanentHead, append(slices.Clip(called.words), "token")
	o := objects{noun: called, det: indefinite, many: len(list) > 1 || !isNumber(e.Count, 1), max: e.Count}
	return s.affected("create", e, o, mtg.Battlefield)
}
