package sim

import (
	"math"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/verbatim-mtg/verbatim/internal/bot"
	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/catalog"
	"github.com/verbatim-mtg/verbatim/internal/deck"
	"github.com/verbatim-mtg/verbatim/internal/game"
)

var starters = catalog.New(card.NewPool())

// fixed deals the same table every time.
type fixed struct{ table Table }

func (f *fixed) Deal(int, *rand.Rand) Table { return f.table }

func match(t testing.TB, cards *catalog.Catalog, bots []bot.Kind, sources ...string) *fixed {
	t.Helper()
	table := Table{Bots: bots}
	for _, source := range sources {
		d, err := deck.Load(source, cards.Pool())
		if err != nil {
			t.Fatal(err)
		}
		player, _, err := cards.Seat(d, false)
		if err != nil {
			t.Fatal(err)
		}
		table.Players, table.Commander = append(table.Players, player), len(d.Commander) > 0
	}
	return &fixed{table}
}

func clean(t testing.TB, r *Report) *Report {
	t.Helper()
	for _, g := range append(r.Faults.Commonest(3), r.Unfinished.Commonest(3)...) {
		t.Errorf("game %d, and %d in all: %s\n%s", g.Game, g.Count, g.What, g.Stack)
	}
	r.Elapsed = 0
	return r
}

var (
	randoms = []bot.Kind{bot.Random, bot.Random}
	mixed   = []bot.Kind{bot.Heuristic, bot.Random}
)

func TestGamesDependOnlyOnSeedAndNumber(t *testing.T) {
	m := match(t, starters, mixed, "red", "green")
	whole := clean(t, Run(m, Options{Games: 60, Seed: 1, Workers: 1}))
	if parallel := clean(t, Run(m, Options{Games: 60, Seed: 1, Workers: 7})); !reflect.DeepEqual(parallel, whole) {
		t.Errorf("7 workers: %+v\n1 worker: %+v", parallel, whole)
	}
	alone := &Report{}
	for i := range 60 {
		alone.add(Run(m, Options{First: i, Games: 1, Seed: 1}))
	}
	if !reflect.DeepEqual(alone, whole) {
		t.Errorf("one at a time: %+v\ntogether: %+v", alone, whole)
	}
	if Run(m, Options{Games: 60, Seed: 1, Check: true}).Fingerprint != whole.Fingerprint {
		t.Error("checking changes the games")
	}
	if Run(m, Options{Games: 60, Seed: 2}).Fingerprint == whole.Fingerprint {
		t.Error("another seed gives the same games")
	}
}

func TestFirstTurnRotates(t *testing.T) {
	// With seven cards each, whoever takes the second turn cannot draw.
	forest, _ := starters.Find("Forest")
	seven := game.Player{Library: []*game.Def{forest.Def, forest.Def, forest.Def, forest.Def, forest.Def, forest.Def, forest.Def}}
	m := &fixed{table: Table{Players: []game.Player{seven, seven}, Bots: randoms}}
	for i := range 4 {
		if r := clean(t, Run(m, Options{First: i, Games: 1})); r.Wins[i%2] != 1 || r.Turns != 2 {
			t.Errorf("game %d: wins %v after %d turns", i, r.Wins[:2], r.Turns)
		}
	}
}

type dealerFunc func(*rand.Rand) Table

func (f dealerFunc) Deal(_ int, chance *rand.Rand) Table { return f(chance) }

func TestAPanicCostsOnlyItsGame(t *testing.T) {
	m := match(t, starters, randoms, "red", "green")
	faulty := dealerFunc(func(chance *rand.Rand) Table {
		if chance.IntN(4) == 0 {
			return Table{Players: []game.Player{{Library: []*game.Def{nil}}, {}}, Bots: randoms}
		}
		return m.table
	})
	r := Run(faulty, Options{Games: 40, Workers: 3})
	faults := r.Faults.Commonest(2)
	if len(faults) != 1 || !strings.HasPrefix(faults[0].What, "panic in game.") || faults[0].Stack == "" {
		t.Fatalf("faults: %+v", faults)
	}
	if wins := r.Wins[0] + r.Wins[1]; wins == 0 || wins+faults[0].Count != 40 || r.Draws != 0 {
		t.Errorf("%d wins, %d draws and %d faults in 40 games", wins, r.Draws, faults[0].Count)
	}
	if Run(faulty, Options{First: faults[0].Game, Games: 1}).Faults.Total() != 1 {
		t.Errorf("game %d has no fault when played alone", faults[0].Game)
	}
}

