package scenario

import (
	"fmt"
	"iter"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// maxTried bounds the answers, legal or not, that are looked at for one question.
const maxTried = 5_000

// onlyAnswer finds the answer of a question that has no other.
func (p *play) onlyAnswer(q *game.Question) ([]int, bool) {
	if q.Forced {
		return slices.Clone(q.Default), true
	}
	const fewOptions = 8
	if q.Kind != game.Pick || len(q.Options) > fewOptions || q.Repeats || hasDefault(q) {
		return nil, false
	}
	for set := range 1 << len(q.Options) {
		var picks []int
		for i := range q.Options {
			if set>>i&1 == 1 {
				picks = append(picks, i)
			}
		}
		if len(picks) >= q.Min && len(picks) <= q.Max && !sameAnswer(q, picks, q.Default) && q.Check(picks) == nil {
			return nil, false
		}
	}
	return slices.Clone(q.Default), true
}

// guess answers a question that the entries left open, keeping what they did say if it can. A scenario is usually about
// something that happens, so with open choices an offer is accepted.
func (p *play) guess(q *game.Question, partial reply, a aim) reply {
	if q.Kind == game.Pick && (partial.given || len(q.Default) == 0 && (q.Why == game.WhyTarget || q.Why == game.WhySearch)) {
		for _, r := range []reply{partial, {picks: a.picks}} {
			for picks := range limited(p.selections(q, r.picks, max(q.Min, len(r.picks), 1))) {
				if q.Check(picks) == nil {
					return reply{picks: picks, taken: r.taken}
				}
			}
		}
	}
	if q.Kind == game.Confirm && q.Why != game.WhyExtraCost && p.g.Turn() > 0 {
		return reply{picks: []int{1}}
	}
	return reply{picks: slices.Clone(q.Default)}
}

func limited(answers iter.Seq[[]int]) iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		tried := 0
		for picks := range answers {
			if tried++; tried > maxTried || !yield(picks) {
				return
			}
		}
	}
}

// alternatives yields the legal answers other than the guess, the likeliest first. Those that differ from it only in
// which of two like objects they have come last.
func (p *play) alternatives(q *game.Question, guess []int, a aim) iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		if q.Forced {
			return
		}
		looks := p.looks(q)
		signature := func(picks []int) string {
			if q.Kind != game.Pick && q.Kind != game.Order {
				return fmt.Sprint(picks)
			}
			classes := make([]int, len(picks))
			for i, pick := range picks {
				classes[i] = looks[pick]
			}
			if q.Kind == game.Pick {
				slices.Sort(classes)
			}
			return fmt.Sprint(classes)
		}
		// A move's targets stay, though a later question may take the last of them.
		allowed := func(picks []int) bool {
			hits := p.hits(q, a, picks)
			return (hits == len(a.names) || hits == len(picks)) && q.Check(picks) == nil && !hasSpareSource(q, picks)
		}
		seen := map[string]bool{signature(guess): true}
		for picks := range limited(p.answers(q, guess)) {
			if key := signature(picks); !seen[key] && allowed(picks) {
				if seen[key] = true; !yield(picks) {
					return
				}
			}
		}
		for picks := range p.twinSwaps(q, guess, looks) {
			if allowed(picks) && !yield(picks) {
				return
			}
		}
	}
}

// hasSpareSource says whether a payment names a source that it can do without, and so repeats a smaller one.
func hasSpareSource(q *game.Question, picks []int) bool {
	for i := 0; q.Why == game.WhyPayment && i < len(picks); i++ {
		if q.Check(slices.Concat(picks[:i], picks[i+1:])) == nil {
			return true
		}
	}
	return false
}

// answers yields answers of the right shape, with repetitions.
func (p *play) answers(q *game.Question, guess []int) iter.Seq[[]int] {
	switch q.Kind {
	case game.Confirm:
		return slices.Values([][]int{{0}, {1}})
	case game.Number:
		return func(yield func([]int) bool) {
			for n, ok := q.Min, yield([]int{q.Max}); ok && n < q.Max; n++ {
				ok = yield([]int{n})
			}
		}
	case game.Divide:
		return func(yield func([]int) bool) { divisions(nil, len(q.Options), q.Min, q.Max, yield) }
	case game.Order:
		return orders(guess)
	default:
		return p.selectionsOfAnySize(q, len(guess))
	}
}

// selectionsOfAnySize begins with the sizes that are likeliest: as guessed, the least and the most.
func (p *play) selectionsOfAnySize(q *game.Question, guessed int) iter.Seq[[]int] {
	sizes := []int{guessed}
	for _, size := range []int{q.Min, q.Max} {
		if !slices.Contains(sizes, size) {
			sizes = append(sizes, size)
		}
	}
	for size := q.Min + 1; size < min(q.Max, q.Min+maxAlternatives); size++ {
		if size != guessed {
			sizes = append(sizes, size)
		}
	}
	return func(yield func([]int) bool) {
		for _, size := range sizes {
			for picks := range p.selections(q, nil, size) {
				if !yield(picks) {
					return
				}
			}
		}
	}
}

