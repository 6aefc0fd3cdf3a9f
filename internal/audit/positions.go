package audit

import (
	"math/rand/v2"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// maxWanted bounds how many props, counters or lands one number in a card can ask for.
const maxWanted = 20

// position is the start of a game in which one part of a card, the goal, has a chance to work. The card belongs to seat 0.
// It is a guess: what the goal mentions is put there, each thing by chance, since a condition may as well ask for its absence.
type position struct {
	runs    *Runs
	rng     *rand.Rand
	subject *game.Def
	goal    game.PartInfo
	face    *ir.Face

	placements []game.Placement
	life       []int // by seat
	first      game.Seat

	generosity int // the chance, in percent, that something which is mentioned is put there
	lands      int
	counters   []game.Pile // on the card
	helpers    []string
	talents    []string      // the keywords that creatures may have
	mana       mtg.ManaTypes // all that the card's player can make, if the mana spent matters
	counts     bool          // the goal waits for counters to run out, which takes turns
	slow       bool          // or for something else that comes once a turn
	enters     bool          // the goal is about the card's being cast or entering
}

func (p *position) chance(percent int) bool { return p.rng.IntN(100) < percent }

// newPosition makes the position for a try at the goal. The first try is the plainest.
func (r *Runs) newPosition(rng *rand.Rand, subject *game.Def, goal game.PartInfo, try int) *position {
	p := &position{runs: r, rng: rng, subject: subject, goal: goal, face: &subject.Meaning.Faces[goal.Face], life: []int{20, 20}}
	p.generosity, p.lands = 100, min(max(subject.Faces()[goal.Face].ManaValue+4, 8), maxWanted)
	if try > 1 {
		p.generosity = oneOf(p.rng, []int{100, 100, 100, 70, 40, 0})
		p.first = game.Seat(oneOf(p.rng, []int{0, 0, 0, 1}))
	}
	if zonesOf(goal.Meaning) == mtg.Outside && try%2 == 0 {
		p.placeCompanion()
		return p
	}
	for _, a := range p.face.Abilities { // what it takes to block the card
		switch keyword, _ := a.(ir.Keyword); keyword.Name {
		case "flying", "shadow", "horsemanship":
			p.talents = append(p.talents, keyword.Name)
		}
	}
	if p.face.Types&mtg.Legendary != 0 && p.face.Types&mtg.SpellKind != 0 { // CR 205.4e
		p.place(r.prop(design{types: mtg.Legendary | mtg.Creature, toughness: 3}), 0, mtg.Battlefield)
	}
	if p.face.Types&mtg.PermanentTypes == 0 && subject.Faces()[0].Types&mtg.Battle != 0 { // it is cast once the battle is defeated
		p.help(doDamage)
	}
	p.provideFor(goal.Meaning)
	enters := p.enters
	for _, a := range p.face.Abilities {
		_, spell := a.(ir.Spell)
		if keyword, _ := a.(ir.Keyword); spell || keyword.Name == "enchant" || barsMana(a) || try > 0 && p.chance(50) {
			p.provideFor(a)
		}
	}
	p.enters = enters
	p.addExtras(try)
	p.placeSubject(try)
	p.addStage(try)
	return p
}

// placeCompanion puts the card outside a game of many lands and nothing else, which few conditions on a deck rule out.
func (p *position) placeCompanion() {
	p.place(p.subject, 0, mtg.Outside)
	for i := range 100 {
		p.place(p.runs.source(), 0, mtg.Library)
		if i < p.lands {
			p.place(p.runs.source(), 0, mtg.Battlefield)
			p.place(p.runs.source(), 1, mtg.Library)
		}
	}
}

// barsMana says whether an ability keeps the lands of a position from paying for the card.
func barsMana(a ir.Ability) bool {
	static, _ := a.(ir.Static)
	return slices.ContainsFunc(static.Effects, func(c ir.Continuous) bool { change, _ := c.(ir.CostChange); return change.Terms.NoMana })
}

func (p *position) place(def *game.Def, owner game.Seat, zone mtg.Zones) {
	if def != nil {
		p.placements = append(p.placements, game.Placement{Def: def, Owner: owner, Zone: zone})
	}
}

// provideFor adds what a piece of the card's meaning mentions.
func (p *position) provideFor(node any) {
	ir.Walk(node, func(node any) bool {
		switch n := node.(type) {
		case ir.Token:
			return false
		case ir.Event:
			p.provideEvent(n)
		case ir.Target:
			p.provide(n.Filter, 0, p.wanted(n.Min)+p.rng.IntN(2))
		case ir.Enchant:
			p.provide(n.Filter, 0, 1)
		case ir.Pick:
			p.provideRef(n.From, max(p.wanted(n.Min), p.wanted(n.Group.Bound)))
		case ir.All:
			p.provide(n.Filter, 0, 1)
		case ir.Fits:
			p.provide(n.Filter, mtg.Battlefield|mtg.Library, 1)
		case ir.Search:
			p.provide(n.Filter, mtg.Library, 1)
		case ir.Permit:
			p.provideSpells(n.Way.Spell, n.Cards)
		case ir.Play:
			p.provideSpells(n.Way.Spell, n.What)
		case ir.Rule:
			p.provideRule(n)
		case ir.CostChange:
			p.provideTerms(n)
		case ir.Retrigger:
			p.provideTriggers(n)
		case ir.Compare:
			p.provideAmount(n.A, p.wanted(n.B)+1)
			if bound, ok := n.B.(ir.Number); ok {
				p.provideStat(n.A, n.Op, bound.N)
			}
		case ir.Measures:
			if bound, ok := n.Bound.(ir.Number); ok {
				p.provideStat(ir.Measure{Stat: n.Stat}, n.Op, bound.N)
			}
		case ir.RemoveCounters:
			p.provideCounters(n.Counter, p.wanted(n.Count))
		case ir.Has:
			p.provideRelative(n.Relation, n.Filter)
		case ir.Related:
			p.provideRelative(n.Relation, nil)
		case ir.Variety:
			p.provideVariety(n)
		case ir.RemoveAbilities:
			p.talents = append(append(p.talents, n.Keywords...), "vigilance")
		case ir.Stat:
			p.provideMention(n)
		case ir.Is:
			p.help(qualityCauses[n.Quality]...)
			p.enters = p.enters || n.Quality == ir.WasCast
		case ir.Activated:
			p.enters = p.enters || n.Special != ""
		case ir.PayMana:
			p.lands = min(max(p.lands, n.Mana.Value()+p.face.Cost.Value()+1), maxWanted)
		case ir.Triggered:
			p.counts = p.counts || slices.ContainsFunc(n.Triggers, func(t ir.Trigger) bool { return t.Event.Kind == ir.LosesCounters })
			for _, t := range n.Triggers {
				if t.Batch > 1 {
					p.provide(t.Event.Object, mtg.Battlefield, min(t.Batch, maxWanted))
				}
			}
			if len(n.Chapters) > 0 {
				p.help(counterCauses(mtg.Lore)[0])
			}
		}
		return true
	})
}

// wanted is how many things an amount is likely to ask for.
func (p *position) wanted(amount ir.Amount) int {
	switch n := amount.(type) {
	case nil:
		return 1
	case ir.Number:
		return min(max(n.N, 1), maxWanted)
	}
	return 1 + p.rng.IntN(4)
}

// provide places props that fit a filter, in one of the given zones if it names none.
func (p *position) provide(filter ir.Filter, zones mtg.Zones, count int) {
	p.provideAs(filter, count, func(x *prop) {
		if x.zones == 0 {
			x.zones = zones
		}
	})
}

func (p *position) provideAs(filter ir.Filter, count int, adjust func(*prop)) {
	if !describesObject(filter) || !p.chance(p.generosity) {
		return
	}
	for range count {
		x := p.fit(filter)
		adjust(&x)
		p.placeProp(x)
	}
}

// describesObject is false of a filter that only names things that are there already, or players.
func describesObject(filter ir.Filter) bool {
	switch f := filter.(type) {
	case nil:
		return false
	case ir.Among:
		_, all := f.Ref.(ir.All)
		return all
	case ir.Is:
		return f.Quality != ir.IsPlayer && f.Quality != ir.IsActive && f.Quality != ir.IsMonarch
	case ir.And:
		return !slices.ContainsFunc(f.Of, func(part ir.Filter) bool { is, _ := part.(ir.Is); return is.Quality == ir.IsPlayer })
	}
	return true
}

func (p *position) placeProp(x prop) {
	if x.types&mtg.SpellKind != 0 && x.zones&mtg.Battlefield != 0 {
		x.zones = x.zones&^mtg.Battlefield | mtg.Hand
	}
	if x.zones&^mtg.Command != 0 {
		x.zones &^= mtg.Command
	}
	zone := oneBit(p, x.zones)
	switch zone {
	case 0:
		zone = mtg.Library
	case mtg.Stack:
		zone = mtg.Hand
		p.lands = min(max(p.lands, x.manaValue+4), maxWanted)
	default:
	}
	if x.keyword == "" && x.types&mtg.Creature != 0 {
		x.keyword = p.talent()
	}
	if def := p.runs.prop(x.design); def != nil {
		p.placements = append(p.placements, game.Placement{Def: def, Owner: x.owner, Zone: zone, Tapped: x.tapped, Counters: x.counters})
	}
}

func (p *position) talent() string {
	if len(p.talents) == 0 || p.chance(20) {
		return ""
	}
	return oneOf(p.rng, p.talents)
}

// provideRelative places what can be attached, or be attached to.
func (p *position) provideRelative(relation ir.Relation, filter ir.Filter) {
	switch relation {
	case ir.Attachments:
		for _, subtype := range []mtg.Subtype{mtg.Aura, mtg.Equipment} {
			p.provideAs(ir.HasSubtype{Subtype: subtype}, 2, func(x *prop) { x.zones, x.owner = mtg.Battlefield|mtg.Hand, 0 })
		}
	case ir.Host, ir.Targets:
		p.provide(filter, mtg.Battlefield, 1)
	default:
	}
}

// provideVariety places lands of each basic type, which no filter would name.
func (p *position) provideVariety(v ir.Variety) {
	if v.Aspect == ir.BasicLandTypes {
		for _, subtype := range mtg.BasicLandTypes {
			p.provideAs(ir.HasSubtype{Subtype: subtype}, 1, func(x *prop) { x.zones, x.owner = mtg.Battlefield, 0 })
		}
	}
}

func (p *position) provideRef(ref ir.Ref, count int) {
	if all, ok := ref.(ir.All); ok {
		p.provideAs(all.Filter, count, func(x *prop) {
			if p.chance(50) && !mentionsOpponent(all.Filter) {
				x.owner = 0
			}
		})
	}
}

func mentionsOpponent(node any) (found bool) {
	ir.Walk(node, func(node any) bool {
		related, _ := node.(ir.Related)
		found = found || related.Relation == ir.Opponents
		return !found
	})
	return found
}

// provideSpells places cards that a way to play could be used for.
func (p *position) provideSpells(spell ir.Filter, cards ir.Ref) {
	if all, ok := cards.(ir.All); ok && spell != nil && p.chance(70) { // or else they get there from the library
		p.provide(ir.And{Of: []ir.Filter{spell, all.Filter}}, 0, 2)
		return
	}
	p.provideAs(spell, 6, func(x *prop) { x.zones = mtg.Library | oneBit(p, mtg.Library|mtg.Hand|mtg.Graveyard) })
}

// provideAmount places what makes an amount at least n.
func (p *position) provideAmount(amount ir.Amount, n int) {
	switch a := amount.(type) {
	case ir.Count:
		p.provideRef(a.Of, n-p.rng.IntN(2))
	case ir.Variety:
		p.provideRef(a.Of, 3*n)
	case ir.Measure:
		if all, ok := a.Of.(ir.All); ok {
			p.provideAs(all.Filter, min(n, 8), func(x *prop) {
				x.colors |= a.Stat.Mana.Colors()
				p.measure(x, ir.Measures{Stat: a.Stat, Op: ir.AtLeast, Bound: ir.Number{N: n}})
			})
		}
	case ir.Calc:
		p.provideAmount(a.A, n)
	}
}

// provideStat sets a life total, or the card's counters, to suit a comparison.
func (p *position) provideStat(amount ir.Amount, op ir.Op, bound int) {
	measure, _ := amount.(ir.Measure)
	bound += map[ir.Op]int{ir.Less: -1, ir.Greater: 1}[op]
	switch measure.Stat.Kind {
	case ir.Life:
		for s := range p.life {
			if p.chance(70) {
				p.life[s] = max(bound, 1)
			}
		}
	case ir.Counters, ir.AllCounters:
		p.provideCounters(measure.Stat.Counter, min(bound, 5*maxWanted))
	case ir.Power, ir.Toughness:
		p.help(doPump)
	default:
	}
}

func (p *position) provideMention(stat ir.Stat) {
	switch stat.Kind {
	case ir.Counters, ir.AllCounters:
		if !slices.ContainsFunc(p.counters, func(pile game.Pile) bool { return pile.Kind == stat.Counter }) && p.chance(50) {
			p.provideCounters(stat.Counter, 1+p.rng.IntN(3))
		}
	case ir.Life, ir.StartingLife:
		if slices.Equal(p.life, []int{20, 20}) {
			p.life[p.rng.IntN(2)] = oneOf(p.rng, []int{5, 10, 30, 40})
		}
	case ir.CastFrom:
		p.help(doImpulse)
		p.enters = true
	case ir.ManaSpent:
		if p.enters = true; p.mana == 0 && stat.Mana.Count() == 1 && p.chance(70) {
			p.mana = stat.Mana
		}
	case ir.TimesPaid, ir.ColorsSpent:
		p.enters = true
	case ir.Marked:
		switch stat.Name {
		case ir.CitysBlessing:
			p.lands = max(p.lands, 10)
		case ir.Speed:
			p.help(doDrain)
			p.slow = true
		}
	default:
	}
}

func (p *position) provideCounters(kind mtg.Counter, n int) {
	if kind == 0 {
		kind = mtg.PlusOne
	}
	if n > 0 && p.chance(p.generosity) {
		p.counters = append(slices.DeleteFunc(p.counters, func(pile game.Pile) bool { return pile.Kind == kind }), game.Pile{Kind: kind, Count: n})
		if p.chance(30) {
			p.help(doRemove)
		} else if kind != mtg.Loyalty {
			p.help(counterCauses(kind)...)
		}
	}
}

func (p *position) provideRule(rule ir.Rule) {
	p.help(ruleCauses[rule.Kind]...)
	p.provide(rule.For, mtg.Battlefield, 1)
	p.provideAs(rule.Other, 2, func(x *prop) {
		x.pings = true
		if rule.Kind == ir.CastWithFlash {
			x.zones, x.owner = mtg.Hand, 0
		} else if x.zones == 0 {
			x.zones = mtg.Battlefield
		}
	})
	switch rule.Kind {
	case ir.ActivatesAtOnce:
		p.place(p.runs.prop(design{types: mtg.Creature, power: 1, toughness: 1, keyword: propTaps}), 0, mtg.Hand)
	case ir.BoastsTwice:
		p.place(p.runs.prop(design{types: mtg.Creature, power: 1, toughness: 5, keyword: propBoast}), 0, mtg.Battlefield)
	case ir.TapsForOne:
		p.place(p.runs.prop(design{types: mtg.Land, keyword: propMuchMana}), 0, mtg.Battlefield)
	case ir.IgnoresHexproof:
		p.provideAs(rule.For, 2, func(x *prop) { x.zones, x.keyword = mtg.Battlefield, "hexproof" })
		p.help(doPump)
	case ir.IgnoresDefender:
		p.talents = append(p.talents, "defender")
	case ir.ExtraBlocks:
		p.talents = append(p.talents, "vigilance")
		p.provideAs(ir.HasType{Types: mtg.Creature}, 3, func(x *prop) { x.zones, x.owner = mtg.Battlefield, 1 })
		p.first = 1
	case ir.ExtraLands:
		p.place(p.runs.source(), 0, mtg.Hand)
		p.place(p.runs.source(), 0, mtg.Hand)
	case ir.NoHandSize, ir.HandSize, ir.HandSizeIs:
		for i := range 24 {
			p.place(p.runs.source(), game.Seat(i%2), mtg.Hand)
		}
	default:
	}
}

// provideTerms places what pays where mana may not, and spells that can target a spell whose price depends on that.
func (p *position) provideTerms(change ir.CostChange) {
	for i := 0; change.Terms.NoMana && i < p.face.Cost.Value(); i++ {
		p.place(p.runs.prop(design{types: mtg.Creature, colors: p.face.Colors, power: 1, toughness: 1}), 0, mtg.Battlefield)
	}
	if change.Event.Kind == ir.Casts && zonesOf(p.goal.Meaning) == mtg.Stack {
		p.place(p.runs.madeUp("Instant", doCounter), 1, mtg.Hand)
	}
}

// provideTriggers places permanents with triggered abilities, for an effect that makes those trigger again.
func (p *position) provideTriggers(r ir.Retrigger) {
	p.provideAs(r.Source, 2, func(x *prop) { x.zones, x.keyword = mtg.Battlefield, propTriggers })
}

func (p *position) provideEvent(e ir.Event) {
	if e.Damage != ir.CombatDamage {
		p.help(causes[e.Kind]...)
	}
	p.help(counterCauses(e.Counter)...)
	if e.Name != "" && (e.Kind == ir.Performs || e.Kind == ir.Moves) {
		p.help(actionCauses(e.Name)...)
	}
	zones, count := mtg.Battlefield, 2+min(e.Nth, 4)
	switch e.Kind {
	case ir.Moves:
		p.help(moveCauses(e)...)
		switch {
		case e.Verb == ir.Discard || e.To == mtg.Battlefield && e.From&mtg.Graveyard == 0:
			zones = mtg.Hand
		case e.From != 0:
			zones = e.From
		}
	case ir.Casts, ir.Copies, ir.PlaysLand:
		zones = mtg.Hand
		if e.From != 0 && e.From&mtg.Hand == 0 {
			p.help(doImpulse)
			p.place(p.runs.prop(design{types: mtg.Instant, manaValue: 1, keyword: "flashback"}), 0, mtg.Graveyard)
		}
	case ir.TapsForMana:
		p.lands = 3 // so that the props have to pay
	case ir.Attaches:
		p.provideRelative(ir.Attachments, nil)
	case ir.LosesCounters:
		p.help(doRemove, "Remove a "+e.Counter.String()+" counter from target suspended card.")
		p.provideCounters(e.Counter, 1)
	default:
	}
	self := e.Object == ir.Filter(ir.Among{Ref: ir.Self{}})
	p.enters = p.enters || self && zones == mtg.Hand
	object := e.Object
	if object == nil && e.Kind != ir.StepBegins {
		object = ir.And{}
	}
	p.provideAs(object, count, func(x *prop) {
		if seat, ok := seatOf(e.Player); ok && (zones == mtg.Hand || p.chance(50)) {
			x.owner = seat
		}
		if x.zones == 0 || zones == mtg.Hand || e.Kind == ir.Moves && e.From != 0 {
			x.zones = zones
		}
		switch x.pings = x.pings || e.Kind == ir.Activates || e.Kind == ir.Damages && e.Damage != ir.CombatDamage; {
		case e.Kind == ir.PlaysLand:
			x.types = x.types&mtg.Supertypes | mtg.Land
		case e.Kind == ir.Activates && e.Name != "":
			x.keyword, x.zones, x.pings = e.Name, mtg.Hand|x.zones&mtg.Battlefield, false
		case e.Kind == ir.TapsForMana:
			x.keyword = propMana
		case e.Kind == ir.TurnsFaceUp:
			x.keyword, x.zones = "morph", mtg.Hand
		}
		x.power = max(x.power, min(e.AtLeast, maxWanted))
		if x.zones == mtg.Hand {
			p.lands = min(max(p.lands, x.manaValue+4), maxWanted)
		}
	})
	p.provide(e.Other, mtg.Battlefield, 1)
}

func (p *position) help(sentences ...string) {
	for _, s := range sentences {
		if !slices.Contains(p.helpers, s) && p.chance(max(p.generosity, 50)) {
			p.helpers = append(p.helpers, s)
		}
	}
}

// addExtras adds what no part of the card asks for, in case the guess is missing something.
func (p *position) addExtras(try int) {
	if try > 3 && p.chance(40) {
		p.helpers = append(p.helpers, oneOf(p.rng, []string{doDestroy, doDiscard, doDamage, doDraw, doPump, doUntap, doMill, doTransform}))
	}
	for _, sentence := range p.helpers {
		p.place(p.runs.helper(sentence), 0, mtg.Exile)
		p.place(p.runs.helper(sentence), 1, mtg.Exile)
	}
}

// zonesOf is where an ability works.
func zonesOf(a ir.Ability) mtg.Zones {
	switch a := a.(type) {
	case ir.Activated:
		return a.Zones
	case ir.Triggered:
		return a.Zones
	case ir.Static:
		return a.Zones
	case ir.Keyword:
		if len(a.Abilities) > 0 {
			return zonesOf(a.Abilities[0])
		}
	}
	return mtg.Hand
}

// placeSubject puts the card where the goal works, or in the hand, from where the game may bring it there; or both.
func (p *position) placeSubject(try int) {
	zones := zonesOf(p.goal.Meaning) &^ (mtg.Stack | mtg.Command)
	if p.face.Types&mtg.PermanentTypes == 0 {
		zones &^= mtg.Battlefield
	}
	if p.goal.Face > 0 && p.subject.Meaning.Layout == ir.Transforming {
		zones = mtg.Battlefield
	}
	zone := oneBit(p, zones)
	inHand := zone == 0 || zone == mtg.Hand || try%2 == 0 && (p.enters || zones&mtg.Hand != 0) || try > 1 && p.chance(40)
	if inHand = inHand || zone == mtg.Exile; inHand { // only its own abilities put it in exile as they need it
		p.place(p.subject, 0, mtg.Hand)
	}
	if zone != 0 && zone != mtg.Hand && (!inHand || try > 0 && p.chance(40)) {
		placement := game.Placement{Def: p.subject, Zone: zone}
		if zone == mtg.Battlefield && p.face.Types&mtg.PermanentTypes != 0 {
			placement.Face, placement.Counters = p.goal.Face, p.counters
		}
		p.placements = append(p.placements, placement)
	}
	if try > 1 && p.chance(20) {
		p.placements = slices.Insert(p.placements, 0, game.Placement{Def: p.subject, Zone: mtg.Library})
	}
}

// addStage gives each player lands, creatures, a hand and a library.
func (p *position) addStage(try int) {
	for s := range game.Seat(2) {
		lands, creatures, hand := p.lands, 1, 1
		if try > 0 {
			creatures, hand = p.rng.IntN(4), p.rng.IntN(3)
		}
		if s == 1 {
			lands = min(lands, 6)
		}
		if try > 3 && p.chance(25) {
			lands = oneOf(p.rng, []int{2, 4, 12, maxWanted})
		}
		for i := range lands {
			if s == 0 && p.mana != 0 && i > 1 {
				p.place(p.runs.sourceOf(p.mana), s, mtg.Battlefield)
			} else {
				p.place(p.runs.source(), s, mtg.Battlefield)
			}
		}
		for i := range creatures {
			p.place(p.runs.prop(design{types: mtg.Creature, power: 1 + i, toughness: 3, manaValue: 2, keyword: p.talent()}), s, mtg.Battlefield)
		}
		for i := range hand + 10 {
			zone, types := mtg.Library, oneOf(p.rng, []mtg.Types{mtg.Creature, mtg.Creature, mtg.Instant, mtg.Sorcery, mtg.Artifact, mtg.Land})
			if i < hand {
				zone = mtg.Hand
			}
			p.place(p.runs.prop(design{types: types, power: 2, toughness: 2, manaValue: 1}), s, zone)
		}
	}
}