func TestAHangCostsOnlyItsGame(t *testing.T) {
	m := match(t, starters, randoms, "red", "green")
	released := make(chan struct{})
	defer close(released)
	var dealt atomic.Int32
	hanging := dealerFunc(func(*rand.Rand) Table {
		if dealt.Add(1) == 5 {
			<-released
		}
		return m.table
	})
	r := Run(hanging, Options{Games: 100, Timeout: time.Second})
	faults := r.Faults.Commonest(2)
	if len(faults) != 1 || faults[0].Game != 4 || !strings.Contains(faults[0].Stack, "TestAHang") {
		t.Fatalf("faults: %+v", faults)
	}
	if r.Games != 100 || r.Wins[0]+r.Wins[1]+r.Draws != 99 {
		t.Errorf("%d games, with wins %v and %d draws", r.Games, r.Wins[:2], r.Draws)
	}
}

func TestAnEndlessGameIsUnfinished(t *testing.T) {
	forest, _ := starters.Find("Forest")
	var lands game.Player
	for range game.MaxTurns {
		lands.Library = append(lands.Library, forest.Def)
	}
	r := Run(&fixed{table: Table{Players: []game.Player{lands, lands}, Bots: randoms}}, Options{Games: 1})
	if r.Unfinished.Total() != 1 || r.Draws != 0 || len(r.Faults) != 0 {
		t.Errorf("got %+v, want one unfinished game", r)
	}
}

func TestALoopIsBlamedOnItsCard(t *testing.T) {
	echo := catalog.Compile(&card.Card{Name: "Echo", Layout: "normal", Faces: []card.Face{{
		Name: "Echo", Type: "Land", Text: "When you control no creatures, untap this land.",
	}}})
	if echo.Refusal != nil {
		t.Fatal(echo.Refusal)
	}
	lands := game.Player{Library: slices.Repeat([]*game.Def{echo.Def}, 40)}
	r := Run(&fixed{table: Table{Players: []game.Player{lands, lands}, Bots: mixed}}, Options{Games: 2, Blame: true})
	if r.Draws != 2 || r.Looped["Echo"].Count != 2 {
		t.Errorf("%d draws, blamed on %v", r.Draws, r.Looped)
	}
}

func TestHeuristicBeatsRandom(t *testing.T) {
	const games = 200
	for _, name := range card.StarterDecks() {
		if r := clean(t, Run(match(t, starters, mixed, name, name), Options{Games: games, Workers: 2})); r.Wins[0] < games*9/10 {
			t.Errorf("with %s it wins %d of %d", name, r.Wins[0], games)
		}
	}
}

func TestSoak(t *testing.T) {
	soak, err := NewSoak(starters)
	if err != nil {
		t.Fatal(err)
	}
	const games = 300
	r := clean(t, Run(soak, Options{Games: games, Workers: 2, Check: true, Blame: true}))
	if r.Clones != games || r.ResolvingClones == 0 || r.Wins[3] == 0 || r.Attempts < 10*games {
		t.Errorf("the sample is too tame: %+v", r)
	}
	if r.Rewinds*100 > r.Attempts || r.Rewound.Total() != r.Rewinds {
		t.Errorf("%d of %d attempts were rewound: %v", r.Rewinds, r.Attempts, r.Rewound.Commonest(5))
	}
}

func TestSoakDealsEveryCard(t *testing.T) {
	soak, err := NewSoak(starters)
	if err != nil {
		t.Fatal(err)
	}
	dealt, chance := map[*game.Def]bool{}, rand.New(rand.NewPCG(1, 1))
	for range 200 {
		for _, p := range soak.Deal(0, chance).Players {
			for _, def := range p.Library {
				dealt[def] = true
			}
		}
	}
	for _, e := range starters.All() {
		if !dealt[e.Def] {
			t.Errorf("%s is never dealt", e.Card.Name)
		}
	}
}

