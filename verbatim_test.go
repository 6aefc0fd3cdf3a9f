package verbatim

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/verbatim-mtg/verbatim/internal/bot"
	"github.com/verbatim-mtg/verbatim/internal/game"
)

// madeUp has cards that ask in mid-resolution, and the kinds of question that the starter decks seldom do.
const madeUp = `[
{"name":"Peek","mana_cost":"{R}","type_line":"Sorcery","oracle_text":"Scry 3. Draw a card.","layout":"normal"},
{"name":"Seek","mana_cost":"{R}","type_line":"Sorcery","oracle_text":"Search your library for a card, put it into your hand, then shuffle.","layout":"normal"},
{"name":"Fork Fire","mana_cost":"{R}","type_line":"Sorcery","oracle_text":"Fork Fire deals 3 damage divided as you choose among one or two targets.","layout":"normal"},
{"name":"Gag","mana_cost":"{R}","type_line":"Enchantment","oracle_text":"As this enchantment enters, choose a nonland card name.\nSpells with the chosen name can't be cast.","layout":"normal"},
{"name":"Odd Bear","mana_cost":"{R}","type_line":"Sorcery","oracle_text":"Juggle three oranges.","layout":"normal"}
]`

const tricks = "20 Mountain\n8 Peek\n4 Seek\n6 Fork Fire\n4 Gag\n6 Blaze\n6 Boggart Brute\n6 Goblin Instigator"

