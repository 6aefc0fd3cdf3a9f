package oracle

import (
	"strings"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// The words that the keywords of casting need: ways to cast, special actions, and what becomes of a spell.

// Ways to cast.
func init() {
	option := func(pattern string, o wayOption) { wayOptions.rule(pattern, o).inPrelude() }
	option("face down", func(w *ir.Way) { w.FaceDown = true })
	option("transformed", func(w *ir.Way) { w.Transformed = true })
	option("at sorcery speed", func(w *ir.Way) { w.Sorcery = true })
	wayOptions.rule("keeping {granted}", func(list []ir.Ability) wayOption { return func(w *ir.Way) { w.Disguise = list } }).inPrelude()
	wayOptions.rule("if the spell is {sort}", func(f ir.Filter) wayOption { return func(w *ir.Way) { w.Spell = f } }).inPrelude()
	wayOptions.rule("with the added cost {cost}", func(c ir.Effect) wayOption { return func(w *ir.Way) { w.Extra = c } }).inPrelude()

	act.rule("cast [?or play] {objects} at once {way option+}", func(s *scope, lands bool, o objects, options []wayOption) ir.Effect {
		way := wayWith(ir.Way{Name: s.keyword, Spells: true, Lands: lands}, options)
		return s.affected("cast", ir.Play{By: you, What: o.ref, Way: way}, o, 0)
	}).inPrelude()

	act.rule("let its owner cast {objects} from exile [?on a later turn] [{way option+}]", func(s *scope, o objects, later bool, options []wayOption) ir.Effect {
		way := wayWith(ir.Way{Spells: true}, options)
		if way.Cost != nil { // casting it for its mana cost is not paying the keyword's
			way.Name = s.keyword
		}
		return s.did("permit", castableFromExile(o.ref, later, way))
	}).inPrelude()

	ability.rule("~ can be cast only from a graveyard.", func(s *scope) []ir.Ability {
		elsewhere := ir.Event{Kind: ir.Casts, Object: among(self), From: mtg.Anywhere &^ mtg.Graveyard}
		return s.staticAbility(ir.Static{Zones: mtg.Anywhere, Effects: []ir.Continuous{ir.Forbid{Event: elsewhere}}})
	}).inPrelude()
	wayOptions.rule("from your hand only", wayOption(func(w *ir.Way) {
		w.Spell = and(hasAtLeast(ir.Stat{Kind: ir.CastFrom, Zones: mtg.Hand}, 1), has(ir.Owner, among(you)))
	})).inPrelude()

	// CR 702.29e
	cycled := newCategory[kind]("cycled kind")
	standsFor[cycled] = modifier
	landcycling := typeKind(mtg.Land)
	word(cycled, "subtype and cycling", func(t token) (kind, bool) {
		name, ok := strings.CutSuffix(t.word, "cycling")
		subtype, known := mtg.LookupSubtype(name)
		return subtypeKind(subtype), ok && known
	})
	cycled.rule("[{modifier}] landcycling", func(k kind) kind {
		land := landcycling
		land.filter = and(k.filter, land.filter)
		return land
	})
}

// castableFromExile lets a card's owner cast it for as long as it stays in exile, and if later only once this turn is over.
func castableFromExile(card ir.Ref, later bool, way ir.Way) ir.Effect {
	cards := and(among(card), in(mtg.Exile))
	if later {
		cards = and(cards, hasAtLeast(ir.Stat{Kind: ir.Age}, 1))
	}
	return ir.Apply{
		Effects:  []ir.Continuous{ir.Permit{Who: related(ir.Owner, card), Cards: all(cards), Way: way}},
		Duration: ir.Duration{Kind: ir.AsLongAs, Cond: still(card, in(mtg.Exile))},
	}
}

// Special actions (CR 116.2).
func init() {
	special := newCategory[ir.Activated]("special action")
	special.rule("while ~ is face down", ir.Activated{Special: "turn face up", Zones: mtg.Battlefield})
	special.rule("while ~ is in your hand", func(s *scope) ir.Activated { return ir.Activated{Special: s.keyword, Zones: mtg.Hand} })
	act.rule("turn ~ face up, and as you do, {act}", func(s *scope, p phrase[ir.Effect]) ir.Effect { // CR 702.37b
		return ir.Alter{How: ir.TurnFaceUp, What: self, As: quietly(s, p)}
	}).inPrelude()
	ability.rule("special action {special action} — {cost}: {body} [{activation rule+}]",
		func(s *scope, a ir.Activated, c ir.Effect, p phrase[ir.Body], rules []phrase[activation]) []ir.Ability {
			a.Cost, s.zones = c, a.Zones
			return s.activated(a, p, rules)
		}).inPrelude()
}

// onTheStack is a spell's own replacement effect.
func (s *scope) onTheStack(when ir.Cond, r ir.Replace) []ir.Ability {
	return s.staticAbility(ir.Static{Zones: mtg.Stack, If: when, Effects: []ir.Continuous{r}})
}

// afterMove binds what is done once a replacement effect has moved the source.
func (s *scope) afterMove(zone mtg.Zones, p phrase[struct{}]) ir.Effect {
	if !p.present() {
		return nil
	}
	s.relocate(self, zone)
	s.afterPrologue()
	return s.apart(func() { p.bind(s) }).Do
}

// What becomes of a card or spell.
func init() {
	goes := newCategory[ir.Destination]("goes")
	goes.rule("{destination}", nil)
	goes.rule("into exile", toExile)

	ability.rule("if {condition}, ~ goes into exile whenever it leaves the stack.", func(s *scope, c ir.Cond) []ir.Ability {
		leaves := ir.Event{Kind: ir.Moves, Object: among(self), From: mtg.Stack, To: mtg.Anywhere &^ mtg.Exile}
		return s.onTheStack(c, ir.Replace{Event: leaves, Do: ir.Amend{To: toExile}})
	}).inPrelude()

	ability.rule("if {condition}, {self} goes {goes} as it resolves. [{sentences}]",
		func(s *scope, c ir.Cond, _ objects, to ir.Destination, then phrase[struct{}]) []ir.Ability {
			s.need(s.granted || s.face.isSpell(), "a permanent spell does not go to the graveyard as it resolves")
			resolves := ir.Event{Kind: ir.Moves, Name: ir.Resolution, Object: among(self), From: mtg.Stack, To: mtg.Graveyard}
			return s.onTheStack(c, ir.Replace{Event: resolves, Do: ir.Amend{To: to}, After: s.afterMove(to.Zone, then)})
		}).inPrelude()

	ability.rule("if {condition}, do this once ~ has become a permanent: {sentences}", func(s *scope, c ir.Cond, then phrase[struct{}]) []ir.Ability {
		resolves := ir.Event{Kind: ir.Moves, Name: ir.Resolution, Other: among(self), To: mtg.Battlefield}
		s.mentions = nil
		resolves.Bind.Object = s.role(s.every(false, kindNoun(kind{word: "permanent"})), false)
		return s.onTheStack(c, ir.Replace{Event: resolves, Do: ir.Amend{}, After: s.afterMove(0, then)})
	}).inPrelude()

	// CR 702.35a. A later replacement effect may have sent the card elsewhere.
	ability.rule("if {self} would be discarded, it is discarded into exile. when it is, {body}", func(s *scope, _ objects, p phrase[ir.Body]) []ir.Ability {
		s.relocate(self, mtg.Exile)
		then := reflexive(s.triggeredBody(p))
		return s.staticAbility(ir.Static{Zones: mtg.Hand, Effects: []ir.Continuous{ir.Replace{
			Event: ir.Event{Kind: ir.Moves, Verb: ir.Discard, Object: among(self)},
			Do:    ir.Amend{To: toExile},
			After: ir.If{Cond: still(self, in(mtg.Exile)), Then: then},
		}}})
	}).inPrelude()

	act.rule("give ~ {granted} for as long as you keep it", func(s *scope, list []ir.Ability) ir.Effect { // CR 702.62a
		kept := still(self, and(in(mtg.Stack|mtg.Battlefield), has(ir.Controller, among(you))))
		return s.did("apply", ir.Apply{
			Effects:  []ir.Continuous{ir.Modify{What: self, Changes: []ir.Change{giving(list)}}},
			Duration: ir.Duration{Kind: ir.AsLongAs, Cond: kept},
		})
	}).inPrelude()

	// An ability of a card in exile, such as those of suspend.
	ability.rule("in exile — {ability}", func(s *scope, list []ir.Ability) []ir.Ability {
		a := list[0].(ir.Triggered)
		a.Zones = mtg.Exile
		return []ir.Ability{a}
	}).inPrelude()
}

// Counts and conditions about casting.
func init() {
	tally.rule("spell(s) cast before {term} this turn", func(s *scope, p phrase[objects]) ir.Amount {
		spell := quietly(s, p).ref
		return ir.History{Event: ir.Event{Kind: ir.Casts, Object: earlierThan(spell, spell != self)}, Period: ir.ThisTurn, Tally: ir.TallyEvents}
	}).inPrelude()
	forEach.rule("time {its} {keyword name} cost was paid", func(o objects, name string) ir.Amount {
		return measure(ir.Stat{Kind: ir.TimesPaid, Name: name}, o.ref)
	})

	was := func(f ir.Filter) any {
		return func(s *scope) ir.Cond { s.agree(s.subject.head != playerHead); return fits(s.subject.ref, f) }
	}
	state.rule("escaped", was(and(is(ir.WasCast), timesPaid("escape")))) // CR 702.138b
	state.rule("was foretold", was(marked(ir.Foretold)))                 // CR 702.143c
	state.rule("was kicked twice", was(hasAtLeast(ir.Stat{Kind: ir.TimesPaid, Name: "kicker"}, 2)))
	state.rule("was cast using teamwork", was(timesPaid("teamwork"))) // CR 702.194b
	adjective.rule("bargained", kind{filter: timesPaid("bargain")})   // CR 702.166b
}

// Modes with costs of their own.
func init() {
	costed := func(s *scope, mana mtg.Cost, p phrase[struct{}]) ir.Mode {
		s.need(mana.Xs() == 0, undefinedX)
		mode := s.mode(p)
		mode.Cost = ir.PayMana{By: you, Mana: mana}
		return mode
	}
	modal := func(name string, set func(*ir.Body, ir.Effect)) {
		keywordNames[name] = true
		spellParagraph.rule(name+" {keyword cost}", func(s *scope, p phrase[ir.Effect]) paragraph {
			inner := s.newAbility()
			c := tidy(p.bind(inner))
			s.trail = inner.trail
			s.need(!inner.hasX && !contains[ir.Bound](c) && !contains[ir.Action](c), "the cost needs memory of its own")
			return paragraph{abilities: []ir.Ability{ir.Keyword{Text: s.text(s.at), Name: name}}, modal: func(b *ir.Body) { set(b, c) }}
		})
	}
	modal("entwine", func(b *ir.Body, c ir.Effect) { b.Entwine = c })   // CR 702.42a
	modal("escalate", func(b *ir.Body, c ir.Effect) { b.Escalate = c }) // CR 702.120a

	newCategory[ir.Mode]("spree mode").rule("+ {mana cost} — {sentences}", costed)
	newCategory[ir.Mode]("tier").rule("• {mana cost} — {sentences}", costed)
	modes.rule("spree {spree mode+}", func(s *scope, list []ir.Mode) ir.Body { return withModes(s, ir.Body{Min: one}, list) })      // CR 702.172a
	modes.rule("tiered {tier+}", func(s *scope, list []ir.Mode) ir.Body { return withModes(s, ir.Body{Min: one, Max: one}, list) }) // CR 702.183a
}
