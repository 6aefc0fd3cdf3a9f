package game_test

import (
	"strings"
	"testing"

	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

func (s *sitting) explained(explain func(game.Seat, game.ID) []game.Reason, seat game.Seat, name string) (lines []string) {
	s.look(func(*game.Question) {
		for _, r := range explain(seat, s.find(name).ID()) {
			lines = append(lines, strings.TrimSpace(r.Rule+" "+r.Text+" "+r.Source))
		}
	})
	return lines
}

func TestHindrances(t *testing.T) {
	s := sit(t, layout{
		mtg.Battlefield: {
			hill, "Wall|{1}|Creature — Wall|Defender\n{4}: You gain 1 life.", "Hawk|{1}|Creature — Bird|Flying", "Ox|{1}|Creature — Ox",
		},
		mtg.Hand: {
			zap, cove, cub, "Dear|{2}{U}|Instant|Draw a card.", "Smash|{R}|Instant|Destroy target planeswalker.", "Toy|{0}|Artifact|Flash",
			"Monk|{0}|Creature — Monk|Flash\n{T}: You gain 1 life.",
		},
		mtg.Graveyard: {"Spent|{R}|Instant|Draw a card."},
	}, layout{
		mtg.Battlefield: {
			"Ban|{1}|Enchantment|Players can't cast artifact spells.", "Pup|{1}|Creature — Dog", "Coward|{1}|Creature — Dog|This creature can't block.",
			"Kite|{1}|Creature — Bird|Flying\nThis creature can block only creatures with flying.",
		},
		mtg.Hand: {"Secret|{9}|Sorcery|Draw a card."},
	})
	s.use("Monk")
	s.settle()
	const sick = "it has not been under its controller's control since their most recent turn began."
	for name, want := range map[string][]string{
		"Zap":    nil,
		"Secret": nil,
		"Kite":   nil,
		"Cove":   {"305.1 It can't be played: a land is played in its player's main phase, with the stack empty."},
		"Cub":    {"117.1a It can't be played: it can be cast only in its player's main phase, with the stack empty."},
		"Dear":   {"601.2h It can't be played: there is not the mana to pay for it, which would be {2}{U}."},
		"Smash":  {"601.2c It can't be played: it has no legal target, or none that it can afford."},
		"Spent":  {"601.3 It can't be played: nothing allows it to be played from where it is."},
		"Toy":    {"101.2 It can't be played: an effect forbids it: “Players can't cast artifact spells.” Ban"},
		"Coward": {"101.2 It can't block: an effect forbids it: “This creature can't block.” Coward"},
		"Monk":   {"302.6 “{T}: You gain 1 life.” can't be used: " + sick, "302.6 It can't attack: " + sick},
		"Wall": {
			"601.2h “{4}: You gain 1 life.” can't be used: there is not the mana to pay for it, which would be {4}.",
			"702.3b It can't attack: it has defender.",
		},
	} {
		s.want(name, s.explained(s.g.Hindrances, ann, name), want...)
	}

	s.untilAsked(game.WhyAttack)
	_ = s.give(picks(0, 0, 1, 0))
	s.untilAsked(game.WhyBlock)
	s.want("a ground blocker", s.explained(s.g.Hindrances, bob, "Pup"),
		"702.9b It can't block Hawk: the attacker has flying, and it has neither flying nor reach.")
	s.want("a choosy blocker", s.explained(s.g.Hindrances, bob, "Kite"),
		"101.2 It can't block Ox: an effect forbids it: “This creature can block only creatures with flying.” Kite")
	s.want("an instant", s.explained(s.g.Hindrances, ann, "Zap"), "117.1 It can't be played: you do not have priority.")
}

func TestDerivationGoesLayerByLayer(t *testing.T) {
	s := sit(t, layout{
		mtg.Battlefield: {"Flag|{1}|Enchantment|Frog creatures you control get +2/+0 and have haste."},
		mtg.Hand: {
			"Swap|{0}|Instant|Switch target creature's power and toughness until end of turn. Put a +1/+1 counter on it.",
			"Hex|{0}|Instant|Until end of turn, target creature loses all abilities and becomes a blue Frog with base power and toughness 1/1.",
			"Lure|{0}|Instant|Gain control of target creature until end of turn.",
		},
	}, layout{mtg.Battlefield: {"Hawk|{W}|Creature — Bird|Flying"}, mtg.Hand: {cub}})
	for _, name := range []string{"Swap", "Hex", "Lure"} {
		s.use(name)
		s.settle()
	}
	s.want("the steps", s.explained(s.g.Derivation, ann, "Hawk"),
		"613.1 Hawk, white, Creature — Bird, 2/2, with flying.",
		"613.1b Its controller becomes Ann. Lure",
		"613.1d Its types become Creature — Frog. Hex",
		"613.1e It becomes blue. Hex",
		"613.1f It gains haste. Flag",
		"613.1f It loses flying and haste. Hex",
		"613.4b It becomes 1/1. Hex",
		"613.4c It gets +1/+1, which makes it 2/2. a +1/+1 counter",
		"613.4c It gets +2/+0, which makes it 4/2. Flag",
		"613.4d It becomes 2/4. Swap")
	s.want("a hidden card", s.explained(s.g.Derivation, ann, "Cub"))
}

func TestDerivationKeepsAFaceDownCardSecret(t *testing.T) {
	s := sit(t, layout{mtg.Hand: {"Veil|{0}|Instant|Manifest the top card of your library."}, mtg.Library: {cub}})
	s.use("Veil")
	s.settle()
	const faceDown = "613.2b It is face down: no name, colourless, Creature, 2/2."
	s.want("for its controller", s.explained(s.g.Derivation, ann, "Cub"), "613.1 Cub, green, Creature — Bear, 2/2.", faceDown)
	s.want("for the opponent", s.explained(s.g.Derivation, bob, "Cub"), faceDown)
}

func TestQuestionsAreInWords(t *testing.T) {
	for text, test := range map[string]struct {
		why    game.Why
		asking string // if not the whole text
		labels []string
	}{
		"Target creature gains your choice of flying or haste until end of turn.": {game.WhyOption, "", []string{"Gain flying", "Gain haste"}},
		"As an additional cost to cast this spell, discard a card or sacrifice a nontoken creature.\nYou gain 1 life.": {
			game.WhyOption, "As an additional cost to cast this spell, discard a card or sacrifice a nontoken creature.",
			[]string{"Discard a card", "Sacrifice a nontoken creature"},
		},
		"Reveal the top two cards of your library. An opponent separates those cards into two piles. Put one pile into your hand and the other into your graveyard.": {
			game.WhyOption, "", []string{"Pile 1: no cards", "Pile 2: Cove and Hill"},
		},
		"Choose one —\n• Trick deals 1 damage to any target.\n• You gain 1 life.": {
			game.WhyMode, "", []string{"Trick deals 1 damage to any target.", "You gain 1 life."},
		},
		"Choose one —\n• Trick deals 2 damage to any target.\n• You gain 1 life.": {
			game.WhyTarget, "Trick deals 2 damage to any target.", []string{"Ann", "Bot", "Cub"},
		},
	} {
		s := sit(t, layout{mtg.Battlefield: {cub}, mtg.Hand: {"Trick|{0}|Instant|" + text, zap}, mtg.Library: {cove, hill}})
		s.use("Trick")
		s.untilAsked(test.why)
		s.look(func(q *game.Question) {
			if test.asking == "" {
				test.asking = text
			}
			s.want("the text", []string{s.g.Asking(q)}, test.asking)
			s.want(text, s.labels(q), test.labels...)
		})
	}
}

func TestAQuestionSaysWhichCardItConcerns(t *testing.T) {
	s := sit(t, layout{mtg.Battlefield: {cub}, mtg.Hand: {"Scout|{0}|Instant|Target creature explores."}, mtg.Library: {zap}})
	s.use("Scout")
	s.untilAsked(game.WhyMay)
	s.look(func(q *game.Question) {
		if got := s.g.Concerns(q); len(got) != 1 || got[0] != s.find("Zap").ID() {
			t.Errorf("it concerns %v", got)
		}
	})
}

func TestARuleChangeIsQuotedByTheQuestionThatItCauses(t *testing.T) {
	const text = "You may choose not to untap Mill during your untap step."
	s := sit(t, layout{mtg.Battlefield: {"Mill|{1}|Artifact|" + text + "\n{T}: You gain 1 life."}})
	s.use("Mill")
	s.untilAsked(game.WhyStayTapped)
	s.look(func(q *game.Question) { s.want("the text", []string{s.g.Asking(q)}, text) })
}
