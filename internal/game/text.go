package game

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Text-changing effects (CR 612). The engine sees no text, so it has the card read again with the new words, and links that
// as another edition. Editions have the same parts in the same order. Each ability knows its edition and its place there,
// so it can be changed wherever it has gone: to a token, a copy or a merged permanent.

// edition is one card, linked with certain words.
type edition struct {
	*editions
	words []string // in the places of the printed ones; nil as printed

	abilities []*ability // those inside others too
	modes     []*mode
	effects   []*continuous
}

// editions is what those of one card share.
type editions struct {
	wording ir.Wording
	printed *edition
	links   []map[ir.Link]*linkKey // of each face, so that a change of text keeps what was chosen or exiled
	uses    uses
	others  sync.Map // from the words to a func() (*edition, error)
}

// locus is where an ability, a mode or an effect stands in an edition. It is zero for what the rules define.
type locus struct {
	edition *edition
	place   int
}

// enlist gives a part its place in the edition that is being linked.
func enlist[T any](e *edition, list func(*edition) *[]T, part T) locus {
	if e == nil {
		return locus{}
	}
	parts := list(e)
	*parts = append(*parts, part)
	return locus{e, len(*parts) - 1}
}

func abilitiesOf(e *edition) *[]*ability  { return &e.abilities }
func modesOf(e *edition) *[]*mode         { return &e.modes }
func effectsOf(e *edition) *[]*continuous { return &e.effects }

// asPrinted is the ability under which its uses are counted, whatever its words are now. a may be nil.
func (a *ability) asPrinted() *ability {
	if a == nil || a.edition == nil {
		return a
	}
	return a.edition.printed.abilities[a.place]
}

func (m *mode) asPrinted() *mode {
	if m.edition == nil {
		return m
	}
	return m.edition.printed.modes[m.place]
}

func (c *continuous) asPrinted() *continuous {
	if c.edition == nil {
		return c
	}
	return c.edition.printed.effects[c.place]
}

// LinkWorded is Link for a card whose text an effect may change.
func LinkWorded(card *ir.Card, wording ir.Wording) (*Def, error) {
	printed := &edition{editions: &editions{wording: wording}}
	printed.printed = printed
	for range card.Faces {
		printed.links = append(printed.links, map[ir.Link]*linkKey{})
	}
	def, err := linkEdition(card, printed)
	if err == nil {
		printed.uses = def.uses
	}
	return def, err
}

// linksOf gives the keys of a face's linked abilities.
func (e *edition) linksOf(face int) map[ir.Link]*linkKey {
	if e == nil {
		return map[ir.Link]*linkKey{}
	}
	if e == e.printed {
		return e.links[face]
	}
	return maps.Clone(e.links[face])
}

// after is the edition that has one word in the place of another.
func (e *edition) after(from, to string) (*edition, error) {
	words := e.words
	if words == nil {
		words = e.wording.Words()
	}
	if !slices.Contains(words, from) {
		return e, nil
	}
	words = replacingAll(words, from, to)
	key := strings.Join(words, ",")
	link, ok := e.others.Load(key)
	if !ok {
		link, _ = e.others.LoadOrStore(key, sync.OnceValues(func() (*edition, error) { return e.link(words) }))
	}
	return link.(func() (*edition, error))()
}

func (all *editions) link(words []string) (*edition, error) {
	card, err := all.wording.With(words)
	if err != nil {
		return nil, err
	}
	e, p := &edition{editions: all, words: words}, all.printed
	def, err := linkEdition(card, e)
	if err == nil && (def.uses != all.uses || len(e.abilities) != len(p.abilities) || len(e.modes) != len(p.modes) || len(e.effects) != len(p.effects)) {
		err = unsupported("new words that change what kind of thing a card does")
	}
	return e, err
}

func replacingAll[T comparable](list []T, from, to T) []T {
	return linkEach(list, func(x T) T {
		if x == from {
			return to
		}
		return x
	})
}

// withoutRepeats keeps the first of each. A change of text can make two words one.
func withoutRepeats[T comparable](list []T) (kept []T) {
	for _, x := range list {
		if !slices.Contains(kept, x) {
			kept = append(kept, x)
		}
	}
	return kept
}

