// Package lab answers deck builders' questions by simulation: how decks do against each other, against a field, against
// another version of themselves, and against nobody.
//
// A Plan becomes a Run, which is a series of numbered games. Game i depends only on the plan and i (deal.go), so a run can
// be cut into shards, and any game can be played again as a replay. Each worker has a witness that notes what became of each
// card (witness.go), and adds every game to one Report. A report holds whole counts, which is what makes shards merge
// exactly, and the rates and intervals are worked out from those (rates.go).
package lab

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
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
		player, blanks, err := cards.Seat(d, plan.Blanks)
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
	if err := errors.Join(refusals...); err != nil {
		return nil, err
	}
	if err := r.setTable(); err != nil {
		return nil, err
	}
	r.report = r.firstReport()
	return r, nil
}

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
