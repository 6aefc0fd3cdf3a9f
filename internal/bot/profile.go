package bot

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// profile is what the bot makes of a printed face's abilities, in any position.
type profile struct {
	lasting    int // the worth of the abilities that go on working on the battlefield
	once       int // that of its spell ability, or of what it does as it enters
	buried     int // that of what it can do from a graveyard
	mana       mtg.ManaTypes
	tapped     bool // it enters tapped
	limits     limits
	hostLimits limits

	attacking, hitting, dying int // the worth of what it does as it attacks, as it damages a player, and as it dies
	counters                  int // the +1/+1 counters that it enters with
	ward                      int // in mana, or 1 for any other cost
	protected                 ir.Filter
	watchesSpells             bool // it triggers on the casting of other spells
	fetches                   bool // it is a land that gives way to another

	// As a card in hand:
	situational bool      // what it does depends on the permanents or spells that there are
	stops       ir.Filter // the spells that it counters
	raises      ir.Filter // the cards that it puts from a graveyard onto the battlefield
	burn        int       // the damage that it can deal to a player
	ritual      int       // the mana that it adds
	pump        [2]int    // the power and toughness that it gives one creature, as an instant
	findsLand   bool      // it can be traded for a land with little mana
}

// noProfile is that of what has no abilities that the bot can read.
var noProfile = &profile{}

// maxProfiles bounds the cache, since games can go on making new tokens and copies.
const maxProfiles = 1 << 14

// profile is that of the face that an object shows.
func (h *heuristic) profile(o *game.Object) *profile {
	if o.Def() == nil || o.FaceDown() || !h.known(o) {
		return noProfile
	}
	faces := o.Def().Faces()
	for _, face := range faces[1:] {
		if face.Name == o.Traits().Name {
			return h.faceProfile(face)
		}
	}
	return h.faceProfile(faces[0])
}

func (h *heuristic) faceProfile(face *game.Traits) *profile {
	p, ok := h.profiles[face]
	if !ok {
		if h.profiles == nil || len(h.profiles) >= maxProfiles {
			h.profiles = map[*game.Traits]*profile{}
		}
		p = &profile{}
		for a := range face.Abilities() {
			p.add(a)
		}
		if face.Types&mtg.Instant == 0 {
			p.stops, p.pump = nil, [2]int{}
		}
		p.fetches = p.fetches && face.Types&mtg.Land != 0
		h.profiles[face] = p
	}
	return p
}

func (p *profile) add(a ir.Ability) {
	switch a := a.(type) {
	case ir.Spell:
		p.once += promise(a.Body)
		p.addSpell(a.Body)
	case ir.Enchant:
		if zonesIn(a.Filter) == mtg.Graveyard {
			p.raises = a.Filter
		}
	case ir.Triggered:
		p.addTriggered(&a)
	case ir.Activated:
		ir.Walk(a.Body, func(node any) bool {
			if search, ok := node.(ir.Search); ok && seeksLand(search.Filter) {
				p.findsLand = p.findsLand || a.Zones == mtg.Hand
				p.fetches = p.fetches || a.Zones == mtg.Battlefield && !has[ir.PayMana](a.Cost)
				p.tapped = p.tapped || p.fetches && entersTapped(a.Body)
			}
			return true
		})
		switch mana := manaMade(a.Body); {
		case mana != 0:
			p.mana |= mana
			p.lasting += 25
		case a.Zones&mtg.Graveyard != 0:
			p.buried += 40
		case a.Zones&mtg.Battlefield != 0:
			p.lasting += 10 + promise(a.Body)/2
		}
	case ir.Static:
		for _, c := range a.Effects {
			p.addStatic(c, a.If == nil)
		}
	}
}

func (p *profile) addSpell(body ir.Body) {
	var targets [len(slots{})]ir.Filter
	number := func(a ir.Amount) int {
		n, _ := a.(ir.Number)
		return capped(n.N)
	}
	ir.Walk(body, func(node any) bool {
		switch node := node.(type) {
		case ir.Target:
			if int(node.Slot) < len(targets) {
				targets[node.Slot] = node.Filter
			}
		case ir.In:
			p.situational = p.situational || node.Zones&(mtg.Battlefield|mtg.Stack) != 0
		case ir.Move:
			if f := filterOf(node.What, targets[:]); node.Verb == ir.Counter {
				p.stops = f
			} else if node.To.Zone == mtg.Battlefield && zonesIn(f) == mtg.Graveyard {
				p.raises = f
			}
		case ir.Hit:
			if _, bound := node.To.(ir.Bound); bound && mayBePlayer(filterOf(node.To, targets[:])) {
				if n := number(node.Amount); p.burn == 0 || n < p.burn {
					p.burn = n
				}
			}
		case ir.ManaPart:
			if n := number(node.Count); p.ritual == 0 || len(body.Modes) == 1 && !has[ir.If](body) {
				p.ritual += n
			}
		case ir.Modify:
			for _, c := range node.Changes {
				if boost, ok := c.(ir.Boost); ok && number(boost.Power) > 0 && number(boost.Toughness) >= 0 {
					p.pump = [2]int{number(boost.Power), number(boost.Toughness)}
				}
			}
		}
		return true
	})
}

