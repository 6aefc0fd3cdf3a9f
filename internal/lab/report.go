package lab

import (
	"cmp"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/build"
	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
	"github.com/verbatim-mtg/verbatim/internal/sim"
)

const (
	format  = "verbatim-lab"
	version = 1
)

// Report is the results of a run, and as JSON the file that a Merger adds up. Only its Summary counts games with a fault.
type Report struct {
	sim.Summary
	Blanks [][]string `json:"blanks,omitempty"` // for each of Decks and then each rival, the cards played without their text

	Format  string  `json:"format"`
	Version int     `json:"version"`
	Run     Origin  `json:"run"`
	Shard   *Shard  `json:"shard,omitempty"`
	Missing []Shard `json:"missing,omitempty"` // from a merge
	Planned int     `json:"planned"`           // games
	Stopped bool    `json:"stopped,omitempty"` // before they had all been played

	Lengths    []int       `json:"lengths"` // how many games lasted each number of turns, from 0
	Decks      []Standing  `json:"decks"`
	Difference *Difference `json:"difference,omitempty"` // of a Compare
	Goldfish   *Solitaire  `json:"goldfish,omitempty"`
}

// Origin tells one run from another.
type Origin struct {
	Kind  Kind   `json:"kind" oneof:"sim gauntlet compare goldfish"`
	Seed  uint64 `json:"seed"`
	Games int    `json:"games"` // of each deck, against each rival
	ID    string `json:"id"`    // a hash of the decks, their cards' text, the weights, the bots and the choice of games
	Build string `json:"build"` // of the program
}

// Standing is how one deck did. Against a field, its rates follow the weights.
type Standing struct {
	Name string `json:"name"`
	Bot  string `json:"bot"`
	Record
	Against []Matchup    `json:"against,omitempty"`
	Cards   []CardRecord `json:"cards,omitempty"`
}

// Matchup is how a deck did against one rival.
type Matchup struct {
	Name   string  `json:"name"`
	Bot    string  `json:"bot"`
	Weight float64 `json:"weight"` // its share of the field, from 0 to 1
	Record
}

// Record is the results of some games.
type Record struct {
	All       Rate    `json:"all"`
	OnPlay    Rate    `json:"on_play"` // the deck took the first turn
	OnDraw    Rate    `json:"on_draw"` // any other player did
	Turns     int     `json:"turns"`   // every player's
	MeanTurns float64 `json:"mean_turns"`

	// The numbers of the first few games of each kind.
	Won    []int `json:"won"`
	NotWon []int `json:"not_won"`
}

// examples is how many games of each kind a Record names.
const examples = 5

