package table

import (
	"fmt"
	"slices"
	"testing"

	"github.com/verbatim-mtg/verbatim/internal/view"
)

const withAnInstant = `
players:
  - {name: A, battlefield: [2 Mountain, Forest], hand: [2 Shock]}
  - {name: B, battlefield: [2 Forest], hand: [%s]}
`

func TestTheUsualStops(t *testing.T) {
	c := staged(t, fmt.Sprintf(withAnInstant, ""))
	for _, stop := range []struct {
		turn               int
		step, prompt, next string
	}{
		{1, "main1", "Your main phase", "To second main"}, {1, "main2", "Your second main", "End turn"},
		{2, "end", "B's end step", "Next turn"}, {3, "main1", "Your main phase", "To second main"},
	} {
		if c.at(stop.turn, stop.step, stop.prompt); c.Question.Next != stop.next {
			t.Errorf("in %s the button says %q, want %q", stop.step, c.Question.Next, stop.next)
		}
		c.answer(0)
	}
	c.change(func(h *Habits) { h.OtherStops = []string{"draw"} })
	c.answer(0)
	c.at(4, "draw", "B's draw step")
}

func TestASeatWithNothingToDoPassesUnlessItHasFullControl(t *testing.T) {
	const idle = "players: [{name: A, battlefield: [Mountain], hand: [Forest]}, {name: B}]"
	c := staged(t, idle)
	c.choose("Play Forest")
	c.at(3, "main1", "Your main phase")
	c = staged(t, idle)
	serial := c.Question.Serial
	if c.change(func(h *Habits) { h.FullControl = true }); c.Question.Serial != serial {
		t.Error("a change of habits changed the question")
	}
	c.choose("Play Forest")
	c.at(1, "main1", "Your main phase")
	c.answer(0)
	c.at(1, "begin_combat", "Your beginning of combat")
}

func TestOnlyFullControlHoldsPriorityOverOnesOwnSpell(t *testing.T) {
	c := staged(t, fmt.Sprintf(withAnInstant, ""))
	c.choose("Cast Shock")
	c.at(1, "main1", "Choose a target for Shock.")
	if c.choose("B"); c.Table.Players[1].Life != 18 {
		t.Errorf("it has not resolved: %+v", c.Question)
	}
	c.choose("Cast Shock")
	c.change(func(h *Habits) { h.FullControl = true })
	if c.choose("B"); c.Question.Next != "Resolve Shock" {
		t.Errorf("with full control: %+v", c.Question)
	}
}

func TestPassingTheTurnEndsWhenAnOpponentActs(t *testing.T) {
	c := staged(t, fmt.Sprintf(withAnInstant, "Grizzly Bears"))
	c.change(func(h *Habits) { h.OtherStops = []string{"upkeep", "draw", "attackers", "end"} })
	c.passTurn()
	c.at(2, "upkeep", "B's upkeep")
	c.passTurn()
	c.at(2, c.Table.Step, "Respond to Grizzly Bears")
	c.passTurn()
	c.at(3, "main1", "Your main phase")
	c.passTurn()
	c.at(4, "upkeep", "B's upkeep")
	c.passTurn()
	c.at(4, "attackers", "B's declare attackers")
}

func TestAYieldedTriggerIsNotRespondedTo(t *testing.T) {
	c := staged(t, `
cards: [{name: Drip, cost: "{9}", type: Enchantment, text: "At the beginning of your upkeep, Drip deals 1 damage to you."}]
players: [{name: A, battlefield: [Mountain], hand: [Shock]}, {name: B, battlefield: [Drip]}]`)
	c.passTurn()
	c.at(2, "upkeep", "Respond to the ability of Drip")
	c.change(func(h *Habits) { h.Yields = []string{c.Table.Stack[0].Text} })
	c.at(2, "end", "B's end step")
	c.answer(0)
	c.passTurn()
	if c.at(4, "end", "B's end step"); c.Table.Players[1].Life != 18 {
		t.Errorf("B has %d life", c.Table.Players[1].Life)
	}
}

func TestPaymentIsPreviewedOrMadeByHand(t *testing.T) {
	const position = "players: [{name: A, battlefield: [Mountain, Island, Forest], hand: [Grizzly Bears, Plains]}, {name: B}]"
	tapped := func(c *client) (ids []view.ID) {
		for _, o := range c.Table.Battlefield {
			if o.Tapped {
				ids = append(ids, o.ID)
			}
		}
		return ids
	}
	c := staged(t, position)
	preview := slices.Sorted(slices.Values(c.Question.Actions[c.action("Cast Grizzly Bears")].Pays))
	if c.choose("Cast Grizzly Bears"); len(preview) != 2 || !slices.Equal(preview, tapped(c)) {
		t.Errorf("the preview was %v, and %v paid", preview, tapped(c))
	}
	for _, land := range []string{"Mountain", "Island"} {
		c = staged(t, position)
		c.change(func(h *Habits) { h.PayByHand = true })
		c.choose("Cast Grizzly Bears")
		if c.choose("Mountain", "Island"); c.Question.Rejected == "" {
			t.Fatal("it was paid for without green mana")
		}
		if c.choose(land, "Forest"); !c.permanent(land).Tapped || len(tapped(c)) != 2 {
			t.Errorf("with the %s chosen, %v paid", land, tapped(c))
		}
	}
}

