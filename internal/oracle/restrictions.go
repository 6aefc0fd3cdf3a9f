package oracle

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// What cannot happen (CR 101.2) and what must (CR 508.1d, 509.1c).

var (
	forbidden = newCategory[[]ir.Continuous]("forbidden") // what follows "can't"
	combatAct = newCategory[[]ir.Event]("combat act")     // "attack you", "be blocked by Walls"
)

// ofSubject is an event that happens to the subject, which is permanents.
func (s *scope) ofSubject(kind ir.EventKind, other ir.Filter) ir.Event {
	s.agree(s.subject.head != playerHead)
	s.onBattlefield(s.subject)
	s.need(s.subject.det != indefinite || kind == ir.Regenerates && reads(s.matching(s.subject), s.isOutcome), "it does not say which")
	return ir.Event{Kind: kind, Object: s.matching(s.subject), Other: other, Bind: ir.Roles{Object: s.subject.slot}}
}

// bySubject is an event in which the subject, which is players, acts.
func (s *scope) bySubject(kind ir.EventKind) ir.Event {
	s.agree(s.subject.head == playerHead)
	return ir.Event{Kind: kind, Player: among(s.refOf(s.subject))}
}

// party describes the other party to an event, or is nil if the phrase is absent.
func (s *scope) party(o objects) ir.Filter {
	if o.det == 0 {
		return nil
	}
	return s.matching(o)
}

func forbidding(list ...ir.Event) []ir.Continuous {
	return mapped(list, func(e ir.Event) ir.Continuous { return ir.Forbid{Event: e} })
}

// barred binds what follows "can't".
func (s *scope) barred(list ...phrase[[]ir.Continuous]) lasting {
	defer s.about(s.subject, infinitive)()
	return ruling(fromOnePlace(slices.Concat(mapped(list, func(p phrase[[]ir.Continuous]) []ir.Continuous { return quietly(s, p) })...))...)
}

// fromOnePlace gives the place in "play lands or cast spells from your hand" to the lands too.
func fromOnePlace(list []ir.Continuous) []ir.Continuous {
	for i := 1; i < len(list); i++ {
		lands, _ := list[i-1].(ir.Forbid)
		spells, _ := list[i].(ir.Forbid)
		if lands.Event.Kind != ir.PlaysLand || lands.Event.From != 0 || spells.Event.Kind != ir.Casts || spells.Event.From == 0 {
			continue
		}
		lands.Event.From, lands.Event.OthersHand = spells.Event.From, spells.Event.OthersHand
		inspect(spells.Event.Object, func(n any) {
			if owned, _ := n.(ir.Has); owned.Relation == ir.Owner {
				lands.Event.Object = and(lands.Event.Object, owned)
			}
		})
		list[i-1] = lands
	}
	return list
}

