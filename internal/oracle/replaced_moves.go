package oracle

import (
	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Sending a card elsewhere than it would go.

// Where a spell goes as it resolves (CR 608.2n).
func init() {
	resolves := func(spell ir.Filter) ir.Event {
		return ir.Event{Kind: ir.Moves, Name: ir.Resolution, Object: spell, From: mtg.Stack, To: mtg.Graveyard}
	}
	thisTurn := ir.Duration{Kind: ir.EndOfTurn} // no spell outlasts it

	sentence.rule("exile that (card|spell) [{arrival+}] instead of putting it into your graveyard as it resolves. [(if you do,|then) {instructions}.]",
		func(s *scope, details []arrival, then phrase[ir.Effect]) struct{} {
			s.add(s.say(func() ir.Effect {
				spell := s.that([]noun{{head: spellHead, zones: mtg.Stack, words: []string{"spell"}}})
				s.need(len(s.steps) == s.base && spell.zones == mtg.Stack && !s.isTarget(spell.ref), "it is not a spell that has just been cast")
				r := ir.Replace{
					Event: resolves(and(among(spell.ref), has(ir.Owner, among(you)))), Do: ir.Amend{To: arriving(toExile, details...)}, Once: true,
				}
				if s.relocate(spell.ref, mtg.Exile); then.present() {
					s.need(!then.says("target"), "a replacement effect has a target")
					s.need(s.says("if", "you", "do") || then.says("if", "the", "exiled", "card"), "it is not clear when the rest is done")
					card := spell.movedTo(mtg.Exile)
					s.deeds = append(s.deeds, deed{origin: origin{step: len(s.steps)}, verb: "exile", what: &card, known: true})
					r.After = ir.If{Cond: still(spell.ref, in(mtg.Exile)), Then: s.insteadOfEvent(then)}
				}
				return ir.Apply{Effects: []ir.Continuous{r}, Duration: thisTurn}
			}), len(s.targets))
			s.closed = true
			return struct{}{}
		})

	rider.rule("if a {simple noun} cast this way would be put into your graveyard, exile it instead", func(s *scope, n noun) struct{} {
		s.agree(n.head == spellHead && !n.plural && len(n.filters) > 0)
		s.need(contains[ir.Play](s.lastStep()) && !contains[ir.Later](s.lastStep()), "nothing has just been cast")
		spell := and(among(s.thisWay("cast").ref), n.description(), has(ir.Owner, among(you)))
		exiled := ir.Replace{Event: ir.Event{Kind: ir.Moves, Object: spell, From: mtg.Stack, To: mtg.Graveyard}, Do: ir.Amend{To: toExile}}
		s.steps = append(s.steps, ir.Apply{Effects: []ir.Continuous{exiled}, Duration: thisTurn})
		return struct{}{}
	})
	clause.rule("the next time you cast {objects} from your hand this turn, put that card {destination} instead of into your graveyard as it resolves",
		func(s *scope, o objects, to ir.Destination) ir.Effect {
			s.agree(o.det == indefinite && !o.many && o.head == spellHead && to.Zone != mtg.Battlefield)
			cast := ir.Event{Kind: ir.Casts, Player: among(you), Object: and(o.description(), has(ir.Owner, among(you))), From: mtg.Hand}
			fate := ir.Static{Text: s.text(s.at), Zones: mtg.Stack, Effects: []ir.Continuous{ir.Replace{Event: resolves(among(self)), Do: ir.Amend{To: to}}}}
			return ir.Apply{Effects: []ir.Continuous{ir.Grant{Spell: cast, Once: true, Abilities: []ir.Ability{fate}}}, Duration: s.lasts(thisTurn)}
		})
}

// Leaving other zones.
func init() {
	// Neither sentence does anything yet, and the second is about the permanent before the first has moved it.
	sentence.rule("{act} {moment}. {replacement}.", func(s *scope, p phrase[ir.Effect], when phrase[ir.Later], r phrase[replacements]) struct{} {
		s.agree(r.says("if", "it", "would", "leave", "the", "battlefield") && p.says("it") && !p.says("target"))
		mentions := append([]mention(nil), s.mentions...)
		s.add(s.say(func() ir.Effect { return s.establish(r) }), len(s.targets))
		s.mentions = mentions
		s.add(s.say(func() ir.Effect {
			defer s.about(yourself, infinitive)()
			return s.putOff(func() ir.Effect { return s.act(p) }, when)
		}), len(s.targets))
		return struct{}{}
	}).reluctantly()

	// Off the battlefield and the stack, a card has no controller (CR 108.4).
	qualifierPhrase.rule("you didn't control", func(s *scope) qualifier {
		s.agree(s.nextWord() == "would")
		return restrict(not(and(in(mtg.Battlefield|mtg.Stack), has(ir.Controller, among(you)))))
	})

	// A move knows only the source of the ability that causes it, which may have changed hands since.
	ability.rule("if a spell or ability a opponent controls causes you to discard {self}, put it {destination} instead of putting it into your graveyard.",
		func(s *scope, _ objects, to ir.Destination) []ir.Ability {
			resolving, theirs := and(in(mtg.Stack), is(ir.IsResolving)), has(ir.Controller, among(opponents))
			cause := or(among(related(ir.Source, all(resolving, theirs))), and(not(among(related(ir.Source, all(resolving)))), theirs))
			discard := ir.Event{Kind: ir.Moves, Verb: ir.Discard, Object: among(self), Other: cause, To: mtg.Graveyard, ByEffect: true}
			return s.staticAbility(ir.Static{Zones: mtg.Hand, Effects: []ir.Continuous{ir.Replace{Event: discard, Do: ir.Amend{To: to}}}})
		})
}
