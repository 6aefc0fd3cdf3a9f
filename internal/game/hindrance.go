package game

import (
	"fmt"
	"slices"
	"strings"

	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Reason is one line of an explanation.
type Reason struct {
	Layer  string // of a Derivation
	Text   string
	Source string // the object whose effect it is, if any
	Rule   string
}

// inquiry collects what the rules say as they refuse something. They are asked by the same code that lists actions.
type inquiry struct {
	seat    Seat // who asks
	reasons []Reason
}

const summoningSickness = "it has not been under its controller's control since their most recent turn began"

// because notes why something cannot be done, if anyone asks. It returns false.
func (g *Game) because(rule, reason string) bool {
	if g.inquiry != nil {
		g.inquiry.add(Reason{Text: reason, Rule: rule})
	}
	return false
}

func (in *inquiry) add(r Reason) {
	if !slices.Contains(in.reasons, r) {
		in.reasons = append(in.reasons, r)
	}
}

func (g *Game) becauseOfMana(d *demand) bool {
	if g.inquiry != nil {
		g.because("601.2h", "there is not the mana to pay for it, which would be "+d.text())
	}
	return false
}

func (p *price) text() string {
	var b strings.Builder
	if p.generic > 0 {
		fmt.Fprintf(&b, "{%d}", p.generic)
	}
	life := 0
	for _, s := range p.odd {
		if s.Phyrexian && s.Types == 0 { // announced as life
			life += 2
		} else {
			b.WriteString(s.String())
		}
	}
	for i, n := range p.pips {
		b.WriteString(strings.Repeat(mtg.ManaTypes(1<<i).String(), n))
	}
	if life > 0 {
		return strings.TrimPrefix(fmt.Sprintf("%s and %d life", b.String(), life), " and ")
	}
	return b.String()
}

// blame notes the effect that forbids an event, if anyone asks why they cannot do that.
func (g *Game) blame(a *active, e *event) {
	if g.inquiry == nil || e.kind.bit()&maskOf(evCasts, evPlaysLand, evActivates, evAttacks, evBlocks, evGetsBlocked) == 0 {
		return
	}
	s := g.inquiry.seat
	g.inquiry.add(Reason{Text: "an effect forbids it" + g.quote(a.self, a.origin()).readBy(s), Source: g.NameFor(s, a.self), Rule: "101.2"})
}

// inquire returns why possible says no, or nil if it says yes.
func (g *Game) inquire(s Seat, possible func() bool) []Reason {
	if g.seated(s) {
		g.supply(s) // what it refuses on the way is no answer
	}
	in, considering, observer := &inquiry{seat: s}, g.considering, g.Observer
	g.inquiry, g.considering, g.Observer = in, true, nil
	defer func() { g.inquiry, g.considering, g.Observer = nil, considering, observer }()
	if possible() {
		return nil
	}
	return in.reasons
}

// WhyNot says what stands in the way of a player's playing a card, or activating its abilities, now.
func (g *Game) WhyNot(s Seat, id ID) string {
	o, when := g.Object(id), g.timingFor(s)
	reasons := g.inquire(s, func() bool {
		g.plays(s, o)
		g.appendActivations(nil, s, o, when)
		return false
	})
	return strings.Join(linkEach(reasons, func(r Reason) string { return fmt.Sprintf("%s (CR %s)", r.Text, r.Rule) }), "; ")
}

// plays lists the ways in which a player could play one card, under any permission.
func (g *Game) plays(s Seat, o *Object) (list []Action) {
	if !playableCard(o) || o.def == nil || o.IsEmblem() {
		return nil
	}
	if g.splitSecond() {
		g.because("702.61a", "a spell with split second is on the stack")
		return nil
	}
	when := g.timingFor(s)
	permitted := o.owner == s && (o.zone == mtg.Hand || o.zone == mtg.Command && o.is(isCommander))
	if permitted {
		list = g.appendPlays(list, s, o, &byTheRules, when)
	}
	g.eachPermitted(s, func(permit *active, card *Object) {
		if card == o {
			permitted, list = true, g.appendPlays(list, s, o, permit, when)
		}
	})
	if !permitted {
		g.because("601.3", "nothing allows it to be played from where it is")
	}
	return list
}

// Hindrances says why the seat cannot play the card or activate each of its abilities, and why a creature cannot attack or
// block, as things stand. It tells nothing of a card that the seat has not seen.
func (g *Game) Hindrances(s Seat, id ID) (all []Reason) {
	o := g.Object(id)
	if o.def == nil || !o.present() {
		return nil
	}
	explain := func(what string, possible func() bool) {
		for _, r := range g.inquire(s, possible) {
			r.Text = stopped(what + ": " + r.Text)
			all = append(all, r)
		}
	}
	if o.SeenBy(s) && g.seated(s) {
		explain("It can't be played", func() bool { return g.playable(s, o) })
		for _, h := range g.activatable(s, o) {
			explain(quoted(h.words())+" can't be used", func() bool { return g.usable(s, o, h) })
		}
	}
	switch {
	case !o.onBattlefield() || !o.isType(mtg.Creature) || o.is(attacking|blocking):
	case o.controller == g.active:
		explain("It can't attack", func() bool {
			return g.readyToAttack(o) &&
				slices.ContainsFunc(g.attackable(), func(at ID) bool { return g.can(evAttacks, o.controller, o, g.Object(at)) })
		})
	default:
		before := len(all)
		explain("It can't block", func() bool {
			return (!o.is(tapped) || g.because("509.1a", "it is tapped")) && g.can(evBlocks, o.controller, o, nil)
		})
		if len(all) > before {
			break
		}
		for _, id := range g.attackers {
			if a := g.Object(id); a.present() && a.is(attacking) {
				explain("It can't block "+g.NameFor(s, id), func() bool {
					return (defenderOf(g.Object(a.attacks)) == o.controller || g.because("509.1a", "that is attacking someone else")) &&
						g.canBlock(o, a)
				})
			}
		}
	}
	return all
}

func (g *Game) playable(s Seat, o *Object) bool {
	if len(g.plays(s, o)) > 0 {
		g.inquiry.reasons = nil
		return g.hasPriority(s)
	}
	if in := g.inquiry; len(in.reasons) > 1 { // nobody expects to cast a land
		in.reasons = slices.DeleteFunc(in.reasons, func(r Reason) bool { return r.Rule == "305.9" })
	}
	return false
}

// activatable lists the abilities and special actions of o that work where it is, and may be the player's to use.
func (g *Game) activatable(s Seat, o *Object) []held {
	list := g.without(o.now.abilities, func(h held) bool { return h.special == turnFaceUp })
	if o.is(faceDown) {
		list = append(list, g.without(g.abilitiesFaceUp(o), func(h held) bool { return h.special != turnFaceUp })...)
	}
	return slices.DeleteFunc(append(list, o.unlocks()...), func(h held) bool {
		return h.kind != activatedAbility || !h.worksFor(o) || h.who == nil && o.controller != s
	})
}

func (g *Game) usable(s Seat, o *Object, h held) bool {
	if len(g.appendIfActivatable(nil, s, o, h, g.timingFor(s))) > 0 {
		g.inquiry.reasons = nil
		return g.hasPriority(s)
	}
	for i, r := range g.inquiry.reasons {
		if r.Rule == "118.3" && o.SummoningSick() && (strings.Contains(h.text, "{T}") || strings.Contains(h.text, "{Q}")) && h.cost.tapsSelf {
			g.inquiry.reasons[i] = Reason{Text: summoningSickness, Rule: "302.6"}
		}
	}
	return false
}

func (g *Game) hasPriority(s Seat) bool {
	return g.stage == atPriority && g.priority == s && !g.midway || g.because("117.1", "you do not have priority")
}
