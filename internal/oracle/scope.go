package oracle

import (
	"reflect"
	"slices"
	"strings"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// scope is what a constructor knows besides its own words: the ability so far, and the clause that it is part of.
type scope struct {
	machinery

	// The ability.
	granted  bool      // it is quoted: "this creature" is whatever has it, and not this face
	keyword  string    // the keyword whose definition it is part of, or ""
	zones    mtg.Zones // where it works, if a phrase has said (CR 113.6); otherwise 0
	astray   bool      // it triggers on a move of its source that could end in any zone
	hasX     bool      // a cost gives X a value
	x        ir.Amount // what an earlier "where X is" made of X, or nil
	attacker ir.Ref    // the creature whose attack triggered it, or nil
	slots    int
	targets  []ir.Target
	steps    []ir.Effect // the sentences so far
	base     int         // the first of them in this mode or delayed trigger
	mentions []mention
	deeds    []deed
	choices  []ir.Choice

	closed  bool    // no sentence may follow in this paragraph
	repeats bool    // the sentence says "repeat this process"
	inBlock bool    // between "begin" and "end"
	earlier ir.Slot // for what was chosen in earlier rounds, or 0

	iterated []ir.Slot // those that "for each" fills, and so no verb has to
	supposed *supposed // the latest, or nil

	sentenceState

	// The clause.
	clause    int
	subject   objects
	form      form // what a <verb> must be
	inSubject bool
	notes     []ir.Effect // to be done just before the action, so that "them" has a meaning after it
}

// sentenceState is the part of a scope that each sentence starts afresh.
type sentenceState struct {
	start     int // its first token
	guard     guard
	leansOn   *origin      // the conditional sentence that a pronoun of this one reaches into
	duration  *ir.Duration // from "until end of turn, …", or nil
	timed     bool         // something has been given a duration
	endless   bool         // something that lasts has been given none
	conjoined bool         // an "and" has joined two actions
	offering  bool         // what follows a "may" is being bound
	afterThen bool         // that has gone on with "then"
	offered   bool         // a "may" has been said
	keepEach  bool         // "where X is" is to come, and may speak of each one
	newCopy   ir.Ref       // what it has made a copy of something else, or nil
	sifted    sifting      // what its condition has looked for among milled cards
	players   []ir.Ref     // the controllers that a pronoun has stood for
	hindsight []hindsight  // what it needs to have been noted
}

// machinery is the part of a scope that carries over from one ability to those inside it.
type machinery struct {
	reworded map[string]string // of the compilation
	face     *face
	work     *budget
	search   *search
	at       *node // the phrase that is being bound
	site     *node // the phrase of the card that led into the prelude
	args     []argument
	depth    int
	tracing  bool
	trail    *trail
}

// newAbility is an empty scope for an ability inside this one. Copy its trail back afterwards.
func (s *scope) newAbility() *scope {
	return &scope{machinery: s.machinery, granted: s.granted, subject: yourself, form: infinitive}
}

// grant binds abilities that are given to something else.
func grant[T any](s *scope, p phrase[T]) T {
	inner := s.newAbility()
	inner.granted = true
	meaning := p.bind(inner)
	s.trail = inner.trail
	return meaning
}

func (s *scope) clone() *scope {
	c := *s
	c.targets, c.steps, c.mentions = slices.Clone(s.targets), slices.Clone(s.steps), slices.Clone(s.mentions)
	c.deeds, c.choices, c.notes = slices.Clone(s.deeds), slices.Clip(s.choices), slices.Clip(s.notes)
	return &c
}

func (s *scope) newSlot() ir.Slot {
	s.slots++
	return ir.Slot(s.slots)
}

// about makes o the subject of the verbs that follow, until the function that it returns is called. With the form
// present, they must agree with it in number.
func (s *scope) about(o objects, f form) (restore func()) {
	subject, was := s.subject, s.form
	if f == present {
		if f = singular; o.plural || o.ref == you {
			f = plural
		}
		if o.ref == self && s.face.isPair() {
			f = present
		}
	}
	s.subject, s.form = o, f
	return func() { s.subject, s.form = subject, was }
}

// text is a phrase as an ability's Text has it, with the prelude's parameters filled in.
func (s *scope) text(n *node) string { return s.face.anonymous(spelled(n, s.args)) }

func spelled(n *node, args []argument) string {
	text := n.passage.words(n.start, n.end)
	if n.passage.prelude {
		for _, a := range slices.Backward(args) {
			text = strings.ReplaceAll(text, a.parameter, spelled(a.node, a.outer))
		}
	}
	return text
}

// nextWord is the word after the phrase that is being bound.
func (s *scope) nextWord() string {
	if tokens := s.at.passage.tokens; s.at.end < len(tokens) {
		return tokens[s.at.end].word
	}
	return ""
}

func (s *scope) wordAfterNext() string {
	if tokens := s.at.passage.tokens; s.at.end+1 < len(tokens) {
		return tokens[s.at.end+1].word
	}
	return ""
}

// nextVerb is nextWord, or the word after it if that is "also".
func (s *scope) nextVerb() string {
	if s.nextWord() == "also" {
		return s.wordAfterNext()
	}
	return s.nextWord()
}

// follows reports whether some words come just before the phrase that is being bound.
func (s *scope) follows(words ...string) bool {
	before := s.at.passage.tokens[max(s.at.start-len(words), 0):s.at.start]
	return slices.EqualFunc(before, words, func(t token, word string) bool { return t.word == word })
}

// clauseHas reports whether a word comes before the phrase that is being bound, with no comma or full stop between them.
func (s *scope) clauseHas(word string) bool {
	for _, t := range slices.Backward(s.at.passage.tokens[:s.at.start]) {
		if t.word == word || t.word == "," || t.word == "." {
			return t.word == word
		}
	}
	return false
}

// guard is what the words being bound depend on.
type guard uint8

const (
	unguarded guard = iota
	ifTrue          // "if it's a land card, …"
	ifDone          // "if you do, …"
	delayed         // "at the beginning of the next end step, …"
)

// origin is where in the ability something was said.
type origin struct {
	step  int // the index of its sentence in steps; -1 in a cost or trigger
	guard guard
	again bool // it had been mentioned before
}

// mention is something that a pronoun could stand for.
type mention struct {
	objects
	origin
	clause    int
	pronoun   string // the one that made it, or ""
	movedIn   int    // the step that last moved it
	movedFrom mtg.Zones
	keptOff   bool // the other case of a condition puts it onto the battlefield
	weak      bool // a last resort
	party     bool // a party to the event that triggered the ability
	secondary bool // a party to an event other than its subject
	named     bool // a party that has a name of its own, such as "equipped creature"
	source    bool // it dealt the damage of its clause
	byRole    bool // it was called the controller or owner of something, and so not an opponent
}

// mention makes definite objects or players available to later pronouns, and returns them.
func (s *scope) mention(o objects) objects {
	again := o.ref == self || slices.ContainsFunc(s.mentions, func(m mention) bool { return sameRef(m.ref, o.ref) })
	if o.ref != you {
		s.mentions = append(s.mentions, mention{objects: o, origin: origin{len(s.steps), s.guard, again}, clause: s.clause})
	}
	return o
}

func sameRef(a, b ir.Ref) bool { return reflect.DeepEqual(a, b) }

func sameFilter(a, b ir.Filter) bool { return reflect.DeepEqual(a, b) }

// weaken makes the mentions from the n'th on a last resort.
func (s *scope) weaken(n int) {
	for i := n; i < len(s.mentions); i++ {
		s.mentions[i].weak = true
	}
}

// forget withdraws the mentions of something.
func (s *scope) forget(ref ir.Ref) {
	s.mentions = slices.DeleteFunc(s.mentions, func(m mention) bool { return sameRef(m.ref, ref) })
}

// quietly binds a phrase and leaves no mention or deed of it behind.
func quietly[T any](s *scope, p phrase[T]) T {
	mentions, deeds := slices.Clone(s.mentions), len(s.deeds)
	meaning := p.bind(s)
	s.mentions, s.deeds = mentions, s.deeds[:deeds]
	return meaning
}

// What it costs a reading to take a pronoun for something.
const (
	misfit       = -1
	perClause    = 10
	asLastResort = 1000
)

// antecedent gives each thing that a pronoun could mean, one in each reading. Fit gives the cost of taking it for a
// mention, or misfit. The latest clause is preferred, and two candidates in one clause are a tie, unless the verb
// refuses one of them.
func (s *scope) antecedent(pronoun string, fit func(m *mention) int) objects {
	type candidate struct {
		*mention
		cost int
	}
	var list []candidate
	for i := len(s.mentions) - 1; i >= 0; i-- {
		m := &s.mentions[i]
		cost := fit(m)
		if cost == misfit || m.pronoun != "" && m.clause == s.clause && contrast(m.pronoun, pronoun) {
			continue
		}
		if cost += perClause * (s.clause - m.clause); m.weak {
			cost += asLastResort
		}
		if j := slices.IndexFunc(list, func(c candidate) bool { return sameRef(c.ref, m.ref) }); j >= 0 {
			list[j].cost = min(list[j].cost, cost)
		} else {
			list = append(list, candidate{m, cost})
		}
	}
	if len(list) == 0 {
		s.refuse("nothing has been mentioned that %q could mean", pronoun)
	}
	slices.SortStableFunc(list, func(a, b candidate) int { return a.cost - b.cost })
	c := list[s.choose(min(len(list), 3))]
	s.sure(!s.rivals(c.mention, fit), "a pronoun could mean what the condition describes")
	s.search.reached = s.search.reached || c.cost > list[0].cost
	s.charge(c.cost)
	s.lean(c.origin)
	o := c.objects
	if slices.Contains(s.iterated, o.slot) {
		o.slot = 0
	}
	if r, ok := o.ref.(ir.Related); ok && r.Relation == ir.Controller {
		o.ref = s.formerController(r, c.step)
	}
	o.ref = s.chosenForCounters(o.ref)
	s.mention(o)
	s.mentions[len(s.mentions)-1].pronoun = pronoun
	if r, ok := o.ref.(ir.Related); ok && r.Relation == ir.Controller {
		s.players = append(slices.Clip(s.players), r)
	}
	return o
}

// supposed is the Dragon of "if you control a Dragon". There may be several, so no pronoun can stand for it.
type supposed struct {
	mention
	after int // the number of mentions before it
}

// rivals reports whether a pronoun fits what its sentence has just supposed as well as it fits a mention.
func (s *scope) rivals(m *mention, fit func(*mention) int) bool {
	r := s.supposed
	if r == nil || r.step != len(s.steps) ||
		slices.ContainsFunc(s.mentions[min(r.after, len(s.mentions)):], func(later mention) bool { return later.head != playerHead }) {
		return false
	}
	cost := fit(&r.mention)
	return cost != misfit && cost <= fit(m)
}

// formerController is a controller who was mentioned in some step, even if the ability has changed control since.
func (s *scope) formerController(who ir.Ref, mentioned int) ir.Ref {
	for i := max(mentioned, s.base); i < len(s.steps); i++ {
		if contains[ir.SetController](s.steps[i]) && !readsOutcome(who, s.steps[i]) {
			note := ir.Bind{Slot: s.newSlot(), Do: ir.Choose{By: you, What: who}}
			s.steps[i] = seq(note, s.steps[i])
			return bound(note.Slot)
		}
	}
	s.sure(!slices.ContainsFunc(s.deeds, func(d deed) bool {
		return d.step == len(s.steps) && mentioned <= d.step && contains[ir.SetController](d.do)
	}), "the player could be the old controller or the new")
	return who
}

// withPlayersFixed keeps "that player" the same player in what lasts, whoever gains control of their permanent later.
func (s *scope) withPlayersFixed(sentence ir.Effect) ir.Effect {
	for _, who := range s.players {
		var note ir.Bind
		sentence = rewrite(sentence, func(e ir.Effect) ir.Effect {
			switch e := e.(type) {
			case ir.Apply:
				if !refersTo(e, who) || reads(who, func(slot ir.Slot) bool { return writes(e, slot) }) {
					break
				}
				note = ir.Bind{Slot: s.newSlot(), Do: ir.Choose{By: you, What: who}}
				return seq(note, rewrite(e, func(r ir.Ref) ir.Ref {
					if sameRef(r, who) {
						return bound(note.Slot)
					}
					return r
				}))
			case ir.Bind: // the player is no part of the outcome
				if steps := stepsOf(e.Do); len(steps) == 2 && reflect.DeepEqual(steps[0], note) {
					e.Do = steps[1]
					return seq(note, e)
				}
			}
			return e
		})
	}
	return sentence
}

// contrast reports whether two pronouns in one clause are for two things: "it … that spell", "that Archer … that creature".
func contrast(a, b string) bool {
	return a != b && (strings.HasPrefix(a, "that ") || strings.HasPrefix(b, "that "))
}

// lean records that this sentence depends on what an earlier one said under a condition.
func (s *scope) lean(on origin) {
	if on.guard != unguarded && on.step < len(s.steps) && (s.leansOn == nil || s.leansOn.again) {
		s.leansOn = &on
	}
}

// deed is something done, which "if you do", "that much" and "destroyed this way" may ask about.
type deed struct {
	origin
	verb     string // in the infinitive
	slot     ir.Slot
	by       ir.Ref
	what     *objects    // what it affected, if that is objects
	quantity ir.Amount   // what "that much" would be, or nil
	counter  mtg.Counter // the kind that it put or removed
	do       ir.Effect
	literal  bool // its quantity is printed as a number
	optional bool
	repeated bool // it may have been done several times
	known    bool // it happened before the ability was put on the stack
}

// did stores the outcome of an action.
func (s *scope) did(verb string, e ir.Effect) ir.Bind {
	b := ir.Bind{Slot: s.newSlot(), Do: e}
	s.deeds = append(s.deeds, deed{origin: origin{step: len(s.steps), guard: s.guard}, verb: verb, slot: b.Slot, by: s.subject.ref, do: e})
	return b
}

func (s *scope) lastDeed() *deed { return &s.deeds[len(s.deeds)-1] }

// measured is did for an action of some amount, which becomes "that much" unless it is itself "that much".
func (s *scope) measured(verb string, e ir.Effect, amount ir.Amount) ir.Bind {
	b := s.did(verb, e)
	if !contains[ir.Result](amount) && !s.isQuantity(amount) && !isNumber(amount, 1) {
		s.lastDeed().quantity = ir.Result{Slot: b.Slot}
		_, s.lastDeed().literal = amount.(ir.Number)
	}
	return b
}

func (s *scope) isQuantity(a ir.Amount) bool {
	return a != nil && slices.ContainsFunc(s.deeds, func(d deed) bool { return reflect.DeepEqual(d.quantity, a) })
}

// affected is did for an action on objects, which are in a zone afterwards (0 if they stay), and are then "it" or "them".
func (s *scope) affected(verb string, e ir.Effect, o objects, zone mtg.Zones) ir.Bind {
	b := s.did(verb, e)
	outcome := o.as(bound(b.Slot)).movedTo(zone)
	outcome.many = o.many || s.subject.head == playerHead && s.subject.many
	if i := slices.IndexFunc(s.targets, func(t ir.Target) bool { return sameRef(bound(t.Slot), o.ref) }); i >= 0 {
		o.max = s.targets[i].Max
	}
	if outcome.plural = outcome.many; outcome.many && !s.isQuantity(o.max) {
		s.lastDeed().quantity = ir.Count{Of: outcome.ref}
		n, fixed := o.max.(ir.Number)
		s.lastDeed().literal = fixed && (o.min == nil || isNumber(o.min, n.N))
	}
	s.lastDeed().what = &outcome
	_, slotted := o.ref.(ir.Bound)
	switch {
	case o.det == definite && (slotted || o.ref == self): // a slot follows the card
		s.relocate(o.ref, zone)
	case zone != 0 || o.det == indefinite:
		if o.det == definite {
			s.forget(o.ref)
		}
		s.clause++
		s.mention(outcome)
	}
	return b
}

// relocate notes that something mentioned is now in another zone.
func (s *scope) relocate(ref ir.Ref, zone mtg.Zones) {
	for i, m := range s.mentions {
		if sameRef(m.ref, ref) {
			s.mentions[i].objects = m.movedTo(zone)
			s.mentions[i].movedIn, s.mentions[i].movedFrom = len(s.steps), m.zones
		}
	}
}

// unmove notes that what a step moved may still be where it was.
func (s *scope) unmove(step int) {
	for _, moved := range s.mentions {
		if moved.movedIn != step || moved.zones == 0 {
			continue
		}
		if moved.movedFrom == 0 && moved.wasCard && moved.head != cardHead {
			moved.movedFrom = mtg.Battlefield
		}
		for i := range s.mentions {
			if m := &s.mentions[i]; sameRef(m.ref, moved.ref) {
				m.zones |= moved.zones | moved.movedFrom
			}
		}
	}
}

// keepOffBattlefield notes, for the other case of a condition, that what a step would have put there is not there.
func (s *scope) keepOffBattlefield(step int) {
	for _, moved := range s.mentions {
		if moved.movedIn != step || moved.movedFrom == 0 || moved.movedFrom&mtg.Battlefield != 0 {
			continue
		}
		for i := range s.mentions {
			if m := &s.mentions[i]; sameRef(m.ref, moved.ref) && m.zones&mtg.Battlefield != 0 {
				m.zones, m.keptOff = m.zones&^mtg.Battlefield, true
			}
		}
	}
}

// acted is did for a keyword action. If its definition does one thing to some objects, they are what it affected.
func (s *scope) acted(name string, action ir.Action, inner []deed) ir.Effect {
	if len(inner) != 1 || inner[0].what == nil || action.Object != nil {
		return s.did(name, action)
	}
	o := *inner[0].what
	o.det = indefinite
	if action.Amount != nil && o.many {
		o.many, o.max = !isNumber(action.Amount, 1), action.Amount
	}
	return s.affected(name, action, o, o.zones)
}

// deedOf finds the latest action with a verb.
func (s *scope) deedOf(verb string) (deed, bool) {
	for _, d := range slices.Backward(s.deeds) {
		if d.verb == verb {
			s.lean(d.origin)
			return d, true
		}
	}
	return deed{}, false
}

// thisWay is "… destroyed this way": what all the ability's actions with a verb affected.
func (s *scope) thisWay(verb string) objects {
	var found *objects
	for _, d := range s.deeds {
		switch {
		case d.verb != verb || d.what == nil:
		case found == nil:
			found = new(*d.what)
			s.lean(d.origin)
		default:
			found.ref, found.many, found.zones = union(found.ref, d.what.ref), true, found.zones|d.what.zones
		}
	}
	if found == nil {
		s.refuse("the ability does not %s anything", verb)
	}
	return *found
}

// compared makes the amount that a condition tests "that much" in what follows it: "if one or more lands are destroyed
// this way, draw that many cards". Any other amount that is tested leaves the words in doubt.
func (s *scope) compared(c ir.Cond, follows func(words ...string) bool) {
	test, ok := c.(ir.Compare)
	if !ok || !follows("much") && !follows("many") || !strings.Contains(s.text(s.at), " or more ") {
		return
	}
	if !reads(test.A, s.isOutcome) && !isSettled(test.A) {
		test.A = ir.Result{Slot: neverFilled}
	}
	for i := range s.deeds {
		s.deeds[i].quantity = nil
	}
	s.deeds = append(s.deeds, deed{origin: origin{step: len(s.steps), guard: s.guard}, quantity: test.A, known: true})
}

// thatMuch is the latest quantity that the ability has mentioned, unless one sentence has two.
func (s *scope) thatMuch() ir.Amount {
	var found []deed
	for _, d := range s.deeds {
		if d.quantity != nil {
			found = append(found, d)
		}
	}
	if had := s.countersHad(); had != nil && len(found) == 0 {
		return had
	}
	s.need(len(found) > 0, `no amount has been mentioned that "that much" could mean`)
	last := found[len(found)-1]
	if len(found) > 1 && (!strings.HasPrefix(last.verb, "pay ") || last.step != len(s.steps)-1) { // an amount is chosen to be used
		before := found[len(found)-2]
		s.need(last.step > before.step && (before.step >= 0 || last.step == len(s.steps) && !last.literal), `"that much" could be either of two amounts`)
	}
	s.lean(last.origin)
	return s.asStated(last)
}
