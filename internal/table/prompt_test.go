package table

import (
	"fmt"
	"testing"
)

func TestPrompts(t *testing.T) {
	for text, want := range map[string]string{
		"Tap up to two target creatures.":                               "Choose up to 2 targets for Trial.",
		"Trial deals 3 damage divided as you choose among two targets.": "Choose 2 targets for Trial.",
		"Choose one —\\n• Draw a card.\\n• You gain 1 life.":            "Choose a mode for Trial.",
		"Kicker {R}\\nYou gain 1 life.":                                 "Pay the kicker cost of {R} for Trial?",
		"You may create a Treasure token. Draw a card.":                 "Trial: Create a Treasure token?",
		"You lose 2 life unless you sacrifice a land.":                  "Trial: Sacrifice a land?",
		"You may gain 2 life. You may draw a card.":                     "Trial: Gain 2 life?",
		"You may create a Treasure token. You may draw a card.":         "Trial: Do this?",
		"Discover 3.":           "Trial (discover): Play Grizzly Bears?",
		"Sacrifice a creature.": "Trial: Choose a creature to sacrifice.",
		"Scry 2.":               "Trial (scry): Choose any number of cards to put on the bottom of the library.",
		"Search your library for a land card, put it into your hand, then shuffle.":                                                                "Trial: Search for a land card.",
		"Target creature fights another target creature.":                                                                                          "Choose the first target for Trial.",
		"Target creature you don't control gets -1/-1 until end of turn. Target player gains 1 life.":                                              "Choose the second target for Trial.",
		"As an additional cost to cast this spell, tap any number of untapped creatures you control with total power 2 or greater.\\nDraw a card.": "Trial: Choose creatures with total power 2 or more to tap.",
		"Choose a color. Destroy all creatures of the chosen color.":                                                                               "Choose a colour for Trial.",
	} {
		t.Run(want, func(t *testing.T) {
			c := staged(t, fmt.Sprintf(`
cards: [{name: Trial, cost: "{0}", type: Sorcery, text: "%s"}]
players: [{name: A, battlefield: [2 Mountain, 2 Grizzly Bears], hand: [Trial], library: [Grizzly Bears, 9 Wastes]}, {name: B, battlefield: [Grizzly Bears]}]`, text))
			if c.choose("Cast Trial"); c.Question.Prompt != want {
				t.Errorf("%s asks %q", text, c.Question.Prompt)
			}
		})
	}
}

func TestAKeywordsOfferIsSpeltOut(t *testing.T) {
	c := staged(t, `
cards: [{name: Cur, cost: "{0}", type: Creature — Dog, pt: 1/1, text: "Unleash\nCumulative upkeep {1}"}]
players: [{name: A, battlefield: [Mountain], hand: [Cur]}, {name: B}]`)
	c.choose("Cast Cur")
	c.at(1, "main1", "Cur: Enter with a +1/+1 counter?")
	c.answer(1)
	c.at(3, "upkeep", "Cur: Pay the cost?")
}

func TestActionsAreLabelledByHowTheyAreTaken(t *testing.T) {
	c := staged(t, `
cards:
  - {name: Echo, cost: "{9}", type: Sorcery, text: "You gain 1 life.\nFlashback {R}"}
  - {name: Lurker, cost: "{9}", type: Creature — Bear, pt: 3/3, text: "Morph {R}"}
players: [{name: A, battlefield: [4 Mountain], hand: [Lurker], graveyard: [Echo]}, {name: B}]`)
	if a := c.Question.Actions[c.action("Cast Echo with flashback")]; a.Cost != "{R}" || a.Object != c.Table.Players[0].Graveyard[0].ID {
		t.Errorf("got %+v", a)
	}
	c.choose("Cast Lurker face down")
	c.action("Turn face up: Morph {R}")
}

func TestACardIsNamedInAnySpellingAndTheReportKeepsIt(t *testing.T) {
	c := staged(t, `
cards: [{name: Gag, cost: "{0}", type: Enchantment, text: "As this enchantment enters, choose a nonland card name.\nSpells with the chosen name can't be cast."}]
players: [{name: A, hand: [Gag, Forest]}, {name: B}]`)
	c.choose("Cast Gag")
	c.at(1, "main1", "Choose a card name for Gag.")
	if c.ask(Request{Kind: "answer", Serial: c.Question.Serial, Name: "Forest"}); c.Question.Rejected == "" {
		t.Fatal("a land was named")
	}
	c.ask(Request{Kind: "answer", Serial: c.Question.Serial, Name: "giant GROWTH"})
	if chosen := c.permanent("Gag").Chosen; len(chosen) != 1 || chosen[0] != "Giant Growth" {
		t.Errorf("it has chosen %v", chosen)
	}
	c.replays()
}
