package game_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/verbatim-mtg/verbatim/internal/bot"
	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

type agent func(g *game.Game, q *game.Question) game.Answer

func (a agent) Answer(g *game.Game, q *game.Question) game.Answer { return a(g, q) }

func picks(list ...int) game.Answer { return game.Answer{Picks: list} }

func random(seed uint64) bot.Bot {
	b := bot.Random.New()
	b.Reset(seed)
	return b
}

func start(t testing.TB, cfg game.Config) *game.Game {
	t.Helper()
	g, err := game.New(&cfg)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// arranged is a game in which the first player has these cards, and both have lands to draw.
func arranged(t testing.TB, battlefield, hand []*game.Def) *game.Game {
	t.Helper()
	lands := game.Player{Library: slices.Repeat([]*game.Def{land(t, mtg.ManaC)}, 10)}
	g := start(t, game.Config{Players: []game.Player{lands, lands}, Arranged: true, Verify: true})
	for i, def := range slices.Concat(battlefield, hand) {
		zone := mtg.Battlefield
		if i >= len(battlefield) {
			zone = mtg.Hand
		}
		if _, err := g.Arrange(game.Placement{Def: def, Zone: zone}); err != nil {
			t.Fatal(err)
		}
	}
	return g
}

// eachGame calls play with games of two to four players, some of which ask every question.
func eachGame(t *testing.T, games int, play func(cfg game.Config)) {
	t.Helper()
	a, b := burn(t), tricks(t)
	tables := [][]game.Player{{a, a}, {a, b}, {b, b}, {b, a, b, a}, {a, b, b}}
	for i := range games {
		play(game.Config{Players: tables[i%len(tables)], Seed: uint64(i), First: game.Seat(i % 2), AskAll: i%7 == 0})
		if t.Failed() {
			t.Fatalf("in game %d", i)
		}
	}
}

func wantSame(t *testing.T, g, other *game.Game, what string) {
	t.Helper()
	if g.Result() != other.Result() || g.Fingerprint() != other.Fingerprint() {
		t.Errorf("%s: %+v in turn %d, want the same game as %+v in turn %d", what, other.Result(), other.Turn(), g.Result(), g.Turn())
	}
}

func TestRandomGamesKeepTheInvariants(t *testing.T) {
	asked, begun, rewound := map[game.Why]bool{}, 0, 0
	eachGame(t, 300, func(cfg game.Config) {
		cfg.Verify = true
		g, b := start(t, cfg), random(cfg.Seed)
		result := g.Run(agent(func(g *game.Game, q *game.Question) game.Answer {
			if asked[q.Why] = true; q.Check(q.Default) != nil {
				t.Fatalf("the default answer to %q is illegal: %v", q.Why, q.Check(q.Default))
			}
			return b.Answer(g, q)
		}))
		if err := g.Verify(); err != nil || result.Outcome != game.Won {
			t.Errorf("the game ended as %+v, with error %v", result, err)
		}
		n, failed := g.Attempts()
		begun, rewound = begun+n, rewound+failed
	})
	for _, why := range []game.Why{
		game.WhyMay, game.WhyMode, game.WhyTarget, game.WhyX, game.WhyPayment, game.WhyPhyrexian, game.WhyObjects,
		game.WhyTriggerOrder, game.WhyHandSize, game.WhyAttack, game.WhyBlock, game.WhyCombatDamage,
	} {
		if !asked[why] {
			t.Errorf("no game asked to %s", why)
		}
	}
	if rewound > 0 {
		t.Errorf("%d of %d listed actions could not be completed", rewound, begun)
	}
}

func TestCachesDoNotChangeTheGame(t *testing.T) {
	eachGame(t, 60, func(cfg game.Config) {
		g := start(t, cfg)
		cfg.NoCaches = true
		uncached := start(t, cfg)
		g.Run(random(cfg.Seed))
		uncached.Run(random(cfg.Seed))
		wantSame(t, g, uncached, "without caches")
	})
}

func TestResetForgetsTheLastGame(t *testing.T) {
	var used game.Game
	eachGame(t, 30, func(cfg game.Config) {
		g := start(t, cfg)
		if err := used.Reset(&cfg); err != nil {
			t.Fatal(err)
		}
		g.Run(random(cfg.Seed))
		used.Run(random(cfg.Seed))
		wantSame(t, g, &used, "in used memory")
	})
}

func TestClonesPlayOnAsTheOriginal(t *testing.T) {
	midResolution := 0
	eachGame(t, 25, func(cfg game.Config) {
		g, b, questions := start(t, cfg), random(cfg.Seed), 0
		clones := map[*game.Game]bot.Bot{}
		g.Run(agent(func(g *game.Game, q *game.Question) game.Answer {
			if questions++; g.Resolving() != 0 && len(clones) < 20 {
				midResolution++
				clones[g.Clone(nil)] = b.Clone()
			} else if questions%97 == 0 && len(clones) < 30 {
				clones[g.Clone(nil).Clone(nil)] = b.Clone()
			}
			return b.Answer(g, q)
		}))
		for clone, b := range clones {
			clone.Run(b)
			wantSame(t, g, clone, "a clone")
		}
	})
	if midResolution == 0 {
		t.Error("no clone was made in mid-resolution")
	}
}

func TestACloneOutlivesTheMemoryOfItsOriginal(t *testing.T) {
	var g game.Game
	eachGame(t, 30, func(cfg game.Config) {
		var clone *game.Game
		var cloneBot bot.Bot
		b, whole, next := random(cfg.Seed), start(t, cfg), cfg
		whole.Run(random(cfg.Seed))
		start(t, cfg).Clone(&g).Run(agent(func(g *game.Game, q *game.Question) game.Answer {
			if len(g.Zone(mtg.Stack, 0)) > 0 && g.Turn() < 12 {
				clone, cloneBot = g.Clone(clone), b.Clone()
			}
			return b.Answer(g, q)
		}))
		if next.Seed++; clone == nil || g.Reset(&next) != nil {
			t.Fatal("no spell was cast, or the next game cannot start")
		}
		g.Run(b)
		clone.Run(cloneBot)
		wantSame(t, whole, clone, "a clone")
	})
}

func logInto(g *game.Game, lines *[]string) {
	g.Log = func(e game.LogEntry) { *lines = append(*lines, e.Text) }
}

func TestStoppingAtEveryQuestionChangesNothing(t *testing.T) {
	eachGame(t, 10, func(cfg game.Config) {
		g, stepped := start(t, cfg), start(t, cfg)
		var log, steppedLog []string
		logInto(g, &log)
		logInto(stepped, &steppedLog)
		g.Run(random(cfg.Seed))
		for b := random(cfg.Seed); stepped.Result().Outcome == game.Playing; {
			answered := false
			stepped.Run(agent(func(g *game.Game, q *game.Question) game.Answer {
				if answered {
					return game.Answer{Stop: true}
				}
				answered = true
				return b.Answer(g, q)
			}))
		}
		if wantSame(t, g, stepped, "one answer at a time"); !slices.Equal(log, steppedLog) {
			t.Errorf("the log has %d lines, want the same %d", len(steppedLog), len(log))
		}
	})
}

func TestRejectedAnswersChangeNothing(t *testing.T) {
	illegal := [][]int{{-1}, {0, 0, 0, 0, 0, 0, 0, 0, 1 << 40}, {1 << 40, 0}}
	eachGame(t, 15, func(cfg game.Config) {
		g, pestered := start(t, cfg), start(t, cfg)
		g.Run(random(cfg.Seed))
		b, tries := random(cfg.Seed), 0
		pestered.Run(agent(func(g *game.Game, q *game.Question) game.Answer {
			if (q.Rejected != nil) != (tries > 0) {
				t.Fatalf("after %d illegal answers to %q the reason is %v", tries, q.Why, q.Rejected)
			}
			if tries++; tries <= len(illegal) {
				return picks(illegal[tries-1]...)
			}
			tries = 0
			return b.Answer(g, q)
		}))
		wantSame(t, g, pestered, "with illegal answers")
	})
}

func TestAFailedCastIsRewound(t *testing.T) {
	// Listing judges each part of a cost apart, so it offers this spell with only one creature to pay both.
	victim := sacrifice(pick(1, and(creature, yours)))
	greedy := card(t, "Greedy", "{R}", mtg.Instant, spell(deal(num(5), target), anyTarget),
		static(mtg.Anywhere, ir.ExtraCost{Spell: castSelf, Cost: seq(victim, victim)}))
	g := arranged(t, []*game.Def{land(t, mtg.ManaR), card(t, "Bear", "{1}{G}", mtg.Creature)}, []*game.Def{greedy})
	var log []string
	var before []game.ID
	logInto(g, &log)
	g.StepEnded = func(_ int, step mtg.Steps) bool { return step == mtg.Upkeep }
	g.Run(agent(func(g *game.Game, q *game.Question) game.Answer {
		if q.Kind != game.Priority {
			return picks(q.Default...)
		}
		if before != nil {
			t.Fatal("the spell is offered again, though nothing has changed")
		}
		before = slices.Clone(g.Zone(mtg.Battlefield, 0))
		return picks(1)
	}))
	if begun, rewound := g.Attempts(); begun != 1 || rewound != 1 || !strings.Contains(log[len(log)-1], "reversed") {
		t.Errorf("%d casts begun and %d rewound, want one; the log is %q", begun, rewound, log)
	}
	if now := g.Zone(mtg.Battlefield, 0); !slices.Equal(now, before) || g.Object(now[0]).Tapped() || len(g.Zone(mtg.Hand, 0)) != 1 {
		t.Error("the land, the creature and the card are not all back as they were")
	}
}

var passive = agent(func(_ *game.Game, q *game.Question) game.Answer { return picks(q.Default...) })

func TestLoopsAndLimits(t *testing.T) {
	upkeep := ir.Event{Kind: ir.StepBegins, Steps: mtg.Upkeep}
	gains, loses := ir.Event{Kind: ir.GainsLife}, ir.Event{Kind: ir.LosesLife}
	lose := ir.ChangeLife{By: you, How: ir.Lose, Amount: num(1)}
	life := ir.Measure{Fold: ir.Sum, Stat: ir.Stat{Kind: ir.Life}, Of: you}
	tokens := ir.Create{By: you, Count: num(game.MaxObjects), Token: &ir.Token{Types: mtg.Artifact}, To: ir.Destination{Zone: mtg.Battlefield}}
	first := whenever(upkeep, gain(num(1)))
	for name, test := range map[string]struct {
		abilities []ir.Ability
		outcome   game.Outcome
		reason    string
	}{
		"a loop that repeats": {[]ir.Ability{first, whenever(gains, lose), whenever(loses, gain(num(1)))}, game.Drawn, "104.4b"},
		"a loop that grows":   {[]ir.Ability{first, whenever(gains, gain(num(1)))}, game.Unfinished, "stopped because 5000 spells and abilities resolved in a row"},
		"a number":            {[]ir.Ability{first, whenever(gains, gain(life))}, game.Unfinished, "a number grew"},
		"objects":             {[]ir.Ability{whenever(upkeep, tokens)}, game.Unfinished, "cards, tokens and abilities"},
		"work":                {[]ir.Ability{whenever(upkeep, ir.Repeat{Times: num(game.MaxNumber), Do: seq()})}, game.Unfinished, "did more than"},
		"turns":               {[]ir.Ability{static(mtg.Battlefield, ir.Forbid{Event: ir.Event{Kind: ir.Draws}})}, game.Unfinished, "turns"},
	} {
		g := arranged(t, []*game.Def{card(t, "Engine", "{1}", mtg.Enchantment, test.abilities...)}, nil)
		if got := g.Run(passive); got.Outcome != test.outcome || !strings.Contains(got.Reason, test.reason) {
			t.Errorf("%s: the game ended as %+v, want outcome %d about %q", name, got, test.outcome, test.reason)
		}
	}
}

func TestAnAgentCannotHangTheGame(t *testing.T) {
	for reason, answer := range map[string]game.Answer{"decisions": picks(1), "illegal answers": picks(2)} {
		g := arranged(t, []*game.Def{card(t, "Toy", "{1}", mtg.Artifact, ir.Activated{
			Zones: mtg.Battlefield, Special: "fidget", Cost: pay("{0}"), Body: doing(seq()),
		})}, nil)
		got := g.Run(agent(func(*game.Game, *game.Question) game.Answer { return answer }))
		if got.Outcome != game.Unfinished || !strings.Contains(got.Reason, reason) {
			t.Errorf("the game ended as %+v, want it unfinished for %q", got, reason)
		}
	}
}

func TestMulligans(t *testing.T) {
	deck := burn(t)
	for _, test := range []struct{ players, mulligans, wantTaken, wantHand int }{{2, 2, 2, 5}, {3, 2, 2, 6}, {2, 99, 7, 0}} {
		g := start(t, game.Config{Players: slices.Repeat([]game.Player{deck}, test.players)})
		g.StepEnded = func(int, mtg.Steps) bool { return true }
		g.Run(agent(func(g *game.Game, q *game.Question) game.Answer {
			if q.Why == game.WhyMulligan && q.Seat == 1 && g.Mulligans(1) < test.mulligans {
				return picks(1)
			}
			return picks(q.Default...)
		}))
		hand, library := len(g.Zone(mtg.Hand, 1)), len(g.Zone(mtg.Library, 1))
		if g.Mulligans(1) != test.wantTaken || hand != test.wantHand || hand+library != 60 || len(g.Zone(mtg.Hand, 0)) != 7 {
			t.Errorf("%+v: %d mulligans leave %d cards in hand and %d in the library", test, g.Mulligans(1), hand, library)
		}
	}
}

func TestShortOpeningHandLoses(t *testing.T) {
	full, short := burn(t), burn(t)
	short.Library = short.Library[:6]
	g := start(t, game.Config{Players: []game.Player{full, short}})
	g.StepEnded = func(_ int, step mtg.Steps) bool { return step == mtg.Main1 }
	g.Run(agent(func(_ *game.Game, q *game.Question) game.Answer { return picks(q.Default...) }))
	if got := g.Result(); got.Outcome != game.Won || got.Winner != 0 {
		t.Errorf("the player with six cards has not lost in the first turn: %+v", got)
	}
}

func BenchmarkGame(b *testing.B) {
	for name, deck := range map[string]game.Player{"burn": burn(b), "tricks": tricks(b)} {
		b.Run(name, func(b *testing.B) {
			var g game.Game
			cfg, player, turns := game.Config{Players: []game.Player{deck, deck}}, random(1), 0
			b.ReportAllocs()
			for b.Loop() {
				cfg.Seed++
				if err := g.Reset(&cfg); err != nil {
					b.Fatal(err)
				}
				g.Run(player)
				turns += g.Turn()
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(turns), "ns/turn")
		})
	}
}

// BenchmarkClone copies a game in its twelfth turn or later.
func BenchmarkClone(b *testing.B) {
	deck := burn(b)
	for name, test := range map[string]struct{ resolving, fresh bool }{
		"at priority": {}, "in mid-resolution": {resolving: true}, "into new memory": {fresh: true},
	} {
		g, player := start(b, game.Config{Players: []game.Player{deck, deck}, Seed: 1}), random(1)
		g.Run(agent(func(g *game.Game, q *game.Question) game.Answer {
			if g.Turn() >= 12 && (test.resolving && g.Resolving() != 0 || !test.resolving && q.Kind == game.Priority) {
				return game.Answer{Stop: true}
			}
			return player.Answer(g, q)
		}))
		if g.Result().Outcome != game.Playing {
			b.Fatal("the game ended too soon")
		}
		b.Run(name, func(b *testing.B) {
			var into *game.Game
			b.ReportAllocs()
			for b.Loop() {
				if clone := g.Clone(into); !test.fresh {
					into = clone
				}
			}
		})
	}
}
