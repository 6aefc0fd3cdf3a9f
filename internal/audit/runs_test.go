package audit

import (
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/catalog"
	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

func subjectCard(t *testing.T, typeLine, text string) *catalog.Entry {
	t.Helper()
	m := card.MadeUp{Name: "Subject", Cost: "{1}{G}", Type: typeLine, Text: text}
	if strings.Contains(typeLine, "Creature") {
		m.PT = "2/2"
	}
	printed, err := m.Card()
	if err != nil {
		t.Fatal(err)
	}
	e := catalog.Compile(printed)
	if !e.Supported() {
		t.Fatal(e.Refusal)
	}
	return e
}

func starterRuns() *Runs { return NewRuns(catalog.New(card.NewPool()), 1) }

func TestRunsSeesEachKindOfAbilityWork(t *testing.T) {
	r := starterRuns()
	for _, c := range [][2]string{
		{"Creature — Elf", "Flash\nFlying\n{T}: Add {G}."},
		{"Creature — Elf", "Morph {2}\nCycling {1}\nKicker {3}"},
		{"Creature — Elf", "Whenever you gain life, draw a card.\nWhen this creature dies, scry 1."},
		{"Creature — Elf", "This creature can't be blocked by Walls.\nThis creature attacks each combat if able."},
		{"Creature — Elf", "Protection from red\nThis spell can't be countered."},
		{"Enchantment", "Other Goblins you control get +1/+1.\nArtifact spells you cast cost {1} less to cast."},
		{"Enchantment", "If you would draw a card, draw two cards instead.\nYou may play an additional land on each of your turns."},
		{"Enchantment — Aura", "Enchant land\nEnchanted land doesn't untap during its controller's untap step."},
		{"Artifact", "Remove three charge counters from this artifact: Destroy target Dragon."},
		{"Creature — Elf", "This creature can block an additional creature each combat."},
		{"Sorcery", "Search your library for three cards, then shuffle and put those cards on top in any order."},
		{"Enchantment", "Whenever you tap a creature for mana, add an additional {G}."},
		{"Instant", "Counter target artifact spell.\nFlashback {3}"},
	} {
		if neverRan, faults := r.Check(subjectCard(t, c[0], c[1])); len(neverRan)+len(faults) > 0 {
			t.Errorf("%q: never ran %v, faults %v", c[1], neverRan, faults)
		}
	}
}

func TestRunsDoesNotCreditAnAbilityThatDoesNothing(t *testing.T) {
	r := starterRuns()
	for text, want := range map[string]string{
		"Creatures you control get +0/+0.":                                   "never applied",
		"Whenever a nonartifact artifact enters, draw a card.":               "never triggered",
		"{1}: Destroy target nonartifact artifact.":                          "was never offered",
		"When this enchantment enters, destroy target nonartifact artifact.": "triggered, but never resolved",
	} {
		neverRan, faults := r.Check(subjectCard(t, "Enchantment", text))
		if len(faults) > 0 || len(neverRan) != 1 || !strings.HasSuffix(neverRan[0].What, want) {
			t.Errorf("%q: never ran %v, faults %v; want it reported as %q", text, neverRan, faults, want)
		}
	}
}

type agentFunc func(*game.Game, *game.Question) game.Answer

func (f agentFunc) Answer(g *game.Game, q *game.Question) game.Answer { return f(g, q) }

// withoutGraveyardPlays is an engine whose listing forgets that a card in a graveyard can be played.
func withoutGraveyardPlays(agent game.Agent) game.Agent {
	return agentFunc(func(g *game.Game, q *game.Question) game.Answer {
		if q.Kind != game.Priority {
			return agent.Answer(g, q)
		}
		shown, places := *q, []int{}
		shown.Actions = nil
		for i, a := range q.Actions {
			if a.Face == nil || g.Object(a.Object).Zone() != mtg.Graveyard {
				shown.Actions, places = append(shown.Actions, a), append(places, i)
			}
		}
		answer := agent.Answer(g, &shown)
		if !answer.Stop {
			answer.Picks = []int{places[answer.Picks[0]]}
		}
		return answer
	})
}

func TestRunsCatchesAPermissionThatIsNeverOffered(t *testing.T) {
	e := subjectCard(t, "Artifact", "{T}: Mill a card. You may play that card this turn.")
	r := starterRuns()
	if neverRan, faults := r.Check(e); len(neverRan)+len(faults) > 0 {
		t.Fatalf("with no fault planted: never ran %v, faults %v", neverRan, faults)
	}
	r.tamper = withoutGraveyardPlays
	neverRan, _ := r.Check(e)
	if len(neverRan) != 1 || !strings.HasSuffix(neverRan[0].What, "grants a way to play that was never offered") {
		t.Errorf("got %v, want the permission alone: the ability that grants it still resolves", neverRan)
	}
}

func TestRunsSurvivesAPanic(t *testing.T) {
	e, r := subjectCard(t, "Sorcery", "Draw a card."), starterRuns()
	r.tamper = func(game.Agent) game.Agent {
		return agentFunc(func(*game.Game, *game.Question) game.Answer { panic("planted") })
	}
	if _, faults := r.Check(e); len(faults) != 1 || !strings.Contains(faults[0].What, "planted at audit/runs_test.go") {
		t.Errorf("got %v, want the panic and its place", faults)
	}
	r.tamper = nil
	if neverRan, faults := r.Check(e); len(neverRan)+len(faults) > 0 {
		t.Errorf("after the panic: never ran %v, faults %v", neverRan, faults)
	}
}

func TestRunsPlaysTheSameGamesForASeed(t *testing.T) {
	e := subjectCard(t, "Creature — Elf", "Whenever a nonartifact artifact enters, draw a card.")
	trace := func(r *Runs) (prints []uint64) {
		r.tamper = func(agent game.Agent) game.Agent {
			return agentFunc(func(g *game.Game, q *game.Question) game.Answer {
				prints = append(prints, g.Fingerprint())
				return agent.Answer(g, q)
			})
		}
		r.Check(e)
		return prints
	}
	r := starterRuns()
	first := trace(r)
	if !reflect.DeepEqual(first, trace(r)) {
		t.Error("the same seed gave other games")
	}
	if r.seed++; reflect.DeepEqual(first, trace(r)) {
		t.Error("another seed gave the same games")
	}
}

func TestTheGrammarReadsEveryHelper(t *testing.T) {
	r := starterRuns()
	sentences := slices.Concat(slices.Concat(slices.Collect(maps.Values(causes))...), slices.Concat(slices.Collect(maps.Values(qualityCauses))...),
		slices.Concat(slices.Collect(maps.Values(ruleCauses))...), []string{doSacrifice, doDiscardOf, doCounter, doImpulse, doRemove, doDrain})
	for _, m := range moves {
		sentences = append(sentences, m.do)
	}
	for _, sentence := range sentences {
		if r.helper(sentence) == nil {
			t.Errorf("the helper %q is refused", sentence)
		}
	}
	for text, typeLine := range map[string]string{
		propSpell: "Instant", propPing: "Artifact", propLoyalty: "Planeswalker", propAura: "Enchantment — Aura",
		propEquip: "Artifact — Equipment", propTriggers: "Creature", propMana: "Creature", propCrew: "Artifact — Vehicle",
	} {
		if r.read(typeLine, text) == nil {
			t.Errorf("the prop's ability %q is refused", text)
		}
	}
}
