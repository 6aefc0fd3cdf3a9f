package table

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
	"github.com/verbatim-mtg/verbatim/internal/view"
)

var secrecyGames = flag.Int("secrecy", 12, "how many games TestNothingHiddenIsSent plays")

// lastTurn is when the players of a game that is still on begin to concede.
const lastTurn = 12

// listener is a person or a spectator, and all that they have been sent.
type listener struct {
	*Watcher
	number int // for Watch
	frame  *Frame
	sent   [][]byte
	seen   map[string]bool // by the engine's record, which no view has a part in
}

// act is a request, or a wish for a report. An answer is kept by what it meant, since hidden cards change the options.
type act struct {
	by      int // among the listeners
	request Request
	means   []string
}

// sitting is one match that is played and listened to.
type sitting struct {
	*Table
	listeners []*listener // the spectator is the last
	only      *listener   // if not nil, nobody else's messages are read
	acts      []act
	plant     func(*game.Game, *Frame) // a leak
	tally     map[string]int
	masked    [][]string // by owner, the face-down permanents at the last look
}

func sit(setup Setup, plant func(*game.Game, *Frame), tally map[string]int) (*sitting, error) {
	t, err := New(starters, setup, nil)
	if err != nil {
		return nil, err
	}
	s := &sitting{Table: t, plant: plant, tally: tally}
	for seat, person := range append(setup.People(), true) {
		if seat == len(setup.Players) {
			seat = Spectator
		}
		if person {
			w, err := t.Watch(seat)
			if err != nil {
				return nil, err
			}
			s.listeners = append(s.listeners, &listener{Watcher: w, number: seat, seen: map[string]bool{}})
		}
	}
	g, note := t.play.game, t.play.game.Log
	g.Log = func(e game.LogEntry) { s.noteSeen(); s.count(e.Text); note(e) }
	return s, nil
}

var occurrences = map[string]string{
	"morphs and disguises": "casts a face-down spell", "turned face up": "is turned face up", "foretold": "Foretell",
	"manifests and cloaks": "'s library, face down", "searches": " searches ", "scries": " scries", "looks": " looks at ",
	"exiled face down": "to exile, face down", "reveals": " reveals ", "face-down spells copied": "copies a nameless",
}

func (s *sitting) count(line string) {
	for what, words := range occurrences {
		if strings.Contains(line, words) {
			s.tally[what]++
		}
	}
}

// noteSeen adds to what each listener has seen. A spectator has seen what every player and the Onlooker see at once.
func (s *sitting) noteSeen() {
	if s.only != nil {
		return
	}
	g := s.play.game
	for owner, names := range s.masked { // they are revealed as they leave the game (CR 708.9)
		for _, name := range names {
			for _, l := range s.listeners {
				l.seen[name] = l.seen[name] || g.Lost(game.Seat(owner))
			}
		}
	}
	s.masked = make([][]string, g.Seats())
	for o := range everyCard(g) {
		if o.FaceDown() && o.Zone() == mtg.Battlefield {
			s.masked[o.Owner()] = append(s.masked[o.Owner()], o.Def().Name)
		}
		public := true
		for seat := range game.Seat(g.Seats()) {
			public = public && o.SeenBy(seat)
		}
		for _, l := range s.listeners {
			if o.SeenBy(l.seat) && (public || !l.spectates()) {
				l.seen[o.Def().Name] = true
			}
		}
	}
}

// hear takes the listeners' messages as they would go down a socket.
func (s *sitting) hear() error {
	s.noteSeen()
	for _, l := range s.listeners {
		for len(l.messages) > 0 {
			m := <-l.messages
			if s.only != nil && l != s.only {
				continue
			}
			if m.Frame != nil {
				if l.frame = m.Frame; s.plant != nil {
					f := *m.Frame
					s.plant(s.play.game, &f)
					m = Message{Frame: &f}
				}
			}
			data, err := m.JSON()
			if err == nil {
				err = s.record(l, data)
			}
			if err != nil {
				return err
			}
		}
	}
	if s.fault != nil {
		return fmt.Errorf("fault: %v\n%s", s.fault.cause, s.fault.stack)
	}
	return nil
}

var errNamed = errors.New("an unseen card is named")

// record keeps what was sent, and looks in it for the name of a card that the listener has not seen.
func (s *sitting) record(l *listener, data []byte) error {
	l.sent = append(l.sent, data)
	if s.only != nil {
		return nil
	}
	s.tally["messages"]++
	s.tally["bytes"] += len(data)
	for _, at := range marker.FindAllIndex(data, -1) {
		if name := string(data[at[0]:at[1]]); !l.seen[name] && !s.listsOwn(l, name, data) {
			return fmt.Errorf("%w to seat %d: %s in …%s", errNamed, l.number, name, data[max(at[0]-200, 0):min(at[1]+100, len(data))])
		}
	}
	return nil
}

