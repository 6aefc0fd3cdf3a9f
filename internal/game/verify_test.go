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
