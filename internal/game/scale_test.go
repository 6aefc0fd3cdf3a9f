package game_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// A big board is made of tens, dealt to the two players in turn. A ten is these eight and two more: a Lord and a Watcher
// in each player's first ten, or in all of them if the board is growing, and otherwise two Cubs. The Kestrel has a flying
// counter, which is a continuous effect.
var (
	eight = []string{
		hill, hill, hill,
		"Rock|{2}|Artifact|{T}: Add {C}{C}.",
		"Monk|{1}|Creature — Monk|{1}, {T}: You gain 1 life.\n{U}: You gain 2 life.\n{C}: You gain 1 life.",
		"Boar|{1}|Creature — Boar|Trample, lifelink\nThis creature attacks each combat if able.\nThis creature can't be blocked by more than one creature.",
		"Asp|{1}|Creature — Snake|Deathtouch\nWhen this creature dies, you gain 1 life.",
		"Kestrel|{1}|Creature — Bird|Whenever this creature attacks, you gain 1 life.",
	}
	lordAndWatcher = []string{
		"Lord|{1}|Creature — Noble|Other creatures you control get +1/+1.",
		"Watcher|{1}|Enchantment|Whenever a creature enters, you gain 1 life.\nWhenever one or more creatures die, you gain 1 life.",
	}
	bigHand = []string{
		"Recruit|{1}{R}|Creature — Soldier",
		"Muster|{1}{R}|Sorcery|Create a 1/1 red Soldier creature token.",
		"Wipe|{1}{R}|Sorcery|Destroy all creatures.",
		"Inferno|{1}{R}|Sorcery|Inferno deals 500 damage to each creature.",
		"Tempest|{1}{R}|Sorcery|Tempest deals 1 damage to any target.\nStorm",
	}
)

type bigBoard struct {
	permanents int
	growing    bool
	sparks     int // free spells in hand
	cfg        game.Config
}

// start is the game at the first player's main phase.
func (b bigBoard) start(t testing.TB) *game.Game {
	t.Helper()
	defs := map[string]*game.Def{}
	b.cfg.Players, b.cfg.Arranged = make([]game.Player, 2), true
	g := start(t, b.cfg)
	put := func(owner game.Seat, zone mtg.Zones, cards ...string) {
		for _, card := range cards {
			if defs[card] == nil {
				defs[card] = written(t, card)
			}
			p := game.Placement{Def: defs[card], Owner: owner, Zone: zone}
			if p.Def.Name == "Kestrel" {
				flying, _ := mtg.CounterNamed("flying")
				p.Counters = []game.Pile{{Kind: flying, Count: 1}}
			}
			if _, err := g.Arrange(p); err != nil {
				t.Fatal(err)
			}
		}
	}
	for i := range b.permanents / 10 {
		owner := game.Seat(i % 2)
		if put(owner, mtg.Battlefield, eight...); i < 2 || b.growing {
			put(owner, mtg.Battlefield, lordAndWatcher...)
		} else {
			put(owner, mtg.Battlefield, cub, cub)
		}
	}
	put(ann, mtg.Hand, bigHand...)
	// With one to spare, she is asked whenever she has priority.
	put(ann, mtg.Hand, slices.Repeat([]string{"Spark|{0}|Instant|You gain 1 life."}, b.sparks+1)...)
	g.SetLife(bob, 1_000_000)
	until(mtg.Main1)(t, g)
	return g
}

// passage plays from one moment of priority to a later one.
type passage func(testing.TB, *game.Game)

// playOn casts the card, if one is named, and then passes until done. Everything attacks, and most attackers are
// blocked, each by one creature.
func playOn(t testing.TB, g *game.Game, name string, done func() bool) {
	result := g.Run(agent(func(g *game.Game, q *game.Question) game.Answer {
		var pairs []int
		switch {
		case q.Kind == game.Priority && name != "":
			i := slices.IndexFunc(q.Actions, func(a game.Action) bool { return a.Kind == game.Cast && a.Face.Name == name })
			name = ""
			return picks(i)
		case q.Kind == game.Priority && done():
			return game.Answer{Stop: true}
		case q.Kind == game.Attackers:
			for i := range q.Options {
				pairs = append(pairs, i, 0)
			}
		case q.Kind == game.Blockers:
			blocked := map[game.ID]bool{}
			for i, option := range q.Options {
				if at := i % len(option.Against); !blocked[option.Against[at]] {
					pairs, blocked[option.Against[at]] = append(pairs, i, at), true
				}
			}
		case q.Why == game.WhyTarget:
			return picks(slices.IndexFunc(q.Options, func(o game.Option) bool { return o.Object == bob.ID() }))
		default:
			pairs = q.Default
		}
		return picks(pairs...)
	}))
	if result.Outcome != game.Playing || g.Turn() != 1 {
		t.Fatalf("the game went on to turn %d: %+v", g.Turn(), result)
	}
}

func until(step mtg.Steps) passage {
	return func(t testing.TB, g *game.Game) { playOn(t, g, "", func() bool { return g.Step() == step }) }
}

// resolving casts the card, if one is named, and stops when one thing has resolved and what that triggered is on the stack.
func resolving(name string) passage {
	return func(t testing.TB, g *game.Game) {
		before := g.Resolved()
		playOn(t, g, name, func() bool { return g.Resolved() > before })
	}
}

// emptying casts the card, if one is named, and stops when the stack is empty.
func emptying(name string) passage {
	return func(t testing.TB, g *game.Game) {
		playOn(t, g, name, func() bool { return len(g.Zone(mtg.Stack, 0)) == 0 })
	}
}

