package oracle

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Keywords that stand before an ability, with a dash between.

// labelledActivation adds a keyword that changes the activated ability after it.
func labelledActivation(name string, change func(*scope, *ir.Activated)) {
	keywordNames[name] = true
	ability.rule(name+" — {ability}", func(s *scope, list []ir.Ability) []ir.Ability {
		a, ok := list[0].(ir.Activated)
		s.need(ok && len(list) == 1, "it is not an activated ability")
		change(s, &a)
		return []ir.Ability{ir.Keyword{Text: s.text(s.at), Name: name, Abilities: []ir.Ability{s.unlinked(a)}}}
	})
}

func init() {
	attacked := occurred(events{{Event: ir.Event{Kind: ir.Attacks, Object: among(self)}}}, ir.ThisTurn)
	labelledActivation("boast", func(_ *scope, a *ir.Activated) { a.If, a.PerTurn = both(a.If, attacked), 1 }) // CR 702.142a
	labelledActivation("exhaust", func(_ *scope, a *ir.Activated) { a.OnlyOnce = true })                       // CR 702.177a
	labelledActivation("power-up", func(_ *scope, a *ir.Activated) {                                           // CR 702.193a
		entered := fits(self, comparison{ir.Equal, zero}.of(ir.Stat{Kind: ir.Age}))
		discount := ir.CostChange{Event: ir.Event{Kind: ir.Activates, While: entered}, Less: true, ManaCostOf: self}
		a.OnlyOnce, a.CostChanges = true, append(slices.Clip(a.CostChanges), discount)
	})
	labelledActivation("forecast", func(s *scope, a *ir.Activated) { // CR 702.57
		reveals := func(e ir.Effect) bool { show, _ := unbind(e).(ir.Show); return show.What == self }
		s.need(a.Zones == mtg.Hand && slices.ContainsFunc(stepsOf(a.Cost), reveals), "it is not an ability that reveals its card from a hand")
		a.If, a.PerTurn = both(a.If, during(mtg.Upkeep, among(you))), 1
	})

	ability.rule("max speed — {ability}", func(s *scope, list []ir.Ability) []ir.Ability { // CR 702.178
		zones := zonesOf(list[0])
		if _, isKeyword := list[0].(ir.Keyword); isKeyword {
			zones = mtg.Battlefield
		}
		s.need(zones == mtg.Battlefield || zones == mtg.Graveyard, "it is not clear where the ability works")
		return []ir.Ability{ir.Static{
			Text: s.text(s.at), Zones: zones, If: fits(you, hasAtLeast(speed, maxSpeed)),
			Effects: []ir.Continuous{ir.Modify{What: self, Changes: []ir.Change{giving(list)}}},
		}}
	})

	solved := fits(self, marked("solved"))
	ability.rule("solved — {ability}", func(s *scope, list []ir.Ability) []ir.Ability { // CR 702.169
		return mapped(list, func(a ir.Ability) ir.Ability {
			switch a := a.(type) {
			case ir.Static:
				a.If = both(solved, a.If)
				return a
			case ir.Activated:
				a.If = both(solved, a.If)
				return a
			case ir.Triggered:
				s.need(a.State == nil, "a state trigger has a condition")
				a.Triggers = while(a.Triggers, solved)
				return a
			}
			s.refuse("it is not an ability that can wait to be solved")
			return nil
		})
	})
}

// unlinked refuses an ability that reads a link, where it is about to go inside a keyword, whose links are its own.
func (s *scope) unlinked(a ir.Ability) ir.Ability {
	inspect(a, func(n any) {
		_, linked := n.(ir.Linked)
		choice, _ := n.(ir.Choice)
		s.need(!linked && choice.Link == 0, "a keyword's ability is linked to another")
	})
	return a
}
