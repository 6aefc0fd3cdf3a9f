package oracle

import (
	"regexp"
	"slices"
	"strings"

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
}

// What follows the word "token".
func init() {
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
	tokenDetails.rule("that (is|are) every basic land type", func() tokenDetail {
		return func(s *scope, c *ir.Create) {
			s.agree(c.Token != nil && c.Token.Types&mtg.Land != 0 && c.Token.Name != "")
			described(func(t *ir.Token) { t.Subtypes = slices.Concat(t.Subtypes, mtg.BasicLandTypes[:]) })(s, c)
		}
	})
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
	tokenDetails.rule("that ('s|are) tapped and attacking {anyone} [?or a planeswalker they control]", func(s *scope, o objects, walkers bool) tokenDetail {
		s.need(o.det == definite && !o.many, "it is not one thing that is attacked")
		whom := o.ref
		if walkers {
			s.agree(o.head == playerHead)
			whom = withPlaneswalkers(whom)
		}
		return func(_ *scope, c *ir.Create) { c.To.Tapped, c.To.Attacking, c.To.Attacks = true, true, whom }
	})
	tokenDetails.rule(", except it enters {arrival}", func(a arrival) tokenDetail {
		return func(s *scope, c *ir.Create) {
			s.agree(c.CopyOf != nil)
			s.arrives(c, a)
		}
	})
	tokenDetails.rule("{arrival}", func(a arrival) tokenDetail {
		return func(s *scope, c *ir.Create) { s.arrives(c, a) }
	})
}

// Whole nouns.
func init() {
	tokenNoun.rule("[{token status}] {token kind} token(s) [{token detail+}]", func(s *scope, to ir.Destination, t ir.Token, details []tokenDetail) creation {
		c := s.detailed(ir.Create{Token: &t, To: to}, details)
		called := noun{types: t.Types & mtg.CardTypes, words: slices.Concat(t.Types.Words(), mapped(t.Subtypes, mtg.Subtype.String))}
		return creation{c, called}
	})
	tokenNoun.rule("[{token status}] (token that's a copy|tokens that are copies) of {objects} [{token detail+}] [[,] except {exception}]",
		func(s *scope, to ir.Destination, o objects, details []tokenDetail, except phrase[[]ir.Change]) creation {
			s.need(!o.many, "one token is a copy of several things")
			c := s.detailed(ir.Create{CopyOf: s.pick(o, s.agent()), To: to}, details)
			pick, _ := c.CopyOf.(ir.Pick)
			s.need(!pick.Random || o.zones != mtg.Battlefield, "what is copied at random may be a permanent or any card that exists")
			if o.det == definite && o.zones == mtg.Exile && s.says("that", "card") && s.saidBefore("dies") { // and not the permanent that it was
				c.CopyOf = ir.All{Filter: and(among(o.ref), in(mtg.Exile))}
			}
			c.Except = quietly(s, except)
			called := noun{types: o.types, words: slices.DeleteFunc(slices.Clone(o.words), func(w string) bool { return w == "card" || w == "spell" })}
			if contains[ir.ChangeTypes](c.Except) {
				called = noun{}
			}
			return creation{c, called}
		})
}

// withPlaneswalkers is a player and the planeswalkers that they control.
func withPlaneswalkers(who ir.Ref) ir.Ref {
	return union(who, all(in(mtg.Battlefield), hasType(mtg.Planeswalker), has(ir.Controller, among(who))))
}

func (s *scope) detailed(c ir.Create, details []tokenDetail) ir.Create {
	c.To.Zone = mtg.Battlefield
	for _, detail := range details {
		detail(s, &c)
	}
	return c
}

// namingToken finds "create Voja, Friend to Elves, a legendary".
var namingToken = regexp.MustCompile(`[Cc]reates? (\p{Lu}[^.":]*?), an? (?:tapped )?legendary `)

