package oracle

import (
	"errors"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// The links of a face (CR 607). A rule that reads one just mentions it; link then finds the abilities that fill it.
const (
	exiledLink ir.Link = iota + 1
	playerLink
	firstValueLink
)

var chosenAspects = []ir.Aspect{ir.Colors, ir.CreatureTypes, ir.CardTypes, ir.Names, ir.BasicLandTypes, ir.LandTypes}

// chosen is "the chosen color": what this ability chose or else, by a link, what another did.
func (s *scope) chosen(aspects ...ir.Aspect) ir.Choice {
	for _, c := range slices.Backward(s.choices) {
		if slices.Contains(aspects, c.Aspect) {
			return c
		}
	}
	s.need(!s.granted, "a granted ability mentions a choice of another")
	for _, c := range s.face.choices {
		if slices.Contains(aspects, c) {
			return linkedChoice(c)
		}
	}
	s.refuse("nothing was chosen")
	return ir.Choice{}
}

func linkedChoice(aspect ir.Aspect) ir.Choice {
	return ir.Choice{Aspect: aspect, Link: firstValueLink + ir.Link(slices.Index(chosenAspects, aspect))}
}

// linked mentions the objects or player that another ability of the face exiled or chose.
func (s *scope) linked(l ir.Link) ir.Ref {
	s.need(!s.granted, "a granted ability mentions what another did")
	return ir.Linked{Link: l}
}

// link makes abilities store what others read from a link.
func link(abilities []ir.Ability) ([]ir.Ability, error) {
	var wanted []ir.Link
	ir.Walk(abilities, func(n any) bool {
		switch n := n.(type) {
		case ir.Keyword: // a keyword's links are its own affair
			return false
		case ir.Linked:
			wanted = append(wanted, n.Link)
		case ir.Choice:
			wanted = append(wanted, n.Link)
		}
		return true
	})
	slices.Sort(wanted)
	for _, l := range slices.Compact(wanted) {
		filled := l == 0
		abilities = mapped(abilities, func(a ir.Ability) ir.Ability {
			a, fills := fillLink(a, l)
			filled = filled || fills
			return a
		})
		if !filled {
			return nil, errors.New("no ability exiles or chooses what another mentions")
		}
	}
	return abilities, nil
}

func fillLink(a ir.Ability, l ir.Link) (_ ir.Ability, filled bool) {
	if l >= firstValueLink {
		aspect := chosenAspects[l-firstValueLink]
		a = rewrite(a, func(c ir.Choice) ir.Choice {
			if c.Aspect == aspect && c.Slot != 0 {
				filled = true
				return linkedChoice(aspect)
			}
			return c
		})
		return a, filled
	}
	a = rewrite(a, func(e ir.Effect) ir.Effect {
		b, ok := e.(ir.Bind)
		if !ok || !fills(b.Do, l) {
			return e
		}
		filled = true
		return ir.Seq{Steps: []ir.Effect{b, ir.Remember{Link: l, What: bound(b.Slot)}}}
	})
	return a, filled
}

func fills(e ir.Effect, l ir.Link) bool {
	switch e := e.(type) {
	case ir.Move:
		return l == exiledLink && e.To.Zone == mtg.Exile && e.What != self
	case ir.Choose:
		pick, ok := e.What.(ir.Pick)
		return l == playerLink && ok && describesPlayers(pick.From)
	}
	return false
}

func describesPlayers(ref ir.Ref) bool {
	a, ok := ref.(ir.All)
	if both, joined := a.Filter.(ir.And); joined {
		return both.Of[0] == isPlayer
	}
	return ok && a.Filter == isPlayer
}
