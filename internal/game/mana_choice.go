package game

import (
	"errors"
	"fmt"
	"slices"
)

// The questions about which mana pays, which only a Manual seat is asked. Their options have a Word.
const (
	WhyFloating Why = "choose the mana to spend"           // when the pool has more than the cost takes
	WhyHalf     Why = "choose the half of a symbol to pay" // of one such as {2/W}
)

// WhyMakeMana is asked only of a Manual seat, which must pay a cost and does not yet have the mana.
const WhyMakeMana Why = "activate mana abilities to pay"

// askToMakeMana says whether the player has the mana in their pool, or is willing to make it.
func (g *Game) askToMakeMana(d *demand) bool {
	floating := *d
	if floating.limited, floating.phyrexian = true, 1; g.affordable(&floating) {
		return true
	}
	q := g.question(Confirm, WhyMakeMana, d.seat, d.asker)
	q.Cost, q.Default = d.text(), append(q.Default, 1)
	return g.ask(q)[0] == 1
}

// IsPayment says whether a question only offers to overrule automatic payment, which is its default.
func (w Why) IsPayment() bool {
	return w == WhyPayment || w == WhyFloating || w == WhyHalf || w == WhyMakeMana
}

// askHalves has the player say, of each symbol such as {2/W}, which half they will pay (CR 601.2b).
func (g *Game) askHalves(d *demand) {
	for i := 0; i < len(d.odd); i++ {
		symbol := d.odd[i]
		if symbol.Generic == 0 {
			continue
		}
		colored, generic, off := *d, *d, min(d.slack, int(symbol.Generic))
		colored.odd, generic.odd = slices.Clone(d.odd), slices.Delete(slices.Clone(d.odd), i, i+1)
		colored.odd[i].Generic = 0
		generic.generic, generic.slack = d.generic+int(symbol.Generic)-off, d.slack-off
		halves := []*demand{&colored, &generic}
		if off == int(symbol.Generic) { // it costs nothing
			slices.Reverse(halves)
		}
		if halves = slices.DeleteFunc(halves, func(half *demand) bool { return !g.affordable(half) }); len(halves) == 0 {
			return
		}
		half := halves[0]
		if len(halves) > 1 {
			words := map[*demand]string{&colored: symbol.Types.String(), &generic: fmt.Sprintf("{%d}", symbol.Generic)}
			q := g.question(Pick, WhyHalf, d.seat, d.asker)
			q.Options, q.Cost = append(q.Options, Option{Word: words[halves[0]]}, Option{Word: words[halves[1]]}), d.text()
			half = halves[g.pickOne(q)]
		}
		if d.price = half.price; half == &generic {
			i--
		}
	}
}

var errWrongMana = errors.New("that mana cannot pay the cost")

// askFloating lets the player change which of the pool's mana is matched in the solver (CR 106.4, 601.2h).
func (g *Game) askFloating(d *demand) {
	s := &g.solver
	if !slices.ContainsFunc(s.units, func(u unit) bool { return u.pays < 0 }) {
		return
	}
	units, needs := slices.Clone(s.units), slices.Clone(s.needs) // an agent may call on the solver
	pays := func(picks []int) bool {
		s.units, s.needs = s.units[:0], append(s.needs[:0], needs...)
		for _, i := range picks {
			s.units = append(s.units, units[i])
		}
		return s.match()
	}
	var picks []int
	for i, u := range units {
		if u.pays >= 0 {
			picks = append(picks, i)
		}
	}
	if g.paysOtherwise(units, picks, pays) {
		q := g.question(Pick, WhyFloating, d.seat, d.asker)
		for _, u := range units {
			q.Options = append(q.Options, Option{Word: fmt.Sprintf("%v from %s", u.types, g.NameFor(d.seat, ID(g.pool[u.at].source)))})
		}
		q.Min, q.Max, q.Cost, q.Default = len(picks), len(picks), d.text(), append(q.Default, picks...)
		q.check = func(picks []int) error {
			if !pays(picks) {
				return errWrongMana
			}
			return nil
		}
		picks = g.ask(q)
	}
	pays(picks)
}

// paysOtherwise says whether some payment differs from the picks in a way that could matter. If one does, then so does one
// that exchanges a single mana.
func (g *Game) paysOtherwise(units []unit, picks []int, pays func([]int) bool) bool {
	alike := func(i, j int) bool { return g.interchangeable(g.pool[units[i].at], g.pool[units[j].at]) }
	var spent, left []int // one of each sort
	for i, u := range units {
		sorts := &spent
		if u.pays < 0 {
			sorts = &left
		}
		if !slices.ContainsFunc(*sorts, func(j int) bool { return alike(i, j) }) {
			*sorts = append(*sorts, i)
		}
	}
	for _, i := range spent {
		others := slices.DeleteFunc(slices.Clone(picks), func(pick int) bool { return pick == i })
		if slices.ContainsFunc(left, func(j int) bool { return !alike(i, j) && pays(append(others, j)) }) {
			return true
		}
	}
	return false
}

// interchangeable says whether no card in the game could tell two mana apart.
func (g *Game) interchangeable(a, b mana) bool {
	if a.types != b.types || a.snow != b.snow || a.keep != b.keep || a.source != b.source && g.uses.reads&readFunders != 0 {
		return false
	}
	return a.only == b.only
}
