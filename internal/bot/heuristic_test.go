package bot

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/catalog"
	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

var madeUp = []card.MadeUp{
	{Name: "Rat", Cost: "{B}", Type: "Creature — Rat", PT: "1/1"},
	{Name: "Bear", Cost: "{1}{G}", Type: "Creature — Bear", PT: "2/2"},
	{Name: "Ogre", Cost: "{2}{G}", Type: "Creature — Ogre", PT: "3/3"},
	{Name: "Giant", Cost: "{4}{G}", Type: "Creature — Giant", PT: "5/5"},
	{Name: "Bird", Cost: "{1}{U}", Type: "Creature — Bird", PT: "2/1", Text: "Flying"},
	{Name: "Berserker", Cost: "{R}", Type: "Creature — Berserker", PT: "1/1", Text: "This creature attacks each combat if able."},
	{Name: "Assassin", Cost: "{B}", Type: "Creature — Assassin", PT: "1/1", Text: "When this creature enters, destroy target creature."},
	{Name: "Slay", Cost: "{B}", Type: "Instant", Text: "Destroy target creature."},
	{Name: "Zap", Cost: "{R}", Type: "Instant", Text: "Zap deals 3 damage to any target."},
	{Name: "Swell", Cost: "{G}", Type: "Instant", Text: "Target creature gets +3/+3 until end of turn."},
	{Name: "Deny", Cost: "{U}", Type: "Instant", Text: "Counter target spell."},
	{Name: "Doom", Cost: "{B}", Type: "Sorcery", Text: "Destroy all creatures."},
	{Name: "Armor", Cost: "{W}", Type: "Enchantment — Aura", Text: "Enchant creature\nEnchanted creature gets +2/+2."},
	{Name: "Chains", Cost: "{W}", Type: "Enchantment — Aura", Text: "Enchant creature\nEnchanted creature can't attack or block."},
	{Name: "Club", Cost: "{1}", Type: "Artifact — Equipment", Text: "Equipped creature gets +1/+1.\nEquip {0}"},
	{Name: "Altar", Cost: "{1}", Type: "Artifact", Text: "Sacrifice a creature: You gain 1 life."},
	{Name: "Spring", Cost: "{1}", Type: "Enchantment", Text: "Whenever you gain life, you may gain 1 life."},
	{Name: "Fountain", Cost: "{1}", Type: "Artifact", Text: "{0}: You gain 1 life."},
	{Name: "Smash", Cost: "{G}", Type: "Instant", Text: "Destroy target artifact."},
	{Name: "Crypt", Cost: "{0}", Type: "Artifact", Text: "{T}, Sacrifice this artifact: Exile target player's graveyard."},
	{Name: "Ritual", Cost: "{B}", Type: "Instant", Text: "Add {B}{B}{B}."},
	{Name: "Ghoul", Cost: "{2}{B}", Type: "Creature — Zombie", PT: "4/4"},
	{Name: "Purge", Cost: "{B}", Type: "Sorcery", Text: "Discard a card. You gain 1 life."},
	{Name: "Mist", Cost: "{G}", Type: "Instant", Text: "Prevent all combat damage that would be dealt this turn."},
	{Name: "Sprite", Cost: "{U}", Type: "Creature — Faerie", PT: "1/1"},
	{Name: "Grove", Type: "Land — Forest", Text: "As this land enters, you may pay 2 life. If you don't, it enters tapped."},
	{Name: "Blink", Cost: "{W}", Type: "Instant", Text: "Exile target creature you control, then return it to the battlefield under its owner's control."},
	{Name: "Raise", Cost: "{B}", Type: "Sorcery", Text: "Return target creature card from your graveyard to the battlefield."},
}

var cards = func() *catalog.Catalog {
	var list []*card.Card
	for _, m := range madeUp {
		c, err := m.Card()
		if err != nil {
			panic(err)
		}
		list = append(list, c)
	}
	return catalog.New(card.NewPool(list))
}()

func def(t *testing.T, name string) *game.Def {
	t.Helper()
	e, err := cards.Find(name)
	if err != nil {
		t.Fatal(err)
	}
	if !e.Supported() {
		t.Fatalf("%s: %v", name, e.Refusal)
	}
	return e.Def
}