func (s *sitting) owns(l *listener, name string) bool {
	return !l.spectates() && slices.Contains(slices.Concat(s.Chairs[l.seat].Main, s.Chairs[l.seat].Side), name)
}

// listsOwn says whether a card is the listener's own, and is named only where their deck is listed.
func (s *sitting) listsOwn(l *listener, name string, data []byte) bool {
	if !s.owns(l, name) {
		return false
	}
	for _, field := range [][2]string{{`"blanks":[`, `]`}, {`"sideboard":{`, `"least_main"`}} {
		if before, rest, ok := bytes.Cut(data, []byte(field[0])); ok {
			_, after, _ := bytes.Cut(rest, []byte(field[1]))
			data = slices.Concat(before, after)
		}
	}
	return !bytes.Contains(data, []byte(name))
}

// meanings tells the open question's actions or options apart by the places of their cards in the decks, and not by name.
func (s *sitting) meanings() (list []string) {
	g, q := s.play.game, s.play.open
	add := func(id game.ID, words ...any) {
		if o := g.Object(id); id != 0 && o.Card() != 0 {
			words = append(words, o.Card())
		}
		meaning := fmt.Sprint(words...)
		for slices.Contains(list, meaning) {
			meaning += "'"
		}
		list = append(list, meaning)
	}
	for _, a := range q.Actions {
		add(a.Object, a.Kind, a.Using())
	}
	for _, o := range q.Options {
		add(o.Object, "option")
	}
	return list
}

// do sends a request as JSON, and has everyone hear what comes of it.
func (s *sitting) do(a act) error {
	l := s.listeners[a.by]
	s.acts = append(s.acts, a)
	if a.request.Kind == "report" {
		r, err := s.ReportFor(l.number)
		if err != nil {
			return err
		}
		data, err := json.Marshal(r)
		s.tally["reports"]++
		return cmp.Or(err, s.record(l, data), s.hear())
	}
	var r Request
	if data, err := json.Marshal(a.request); err != nil || json.Unmarshal(data, &r) != nil {
		return fmt.Errorf("%+v does not go into JSON", a.request)
	}
	if r.ID = len(l.sent); a.means != nil {
		now := s.meanings()
		r.Picks = nil
		for _, meant := range a.means {
			r.Picks = append(r.Picks, slices.Index(now, meant))
		}
	}
	if r.Kind == "sideboard" && !l.spectates() {
		r.Main = counted(s.Chairs[l.seat].Main)
	}
	if l.Do(r) != nil {
		s.tally["refusals"]++
	}
	return s.hear()
}

// pry is a request that should change nothing: any "Why?", a report, or an answer that is not the sender's to give.
func (s *sitting) pry(chance *rand.Rand) act {
	a := act{by: chance.IntN(len(s.listeners))}
	l := s.listeners[a.by]
	switch n := chance.IntN(10); {
	case n == 0:
		a.request.Kind = "report"
	case n == 1:
		a.request = Request{Kind: "answer", Serial: chance.IntN(200), Picks: []int{-1 - chance.IntN(3)}}
	case n == 2 && l.frame.Question != nil:
		a.request = Request{Kind: "answer", Serial: l.frame.Question.Serial, Picks: []int{chance.IntN(3), -1}, Name: "No Such Card"}
	default:
		a.request = Request{Kind: "why", Object: view.ID(chance.IntN(80))}
		v := l.frame.Table
		if all := slices.Concat(v.Battlefield, v.Exile, v.Aside); n > 5 && len(all) > 0 {
			a.request.Object = all[chance.IntN(len(all))].ID
		} else if n == 5 && len(v.Stack) > 0 {
			a.request.Object = v.Stack[0].ID
		}
		s.tally["whys"]++
	}
	return a
}

