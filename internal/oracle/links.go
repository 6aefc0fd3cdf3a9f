package oracle

import (
	"errors"
	"reflect"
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

// raisedLink is for "put onto the battlefield with this Aura". The rule that reads those words fills it itself.
const raisedLink ir.Link = 100

var chosenAspects = []ir.Aspect{ir.Colors, ir.CreatureTypes, ir.CardTypes, ir.Names, ir.BasicLandTypes, ir.LandTypes, ir.Numbers, ir.Parities, ir.Anchors}

// chosen is "the chosen color": what this ability chose or else, by a link, what another did.
func (s *scope) chosen(aspects ...ir.Aspect) ir.Choice {
	for _, c := range slices.Backward(s.choices) {
		if slices.Contains(aspects, c.Aspect) {
			for _, d := range s.deeds {
				if made, ok := d.do.(ir.ChooseValue); ok && made.Into == c {
					s.lean(d.origin)
				}
			}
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
	abilities, err := linkWays(awaitingPermanent(abilities))
	if err != nil {
		return nil, err
	}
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
		if l == exiledLink && slices.ContainsFunc(abilities, func(a ir.Ability) bool { k, _ := a.(ir.Keyword); return k.Name == "delve" }) {
			if filled {
				return nil, errors.New("the exiled cards could be those that were delved or others")
			}
			abilities = rewrite(abilities, func(r ir.Ref) ir.Ref { // CR 607.2q
				if sameRef(r, ir.Linked{Link: l}) {
					return related(ir.Delved, self)
				}
				return r
			})
			continue
		}
		if !filled {
			return nil, errors.New("no ability exiles or chooses what another mentions")
		}
		if l == exiledLink {
			if err := inexactLink(abilities); err != nil {
				return nil, err
			}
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
	if k, _ := a.(ir.Keyword); k.Name == "hideaway" { // what it exiles is "the exiled card" of the other abilities
		k.Abilities = mapped(k.Abilities, func(part ir.Ability) ir.Ability {
			part, fills := fillLink(part, l)
			filled = filled || fills
			return part
		})
		return k, filled
	}
	if _, keyword := a.(ir.Keyword); l == exiledLink && !keyword {
		a = rewrite(a, func(r ir.Replace) ir.Replace { // CR 607.2b
			if reflect.DeepEqual(r.Event.Object, among(self)) {
				return r
			}
			return rewrite(r, func(change ir.Amend) ir.Amend {
				if change.To.Zone == mtg.Exile {
					change.Link, filled = l, true
				}
				return change
			})
		})
		a = eachOwnerTheirOwn(a)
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

// eachOwnerTheirOwn makes "the exiled card's owner may cast that card" right for any number of cards (CR 607.3).
func eachOwnerTheirOwn(a ir.Ability) ir.Ability {
	var cards, actor ir.Ref = ir.Linked{Link: exiledLink}, ir.Actor{}
	owners, theirs := related(ir.Owner, cards), all(among(cards), has(ir.Owner, among(actor)))
	a = rewrite(a, func(m ir.May) ir.May {
		if _, plays := unbind(m.Do).(ir.Play); !plays || !sameRef(m.Who, owners) {
			return m
		}
		return rewrite(m, func(play ir.Play) ir.Play {
			if sameRef(play.By, owners) && sameRef(play.What, cards) {
				play.By, play.What = actor, ir.Pick{By: actor, From: theirs, Min: one}
			}
			return play
		})
	})
	return rewrite(a, func(p ir.Permit) ir.Permit {
		if sameRef(p.Who, owners) && sameRef(p.Cards, cards) {
			p.Cards = theirs
		}
		return p
	})
}

// inexactLink says why the abilities would not do what they say with the exiled cards, or is nil.
func inexactLink(abilities []ir.Ability) (err error) {
	ir.Walk(abilities, func(n any) bool {
		switch n := n.(type) {
		case ir.Keyword:
			return false
		case ir.Way:
			if n.ThenExile {
				err = errors.New("a spell that is exiled instead would not count among the exiled cards")
			}
		case ir.Play:
			if contains[ir.Linked](n.By) && contains[ir.Linked](n.What) {
				err = errors.New("the exiled cards may have different owners")
			}
		}
		return true
	})
	return err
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
