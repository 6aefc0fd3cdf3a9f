package game

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// checkForm refuses IR in which something is set that would have no meaning there, or a slot is read that nothing fills.
// Linking would pass over either, and the card would then do less than it says.
func checkForm(card *ir.Card) {
	for i := range card.Faces {
		var shared slotUse // between a spell and its additional costs
		for _, a := range card.Faces[i].Abilities {
			use := checkAbility(a)
			if _, isSpell := a.(ir.Spell); isSpell {
				shared.read |= use.read
				use.read = 0
			}
			shared.filled |= use.filled
			use.check()
		}
		shared.check()
	}
}

// slotUse is the slots of an ability, as sets.
type slotUse struct{ read, filled uint64 }

func slotSet(slots ...ir.Slot) (set uint64) {
	for _, s := range slots {
		need(s >= 0, "a slot with a negative number")
		if s > 0 {
			set |= 1 << (s % 64)
		}
	}
	return set
}

func (u slotUse) check() { need(u.read&^u.filled == 0, "a mention of something that nothing provides") }

func checkAbility(a ir.Ability) (use slotUse) {
	if keyword, ok := a.(ir.Keyword); ok {
		need(keyword.Name != "", "a keyword with no name")
		for _, part := range keyword.Abilities {
			inner := checkAbility(part)
			use.read, use.filled = use.read|inner.read, use.filled|inner.filled
		}
		return use
	}
	outermost, plural := true, uint64(0)
	ir.Walk(a, func(node any) bool {
		if inner, ok := node.(ir.Ability); ok && !outermost {
			checkAbility(inner).check()
			return false
		}
		outermost = false
		switch n := node.(type) {
		case ir.Target:
			if most, _ := n.Max.(ir.Number); most.N != 1 {
				plural |= slotSet(n.Slot)
			}
		case ir.Action:
			checkAction(n, plural)
		case ir.Body:
			checkMeasuredTargets(n)
		}
		use.note(node)
		checkPhrase(node)
		checkEffect(node)
		checkContinuous(node)
		return true
	})
	return use
}

func (u *slotUse) note(node any) {
	switch n := node.(type) {
	case ir.Bound:
		u.read |= slotSet(n.Slot)
	case ir.Result:
		u.read |= slotSet(n.Slot)
	case ir.Done:
		u.read |= slotSet(n.Slot)
	case ir.Choice:
		u.read |= slotSet(n.Slot)
	case ir.Target:
		u.filled |= slotSet(n.Slot)
	case ir.Roles:
		u.filled |= slotSet(n.Player, n.Object, n.Other, n.Amount, n.Controller)
	case ir.Where:
		u.filled |= slotSet(n.Slot)
	case ir.Bind:
		u.filled |= slotSet(n.Slot)
	case ir.May:
		u.filled |= slotSet(n.Slot)
	case ir.ForEach:
		u.filled |= slotSet(n.Slot, n.Earlier)
	case ir.Repeat:
		u.filled |= slotSet(n.Earlier)
	case ir.ChooseX:
		u.filled |= slotSet(n.Slot)
	case ir.Roll:
		u.filled |= slotSet(n.Other, n.Odd, n.Even)
	case ir.Vote:
		u.filled |= slotSet(n.Votes)
	case ir.VoteWord:
		u.filled |= slotSet(n.Voters)
	case ir.Action:
		u.filled |= slotSet(n.Slot)
	case ir.PutCounters:
		u.filled |= slotSet(n.Each)
	case ir.Hit:
		u.filled |= slotSet(n.Each, n.EachFrom)
	case ir.Modify:
		u.filled |= slotSet(n.Each)
	case ir.Way:
		u.filled |= slotSet(n.Card)
	case ir.ChooseValue:
		u.filled |= slotSet(n.Into.Slot)
	}
}

// several says whether a reference plainly stands for more than one.
func several(r ir.Ref) bool {
	switch r := r.(type) {
	case ir.All:
		return !slices.ContainsFunc(conjuncts(r.Filter), func(f ir.Filter) bool {
			is, _ := f.(ir.Is)
			_, among := f.(ir.Among)
			_, where := f.(ir.Where)
			return among || where || is.Quality == ir.IsActive || is.Quality == ir.IsMonarch
		})
	case ir.Related:
		return r.Relation == ir.Opponents
	case ir.Union:
		return len(r.Of) > 1
	}
	return false
}

