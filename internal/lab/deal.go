package lab

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/verbatim-mtg/verbatim/internal/bot"
	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/replay"
	"github.com/verbatim-mtg/verbatim/internal/sim"
)

// setTable sets the table that every game has, if there is no field, and checks that each game can start.
func (r *Run) setTable() error {
	r.table = sim.Table{Commander: r.commander}
	switch r.plan.Kind {
	case Sim:
		for seat, e := range r.decks {
			r.table.Players, r.table.Bots = append(r.table.Players, e.Player), append(r.table.Bots, r.plan.botAt(seat))
		}
	case Goldfish:
		land, err := r.cards.Find("Plains")
		if err != nil {
			return err
		}
		size := 60
		if r.commander {
			size = 99
		}
		r.table.Players = []game.Player{r.decks[0].Player, {Name: "Goldfish", Library: slices.Repeat([]*game.Def{land.Def}, size)}}
		r.table.Bots, r.table.LastTurn = []bot.Kind{r.plan.botAt(0), bot.Goldfish}, 2*KillTurns
	case Compare:
		r.decks[1].Library = aligned(r.decks[1].Library, r.decks[0].Library)
	case Gauntlet:
	}
	for number := range r.plan.round() {
		config := game.Config{Players: r.Deal(number, nil).Players}
		if err := config.Check(); err != nil {
			return err
		}
	}
	return nil
}

// aligned puts each card of a library where the model has it, and the other cards in the gaps. The same shuffle then deals
// both alike, but for the cards that were swapped.
func aligned(library, model []*game.Def) []*game.Def {
	places, spare := make([]*game.Def, len(library)), slices.Clone(library)
	for i, def := range model[:min(len(model), len(places))] {
		if at := slices.Index(spare, def); at >= 0 {
			places[i], spare = def, slices.Delete(spare, at, at+1)
		}
	}
	for i := range places {
		if places[i] == nil {
			places[i], spare = spare[0], spare[1:]
		}
	}
	return places
}

// pairing is who meets in a game against the field. The decks take turns in playing the same game.
type pairing struct {
	deck, rival, round int
	deal               int // the same for each deck
}

func (r *Run) pairingOf(number int) pairing {
	deal := number / len(r.decks)
	return pairing{deck: number % len(r.decks), rival: deal % len(r.field), round: deal / len(r.field), deal: deal}
}

// Deal implements sim.Dealer. In a Commander pod, the field's other decks take turns in the last seats.
func (r *Run) Deal(number int, _ *rand.Rand) sim.Table {
	if len(r.field) == 0 {
		return r.table
	}
	t, p := r.table, r.pairingOf(number)
	t.Players = []game.Player{r.decks[p.deck].Player, r.field[p.rival].Player}
	for others := max(len(r.field)-1, 1); r.commander && len(t.Players) < sim.PodSize; {
		ahead := 1 + (p.round/sim.PodSize+len(t.Players))%others
		t.Players = append(t.Players, r.field[(p.rival+ahead)%len(r.field)].Player)
	}
	for seat := range t.Players {
		t.Bots = append(t.Bots, r.plan.botAt(seat))
	}
	t.Luck = &sim.Luck{Number: p.deal, First: game.Seat(p.round % len(t.Players))}
	return t
}

// CheckGame says why the run has no game with this number, or returns nil.
func (r *Run) CheckGame(number int) error {
	if first, games := r.Games(Shard{}); number < first || number >= first+games {
		return fmt.Errorf("there is no game %d; this run has the games from %d to %d", number, first, first+games-1)
	}
	return nil
}

// Film plays one game of the run again, as a replay. The courtesy may be nil.
func (r *Run) Film(ctx context.Context, number int, courtesy sim.Courtesy) (*replay.Replay, error) {
	if err := r.CheckGame(number); err != nil {
		return nil, err
	}
	if seats := len(r.table.Players); seats > replay.MaxSeats {
		return nil, fmt.Errorf("a replay has at most %d players, and this game has %d; its log can be read with --log", replay.MaxSeats, seats)
	}
	config, answers, err := sim.Record(ctx, r, r.plan.Seed, number, courtesy)
	if err != nil {
		return nil, err
	}
	billing := replay.Billing{Ended: time.Now().UTC().Truncate(time.Second), Game: 1}
	seated := config.Players
	config.Players = slices.Clone(seated)
	for seat, p := range seated {
		if slices.IndexFunc(seated, func(other game.Player) bool { return other.Name == p.Name }) < seat {
			config.Players[seat].Name = fmt.Sprintf("%s (%d)", p.Name, seat+1)
		}
		billing.Players = append(billing.Players, replay.Contestant{Name: config.Players[seat].Name, Bot: true})
	}
	film, err := replay.Film(ctx, replay.SourceOf(config, answers), billing)
	if err != nil {
		return nil, err
	}
	film.Illustrate(nil, r.cards.Pool())
	return film, nil
}
