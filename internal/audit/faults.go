package audit

import (
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"strconv"
	"time"

	"github.com/verbatim-mtg/verbatim/internal/catalog"
	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/sim"
)

// watched checks the invariants of one game at each question, and then lets its agent answer. It stops the game at the
// first fault.
type watched struct {
	game.Agent
	inspector sim.Inspector
	fault     error
}

func (w *watched) Answer(g *game.Game, q *game.Question) game.Answer {
	if w.fault == nil {
		w.fault = w.inspector.Check(g, q)
	}
	if w.fault != nil {
		return game.Answer{Stop: true}
	}
	return w.Agent.Answer(g, q)
}

// gameTimeout is how long a game may run before it counts as hung.
const gameTimeout = time.Minute

// Games plays games between random decks, with every check of sim.Options. Each game is built around two of the entries,
// so half as many games as entries use them all. There is a finding for each kind of fault. Attempts counts the casts and
// activations begun, and rewinds those that could not be finished. progress, if not nil, is called once for each game.
func Games(cards *catalog.Catalog, entries []*catalog.Entry, games int, seed uint64, progress func()) (faults []Finding, attempts, rewinds int) {
	around := slices.DeleteFunc(slices.Clone(entries), func(e *catalog.Entry) bool { return !e.Supported() })
	if len(around) == 0 || games <= 0 {
		return nil, 0, 0
	}
	rand.New(rand.NewPCG(seed, 0)).Shuffle(len(around), func(i, j int) { around[i], around[j] = around[j], around[i] })
	dealer, err := sim.NewSoak(cards)
	if err != nil {
		return []Finding{{Card: around[0].Card.Name, What: "no deck can be built: " + err.Error()}}, 0, 0
	}
	dealer.Around = around
	reported := 0
	report := func(played int) {
		for ; progress != nil && reported < played; reported++ {
			progress()
		}
	}
	played := sim.Run(dealer, sim.Options{
		Games: games, Seed: seed, Workers: runtime.GOMAXPROCS(0), Check: true, Timeout: gameTimeout, Progress: report,
	})
	report(games)
	for _, fault := range played.Faults.Commonest(len(played.Faults)) {
		first, second := dealer.Featured(fault.Game, 0).Card.Name, dealer.Featured(fault.Game, 1).Card.Name
		faults = append(faults, Finding{
			Card: first,
			What: fmt.Sprintf("%s (in %d of the games, first in one built around this card and %s)", fault.What, fault.Count, second),
			Reproduce: []string{
				"soak", "--check", "--around", first, "--around", second,
				"--seed", strconv.FormatUint(seed, 10), "--first", strconv.Itoa(fault.Game), "--games", "1", "--log",
			},
		})
	}
	return faults, played.Attempts, played.Rewinds
}