func checkPhrase(node any) {
	switch n := node.(type) {
	case ir.Trigger:
		need(n.Batch > 0 && slices.Contains([]ir.Party{ir.PartyPlayer, ir.PartyObject, ir.PartyOther}, n.Per) ||
			n.Batch >= 0 && n.Per == "", "this way of batching a trigger")
	case ir.Group:
		need((n.Bound != nil) == (n.Op != "") && (n.Bound != nil) == (n.Total.Kind != ""), "a total with no bound")
	case ir.Pick:
		need(!n.Random || string(ir.JSON(n.Min)) == string(ir.JSON(n.Max)), "a random choice of no fixed number")
		need(!several(n.By), "one choice by several players")
	case ir.HasType:
		need(n.Types != 0, "a filter with no type")
	case ir.HasSubtype:
		need(n.Subtype != 0, "a filter with no subtype")
	case ir.HasColor:
		need(n.Colors != 0, "a filter with no colour")
	case ir.HasKeyword:
		need(n.Keyword != "", "a filter with no keyword")
	case ir.Named:
		need(n.Name != "", "a filter with no name")
	case ir.Choice:
		need(n.Granted == (n.Slot == 0 && n.Link == 0) && (n.Slot == 0 || n.Link == 0), "a choice that is kept nowhere")
	case ir.Body:
		need((n.Min == nil) == (n.Max == nil) && (n.Min != nil || !n.Repeatable), "modes with no number to choose")
	case ir.Mode:
		need(n.Do != nil, "a mode that does nothing")
	case ir.Activated:
		need(n.Special == "" || len(n.Body.Modes) == 1 && len(n.Body.Modes[0].Targets) == 0, "a special action with modes or targets")
	case ir.Triggered:
		need(len(n.Chapters) == 0 || len(n.Triggers) == 0, "a chapter with another trigger")
		need(n.State == nil || n.PerTurn == 0, "a limit on a state trigger")
	}
}

func checkEffect(node any) {
	switch n := node.(type) {
	case ir.Later:
		need(len(n.Triggers) > 0 || !n.NextTurn && (n.Duration.Kind == "" || n.Duration.Kind == ir.Forever),
			"a reflexive trigger that waits")
		ir.Walk(n.Body, func(node any) bool {
			m, _ := node.(ir.BecomeCopy)
			need(!m.KeepAbility, "keeping a delayed ability")
			return true
		})
	case ir.Move:
		need(n.Verb == ir.Put || n.Verb == ir.Counter || n.To.Zone == mtg.Graveyard, "this verb with this destination")
	case ir.Create:
		need(n.To.Controller == nil && !n.To.UnderOwner && !n.To.FaceDown, "creating a token in this way")
	case ir.Token:
		need((n.Power == nil) == (n.Toughness == nil), "a token with half a size")
	case ir.Destination:
		need(n.Position >= -1 && n.Position < 1<<15, "this position in a library")
		need(!n.RandomOrder && !n.ByMover || n.Zone == mtg.Library && n.RandomOrder != n.ByMover, "this order")
		need(n.Controller == nil || !n.UnderOwner && !several(n.Controller), "two controllers")
		need(!n.FaceDown || n.Zone&(mtg.Battlefield|mtg.Exile) != 0, "face down in this zone")
		need(n.FaceDown && n.Zone == mtg.Battlefield || !n.Manifested && len(n.Disguise) == 0, "manifesting face up")
		need(n.Attacks == nil || n.Attacking, "attacking in this way")
		need(len(n.Counters) == 0 || n.Zone&^(mtg.Battlefield|mtg.Exile) == 0, "counters in this zone")
		need(!several(n.AttachedTo), "attaching to several things")
	case ir.Amend:
		need(n.CopyOf != nil || len(n.Except) == 0, "an exception to what is not a copy")
		need(!several(n.CopyOf) && !several(n.Recipient), "changing an event to be about several things")
		need(!n.To.ByMover, "an order for cards that are moved one by one")
	case ir.PutCounters:
		need((n.Like == nil) != (n.Counter == 0), "counters of no kind, or of two")
	case ir.Attach:
		need(!several(n.To), "attaching to several things")
	case ir.Fight:
		need(!several(n.A) && !several(n.B), "a fight of several creatures")
	case ir.Search:
		need(!several(n.Whose), "one search of several players' cards")
	case ir.ChooseValue:
		need(!several(n.By), "one value chosen by several players")
		need(!n.Into.Granted, "a choice that is kept nowhere")
	case ir.PayMana:
		need(n.ManaCostOf == nil || len(n.Mana) == 0 && !several(n.ManaCostOf), "paying two costs as one")
	case ir.ManaPart:
		sources := []bool{n.Chosen != nil, n.ColorsOf != nil, n.CouldAdd != nil, n.Produced, n.Identity}
		first := slices.Index(sources, true)
		need(!slices.Contains(sources[first+1:], true) && (n.Types == 0 || n.ColorsOf == nil && !n.Produced && !n.Identity),
			"mana whose type is said twice")
	}
}

