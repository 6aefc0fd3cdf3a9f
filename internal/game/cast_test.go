package game_test

import (
	"slices"
	"testing"

	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// eagerly plays the first upkeep with the first action on offer and default answers. It returns the names of what was
// cast or activated.
func eagerly(t *testing.T, g *game.Game) (played []string) {
	t.Helper()
	g.StepEnded = func(_ int, step mtg.Steps) bool { return step == mtg.Upkeep }
	g.Run(agent(func(g *game.Game, q *game.Question) game.Answer {
		if q.Kind != game.Priority {
			return picks(q.Default...)
		}
		played = append(played, g.Describe(q.Actions[1].Object))
		return picks(1)
	}))
	if _, rewound := g.Attempts(); rewound > 0 {
		t.Errorf("%d of %q were rewound", rewound, played)
	}
	return played
}

func TestWhatIsOffered(t *testing.T) {
	type cards = []*game.Def
	instant := func(name, cost string, abilities ...ir.Ability) *game.Def {
		return card(t, name, cost, mtg.Instant, abilities...)
	}
	rock := func(cost ir.Effect, mana ir.AddMana) *game.Def {
		return card(t, "Rock", "{1}", mtg.Artifact, activated(cost, mana))
	}
	red, bear, golem := land(t, mtg.ManaR), card(t, "Bear", "{1}", mtg.Creature), card(t, "Golem", "{1}", mtg.Artifact|mtg.Creature)
	one, two, gadget := instant("One", "{1}"), instant("Two", "{2}"), card(t, "Gadget", "{1}", mtg.Artifact, keyword("flash"))
	barred := add(mtg.ManaC)
	barred.NotFor = []ir.Event{{Kind: ir.Casts, Object: ir.Not{Of: ir.HasType{Types: mtg.Artifact}}}}
	drum := rock(seq(tapSelf, ir.Tap{By: you, What: pick(1, creature)}), add(mtg.ManaC))
	rite := instant("Rite", "{0}", static(mtg.Anywhere, ir.ExtraCost{
		Spell: castSelf, Cost: sacrifice(ir.Union{Of: []ir.Ref{pick(1, creature), pick(1, permanentOf(mtg.Artifact))}}),
	}))
	rushed := card(t, "Rushed", "{R}", mtg.Sorcery,
		static(mtg.Anywhere, ir.AltCost{Spell: castSelf, Way: ir.Way{Spells: true, Flash: true, Extra: pay("{1}")}}))
	encore := instant("Encore", "{0}", spell(seq(
		ir.Bind{Slot: 1, Do: move(ir.Put, ir.All{Filter: yourHand}, mtg.Exile)},
		ir.Apply{Duration: thisTurn, Effects: []ir.Continuous{
			ir.Permit{Who: you, Cards: target, Once: true, Way: ir.Way{Spells: true, Flash: true, Cost: seq()}},
		}},
	)))
	eye := card(t, "Eye", "{0}", mtg.Artifact, ir.Activated{Zones: mtg.Battlefield, Instant: true, Cost: tapSelf, Body: doing(add(mtg.ManaC))})
	snack := card(t, "Snack", "{1}", mtg.Artifact, activated(seq(pay("{1}"), sacrifice(self)), gain(num(1))))
	goose := card(t, "Goose", "{1}", mtg.Enchantment, activated(seq(tapSelf, sacrifice(pick(1, permanentOf(mtg.Artifact)))), add(mtg.ManaC)))
	crumb := card(t, "Crumb", "{1}", mtg.Artifact)
	healer := card(t, "Healer", "{1}", mtg.Creature, keyword("haste"), activated(seq(pay("{1}"), tapSelf), gain(num(1))))
	pairThenLand := doing(gain(num(1)), creature, permanentOf(mtg.Land))
	pairThenLand.Modes[0].Targets[0].Group.Same = ir.Owners
	plea := instant("Plea", "{0}", ir.Spell{Body: pairThenLand})
	for name, test := range map[string]struct {
		battlefield, hand cards
		want              []string
	}{
		"mana that is barred from a use":    {cards{rock(tapSelf, barred)}, cards{one, gadget}, []string{"Gadget"}},
		"two sources that share fodder":     {cards{drum, drum, bear}, cards{two, one}, []string{"One"}},
		"mana that would eat the source":    {cards{snack, goose}, nil, nil},
		"mana that eats something else":     {cards{snack, crumb, goose}, nil, []string{"Snack"}},
		"mana that would tap the source":    {cards{healer, drum}, nil, nil},
		"no target after a group":           {cards{bear}, cards{plea}, nil},
		"a target after a group":            {cards{bear, red}, cards{plea}, []string{"Plea"}},
		"one permanent for two parts":       {cards{golem}, cards{rite}, nil},
		"a choice that leaves enough":       {cards{golem, bear}, cards{rite}, []string{"Rite"}},
		"flash that is too dear":            {cards{red}, cards{rushed}, nil},
		"flash at a price":                  {cards{red, red}, cards{rushed}, []string{"Rushed"}},
		"a permission for one of the cards": {nil, cards{encore, one, two}, []string{"Encore", "One"}},
		"mana only as an instant":           {cards{eye}, cards{one}, []string{"Eye", "One"}},
	} {
		if got := eagerly(t, arranged(t, test.battlefield, test.hand)); !slices.Equal(got, test.want) {
			t.Errorf("%s: played %q, want %q", name, got, test.want)
		}
	}
}

func TestManaGivesAbilitiesToTheSpellThatItPaysFor(t *testing.T) {
	hasty := add(mtg.ManaC)
	hasty.Gives = []ir.Grant{{Spell: ir.Event{Kind: ir.Casts}, Abilities: []ir.Ability{keyword("haste")}}}
	bear := card(t, "Bear", "{1}", mtg.Creature, keyword("flash"))
	g := arranged(t, []*game.Def{land(t, mtg.ManaC), card(t, "Hall", "", mtg.Land, activated(tapSelf, hasty))}, []*game.Def{bear, bear})
	eagerly(t, g)
	var got []bool
	for _, id := range g.Zone(mtg.Battlefield, 0)[2:] {
		got = append(got, g.Object(id).Traits().HasKeyword("haste"))
	}
	if !slices.Equal(got, []bool{true, false}) {
		t.Errorf("haste is %v, want it on only the creature that was cast second", got)
	}
}

func TestATargetMustChangeOnlyIfTheEffectSaysSo(t *testing.T) {
	for change, want := range map[bool][2]int{false: {17, 20}, true: {20, 17}} {
		g := arranged(t, nil, []*game.Def{
			card(t, "Zap", "{0}", mtg.Instant, spell(deal(num(3), target), anyTarget)),
			card(t, "Bend", "{0}", mtg.Instant, spell(ir.Retarget{By: you, What: target, Change: change}, ir.Is{Quality: ir.IsSpell})),
		})
		if played := eagerly(t, g); len(played) != 2 || [2]int{g.Life(0), g.Life(1)} != want {
			t.Errorf("change %v: after %q life is %d and %d, want %v", change, played, g.Life(0), g.Life(1), want)
		}
	}
}

func TestRulesOfTheUntapStep(t *testing.T) {
	limit := func(types mtg.Types) ir.Continuous {
		return ir.Rule{Kind: ir.MaxUntaps, For: isYou, Amount: num(1), Other: ir.HasType{Types: types}}
	}
	for name, test := range map[string]struct {
		rules []ir.Continuous
		owner game.Seat
		want  int // of two creatures and two artifacts
	}{
		"one limit":              {[]ir.Continuous{limit(mtg.Creature)}, 0, 3},
		"two limits":             {[]ir.Continuous{limit(mtg.Creature), limit(mtg.Artifact)}, 0, 2},
		"in another player turn": {[]ir.Continuous{ir.Rule{Kind: ir.UntapsAlways, For: creature}}, 1, 2},
	} {
		g := arranged(t, []*game.Def{card(t, "Law", "{1}", mtg.Enchantment, static(mtg.Battlefield, test.rules...))}, nil)
		for _, types := range []mtg.Types{mtg.Creature, mtg.Creature, mtg.Artifact, mtg.Artifact} {
			if _, err := g.Arrange(game.Placement{Def: card(t, "Thing", "{1}", types), Owner: test.owner, Zone: mtg.Battlefield, Tapped: true}); err != nil {
				t.Fatal(err)
			}
		}
		eagerly(t, g)
		untapped := slices.DeleteFunc(slices.Clone(g.Zone(mtg.Battlefield, 0)[1:]), func(id game.ID) bool { return g.Object(id).Tapped() })
		if len(untapped) != test.want {
			t.Errorf("%s: %d untapped, want %d", name, len(untapped), test.want)
		}
	}
}

func TestLinkRefusesWhatDependsOnAPaymentNotYetMade(t *testing.T) {
	victim := ir.Bound{Slot: 2}
	cost := ir.Bind{Slot: victim.Slot, Do: sacrifice(pick(1, creature))}
	for name, ability := range map[string]ir.Ability{
		"a price":  activated(seq(cost, ir.PayMana{By: you, ManaCostOf: victim}), draw(1)),
		"a target": activated(cost, deal(num(1), target), and(creature, ir.Shares{Aspect: ir.Colors, With: victim})),
	} {
		face := ir.Face{Name: name, Types: mtg.Artifact, Abilities: []ir.Ability{ability}}
		if _, err := game.Link(&ir.Card{Layout: ir.Single, Faces: []ir.Face{face}}); err == nil {
			t.Errorf("%s that depends on what is sacrificed is accepted", name)
		}
	}
}