func TestAPaymentWithMoreThanManaIsAlwaysAsked(t *testing.T) {
	for card, prompt := range map[string]string{
		`cost: "{1}", text: "Delve\nDraw a card."`:   "Choose what pays {1} for Trial.",
		`cost: "{1}", text: "Convoke\nDraw a card."`: "Choose what pays {1} for Trial.",
		`cost: "{R/P}", text: "Draw a card."`:        "How many Phyrexian symbols",
	} {
		c := staged(t, "cards: [{name: Trial, type: Sorcery, "+card+`}]
players: [{name: A, battlefield: [2 Mountain, Grizzly Bears], hand: [Trial], graveyard: [Forest]}, {name: B}]`)
		c.choose("Cast Trial")
		c.at(1, "main1", prompt)
	}
}

func TestEachThingThatABotDoesHasOneFrame(t *testing.T) {
	c := staged(t, "players: [{name: A, hand: [Forest]}, {name: B, battlefield: [2 Forest], hand: [Grizzly Bears]}]")
	c.choose("Play Forest")
	var onStack, arrived bool
	for i, f := range c.frames {
		if last := i == len(c.frames)-1; (f.Question != nil) != last || len(f.Log) == 0 && !last {
			t.Errorf("frame %d has the question %v and the lines %v", i, f.Question, f.Log)
		}
		onStack = onStack || len(f.Table.Stack) == 1
		arrived = arrived || f.Table.Turn == 2 && slices.ContainsFunc(f.Table.Battlefield, func(o view.Object) bool { return o.Size != nil })
	}
	if !onStack || !arrived || len(c.frames) > 10 {
		t.Errorf("in %d frames, the spell was shown: %v, and the creature: %v", len(c.frames), onStack, arrived)
	}
}

func TestConvokeAndImproviseAreAskedOfHelpersThatMakeMana(t *testing.T) {
	for _, test := range []struct {
		keyword, helper string
		asked           bool
	}{{"Convoke", "Creature", true}, {"Improvise", "Artifact", true}, {"Convoke", "Artifact", false}} {
		c := staged(t, fmt.Sprintf(`
cards:
  - {name: Trial, type: Sorcery, cost: "{2}{R}{R}", text: "%s\nYou gain 1 life."}
  - {name: Helper, type: %s, pt: 1/1, text: "{T}: Add {G}."}
players: [{name: A, battlefield: [4 Mountain, 2 Helper], hand: [Trial, Forest]}, {name: B}]`, test.keyword, test.helper))
		if c.choose("Cast Trial"); test.asked {
			c.at(1, "main1", "Choose what pays {2}{R}{R} for Trial.")
		} else if c.Table.Players[0].Life != 21 {
			t.Errorf("%+v: asked %q", test, c.Question.Prompt)
		}
	}
}

func TestAManaAbilityThatDoesMoreIsAPlay(t *testing.T) {
	const treasure, leaving = "{T}, Sacrifice this artifact: Add one mana of any color.", `\nWhen this artifact is put into a graveyard from the battlefield, draw a card.`
	for text, play := range map[string]bool{
		"Sacrifice a creature: Add {C}{C}.": true,
		"{T}: Add {C}. You gain 1 life.":    true,
		treasure + leaving:                  true,
		treasure:                            false,
		treasure + `\nWhen this artifact enters, draw a card.`:      false,
		"{T}: Add {C}{C}." + leaving:                                false,
		"{T}: Add {R} or {G}. This artifact deals 1 damage to you.": false,
	} {
		c := staged(t, `cards: [{name: Trial, type: Artifact, text: "`+text+`"}]
players: [{name: A, battlefield: [Trial, Grizzly Bears], hand: [Forest]}, {name: B}]`)
		source := c.permanent("Trial").ID
		i := slices.IndexFunc(c.Question.Actions, func(a Action) bool { return a.Object == source })
		if i < 0 || c.Question.Actions[i].Routine == play {
			t.Errorf("%s: offered %+v", text, c.Question.Actions)
		}
		if c.choose("Play Forest"); (c.Table.Turn == 1 && c.Table.Step == "main1") != play {
			t.Errorf("%s: stopped in %s of turn %d", text, c.Table.Step, c.Table.Turn)
		}
	}
}
