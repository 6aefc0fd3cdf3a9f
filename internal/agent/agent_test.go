package agent

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"reflect"
	"runtime"
	"strings"
	"testing"

	"github.com/verbatim-mtg/verbatim"
)

type response struct {
	Protocol int      `json:"protocol"`
	Error    string   `json:"error"`
	Games    []report `json:"games"`
}

func starterCards(t testing.TB) *verbatim.Cards {
	t.Setenv("VERBATIM_HOME", t.TempDir())
	t.Setenv("VERBATIM_CARDS", "")
	cards, err := verbatim.LoadCards()
	if err != nil {
		t.Fatal(err)
	}
	return cards
}

type client struct {
	t testing.TB
	*session
}

func (c client) send(line string) (r response) {
	c.t.Helper()
	var out bytes.Buffer
	c.reply(&out, []byte(line))
	if err := decode(out.Bytes(), &r); err != nil || r.Protocol != Protocol || bytes.Count(out.Bytes(), []byte("\n")) != 1 {
		c.t.Fatalf("the reply to %q is %q: %v", line, out.String(), err)
	}
	return r
}

// do sends an op, with views, and needs a report for each game.
func (c client) do(op string, games ...string) []report {
	c.t.Helper()
	r := c.send(fmt.Sprintf(`{"op":%q,"view":true,"games":[%s]}`, op, strings.Join(games, ",")))
	if len(r.Games) != len(games) {
		c.t.Fatalf("%s: got %+v", op, r)
	}
	return r.Games
}

const (
	againstBot = `{"decks":["red","green"],"bots":[null,"random"],"seed":1}`
	selfPlay   = `{"decks":["blue",{"list":"20 Mountain\n20 Shock"}],"seed":2,"first":1}`
)

func TestAWrongMessageChangesNoGame(t *testing.T) {
	c := client{t, newSession(starterCards(t))}
	before := c.do("new", againstBot, selfPlay)
	var decks []string
	for i := range MaxDecks + 1 {
		decks = append(decks, fmt.Sprintf(`"%d"`, i))
	}
	for line, want := range map[string]string{
		"\n":                          "not a JSON object",
		`{"op":"step"`:                "not a JSON object",
		`[1]`:                         "it must be an object",
		`{"op":"view"}{}`:             "one on each line",
		`{"op":"dance"}`:              `no op "dance"`,
		`{"op":"step"}`:               `needs "games"`,
		`{"op":"step","veiw":true}`:   `unknown field "veiw"`,
		`{"protocol":2,"novelty":[]}`: "speaks protocol 1, not 2",

		`{"op":"step","games":[{"game":1,"picks":[0]},{"game":2,"seed":1}]}`: `games[1]: unknown field "seed"`,
		`{"op":"step","games":[{"game":1,"picks":[null]}]}`:                  "picks are whole numbers",
		`{"op":"step","games":[{"game":"1"}]}`:                               `"game" must be a whole number`,
		`{"op":"step","games":[{"game":9}]}`:                                 "no open game 9",
		`{"op":"step","games":[{"game":1,"picks":[2]}]}`:                     "illegal answer",
		`{"op":"step","games":[{"game":1,"picks":[0]},{"game":1}]}`:          "more than once",
		`{"op":"view","games":[{"game":1,"seat":2}]}`:                        "no seat 2",
		`{"op":"redeal","games":[{"game":1,"seat":1}]}`:                      "another player's",
		`{"op":"suggest","games":[{"game":1,"bot":"clever"}]}`:               "no bot named",
		`{"op":"new","games":[{"seed":-1}]}`:                                 "from 0 to 2^64-1",
		`{"op":"new","games":[{"decks":[null]}]}`:                            "a deck is",
		`{"op":"new","games":[{"decks":["red"]}]}`:                           "from 2 to 16 decks",
		`{"op":"new","games":[{"decks":["red",{"list":"9 Forrest"}]}]}`:      `seat 1: list:1: no card named "Forrest"`,
		`{"op":"new","games":[{"decks":["red","red"],"bots":[null]}]}`:       "each of the 2 decks",
		`{"op":"new","games":[{"decks":["red","red"],"bots":[null,"x"]}]}`:   "no bot named",

		fmt.Sprintf(`{"op":"new","games":[{"decks":[%q]}]}`, os.DevNull):             "not an ordinary file",
		`{"op":"new","games":[{"decks":[` + strings.Join(decks, ",") + `]}]}`:        "at most 256 different decks",
		`{"op":"close","games":[` + strings.Repeat(`{"game":1},`, MaxGames) + `{}]}`: "at most 4096 games",
	} {
		r := c.send(line)
		if len(r.Games) > 0 {
			r.Error = r.Games[0].Error
		}
		if !strings.Contains(r.Error, want) {
			t.Errorf("%.80s: got %q, want %q", line, r.Error, want)
		}
	}
	if after := c.do("view", `{"game":1}`, `{"game":2}`); !reflect.DeepEqual(after, before) || len(c.matches) != 2 {
		t.Errorf("%d games are open, and they are %+v", len(c.matches), after)
	}
}

func TestOneBadAnswerDoesNotSpoilItsBatch(t *testing.T) {
	c := client{t, newSession(starterCards(t))}
	before := c.do("new", selfPlay, `{}`, selfPlay)
	after := c.do("step", `{"game":1,"picks":[7]}`, `{"game":3}`, `{"game":2,"picks":[0]}`)
	if bad := after[0]; !bad.Illegal || !reflect.DeepEqual(bad.Question, before[0].Question) || after[1].Illegal || after[1].Error == "" {
		t.Errorf("got %+v", after[:2])
	}
	if good := after[2]; good.Error != "" || before[2].Question.Seat != 1 || good.Question.Seat != 0 || good.View.Seat != 0 {
		t.Errorf("got %+v", good)
	}
}

