package game

import (
	"strings"
	"testing"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

func linkArtifact(abilities ...ir.Ability) error {
	_, err := Link(&ir.Card{Name: "Subject", Layout: ir.Single, Faces: []ir.Face{{Name: "Subject", Types: mtg.Artifact, Abilities: abilities}}})
	return err
}

// Each case is one ability, in a form that Link accepts and in one that differs from it by the fault.
func TestLinkRefusesWhatItWouldNotCarryOut(t *testing.T) {
	you, self, one := ir.You{}, ir.Self{}, ir.Number{N: 1}
	creatures := ir.All{Filter: ir.And{Of: []ir.Filter{ir.In{Zones: mtg.Battlefield}, ir.HasType{Types: mtg.Creature}}}}
	opponents := ir.Related{Relation: ir.Opponents, Of: you}
	draw := ir.Draw{By: you, Count: one}
	does := func(e ir.Effect) ir.Ability {
		return ir.Activated{Zones: mtg.Battlefield, Cost: ir.Seq{}, Body: doing(e)}
	}
	static := func(c ir.Continuous) ir.Ability {
		return ir.Static{Zones: mtg.Battlefield, Effects: []ir.Continuous{c}}
	}
	whenever := func(t ir.Trigger) ir.Ability {
		return ir.Triggered{Zones: mtg.Battlefield, Triggers: []ir.Trigger{t}, Body: doing(draw)}
	}
	when := func(e ir.Event) ir.Ability { return whenever(ir.Trigger{Event: e}) }
	move := func(verb ir.Verb, to ir.Destination) ir.Ability {
		return does(ir.Move{By: you, Verb: verb, What: creatures, To: to})
	}
	pump := func(d ir.Duration) ir.Ability {
		return does(ir.Apply{Duration: d, Effects: []ir.Continuous{ir.Modify{What: self, Changes: []ir.Change{ir.SwitchSize{}}}}})
	}
	drawAsMany := func(filled, read ir.Slot) ir.Ability {
		return does(ir.Seq{Steps: []ir.Effect{ir.Bind{Slot: filled, Do: draw}, ir.Draw{By: you, Count: ir.Result{Slot: read}}}})
	}
	granting := func(a ir.Ability) ir.Ability {
		return static(ir.Modify{What: creatures, Each: 1, Changes: []ir.Change{ir.AddAbilities{Abilities: []ir.Ability{a}}}})
	}
	drawFor := func(s ir.Stat) ir.Ability {
		return does(ir.Draw{By: you, Count: ir.Measure{Fold: ir.Sum, Stat: s, Of: self}})
	}
	pick := ir.Pick{By: you, From: creatures, Min: one, Max: one}
	color := ir.Choice{Aspect: ir.Colors, Slot: 1}
	aiming := func(second ir.Ref) ir.Ability {
		another := ir.And{Of: []ir.Filter{creatures.Filter, ir.Not{Of: ir.Among{Ref: ir.Bound{Slot: 2}}}}}
		body := doing(draw)
		body.Modes[0].Targets = []ir.Target{
			{Slot: 1, Filter: creatures.Filter, Min: one, Max: one},
			{Slot: 2, Filter: creatures.Filter, Min: one, Max: one, By: second},
			{Slot: 3, Filter: another, Min: one, Max: one},
		}
		return ir.Activated{Zones: mtg.Battlefield, Cost: ir.Seq{}, Body: body}
	}
	settingLife := func(targets int) ir.Ability {
		body := doing(ir.ChangeLife{By: you, How: ir.SetLife, Amount: ir.Measure{Fold: ir.Sum, Stat: ir.Stat{Kind: ir.Power}, Of: ir.Bound{Slot: 1}}})
		for slot := range targets {
			body.Modes[0].Targets = append(body.Modes[0].Targets, ir.Target{Slot: ir.Slot(slot + 1), Filter: creatures.Filter, Min: one, Max: one})
		}
		return ir.Activated{Zones: mtg.Battlefield, Cost: ir.Seq{}, Body: body}
	}
	damages, gains := ir.Event{Kind: ir.Damages}, ir.Event{Kind: ir.GainsLife}

	for _, c := range []struct {
		refusal   string
		good, bad ir.Ability
	}{
		{"the reference <nil>", does(draw), does(ir.Draw{Count: one})},
		{"the amount <nil>", does(draw), does(ir.Draw{By: you})},
		{"another player's", aiming(nil), aiming(opponents)},
		{"one of several targets", settingLife(1), settingLife(2)},
		{"works nowhere", does(draw), ir.Activated{Cost: ir.Seq{}, Body: doing(draw)}},
		{"nothing provides", drawAsMany(1, 1), drawAsMany(1, 2)},
		{"nothing provides", granting(drawAsMany(1, 1)), granting(drawAsMany(2, 1))},
		{"where to look", does(ir.Tap{By: you, What: creatures}), does(ir.Tap{By: you, What: ir.All{Filter: ir.Is{Quality: ir.IsToken}}})},
		{"a choice in this place", does(ir.Tap{By: you, What: pick}), does(ir.Draw{By: you, Count: ir.Count{Of: pick}})},
		{"chosen by several", does(ir.ChooseValue{By: you, Into: color}), does(ir.ChooseValue{By: opponents, Into: color})},
		{"a step", when(ir.Event{Kind: ir.StepBegins, Steps: mtg.End}), when(ir.Event{Kind: ir.Attacks, Steps: mtg.End})},
		{"an amount", when(ir.Event{Kind: ir.Damages, AtLeast: 3}), when(ir.Event{Kind: ir.Attacks, AtLeast: 3})},
		{"an object", when(gains), when(ir.Event{Kind: ir.GainsLife, Object: amongSelf})},
		{"a trigger for the event", when(gains), when(ir.Event{Kind: ir.Regenerates})},
		{"batching", whenever(ir.Trigger{Event: damages, Batch: 1, Per: ir.PartyOther}), whenever(ir.Trigger{Event: damages, Per: ir.PartyOther})},
		{"this verb with", move(ir.Put, ir.Destination{Zone: mtg.Exile}), move(ir.Destroy, ir.Destination{Zone: mtg.Exile})},
		{"no position", move(ir.Put, ir.Destination{Zone: mtg.Library, Position: 1}), move(ir.Put, ir.Destination{Zone: mtg.Library})},
		{"entering a zone", move(ir.Put, ir.Destination{Zone: mtg.Hand}), move(ir.Put, ir.Destination{Zone: mtg.Hand, Tapped: true})},
		{"face down", move(ir.Put, ir.Destination{Zone: mtg.Exile, FaceDown: true}), move(ir.Put, ir.Destination{Zone: mtg.Hand, FaceDown: true})},
		{"the duration", pump(ir.Duration{Kind: ir.EndOfTurn}), pump(ir.Duration{})},
		{"a duration with", pump(ir.Duration{Kind: ir.EndOfTurn}), pump(ir.Duration{Kind: ir.EndOfTurn, Who: you})},
		{"these parameters", drawFor(ir.Stat{Kind: ir.Counters, Counter: mtg.Lore}), drawFor(ir.Stat{Kind: ir.AllCounters, Counter: mtg.Lore})},
		{"rad counters", does(ir.PutCounters{By: you, On: you, Counter: mtg.Poison, Count: one}), does(ir.PutCounters{By: you, On: you, Counter: mtg.Rad, Count: one})},
		{"not damage", static(ir.Replace{Event: damages, Do: ir.Prevent{}}), static(ir.Replace{Event: gains, Do: ir.Prevent{}})},
		{"outside a replacement", static(ir.Replace{Event: gains, Do: ir.Amend{Amount: one}}), does(ir.Amend{Amount: one})},
		{"as a static ability", static(ir.Replace{Event: damages, Do: ir.Prevent{}}), static(ir.Replace{Event: damages, Do: ir.Prevent{}, Once: true})},
		{"a prohibition for", static(ir.Forbid{Event: gains}), static(ir.Forbid{Event: ir.Event{Kind: ir.Shuffles}})},
		{"this amount", static(ir.Rule{Kind: ir.NoHandSize, For: amongYou}), static(ir.Rule{Kind: ir.NoHandSize, For: amongYou, Amount: one})},
	} {
		if err := linkArtifact(c.good); err != nil {
			t.Errorf("%s: %v", ir.Explain(c.good), err)
		}
		if err := linkArtifact(c.bad); err == nil || !strings.Contains(err.Error(), c.refusal) {
			t.Errorf("%s: got the error %v, want one that says %q", ir.Explain(c.bad), err, c.refusal)
		}
	}
}

func TestLinkRefusesCardsWithoutRules(t *testing.T) {
	for _, card := range []ir.Card{
		{Layout: ir.Single, Faces: []ir.Face{{Types: mtg.Dungeon}}},
		{Layout: ir.Single, Faces: []ir.Face{{Types: mtg.Enchantment, Subtypes: []mtg.Subtype{mtg.Aura}}}},
		{Layout: ir.Transforming, Faces: []ir.Face{{Types: mtg.Creature}}},
		{Faces: []ir.Face{{Types: mtg.Creature}}},
	} {
		if _, err := Link(&card); err == nil {
			t.Errorf("Link accepts %s", ir.ExplainCard(&card))
		}
	}
}
