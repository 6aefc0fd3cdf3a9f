package oracle

import (
	"regexp"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Counters on objects and players (CR 122).

// placement is some counters and what they are put on.
type placement struct {
	counters []ir.CounterAmount
	on       objects
}

var (
	counterSize     = newCategory[ir.CounterAmount]("counters put") // "an additional +1/+1 counter"
	placementPhrase = newCategory[placement]("placement")
	energySize      = newCategory[ir.Amount]("energy amount")
)

// Putting.
func init() {
	variable := newCategory[ir.Amount]("variable") // the counters of "endures X"
	standsFor[variable] = count
	variable.rule("x", (*scope).theX)

	counterSize.rule("{counter amount}", nil)
	counterSize.rule("{count} (additional|more) {counter}", countersOf)
	counterSize.rule("another {counter}", func(kind mtg.Counter) ir.CounterAmount { return countersOf(one, kind) })
	counterSize.rule("a number of [additional] {counter} equal to {amount}", func(kind mtg.Counter, n ir.Amount) ir.CounterAmount {
		return countersOf(n, kind)
	})

	placementPhrase.rule("{counters put,and} on {objects} [{multiplier}]", func(s *scope, list []ir.CounterAmount, o objects, by ir.Amount) placement {
		s.need(by == nil || len(list) == 1, `"for each" could be about one kind of counter or all`)
		list[0].Count = s.multiplied(list[0].Count, by)
		return placement{list, o}
	})
	placementPhrase.rule("[a number of] {counter} on {objects} equal to {amount}", func(kind mtg.Counter, o objects, n ir.Amount) placement {
		return placement{[]ir.CounterAmount{countersOf(n, kind)}, o}
	})
	placementPhrase.rule("{counters put} on each of {term}", func(s *scope, c ir.CounterAmount, o objects) placement {
		s.agree(o.det == indefinite && o.many && !s.says("its"))
		return placement{[]ir.CounterAmount{c}, o}
	})
	placementPhrase.rule("up to {counter amount} on {objects}", func(s *scope, c ir.CounterAmount, o objects) placement {
		s.need(o.det == definite && !o.many, "each could get another number")
		return placement{[]ir.CounterAmount{countersOf(s.someNumber(zero, c.Count), c.Counter)}, o}
	})
	act.rule("<put> {placement,and}", (*scope).place)
	act.rule("<put> [your choice of] {counter amount;or} on {objects}", (*scope).putEither)
	act.rule("<distribute> {counter amount} among {objects}", func(s *scope, c ir.CounterAmount, p phrase[objects]) ir.Effect {
		s.imperative()
		if !p.says("target") && p.says("you", "control") { // CR 608.2d
			o := p.bind(s)
			s.need(o.bare || o.det == indefinite && o.max == nil && isNumber(o.min, 0), "it does not say how many can be chosen")
			if o.bare {
				o.det, o.min, o.bare = indefinite, one, false
			}
			o.max = c.Count
			return s.did("put counters", ir.PutCounters{By: you, On: s.bearers(o), Counter: c.Counter, Count: c.Count, Divided: true})
		}
		return s.did("put counters", ir.PutCounters{By: you, On: s.bearers(s.divideAmong(c.Count, p)), Counter: c.Counter})
	})
	act.rule("<double> the number of {counter} on {objects}", func(s *scope, kind mtg.Counter, o objects) ir.Effect { // CR 701.10e
		each := s.newSlot()
		return s.putting(ir.PutCounters{By: s.actor(), On: s.bearers(o), Counter: kind, Each: each, Count: measure(counters(kind), bound(each))}, o)
	})
	act.rule("<double> the number of each kind of counter on {objects}", func(s *scope, o objects) ir.Effect {
		each := s.newSlot()
		return s.putting(ir.PutCounters{By: s.actor(), On: s.bearers(o), Each: each, Like: bound(each)}, o)
	})
}

// Removing.
func init() {
	act.rule("<remove> {count} {counters} from {objects} [{multiplier}]", func(s *scope, n ir.Amount, kind ir.Stat, o objects, by ir.Amount) ir.Effect {
		return s.removing(s.multiplied(n, by), kind, o)
	})
	act.rule("<remove> {count} {counters} from among {objects}", func(s *scope, n ir.Amount, kind ir.Stat, o objects) ir.Effect {
		s.need(o.det == every, "it does not say among which")
		s.onBattlefield(o)
		return s.changedCounters("remove", ir.RemoveCounters{By: s.actor(), From: s.refOf(o), Counter: kind.Counter, Count: n, Among: true}, n, kind.Counter, o)
	})
	act.rule("<remove> {count} {counters} from each of {term}", func(s *scope, n ir.Amount, kind ir.Stat, o objects) ir.Effect {
		s.agree(o.det == indefinite && o.many && kind.Counter != 0 && isNumber(n, 1))
		return s.removing(n, kind, o)
	})
	act.rule("<remove> all {counters} from {objects}", func(s *scope, kind ir.Stat, o objects) ir.Effect { return s.removing(nil, kind, o) })
	act.rule("<remove> {quantity} {counters} from {objects}", func(s *scope, q quantity, kind ir.Stat, o objects) ir.Effect {
		s.agree(q.max == nil || isNumber(q.min, 0))
		s.need(o.det == definite && !o.many, "each could lose another number")
		most := measure(kind, o.ref)
		if q.max != nil {
			most = ir.Calc{Op: ir.Min, A: most, B: q.max}
		}
		return s.removing(s.someNumber(q.min, most), kind, o)
	})

	act.rule("<remove> (those counters|all of them|them all) [from {self}]", func(s *scope, _ objects) ir.Effect {
		return s.removing(nil, counters(s.countersJustCounted()), s.source(noun{}))
	})
}

// Moving.
func init() {
	move := func(s *scope, n ir.Amount, kind ir.Stat, from, to objects) ir.Effect { // CR 122.5
		s.need(!from.many && !to.many && !s.subject.many, "counters are moved between several things")
		s.need(!sameRef(from.ref, to.ref) || from.ref == nil, "counters are moved to where they are")
		e := ir.MoveCounters{By: s.actor(), From: s.bearers(from), To: s.bearers(to), Counter: kind.Counter, Count: n}
		return s.changedCounters("move counters", e, n, kind.Counter, objects{})
	}
	act.rule("<move> {count} {counters} from {objects} onto {objects}", move)
	act.rule("<move> all {counters} from {objects} onto {objects}", func(s *scope, kind ir.Stat, from, to objects) ir.Effect {
		return move(s, nil, kind, from, to)
	})
	act.rule("<move> any number of {counters} from {objects} (onto|to) {objects}", func(s *scope, kind ir.Stat, from, to objects) ir.Effect {
		s.need(from.det == definite, "it is not clear what has the counters")
		if to.bare && !from.many && s.subject.ref == you && kind.Counter != 0 { // "onto other creatures"
			n := s.someNumber(zero, measure(kind, from.ref))
			e := ir.MoveCounters{By: you, From: from.ref, To: s.refOf(to), Counter: kind.Counter, Count: n, Divided: true}
			return s.changedCounters("move counters", e, n, kind.Counter, objects{})
		}
		return move(s, s.someNumber(zero, measure(kind, from.ref)), kind, from, to)
	})
}

// Counters that players get.
func init() {
	scan(energySize, "energy", func(p *passage, at int, found func(int, ir.Amount)) {
		n := 0
		for at+n < len(p.tokens) && p.tokens[at+n].text == "{E}" {
			n++
		}
		if n > 0 {
			found(n, num(n))
		}
	})
	energySize.rule("{count} {E}", nil)
	energySize.rule("an amount of {E} equal to {amount}", nonNegative)
	act.rule("<get> {energy amount} [{multiplier}]", func(s *scope, n, by ir.Amount) ir.Effect {
		return s.getting(countersOf(s.multiplied(n, by), mtg.Energy))
	})
	act.rule("<get> {counters put} [{multiplier}]", func(s *scope, c ir.CounterAmount, by ir.Amount) ir.Effect {
		return s.getting(countersOf(s.multiplied(c.Count, by), c.Counter))
	})
}

func countersOf(n ir.Amount, kind mtg.Counter) ir.CounterAmount {
	return ir.CounterAmount{Counter: kind, Count: n}
}

// bearers is actOn for the objects that counters are put on or taken from.
func (s *scope) bearers(o objects) ir.Ref {
	s.need((o.zones == 0 || o.ref == self && !o.placed) && o.head != spellHead || o.zones&(mtg.Battlefield|mtg.Exile) != 0, "only permanents and exiled cards have counters")
	return s.actOn(o)
}

// place puts counters of several kinds, or on several things, at once.
func (s *scope) place(list []placement) ir.Effect {
	s.scaledApart(len(list))
	var puts []ir.PutCounters
	for _, p := range list {
		s.need(len(p.counters) == 1 || p.on.det != indefinite, "the counters could go on different things")
		on := s.bearers(p.on)
		for _, c := range p.counters {
			puts = append(puts, ir.PutCounters{By: s.actor(), On: on, Counter: c.Counter, Count: c.Count, Each: p.on.slot})
		}
	}
	if len(puts) > 1 {
		puts[0].Also = slices.Clone(puts[1:])
	}
	if len(list) > 1 {
		return s.putting(puts[0], objects{})
	}
	return s.putting(puts[0], list[0].on)
}

// putEither puts on one object the counters of your choice.
func (s *scope) putEither(options []ir.CounterAmount, o objects) ir.Effect {
	s.imperative()
	s.need(o.det == definite && !o.many, "each could get another kind")
	choice := func(on ir.Ref) ir.Effect {
		return ir.OneOf{By: you, Options: mapped(options, func(c ir.CounterAmount) ir.Effect {
			return ir.PutCounters{By: you, On: on, Counter: c.Counter, Count: c.Count}
		})}
	}
	// An effect may make several tokens of one, and each is "it".
	if slices.ContainsFunc(s.deeds, func(d deed) bool { return d.verb == "create" && sameRef(o.ref, bound(d.slot)) }) {
		each := s.newSlot()
		return s.did("choose between", ir.ForEach{Over: s.bearers(o), Slot: each, Do: choice(bound(each))})
	}
	return s.did("choose between", choice(s.bearers(o)))
}

func (s *scope) putting(e ir.PutCounters, on objects) ir.Effect {
	return s.changedCounters("put counters", e, e.Count, e.Counter, on)
}

func (s *scope) removing(n ir.Amount, kind ir.Stat, from objects) ir.Effect {
	b := s.changedCounters("remove", ir.RemoveCounters{By: s.actor(), From: s.bearers(from), Counter: kind.Counter, Count: n}, n, kind.Counter, from)
	if _, chosen := n.(ir.Result); chosen && len(s.notes) > 0 {
		s.lastDeed().quantity = ir.Result{Slot: b.Slot}
	}
	return b
}

// changedCounters stores the outcome of putting or removing counters. What was chosen for it becomes "it".
func (s *scope) changedCounters(verb string, e ir.Effect, n ir.Amount, kind mtg.Counter, o objects) ir.Bind {
	b := s.measured(verb, e, n)
	s.lastDeed().counter = kind
	if o.det == indefinite {
		o.many = o.many || s.subject.many
		o.plural = o.many
		s.clause++
		s.mention(o.as(bound(b.Slot)))
	}
	return b
}

// getting gives counters to the players who are the subject.
func (s *scope) getting(c ir.CounterAmount) ir.Effect {
	return s.putting(ir.PutCounters{By: you, On: s.actor(), Counter: c.Counter, Count: c.Count}, objects{})
}

var countedOnSource = regexp.MustCompile(`(?i)\bif [^.,]* or more (\S+) counters on (?:it|this \w+), (?:you may )?$`)

// countersJustCounted is the kind in "if there are three or more charge counters on it", where "it" can only be the source.
func (s *scope) countersJustCounted() mtg.Counter {
	m := countedOnSource.FindStringSubmatch(s.at.passage.text[:s.at.passage.tokens[s.at.start].at])
	s.agree(m != nil)
	s.need(!slices.ContainsFunc(s.mentions, func(m mention) bool { return m.ref != self && m.head != playerHead && m.head != spellHead }), "it is not clear which counters are meant")
	return s.counterNamed(m[1])
}
