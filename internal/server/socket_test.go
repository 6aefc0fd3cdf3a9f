package server

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/refusal"
	"github.com/verbatim-mtg/verbatim/internal/table"
)

func (c tableClient) nextMessage() (m table.Message) {
	c.t.Helper()
	if err := wsjson.Read(c.ctx, c.socket, &m); err != nil {
		c.t.Fatal(err)
	}
	return m
}

// outcomeOf skips to what acknowledges a request or refuses it.
func (c tableClient) outcomeOf(id int) table.Message {
	c.t.Helper()
	for {
		if m := c.nextMessage(); m.Ack == id || m.Refused == id {
			return m
		}
	}
}

func (c tableClient) turnedAway(want string, code websocket.StatusCode) {
	c.t.Helper()
	if m, status := c.nextMessage(), c.closedWith(); m.Protocol != table.Protocol || !strings.Contains(m.Error, want) || status != code {
		c.t.Errorf("got %+v and status %d, want %q and %d", m, status, want, code)
	}
}

func TestThePageSpeaksTheServersProtocol(t *testing.T) {
	source, err := os.ReadFile("../../web/src/table/session.ts")
	if want := fmt.Sprintf("const protocol = %d;", table.Protocol); err != nil || !strings.Contains(string(source), want) {
		t.Errorf("session.ts lacks %q (%v)", want, err)
	}
}

func TestSocketsAtATableAreLimited(t *testing.T) {
	s := newTestServer(t)
	id := s.startTable()
	for i := range maxSpectators {
		s.as(fmt.Sprint("spectator", i)).join(id).nextMessage()
	}
	s.as("late").join(id).turnedAway("limit of 100 spectators", 4429)
	for range maxSeatSockets {
		if s.join(id).nextMessage().Frame == nil {
			t.Fatal("the spectators kept a player out")
		}
	}
	s.join(id).turnedAway("limit of 8 open sockets at this table", 4429)
}

func TestMessagesThatComeTooFastAreRefused(t *testing.T) {
	s := sharedServer(t, Config{limits: limited(func(l *limits) { l.browserRequests = pace{0, 3} })}).as("ann")
	c := s.join(s.startTable())
	q := c.settled().Frame.Question
	c.send(table.Request{Kind: "answer", ID: 1, Serial: q.Serial, Picks: q.Default})
	first := c.outcomeOf(1)
	c.send(table.Request{Kind: "concede", ID: 2})
	if second := c.outcomeOf(2); first.Ack != 1 || !strings.Contains(second.Error, "requests a second") {
		t.Errorf("got %+v and %+v", first, second)
	}
}

func TestAnEndlessMessageIsRefusedAtTheLimit(t *testing.T) {
	s := newTestServer(t)
	c := s.join(s.startTable())
	c.settled()
	w, err := c.socket.Writer(c.ctx, websocket.MessageText)
	if err == nil {
		_, err = w.Write(make([]byte, maxTableRequest+16<<10)) // and it is never finished
	}
	if _, _, closed := c.socket.Read(c.ctx); err != nil || websocket.CloseStatus(closed) != websocket.StatusMessageTooBig || !strings.Contains(closed.Error(), "256 KiB") {
		t.Errorf("got %v and %v", err, closed)
	}
}

func TestAPeerThatAnswersNoPingIsDropped(t *testing.T) {
	defer pingEvery.Store(pingEvery.Swap(int64(400 * time.Millisecond)))
	s := newTestServer(t)
	id := s.startTable()
	s.join(id).settled() // and reads no more, so it answers nothing
	alive := s.join(id)
	alive.settled()
	closed := alive.socket.CloseRead(alive.ctx)
	for s.used.sockets.total() > 1 && closed.Err() == nil {
		time.Sleep(10 * time.Millisecond)
	}
	if time.Sleep(100 * time.Millisecond); closed.Err() != nil {
		t.Errorf("%d sockets are open, and the live one has ended", s.used.sockets.total())
	}
}

func TestAGameThatCannotGoOnIsToldFromOneThatMay(t *testing.T) {
	config := Config{Home: t.TempDir(), Pool: card.NewPool()}
	s := serveConfig(t, config)
	damaged, gap, whole := s.startTable(), s.startTable(), s.startTable()
	if err, other := s.games.Append(damaged, 1, 1, []byte("{")), s.games.Append(gap, 1, 5, []byte("{}")); err != nil || other != nil {
		t.Fatal(err, other)
	}
	_ = s.Close()
	s = serveConfig(t, config)
	s.join(damaged).turnedAway("damaged", 4410)
	s.join(gap).turnedAway("damaged", 4410)
	s.join("nowhere").turnedAway("no longer open", tableGone)
	if s.join(whole).settled().Frame == nil {
		t.Error("another table was harmed")
	}
	if code := closeCode(fmt.Errorf("opening: %w", refusal.New(http.StatusInsufficientStorage, "the disk is full"))); code != 4507 {
		t.Errorf("a full disk closes with %d", code)
	}
}

