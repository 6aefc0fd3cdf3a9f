package replay

import (
	"errors"
	"fmt"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/view"
)

const (
	maxFaces = 8
	maxName  = 500 // bytes
	maxParts = 500 // of an object or player: its abilities, kinds of counter and the like
)

func within(i, n int) bool { return 0 <= i && i < n }

// check finds what the page could not draw.
func (r *Replay) check() error {
	seats := len(r.Players)
	switch {
	case seats < 2 || seats > MaxSeats:
		return fmt.Errorf("it has %d players, and a game has from 2 to %d", seats, MaxSeats)
	case slices.ContainsFunc(r.Players, func(c Contestant) bool { return len(c.Name) > maxName }):
		return errors.New("a player's name is too long")
	case r.Outcome != nil && !within(r.Outcome.Winner+1, seats+1):
		return errors.New("its winner has no seat")
	case r.Cut == "" && (r.Outcome == nil || len(r.Tracks) == 0):
		return errors.New("it has no end")
	case !within(r.Ended.UTC().Year(), 10_000):
		return errors.New("its date is impossible")
	case slices.ContainsFunc(r.Cards, func(c Card) bool { return !within(len(c.Faces)-1, maxFaces) }):
		return errors.New("a card has no face, or too many")
	}
	seen := map[int]bool{}
	for _, t := range r.Tracks {
		if !within(t.Seat+1, seats+1) || seen[t.Seat] {
			return fmt.Errorf("it has a view too many, for seat %d", t.Seat)
		}
		seen[t.Seat] = true
		if err := t.check(seats); err != nil {
			return fmt.Errorf("in the view of seat %d, %w", t.Seat, err)
		}
	}
	return nil
}

func (t *Track) check(seats int) error {
	if len(t.Steps) == 0 || len(t.Lists) == 0 || t.Lists[0] == nil || len(t.Lists[0]) > 0 {
		return errors.New("the steps or the lists are missing")
	}
	for i, o := range t.Objects {
		parts := len(o.Types) + len(o.Subtypes) + len(o.Abilities) + len(o.Locked) + len(o.Cards) + len(o.Chosen) + len(o.Counters) + len(o.Designations)
		if int(o.ID) <= seats || !within(o.Owner, seats) || !within(o.Controller, seats) || len(o.Name) > maxName || len(o.SourceName) > maxName ||
			parts > maxParts || len(o.BlockedBy)+len(o.Targets) > maxZone {
			return fmt.Errorf("object %d is impossible", i)
		}
	}
	zones := t.zones()
	areZones := func(lists ...int) bool {
		return !slices.ContainsFunc(lists, func(i int) bool { return !within(i, len(zones)) || !zones[i] })
	}
	for i, p := range t.Players {
		possible := p.InHand >= 0 && p.InLibrary >= 0 && len(p.Counters)+len(p.Mana)+len(p.Designations)+len(p.CommanderDamage) <= maxParts
		for _, amount := range p.Mana {
			possible = possible && amount > 0
		}
		if !possible || !areZones(p.Library, p.Hand, p.Graveyard, p.Outside) {
			return fmt.Errorf("player %d is impossible", i)
		}
	}
	last := Shot{At: -1}
	for i, s := range t.Steps {
		if s.At <= last.At || s.Log < last.Log || s.Log > len(t.Log) || !within(s.Active+1, seats+1) ||
			!areZones(s.Battlefield, s.Stack, s.Exile, s.Command) || !t.seatsAll(s.Players, seats) {
			return fmt.Errorf("step %d is impossible", i+1)
		}
		last = s
	}
	return nil
}

// zones says of each list whether it can be a zone: some objects, no two with the same ID.
func (t *Track) zones() []bool {
	zones, lastIn := make([]bool, len(t.Lists)), map[view.ID]int{}
	for l, list := range t.Lists {
		zones[l] = list != nil && len(list) <= maxZone && !slices.ContainsFunc(list, func(i int) bool {
			if !within(i, len(t.Objects)) || lastIn[t.Objects[i].ID] == l {
				return true
			}
			lastIn[t.Objects[i].ID] = l
			return false
		})
	}
	return zones
}

func (t *Track) seatsAll(list, seats int) bool {
	return within(list, len(t.Lists)) && len(t.Lists[list]) == seats &&
		!slices.ContainsFunc(t.Lists[list], func(i int) bool { return !within(i, len(t.Players)) })
}
