package game_test

import (
	"slices"
	"strings"
	"testing"

	printed "github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/catalog"
	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// sitting is a game of made-up cards that a test plays one answer at a time. Ann has a Manual seat, and Bot has not.
type sitting struct {
	*testing.T
	g   *game.Game
	log []game.LogEntry
}

const ann, bob game.Seat = 0, 1

// written compiles "Name|cost|type|text". A creature is 2/2.
func written(t testing.TB, card string) *game.Def {
	t.Helper()
	parts := append(strings.Split(card, "|"), "")
	face := printed.Face{Name: parts[0], Cost: parts[1], Type: parts[2], Text: parts[3]}
	if strings.Contains(face.Type, "Creature") {
		face.Power, face.Toughness = "2", "2"
	}
	e := catalog.Compile(&printed.Card{Name: face.Name, Layout: "normal", Faces: []printed.Face{face}})
	if e.Refusal != nil {
		t.Fatalf("%s: %v", face.Name, e.Refusal)
	}
	return e.Def
}

type layout map[mtg.Zones][]string

// sit starts a game, and stops at the first question. Each player has Filler cards below the library that is given.
func sit(t *testing.T, layouts ...layout) *sitting {
	t.Helper()
	cfg := game.Config{Arranged: true, Verify: true, Players: []game.Player{{Name: "Ann", Manual: true}, {Name: "Bot"}, {Name: "Cy"}}}
	cfg.Players = cfg.Players[:max(len(layouts), 2)]
	s := &sitting{T: t, g: start(t, cfg)}
	s.g.Log = func(e game.LogEntry) { s.log = append(s.log, e) }
	for seat := range cfg.Players {
		var own layout
		if seat < len(layouts) {
			own = layouts[seat]
		}
		for _, zone := range []mtg.Zones{mtg.Battlefield, mtg.Hand, mtg.Graveyard, mtg.Library} {
			cards := own[zone]
			if zone == mtg.Library {
				cards = append(cards, slices.Repeat([]string{"Filler|{9}|Artifact"}, 4)...)
			}
			for _, card := range cards {
				if _, err := s.g.Arrange(game.Placement{Def: written(t, card), Owner: game.Seat(seat), Zone: zone}); err != nil {
					t.Fatal(err)
				}
			}
		}
	}
	s.look(func(*game.Question) {})
	return s
}

// answer answers the open question, and stops at the next. It returns why the answer was rejected, if it was.
func (s *sitting) answer(with func(q *game.Question) game.Answer) (rejected error) {
	answered := false
	s.g.Run(agent(func(_ *game.Game, q *game.Question) game.Answer {
		if answered {
			rejected = q.Rejected
			return game.Answer{Stop: true}
		}
		answered = true
		return with(q)
	}))
	return rejected
}

func (s *sitting) give(a game.Answer) error {
	return s.answer(func(*game.Question) game.Answer { return a })
}

func (s *sitting) look(at func(q *game.Question)) {
	_ = s.answer(func(q *game.Question) game.Answer { at(q); return game.Answer{Stop: true} })
}

// until gives default answers up to a question for which stop holds.
func (s *sitting) until(stop func(q *game.Question) bool) {
	s.Helper()
	if s.g.Run(agent(func(_ *game.Game, q *game.Question) game.Answer {
		return game.Answer{Picks: q.Default, Stop: stop(q)}
	})).Outcome != game.Playing {
		s.Fatal("the game ended before the question came")
	}
}

func (s *sitting) untilAsked(why game.Why) {
	s.Helper()
	s.until(func(q *game.Question) bool { return q.Why == why })
}

func (s *sitting) settle() {
	s.Helper()
	s.until(func(q *game.Question) bool { return q.Kind == game.Priority && len(s.g.Zone(mtg.Stack, 0)) == 0 })
}

// action is the place of the last action of the named card, or -1.
func (s *sitting) action(q *game.Question, name string) int {
	for i, a := range slices.Backward(q.Actions) {
		if a.Object != 0 && s.g.Object(a.Object).Def().Name == name {
			return i
		}
	}
	return -1
}

// use waits until the named card has an action, and takes its last one.
func (s *sitting) use(name string) {
	s.Helper()
	s.until(func(q *game.Question) bool { return s.action(q, name) >= 0 })
	_ = s.answer(func(q *game.Question) game.Answer { return picks(s.action(q, name)) })
}

// pick takes the options with these labels.
func (s *sitting) pick(labels ...string) {
	s.Helper()
	if err := s.answer(func(q *game.Question) game.Answer {
		var a game.Answer
		for _, label := range labels {
			a.Picks = append(a.Picks, slices.Index(s.labels(q), label))
		}
		return a
	}); err != nil {
		s.Fatalf("picking %q: %v", labels, err)
	}
}

func (s *sitting) labels(q *game.Question) (labels []string) {
	for i := range q.Options {
		labels = append(labels, s.g.Label(q, i))
	}
	return labels
}

func (s *sitting) find(name string) *game.Object {
	s.Helper()
	for _, zone := range []mtg.Zones{mtg.Battlefield, mtg.Stack, mtg.Exile, mtg.Hand, mtg.Graveyard, mtg.Library} {
		for seat := range game.Seat(s.g.Seats()) {
			for _, id := range s.g.Zone(zone, seat) {
				if o := s.g.Object(id); o.Def() != nil && o.Def().Name == name {
					return o
				}
			}
		}
	}
	s.Fatalf("there is no %s", name)
	return nil
}

func (s *sitting) want(what string, got []string, want ...string) {
	s.Helper()
	if !slices.Equal(got, want) {
		s.Errorf("%s:\n got %q\nwant %q", what, got, want)
	}
}

// Cards that many tests use.
const (
	hill = "Hill||Land|{T}: Add {R}."
	cove = "Cove||Land|{T}: Add {U}."
	cub  = "Cub|{1}{G}|Creature — Bear"
	zap  = "Zap|{R}|Instant|Zap deals 2 damage to any target."
	peek = "Peek|{0}|Instant|Each opponent reveals their hand."
)