// move is a random answer to the open question, which may be illegal once.
func (s *sitting) move(chance *rand.Rand) act {
	a := act{by: slices.IndexFunc(s.listeners, func(l *listener) bool { return l.seat == s.play.open.Answerer })}
	f := s.listeners[a.by].frame
	q := f.Question
	a.request = Request{Kind: "answer", Serial: q.Serial, Picks: q.Default}
	switch r := &a.request; {
	case f.Table.Turn > lastTurn:
		return act{by: a.by, request: Request{Kind: "concede"}}
	case q.Rejected != "":
		s.tally["rejected answers"]++
	case f.CanCancel && chance.IntN(20) == 0:
		return act{by: a.by, request: Request{Kind: "cancel"}}
	case q.Kind == "priority":
		var useful []int
		for i, action := range q.Actions {
			if !action.Routine {
				useful = append(useful, i)
			}
		}
		own := f.Table.Active == f.Table.Seat
		if len(useful) > 0 && (own && strings.HasPrefix(f.Table.Step, "main") || chance.IntN(4) == 0) {
			r.Picks = []int{useful[chance.IntN(len(useful))]}
		} else if len(f.Table.Stack) == 0 && (!own || f.Table.Step == "main2" || f.Table.Step == "main1" && chance.IntN(3) > 0) {
			return act{by: a.by, request: Request{Kind: "pass_turn", Serial: q.Serial}}
		}
	case q.Kind == "confirm" && q.Why == string(game.WhyMulligan):
		r.Picks = []int{chance.IntN(8) / 7}
	case q.Kind == "confirm":
		r.Picks = []int{min(chance.IntN(4), 1)}
	case q.Kind == "order" || q.Kind == "pick" && q.Why != string(game.WhyPayment):
		r.Picks = chance.Perm(len(q.Options))[:min(q.Max, len(q.Options), max(q.Min, chance.IntN(5)))]
	case (q.Kind == "attackers" || q.Kind == "blockers") && len(q.Options) > 0:
		r.Picks = []int{chance.IntN(len(q.Options)), 0}
	}
	if q.Kind == "name" {
		a.request.Name = "Shock"
	}
	if q.Kind == "priority" || q.Kind == "pick" || q.Kind == "order" {
		all := s.meanings()
		for _, pick := range a.request.Picks {
			a.means = append(a.means, all[pick])
		}
	}
	return a
}

// playOut plays the first game of the match, has everyone pry once it is over, and perhaps goes on to the second's deal.
func (s *sitting) playOut(chance *rand.Rand, goOn bool) error {
	err := s.hear()
	for err == nil && !s.play.over() {
		if chance.IntN(4) == 0 {
			err = s.do(s.pry(chance))
		} else {
			err = s.do(s.move(chance))
		}
	}
	each := func(request func(*listener) Request) {
		for i, l := range s.listeners {
			if err == nil {
				err = s.do(act{by: i, request: request(l)})
			}
		}
	}
	each(func(*listener) Request { return Request{Kind: "report"} })
	if goOn {
		each(func(*listener) Request { return Request{Kind: "next_game"} })
		each(func(l *listener) Request {
			if l.frame.Sideboard != nil {
				s.tally["sideboards"]++
			}
			return Request{Kind: "sideboard"}
		})
		each(func(l *listener) Request {
			return Request{Kind: "answer", Serial: cmp.Or(l.frame.Question, &Question{}).Serial, Picks: []int{0}}
		})
	}
	return err
}

var errDistinguished = errors.New("what is sent depends on cards that are never seen")

// checkSecrecy plays one seeded match and looks for unseen names. If only people play, it then changes every card that one
// listener never saw, has everyone do the same again, and requires that listener to be sent the same bytes.
func checkSecrecy(seed uint64, plant func(*game.Game, *Frame), tally map[string]int) error {
	chance := rand.New(rand.NewPCG(seed, 0))
	cards := &press{chance, map[int]int{}, map[string]class{}}
	// A seat that passes by itself only when it has nothing to play gives that away by the time that it takes.
	habits := DefaultHabits()
	habits.FullControl, habits.PayByHand = true, seed%4 == 3
	setup := Setup{BestOf: 3, Blanks: true, Seed: &seed, Habits: &habits}
	for range []int{2, 2, 3, 2, 2, 4}[seed%6] {
		setup.Players = append(setup.Players, Entrant{Deck: cards.deck()})
	}
	bots, goOn := seed%7 == 6, seed%5 == 4
	if bots {
		setup.Players[1].Bot, setup.Habits = []string{"heuristic", "random"}[seed%2], nil
	}
	first, err := sit(setup, plant, tally)
	if err != nil {
		return err
	}
	defer first.Close()
	tally[fmt.Sprintf("games of %d", len(setup.Players))]++
	if err := first.playOut(chance, goOn); err != nil || bots {
		return err
	}

	who := chance.IntN(len(first.listeners))
	l := first.listeners[who]
	for i, e := range setup.Players {
		setup.Players[i].Deck = cards.disguise(e.Deck, i == l.number, func(name string) bool {
			// Their own deck is listed in sideboarding, and their own blanks always are.
			if l.seen[name] || i == l.number && (goOn || cards.class[name] == blanks) {
				return false
			}
			tally["cards changed"]++
			return true
		})
	}
	return first.compare(setup, who)
}

