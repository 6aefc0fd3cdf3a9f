// Package lab answers deck builders' questions by simulation: how decks do against each other, against a field, against
// another version of themselves, and against nobody.
//
// A Plan becomes a Run, which is a series of numbered games. Game i depends only on the plan and i (deal.go), so a run can
// be cut into shards, and any game can be played again as a replay. Each worker has a witness that notes what became of each
// card (witness.go), and adds every game to one Report. A report holds whole counts, which is what makes shards merge
// exactly, and the rates and intervals are worked out from those (rates.go).
package lab

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/verbatim-mtg/verbatim/internal/bot"
	"github.com/verbatim-mtg/verbatim/internal/catalog"
	"github.com/verbatim-mtg/verbatim/internal/deck"
	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/sim"
)

// Kind is the question that a run answers.
type Kind string

// The kinds of run.
const (
	Sim      Kind = "sim"      // the decks play each other
	Gauntlet Kind = "gauntlet" // one deck plays each deck of the field
	Compare  Kind = "compare"  // two decks play the same games against the field
	Goldfish Kind = "goldfish" // one deck plays an opponent who does nothing
)

// The limits of a plan.
const (
	MaxGames = 1 << 30 // in all
	MaxField = 1000
)

// Plan says which games to play.
type Plan struct {
	Kind  Kind
	Decks []*deck.Deck // those that are reported on, each by the name of its Source
	Field []Rival
	// Bots has one bot for all seats, or one for each deck of a Sim, or else one for the deck and one for the field.
	Bots   []bot.Kind
	Blanks bool // unsupported cards are played without their text
	ByCard bool

	Seed  uint64
	Games int // of each deck, against each rival
	First int // the number of the first game
}

// Rival is a deck of the field.
type Rival struct {
	Name   string
	Deck   *deck.Deck
	Weight float64 // its share of the field, in any unit; more than 0
}

// Run is a plan whose decks have been checked. Its methods may be called at the same time.
type Run struct {
	plan      Plan
	cards     *catalog.Catalog
	decks     []entrant
	field     []entrant
	commander bool
	table     sim.Table // of a Sim or a Goldfish

	lock    sync.Mutex
	report  *Report
	started time.Time       // zero unless games are being played
	halves  map[int]outcome // of a Compare: the games whose twins have not ended
}

// entrant is a deck that is ready to play.
type entrant struct {
	game.Player
	blanks []string
	rows   map[*game.Def]int // of a deck whose cards are followed: their places in its report
}

// New refuses a plan that cannot be played, with a line for each card that is unknown or unsupported.
func New(cards *catalog.Catalog, plan Plan) (*Run, error) {
	if err := plan.check(); err != nil {
		return nil, err
	}
	r := &Run{plan: plan, cards: cards, halves: map[int]outcome{}}
	var refusals []error
	seat := func(name string, d *deck.Deck) entrant {
		player, blanks, err := sim.Seat(cards, d, plan.Blanks)
		if err != nil && !slices.ContainsFunc(refusals, func(known error) bool { return known.Error() == err.Error() }) {
			refusals = append(refusals, err)
		}
		if player.Name = name; plan.Kind != Sim { // so the order of a list changes nothing
			slices.SortStableFunc(player.Library, func(a, b *game.Def) int { return strings.Compare(a.Name, b.Name) })
		}
		r.commander = r.commander || len(d.Commander) > 0
		return entrant{Player: player, blanks: blanks}
	}
	for _, d := range plan.Decks {
		r.decks = append(r.decks, seat(d.Source, d))
	}
	for _, rival := range plan.Field {
		r.field = append(r.field, seat(rival.Name, rival.Deck))
	}
	if err := cmp.Or(errors.Join(refusals...), r.setTable()); err != nil {
		return nil, err
	}
	r.report = r.firstReport()
	return r, nil
}

func (p *Plan) check() error {
	decks, bots := 1, 2
	switch p.Kind {
	case Sim:
		decks = max(2, min(len(p.Decks), game.MaxPlayers))
		bots = decks
	case Compare:
		decks = 2
	case Goldfish:
		bots = 1
	case Gauntlet:
	default:
		return fmt.Errorf("no kind of run is called %q; the kinds are sim, gauntlet, compare and goldfish", p.Kind)
	}
	switch fielded := p.Kind == Gauntlet || p.Kind == Compare; {
	case len(p.Decks) != decks && p.Kind == Sim:
		return fmt.Errorf("a sim takes from 2 to %d decks", game.MaxPlayers)
	case len(p.Decks) != decks:
		return fmt.Errorf("a %s takes %s", p.Kind, []string{1: "one deck", 2: "two decks"}[decks])
	case len(p.Bots) != 1 && len(p.Bots) != bots:
		return fmt.Errorf("%d bots are named, and this %s has %d places for one", len(p.Bots), p.Kind, bots)
	case fielded && (len(p.Field) == 0 || len(p.Field) > MaxField):
		return fmt.Errorf("a field has from 1 to %d decks; this has %d", MaxField, len(p.Field))
	case !fielded && len(p.Field) > 0:
		return fmt.Errorf("a %s has no field", p.Kind)
	case p.Games < 1 || p.Games > MaxGames/p.round():
		return fmt.Errorf("the number of games must be from 1 to %d", MaxGames/p.round())
	case p.First < 0 || p.First >= MaxGames || p.First%p.round() != 0:
		return fmt.Errorf("the first game must be a multiple of %d, from 0 to %d", p.round(), MaxGames-1)
	}
	return p.checkField()
}

