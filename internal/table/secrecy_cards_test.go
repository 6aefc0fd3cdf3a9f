package table

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/deck"
)

// The cards of the secrecy test. Each card of a game has a name of its own, so a name in a message is one physical card.

var marker = regexp.MustCompile(`Zq[a-z]{4}`)

// A class is designs that can stand in for each other while they are hidden: the same searches find them, and the same
// things can be done with them face down.
type class int

const (
	lands class = iota
	morphs
	disguises
	foretold
	creatures
	spells
	blanks
)

type design struct {
	class class
	face  card.Face
}

func creature(c class, cost, kind, size, text string) design {
	power, toughness, _ := strings.Cut(size, "/")
	return design{c, card.Face{Cost: cost, Type: "Creature — " + kind, Power: power, Toughness: toughness, Text: text}}
}

func spell(c class, cost, kind, text string) design {
	return design{c, card.Face{Cost: cost, Type: kind, Text: text}}
}

var madeUp = []design{
	spell(lands, "", "Basic Land", "{T}: Add {G}{G}."),
	spell(lands, "", "Basic Land", "{T}: Add {R}{W}."),
	spell(lands, "", "Basic Snow Land", "{T}: Add {U}{B}{C}."),

	creature(morphs, "{4}{G}", "Beast", "4/4", "Trample\nMorph {2}"),
	creature(morphs, "{5}", "Wizard", "1/3", "Morph {7}\nWhen this creature is turned face up, draw a card."),
	creature(morphs, "{6}{B}", "Zombie", "5/1", "Deathtouch\nMorph—Pay 2 life."),
	creature(disguises, "{4}{W}", "Detective", "3/3", "Vigilance\nDisguise {5}"),
	creature(disguises, "{5}{R}", "Goblin", "4/1", "Disguise {1}"),

	spell(foretold, "{5}{U}", "Instant", "Scry 2, then draw a card.\nForetell {3}"),
	spell(foretold, "{6}", "Sorcery", "You gain 3 life.\nForetell {8}"),
	spell(foretold, "{4}{R}", "Enchantment", "Creatures you control get +1/+0.\nForetell {1}"),

	creature(creatures, "{2}", "Bird", "1/1", "Flash\nFlying"),
	creature(creatures, "{1}", "Scout", "1/2", "You may look at the top card of your library any time."),
	creature(creatures, "{2}", "Elf", "2/2", "Play with the top card of your library revealed."),
	creature(creatures, "{2}", "Rogue", "2/1", "When this creature enters, look at target opponent's hand."),
	creature(creatures, "{3}", "Shapeshifter", "1/1", "You may have this creature enter as a copy of any creature on the battlefield."),
	creature(creatures, "{7}", "Wurm", "6/6", "Basic landcycling {1}"),
	creature(creatures, "{1}", "Construct", "0/2", "{T}: Exile the top card of your library face down."),
	creature(creatures, "{1}", "Wizard", "0/2", "Whenever a player casts a creature spell, copy that spell."),

	spell(spells, "{1}", "Sorcery", "Manifest the top card of your library."),
	spell(spells, "{1}", "Sorcery", "Manifest dread."),
	spell(spells, "{2}", "Sorcery", "Cloak the top card of your library."),
	spell(spells, "{1}", "Sorcery", "Search your library for a card, put that card into your hand, then shuffle."),
	spell(spells, "{1}", "Instant", "Search your library for a card, then shuffle and put that card on top."),
	spell(spells, "{1}", "Sorcery", "Search your library for a creature card, reveal it, put it into your hand, then shuffle."),
	spell(spells, "{1}", "Sorcery", "Search your library for a basic land card, put it onto the battlefield, then shuffle."),
	spell(spells, "{3}", "Sorcery", "Search target opponent's library for a card and exile it. Then that player shuffles."),
	spell(spells, "{1}", "Instant", "Scry 3."),
	spell(spells, "{1}", "Sorcery", "Surveil 2, then draw a card."),
	spell(spells, "{1}", "Instant", "Draw three cards, then put two cards from your hand on top of your library in any order."),
	spell(spells, "{1}", "Instant", "Look at the top four cards of your library. Put one of them into your hand and the rest on the bottom of your library in a random order."),
	spell(spells, "{1}", "Sorcery", "Look at the top three cards of target player's library, then put them back in any order."),
	spell(spells, "{1}", "Sorcery", "Look at target player's hand.\nDraw a card."),
	spell(spells, "{2}", "Sorcery", "Target opponent reveals their hand. You choose a nonland card from it. That player discards that card."),
	spell(spells, "{1}", "Sorcery", "Target player discards a card at random."),
	spell(spells, "{1}", "Enchantment", "Hideaway 4"),
	spell(spells, "{1}", "Instant", "Return target creature to its owner's hand."),
	spell(spells, "{2}", "Instant", "Put target creature on top of its owner's library."),
	spell(spells, "{2}", "Sorcery", "Gain control of target creature."),
	spell(spells, "{2}", "Sorcery", "Create a token that's a copy of target creature."),
	spell(spells, "{1}", "Instant", "Counter target spell."),
	spell(spells, "{2}", "Sorcery", "You may put a card you own from outside the game into your hand."),
	spell(spells, "{1}", "Artifact", "As this artifact enters, choose a card name."),

	spell(blanks, "{3}", "Enchantment", "Whistle a merry tune."),
}

