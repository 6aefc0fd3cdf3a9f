package scenario

import "testing"

func TestMisspeltNamesDoNotPass(t *testing.T) {
	for _, c := range []struct {
		script string
		status Status
		detail string
	}{
		{"{expect: [{zone: battlefield, card: Giant Spidr, count: 0}]}", Unsupported, `line 14: no card named "Giant Spidr"; did you mean "Giant Spider"`},
		{"{expect: [{attached_to: Giant Spidr, count: 0}]}", Unsupported, "Giant Spidr"},
		{"{expect: [{card: Gobln Token, count: 0}]}", Unsupported, "Gobln Token"},
		{"{expect: [{player: A, cannot_cast: Shok}]}", Unsupported, `did you mean "Shock"`},
		{"{expect: [{player: A, cannot_play: Forst}]}", Unsupported, "Forst"},
		{"{expect: [{player: A, never_offered: Shok}]}", Unsupported, "Shok"},
		{"{cast: Dragon Fodder, once_resolved: Shok}", Unsupported, "Shok"},
		{"{attack: [Shivan Dragn]}", Unsupported, "Shivan Dragn"},
		{"{expect: [{card: Shivan Dragon, lacks: [flyng]}]}", Error, `"flyng" is not a known keyword`},
		{"{expect: [{card: Shivan Dragon, lacks: [protection from rde]}]}", Error, "protection from rde"},
		{"{expect: [{player: A, cannot_cast: Recall, using: flashbak}]}", Error, "flashbak"},
		{"{expect: [{player: A, cannot_activate: Equp}]}", Error, "Equp"},

		{"{expect: [{card: Goblin Token, count: 0}, {card: Elf Warrior, count: 0}, {card: face-down, count: 0}]}", Pass, ""},
		{"{expect: [{card: Shivan Dragon, lacks: [Trample, ward, protection from red, swampwalk]}]}", Pass, ""},
		{"{expect: [{player: A, cannot_cast: Recall, using: alternative}, {player: B, cannot_activate: Equip}]}", Pass, ""},
		{"{expect: [{player: A, never_offered: B}, {player: A, never_offered: red}, {player: A, never_offered: You gain}]}", Pass, ""},
		{"{expect: [{player: A, cannot_activate: Shivan}]}", Pass, ""},
		{`{cast: Dragon Fodder, once_resolved: "{R}: ~ gets"}`, Pass, ""},
	} {
		run(t, position+"script: ["+c.script+"]", c.status, c.detail)
	}
}