// maxWeight keeps sums of weights finite.
const maxWeight = 1e12

func (p *Plan) checkField() error {
	first := p.Decks[0]
	unlike := func(d *deck.Deck) error {
		if p.Kind == Sim || (len(d.Commander) > 0) == (len(first.Commander) > 0) {
			return nil
		}
		return fmt.Errorf("of %s and %s, only one has a commander; choose decks of one kind", first.Source, d.Source)
	}
	problems := []error{unlike(p.Decks[len(p.Decks)-1])}
	for _, rival := range p.Field {
		if problems = append(problems, unlike(rival.Deck)); !(rival.Weight > 0 && rival.Weight <= maxWeight) {
			problems = append(problems, fmt.Errorf("the weight of %s must be more than 0, and at most %.0f", rival.Name, maxWeight))
		}
	}
	return errors.Join(problems...)
}

// round is how many games it takes for each deck to meet each rival once.
func (p *Plan) round() int {
	if len(p.Field) == 0 {
		return 1
	}
	return len(p.Decks) * len(p.Field)
}

// botAt is the bot of a seat.
func (p *Plan) botAt(seat int) bot.Kind { return p.Bots[min(seat, len(p.Bots)-1)] }

// Commander says whether the games are played by the rules of Commander.
func (r *Run) Commander() bool { return r.commander }

// Timeout is how long a game may reasonably take.
func (r *Run) Timeout() time.Duration {
	if slices.Contains(r.plan.Bots, bot.Search) {
		return 20 * time.Minute // a pod of four needs about half a minute
	}
	return time.Minute
}

// identity hashes all that the games and the report depend on, but for the program and the decks' names.
func (r *Run) identity() string {
	hash, p := sha256.New(), r.plan
	out := json.NewEncoder(hash)
	write := func(values ...any) { _ = out.Encode(values) } // they are plain data, and a hash takes all
	write(p.Kind, p.Seed, p.Games, p.First, p.ByCard)
	for seat := range game.MaxPlayers {
		write(p.botAt(seat).String())
	}
	for _, e := range slices.Concat(r.decks, r.field) {
		for _, section := range [][]*game.Def{e.Commanders, e.Library, e.Sideboard} {
			write(len(section))
			for _, def := range section {
				if printed, ok := r.cards.Pool().Lookup(def.Name); ok {
					for _, f := range printed.Faces {
						write(f.Cost, f.Type, f.Text, f.Power, f.Toughness, f.Loyalty, f.Defense)
					}
				}
				write(def.Name, def.Blank)
			}
		}
	}
	for _, rival := range p.Field {
		write(rival.Weight)
	}
	return hex.EncodeToString(hash.Sum(nil)[:8])
}

func build() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		return info.Main.Version
	}
	return "unknown"
}

// Play plays a shard of the run, and may be called once. The options say how; the plan says which games. It also gives the
// faults and the unfinished games, by their causes.
func (r *Run) Play(shard Shard, opts sim.Options) (*Report, *sim.Report) {
	opts.Seed, opts.Witness = r.plan.Seed, r.newWitness
	opts.First, opts.Games = r.Games(shard)
	r.lock.Lock()
	r.started, r.report.Planned = time.Now(), opts.Games
	if shard.Of > 1 {
		r.report.Shard = &shard
	}
	r.lock.Unlock()

	played := sim.Run(r, opts)

	r.lock.Lock()
	r.started, r.report.Summary, r.report.Stopped = time.Time{}, played.Summary(len(r.report.Wins)), played.Games < opts.Games
	r.lock.Unlock()
	return r.Report(), played
}

// Report is the results so far. Faults and the fingerprint are known only when Play has returned.
func (r *Run) Report() *Report {
	r.lock.Lock()
	defer r.lock.Unlock()
	report := r.report.blank()
	report.add(r.report)
	if report.Shard = r.report.Shard; !r.started.IsZero() {
		report.Seconds = time.Since(r.started).Seconds()
	}
	report.settle()
	return report
}
