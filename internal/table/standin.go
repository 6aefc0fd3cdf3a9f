package table

import (
	"fmt"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/game"
)

// Present says, by seat, where someone is connected.
func (t *Table) Present() []bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	present := make([]bool, len(t.Chairs))
	for s := range present {
		present[s] = slices.ContainsFunc(t.watchers, func(w *Watcher) bool { return int(w.seat) == s })
	}
	return present
}

// StandIns names, by seat, the bot that plays for a person, or is "" there.
func (t *Table) StandIns() (bots []string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, c := range t.Chairs {
		bots = append(bots, c.StandIn)
	}
	return bots
}

// HandOver has a bot of some kind play a person's seat, or with "" hands it back. The seat is still the person's to watch.
func (t *Table) HandOver(seat int, kind string) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	defer t.deliver()
	return t.change(func() error {
		if seat < 0 || seat >= len(t.Chairs) || !t.Chairs[seat].isPerson() {
			return fmt.Errorf("no person sits at seat %d", seat)
		}
		if t.Chairs[seat].Late || t.play.deal.scripted() {
			return fmt.Errorf("%s is not playing", t.Chairs[seat].Name)
		}
		if err := CheckBot(kind); err != nil && kind != "" {
			return err
		}
		t.Chairs[seat].StandIn, t.play.standIns[seat] = kind, nil
		if kind == "" {
			return nil
		}
		return t.goOnWithout(game.Seat(seat))
	})
}

// attends says whether a person is there to be asked.
func (c *chair) attends() bool { return c.isPerson() && c.StandIn == "" && !c.Late }

// goOnWithout stops waiting for a seat that no longer attends.
func (t *Table) goOnWithout(s game.Seat) error {
	t.Offer = nil
	t.outdate(s)
	switch {
	case t.asked(s) != nil:
		t.play.reconsider()
	case t.Interval != nil || t.play.over() && (t.Chairs[s].Late || !t.decided()):
		v := t.adjourn()
		v.Reading[s], v.Boarding[s] = false, false
		return t.afterBoarding()
	}
	return nil
}

// byStandIn answers for a person who has been replaced. The game goes on asking what it asks only of people, so that its
// moves can be repeated without knowing who made them; the bot leaves those questions to automatic payment.
func (p *play) byStandIn(q *game.Question) move {
	s := q.Answerer
	if leftToPayment(p.game, q) {
		return move{Seat: s, Picks: q.Default}
	}
	if p.standIns[s] == nil {
		p.standIns[s], _ = newBot(p.table.Chairs[s].StandIn, p.deal.Seed+uint64(p.made)) // HandOver has checked it
	}
	return p.byBot(p.standIns[s], q)
}

// leftToPayment says whether a question is one that only people are asked.
func leftToPayment(g *game.Game, q *game.Question) bool {
	return q.Why.IsPayment() || q.Why == game.WhyPhyrexian || q.Why == game.WhyLifeForMana ||
		q.Kind == game.Priority && onlyRoutine(g, q)
}
