package scenario

import (
	"context"
	"fmt"
	"iter"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/catalog"
	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/stall"
)

// Status is how a scenario turned out.
type Status string

// The statuses.
const (
	Pass        Status = "pass"
	Fail        Status = "fail"
	Unsupported Status = "unsupported" // it names a card that is missing or not supported
	Error       Status = "error"       // it is malformed, or the engine broke
)

// Result is what running a scenario showed.
type Result struct {
	File   string `json:"file"`
	Name   string `json:"name"`
	Status Status `json:"status"`
	Detail string `json:"detail"`

	// Log is the game, as text. With open choices it is the run that passed, or else the one that got farthest.
	Log string `json:"log,omitempty"`
}

// Runner runs scenarios. It is safe for concurrent use.
type Runner struct {
	cards *catalog.Catalog

	// Timeout is how long one scenario may run before it counts as an error. Zero is no limit.
	Timeout time.Duration
}

// NewRunner makes a runner that takes from the catalog every card that a scenario does not make up.
func NewRunner(cards *catalog.Catalog) *Runner { return &Runner{cards: cards} }

// RunAll runs scenarios on all cores, and yields their results in order.
func (r *Runner) RunAll(scenarios []*Scenario) iter.Seq[Result] {
	return func(yield func(Result) bool) {
		results := make([]chan Result, len(scenarios))
		for i := range results {
			results[i] = make(chan Result, 1)
		}
		var taken atomic.Int64
		var workers sync.WaitGroup
		defer workers.Wait()
		defer taken.Store(int64(len(scenarios)))
		for range runtime.GOMAXPROCS(0) {
			workers.Go(func() {
				for i := taken.Add(1) - 1; i < int64(len(scenarios)); i = taken.Add(1) - 1 {
					results[i] <- r.Run(scenarios[i])
				}
			})
		}
		for _, result := range results {
			if !yield(<-result) {
				return
			}
		}
	}
}

// Run runs one scenario.
func (r *Runner) Run(s *Scenario) Result {
	if r.Timeout == 0 {
		return r.run(context.Background(), s)
	}
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	started, done := make(chan stall.Goroutine, 1), make(chan Result, 1)
	go func() {
		started <- stall.Current()
		done <- r.run(ctx, s)
	}()
	select {
	case result := <-done:
		return result
	case <-time.After(r.Timeout):
		detail := fmt.Sprintf("still running after %v\n%s", r.Timeout, (<-started).Stack())
		return Result{File: s.File, Name: s.Name, Status: Error, Detail: detail}
	}
}

func (r *Runner) run(ctx context.Context, s *Scenario) (result Result) {
	result = Result{File: s.File, Name: s.Name}
	defer func() {
		if v := recover(); v != nil {
			result.Status, result.Detail = Error, describePanic(v)
		}
	}()
	t, v := r.lay(s)
	if t != nil {
		var reported *play
		reported, v = t.search(ctx)
		result.Log = formatLog(reported.log)
	}
	result.Status, result.Detail = v.status, v.detail
	return result
}

// verdict is how a scenario, or one run of it, turned out. Its status is empty until that is known.
type verdict struct {
	status Status
	detail string
}

func describePanic(v any) string {
	_, frames, _ := strings.Cut(string(debug.Stack()), "\npanic(")
	lines := strings.Split(frames, "\n")
	return fmt.Sprintf("panic: %v\n%s", v, strings.Join(lines[min(2, len(lines)):min(26, len(lines))], "\n"))
}

func formatLog(log []game.LogEntry) string {
	var b strings.Builder
	for i, e := range log {
		if now := (moment{e.Turn, e.Step}); i == 0 || now != (moment{log[i-1].Turn, log[i-1].Step}) {
			fmt.Fprintf(&b, "%s\n", now)
		}
		if e.Rule == "" {
			fmt.Fprintf(&b, "  %s\n", e.Text)
		} else {
			fmt.Fprintf(&b, "  %s (CR %s)\n", e.Text, e.Rule)
		}
	}
	return b.String()
}

