package oracle

import (
	"errors"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Granted abilities that name the card which grants them, or that are those of some other object.

// otherAbilities names the marker that stands for a face's other abilities until the face is whole.
const otherAbilities = "the other abilities"

func init() {
	term.rule("{own name}", func(s *scope, _ struct{}) objects { // CR 201.5a
		s.agree(s.granted && s.keyword == "" && !s.face.isSpell())
		n := noun{head: permanentHead, zones: mtg.Battlefield, types: s.face.Types & mtg.CardTypes}
		return s.mention(objects{noun: n}.as(ir.Grantor{}))
	}).reluctantly()

	gained.rule("{self}'s other abilities", func(s *scope, p phrase[objects]) lasting {
		quietly(s, p)
		s.need(!s.granted, "a granted ability is not among those of the card")
		return changing(giving([]ir.Ability{ir.Keyword{Name: otherAbilities}}))
	})

	sequel.rule("you may spend mana as though it were mana of any color to activate those abilities.", func() sequelTo {
		return func(s *scope, before []ir.Static) []ir.Static {
			a := before[0]
			m, _ := a.Effects[0].(ir.Modify)
			s.need(len(before) == 1 && len(a.Effects) == 1 && m.What == self && len(m.Changes) == 1, "it is not clear which abilities are meant")
			added, _ := m.Changes[0].(ir.AddAbilities)
			s.need(added.Of != nil, "it is not clear which abilities are meant")
			use := ir.Event{Kind: ir.Activates, Player: among(you), Object: among(self), Other: is(ir.IsBorrowed)}
			a.Effects = slices.Concat(a.Effects, onTerms(ir.Terms{AnyMana: mtg.AnyColor}, use))
			return []ir.Static{a}
		}
	})

	rider.rule("the same is true for {granted}", (*scope).likewiseFor)

	newCategory[struct{}]("bare suspend").rule("suspend", struct{}{}).inPrelude()
	clause.rule("let {objects} gain {granted ability} if it is in exile without that", func(s *scope, o objects, list []ir.Ability) ir.Effect {
		s.need(o.zones&mtg.Exile != 0, "it is not in exile")
		inspect(s.steps, func(n any) {
			m, _ := n.(ir.Move)
			s.sure(!refersTo(m.To.Counters, self), "it is not clear what the counters are counted by")
		})
		lacking := all(among(s.refOf(o)), in(mtg.Exile), not(ir.HasKeyword{Keyword: list[0].(ir.Keyword).Name}))
		return ir.Apply{Effects: []ir.Continuous{ir.Modify{What: lacking, Changes: []ir.Change{giving(list)}}}, Duration: forGood}
	}).inPrelude()
}

// likewiseFor repeats "they gain flying if one of those has flying" for other keywords. What has only hexproof from
// something lends just that (CR 702.11e).
func (s *scope) likewiseFor(list []ir.Ability) struct{} {
	const unclear = "it is not clear what is true"
	model, _ := s.lastStep().(ir.If)
	test, _ := model.Cond.(ir.Compare)
	lenders, _ := test.A.(ir.Count)
	var asked, given []string
	inspect(model, func(n any) {
		switch n := n.(type) {
		case ir.HasKeyword:
			asked = append(asked, n.Keyword)
		case ir.AddAbilities:
			given = append(given, mapped(n.Abilities, func(a ir.Ability) string { k, _ := a.(ir.Keyword); return k.Name })...)
		}
	})
	s.need(model.Else == nil && lenders.Of != nil && test.Op == ir.AtLeast && isNumber(test.B, 1), unclear)
	s.need(len(asked) == 1 && slices.Equal(asked, given) && asked[0] != "hexproof" && contains[ir.HasKeyword](test), unclear)
	for _, a := range list {
		k, ok := a.(ir.Keyword)
		s.need(ok && k.N == 0 && (slices.Contains(ir.BuiltIn, k.Name) || k.Name == "skulk"), "the keyword may come in several forms")
		step := rewrite(model, func(f ir.Filter) ir.Filter {
			if _, keyword := f.(ir.HasKeyword); keyword {
				return ir.HasKeyword{Keyword: k.Name}
			}
			return f
		})
		step.Then = rewrite(step.Then, func(ir.AddAbilities) ir.AddAbilities {
			if k.Name == "hexproof" {
				return ir.AddAbilities{Of: step.Cond.(ir.Compare).A.(ir.Count).Of, Only: k.Name}
			}
			return ir.AddAbilities{Abilities: []ir.Ability{k}}
		})
		s.steps = append(s.steps, step)
	}
	return struct{}{}
}

// completeGrants settles what granted abilities say of the face that grants them.
func (f *face) completeGrants() error {
	printed := slices.Clone(f.Abilities)
	for i, a := range printed {
		var names, marked int
		ir.Walk(a, func(n any) bool {
			k, _ := n.(ir.Keyword)
			_, named := n.(ir.Grantor)
			names, marked = names+btoi(named), marked+btoi(k.Name == otherAbilities)
			return true
		})
		if names > 0 {
			if grantorsKnown(a) != names {
				return errors.New("a granted ability names the card that grants it")
			}
			f.Abilities[i] = rewrite(a, withoutGrantor)
		}
		if marked == 0 {
			continue
		}
		others := slices.Delete(slices.Clone(printed), i, i+1)
		f.Abilities[i] = rewrite(a, func(added ir.AddAbilities) ir.AddAbilities {
			if givesOnly(added, otherAbilities) {
				added.Abilities, marked = others, marked-1
			}
			return added
		})
		if marked > 0 || names > 0 || len(others) == 0 || slices.ContainsFunc(others, staysWithCard) {
			return errors.New("the card has no other abilities that another object could use")
		}
	}
	return nil
}

func staysWithCard(a ir.Ability) bool {
	static, _ := a.(ir.Static)
	tied := static.Defining || !worksOnBattlefield(a)
	ir.Walk(a, func(n any) bool {
		switch n := n.(type) {
		case ir.Linked, ir.Choice, ir.Grantor:
			tied = true
		case ir.Keyword:
			tied = tied || n.Name == otherAbilities
		}
		return true
	})
	return tied
}

// grantorsKnown counts the names of the grantor in what an ability gives in the layers, where the engine knows who gave it.
func grantorsKnown(a ir.Ability) (n int) {
	moves := false
	count := func(changes []ir.Change) {
		for _, c := range changes {
			added, _ := c.(ir.AddAbilities)
			inspect(added.Abilities, func(node any) { _, named := node.(ir.Grantor); n += btoi(named) })
		}
	}
	inspect(a, func(node any) {
		switch node := node.(type) {
		case ir.Modify:
			count(node.Changes)
		case ir.Replace:
			if isOwnEntry(node) {
				inspect(node.Do, func(inner any) { change, _ := inner.(ir.Amend); count(change.Except) })
			}
		case ir.Move:
			moves = moves || refersTo(node.What, self)
		}
	})
	if moves { // the name could mean the old object or the new
		return 0
	}
	return n
}

// withoutGrantor reads the name in an exception to the source's own copying. That is a copiable value, and so names
// whatever has it (CR 201.5b, 707.9a).
func withoutGrantor(change ir.Amend) ir.Amend {
	return rewrite(change, func(a ir.Ability) ir.Ability {
		return rewrite(a, func(r ir.Ref) ir.Ref {
			if r == (ir.Grantor{}) {
				return self
			}
			return r
		})
	})
}