// playOut has a bot suggest every answer to some games, and gives their last reports.
func (c client) playOut(reports []report) (ended map[int]report) {
	for ended = map[int]report{}; ; {
		var asks, answers []string
		for _, r := range reports {
			if r.Error != "" {
				c.t.Fatal(r.Error)
			}
			if r.Result == nil {
				asks = append(asks, fmt.Sprintf(`{"game":%d}`, r.Game))
			} else {
				ended[r.Game] = report{Result: r.Result, View: r.View}
			}
		}
		if asks == nil {
			return ended
		}
		for _, r := range c.send(`{"op":"suggest","games":[` + strings.Join(asks, ",") + `]}`).Games {
			picks, _ := json.Marshal(r.Answer.Picks)
			answers = append(answers, fmt.Sprintf(`{"game":%d,"picks":%s}`, r.Game, picks))
		}
		reports = c.do("step", answers...)
	}
}

func TestClonesEndAlikeOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	var runs []map[int]report
	for _, cores := range []int{1, 4} {
		runtime.GOMAXPROCS(cores)
		c := client{t, newSession(starterCards(t))}
		games := c.do("new", againstBot, `{"decks":["red","green"],"bots":["random","heuristic"]}`)
		ended := c.playOut(append(games, c.do("clone", `{"game":1}`, `{"game":1}`)...))
		if len(ended) != 4 || games[1].Result == nil || !reflect.DeepEqual(ended[1], ended[3]) || !reflect.DeepEqual(ended[1], ended[4]) {
			t.Fatalf("got %+v", ended)
		}
		runs = append(runs, ended)
	}
	if !reflect.DeepEqual(runs[0], runs[1]) {
		t.Error("the games depend on the cores")
	}
}

func TestRedealAndTheOtherSeatsView(t *testing.T) {
	c := client{t, newSession(starterCards(t))}
	own, other := c.do("new", againstBot)[0], c.do("view", `{"game":1,"seat":1}`)[0]
	if other.Question != nil || other.View.Seat != 1 || len(other.View.Players[0].Hand.Seen) > 0 {
		t.Errorf("the other seat is shown %+v", other)
	}
	if dealt := c.do("redeal", `{"game":1,"seed":5}`)[0]; !reflect.DeepEqual(dealt, own) {
		t.Errorf("the seat can tell: %+v", dealt)
	}
	if reflect.DeepEqual(c.do("view", `{"game":1,"seat":1}`)[0], other) {
		t.Error("the other hand is the same")
	}
}

func TestClosingMakesRoom(t *testing.T) {
	c := client{t, newSession(starterCards(t))}
	c.do("new", againstBot)
	for len(c.matches) < MaxGames {
		c.add(c.matches[1])
	}
	for _, r := range append(c.do("new", againstBot), c.do("clone", `{"game":1}`)...) {
		if r.Error != errFull.Error() {
			t.Errorf("got %+v", r)
		}
	}
	if r := c.do("close", `{"game":2}`)[0]; !reflect.DeepEqual(r, report{Game: 2}) {
		t.Errorf("got %+v", r)
	}
	if r := c.do("clone", `{"game":2}`, `{"game":1}`); r[0].Error == "" || r[1].Game != MaxGames+1 {
		t.Errorf("got %+v", r)
	}
}

func TestEachLineGetsOneReply(t *testing.T) {
	const empty = `{"op":"view","games":[]}`
	var out strings.Builder
	in := strings.Repeat(" ", MaxLine-len(empty)-1) + empty + "\n" + strings.Repeat("x", 2*MaxLine+5) + "\n" + empty + "\r\n\n" + empty
	if err := Serve(starterCards(t), strings.NewReader(in), &out); err != nil {
		t.Fatal(err)
	}
	lines := strings.Split(strings.TrimSuffix(out.String(), "\n"), "\n")
	for i, want := range []string{`"games":[]`, "limit of 4 MiB", `"games":[]`, "not a JSON object", `"games":[]`} {
		if len(lines) != 5 || !strings.Contains(lines[i], want) {
			t.Fatalf("got %q", lines)
		}
	}
}

// FuzzRequest needs one well-formed reply to any line, and no game to meet a fault.
func FuzzRequest(f *testing.F) {
	for _, seed := range []string{
		`{"protocol":1,"op":"new","games":[` + againstBot + `,` + selfPlay + `]}`, `{"op":"step","view":true,"games":[{"game":1,"picks":[1]}]}`,
		`{"op":"step","games":[{"game":1,"name":"Shock"},null]}`, `{"op":"redeal","games":[{"game":1,"seat":0,"seed":3}]}`,
		`{"op":"clone","games":[{"game":1},{"game":2}]}`, `{"op":"suggest","games":[{"game":1,"bot":"random"}]}`,
		`{"op":"view","games":[{"game":1,"seat":-1}]}`, `{"op":"close","games":{}}`, "{\"op\":\"\xff", "null", "",
	} {
		f.Add(seed)
	}
	cards := starterCards(f)
	f.Fuzz(func(t *testing.T, line string) {
		if r, _ := readRequest([]byte(line)); r.Op == "new" { // read, but not carried out, since it could name any file
			if games, err := readGames[toStart](r.Games); err != nil && games != nil {
				t.Errorf("got %v with %v", games, err)
			}
			return
		}
		c := client{t, newSession(cards)}
		c.do("new", againstBot)
		r := c.send(line)
		if (r.Error == "") == (r.Games == nil) {
			t.Errorf("got %+v", r)
		}
		for _, g := range r.Games {
			if g.Result != nil && g.Result.Outcome == verbatim.Faulted {
				t.Error(g.Error)
			}
		}
	})
}
