package bot

import (
	"slices"
	"sync"
	"sync/atomic"

	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Work is counted and not timed. An answer is as much work as there are permanents and spells, and a little more.
const (
	answerWork = 20
	// usualWork is the most that counts as one simulation. A longer one takes more of the budget.
	usualWork = 3000
	// maxWork ends a simulation that has met a loop, or whose board has grown huge.
	maxWork = 12 * usualWork
	// maxCrowd is the most permanents and spells among which the bot searches.
	maxCrowd = 300
)

func crowd(g *game.Game) int { return len(g.Zone(mtg.Battlefield, 0)) + len(g.Zone(mtg.Stack, 0)) }

// simulation is one playing of a line: what to do, and then what came of it.
type simulation struct {
	line     line
	deal     uint64
	lastTurn int
	steering

	value int
	work  int
	// early is the value after the first turn, with several opponents. It counts for half, since whom they attack is a guess.
	early int
}

// simulator plays simulations, one after another, in the same memory.
type simulator struct {
	*simulation
	game     game.Game
	me       game.Seat
	turn     int
	judge    Judge
	left     line
	everyone []heuristic // by seat
	ended    func(int, mtg.Steps) bool
}

func (p *simulator) play(d *decision, sim *simulation) {
	g := d.g.Clone(&p.game)
	g.Redeal(d.me, sim.deal)
	p.simulation, p.me, p.turn, p.left = sim, d.me, g.Turn(), sim.line
	if len(p.everyone) != g.Seats() {
		p.everyone = make([]heuristic, g.Seats())
		p.ended = p.stepEnded
	}
	for s := range p.everyone {
		p.everyone[s].memory = memory{}
	}
	p.everyone[d.me].memory, g.StepEnded = d.guide.memory, p.ended
	g.Run(p)
	if sim.value = p.judge.value(g, d.me, g.Turn()-p.turn); sim.early != 0 && !isFinal(sim.value) {
		sim.value = (sim.value + sim.early) / 2
	}
	sim.finish(g, d.me)
}

func (p *simulator) stepEnded(turn int, step mtg.Steps) (stop bool) {
	g := &p.game
	if stop = turn >= p.lastTurn && step == mtg.Cleanup || g.Lost(p.me); !stop && step == mtg.Cleanup && turn == p.turn && g.Seats() > 2 {
		p.early = p.judge.value(g, p.me, 0)
	}
	return stop
}

func (p *simulator) Answer(g *game.Game, q *game.Question) game.Answer {
	if q.Kind == game.Priority && !slices.ContainsFunc(q.Actions, func(a game.Action) bool { return !g.Routine(&a) }) {
		return game.Answer{Picks: q.Default} // only a Manual seat is asked this
	}
	if p.work += answerWork + crowd(g); p.work > maxWork {
		return game.Answer{Stop: true}
	}
	h := &p.everyone[q.Answerer]
	if q.Answerer != p.me || g.Turn() != p.turn {
		return h.Answer(g, q)
	}
	return p.steer(g, q, h)
}

// simulate plays the simulations, and takes them from the budget.
func (d *decision) simulate(sims []simulation) { d.spend(sims, usualWork) }

// spend is simulate, with the most work that counts as one simulation.
func (d *decision) spend(sims []simulation, unit int) {
	d.share(sims)
	work := 0
	for i := range sims {
		work += sims[i].work
	}
	d.spent += max(len(sims), work/unit)
}

// share plays the simulations on the bot's cores. A panic in one is raised here.
func (d *decision) share(sims []simulation) {
	for len(d.players) < d.cores {
		d.players = append(d.players, &simulator{})
	}
	var taken atomic.Int64
	work := func(p *simulator) {
		for i := int(taken.Add(1)) - 1; i < len(sims); i = int(taken.Add(1)) - 1 {
			p.play(d, &sims[i])
		}
	}
	if d.cores == 1 {
		work(d.players[0])
		return
	}
	var workers sync.WaitGroup
	panics := make([]any, d.cores)
	for i, p := range d.players {
		workers.Go(func() {
			defer func() { panics[i] = recover() }()
			work(p)
		})
	}
	workers.Wait()
	if i := slices.IndexFunc(panics, func(r any) bool { return r != nil }); i >= 0 {
		panic(panics[i])
	}
}
