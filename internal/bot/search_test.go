package bot

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/catalog"
	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

var secretive = func() *catalog.Catalog {
	var list []*card.Card
	for _, m := range []card.MadeUp{
		{Name: "Cub", Cost: "{1}{G}", Type: "Creature — Bear", PT: "2/2"},
		{Name: "Seer", Cost: "{2}", Type: "Creature — Elf", PT: "1/2", Text: "When this creature enters, scry 2."},
		{Name: "Scout", Cost: "{2}", Type: "Creature — Elf", PT: "1/1", Text: "When this creature enters, you may search your library for a creature card, put it into your hand, then shuffle."},
		{Name: "Looter", Cost: "{1}", Type: "Creature — Elf", PT: "1/1", Text: "Whenever this creature attacks, you may draw a card. If you do, discard a card."},
		{Name: "Gambler", Cost: "{3}", Type: "Creature — Elf", PT: "2/2", Text: "When this creature enters, you may manifest the top card of your library."},
		{Name: "Rot", Cost: "{2}", Type: "Sorcery", Text: "Target player discards two cards."},
		{Name: "Dart", Cost: "{G}", Type: "Instant", Text: "Dart deals 2 damage to any target."},
		{Name: "Lurker", Cost: "{7}{U}", Type: "Creature — Beast", PT: "6/6", Text: "Deathtouch\nMorph {G}"},
		{Name: "Skulker", Cost: "{7}{U}", Type: "Creature — Beast", PT: "0/1", Text: "Morph {G}"},
		{Name: "Golem", Cost: "{7}", Type: "Artifact Creature — Golem", PT: "6/5", Text: "Prototype {1}{G} — 2/3"},
		{Name: "Angel", Cost: "{7}", Type: "Artifact", Text: "You can't lose the game."},
		{Name: "Ambush", Cost: "{G}", Type: "Instant", Text: "Destroy all attacking creatures."},
		{Name: "Dud", Cost: "{G}", Type: "Sorcery", Text: "You gain 1 life."},
		{Name: "Well", Cost: "{1}", Type: "Enchantment", Text: "Whenever you gain life, you may gain 1 life."},
		{Name: "Tap", Cost: "{1}", Type: "Artifact", Text: "{0}: You gain 1 life."},
	} {
		c, err := m.Card()
		if err != nil {
			panic(err)
		}
		list = append(list, c)
	}
	return catalog.New(card.NewPool(list))
}()

// copiesOf gives some copies of each of the named cards.
func copiesOf(t *testing.T, n int, names string) (list []*game.Def) {
	t.Helper()
	for name := range strings.FieldsSeq(names) {
		e, err := secretive.Find(name)
		if err != nil || !e.Supported() {
			t.Fatalf("%s: %v, %+v", name, err, e)
		}
		list = append(list, slices.Repeat([]*game.Def{e.Def}, n)...)
	}
	return list
}

func secretiveGame(t *testing.T, seed uint64, manual bool) *game.Game {
	t.Helper()
	p := game.Player{Manual: manual, Library: append(copiesOf(t, 16, "Forest"), copiesOf(t, 3, "Cub Seer Scout Looter Gambler Rot Dart Lurker Skulker")...)}
	return begun(t, &game.Config{Players: []game.Player{p, p}, Seed: seed})
}