// rewording is the effect of an ir.Reword. Its edit has the old word as x and the new one as y: a subtype, or a colour
// with its sign changed.
var rewording = &continuous{class: modifies, modification: modification{changes: []*change{{layer: layerText}}, layers: layerText.bit()}}

func spelling(word int) string {
	if word < 0 {
		return mtg.Colors(-word).String()
	}
	return mtg.Subtype(word).String()
}

// The reasons for asking about a change of text.
const (
	WhyOldWord Why = "choose the word to replace"
	WhyNewWord Why = "choose the new word"
)

func (l *linker) reword(m ir.Reword) effect {
	need(m.Duration.Kind == ir.Forever || m.Duration.Kind == ir.EndOfTurn, "a change of text with this duration") // it outlasts a spell
	need(len(m.Kinds) > 0 && len(withoutRepeats(m.Kinds)) == len(m.Kinds) && !several(m.By) && !several(m.What), "this change of text")
	for _, s := range []mtg.Subtype{m.To, m.Never} {
		need(s == 0 || isCreatureType(s) && slices.Equal(m.Kinds, []ir.Aspect{ir.CreatureTypes}), "this new word")
	}
	kinds := linkEach(m.Kinds, func(a ir.Aspect) func() []Option {
		need(a == ir.Colors || a == ir.BasicLandTypes || a == ir.CreatureTypes, "changing words of this kind")
		return valueOptions(a)
	})
	by, what, d := l.ref(m.By), l.ref(m.What), l.duration(m.Duration)
	l.uses.reads |= readWords
	return effect{can: always, do: func(g *Game, f *frame) {
		g.eachActor(f, by, func(s Seat) {
			affected := g.where(what(g, f), (*Object).present)
			g.did(f, affected, 0, len(affected) > 0)
			if len(affected) == 0 {
				return
			}
			e := g.chooseWords(f, s, m, linkEach(kinds, func(options func() []Option) []Option { return options() }))
			saved := g.save(f)
			g.effects = append(g.effects, lasting{
				continuous: rewording, context: &saved, affected: affected, edits: []edit{e}, until: until{duration: d}, stamp: g.tick(),
			})
			for _, id := range affected {
				if g.logging() {
					g.logf("612.1", "%v replaces %v with %v in the text of %v", s, spelling(e.x), spelling(e.y), id)
				}
				if o := g.Object(id); o.zone == mtg.Stack {
					g.respell(o, func(from locus) *edition { return g.editionAfter(from.edition, &e) })
				}
			}
			g.recompute()
		})
	}}
}

// chooseWords asks for a word of any of the kinds, and then for another of its kind.
func (g *Game) chooseWords(f *frame, s Seat, m ir.Reword, kinds [][]Option) edit {
	pick := func(why Why, options []Option) Option {
		q := g.question(Pick, why, s, f)
		q.Effect, q.Options = m, append(q.Options, options...)
		return options[g.pickOne(q)]
	}
	old := pick(WhyOldWord, slices.Concat(kinds...))
	kind := slices.IndexFunc(kinds, func(options []Option) bool {
		return slices.ContainsFunc(options, func(o Option) bool { return o.Word == old.Word })
	})
	e := edit{change: rewording.changes[0], x: old.N, y: int(m.To)}
	if m.To == 0 {
		e.y = pick(WhyNewWord, slices.DeleteFunc(kinds[kind], func(o Option) bool { return o.N == old.N || o.N == int(m.Never) })).N
	}
	if m.Kinds[kind] == ir.Colors {
		e.x, e.y = -e.x, -e.y
	}
	return e
}

// editionAfter makes one change to an edition. A game that needs one which can't be played exactly does not go on.
func (g *Game) editionAfter(old *edition, e *edit) *edition {
	next, err := old.after(spelling(e.x), spelling(e.y))
	if err != nil {
		g.cannotReword(old.abilities[0].card, e, err)
	}
	return next
}

func (g *Game) cannotReword(name string, e *edit, cause error) {
	reason := fmt.Sprintf("play was stopped because %s is not supported with %s in the place of %s: %v", name, spelling(e.y), spelling(e.x), cause)
	g.end(Result{Outcome: Unfinished, Winner: NoSeat, Reason: reason})
}

