package verbatim_test

import (
	"errors"
	"fmt"
	"log"
	"strings"

	"github.com/verbatim-mtg/verbatim"
)

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

// boltsAgainstLands is a game whose first seat has only Mountains and Lightning Bolts.
func boltsAgainstLands() *verbatim.Game {
	cards := must(verbatim.LoadCards())
	bolts := must(cards.ReadDeck(strings.NewReader("20 Mountain\n40 Lightning Bolt"), "bolts"))
	lands := must(cards.ReadDeck(strings.NewReader("30 Forest\n30 Island"), "lands"))
	return must(verbatim.NewGame(verbatim.Setup{Decks: []*verbatim.Deck{bolts, lands}, Seed: 1}))
}

// A program plays one seat, and a bot the other.
func Example() {
	cards := must(verbatim.LoadCards())
	red, green := must(cards.LoadDeck("red")), must(cards.LoadDeck("green"))
	g := must(verbatim.NewGame(verbatim.Setup{Decks: []*verbatim.Deck{red, green}, Seed: 1}))
	opponent := must(verbatim.NewBot("heuristic", 1))

	for q := g.Question(); q != nil; q = g.Question() {
		check(g.Answer(q.Default)) // keep, pass and never attack
		check(g.Play(nil, opponent))
	}
	fmt.Println(g.Result().Outcome, "by seat", g.Result().Winner)
	// Output: won by seat 1
}

func ExampleGame_Answer() {
	g := boltsAgainstLands()
	fmt.Println(g.Question().Prompt)

	err := g.Answer(verbatim.Answer{Picks: []int{2}})
	fmt.Println(errors.Is(err, verbatim.ErrIllegal), err)

	check(g.Answer(verbatim.Answer{Picks: []int{0}}))
	fmt.Println(g.Question().Prompt)
	// Output:
	// You go first. Take a mulligan, to 6 cards?
	// true illegal answer: answer with one number from 0 to 1
	// Seat 0 goes first. Take a mulligan, to 6 cards?
}

func ExampleGame_View() {
	for _, p := range must(boltsAgainstLands().View(0)).Players {
		fmt.Printf("%s has %d life and %d cards, of which %d are seen\n", p.Name, p.Life, p.Hand.Count, len(p.Hand.Seen))
	}
	// Output:
	// Seat 0 has 20 life and 7 cards, of which 7 are seen
	// Seat 1 has 20 life and 7 cards, of which 0 are seen
}

// A seat judges its position without looking at hidden cards, by playing out copies in which they are dealt again.
func ExampleGame_Redeal() {
	g, wins := boltsAgainstLands(), 0
	for seed := range uint64(10) {
		guess := g.Clone()
		check(guess.Redeal(0, seed))
		check(guess.Play(must(verbatim.NewBot("heuristic", seed)), must(verbatim.NewBot("random", seed))))
		if guess.Result().Winner == 0 {
			wins++
		}
	}
	fmt.Println(wins, "wins of 10; the game itself is", g.Result().Outcome)
	// Output: 10 wins of 10; the game itself is playing
}