func TestMain(m *testing.M) {
	home, err := os.MkdirTemp("", "verbatim")
	if err = errors.Join(err, os.Setenv("VERBATIM_HOME", home), os.Unsetenv("VERBATIM_CARDS")); err != nil {
		panic(err)
	}
	defer os.Remove(home)
	m.Run()
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func ok(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func testCards(t *testing.T) *Cards {
	path := filepath.Join(t.TempDir(), "cards.json")
	ok(t, os.WriteFile(path, []byte(madeUp), 0o600))
	return must(LoadCards(path))
}

func tricksGame(cards *Cards, seed uint64) *Game {
	d := must(cards.ReadDeck(strings.NewReader(tricks), "tricks"))
	return must(NewGame(Setup{Decks: []*Deck{d, d}, Seed: seed, First: int(seed % 2)}))
}

func randomBots(seed uint64) []*Bot {
	return []*Bot{must(NewBot("random", seed)), must(NewBot("random", seed+100))}
}

// eachQuestion steps through random games, and fails unless they have every kind of question.
func eachQuestion(t *testing.T, at func(g *Game, q *Question, bots []*Bot)) {
	cards, kinds := testCards(t), map[Kind]bool{}
	for seed := range uint64(2) {
		g, bots := tricksGame(cards, seed), randomBots(seed)
		for q := g.Question(); q != nil; q = g.Question() {
			kinds[q.Kind] = true
			at(g, q, bots)
			ok(t, g.Answer(must(bots[q.Seat].Answer(g))))
		}
		straight := tricksGame(cards, seed)
		ok(t, straight.Play(randomBots(seed)...))
		if g.Result().Outcome != Won || g.engine.Fingerprint() != straight.engine.Fingerprint() {
			t.Fatalf("seed %d: stepped, the game is %+v; played straight through, %+v", seed, g.Result(), straight.Result())
		}
	}
	if len(kinds) != 9 {
		t.Fatalf("the games had only %v", kinds)
	}
}

// position is all that can be read of a game.
func position(g *Game) []any {
	return []any{g.Question(), must(g.View(0)), must(g.View(1)), g.Result()}
}

func TestACloneAtAnyQuestionPlaysOnIdentically(t *testing.T) {
	var ends []uint64
	var current *Game
	eachQuestion(t, func(g *Game, q *Question, bots []*Bot) {
		if g != current {
			current, ends = g, nil
		}
		c := g.Clone()
		if !reflect.DeepEqual(position(c), position(g)) {
			t.Fatalf("the clone differs at %q", q.Prompt)
		}
		ok(t, c.Play(bots[0].Clone(), bots[1].Clone()))
		if ends = append(ends, c.engine.Fingerprint()); ends[len(ends)-1] != ends[0] {
			t.Fatalf("the clone made at %q ends differently", q.Prompt)
		}
	})
}

func TestAnIllegalAnswerChangesNothingAndTheDefaultIsLegal(t *testing.T) {
	eachQuestion(t, func(g *Game, q *Question, _ []*Bot) {
		before := position(g)
		for _, a := range []Answer{{Picks: []int{-1}}, {Picks: []int{-2, 0, 1, 1}}, {Picks: []int{1 << 30}}, {Picks: q.Default.Picks, Name: "Mountain"}} {
			if err := g.Answer(a); !errors.Is(err, ErrIllegal) {
				t.Fatalf("%+v to %q: got %v", a, q.Prompt, err)
			}
		}
		if !reflect.DeepEqual(position(g), before) {
			t.Fatalf("the game changed at %q", q.Prompt)
		}
		ok(t, g.Clone().Answer(q.Default))
		if q.Kind == Name { // in no deck, and unsupported
			ok(t, g.Clone().Answer(Answer{Name: "odd bear"}))
		}
	})
}

func TestRedealKeepsWhatTheSeatKnowsAndChangesTheRest(t *testing.T) {
	deals, changed := uint64(0), uint64(0)
	eachQuestion(t, func(g *Game, q *Question, _ []*Bot) {
		c, other := g.Clone(), 1-q.Seat
		deals++
		ok(t, c.Redeal(q.Seat, deals))
		if !reflect.DeepEqual(c.Question(), q) || !reflect.DeepEqual(must(c.View(q.Seat)), must(g.View(q.Seat))) {
			t.Fatalf("the seat can tell at %q", q.Prompt)
		}
		if !reflect.DeepEqual(must(c.View(other)).Players[other].Hand, must(g.View(other)).Players[other].Hand) {
			changed++
		}
		ok(t, c.Play(randomBots(deals)...))
		if err := g.Clone().Redeal(other, deals); (err == nil) != (q.Kind == Priority) {
			t.Fatalf("a redeal for the other seat at %q: got %v", q.Prompt, err)
		}
	})
	if changed < deals/4 {
		t.Errorf("only %d of %d deals changed the other hand", changed, deals)
	}
}

func TestAViewHidesTheOtherHandAndHasTheQuestionsObjects(t *testing.T) {
	eachQuestion(t, func(g *Game, q *Question, _ []*Bot) {
		v := must(g.View(q.Seat))
		if own, other := v.Players[q.Seat], v.Players[1-q.Seat]; len(own.Hand.Seen) != own.Hand.Count || len(other.Hand.Seen)+len(other.Library.Seen) > 0 {
			t.Fatalf("at %q the seat sees %+v and %+v", q.Prompt, own.Hand, other)
		}
		names, objects := map[ID]string{}, slices.Concat(v.Battlefield, v.Aside)
		for _, p := range v.Players {
			names[p.ID], objects = p.Name, slices.Concat(objects, p.Hand.Seen, p.Library.Seen, p.Graveyard)
		}
		for _, o := range objects {
			names[o.ID] = o.Name
		}
		labelled := slices.Clone(q.Options)
		for _, a := range q.Actions[min(1, len(q.Actions)):] {
			labelled = append(labelled, Option{Object: a.Object, Label: a.Label})
		}
		for _, o := range labelled {
			if name := names[o.Object]; name == "" || !strings.Contains(o.Label, name) {
				t.Fatalf("at %q, %+v is %q in the view", q.Prompt, o, name)
			}
		}
	})
}

// brokenBot panics, or gives an illegal answer.
type brokenBot struct {
	bot.Bot
	panics bool
}

func (b brokenBot) Answer(*game.Game, *game.Question) game.Answer {
	if b.panics {
		panic("broken")
	}
	return game.Answer{Picks: []int{99}}
}

func TestAPanicIsAFault(t *testing.T) {
	for _, panics := range []bool{true, false} {
		g := tricksGame(testCards(t), 0)
		err := g.Play(&Bot{brokenBot{panics: panics}}, nil)
		_, viewErr := g.View(0)
		for _, err := range []error{err, viewErr, g.Answer(Answer{}), g.Redeal(0, 0), g.Clone().Play(nil, nil)} {
			if !errors.Is(err, ErrFault) {
				t.Errorf("got %v", err)
			}
		}
		if r := g.Result(); r.Outcome != Faulted || r.Winner != -1 || r.Reason != err.Error() || g.Question() != nil {
			t.Errorf("got %+v", r)
		}
	}
}

func TestCommanderAndTheEndOfAGame(t *testing.T) {
	cards := testCards(t)
	g := must(NewGame(Setup{Decks: []*Deck{must(cards.LoadDeck("kess")), must(cards.LoadDeck("trostani"))}, First: 1}))
	if v := must(g.View(0)); v.Players[0].Life != 40 || len(v.Command) != 2 || g.Question().Seat != 1 {
		t.Fatalf("got %+v", v)
	}
	searcher := must(NewBot("search", 1))
	ok(t, g.Answer(must(searcher.Answer(g))))
	ok(t, g.Play(must(NewBot("heuristic", 0)), must(NewBot("random", 0))))
	_, botErr := searcher.Answer(g)
	for _, err := range []error{botErr, g.Answer(Answer{}), g.Redeal(0, 0), g.Clone().Answer(Answer{})} {
		if !errors.Is(err, ErrOver) {
			t.Errorf("got %v", err)
		}
	}
	if r := g.Result(); r.Outcome != Won || !must(g.View(0)).Players[1-r.Winner].Lost {
		t.Errorf("got %+v", r)
	}
}

func TestBadInputIsRefusedByName(t *testing.T) {
	cards := testCards(t)
	red, g := must(cards.LoadDeck("red")), tricksGame(cards, 0)
	second := func(_ any, err error) error { return err }
	for want, err := range map[string]error{
		"nowhere.json":                  second(LoadCards("nowhere.json")),
		"the starter decks are":         second(cards.LoadDeck("purple")),
		`x:1: no card named "Forrest"`:  second(cards.ReadDeck(strings.NewReader("9 Forrest"), "x")),
		"x:2: Odd Bear is not support":  second(cards.ReadDeck(strings.NewReader("9 Forest\n1 Odd Bear"), "x")),
		"from 2 to 16 decks":            second(NewGame(Setup{})),
		"first: there is no seat 256":   second(NewGame(Setup{Decks: []*Deck{red, red}, First: 256})),
		"seat 0 needs a deck":           second(NewGame(Setup{Decks: []*Deck{nil, red}})),
		"from the same Cards":           second(NewGame(Setup{Decks: []*Deck{red, must(testCards(t).LoadDeck("red"))}})),
		"at most 8192 cards":            second(NewGame(Setup{Decks: []*Deck{red, must(cards.ReadDeck(strings.NewReader(strings.Repeat("900 Forest\n", 10)), "x"))}})),
		`no bot named "clever"`:         second(NewBot("clever", 0)),
		"there is no seat 2":            second(g.View(2)),
		"there is no seat -1":           g.Redeal(-1, 0),
		"each of the 2 seats, not for ": g.Play(),
	} {
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	d := must(cards.ReadDeck(strings.NewReader("60 Forest\nSideboard\n1 Odd Bear\n1 Shock"), "x"))
	if w := d.Warnings(); len(w) != 1 || !strings.HasPrefix(w[0], "x:3: Odd Bear") {
		t.Errorf("got %q", w)
	}
}
