package scenario

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/catalog"
	"github.com/verbatim-mtg/verbatim/internal/game"
)

var starterRunner = NewRunner(catalog.New(card.NewPool()))

// TestRules runs the project's rules tests and the sandbox's examples, which need only the starter pool.
func TestRules(t *testing.T) {
	scenarios := Load("../../scenarios", "../../web/src/sandbox/examples")
	i := 0
	for result := range starterRunner.RunAll(scenarios) {
		if result.Status != Pass {
			t.Errorf("%s: %s: %s\n%s\n%s", result.File, result.Name, result.Status, result.Detail, result.Log)
		}
		if result.Name != scenarios[i].Name || result.Name == "" {
			t.Errorf("%s: result %d is named %q, and its scenario %q", result.File, i, result.Name, scenarios[i].Name)
		}
		i++
	}
	if i != len(scenarios) {
		t.Errorf("%d results for %d scenarios", i, len(scenarios))
	}
}

func run(t *testing.T, yaml string, status Status, detail string) Result {
	t.Helper()
	result := starterRunner.Run(Read("f.yaml", strings.NewReader(yaml))[0])
	if result.Status != status || !strings.Contains(result.Detail, detail) {
		t.Errorf("%s\ngot %s: %s\nwant %s: %s\n%s", yaml, result.Status, result.Detail, status, detail, result.Log)
	}
	return result
}

const position = `
cards:
  - {name: Recall, cost: "{R}", type: Instant, text: "You gain 1 life.\nFlashback {R}"}
players:
  - name: A
    battlefield:
      - 6 Mountain
      - {card: Shivan Dragon, as: dragon, counters: {"+1/+1": 1}}
      - {card: Llanowar Elves, tapped: true}
      - Bonesplitter
    hand: [Shock, Dragon Fodder, Forest, Counterspell]
    graveyard: [Recall]
  - {name: B, life: 10, battlefield: [Giant Spider]}
`

