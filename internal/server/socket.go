package server

import (
	"context"
	"encoding/json"
	"net/http"
	"reflect"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/verbatim-mtg/verbatim/internal/table"
)

const (
	// maxTableRequest is the most bytes in one message to a table.
	maxTableRequest = 256 << 10
	// writePatience is how long a client may take to accept a message.
	writePatience = 30 * time.Second
)

func init() {
	routes = append(routes, route{"GET /api/tables/{id}/socket", (*Server).tableSocket})
	WireTypes = append(WireTypes, reflect.TypeFor[table.Message](), reflect.TypeFor[table.Request]())
}

func (s *Server) watchTable(r *http.Request) (*table.Watcher, error) {
	t, seat, err := s.seatAt(r)
	if err != nil {
		return nil, err
	}
	return t.Watch(seat)
}

// tableGone closes a socket whose table or seat is not there, so that the client does not try again.
const tableGone websocket.StatusCode = 4404

// tableSocket joins a client to a seat. A browser cannot read why a handshake failed, so a refusal is sent as a message.
func (s *Server) tableSocket(w http.ResponseWriter, r *http.Request) {
	socket, err := websocket.Accept(w, r, nil)
	if err != nil {
		return // Accept has replied
	}
	defer func() { _ = socket.CloseNow() }()
	socket.SetReadLimit(maxTableRequest)
	write := func(m table.Message) error {
		ctx, cancel := context.WithTimeout(r.Context(), writePatience)
		defer cancel()
		return wsjson.Write(ctx, socket, m)
	}
	watcher, err := s.watchTable(r)
	if err != nil {
		_ = write(table.Message{Error: err.Error()})
		_ = socket.Close(tableGone, "no such table")
		return
	}
	defer watcher.Leave()
	go func() {
		defer watcher.Leave()
		for {
			_, data, err := socket.Read(r.Context())
			if err != nil {
				return
			}
			var request table.Request
			if err := json.Unmarshal(data, &request); err != nil {
				_ = write(table.Message{Error: "the request cannot be read: " + err.Error()})
				continue
			}
			if watcher.Do(request) == nil && request.Kind == "habits" {
				if err := s.saveHabits(visitor(r), *request.Habits); err != nil {
					_ = write(table.Message{Error: "the settings hold for this table, but could not be saved: " + err.Error()})
				}
			}
		}
	}()
	for m := range watcher.Messages() {
		if write(m) != nil {
			return
		}
	}
	_ = socket.Close(websocket.StatusGoingAway, "")
}
