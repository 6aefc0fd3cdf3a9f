package scenario

import (
	"iter"
	"regexp"
	"slices"
	"strings"

	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// name is how a scenario refers to an object, a player, an ability or a word.
type name struct{ text, key string }

func nameOf(text string) name { return name{text, card.Key(text)} }

func (n name) String() string { return n.text }

func (n name) given() bool { return n.key != "" }

func (n name) isLabel() bool { return strings.HasPrefix(n.key, "@") }

// key is card.Key, remembered: a search compares the same few names in every run.
func (t *table) key(text string) string {
	key, known := t.keys[text]
	if !known {
		key = card.Key(text)
		t.keys[text] = key
	}
	return key
}

// answersTo says whether the name fits the object or player.
func (p *play) answersTo(id game.ID, n name) bool {
	o := p.g.Object(id)
	switch {
	case id == 0:
		return false
	case n.key == "*":
		return true
	case o.IsPlayer():
		return p.key(p.players[o.Owner()].name) == n.key
	case o.IsAbility():
		item := p.g.StackItem(id)
		return p.answersTo(item.Source, n) || p.namesText(n, item.Text, item.Source)
	case n.isLabel():
		return p.labels[o.Card()] == n.key
	case n.key == "face-down":
		return o.FaceDown()
	}
	current := p.key(o.Traits().Name)
	if o.IsToken() && strings.TrimSuffix(current, " token") == strings.TrimSuffix(n.key, " token") {
		return true
	}
	// CR 709.4a: a split card has both its names.
	if left, right, split := strings.Cut(current, "/"); current == n.key || split && (left == n.key || right == n.key) {
		return true
	}
	return o.Zone() != mtg.Battlefield && o.Def() != nil &&
		(p.key(o.Def().Name) == n.key || p.key(o.Def().Faces()[0].Name) == n.key)
}

// namesText says whether a name stands for an ability's text. A player called A is not "At the beginning of …".
func (p *play) namesText(n name, text string, source game.ID) bool {
	isPlayer := slices.ContainsFunc(p.players, func(pl player) bool { return p.key(pl.name) == n.key })
	return !isPlayer && p.beginsWith(text, n.text, source)
}

var (
	reminder    = regexp.MustCompile(`\s*\([^)]*\)?`)
	abilityWord = regexp.MustCompile(`^[^-{:]+ - `)
	selfMention = regexp.MustCompile(`\bthis (creature|permanent|artifact|enchantment|land|planeswalker|battle|card|spell|token|` +
		`aura|equipment|vehicle|saga|class|case|siege|spacecraft|room)\b`)
)

// abilityText is some ability text, and the name of the object that has it.
type abilityText struct{ text, source string }

// folded writes ability text so that its spellings compare equal.
func (t *table) folded(a abilityText) string {
	text, known := t.texts[a]
	if known {
		return text
	}
	text = card.Key(strings.ReplaceAll(reminder.ReplaceAllString(a.text, ""), "−", "-"))
	if full := t.key(a.source); full != "" {
		short, _, _ := strings.Cut(full, ",")
		text = strings.NewReplacer(full, "~", short, "~").Replace(text)
	}
	text = selfMention.ReplaceAllString(text, "~")
	t.texts[a] = text
	return text
}

// beginsWith says whether the text of a source's ability begins as the scenario writes it.
func (p *play) beginsWith(text, beginning string, source game.ID) bool {
	return p.textBegins(abilityText{text, p.g.Object(source).Traits().Name}, beginning)
}

func (t *table) textBegins(a abilityText, beginning string) bool {
	for _, sourceName := range []string{"", a.source} {
		whole, start := t.folded(abilityText{a.text, sourceName}), t.folded(abilityText{beginning, sourceName})
		if start != "" && strings.HasPrefix(whole, start) {
			return true
		}
		if label := abilityWord.FindString(start); label != "" && strings.HasPrefix(whole, start[len(label):]) {
			return true
		}
	}
	return false
}

// objectsIn yields the objects in some zones, every player's.
func (p *play) objectsIn(zones mtg.Zones) iter.Seq[*game.Object] {
	return func(yield func(*game.Object) bool) {
		for zone := mtg.Library; zone != 0; zone <<= 1 {
			for seat := range game.Seat(len(p.players)) {
				if zone&zones == 0 || seat > 0 && zone >= mtg.Exile {
					break
				}
				for _, id := range p.g.Zone(zone, seat) {
					if !yield(p.g.Object(id)) {
						return
					}
				}
			}
		}
	}
}

// find lists the objects in some zones that answer to a name.
func (p *play) find(zones mtg.Zones, n name) []game.ID {
	var ids []game.ID
	for o := range p.objectsIn(zones) {
		if p.answersTo(o.ID(), n) {
			ids = append(ids, o.ID())
		}
	}
	return ids
}