// table is a scenario with its cards found: what all its runs share.
type table struct {
	*Scenario
	catalog *catalog.Catalog
	madeUp  map[string]*game.Def // by the key of each name
	entries []*catalog.Entry     // of the cards that are made up or placed

	config     game.Config
	placements []game.Placement
	labelled   map[int]string // by index in placements

	keys  map[string]string
	texts map[abilityText]string

	observe  func(*game.Game) // if set, is given each game that is played
	agents   []game.Agent     // of a puzzle, by seat
	recorded bool             // the reported run is taped, and the search is kept short
	asked    int              // the questions of all runs so far
}

// lay finds a scenario's cards. If it cannot be played, the table is nil and the verdict says why.
func (r *Runner) lay(s *Scenario) (*table, verdict) {
	if s.Err != nil {
		return nil, verdict{Error, s.Err.Error()}
	}
	t := &table{
		Scenario: s, catalog: r.cards, madeUp: map[string]*game.Def{}, labelled: map[int]string{},
		keys: map[string]string{}, texts: map[abilityText]string{},
	}
	t.config = game.Config{
		Seed: s.seed, Commander: s.commander, Arranged: true, AskAll: true, Flips: s.flips, Rolls: s.rolls,
		CardNamed: func(name string) *game.Def { def, _ := t.card(name); return def },
	}
	for _, c := range s.cards {
		if s.late() {
			return nil, tooLate
		}
		entry := catalog.Compile(c)
		if entry.Refusal != nil {
			return nil, verdict{Unsupported, refused(entry).Error()}
		}
		t.entries = append(t.entries, entry)
		t.madeUp[card.Key(c.Name)] = entry.Def
		for _, face := range c.Faces {
			t.madeUp[card.Key(face.Name)] = entry.Def
		}
	}
	for seat, pl := range s.players {
		t.config.Players = append(t.config.Players, game.Player{Name: pl.name})
		for _, it := range pl.items {
			if err := t.place(it, game.Seat(seat)); err != nil {
				return nil, verdict{Unsupported, err.Error()}
			}
		}
	}
	// Cards teach subtypes, so these words can be checked only now.
	for _, w := range s.traits {
		if traitNamed(w.text) == nil {
			return nil, verdict{Error, fmt.Sprintf("line %d: %q is not a type, supertype, subtype or colour", w.line, w.text)}
		}
	}
	if v := t.misspelling(); v.status != "" {
		return nil, v
	}
	return t, verdict{}
}

func refused(e *catalog.Entry) error {
	return fmt.Errorf("%s is not supported: %w", e.Card.Name, e.Refusal)
}

// card finds a card. It changes nothing, because a recording's games call it from their own goroutines.
func (t *table) card(name string) (*game.Def, error) {
	if def := t.madeUp[card.Key(name)]; def != nil {
		return def, nil
	}
	entry, err := t.catalog.Find(name)
	if err != nil {
		return nil, err
	}
	if entry.Refusal != nil {
		return nil, refused(entry)
	}
	return entry.Def, nil
}

func (t *table) place(it item, owner game.Seat) error {
	def, err := t.card(it.text)
	if err != nil {
		return err
	}
	if t.madeUp[t.key(it.text)] == nil {
		if entry, err := t.catalog.Find(it.text); err == nil && !slices.Contains(t.entries, entry) {
			t.entries = append(t.entries, entry)
		}
	}
	placement := game.Placement{Def: def, Owner: owner, Zone: it.zone, Tapped: it.tapped, Counters: it.counters, Face: faceNamed(def, it.text)}
	for range it.count {
		if it.label != "" {
			t.labelled[len(t.placements)] = it.label
		}
		t.placements = append(t.placements, placement)
	}
	return nil
}

// faceNamed is the index of the face with this name, or else of the front.
func faceNamed(def *game.Def, name string) int {
	return max(0, slices.IndexFunc(def.Faces(), func(face *game.Traits) bool { return card.Key(face.Name) == card.Key(name) }))
}