func TestEachCheckCanFail(t *testing.T) {
	const script = `script:
  - {cast: Dragon Fodder}
  - {activate: Equip, targets: ["@dragon"]}
  - {cast: Shock, targets: [Giant Spider]}
  - {attack: ["@dragon"]}
  - {mana: "{R}"}
  - {expect: [%s]}
`
	for _, c := range []struct{ holds, fails, found string }{
		{"{player: B, life: 10}", "{player: B, life: 20}", "life 10"},
		{"{player: B, counters: {poison: 0}}", "{player: B, counters: {poison: 1}}", "counters {}"},
		{"{player: A, mana: {R: 1}}", "{player: A, mana: {R: 2}}", "mana {R: 1}"},
		{"{player: B, mana: {}}", "{player: A, mana: {}}", "mana {R: 1}"},
		{"{player: A, result: not_won}", "{player: A, result: won}", "won false"},
		{"{player: A, result: not_lost}", "{player: A, result: lost}", "lost false"},
		{"{zone: graveyard, count: 3}", "{zone: graveyard, count: 2}", "3 among"},
		{"{player: B, card: giant spider}", "{player: A, card: Giant Spider}", "none; the battlefield has"},
		{"{zone: hand, card: Forest}", "{card: Forest}", "none"},
		{"{card: '@dragon', pt: 8/6}", "{card: '@dragon', pt: 8/5}", "pt 8/6"},
		{"{card: Mountain, tapped: true, count: 5}", "{card: Giant Spider, tapped: true}", "tapped false"},
		{"{card: Goblin Token, token: true, count: 2}", "{card: Goblin, token: false}", "token true"},
		{"{card: '*', attacking: true, count: 1}", "{card: Goblin, attacking: true}", "attacking false"},
		{"{card: Giant Spider, damage: 2}", "{card: Giant Spider, damage: 0}", "damage 2"},
		{"{card: '@dragon', counters: {+1/+1: 1}}", "{card: '@dragon', counters: {+1/+1: 2}}", "+1/+1: 1"},
		{"{card: Bonesplitter, attached_to: '@dragon'}", "{card: Bonesplitter, attached_to: Goblin}", "attached to Shivan Dragon"},
		{"{card: '@dragon', is: [red, creature, Dragon]}", "{card: '@dragon', is: [red, Goblin]}", "red creature Dragon"},
		{"{card: Mountain, is_not: [red, legendary]}", "{card: Mountain, is_not: [basic]}", "basic land"},
		{"{card: '@dragon', has: [flying]}", "{card: '@dragon', has: [reach]}", "keywords [flying]"},
		{"{card: '@dragon', lacks: [reach]}", "{card: '@dragon', lacks: [Flying]}", "keywords [flying]"},
		{"{player: A, can_cast: Recall}", "{player: A, can_cast: Counterspell}", "they cannot"},
		{"{player: A, can_cast: Recall, using: flashback}", "{player: A, using: morph, can_cast: Recall}", "they cannot"},
		{"{player: B, cannot_cast: Recall}", "{player: A, cannot_cast: Recall}", "they can cast Recall using flashback"},
		{"{player: A, cannot_play: Forest}", "{player: A, can_play: Forest}", "they cannot"},
		{"{player: A, can_activate: '{R}: This creature gets'}", "{player: A, can_activate: Equip}", "they cannot"},
		{"{player: A, cannot_activate: '{R}: Draw'}", "{player: A, cannot_activate: '{R}: Shivan Dragon gets'}", "they can activate"},
		{"{player: A, never_offered: Bonesplitter}", "{player: A, never_offered: B}", "choose targets"},
	} {
		run(t, position+fmt.Sprintf(script, c.holds), Pass, "")
		result := run(t, position+fmt.Sprintf(script, c.fails), Fail, c.found)
		if !strings.Contains(result.Detail, "line 20") || !strings.Contains(result.Log, "Dragon Fodder") {
			t.Errorf("%s: the failure lacks its line or its log: %+v", c.fails, result)
		}
	}
	run(t, position+"script: [{expect: [{player: A, cannot_play: Forest}]}]", Fail, "they can play Forest")
	const concedes = "script: [{player: B, concede: true}]\nuntil: {turn: 5}\n"
	run(t, position+concedes+"expect: [{player: A, result: won}, {player: B, result: lost}]", Pass, "")
	run(t, position+concedes+"expect: [{player: A, result: not_won}]", Fail, "won true")
	run(t, position+concedes+"expect: [{player: B, result: not_lost}]", Fail, "lost true")
}

func TestMoves(t *testing.T) {
	for _, c := range []struct {
		rest   string
		status Status
		detail string
	}{
		{"script: [{cast: Dragon Fodder}, {cast: Shock, targets: [Goblin]}]\nexpect: [{card: Goblin, count: 1}]", Pass, ""},
		{"script: [{cast: Dragon Fodder}, {cast: Shock, targets: [B]}, {expect: [{zone: stack, count: 2}]}]", Pass, ""},
		{"script: [{cast: Recall}, {cast: Shock, targets: B, once_resolved: Recall}, {expect: {zone: stack, count: 1}}]", Pass, ""},
		{"script: [{cast: Recall}, {cast: Shock, targets: B}, {resolve: 1}, {expect: {zone: stack, card: Recall, count: 1}}]", Pass, ""},
		{"script: [{activate: '{R}: Worded otherwise'}]\nexpect: [{card: '@dragon', pt: 7/6}]", Pass, ""},
		{"script: [{activate: '{1}: Attach', targets: ['@dragon']}]\nexpect: [{card: '@dragon', pt: 8/6}]", Pass, ""},
		{"script: [{add_counters: {card: Giant Spider, kind: -1/-1, count: 4}}]\nexpect: [{player: B, count: 0}]", Pass, ""},
		{"script: [{cast: Recall}]\nuntil: {turn: 2, step: first_strike_damage}\nexpect: [{player: B, zone: hand, count: 1}]", Pass, ""},
		{"script: [{cast: Shock, targets: [B], while_on_stack: Recall}]", Fail, "Recall is not on the stack"},
		{"script: [{cast: Shock, targets: [Bonesplitter]}]", Fail, "Bonesplitter is no answer to"},
		{"script: [{cast: Shock, targets: [A, B]}]", Fail, "B could not be targeted"},
		{"script: [{step: upkeep, cast: Dragon Fodder}]", Fail, "(turn 1, upkeep): A cannot make the move"},
		{"script: [{step: blockers, cast: Recall}]", Fail, "did not get priority"},
		{"script: [{step: main2, cast: Recall}, {step: main1, play: Forest}]", Fail, "did not get priority"},
		{"script: [{turn: 2, cast: Recall}]\nuntil: {turn: 1}", Fail, "the scenario ends first"},
		{"script: [{concede: true}, {player: B, expect: []}]", Fail, "the game is over"},
		{"script: [{mana: '{U}'}]", Fail, "no mana ability adds that"},
		{"script: [{attack: [Bonesplitter]}]", Fail, "Bonesplitter cannot attack"},
		{"script: [{attack: [Bonesplitter, '@dragon']}]\nchoices: open\nuntil: {step: end}\nexpect: [{player: B, life: 4}]", Pass, ""},
		{"expect: [{card: Mountain, is_not: [Mountian]}]", Error, `"Mountian" is not a type`},
	} {
		run(t, position+c.rest, c.status, c.detail)
	}
}

