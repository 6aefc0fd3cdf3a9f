package oracle

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// What something is or becomes: types, colours, a creature.

// shape is "a 3/3 red Elemental creature with haste".
type shape struct {
	types    mtg.Types
	subtypes []mtg.Subtype
	chosen   *ir.Choice // a subtype
	allTypes bool       // every creature type
	colors   *ir.ChangeColors
	rest     []ir.Change // size, abilities and name
}

// kept is what a shape is "in addition to".
type kept struct {
	types, colors bool
	subtypesOf    mtg.Types
}

// replaceableTypes are lost when an effect sets card types (CR 205.1a).
const replaceableTypes = mtg.CardTypes &^ mtg.SpellKind

var (
	shapePhrase = newCategory[shape]("shape")
	shapeWord   = newCategory[shape]("shape word")
	shapeTail   = newCategory[shape]("shape tail") // "with flying", "named …"
	pickedColor = newCategory[ir.Choice]("picked color")
	keptPhrase  = newCategory[kept]("kept")
	stillPhrase = newCategory[struct{}]("still") // "it's still a land"
)

func (s *scope) shapeOf(parts ...shape) shape {
	var sum shape
	for _, p := range parts {
		s.agree(sum.colors == nil || p.colors == nil)
		sum.types, sum.allTypes = sum.types|p.types, sum.allTypes || p.allTypes
		sum.subtypes, sum.rest = slices.Concat(sum.subtypes, p.subtypes), slices.Concat(sum.rest, p.rest)
		if p.colors != nil {
			sum.colors = p.colors
		}
		if p.chosen != nil {
			sum.chosen = p.chosen
		}
	}
	return sum
}

// subtypeKinds is the sets of subtypes that the shape has some of.
func (sh shape) subtypeKinds() (kinds mtg.Types) {
	for _, t := range sh.subtypes {
		kinds |= t.Kind()
	}
	switch {
	case sh.chosen == nil:
		return kinds
	case sh.chosen.Aspect == ir.CreatureTypes:
		return kinds | mtg.CreatureKind
	}
	return kinds | mtg.Land
}

// becoming writes out CR 205.1a-b.
func (s *scope) becoming(sh shape, k kept) lasting {
	var changes []ir.Change
	cardTypes, kinds := sh.types&mtg.CardTypes, sh.subtypeKinds()
	s.need(cardTypes&^(mtg.PermanentTypes&^mtg.Battle) == 0, "it is not a kind of permanent")
	s.need(!slices.Contains(sh.subtypes, mtg.Aura) && !slices.Contains(sh.subtypes, mtg.Saga), "the subtype has rules of its own")
	types := ir.ChangeTypes{Add: sh.types, AddSubtypes: sh.subtypes, AddChosen: sh.chosen, AllCreatureTypes: sh.allTypes}
	const artifactCreature = mtg.Artifact | mtg.Creature
	switch {
	case k.types:
	case k.subtypesOf != 0:
		s.need(cardTypes == 0 && kinds&^k.subtypesOf == 0, "it is not clear which types it keeps")
	case cardTypes&artifactCreature == artifactCreature:
		s.need(cardTypes == artifactCreature, "it is not clear which types it keeps")
		types.RemoveSubtypesOf = kinds & mtg.CreatureKind
	case cardTypes != 0:
		types.Remove, types.RemoveSubtypesOf = replaceableTypes, kinds
	default:
		types.RemoveSubtypesOf = kinds
	}
	if sh.types|kinds != 0 || sh.allTypes {
		changes = append(changes, types)
	} else {
		s.need(!k.types && k.subtypesOf == 0, "it gains no type")
	}
	if sh.colors != nil {
		colors := *sh.colors
		colors.Add = k.colors
		changes = append(changes, colors)
	} else {
		s.need(!k.colors, "it gains no color")
	}
	return changing(append(changes, sh.rest...)...)
}

// keepingTypes makes the changes of type in root additions (CR 205.1b).
func keepingTypes[T any](root T) T {
	return rewrite(root, func(c ir.Change) ir.Change {
		if types, ok := c.(ir.ChangeTypes); ok {
			types.Remove, types.RemoveSubtypesOf = 0, 0
			return types
		}
		return c
	})
}

// choosing has you choose a value just before the action.
func (s *scope) choosing(aspect ir.Aspect) *ir.Choice {
	into := ir.Choice{Aspect: aspect, Slot: s.newSlot()}
	s.notes = append(s.notes, ir.Bind{Slot: s.newSlot(), Do: ir.ChooseValue{By: you, Into: into}})
	return &into
}

func colored(c ir.ChangeColors) shape { return shape{colors: &c} }