// selections yields the ways to fill up some picks to a size. Of options that look alike it takes the first ones.
func (p *play) selections(q *game.Question, given []int, size int) iter.Seq[[]int] {
	looks := p.looks(q)
	var extend func(picks, from []int, yield func([]int) bool) bool
	extend = func(picks, from []int, yield func([]int) bool) bool {
		if len(picks) >= size {
			return yield(slices.Clone(picks))
		}
		for i, option := range from {
			rest := from[i+1:]
			if q.Repeats {
				rest = from[i:]
			} else if len(picks)+len(from)-i < size {
				break
			}
			if (i == 0 || looks[from[i-1]] != looks[option]) && !extend(append(picks, option), rest, yield) {
				return false
			}
		}
		return true
	}
	var from []int
	for i := range q.Options {
		if q.Repeats || !slices.Contains(given, i) {
			from = append(from, i)
		}
	}
	slices.SortStableFunc(from, func(a, b int) int { return looks[a] - looks[b] })
	return func(yield func([]int) bool) { extend(slices.Clone(given), from, yield) }
}

// divisions yields the ways to add shares of at least least that use up what is left.
func divisions(shares []int, count, least, left int, yield func([]int) bool) bool {
	if len(shares) >= count-1 {
		return yield(append(slices.Clone(shares), left))
	}
	for share := left - least*(count-len(shares)-1); share >= least; share-- {
		if !divisions(append(shares, share), count, least, left-share, yield) {
			return false
		}
	}
	return true
}

// orders yields the orders of some things: first reversed, then with one moved to either end, then all if they are few.
func orders(things []int) iter.Seq[[]int] {
	const few = 5
	return func(yield func([]int) bool) {
		reversed := slices.Clone(things)
		slices.Reverse(reversed)
		ok := yield(reversed)
		for i := 0; ok && i < len(things); i++ {
			ok = yield(slices.Concat(things[i:i+1], things[:i], things[i+1:])) && yield(slices.Concat(things[:i], things[i+1:], things[i:i+1]))
		}
		if ok && len(things) <= few {
			permute(nil, things, yield)
		}
	}
}

func permute(first, rest []int, yield func([]int) bool) bool {
	if len(rest) == 0 {
		return yield(slices.Clone(first))
	}
	for i := range rest {
		if !permute(append(first, rest[i]), slices.Concat(rest[:i], rest[i+1:]), yield) {
			return false
		}
	}
	return true
}

// twinSwaps yields the guess with one object exchanged for another that looks the same, since an effect may tell them
// apart. Cards in hidden zones and what pays a cost are not worth the runs.
func (p *play) twinSwaps(q *game.Question, guess, looks []int) iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		if q.Kind != game.Pick || q.Why == game.WhyPayment {
			return
		}
		for at, pick := range guess {
			for twin, option := range q.Options {
				if looks[twin] != looks[pick] || slices.Contains(guess, twin) || p.g.Object(option.Object).Zone()&mtg.HiddenZones != 0 {
					continue
				}
				if !yield(slices.Concat(guess[:at], []int{twin}, guess[at+1:])) {
					return
				}
			}
		}
	}
}

// appearance is what can be seen of an object at a glance.
type appearance struct {
	def               *game.Def
	name, label, word string
	zone              mtg.Zones
	owner, controller game.Seat
	types             mtg.Types
	keywords          game.Keywords
	host, attacks     game.ID

	power, toughness, damage, counters, n int
	tapped, sick, blocking                bool
}

func (p *play) appearance(id game.ID) appearance {
	o := p.g.Object(id)
	t := o.Traits()
	a := appearance{
		def: o.Def(), name: t.Name, label: p.labels[o.Card()], zone: o.Zone(), owner: o.Owner(), controller: o.Controller(),
		types: t.Types, keywords: t.Keywords, host: o.Host(), attacks: o.Attacks(), power: t.Power, toughness: t.Toughness,
		damage: o.Damage(), tapped: o.Tapped(), sick: o.SummoningSick(), blocking: o.Blocking(),
	}
	for _, pile := range o.Piles() {
		a.counters += pile.Count
	}
	if o.IsAbility() {
		a.name = p.g.StackItem(id).Text
	}
	return a
}

// looks gives each option the index of the first one that looks like it.
func (p *play) looks(q *game.Question) []int {
	first := map[appearance]int{}
	looks := make([]int, len(q.Options))
	for i, option := range q.Options {
		a := p.appearance(option.Object)
		a.word, a.n = option.Word, option.N
		if _, seen := first[a]; !seen {
			first[a] = i
		}
		looks[i] = first[a]
	}
	return looks
}

// otherActions yields the positions in fitting of the actions that a move may mean instead of the first.
func (p *play) otherActions(actions []game.Action, fitting []int) iter.Seq[int] {
	return func(yield func(int) bool) {
		// Of like cards in a hand, and of like sources of mana, one is enough. Each of its actions counts.
		chosen := map[appearance]game.ID{}
		for i, index := range fitting {
			a := &actions[index]
			look := p.appearance(a.Object)
			if chosen[look] == 0 || look.zone&mtg.HiddenZones == 0 && a.Kind != game.ActivateMana {
				chosen[look] = a.Object
			}
			if i > 0 && chosen[look] == a.Object && !yield(i) {
				return
			}
		}
	}
}