// The name that a card gives a legendary token, by which the token's own abilities call it.
func init() {
	scan(newCategory[string]("token's name"), "token's name", func(p *passage, at int, found func(int, string)) {
		if word := p.tokens[max(at-1, 0)].word; word != "create" && word != "creates" {
			return
		}
		if m := namingToken.FindStringSubmatchIndex(p.text[p.tokens[at-1].at:]); m != nil && m[0] == 0 {
			name := p.text[p.tokens[at-1].at:][m[2]:m[3]]
			if n := p.spells(at, name); n > 0 {
				found(n, name)
			}
		}
	})
	scan(newCategory[struct{}]("token itself"), "token itself", func(p *passage, at int, found func(int, struct{})) {
		if !p.tokens[at].capitalized() || strings.Count(p.text[:p.tokens[at].at], `"`) != 1 {
			return
		}
		if m := namingToken.FindAllStringSubmatch(p.text[:p.tokens[at].at], 2); len(m) == 1 {
			for _, name := range selfNames(m[0][1], true) {
				if n := p.spells(at, name); n > 0 {
					found(n, struct{}{})
					return
				}
			}
		}
	})
	selfPhrase.rule("{token itself}", func(s *scope, _ struct{}) objects { return s.source(noun{}) })
	selfPhrase.rule("this emblem", func(s *scope) objects {
		s.agree(s.granted && strings.Contains(s.at.passage.text, "an emblem with"))
		return s.source(noun{})
	})
	grantedOne.rule("'s {ability} 's", func(s *scope, p phrase[[]ir.Ability]) []ir.Ability { // in single quotes
		s.agree(s.granted)
		return grant(s, p)
	})
	tokenKind.rule("{token kind} backed by a {token kind}", func(front, back ir.Token) ir.Token { front.Back = &back; return front }).inPrelude()
}

// How many are created, and by whom.
func init() {
	creationPhrase.rule("{count} {token noun} [{multiplier}]", func(s *scope, n ir.Amount, c creation, by ir.Amount) creation {
		c.Count = s.multiplied(n, by)
		return c
	})
	creationPhrase.rule("a number of {token noun} equal to {amount}", func(c creation, n ir.Amount) creation { c.Count = n; return c })
	creationPhrase.rule("{token's name}, a {token noun}", func(s *scope, name string, c creation) creation {
		s.agree(c.Token != nil && c.Token.Name == "" && c.Token.Types&mtg.Legendary != 0)
		t := *c.Token
		t.Name = name
		c.Token, c.Count = &t, one
		return c
	})
	creationPhrase.rule("{count} of those tokens", func(s *scope, n ir.Amount) creation { // "create two of those tokens instead"
		s.agree(s.nextWord() == "instead" || s.saidEarlier("instead"))
		usual, ok := unbind(s.lastStep()).(ir.Create)
		s.need(ok && usual.Also == nil && !contains[ir.Pick](usual), "it is not clear which tokens are meant")
		usual.Count = n
		return creation{Create: usual}
	})
	act.rule("<create> {creation,and}", (*scope).create)
	happening.rule("<create> {objects}", func(s *scope, o objects) events {
		s.agree(o.det == indefinite && slices.Contains(o.words, "token"))
		t := s.involve(s.does(ir.Event{Kind: ir.Creates}, ir.PartyPlayer), ir.PartyObject, o)
		if t.Batch > 0 && s.subject.det != definite {
			t.Per = ir.PartyPlayer
		}
		return events{*t}
	})
	instructions.rule("for each [?other] {noun}, {clause}", (*scope).createForEach)
	act.rule("<create> [your choice of] {creation;or}", func(s *scope, options []creation) ir.Effect {
		s.need(!s.subject.many, "each player would choose their own kind")
		return s.did("choose between", ir.OneOf{By: s.actor(), Options: mapped(options, func(c creation) ir.Effect { return s.created(c) })})
	})
	rider.rule("(it has|they have|(the|that) token has|(the|those) tokens have) {granted}", func(s *scope, list []ir.Ability) struct{} {
		return s.amendTokens(func(c *ir.Create) {
			s.agree(c.Token != nil)
			t := *c.Token
			t.Abilities = slices.Concat(t.Abilities, list)
			s.need(!lacksSize(&t), noSize)
			c.Token = &t
		})
	})
	rider.rule("((the|that) token enters|(the|those) tokens enter) {arrival+}", func(s *scope, list []arrival) struct{} {
		return s.amendTokens(func(c *ir.Create) {
			for _, a := range list {
				s.arrives(c, a)
			}
		})
	})
}

const noSize = "the token's power and toughness are not given"

func (s *scope) created(c creation) ir.Create {
	if t := c.Token; t != nil {
		// The sentence that comes next may give it the ability that defines them.
		rest := s.at.passage.words(s.at.end, len(s.at.passage.tokens))
		s.need(!lacksSize(t) || strings.HasPrefix(rest, `. It has "`), noSize)
		s.need(t.Power == nil || hasSize(t), "a token that is no creature has power and toughness")
	}
	c.By = s.actor()
	return c.Create
}