func TestASlowClientCostsOneFrameAndMissesNoLine(t *testing.T) {
	chance, out := rand.New(rand.NewPCG(1, 1)), newOutbox()
	var log, got []table.Line
	for i := range 3 * mostWaiting {
		from := max(len(log)-chance.IntN(10)/9*chance.IntN(9), 0) // an undo, now and then
		lines := []table.Line{{Turn: i}, {Turn: -i}}[:chance.IntN(3)]
		log = append(log[:from], lines...)
		out.add(table.Message{Protocol: 1 / (i + 1), Frame: &table.Frame{LogFrom: from, Log: lines}})
		if len(out.waiting) > mostWaiting {
			t.Fatalf("%d messages are waiting", len(out.waiting))
		}
	}
	out.add(table.Message{Ack: 7})
	out.since = out.since.Add(-2 * slowAfter)
	out.add(table.Message{Frame: &table.Frame{LogFrom: len(log), CanUndo: true}})
	out.closed = true
	sent := slices.Collect(out.drain)
	if len(sent) != 2 || sent[0].Protocol != 1 || !sent[0].Frame.CanUndo || sent[1].Ack != 7 {
		t.Fatalf("got %+v", sent)
	}
	if got = append(got[:sent[0].Frame.LogFrom], sent[0].Frame.Log...); !slices.Equal(got, log) {
		t.Errorf("the log is %v, want %v", got, log)
	}
}

func TestAClientThatReadsNothingDelaysNobody(t *testing.T) {
	s := newTestServer(t)
	id := s.startTable()
	s.join(id)
	c := s.join(id)
	serial := c.settled().Frame.Serial
	for i := 1; i <= 1500; i++ { // each is answered with a frame, and stores nothing
		c.send(table.Request{Kind: "answer", ID: i, Serial: serial, Picks: []int{99}})
		if m := c.outcomeOf(i); m.Ack != i {
			t.Fatalf("got %+v", m)
		}
	}
}

// FuzzTableSocket sends a message a line to a table, in which $ is the open question's serial. The socket must go on
// answering, and the game must not have met a fault.
func FuzzTableSocket(f *testing.F) {
	for _, seed := range []string{
		"", "null\n[]\n{\n\xff", `{"kind":7,"id":"x"}`, strings.Repeat("[", 20_000),
		`{"kind":"answer","serial":$,"picks":[0]}` + "\n" + `{"kind":"pass_turn","serial":$}` + "\n" + `{"kind":"undo"}` + "\n" + `{"kind":"cancel"}`,
		`{"kind":"answer","serial":$,"picks":[-1,9223372036854775807],"name":"\u0000"}`,
		`{"kind":"answer","serial":$,"picks":[` + strings.Repeat("0,", 30_000) + `0]}`,
		`{"kind":"repeat","serial":$,"sequence":-1,"times":1000000000}` + "\n" + `{"kind":"allow","serial":$,"times":-5}`,
		`{"kind":"habits"}` + "\n" + `{"kind":"habits","habits":{"own_stops":["upkeep"],"yields":[""],"full_control":true}}`,
		`{"kind":"concede"}` + "\n" + `{"kind":"next_game"}` + "\n" + `{"kind":"sideboard","main":[{"name":"Mountain","count":99999999999}]}`,
		`{"kind":"why","object":3}` + "\n" + `{"kind":"why","object":-3}` + "\n" + `{"kind":"step"}` + "\n" + `{"kind":"accept","serial":$}`,
	} {
		f.Add(seed, false)
		f.Add(seed, true)
	}
	server, err := New(Config{Home: f.TempDir(), Pool: card.NewPool()})
	if err != nil {
		f.Fatal(err)
	}
	listener := httptest.NewServer(server.Handler())
	defer listener.Close()
	defer func() { _ = server.Close() }()
	f.Fuzz(func(t *testing.T, lines string, spectating bool) {
		s := &testServer{Server: server, t: t, URL: listener.URL}
		match := redAgainstGreen
		match.BestOf = 3
		var opened OpenedTable
		s.call("POST", "/api/tables", match, &opened)
		defer s.call("DELETE", "/api/tables/"+opened.ID, nil, nil)
		from := s
		if spectating {
			from = s.as("ann")
		}
		c := from.join(opened.ID)
		serial := c.nextMessage().Frame.Serial
		const probe = 1<<40 + 1
		for line := range strings.SplitSeq(lines, "\n") {
			if line = strings.ReplaceAll(line, "$", fmt.Sprint(serial)); len(line) > maxTableRequest || json.Valid([]byte(line)) && strings.Contains(line, fmt.Sprint(probe)) {
				continue
			}
			if err := c.socket.Write(c.ctx, websocket.MessageBinary, []byte(line)); err != nil {
				t.Fatal(err)
			}
			c.send(table.Request{Kind: "why", ID: probe})
			for m := (table.Message{}); m.Refused != probe; {
				if m = c.nextMessage(); strings.Contains(m.Error, "met a fault") {
					t.Fatal(m.Error)
				} else if m.Frame != nil {
					serial = m.Frame.Serial
				}
			}
		}
	})
}

const tableGone = refusedSocket + http.StatusNotFound
