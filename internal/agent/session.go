package agent

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"

	"github.com/verbatim-mtg/verbatim"
)

// session is the open games of one client.
type session struct {
	cards   *verbatim.Cards
	matches map[int]*match
	last    int // the latest game's number; none is used twice
}

// match is a game and who plays it.
type match struct {
	game  *verbatim.Game
	names []*string       // of the bots, by seat; nil for the client
	bots  []*verbatim.Bot // likewise
	seat  int             // the last that the client was asked for
}

func newSession(cards *verbatim.Cards) *session {
	return &session{cards: cards, matches: map[int]*match{}}
}

// plan turns a request into tasks. If it fails, nothing has changed.
func (s *session) plan(r request) ([]task, error) {
	switch r.Op {
	case "new":
		return s.startAll(r)
	case "step":
		return each(s, r, step)
	case "clone":
		return each(s, r, s.clone)
	case "redeal":
		return each(s, r, redeal)
	case "view":
		return each(s, r, show)
	case "suggest":
		return each(s, r, suggest)
	case "close":
		return each(s, r, s.close)
	}
	return nil, fmt.Errorf("there is no op %.40q; the ops are new, step, clone, redeal, view, suggest and close", r.Op)
}

// each plans an op on games that are open.
func each[T interface{ number() int }](s *session, r request, plan func(T, *task)) ([]task, error) {
	games, err := readGames[T](r.Games)
	if err != nil {
		return nil, err
	}
	times := make(map[int]int, len(games))
	for _, g := range games {
		times[g.number()]++
	}
	tasks := make([]task, len(games))
	for i, g := range games { // before any is added
		tasks[i] = task{report: report{Game: g.number()}, match: s.matches[g.number()]}
	}
	for i, g := range games {
		switch t := &tasks[i]; {
		case t.match == nil:
			*t = failed(t.Game, fmt.Errorf("there is no open game %d", t.Game))
		case times[t.Game] > 1 && r.Op != "clone": // each clone is a game of its own
			*t = failed(t.Game, fmt.Errorf("game %d is in the request more than once, so nothing was done to it", t.Game))
		default:
			plan(g, t)
		}
	}
	return tasks, nil
}

var errFull = fmt.Errorf("%d games are open, which is the limit; close some", MaxGames)

func (s *session) add(m *match) (number int) {
	s.last++
	s.matches[s.last] = m
	return s.last
}

// loaded is what came of reading a deck.
type loaded struct {
	deck *verbatim.Deck
	err  error
}

func (s *session) startAll(r request) ([]task, error) {
	games, err := readGames[toStart](r.Games)
	if err != nil {
		return nil, err
	}
	decks := map[deckSource]loaded{}
	for _, g := range games {
		for _, source := range g.Decks {
			if decks[source] = (loaded{}); len(decks) > MaxDecks {
				return nil, fmt.Errorf("a request has at most %d different decks; start fewer games at a time", MaxDecks)
			}
		}
	}
	for source := range decks {
		d, err := s.load(source)
		decks[source] = loaded{d, err}
	}
	tasks := make([]task, len(games))
	for i, g := range games {
		if tasks[i], err = s.start(g, decks); err != nil {
			tasks[i] = failed(0, err)
		}
	}
	return tasks, nil
}

func (s *session) load(source deckSource) (*verbatim.Deck, error) {
	if source.isList {
		return s.cards.ReadDeck(strings.NewReader(source.text), "list")
	}
	// Reading a pipe, such as standard input, could take the client's next request or wait for ever.
	if info, err := os.Stat(source.text); err == nil && !info.IsDir() && !info.Mode().IsRegular() {
		return nil, fmt.Errorf(`%s is not an ordinary file; send its text as {"list": "..."}`, source.text)
	}
	return s.cards.LoadDeck(source.text)
}

// maxError bounds what is said of a deck, which is repeated for each game that has it.
const maxError = 4000

func (s *session) start(g toStart, decks map[deckSource]loaded) (t task, err error) {
	if len(s.matches) >= MaxGames {
		return t, errFull
	}
	setup := verbatim.Setup{Seed: g.Seed, First: g.First}
	for seat, source := range g.Decks {
		d := decks[source]
		if d.err != nil {
			return t, fmt.Errorf("seat %d: %.*s", seat, maxError, d.err.Error())
		}
		setup.Decks = append(setup.Decks, d.deck)
	}
	m := &match{names: g.Bots}
	if m.game, err = verbatim.NewGame(setup); err != nil {
		return t, err
	}
	if g.Bots == nil {
		m.names = make([]*string, len(g.Decks))
	}
	if len(m.names) != len(g.Decks) {
		return t, fmt.Errorf(`"bots" needs a name or null for each of the %d decks`, len(g.Decks))
	}
	if err := m.seatBots(g.Seed); err != nil {
		return t, err
	}
	for seat, d := range setup.Decks {
		if warnings := d.Warnings(); len(warnings) > 0 {
			t.Warnings = append(t.Warnings, fmt.Sprintf("seat %d: %.*s", seat, maxError, strings.Join(warnings, "\n")))
		}
	}
	m.seat = max(slices.Index(m.names, nil), 0)
	t.Game, t.match, t.work = s.add(m), m, m.playBots
	return t, nil
}

// seatBots makes new bots, each with luck of its own.
func (m *match) seatBots(seed uint64) (err error) {
	m.bots = make([]*verbatim.Bot, len(m.names))
	for seat, name := range m.names {
		if name == nil {
			continue
		}
		if m.bots[seat], err = verbatim.NewBot(*name, rand.NewPCG(seed, uint64(seat)).Uint64()); err != nil {
			return err
		}
	}
	return nil
}

func (m *match) playBots() error { return m.game.Play(m.bots...) }

func step(g toStep, t *task) {
	answer := verbatim.Answer{Picks: make([]int, len(g.Picks)), Name: g.Name}
	for i, p := range g.Picks {
		answer.Picks[i] = int(p)
	}
	t.work = func() error {
		if err := t.match.game.Answer(answer); err != nil {
			return err
		}
		return t.match.playBots()
	}
}

func (s *session) clone(_ target, t *task) {
	if len(s.matches) >= MaxGames {
		*t = failed(0, errFull)
		return
	}
	c := *t.match
	c.game, c.bots = c.game.Clone(), slices.Clone(c.bots)
	for seat, b := range c.bots {
		if b != nil {
			c.bots[seat] = b.Clone()
		}
	}
	t.Game, t.match = s.add(&c), &c
}

// orAsked is the seat that a request names, or else the one that is asked.
func (m *match) orAsked(seat *int) int { return *cmp.Or(seat, &m.seat) }

func redeal(g toRedeal, t *task) {
	m := t.match
	t.work = func() error {
		if err := m.game.Redeal(m.orAsked(g.Seat), g.Seed); err != nil {
			return err
		}
		// The old bots' plans were made with the true cards, and their luck is the true game's.
		return errors.Join(m.seatBots(g.Seed), m.playBots())
	}
}

func show(g toView, t *task) { t.seat = new(t.match.orAsked(g.Seat)) }

func suggest(g toSuggest, t *task) {
	t.work = func() error {
		adviser, err := verbatim.NewBot(cmp.Or(g.Bot, "heuristic"), g.Seed)
		if err != nil {
			return err
		}
		answer, err := adviser.Answer(t.match.game)
		if err == nil {
			t.Answer = &answer
		}
		return err
	}
}

func (s *session) close(g target, t *task) {
	delete(s.matches, g.Game)
	t.match = nil
}
