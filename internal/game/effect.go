package game

import (
	"reflect"
	"slices"
	"sync"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// effect is a linked ir.Effect.
type effect struct {
	do func(g *Game, f *frame)
	// can says whether it could be done in full, as a cost must be (CR 118.3) and a choice may be (CR 608.2d).
	can cond
}

func (l *linker) optionalEffect(m ir.Effect) effect {
	if m == nil {
		return effect{can: always, do: func(g *Game, f *frame) { g.did(f, nil, 0, false) }}
	}
	return l.effect(m)
}

func (l *linker) effect(m ir.Effect) effect {
	switch m := m.(type) {
	case ir.Seq:
		return l.seq(m)
	case ir.Bind:
		return l.bind(m)
	case ir.If:
		return l.branch(m)
	case ir.May:
		return l.may(m, false)
	case ir.OneOf:
		return l.oneOf(m)
	case ir.ForEach:
		return l.forEach(m)
	case ir.Repeat:
		return l.repeat(m)
	case ir.Again:
		return repeatProcess
	case ir.Vote:
		return l.vote(m)
	case ir.Action:
		return l.action(m)
	case ir.Later:
		return l.later(m)
	case ir.Apply:
		return l.apply(m)
	case ir.Choose:
		return l.choose(m)
	case ir.ChooseSource:
		return l.chooseSource(m)
	case ir.Reword:
		return l.reword(m)
	case ir.ChooseValue:
		return l.chooseValue(m)
	case ir.ChooseNumber:
		return l.chooseNumber(m)
	case ir.ChooseX:
		return l.chooseX(m)
	case ir.Flip:
		return l.flip(m)
	case ir.Roll:
		return l.roll(m)
	}
	for _, link := range []func(ir.Effect) effect{
		l.zoneEffect, l.permanentEffect, l.stackEffect, l.manaEffect, l.eventEffect, l.gameEffect,
	} {
		if e := link(m); e.do != nil && makesOneBatch(m) {
			return takingPart(m, e)
		} else if e.do != nil {
			return e
		}
	}
	refuse("the effect %T", m)
	return effect{}
}

func (l *linker) seq(m ir.Seq) effect {
	steps := linkEach(m.Steps, l.effect)
	if m.AtOnce {
		need(canMeet(m.Steps...), "doing these things at once")
		n := len(steps)
		for n > 1 && staysInLibrary(m.Steps[n-1]) {
			n--
		}
		if slices.ContainsFunc(m.Steps[:n], func(step ir.Effect) bool { return moveOf(step).To.Zone == mtg.Library }) {
			n = len(steps) // what is left in a library is then more than the rest
		}
		stored := storedIn(ir.Seq{Steps: m.Steps[n:]})
		return effect{
			do: func(g *Game, f *frame) { g.stepsAtOnce(f, steps[:n], steps[n:], stored) },
			can: func(g *Game, f *frame) bool {
				return !slices.ContainsFunc(steps, func(step effect) bool { return !step.can(g, f) })
			},
		}
	}
	for i := range steps {
		step, attempted := steps[i], l.goesAhead(m.Steps[i:])
		if isCostOfSeveral(m.Steps[i:]) {
			attempted = step.can
		}
		if attempted != nil {
			unpaid := l.bind(ir.Bind{Slot: m.Steps[i].(ir.Bind).Slot})
			steps[i].do = func(g *Game, f *frame) {
				if attempted(g, f) {
					step.do(g, f)
				} else {
					unpaid.do(g, f)
				}
			}
		}
	}
	// What comes after a step that may provide for it, such as a discard after a draw, cannot be judged beforehand.
	judged := steps
	for i, step := range m.Steps {
		if !onlySpends(step) && !isNumberForLater(step, m.Steps[i+1:]) && !notesOwners(step) {
			judged = steps[:i+1]
			break
		}
	}
	return effect{
		do: func(g *Game, f *frame) {
			for _, step := range steps {
				if step.do(g, f); g.meeting == nil && f.event == nil && g.resolving != 0 {
					g.exileAbandoned()
				}
				if g.stateTriggers && g.meeting == nil && f.event == nil && g.resolving != 0 { // the state may last only for a moment (CR 603.8)
					g.checkStateTriggers()
				}
			}
		},
		can: func(g *Game, f *frame) bool {
			return !slices.ContainsFunc(judged, func(step effect) bool { return !step.can(g, f) })
		},
	}
}

// isCostOfSeveral says whether the steps begin like "exile two cards from your graveyard. If you can't, …". The first
// is then a cost, which is never paid in part (CR 118.3, 118.12).
func isCostOfSeveral(steps []ir.Effect) bool {
	b, _ := steps[0].(ir.Bind)
	move, _ := b.Do.(ir.Move)
	pick, _ := move.What.(ir.Pick)
	if least, _ := pick.Min.(ir.Number); least.N < 2 || len(steps) < 2 || several(move.By) {
		return false
	}
	next, _ := steps[1].(ir.If)
	paid := ir.Done{Slot: b.Slot}
	return reflect.DeepEqual(next.Cond, paid) || reflect.DeepEqual(next.Cond, ir.Unless{Cond: paid})
}

func onlySpends(m ir.Effect) bool {
	switch m := m.(type) {
	case ir.PayMana, ir.ChangeLife, ir.RemoveCounters:
		return true
	case ir.Tap:
		return !m.Untap
	case ir.Move:
		return m.Verb != ir.Put
	}
	return false
}

// isNumberForLater says whether a step only stores a number that the rest do not read.
func isNumberForLater(step ir.Effect, rest []ir.Effect) bool {
	bind, _ := step.(ir.Bind)
	_, number := bind.Do.(ir.ChooseNumber)
	return number && slotsIn(ir.Seq{Steps: rest}).read&slotSet(bind.Slot) == 0
}

// notesOwners says whether a step only stores whose library some cards are to be shuffled into.
func notesOwners(step ir.Effect) bool {
	bind, _ := step.(ir.Bind)
	noted, _ := bind.Do.(ir.Choose)
	related, _ := noted.What.(ir.Related)
	return related.Relation == ir.Owner
}

// outcome does an effect and returns its outcome, which is also added to any that is wanted further out.
func (g *Game) outcome(f *frame, do func(*Game, *frame)) value {
	outer, binding := f.out, f.binding
	f.out, f.binding = value{done: true}, true
	do(g, f)
	v := f.out
	f.out, f.binding = outer, binding
	return v
}

func (l *linker) bind(m ir.Bind) effect {
	var inner effect
	if choice, ok := m.Do.(ir.May); ok {
		inner = l.may(choice, true)
	} else {
		inner = l.optionalEffect(m.Do)
	}
	slot := l.slot(m.Slot)
	return effect{can: inner.can, do: func(g *Game, f *frame) {
		v := g.outcome(f, inner.do)
		v.ids = g.distinct(v.ids)
		f.set(slot, v)
		g.didAll(f, v)
	}}
}

func (l *linker) branch(m ir.If) effect {
	holds, then, otherwise := l.cond(m.Cond), l.optionalEffect(m.Then), l.optionalEffect(m.Else)
	pick := func(g *Game, f *frame) *effect {
		if holds(g, f) {
			return &then
		}
		return &otherwise
	}
	return effect{
		do:  func(g *Game, f *frame) { pick(g, f).do(g, f) },
		can: func(g *Game, f *frame) bool { return pick(g, f).can(g, f) },
	}
}

// may links a choice. If it is noted, something asks later what came of it.
func (l *linker) may(m ir.May, noted bool) effect {
	who, inner, otherwise := l.ref(m.Who), l.effect(m.Do), l.optionalEffect(m.Else)
	if can := l.canModify(m.Do); can != nil {
		inner.can = can
	}
	if !noted && shufflesRegardless(m) {
		inner.can = always
	}
	if rest := afterUntapping(m); rest != nil {
		untaps, goesOn := inner.can, l.effect(rest).can
		inner.can = func(g *Game, f *frame) bool { return untaps(g, f) || goesOn(g, f) }
	}
	twofold := l.canPayAndSacrifice(m.Do)
	if twofold != nil {
		inner.can = twofold
	}
	doApart, elseApart := actsAsActor(m.Do, m.Slot), actsAsActor(m.Else, m.Slot)
	own := func(e ir.Effect) bool {
		return e == nil || contains[ir.Actor](e) || slotsIn(e).read&slotSet(m.Slot) != 0
	}
	atOnce, stored := orderShows(m) && own(m.Do) && own(m.Else) && canMeet(m.Do, m.Else), storedIn(m)
	need(atOnce || !several(m.Who) || (!doApart || !orderShows(m.Do)) && (!elseApart || !orderShows(m.Else)), "several players choosing to do this at once")
	// Each player decides, and makes the choices that follow, before the next does (CR 101.4).
	together := func(g *Game, f *frame) {
		var (
			lanes   []lane
			willing []ID
		)
		g.eachActor(f, who, func(s Seat) { lanes = append(lanes, newLane(f, stored, m.Slot, value{ids: only(s.ID()), done: true})) })
		v := g.outcome(f, func(g *Game, f *frame) {
			g.keepStep(f, lanes, []effect{{do: func(g *Game, f *frame) {
				if s := f.actor; inner.can(g, f) && g.confirm(WhyMay, s, f, m.Do) {
					f.unpaid &^= s.bit()
					if inner.do(g, f); f.unpaid&s.bit() == 0 {
						willing = g.concat(willing, only(s.ID()))
						return
					}
					f.unpaid &^= s.bit()
				}
				g.outcome(f, otherwise.do)
			}}}, 0)
		})
		g.sumUp(f, stored, lanes)
		f.set(m.Slot, value{ids: willing, done: len(willing) > 0})
		g.did(f, v.ids, v.n, len(willing) > 0)
	}
	return effect{can: always, do: func(g *Game, f *frame) {
		if atOnce && len(who(g, f)) > 1 {
			together(g, f)
			return
		}
		var willing, unwilling []ID
		g.eachActor(f, who, func(s Seat) {
			f.hold(m.Slot, s.ID())
			if inner.can(g, f) && g.confirm(WhyMay, s, f, m.Do) {
				willing = g.concat(willing, only(s.ID()))
			} else {
				unwilling = g.concat(unwilling, only(s.ID()))
			}
		})
		var v value
		if len(willing) > 0 {
			f.set(m.Slot, value{ids: willing, done: true})
			f.unpaid = 0
			if v = g.actingAs(f, willing, doApart, inner.do); twofold != nil && !v.done { // it went for mana after all
				f.unpaid = g.seatsOf(willing)
			}
			if f.unpaid != 0 {
				failed := func(o *Object) bool { return f.unpaid&o.owner.bit() != 0 }
				unwilling = g.concat(unwilling, g.where(willing, failed))
				willing, f.unpaid = g.where(willing, func(o *Object) bool { return !failed(o) }), 0
			}
		}
		// A player who has left the game pays nothing (CR 800.4f).
		if m.Else != nil && (len(unwilling) > 0 || len(willing) == 0) {
			f.set(m.Slot, value{ids: unwilling, done: true})
			g.actingAs(f, unwilling, elseApart, otherwise.do)
		}
		f.set(m.Slot, value{ids: willing, done: len(willing) > 0})
		g.did(f, v.ids, v.n, len(willing) > 0)
	}}
}

// shufflesRegardless says whether a choice is to shuffle some known cards into a library, which is shuffled even if there
// are none (CR 701.24c, 701.24d). If something follows from having done it, the cards must be there.
func shufflesRegardless(m ir.May) bool {
	steps := slices.DeleteFunc(flatten(m.Do), notesOwners)
	if len(steps) != 2 || m.Slot != 0 || m.Else != nil || contains[ir.Pick](steps[0]) {
		return false
	}
	_, shuffles := steps[1].(ir.Shuffle)
	return shuffles && moveOf(steps[0]).To.Zone == mtg.Library
}

// afterUntapping is what follows in "you may untap it and …", which is on offer even if it is untapped already (CR 609.3).
// For any other choice it is nil.
func afterUntapping(m ir.May) ir.Effect {
	steps := flatten(m.Do)
	if len(steps) < 2 || m.Else != nil {
		return nil
	}
	if tap, _ := steps[0].(ir.Tap); !tap.Untap || contains[ir.Pick](tap) {
		return nil
	}
	return ir.Seq{Steps: steps[1:]}
}

// actsAsActor says whether an effect under May calls the player only Actor, and so is about one at a time.
func actsAsActor(m ir.Effect, players ir.Slot) bool {
	actor, slotted := false, false
	ir.Walk(m, func(node any) bool {
		if bound, ok := node.(ir.Bound); ok && bound.Slot == players {
			slotted = true
		}
		_, isActor := node.(ir.Actor)
		actor = actor || isActor
		return true
	})
	return actor && !slotted
}

// actingAs is outcome, with the player as Actor if there is only one. If apart, it is done for each player in turn.
func (g *Game) actingAs(f *frame, players []ID, apart bool, do func(*Game, *frame)) value {
	if apart && len(players) > 1 {
		return g.outcome(f, func(g *Game, f *frame) {
			g.eachActor(f, func(*Game, *frame) []ID { return players }, func(Seat) { do(g, f) })
		})
	}
	outer := f.actor
	if len(players) == 1 {
		f.actor = g.seatOf(players)
	}
	v := g.outcome(f, do)
	f.actor = outer
	return v
}

func (l *linker) oneOf(m ir.OneOf) effect {
	by, options := l.ref(m.By), linkEach(m.Options, l.effect)
	words, piles := optionWords(m.Options), linkEach(m.Options, l.pile)
	for i := range options {
		if piles[i] != nil || m.Freely { // an empty pile can be chosen too (CR 700.3d)
			options[i].can = always
		}
	}
	take := func(g *Game, f *frame) {
		if i := g.chooseOption(f, f.actor, m.Options, words, piles, func(i int) bool { return options[i].can(g, f) }); i >= 0 {
			options[i].do(g, f)
		} else {
			g.did(f, nil, 0, false)
		}
	}
	atOnce := orderShows(m) && canMeet(m.Options...)
	return effect{
		do: func(g *Game, f *frame) {
			if !atOnce || len(by(g, f)) < 2 {
				g.eachActor(f, by, func(Seat) { take(g, f) })
				return
			}
			var choosers []Seat
			g.eachActor(f, by, func(s Seat) { choosers = append(choosers, s) })
			g.atOnce(f, len(choosers), func(i int) { f.actor = choosers[i]; take(g, f) })
		},
		can: func(g *Game, f *frame) bool {
			return g.everyActor(f, by, func(Seat) bool {
				return slices.ContainsFunc(options, func(option effect) bool { return option.can(g, f) })
			})
		},
	}
}

// pile is the cards that an option stands for, if taking it is choosing them all, or nil.
func (l *linker) pile(option ir.Effect) *selection {
	m, ok := option.(ir.Choose)
	if !ok || contains[ir.Pick](m.What) {
		return nil
	}
	cards := l.selection(m.What, m)
	return &cards
}

// optionWords describes options, when that is first needed.
func optionWords(options []ir.Effect) func() []string {
	return sync.OnceValue(func() []string {
		return linkEach(options, func(option ir.Effect) string { return ir.Explain(ir.Spell{Body: doing(option)}) })
	})
}

// chooseOption has a player choose among the possible options. It returns -1 if there are none.
func (g *Game) chooseOption(f *frame, s Seat, options []ir.Effect, words func() []string, piles []*selection, possible func(int) bool) int {
	if g.auto && len(g.scripted) > 0 && int(g.scripted[0]) < len(options) {
		i := g.scripted[0]
		g.scripted = g.scripted[1:]
		return int(i)
	}
	start := len(g.found)
	for i := range options {
		if possible(i) {
			g.found = append(g.found, ID(i))
		}
	}
	indices := g.keepFound(start)
	if len(indices) == 0 {
		return -1
	}
	q := g.question(Pick, WhyOption, s, f)
	q.piles = piles
	for _, i := range indices {
		q.Options = append(q.Options, Option{Word: words()[i], N: int(i) + 1, Effect: options[i]})
	}
	return int(indices[g.pickOne(q)])
}

// paying says whether what is being done is the cost of a spell or ability, and so no effect (CR 609.1).
func (g *Game) paying() bool { return g.owed != nil }
