package game_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/verbatim-mtg/verbatim/internal/bot"
	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
	"github.com/verbatim-mtg/verbatim/internal/sim"
)

type mirror game.Player

func (m mirror) Deal(int, *rand.Rand) sim.Table {
	return sim.Table{Players: []game.Player{game.Player(m), game.Player(m)}, Bots: []bot.Kind{bot.Random, bot.Random}}
}

func TestCheckedGamesCatchAStaleCache(t *testing.T) {
	life := ir.Measure{Fold: ir.Sum, Stat: ir.Stat{Kind: ir.Life}, Of: you}
	desperate := card(t, "Desperate", "{1}", mtg.Creature, ir.Static{
		Zones: mtg.Battlefield, If: ir.Compare{A: life, Op: ir.Less, B: num(15)}, Effects: []ir.Continuous{boost(self, 3)},
	})
	deck := mirror{Library: slices.Repeat([]*game.Def{land(t, mtg.ManaC), desperate}, 20)}
	if faults := sim.Run(deck, sim.Options{Games: 5, Check: true}).Faults; len(faults) > 0 {
		t.Fatalf("before the fault is planted: %+v", faults)
	}
	game.ForgetReads(desperate)
	faults := sim.Run(deck, sim.Options{Games: 5, Check: true}).Faults.Commonest(1)
	if len(faults) == 0 || !strings.Contains(faults[0].What, "different without caches") {
		t.Errorf("faults: %+v", faults)
	}
}

func TestInspectorCatchesAQuestionAboutUnseenCards(t *testing.T) {
	library := ir.All{Filter: and(ir.In{Zones: mtg.Library}, ir.Has{Relation: ir.Owner, Filter: isYou})}
	take := move(ir.Put, pick(1, library.Filter), mtg.Hand)
	for leaks, effect := range map[bool]ir.Effect{true: take, false: seq(ir.Show{What: library, Viewer: you}, take)} {
		g := arranged(t, nil, []*game.Def{card(t, "Rummage", "{0}", mtg.Instant, spell(effect))})
		var inspector sim.Inspector
		var fault error
		asked := false
		g.Run(agent(func(g *game.Game, q *game.Question) game.Answer {
			fault, asked = inspector.Check(g, q), q.Kind == game.Pick
			return game.Answer{Picks: []int{1}, Stop: asked || fault != nil}
		}))
		if !asked || (fault != nil) != leaks {
			t.Errorf("asked: %v; fault: %v; want a fault: %v", asked, fault, leaks)
		}
	}
}

func TestNumbersDoNotWrapAround(t *testing.T) {
	most := num(game.MaxNumber)
	power := ir.Measure{Fold: ir.Sum, Stat: ir.Stat{Kind: ir.Power}, Of: self}
	grow := ir.Apply{Duration: thisTurn, Effects: []ir.Continuous{boost(self, game.MaxNumber)}}
	for name, effect := range map[string]ir.Effect{
		"damage":    deal(most, self),
		"counters":  ir.PutCounters{By: you, On: self, Counter: mtg.PlusOne, Count: most},
		"power":     seq(grow, grow, gain(power)),
		"a product": gain(ir.Calc{Op: ir.Times, A: ir.Calc{Op: ir.Times, A: num(1 << 22), B: num(1 << 21)}, B: num(1 << 21)}),
	} {
		again := whenever(ir.Event{Kind: ir.StepBegins, Steps: mtg.Upkeep}, ir.Repeat{Times: num(5), Do: effect})
		g := arranged(t, []*game.Def{card(t, "Engine", "{1}", mtg.Creature, again)}, nil)
		if got := g.Run(passive); got.Outcome != game.Unfinished || !strings.Contains(got.Reason, "a number grew beyond") {
			t.Errorf("%s: the game ended as %+v", name, got)
		}
	}
}

func TestLinkRefusesAPermissionOnASecondFace(t *testing.T) {
	again := static(mtg.Graveyard, ir.Permit{Who: you, Cards: self, Way: ir.Way{Spells: true}})
	for second := range 2 {
		faces := []ir.Face{{Name: "Knight", Types: mtg.Artifact}, {Name: "Errand", Types: mtg.Sorcery}}
		faces[second].Abilities = []ir.Ability{again}
		if _, err := game.Link(&ir.Card{Name: "Knight", Layout: ir.Adventurer, Faces: faces}); (err != nil) != (second == 1) {
			t.Errorf("on face %d: %v", second, err)
		}
	}
}
