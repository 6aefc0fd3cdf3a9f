package oracle

import (
	"slices"
	"strings"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// head is the sort of thing that a noun is about.
type head uint8

const (
	permanentHead head = iota + 1
	cardHead
	spellHead
	abilityHead
	sourceHead
	playerHead
	mixedHead // "spell or permanent": the filters say it all
)

// noun is a description with no determiner: "attacking creatures you control".
type noun struct {
	head    head
	plural  bool
	summed  bool        // "artifact and enchantment", which only "each" can introduce
	filters []ir.Filter // apart from what the head and the place say

	zones  mtg.Zones // where it is; 0 if that is not known
	placed bool      // a phrase has said where: "in your graveyard", "from among them"
	owner  ir.Filter // of that zone, or nil
	within ir.Ref    // what it is among, or nil

	// What pronouns and verbs want to know.
	words      []string  // the kinds that it is sure to be: "creature", "Goblin"
	options    []string  // the kinds of which it is one: "artifact or enchantment"
	types      mtg.Types // the card types that it may have; 0 for any
	controller ir.Ref    // if a phrase has named the one player who controls it
	byOpponent bool      // "an opponent controls", which makes that opponent "that player"
	wasCard    bool
	qualifiers int

	controlledNow bool // "you control", as opposed to "you controlled"

	// How it is chosen.
	random   bool
	chooser  ir.Ref
	group    ir.Group
	oneOwner bool // "from an opponent's graveyard"
	perOwner bool // "from each graveyard"

	oneController bool // "an opponent controls"
}

const oneControllerOrSeveral = "it is not clear whether one player must control them all"

// chosenTogether is the constraint on choosing several.
func (n noun) chosenTogether() ir.Group {
	if n.oneOwner && n.plural {
		n.group.Same = ir.Owners
	}
	return n.group
}

// description is all that the noun says, except where it is.
func (n noun) description() ir.Filter {
	var quality, owner ir.Filter
	switch n.head {
	case cardHead:
		quality = is(ir.IsCard)
	case spellHead:
		quality = is(ir.IsSpell)
	case playerHead:
		quality = isPlayer
	}
	if n.owner != nil {
		owner = has(ir.Owner, n.owner)
	}
	return and(quality, and(n.filters...), owner)
}

// filter is all that the noun says. A type with no "card", "spell" or "source" is on the battlefield (CR 109.2).
func (n noun) filter() ir.Filter {
	var where ir.Filter
	if n.within != nil {
		where = among(n.within)
	} else if n.zones != 0 && n.head != mixedHead {
		where = in(n.zones)
	}
	if f := and(where, n.description()); f != nil {
		return f
	}
	return in(mtg.Anywhere)
}

// located reports whether the noun says where to look.
func (n noun) located() bool {
	return n.zones != 0 || n.within != nil || n.head == playerHead
}

func (n noun) with(filters ...ir.Filter) noun {
	n.filters = slices.Concat(n.filters, filters)
	return n
}

func (n noun) isNontoken() bool {
	return slices.ContainsFunc(n.filters, func(f ir.Filter) bool { return sameFilter(f, not(is(ir.IsToken))) })
}

// name is what a refusal calls the noun.
func (n noun) name() string { return slices.Concat(n.words, n.options, []string{"thing"})[0] }

// kind is one word, or a few, of a description: a type, a subtype or an adjective.
type kind struct {
	filter ir.Filter
	word   string
	types  mtg.Types // the card types that it implies
	class  wordClass
	plural bool
	first  *kind // of a compound, its first word
}

type wordClass uint8

const (
	adjectiveClass wordClass = iota
	typeClass
	subtypeClass
	tokenClass
)

var (
	colorWord   = newCategory[mtg.Colors]("color")
	typeWord    = newCategory[mtg.Types]("card type")
	supertype   = newCategory[mtg.Types]("supertype")
	subtypeWord = newCategory[mtg.Subtype]("subtype")
	subtypesOf  = newCategory[mtg.Subtype]("subtypes") // in the plural

	adjective  = newCategory[kind]("adjective")
	kindWord   = newCategory[kind]("kind")        // can head a noun: "creature", "Goblins"
	modifier   = newCategory[kind]("modifier")    // one word before the head
	compound   = newCategory[kind]("compound")    // one of several options before the head: "basic land"
	headWord   = newCategory[noun]("head")        // a kind, or "card", "spell", "player"
	simpleNoun = newCategory[noun]("simple noun") // modifiers and a head
	nounPhrase = newCategory[noun]("noun")
)

// lookupSubtype finds a subtype, which must start with a capital, and may be two words.
func lookupSubtype(p *passage, at int, forms func(string) []string, found func(int, mtg.Subtype)) {
	if !p.tokens[at].capitalized() {
		return
	}
	for n := 1; n <= 2 && at+n <= len(p.tokens); n++ {
		if n == 2 && !p.tokens[at+1].capitalized() && p.tokens[at+1].word != "'s" {
			break
		}
		for _, word := range forms(strings.ToLower(p.words(at, at+n))) {
			if subtype, ok := mtg.LookupSubtype(word); ok {
				found(n, subtype)
			}
		}
	}
}

func typeNamed(word string, among mtg.Types) (mtg.Types, bool) {
	t := typeWords[word]
	return t, t&among != 0
}

var typeWords = func() map[string]mtg.Types {
	words := map[string]mtg.Types{}
	for _, word := range (mtg.Supertypes | mtg.PermanentTypes | mtg.SpellKind | mtg.Kindred).Words() {
		words[word], _ = mtg.ParseType(word)
	}
	return words
}()

func typeKind(t mtg.Types) kind {
	return kind{filter: hasType(t), word: t.String(), types: t, class: typeClass}
}

func subtypeKind(t mtg.Subtype) kind {
	return kind{filter: ir.HasSubtype{Subtype: t}, word: t.String(), types: t.Kind() &^ mtg.Kindred, class: subtypeClass}
}

func subtypeNamed(name string) mtg.Subtype {
	subtype, _ := mtg.LookupSubtype(name)
	return subtype
}

func anySubtype(names ...string) ir.Filter {
	return or(mapped(names, func(name string) ir.Filter { return ir.HasSubtype{Subtype: subtypeNamed(name)} })...)
}

func (k kind) inPlural() kind { k.plural = true; return k }

func timesPaid(name string) ir.Filter { return hasAtLeast(ir.Stat{Kind: ir.TimesPaid, Name: name}, 1) }

func marked(name string) ir.Filter { return hasAtLeast(ir.Stat{Kind: ir.Marked, Name: name}, 1) }

// Types, and other words for a kind of thing.
func init() {
	word(colorWord, "color", func(t token) (mtg.Colors, bool) { return mtg.ParseColor(t.word) })
	word(typeWord, "card type", func(t token) (mtg.Types, bool) { return typeNamed(t.word, mtg.CardTypes) })
	word(supertype, "supertype", func(t token) (mtg.Types, bool) { return typeNamed(t.word, mtg.Supertypes) })
	scan(subtypeWord, "subtype", func(p *passage, at int, found func(int, mtg.Subtype)) {
		lookupSubtype(p, at, func(word string) []string { return []string{word} }, found)
	})
	scan(subtypesOf, "subtypes", func(p *passage, at int, found func(int, mtg.Subtype)) { lookupSubtype(p, at, singulars, found) })

	kindWord.rule("{card type}", typeKind)
	plurals := map[string]kind{}
	for _, name := range (mtg.PermanentTypes | mtg.SpellKind).Words() {
		plurals[withS(name)] = typeKind(typeWords[name]).inPlural()
	}
	wordsIn(kindWord, "card types", plurals)
	kindWord.rule("{subtype}", subtypeKind)
	kindWord.rule("{subtypes}", func(t mtg.Subtype) kind { return subtypeKind(t).inPlural() })
	outlaw := anySubtype("Assassin", "Mercenary", "Pirate", "Rogue", "Warlock") // CR 700.12
	for _, k := range []kind{
		{filter: is(ir.IsToken), word: "token", class: tokenClass},
		{filter: is(ir.IsCommander), word: "commander", class: tokenClass},
		{filter: hasType(mtg.PermanentTypes), word: "permanent", class: typeClass},
		{filter: outlaw, word: "outlaw", types: mtg.Creature, class: subtypeClass},
	} {
		kindWord.rule(k.word, k)
		kindWord.rule(k.word+"s", k.inPlural())
	}
}

// Adjectives.
func init() {
	colorCount := ir.Stat{Kind: ir.ColorCount}
	describes := func(f ir.Filter) kind { return kind{filter: f} }
	adjective.rule("tapped", describes(is(ir.IsTapped)))
	adjective.rule("untapped", describes(not(is(ir.IsTapped))))
	adjective.rule("attacking", describes(is(ir.IsAttacking)))
	adjective.rule("blocking", describes(is(ir.IsBlocking)))
	adjective.rule("blocked", describes(is(ir.IsBlocked)))
	adjective.rule("unblocked", describes(is(ir.IsUnblocked)))
	adjective.rule("(face-down|face down)", describes(is(ir.IsFaceDown)))
	adjective.rule("(face-up|face up)", describes(not(is(ir.IsFaceDown))))
	adjective.rule("colorless", describes(not(ir.HasColor{Colors: mtg.AllColors})))
	adjective.rule("multicolored", describes(hasAtLeast(colorCount, 2)))
	adjective.rule("monocolored", describes(ir.Measures{Stat: colorCount, Op: ir.Equal, Bound: one}))
	adjective.rule("kicked", describes(timesPaid("kicker")))
	adjective.rule("monstrous", describes(marked("monstrous")))
	adjective.rule("renowned", describes(marked("renowned")))
	adjective.rule("enchanted", describes(has(ir.Attachments, anySubtype("Aura"))))
	adjective.rule("equipped", kind{filter: has(ir.Attachments, anySubtype("Equipment")), word: "equipped"})
	adjective.rule("historic", describes(or(hasType(mtg.Legendary|mtg.Artifact), anySubtype("Saga")))) // CR 700.6
	adjective.rule("modified", func(s *scope) kind {                                                   // CR 700.9
		slot := s.newSlot()
		ownAura := and(anySubtype("Aura"), ir.Shares{Aspect: ir.Controllers, With: bound(slot)})
		return describes(or(hasAtLeast(ir.Stat{Kind: ir.AllCounters}, 1), has(ir.Attachments, anySubtype("Equipment")),
			ir.Where{Slot: slot, Cond: fits(related(ir.Attachments, bound(slot)), ownAura)}))
	})
	adjective.rule("{color}", func(c mtg.Colors) kind { return describes(ir.HasColor{Colors: c}) })
	adjective.rule("{supertype}", func(t mtg.Types) kind { return kind{filter: hasType(t), word: t.String()} })
	adjective.rule("non {modifier}", func(k kind) kind { return kind{filter: not(k.filter), word: "non"} })
	adjective.rule("{number}/{number}", func(power, toughness int) kind {
		return describes(and(ir.Measures{Stat: ir.Stat{Kind: ir.Power}, Op: ir.Equal, Bound: num(power)},
			ir.Measures{Stat: ir.Stat{Kind: ir.Toughness}, Op: ir.Equal, Bound: num(toughness)}))
	})

	modifier.rule("{adjective}", nil)
	modifier.rule("{kind}", func(s *scope, k kind) kind { s.agree(!k.plural); return k })
	compound.rule("{modifier}", nil)
	compound.rule("{modifier} {kind}", func(s *scope, a, b kind) kind {
		s.agree(!b.plural)
		b.filter, b.first = and(a.filter, b.filter), &a
		return b
	}).reluctantly().reluctantly()
}

// Heads.
func init() {
	headWord.rule("{kind}", kindNoun)
	for _, h := range []struct {
		words string
		noun  noun
	}{
		{"card", noun{head: cardHead}},
		{"spell", noun{head: spellHead, zones: mtg.Stack}},
		{"source", noun{head: sourceHead}},
		{"player", noun{head: playerHead}},
		{"opponent", noun{head: playerHead, filters: []ir.Filter{among(opponents)}}},
		{"ability", abilityNoun(is(ir.IsActivated), is(ir.IsTriggered))},
		{"activated ability", abilityNoun(is(ir.IsActivated))},
		{"triggered ability", abilityNoun(is(ir.IsTriggered))},
		{"activated or triggered ability", abilityNoun(is(ir.IsActivated), is(ir.IsTriggered))},
		{"loyalty ability", abilityNoun(is(ir.IsLoyalty))},
	} {
		h.noun.words = []string{h.words[strings.LastIndex(h.words, " ")+1:]}
		headWord.rule(h.words, h.noun)
		h.noun.plural = true
		headWord.rule(withS(h.words), h.noun)
	}
}

// Nouns.
func init() {
	// "And" between kinds means the same as "or": "artifacts and enchantments" are things that are either.
	for _, conjunction := range []string{"or", "and", "and/or"} {
		joined := func(n noun) noun {
			n.summed = n.summed || conjunction == "and" && !n.plural
			return n
		}
		simpleNoun.rule("[{modifier+}] {compound;"+conjunction+"} {head}", func(s *scope, before, options []kind, n noun) noun {
			return joined(s.modifiedByOneOf(before, options, n))
		})
		simpleNoun.rule("[{adjective+}] {modifier;"+conjunction+"} {kind} {head}", func(s *scope, before, options []kind, shared kind, n noun) noun {
			s.agree(!shared.plural && n.head != permanentHead && allDescribe(options, shared))
			return joined(s.modifiedByOneOf(before, options, modified(s, []kind{shared}, n)))
		})
		simpleNoun.rule("{adjective+} {kind;"+conjunction+"}", func(s *scope, before, options []kind) noun {
			s.sharesAdjectives(before, options)
			s.agree(options[0].word != options[len(options)-1].word) // "legendary creature or creature with flying"
			n := s.oneOfNouns(mapped(options, kindNoun))
			n.filters = slices.Concat(mapped(before, func(k kind) ir.Filter { return k.filter }), n.filters)
			return joined(n)
		})
		nounPhrase.rule("{simple noun;"+conjunction+"}", func(s *scope, options []noun) noun {
			return joined(s.oneOfNouns(options))
		}).reluctantly()
	}
	simpleNoun.rule("[{modifier+}] {head}", modified)
	simpleNoun.rule("{color} or {color} instant or sorcery {head}", func(s *scope, a, b mtg.Colors, n noun) noun {
		s.agree(n.head == spellHead || n.head == cardHead)
		return s.modifiedByOneOf([]kind{{filter: ir.HasColor{Colors: a | b}}}, []kind{typeKind(mtg.Instant), typeKind(mtg.Sorcery)}, n)
	})
	nounPhrase.rule("{simple noun} from the battlefield (or|and/or) {simple noun} from (a graveyard|graveyards)", func(s *scope, a, b noun) noun {
		s.agree(a.head == permanentHead && b.head == cardHead && a.plural == b.plural && a.plural == s.says("graveyards"))
		b.zones = mtg.Graveyard
		return noun{head: mixedHead, plural: a.plural, zones: a.zones | b.zones, placed: true, types: a.types | b.types, filters: []ir.Filter{or(a.filter(), b.filter())}}
	})
	simpleNoun.rule("non {modifier}, {simple noun}", func(s *scope, k kind, n noun) noun { // "noncreature, nonland permanent"
		s.agree(len(n.filters) > 0)
		n.filters = slices.Concat([]ir.Filter{not(k.filter)}, n.filters)
		return n
	})
	nounPhrase.rule("{simple noun}", nil)
	nounPhrase.rule("{noun} {qualifier}", (*scope).qualified)
}

func abilityNoun(kinds ...ir.Filter) noun {
	return noun{head: abilityHead, zones: mtg.Stack, filters: []ir.Filter{or(kinds...)}}
}

func kindNoun(k kind) noun {
	n := noun{head: permanentHead, zones: mtg.Battlefield, plural: k.plural, words: []string{k.word}, types: k.types}
	if k.word != "permanent" {
		n.filters = []ir.Filter{k.filter}
	}
	return n
}

func modified(s *scope, modifiers []kind, n noun) noun {
	s.need(len(modifiers) == 0 || n.head != playerHead && n.head != abilityHead, "a player or an ability has an adjective")
	var filters []ir.Filter
	for _, k := range modifiers {
		filters = append(filters, k.filter)
		if k.class != adjectiveClass {
			n.words = append(slices.Clip(n.words), k.word)
			n.types |= k.types
		}
	}
	n.filters = slices.Concat(filters, n.filters)
	return n
}

// sharesAdjectives checks that the words before a list belong to every item of it, as in "basic Plains or Island".
// In "basic land or Gate" and "artifact creature or Vehicle" they belong to the first alone, which another rule reads.
func (s *scope) sharesAdjectives(before, options []kind) {
	for _, k := range before {
		for _, option := range options {
			s.agree(k.class == adjectiveClass || k.class == subtypeClass && option.class == typeClass && k.types&option.types != 0)
			s.agree(k.word != "equipped" || option.types&mtg.Creature != 0)
			s.agree(!sameFilter(k.filter, not(option.filter))) // "noncreature artifact or creature"
			s.agree(k.word != "basic" || option.types == mtg.Land && option.class == options[0].class)
		}
	}
}

// allDescribe reports whether the word after a list belongs to every item of it, as in "blue or black creature card" and
// "Ninja or Rogue creature card". In "Vehicle or artifact creature card" it belongs to the last alone.
func allDescribe(options []kind, shared kind) bool {
	return !slices.ContainsFunc(options, func(k kind) bool {
		fits := k.class == adjectiveClass || k.class == subtypeClass && (k.types&shared.types != 0 || shared.word == "permanent")
		return !fits || k.class != options[0].class
	})
}

func optionsOf(options []kind) (f ir.Filter, words []string, types mtg.Types) {
	for _, k := range options {
		f, words, types = or(f, k.filter), append(words, k.word), types|k.types
	}
	if slices.ContainsFunc(options, func(k kind) bool { return k.types == 0 }) {
		types = 0
	}
	return f, words, types
}

// modifiedByOneOf is "instant or sorcery card", "attacking or blocking creature".
func (s *scope) modifiedByOneOf(before, options []kind, n noun) noun {
	s.sharesAdjectives(before, options)
	last := options[len(options)-1]
	for _, k := range options {
		if k.first == nil && last.first != nil { // "artifact or enchantment creature card"
			s.need(k.class != adjectiveClass && (k.class != typeClass || last.first.class != typeClass), "it is not clear which items of a list are described")
		}
		if n.head == permanentHead && n.words[0] != "token" { // "artifact or tapped creature" is two nouns
			s.agree(k.class == options[0].class && (n.types == 0 || k.class == adjectiveClass || k.class == subtypeClass && k.types&n.types != 0))
		}
	}
	f, words, types := optionsOf(options)
	n = modified(s, append(slices.Clip(before), kind{filter: f}), n)
	if n.types == 0 && options[0].class != adjectiveClass {
		n.options, n.types = words, types
	}
	return n
}

// oneOfNouns is "artifact creature or Vehicle", "spell or permanent".
func (s *scope) oneOfNouns(options []noun) noun {
	first := options[0]
	n := noun{head: first.head, plural: first.plural}
	for _, o := range options {
		s.agree(o.plural == first.plural)
		s.need(!first.isNontoken() || o.isNontoken(), "it is not clear which items of a list are described")
		if o.head != first.head {
			// In "artifact or creature card" the first word is not a permanent.
			s.agree(o.head != cardHead && first.head != cardHead && (first.head != permanentHead || o.head != spellHead || len(o.filters) == 0))
			s.agree(o.head != sourceHead && first.head != sourceHead)
			n.head = mixedHead
		}
		n.zones |= o.zones
		n.types |= o.types
		n.options = append(n.options, o.name())
	}
	var either ir.Filter
	for _, o := range options {
		f := and(o.filters...)
		if n.head == mixedHead {
			f = o.filter()
		}
		broader := o.head == first.head && len(first.filters) > 1 && sameFilter(f, first.filters[len(first.filters)-1])
		s.need(f != nil && !broader, "one item of a list includes the others")
		if o.types == 0 && o.head != playerHead {
			n.types = 0
		}
		either = or(either, f)
	}
	if !slices.ContainsFunc(n.options, func(word string) bool { return word != n.options[0] }) {
		n.words, n.options = n.options[:1], nil
	}
	n.filters = []ir.Filter{either}
	return n
}
