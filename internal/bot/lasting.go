package bot

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// tweak is a change that the bot supposes made to a permanent.
type tweak struct {
	id               game.ID
	power, toughness int
	gains, loses     game.Keywords
	limits           limits
	abilities        int // the worth of those gained, keywords aside
	shield           int // the damage to it that is prevented; if negative, that from it
	animated         bool
	stolen           bool
}

// maxShield stands for "all damage".
const maxShield = 100

// limits are what effects keep a creature from doing in combat, or others from doing to it.
type limits uint8

const (
	cantAttack limits = 1 << iota
	cantBlock
	unblockable
)

// forbids says which limit a prohibition is, if any, and on what.
func forbids(f ir.Forbid) (limits, ir.Filter) {
	switch e := &f.Event; {
	case e.Kind == ir.Attacks && e.Other == nil:
		return cantAttack, e.Object
	case e.Kind == ir.Blocks && e.Other == nil:
		return cantBlock, e.Object
	case e.Kind == ir.Blocks && e.Object == nil:
		return unblockable, e.Other
	case e.Kind == ir.Untaps:
		return cantAttack | cantBlock, e.Object
	}
	return 0, nil
}

func keywordsIn(abilities []ir.Ability) (keywords game.Keywords) {
	for _, a := range abilities {
		if k, ok := a.(ir.Keyword); ok {
			if keywords |= keywordNamed(k.Name); k.Name == "protection" {
				keywords |= game.Hexproof // which is the better part of it
			}
		}
	}
	return keywords
}

func keywordNamed(name string) game.Keywords {
	if i := slices.Index(ir.BuiltIn, name); i >= 0 {
		return 1 << i
	}
	return 0
}

// tweaksOf appends what a continuous effect would do to each permanent.
func (s *scope) tweaksOf(c ir.Continuous, tweaks []tweak) []tweak {
	switch c := c.(type) {
	case ir.Modify:
		s.each(c.What, func(o *game.Object) {
			if s.slots.set(c.Each, o.ID()); s.zone(o) == mtg.Battlefield && s.known(o) {
				tweaks = append(tweaks, s.changed(o, c.Changes))
			}
		})
	case ir.Replace:
		// Damage that is prevented is as good as toughness, or as power taken away.
		if _, prevents := c.Do.(ir.Prevent); !prevents || c.Event.Kind != ir.Damages {
			break
		}
		shield := maxShield
		if c.Shield != nil {
			shield = s.amount(c.Shield)
		}
		for _, id := range s.g.Zone(mtg.Battlefield, s.me) {
			switch o := s.g.Object(id); {
			case !isType(o, mtg.Creature):
			case among(c.Event.Other) != nil && s.fits(c.Event.Other, o) == yes:
				tweaks = append(tweaks, tweak{id: id, shield: shield})
			case (o.Attacking() || o.Blocking()) && s.fits(c.Event.Object, o) != no && s.fits(c.Event.Other, s.g.Object(s.me.ID())) != no:
				tweaks = append(tweaks, tweak{id: id, shield: -shield})
			}
		}
	case ir.Forbid:
		if limit, subject := forbids(c); limit != 0 {
			s.eachFitting(subject, func(o *game.Object) {
				if o.Zone() == mtg.Battlefield {
					tweaks = append(tweaks, tweak{id: o.ID(), limits: limit})
				}
			})
		}
	}
	return tweaks
}

func (s *scope) changed(o *game.Object, changes []ir.Change) tweak {
	t := tweak{id: o.ID()}
	for _, change := range changes {
		switch c := change.(type) {
		case ir.Boost:
			t.power += s.amount(c.Power)
			t.toughness += s.amount(c.Toughness)
		case ir.SetSize:
			if c.Power != nil {
				t.power += s.amount(c.Power) - capped(o.Traits().Power)
			}
			if c.Toughness != nil {
				t.toughness += s.amount(c.Toughness) - capped(o.Traits().Toughness)
			}
		case ir.AddAbilities:
			if t.gains |= keywordsIn(c.Abilities); t.gains == 0 {
				t.abilities += 30
			}
		case ir.RemoveAbilities:
			for _, name := range c.Keywords {
				t.loses |= keywordNamed(name)
			}
			if c.All {
				t.loses, t.abilities = ^game.Keywords(0), -s.profile(o).lasting
			}
		case ir.ChangeTypes:
			if t.animated = c.Add&mtg.Creature != 0; c.Remove&mtg.Creature != 0 && !t.animated {
				t.limits |= cantAttack | cantBlock
			}
		case ir.SetController:
			to := s.first(c.To)
			t.stolen = to != nil && to.Controller() != o.Controller()
		}
	}
	return t
}

func (s *scope) applyGain(e ir.Apply) int {
	total, tweaks := 0, make([]tweak, 0, 8)
	for _, c := range e.Effects {
		if _, permits := c.(ir.Permit); permits {
			total += s.side(s.you) * cardWorth * 3 / 4
		}
		tweaks = s.tweaksOf(c, tweaks)
	}
	switch e.Duration.Kind {
	case ir.EndOfTurn, ir.EndOfCombat:
		return total + s.briefGain(tweaks...)
	case ir.UntilNext, ir.ThroughNext:
		return total + s.briefGain(tweaks...) + s.lastingGain(tweaks...)/4
	}
	return total + s.lastingGain(tweaks...)
}

