package scenario

import (
	"fmt"
	"strings"

	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

var stepWords = map[mtg.Steps]string{
	mtg.Untap: "the untap step", mtg.Upkeep: "the upkeep", mtg.Draw: "the draw step", mtg.Main1: "the first main phase",
	mtg.BeginCombat: "the beginning of combat", mtg.Attackers: "the declare attackers step", mtg.Blockers: "the declare blockers step",
	mtg.FirstStrikeDamage: "first-strike damage", mtg.CombatDamage: "combat damage", mtg.EndCombat: "combat",
	mtg.Main2: "the second main phase", mtg.End: "the end step", mtg.Cleanup: "the turn",
}

func capitalized(ascii string) string { return strings.ToUpper(ascii[:1]) + ascii[1:] }

// stackWords names a spell or ability in a few words.
func stackWords(g *game.Game, id game.ID) string {
	if g.Object(id).IsAbility() {
		return g.Describe(g.StackItem(id).Source) + "'s ability"
	}
	return g.Describe(id)
}

// moveWords is a move as a sentence, for the list of a recording's steps.
func (p *play) moveWords(m *move) string {
	who := p.players[m.seat].name
	switch m.verb {
	case cast:
		return who + " casts " + p.shown(m.card) + clause(" using ", m.using) + clause(" targeting ", p.listed(m.targets))
	case playLand:
		return who + " plays " + p.shown(m.card)
	case activate:
		return who + " activates “" + m.ability + "”" + clause(" of ", p.shown(m.card)) + clause(" targeting ", p.listed(m.targets))
	case addMana:
		var symbols strings.Builder
		for i, n := range m.mana {
			symbols.WriteString(strings.Repeat("{"+"WUBRGC"[i:i+1]+"}", n))
		}
		return who + " adds " + symbols.String() + clause(" with ", p.shown(m.card))
	case attack, block:
		return p.declarationWords(m)
	case addCounters:
		return fmt.Sprintf("Put %s counters on %s: %d", m.counters.Kind, p.shown(m.card), m.counters.Count)
	case concede:
		return who + " concedes"
	case expect:
		checks := make([]string, len(m.checks))
		for i, c := range m.checks {
			checks[i] = strings.TrimSuffix(strings.TrimPrefix(c.text, "{"), "}")
		}
		return "Check " + strings.Join(checks, "; ")
	default:
		return "Resolve the stack"
	}
}

func (p *play) declarationWords(m *move) string {
	if len(m.pairs) == 0 {
		return "Declare no " + string(m.verb) + "ers"
	}
	parts := make([]string, len(m.pairs))
	for i, listed := range m.pairs {
		if m.verb == attack {
			parts[i] = p.shown(listed.creature) + clause(" at ", p.shown(listed.against))
		} else {
			parts[i] = p.shown(listed.creature) + " blocks " + p.shown(listed.against)
		}
	}
	if m.verb == attack {
		return "Attack with " + strings.Join(parts, ", ")
	}
	return strings.Join(parts, ", ")
}

func clause(lead, words string) string {
	if words == "" {
		return ""
	}
	return lead + words
}

// shown is a name as the table shows it: a label gives way to its card's name.
func (p *play) shown(n name) string {
	for i, placement := range p.placements {
		if n.isLabel() && p.labelled[i] == n.key {
			return placement.Def.Name
		}
	}
	return n.text
}

func (p *play) listed(names []name) string {
	words := make([]string, len(names))
	for i, n := range names {
		words[i] = p.shown(n)
	}
	return strings.Join(words, " and ")
}