func TestUnsupported(t *testing.T) {
	run(t, "players: [{name: A, hand: [Shokc]}, {name: B}]", Unsupported, `did you mean "Shock"`)
	run(t, twoPlayers+"cards: [{name: X, type: Sorcery, text: Whistle a merry tune.}]", Unsupported, "X is not supported")
	run(t, "players: [{name: A, battlefield: [{card: Forest, counters: {decayed: 1}}]}, {name: B}]", Unsupported, "decayed counters")
	run(t, "players: [{name: A, battlefield: [Shock]}, {name: B}]", Error, "not a permanent card")
}

func TestChoices(t *testing.T) {
	const yaml = `
choices: %s
players:
  - {name: A, battlefield: [Goblin Arsonist, 3 Mountain], hand: [Blaze], choices: [%s]}
  - {name: B, battlefield: [Elite Vanguard]}
script: [{cast: Blaze, targets: [Goblin Arsonist]}]
expect: [{player: B, life: %d}, {card: Mountain, tapped: true, count: 3}]
`
	for _, c := range []struct {
		mode, entries string
		life          int
		status        Status
		detail        string
	}{
		{"strict", "2, B, true", 19, Pass, ""},
		{"strict", "yes, b, 2", 19, Pass, ""},
		{"strict", "2, B, false", 19, Fail, "found life 20"},
		{"strict", "2, true", 19, Fail, "takes from 1 to 1 of: "},
		{"strict", "9, B, true", 19, Fail, "a number from 0 to 2"},
		{"strict", "2, B, true, A", 19, Fail, "choice A was never used"},
		{"open", "", 19, Pass, ""},
		{"open", "0, Elite Vanguard, false, Forest", 19, Pass, ""},
		{"open", "", 18, Fail, "closest of"},
	} {
		run(t, fmt.Sprintf(yaml, c.mode, c.entries, c.life), c.status, c.detail)
	}
}

func TestSingleAnswerUsesOnlyTheNextEntry(t *testing.T) {
	const yaml = `
players:
  - {name: A, battlefield: [4 Swamp], hand: [Gravedigger], graveyard: [Typhoid Rats], choices: [%s]}
  - {name: B}
script: [{cast: Gravedigger}]
expect: [{zone: hand, card: Typhoid Rats}]
`
	run(t, fmt.Sprintf(yaml, "true"), Pass, "")
	run(t, fmt.Sprintf(yaml, "Typhoid Rats, true"), Pass, "")
	run(t, fmt.Sprintf(yaml, "true, Typhoid Rats"), Fail, "Typhoid Rats was never used")
}

func TestNewTargetsMayBeDeclined(t *testing.T) {
	const yaml = `
cards: [{name: Echo, cost: "{0}", type: Instant, text: Copy target instant spell. You may choose new targets for the copy.}]
players:
  - {name: A, battlefield: [Mountain], hand: [Shock, Echo], choices: [%s]}
  - {name: B}
script: [{cast: Shock, targets: [B]}, {cast: Echo, targets: [Shock]}]
expect: [{player: B, life: %d}]
`
	for entries, life := range map[string]int{"A": 18, "true, A": 18, "B": 16, "false": 16} {
		run(t, fmt.Sprintf(yaml, entries, life), Pass, "")
	}
	run(t, fmt.Sprintf(yaml, "true", 16), Fail, "no entry")
}

