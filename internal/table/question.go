package table

import (
	"cmp"

	"github.com/verbatim-mtg/verbatim/internal/game"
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

// asking puts a question into words for the seat that is asked.
type asking struct {
	g    *game.Game
	q    *game.Question
	view *view.Table
}

func (a asking) question() *Question {
	q := a.q
	out := &Question{
		Kind: questionKinds[q.Kind], Why: string(q.Why), Prompt: string(q.Why), Text: q.Text,
		Min: q.Min, Max: q.Max, Repeats: q.Repeats, Default: append([]int{}, q.Default...),
	}
	if q.Source != 0 {
		out.Source, out.SourceName = a.view.ID(q.Source), a.g.Describe(q.Source)
	}
	for _, act := range q.Actions {
		shown := Action{Kind: actionKinds[act.Kind], Object: a.view.ID(act.Object), Label: cmp.Or(act.Text(), "Pass")}
		if act.Face != nil {
			shown.Label = "Play " + act.Face.Name
		}
		out.Actions, out.Next = append(out.Actions, shown), "Next"
	}
	for _, o := range q.Options {
		shown := Option{Object: a.view.ID(o.Object), Label: cmp.Or(o.Word, a.g.Describe(o.Object))}
		for _, id := range o.Against {
			shown.Against = append(shown.Against, a.view.ID(id))
		}
		out.Options = append(out.Options, shown)
	}
	return out
}
