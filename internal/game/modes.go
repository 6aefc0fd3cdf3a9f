package game

import (
	"errors"
	"slices"
)

// withModes says whether the proposal is completable with these modes.
func (p *proposal) withModes(indices ...int) bool {
	if (p.body.fresh || p.body.paws) && !p.withinLimits(indices) {
		return false
	}
	parts := len(p.parts)
	p.setModes(indices)
	ok := p.completable()
	p.o.spell.modes, p.parts = nil, p.parts[:parts]
	return ok
}

// modeChosen is the key of the note that counts how often a mode of one of an object's abilities has been chosen.
type modeChosen struct {
	*mode
	given int32 // the stamp of the grant or copy effect
}

func (p *proposal) noteKey(m *mode) modeChosen {
	if p.f.grant != nil {
		return modeChosen{m.asPrinted(), p.f.grant.stamp}
	}
	return modeChosen{m.asPrinted(), p.f.copied}
}

// withinLimits tests "that hasn't been chosen" and pawprints (CR 700.2i).
func (p *proposal) withinLimits(indices []int) bool {
	left := p.body.max(p.g, p.f)
	for _, i := range indices {
		m := p.body.modes[i]
		if chosen := p.g.Object(p.f.self).note(p.noteKey(m)); chosen.n > 0 && (!p.body.eachTurn || chosen.turn == p.g.turn) {
			return p.g.because("700.2", "a mode has been chosen already")
		}
		left -= m.meaning.Paws
	}
	return left >= 0
}

func (p *proposal) setModes(indices []int) {
	if len(indices) == 1 && p.body.modes[indices[0]].cost == nil {
		p.o.spell.modes = p.body.modes[indices[0]:][:1]
		return
	}
	modes := make([]*mode, 0, len(indices))
	for _, i := range slices.Sorted(slices.Values(indices)) { // CR 608.2c
		m := p.body.modes[i]
		if modes = append(modes, m); m.cost != nil {
			p.parts = append(p.parts, part{cost: m.cost})
		}
	}
	for i := 1; p.body.escalate != nil && i < len(modes); i++ {
		p.parts = append(p.parts, part{cost: p.body.escalate})
	}
	p.o.spell.modes = modes
}

// entwined offers all the modes, which the caller has found possible, for the entwine cost.
func (p *proposal) entwined(all []int) bool {
	p.parts = append(p.parts, part{cost: p.body.entwine})
	if p.withModes(all...) {
		q := p.g.question(Confirm, WhyExtraCost, p.f.you, p.f)
		q.Effect, q.Keyword, q.Default = p.body.entwine.meaning, "entwine", append(q.Default, 0)
		if p.g.ask(q)[0] == 1 {
			p.setModes(all)
			p.o.spell.paid = append(p.o.spell.paid, "entwine")
			return true
		}
	}
	p.parts = p.parts[:len(p.parts)-1]
	return false
}

// hasModes says whether there are n modes that could each be chosen.
func (p *proposal) hasModes(n int) bool {
	for i := 0; n > 0 && i < len(p.body.modes); i++ {
		if p.withModes(i) {
			n--
		}
	}
	return n == 0
}

func (p *proposal) possibleModes() (indices []int) {
	for i := range p.body.modes {
		if p.withModes(i) {
			indices = append(indices, i)
		}
	}
	return indices
}

var errModes = errors.New("those modes cannot be chosen, or paid for, together")

// chooseModes is the first choice of CR 601.2b.
func (p *proposal) chooseModes() bool {
	if p.modesChosen() {
		return true
	}
	g, possible := p.g, p.possibleModes()
	if p.body.entwine != nil && len(possible) == len(p.body.modes) && p.entwined(possible) {
		return true
	}
	least, most := g.bounds(p.f, p.body.min, p.body.max)
	if !p.body.repeatable {
		most = min(most, len(possible))
	}
	if p.event.kind == 0 { // a triggered ability takes as many as it can (CR 700.2b)
		least = min(least, most)
	}
	if len(possible) == 0 || most < least {
		p.setModes(nil)
		return least == 0 && p.event.kind != 0
	}
	if p.body.random { // among those that can be chosen (CR 700.2b)
		p.setModes(possible[g.rng.below(len(possible)):][:1])
		return true
	}
	indices := func(picks []int) []int { return linkEach(picks, func(i int) int { return possible[i] }) }
	q := g.question(Pick, WhyMode, p.f.you, p.f)
	for _, i := range possible {
		m := &p.body.modes[i].meaning
		q.Options = append(q.Options, Option{Word: m.Text, N: i + 1, Effect: m.Do})
	}
	q.Min, q.Max, q.Repeats = least, most, p.body.repeatable
	q.Forced = least == most && (len(possible) == 1 || least == len(possible) && !q.Repeats)
	for i := range least {
		q.Default = append(q.Default, i%len(possible))
	}
	if p.body.paws && least == 0 && p.withModes(possible[0]) {
		q.Default = append(q.Default, 0)
	}
	if !p.withModes(indices(q.Default)...) {
		return false
	}
	q.check = func(picks []int) error {
		if !p.withModes(indices(picks)...) {
			return errModes
		}
		return nil
	}
	p.setModes(indices(g.ask(q)))
	for i := 0; p.body.fresh && i < len(p.o.spell.modes); i++ {
		g.countUse(g.Object(p.f.self), p.noteKey(p.o.spell.modes[i]))
	}
	return len(p.o.spell.modes) > 0 || p.event.kind != 0
}