// respell gives a spell the modes and targets of other editions. What was chosen for them stays.
func (g *Game) respell(o *Object, in func(locus) *edition) {
	old := o.spell
	o.spell = g.spells.one(*old)
	if a := old.ability; a != nil && a.edition != nil {
		o.spell.ability = in(a.locus).abilities[a.place]
	}
	o.spell.modes, o.spell.aims = slices.Clone(old.modes), slices.Clone(old.aims)
	for i, m := range old.modes {
		if m.edition != nil {
			o.spell.modes[i] = in(m.locus).modes[m.place]
		}
	}
	for i, a := range old.aims {
		o.spell.aims[i].target = o.spell.modes[a.mode].targets[slices.Index(old.modes[a.mode].targets, a.target)]
	}
}

// restoreText gives the copy of a spell the printed words, since a change of text is not copied (CR 707.2).
func (g *Game) restoreText(o *Object) {
	if g.uses.reads&readWords != 0 && !o.is(isAbility) {
		g.respell(o, func(from locus) *edition { return from.edition.printed })
	}
}

func (g *Game) rewordAbilities(list []held, e *edit) []held {
	list = g.helds.join(list)
	for i, h := range list {
		if h.edition != nil {
			list[i].ability = g.editionAfter(h.edition, e).abilities[h.place]
		}
	}
	return list
}

// abilitiesFaceUp is what a face-down permanent would have once its text were there to be copied over or changed (CR 702.37e).
func (g *Game) abilitiesFaceUp(o *Object) []held {
	list := o.base.abilities
	for i := range g.effects { // CR 708.10
		if e := &g.effects[i]; e.class == modifies && e.layers&layerCopy.bit() != 0 && slices.Contains(e.affected, o.id) {
			for _, ed := range e.edits {
				if e.continuous == merging {
					list = g.helds.join(list, ed.traits.abilities...)
				} else if ed.layer == layerCopy && ed.traits != nil {
					list = ed.traits.abilities
				}
			}
		}
	}
	for i := 0; g.uses.reads&readWords != 0 && i < len(g.effects); i++ {
		if e := &g.effects[i]; e.continuous == rewording && slices.Contains(e.affected, o.id) {
			list = g.rewordAbilities(list, &e.edits[0])
		}
	}
	return list
}

// applyRewording changes an object's rules text and type line. In layer 3 it has no granted abilities yet (CR 612.3).
func (g *Game) applyRewording(e *edit, o *Object, forReal bool) {
	t := g.editable(o)
	was := t.abilities
	t.abilities = g.rewordAbilities(was, e)
	if from := mtg.Subtype(max(e.x, 0)); slices.Contains(t.Subtypes, from) {
		t.Subtypes = withoutRepeats(replacingAll(t.Subtypes, from, mtg.Subtype(e.y)))
	}
	for i, h := range t.abilities {
		g.redefine(t, was[i].constant, h.constant, e)
	}
	for i := 0; forReal && i < len(g.layering); i++ { // its static abilities have been gathered already
		if l := &g.layering[i]; l.edits == nil && l.self == o.id {
			if k := slices.Index(was, l.from); k >= 0 {
				l.from, l.continuous = t.abilities[k], t.abilities[k].effects[slices.Index(was[k].effects, l.continuous)]
			}
		}
	}
	t.abilities = withLandAbilities(t)
	t.summarize()
}

// redefine follows a change to the colours that an ability defines, which are part of the printed characteristics. The
// subtypes that one defines change with the type line.
func (g *Game) redefine(t *Traits, was, now []edit, e *edit) {
	for i := range was {
		if types, _ := now[i].meaning.(ir.ChangeTypes); e.x > 0 && slices.Contains(types.AddSubtypes, mtg.Subtype(e.x)) {
			g.cannotReword(t.Name, e, unsupported("a change to a subtype that an ability defines without naming it"))
		}
		old, _ := was[i].meaning.(ir.ChangeColors)
		switch colors, _ := now[i].meaning.(ir.ChangeColors); {
		case colors.Colors == old.Colors:
		case old.Add || t.Colors != old.Colors:
			g.cannotReword(t.Name, e, unsupported("a change to one of several things that define a colour"))
		default:
			t.Colors = colors.Colors
		}
	}
}
