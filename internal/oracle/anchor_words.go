package oracle

import (
	"regexp"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Entering with a choice of two abilities, each marked with an anchor word (CR 614.12c).

var (
	anchorChoice = regexp.MustCompile(`(?m)^As .* enters, choose (\p{Lu}\pL+) or (\p{Lu}\pL+)\.$`)
	anchorMark   = regexp.MustCompile(`(?m)^• (\pL+) — `)
)

// anchorWords lists the words between which some rules text has a player choose, if they are just those that mark its
// abilities.
func anchorWords(text string) []string {
	choice := anchorChoice.FindStringSubmatch(text)
	if choice == nil || !slices.Equal(choice[1:], mapped(anchorMark.FindAllStringSubmatch(text, -1), func(m []string) string { return m[1] })) {
		return nil
	}
	return choice[1:]
}

// isAnchored reports whether a line of some rules text is an ability with an anchor word.
func isAnchored(line, text string) bool {
	return anchorMark.MatchString(line) && anchorWords(text) != nil
}

func init() {
	anchor := newCategory[string]("anchor word")
	word(anchor, "anchor word", func(t token) (string, bool) { return t.text, t.capitalized() })
	anchors := func(s *scope) []string { return anchorWords(typography.Replace(s.face.card.Faces[s.face.index].Text)) }

	valuePhrase.rule("{anchor word} or {anchor word}", func(s *scope, a, b string) ir.ChooseValue {
		s.agree(!s.granted && slices.Equal(anchors(s), []string{a, b}))
		return ir.ChooseValue{Into: ir.Choice{Aspect: ir.Anchors}, Among: []string{a, b}}
	})
	// A choice of land or nonland is kept as one of anchor words is.
	valuePhrase.rule("land or nonland", ir.ChooseValue{Into: ir.Choice{Aspect: ir.Anchors}, Among: []string{"land", "nonland"}})
	qualifierPhrase.rule("of the chosen kind", func(s *scope) qualifier {
		s.agree(s.saidBefore("choose", "land", "or", "non", "land"))
		chosen, land := s.chosen(ir.Anchors), hasType(mtg.Land)
		return restrict(or(and(ir.OfChosen{Choice: chosen, Anchor: "land"}, land), and(ir.OfChosen{Choice: chosen, Anchor: "nonland"}, not(land))))
	})
	permanentParagraph.rule("• {anchor word} — {ability}", func(s *scope, word string, p phrase[[]ir.Ability]) paragraph {
		s.agree(slices.Contains(anchors(s), word))
		chosen := ir.Static{Zones: mtg.Battlefield, If: fits(self, ir.OfChosen{Choice: s.chosen(ir.Anchors), Anchor: word})}
		a := atLevel(chosen, nil, s.ownAbilities(p)).(ir.Static)
		a.Text = s.text(s.at)
		return paragraph{abilities: []ir.Ability{a}}
	})
}
