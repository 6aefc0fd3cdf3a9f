package oracle

import (
	"regexp"
	"slices"
	"strings"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// The words that the keywords for alternative costs need, and keywords that are granted at a card's own mana cost.

// Costs that are announced with a permanent.
func init() {
	use := newCategory[ir.PledgeUse]("pledge use")
	use.rule("to save its power", ir.LessByPower)
	use.rule("to save its mana value", ir.LessByManaValue)
	use.rule("to save its mana cost", ir.LessByManaCost)
	use.rule("to attack in its place", ir.AttacksInstead)
	wayOptions.rule("and promising to {act} {pledge use}", func(s *scope, p phrase[ir.Effect], use ir.PledgeUse) wayOption {
		inner := s.newAbility()
		c := tidy(inner.asCost(p))
		s.trail = inner.trail
		return func(w *ir.Way) { w.Pledge = &ir.Pledge{Cost: c, For: use} }
	}).inPrelude()
}

// When a cost may be paid.
func init() {
	wayOptions.rule("if you discarded it this turn", wayOption(func(w *ir.Way) { w.Discarded = true })).inPrelude()

	hitWith := func(source ir.Filter) ir.Cond {
		e := ir.Event{Kind: ir.Damages, Damage: ir.CombatDamage, Player: among(you), Object: source, Other: isPlayer}
		return occurred(events{{Event: e}}, ir.ThisTurn)
	}
	fact.rule("you have hit a player with a {noun} or with a commander", func(n noun) ir.Cond {
		return hitWith(or(n.description(), is(ir.IsCommander)))
	}).inPrelude()
	fact.rule("you have hit a player with one of ~'s creature types", hitWith(ir.Shares{Aspect: ir.CreatureTypes, With: self})).inPrelude()
	fact.rule("you are in your declare blockers step", during(mtg.Blockers, among(you))).inPrelude()

	ability.rule("{keyword}. this spell costs {price} to cast this way [{price scale}].",
		func(s *scope, k ir.Keyword, c ir.CostChange, scale priceScale) []ir.Ability {
			s.need(contains[ir.Way](k.Abilities), "the keyword is no way to cast the spell")
			c.Event = ir.Event{Kind: ir.Casts, Object: and(among(self), timesPaid(k.Name))}
			k.Text, k.Abilities = s.text(s.at), append(slices.Clip(k.Abilities), ownRule(s.text(s.at), s.scaledPrice(c, scale)))
			return []ir.Ability{k}
		})
	state.rule("was cast for its {keyword name} cost", func(s *scope, name string) ir.Cond {
		s.agree(s.subject.head != playerHead)
		return fits(s.subject.ref, and(is(ir.WasCast), timesPaid(name)))
	})
}

// Miracle (CR 702.94a), paradigm (CR 702.192a) and plotted cards.
func init() {
	ability.rule("you may reveal ~ as your first draw of a turn. when you do, {body}", func(s *scope, p phrase[ir.Body]) []ir.Ability {
		first := unless(occurred(events{{Event: ir.Event{Kind: ir.Draws, Player: among(you)}}}, ir.ThisTurn))
		revealed := ir.Event{Kind: ir.Performs, Name: ir.Miracle, Object: among(self)}
		return []ir.Ability{
			ir.Static{Text: s.text(s.at), Zones: mtg.Hand, If: first, Effects: []ir.Continuous{ir.Rule{Kind: ir.RevealedAsDrawn, For: among(self)}}},
			ir.Triggered{Text: s.text(s.at), Zones: mtg.Hand, Triggers: events{{Event: revealed}}, Body: s.triggeredBody(p)},
		}
	}).inPrelude()

	clause.rule("the first time that you resolve a spell with this name, you may from then on cast a copy of it in each first main phase of yours",
		func(s *scope) ir.Effect {
			name, made := s.keyword+" of "+s.face.Name, s.newSlot()
			recast := seq(
				ir.Bind{Slot: made, Do: ir.Copy{By: you, What: self, Count: one, Exiled: true}},
				ir.May{Who: you, Do: ir.Play{By: you, What: bound(made), Way: ir.Way{Spells: true, Cost: ir.Seq{}}}})
			return ir.If{Cond: unless(fits(you, hasAtLeast(ir.Stat{Kind: ir.Marked, Name: name}, 1))), Then: seq(
				ir.Mark{What: you, Name: name, Value: one},
				ir.Later{Triggers: stepBegins(mtg.Main1, among(you)), Duration: forGood, Body: ir.Body{Modes: []ir.Mode{{Do: recast}}}})}
		}).inPrelude()

	ability.rule("when {self} becomes plotted, {body}", func(s *scope, _ objects, p phrase[ir.Body]) []ir.Ability {
		s.agree(!startsWithIf(p))
		s.relocate(self, mtg.Exile)
		plotted := ir.Event{Kind: ir.Performs, Name: "plot", Object: among(self)}
		return s.finished(ir.Triggered{Text: s.text(s.at), Zones: mtg.Exile, Triggers: events{{Event: plotted}}, Body: s.triggeredBody(p)})
	})
}

// ownCost is the words that inlineCosts puts after a keyword.
const ownCost = "at its own mana cost"

func init() {
	keywordCost.rule(ownCost+" [plus {cost}]", func(s *scope, more ir.Effect) ir.Effect {
		s.need(s.granted, "a card's own keyword has no cost")
		return seq(ir.PayMana{By: s.actor(), ManaCostOf: self}, more)
	})
}

// inlineCosts moves "The flashback cost is equal to its mana cost" to where the sentence before it names the keyword,
// which is where a printed keyword has its cost.
func inlineCosts(tokens []token) []token {
	for stop := 0; stop+3 < len(tokens); stop++ {
		if tokens[stop].word != "." || tokens[stop+3].word != "cost" {
			continue
		}
		length := slices.IndexFunc(tokens[stop+1:], func(t token) bool { return t.word == "." })
		if length < 0 {
			break
		}
		name, sentence := tokens[stop+2].word, tokens[stop+1:stop+1+length]
		said := strings.Join(mapped(sentence, func(t token) string { return t.word }), " ")
		m := costSentence.FindStringSubmatch(said)
		at := stop - 1
		for at >= 0 && tokens[at].word != name && tokens[at].word != "." {
			at--
		}
		if m == nil || at < 1 || tokens[at].word != name || !slices.Contains([]string{"has", "have", "gains", "gain"}, tokens[at-1].word) {
			continue
		}
		cost := slices.Concat(lex(ownCost), sentence[len(sentence)-len(strings.Fields(m[1])):])
		for i := range cost {
			cost[i] = token{word: cost[i].word, at: tokens[at].end, end: tokens[at].end}
		}
		return slices.Concat(tokens[:at+1], cost, tokens[at+1:stop], tokens[stop+1+length:])
	}
	return tokens
}

var costSentence = regexp.MustCompile(`^(?:the|its|their) \S+ cost is equal to (?:its|their|(?:that|the) card 's) mana cost( plus .+)?$`)