func begun(t *testing.T, config *game.Config) *game.Game {
	t.Helper()
	g, err := game.New(config)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// verdict is a new bot's answer. Of the search bot it includes how long it thought, which the least leak would change.
func verdict(b Bot, g *game.Game, q *game.Question) string {
	b.Reset(1)
	answer := fmt.Sprint(b.Answer(g, q))
	if s, ok := b.(*search); ok {
		return fmt.Sprint(answer, s.used, len(s.chosen))
	}
	return answer
}

// peeker answers with the names of the cards in one place that it has not seen.
type peeker struct {
	Bot
	zone mtg.Zones
}

func (p peeker) Answer(g *game.Game, q *game.Question) (a game.Answer) {
	for _, id := range g.Zone(p.zone, 1-q.Seat) {
		if o := g.Object(id); !o.SeenBy(q.Seat) {
			a.Name += o.Def().Name
		}
	}
	return a
}

var peekers = map[string]Bot{
	"hands":           peeker{Random.New(), mtg.Hand},
	"libraries":       peeker{Random.New(), mtg.Library},
	"face-down cards": peeker{Random.New(), mtg.Battlefield},
}

func TestNoChoiceChangesWhenHiddenCardsAreRearranged(t *testing.T) {
	honest := map[string]Bot{"heuristic": Heuristic.New(), "search": NewSearch(24, 1)}
	caught, atPriority, resolving := map[string]bool{}, 0, 0
	for seed := range uint64(3) {
		players := []Bot{Heuristic.New(), Random.New()}
		players[1].Reset(seed)
		secretiveGame(t, seed, false).Run(agentFunc(func(g *game.Game, q *game.Question) game.Answer {
			if !hasChoice(g, q) {
				return players[q.Seat].Answer(g, q)
			}
			if q.Kind == game.Priority {
				atPriority++
			} else if g.Resolving() != 0 {
				resolving++
			}
			other := g.Clone(nil)
			other.Redeal(q.Seat, 99)
			other.Run(agentFunc(func(other *game.Game, again *game.Question) game.Answer {
				for name, b := range honest {
					if was, is := verdict(b, g, q), verdict(b, other, again); was != is {
						t.Errorf("seed %d, turn %d, %q: %s answers %s, and %s once hidden cards have moved", seed, g.Turn(), q.Why, name, was, is)
					}
				}
				for place, b := range peekers {
					caught[place] = caught[place] || verdict(b, g, q) != verdict(b, other, again)
				}
				return game.Answer{Stop: true}
			}))
			return players[q.Seat].Answer(g, q)
		}))
	}
	if atPriority < 60 || resolving < 15 {
		t.Errorf("only %d positions were at priority, and %d in mid-resolution", atPriority, resolving)
	}
	for place := range peekers {
		if !caught[place] {
			t.Errorf("a bot that looks at %s would pass", place)
		}
	}
}

// The search knows the deck lists, so only the heuristic can be shown games that have different cards in them.
func TestTheHeuristicPlaysAlikeWhenHiddenCardsAreReplaced(t *testing.T) {
	// answers lists what the heuristic and each peeker say, until seat 0 sees one of the cards that differ.
	answers := func(seed uint64, morph, spell string) map[string][]string {
		common := append(copiesOf(t, 16, "Forest"), copiesOf(t, 4, "Cub Seer Looter Dart")...)
		g := begun(t, &game.Config{Seed: seed, Players: []game.Player{
			{Library: slices.Concat(common, copiesOf(t, 1, spell))},
			{Library: slices.Concat(common, copiesOf(t, 6, morph+" "+spell))},
		}})
		said, b := map[string][]string{}, Heuristic.New()
		g.Run(agentFunc(func(g *game.Game, q *game.Question) game.Answer {
			if q.Seat == 1 {
				if i := slices.IndexFunc(q.Actions, func(a game.Action) bool {
					return a.Kind == game.PlayLand || a.Kind == game.Cast && a.Face.Types&mtg.Creature != 0
				}); i >= 0 {
					return game.Answer{Picks: []int{i}}
				}
				return game.Answer{Picks: q.Default}
			}
			for _, id := range slices.Concat(g.Zone(mtg.Hand, 0), g.Zone(mtg.Library, 0), g.Zone(mtg.Graveyard, 0), g.Zone(mtg.Graveyard, 1)) {
				if o := g.Object(id); o.SeenBy(0) && (o.Def().Name == morph || o.Def().Name == spell) {
					return game.Answer{Stop: true}
				}
			}
			for place, p := range peekers {
				said[place] = append(said[place], verdict(p, g, q))
			}
			answer := b.Answer(g, q)
			said["heuristic"] = append(said["heuristic"], fmt.Sprint(answer))
			return answer
		}))
		return said
	}
	caught, compared := map[string]bool{}, 0
	for seed := range uint64(40) {
		one, other := answers(seed, "Lurker", "Ambush"), answers(seed, "Skulker", "Dud")
		if compared += len(one["heuristic"]); !slices.Equal(one["heuristic"], other["heuristic"]) {
			t.Errorf("seed %d: it answers\n%v\nand with other hidden cards\n%v", seed, one["heuristic"], other["heuristic"])
		}
		for place := range peekers {
			caught[place] = caught[place] || !slices.Equal(one[place], other[place])
		}
	}
	for place := range peekers {
		if !caught[place] || compared < 500 {
			t.Errorf("in %d answers, a bot that looks at %s was caught: %v", compared, place, caught[place])
		}
	}
}

// seated answers for each seat with its bot, and fails the test on an illegal answer.
func seated(t *testing.T, bots ...Bot) agentFunc {
	return func(g *game.Game, q *game.Question) game.Answer {
		if q.Rejected != nil {
			t.Fatalf("turn %d, %q: %v", g.Turn(), q.Why, q.Rejected)
		}
		return bots[q.Answerer].Answer(g, q)
	}
}

func TestSearchPlaysAlikeOnAnyNumberOfCores(t *testing.T) {
	fingerprint := func(b Bot) uint64 {
		g := secretiveGame(t, 1, false)
		b.Reset(1)
		g.Run(seated(t, b, Heuristic.New()))
		return g.Fingerprint()
	}
	one := fingerprint(NewSearch(80, 1))
	if fingerprint(NewSearch(80, 4)) != one {
		t.Error("the game is different on four cores")
	}
	if fingerprint(Heuristic.New()) == one {
		t.Error("the search never left the heuristic's line")
	}
}

func TestACloneOfTheSearchPlaysOnAlike(t *testing.T) {
	type fork struct {
		g    *game.Game
		bots []Bot
	}
	g, bots := secretiveGame(t, 2, false), []Bot{NewSearch(30, 1), Heuristic.New()}
	var forks []fork
	forked := map[game.Kind]bool{}
	g.Run(agentFunc(func(g *game.Game, q *game.Question) game.Answer {
		if q.Seat == 0 && g.Turn() > 6 && !forked[q.Kind] {
			forked[q.Kind], forks = true, append(forks, fork{g.Clone(nil), []Bot{bots[0].Clone(), bots[1].Clone()}})
		}
		return bots[q.Answerer].Answer(g, q)
	}))
	for i, f := range forks {
		if f.g.Run(seated(t, f.bots...)); f.g.Fingerprint() != g.Fingerprint() {
			t.Errorf("clone %d played on differently", i)
		}
	}
	if len(forks) < 3 {
		t.Errorf("it was cloned at only %d kinds of question", len(forks))
	}
}

// arranged sets up a game with a list of cards on the battlefield, in hand and in the library of each seat.
func arranged(t *testing.T, manual bool, sides ...[3][]*game.Def) *game.Game {
	t.Helper()
	players := make([]game.Player, len(sides))
	players[0].Manual = manual
	g := begun(t, &game.Config{Players: players, Arranged: true})
	for seat, side := range sides {
		side[2] = append(side[2], copiesOf(t, 12, "Forest")...)
		for i, zone := range []mtg.Zones{mtg.Battlefield, mtg.Hand, mtg.Library} {
			for _, def := range side[i] {
				if _, err := g.Arrange(game.Placement{Def: def, Owner: game.Seat(seat), Zone: zone}); err != nil {
					t.Fatal(err)
				}
			}
		}
	}
	g.StepEnded = func(_ int, step mtg.Steps) bool { return step == mtg.Cleanup }
	return g
}

// A hint is a new bot's answer to a person's question, which may be about a payment.
func TestHintsWinForAManualSeat(t *testing.T) {
	g := arranged(t, true, [3][]*game.Def{copiesOf(t, 2, "Forest Cub"), copiesOf(t, 2, "Dart")}, [3][]*game.Def{copiesOf(t, 1, "Lurker")})
	g.SetLife(1, 6)
	g.SetLife(0, 4)
	payments, opponent := 0, Heuristic.New()
	result := g.Run(agentFunc(func(g *game.Game, q *game.Question) game.Answer {
		if q.Why == game.WhyPayment {
			payments++
		}
		return seated(t, NewSearch(DefaultBudget, 1), opponent)(g, q)
	}))
	if result.Outcome != game.Won || result.Winner != 0 || payments == 0 {
		t.Errorf("%+v, with the opponent at %d life, after %d payments", result, g.Life(1), payments)
	}
	whole := secretiveGame(t, 3, true)
	if result := whole.Run(seated(t, NewSearch(30, 1), Random.New())); result.Outcome != game.Won || result.Winner != 0 {
		t.Errorf("a whole game against the random bot: %+v", result)
	}
}

func TestSearchIsBoundedInLoopsAndCrowds(t *testing.T) {
	const budget = 40
	for name, test := range map[string]struct {
		battlefield []*game.Def
		least, most int
	}{
		"a free ability":     {copiesOf(t, 1, "Tap"), 1, 2 * budgetsPerTurn * budget},
		"an optional loop":   {copiesOf(t, 1, "Tap Well"), 1, 2 * budgetsPerTurn * budget},
		"a crowd":            {copiesOf(t, 40, "Cub Forest"), 1, 2 * budgetsPerTurn * budget},
		"too many to search": {copiesOf(t, maxCrowd, "Cub Forest"), 0, 0},
	} {
		g, b := arranged(t, false, [3][]*game.Def{test.battlefield}, [3][]*game.Def{}), NewSearch(budget, 1)
		g.SetLife(1, 5000)
		result := g.Run(seated(t, b, Heuristic.New()))
		if used := b.(*search).used; result.Outcome != game.Playing || used < test.least || used > test.most {
			t.Errorf("%s: %+v after %d simulations", name, result, used)
		}
	}
}

func TestALineWithAPrototypedSpellCanBeFollowedInACopy(t *testing.T) {
	g := arranged(t, false, [3][]*game.Def{copiesOf(t, 2, "Forest"), copiesOf(t, 1, "Golem")}, [3][]*game.Def{})
	followed := false
	g.Run(agentFunc(func(g *game.Game, q *game.Question) game.Answer {
		i := slices.IndexFunc(q.Actions, func(a game.Action) bool { return a.Using() == "prototype" })
		if i < 0 {
			return game.Answer{Picks: q.Default}
		}
		l := line{moveOf(g, q, game.Answer{Picks: []int{i}})}
		g.Clone(nil).Run(agentFunc(func(c *game.Game, again *game.Question) game.Answer {
			_, _, followed = l.follow(c, again)
			return game.Answer{Stop: true}
		}))
		return game.Answer{Stop: true}
	}))
	if !followed {
		t.Error("the copy does not have the action")
	}
}
