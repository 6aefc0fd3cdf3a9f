package view_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
	"github.com/verbatim-mtg/verbatim/internal/view"
)

func free(t *testing.T, name, types, text string) *game.Def {
	t.Helper()
	return def(t, card.Face{Name: name, Cost: "{0}", Type: types, Text: text})
}

// watch plays a turn in which the first player casts all that they can, in order, and picks the option at the given place.
// It returns what the viewer showed at each of that player's questions.
func watch(t *testing.T, v *view.Viewer, place int, placements ...game.Placement) (tables []*view.Table) {
	t.Helper()
	filler := slices.Repeat([]*game.Def{creature(t, "Filler", "")}, 5)
	g, err := game.New(&game.Config{Players: []game.Player{{Library: filler, Manual: true}, {Library: filler}}, Arranged: true})
	if err != nil {
		t.Fatal(err)
	}
	for _, p := range placements {
		if _, err := g.Arrange(p); err != nil {
			t.Fatal(err)
		}
	}
	g.Run(agent(func(g *game.Game, q *game.Question) game.Answer {
		if err := g.VerifyBlind(0, func() { view.NewViewer(0).Ask(g, q) }); err != nil {
			t.Error(err)
		}
		tables = append(tables, v.Ask(g, q))
		switch {
		case len(q.Actions) > 1 && len(g.Zone(mtg.Stack, 0)) == 0:
			return game.Answer{Picks: []int{1}}
		case q.Kind == game.Pick:
			return game.Answer{Picks: []int{place}}
		}
		return game.Answer{Picks: q.Default, Stop: g.Turn() > 1}
	}))
	return tables
}

func inHand(d *game.Def) game.Placement { return game.Placement{Def: d, Zone: mtg.Hand} }

func objects(table *view.Table) []view.Object {
	all := slices.Concat(table.Battlefield, table.Exile, table.Command, table.Aside)
	for _, item := range table.Stack {
		all = append(all, item.Object)
	}
	for _, p := range table.Players {
		all = slices.Concat(all, p.Hand.Seen, p.Library.Seen, p.Graveyard)
	}
	return all
}

// history is the IDs that objects of this name have had, and how each was last shown.
func history(t *testing.T, tables []*view.Table, name string) (ids []view.ID, last view.Object) {
	t.Helper()
	for _, table := range tables {
		used := []view.ID{0, 1, 2}
		for _, o := range objects(table) {
			if slices.Contains(used, o.ID) {
				t.Fatalf("%s has the ID %d, which is taken", o.Name, o.ID)
			}
			if used = append(used, o.ID); o.Name != name {
				continue
			}
			if last = o; !slices.Contains(ids, o.ID) {
				ids = append(ids, o.ID)
			}
		}
	}
	return ids, last
}

func TestIDsLastThroughZoneChangesAndAnUndo(t *testing.T) {
	cards := []game.Placement{
		inHand(free(t, "Idol", "Artifact", "When this artifact enters, create a Treasure token.")),
		inHand(free(t, "Sweep", "Sorcery", "Destroy all artifacts.")),
	}
	v := view.NewViewer(0)
	first := watch(t, v, 0, cards...)
	if end := first[len(first)-1]; len(end.Players[0].Graveyard) != 2 || end.Players[1].ID != 2 {
		t.Fatalf("the game ended as %+v", end)
	}
	for _, name := range []string{"Idol", "Sweep"} {
		if ids, _ := history(t, first, name); len(ids) != 1 {
			t.Errorf("%s has had the IDs %v", name, ids)
		}
	}
	both := slices.Concat(first, watch(t, v, 0, cards...))
	for _, name := range []string{"Idol", "Sweep", "Treasure Token"} {
		if ids, _ := history(t, both, name); len(ids) != 1 {
			t.Errorf("over two runs %s has had the IDs %v", name, ids)
		}
	}
}

