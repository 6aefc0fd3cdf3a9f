package oracle

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Replacing how much mana is made, how much damage is dealt, and how much of a library is searched.

// Mana (CR 106.12b).
func init() {
	factor := newCategory[int]("factor")
	factor.rule("twice", 2)
	factor.rule("{number} times", nil)
	statement.rule("if you tap {objects} for mana, it produces {factor} as much of that mana instead", func(s *scope, o objects, n int) []ir.Continuous {
		s.agree(o.det == indefinite && !o.many && n > 1)
		s.onBattlefield(o)
		return []ir.Continuous{ir.Rule{Kind: ir.MultipliesMana, For: among(you), Amount: num(n), Other: s.matching(o)}}
	})
	manaAdded.rule("{count} mana of that type", func(s *scope, n ir.Amount) []ir.ManaPart {
		s.agree(s.nextWord() == "instead")
		usual, ok := unbind(s.lastStep()).(ir.AddMana)
		s.need(ok && len(usual.Parts) == 1 && isNumber(usual.Parts[0].Count, 1) && isPlainMana(usual), "it is not clear which type is meant")
		part := usual.Parts[0]
		part.Count = n
		return []ir.ManaPart{part}
	})
}

// isPlainMana reports whether nothing more is said of some mana than its amount and type.
func isPlainMana(add ir.AddMana) bool {
	return string(ir.JSON(add)) == string(ir.JSON(ir.AddMana{By: add.By, Parts: add.Parts}))
}

// Damage.
func init() {
	prospectPhrase.rule("{subject} would deal a amount of {damage} less than {amount} to {anyone}",
		func(s *scope, from objects, e ir.Event, limit phrase[ir.Amount], to objects) prospect {
			s.agree(from.det == indefinite && !from.many && from.chooser == nil && from.head != playerHead)
			t := &ir.Trigger{Event: e}
			s.fill(t, ir.PartyObject, from, s.role(from, false))
			e = s.ofAmount(s.involve(t, ir.PartyOther, to), "deal")[0].Event
			e.While = ir.Compare{A: ir.Result{Slot: e.Bind.Amount}, Op: ir.Less, B: quietly(s, limit)}
			return prospect{Event: e}
		})
	doubling := newCategory[replacements]("doubling")
	doubling.rule("double {shielded}", func(s *scope, r replacements) replacements {
		s.need(len(r.list) == 1 && r.list[0].Shield == nil, "only some of the damage is doubled")
		dealt := s.newSlot()
		r = r.doing(ir.Amend{Amount: times(num(2), ir.Result{Slot: dealt})})
		r.list[0].Event.Bind.Amount = dealt
		return r
	})
	continuous.rule("{doubling}", (*scope).standing)

	fact.rule("{simple noun} {player} controlled dealt {damage} {since}", func(s *scope, n noun, p objects, e ir.Event, when ir.Period) ir.Cond {
		s.agree(n.plural && n.head == sourceHead && e.AtLeast > 0)
		s.need(p.det == definite && !p.many, "it is not one player")
		e.Object, e.Player = n.description(), among(p.ref)
		return occurred(events{{Event: e}}, when)
	})

	fact.rule("damage from a {simple noun} is prevented this way", func(s *scope, n noun) ir.Cond {
		s.agree(n.head == sourceHead && !n.plural && len(n.filters) > 0)
		i := slices.IndexFunc(s.mentions, func(m mention) bool { return m.source && m.head == sourceHead && refersTo(s.steps, m.ref) })
		s.need(i >= 0, "the damage may be from several sources")
		return both(s.wasPrevented(), fits(s.mentions[i].ref, n.description()))
	})

	// A spell deals no damage but what it says, so the effect can be about all that it deals.
	spellParagraph.rule("if {condition}, {own spell} can't be countered and the damage can't be prevented.",
		func(s *scope, p phrase[ir.Cond], _ phrase[objects]) paragraph {
			var hits []ir.Hit
			inspect(s.steps, func(n any) {
				if h, ok := n.(ir.Hit); ok {
					hits = append(hits, h)
				}
			})
			s.need(len(hits) == 1 && hits[0].From == self, "it is not clear which damage can't be prevented")
			c := quietly(s, p)
			s.need(!reads(c, func(ir.Slot) bool { return true }), "the condition is about what has not happened yet")
			return paragraph{abilities: s.finished(ir.Static{Text: s.text(s.at), Zones: mtg.Stack, If: c, Effects: []ir.Continuous{
				uncounterable(among(self)), ir.Rule{Kind: ir.Unpreventable, For: among(self)},
			}})}
		})
}

// Searching.
func init() {
	statement.rule("if {player} would search a library, that player searches the top {number} cards of that library instead",
		func(s *scope, p objects, n int) []ir.Continuous {
			return []ir.Continuous{ir.Rule{Kind: ir.SearchesTop, For: s.matching(p), Amount: num(n)}}
		})
}
