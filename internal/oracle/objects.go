package oracle

import (
	"reflect"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// determiner is how a noun phrase selects from what its noun describes.
type determiner uint8

const (
	definite   determiner = iota + 1 // "it", "target creature", "you": ref says which
	every                            // "each creature", "all lands", "Goblins"
	indefinite                       // "a creature", "up to two cards"
	several                          // "you and each opponent": parts
)

// objects is a whole noun phrase, about objects or players. What it comes to depends on the verb: refOf gives the
// things themselves, pick lets a player choose them, and matching describes the party to an event.
type objects struct {
	noun
	det      determiner
	ref      ir.Ref    // if definite
	min, max ir.Amount // if indefinite; a nil max is "any number"
	parts    []objects // if several
	many     bool      // it may be more than one thing
	bare     bool      // a plural with no determiner

	// slot, after "each", stands for one of them at a time, as in "equal to its power". An effect that goes through them
	// one by one must fill it; if none does, a pronoun that means it is refused. Of an event's subject, it is the role.
	slot ir.Slot

	wholeZone bool // "your hand", which is "it"
	asCards   bool // permanents that these words call "those cards"
}

// calledBy is the same things, as a noun refers back to them.
func (o objects) calledBy(n noun) objects {
	_, slotted := o.ref.(ir.Bound)
	o.asCards = slotted && n.head == cardHead && o.head == permanentHead
	return o
}

// measuring is what a question about the things, which ref stands for, is put to. The cards that a permanent has become
// are not that permanent, and may be several (CR 400.7, 712.21c).
func (o objects) measuring(ref ir.Ref) ir.Ref {
	if o.asCards {
		return all(among(ref), is(ir.IsCard))
	}
	return ref
}

var yourself = player(you)

// as is the same things, under a Ref.
func (o objects) as(ref ir.Ref) objects {
	n := o.noun
	n.random, n.chooser, n.group = false, nil, ir.Group{}
	return objects{noun: n, det: definite, ref: ref, many: o.many, wholeZone: o.wholeZone}
}

// single is one of them.
func (o objects) single() objects { o.many, o.plural = false, false; return o }

func (o objects) movedTo(zone mtg.Zones) objects {
	if zone != 0 {
		o.wasCard = o.wasCard || o.head == cardHead || zone&(mtg.Battlefield|mtg.Stack) == 0
		o.zones, o.wholeZone = zone, false
	}
	return o
}

// plain refuses a noun that says how it is chosen, where nothing is chosen.
func (s *scope) plain(n noun) {
	s.need(!n.random && n.chooser == nil && reflect.ValueOf(n.group).IsZero(), "it says how to choose, where nothing is chosen")
}

// refOf is the things that a phrase names, where nobody chooses.
func (s *scope) refOf(o objects) ir.Ref {
	switch o.det {
	case definite:
		return o.ref
	case every:
		s.plain(o.noun)
		s.need(o.located(), "it does not say where the cards are")
		s.sure(!o.plural || !o.oneOwner && !o.oneController, ofOneOrAll)
		if o.head == playerHead && len(o.filters) == 1 && sameFilter(o.filters[0], among(opponents)) {
			return opponents
		}
		return ir.All{Filter: o.filter()}
	case several:
		return union(mapped(o.parts, s.refOf)...)
	}
	s.refuse("it does not say which, and nobody chooses")
	return nil
}

func (o objects) isOneOrAny() bool { return isNumber(o.min, 1) && (o.max == nil || isNumber(o.max, 1)) }

// anyOf is refOf that also takes "a creature you control", for all that could be meant.
func (s *scope) anyOf(o objects) ir.Ref {
	if o.det == indefinite && o.isOneOrAny() {
		o.det, o.oneOwner, o.oneController = every, false, false
	}
	return s.refOf(o)
}

// matching describes one of the things: "a creature", "creatures", "you".
func (s *scope) matching(o objects) ir.Filter {
	switch o.det {
	case definite:
		return among(o.ref)
	case several:
		return or(mapped(o.parts, s.matching)...)
	case indefinite:
		s.need(o.isOneOrAny(), "a number of things is given where one is described")
	}
	s.plain(o.noun)
	return o.filter()
}

const choiceForEach = "there is a choice from the cards of each player"

// pick is the things that an action is done to, which a player chooses if the phrase leaves a choice.
func (s *scope) pick(o objects, by ir.Ref) ir.Ref {
	if o.det != indefinite {
		s.sure(o.det != every || !o.oneOwner, ofOneOrAll)
		return s.refOf(o)
	}
	s.need(o.located(), "it does not say where the cards are")
	s.need(!o.perOwner, choiceForEach)
	s.need(!o.summed, "it could be one of them or one of each")
	s.sure(!o.oneController || !o.many, oneControllerOrSeveral)
	p := ir.Pick{By: by, Random: o.random, From: ir.All{Filter: o.filter()}, Min: o.min, Max: o.max, Group: o.chosenTogether()}
	if o.within != nil && o.description() == nil {
		p.From = o.within
	}
	if o.random {
		p.By = nil
	} else if o.chooser != nil {
		p.By = o.chooser
	}
	return p
}

// actOn is pick for an action that leaves the things where they are. They become "them".
func (s *scope) actOn(o objects) ir.Ref {
	by := you
	if s.subject.head == playerHead {
		by = s.agent()
	}
	ref := s.pick(o, by)
	if o.det != definite && o.det != indefinite && o.head != playerHead && !contains[ir.Actor](ref) {
		s.note(o, ref)
	}
	return ref
}

// note stores some things before the action, so that later words can mean the same ones whatever has changed.
func (s *scope) note(o objects, ref ir.Ref) objects {
	choose := ir.Choose{By: you, What: ref}
	for _, n := range s.notes {
		if b := n.(ir.Bind); reflect.DeepEqual(b.Do, choose) {
			return o.as(bound(b.Slot))
		}
	}
	slot := s.newSlot()
	s.notes = append(s.notes, ir.Bind{Slot: slot, Do: choose})
	o.plural = o.many
	return s.mention(o.as(bound(slot)))
}

// permanents is actOn for an action that only a permanent can undergo.
func (s *scope) permanents(o objects) ir.Ref {
	s.onBattlefield(o)
	return s.actOn(o)
}

func (s *scope) onBattlefield(o objects) {
	unknown := o.zones == 0 && o.det != indefinite && o.det != every && o.head != spellHead
	s.need(o.head != playerHead && (unknown || o.zones&mtg.Battlefield != 0), "it is not a permanent")
}

// quantity is how many things are chosen or targeted.
type quantity struct{ min, max ir.Amount }

func (q quantity) many() bool { return !isNumber(q.max, 1) }

var (
	term         = newCategory[objects]("term") // one noun phrase
	anyone       = newCategory[objects]("anyone")
	objectPhrase = newCategory[objects]("objects")
	playerPhrase = newCategory[objects]("player")
	quantityOf   = newCategory[quantity]("quantity")
)

func init() {
	quantityOf.rule("{count}", func(n ir.Amount) quantity { return quantity{n, n} })
	quantityOf.rule("up to {count}", func(n ir.Amount) quantity { return quantity{zero, n} })
	quantityOf.rule("any number of", quantity{zero, nil})
	quantityOf.rule("({number} or more|at least {number})", func(a, b int) quantity { return quantity{num(a + b), nil} })
	quantityOf.rule("one or two", quantity{one, num(2)})
	quantityOf.rule("one, two, or three", quantity{one, num(3)})

	exactlyOne := quantity{one, one}
	term.rule("target {noun}", func(s *scope, n noun) objects { return s.target(exactlyOne, false, n) })
	term.rule("another target {noun}", func(s *scope, n noun) objects { return s.target(exactlyOne, true, n) })
	term.rule("{quantity} [?other] target {noun}", (*scope).target)
	term.rule("any [?other] target", func(s *scope, other bool) objects { return s.target(exactlyOne, other, anyTarget(false)) })
	term.rule("any target that isn't {trait}", func(s *scope, f ir.Filter) objects { return s.target(exactlyOne, false, anyTarget(false).with(not(f))) })
	term.rule("another target", func(s *scope) objects { return s.target(exactlyOne, true, anyTarget(false)) })
	term.rule("{quantity} [?other] target(s)", func(s *scope, q quantity, other bool) objects {
		return s.target(q, other, anyTarget(q.many()))
	})

	term.rule("another {noun}", func(s *scope, n noun) objects { return s.some(exactlyOne, true, n) })
	term.rule("{quantity} [?other] {noun}", (*scope).some)
	term.rule("{quantity} of {term}", func(s *scope, q quantity, group objects) objects {
		o := s.someOf(q, group)
		if group.head == playerHead {
			o.head = playerHead
		}
		return o
	})
	term.rule("each [?other] {noun}", func(s *scope, other bool, n noun) objects {
		s.agree(!n.plural)
		return s.oneByOne(s.every(other, n))
	})
	term.rule("each of {term}", func(s *scope, o objects) objects {
		s.need(o.many && o.det != indefinite, `"each of" needs several things`)
		o.plural = false
		return s.oneByOne(o)
	})
	term.rule("[?all] [?other] {noun}", func(s *scope, all, other bool, n noun) objects {
		s.agree(n.plural)
		o := s.every(other, n)
		o.bare = !all
		return o
	})

	placingPhrase.rule("from {place} {destination} {unplaced target}", func(s *scope, from place, to ir.Destination, target func(place) objects) placing {
		o := target(from)
		return func(verb string) ir.Effect { return s.put(verb, o, to) }
	})

	anyone.rule("{term}", nil)
	anyone.rule("{term;and}", (*scope).together).reluctantly().reluctantly()
	anyone.rule("({term;or}|{term;and/or})", func(s *scope, a, b []objects) objects {
		o := s.eitherOf(append(a, b...))
		o.summed = len(b) > 0
		return o
	}).reluctantly().reluctantly()
	objectPhrase.rule("{anyone}", func(s *scope, o objects) objects { s.agree(o.head != playerHead); return o })
	playerPhrase.rule("{anyone}", func(s *scope, o objects) objects { s.agree(o.head == playerHead); return o })
}

// agree drops a reading whose words do not go together.
func (s *scope) agree(holds bool) {
	if !holds {
		s.abandon("these words do not go together")
	}
}

// anyTarget is what "any target" may be (CR 115.4).
func anyTarget(plural bool) noun {
	damageable := and(in(mtg.Battlefield), hasType(mtg.Creature|mtg.Planeswalker|mtg.Battle))
	return noun{
		head: mixedHead, zones: mtg.Battlefield, plural: plural, filters: []ir.Filter{or(isPlayer, damageable)},
		options: []string{"permanent", "player"},
	}
}

func (s *scope) target(q quantity, other bool, n noun) objects {
	s.agree(n.plural == q.many() && !n.summed)
	s.need(n.located(), "it does not say where the target is")
	s.need(!n.random, "a target is chosen at random")
	s.need(!n.perOwner, choiceForEach)
	s.sure(!n.oneController || !q.many(), oneControllerOrSeveral)
	if other {
		n = s.otherThan(n, true)
	}
	t := ir.Target{Slot: s.newSlot(), Filter: n.filter(), Min: q.min, Max: q.max, Group: n.chosenTogether(), By: n.chooser}
	t.Filter = rewrite(t.Filter, stillAttached)
	s.need(!contains[ir.Actor](t), "a target depends on which player acts")
	s.need(!reads(t, s.isOutcome), "a target depends on what has not happened yet")
	if s.isForEach(t) { // the verb has them all
		s.need(isNumber(q.min, 0) && !q.many(), targetForEach)
		t.Max, q.max = nil, nil
	}
	s.targets = append(s.targets, t)
	o := objects{noun: n, many: q.many()}.as(bound(t.Slot))
	s.mentionController(o)
	return s.mention(o)
}

// stillAttached asks a target what it is attached to now (CR 608.2b). A host that has left would answer with what it last had.
func stillAttached(f ir.Filter) ir.Filter {
	one, _ := f.(ir.Among)
	if r, _ := one.Ref.(ir.Related); r.Relation == ir.Attachments {
		return has(ir.Host, among(r.Of))
	}
	return f
}

// isOutcome reports whether a slot is filled only as the ability resolves. A cost, too, is paid after targets are chosen.
func (s *scope) isOutcome(slot ir.Slot) bool {
	return slices.ContainsFunc(s.deeds, func(d deed) bool { return d.slot == slot && !d.known })
}

// mentionController makes the opponent of "target creature an opponent controls" available as "that player".
func (s *scope) mentionController(o objects) {
	switch {
	case o.many:
	case o.byOpponent:
		s.mention(player(related(ir.Controller, o.ref)))
	case o.head == cardHead && o.owner != nil && !sameFilter(o.owner, among(you)) && !contains[ir.Bound](o.owner):
		s.mention(player(related(ir.Owner, o.ref)))
	}
}

func (s *scope) some(q quantity, other bool, n noun) objects {
	s.agree((n.plural == q.many() || q.max == nil && isNumber(q.min, 1)) && !n.summed)
	if other {
		n = s.otherThan(n, false)
	}
	return objects{noun: n, det: indefinite, min: q.min, max: q.max, many: q.many()}
}

func (s *scope) every(other bool, n noun) objects {
	if other {
		n = s.otherThan(n, false)
	}
	return objects{noun: n, det: every, many: true}
}

func (s *scope) oneByOne(o objects) objects {
	o.slot = s.newSlot()
	each := o.as(bound(o.slot)).single()
	each.slot = o.slot
	s.mention(each)
	return o
}

// expire ends what "each" stood for. A pronoun that means it from now on reads a slot that nothing fills.
func (s *scope) expire(from int) {
	for i := from; i < len(s.mentions) && !s.keepEach; i++ {
		if m := &s.mentions[i]; m.slot != 0 && sameRef(m.ref, bound(m.slot)) {
			m.ref = bound(neverFilled)
		}
	}
}

const neverFilled ir.Slot = 1 << 20

// together is "… and …".
func (s *scope) together(parts []objects) objects {
	o := objects{noun: noun{head: parts[0].head, plural: true}, det: several, many: true}
	for i, part := range parts {
		if part.head != o.head {
			o.head = mixedHead
		}
		o.zones |= part.zones
		o.types |= part.types
		for _, earlier := range parts[:i] { // "each opponent and each creature they control"
			s.agree(part.det != definite || !sameRef(part.ref, earlier.ref))
			if earlier.slot != 0 && part.det == every {
				part.filters = rewrite(part.filters, func(r ir.Ref) ir.Ref {
					if sameRef(r, bound(earlier.slot)) {
						return s.refOf(earlier)
					}
					return r
				})
			}
		}
		// In "all artifacts and enchantments you control" the qualifier is shared, which is the reading with one noun.
		s.agree(i == 0 || !part.bare || parts[0].det == definite || parts[0].qualifiers > 0)
		o.parts = append(o.parts, part)
	}
	if !slices.ContainsFunc(parts, func(p objects) bool { return p.det != definite }) {
		s.mention(o.as(s.refOf(o)))
	}
	return o
}

// eitherOf is "this creature or another Ally", "an artifact or a land": one thing that fits any of the descriptions.
func (s *scope) eitherOf(parts []objects) objects {
	first, last := parts[0], parts[len(parts)-1]
	o := objects{noun: noun{head: playerHead}, det: indefinite, min: one, max: one}
	for i, part := range parts {
		if last.controller != nil && part.det == indefinite && part.qualifiers == 0 && part.head == last.head { // "a Shaman or another Wizard you control"
			parts[i].noun = part.with(has(ir.Controller, among(last.controller)))
		}
		s.agree(!part.bare || first.det == definite || first.qualifiers > 0)
		s.need(part.det != definite || !part.many && !s.isTarget(part.ref), "one of two phrases is a target, or several things")
		s.need(part.det != every || part.bare, "it is a choice between whole groups")
		if part.det == definite {
			s.forget(part.ref)
		}
		if part.many {
			o.max, o.many, o.plural = nil, true, true
		}
		if part.head != playerHead {
			o.head = mixedHead
		}
		o.zones |= part.zones
		o.options = append(o.options, part.name())
	}
	if first.bare && last.bare {
		o.det, o.bare = every, true
	}
	o.filters = []ir.Filter{or(mapped(parts, s.matching)...)}
	if len(parts) == 2 && (first.ref == self && last.head != playerHead || first.head == last.head && first.name() == last.name()) {
		o.words, o.types, o.options = last.words, last.types, last.options
	}
	if first.head == cardHead && last.head == cardHead {
		o.wasCard = true
		s.need(first.placed == last.placed, "only one of two phrases says where")
	}
	return o
}

func (s *scope) isTarget(ref ir.Ref) bool {
	return slices.ContainsFunc(s.targets, func(t ir.Target) bool { return sameRef(bound(t.Slot), ref) })
}

func (n noun) mayBePlayer() bool {
	return n.head == playerHead || slices.Contains(n.options, "player") || slices.Contains(n.options, "opponent")
}
