package game_test

import (
	"slices"
	"testing"

	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// The cards of these tests are made up, and written as IR so that the engine is tested apart from the compiler.

var (
	you       = ir.You{}
	self      = ir.Self{}
	isYou     = ir.Among{Ref: you}
	isSelf    = ir.Among{Ref: self}
	opponents = ir.Related{Relation: ir.Opponents, Of: you}
	target    = ir.Bound{Slot: 1}
	yours     = ir.Has{Relation: ir.Controller, Filter: isYou}
	creature  = permanentOf(mtg.Creature)
	anyTarget = ir.Or{Of: []ir.Filter{creature, ir.Is{Quality: ir.IsPlayer}}}
	yourHand  = and(ir.In{Zones: mtg.Hand}, ir.Has{Relation: ir.Owner, Filter: isYou})
	tapSelf   = ir.Tap{By: you, What: self, Symbol: true}
	castSelf  = ir.Event{Kind: ir.Casts, Object: isSelf}
	enters    = ir.Event{Kind: ir.Moves, Object: isSelf, To: mtg.Battlefield}
	thisTurn  = ir.Duration{Kind: ir.EndOfTurn}
)

func num(n int) ir.Amount              { return ir.Number{N: n} }
func and(of ...ir.Filter) ir.Filter    { return ir.And{Of: of} }
func seq(steps ...ir.Effect) ir.Effect { return ir.Seq{Steps: steps} }
func draw(n int) ir.Effect             { return ir.Draw{By: you, Count: num(n)} }
func gain(n ir.Amount) ir.Effect       { return ir.ChangeLife{By: you, How: ir.Gain, Amount: n} }
func pay(mana string) ir.Effect        { return ir.PayMana{By: you, Mana: manaCost(mana)} }
func discard(n int) ir.Effect          { return move(ir.Discard, pick(n, yourHand), mtg.Graveyard) }
func sacrifice(what ir.Ref) ir.Effect  { return move(ir.Sacrifice, what, mtg.Graveyard) }
func keyword(name string) ir.Ability   { return ir.Keyword{Text: name, Name: name} }

func permanentOf(types mtg.Types) ir.Filter {
	return and(ir.In{Zones: mtg.Battlefield}, ir.HasType{Types: types})
}

func manaCost(text string) mtg.Cost {
	cost, err := mtg.ParseCost(text)
	if err != nil {
		panic(err)
	}
	return cost
}

func pick(n int, from ir.Filter) ir.Ref {
	return ir.Pick{By: you, From: ir.All{Filter: from}, Min: num(n), Max: num(n)}
}

func move(verb ir.Verb, what ir.Ref, to mtg.Zones) ir.Effect {
	return ir.Move{By: you, Verb: verb, What: what, To: ir.Destination{Zone: to}}
}

func deal(n ir.Amount, to ir.Ref) ir.Effect {
	return ir.Deal{Hits: []ir.Hit{{From: self, To: to, Amount: n}}}
}

func add(types ...mtg.ManaTypes) ir.AddMana {
	m := ir.AddMana{By: you}
	for _, t := range types {
		m.Parts = append(m.Parts, ir.ManaPart{Count: num(1), Types: t})
	}
	return m
}

// doing is a body whose targets, if any, are in the slots from 1 on.
func doing(effect ir.Effect, targets ...ir.Filter) ir.Body {
	mode := ir.Mode{Do: effect}
	for i, filter := range targets {
		mode.Targets = append(mode.Targets, ir.Target{Slot: ir.Slot(i + 1), Filter: filter, Min: num(1), Max: num(1)})
	}
	return ir.Body{Modes: []ir.Mode{mode}}
}

func spell(effect ir.Effect, targets ...ir.Filter) ir.Ability {
	return ir.Spell{Body: doing(effect, targets...)}
}

func activated(cost, effect ir.Effect, targets ...ir.Filter) ir.Ability {
	return ir.Activated{Zones: mtg.Battlefield, Cost: cost, Body: doing(effect, targets...)}
}

func whenever(e ir.Event, effect ir.Effect, targets ...ir.Filter) ir.Ability {
	return ir.Triggered{Zones: mtg.Battlefield, Triggers: []ir.Trigger{{Event: e}}, Body: doing(effect, targets...)}
}

func static(zones mtg.Zones, effects ...ir.Continuous) ir.Ability {
	return ir.Static{Zones: zones, Effects: effects}
}

func boost(what ir.Ref, n int) ir.Continuous {
	return ir.Modify{What: what, Changes: []ir.Change{ir.Boost{Power: num(n), Toughness: num(n)}}}
}

// card links a card. A creature is as big as its mana value.
func card(t testing.TB, name, cost string, types mtg.Types, abilities ...ir.Ability) *game.Def {
	t.Helper()
	mana := manaCost(cost)
	face := ir.Face{Name: name, Cost: mana, Colors: mana.Colors(), Types: types, Abilities: abilities}
	if types&mtg.Creature != 0 {
		face.Power, face.Toughness, face.HasSize = max(mana.Value(), 1), max(mana.Value(), 1), true
	}
	def, err := game.Link(&ir.Card{Name: name, Layout: ir.Single, Faces: []ir.Face{face}})
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	return def
}

func land(t testing.TB, types mtg.ManaTypes) *game.Def {
	t.Helper()
	return card(t, "Land "+types.String(), "", mtg.Land, activated(tapSelf, add(types)))
}

// sixty is four of each spell, and lands for the rest.
func sixty(lands []*game.Def, spells ...*game.Def) game.Player {
	library := slices.Repeat(spells, 4)
	return game.Player{Library: append(library, slices.Repeat(lands, 60)[:60-len(library)]...)}
}

// burn has cheap damage, looting, and cards that are cast from other zones.
func burn(t testing.TB) game.Player {
	t.Helper()
	yourLand := and(permanentOf(mtg.Land), yours)
	loot := activated(seq(pay("{1}"), tapSelf, discard(1), sacrifice(self)), draw(1))
	token := ir.Create{By: you, Count: num(1), To: ir.Destination{Zone: mtg.Battlefield}, Token: &ir.Token{
		Name: "Vial", Types: mtg.Artifact, Abilities: []ir.Ability{loot},
	}}
	castsBurn := ir.Event{Kind: ir.Casts, Player: isYou, Object: ir.HasType{Types: mtg.SpellKind}}
	again := ir.Permit{Who: you, Cards: self, Way: ir.Way{Name: "again", Spells: true, Cost: sacrifice(pick(1, yourLand)), ThenExile: true}}
	free := ir.AltCost{Spell: castSelf, Way: ir.Way{Spells: true, Cost: sacrifice(pick(2, yourLand))}}
	returns := ir.Triggered{
		Zones: mtg.Graveyard, Triggers: []ir.Trigger{{Event: ir.Event{Kind: ir.Draws, Player: isYou, Nth: 3}}},
		Body: doing(move(ir.Put, self, mtg.Battlefield)),
	}
	mad := ir.Triggered{
		Zones: mtg.Anywhere, Triggers: []ir.Trigger{{Event: ir.Event{Kind: ir.Moves, Verb: ir.Discard, Object: isSelf}}},
		Body: doing(ir.May{Who: you, Do: ir.Play{By: you, What: self, Way: ir.Way{Spells: true, Cost: pay("{R}")}}}),
	}
	return sixty([]*game.Def{land(t, mtg.ManaR)},
		card(t, "Zap", "{R}", mtg.Instant, spell(deal(num(3), target), anyTarget)),
		card(t, "Dart", "{R}", mtg.Instant, spell(deal(num(1), target), anyTarget), static(mtg.Graveyard, again)),
		card(t, "Blast", "{4}{R}{R}", mtg.Instant, spell(deal(num(4), target), anyTarget), static(mtg.Anywhere, free)),
		card(t, "Temper", "{1}{R}{R}", mtg.Instant, spell(deal(num(3), target), anyTarget), mad),
		card(t, "Loot", "{R}", mtg.Sorcery, spell(seq(draw(2), discard(2)))),
		card(t, "Grab", "{1}{R}", mtg.Sorcery, spell(draw(2)), static(mtg.Anywhere, ir.ExtraCost{Spell: castSelf, Cost: discard(1)})),
		card(t, "Snipe", "{2}{R}", mtg.Creature, whenever(castsBurn, deal(num(2), opponents))),
		card(t, "Taster", "{R}", mtg.Creature, whenever(enters, seq(deal(num(1), opponents), token))),
		card(t, "Cat", "{R}", mtg.Creature, keyword("haste"), activated(seq(discard(1), sacrifice(self)), draw(1))),
		card(t, "Sprite", "{U}{B}", mtg.Creature, keyword("flying"), returns),
	)
}

// tricks has odd mana, X, modes, layers, replacement effects and choices in mid-resolution.
func tricks(t testing.TB) game.Player {
	t.Helper()
	yourCreatures := ir.All{Filter: and(creature, yours)}
	pump := ir.Apply{Effects: []ir.Continuous{boost(target, 2)}, Duration: thisTurn}
	charm := ir.Spell{Body: ir.Body{Min: num(1), Max: num(2), Modes: []ir.Mode{
		doing(pump, creature).Modes[0], {Do: seq(draw(2), discard(1))},
		{
			Targets: []ir.Target{{Slot: 2, Filter: ir.Is{Quality: ir.IsSpell}, Min: num(1), Max: num(1)}},
			Do:      move(ir.Counter, ir.Bound{Slot: 2}, mtg.Graveyard),
		},
	}}}
	second := ir.CostChange{Event: ir.Event{Kind: ir.Casts, Player: isYou, Nth: 2}, Less: true, Mana: manaCost("{1}")}
	impulse := seq(
		ir.Bind{Slot: 1, Do: move(ir.Put, ir.Top{Count: num(2), Of: you}, mtg.Exile)},
		ir.Apply{Effects: []ir.Continuous{ir.Permit{Who: you, Cards: target, Way: ir.Way{Spells: true, Lands: true}}}, Duration: thisTurn},
	)
	shield := ir.Replace{Event: ir.Event{Kind: ir.Damages, Other: isSelf}, Do: ir.Prevent{Amount: num(1)}}
	grow := ir.May{Who: you, Do: seq(pay("{G}"), ir.PutCounters{By: you, On: self, Counter: mtg.PlusOne, Count: num(1)})}
	filter := card(t, "Filter", "", mtg.Land,
		activated(tapSelf, add(mtg.ManaC)), activated(seq(pay("{1}"), tapSelf), add(mtg.ManaG, mtg.ManaU)))
	return sixty([]*game.Def{land(t, mtg.ManaG), land(t, mtg.ManaU), land(t, mtg.ManaG|mtg.ManaU), filter},
		card(t, "Elf", "{G}", mtg.Creature, activated(tapSelf, add(mtg.ManaG))),
		card(t, "Petal", "{0}", mtg.Artifact, activated(seq(tapSelf, sacrifice(self)), add(mtg.AnyColor))),
		card(t, "Torch", "{X}{G/U}", mtg.Sorcery, spell(deal(ir.X{}, target), anyTarget)),
		card(t, "Charm", "{G/P}{U}", mtg.Instant, charm),
		card(t, "Banner", "{2}{G}", mtg.Enchantment, keyword("convoke"), static(mtg.Battlefield, boost(yourCreatures, 1), second)),
		card(t, "Glimpse", "{1}{U}", mtg.Sorcery, spell(impulse)),
		card(t, "Turtle", "{2}{U}", mtg.Creature, keyword("first strike"), static(mtg.Battlefield, shield)),
		card(t, "Ooze", "{1}{G}", mtg.Creature, keyword("trample"), whenever(ir.Event{Kind: ir.StepBegins, Steps: mtg.Upkeep, Player: isYou}, grow)),
		card(t, "Hydra", "{4}{G}", mtg.Creature, keyword("delve"), keyword("menace"), activated(pay("{2/G}{U}"), pump, creature)),
	)
}
