package game_test

import (
	"strings"
	"testing"
	"time"

	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

func TestSearchingAHandShowsAllOfIt(t *testing.T) {
	opponents := ir.Related{Relation: ir.Opponents, Of: you}
	search := ir.Search{By: opponents, Whose: you, Zones: mtg.Hand, Filter: ir.HasType{Types: mtg.Land}, Count: num(1)}
	spy := card(t, "Spy", "{1}", mtg.Enchantment, whenever(ir.Event{Kind: ir.StepBegins, Steps: mtg.Upkeep}, search))
	g := arranged(t, []*game.Def{spy}, []*game.Def{card(t, "Bear", "{1}{G}", mtg.Creature)})
	bear := g.Zone(mtg.Hand, 0)[0]
	if g.Object(bear).SeenBy(1) {
		t.Fatal("the card is seen before the search")
	}
	g.StepEnded = func(_ int, step mtg.Steps) bool { return step == mtg.Upkeep }
	if g.Run(passive); !g.Object(bear).SeenBy(1) {
		t.Error("the searcher has not seen a card that they could not find")
	}
}

func TestLinkRefusesWhatCannotBeDoneAtOnce(t *testing.T) {
	opponents := ir.Related{Relation: ir.Opponents, Of: you}
	feed := ir.ChangeLife{By: ir.Actor{}, How: ir.Gain, Amount: num(1)}
	twoBatches := ir.May{Who: ir.Actor{}, Do: seq(feed, feed)}
	for name, effect := range map[string]ir.Effect{
		"for each":       ir.ForEach{Over: opponents, Slot: 1, Do: ir.May{Who: you, Do: seq(gain(num(1)), gain(num(2)))}},
		"keyword action": ir.Action{Name: "feast", By: opponents, Slot: 1, Do: twoBatches},
		"may":            ir.May{Who: opponents, Do: twoBatches.Do},
	} {
		face := ir.Face{Name: name, Types: mtg.Sorcery, Abilities: []ir.Ability{spell(effect)}}
		if _, err := game.Link(&ir.Card{Layout: ir.Single, Faces: []ir.Face{face}}); err == nil || !strings.Contains(err.Error(), "at once") {
			t.Errorf("%s: got %v, want a refusal", name, err)
		}
	}
}

func TestThousandsOfLastingEffectsDoNotStallTheLayers(t *testing.T) {
	becomes := ir.Apply{Duration: ir.Duration{Kind: ir.Forever}, Effects: []ir.Continuous{
		ir.Modify{What: ir.Self{}, Changes: []ir.Change{ir.ChangeTypes{Add: mtg.Artifact}}},
	}}
	pile := whenever(ir.Event{Kind: ir.StepBegins, Steps: mtg.Upkeep}, ir.Repeat{Times: num(3000), Do: becomes})
	g := arranged(t, []*game.Def{card(t, "Statue", "{1}", mtg.Enchantment, pile)}, nil)
	g.StepEnded = func(_ int, step mtg.Steps) bool { return step == mtg.Upkeep }
	begun := time.Now()
	g.Run(passive)
	if g.Object(g.Zone(mtg.Battlefield, 0)[0]).Traits().Types&mtg.Artifact == 0 {
		t.Fatal("the effects were not created")
	}
	if took := time.Since(begun); took > 20*time.Second { // a search for each next effect takes minutes
		t.Errorf("it took %v", took)
	}
}
