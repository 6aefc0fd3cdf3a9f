package server

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"reflect"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"
	quickjson "github.com/segmentio/encoding/json"

	"github.com/verbatim-mtg/verbatim/internal/lobby"
	"github.com/verbatim-mtg/verbatim/internal/store"
	"github.com/verbatim-mtg/verbatim/internal/table"
)

const (
	// maxTableRequest is the most bytes in one message to a table.
	maxTableRequest = 256 << 10
	// maxSeatSockets is the most sockets of one seat, or of one browser that looks on.
	maxSeatSockets = 8
	maxSpectators  = 100

	// writePatience is how long a client may take to accept a message.
	writePatience = 20 * time.Second
	// floodPause is how long a socket is left unread after a message that came too fast.
	floodPause = 50 * time.Millisecond
)

// pingEvery is the time between pings, and to answer one. It is a variable so that tests need not wait.
var pingEvery atomic.Int64

// A refused socket is closed with 4000 more than the HTTP status of the refusal.
const (
	refusedSocket websocket.StatusCode = 4000
	tableGone                          = refusedSocket + http.StatusNotFound
)

func init() {
	pingEvery.Store(int64(20 * time.Second))
	routes = append(routes, route{"GET /api/tables/{id}/socket", (*Server).tableSocket})
	WireTypes = append(WireTypes, reflect.TypeFor[table.Message](), reflect.TypeFor[table.Request]())
}

// closeCode tells a client whether to try again, which it does unless the request is at fault or the game is gone.
func closeCode(err error) websocket.StatusCode {
	status := http.StatusBadRequest
	failed, _ := store.Failed(err)
	switch known, ok := errors.AsType[statusError](err); {
	case errors.Is(err, table.ErrParted), errors.Is(err, table.ErrDamaged), errors.Is(err, table.ErrNewer), errors.Is(err, store.ErrDamaged):
		status = http.StatusGone
	case ok:
		status = known.HTTPStatus()
	case failed:
		status = http.StatusServiceUnavailable
	case errors.Is(err, fs.ErrNotExist):
		status = http.StatusNotFound
	}
	return refusedSocket + websocket.StatusCode(status)
}

// place is what a table's sockets are counted under. Spectators are counted apart, so that they cannot keep a player out.
type place struct {
	table   string
	seat    int
	browser lobby.Browser
}

// watchTable joins the table that a request names, if there is room for one more socket there.
func (s *Server) watchTable(r *http.Request) (_ *table.Watcher, release func(), _ error) {
	t, seat, err := s.seatAt(r)
	if err != nil {
		return nil, nil, err
	}
	id := r.PathValue("id")
	shares := []share{{place{id, seat, visitor(r)}, maxSeatSockets, "browser"}}
	if seat == table.Spectator {
		shares = append(shares, share{place{id, seat, ""}, maxSpectators, "table"})
	}
	release, full := s.used.sockets.take(shares...)
	switch {
	case full != nil && full.whose == "table":
		return nil, nil, refuse(http.StatusTooManyRequests, "%s", limitText(full.whose, full.most, "spectators", "try again later"))
	case full != nil:
		return nil, nil, full.refusal("open sockets at this table")
	}
	watcher, err := t.Watch(seat)
	if err != nil {
		release()
	}
	return watcher, release, err
}

// tableSocket joins a client to a seat. A browser cannot read why a handshake failed, so a refusal is sent as a message.
func (s *Server) tableSocket(w http.ResponseWriter, r *http.Request) {
	wire := &cork{ResponseWriter: w}
	socket, err := websocket.Accept(wire, r, nil)
	if err != nil {
		return // Accept has replied
	}
	defer func() { _ = socket.CloseNow() }()
	turnAway := func(why error) {
		_ = writeMessage(socket, table.Message{Protocol: table.Protocol, Error: why.Error()})
		_ = socket.Close(closeCode(why), "")
	}
	uncount, err := s.admitSocket(r)
	if err != nil {
		turnAway(err)
		return
	}
	defer uncount()
	watcher, release, err := s.watchTable(r)
	if err != nil {
		turnAway(err)
		return
	}
	defer release()
	defer watcher.Leave()
	defer keepAlive(socket)()
	s.lab.courtesy.people.Add(1)
	defer s.lab.courtesy.people.Add(-1)

	out := newOutbox()
	go out.fill(watcher.Messages())
	go func() {
		defer watcher.Leave()
		s.takeRequests(r, socket, watcher, out)
	}()
	for m := range out.drain {
		broken := m.Protocol != 0 && m.Frame == nil // the table has met a fault, or has just been replaced
		if wire.gather(func() error { return writeMessage(socket, m) }, func() bool { return !broken && out.more() }) != nil {
			return
		}
		if broken {
			_ = socket.Close(refusedSocket+http.StatusInternalServerError, "")
			return
		}
	}
	_ = socket.Close(websocket.StatusGoingAway, "")
}

