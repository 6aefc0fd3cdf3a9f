package game

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Permanents that are several cards: melded (CR 712.4) or merged (CR 730). Each card or token is kept as a row that is gone,
// and has a successor of its own when the permanent leaves.

// The reasons for asking about such a permanent.
const (
	WhyMergeOnTop Why = "put the mutating spell on top"
	WhyExileOrder Why = "order cards in exile" // the first gets the latest timestamp
)

type (
	// components is the key of the note that lists a permanent's cards and tokens, topmost first.
	components struct{}
	// siblings is the key of the note on what such a permanent has become. It lists the permanent, then the other cards.
	siblings struct{}
	// coveredFace is the key of the note that keeps the front of a face-down card that has a face-up one on top of it.
	coveredFace struct{}
)

func (o *Object) components() []ID {
	if o.details == nil {
		return nil
	}
	return o.note(components{}).ids
}

// Components lists the cards and tokens of a melded or merged permanent, topmost first; it is nil for any other object.
func (o *Object) Components() []ID { return o.components() }

// asComponent records the card or token that represents an object.
func (g *Game) asComponent(o *Object) ID {
	part := g.successor(o, mtg.Battlefield)
	if part.is(isCopy) {
		part.flags = part.flags&^isCopy | isToken // CR 608.3f
	}
	part.flags |= gone
	g.deadRows++
	return part.id
}

// compose makes a permanent of its components. It is a token if the topmost is (CR 730.2d), and a commander if any is
// (CR 903.3b, 903.3c). It goes by the number of its commander, for combat damage, or else of its topmost card.
func (g *Game) compose(o *Object, parts []ID) {
	o.card, o.flags = 0, o.flags&^(isToken|isCommander)|g.Object(parts[0]).flags&isToken
	for _, id := range parts {
		if part := g.Object(id); o.card == 0 || part.is(isCommander) && !o.is(isCommander) {
			o.card, o.flags = part.card, o.flags|part.flags&isCommander
		}
	}
	o.setNote(note{key: components{}, ids: parts})
}

// otherCards lists the numbers of a permanent's cards, but for the one that it goes by.
func (g *Game) otherCards(o *Object) (cards []int32) {
	for _, id := range o.components() {
		if card := g.Object(id).card; card != 0 && card != o.card {
			cards = append(cards, card)
		}
	}
	return cards
}

// separate puts each component of a permanent that has left into its zone (CR 712.21, 730.3).
func (g *Game) separate(e *event, parts []ID, results *batch) {
	var became []ID
	for _, id := range parts {
		part, one := g.Object(id), *e
		if one.object = part; e.to == mtg.Command && e.arrival.boundFor != 0 && !part.is(isCommander) { // CR 903.9c
			one.to = e.arrival.boundFor
		}
		if part.card != 0 && e.arrival.cardsTo != 0 {
			one.to = e.arrival.cardsTo
		}
		part.seen = e.object.seen
		if one.to == mtg.Library {
			part.seen &= part.owner.bit()
		}
		g.arrive(&one, results)
		became = append(became, one.after.id)
	}
	// The event tells of what went where it says: a card, rather than a token that is about to cease to exist.
	rank := func(id ID) int {
		switch o := g.Object(id); {
		case o.zone != e.to:
			return 2
		case o.card == 0:
			return 1
		}
		return 0
	}
	slices.SortStableFunc(became, func(a, b ID) int { return rank(a) - rank(b) })
	e.after, e.object.next = g.Object(became[0]), became[0]
	became[0] = e.object.id
	e.after.setNote(note{key: siblings{}, ids: became})
}

