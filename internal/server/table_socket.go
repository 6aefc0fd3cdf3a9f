package server

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"reflect"
	"time"

	"github.com/coder/websocket"
	quickjson "github.com/segmentio/encoding/json"

	"github.com/verbatim-mtg/verbatim/internal/lobby"
	"github.com/verbatim-mtg/verbatim/internal/table"
)

const (
	// maxTableRequest is the most bytes in one message to a table.
	maxTableRequest = 256 << 10
	// maxSeatSockets is the most sockets of one seat, or of one browser that looks on.
	maxSeatSockets = 8
	maxSpectators  = 100

	// floodPause is how long a socket is left unread after a message that came too fast.
	floodPause = 50 * time.Millisecond
)

func init() {
	routes = append(routes, route{"GET /api/tables/{id}/socket", (*Server).tableSocket})
	WireTypes = append(WireTypes, reflect.TypeFor[table.Message](), reflect.TypeFor[table.Request]())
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
		return nil, nil, atLimit(http.StatusTooManyRequests, full.whose, full.most, "spectators", "try again later")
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
		switch tooFast := s.countRequest(r); {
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