func writeMessage(socket *websocket.Conn, m table.Message) error {
	if m.Frame != nil && m.Frame.Table.Seat < 0 { // spectators share an encoding
		data, err := m.JSON()
		if err != nil {
			return err
		}
		return socket.Write(context.Background(), websocket.MessageText, data)
	}
	if m.Frame != nil {
		defer m.Frame.Table.Release()
	}
	b := buffers.Get().(*bytes.Buffer)
	defer giveBack(b)
	if err := quickjson.NewEncoder(b).Encode(&m); err != nil { // encoding/json would take a quarter of a busy server's time
		return err
	}
	return socket.Write(context.Background(), websocket.MessageText, b.Bytes())
}

// keepAlive closes a socket whose peer has stopped answering pings, until stop is called. The socket must be being read.
func keepAlive(socket *websocket.Conn) (stop func()) {
	ctx, end := context.WithCancel(context.Background())
	every := time.Duration(pingEvery.Load())
	var ping func()
	ping = func() {
		answered, cancel := context.WithTimeout(ctx, every)
		defer cancel()
		if socket.Ping(answered) != nil {
			_ = socket.CloseNow()
		} else {
			time.AfterFunc(every, ping)
		}
	}
	first := time.AfterFunc(every, ping)
	return func() {
		first.Stop()
		end()
	}
}

// takeRequests carries out a socket's requests one by one, until it closes.
func (s *Server) takeRequests(r *http.Request, socket *websocket.Conn, watcher *table.Watcher, out *outbox) {
	defer func() { // package http recovers only its own goroutine
		if cause := recover(); cause != nil {
			s.config.Log.Error("a table's request met a fault", "table", r.PathValue("id"), "fault", describePanic(cause))
			_ = socket.Close(websocket.StatusInternalError, "that request met a fault in Verbatim")
		}
	}()
	socket.SetReadLimit(-1)
	for {
		_, from, err := socket.Reader(context.Background())
		if err != nil {
			return
		}
		data, err := io.ReadAll(io.LimitReader(from, maxTableRequest+1))
		if err != nil {
			return
		}
		if len(data) > maxTableRequest {
			_ = socket.Close(websocket.StatusMessageTooBig, fmt.Sprintf("a message to a table has at most %d KiB", maxTableRequest>>10))
			return
		}
		var request table.Request
		unreadable := json.Unmarshal(data, &request)
		switch tooFast := s.paceMessage(r); {
		case tooFast != nil:
			out.add(table.Message{Error: tooFast.Error(), Refused: request.ID})
			time.Sleep(floodPause)
		case unreadable != nil:
			out.add(table.Message{Error: "the request cannot be read: " + unreadable.Error(), Refused: request.ID})
		case watcher.Do(request) == nil && request.Kind == "habits":
			if err := s.saveHabits(visitor(r), *request.Habits); err != nil {
				out.add(table.Message{Error: "the settings hold for this table, but could not be saved: " + err.Error()})
			}
		}
		out.awaitRoom()
	}
}

// paceMessage counts a message among its sender's requests, so that more sockets do not allow more messages.
func (s *Server) paceMessage(r *http.Request) error {
	const text = "this %s has passed the limit of %d requests a second; wait a moment"
	switch c := callerOf(r); {
	case c.metered() && !s.used.browserRequests.of(c.browser).Allow():
		return fmt.Errorf(text, "browser", s.limits.browserRequests.perSecond)
	case c.metered() && !s.used.addressRequests.of(c.network).Allow():
		return fmt.Errorf(text, "address", s.limits.addressRequests.perSecond)
	}
	return nil
}