// orderComponents is the components in the order in which they arrive, which a player chooses (CR 730.3a, 730.3b).
func (g *Game) orderComponents(e *event) []ID {
	parts := g.ids.join(e.object.components())
	cards := g.where(parts, func(o *Object) bool { return o.card != 0 })
	why, chooser := WhyGraveyardOrder, e.object.owner
	switch {
	case len(cards) < 2 || e.to&(mtg.Library|mtg.Graveyard|mtg.Exile) == 0:
		return parts
	case e.to == mtg.Library:
		why = WhyLibraryOrder
	case e.to == mtg.Exile:
		if why = WhyExileOrder; e.player != NoSeat {
			chooser = e.player
		}
	}
	q := g.question(Order, why, chooser, nil)
	q.offer(cards)
	if cards = g.picked(cards, g.askOrder(q)); e.arrival.position >= 0 {
		slices.Reverse(cards)
	}
	return g.union(cards, parts)
}

// otherParts lists the other cards that a permanent has become besides o, if the ability can follow it (CR 730.3c).
func (g *Game) otherParts(f *frame, o *Object) []ID {
	if ids := o.note(siblings{}).ids; ids != nil && slices.Contains(f.moved, ids[0]) {
		return ids[1:]
	}
	return nil
}

// eachOtherPart calls yield with each such card that a selection takes in, until it returns false.
func (g *Game) eachOtherPart(s *selection, f *frame, yield func(ID) bool) bool {
	known := s.known
	if s.cause == nil && known == nil { // the cards of a permission
		known = s.list
	}
	if known == nil || !slices.ContainsFunc(f.moved, func(id ID) bool { return g.Object(id).components() != nil }) {
		return true
	}
	named := known(g, f)
	for _, id := range named {
		for o := g.Object(id); ; o = g.Object(o.next) {
			for _, part := range g.otherParts(f, o) {
				card := g.latest(f, part)
				if slices.ContainsFunc(named, func(id ID) bool { return g.same(f, id, card) }) {
					continue // the selection has it already
				}
				if (s.knownFits == nil || s.knownFits(g, f, card)) && !yield(part) {
					return false
				}
			}
			if o.next == 0 || !slices.Contains(f.moved, o.id) {
				break
			}
		}
	}
	return true
}

// divertsCardsOnly says whether a replacement effect applies to a merged token only for the cards in it (CR 730.3e).
func (g *Game) divertsCardsOnly(f *frame, o *Object) bool {
	if !o.is(isToken) || o.card == 0 || f.source.continuous == nil || f.source.pattern.object == nil {
		return false
	}
	card := o.card
	o.card = 0
	applies := f.source.pattern.object(g, f, o)
	o.card = card
	return !applies
}

// noticeParts tells triggers and history of the other cards that a permanent has become. They count as cards that have
// arrived, but only one permanent has left (CR 712.21e), so they come from nowhere.
func (g *Game) noticeParts(e *event, start int) {
	if e.kind != evMoves || e.after == nil || e.object.components() == nil {
		return
	}
	for _, id := range e.after.note(siblings{}).ids[1:] {
		o := g.Object(id)
		more := g.records.one(event{kind: evMoves, verb: ir.Put, player: e.player, object: o, after: o, other: e.other, to: o.zone, amount: 1})
		if g.uses.remembers&evMoves.bit() != 0 {
			g.recordEvent(more)
			g.history[more.recorded-1].after = g.freeze(o)
		}
		g.notice(more, false, start)
	}
}

func init() { layouts[ir.Meld] = layout{1, func(*linker, *Def) {}} }

// melding is a linked ir.Melding.
type melding struct {
	first, second string
	face          *Traits
}

func (l *linker) melding(m *ir.Melding) *melding {
	if m == nil {
		return nil
	}
	power, _ := m.Into.Power.(ir.Number)
	toughness, _ := m.Into.Toughness.(ir.Number)
	t := &Traits{
		Name: m.Into.Name, Types: m.Into.Types, Subtypes: m.Into.Subtypes, Colors: m.Into.Colors,
		Power: power.N, Toughness: toughness.N, Loyalty: m.Loyalty,
	}
	front := l.faceName
	l.faceName = t.Name
	l.giveAbilities(t, m.Into.Abilities)
	l.faceName = front
	return &melding{first: m.First, second: m.Second, face: t}
}

