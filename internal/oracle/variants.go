package oracle

import (
	"reflect"
	"slices"
	"strconv"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Permanents that have only a part of their text at a time: Rooms, flip cards, station cards and Infinity cards.

var doorMarks = []string{ir.LeftDoor, ir.RightDoor}

// Rooms (CR 709.5).
func init() {
	event.rule("you unlock this door", func(s *scope) events {
		s.need(s.face.is(subtypeNamed("Room")) && !s.granted, "only a half of a Room is a door")
		return events{{Event: ir.Event{Kind: ir.Marks, Name: doorMarks[s.face.index], Object: among(self)}}}
	})
	happening.rule("fully <unlock> {objects}", func(s *scope, o objects) events {
		return events{*s.involve(s.does(ir.Event{Kind: ir.Marks, Name: ir.FullyUnlocked}, ir.PartyPlayer), ir.PartyObject, o)}
	})
	turnKey := func(how ir.Alteration) any {
		return func(s *scope, o objects) ir.Effect {
			s.imperative()
			return s.did("unlock", ir.Alter{How: how, What: s.permanents(o)})
		}
	}
	act.rule("<unlock> a locked door of {objects}", turnKey(ir.Unlock))
	act.rule("<lock> or unlock a door of {objects}", turnKey(ir.LockOrUnlock))

	tally.rule("unlocked door(s) among {objects}", func(s *scope, o objects) ir.Amount {
		count := func(door string) ir.Amount { return measure(ir.Stat{Kind: ir.Marked, Name: door}, s.refOf(o)) }
		return plus(count(ir.LeftDoor), count(ir.RightDoor))
	})
}

// Flip cards (CR 710).
func init() {
	act.rule("<flip> {objects}", func(s *scope, o objects) ir.Effect {
		s.imperative()
		s.need(o.ref == self && s.face.layout == ir.Flipping, "only a flip card flips")
		return s.did("flip over", ir.Mark{What: self, Name: ir.Flipped, Value: one})
	})
}

// Station cards (CR 721).
func init() {
	charged := func(s *scope, n int) ir.Cond {
		s.need(slices.ContainsFunc(s.face.Subtypes, func(t mtg.Subtype) bool { return t.String() == "Spacecraft" || t.String() == "Planet" }),
			"only a station card has a station symbol")
		return atLeast(measure(counters(s.counterNamed("charge")), self), n)
	}
	permanentParagraph.rule("station {number} +", func(s *scope, n int) paragraph { return paragraph{level: charged(s, n)} })
	permanentParagraph.rule("{number} + {bar} {ability}", func(s *scope, n int, _ struct{}, p phrase[[]ir.Ability]) paragraph {
		level := charged(s, n)
		return paragraph{level: level, abilities: []ir.Ability{atLevel(ir.Static{Zones: mtg.Battlefield, If: level}, nil, s.ownAbilities(p))}}
	})
	word(newCategory[struct{}]("bar"), "bar", func(t token) (struct{}, bool) { return struct{}{}, t.word == "|" })
}

// joinStriations makes all that stands under a station symbol one ability. The power and toughness box is under the last
// symbol, and counts nowhere else (CR 721.2).
func (f *face) joinStriations() {
	if !slices.ContainsFunc(f.Abilities, func(a ir.Ability) bool { k, _ := a.(ir.Keyword); return k.Name == "station" }) {
		return
	}
	var joined []ir.Ability
	last := -1
	for _, a := range f.Abilities {
		striation, _ := a.(ir.Static)
		level, _ := striation.If.(ir.Compare)
		if charge, _ := level.A.(ir.Measure); charge.Stat.Kind != ir.Counters || charge.Of != self || !contains[ir.AddAbilities](a) {
			joined = append(joined, a)
			continue
		}
		if last >= 0 && reflect.DeepEqual(joined[last].(ir.Static).If, striation.If) {
			earlier := joined[last].(ir.Static)
			earlier.Text, earlier.Effects = earlier.Text+"\n"+striation.Text, merged(slices.Concat(earlier.Effects, striation.Effects))
			joined[last] = earlier
			continue
		}
		striation.Text = strconv.Itoa(level.B.(ir.Number).N) + "+ | " + striation.Text
		last, joined = len(joined), append(joined, striation)
	}
	if f.HasSize && last >= 0 {
		top := joined[last].(ir.Static)
		top.Effects = merged(append(slices.Clip(top.Effects), ir.Modify{What: self, Changes: []ir.Change{
			ir.ChangeTypes{Add: mtg.Creature}, ir.SetSize{Power: num(f.Power), Toughness: num(f.Toughness)},
		}}))
		joined[last], f.HasSize, f.Power, f.Toughness = top, false, 0, 0
	}
	f.Abilities = joined
}

// Infinity cards (CR 701.64, 702.186).
func init() {
	act.rule("<harness> {self}", func(s *scope, _ objects) ir.Effect {
		s.imperative()
		return s.did("harness", ir.Mark{What: self, Name: ir.Harnessed, Value: one})
	})
	keywordNames["∞"] = true
	ability.rule("∞ — {ability}", func(s *scope, list []ir.Ability) []ir.Ability {
		s.need(!slices.ContainsFunc(list, func(a ir.Ability) bool { return !worksOnBattlefield(a) }), "it would have to work off the battlefield")
		return []ir.Ability{ir.Static{
			Text: s.text(s.at), Zones: mtg.Battlefield, If: fits(self, marked(ir.Harnessed)),
			Effects: []ir.Continuous{ir.Modify{What: self, Changes: []ir.Change{giving(list)}}},
		}}
	})
}