func TestAFaceDownSpellIsFollowedToTheBattlefield(t *testing.T) {
	rock := game.Placement{Def: free(t, "Rock", "Artifact", "Creature spells cost {3} less to cast."), Zone: mtg.Battlefield}
	tables := watch(t, view.NewViewer(1), 0, rock, inHand(creature(t, "Secret", "Morph {9}")))
	if ids, last := history(t, tables, ""); len(ids) != 1 || !last.FaceDown || len(tables[len(tables)-1].Battlefield) != 2 {
		t.Errorf("it has had the IDs %v, and ends as %+v", ids, last)
	}
}

func TestIDsDoNotTellWhichKnownCardWasHidden(t *testing.T) {
	var games []string
	for place := range 2 {
		tables := watch(t, view.NewViewer(1), place,
			inHand(free(t, "Show", "Instant", "Reveal your hand.")),
			inHand(free(t, "Hide", "Sorcery", "Put a card from your hand on top of your library. Manifest the top card of your library.")),
			inHand(creature(t, "Secret", "")), inHand(creature(t, "Mystery", "")))
		if ids, _ := history(t, tables, "Secret"); len(ids) != 1 || len(tables[len(tables)-1].Battlefield) != 1 {
			t.Fatal("the hand was not revealed, or nothing was manifested")
		}
		text, err := json.Marshal(tables)
		if err != nil {
			t.Fatal(err)
		}
		games = append(games, string(text))
	}
	if games[0] != games[1] {
		t.Error("the views depend on which card was put back")
	}
}

func TestAnOptionThatIsInNoZoneIsShownAside(t *testing.T) {
	tables := watch(t, view.NewViewer(0), 0,
		game.Placement{Def: free(t, "Urn", "Artifact", "When this artifact is put into a graveyard from the battlefield, you gain 1 life."), Zone: mtg.Battlefield},
		game.Placement{Def: free(t, "Jar", "Artifact", "When Jar is put into a graveyard from the battlefield, draw a card."), Zone: mtg.Battlefield},
		inHand(free(t, "Sweep", "Sorcery", "Destroy all artifacts.")))
	history(t, tables, "Urn")
	i := slices.IndexFunc(tables, func(table *view.Table) bool { return len(table.Aside) > 0 })
	if i < 0 || len(tables[i].Aside) != 2 || tables[i].Aside[0].Name != "Urn" || tables[i].Row(tables[i].Aside[0].ID) == 0 {
		t.Fatal("the sources of the triggered abilities are not shown")
	}
	if item := tables[i+1].Stack[1]; !strings.HasPrefix(item.Text, "When Jar is") || !item.IsTrigger {
		t.Errorf("the ability is %+v", item)
	}
}

func TestChoicesLinksEmblemsAndBlanksShow(t *testing.T) {
	blank := creature(t, "Husk", "")
	blank.Blank = true
	tables := watch(t, view.NewViewer(0), 1, game.Placement{Def: blank, Owner: 1, Zone: mtg.Battlefield},
		inHand(free(t, "Prism", "Artifact", "As Prism enters, choose a color.\nCreatures of the chosen color get +1/+1.")),
		inHand(free(t, "Cage", "Enchantment", "When this enchantment enters, exile target creature until this enchantment leaves the battlefield.")),
		inHand(free(t, "Vow", "Sorcery", `You get an emblem with "Creatures you control get +1/+1."`)))
	_, prism := history(t, tables, "Prism")
	_, cage := history(t, tables, "Cage")
	_, husk := history(t, tables, "Husk")
	_, emblem := history(t, tables, "Emblem")
	if !slices.Equal(prism.Chosen, []string{"blue"}) || prism.Abilities[0].Text != "As Prism enters, choose a color." || prism.Blank || prism.Emblem {
		t.Errorf("the permanent with a choice: %+v", prism)
	}
	if !husk.Blank || husk.ExiledWith != cage.ID || cage.ID == 0 || !emblem.Emblem {
		t.Errorf("the exiled blank: %+v; the emblem: %+v", husk, emblem)
	}
}