// Rate is a share of games won, with its 95% interval. With no games the interval is from 0 to 1.
type Rate struct {
	Games int     `json:"games"`
	Wins  int     `json:"wins"`
	Rate  float64 `json:"rate"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
}

// CardRecord is what became of a card. Each count is of games, and of those in which it was drawn.
type CardRecord struct {
	Name   string `json:"name"`
	Copies int    `json:"copies"`
	Land   bool   `json:"land,omitempty"`

	Drawn    Rate `json:"drawn"` // it was in the hand that was kept or came there later, or is a commander
	NotDrawn Rate `json:"not_drawn"`

	Stuck       int `json:"stuck"`       // a copy was in hand at the end, and had been for two of its owner's turns
	Playable    int `json:"playable"`    // the bot had a chance to use it from the hand or the command zone
	Played      int `json:"played"`      // it did, or the card came onto the stack or the battlefield in another way
	Activatable int `json:"activatable"` // the bot had a chance to activate an ability of the permanent, other than for mana
	Activated   int `json:"activated"`

	Warning string `json:"warning,omitempty"`
}

// Difference is the second deck's win rate less the first's.
type Difference struct {
	Gap
	Against []Gap  `json:"against"`
	Noise   bool   `json:"noise"` // the interval includes 0
	Verdict string `json:"verdict"`
}

// Gap is a difference between two win rates over the same deals, with its 95% interval.
type Gap struct {
	Pairs      int     `json:"pairs"`
	OnlyFirst  int     `json:"only_first"` // the pairs of games in which only that deck won
	OnlySecond int     `json:"only_second"`
	Difference float64 `json:"difference"`
	Low        float64 `json:"low"`
	High       float64 `json:"high"`
}

// How far a Solitaire looks, in the deck's own turns.
const (
	KillTurns  = 20
	EarlyTurns = 6
)

// Solitaire is how a deck runs when nothing is in its way. Extra turns count as part of the turn before them.
type Solitaire struct {
	Kills      [KillTurns]int        `json:"kills"` // the games won on each turn, from the first
	NoKill     int                   `json:"no_kill"`
	MedianKill int                   `json:"median_kill"` // 0 if half of the games have no kill
	Mulligans  [8]int                `json:"mulligans"`   // the games with each number of them, from 0
	Turns      [EarlyTurns]EarlyTurn `json:"turns"`
}

// EarlyTurn counts the games in which a turn came to its end, and those with each trouble then.
type EarlyTurn struct {
	Games         int `json:"games"`
	MissedLand    int `json:"missed_land"`
	ColourTrouble int `json:"colour_trouble"` // a card in hand had enough sources of mana, but not its colours
}

// firstReport has the names and no games. It also tells the decks where their cards are in it.
func (r *Run) firstReport() *Report {
	p := &r.plan
	report := &Report{Format: format, Version: version, Run: Origin{p.Kind, p.Seed, p.Games, r.identity(), build.Version()}}
	report.Wins, report.Planned = make([]int, len(r.Deal(0, nil).Players)), p.Games*p.round()
	var weights float64
	for _, rival := range p.Field {
		weights += rival.Weight
	}
	for i := range r.decks {
		s := Standing{Name: r.decks[i].Name, Bot: p.botAt(int(r.seatOf(i))).String()}
		for _, rival := range p.Field {
			s.Against = append(s.Against, Matchup{Name: rival.Name, Bot: p.botAt(1).String(), Weight: rival.Weight / weights})
		}
		if p.ByCard {
			s.Cards = r.decks[i].listCards()
		}
		report.Decks = append(report.Decks, s)
	}
	if p.Blanks {
		for _, e := range slices.Concat(r.decks, r.field) {
			report.Blanks = append(report.Blanks, append([]string{}, e.blanks...))
		}
	}
	switch p.Kind {
	case Compare:
		report.Difference = &Difference{Against: make([]Gap, len(p.Field))}
	case Goldfish:
		report.Goldfish = &Solitaire{}
	case Sim, Gauntlet:
	}
	return report
}

func (r *Run) seatOf(deck int) game.Seat {
	if r.plan.Kind == Sim {
		return game.Seat(deck)
	}
	return 0
}

// listCards gives the spells by mana value, and then the lands.
func (e *entrant) listCards() (cards []CardRecord) {
	place := func(def *game.Def) int {
		if front := def.Faces()[0]; front.Types&mtg.Land == 0 {
			return front.ManaValue
		}
		return game.MaxNumber
	}
	defs := slices.Concat(e.Commanders, e.Library)
	slices.SortFunc(defs, func(a, b *game.Def) int { return cmp.Or(place(a)-place(b), cmp.Compare(a.Name, b.Name)) })
	e.rows = map[*game.Def]int{}
	for _, def := range defs {
		if _, listed := e.rows[def]; !listed {
			e.rows[def], cards = len(cards), append(cards, CardRecord{Name: def.Name, Land: place(def) == game.MaxNumber})
		}
		cards[e.rows[def]].Copies++
	}
	return cards
}

// blank is a report of the same run with no games, which shares nothing that can change.
func (r *Report) blank() *Report {
	b := &Report{Blanks: r.Blanks, Format: r.Format, Version: r.Version, Run: r.Run, Lengths: []int{}}
	b.Wins = make([]int, len(r.Wins))
	for _, s := range r.Decks {
		empty := Standing{Name: s.Name, Bot: s.Bot}
		for _, m := range s.Against {
			empty.Against = append(empty.Against, Matchup{Name: m.Name, Bot: m.Bot, Weight: m.Weight})
		}
		for _, c := range s.Cards {
			empty.Cards = append(empty.Cards, CardRecord{Name: c.Name, Copies: c.Copies, Land: c.Land})
		}
		b.Decks = append(b.Decks, empty)
	}
	if r.Difference != nil {
		b.Difference = &Difference{Against: make([]Gap, len(r.Difference.Against))}
	}
	if r.Goldfish != nil {
		b.Goldfish = &Solitaire{}
	}
	return b
}

// add takes in the counts of a report that has the same shape.
func (r *Report) add(other *Report) {
	r.Include(&other.Summary)
	r.Planned, r.Stopped = r.Planned+other.Planned, r.Stopped || other.Stopped
	for turns, games := range other.Lengths {
		r.addLength(turns, games)
	}
	for i := range r.Decks {
		s, more := &r.Decks[i], &other.Decks[i]
		s.add(&more.Record)
		for j := range s.Against {
			s.Against[j].add(&more.Against[j].Record)
		}
		for j := range s.Cards {
			s.Cards[j].add(&more.Cards[j])
		}
	}
	if r.Difference != nil {
		for i, more := range other.Difference.Against {
			r.Difference.Against[i].add(more)
		}
	}
	if r.Goldfish != nil {
		r.Goldfish.add(other.Goldfish)
	}
}

func (r *Report) addLength(turns, games int) {
	for len(r.Lengths) <= turns {
		r.Lengths = append(r.Lengths, 0)
	}
	r.Lengths[turns] += games
}

func (r *Record) add(other *Record) {
	r.All.add(other.All)
	r.OnPlay.add(other.OnPlay)
	r.OnDraw.add(other.OnDraw)
	r.Turns += other.Turns
	r.Won, r.NotWon = lowest(r.Won, other.Won...), lowest(r.NotWon, other.NotWon...)
}

// lowest adds numbers to a sorted list of examples.
func lowest(list []int, numbers ...int) []int {
	if list == nil {
		list = []int{}
	}
	for _, n := range numbers {
		if at, _ := slices.BinarySearch(list, n); at < examples {
			list = slices.Insert(list[:min(len(list), examples-1)], at, n)
		}
	}
	return list
}

func (r *Rate) add(other Rate) { r.Games, r.Wins = r.Games+other.Games, r.Wins+other.Wins }

func (c *CardRecord) add(other *CardRecord) {
	c.Drawn.add(other.Drawn)
	c.Stuck += other.Stuck
	c.Playable += other.Playable
	c.Played += other.Played
	c.Activatable += other.Activatable
	c.Activated += other.Activated
}

func (g *Gap) add(other Gap) {
	g.Pairs, g.OnlyFirst, g.OnlySecond = g.Pairs+other.Pairs, g.OnlyFirst+other.OnlyFirst, g.OnlySecond+other.OnlySecond
}

func (s *Solitaire) add(other *Solitaire) {
	s.NoKill += other.NoKill
	for i, games := range other.Kills {
		s.Kills[i] += games
	}
	for i, games := range other.Mulligans {
		s.Mulligans[i] += games
	}
	for i, more := range other.Turns {
		t := &s.Turns[i]
		t.Games, t.MissedLand, t.ColourTrouble = t.Games+more.Games, t.MissedLand+more.MissedLand, t.ColourTrouble+more.ColourTrouble
	}
}
