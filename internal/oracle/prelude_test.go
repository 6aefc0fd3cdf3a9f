package oracle

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/verbatim-mtg/verbatim/internal/game"
)

// samples has some words for each category that a heading of the prelude captures.
var samples = map[string]string{
	"number": "2", "variable": "X", "count": "2", "keyword cost": "{2}", "name": "Somebody Else", "noun": "creature", "wielder": "Elf",
	"subtype": "Elf", "subtypes": "Elves", "protected from": "from red", "counter": "+1/+1 counters",
	"objects": "target creature", "self": "this permanent", "cards milled": "two cards", "permanents": "target creature", "cycled kind": "Forestcycling",
	"cards elsewhere": "the top card of your library", "fact": "you control a Forest",
	"gift": "a card", "permanent's gift": "a card", "mana cost": "{2}", "act": "draw a card",
	"counter amount": "a +1/+1 counter", "materials": "artifact", "keyword amount": "2", "modifier": "artifact", "bare suspend": "suspend",
	"moved": "a land card from among them", "body": "draw a card.", "token kind": "1/1 white Soldier creature", "keyword name": "sneak",
	"amount": "your life total", "simple noun": "green spells",
}

// settings has, for each kind of entry, rules texts in which its heading may stand as @.
var settings = map[string][]string{
	"keyword":       {"@", "Exile target creature with three time counters on it. If it doesn't have suspend, it gains @.", "@\nFlying", "Destroy target creature.\n@", "@\nDestroy target [tapped] creature."},
	"spell-keyword": {"Draw a card.\n@"},
	"ability":       {"@", "When this creature enters, exile target creature.\n@"},
	"action":        {"{1}: @.", "{X}: Target creature @.", "{1}: Exile target creature. It @."},
	"act":           {"{1}: @.", "Whenever you discover, @.", "You may @."},
	"clause": {
		"Exile target creature with three time counters on it. @.",
		"Whenever you cast a spell, exile that card with three time counters on it instead of putting it into your graveyard as it resolves. Then @.",
	},
	"temptation":   {"{1}: @."},
	"condition":    {"At the beginning of your end step, if @, draw a card.", "Destroy target creature. If @, draw a card."},
	"sentence":     {"@", "{1}: Exile the top card of your library. @"},
	"event":        {"Whenever @, draw a card."},
	"fact":         {"Exile the top card of your library. You may cast that card. If @, draw a card."},
	"gift":         {"Gift @\nDraw a card."},
	"dungeon":      {"{1}: Venture into the dungeon.", "{1}: Take the initiative."},
	"instructions": {"Exile all cards from all graveyards. @."},
	"sentences": {
		"@", "Teamwork 2\nReveal the top five cards of your library. @", "{1}: Exile the top card of your library.\n{2}: @",
		"Whenever you cast an instant spell, @", "Tap target creature an opponent controls. @",
	},
	"token": {"{1}: Create a @ token.", "{1}: Create a @ token attached to target creature."},
}

var hosts = []string{"{X}{G} Creature — Elf", "{G} Sorcery", "{G} Artifact — Equipment", splitHost}

const splitHost = "{G} Instant"

// sampled writes out one form of a heading.
func sampled(t *testing.T, p *production) string {
	words := mapped(p.items, func(i item) string {
		if i.category == nil {
			return i.word
		}
		if samples[i.category.name] == "" {
			t.Fatalf("there is no sample of a %s", i.category.name)
		}
		return samples[i.category.name]
	})
	return strings.ReplaceAll(strings.Join(words, " "), " 's", "'s")
}

// whyUnplayable says why a made-up card does not use a rule, or is not one that the engine carries out.
func whyUnplayable(r *rule, heading, text string) error {
	c := madeUp(heading, text)
	if heading == splitHost {
		c.Layout, c.Faces = "split", append(c.Faces, c.Faces[0])
	}
	uses, err := Trace(c)
	if err != nil {
		return err
	}
	if !slices.ContainsFunc(uses, func(u Use) bool { return u.Rule == r.name() }) {
		return errors.New("another rule reads " + text)
	}
	meaning, _ := Compile(c)
	_, err = game.Link(meaning)
	return err
}

// Every entry of the prelude can be used on some card, which then binds and links.
func TestPreludeBindsAndLinks(t *testing.T) {
	prepare()
	for _, c := range categories {
		for _, r := range c.rules {
			if d, ok := r.build.(definition); ok {
				if faults := whyUnusable(t, r, d); faults != nil {
					t.Errorf("%s: %s: %s", d.where, r.pattern, strings.Join(faults, "\n\t"))
				}
			}
		}
	}
}

func whyUnusable(t *testing.T, r *rule, d definition) []string {
	faults := []string{}
	productions, _, _ := expand(r)
	for _, p := range productions {
		for _, setting := range settings[d.kind] {
			for _, host := range hosts {
				err := whyUnplayable(r, host, strings.ReplaceAll(setting, "@", sampled(t, p)))
				if err == nil {
					return nil
				}
				if !slices.Contains(faults, err.Error()) {
					faults = append(faults, err.Error())
				}
			}
		}
	}
	return faults
}
