package game

import (
	"reflect"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Part identifies something of a card that can be seen to work: an ability, or a way to play cards that it grants. Parts
// can be compared.
type Part struct {
	ability *ability
	way     *way
}

// Ability is what the part means, or nil if it is a way to play cards.
func (p Part) Ability() ir.Ability {
	if p.ability == nil {
		return nil
	}
	return p.ability.meaning
}

// Progress is how far a Part got.
type Progress uint8

// The degrees of progress.
const (
	Unseen    Progress = iota
	Offered            // it was among a player's actions; the agent sees that, and the observer is not told
	Triggered          // it waited to go on the stack
	Worked             // it resolved, was used, or changed, forbade, replaced or allowed something
)

// observation is who watches abilities at work.
type observation struct {
	// Observer, if set, is told of each Part that triggers or works, perhaps many times. It must not use the game.
	Observer func(Part, Progress)
}

// PartInfo describes a Part.
type PartInfo struct {
	Part
	Face       int
	Text       string
	Meaning    ir.Ability // the ability, or the one that grants the way
	Permission bool       // it is a way to play cards
	Mana       bool       // it is a mana ability

	relinked []Part // the same way, where its words were linked more than once
}

// Is says whether this describes a part.
func (info *PartInfo) Is(p Part) bool { return info.Part == p || slices.Contains(info.relinked, p) }

// Parts lists the card's abilities, with those that a keyword stands for in its place, and the ways to play cards that
// they grant. The caller must not change the list.
func (d *Def) Parts() []PartInfo { return d.parts }

// noteParts lists one printed ability, given as linked with all that it stands for, and the ways that were linked for it.
func (l *linker) noteParts(linked []held, ways []*way) {
	printed := linked[0]
	for _, h := range linked {
		if keyword, ok := h.meaning.(ir.Keyword); !ok || len(keyword.Abilities) == 0 {
			l.parts = append(l.parts, PartInfo{Part: Part{ability: h.ability}, Face: l.faceIndex, Text: h.text, Meaning: h.meaning, Mana: h.isMana})
		}
	}
	first := len(l.parts)
	for _, w := range ways {
		if i := slices.IndexFunc(l.parts[first:], func(p PartInfo) bool { return reflect.DeepEqual(p.way.Way, w.Way) }); i >= 0 {
			l.parts[first+i].relinked = append(l.parts[first+i].relinked, Part{way: w})
			continue
		}
		l.parts = append(l.parts, PartInfo{Part: Part{way: w}, Face: l.faceIndex, Text: printed.text, Meaning: printed.meaning, Permission: true})
	}
}

// Parts is what taking the action would use. Those that it lacks are zero.
func (a *Action) Parts() [4]Part {
	ways := a.ways()
	return [4]Part{{ability: a.ability.ability}, {way: ways[0]}, {way: ways[1]}, {way: a.form}}
}

const spellKeywords = Flash | Convoke | Improvise | Delve | SplitSecond

// InPlaceOn says whether the part works just by being there, and the object has it where it works. Such are the keywords
// that the rules consult, and the abilities that define a fixed colour or subtype. So is the enchant ability of a back
// face, which may have no way to be cast.
func (p Part) InPlaceOn(o *Object) bool {
	a := p.ability
	if a != nil && a.kind == enchantAbility && o.face > 0 && o.def.layout == ir.Transforming {
		return o.host != 0 && slices.Contains(o.now.abilities, held{ability: a})
	}
	if a == nil || a.kind != keywordAbility && (len(a.constant) == 0 || len(a.effects) > 0) {
		return false
	}
	zone := mtg.Battlefield
	if a.bit&spellKeywords != 0 || !o.isType(mtg.PermanentTypes) {
		zone = mtg.Stack
	}
	return o.zone == zone && slices.Contains(o.now.abilities, held{ability: a})
}

func (g *Game) observe(a *ability, how Progress) {
	if g.Observer != nil && a != nil {
		g.Observer(Part{ability: a}, how)
	}
}

// observePlay reports what allowed a card to be played.
func (g *Game) observePlay(a *Action) {
	if g.Observer == nil {
		return
	}
	for _, by := range [2]*active{&a.permit, &a.alt} {
		if by.continuous != nil {
			g.Observer(Part{way: by.way}, Worked)
			g.observe(by.from.ability, Worked)
		}
	}
}

// observePayment reports the static abilities that had a part in a spell or ability whose total cost is locked in.
func (g *Game) observePayment(p *proposal) {
	if g.Observer == nil || p.event.kind == 0 {
		return
	}
	g.eachApplying(costChanges, &p.event, p.event.object, func(a *active, f *frame) bool {
		priced := p.due.size() > 0 || len(p.manaCost) > 0 || slices.ContainsFunc(p.parts, func(x part) bool { return len(x.cost.mana) > 0 })
		if priced && a.amount(g, f) > 0 {
			g.observe(a.from.ability, Worked)
		}
		return true
	})
	if p.event.kind != evCasts {
		return
	}
	for _, extra := range slices.Concat(p.extraCosts(false), p.extraCosts(true)) {
		if slices.ContainsFunc(p.parts, func(x part) bool { return x.cost == extra.cost || slices.Contains(extra.cost.options, x.cost) }) {
			g.observe(extra.from.ability, Worked)
		}
	}
	for _, grant := range g.grantsFor(p.f.you, p.o) {
		g.observe(grant.from.ability, Worked)
	}
}

// applyObserved makes one change of a static ability, and reports the ability if the object is then different.
func (g *Game) applyObserved(by *ability, e *edit, o *Object) {
	was, controller := *o.now, o.controller
	g.applyEdit(e, o, true)
	now := o.now
	if o.controller != controller || now.Power != was.Power || now.Toughness != was.Toughness || now.Types != was.Types ||
		now.Colors != was.Colors || now.Name != was.Name || now.AllCreatureTypes != was.AllCreatureTypes ||
		!slices.Equal(now.Subtypes, was.Subtypes) || !slices.Equal(now.abilities, was.abilities) {
		g.observe(by, Worked)
	}
}

// observeRule reports a change to a rule that has been consulted for o. Most are consulted only when they decide the
// matter; for the others, the usual rule must give another answer.
func (g *Game) observeRule(c *continuous, f *frame, o *Object) {
	if g.Observer == nil {
		return
	}
	decides := true
	switch c.rule {
	case extraLands:
		decides = g.players[o.owner].landsPlayed > 0
	case handSize:
		decides = len(g.Zone(mtg.Hand, o.owner)) > usualHandSize+min(c.amount(g, f), 0)
	case noHandSize:
		decides = len(g.Zone(mtg.Hand, o.owner)) > usualHandSize
	case handSizeIs:
		decides = len(g.Zone(mtg.Hand, o.owner)) > min(c.amount(g, f), usualHandSize)
	case castAsSorcery:
		decides = g.timingFor(o.owner) != sorceryTime
	case damageByToughness:
		decides = o.now.Power != o.now.Toughness
	case untapsAlways:
		decides = o.is(tapped)
	case noLegendRule:
		decides = slices.ContainsFunc(g.battlefield(), func(id ID) bool {
			twin := g.Object(id)
			return twin != o && twin.controller == o.controller && twin.now.Name == o.now.Name
		})
	default:
	}
	if decides {
		g.observe(f.ability, Worked)
	}
}
