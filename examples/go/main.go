// This program uses Verbatim from another module. It plays half of a game, clones it, and checks that the clone ends as
// the original does.
package main

import (
	"fmt"
	"log"
	"reflect"

	"github.com/verbatim-mtg/verbatim"
)

func main() {
	log.SetFlags(0)
	cards := must(verbatim.LoadCards())
	decks := []*verbatim.Deck{must(cards.LoadDeck("red")), must(cards.LoadDeck("green"))}
	game := must(verbatim.NewGame(verbatim.Setup{Decks: decks, Seed: 1}))
	bots := []*verbatim.Bot{must(verbatim.NewBot("heuristic", 1)), must(verbatim.NewBot("random", 2))}

	// One answer at a time, until someone is asked for a target.
	q := game.Question()
	for ; q != nil && q.Why != "choose targets"; q = game.Question() {
		check(game.Answer(must(bots[q.Seat].Answer(game))))
	}
	if q == nil {
		log.Fatalf("the game ended before anything had a target: %+v", game.Result())
	}
	fmt.Printf("Cloned in turn %d, where seat %d is asked: %s\n", game.Result().Turns, q.Seat, q.Prompt)

	clone := game.Clone()
	check(clone.Play(bots[0].Clone(), bots[1].Clone()))
	if !reflect.DeepEqual(game.Question(), q) {
		log.Fatal("playing the clone changed the original")
	}
	check(game.Play(bots...))
	if game.Result() != clone.Result() || !reflect.DeepEqual(must(game.View(0)), must(clone.View(0))) {
		log.Fatalf("the game ended as %+v, and its clone differently, as %+v", game.Result(), clone.Result())
	}
	fmt.Printf("Both ended alike: %+v\n", game.Result())
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}
