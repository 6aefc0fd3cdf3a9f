package scenario

import (
	"maps"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

var verbs = []verb{cast, playLand, activate, addMana, attack, block, resolve, addCounters, concede, expect}

// companions are the keys that can stand beside only some kinds of move.
var companions = []struct {
	key   string
	verbs []verb
}{
	{"using", []verb{cast}},
	{"of", []verb{activate, addMana}},
	{"targets", []verb{cast, activate}},
	{"while_on_stack", []verb{cast, playLand, activate, addMana, resolve, addCounters, concede, expect}},
	{"once_resolved", []verb{cast, playLand, activate, addMana, resolve, addCounters, concede, expect}},
}

// lastMove is what the next move takes its turn, step and player from.
func (s *Scenario) lastMove() move {
	if len(s.script) == 0 {
		return move{when: moment{1, mtg.Main1}}
	}
	return s.script[len(s.script)-1]
}

func (r *reader) momentFields(m *moment) fields {
	return fields{
		"turn": func(v *yaml.Node) { m.turn = r.integer(v, 1, game.MaxTurns) },
		"step": func(v *yaml.Node) { m.step = 1 << r.oneOf(v, mtg.WholeTurn.Words()...) },
	}
}

// move adds a move to the script.
func (r *reader) move(n *yaml.Node) move {
	last := r.lastMove()
	m := move{word: wordOf(n), when: last.when, seat: last.seat}
	known := r.moveFields(&m)
	maps.Copy(known, r.momentFields(&m.when))
	given := r.mapping(n, "a move", known)

	had := slices.DeleteFunc(slices.Clone(verbs), func(v verb) bool { return given[string(v)] == nil })
	if len(had) != 1 {
		r.failf(n, "a move has exactly one of the keys %v; this has %d of them", verbs, len(had))
		return m
	}
	m.verb = had[0]
	for _, c := range companions {
		if given[c.key] != nil && !slices.Contains(c.verbs, m.verb) {
			r.failf(n, "%q cannot stand beside %q", c.key, m.verb)
		}
	}
	if step, declares := map[verb]mtg.Steps{attack: mtg.Attackers, block: mtg.Blockers}[m.verb]; declares {
		if given["step"] != nil && m.when.step != step {
			r.failf(n, "%q belongs in the step %s, not %s", m.verb, step, m.when.step)
		}
		m.when.step = step
	}
	switch {
	case m.when.turn < last.when.turn:
		r.failf(n, "this move is in turn %d, but follows one in turn %d; list the moves in order", m.when.turn, last.when.turn)
	case m.verb == block && last.verb == block && m.when == last.when:
		// Several players' blocks are one declaration.
		r.script[len(r.script)-1].pairs = append(last.pairs, m.pairs...)
		r.script[len(r.script)-1].seat = m.seat
	default:
		r.script = append(r.script, m)
	}
	return m
}

func (r *reader) moveFields(m *move) fields {
	cardName := func(v *yaml.Node) { m.card = r.name(v) }
	return fields{
		"player": func(v *yaml.Node) { m.seat = r.seat(v) },
		"cast":   cardName, "play": cardName, "of": cardName,
		"using":          func(v *yaml.Node) { m.using = r.mention(v, aWayToCast).key },
		"activate":       func(v *yaml.Node) { m.ability = r.text(v) },
		"mana":           func(v *yaml.Node) { m.mana = r.manaSymbols(v) },
		"targets":        func(v *yaml.Node) { m.targets = listOf(&r.decoder, v, r.name) },
		"while_on_stack": func(v *yaml.Node) { m.whileOnStack = r.mention(v, anythingStacked) },
		"once_resolved":  func(v *yaml.Node) { m.onceResolved = r.mention(v, anythingStacked) },
		"attack":         func(v *yaml.Node) { m.pairs = listOf(&r.decoder, v, r.attacker) },
		"block":          func(v *yaml.Node) { m.pairs = listOf(&r.decoder, v, r.blocker) },
		"concede":        func(v *yaml.Node) { r.oneOf(v, "true") },
		"expect":         func(v *yaml.Node) { m.checks = listOf(&r.decoder, v, r.check) },
		"resolve": func(v *yaml.Node) {
			if !strings.EqualFold(v.Value, "all") {
				m.times = r.integer(v, 1, game.MaxAnswers)
			}
		},
		"add_counters": func(v *yaml.Node) {
			r.require(v, "add_counters", r.mapping(v, "add_counters", fields{
				"card":  cardName,
				"kind":  func(v *yaml.Node) { m.counters.Kind = r.counterKind(v) },
				"count": func(v *yaml.Node) { m.counters.Count = r.integer(v, 1, game.MaxNumber) },
			}), "card", "kind", "count")
		},
	}
}

func (r *reader) manaSymbols(n *yaml.Node) (amounts [mtg.NumManaTypes]int) {
	cost, err := mtg.ParseCost(r.text(n))
	if err != nil || slices.ContainsFunc(cost, func(s mtg.Symbol) bool { return s.Types.Count() != 1 || s != mtg.Symbol{Types: s.Types} }) {
		r.failf(n, `mana is written with the symbols W, U, B, R, G and C, as in "{G}{C}", not %q`, n.Value)
		return amounts
	}
	for _, symbol := range cost {
		amounts[symbol.Types.Index()]++
	}
	return amounts
}

func (r *reader) attacker(n *yaml.Node) (p pair) {
	if n.Kind != yaml.MappingNode {
		return pair{creature: r.mention(n, anObject)}
	}
	r.require(n, "an attack", r.mapping(n, "an attack", fields{
		"card": func(v *yaml.Node) { p.creature = r.mention(v, anObject) },
		"at":   func(v *yaml.Node) { p.against = r.mention(v, anObject) },
	}), "card")
	return p
}

func (r *reader) blocker(n *yaml.Node) (p pair) {
	r.require(n, "a block", r.mapping(n, "a block", fields{
		"card":     func(v *yaml.Node) { p.creature = r.mention(v, anObject) },
		"attacker": func(v *yaml.Node) { p.against = r.mention(v, anObject) },
	}), "card", "attacker")
	return p
}