func (p *profile) addTriggered(a *ir.Triggered) {
	worth := promise(a.Body)
	if entersTrigger(*a) {
		p.once += worth
	} else {
		p.lasting += 10 + worth/2
	}
	for i := range a.Triggers {
		e := &a.Triggers[i].Event
		switch own := isSelf(among(e.Object)); {
		case !own:
			p.watchesSpells = p.watchesSpells || e.Kind == ir.Casts
		case e.Kind == ir.Attacks:
			p.attacking += worth / 3
		case e.Kind == ir.Damages:
			p.hitting += worth / 2
		case e.Kind == ir.Moves && e.From == mtg.Battlefield:
			p.dying += worth
		case e.Kind == ir.BecomesTarget:
			ir.Walk(a.Body, func(node any) bool {
				switch node := node.(type) {
				case ir.Move:
					p.ward = max(p.ward, int(truthOf(node.Verb == ir.Counter)))
				case ir.PayMana:
					p.ward = max(p.ward, node.Mana.Value())
				}
				return true
			})
		}
	}
}

func entersTapped(body ir.Body) (tapped bool) {
	ir.Walk(body, func(node any) bool {
		to, _ := node.(ir.Destination)
		tapped = tapped || to.Tapped
		return true
	})
	return tapped
}

// seeksLand says whether a filter asks for a land.
func seeksLand(f ir.Filter) bool {
	switch f := f.(type) {
	case ir.And:
		return slices.ContainsFunc(f.Of, seeksLand)
	case ir.Or:
		return !slices.ContainsFunc(f.Of, func(f ir.Filter) bool { return !seeksLand(f) })
	case ir.HasType:
		return f.Types == mtg.Land
	case ir.HasSubtype:
		return f.Subtype.Kind()&mtg.Land != 0
	}
	return false
}

func (p *profile) addStatic(c ir.Continuous, always bool) {
	switch c := c.(type) {
	case ir.Forbid:
		limit, subject := forbids(c)
		switch who := among(subject); {
		case !always:
		case isSelf(who):
			p.limits |= limit
		case isHost(who):
			p.hostLimits |= limit
		}
	case ir.Replace:
		if amend, ok := c.Do.(ir.Amend); ok && isSelf(among(c.Event.Object)) {
			p.tapped = p.tapped || amend.To.Tapped && always
			for _, counters := range amend.To.Counters {
				n, _ := counters.Count.(ir.Number)
				if power, _ := counters.Counter.Boost(); always {
					p.counters += power * capped(n.N)
				}
			}
		} else if c.Optional && c.Event.Kind == ir.Draws {
			p.buried += 40
		}
	case ir.Rule:
		if c.Kind == ir.ProtectedFrom && always && isSelf(among(c.For)) {
			p.protected = c.Other
		}
	case ir.Permit:
		if isSelf(c.Cards) {
			p.buried += 40
		}
	case ir.Modify:
		if !isSelf(c.What) {
			p.lasting += 60
		}
	}
}

// promise guesses what a body is good for, from the kinds of effect in it.
func promise(body ir.Body) int {
	total := 0
	ir.Walk(body, func(node any) bool {
		switch node := node.(type) {
		case ir.Deal, ir.Fight, ir.Create, ir.Draw, ir.Copy, ir.Play:
			total += 80
		case ir.Move:
			if !isSelf(node.What) {
				total += 80
			}
		case ir.Apply, ir.PutCounters, ir.Tap, ir.ChangeLife:
			total += 30
		}
		return true
	})
	return min(total, 160)
}

func manaMade(body ir.Body) (types mtg.ManaTypes) {
	ir.Walk(body, func(node any) bool {
		if part, ok := node.(ir.ManaPart); ok {
			if types |= part.Types; part.Types == 0 {
				types |= mtg.AnyColor
			}
		}
		return true
	})
	return types
}

func entersTrigger(a ir.Triggered) bool {
	for i := range a.Triggers {
		if e := &a.Triggers[i].Event; e.Kind == ir.Moves && e.To == mtg.Battlefield && isSelf(among(e.Object)) {
			return true
		}
	}
	return false
}
