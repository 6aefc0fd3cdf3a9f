// Package prompt puts the engine's questions into words, for a person at a table and for an agent alike.
//
// It names only what the seat that is asked has seen, and refers to objects by their numbers in that seat's view.
package prompt

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
	"github.com/verbatim-mtg/verbatim/internal/view"
)

var (
	questionKinds = map[game.Kind]string{
		game.Priority: "priority", game.Confirm: "confirm", game.Pick: "pick", game.Order: "order", game.Number: "number",
		game.Divide: "divide", game.Attackers: "attackers", game.Blockers: "blockers", game.Name: "name",
	}
	actionKinds = map[game.ActionKind]string{
		game.Pass: "pass", game.PlayLand: "land", game.Cast: "cast", game.Activate: "activate", game.ActivateMana: "mana", game.Special: "special",
	}
)

// KindName is the Kind of a Question.
func KindName(k game.Kind) string { return questionKinds[k] }

// ActionKindName is the Kind of an Action.
func ActionKindName(k game.ActionKind) string { return actionKinds[k] }

// Of words the open question, with the numbers of a view that has its options. What only a table has use for is left for
// it to fill in: Serial, Next, Rejected and Pays.
func Of(g *game.Game, q *game.Question, seen *view.Table) *Question {
	return asking{g, q, seen}.question()
}

// Label is the Label of one of the open question's actions.
func Label(g *game.Game, q *game.Question, act *game.Action) string {
	return asking{g: g, q: q}.label(act)
}

// TopOfStack is the spell or ability that would resolve next, or nil.
func TopOfStack(g *game.Game) *game.Object {
	stack := g.Zone(mtg.Stack, 0)
	if len(stack) == 0 {
		return nil
	}
	return g.Object(stack[len(stack)-1])
}

// asking puts a question into words for the seat that is asked.
type asking struct {
	g    *game.Game
	q    *game.Question
	view *view.Table
}

func (a asking) question() *Question {
	q := a.q
	out := &Question{
		Kind: questionKinds[q.Kind], Why: string(q.Why), Prompt: a.prompt(), Text: a.g.Asking(q), Source: a.view.ID(q.Source), SourceName: a.source(),
		Min: q.Min, Max: q.Max, Repeats: q.Repeats, Default: append([]int{}, q.Default...),
	}
	if q.Answerer != q.Seat {
		out.Prompt = fmt.Sprintf("As %s: %s", a.name(q.Seat.ID()), out.Prompt)
	}
	for i := range q.Actions {
		act := &q.Actions[i]
		shown := Action{Kind: actionKinds[act.Kind], Object: a.view.ID(act.Object), Label: a.label(act), Routine: a.g.Routine(act)}
		if !shown.Routine && act.Kind != game.PlayLand {
			shown.Cost = a.g.WouldCost(q.Seat, act)
		}
		out.Actions = append(out.Actions, shown)
	}
	for i, o := range q.Options {
		shown := Option{Object: a.view.ID(o.Object), Label: a.g.Label(q, i), Against: a.view.IDs(o.Against)}
		switch {
		case q.Why == game.WhyBlock && o.N > 1:
			shown.Most = o.N
		case q.Why == game.WhyCombatDamage:
			shown.Lethal = o.N
		}
		out.Options = append(out.Options, shown)
	}
	return out
}

func (a asking) name(row game.ID) string { return a.g.NameFor(a.q.Answerer, row) }

// source names what asks, or is empty.
func (a asking) source() string {
	if a.q.Source == 0 {
		return ""
	}
	return a.name(a.q.Source)
}

func (a asking) label(act *game.Action) string {
	switch act.Kind {
	case game.Pass:
		return "Pass"
	case game.PlayLand:
		return "Play " + act.Face.Name
	case game.Cast:
		return a.castLabel(act)
	default:
		text := capital(cmp.Or(a.g.ActionText(act), act.Using(), "activate"))
		if act.Using() == "turn face up" && !strings.Contains(text, "face up") {
			return "Turn face up: " + text
		}
		return text
	}
}

func (a asking) castLabel(act *game.Action) string {
	label := "Cast " + cmp.Or(act.Face.Name, a.name(act.Object))
	switch using, zone := act.Using(), a.g.Object(act.Object).Zone(); {
	case using == "alternative":
		return label + " for an alternative cost"
	case using == "morph" || using == "megamorph" || using == "disguise":
		return label + " face down"
	case using != "":
		return label + " with " + using
	case zone != mtg.Hand:
		return fmt.Sprintf("%s from %s", label, zoneWords[zone])
	}
	return label
}

// allIn says whether every option is an object in one of these zones.
func (a asking) allIn(zones mtg.Zones) bool {
	return !slices.ContainsFunc(a.q.Options, func(o game.Option) bool { return a.g.Object(o.Object).Zone()&zones == 0 })
}