// Attacking and blocking.
func init() {
	term.rule("[the] attacking player", func(s *scope) objects { return s.mention(player(activePlayer)) }) // CR 506.2
	lastingPhrase.rule("can't {forbidden,or}", func(s *scope, list []phrase[[]ir.Continuous]) lasting { return s.barred(list...) })

	combatAct.rule("<attack> [{anyone}]", func(s *scope, whom objects) []ir.Event { return []ir.Event{s.ofSubject(ir.Attacks, s.party(whom))} })
	combatAct.rule("<block> [{objects}]", func(s *scope, o objects) []ir.Event {
		s.need(o.det == 0 || !sameRef(o.ref, s.subject.ref) || o.ref == nil, "it would block itself")
		return []ir.Event{s.ofSubject(ir.Blocks, s.party(o))}
	})
	forbidden.rule("{combat act}", func(list []ir.Event) []ir.Continuous { return forbidding(list...) }).reluctantly()
	forbidden.rule("block with {objects}", func(s *scope, o objects) []ir.Continuous {
		s.agree(o.bare && o.head == permanentHead)
		return forbidding(ir.Event{Kind: ir.Blocks, Object: and(s.matching(o), has(ir.Controller, s.bySubject("").Player))})
	})
	forbidden.rule("be blocked [by {objects}]", func(s *scope, by objects) []ir.Continuous {
		s.need(by.det != indefinite, "it could be a kind of blocker or a number of them")
		return forbidding(s.ofSubject(ir.GetsBlocked, s.party(by)))
	}).reluctantly()
	forbidden.rule("be blocked by creatures with (greater|lesser) power", func(s *scope) []ir.Continuous {
		power, op := ir.Stat{Kind: ir.Power}, ir.Less
		if s.says("greater", "power") {
			op = ir.Greater
		}
		e := s.ofSubject(ir.GetsBlocked, nil)
		e.Other = ir.Measures{Stat: power, Op: op, Bound: measure(power, s.oneOfSubject())}
		return forbidding(e)
	})
	forbidden.rule("block or be blocked by {objects}", func(s *scope, o objects) []ir.Continuous {
		return forbidding(s.ofSubject(ir.Blocks, s.matching(o)), s.ofSubject(ir.GetsBlocked, s.matching(o)))
	})
	exceptBy := newCategory[ir.Continuous]("except by")
	exceptBy.rule("except by {objects}", func(s *scope, o objects) ir.Continuous {
		if n := batchOf(o); n > 1 {
			s.need(len(o.filters) == 1 && sameFilter(o.filters[0], hasType(mtg.Creature)), "it counts only some blockers")
			return s.ruleFor(ir.MinBlockers, o.min)
		}
		return ir.Forbid{Event: s.ofSubject(ir.GetsBlocked, not(s.matching(o)))}
	})
	lastingPhrase.rule("can't be blocked {except by}", func(c ir.Continuous) lasting { return ruling(c) })
	act.rule("can't be blocked {duration} {except by}", func(s *scope, d phrase[ir.Duration], p phrase[ir.Continuous]) ir.Effect {
		return s.applied(d, func() lasting { return ruling(p.bind(s)) })
	})
	forbidden.rule("be blocked by more than {number} creature(s) [each combat]", func(s *scope, n int) []ir.Continuous {
		return []ir.Continuous{s.ruleFor(ir.MaxBlockers, num(n))}
	})
	forbidden.rule("{combat act,or} alone", func(s *scope, acts [][]ir.Event) []ir.Continuous {
		return mapped(slices.Concat(acts...), func(e ir.Event) ir.Continuous {
			s.agree(e.Other == nil)
			if e.Kind == ir.Attacks {
				return s.ruleFor(ir.NotAttackAlone, nil)
			}
			return s.ruleFor(ir.NotBlockAlone, nil)
		})
	})
	lastingPhrase.rule("can block only {objects}", func(s *scope, o objects) lasting {
		return ruling(ir.Forbid{Event: s.ofSubject(ir.Blocks, not(s.matching(o)))})
	})

	lastingPhrase.rule("can't {forbidden,or} unless (its controller pays|their controller pays|you pay) {mana cost} [?for each of those creatures|"+
		"for each creature they control that's attacking you] [{multiplier}]", (*scope).toll)
}

// Requirements.
func init() {
	must := func(s *scope, p phrase[[]ir.Event]) lasting {
		s.need(!p.says("each") && !p.says("all"), "there would be a requirement for each of them")
		return ruling(mapped(quietly(s, p), func(e ir.Event) ir.Continuous { return ir.Require{Event: e} })...)
	}
	duty := newCategory[[]ir.Event]("duty")
	duty.rule("{combat act,or}", func(list [][]ir.Event) []ir.Event { return slices.Concat(list...) })
	duty.rule("must be blocked [by {objects}]", func(s *scope, by objects) []ir.Event { return []ir.Event{s.ofSubject(ir.GetsBlocked, s.party(by))} })
	lastingPhrase.rule("{duty} [each combat] if able", must)
	act.rule("{duty} [each combat] {duration} if able", func(s *scope, p phrase[[]ir.Event], d phrase[ir.Duration]) ir.Effect {
		return s.applied(d, func() lasting { return must(s, p) })
	})
	lure := func(s *scope, blockers noun, attacker objects) []ir.Continuous {
		s.need(attacker.det == definite, "it does not say which")
		return []ir.Continuous{ir.Require{Event: ir.Event{Kind: ir.Blocks, Object: blockers.filter(), Other: s.matching(attacker)}}}
	}
	statement.rule("all {noun} able to block {objects} do so", lure)
	clause.rule("all {noun} able to block {objects} {duration} do so", func(s *scope, n noun, o objects, d ir.Duration) ir.Effect {
		return s.applying(lure(s, n, s.fixed(o)), d)
	})
}

