package bot

import (
	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

func (s *scope) moveGain(e *ir.Move, by game.Seat, o *game.Object) int {
	from, to := s.zone(o), e.To.Zone
	switch {
	case o.IsPlayer(), e.Verb == ir.Destroy && s.fighter(o).has(game.Indestructible):
		return 0
	case o.IsToken() && from != mtg.Battlefield, o == s.self && from == mtg.Stack && to != mtg.Hand:
		return 0
	}
	holder := o.Owner()
	if to == mtg.Battlefield && !e.To.UnderOwner {
		holder = by
		if named := s.first(e.To.Controller); named != nil {
			holder = named.Controller()
		}
	}
	s.move(o.ID(), to)
	if o.ID() == s.standIn {
		return s.side(holder) * s.findWorth(to)
	}
	s.timely = s.timely || from == mtg.Stack
	before, after := s.worthIn(o, from, true), s.worthIn(o, to, e.To.Position > 0)
	switch {
	case to == mtg.Battlefield:
		after += s.profile(o).once
		s.timely = s.timely || e.To.Attacking
		if e.To.Attacking && s.known(o) {
			after += s.profile(o).hitting + damageWorth*capped(o.Traits().Power)
		}
	case to == mtg.Graveyard && from == mtg.Battlefield:
		after += s.profile(o).dying
	case to == mtg.Graveyard:
		after += s.corpseWorth(o)
	case from == mtg.Graveyard && o.Owner() != s.me && isType(o, mtg.Creature) && o.Traits().ManaValue > s.lands[o.Owner()]+2:
		before += cardWorth / 2 // it was not cast, so it is there to be brought back
	}
	switch {
	case from == mtg.Library && to != mtg.Library:
		const low = 8
		before += 20 * max(low-len(s.g.Zone(mtg.Library, o.Owner()))+int(s.moveCount), 0)
	case from == mtg.Battlefield && s.you == s.me && s.doomed(o):
		before, s.rescues = before/8, true
	}
	return s.side(holder)*after - s.side(o.Controller())*before
}

// doomed says whether the opponent's spell or ability that is about to resolve would take this permanent from the bot.
func (h *heuristic) doomed(o *game.Object) bool {
	if !h.responding || h.looking || o.Controller() != h.me {
		return false
	}
	if !h.hasVictim {
		timely := h.timely
		h.hasVictim, h.looking = true, true
		s, e := h.onStack(h.threat)
		for _, id := range s.slots {
			if id == 0 {
				continue
			}
			if target := h.g.Object(id); target.Zone() == mtg.Battlefield && target.Controller() == h.me && s.imagine(e) < -h.worth(target)/2 {
				h.victim = id
			}
		}
		h.looking, h.timely = false, timely
	}
	return o.ID() == h.victim
}

// search supposes that something is found. The bot does not read its library, so a card of it stands in for that.
func (s *scope) search(e ir.Search) {
	s.latest = 0
	if s.found != nil {
		s.affect(s.found.ID())
	} else if whose := s.first(e.Whose); whose != nil {
		if library := s.g.Zone(mtg.Library, whose.Controller()); len(library) > 0 {
			s.standIn, s.seeking = library[0], sought{e.Filter, max(min(s.amount(e.Count), 3), 1)}
			s.affect(s.standIn)
		}
	}
}

// sought is what a search is for.
type sought struct {
	filter ir.Filter
	count  int
}

// findWorth is what it is worth to have the cards of the latest search in a zone.
func (s *scope) findWorth(zone mtg.Zones) int {
	worth, land := 0, seeksLand(s.seeking.filter)
	switch {
	case zone == mtg.Battlefield && land:
		worth = s.landWorth(s.actor)
	case zone == mtg.Battlefield:
		worth = 80 * min(s.dearest(s.seeking.filter)-1, 5)
	case zone == mtg.Hand && land:
		worth = landDesire(s.lands[s.me]+s.handLands) + trifle
	case zone == mtg.Hand:
		worth = cardWorth * 3 / 2
	case zone == mtg.Library:
		worth = cardWorth * 3 / 4
	case zone == mtg.Graveyard && s.raiser() != nil && s.bestCorpse(s.raiser()) < 3*cardWorth:
		return 3 * cardWorth
	}
	return worth * s.seeking.count
}

// dearest is the greatest mana value that a filter allows.
func (s *scope) dearest(f ir.Filter) int {
	most := maxAmount
	switch f := f.(type) {
	case ir.And:
		for _, part := range f.Of {
			most = min(most, s.dearest(part))
		}
	case ir.Measures:
		if f.Stat.Kind == ir.ManaValue && (f.Op == ir.AtMost || f.Op == ir.Equal) {
			if most = s.amount(f.Bound); f.Bound != ir.Amount(ir.X{}) {
				most++ // its deck was built to find something
			}
		}
	}
	return most
}

// raiser describes the cards that a card in the bot's hand could bring from a graveyard to the battlefield, or is nil.
func (h *heuristic) raiser() ir.Filter {
	for _, id := range h.g.Zone(mtg.Hand, h.me) {
		if raises := h.profile(h.g.Object(id)).raises; raises != nil {
			return raises
		}
	}
	return nil
}

// bestCorpse is the worth of the best card in the bot's graveyard that fits.
func (h *heuristic) bestCorpse(f ir.Filter) (best int) {
	for _, id := range h.g.Zone(mtg.Graveyard, h.me) {
		if o := h.g.Object(id); faceFits(f, o.Traits()) != no {
			best = max(best, h.worth(o)+h.profile(o).once)
		}
	}
	return best
}

// corpseWorth is what the bot gains by having in its graveyard a card that it could bring back long before it could cast it.
func (h *heuristic) corpseWorth(o *game.Object) int {
	if o.Owner() != h.me || !h.known(o) || !isType(o, mtg.PermanentTypes) || o.Traits().ManaValue < h.lands[h.me]+2 {
		return 0
	}
	f := h.raiser()
	if f == nil || faceFits(f, o.Traits()) == no {
		return 0
	}
	return max(h.worth(o)+h.profile(o).once-h.bestCorpse(f), 0) * 2 / 3
}
