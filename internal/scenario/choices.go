package scenario

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// reply is an answer, and the entries that it uses up.
type reply struct {
	picks []int
	taken []*entry
	given bool // the scenario said something about it
}

// choose answers a question from the move that is under way and from the player's choices.
func (p *play) choose(q *game.Question) game.Answer {
	if q.Kind == game.Name {
		return p.chooseName(q)
	}
	a := p.moving(q)
	var aim aim
	switch {
	case a != nil && q.Why == game.WhyTarget:
		aim = p.aim(q, a.targets)
	case a != nil && q.Why == game.WhyMana:
		aim.picks = takeMana(q, &a.mana)
	}
	r := p.fromEntries(q, aim.picks, p.unused[q.Answerer])
	switch q.Why {
	case game.WhyNewTargets:
		r = p.withConsent(q, r)
	case game.WhyReplacement:
		r = p.withLastEffect(q, r)
	}
	for i, option := range q.Options {
		if q.Why == game.WhyPayment && r.given && p.makesMana(option.Object) {
			r.picks = append(r.picks, i)
		}
	}
	if only, forced := p.onlyAnswer(q); forced {
		r = p.forcedReply(q, only, aim.picks)
	} else if !r.given || q.Check(r.picks) != nil {
		switch {
		case p.open || !r.given && hasDefault(q):
			r = p.guess(q, r, aim)
		case a != nil && len(a.targets) > len(aim.names) && q.Why == game.WhyTarget:
			return p.abandon(p.untargetable(q, a.targets, aim))
		case r.given:
			return p.failf("%s: %s cannot be answered with %s: %v", p.now(), p.describeQuestion(q), p.describeAnswer(q, r.picks), q.Check(r.picks))
		default:
			return p.failf("%s: no entry in %s's choices answers %s", p.now(), p.players[q.Answerer].name, p.describeQuestion(q))
		}
	}
	picks, departed := decide(p, r.picks, p.alternatives(q, r.picks, aim))
	if departed {
		p.notef("%s tries %s, to %s", p.players[q.Answerer].name, p.describeAnswer(q, picks), q.Why)
	} else {
		p.useUp(q.Answerer, r.taken)
	}
	if a != nil && q.Why == game.WhyTarget {
		a.targets = aim.remaining(a.targets, p.hits(q, aim, picks))
	}
	return game.Answer{Picks: picks}
}

// withConsent reads the true or false that may come before new targets. The engine asks only what the targets are to be,
// once for each use of the word "target".
func (p *play) withConsent(q *game.Question, r reply) reply {
	kept := reply{picks: slices.Clone(q.Default), given: true}
	if p.keepsTargets == q.Source {
		return kept
	}
	for _, e := range p.unused[q.Answerer] {
		switch {
		case slices.Contains(r.taken, e):
			return r
		case e.kind == yesOrNo && e.n == 1:
			r.taken = append(r.taken, e)
			return r
		case e.kind == yesOrNo:
			if kept.taken = []*entry{e}; !p.open {
				p.keepsTargets = q.Source
			}
			return kept
		}
	}
	return r
}

// withLastEffect uses up the next entry if it names the one replacement effect that is left, about which nobody is asked.
func (p *play) withLastEffect(q *game.Question, r reply) reply {
	if q.Kind != game.Pick || len(q.Options) != 2 || len(r.picks) != 1 {
		return r
	}
	unused := p.unused[q.Answerer]
	next := slices.IndexFunc(unused, func(e *entry) bool { return !slices.Contains(r.taken, e) })
	if next >= 0 && p.optionFits(q, 1-r.picks[0], unused[next]) {
		r.taken = append(r.taken, unused[next])
	}
	return r
}

func (p *play) useUp(seat game.Seat, taken []*entry) {
	if taken != nil {
		p.unused[seat] = slices.DeleteFunc(slices.Clone(p.unused[seat]), func(e *entry) bool { return slices.Contains(taken, e) })
	}
}