// toll is a prohibition that a creature's controller may pay to lift, for each creature (CR 508.1h, 509.1d).
func (s *scope) toll(list []phrase[[]ir.Continuous], cost mtg.Cost, forEach bool, by ir.Amount) lasting {
	s.need(forEach == (s.subject.plural && s.subject.many), "it is not clear for how many creatures it is paid")
	s.need(s.subject.ref == self || !s.says("you", "pay"), "it is not the creature's controller who pays")
	pay := ir.PayMana{By: you, Mana: cost, Times: by}
	if cost.Xs() > 0 {
		s.need(len(cost) == 1 && by == nil, "X is only part of the cost")
		pay.Mana, _ = mtg.ParseCost("{1}")
		pay.Times = s.theX()
	}
	l := s.barred(list...)
	l.rules = mapped(l.rules, func(c ir.Continuous) ir.Continuous {
		f, ok := c.(ir.Forbid)
		s.need(ok && (f.Event.Kind == ir.Attacks || f.Event.Kind == ir.Blocks), "only attacking and blocking can be paid for")
		s.need(!s.says("attacking", "you") || sameFilter(f.Event.Other, among(you)), "it is not clear for how many creatures it is paid")
		f.Toll = &pay
		return f
	})
	return l
}

// Untapping (CR 502.3).
func init() {
	const controllers = "(its controller's|their controller's|their controllers')"
	staysTapped := func(s *scope, p objects) lasting {
		e := s.ofSubject(ir.Untaps, nil)
		if p.det == 0 {
			e.Bind.Object = s.newSlot()
			p = player(related(ir.Controller, bound(e.Bind.Object)))
		}
		e.While = during(mtg.Untap, among(s.refOf(p)))
		return ruling(ir.Forbid{Event: e})
	}
	lastingPhrase.rule("<don't> untap during "+controllers+" untap step(s)", func(s *scope) lasting { return staysTapped(s, objects{}) })
	lastingPhrase.rule("<don't> untap during {whose} untap step", func(s *scope, p objects) lasting {
		s.agree(!s.says("its", "controller"))
		return staysTapped(s, p)
	})
	throughUntap := func(s *scope, who ir.Ref, l lasting) ir.Effect {
		return s.applying(l.rules, ir.Duration{Kind: ir.ThroughNext, Who: who, Steps: mtg.Untap})
	}
	act.rule("<don't> untap during "+controllers+" next untap step(s)", func(s *scope) ir.Effect {
		o := s.fixed(s.subject)
		if o.det != definite {
			s.need(o.det == several && !slices.ContainsFunc(o.parts, func(part objects) bool { return part.det != definite }) || o.within != nil,
				"it could be about those that fit now or then")
			o = s.unmentioned(o)
		}
		defer s.about(o, s.form)()
		return throughUntap(s, related(ir.Controller, o.ref), staysTapped(s, objects{}))
	})
	act.rule("<don't> untap during {whose} next untap step", func(s *scope, p objects) ir.Effect {
		s.agree(!s.says("its", "controller"))
		s.need(p.det == definite && !p.many, "it is not clear whose turn ends it")
		p = s.fixed(p)
		defer s.about(s.fixed(s.subject), s.form)()
		return throughUntap(s, p.ref, staysTapped(s, p))
	})
	forbidden.rule("untap more than {number} {noun} during (your|their) untap step(s)", func(s *scope, n int, what noun) []ir.Continuous {
		s.agree(what.head == permanentHead && s.says("your", "untap") == (s.subject.ref == you))
		return []ir.Continuous{ir.Rule{Kind: ir.MaxUntaps, For: s.bySubject("").Player, Amount: num(n), Other: what.filter()}}
	})
	statement.rule("untap {objects} during each other player's untap step", func(s *scope, o objects) []ir.Continuous {
		s.need(o.ref == self || o.det == every && o.controller == you, "they may not be yours to untap")
		return []ir.Continuous{ir.Rule{Kind: ir.UntapsAlways, For: s.matching(o)}}
	})
	statement.rule("you may choose not to untap {self} during your untap step", func(o objects) []ir.Continuous {
		return []ir.Continuous{ir.Rule{Kind: ir.MayStayTapped, For: among(o.ref)}}
	})
}

