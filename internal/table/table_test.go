package table

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/verbatim-mtg/verbatim/internal/bot"
	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/catalog"
	"github.com/verbatim-mtg/verbatim/internal/deck"
	"github.com/verbatim-mtg/verbatim/internal/game"
)

func TestCancelAndUndoTakeBackAWholeCast(t *testing.T) {
	c := staged(t, fmt.Sprintf(withAnInstant, ""))
	before, lines := c.Table, slices.Clone(c.log)
	c.refused(Request{Kind: "cancel"}, "nothing")
	if c.choose("Cast Shock"); !c.CanCancel {
		t.Fatal("it cannot be cancelled")
	}
	if c.ask(Request{Kind: "cancel"}); !reflect.DeepEqual(c.Table, before) {
		t.Errorf("after cancelling:\n%+v\nwant\n%+v", c.Table, before)
	}
	c.choose("Cast Shock")
	c.choose("B")
	c.replays()
	c.ask(Request{Kind: "undo"})
	if c.at(1, "main1", "Your main phase"); !reflect.DeepEqual(c.Table, before) || !slices.Equal(c.log[:len(lines)], lines) {
		t.Errorf("after undoing:\n%+v\nwant\n%+v", c.Table, before)
	}
	if slices.ContainsFunc(c.log, func(l Line) bool { return strings.Contains(l.Text, "damage") }) {
		t.Errorf("the log keeps what was undone: %v", c.log)
	}
	c.refused(Request{Kind: "undo"}, "nothing")
}

func TestAWrongAnswerChangesNothing(t *testing.T) {
	c := staged(t, fmt.Sprintf(withAnInstant, ""))
	before := c.Table
	c.refused(Request{Kind: "answer", Serial: c.Question.Serial - 1, Picks: []int{0}}, "no longer open")
	c.refused(Request{Kind: "dance"}, "no request")
	c.refused(Request{Kind: "next_game"}, "no next game")
	c.refused(Request{Kind: "sideboard"}, "between games")
	c.refused(Request{Kind: "step"}, "no scenario")
	c.refused(Request{Kind: "why", Object: 9999}, "no longer")
	if c.answer(99); c.Question.Rejected == "" || !reflect.DeepEqual(c.Table, before) {
		t.Errorf("got %+v", c.Question)
	}
}

func TestWhy(t *testing.T) {
	c := staged(t, `
cards: [{name: Banner, cost: "{9}", type: Enchantment, text: "Creatures you control get +1/+1."}]
players: [{name: A, battlefield: [Mountain, Banner, Grizzly Bears], hand: [Shock, Giant Growth]}, {name: B}]`)
	for _, o := range c.Table.Players[0].Hand.Seen {
		if c.ask(Request{Kind: "why", Object: o.ID}); c.why.Playable != (o.Name == "Shock") || c.why.Playable != (len(c.why.Hindered) == 0) {
			t.Errorf("%s: %+v", o.Name, c.why)
		}
	}
	c.ask(Request{Kind: "why", Object: c.permanent("Grizzly Bears").ID})
	if !slices.ContainsFunc(c.why.Layers, func(r Reason) bool { return r.Source == "Banner" && strings.HasPrefix(r.Layer, "7c") }) {
		t.Errorf("the creature: %+v", c.why)
	}
}

func TestAScenarioIsSteppedThroughAndTakenOver(t *testing.T) {
	c := open(t, starters, Setup{Scenario: &Staging{Source: "name: Zap" + fmt.Sprintf(withAnInstant, "") +
		"script: [{cast: Shock, targets: [B]}]\nexpect: [{player: B, life: 18}]"}})
	for c.Script.Verdict == "" {
		c.ask(Request{Kind: "step"})
	}
	if c.Script.Verdict != "pass" || c.Table.Players[1].Life != 18 || c.Question != nil {
		t.Fatalf("at the end: %+v", c.Script)
	}
	c.replays()
	c.refused(Request{Kind: "step"}, "no more steps")
	for c.Table.Players[1].Life == 18 {
		c.ask(Request{Kind: "undo"})
	}
	c.ask(Request{Kind: "take_over"})
	c.at(1, "main1", "Respond to Shock")
	c.choose("Cast Shock")
	if c.choose("B"); c.Script != nil || c.Table.Players[1].Life != 16 {
		t.Errorf("B has %d life", c.Table.Players[1].Life)
	}
	c.replays()
}