// hasDefault says whether a question needs no entry even with strict choices.
func hasDefault(q *game.Question) bool {
	return q.Kind == game.Order || q.Why.IsPayment() ||
		slices.Contains([]game.Why{game.WhyPhyrexian, game.WhyLifeForMana, game.WhyReplacement, game.WhyCombatDamage}, q.Why)
}

func (p *play) makesMana(id game.ID) (makes bool) {
	o := p.g.Object(id)
	for ability := range o.Traits().Abilities() {
		if _, activated := ability.(ir.Activated); activated && o.Zone() == mtg.Battlefield {
			ir.Walk(ability, func(node any) bool {
				_, adds := node.(ir.AddMana)
				makes = makes || adds
				return !makes
			})
		}
	}
	return makes
}

// forcedReply gives the only answer, and uses up the next entries if they are that very answer.
func (p *play) forcedReply(q *game.Question, only, aimed []int) reply {
	unused := p.unused[q.Answerer]
	for n := 1; n <= min(len(unused), max(len(only), 1)); n++ {
		if r := p.fromEntries(q, aimed, unused[:n]); len(r.taken) == n && sameAnswer(q, r.picks, only) {
			return r
		}
	}
	return reply{picks: only}
}

func sameAnswer(q *game.Question, a, b []int) bool {
	if q.Kind == game.Pick {
		return slices.Equal(slices.Sorted(slices.Values(a)), slices.Sorted(slices.Values(b)))
	}
	return slices.Equal(a, b)
}

// fromEntries answers with the earliest entries that fit. The answer may be incomplete, or illegal as a whole.
func (p *play) fromEntries(q *game.Question, picks []int, entries []*entry) reply {
	if q.Kind == game.Pick || q.Kind == game.Order {
		return p.collect(q, picks, entries)
	}
	for _, e := range entries {
		var answer []int
		switch {
		case q.Kind == game.Confirm && e.kind == yesOrNo, q.Kind == game.Number && e.kind == number:
			answer = []int{e.n}
		case q.Kind == game.Number && q.Why == game.WhyExtraCost && e.kind == yesOrNo:
			answer = []int{e.n}
		case q.Kind == game.Divide:
			answer = p.shares(q, e)
		}
		if answer != nil && q.Check(answer) == nil {
			return reply{answer, []*entry{e}, true}
		}
	}
	return reply{}
}

// collect adds to the picks until the question is full, meets none, or no more entries fit.
func (p *play) collect(q *game.Question, picks []int, entries []*entry) reply {
	r := reply{picks: slices.Clone(picks), given: len(picks) > 0}
	for i, e := range entries {
		if len(r.picks) == q.Max && q.Max > 0 {
			break
		}
		// The last thing in an order is a question with a single answer.
		if q.Kind == game.Order && len(r.picks) == q.Max-1 && len(r.taken) < i {
			break
		}
		if e.kind == nothing && (q.Kind == game.Pick && len(r.picks) >= q.Min && !hasDefault(q) || q.Kind == game.Order && r.given) {
			r.taken, r.given = append(r.taken, e), true
			break
		}
		parts := []entry{*e}
		if e.kind == several {
			parts = e.parts
		}
		if more, fit := p.withAll(q, r.picks, parts); fit {
			r = reply{more, append(r.taken, e), true}
		}
	}
	// A division by name also says who is targeted, and is left for the question that follows.
	for _, e := range entries {
		if e.kind == division && q.Why == game.WhyTarget && !r.given {
			if more, fit := p.withAll(q, nil, e.parts); fit {
				r.picks, r.given = more, true
			}
		}
	}
	for i := 0; q.Kind == game.Order && r.given && i < len(q.Options); i++ {
		if !slices.Contains(r.picks, i) {
			r.picks = append(r.picks, i)
		}
	}
	return r
}

// withAll adds an option for each of the parts, if there is one for each and room for all.
func (p *play) withAll(q *game.Question, picks []int, parts []entry) ([]int, bool) {
	picks = slices.Clip(picks)
	for i := range parts {
		option := p.optionFor(q, &parts[i], picks)
		if option < 0 || len(picks) == q.Max && q.Kind != game.Divide {
			return nil, false
		}
		picks = append(picks, option)
	}
	return picks, true
}

