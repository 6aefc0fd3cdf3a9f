package card

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// Pool is a set of cards that can be found by name. It is safe for concurrent use.
type Pool struct {
	loaded []*entry // one for each full name, in order of name
	names  map[string]claim

	madeUp      []*Card
	madeUpNames map[string]claim // only names that no other card has
}

// claim is one card's claim to a name.
type claim struct {
	*entry
	position int // in entry.names
}

// beats prefers a card made for tournaments, then a full name to a front face and that to a back face.
func (c claim) beats(other claim) bool {
	return cmp.Or(
		cmp.Compare(max(c.standing, starter), max(other.standing, starter)),
		cmp.Compare(c.position, other.position),
		cmp.Compare(c.standing, other.standing),
	) < 0
}

func newEntry(c *Card, s standing) *entry { return &entry{names: c.names(), standing: s, decoded: c} }

// names are the card's full name, then those of its faces if there are several.
func (c *Card) names() []string {
	names := []string{c.Name}
	if len(c.Faces) > 1 {
		for _, face := range c.Faces {
			names = append(names, face.Name)
		}
	}
	return names
}

// NewPool indexes lists of cards beside the starter cards, and learns their subtypes. Of cards with the same name and
// standing, the first in the last list is kept. With no cards it is the starter pool.
func NewPool(lists ...[]*Card) *Pool {
	cards := distinct(lists)
	entries := make([]*entry, len(cards))
	for i, c := range cards {
		entries[i] = newEntry(c, c.standing())
	}
	learnSubtypes(teachingLines(cards))
	return index(entries)
}

// distinct keeps the best card of each full name, in order of name.
func distinct(lists [][]*Card) []*Card {
	var cards []*Card
	places := map[string]int{}
	for _, list := range slices.Backward(lists) {
		for _, c := range list {
			key := Key(c.Name)
			if i, seen := places[key]; !seen {
				places[key] = len(cards)
				cards = append(cards, c)
			} else if c.standing() < cards[i].standing() {
				cards[i] = c
			}
		}
	}
	slices.SortFunc(cards, func(a, b *Card) int { return strings.Compare(a.Name, b.Name) })
	return cards
}

var meldsInto = regexp.MustCompile(`meld them into ([^.]+)\.`)

// card is an entry's card. One that melds gets the face that it names, which card data lists as a card of its own.
func (p *Pool) card(e *entry) *Card {
	c := e.card()
	if c.Layout != "meld" || c.Melded != nil || len(c.Faces) != 1 {
		return c
	}
	e.completing.Do(func() {
		e.complete = c
		if named := meldsInto.FindStringSubmatch(c.Faces[0].Text); named != nil {
			if result, ok := p.names[Key(named[1])]; ok {
				e.complete = new(*c)
				e.complete.Melded = &result.card().Faces[0]
			}
		}
	})
	return e.complete
}

func index(loaded []*entry) *Pool {
	p := &Pool{loaded: loaded, names: make(map[string]claim, len(loaded))}
	for _, e := range slices.Concat(loaded, starterEntries()) {
		for position, name := range e.names {
			key, c := Key(name), claim{e, position}
			if held, taken := p.names[key]; !taken || c.beats(held) {
				p.names[key] = c
			}
		}
	}
	if len(loaded) == 0 {
		p.loaded = starterEntries()
	}
	return p
}

var starterEntries = sync.OnceValue(func() []*entry {
	var entries []*entry
	for _, c := range distinct([][]*Card{starters().cards}) {
		entries = append(entries, newEntry(c, starter))
	}
	return entries
})

// WithMadeUp gives a pool that also finds these cards, in place of any made-up cards that this one has. A made-up card
// never takes a name from a loaded or starter card, nor from one earlier in the list.
func (p *Pool) WithMadeUp(cards []*Card) *Pool {
	with := &Pool{loaded: p.loaded, names: p.names, madeUpNames: map[string]claim{}}
	for _, c := range cards {
		e := newEntry(c, unrated)
		for position, name := range e.names {
			if _, taken := with.claim(name); !taken {
				with.madeUpNames[Key(name)] = claim{e, position}
			}
		}
		if held, _ := with.claim(c.Name); held.entry == e {
			with.madeUp = append(with.madeUp, c)
		}
	}
	learnSubtypes(teachingLines(with.madeUp))
	return with
}

// MadeUp lists the cards that WithMadeUp added, which All leaves out.
func (p *Pool) MadeUp() []*Card { return slices.Clone(p.madeUp) }

// IsMadeUp reports whether WithMadeUp added this card.
func (p *Pool) IsMadeUp(c *Card) bool { return slices.Contains(p.madeUp, c) }

func (p *Pool) claim(name string) (claim, bool) {
	key := Key(name)
	c, ok := p.names[key]
	if !ok {
		c, ok = p.madeUpNames[key]
	}
	return c, ok
}

// claims yields every folded name and its card.
func (p *Pool) claims(yield func(string, claim) bool) {
	for _, names := range []map[string]claim{p.names, p.madeUpNames} {
		for key, c := range names {
			if !yield(key, c) {
				return
			}
		}
	}
}

// Lookup finds a card by its full name or a face's, in any spelling that Key folds together.
func (p *Pool) Lookup(name string) (*Card, bool) {
	c, ok := p.claim(name)
	if !ok {
		return nil, false
	}
	return p.card(c.entry), true
}

// Find is Lookup with an error that suggests what may have been meant.
func (p *Pool) Find(name string) (*Card, error) {
	if c, ok := p.Lookup(name); ok {
		return c, nil
	}
	if near := p.Suggest(name); near != "" {
		return nil, fmt.Errorf("no card named %q; did you mean %q?", name, near)
	}
	if p.StarterOnly() {
		return nil, fmt.Errorf("no card named %q among the starter cards; run `verbatim update` to get the rest", name)
	}
	return nil, fmt.Errorf("no card named %q; check the spelling, or run `verbatim update` if the card is new", name)
}

// StarterOnly reports whether no cards were loaded beside the starter cards.
func (p *Pool) StarterOnly() bool { return p.loaded[0].standing == starter }

// Suggest gives the name that is a few typing mistakes from this one, or else the shortest that begins with it. It
// gives "" if there is none.
func (p *Pool) Suggest(name string) string {
	key := Key(name)
	slack := min(len(key)/4, 3)
	best, least := "", 0
	for other, c := range p.claims {
		cost := slack + 1
		if extra := len(other) - len(key); -slack <= extra && extra <= slack {
			cost = distance(key, other)
		}
		if cost > slack {
			if slack == 0 || !strings.HasPrefix(other, key) {
				continue
			}
			cost = len(other)
		}
		if spelling := c.names[c.position]; c.standing != token && (best == "" || cost < least || cost == least && spelling < best) {
			best, least = spelling, cost
		}
	}
	return best
}

// Len is how many cards All lists.
func (p *Pool) Len() int {
	n := 0
	for _, e := range p.loaded {
		if e.standing != token {
			n++
		}
	}
	return n
}

// All lists the loaded cards in order of name, one for each full name and without tokens. It lists the starter cards
// only if no others were loaded.
func (p *Pool) All() []*Card {
	cards := make([]*Card, 0, len(p.loaded))
	for _, e := range p.loaded {
		if e.standing != token {
			cards = append(cards, p.card(e))
		}
	}
	return cards
}