// forbiddable are the kinds of event for which "can't" with a happening means just that it does not happen.
var forbiddable = []ir.EventKind{
	ir.GainsLife, ir.LosesLife, ir.WinsGame, ir.LosesGame, ir.Casts, ir.PlaysLand, ir.Draws, ir.Untaps, ir.Taps, ir.TurnsFaceUp,
}

// Other prohibitions.
func init() {
	forbidden.rule("{happening}", func(s *scope, p phrase[events]) []ir.Continuous {
		s.need(s.subject.det != indefinite, "it does not say which")
		return mapped(s.recall(s.subject, infinitive, p), func(t ir.Trigger) ir.Continuous {
			e := t.Event
			s.agree(slices.Contains(forbiddable, e.Kind) && t.Batch == 0 && e.AtLeast == 0 && e.Nth == 0)
			s.need(e.Kind != ir.Casts || !sameFilter(e.Object, among(self)), "it would have to work from every zone")
			switch e.Kind {
			case ir.Draws:
				s.need(sameFilter(e.Object, is(ir.IsCard)), "a card is not known before it is drawn")
				e.Object, e.Bind.Object = nil, 0
			case ir.Casts, ir.PlaysLand: // it is not there yet
				e.Object = unlocated(e.Object)
			}
			return ir.Forbid{Event: e}
		})
	})
	forbidden.rule("{transitive} more than {number} {noun} each turn", func(s *scope, verb ir.Event, n int, what noun) []ir.Continuous {
		s.agree(verb.Kind == ir.Casts && what.head == spellHead && !what.placed || verb.Kind == ir.Draws && sameFilter(what.filter(), is(ir.IsCard)))
		e := s.bySubject(verb.Kind)
		if verb.Kind == ir.Casts {
			e.Object = what.description()
		}
		e.Bind.Player = s.newSlot()
		earlier := ir.Event{Kind: e.Kind, Player: among(bound(e.Bind.Player)), Object: e.Object}
		e.While = atLeast(ir.History{Event: earlier, Period: ir.ThisTurn, Tally: ir.TallyEvents}, n)
		return forbidding(e)
	})
	forbidden.rule("search libraries", func(s *scope) []ir.Continuous { return forbidding(s.bySubject(ir.Searches)) })
	forbidden.rule("be regenerated", func(s *scope) []ir.Continuous {
		s.agree(s.nextWord() != "." || s.duration != nil || s.subject.det == every && len(s.steps) == 0 || follows(s.subject.ref, ir.Host) && len(s.steps) == 0)
		return forbidding(s.ofSubject(ir.Regenerates, nil))
	})
	forbidden.rule("transform", func(s *scope) []ir.Continuous { return forbidding(s.ofSubject(ir.Transforms, nil)) })
	forbidden.rule("have {counters} put on (it|them)", func(s *scope, stat ir.Stat) []ir.Continuous {
		e := s.ofSubject(ir.GetsCounters, nil)
		e.Counter = stat.Counter
		return forbidding(e)
	})
	forbidden.rule("be the target(s) of {objects} [or abilities from {noun}]", func(s *scope, by objects, source noun) []ir.Continuous {
		s.agree(by.zones == mtg.Stack && (source.head == 0 || source.head == sourceHead && by.head == spellHead))
		s.need(s.subject.zones&mtg.Stack == 0 && (s.subject.head != cardHead || s.subject.located()), "it does not say where they are")
		rule := ir.Rule{Kind: ir.CantBeTargeted, For: s.matching(s.subject), Other: s.matching(by)}
		if source.head != 0 {
			rule.Other = or(rule.Other, and(or(is(ir.IsActivated), is(ir.IsTriggered)), has(ir.Source, source.filter())))
		}
		return []ir.Continuous{rule}
	})

	forbidden.rule("get {counters}", func(s *scope, stat ir.Stat) []ir.Continuous {
		return forbidding(ir.Event{Kind: ir.GetsCounters, Object: s.bySubject("").Player, Counter: stat.Counter})
	})
	statement.rule("{counters} can't be put on {objects}", func(s *scope, stat ir.Stat, o objects) []ir.Continuous {
		s.onBattlefield(o)
		return forbidding(ir.Event{Kind: ir.GetsCounters, Object: s.matching(o), Counter: stat.Counter})
	})
	forbidden.rule("be sacrificed", func(s *scope) []ir.Continuous {
		e := s.ofSubject(ir.Moves, nil)
		e.Verb = ir.Sacrifice
		return forbidding(e)
	})
	forbidden.rule("enter the battlefield", func(s *scope) []ir.Continuous { // the card is judged where it is
		o := s.subject
		s.agree(o.head == cardHead && o.det == every && o.placed && o.within == nil)
		return forbidding(ir.Event{Kind: ir.Moves, Object: o.description(), From: o.zones, To: mtg.Battlefield})
	})
	placePhrase.rule("graveyards (and|or) libraries", place{zones: mtg.Graveyard | mtg.Library})
	statement.rule("{whose} life total can't change", func(s *scope, p objects) []ir.Continuous { // CR 119.7-8
		who := among(s.refOf(p))
		return forbidding(ir.Event{Kind: ir.GainsLife, Player: who}, ir.Event{Kind: ir.LosesLife, Player: who})
	})
}