// optionFor is the first option that fits an entry and can still be picked, or -1. The name of a face comes before that
// of its card.
func (p *play) optionFor(q *game.Question, e *entry, picked []int) int {
	found := -1
	for i, option := range q.Options {
		if !q.Repeats && slices.Contains(picked, i) || !p.optionFits(q, i, e) {
			continue
		}
		if e.kind == named && p.key(option.Word) == e.name.key {
			return i
		}
		if found < 0 {
			found = i
		}
	}
	return found
}

func (p *play) optionFits(q *game.Question, i int, e *entry) bool {
	option := q.Options[i]
	switch {
	case q.Why == game.WhyPayment && p.makesMana(option.Object): // entries name only what convoke and the like use
		return false
	case q.Why == game.WhyFloating || q.Why == game.WhyHalf:
		return e.kind == named && p.key(option.Word) == e.name.key
	case e.kind == mode:
		return (q.Why == game.WhyMode || q.Why == game.WhyOption) && option.N == e.n
	case e.kind == number:
		return option.Word == strconv.Itoa(e.n)
	case e.kind != named:
		return false
	case e.name.key == "*" || p.key(option.Word) == e.name.key || p.answersTo(option.Object, e.name):
		return true
	case q.Why == game.WhyMana:
		return p.key(mtg.ManaTypes(option.N).String()) == e.name.key
	case q.Why == game.WhyTriggerOrder || q.Why == game.WhyReplacement:
		return p.namesText(e.name, option.Word, option.Object)
	}
	return (q.Why == game.WhyMode || q.Why == game.WhyOption) && p.namesText(e.name, option.Word, q.Source)
}

// shares reads an entry as a division among the options, or returns nil.
func (p *play) shares(q *game.Question, e *entry) []int {
	amounts := make([]int, len(q.Options))
	switch {
	case e.kind == division:
		options, fit := p.withAll(q, nil, e.parts)
		if !fit {
			return nil
		}
		for i, option := range options {
			amounts[option] = e.parts[i].n
		}
	case e.kind == several && len(e.parts) == len(amounts):
		for i, part := range e.parts {
			if part.kind != number {
				return nil
			}
			amounts[i] = part.n
		}
	default:
		return nil
	}
	return amounts
}

// takeMana picks the types that a mana move still wants.
func takeMana(q *game.Question, wanted *[mtg.NumManaTypes]int) []int {
	var picks []int
	for i, option := range q.Options {
		left := &wanted[mtg.ManaTypes(option.N).Index()]
		for *left > 0 && len(picks) < q.Max && (q.Repeats || !slices.Contains(picks, i)) {
			picks = append(picks, i)
			*left--
		}
	}
	return picks
}

// aim is the part of a move's targets that one question takes.
type aim struct {
	names []name
	picks []int // an option for each name
	from  []int // where each name stands among the move's remaining targets
}

func (p *play) aim(q *game.Question, targets []name) aim {
	var a aim
	for i, target := range targets {
		if picks, fit := p.withAll(q, a.picks, []entry{{kind: named, name: target}}); fit {
			a = aim{append(a.names, target), picks, append(a.from, i)}
		}
	}
	return a
}

// hits counts the names of an aim, from the first, that an answer has.
func (p *play) hits(q *game.Question, a aim, picks []int) int {
	picks = slices.Clone(picks)
	for n, target := range a.names {
		i := slices.IndexFunc(picks, func(pick int) bool { return p.answersTo(q.Options[pick].Object, target) })
		if i < 0 {
			return n
		}
		picks = slices.Delete(picks, i, i+1)
	}
	return len(a.names)
}

// remaining is the targets that are left once the first few of the aim have been chosen.
func (a aim) remaining(targets []name, hits int) []name {
	var left []name
	for i, target := range targets {
		if !slices.Contains(a.from[:hits], i) {
			left = append(left, target)
		}
	}
	return left
}