func TestBestOfThree(t *testing.T) {
	players := entrants(t, "red", "green")
	forest, _ := starters.Pool().Lookup("Forest")
	players[0].Deck.Sideboard = deck.Section{{Count: 2, Card: forest}}
	c := open(t, starters, Setup{Players: players, BestOf: 3})
	c.ask(Request{Kind: "concede"})
	if want := (Result{Winner: 1, Reason: "Player concedes."}); *c.Result != want || !slices.Equal(c.Match.Wins, []int{0, 1}) {
		t.Fatalf("game 1: %+v, %+v", c.Result, c.Match)
	}
	c.replays()
	c.ask(Request{Kind: "next_game"})
	main := c.Sideboard.Main
	c.refused(Request{Kind: "sideboard", Main: main[1:]}, "at least")
	c.refused(Request{Kind: "sideboard", Main: append(main, Copies{"Forest", 3})}, "that many copies of Forest")
	c.ask(Request{Kind: "sideboard", Main: append(main, Copies{"Forest", 2})})
	c.choose("Bot")
	own := c.Table.Players[0]
	if c.at(0, "", "Bot goes first."); c.Match.Game != 2 || c.CanUndo || own.Library.Count+own.Hand.Count != players[0].Deck.Main.Count()+2 {
		t.Fatalf("game 2: %+v, %+v", c.Match, own)
	}
	if c.ask(Request{Kind: "concede"}); !c.Result.MatchOver || !slices.Equal(c.Match.Wins, []int{0, 2}) {
		t.Errorf("the end: %+v, %+v", c.Result, c.Match)
	}
	c.refused(Request{Kind: "next_game"}, "no next game")
}

func TestTwoPeopleShareATable(t *testing.T) {
	players := entrants(t, "red", "blue", "green")
	players[1].Bot = ""
	first := open(t, starters, Setup{Players: players, Seed: new(uint64(1))})
	both, chance := []*client{first, watch(t, first.table, 1)}, rand.New(rand.NewPCG(1, 1))
	if _, err := first.table.Watch(2); err == nil {
		t.Error("a bot's seat can be watched")
	}
	for answers := 0; first.Result == nil; answers++ {
		asked := slices.IndexFunc(both, func(c *client) bool { return c.Question != nil })
		c, other := both[asked], both[1-asked]
		if other.Question != nil || !slices.Equal(other.Waiting, []int{asked}) {
			t.Fatalf("seat %d is asked, and the other has %+v and waits for %v", asked, other.Question, other.Waiting)
		}
		other.refused(Request{Kind: "answer", Serial: c.Question.Serial, Picks: c.Question.Default}, "no longer open")
		if answers == 40 && !c.Table.Players[1-asked].Lost {
			c, other = other, c
			c.ask(Request{Kind: "concede"})
		} else {
			c.dabble(chance)
		}
		other.read()
	}
	first.replays()
}

func TestAPersonConcedesOnceWhileAnotherIsAsked(t *testing.T) {
	players := entrants(t, "red", "blue", "green")
	players[1].Bot = ""
	asked := open(t, starters, Setup{Players: players})
	other := watch(t, asked.table, 1)
	if asked.Question == nil {
		asked, other = other, asked
	}
	other.ask(Request{Kind: "concede"})
	other.refused(Request{Kind: "concede"}, "no game to concede")
	asked.read()
	if asked.ask(Request{Kind: "concede"}); asked.Result == nil || asked.Result.Winner != 2 {
		t.Errorf("got %+v", asked.Result)
	}
}

func TestADeckWithACommanderPlaysCommander(t *testing.T) {
	lord := &card.Card{Name: "Lord", Layout: "normal", Faces: []card.Face{
		{Name: "Lord", Cost: "{0}", Type: "Legendary Creature — Bear", Power: "1", Toughness: "1"},
	}}
	players := entrants(t, "red", "green")
	players[0].Deck.Commander = deck.Section{{Count: 1, Card: lord}}
	c := open(t, starters, Setup{Players: players})
	if c.answer(0); c.Table.Players[1].Life != 40 {
		t.Errorf("life starts at %d", c.Table.Players[1].Life)
	}
	for c.Table.Active != 0 {
		c.answer(c.Question.Default...)
	}
	c.choose("Cast Lord from the command zone")
	c.replays()
}