// bigActions are each the last of some passages, with how the permanents of a board of n change, and how many abilities are
// then on the stack if there are so many Watchers.
var bigActions = []struct {
	name     string
	passages []passage
	want     func(n, creatures, watchers int) (permanents, stack int)
}{
	{"list", []passage{func(_ testing.TB, g *game.Game) { g.Legal(ann) }}, func(n, _, _ int) (int, int) { return n, 0 }},
	{"cast", []passage{resolving("Recruit")}, func(n, _, w int) (int, int) { return n + 1, w }},
	{"token", []passage{resolving("Muster")}, func(n, _, w int) (int, int) { return n + 1, w }},
	{"attack", []passage{until(mtg.BeginCombat), until(mtg.Attackers)}, func(n, _, _ int) (int, int) { return n, n / 20 }},
	{"block", []passage{until(mtg.Attackers), emptying(""), until(mtg.Blockers)}, func(n, _, _ int) (int, int) { return n, 0 }},
	{"damage", []passage{until(mtg.Blockers), until(mtg.CombatDamage)}, nil},
	{"wipe", []passage{resolving("Wipe")}, func(n, c, w int) (int, int) { return n - c, n/10 + w }},
	{"state-based", []passage{resolving("Inferno")}, func(n, c, w int) (int, int) { return n - c, n/10 + w }},
	{"trigger", []passage{resolving("Wipe"), resolving("")}, func(n, c, w int) (int, int) { return n - c, n/10 + w - 1 }},
}

// BenchmarkBoard times one action, and the clone that it is taken in.
func BenchmarkBoard(b *testing.B) {
	for _, kind := range []string{"fixed", "growing"} {
		for _, n := range []int{20, 200, 2000} {
			b.Run(fmt.Sprintf("%s/%d", kind, n), func(b *testing.B) {
				board := bigBoard{permanents: n, growing: kind == "growing"}.start(b)
				for _, action := range bigActions {
					b.Run(action.name, func(b *testing.B) { timeLast(b, board.Clone(nil), action.passages) })
				}
			})
		}
	}
}

func timeLast(b *testing.B, g *game.Game, passages []passage) {
	last := len(passages) - 1
	for _, m := range passages[:last] {
		m(b, g)
	}
	var clone *game.Game
	for b.Loop() {
		clone = g.Clone(clone)
		passages[last](b, clone)
	}
}

func storm(count int) []passage {
	return append(slices.Repeat([]passage{emptying("Spark")}, count), emptying("Tempest"))
}

// BenchmarkStorm times a spell with storm from its casting until all its copies have resolved.
func BenchmarkStorm(b *testing.B) {
	for _, count := range []int{1, 10, 100} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			timeLast(b, bigBoard{permanents: 20, sparks: count}.start(b), storm(count))
		})
	}
}

func TestAStormOfAHundred(t *testing.T) {
	g := bigBoard{permanents: 20, sparks: 100}.start(t)
	life := g.Life(bob)
	for _, m := range storm(100) {
		m(t, g)
	}
	if lost := life - g.Life(bob); lost != 101 {
		t.Errorf("the spell and its copies dealt %d damage, want 101", lost)
	}
}

func TestEveryOneOfHundredsOfCreaturesMustAttack(t *testing.T) {
	const n = 700
	g := arranged(t, slices.Repeat([]*game.Def{written(t, "Boar|{1}|Creature — Boar|This creature attacks each combat if able.")}, n), nil)
	attackers := 0
	g.Run(agent(func(_ *game.Game, q *game.Question) game.Answer {
		if q.Kind != game.Attackers {
			return picks(q.Default...)
		}
		if attackers = len(q.Default) / 2; q.Check(q.Default[2:]) == nil {
			t.Error("one of them may stay at home")
		}
		return game.Answer{Stop: true}
	}))
	if attackers != n {
		t.Errorf("%d attack by default, want %d", attackers, n)
	}
}

func TestActionsOnABigBoard(t *testing.T) {
	const n = 120
	for _, growing := range []bool{false, true} {
		creatures, watchers := n*6/10-2, 2
		if growing {
			creatures, watchers = n/2, n/10
		}
		board := bigBoard{permanents: n, growing: growing, cfg: game.Config{Verify: true}}
		cached := board.start(t)
		board.cfg.NoCaches = true
		uncached := board.start(t)
		for _, action := range bigActions {
			g, plain := cached.Clone(nil), uncached.Clone(nil)
			for _, m := range action.passages {
				m(t, g)
				m(t, plain)
			}
			wantSame(t, g, plain, action.name+" without caches")
			if action.want == nil {
				continue
			}
			permanents, stack := action.want(n, creatures, watchers)
			if p, s := len(g.Zone(mtg.Battlefield, 0)), len(g.Zone(mtg.Stack, 0)); p != permanents || s != stack {
				t.Errorf("%s, growing %v: %d permanents and %d on the stack, want %d and %d", action.name, growing, p, s, permanents, stack)
			}
		}
	}
}

func TestTrampleAddsUpWhatOthersAssign(t *testing.T) {
	s := sit(t, layout{mtg.Battlefield: {cub, cub, "Boar|{1}|Creature — Boar|Trample"}}, layout{
		mtg.Battlefield: {"Giant|{1}|Creature — Giant|This creature gets +0/+3.\nThis creature can block any number of creatures."},
	})
	s.untilAsked(game.WhyAttack)
	if err := s.give(picks(0, 0, 1, 0, 2, 0)); err != nil {
		t.Fatal(err)
	}
	s.untilAsked(game.WhyBlock)
	if err := s.give(picks(0, 0, 0, 1, 0, 2)); err != nil {
		t.Fatal(err)
	}
	s.untilAsked(game.WhyCombatDamage)
	if err := s.give(picks(1, 1)); err != nil {
		t.Errorf("with 4 assigned to a toughness of 5, 1 more is lethal (CR 702.19b): %v", err)
	}
}