func (p *play) untargetable(q *game.Question, targets []name, a aim) string {
	return fmt.Sprintf("%s is no answer to %s", a.remaining(targets, len(a.names))[0], p.describeQuestion(q))
}

// chooseName answers "choose a card name". With open choices, any card in the scenario may be named.
func (p *play) chooseName(q *game.Question) game.Answer {
	legal := func(text string) bool { return q.CheckName(text) == nil }
	i := slices.IndexFunc(p.unused[q.Answerer], func(e *entry) bool { return e.kind == named && legal(e.name.text) })
	var names []string
	if i >= 0 {
		names = append(names, p.unused[q.Answerer][i].name.text)
	}
	for _, placement := range p.placements {
		for _, face := range placement.Def.Faces() {
			if p.open && !slices.Contains(names, face.Name) && legal(face.Name) {
				names = append(names, face.Name)
			}
		}
	}
	if names == nil {
		return p.failf("%s: no entry in %s's choices answers %s", p.now(), p.players[q.Answerer].name, p.describeQuestion(q))
	}
	chosen, departed := decide(p, names[0], slices.Values(names[1:]))
	if !departed && i >= 0 {
		p.useUp(q.Answerer, p.unused[q.Answerer][i:i+1])
	}
	return game.Answer{Name: chosen}
}

// watch notes a question for the never_offered checks that it breaks.
func (p *play) watch(q *game.Question) {
	for _, c := range p.watches {
		if c.seat != q.Seat || p.offered[c] != "" || q.Why == game.WhyPayment {
			continue
		}
		e := c.neverOffered
		if p.optionFor(q, e, nil) >= 0 || q.Kind == game.Number && e.kind == number && q.Check([]int{e.n}) == nil ||
			q.Kind == game.Name && e.kind == named && q.CheckName(e.name.text) == nil {
			p.offered[c] = fmt.Sprintf("in %s, by %s", p.now(), p.describeQuestion(q))
		}
	}
}

func (p *play) describeQuestion(q *game.Question) string {
	text := fmt.Sprintf("the question %q", q.Why)
	if q.Source != 0 {
		text += " of " + p.g.Describe(q.Source)
	}
	if q.Text != "" {
		text += fmt.Sprintf(" (%q)", q.Text)
	}
	options := make([]string, len(q.Options))
	for i := range options {
		options[i] = p.describeOption(q, i)
	}
	switch q.Kind {
	case game.Confirm:
		return text + ", which takes true or false"
	case game.Number:
		return fmt.Sprintf("%s, which takes a number from %d to %d", text, q.Min, q.Max)
	case game.Name:
		return text + ", which takes a card name"
	case game.Divide:
		return fmt.Sprintf("%s, which divides %d among: %s", text, q.Max, tally(options))
	case game.Pick:
		return fmt.Sprintf("%s, which takes from %d to %d of: %s", text, q.Min, q.Max, tally(options))
	default:
		return fmt.Sprintf("%s, whose options are: %s", text, tally(options))
	}
}

func (p *play) describeOption(q *game.Question, i int) string {
	switch option := q.Options[i]; {
	case q.Why == game.WhyMode || q.Why == game.WhyOption:
		return fmt.Sprintf("mode %d %q", option.N, option.Word)
	case option.Object == 0:
		return option.Word
	case option.Word == "":
		return p.g.Describe(option.Object)
	default:
		return fmt.Sprintf("%s %q", p.g.Describe(option.Object), option.Word)
	}
}

func (p *play) describeAnswer(q *game.Question, picks []int) string {
	if q.Kind == game.Confirm {
		return strconv.FormatBool(picks[0] == 1)
	}
	words := make([]string, len(picks))
	for i, pick := range picks {
		if words[i] = strconv.Itoa(pick); q.Kind == game.Pick || q.Kind == game.Order {
			words[i] = p.describeOption(q, pick)
		}
	}
	return "[" + strings.Join(words, ", ") + "]"
}