func TestBlanksAreRefusedUnlessAllowed(t *testing.T) {
	odd := &card.Card{Name: "Oddity", Layout: "normal", Faces: []card.Face{{Name: "Oddity", Cost: "{1}", Type: "Artifact", Text: "Whistle a tune."}}}
	cards, players := catalog.New(card.NewPool([]*card.Card{odd})), entrants(t, "red", "green")
	players[0].Deck.Main = append(players[0].Deck.Main, deck.Entry{Count: 20, Card: odd})
	if _, err := New(cards, Setup{Players: players}, nil); err == nil || !strings.Contains(err.Error(), "Oddity") {
		t.Errorf("without blanks: %v", err)
	}
	c := open(t, cards, Setup{Players: players, Blanks: true})
	if c.ask(Request{Kind: "concede"}); !slices.Equal(c.Match.Blanks, []string{"Oddity"}) {
		t.Errorf("the result's blanks: %v", c.Match.Blanks)
	}
	c.replays()
}

type brokenBot struct{ bot.Bot }

func (brokenBot) Answer(*game.Game, *game.Question) game.Answer { panic("out of order") }

func TestAPanicCostsOnlyItsTable(t *testing.T) {
	setup := Setup{Players: entrants(t, "red", "green")}
	broken, sound := open(t, starters, setup), open(t, starters, setup)
	broken.table.play.bots[1] = brokenBot{broken.table.play.bots[1]}
	for broken.Do(Request{Kind: "answer", Serial: broken.Question.Serial, Picks: broken.Question.Default}) == nil {
		broken.read()
	}
	broken.refused(Request{Kind: "undo"}, "out of order")
	if r := broken.saved(); r.Fault != "out of order" || !strings.Contains(r.Stack, "brokenBot") {
		t.Errorf("the report has the fault %q at %s", r.Fault, r.Stack)
	}
	broken.replays()
	sound.answer(0)
}

// playOut plays a game with cancels and undos, and calls after with each request's frames.
func playOut(c *client, seed uint64, after func()) {
	c.Helper()
	chance := rand.New(rand.NewPCG(seed, 0))
	for c.Result == nil {
		switch roll := chance.IntN(30); {
		case roll < 5 && c.CanCancel:
			c.ask(Request{Kind: "cancel"})
		case roll == 5 && c.CanUndo:
			c.ask(Request{Kind: "undo"})
		default:
			c.dabble(chance)
		}
		after()
	}
}

func TestReportsReproduceWholeGames(t *testing.T) {
	colours := slices.Repeat(card.StarterDecks(), 3)
	for seed := range 5 {
		c := open(t, starters, Setup{Players: entrants(t, colours[seed:][:2+seed]...), Seed: new(uint64(seed))})
		playOut(c, uint64(seed), func() {})
		c.replays()
		if fresh := watch(t, c.table, 0); !slices.Equal(fresh.log, c.log) {
			t.Errorf("seed %d: the log as it was sent differs from the whole", seed)
		}
	}
}

func TestAReplayNoticesAnotherGame(t *testing.T) {
	c := open(t, starters, Setup{Players: entrants(t, "red", "green")})
	playOut(c, 1, func() {})
	for name, edit := range map[string]func(*Report){
		"the seed":      func(r *Report) { r.Deal.Seed++ },
		"a lost move":   func(r *Report) { r.Moves = r.Moves[:len(r.Moves)-1] },
		"an extra move": func(r *Report) { r.Moves = append(r.Moves, r.Moves[0]) },
		"a wild move":   func(r *Report) { r.Moves[9].Picks = []int{999} },
		"the cards": func(r *Report) {
			for _, c := range r.Cards {
				c.Faces[0].Power = strings.ReplaceAll(c.Faces[0].Power, "2", "3")
			}
		},
	} {
		r := c.saved()
		edit(r)
		if _, err := r.Replay(nil); err == nil || !strings.Contains(err.Error(), "differs") {
			t.Errorf("with %s: %v", name, err)
		}
	}
	if _, err := ReadReport(strings.NewReader(`{"format": "verbatim-report", "version": 99}`)); err == nil {
		t.Error("a later version was read")
	}
}

