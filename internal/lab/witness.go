package lab

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
	"github.com/verbatim-mtg/verbatim/internal/sim"
)

// fate is what happened to the copies of a card in one game. CardRecord says what each flag means.
type fate uint8

const (
	drawn fate = 1 << iota
	stuck
	playable
	played
	activatable
	activated
)

// stuckTurns is for how many of its owner's turns a card must stay in hand to be stuck.
const stuckTurns = 2

// outcome is one deck's game.
type outcome struct {
	number, deck, rival int
	won, onPlay         bool
	turns               int
	fates               []fate // in the order of the deck's Cards
}

// witness follows one game after another.
type witness struct {
	run  *Run
	g    *game.Game
	seen uint32 // the game's Version when it was last looked at

	outcomes []outcome // by seat, for the decks that are reported on
	copies   []copyOf  // by Object.Card
	alone    solitaire
}

// copyOf is a card of a deck that is followed.
type copyOf struct {
	fate *fate
	held int // for how many turns it has been in hand
}

func (r *Run) newWitness() sim.Witness {
	w := &witness{run: r}
	if !r.plan.ByCard {
		return sim.Witness{Began: w.began, Ended: w.ended}
	}
	return sim.Witness{Began: w.began, Answered: w.answered, Ended: w.ended}
}

func (w *witness) began(number int, g *game.Game, first game.Seat) {
	r := w.run
	w.g, w.seen, w.outcomes, w.copies, w.alone = g, 0, w.outcomes[:0], w.copies[:0], solitaire{}
	if len(r.field) > 0 {
		p := r.pairingOf(number)
		w.outcomes = append(w.outcomes, outcome{number: number, deck: p.deck, rival: p.rival, onPlay: first == 0})
	} else {
		for i := range r.decks {
			w.outcomes = append(w.outcomes, outcome{number: number, deck: i, onPlay: int(first) == i})
		}
	}
	if r.plan.ByCard || r.plan.Kind == Goldfish {
		g.StepEnded = w.stepEnded
	}
	if r.plan.ByCard {
		for seat := range w.outcomes {
			w.follow(game.Seat(seat))
		}
	}
}

// follow finds a deck's cards before the game starts.
func (w *witness) follow(seat game.Seat) {
	out := &w.outcomes[seat]
	rows := w.run.decks[out.deck].rows
	out.fates = make([]fate, len(rows))
	for _, id := range slices.Concat(w.g.Zone(mtg.Library, seat), w.g.Zone(mtg.Command, 0)) {
		o := w.g.Object(id)
		row, listed := rows[o.Def()]
		if !listed || o.Owner() != seat {
			continue
		}
		for len(w.copies) <= o.Card() {
			w.copies = append(w.copies, copyOf{})
		}
		if w.copies[o.Card()].fate = &out.fates[row]; o.IsCommander() {
			out.fates[row] |= drawn
		}
	}
}

// copyOf is nil for anything but a card that is followed.
func (w *witness) copyOf(id game.ID) *copyOf {
	if card := w.g.Object(id).Card(); card < len(w.copies) && w.copies[card].fate != nil {
		return &w.copies[card]
	}
	return nil
}

func (w *witness) mark(f fate, ids ...game.ID) {
	for _, id := range ids {
		if c := w.copyOf(id); c != nil {
			*c.fate |= f
		}
	}
}

// look notes where the cards are. Before the first turn, hands may yet be thrown back.
func (w *witness) look() {
	if w.g.Turn() == 0 || w.seen == w.g.Version() {
		return
	}
	w.seen = w.g.Version()
	for seat := range w.outcomes {
		w.mark(drawn, w.g.Zone(mtg.Hand, game.Seat(seat))...)
	}
	for _, z := range [...]mtg.Zones{mtg.Stack, mtg.Battlefield} {
		for _, id := range w.g.Zone(z, 0) {
			if c := w.copyOf(id); c != nil && *c.fate&drawn != 0 {
				*c.fate |= played
			}
		}
	}
}