// Casting and activating.
func init() {
	statement.rule("{activations} can't be activated [?unless they're mana abilities]", func(e ir.Event, butMana bool) []ir.Continuous {
		if butMana {
			e = exceptMana(e)
		}
		return forbidding(e)
	})
	forbidden.rule("activate {activations}", func(s *scope, e ir.Event) []ir.Continuous {
		s.agree(e.Player == nil)
		e.Player = s.bySubject("").Player
		return forbidding(e)
	})
	forbidden.rule("be cast", func(s *scope) []ir.Continuous {
		s.agree(s.subject.head == spellHead && s.subject.det == every)
		return forbidding(castPattern(ir.Event{Kind: ir.Casts, Object: s.subject.description()}))
	})
	forbidden.rule("cast spells from anywhere other than their hands", func(s *scope) []ir.Continuous {
		return forbidding(notFromOwnHand(s.bySubject(ir.Casts)))
	})
	lastingPhrase.rule("can cast spells only any time (they|you) could cast a sorcery", func(s *scope) lasting {
		return ruling(s.playerRule(s.subject, ir.CastAsSorcery, nil))
	})
	lastingPhrase.rule("can cast spells [?and activate abilities] only during (their own turn(s)|your turn)", func(s *scope, activating bool) lasting {
		s.agree(s.says("your", "turn") == (s.subject.ref == you))
		cast := s.bySubject(ir.Casts)
		cast.Player = and(cast.Player, not(is(ir.IsActive)))
		list := []ir.Event{cast}
		if activating {
			list = append(list, ir.Event{Kind: ir.Activates, Player: cast.Player})
		}
		return ruling(forbidding(list...)...)
	})
}