// designs is madeUp, then the plain starter cards.
var designs = sync.OnceValue(func() []design {
	all := slices.Clone(madeUp)
	for _, c := range starters.Pool().All() {
		switch f := c.Faces[0]; {
		case c.Layout != "normal" || strings.Contains(f.Type, "Land") || strings.Contains(f.Type, "Legendary"):
		case strings.Contains(f.Type, "Creature"):
			all = append(all, design{creatures, f})
		default:
			all = append(all, design{spells, f})
		}
	}
	return all
})

// printed caches the cards, so that each is compiled once.
var printed sync.Map

// press prints the cards of one game, no two with the same name.
type press struct {
	*rand.Rand
	copies map[int]int // by design
	class  map[string]class
}

// card prints a card of a class. Made-up designs are chosen more often than starter cards.
func (p *press) card(of class) *card.Card {
	from := designs()
	if p.IntN(4) > 0 {
		from = madeUp
	}
	for {
		if i := p.IntN(len(from)); from[i].class == of {
			return p.print(i)
		}
	}
}

func (p *press) print(i int) *card.Card {
	p.copies[i]++
	n := p.copies[i]
	name := fmt.Sprintf("Zq%c%c%c%c", 'a'+n%26, 'a'+i%26, 'a'+i/26, 'a'+n/26)
	f := designs()[i].face
	if f.Name != "" {
		f.Text = strings.ReplaceAll(f.Text, f.Name, name)
	}
	// Automatic payment keeps the colours that a hand needs, as a player would, so no card here needs any.
	for _, colour := range "WUBRG" {
		if symbol := "{" + string(colour) + "}"; strings.Contains(f.Cost, symbol) {
			f.Cost, f.Indicator = strings.ReplaceAll(f.Cost, symbol, "{1}"), f.Indicator+string(colour)
		}
	}
	f.Name, p.class[name] = name, designs()[i].class
	c, _ := printed.LoadOrStore(name, &card.Card{Name: name, Layout: "normal", Faces: []card.Face{f}})
	return c.(*card.Card)
}

func (p *press) section(counts map[class]int) (s deck.Section) {
	for of := lands; of <= blanks; of++ {
		for range counts[of] {
			c := p.card(of)
			s = append(s, deck.Entry{Count: 1, Name: c.Name, Card: c})
		}
	}
	return s
}

func (p *press) deck() *deck.Deck {
	return &deck.Deck{
		Main:      p.section(map[class]int{lands: 11, morphs: 3, disguises: 1, foretold: 3, creatures: 5, spells: 12, blanks: 1}),
		Sideboard: p.section(map[class]int{creatures: 1, spells: 1, blanks: 1}),
	}
}

// disguise is a deck in which the cards that are to be changed are others of their classes.
// In a player's own deck, whether a card reaches the sideboard is no secret from them, and stays as it is.
func (p *press) disguise(d *deck.Deck, own bool, change func(name string) bool) *deck.Deck {
	wishes := func(c *card.Card) bool { return own && strings.Contains(c.Faces[0].Text, "outside the game") }
	other := func(from deck.Section) (s deck.Section) {
		for _, e := range from {
			if !wishes(e.Card) && change(e.Name) {
				if c := p.card(p.class[e.Name]); !wishes(c) {
					e.Card, e.Name = c, c.Name
				}
			}
			s = append(s, e)
		}
		return s
	}
	return &deck.Deck{Main: other(d.Main), Sideboard: other(d.Sideboard)}
}
