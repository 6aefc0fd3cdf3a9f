package game_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// source is a land, by its abilities. Each taps it and takes some mana and life.
type source []tapping

type tapping struct {
	input  mtg.Cost
	life   int
	output []mtg.ManaTypes // each mana is of one of its types
}

// purse is mana by type, and life.
type purse struct {
	mana [mtg.NumManaTypes]int
	life int
}

// spend calls then with what is left after each way to pay, until that returns true.
func (p purse) spend(cost mtg.Cost, then func(purse) bool) bool {
	if len(cost) == 0 {
		return then(p)
	}
	s, rest := cost[0], cost[1:]
	generic := slices.Repeat(mtg.Cost{{Types: mtg.AnyMana}}, int(s.Generic))
	if s.Generic > 0 && p.spend(append(generic, rest...), then) {
		return true
	}
	if s.Phyrexian && p.life >= 2 && (purse{p.mana, p.life - 2}).spend(rest, then) {
		return true
	}
	for i := range p.mana {
		if left := p; s.Types&(1<<i) != 0 && p.mana[i] > 0 {
			if left.mana[i]--; left.spend(rest, then) {
				return true
			}
		}
	}
	return false
}

func (p purse) add(output []mtg.ManaTypes, then func(purse) bool) bool {
	if len(output) == 0 {
		return then(p)
	}
	for i := range p.mana {
		if more := p; output[0]&(1<<i) != 0 {
			if more.mana[i]++; more.add(output[1:], then) {
				return true
			}
		}
	}
	return false
}

// bruteForce tries the sources in every order and every way.
func bruteForce(sources []source, cost mtg.Cost, life int) bool {
	type position struct {
		purse
		used int
	}
	seen := map[position]bool{}
	var try func(p purse, used int) bool
	try = func(p purse, used int) bool {
		if seen[position{p, used}] {
			return false
		}
		seen[position{p, used}] = true
		for i, s := range sources {
			for _, way := range s {
				next := func(p purse) bool { return p.add(way.output, func(p purse) bool { return try(p, used|1<<i) }) }
				if used&(1<<i) == 0 && way.life <= p.life && (purse{p.mana, p.life - way.life}).spend(way.input, next) {
					return true
				}
			}
		}
		return p.spend(cost, func(purse) bool { return true })
	}
	return try(purse{life: life}, 0)
}

func oneOf[T any](r *rand.Rand, list ...T) T { return list[r.IntN(len(list))] }

func randomSource(r *rand.Rand) (s source, plain bool) {
	types := func() mtg.ManaTypes { return oneOf(r, mtg.ManaW, mtg.ManaU, mtg.ManaB) }
	either := func() mtg.ManaTypes {
		first := types()
		return first | types()
	}
	switch r.IntN(10) {
	case 0:
		return source{{output: []mtg.ManaTypes{types(), oneOf(r, types(), mtg.ManaC)}}}, false
	case 1:
		return source{{input: manaCost("{1}"), output: []mtg.ManaTypes{types(), types()}}}, false
	case 2:
		filter := tapping{input: manaCost(oneOf(r, "{W/U}", "{B}", "{2}")), output: []mtg.ManaTypes{either(), either()}}
		return source{{output: []mtg.ManaTypes{mtg.ManaC}}, filter}, false
	case 3:
		return source{{life: 1, output: []mtg.ManaTypes{either()}}}, false
	case 4:
		return source{{output: []mtg.ManaTypes{mtg.ManaC}}, {input: manaCost("{1}"), output: []mtg.ManaTypes{mtg.AnyColor}}}, false
	}
	return source{{output: []mtg.ManaTypes{types() | oneOf(r, 0, types(), mtg.ManaC)}}}, true
}

func (s source) def(t *testing.T) *game.Def {
	t.Helper()
	var abilities []ir.Ability
	for _, way := range s {
		cost := []ir.Effect{tapSelf}
		if way.input != nil {
			cost = append(cost, ir.PayMana{By: you, Mana: way.input})
		}
		if way.life > 0 {
			cost = append(cost, ir.ChangeLife{By: you, How: ir.Pay, Amount: num(way.life)})
		}
		abilities = append(abilities, activated(seq(cost...), add(way.output...)))
	}
	return card(t, "Source", "", mtg.Land, abilities...)
}

func TestManaSolverAgreesWithBruteForce(t *testing.T) {
	const trials = 6000
	r, payable := rand.New(rand.NewPCG(1, 2)), 0
	for range trials {
		var sources []source
		var lands []*game.Def
		allPlain := true
		for range 1 + r.IntN(6) {
			s, plain := randomSource(r)
			sources, lands, allPlain = append(sources, s), append(lands, s.def(t)), allPlain && plain
		}
		var text string
		for range 1 + r.IntN(4) {
			text += oneOf(r, "{1}", "{2}", "{W}", "{W}", "{U}", "{U}", "{B}", "{C}", "{W/U}", "{2/B}", "{U/P}")
		}
		life := 1 + r.IntN(5)
		g := arranged(t, lands, []*game.Def{card(t, "Spell", text, mtg.Instant, spell(seq()))})
		g.SetLife(0, life)
		g.StepEnded = func(_ int, step mtg.Steps) bool { return step == mtg.Upkeep }
		g.Run(agent(func(*game.Game, *game.Question) game.Answer { return picks(1) }))

		problem := fmt.Sprintf("%s from %v with %d life", text, sources, life)
		begun, rewound := g.Attempts()
		if want := bruteForce(sources, manaCost(text), life); want != (begun == 1) || rewound > 0 {
			t.Fatalf("%s: offered %d times and rewound %d times, but can be paid is %v", problem, begun, rewound, want)
		}
		payable += begun
		tapped := slices.DeleteFunc(slices.Clone(g.Zone(mtg.Battlefield, 0)), func(id game.ID) bool { return !g.Object(id).Tapped() })
		if begun == 1 && allPlain && !strings.Contains(text, "/") && len(tapped) != manaCost(text).Value() {
			t.Fatalf("%s: %d lands were tapped", problem, len(tapped))
		}
		if g.Life(0) < life && bruteForce(sources, manaCost(text), 0) {
			t.Fatalf("%s: life was paid needlessly", problem)
		}
	}
	if payable < trials/4 || payable > trials*3/4 {
		t.Errorf("%d of %d costs could be paid; want about half, to test both answers", payable, trials)
	}
}