// compare has the same things done at another table, and compares what one listener is sent.
func (s *sitting) compare(setup Setup, who int) error {
	second, err := sit(setup, s.plant, map[string]int{})
	if err != nil {
		return err
	}
	defer second.Close()
	l, twin := s.listeners[who], second.listeners[who]
	second.only = twin
	for _, other := range second.listeners {
		if other != twin && !other.spectates() { // they still make their requests
			other.Leave()
		}
	}
	err = second.hear()
	for i, checked := 0, 0; err == nil && i < len(s.acts); i++ {
		for err = second.do(s.acts[i]); checked < len(twin.sent); checked++ {
			if checked >= len(l.sent) || !bytes.Equal(l.sent[checked], twin.sent[checked]) {
				return fmt.Errorf("%w, by seat %d after %+v:\n%s", errDistinguished, l.number, s.acts[i], parting(l.sent[min(checked, len(l.sent)-1)], twin.sent[checked]))
			}
		}
	}
	if s.tally["games compared"]++; err == nil && len(twin.sent) != len(l.sent) {
		return fmt.Errorf("%w: seat %d had %d messages, then %d", errDistinguished, l.number, len(l.sent), len(twin.sent))
	}
	return err
}

func parting(a, b []byte) string {
	at := 0
	for at < min(len(a), len(b)) && a[at] == b[at] {
		at++
	}
	return fmt.Sprintf("…%s\n…%s", a[max(at-200, 0):min(at+200, len(a))], b[max(at-200, 0):min(at+200, len(b))])
}

func TestNothingHiddenIsSent(t *testing.T) {
	tally := map[string]int{}
	var mu sync.Mutex
	t.Run("seed", func(t *testing.T) {
		for seed := range uint64(*secrecyGames) {
			t.Run(strconv.FormatUint(seed, 10), func(t *testing.T) {
				t.Parallel()
				own := map[string]int{}
				if err := checkSecrecy(seed, nil, own); err != nil {
					t.Error(err)
				}
				mu.Lock()
				defer mu.Unlock()
				for what, n := range own {
					tally[what] += n
				}
			})
		}
	})
	t.Log(tally)
	wanted := []string{"games of 3", "games of 4", "games compared", "cards changed", "whys", "reports", "refusals", "rejected answers", "sideboards"}
	for _, what := range slices.AppendSeq(wanted, maps.Keys(occurrences)) {
		if tally[what] == 0 {
			t.Errorf("the games had no %s", what)
		}
	}
}

func TestPlantedLeaksAreFound(t *testing.T) {
	tell := func(what func(g *game.Game) any) func(*game.Game, *Frame) {
		return func(g *game.Game, f *Frame) { f.Log = []Line{{Text: fmt.Sprint(what(g))}} }
	}
	for name, c := range map[string]struct {
		plant func(*game.Game, *Frame)
		want  error
	}{
		"the top of a library": {tell(func(g *game.Game) any { return g.Describe(slices.Max(g.Zone(mtg.Library, 0))) }), errNamed},
		"another seat's view":  {func(g *game.Game, f *Frame) { f.Table = view.Of(g, 0) }, errNamed},
		"the costs in the hands": {tell(func(g *game.Game) any {
			var costs []string
			for _, id := range slices.Concat(g.Zone(mtg.Hand, 0), g.Zone(mtg.Hand, 1)) {
				costs = append(costs, g.Object(id).Traits().Cost.String())
			}
			return costs
		}), errDistinguished},
		"the size of what is face down": {tell(func(g *game.Game) any {
			power := 0
			for o := range everyCard(g) {
				if o.FaceDown() {
					power += o.Printed().Power
				}
			}
			return power
		}), errDistinguished},
	} {
		var err error
		for seed := uint64(0); seed < 30 && err == nil; seed++ {
			err = checkSecrecy(seed, c.plant, map[string]int{})
		}
		if !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
	}
}

func TestTheSecretCardsAreSupported(t *testing.T) {
	cards := &press{rand.New(rand.NewPCG(0, 0)), map[int]int{}, map[string]class{}}
	for i, d := range designs() {
		if entry := starters.Compile(cards.print(i)); entry.Supported() == (d.class == blanks) {
			t.Errorf("%q: %v", d.face.Text, entry.Refusal)
		}
	}
}
