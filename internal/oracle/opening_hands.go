package oracle

import (
	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// What is done before the first turn (CR 103.5b, 103.6).

func init() {
	// Until the first turn begins, the starting player counts as the active player (CR 101.4e).
	ability.rule("if {self} is in your opening hand [?and you're not the starting player], "+
		"you may begin the game with (it|{self}) on the battlefield [{arrival}]. [if you do, {instructions}.]",
		func(s *scope, _ objects, notFirst bool, _ objects, how arrival, then phrase[ir.Effect]) []ir.Ability {
			move := ir.Move{By: you, Verb: ir.Put, What: self, To: arriving(ir.Destination{Zone: mtg.Battlefield}, how)}
			var may ir.Effect = ir.May{Who: you, Do: seq(move, s.say(func() ir.Effect { return then.bind(s) }))}
			s.need(len(s.targets) == 0, "there is a target before the game")
			if notFirst {
				may = ir.If{Cond: fits(you, not(is(ir.IsActive))), Then: may}
			}
			return s.finished(ir.Opening{Text: s.text(s.at), Do: may})
		})
	ability.rule("any time you could mulligan and {self} is in your hand, you may {actions}.", func(s *scope, _ objects, p phrase[ir.Effect]) []ir.Ability {
		may := s.say(func() ir.Effect { return s.offer(yourself, infinitive, p) })
		s.need(len(s.targets) == 0, "there is a target before the game")
		return s.finished(ir.Opening{Text: s.text(s.at), Do: may, Mulligan: true})
	})

	revealed := func(s *scope, later ir.Effect) []ir.Ability {
		return s.finished(ir.Opening{Text: s.text(s.at), Do: ir.May{Who: you, Do: seq(ir.Show{What: self}, later)}})
	}
	first := newCategory[events]("first step")
	first.rule("the first upkeep", stepBegins(mtg.Upkeep, nil))
	first.rule("your first upkeep", stepBegins(mtg.Upkeep, among(you)))
	first.rule("your first main phase of the game", stepBegins(mtg.Main1, among(you)))
	ability.rule("you may reveal {self} from your opening hand. if you do, at the beginning of {first step}, {body}",
		func(s *scope, _ objects, when events, p phrase[ir.Body]) []ir.Ability {
			later := nextTime(when, s.triggeredBody(p))
			return revealed(s, later)
		})
	// No spell is cast before the game begins, so each player's first is their next.
	ability.rule("you may reveal {self} from your opening hand. if you do, when each {noun} casts their first {noun} of the game, {body}",
		func(s *scope, _ objects, who, what noun, p phrase[ir.Body]) []ir.Ability {
			s.agree(who.head == playerHead)
			each := ir.ForEach{Over: s.refOf(s.every(false, who)), Slot: s.newSlot()}
			restore := s.about(s.mention(player(bound(each.Slot))), present)
			cast := s.doesTo([]ir.Event{{Kind: ir.Casts}}, s.some(quantity{one, one}, false, what))
			restore()
			each.Do = nextTime(cast, s.triggeredBody(p))
			return revealed(s, each)
		})
}