func (w *witness) answered(g *game.Game, q *game.Question, a game.Answer) {
	w.look()
	if q.Why == game.WhyMulligan && a.Picks[0] == 0 {
		w.mark(drawn, g.Zone(mtg.Hand, q.Seat)...)
	}
	if int(q.Seat) >= len(w.outcomes) {
		return
	}
	for i := 1; i < len(q.Actions); i++ {
		action, o := &q.Actions[i], g.Object(q.Actions[i].Object)
		could, did := playable, played
		if o.Zone() == mtg.Battlefield {
			could, did = activatable, activated
		}
		if o.Owner() != q.Seat || o.Zone() == mtg.Battlefield && action.Kind != game.Activate {
			continue
		}
		if w.mark(could, action.Object); i == a.Picks[0] {
			w.mark(did, action.Object)
		}
	}
}

func (w *witness) stepEnded(_ int, step mtg.Steps) (stop bool) {
	if w.run.plan.Kind == Goldfish {
		w.alone.stepEnded(w.g, step)
	}
	if w.look(); step == mtg.Cleanup {
		for _, id := range w.g.Zone(mtg.Hand, w.g.Active()) {
			if c := w.copyOf(id); c != nil {
				c.held++
			}
		}
		w.noteStuck(w.g.Active())
	}
	return false
}

// noteStuck replaces what is known of a hand, unless its player has left a game that goes on, and taken it along.
func (w *witness) noteStuck(seat game.Seat) {
	if int(seat) >= len(w.outcomes) || w.g.Lost(seat) && len(w.g.Zone(mtg.Hand, seat))+len(w.g.Zone(mtg.Library, seat)) == 0 {
		return
	}
	for i := range w.outcomes[seat].fates {
		w.outcomes[seat].fates[i] &^= stuck
	}
	for _, id := range w.g.Zone(mtg.Hand, seat) {
		if c := w.copyOf(id); c != nil && c.held >= stuckTurns {
			*c.fate |= stuck
		}
	}
}

func (w *witness) ended(_ int, g *game.Game) {
	result := g.Result()
	w.look()
	for seat := range game.Seat(len(w.outcomes)) {
		w.noteStuck(seat)
		w.outcomes[seat].won, w.outcomes[seat].turns = result.Outcome == game.Won && result.Winner == seat, g.Turn()
	}
	r := w.run
	r.lock.Lock()
	defer r.lock.Unlock()
	r.report.Games, r.report.Turns = r.report.Games+1, r.report.Turns+g.Turn()
	r.report.addLength(g.Turn(), 1)
	switch r.plan.Kind {
	case Compare:
		r.countPair(w.outcomes[0])
		return
	case Goldfish:
		w.alone.ended(g, &w.outcomes[0])
		r.report.Goldfish.add(&w.alone.Solitaire)
	case Sim, Gauntlet:
	}
	for i := range w.outcomes {
		r.report.count(&w.outcomes[i])
	}
}

// countPair counts a game only together with its twin, so that both decks are always judged on the same deals.
func (r *Run) countPair(one outcome) {
	other, both := r.halves[one.number^1]
	if !both {
		r.halves[one.number] = one
		return
	}
	delete(r.halves, other.number)
	if one.deck > other.deck {
		one, other = other, one
	}
	r.report.count(&one)
	r.report.count(&other)
	r.report.Difference.Against[one.rival].add(Gap{Pairs: 1, OnlyFirst: oneIf(one.won && !other.won), OnlySecond: oneIf(other.won && !one.won)})
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

func (r *Report) count(o *outcome) {
	s, one := &r.Decks[o.deck], Rate{Games: 1, Wins: oneIf(o.won)}
	record := Record{All: one, OnDraw: one, Turns: o.turns, NotWon: []int{o.number}}
	if o.onPlay {
		record.OnPlay, record.OnDraw = one, Rate{}
	}
	if o.won {
		record.Won, record.NotWon = record.NotWon, nil
	}
	if s.add(&record); len(s.Against) > 0 {
		s.Against[o.rival].add(&record)
	}
	for i, f := range o.fates {
		if has := func(flag fate) int { return oneIf(f&flag != 0) }; f&drawn != 0 {
			s.Cards[i].add(&CardRecord{
				Drawn: one, Stuck: has(stuck), Playable: has(playable | played), Played: has(played),
				Activatable: has(activatable), Activated: has(activated),
			})
		}
	}
}