// Shapes.
func init() {
	shapeWord.rule("({card type}|{supertype})", func(a, b mtg.Types) shape { return shape{types: a | b} })
	for _, name := range mtg.PermanentTypes.Words() {
		shapeWord.rule(withS(name), shape{types: typeWords[name]})
	}
	shapeWord.rule("({subtype}|{subtypes})", func(a, b mtg.Subtype) shape { return shape{subtypes: []mtg.Subtype{a | b}} })
	shapeWord.rule("{color,and}", func(list []mtg.Colors) shape {
		var c ir.ChangeColors
		for _, color := range list {
			c.Colors |= color
		}
		return colored(c)
	})
	shapeWord.rule("colorless", colored(ir.ChangeColors{}))
	shapeWord.rule("{set size}", func(size ir.SetSize) shape { return shape{rest: []ir.Change{size}} })

	having := newCategory[shape]("having")
	having.rule("{granted ability}", func(list []ir.Ability) shape { return shape{rest: []ir.Change{giving(list)}} })
	having.rule("{base size}", func(size ir.SetSize) shape { return shape{rest: []ir.Change{size}} })
	having.rule("all creature types", shape{allTypes: true})
	shapeTail.rule("with {having,and}", func(s *scope, list []shape) shape { return s.shapeOf(list...) })
	shapeTail.rule("named {name}", func(name string) shape { return shape{rest: []ir.Change{ir.SetName{Name: name}}} })

	shapePhrase.rule("[a] {shape word+} [{shape tail+}]", func(s *scope, words, tails []shape) shape {
		return s.shapeOf(append(words, tails...)...)
	})
	shapePhrase.rule("[a] {subtype;and}", func(list []mtg.Subtype) shape { return shape{subtypes: list} })
	shapePhrase.rule("(every creature type|all creature types)", shape{allTypes: true})
	shapePhrase.rule("every basic land type", shape{subtypes: mtg.BasicLandTypes[:]})
	shapePhrase.rule("every [?nonbasic] land type", func(nonbasic bool) shape {
		return shape{subtypes: slices.DeleteFunc(slices.Clone(mtg.SubtypesOf(mtg.Land)), func(t mtg.Subtype) bool {
			return nonbasic && slices.Contains(mtg.BasicLandTypes[:], t)
		})}
	})
	shapePhrase.rule("all colors", colored(ir.ChangeColors{Colors: mtg.AllColors}))
	pickedColor.rule("(the chosen|that) color", func(s *scope) ir.Choice { return s.chosen(ir.Colors) })
	pickedColor.rule("the color of your choice", func(s *scope) ir.Choice {
		c := *s.choosing(ir.Colors)
		s.choices = append(slices.Clip(s.choices), c)
		return c
	})
	shapePhrase.rule("{picked color}", func(c ir.Choice) shape { return colored(ir.ChangeColors{Chosen: &c}) })
	shapePhrase.rule("(the chosen|that) [?creature] type", func(s *scope, creature bool) shape {
		if creature {
			return shape{chosen: new(s.chosen(ir.CreatureTypes))}
		}
		return shape{chosen: new(s.chosen(ir.CreatureTypes, ir.BasicLandTypes, ir.LandTypes))}
	})
	shapePhrase.rule("the creature type of your choice", func(s *scope) shape { return shape{chosen: s.choosing(ir.CreatureTypes)} })
	shapePhrase.rule("the basic land type of your choice", func(s *scope) shape { return shape{chosen: s.choosing(ir.BasicLandTypes)} })

	const besides = "in addition to (its|their|his|her) other "
	keptPhrase.rule(besides+"[card] types", kept{types: true})
	keptPhrase.rule(besides+"colors", kept{colors: true})
	keptPhrase.rule(besides+"(colors and types|types and colors)", kept{types: true, colors: true})
	keptPhrase.rule(besides+"creature types", kept{subtypesOf: mtg.CreatureKind})
	keptPhrase.rule(besides+"colors and creature types", kept{colors: true, subtypesOf: mtg.CreatureKind})
	keptPhrase.rule(besides+"land types", kept{subtypesOf: mtg.Land})
	keptPhrase.rule("that ('s|is|are) still [a] {shape word+}", func([]shape) kept { return kept{types: true} })
	stillPhrase.rule("(it's|he's|she's|they're|it is|they are) still [a] {shape word+}", func([]shape) struct{} { return struct{}{} })
}

// Being and becoming.
func init() {
	lastingPhrase.rule("(is|'s|are|'re) [?also] {shape} [{kept}]", func(s *scope, also bool, sh shape, k kept) lasting {
		k.types = k.types || also
		return s.becoming(sh, k).in(stative)
	})
	lastingPhrase.rule("<become> {shape} [{kept}]", func(s *scope, sh shape, k kept) lasting { return s.becoming(sh, k).in(dynamic) })
	lastingPhrase.rule("(isn't|'s not|is not|aren't|'re not|is no longer|'s no longer|are no longer) [a] {shape word}", func(s *scope, sh shape) lasting {
		s.agree(sh.types != 0 || len(sh.subtypes) > 0)
		return changing(ir.ChangeTypes{Remove: sh.types, RemoveSubtypes: sh.subtypes}).in(stative)
	})
	lastingPhrase.rule("<lose> all creature types", changing(ir.ChangeTypes{RemoveSubtypesOf: mtg.CreatureKind}))
	lastingPhrase.rule("<gain> all basic land types", changing(ir.ChangeTypes{AddSubtypes: mtg.BasicLandTypes[:]}))
	lastingPhrase.rule("<gain> all creature types", changing(ir.ChangeTypes{AllCreatureTypes: true}))
	rider.rule("{still}", func(s *scope, _ struct{}) struct{} {
		for i := len(s.steps) - 1; i >= s.base; i-- {
			if contains[ir.ChangeTypes](s.steps[i]) {
				s.steps[i] = keepingTypes(s.steps[i])
				return struct{}{}
			}
		}
		s.refuse("nothing has changed its types")
		return struct{}{}
	})
}
