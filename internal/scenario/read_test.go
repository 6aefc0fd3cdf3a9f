package scenario

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const twoPlayers = "players: [{name: A}, {name: B}]\n"

func TestReadRefuses(t *testing.T) {
	for _, c := range []struct{ yaml, want string }{
		{"", "holds no scenario"},
		{"name: x", `needs the key "players"`},
		{"- a\n- b", "a scenario is written as {key: value"},
		{"players: [{name: A}", "expected ',' or ']'"},
		{twoPlayers + "scrpit: []", `line 2: a scenario has no key "scrpit"`},
		{twoPlayers + "name: a\nName: b", `the key "name" twice`},
		{"players: [{name: A}]", "from 2 to 16 players, not 1"},
		{"players: [{name: A}, {name: a}]", "two players are named"},
		{"players: [{name: A, lands: []}, {name: B}]", `a player has no key "lands"`},
		{"players: [{name: A, life: lots}, {name: B}]", "expected a whole number"},
		{"players: [{name: A, hand: [{card: Shock, tapped: true}]}, {name: B}]", "only a card on the battlefield"},
		{"players: [{name: A, hand: [{card: Tolsimir, Friend to Wolves}]}, {name: B}]", "needs quotes"},
		{"players: [{name: A, hand: [99999999999999999999 Shock]}, {name: B}]", "from 0 to 5000"},
		{"players: [{name: A, hand: [3000 Shock, 3000 Blaze]}, {name: B}]", "at most 5000 cards"},
		{"players: [{name: A, choices: [[true]]}, {name: B}]", "only names, modes or numbers"},
		{"players: [{name: A, choices: ['@bear']}, {name: B}]", "no card is labelled @bear"},
		{twoPlayers + "cards: [{name: X, type: Creature, power: 2}]", `a made-up card has no key "power"`},
		{twoPlayers + "cards: [{name: X, type: Sorcery, cost: {R}}]", "needs quotes"},
		{twoPlayers + "cards: [{name: X, type: Land}, {name: x, type: Land}]", "two made-up cards"},
		{twoPlayers + "format: modern", "one of constructed, commander"},
		{twoPlayers + "script: [{cast: Shock, play: Forest}]", "exactly one of the keys"},
		{twoPlayers + "script: [{turn: 2}]", "exactly one of the keys"},
		{twoPlayers + "script: [{play: Forest, targets: [B]}]", `"targets" cannot stand beside "play"`},
		{twoPlayers + "script: [{step: main2, attack: [X]}]", "belongs in the step attackers"},
		{twoPlayers + "script: [{step: combat, resolve: all}]", "one of untap, upkeep"},
		{twoPlayers + "script: [{player: C, resolve: all}]", `no player is named "C"`},
		{twoPlayers + "script: [{turn: 2, resolve: 1}, {turn: 1, resolve: 1}]", "list the moves in order"},
		{twoPlayers + "script: [{mana: '{2}'}]", "mana is written with the symbols"},
		{twoPlayers + "script: [{block: [{card: X}]}]", `needs the key "attacker"`},
		{twoPlayers + "expect: [{player: A}]", "asks nothing"},
		{twoPlayers + "expect: [{life: 20}]", `needs the key "player"`},
		{twoPlayers + "expect: [{player: A, life: 20, card: X}]", "split this one in two"},
		{twoPlayers + "expect: [{card: X, pt: big}]", "as in 2/3"},
		{twoPlayers + "expect: [{player: A, can_play: X, using: morph}]", `"using" belongs beside`},
		{twoPlayers + "rules: " + strings.Repeat("[", 1000) + strings.Repeat("]", 1000), "depth"},
		{twoPlayers + "rules: &a [*a]", "aliases are expanded"},
		{twoPlayers + "rules: [&a [" + strings.Repeat("x,", 300) + "], [" + strings.Repeat("*a ,", 300) + "]]", "at most 50000 values"},
		{strings.Repeat(" ", MaxFileBytes+1), "larger than 4 MiB"},
	} {
		all := Read("f.yaml", strings.NewReader(c.yaml))
		if len(all) != 1 || all[0].Err == nil || !strings.Contains(all[0].Err.Error(), c.want) {
			t.Errorf("%.100q: got %d scenarios, the first with the error %v; want %q", c.yaml, len(all), all[0].Err, c.want)
		}
	}
}

func TestFaultCostsOneScenario(t *testing.T) {
	all := Read("f.yaml", strings.NewReader("---\n"+twoPlayers+"---\nname: bad\nplayer: []\n---\n---\n"+twoPlayers+"---\n"))
	if len(all) != 3 || all[0].Err != nil || all[1].Err == nil || all[1].Name != "bad" || all[2].Err != nil {
		t.Fatalf("got %+v", all)
	}
}

func TestLoad(t *testing.T) {
	dir := t.TempDir()
	for _, folder := range []string{"deep", "empty"} {
		if err := os.Mkdir(filepath.Join(dir, folder), 0o755); err != nil {
			t.Fatal(err)
		}
	}
	for _, file := range []string{"a.yaml", "deep/b.YML", "notes.txt"} {
		if err := os.WriteFile(filepath.Join(dir, file), []byte(twoPlayers), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	all := Load(dir, filepath.Join(dir, "notes.txt"), filepath.Join(dir, "empty"), filepath.Join(dir, "missing"))
	want := []string{"a.yaml", "b.YML", "notes.txt", "empty", "missing"}
	if len(all) != len(want) {
		t.Fatalf("got %d scenarios, want %v", len(all), want)
	}
	for i, s := range all {
		if filepath.Base(s.File) != want[i] || (s.Err != nil) != (i >= 3) {
			t.Errorf("got %s with the error %v, want %s", s.File, s.Err, want[i])
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(twoPlayers)
	f.Add(position + "script: [{cast: Shock, targets: [B]}, {attack: [X, {card: Y, at: B}]}, {block: [{card: X, attacker: Y}]}]")
	f.Add(position + "script: [{mana: '{G}'}, {add_counters: {card: X, kind: time, count: 1}}]\nuntil: {turn: 2}\nflips: [win]")
	f.Add("players: [&a {name: A, choices: [1, mode 2, [a, b], {B: 2}, none]}, *a]\nexpect: [{card: X, is: [red], pt: 1/1}]")
	f.Fuzz(func(t *testing.T, text string) {
		all := Read("f.yaml", strings.NewReader(text))
		if len(all) == 0 {
			t.Fatal("neither a scenario nor an error")
		}
		for _, s := range all {
			if s.Err != nil {
				continue
			}
			for _, m := range s.script {
				if m.verb == "" || m.seat < 0 || int(m.seat) >= len(s.players) || m.when.turn < 1 || len(m.when.step.Words()) != 1 {
					t.Fatalf("accepted the move %+v", m)
				}
			}
			if len(s.players) < 2 {
				t.Fatalf("accepted %d players", len(s.players))
			}
		}
	})
}
