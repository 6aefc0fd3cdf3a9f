package oracle

import (
	"fmt"
	"math"
	"reflect"
)

// phrase is a parsed phrase whose meaning is a T. A constructor takes one, instead of the T, if it must prepare the
// scope first. The zero phrase is an optional one that is absent.
type phrase[T any] struct{ node *node }

func (p phrase[T]) present() bool { return p.node != nil }

// bind gives the meaning, or the zero T if the phrase is absent.
func (p phrase[T]) bind(s *scope) T {
	var value T
	if p.node != nil {
		s.bindAs(p.node, reflect.ValueOf(&value).Elem())
	}
	return value
}

type unbound interface{ yields() reflect.Type }

func (phrase[T]) yields() reflect.Type { return reflect.TypeFor[T]() }

var phraseType = reflect.TypeFor[phrase[any]]()

func isPhrase(t reflect.Type) bool {
	return t.Kind() == reflect.Struct && t.NumField() == 1 && t.ConvertibleTo(phraseType)
}

// failure is the panic with which a constructor rejects a reading.
type failure struct {
	reason string
	at     *node
	weight int // how far binding had got; the failure that got farthest is reported
}

// refuse rejects the reading that is being bound. It does not return.
func (s *scope) refuse(format string, args ...any) {
	if len(args) > 0 {
		format = fmt.Sprintf(format, args...)
	}
	panic(failure{format, s.where(), s.search.progress + 1})
}

// need refuses the reading unless something holds.
func (s *scope) need(holds bool, reason string) {
	if !holds {
		s.refuse("%s", reason)
	}
}

// sure is need for a reading that makes sense, and may well be the one meant. A pronoun must not get round the refusal
// by meaning something else.
func (s *scope) sure(holds bool, reason string) {
	if !holds && !s.search.reached {
		s.search.doubt = &failure{reason, s.where(), s.search.progress + 1}
	}
	s.need(holds, reason)
}

// abandon drops a reading that is merely ungrammatical, or dearer than one already found.
func (s *scope) abandon(reason string) { panic(failure{reason, s.where(), 0}) }

// where is the phrase of the card that is being bound, or that led into the prelude.
func (s *scope) where() *node {
	if s.at != nil && s.at.passage.prelude {
		return s.site
	}
	return s.at
}

// search enumerates the readings of a settled phrase by replay: each run follows the choices of the last, with the
// final one that has options left moved on.
type search struct {
	choices  []choice
	next     int
	cost     int
	best     int
	progress int
	reached  bool     // a pronoun has passed over its likeliest meaning
	doubt    *failure // why a reading without such a pronoun was refused, if it made sense
}

type choice struct{ taken, options int }

// choose gives each number below n, one in each reading.
func (s *scope) choose(n int) int {
	if n == 1 {
		return 0
	}
	q := s.search
	if q.next == len(q.choices) {
		q.choices = append(q.choices, choice{0, n})
	}
	q.next++
	return q.choices[q.next-1].taken
}

// charge makes the reading less preferred. The cheapest reading wins.
func (s *scope) charge(cost int) {
	if s.search.cost += cost; s.search.cost > s.search.best {
		s.abandon("another reading is preferred")
	}
}

func (q *search) advance() bool {
	for q.choices = q.choices[:q.next]; len(q.choices) > 0; q.choices = q.choices[:len(q.choices)-1] {
		if last := &q.choices[len(q.choices)-1]; last.taken+1 < last.options {
			last.taken++
			return true
		}
	}
	return false
}

