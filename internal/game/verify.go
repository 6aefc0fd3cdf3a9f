package game

import (
	"errors"
	"fmt"

	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Verify checks the engine's invariants: at any time, that every card is in exactly one zone; and while a player has
// priority, that nothing which should have happened first is still waiting.
func (g *Game) Verify() error {
	if err := g.verifyZones(); err != nil {
		return err
	}
	if !g.running || g.midway || g.result.Outcome != Playing || g.stage != atPriority {
		return nil
	}
	return g.verifySettled()
}

// VerifyBlind runs look, which must only read the game, with every card that the seat has not seen taken out of its row.
// If look reads such a card it fails, and the error says how. What a face-down object shows everyone is left in place.
func (g *Game) VerifyBlind(s Seat, look func()) (err error) {
	type identity struct {
		o         *Object
		def       *Def
		base, now *Traits
	}
	hidden := make([]identity, 0, g.cards)
	for id := ID(1); id < ID(g.rows); id++ {
		if o := g.Object(id); o.def != nil && !o.SeenBy(s) {
			hidden = append(hidden, identity{o, o.def, o.base, o.now})
			if o.def, o.base = nil, nil; !o.is(faceDown) {
				o.now = nil
			}
		}
	}
	defer func() {
		for _, h := range hidden {
			h.o.def, h.o.base, h.o.now = h.def, h.base, h.now
		}
		if r := recover(); r != nil {
			err = fmt.Errorf("without the cards that %s has not seen: %v", g.Describe(s.ID()), r)
		}
	}()
	look()
	return nil
}

func (g *Game) mustVerify() {
	if err := errors.Join(g.verifyZones(), g.verifySettled()); err != nil {
		panic(fmt.Errorf("broken invariant: %w", err))
	}
}

func (g *Game) verifySettled() error {
	var d due
	switch g.findDue(&d); {
	case !d.none() || len(g.dying) > 0:
		return fmt.Errorf("a state-based action is due at priority: %+v", d)
	case len(g.pending) > 0:
		return errors.New("a triggered ability is waiting at priority")
	case g.depth != 0 || len(g.found) != 0 || len(g.fired) != 0 || g.dirty != 0:
		return fmt.Errorf("work is left over at priority: %d frames, %d results, %d firings, changes %b", g.depth, len(g.found), len(g.fired), g.dirty)
	}
	return nil
}

func (g *Game) verifyZones() error {
	listed := make([]bool, g.rows)
	cards := make([]bool, g.cards+1)
	check := func(list []ID, belongs func(*Object) bool) error {
		for _, id := range list {
			o := g.Object(id)
			switch {
			case o.is(gone) || listed[id] || !belongs(o):
				return fmt.Errorf("%s is listed in a zone where it is not", g.Describe(id))
			case o.card != 0 && cards[o.card]:
				return fmt.Errorf("the card %s is in two zones", g.Describe(id))
			}
			listed[id], cards[o.card] = true, true
			for _, card := range g.otherCards(o) {
				cards[card] = true
			}
		}
		return nil
	}
	for i := range g.zones {
		if err := check(g.zones[i], func(o *Object) bool { return g.zone(o.zone, o.owner) == &g.zones[i] && o.present() }); err != nil {
			return err
		}
	}
	if err := check(g.phased, func(o *Object) bool { return o.is(phasedOut) && o.zone == mtg.Battlefield }); err != nil {
		return err
	}
	for id := ID(1); id < ID(g.rows); id++ {
		if o := g.Object(id); !listed[id] && !o.is(gone|isPlayer|entering) && !o.strayInLibrary() && g.result.Outcome == Playing {
			return fmt.Errorf("%s is in no zone", g.Describe(id))
		}
	}
	return g.verifyCardCount(cards)
}

// verifyCardCount checks that only the cards of players who have left are missing.
func (g *Game) verifyCardCount(present []bool) error {
	missing := 0
	for _, p := range present[1:] {
		if !p {
			missing++
		}
	}
	if missing != int(g.cardsGone) {
		return fmt.Errorf("%d cards are in no zone, but %d have left the game", missing, g.cardsGone)
	}
	return nil
}