func checkContinuous(node any) {
	switch n := node.(type) {
	case ir.Duration:
		next := n.Kind == ir.UntilNext || n.Kind == ir.ThroughNext
		need((n.Who != nil) == next && (n.Steps != 0) == next && (n.Cond != nil) == (n.Kind == ir.AsLongAs) &&
			(len(n.Events) > 0) == (n.Kind == ir.UntilEvent), "a duration with these parameters")
	case ir.Static:
		for _, effect := range n.Effects {
			modify, _ := effect.(ir.Modify)
			_, self := modify.What.(ir.Self)
			need(self || !n.Defining, "a characteristic-defining ability of another object")
		}
	case ir.Modify:
		need(len(n.Changes) > 0, "a change of nothing")
		need(!slices.Contains(n.Changes, ir.Change(ir.RemoveManaCost{})), "losing a mana cost")
	case ir.Rule:
		need((n.Mana != 0) == (n.Kind == ir.KeepsMana || n.Kind == ir.PaysLifeFor), "this rule with this mana")
	case ir.SetController:
		need(!several(n.To), "two controllers")
	case ir.BecomeCopy:
		need(!several(n.Of), "a copy of several things")
	case ir.ChangeTypes:
		need(n.Add&mtg.Battle == 0, "battles")
		need(n.AddChosen == nil || slices.Contains([]ir.Aspect{ir.CreatureTypes, ir.LandTypes, ir.BasicLandTypes}, n.AddChosen.Aspect),
			"a chosen type of this kind")
	case ir.ChangeColors:
		need(n.Chosen == nil || n.Chosen.Aspect == ir.Colors, "a chosen colour that is none")
	case ir.RemoveAbilities:
		need(n.All == (len(n.Keywords) == 0), "losing no abilities, or some and all")
	case ir.SetSize:
		need(n.Power != nil || n.Toughness != nil, "a change of nothing")
	case ir.Forbid:
		need(n.Event.Kind != ir.Draws || n.Event.Object == nil, "forbidding the draw of a certain card")
	}
}

// checkMeasuredTargets refuses setting a size or a life total by a target that may be illegal while the rest resolves. It
// would be set to 0, and should be left alone (CR 608.2b).
func checkMeasuredTargets(body ir.Body) {
	most, _ := body.Max.(ir.Number)
	severalModes := body.Max != nil && most.N != 1 || body.Entwine != nil
	for _, mode := range body.Modes {
		if len(mode.Targets) == 0 || len(mode.Targets) == 1 && !severalModes {
			continue
		}
		measuresTarget := func(node any) bool {
			measure, _ := node.(ir.Measure)
			of, _ := measure.Of.(ir.Bound)
			need(!slices.ContainsFunc(mode.Targets, func(t ir.Target) bool { return t.Slot == of.Slot }),
				"a size or life total that is set by one of several targets")
			return true
		}
		ir.Walk(mode.Do, func(node any) bool {
			switch n := node.(type) {
			case ir.Ability:
				return false
			case ir.SetSize:
				ir.Walk(n, measuresTarget)
			case ir.Create:
				if n.Token != nil {
					ir.Walk(ir.SetSize{Power: n.Token.Power, Toughness: n.Token.Toughness}, measuresTarget)
				}
			case ir.ChangeLife:
				if n.How == ir.SetLife {
					ir.Walk(n.Amount, measuresTarget)
				}
			}
			return true
		})
	}
}
