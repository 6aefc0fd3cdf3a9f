package oracle

import (
	"regexp"
	"slices"
	"strings"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// The words around keyword actions: their parameters, the steps that no card spells out, and what they leave behind.

// Parameters.
func init() {
	milled := newCategory[ir.Amount]("cards milled")
	standsFor[milled] = count
	milled.rule("{card count}", nil)
	milled.rule("half (your|their) library {rounding}", func(s *scope, op ir.Arithmetic) ir.Amount {
		s.agree((s.at.passage.tokens[s.at.start+1].word == "your") == (s.subject.ref == you))
		library := all(in(mtg.Library), is(ir.IsCard), has(ir.Owner, among(s.agent())))
		return ir.Calc{Op: op, A: ir.Count{Of: library}, B: num(2)}
	})

	// An action may have one definition for permanents and another for cards elsewhere.
	permanents, cards := newCategory[objects]("permanents"), newCategory[objects]("cards elsewhere")
	standsFor[permanents], standsFor[cards] = objectPhrase, objectPhrase
	permanents.rule("{objects}", func(s *scope, o objects) objects {
		s.agree(o.zones == mtg.Battlefield || o.zones == 0 && o.head == permanentHead)
		return o
	})
	cards.rule("{objects}", func(s *scope, o objects) objects {
		s.agree(o.zones != 0 && o.zones&(mtg.Battlefield|mtg.Stack) == 0)
		return o
	})

	often := newCategory[ir.Amount]("often")
	often.rule("twice", num(2))
	often.rule("once {multiplier}", nil)
	often.rule("{count} times", nil)
	often.rule("{multiplier}", func(s *scope, by ir.Amount) ir.Amount { return s.multiplied(one, by) })
	act.rule("{act} {often}", func(s *scope, p phrase[ir.Effect], n phrase[ir.Amount]) ir.Effect {
		s.agree(p.node.end-p.node.start <= 2) // a verb with no object of its own
		mentions, deeds := slices.Clone(s.mentions), len(s.deeds)
		b, _ := p.bind(s).(ir.Bind)
		action, ok := b.Do.(ir.Action)
		// After a number, "for each" multiplies that, and does not repeat the action.
		s.agree(ok && action.Object == nil && (action.Amount == nil || action.Name == "incubate" && !n.says("each")))
		s.need(!s.subject.many, "each player would do it their own number of times")
		made := s.lastDeed().what
		s.mentions, s.deeds = mentions, s.deeds[:deeds]
		b = s.did(action.Name, ir.Repeat{Times: n.bind(s), Do: action})
		if made != nil && made.zones == mtg.Battlefield && readsOutcome(made.ref, action) { // those of all the times
			together := *made
			together.many, together.plural = true, true
			s.clause++
			s.mention(together)
		}
		return b
	})
}

// monstrosity is the designation that holds the X with which a permanent became monstrous (CR 701.37c).
const monstrosity = "monstrosity"

func (s *scope) keepsMonstrosity() bool {
	return !s.granted && s.face.printed(": Monstrosity X")
}

// Steps.
func init() {
	act.rule("give any permanents and players one more of each of their counters", func(s *scope) ir.Effect {
		each, bearers := s.newSlot(), all(or(isPlayer, in(mtg.Battlefield)), hasAtLeast(ir.Stat{Kind: ir.AllCounters}, 1))
		return s.did("put counters", ir.PutCounters{By: you, On: ir.Pick{By: you, From: bearers, Min: zero}, Each: each, Like: bound(each), Count: one})
	}).inPrelude()

	word(newCategory[string]("designation"), "designation", func(t token) (string, bool) {
		return t.word, slices.Contains([]string{"monstrous", "renowned", "solved", ir.Foretold}, t.word)
	})
	act.rule("designate {self} {designation}", func(s *scope, _ objects, name string) ir.Effect {
		done := s.did("designate", ir.Mark{What: self, Name: name, Value: one})
		if name == "monstrous" && s.keepsMonstrosity() {
			return seq(ir.Mark{What: self, Name: monstrosity, Value: s.argument("$count").(ir.Amount)}, done)
		}
		return done
	}).inPrelude()

	clause.rule("once {objects} dies or is exiled, {instructions}", func(s *scope, o objects, p phrase[ir.Effect]) ir.Effect {
		leaves := ir.Event{Kind: ir.Moves, Object: among(o.ref), From: mtg.Battlefield, To: mtg.Graveyard | mtg.Exile}
		s.relocate(o.ref, leaves.To)
		body := plainBody(s.perform(p))
		return nextTime(events{{Event: leaves}}, body)
	}).inPrelude()

	arrivals.rule("manifested", arrival(func(to *ir.Destination) { to.FaceDown, to.Manifested = true, true })).inPrelude()
	arrivals.rule("keeping {granted}", func(list []ir.Ability) arrival {
		return func(to *ir.Destination) { to.Disguise = list }
	}).inPrelude()
	arrivals.rule("having {granted}", func(list []ir.Ability) arrival {
		return func(to *ir.Destination) { to.As = []ir.Change{giving(list)} }
	}).inPrelude()
	arrivals.rule("attacking whom {objects} attacked", func(o objects) arrival {
		return func(to *ir.Destination) { to.Attacking, to.Attacks = true, related(ir.Attacked, o.ref) }
	}).inPrelude()
	qualifierPhrase.rule("that remain(s) in {place}", func(p place) qualifier { return restrict(in(p.zones)) }).inPrelude()
}

// actionHeading is that of an action which is one event: a verb, and then numbers and kinds, or else permanents.
var actionHeading = regexp.MustCompile(`^([a-z ]*<[a-z]+>[a-z ]*?)(?:( \{permanents\})|(?: \{(?:count|number|variable|subtypes)\})*)$`)

// addHappening makes an event of an action's heading: "amass Orcs 2" gives "whenever you amass".
func (e *entry) addHappening(heading string) {
	m := actionHeading.FindStringSubmatch(heading)
	if m == nil || strings.HasPrefix(heading, "<become>") || slices.ContainsFunc(happening.rules, func(r *rule) bool { return r.pattern == m[1]+m[2] }) {
		return
	}
	if m[2] != "" {
		happening.rule(m[1]+m[2], func(s *scope, o objects) events {
			t := s.involve(s.does(performed(e.name), ir.PartyPlayer), ir.PartyObject, o)
			if slot := t.Event.Bind.Object; slot != 0 { // nothing is done to one that has left
				t.Event.While = still(bound(slot), in(mtg.Battlefield))
			}
			return events{*t}
		})
		return
	}
	happening.rule(m[1], func(s *scope) events {
		if e.byPermanent {
			return events{*s.does(performed(e.name), ir.PartyObject)}
		}
		return events{*s.does(performed(e.name), ir.PartyPlayer)}
	})
}

// What cards say of them afterwards.
func init() {
	term.rule("(the amassed army|the army you amassed)", func(s *scope) objects { return s.mention(s.thisWay("amass")) })

	for _, name := range []string{"give a gift", "waterbend"} {
		verb, rest, _ := strings.Cut(name, " ")
		happening.rule(strings.TrimSpace("<"+verb+"> "+rest), func(s *scope) events {
			return events{*s.does(ir.Event{Kind: ir.Performs, Name: name}, ir.PartyPlayer)}
		})
	}

	happening.rule("<be> exerted", func(s *scope) events {
		return events{*s.does(ir.Event{Kind: ir.Performs, Name: "exert"}, ir.PartyObject)}
	})
	happening.rule("<exploit> {objects}", func(s *scope, o objects) events { // CR 702.110b
		s.agree(s.subject.head == permanentHead)
		t := s.involve(s.does(ir.Event{Kind: ir.Moves, Verb: ir.Sacrifice, Name: "exploit"}, ir.PartyOther), ir.PartyObject, o)
		s.relocate(bound(t.Event.Bind.Object), mtg.Graveyard)
		return events{*t}
	})

	lastingPhrase.rule("(is|'s|are) goaded", func(s *scope) lasting { // CR 701.15b, 701.15d
		s.agree(s.subject.head != playerHead)
		return ruling(
			ir.Require{Name: ir.Goaded, Event: s.ofSubject(ir.Attacks, nil)},
			ir.Require{Name: "goaded away", Event: s.ofSubject(ir.Attacks, and(isPlayer, not(among(you))))},
		).in(stative)
	})

	// It comes of effects on the rules, which neither the layers nor last known information can consult.
	adjective.rule("goaded", func(s *scope) kind {
		s.need(s.follows("whenever", "a") || s.follows("whenever", "one", "or", "more") || s.follows("target"),
			"whether a creature is goaded is known only for a trigger or a target")
		return kind{filter: marked(ir.Goaded)}
	})

	// CR 701.43d
	ability.rule("[if {condition},] you may {act} as (it|he|she) attacks. [when you do, {body}]", func(s *scope, c ir.Cond, e ir.Effect, then phrase[ir.Body]) []ir.Ability {
		b, _ := e.(ir.Bind)
		action, _ := b.Do.(ir.Action)
		s.agree(action.Name == "exert" && action.Object == self)
		if then.present() {
			s.agree(!startsWithIf(then))
			e = seq(e, ir.Later{Once: true, Duration: forGood, Body: s.triggeredBody(then)})
		}
		exertion := ir.Replace{Event: ir.Event{Kind: ir.Attacks, Object: among(self), While: c}, Optional: true, Do: e}
		return s.staticAbility(ir.Static{Zones: mtg.Battlefield, Effects: []ir.Continuous{exertion}})
	})
}
