package audit

import (
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/verbatim-mtg/verbatim/internal/bot"
	"github.com/verbatim-mtg/verbatim/internal/catalog"
	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

const (
	// maxTries is how many games are played for one part of a card before it is given up.
	maxTries = 20
	// maxDeckTries is the same for a card that is audited with decks that play it.
	maxDeckTries = 1500
	// patience is how long one game may take. They usually take milliseconds, so only a hang comes near it.
	patience = time.Minute
)

// Runs plays cards in positions made for them, and notes which abilities were seen to work. It is safe for concurrent use.
type Runs struct {
	cards *catalog.Catalog
	seed  uint64
	decks []game.Player // may be empty
	defs  sync.Map      // the props and helpers, each as a func() *game.Def
	games sync.Pool

	// tamper, if set, stands between the engine and the guide, so that a test can plant a fault.
	tamper func(game.Agent) game.Agent
}

// NewRuns makes the instrument. Its results depend only on the seed and the card.
func NewRuns(cards *catalog.Catalog, seed uint64) *Runs {
	return &Runs{cards: cards, seed: seed, games: sync.Pool{New: func() any { return &game.Game{} }}}
}

// Check lists the abilities of a supported card that were never seen to work, and what broke while it was played.
func (r *Runs) Check(e *catalog.Entry) (neverRan, faults []Finding) {
	name := fnv.New64a()
	name.Write([]byte(e.Card.Name))
	t := &trial{
		runs: r, subject: e.Def, parts: e.Def.Parts(), progress: make([]game.Progress, len(e.Def.Parts())),
		rng: rand.New(rand.NewPCG(r.seed, name.Sum64())),
	}
	done, timer := make(chan error, 1), time.NewTimer(patience)
	defer timer.Stop()
	t.began = func() { timer.Reset(patience) }
	go func() { done <- t.run() }()
	select {
	case err := <-done:
		if err != nil {
			return nil, []Finding{{Card: e.Card.Name, What: err.Error()}}
		}
	case <-timer.C: // a goroutine cannot be ended from outside, so it is left running
		return nil, []Finding{{Card: e.Card.Name, What: fmt.Sprintf("a game hangs: it was not over after %v", patience)}}
	}
	for i, part := range t.parts {
		finding := Finding{Card: e.Card.Name, What: shortfall(part, t.progress[i])}
		if t.progress[i] != game.Worked && !slices.ContainsFunc(neverRan, func(f Finding) bool { return f.What == finding.What }) {
			neverRan = append(neverRan, finding)
		}
	}
	return neverRan, nil
}

// shortfall says how far a part got.
func shortfall(part game.PartInfo, got game.Progress) string {
	what := "never applied"
	switch part.Meaning.(type) {
	case ir.Triggered:
		what = "never triggered"
	case ir.Activated:
		what = "was never offered"
	case ir.Spell, ir.Enchant:
		what = "never resolved"
	}
	switch {
	case part.Permission && got == game.Offered:
		what = "grants a way to play that was offered, but never used"
	case part.Permission:
		what = "grants a way to play that was never offered"
	case got == game.Offered:
		what = "was offered, but never resolved"
	case got == game.Triggered:
		what = "triggered, but never resolved"
	}
	return fmt.Sprintf("%q %s", part.Text, what)
}

// trial is the games of one card.
type trial struct {
	runs     *Runs
	rng      *rand.Rand
	subject  *game.Def
	parts    []game.PartInfo
	progress []game.Progress
	goal     int // the part that this game is for
	began    func()
}

// run plays until every part has worked or had its tries, or something breaks.
func (t *trial) run() (err error) {
	defer func() {
		if r := recover(); r != nil {
			err = fmt.Errorf("the engine panics: %v%s", r, panicSite())
		}
	}()
	g, _ := t.runs.games.Get().(*game.Game)
	tries := maxTries
	if slices.ContainsFunc(t.runs.decks, func(d game.Player) bool { return holds(d, t.subject) }) {
		tries = maxDeckTries
	}
	for t.goal = range t.parts {
		for try := 0; try < tries && !t.enough(); try++ {
			if err := t.play(g, try); err != nil {
				return err
			}
		}
	}
	t.runs.games.Put(g)
	return nil
}

// panicSite names the function in which the panic that is under way began.
func panicSite() string {
	stack := string(debug.Stack())
	for line := range strings.SplitSeq(stack[strings.LastIndex(stack, "\npanic("):], "\n") {
		if _, place, ok := strings.Cut(line, "/internal/"); ok && strings.Contains(place, ".go:") {
			return " at " + strings.Fields(place)[0]
		}
	}
	return ""
}

func (t *trial) enough() bool { return t.progress[t.goal] == game.Worked }

func (t *trial) play(g *game.Game, try int) error {
	t.began()
	goal := t.parts[t.goal]
	p := t.runs.newPosition(t.rng, t.subject, goal, try)
	if try >= maxTries && p.chance(60) {
		p.addCompany(t.runs.decks)
	}
	cfg := &game.Config{
		Players: make([]game.Player, len(p.life)), First: p.first, Seed: t.rng.Uint64(), Arranged: true, Verify: true,
		Commander: slices.ContainsFunc(p.placements, func(x game.Placement) bool { return x.Zone == mtg.Command }),
	}
	// Without it mana abilities are not listed, and a spell that nobody can respond to is never seen on the stack.
	_, keyword := goal.Meaning.(ir.Keyword)
	cfg.AskAll = goal.Mana || keyword && !goal.Permission && try > 0
	if opening, _ := goal.Meaning.(ir.Opening); opening.Mulligan { // an arranged game has no mulligans
		deck := slices.Repeat([]*game.Def{t.subject, t.runs.source()}, 15)
		cfg.Arranged, cfg.Commander, p.placements = false, false, nil
		for s := range cfg.Players {
			cfg.Players[s].Library = deck
		}
	}
	if err := g.Reset(cfg); err != nil {
		return err
	}
	for _, placement := range p.placements {
		if _, err := g.Arrange(placement); err != nil {
			return err
		}
	}
	for s, life := range p.life {
		g.SetLife(game.Seat(s), life)
	}
	a := &guide{
		trial: t, rng: t.rng, random: bot.Random.New(),
		zeal: oneOf(p.rng, []int{15, 60, 60, 200}), aggression: oneOf(p.rng, []int{0, 50, 50, 90}),
	}
	a.boldness, a.waits = oneOf(p.rng, []int{90, 90, 90, 10}), try > 0 && p.chance(50)
	a.random.Reset(cfg.Seed)
	turns := 3
	switch {
	case p.counts && try%4 == 1:
		turns, a.zeal, a.aggression = 15, 2, 0
	case p.slow && try%4 == 1:
		turns, a.zeal, a.aggression = 11, 30, 0
	case try%8 == 7:
		turns = 7
	}
	g.Observer = t.observe
	g.StepEnded = func(turn int, _ mtg.Steps) bool {
		t.look(g)
		return turn > turns || t.enough()
	}
	var agent game.Agent = a
	if t.runs.tamper != nil {
		agent = t.runs.tamper(agent)
	}
	w := &watched{Agent: agent}
	g.Run(w)
	return w.fault
}

func (t *trial) observe(part game.Part, got game.Progress) {
	for i := range t.parts {
		if t.parts[i].Is(part) {
			t.progress[i] = max(t.progress[i], got)
		}
	}
}

// look notes the parts that work just by being there.
func (t *trial) look(g *game.Game) {
	for _, zone := range []mtg.Zones{mtg.Battlefield, mtg.Stack} {
		for _, id := range g.Zone(zone, 0) {
			o := g.Object(id)
			for i := 0; o.Def() == t.subject && i < len(t.parts); i++ {
				if t.parts[i].InPlaceOn(o) {
					t.progress[i] = game.Worked
				}
			}
		}
	}
}

// offer notes that an action is on offer, and says whether it would use a part that has not worked yet.
func (t *trial) offer(action *game.Action) (wanted bool) {
	used := action.Parts()
	for i := range t.parts {
		if t.progress[i] != game.Worked && slices.ContainsFunc(used[:], t.parts[i].Is) {
			t.progress[i] = max(t.progress[i], game.Offered)
			wanted = true
		}
	}
	return wanted
}