func hasSize(t *ir.Token) bool {
	return t.Types&mtg.Creature != 0 || slices.Contains(t.Subtypes, subtypeNamed("Vehicle"))
}

func lacksSize(t *ir.Token) bool {
	return t.Power == nil && hasSize(t) && !slices.ContainsFunc(t.Abilities, func(a ir.Ability) bool {
		static, ok := a.(ir.Static)
		return ok && static.Defining && contains[ir.SetSize](a)
	})
}

func (s *scope) arrives(c *ir.Create, a arrival) {
	a(&c.To)
	s.need(c.To.Controller == nil && !c.To.UnderOwner && !c.To.FaceDown && !c.To.Transformed, "a token does not arrive in this way")
}

// amendTokens changes the tokens that the sentence before ended by creating.
func (s *scope) amendTokens(change func(*ir.Create)) struct{} {
	d := s.onlyDeed("create")
	s.agree(d.step == len(s.steps)-1 && !slices.ContainsFunc(s.deeds, func(e deed) bool { return e.slot > d.slot && !e.optional }))
	return amend(s, func(c ir.Create) ir.Effect {
		s.need(c.Also == nil, "it is not clear which tokens are meant")
		change(&c)
		return c
	})
}

// createForEach is "for each Elf, create …": the tokens are all created at once (CR 608.2f).
func (s *scope) createForEach(other bool, n noun, p phrase[ir.Effect]) ir.Effect {
	s.agree(!n.plural)
	s.clause++
	mentions, targets := len(s.mentions), len(s.targets)
	o := s.oneByOne(s.every(other, n))
	b, _ := p.bind(s).(ir.Bind)
	c, ok := b.Do.(ir.Create)
	s.agree(ok && c.Also == nil && len(s.targets) == targets && !contains[ir.Pick](c))
	each, over := bound(o.slot), s.refOf(o)
	if sameRef(c.By, related(ir.Controller, each)) {
		c.By, over = all(isPlayer), all(among(over), has(ir.Controller, among(ir.Actor{})))
	}
	if sameRef(c.CopyOf, each) {
		c.CopyOf = over
	} else {
		c.Count = times(c.Count, ir.Count{Of: over})
	}
	s.sure(!reads(c, func(slot ir.Slot) bool { return slot == o.slot }), "the tokens would differ from one another")
	b.Do = c
	made := *s.lastDeed().what
	made.many, made.plural, s.lastDeed().what = true, true, &made
	s.mentions = s.mentions[:min(mentions, len(s.mentions))]
	s.mention(made)
	return b
}

func (s *scope) create(list []creation) ir.Effect {
	s.scaledApart(len(list))
	e, called := s.created(list[0]), list[0].called
	for _, c := range list[1:] {
		e.Also, called = append(e.Also, s.created(c)), noun{}
	}
	if len(list) > 1 && list[0].called.types&mtg.Creature != 0 && !slices.ContainsFunc(list, func(c creation) bool { return c.called.types&mtg.Creature == 0 }) {
		called = noun{types: mtg.Creature, words: []string{"creature"}}
	}
	called.head, called.words = permanentHead, append(slices.Clip(called.words), "token")
	o := objects{noun: called, det: indefinite, many: len(list) > 1 || !isNumber(e.Count, 1), max: e.Count}
	return s.shared("create", e, o, mtg.Battlefield, ir.Owner)
}

// Copies at half the size.
func init() {
	// A half that sets a power or toughness may be negative (CR 107.1b).
	half := func(s *scope, a ir.Amount) ir.Amount {
		opposite := ir.DivideUp
		if hasWords(s.at.passage.tokens, "round", "up") {
			opposite = ir.DivideDown
		}
		return ir.Calc{Op: ir.Minus, A: s.halved(a), B: ir.Calc{Op: opposite, A: ir.Calc{Op: ir.Minus, A: zero, B: a}, B: num(2)}}
	}
	exception.rule("their power is half {amount} and their toughness is half {amount}", func(s *scope, power, toughness ir.Amount) []ir.Change {
		return []ir.Change{ir.SetSize{Power: half(s, power), Toughness: half(s, toughness)}}
	})
}