// Each of the bot's cards has a name of its own, and cannot reach a public zone face up until it is played, discarded or
// dies. So a message may hold a name only if the game itself says that the person has seen that card.
func TestNoMessageNamesAnUnseenCard(t *testing.T) {
	texts := []string{
		"Morph {1}", "When this creature enters, scry 2.", "When this creature enters, manifest the top card of your library.",
		"When this creature enters, search your library for a card, put it into your hand, then shuffle.", "Foretell {1}",
		"When this creature enters, exile the top card of your library face down.", "When this creature enters, draw two cards.", "Whistle a tune.",
	}
	var secrets []*card.Card
	players := entrants(t, "red", "green")
	forest, _ := starters.Pool().Lookup("Forest")
	players[1].Deck.Main, players[1].Bot = deck.Section{{Count: 20, Card: forest}}, "random"
	for i := range 48 {
		face := card.Face{Name: fmt.Sprintf("Secret%02d", i), Cost: "{2}{G}", Type: "Creature — Bear", Text: texts[i%len(texts)], Power: "1", Toughness: "1"}
		secrets = append(secrets, &card.Card{Name: face.Name, Layout: "normal", Faces: []card.Face{face}})
		players[1].Deck.Main = append(players[1].Deck.Main, deck.Entry{Count: 1, Card: secrets[i]})
	}
	cards, secret := catalog.New(card.NewPool(secrets)), regexp.MustCompile(`Secret\d\d`)
	named, masked := 0, false
	for seed := range uint64(4) {
		c, seen := open(t, cards, Setup{Players: players, Seed: new(seed), Blanks: true}), map[string]bool{}
		playOut(c, seed, func() {
			if c.Result != nil {
				c.Match.Blanks = nil // a result lists every blank
			}
			told := marshal(t, c.frames)
			for _, o := range slices.Concat(c.Table.Battlefield, c.Table.Exile) {
				if o.FaceDown {
					c.ask(Request{Kind: "why", Object: o.ID})
					told, masked = append(told, marshal(t, c.why)...), true
				}
			}
			for o := range everyCard(c.table.play.game) {
				seen[o.Def().Name] = seen[o.Def().Name] || o.SeenBy(0)
			}
			for _, name := range secret.FindAll(told, -1) {
				if named++; !seen[string(name)] && c.Result == nil {
					t.Fatalf("seed %d: %s is named in %s", seed, name, told[max(bytes.Index(told, name)-200, 0):][:260])
				}
			}
		})
	}
	if named == 0 || !masked {
		t.Errorf("%d cards were named, and one was face down: %v", named, masked)
	}
}

// BenchmarkRequest plays the same five games, undos included, again and again. A request's time includes the bots' turns
// and its frames' JSON, and is the least of its repeats, which leaves out what else the machine was doing.
func BenchmarkRequest(b *testing.B) {
	for _, seats := range []int{2, 4, 6} {
		b.Run(fmt.Sprint(seats, " seats"), func(b *testing.B) {
			var times []time.Duration
			for b.Loop() {
				request := 0
				for seed := range uint64(5) {
					c := open(b, starters, Setup{Players: entrants(b, slices.Repeat(card.StarterDecks(), 2)[:seats]...), Seed: new(seed)})
					start := time.Now()
					playOut(c, seed, func() {
						marshal(b, c.frames)
						if request == len(times) {
							times = append(times, time.Hour)
						}
						times[request], start = min(times[request], time.Since(start)), time.Now()
						request++
					})
					c.table.Close()
				}
			}
			slices.Sort(times)
			for unit, i := range map[string]int{"ms-median": len(times) / 2, "ms-p99": len(times) * 99 / 100, "ms-worst": len(times) - 1} {
				b.ReportMetric(times[i].Seconds()*1000, unit)
			}
		})
	}
}

// BenchmarkCrowdedTable plays a round of turns with 60 permanents at each of four seats, timed as BenchmarkRequest is.
func BenchmarkCrowdedTable(b *testing.B) {
	seat := "battlefield: [20 Mountain, 40 Grizzly Bears], hand: [3 Shock], life: 1000}"
	source := fmt.Sprintf("players: [{name: A, %s, {name: B, %[1]s, {name: C, %[1]s, {name: D, %[1]s]", seat)
	var times []time.Duration
	for b.Loop() {
		c := staged(b, source)
		for request := 0; c.Table.Turn < 5; request++ {
			start := time.Now()
			c.answer(c.Question.Default...)
			if marshal(b, c.frames); request == len(times) {
				times = append(times, time.Hour)
			}
			times[request] = min(times[request], time.Since(start))
		}
	}
	b.ReportMetric(slices.Max(times).Seconds()*1000, "ms-worst")
}