// decide binds every reading of a node, each in a copy of the scope, and keeps the cheapest.
func (s *scope) decide(n *node) any {
	outer, q := s.search, &search{best: math.MaxInt}
	var (
		best    *scope
		meaning any
		tied    bool
		reached bool
		worst   = failure{weight: -1}
	)
	for more := true; more; more = q.advance() {
		q.next, q.cost, q.progress, q.reached = 0, 0, 0, false
		trial := s.clone()
		trial.search = q
		value, failed := trial.attempt(n)
		switch {
		case failed != nil:
			if failed.weight > worst.weight {
				worst = *failed
			}
		case q.cost < q.best:
			best, meaning, tied, reached, q.best = trial, value, false, q.reached, q.cost
		case !tied:
			tied = !sameMeaning(best, meaning, trial, value)
		}
	}
	if reached && q.doubt != nil {
		best, worst = nil, *q.doubt
	} else if tied {
		best, worst = nil, failure{"the words can be read in two ways", n, math.MaxInt32}
		if n.passage.prelude {
			worst.at = s.site
		}
	}
	if best == nil {
		if worst.weight > 0 {
			worst.weight += outer.progress
		}
		panic(worst)
	}
	*s = *best
	s.search = outer
	outer.progress += n.end - n.start
	s.charge(q.best)
	return meaning
}

func (s *scope) attempt(n *node) (value any, failed *failure) {
	defer func() {
		switch r := recover().(type) {
		case nil:
		case failure:
			failed = &r
		default:
			panic(r)
		}
	}()
	s.work.spend(200)
	return s.construct(n), nil
}

// bind gives the meaning of a node that is not a list.
func (s *scope) bind(n *node) any {
	if n.category.settled {
		return s.decide(n)
	}
	return s.construct(n)
}

// bindAs stores a node in a constructor's parameter: as a phrase, as a list, or as its meaning.
func (s *scope) bindAs(n *node, into reflect.Value) {
	switch t := into.Type(); {
	case isPhrase(t):
		into.Set(reflect.ValueOf(phrase[any]{n}).Convert(t))
	case n.category.element != nil:
		for n != nil {
			r := &n.readings[s.choose(len(n.readings))]
			n = nil
			for _, part := range r.phrases {
				if part.category.element != nil {
					n = part
					continue
				}
				into.Set(reflect.Append(into, reflect.Zero(t.Elem())))
				s.bindAs(part, into.Index(into.Len()-1))
			}
		}
	default:
		if value := s.bind(n); value != nil {
			into.Set(reflect.ValueOf(value))
		}
	}
}

// construct picks one reading of a node and runs its constructor. Captures are bound from left to right.
func (s *scope) construct(n *node) any {
	// A constructor may search what has been said so far, and a pronoun compares each mention with the others.
	s.work.spend(30 + len(s.steps) + len(s.deeds) + len(s.mentions)*(len(s.mentions)+16)/16)
	r := &n.readings[s.choose(len(n.readings))]
	if r.rule == nil {
		return s.argument(r.value.(string))
	}
	outer := s.at
	s.at = n
	if s.depth++; s.depth > maxDepth {
		panic(exhausted{})
	}
	if s.tracing {
		s.trail = &trail{s.trail, r, n, s.depth}
	}
	value, mentions := r.value, len(s.mentions)
	if r.production != nil {
		value = s.apply(r)
	}
	if n.category.incidental {
		s.weaken(mentions)
	}
	s.search.progress++
	s.at = outer
	s.depth--
	return value
}

func (s *scope) apply(r *reading) any {
	rule := r.rule
	if r.production.verb != 0 && r.production.verb&s.form == 0 {
		s.abandon("the verb does not agree with its subject")
	}
	s.charge(rule.cost)
	if d, ok := rule.build.(definition); ok {
		return d.expand(s, r)
	}
	if rule.constant {
		return rule.build
	}
	args := make([]reflect.Value, 1+len(rule.params))
	for i, t := range rule.params {
		args[1+i] = reflect.New(t).Elem()
		if r.production.flags&(1<<i) != 0 {
			args[1+i].SetBool(true)
		}
	}
	phrases := r.phrases
	for _, item := range r.production.items {
		if item.category != nil {
			s.bindAs(phrases[0], args[1+item.capture])
			phrases = phrases[1:]
		}
	}
	switch {
	case rule.build == nil:
		return args[1].Interface()
	case rule.wantScope:
		args[0] = reflect.ValueOf(s)
	default:
		args = args[1:]
	}
	return rule.fn.Call(args)[0].Interface()
}

// trail is the parse tree of the reading so far: its rules, latest first.
type trail struct {
	before *trail
	*reading
	node  *node
	depth int
}
