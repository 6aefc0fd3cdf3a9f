package bot

import (
	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// bodyGain is the gain of a body with its best modes and targets. It leaves the first mode's targets in the slots.
func (s *scope) bodyGain(body ir.Body) int {
	if body.Min == nil && len(body.Modes) == 1 {
		return s.modeGain(&body.Modes[0])
	}
	side, gains := s.side(s.you), make([]int, 0, 8)
	for i := range body.Modes {
		mode := *s
		gains = append(gains, side*mode.modeGain(&body.Modes[i]))
	}
	return side * s.best(gains, body.Min, body.Max)
}

func (s *scope) modeGain(mode *ir.Mode) int { return s.gain(mode.Cost) + s.aim(mode.Targets, mode.Do) }

// aim is the gain of an effect with the best choice of these targets, which it leaves in the slots.
func (s *scope) aim(targets []ir.Target, e ir.Effect) int {
	if len(targets) == 0 {
		after := *s
		gain := after.gain(e)
		s.added, s.colors = after.added, after.colors
		if after.undone != s.undone && s.you == s.me && !s.generous {
			after = *s
			after.generous = true
			gain = max(gain, after.gain(e))
		}
		return gain
	}
	t, rest := &targets[0], targets[1:]
	if t.Divide != nil {
		s.shared = s.amount(t.Divide)
	}
	s.slots.set(t.Slot, 0)
	side, untargeted := s.side(s.you), s.imagine(e)
	gains, most, chosen := make([]int, 0, 16), 0, s.slots
	if s.holds(t.If) != no {
		s.eachFitting(t.Filter, func(o *game.Object) {
			if !s.targetable(o) {
				return
			}
			s.slots.set(t.Slot, o.ID())
			gain := side*(s.aim(rest, e)-untargeted) - s.wardCost(o)
			if len(gains) == 0 || gain > most {
				most, chosen = gain, s.slots
			}
			gains = append(gains, gain)
		})
	}
	s.slots = chosen
	switch {
	case len(gains) == 0 && s.amount(t.Min) > 0 && t.If == nil:
		return 0
	case len(gains) == 0:
		return s.aim(rest, e)
	case t.Divide != nil || len(rest) > 0:
		return untargeted + side*most
	}
	return untargeted + side*s.best(gains, t.Min, t.Max)
}

func (s *scope) targetable(o *game.Object) bool {
	if o.Zone() != mtg.Battlefield {
		return o != s.self || s.entering
	}
	if from := s.profile(o).protected; from != nil && s.fits(from, s.self) == yes {
		return false
	}
	keywords := o.Traits().Keywords
	return keywords&game.Shroud == 0 && (keywords&game.Hexproof == 0 || o.Controller() == s.you)
}

// wardCost is what the bot loses by targeting an opponent's permanent that has ward: all of the effect, if it cannot pay.
func (s *scope) wardCost(o *game.Object) int {
	if s.you != s.me || o.Controller() == s.me || o.Zone() != mtg.Battlefield {
		return 0
	}
	ward := s.profile(o).ward
	if ward > 0 && s.untappedLands(s.me) < ward+s.spent {
		return s.worth(o)
	}
	return ward * trifle
}

// bodyOf is what a spell or ability does, and the text by which questions refer to it.
func bodyOf(a ir.Ability) (ir.Body, string) {
	switch a := a.(type) {
	case ir.Spell:
		return a.Body, a.Text
	case ir.Activated:
		return a.Body, a.Text
	case ir.Triggered:
		return a.Body, a.Text
	}
	return ir.Body{}, ""
}

// onStack is the scope and effect of a spell or ability that is on the stack: of its first mode, if it has several.
func (h *heuristic) onStack(id game.ID) (scope, ir.Effect) {
	item := h.g.StackItem(id)
	s := h.scope(item.Source, h.g.Object(id).Controller())
	mode, x := h.g.Announced(id)
	if s.x = x; mode == nil {
		return s, nil
	}
	for i, t := range mode.Targets {
		if i < len(item.Targets) {
			s.slots.set(t.Slot, item.Targets[i])
		}
	}
	return s, mode.Do
}
