package game_test

import (
	"slices"
	"testing"

	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

func TestOnlyAManualSeatIsAskedWithNothingToDo(t *testing.T) {
	s := sit(t, layout{mtg.Battlefield: {hill}}, layout{mtg.Battlefield: {cove}})
	paused, asked := 0, 0
	s.g.Paused = func() { paused++ }
	s.until(func(q *game.Question) bool {
		if asked++; q.Seat != ann || len(q.Actions) != 2 || q.Actions[1].Kind != game.ActivateMana || !s.g.Routine(&q.Actions[1]) {
			t.Fatalf("seat %d is asked to %s, with %d actions", q.Seat, q.Why, len(q.Actions))
		}
		return s.g.Turn() == 2
	})
	if asked < 5 || paused != 2*asked {
		t.Errorf("%d questions and %d pauses, want a pause for each player's priority", asked, paused)
	}
	if s.use("Hill"); s.g.Pool(ann)[mtg.ManaR.Index()] != 1 {
		t.Errorf("after tapping by hand the pool is %v", s.g.Pool(ann))
	}
}

func TestPaymentIsForeseenAndCanBeOverruled(t *testing.T) {
	s := sit(t, layout{
		mtg.Battlefield: {hill, cove, "Mine||Land|{T}: Add {R} or {G}.", "Toll|{1}|Artifact|Instant spells cost {1} more to cast."},
		mtg.Hand:        {"Sip|{R}|Instant|You gain 1 life."},
	})
	s.look(func(q *game.Question) {
		a := &q.Actions[s.action(q, "Sip")]
		got := []string{s.g.WouldCost(ann, a)}
		for _, id := range s.g.WouldTap(ann, a) {
			got = append(got, s.g.Describe(id))
		}
		s.want("the forecast", got, "{1}{R}", "Hill", "Cove")
	})
	s.use("Sip")
	s.look(func(q *game.Question) {
		if q.Why != game.WhyPayment || q.Cost != "{1}{R}" || !slices.Equal(q.Default, []int{0, 1}) {
			t.Errorf("asked to %s for %s, with the default %v", q.Why, q.Cost, q.Default)
		}
	})
	if s.pick("Cove", "Mine"); s.find("Hill").Tapped() || !s.find("Mine").Tapped() {
		t.Error("the sources that were chosen did not pay")
	}
}

func TestFloatingManaIsChosenOnlyWhenItDiffers(t *testing.T) {
	for second, want := range map[string]game.Why{"Crag||Land|{T}: Add {R}.": game.WhyPriority, "Crag||Snow Land|{T}: Add {R}.": game.WhyFloating} {
		s := sit(t, layout{mtg.Battlefield: {hill, second}, mtg.Hand: {"Sip|{R}|Instant|You gain 1 life."}})
		s.use("Hill")
		s.use("Crag")
		s.use("Sip")
		s.look(func(q *game.Question) {
			if q.Why != want {
				t.Errorf("with %s the question is %q, want %q", second, q.Why, want)
			}
		})
	}
}

func TestColourlessManaIsSuggestedWhenAllOfItIsSpent(t *testing.T) {
	for cost, want := range map[string][]string{"{2}{R}": {"Hill", "Ring"}, "{1}{R}": {"Hill", "Cove"}} {
		s := sit(t, layout{
			mtg.Battlefield: {hill, cove, cove, "Ring|{1}|Artifact|{T}: Add {C}{C}."}, mtg.Hand: {"Sip|" + cost + "|Instant|You gain 1 life."},
		})
		s.use("Sip")
		s.settle()
		var got []string
		for _, id := range s.g.Zone(mtg.Battlefield, 0) {
			if s.g.Object(id).Tapped() {
				got = append(got, s.g.Describe(id))
			}
		}
		s.want(cost, got, want...)
	}
}

func TestAForecastKeepsX(t *testing.T) {
	s := sit(t, layout{mtg.Battlefield: {hill}, mtg.Hand: {"Gulp|{X}{X}{R}|Instant|You gain X life."}})
	s.look(func(q *game.Question) {
		s.want("the cost", []string{s.g.WouldCost(ann, &q.Actions[s.action(q, "Gulp")])}, "{X}{X}{R}")
	})
}

func TestAManualSeatDoesNotOrderThePartsOfOneWayToEnter(t *testing.T) {
	s := sit(t, layout{mtg.Hand: {"Mesa||Land|This land enters tapped. As it enters, choose a color.\n{T}: Add one mana of the chosen color."}})
	s.use("Mesa")
	if s.pick("Red"); !s.find("Mesa").Tapped() {
		t.Error("it entered untapped")
	}
}

func TestABlockerSaysHowManyItMayBlock(t *testing.T) {
	s := sit(t, layout{mtg.Battlefield: {cub}},
		layout{mtg.Battlefield: {cub, "Giant|{1}|Creature — Giant|This creature can block an additional creature each combat."}})
	s.untilAsked(game.WhyAttack)
	_ = s.give(picks(0, 0))
	s.untilAsked(game.WhyBlock)
	s.look(func(q *game.Question) {
		if q.Options[0].N != 1 || q.Options[1].N != 2 {
			t.Errorf("the options are %+v", q.Options)
		}
	})
}

func TestALandDoesNotPayForItsOwnAnimation(t *testing.T) {
	const vault = "Vault||Land|{T}: Add {C}.\n{1}: This land becomes a 2/2 creature until end of turn. It's still a land."
	for name, test := range map[string]struct {
		others []string
		tapped bool
	}{
		"beside a flexible land": {[]string{"Mine||Land|{T}: Add {R} or {G}."}, false},
		"beside an odd source":   {[]string{"Ring|{1}|Artifact|{T}: Add {C}{C}."}, false},
		"alone":                  {nil, true},
	} {
		s := sit(t, layout{mtg.Battlefield: append(test.others, vault)})
		s.use("Vault")
		if s.settle(); s.find("Vault").Tapped() != test.tapped || s.find("Vault").Traits().Power != 2 {
			t.Errorf("%s: tapped is %v, and power %d", name, s.find("Vault").Tapped(), s.find("Vault").Traits().Power)
		}
	}
}

func TestCancellingLeavesNoTrace(t *testing.T) {
	s := sit(t, layout{mtg.Battlefield: {hill, cub, "Pup|{1}|Creature — Dog"}, mtg.Hand: {
		"Fling|{R}|Instant|As an additional cost to cast this spell, sacrifice a creature.\nFling deals 2 damage to any target.",
	}})
	if s.give(game.Answer{Cancel: true}) == nil {
		t.Error("cancelling nothing is accepted")
	}
	before := s.g.Fingerprint()
	s.use("Fling")
	if s.pick("Bot"); !s.find("Hill").Tapped() {
		t.Fatal("the mana has not been paid yet")
	}
	if err := s.give(game.Answer{Cancel: true}); err != nil {
		t.Fatal(err)
	}
	if fling := s.find("Fling"); s.g.Fingerprint() != before || fling.Zone() != mtg.Hand || fling.SeenBy(bob) {
		t.Error("the game is not as it was")
	}
	s.use("Fling")
	s.pick("Bot")
	if s.pick("Pup"); s.give(game.Answer{Cancel: true}) == nil {
		t.Error("a spell that has been cast can be cancelled")
	}
	if s.settle(); s.g.Life(bob) != 18 || s.g.Turn() != 1 {
		t.Errorf("the second try left %d life in turn %d", s.g.Life(bob), s.g.Turn())
	}
}

func TestWhatCannotBeUnlearntCannotBeCancelled(t *testing.T) {
	for first, want := range map[string]bool{
		"Pay 1 life": true, "Mill a card": false, "Reveal a card from your hand": false, "Discard a card at random": false,
	} {
		s := sit(t, layout{
			mtg.Battlefield: {cub, cub, "Altar|{1}|Artifact|" + first + ", Sacrifice a creature: You gain 1 life."},
			mtg.Hand:        {zap, zap},
		})
		s.use("Altar")
		s.until(func(q *game.Question) bool { return slices.Contains(s.labels(q), "Cub") })
		if err := s.give(game.Answer{Cancel: true}); (err == nil) != want {
			t.Errorf("cancelling after %q: %v", first, err)
		}
	}
}

func TestTheNextTopCardIsHiddenUntilTheSpellIsCast(t *testing.T) {
	s := sit(t, layout{
		mtg.Battlefield: {hill, "Lens|{1}|Artifact|Play with the top card of your library revealed.\nYou may cast spells from the top of your library."},
		mtg.Library:     {zap, cub},
	})
	s.use("Zap")
	s.look(func(*game.Question) {
		if s.find("Cub").SeenBy(ann) || !s.g.CanCancel() {
			t.Error("the next card shows, or the spell cannot be cancelled")
		}
	})
	if s.pick("Bot"); !s.find("Cub").SeenBy(bob) {
		t.Error("the next card does not show once the spell is cast")
	}
}

func TestConcedingAtAnyQuestion(t *testing.T) {
	own := layout{mtg.Battlefield: {hill}, mtg.Hand: {zap}}
	s := sit(t, own)
	s.use("Zap")
	if s.give(game.Answer{Concede: []game.Seat{2}}) == nil {
		t.Error("a seat that is not there concedes")
	}
	if _ = s.give(game.Answer{Concede: []game.Seat{ann}}); s.g.Result().Winner != bob || s.g.LossReason(ann) != "concedes" {
		t.Errorf("the result is %+v, and the loser %s", s.g.Result(), s.g.LossReason(ann))
	}

	s = sit(t, own, nil, nil)
	s.use("Zap")
	_ = s.give(game.Answer{Concede: []game.Seat{2}})
	s.pick("Bot")
	if s.settle(); !s.g.Lost(2) || s.g.Life(bob) != 18 {
		t.Errorf("with three players: lost is %v, and life %d", s.g.Lost(2), s.g.Life(bob))
	}
	_ = s.give(game.Answer{Concede: []game.Seat{bob}})
	if s.g.Result().Winner != ann {
		t.Errorf("the result is %+v", s.g.Result())
	}
}