// lastingGain is the gain of changes that stay.
func (h *heuristic) lastingGain(tweaks ...tweak) int {
	total, mark := 0, len(h.tweaks)
	for _, t := range tweaks {
		o := h.g.Object(t.id)
		if !h.known(o) {
			continue
		}
		before := h.worth(o)
		h.tweaks = append(h.tweaks, t)
		after := before + t.abilities
		switch f := h.fighter(o); {
		case t.stolen:
			after = -before
		case !isType(o, mtg.Creature) && !t.animated:
		case f.toughness <= 0 && t.toughness < 0:
			after = 0
		default:
			after = f.worth
		}
		total += h.side(o.Controller()) * (after - before)
	}
	h.tweaks = h.tweaks[:mark]
	return total
}

// briefGain is the gain of changes that end with the turn: the creatures that they kill, and what they do to the
// outlook. A sliver of their lasting gain settles where a change goes that makes no other difference.
func (s *scope) briefGain(tweaks ...tweak) int {
	total, matters := 0, false
	for _, t := range tweaks {
		o := s.g.Object(t.id)
		switch {
		case o.Zone() != mtg.Battlefield:
		case t == tweak{id: t.id, gains: game.Haste} && (!o.SummoningSick() || o.Controller() != s.g.Active()):
		case t.toughness < 0 && isType(o, mtg.Creature) && s.fighter(o).toughness+t.toughness <= 0:
			total -= s.side(o.Controller()) * s.worth(o)
		default:
			total += max(-trifle/2, min(s.lastingGain(t)/32, trifle/2))
			// A pump that can wait is better kept until the blocks are known.
			matters = matters || !s.patient || t.power == 0 && t.toughness == 0 && t.shield == 0 || t.animated
		}
	}
	if !matters || s.looking {
		return total
	}
	if !s.hasBaseline {
		s.baseline, s.hasBaseline = s.outlook(), true
	}
	s.tweaks = append(s.tweaks, tweaks...)
	change := s.outlook() - s.baseline
	s.tweaks = s.tweaks[:len(s.tweaks)-len(tweaks)]
	s.timely = s.timely || change > 0
	return total + change
}

// outlook is what the bot expects of the rest of the turn: the opponent's spell that is about to resolve, and combat.
func (h *heuristic) outlook() int {
	h.looking = true
	total := 0
	if h.responding {
		s, e := h.onStack(h.threat)
		for slot, id := range s.slots {
			if id != 0 && h.g.Object(id).Zone() == mtg.Battlefield && h.fighter(h.g.Object(id)).has(game.Hexproof|game.Shroud) {
				s.slots[slot] = 0
			}
		}
		total = s.gain(e)
	}
	switch step, active := h.g.Step(), h.g.Active(); {
	case step == mtg.Attackers, step == mtg.Blockers:
		total += h.combatGain(step == mtg.Blockers)
	case step > mtg.Attackers:
	case active == h.me:
		_, gain := h.planAttack(nil)
		total += gain
	default:
		total += h.threatGain(active)
	}
	h.looking = false
	return total
}

// attachGain is what the static abilities of an Aura or Equipment would gain on a host.
func (h *heuristic) attachGain(attachment *game.Object, host game.ID) int {
	if host == 0 || !h.known(attachment) {
		return 0
	}
	if o := h.g.Object(host); o.Zone() == mtg.Graveyard { // an Aura goes there to bring it back
		return h.worth(o) + h.profile(o).once
	}
	s := h.scope(attachment.ID(), attachment.Controller())
	s.host = host
	tweaks := make([]tweak, 0, 4)
	for a := range attachment.Traits().Abilities() {
		if static, ok := a.(ir.Static); ok {
			for _, c := range static.Effects {
				tweaks = s.tweaksOf(c, tweaks)
			}
		}
	}
	// Changes that are already in force are weighed by undoing them, so that a move and its reverse cannot both gain.
	if attachment.Host() == host {
		for i, t := range tweaks {
			tweaks[i] = tweak{id: t.id, power: -t.power, toughness: -t.toughness, loses: t.gains, abilities: -t.abilities}
		}
		return max(-h.lastingGain(tweaks...), cardWorth/4) + h.hostBonus(host)
	}
	gain := h.lastingGain(tweaks...)
	if o := h.g.Object(host); gain == 0 && o.IsPlayer() {
		return -h.side(o.Controller()) * cardWorth // what enchants a player is nearly always a curse
	} else if gain == 0 {
		gain = h.side(o.Controller()) * cardWorth / 4
	}
	return gain + h.hostBonus(host)
}

// hostBonus prefers the better of the bot's own permanents as a host.
func (h *heuristic) hostBonus(host game.ID) int {
	if o := h.g.Object(host); o.Controller() == h.me && !o.IsPlayer() {
		return min(h.worth(o)/32, trifle)
	}
	return 0
}
