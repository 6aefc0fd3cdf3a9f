package game_test

import (
	"strings"
	"testing"

	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// read is the log as a seat reads it, but for its minor lines.
func (s *sitting) read(seat game.Seat) (lines []string) {
	for _, e := range s.log {
		if !e.Minor {
			lines = append(lines, e.For(seat))
		}
	}
	return lines
}

func TestTheLogReadsAsAPlayerWouldSayIt(t *testing.T) {
	s := sit(t, layout{
		mtg.Battlefield: {hill}, mtg.Library: {cove, "Gem|{1}|Artifact"},
		mtg.Hand: {"Zap|{R}|Instant|Zap deals 2 damage to any target. Scry 1. Draw a card. You gain 1 life."},
	}, layout{mtg.Battlefield: {cub}})
	s.use("Zap")
	s.pick("Cub")
	s.untilAsked(game.WhyObjects)
	s.pick("Cove")
	s.settle()
	s.want("the caster's log", s.read(ann), "You begin turn 1", "You cast Zap, targeting Cub", "Zap deals 2 damage to Cub", "You scry 1",
		"You move Cove to the bottom of your library", "You draw Gem", "You gain 1 life (now 21)", "Cub is destroyed")
	s.want("the opponent's log", s.read(bob), "Ann begins turn 1", "Ann casts Zap, targeting Cub", "Zap deals 2 damage to Cub", "Ann scries 1",
		"Ann moves a card to the bottom of their library", "Ann draws a card", "Ann gains 1 life (now 21)", "Cub is destroyed")
	for _, e := range s.log {
		if e.Text == "Ann draws Gem" && e.Seat == ann && e.Rule == "121.1" {
			return
		}
	}
	t.Error("no line names the drawn card for an onlooker, with its seat and rule")
}

func TestTheLogTellsOfChoicesTapsAndCopies(t *testing.T) {
	s := sit(t, layout{mtg.Battlefield: {hill, cub}, mtg.Library: {cove}, mtg.Hand: {
		"Trick|{X}|Instant|Choose one —\n• Tap target creature. It explores.\n• You gain X life.",
		"Mime|{0}|Creature — Shapeshifter|Flash\nYou may have this creature enter as a copy of any creature on the battlefield.",
	}})
	s.use("Trick")
	_ = s.give(picks(0))
	_ = s.give(picks(1))
	s.settle()
	s.use("Mime")
	s.untilAsked(game.WhyMay)
	_ = s.give(picks(1))
	s.settle()
	s.want("the log", s.read(bob), "Ann begins turn 1", "Ann casts Trick (X = 1, “Tap target creature. It explores.”), targeting Cub",
		"Cub becomes tapped", "Cub explores", "Ann reveals Cove", "Cove goes from Ann's library to Ann's hand",
		"Ann casts Mime", "Mime enters as a copy of Cub")
}

func TestSecretMovesGiveNoCardAway(t *testing.T) {
	const secret = "Secret|{9}|Creature — Spy|Morph {9}\nForetell {9}"
	ponder := func(text string) string { return "Ponder|{0}|Instant|" + text }
	for name, test := range map[string]struct {
		hand  []string
		play  func(s *sitting)
		known bool // the card that stays in the hand
	}{
		"put on the library": {[]string{secret, ponder("Put a card from your hand on top of your library.")},
			func(s *sitting) { s.use("Ponder"); s.untilAsked(game.WhyObjects); s.pick("Secret") }, false},
		"exiled face down": {[]string{secret, ponder("Exile a card from your hand face down.")},
			func(s *sitting) { s.use("Ponder"); s.untilAsked(game.WhyObjects); s.pick("Secret") }, false},
		"cast face down": {[]string{"Secret|{9}|Creature — Spy|Morph {9}"}, func(s *sitting) { s.use("Secret") }, false},
		"foretold":       {[]string{"Secret|{9}|Creature — Spy|Foretell {9}"}, func(s *sitting) { s.use("Secret") }, false},
		"discarded": {[]string{secret, ponder("Discard a card.")},
			func(s *sitting) { s.use("Ponder"); s.untilAsked(game.WhyObjects); s.pick("Secret") }, true},
	} {
		s := sit(t, layout{mtg.Battlefield: {hill, hill, hill}, mtg.Hand: append(test.hand, cub)}, layout{mtg.Hand: {peek}})
		s.use("Peek")
		if s.settle(); !s.find("Secret").SeenBy(bob) {
			t.Fatalf("%s: the hand was not revealed", name)
		}
		s.log = nil
		test.play(s)
		s.settle()
		named := false
		for _, e := range s.log {
			named = named || strings.Contains(e.For(bob), "Secret") || strings.Contains(e.For(bob), "{9}")
		}
		moved, kept := s.find("Secret"), s.find("Cub")
		if moved.Zone() == mtg.Hand || !moved.SeenBy(ann) || !kept.SeenBy(ann) {
			t.Errorf("%s: the card is in %v, or its owner has forgotten something", name, moved.Zone())
		}
		if moved.SeenBy(bob) != test.known || kept.SeenBy(bob) != test.known || named != test.known {
			t.Errorf("%s: the opponent knows the moved card: %v; the other: %v; reads its name: %v", name, moved.SeenBy(bob), kept.SeenBy(bob), named)
		}
	}
}

func TestWhoChoosesFromAHandStillKnowsIt(t *testing.T) {
	s := sit(t, layout{mtg.Hand: {
		"Pry|{0}|Instant|Look at target opponent's hand and choose a card from it. That player puts that card on top of their library.",
	}}, layout{mtg.Hand: {cub, zap}})
	s.use("Pry")
	s.untilAsked(game.WhyObjects)
	if s.pick("Zap"); s.find("Zap").Zone() != mtg.Library || !s.find("Zap").SeenBy(ann) || !s.find("Cub").SeenBy(ann) {
		t.Error("the chooser has forgotten")
	}
}

func TestTheLogSaysThatADepartedPlayersCardsLeaveTheGame(t *testing.T) {
	g := start(t, game.Config{Players: make([]game.Player, 3), Arranged: true})
	if _, err := g.Arrange(game.Placement{Def: card(t, "Idol", "{1}", mtg.Artifact), Owner: 2, Zone: mtg.Battlefield}); err != nil {
		t.Fatal(err)
	}
	var log strings.Builder
	g.Log = func(e game.LogEntry) { log.WriteString(e.Text + "\n") }
	g.SetLife(2, 0)
	g.StepEnded = func(_ int, step mtg.Steps) bool { return step == mtg.Main1 }
	if g.Run(passive); !strings.Contains(log.String(), "Idol leaves the game") {
		t.Errorf("got %s", &log)
	}
}
