package view_test

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/catalog"
	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
	"github.com/verbatim-mtg/verbatim/internal/sim"
	"github.com/verbatim-mtg/verbatim/internal/view"
)

func def(t *testing.T, face card.Face) *game.Def {
	t.Helper()
	e := catalog.Compile(&card.Card{Name: face.Name, Layout: "normal", Faces: []card.Face{face}})
	if e.Refusal != nil {
		t.Fatalf("%s: %v", face.Name, e.Refusal)
	}
	return e.Def
}

func creature(t *testing.T, name, text string) *game.Def {
	t.Helper()
	return def(t, card.Face{Name: name, Cost: "{9}{G}", Type: "Creature — Bear", Text: text, Power: "1", Toughness: "2"})
}

type agent func(*game.Game, *game.Question) game.Answer

func (a agent) Answer(g *game.Game, q *game.Question) game.Answer { return a(g, q) }

// position is a game in which the first player has cast a spell at a creature. The second has the secret card in hand,
// face down on the battlefield, and in the library; secretsFirst changes the order of their rows. look sees the game then.
func position(t *testing.T, secret *game.Def, secretsFirst bool, look func(*game.Game, *game.Question)) {
	t.Helper()
	filler := slices.Repeat([]*game.Def{creature(t, "Filler", "")}, 5)
	library := slices.Concat([]*game.Def{secret}, filler, []*game.Def{secret})
	placements := []game.Placement{
		{Def: creature(t, "Captain", "Vigilance\nOther creatures you control get +2/+2 and have flying."), Zone: mtg.Battlefield},
		{Def: creature(t, "Cub", ""), Zone: mtg.Battlefield, Counters: []game.Pile{{Kind: mtg.PlusOne, Count: 1}}},
		{Def: def(t, card.Face{Name: "Zap", Cost: "{0}", Type: "Instant", Text: "Destroy target creature with flying."}), Zone: mtg.Hand},
		{Def: def(t, card.Face{Name: "Sip", Cost: "{0}", Type: "Instant", Text: "You gain 1 life."}), Zone: mtg.Hand},
	}
	veil := def(t, card.Face{Name: "Veil", Cost: "{9}", Type: "Enchantment", Text: "At the beginning of each upkeep, manifest the top card of your library."})
	placements = append(placements, game.Placement{Def: veil, Owner: 1, Zone: mtg.Battlefield})
	at := len(placements)
	if secretsFirst {
		at, library = 0, slices.Concat([]*game.Def{secret, secret}, filler[1:], []*game.Def{secret})
	}
	placements = slices.Insert(placements, at, game.Placement{Def: secret, Owner: 1, Zone: mtg.Hand})
	g, err := game.New(&game.Config{Players: []game.Player{{Library: filler}, {Library: library}}, Arranged: true})
	if err != nil {
		t.Fatal(err)
	}
	for _, p := range placements {
		if _, err := g.Arrange(p); err != nil {
			t.Fatal(err)
		}
	}
	looked := false
	g.Run(agent(func(g *game.Game, q *game.Question) game.Answer {
		if len(g.Zone(mtg.Battlefield, 0)) < 4 {
			return game.Answer{Picks: q.Default}
		}
		if looked = len(g.Zone(mtg.Stack, 0)) > 0; looked {
			look(g, q)
		}
		return game.Answer{Picks: []int{1}, Stop: looked}
	}))
	if !looked {
		t.Fatal("nothing was cast")
	}
}

func TestAViewShowsTheTable(t *testing.T) {
	position(t, creature(t, "Secret", ""), false, func(g *game.Game, _ *game.Question) {
		table := view.Of(g, 0)
		cub, masked := table.Battlefield[1], table.Battlefield[3]
		want := view.Object{
			ID: cub.ID, Counters: map[string]int{"+1/+1": 1}, PrintedSize: &view.Size{Power: 1, Toughness: 2},
			Face: view.Face{
				Name: "Cub", Cost: "{9}{G}", Types: []string{"creature"}, Subtypes: []string{"Bear"}, Colors: "G", Size: &view.Size{Power: 4, Toughness: 5},
				Abilities: []view.Ability{{Text: "flying", Keyword: "flying", Granted: true}},
			},
		}
		if !reflect.DeepEqual(cub, want) {
			t.Errorf("got  %+v\nwant %+v", cub, want)
		}
		if spell := table.Stack[0]; spell.Name != "Zap" || !slices.Equal(spell.Targets, []view.ID{cub.ID}) || !strings.HasPrefix(spell.Text, "Destroy") {
			t.Errorf("the stack: %+v", table.Stack)
		}
		if theirs := table.Players[1]; theirs.Hand.Count != 1 || theirs.Library.Count != 6 || len(theirs.Hand.Seen) != 0 {
			t.Errorf("the opponent: %+v", theirs)
		}
		if !masked.FaceDown || masked.Name != "" || masked.Beneath != nil || masked.Size.Power != 2 {
			t.Errorf("their face-down creature: %+v", masked)
		}
		if own := view.Of(g, 1); own.Battlefield[3].Beneath.Name != "Secret" || own.Players[1].Hand.Seen[0].Name != "Secret" {
			t.Errorf("their own view: %+v", own)
		}
	})
}

func TestAViewDoesNotDependOnWhatIsHidden(t *testing.T) {
	var views []string
	for i, secret := range []*game.Def{creature(t, "Secret", ""), creature(t, "Mystery", "Trample")} {
		position(t, secret, i == 0, func(g *game.Game, _ *game.Question) {
			text, err := json.Marshal(view.Of(g, 0))
			if err != nil {
				t.Fatal(err)
			}
			views = append(views, string(text))
		})
	}
	if views[0] != views[1] {
		t.Errorf("the views differ:\n%s\n%s", views[0], views[1])
	}
}

func TestTheInspectorCatchesALeakingView(t *testing.T) {
	leaks := map[string]func(*game.Game, *view.Table){
		"the top of a library": func(g *game.Game, table *view.Table) {
			table.Players[1].Name = g.Object(g.Zone(mtg.Library, 1)[5]).Traits().Name
		},
		"a hand": func(g *game.Game, table *view.Table) { table.Players[1].Name = g.Describe(g.Zone(mtg.Hand, 1)[0]) },
		"a face-down permanent": func(g *game.Game, table *view.Table) {
			table.Battlefield[3].Cost = g.Object(g.Zone(mtg.Battlefield, 0)[3]).Printed().Cost.String()
		},
	}
	position(t, creature(t, "Secret", ""), false, func(g *game.Game, q *game.Question) {
		for name, leak := range leaks {
			inspector := sim.Inspector{View: func(g *game.Game, s game.Seat) *view.Table {
				table := view.Of(g, s)
				leak(g, table)
				return table
			}}
			if err := inspector.Check(g, q); err == nil || !strings.Contains(err.Error(), "has not seen") {
				t.Errorf("a view that shows %s: %v", name, err)
			}
		}
		if err := new(sim.Inspector).Check(g, q); err != nil {
			t.Errorf("the real view: %v", err)
		}
	})
}
