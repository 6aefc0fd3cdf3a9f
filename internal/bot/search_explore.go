package bot

import (
	"cmp"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

const (
	// exploreBatch is how many lines are played before the tree is looked at again. It is the same for any number of cores.
	exploreBatch = 8
	// departureCost is how much better a line must be for each answer in it that is not the heuristic's.
	departureCost = certain / 200
	// maxRunners is how many lines may be raced.
	maxRunners = 8

	// probes is how many whims find out whether a turn is busy, which it is if one of them takes busySteps.
	probes    = 4
	busySteps = 4

	// thicket is how many lines a turn that is not busy must have before whims join in.
	thicket = 64

	// A line that wins is played without a race if it also wins in so many other deals. One that was chosen before needs fewer.
	proofs, laterProofs = 6, 2
	// maxFlukes is how many wins that fail in other deals end the exploring.
	maxFlukes = 3
)

// branch is a line of the tree: some moves of its parent, and then another answer.
type branch struct {
	before     line
	last       move // none if the line is whole
	departures int
	promise    int    // its parent's value until it has been played, and then its own
	urgent     bool   // it is played before any that is not
	made       line   // once it has been played
	short      int    // likewise: the life that it left the opponents
	forks      []fork // along before, and once it has been played along made
}

func (b *branch) line() line {
	if b.last.why == "" {
		return b.before
	}
	return append(slices.Clip(b.before), b.last)
}

func (b *branch) rank() int {
	if b.urgent {
		return 2*certain - b.departures
	}
	return b.promise - departureCost*b.departures
}

func byRank(a, b *branch) int { return cmp.Compare(b.rank(), a.rank()) }

// tree is the lines of one turn in one deal.
type tree struct {
	*decision
	deal     uint64
	lastTurn int
	busy     bool
	leisure  bool // the decision is for an action in the seat's own main phase, with the stack empty

	open, played []*branch
	tried        map[uint64][]move // by position
	richest      map[uint64]int    // when busy, by topic and move: one more than the most mana with which it has been tried

	named  bool
	flukes int
	winner *branch
}

// explore looks for good lines, and gives those worth racing. The first is the line to beat.
//
// Most turns have few lines, and those near the heuristic's are searched best first. In a busy turn the steps may gain
// nothing until the last. There each answer is also tried once wherever it first becomes possible, whatever its promise,
// and again when there is more mana; and whims play on from the lines so far.
func (d *decision) explore() []line {
	if len(d.chosen) > 0 && d.prove(d.chosen, d.g.Turn()+1, laterProofs) == certain {
		return []line{d.chosen}
	}
	busy := d.isBusy()
	// An attack is not over until the one that it invites, and a combo or a name may tell only in the next turn.
	far := busy || d.kind == game.Attackers || d.kind == game.Name
	t := d.growTree(busy, far)
	if t.named && !far && t.winner == nil {
		t = d.growTree(busy, true)
	}
	if t.winner != nil {
		return []line{t.winner.line()}
	}
	return t.runners()
}

func (d *decision) atLeisure() bool { return atLeisure(d.g, d.kind, d.me) }

func (d *decision) isBusy() bool {
	if !d.atLeisure() {
		return false
	}
	sims := make([]simulation, probes)
	for i := range sims {
		sims[i] = simulation{deal: d.chance.Uint64(), lastTurn: d.g.Turn()}
		sims[i].steering = steering{notes: true, whim: whim{d.chance.Uint64() | 1, 3 * busySteps}}
	}
	d.simulate(sims)
	return slices.ContainsFunc(sims, func(s simulation) bool { return s.steps >= busySteps })
}

// prove plays a line in new deals, up to the first that it does not win. It gives that one's value, or else certain.
func (d *decision) prove(l line, lastTurn, deals int) int {
	for range deals {
		sims := []simulation{{line: l, deal: d.chance.Uint64(), lastTurn: lastTurn}}
		if d.simulate(sims); !sims[0].wins {
			return sims[0].value
		}
	}
	return certain
}

func (d *decision) growTree(busy, far bool) *tree {
	t := &tree{
		decision: d, deal: d.chance.Uint64(), lastTurn: d.g.Turn(), busy: busy, leisure: d.atLeisure(),
		open: []*branch{{before: d.chosen}}, tried: map[uint64][]move{},
	}
	if len(d.chosen) > 0 {
		t.open = append(t.open, &branch{})
	}
	if far {
		t.lastTurn++
	}
	limit := d.spent + (d.budget-d.spent)/2
	if busy {
		t.richest, limit = map[uint64]int{}, 3*d.budget/4
	}
	for len(t.open) > 0 && d.spent < limit && t.won() < certain && (t.flukes < maxFlukes || t.open[0].urgent) {
		t.playBatch()
		slices.SortStableFunc(t.open, byRank)
		t.open = t.open[:min(len(t.open), d.budget)]
	}
	return t
}

func (t *tree) playBatch() {
	size := exploreBatch
	switch { // the rest are whims
	case t.busy && len(t.played) > 0 && !t.open[0].urgent:
		size /= 4
	case t.busy && len(t.played) > 0, t.leisure && len(t.played) >= thicket && !t.open[0].urgent:
		size /= 2
	}
	batch := slices.Clone(t.open[:min(len(t.open), size)])
	t.open = t.open[len(batch):]
	sims := make([]simulation, len(batch), exploreBatch)
	for range exploreBatch - size {
		w := whim{steps: maxActions}
		if t.lot(4) == 0 {
			w.steps = 1 + t.lot(6)
		}
		batch, sims = append(batch, t.variation()), append(sims, simulation{steering: steering{whim: w}})
	}
	for i, b := range batch {
		sim := &sims[i]
		sim.line, sim.deal, sim.lastTurn = b.line(), t.deal, t.lastTurn
		if sim.notes, sim.branches = true, true; t.busy || sim.whim.steps > 0 {
			sim.whim.seed = t.chance.Uint64() | 1
		}
	}
	fromTree := len(batch) - (exploreBatch - size)
	t.simulate(sims)
	var winners []int
	for i, b := range batch {
		if i >= fromTree { // the heuristic would not finish it as the whim did
			b.before, b.departures = sims[i].made, 1+min(len(sims[i].deeds)/2, 3)
		}
		if t.grow(b, &sims[i]); sims[i].wins && len(b.made) > 0 {
			winners = append(winners, i)
		}
	}
	slices.SortStableFunc(winners, func(a, b int) int { return cmp.Compare(sims[b].value, sims[a].value) })
	for _, i := range winners {
		if sims[i].value > t.won() && t.flukes < maxFlukes {
			t.test(batch[i])
		}
	}
}

// won is the value of the soonest win that has been proved, or 0.
func (t *tree) won() int {
	if t.winner == nil {
		return 0
	}
	return t.winner.promise
}

// test finds out whether a line won only by the luck of the deal.
func (t *tree) test(b *branch) {
	if value := t.prove(b.line(), t.lastTurn, proofs); value == certain {
		t.winner = b
	} else {
		b.promise, t.flukes = (b.promise+value)/2, t.flukes+1
	}
}

func (t *tree) lot(n int) int { return int(t.chance.Uint64() % uint64(n)) }

// variation is a line for a whim to finish. It is empty, or taken from the best of a few lines that have been played:
// its beginning, or its first phase with one answer changed or one action put in. Half the time the best is the one that
// came nearest to killing, since one that has spent everything is valued low.
func (t *tree) variation() *branch {
	const entrants = 16
	b, byLife := t.played[t.lot(len(t.played))], t.lot(2) == 0
	for range entrants - 1 {
		if other := t.played[t.lot(len(t.played))]; byLife && other.short < b.short || !byLife && other.promise > b.promise {
			b = other
		}
	}
	end := 0
	for end < len(b.made) && b.made[end].step == b.made[0].step && (!b.made[end].passes() || b.made[end].stack > 0) {
		end++
	}
	forks, way := forksBefore(b.forks, end+1), t.lot(4)
	if len(forks) == 0 || way == 0 {
		return &branch{departures: 1}
	}
	f := forks[t.lot(len(forks))]
	v := &branch{before: b.made[:f.after], departures: 1}
	if way > 1 && len(f.others) > 0 {
		m, rest := f.others[t.lot(len(f.others))], f.after
		if m.why != game.WhyPriority {
			rest++
		}
		v.before = slices.Concat(v.before, line{m}, b.made[min(rest, end):end])
	}
	return v
}

func forksBefore(forks []fork, moves int) []fork {
	n, _ := slices.BinarySearchFunc(forks, moves, func(f fork, moves int) int { return f.after - moves })
	return forks[:n:n]
}

func (t *tree) grow(b *branch, sim *simulation) {
	if len(sim.made) == 0 {
		return
	}
	b.promise, b.made, b.urgent, t.named = sim.value, sim.made, false, t.named || sim.named
	b.short, t.played = sim.short, append(t.played, b)
	own := len(b.made)
	if len(sim.forks) > 0 {
		own = sim.forks[0].after
	}
	b.forks = append(forksBefore(b.forks, own), sim.forks...)
	for _, f := range sim.forks {
		tried := append(t.tried[f.position], sim.made[f.after])
		t.isNovel(&f, sim.made[f.after])
		for _, m := range f.others {
			if slices.ContainsFunc(tried, m.same) {
				continue
			}
			child := &branch{before: sim.made[:f.after], last: m, departures: b.departures + 1, promise: b.promise}
			child.forks = forksBefore(b.forks, f.after+1)
			if m.passes() && b.last.passes() { // putting something off is one idea, however often it must be done
				child.departures--
			}
			child.urgent = t.isNovel(&f, m) || f.after == 0 && b.departures == 0
			tried, t.open = append(tried, m), append(t.open, child)
		}
		t.tried[f.position] = tried
	}
}

// isNovel says whether a busy turn has not yet tried a move with as much mana, and notes that it now will.
func (t *tree) isNovel(f *fork, m move) bool {
	if !t.busy || m.why == game.WhyAttack {
		return false
	}
	key := m.digest(f.topic)
	if t.richest[key] > f.mana || t.richest[key] > 0 && m.why != game.WhyPriority {
		return false
	}
	t.richest[key] = f.mana + 1
	return true
}

// runners is the line to beat, the best line that begins with each move, and the line that holds back if that may pay.
func (t *tree) runners() []line {
	if len(t.played) == 0 {
		return []line{nil}
	}
	usual := t.played[0]
	slices.SortStableFunc(t.played, byRank)
	lines, firsts := []line{usual.line()}, []move{}
	for _, b := range t.played {
		if len(lines) < maxRunners && !slices.ContainsFunc(firsts, b.made[0].same) {
			if firsts = append(firsts, b.made[0]); b != usual && (!usual.made[0].passes() || !t.canWait(b)) {
				lines = append(lines, b.line())
			}
		}
	}
	if len(firsts) == 1 {
		return lines[:1]
	}
	if first := usual.made[0]; t.leisure && first.acts() && first.step == mtg.Main1 && t.mayHold() {
		sims := []simulation{{deal: t.deal, lastTurn: t.g.Turn(), steering: steering{notes: true, holds: true}}}
		t.simulate(sims)
		lines = append(lines, sims[0].made)
	}
	return lines
}

// canWait says whether a line begins with an action that is clearly better at a later moment of the turn.
func (t *tree) canWait(b *branch) bool {
	first := b.made[0]
	return first.acts() && slices.ContainsFunc(t.played, func(later *branch) bool {
		return later.made[0].passes() && later.promise > b.promise+departureCost &&
			slices.ContainsFunc(later.made, func(m move) bool { return slices.Equal(m.parts, first.parts) })
	})
}

// mayHold says whether there is a reason to keep cards or mana for later: an instant in hand, or a spell seen in another's.
func (d *decision) mayHold() bool {
	for s := range game.Seat(d.g.Seats()) {
		for _, id := range d.g.Zone(mtg.Hand, s) {
			if o := d.g.Object(id); o.SeenBy(d.me) && (isType(o, mtg.Instant) || s != d.me && !isType(o, mtg.Land)) {
				return true
			}
		}
	}
	return false
}