func TestOpenChoices(t *testing.T) {
	const yaml = `
choices: open
players:
  - {name: A, battlefield: [Mountain, Plains, Island, Swamp], hand: [Shock, Bonesplitter, Mind Rot]}
  - {name: B, battlefield: [Grizzly Bears, {card: Grizzly Bears, as: second}], hand: [Forest, Island, Swamp]}
script: [%s]
expect: [%s]
`
	run(t, fmt.Sprintf(yaml, "{cast: Bonesplitter}", "{card: Island, tapped: true}"), Pass, "")
	run(t, fmt.Sprintf(yaml, "{cast: Bonesplitter}", "{card: Plains, tapped: true}"), Pass, "")
	run(t, fmt.Sprintf(yaml, "{cast: Bonesplitter}", "{tapped: true, count: 2}"), Fail, "")
	const shock = "{cast: Shock, targets: [Grizzly Bears]}"
	run(t, fmt.Sprintf(yaml, shock, "{card: '@second', zone: graveyard}"), Pass, "")
	run(t, fmt.Sprintf(yaml, shock, "{player: B, life: 18}"), Fail, "found life 20")

	// The first guess passes, so nothing else is tried; and one departure is tried before two.
	if log := run(t, fmt.Sprintf(yaml, shock, "{card: '@second'}"), Pass, "").Log; strings.Contains(log, "tries") {
		t.Errorf("departed needlessly:\n%s", log)
	}
	log := run(t, fmt.Sprintf(yaml, "{cast: Mind Rot, targets: [B]}", "{player: B, zone: hand, card: Forest}"), Pass, "").Log
	if strings.Count(log, "tries") != 1 {
		t.Errorf("want one departure:\n%s", log)
	}
}

func TestPanicIsAnError(t *testing.T) {
	s := Read("f.yaml", strings.NewReader(twoPlayers+"expect: [{player: A, life: 20}]"))[0]
	s.expect[0].facts[0] = nil
	if result := starterRunner.Run(s); result.Status != Error || !strings.Contains(result.Detail, "nil pointer") {
		t.Errorf("got %+v", result)
	}
}

func TestHangIsAnError(t *testing.T) {
	released := make(chan struct{})
	defer close(released)
	s := Read("f.yaml", strings.NewReader(twoPlayers+"expect: [{player: A, life: 20}]"))[0]
	s.expect[0].facts[0] = func(*play, game.Seat) (bool, string) { <-released; return true, "" }
	runner := Runner{cards: starterRunner.cards, Timeout: 100 * time.Millisecond}
	if result := runner.Run(s); result.Status != Error || !strings.Contains(result.Detail, "still running") {
		t.Errorf("got %+v", result)
	}
}

// FuzzRun shows that whatever the reader accepts, the runner and the engine can play without breaking.
func FuzzRun(f *testing.F) {
	f.Add(position + "script: [{cast: Shock, targets: [B]}, {resolve: 1}, {activate: Equip, targets: ['@dragon']}]")
	f.Add(position + "script: [{attack: ['@dragon']}, {block: [{card: Giant Spider, attacker: '*'}]}]\nuntil: {turn: 2}")
	f.Add(position + "script: [{mana: '{R}'}, {add_counters: {card: '*', kind: time, count: 1}}, {concede: true}]")
	f.Add(position + "choices: open\nscript: [{cast: Shock}]\nexpect: [{player: B, life: 8, can_cast: '*'}]")
	f.Fuzz(func(t *testing.T, text string) {
		for _, s := range Read("f.yaml", strings.NewReader(text)) {
			if r := starterRunner.Run(s); strings.HasPrefix(r.Detail, "panic") || strings.Contains(r.Detail, "inconsistent") {
				t.Fatal(r.Detail)
			}
		}
	})
}
