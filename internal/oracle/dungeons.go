package oracle

import (
	"slices"
	"strings"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Dungeons (CR 309) and the initiative (CR 726). The prelude defines each dungeon, a room to a line:
//
//	Crossroads, then Cellar or Attic: Scry 1.

var (
	dungeonName = newCategory[ir.Dungeon]("dungeon")
	roomHeading = newCategory[ir.Room]("room heading")
	roomLine    = newCategory[dungeonRoom]("room line")
)

type dungeonRoom struct {
	ir.Room
	ability ir.Ability
}

func init() {
	definers["dungeon"] = definer{heading: dungeonName, lines: roomLine, build: func(s *scope, name string, lines []*node, _ []argument) any {
		d := ir.Dungeon{Card: ir.Token{Name: name}}
		for _, line := range lines {
			room := grant(s, phrase[dungeonRoom]{line})
			d.Rooms, d.Card.Abilities = append(d.Rooms, room.Room), append(d.Card.Abilities, room.ability)
		}
		return d
	}}
	scan(roomHeading, "room heading", func(p *passage, at int, found func(int, ir.Room)) {
		n := slices.IndexFunc(p.tokens[at:], func(t token) bool { return t.word == ":" })
		if n <= 0 {
			return
		}
		name, exits, leads := strings.Cut(p.words(at, at+n), ", then ")
		room := ir.Room{Name: name}
		if leads {
			room.Next = strings.Split(exits, " or ")
		}
		found(n, room)
	})
	roomLine.rule("{room heading}: {body}", func(s *scope, room ir.Room, p phrase[ir.Body]) dungeonRoom { // CR 309.4c
		entered := events{{Event: ir.Event{Kind: ir.Marks, Name: room.Name, Object: among(self)}}}
		text := room.Name + " — " + s.text(p.node)
		return dungeonRoom{room, ir.Triggered{Text: text, Zones: mtg.Command, Triggers: entered, Body: s.triggeredBody(p)}}
	})

	act.rule("go into {dungeon,or} [?with the initiative]", func(s *scope, list []ir.Dungeon, initiative bool) ir.Effect {
		return s.did("venture", ir.Venture{By: s.actor(), Dungeons: list, Initiative: initiative})
	}).inPrelude()
	happening.rule("<complete> a dungeon", happens(performed(ir.CompletesDungeon), ir.PartyPlayer))
	forbidden.rule("venture into the dungeon more than once each turn", func(s *scope) []ir.Continuous {
		e := s.bySubject(ir.Performs)
		e.Name, e.Bind.Player = ir.Ventures, s.newSlot()
		e.While = occurred(events{{Event: begins(ir.Ventures, among(bound(e.Bind.Player)))}}, ir.ThisTurn)
		return forbidding(e)
	})

	completed := newCategory[ir.Filter]("completed dungeon")
	completed.rule("completed a dungeon", marked(ir.DungeonsCompleted))
	completed.rule("completed {dungeon}", func(d ir.Dungeon) ir.Filter { return marked(ir.Completed + d.Card.Name) })
	state.rule("('ve|have|has) {completed dungeon}", func(s *scope, f ir.Filter) ir.Cond { return fits(s.actor(), f) })
	state.rule("(haven't|hasn't) {completed dungeon}", func(s *scope, f ir.Filter) ir.Cond { return unless(fits(s.actor(), f)) })
	state.rule("<have> the initiative", func(s *scope) ir.Cond { return fits(s.actor(), marked(ir.HasInitiative)) })
	term.rule("the player who has the initiative", func(s *scope) objects { return s.mention(player(all(isPlayer, marked(ir.HasInitiative)))) })
	statement.rule("room abilities of dungeons you own trigger an additional time",
		[]ir.Continuous{ir.Retrigger{Source: and(hasType(mtg.Dungeon), has(ir.Owner, among(you)))}})
}