// side is one player's part of a position.
type side struct {
	life              int // 0 for 20
	battlefield, hand string
}

type agentFunc func(*game.Game, *game.Question) game.Answer

func (f agentFunc) Answer(g *game.Game, q *game.Question) game.Answer { return f(g, q) }

// reckless does everything that it can: it takes the last action, and attacks and blocks with all.
func reckless(_ *game.Game, q *game.Question) game.Answer {
	switch q.Kind {
	case game.Priority:
		return game.Answer{Picks: []int{len(q.Actions) - 1}}
	case game.Attackers, game.Blockers:
		var picks []int
		for i := range q.Options {
			picks = append(picks, i, 0)
		}
		return legal(q, picks)
	}
	return game.Answer{Picks: q.Default}
}

// playTurn plays one turn between the heuristic bot, in seat 0, and a reckless opponent.
func playTurn(t *testing.T, first game.Seat, sides ...side) *game.Game {
	t.Helper()
	g, err := game.New(&game.Config{Players: make([]game.Player, 2), Arranged: true, First: first})
	if err != nil {
		t.Fatal(err)
	}
	for seat, s := range sides {
		for zone, names := range []string{s.battlefield, s.hand} {
			for name := range strings.FieldsSeq(names) {
				where := []mtg.Zones{mtg.Battlefield, mtg.Hand}[zone]
				if _, err := g.Arrange(game.Placement{Def: def(t, name), Owner: game.Seat(seat), Zone: where}); err != nil {
					t.Fatal(err)
				}
			}
		}
		if s.life != 0 {
			g.SetLife(game.Seat(seat), s.life)
		}
	}
	g.StepEnded = func(_ int, step mtg.Steps) bool { return step == mtg.Cleanup }
	agents := []game.Agent{Heuristic.New(), agentFunc(reckless)}
	g.Run(agentFunc(func(g *game.Game, q *game.Question) game.Answer { return agents[q.Seat].Answer(g, q) }))
	return g
}

// describe gives each player's life and permanents, with lands only if asked.
func describe(g *game.Game, lands bool) string {
	var sides []string
	for seat := range game.Seat(2) {
		var names []string
		for _, id := range g.Zone(mtg.Battlefield, seat) {
			if o := g.Object(id); o.Controller() == seat && (lands || !isType(o, mtg.Land)) {
				name := o.Traits().Name
				if o.Host() != 0 {
					name += ">" + g.Describe(o.Host())
				}
				names = append(names, name)
			}
		}
		slices.Sort(names)
		sides = append(sides, strings.TrimSpace(fmt.Sprint(g.Life(seat), " ", strings.Join(names, " "))))
	}
	return strings.Join(sides, " | ")
}