// pair is the two cards if they are the meld pair, and otherwise nothing (CR 701.42b).
func (m *melding) pair(g *Game, ids []ID) []ID {
	var pair []ID
	for _, name := range []string{m.first, m.second} {
		i := slices.IndexFunc(ids, func(id ID) bool {
			o := g.Object(id)
			return o.card != 0 && o.def.layout == ir.Meld && o.def.Name == name
		})
		if i < 0 {
			return nil
		}
		pair = append(pair, ids[i])
	}
	return pair
}

// meldWith is the other card of a pair, and the face that the two make.
type meldWith struct {
	partner ID
	face    *Traits
}

// meld makes an entering permanent the combined back face. Its mana value is that of the two cards, and a copy's is 0
// (CR 712.8g).
func (g *Game) meld(n, first *Object, m *meldWith) {
	second := g.Object(m.partner)
	n.base = g.traits.one(*m.face)
	n.base.copiable, n.base.ManaValue = m.face, first.def.whole.ManaValue+second.def.whole.ManaValue
	g.compose(n, g.ids.join(nil, g.asComponent(first), g.asComponent(second)))
}

// merging is the effect by which a spell is part of a permanent. Its edit has the spell's characteristics, and an x of 1 if
// the spell is on top.
var merging = &continuous{class: modifies, modification: modification{changes: []*change{{layer: layerCopy}}, layers: layerCopy.bit()}}

// mergeSpell resolves a mutating creature spell onto its target (CR 702.140c, 730.2).
func (g *Game) mergeSpell(spell, host *Object) {
	f := g.push(held{}, spell.id, spell.controller)
	onTop := g.confirm(WhyMergeOnTop, spell.controller, f, nil)
	g.pop()
	if g.logging() {
		g.logf("702.140c", "%v merges with %v, "+map[bool]string{true: "on top", false: "underneath"}[onTop], spell, host)
	}
	parts := host.components()
	if parts == nil {
		parts = only(g.asComponent(host))
	}
	added := edit{change: merging.changes[0], traits: g.traits.one(*spell.now.copiableValues())}
	if onTop {
		added.x, parts = 1, g.concat(only(g.asComponent(spell)), parts)
		if host.is(faceDown) { // CR 730.2e
			host.setNote(note{key: coveredFace{}, name: host.base})
			host.base, host.seen, host.flags = host.unmodified(), everyone, host.flags&^(faceDown|manifested)
			g.resource(host)
			g.expose()
		}
	} else {
		parts = g.concat(parts, only(g.asComponent(spell)))
	}
	g.compose(host, parts)
	g.carryEffectsOver(spell, host) // CR 702.140f
	g.lift(spell)
	spell.next = host.id
	g.effects = append(g.effects, lasting{
		continuous: merging, context: &context{self: host.id, you: host.controller}, affected: only(host.id),
		edits: []edit{added}, until: until{duration: forever}, stamp: g.tick(),
	})
	mutations := host.note(designation(ir.Mutated))
	mutations.n++
	host.setNote(mutations)
	g.changed(readEffects | readBoard)
	g.announce(event{kind: evPerforms, name: "mutate", player: host.controller, object: host, amount: 1})
}

// merged is the characteristics of the topmost of a permanent and a spell, with the abilities of both (CR 702.140e).
func (g *Game) merged(permanent *Traits, spell *edit) *Traits {
	top, under := permanent, spell.traits
	if spell.x == 1 {
		top, under = under, top
	}
	t := g.traits.one(*top)
	t.abilities, t.copiable = g.helds.join(top.abilities, under.abilities...), nil
	for _, h := range under.abilities {
		for i := range h.constant {
			h.constant[i].apply(g, t)
		}
	}
	t.abilities = withLandAbilities(t)
	t.summarize()
	return t
}