func TestInterval(t *testing.T) {
	for _, test := range []struct {
		successes, trials int
		low, high         float64
	}{{50, 100, 0.4038, 0.5962}, {0, 10, 0, 0.2775}, {10, 10, 0.7225, 1}} {
		if low, high := Interval(test.successes, test.trials); math.Abs(low-test.low)+math.Abs(high-test.high) > 0.0002 {
			t.Errorf("%d of %d: got %.4f to %.4f, want %v to %v", test.successes, test.trials, low, high, test.low, test.high)
		}
	}
}

// benchmarkDecks runs a benchmark on two starter decks, and on a mirror of the deck that VERBATIM_BENCH_DECK names.
func benchmarkDecks(b *testing.B, kind bot.Kind, run func(*testing.B, *fixed)) {
	bots := []bot.Kind{kind, kind}
	b.Run("starter", func(b *testing.B) { run(b, match(b, starters, bots, "red", "blue")) })
	if path := os.Getenv("VERBATIM_BENCH_DECK"); path != "" {
		pool, _, err := card.Load()
		if err != nil {
			b.Fatal(err)
		}
		b.Run("deck", func(b *testing.B) { run(b, match(b, catalog.New(pool), bots, path, path)) })
	}
}

func BenchmarkGames(b *testing.B) {
	for kind := range bot.Goldfish {
		b.Run(kind.String(), func(b *testing.B) {
			benchmarkDecks(b, kind, func(b *testing.B, m *fixed) {
				b.ReportAllocs()
				w := newWorker(m, &Options{})
				for i := 0; b.Loop(); i++ {
					w.play(i)
				}
				b.ReportMetric(float64(clean(b, &w.report).Turns)/b.Elapsed().Seconds(), "turns/s")
			})
		})
	}
}

// stopper is a random bot that stops the game at the first question from a mid-game turn on that it likes.
type stopper struct {
	bot.Bot
	likes func(*game.Game, *game.Question) bool
}

func (s stopper) Answer(g *game.Game, q *game.Question) game.Answer {
	const midGame = 12
	if g.Turn() >= midGame && s.likes(g, q) {
		return game.Answer{Stop: true}
	}
	return s.Bot.Answer(g, q)
}

// BenchmarkClone takes turns among many positions. In mid-resolution a clone must replay before it can go on, which the
// "resumed" cases include.
func BenchmarkClone(b *testing.B) {
	atPriority := func(_ *game.Game, q *game.Question) bool { return q.Kind == game.Priority }
	resolving := func(g *game.Game, _ *game.Question) bool { return g.Resolving() != 0 }
	for _, test := range []struct {
		name   string
		likes  func(*game.Game, *game.Question) bool
		resume bool
	}{{"priority", atPriority, false}, {"priority-resumed", atPriority, true}, {"resolving", resolving, false}, {"resolving-resumed", resolving, true}} {
		b.Run(test.name, func(b *testing.B) {
			benchmarkDecks(b, bot.Random, func(b *testing.B, m *fixed) {
				agent := stopper{bot.Random.New(), test.likes}
				positions := stopGames(b, m, agent)
				var clone game.Game
				b.ReportAllocs()
				for i := 0; b.Loop(); i++ {
					if positions[i%len(positions)].Clone(&clone); test.resume {
						clone.Run(agent)
					}
				}
			})
		})
	}
}

func stopGames(b *testing.B, m *fixed, agent game.Agent) (positions []*game.Game) {
	for seed := uint64(0); seed < 1000 && len(positions) < 16; seed++ {
		g, err := game.New(&game.Config{Players: m.table.Players, Commander: m.table.Commander, Seed: seed})
		if err != nil {
			b.Fatal(err)
		}
		if g.Run(agent).Outcome == game.Playing {
			positions = append(positions, g)
		}
	}
	if len(positions) == 0 {
		b.Skip("these decks reach no such position")
	}
	return positions
}
