package prompt

import (
	"fmt"
	"slices"
	"strings"

	"github.com/verbatim-mtg/verbatim/internal/game"
)

// Advice is a sentence that tells a player to give this answer.
func Advice(g *game.Game, q *game.Question, answer game.Answer) string {
	return capital(asking{g: g, q: q}.advice(answer)) + "."
}

func (a asking) advice(answer game.Answer) string {
	q, picks := a.q, answer.Picks
	var each []string
	switch q.Kind {
	case game.Priority:
		return strings.TrimSuffix(a.label(&q.Actions[picks[0]]), ".")
	case game.Confirm:
		if q.Why == game.WhyMulligan {
			return [...]string{"keep this hand", "take a mulligan"}[picks[0]]
		}
		return [...]string{"no", "yes"}[picks[0]]
	case game.Number:
		return fmt.Sprint("choose ", picks[0])
	case game.Name:
		return "name " + answer.Name
	case game.Divide:
		for i, n := range picks {
			each = append(each, fmt.Sprintf("%d to %s", n, a.g.Label(q, i)))
		}
	case game.Attackers, game.Blockers:
		verb := map[game.Kind]string{game.Attackers: "attack", game.Blockers: "block"}[q.Kind]
		for pair := range slices.Chunk(picks, 2) {
			o := q.Options[pair[0]]
			each = append(each, fmt.Sprintf("%s %s with %s", verb, a.name(o.Against[pair[1]]), a.name(o.Object)))
		}
		if each == nil {
			return "do not " + verb
		}
	default:
		for _, i := range picks {
			each = append(each, a.g.Label(q, i))
		}
		if each == nil {
			return "choose nothing"
		}
		each[0] = "choose " + each[0]
	}
	return strings.Join(each, "; ")
}