func TestHeuristicPlays(t *testing.T) {
	const mine, theirs = 0, 1
	for _, test := range []struct {
		name     string
		turn     game.Seat
		me, them side
		want     string
	}{
		{"plays the land that casts its spell", mine, side{0, "Island", "Island Mountain Forest Bear"}, side{}, "20 Bear | 20"},
		{"spends all its mana", mine, side{0, "Forest Forest Forest Forest", "Ogre Bear Bear"}, side{}, "20 Bear Bear | 20"},
		{"keeps an instant for the opponent's turn", mine, side{0, "Swamp", "Slay"}, side{0, "Giant", ""}, "20 | 20 Giant"},
		{"destroys the best creature", theirs, side{0, "Swamp", "Slay"}, side{0, "Bear Giant Ogre", ""}, "15 | 20 Bear Ogre"},
		{"spares its own creature", mine, side{0, "Swamp Swamp Bear", "Slay Assassin"}, side{}, "20 Bear | 18"},
		{"burns what it can kill", theirs, side{0, "Mountain", "Zap"}, side{0, "Giant Ogre Rat", ""}, "14 | 20 Giant Rat"},
		{"keeps burn for later", mine, side{0, "Mountain", "Zap"}, side{}, "20 | 20"},
		{"burns for the win", mine, side{0, "Mountain", "Zap"}, side{3, "Ogre", ""}, "20 | 0 Ogre"},
		{"sweeps when behind", mine, side{0, "Swamp Rat", "Doom"}, side{0, "Giant Ogre", ""}, "20 | 20"},
		{"does not sweep when ahead", mine, side{0, "Swamp Bird", "Doom"}, side{0, "Rat", ""}, "20 Bird | 18 Rat"},
		{"puts each Aura on the right side", mine, side{0, "Plains Plains Bird", "Armor Chains"}, side{0, "Rat Giant", ""},
			"20 Armor>Bird Bird Chains>Giant | 16 Giant Rat"},
		{"equips", mine, side{0, "Club Bear", ""}, side{}, "20 Bear Club>Bear | 17"},
		{"does not sacrifice for a trifle", mine, side{0, "Altar Bear", ""}, side{}, "20 Altar Bear | 18"},
		{"stays out of a losing attack", mine, side{0, "Bear Bird", ""}, side{0, "Ogre", ""}, "20 Bear Bird | 18 Ogre"},
		{"keeps a blocker when it would die", mine, side{3, "Bird", ""}, side{0, "Ogre", ""}, "3 Bird | 20 Ogre"},
		{"attacks with all for the win", mine, side{0, "Bear Bear Bear", ""}, side{4, "Giant", ""}, "20 Bear Bear Bear | 0 Giant"},
		{"attacks as it must and as it likes", mine, side{0, "Berserker Bird", ""}, side{0, "Ogre", ""}, "20 Bird | 18 Ogre"},
		{"blocks to kill", theirs, side{0, "Ogre", ""}, side{0, "Bear Giant", ""}, "15 Ogre | 20 Giant"},
		{"blocks with two", theirs, side{0, "Ogre Ogre", ""}, side{0, "Giant", ""}, "20 Ogre | 20"},
		{"takes damage that it can afford", theirs, side{0, "Rat", ""}, side{0, "Giant", ""}, "15 Rat | 20 Giant"},
		{"gives up a creature to live", theirs, side{5, "Rat", ""}, side{0, "Giant", ""}, "5 | 20 Giant"},
		{"wins a fight with a trick", theirs, side{0, "Forest Bear", "Swell"}, side{0, "Bear", ""}, "20 Bear | 20"},
		{"saves a creature from burn", theirs, side{0, "Ogre Forest", "Swell"}, side{0, "Swamp", ""}, "20 Ogre | 20"},
		{"counters a threat", theirs, side{0, "Island", "Deny"}, side{0, "Forest Forest Forest", "Ogre"}, "20 | 20"},
		{"keeps mana for a counterspell", mine, side{0, "Island", "Deny Sprite"}, side{0, "", "Ogre Ogre"}, "20 | 20"},
		{"casts a ritual for a spell", mine, side{0, "Swamp", "Ritual Ghoul"}, side{}, "20 Ghoul | 20"},
		{"discards what it can bring back", mine, side{0, "Swamp Swamp", "Purge Raise Giant Bear"}, side{}, "21 Giant | 20"},
		{"fogs a lethal attack", theirs, side{5, "Forest", "Mist"}, side{0, "Giant", ""}, "5 | 20 Giant"},
		{"pays life for a land that it uses", mine, side{0, "Forest", "Grove Bear"}, side{}, "18 Bear | 20"},
		{"pays none for one that it does not", mine, side{0, "Forest", "Grove Giant"}, side{}, "20 | 20"},
		{"adds up its burn for the win", mine, side{0, "Mountain Mountain", "Zap Zap"}, side{6, "Ogre", ""}, "20 | 0 Ogre"},
		{"blinks what would be destroyed", theirs, side{0, "Plains Ogre", "Blink"}, side{0, "Swamp", "Slay"}, "20 Ogre | 20"},
		{"does not counter itself", mine, side{0, "Island Swamp", "Deny Rat"}, side{}, "20 Rat | 20"},
	} {
		t.Run(test.name, func(t *testing.T) {
			if got := describe(playTurn(t, test.turn, test.me, test.them), false); got != test.want {
				t.Errorf("got %q, want %q", got, test.want)
			}
		})
	}
}

