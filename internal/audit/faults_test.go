package audit

import (
	"testing"

	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/catalog"
	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

func TestGamesReportAFaultWithItsCommand(t *testing.T) {
	cards := catalog.New(card.NewPool())
	shock, err := cards.Find("Shock")
	if err != nil {
		t.Fatal(err)
	}
	played := 0
	if faults, attempts, _ := Games(cards, []*catalog.Entry{shock}, 4, 1, func() { played++ }); len(faults) > 0 || attempts == 0 || played != 4 {
		t.Fatalf("a sound card: %+v after %d casts in %d games", faults, attempts, played)
	}

	// This spell has its player choose among cards that nothing has shown them.
	one := ir.Number{N: 1}
	peek := ir.Choose{By: ir.You{}, What: ir.Pick{By: ir.You{}, From: ir.All{Filter: ir.In{Zones: mtg.Library}}, Min: one, Max: one}}
	leaky := *shock
	leaky.Def, err = game.Link(&ir.Card{Name: "Shock", Layout: ir.Single, Faces: []ir.Face{{
		Name: "Shock", Cost: shock.Def.Faces()[0].Cost, Types: mtg.Instant,
		Abilities: []ir.Ability{ir.Spell{Body: ir.Body{Modes: []ir.Mode{{Do: peek}}}}},
	}}})
	if err != nil {
		t.Fatal(err)
	}
	faults, _, _ := Games(cards, []*catalog.Entry{&leaky}, 4, 1, nil)
	if len(faults) != 1 || faults[0].Card != "Shock" || len(faults[0].Reproduce) == 0 {
		t.Errorf("a leaking card: %+v", faults)
	}
}
