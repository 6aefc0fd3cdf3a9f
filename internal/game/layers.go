package game

import (
	"cmp"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// layering is one continuous effect during a rebuild of the layers.
type layering struct {
	*continuous
	from     held   // the static ability, if it is one
	edits    []edit // otherwise, its changes, which were fixed as it was created
	affected []ID
	self     ID
	stamp    int32
	begun    bool      // it has applied in some layer, and keeps its objects (CR 613.6)
	pending  layerMask // the layers in which it has yet to apply
}

// relayer works out every object's characteristics afresh (CR 613).
func (g *Game) relayer() {
	g.wasLayers, g.modified = g.modified, g.wasLayers[:0]
	for _, id := range g.wasLayers {
		if o := g.Object(id); !o.is(gone) {
			if !o.is(phasedOut) || !slices.Contains(g.phased, id) { // otherwise it is known as it last was (CR 608.2h, 702.26b)
				o.now, o.controller = o.unmodified(), o.baseController
			}
			o.flags &^= layered
		}
	}
	g.layerReads, g.layering, g.defined = 0, g.layering[:0], g.defined[:0]
	g.gatherLasting()
	g.applyLayer(layerCopy)
	g.gatherStatics()
	var wanted layerMask
	for i := range g.layering {
		wanted |= g.layering[i].pending
	}
	for l := layerControl; l <= layerSwitch; l++ {
		if l == layerBoost {
			g.applySizeCounters()
		}
		if wanted&l.bit() != 0 {
			g.applyLayer(l)
			if l == layerAbility {
				wanted = ^layerMask(0) // granted abilities may have added effects
			}
		}
	}
	for _, id := range g.modified {
		if o := g.Object(id); o.zone == mtg.Battlefield && !o.isType(mtg.Creature) { // CR 208.3
			o.now.Power, o.now.Toughness = 0, 0
		}
	}
	if len(g.layering) > 0 || len(g.modified) > 0 {
		g.layerReads |= readBoard
	}
	if g.previewed == nil {
		g.noticeChanges(g.wasLayers)
		g.noticeChanges(g.modified)
		if g.uses.reads&readSectors != 0 {
			g.dissolveSectors()
		}
	}
}

// unmodified is the object's characteristics before any continuous effect.
func (o *Object) unmodified() *Traits {
	switch {
	case !o.is(faceDown):
		return o.showing(o.base)
	case o.zone == mtg.Exile:
		return blankTraits // CR 406.3a
	}
	return cmp.Or(o.note(disguise{}).name, faceDownTraits)
}

// editable gives the object characteristics of its own to change.
func (g *Game) editable(o *Object) *Traits {
	if !o.is(layered) {
		o.flags |= layered
		g.modified = append(g.modified, o.id)
		copiable := o.now.copiableValues()
		o.now = g.traits.one(*o.now)
		o.now.copiable = copiable
	}
	return o.now
}

func (g *Game) gatherLasting() {
	for i := range g.effects {
		if e := &g.effects[i]; e.class == modifies {
			g.layering = append(g.layering, layering{
				continuous: e.continuous, edits: e.edits, affected: e.affected, stamp: e.stamp, begun: true, pending: e.layers,
			})
		}
	}
}

func (g *Game) gatherStatics() {
	for _, id := range g.sources {
		g.gatherFrom(g.Object(id), 0)
	}
	for _, id := range g.modified { // copies
		if o := g.Object(id); !o.is(indexed) {
			g.gatherFrom(o, 0)
		}
	}
	if o := g.previewed; o != nil && !o.is(layered) {
		g.gatherFrom(o, 0)
	}
	if g.uses.reads&readReconfigured != 0 {
		g.gatherReconfigured()
	}
	for _, zone := range g.counterZones() {
		for _, id := range zone {
			if o := g.Object(id); o.details != nil {
				g.gatherKeywordCounters(o)
				if g.uses.reads&readSuspects != 0 {
					g.gatherSuspicion(o)
				}
			}
		}
	}
}

// counterZones is the objects that may have counters on them (CR 122.1a, 122.1b).
func (g *Game) counterZones() [2][]ID {
	return [2][]ID{g.battlefield(), g.Zone(mtg.Exile, 0)}
}

// gatherFrom adds the effects of o's static abilities, from the one at index first on.
func (g *Game) gatherFrom(o *Object, first int) {
	if !o.present() || o.is(entering) && o != g.previewed {
		return
	}
	for _, h := range o.now.abilities[first:] {
		for _, c := range h.effects {
			if c.class != modifies || !h.worksFor(o) {
				continue
			}
			stamp := h.stampOn(o)
			g.layerReads |= c.reads
			if o.zone == mtg.Stack { // how it is cast is settled later
				g.layerReads |= readCards
			}
			g.layering = append(g.layering, layering{continuous: c, from: h, self: o.id, stamp: stamp, pending: c.layers})
		}
	}
}

// keywordCounters are the effects of the counters that grant a keyword (CR 122.1b).
var keywordCounters = map[mtg.Counter]*continuous{}

func init() {
	for _, name := range []string{
		"flying", "first strike", "double strike", "deathtouch", "haste", "hexproof", "indestructible", "lifelink",
		"menace", "reach", "shadow", "trample", "vigilance",
	} {
		kind, err := mtg.CounterNamed(name)
		if err != nil {
			panic(err)
		}
		keywordCounters[kind] = builtIn(func(l *linker) *continuous {
			return l.continuous(ir.Modify{What: ir.Self{}, Changes: []ir.Change{
				ir.AddAbilities{Abilities: []ir.Ability{ir.Keyword{Text: name, Name: name}}},
			}})
		})
	}
}

func (g *Game) gatherKeywordCounters(o *Object) {
	for _, p := range o.Piles() {
		if p.Kind == mtg.PlusOne {
			continue
		}
		if c := keywordCounters[p.Kind]; c != nil {
			g.layering = append(g.layering, layering{
				continuous: c, edits: []edit{{change: c.changes[0]}}, affected: only(o.id), stamp: p.stamp, begun: true, pending: c.layers,
			})
		}
	}
}

func (g *Game) applySizeCounters() {
	for _, zone := range g.counterZones() {
		for _, id := range zone {
			o := g.Object(id)
			for _, p := range o.Piles() {
				if power, toughness := p.Kind.Boost(); (power != 0 || toughness != 0) && o.isType(mtg.Creature) {
					t := g.editable(o)
					t.unboosted = t.baseSize()
					t.Power, t.Toughness = g.bounded(t.Power+power*p.Count), g.bounded(t.Toughness+toughness*p.Count)
					if g.tracing != nil && g.tracing.of == o {
						g.tracing.counters(p)
					}
				}
			}
		}
	}
}

func (e *layering) writes(l layer) (written reads) {
	for _, c := range e.changes {
		if c.layer == l {
			written |= c.writes
		}
	}
	return written
}

// needs is what the effect could depend on.
func (e *layering) needs() reads {
	if e.edits != nil {
		return 0
	}
	return e.reads | readExistence
}

// waits says whether effect i must wait for another in the layer.
func (g *Game) waits(i int, l layer) bool {
	return waitsAmong(len(g.layering), i, func(a, b int) bool { return g.layering[b].pending&l.bit() != 0 && g.depends(a, b, l) })
}

// depends tries effect j, to see whether that changes effect i (CR 613.8a).
func (g *Game) depends(i, j int, l layer) bool {
	a, b := g.layering[i], g.layering[j]
	if a.defining != b.defining || a.edits != nil || a.needs()&b.writes(l) == 0 && !g.cfg.NoCaches {
		return false
	}
	before := g.summarizeEffect(&a, l)
	if !b.begun {
		b.affected = g.affectedBy(&b)
	}
	type saved struct {
		now        *Traits
		flags      flags
		controller Seat
	}
	modified := len(g.modified)
	undo := make([]saved, len(b.affected))
	for k, id := range b.affected {
		o := g.Object(id)
		undo[k] = saved{o.now, o.flags, o.controller}
		if o.is(layered) {
			o.now = g.traits.one(*o.now)
		}
	}
	g.applyEffect(b, l, false)
	after := g.summarizeEffect(&a, l)
	for k, id := range slices.Backward(b.affected) {
		o := g.Object(id)
		o.now, o.flags, o.controller = undo[k].now, undo[k].flags, undo[k].controller
	}
	g.modified = g.modified[:modified]
	return before != after
}

// summarizeEffect hashes what an effect would apply to now, and what it would do.
func (g *Game) summarizeEffect(e *layering, l layer) (hash uint64) {
	affected := e.affected
	if !e.begun {
		affected = g.affectedBy(e)
	}
	f := g.pushOwn(e.from, g.Object(e.self))
	defer g.pop()
	for _, id := range affected {
		hash = mix(hash, uint64(id))
		f.hold(e.each, id)
		for _, c := range e.changes {
			if c.layer == l && c.abilities == nil {
				edit := g.workOut(c, f, 0)
				hash = mix(mix(hash, uint64(edit.x)), uint64(edit.y))
			}
		}
	}
	return hash
}

// affectedBy is what a static ability's effect applies to now; nothing, if the ability is gone or its condition is false.
func (g *Game) affectedBy(e *layering) []ID {
	source := g.Object(e.self)
	if source.is(layered) && !slices.Contains(source.now.abilities, e.from) {
		return nil
	}
	f := g.pushOwn(e.from, source)
	defer g.pop()
	if !e.from.cond.holds(g, f) {
		return nil
	}
	affected := e.what(g, f)
	if o := g.previewed; o != nil {
		included := slices.Contains(affected, o.id)
		if source == o { // it affects nothing else until it has entered
			affected = nil
		}
		if included || e.fits != nil && e.fits(g, f, o) {
			affected = g.union(affected, only(o.id))
		}
	}
	return affected
}

// applyEffect applies the part of an effect that belongs to the layer. Unless it is for real, static abilities that it
// grants add no effects.
func (g *Game) applyEffect(e layering, l layer, forReal bool) {
	var f *frame
	if e.edits == nil {
		f = g.pushOwn(e.from, g.Object(e.self))
		defer g.pop()
	}
	for i, c := range e.changes {
		if c.layer != l {
			continue
		}
		var ed edit
		for k, id := range e.affected {
			switch {
			case e.edits != nil:
				ed = e.edits[i]
			case k == 0 || e.each != 0:
				f.hold(e.each, id)
				ed = g.workOutOnce(c, f, e.stamp)
			}
			switch o := g.Object(id); {
			case !o.present():
			case g.tracing != nil && forReal && g.tracing.of == o:
				g.applyTraced(e, &ed, o)
			case g.Observer != nil && forReal && g.previewed == nil:
				g.applyObserved(e.from.ability, &ed, o)
			default:
				g.applyEdit(&ed, o, forReal)
			}
		}
	}
}

func (g *Game) applyEdit(e *edit, o *Object, forReal bool) {
	t := g.editable(o)
	switch e.layer {
	case layerCopy:
		if e.traits != nil && !o.is(faceDown) { // CR 613.2b
			copied := e.traits
			if e.change == merging.changes[0] {
				copied = g.merged(t, e)
			}
			*t = *o.showing(copied)
			t.copiable = copied
		}
	case layerControl:
		if s := Seat(e.x); s != NoSeat && !g.players[s].lost && o.zone&(mtg.Battlefield|mtg.Stack) != 0 { // CR 800.4a
			o.controller = s
		}
	default:
		if e.change == rewording.changes[0] {
			g.applyRewording(e, o, forReal)
			return
		}
		had := len(t.abilities)
		e.apply(g, t)
		if e.grant != nil && forReal {
			g.gatherGranted(o, had)
		}
	}
}

// gatherGranted adds the effects of static abilities that were granted in layer 6, for which earlier layers are past.
func (g *Game) gatherGranted(o *Object, first int) {
	from := len(g.layering)
	if from > MaxObjects {
		g.giveUp("there were more than %d continuous effects at once", MaxObjects)
	}
	g.gatherFrom(o, first)
	for i := from; i < len(g.layering); i++ {
		g.layering[i].pending &^= layerAbility.bit() - 1
	}
}

// noticeChanges does what follows from a change of controller or type (CR 302.6, 506.4).
func (g *Game) noticeChanges(ids []ID) {
	for _, id := range ids {
		o := g.Object(id)
		if !o.onBattlefield() {
			continue
		}
		if o.controller != o.lastController {
			if g.changeHands(o) {
				defer g.relayer()
			}
			o.lastController, o.upkeeps = o.controller, 0
			g.noteStretch(o, staysControlled, true, true)
			o.flags |= sick
			o.seen |= g.withMasters(o.controller.bit())
			if g.logging() {
				g.logf("613.1b", "%v gains control of %v", o.controller, o)
			}
		}
		if o.is(inCombat) && o.now.Types&(mtg.Creature|mtg.Battle) != mtg.Creature {
			g.removeFromCombat(o)
		}
	}
}

// keepsMorph says whether a face-down permanent would still have the ability that turns it face up if it were face up
// (CR 702.37e, 702.168d). The layers are tried only if it has lost its abilities, or would as a land (CR 305.7).
func (g *Game) keepsMorph(o *Object) bool {
	if !o.now.stripped && (o.base.Types&mtg.Creature != 0 || len(g.modified) == 0 && g.layerReads&readBoard == 0) {
		return true
	}
	o.flags &^= faceDown
	o.now, g.previewed = o.unmodified(), o
	g.relayer()
	keeps := slices.ContainsFunc(o.now.abilities, func(h held) bool { return h.special == turnFaceUp })
	o.flags |= faceDown
	o.now, g.previewed = o.unmodified(), nil
	g.relayer()
	g.reindex()
	return keeps || g.because("702.37e", "it would not have that ability if it were face up")
}

// preview gives a permanent that is about to enter the characteristics that it would have there (CR 614.12).
func (g *Game) preview(o *Object) {
	o.now, o.controller = o.unmodified(), o.baseController
	if g.layerReads&readBoard == 0 && o.now.indexedIn == 0 && g.dirty&readEffects == 0 && !g.cfg.NoCaches {
		return
	}
	g.previewed = o
	g.relayer()
	traits := o.now
	g.previewed = nil
	g.relayer()
	g.reindex()
	if o.is(layered) { // a lasting effect has it already; the next rebuild starts from its base again
		o.controller = o.baseController
	}
	o.now = traits
}