func TestHeuristicLeavesLoops(t *testing.T) {
	g := playTurn(t, 0, side{0, "Club Bear Bear Ogre", ""}, side{})
	if begun, _ := g.Attempts(); begun != 1 {
		t.Errorf("equipped %d times, want once", begun)
	}
	g = playTurn(t, 0, side{1, "Fountain", ""}, side{})
	if g.Result().Outcome != game.Playing || g.Life(0) < 20 {
		t.Errorf("got %+v at %d life, want a turn that gains life and ends", g.Result(), g.Life(0))
	}
	g = playTurn(t, 0, side{1, "Fountain Spring", ""}, side{})
	if g.Result().Outcome != game.Playing || g.Life(0) <= maxAccepted {
		t.Errorf("got %+v at %d life, want a turn that repeats an optional trigger and ends", g.Result(), g.Life(0))
	}
}

func starterDeck(t *testing.T, name string) (library []*game.Def) {
	list, _ := card.StarterDeck(name)
	for _, c := range list {
		library = append(library, slices.Repeat([]*game.Def{def(t, c.Name)}, c.Count)...)
	}
	return library
}

func TestHeuristicMulligans(t *testing.T) {
	for lands, want := range map[int]int{0: 2, 60: 2} {
		library := slices.Concat(slices.Repeat([]*game.Def{def(t, "Forest")}, lands), slices.Repeat([]*game.Def{def(t, "Bear")}, 60-lands))
		seven := slices.Concat(slices.Repeat([]*game.Def{def(t, "Forest")}, 3), slices.Repeat([]*game.Def{def(t, "Bear")}, 4))
		g, err := game.New(&game.Config{Players: []game.Player{{Library: library}, {Library: seven}}})
		if err != nil {
			t.Fatal(err)
		}
		g.StepEnded = func(int, mtg.Steps) bool { return true }
		if g.Run(Heuristic.New()); g.Mulligans(0) != want || g.Mulligans(1) != 0 {
			t.Errorf("took %d mulligans with %d lands and %d with a good hand", g.Mulligans(0), lands, g.Mulligans(1))
		}
	}
}

// The same turn is played with the hidden cards changed. Nothing is drawn in it, so every answer must be the same.
func TestHeuristicIgnoresHiddenCards(t *testing.T) {
	hidden := slices.Concat(starterDeck(t, "green"), starterDeck(t, "white"))
	chance := rand.New(rand.NewPCG(1, 1))
	var first []string
	for range 30 {
		g, _ := game.New(&game.Config{Players: make([]game.Player, 2), Arranged: true})
		place := func(d *game.Def, owner game.Seat, zone mtg.Zones) {
			if _, err := g.Arrange(game.Placement{Def: d, Owner: owner, Zone: zone}); err != nil {
				t.Fatal(err)
			}
		}
		for _, name := range []string{"Swamp", "Swamp", "Swamp", "Island"} {
			place(def(t, name), 0, mtg.Battlefield)
		}
		for _, name := range []string{"Mind Rot", "Omenspeaker", "Phyrexian Rager", "Divination"} {
			place(def(t, name), 0, mtg.Hand)
		}
		for i := range 12 {
			place(hidden[chance.IntN(len(hidden))], 0, mtg.Library)
			place(hidden[chance.IntN(len(hidden))], 1, []mtg.Zones{mtg.Library, mtg.Library, mtg.Hand}[i%3])
		}
		var gains []string
		g.Run(agentFunc(func(g *game.Game, q *game.Question) game.Answer {
			h := &heuristic{}
			if h.Answer(g, q); len(h.plays) == 0 {
				return game.Answer{Picks: q.Default[:0:0], Stop: true}
			}
			for _, p := range h.plays {
				gains = append(gains, fmt.Sprint(g.Describe(p.object), p.gain))
			}
			return game.Answer{Stop: true}
		}))
		if first == nil {
			first = gains
		}
		if len(gains) != 4 || !slices.Equal(gains, first) {
			t.Fatalf("weighed its four spells as %v, and before as %v", gains, first)
		}
	}
}

func TestABotWithPlentyActivatesNothing(t *testing.T) {
	for lands, activates := range map[int]bool{plenty - 1: true, plenty: false} {
		g := playTurn(t, 1, side{battlefield: "Fountain" + strings.Repeat(" Forest", lands)}, side{})
		if gained := g.Life(0) > 20; gained != activates {
			t.Errorf("with %d lands it is at %d life", lands, g.Life(0))
		}
	}
}
