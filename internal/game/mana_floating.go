package game

import (
	"errors"
	"fmt"
	"slices"
)

// WhyFloating is asked only of a Manual seat that has more mana in its pool than a cost takes. Options have a Word.
const WhyFloating Why = "choose the mana to spend"

// IsPayment says whether a question only offers to overrule automatic payment, which is its default.
func (w Why) IsPayment() bool { return w == WhyPayment || w == WhyFloating }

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
