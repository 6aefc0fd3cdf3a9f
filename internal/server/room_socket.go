package server

import (
	"context"
	"errors"
	"io/fs"
	"net/http"
	"reflect"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/verbatim-mtg/verbatim/internal/lobby"
)

const (
	// roomUpdateGap is the least time between two updates of one socket. What changes meanwhile is sent together.
	roomUpdateGap = 50 * time.Millisecond
	// roomPatience is how long a client may take to accept an update, or to answer a ping, before it counts as absent.
	roomPatience = 15 * time.Second
)

func init() {
	routes = append(routes, route{"GET /api/rooms/{id}/updates", (*Server).roomSocket})
	WireTypes = append(WireTypes, reflect.TypeFor[lobby.RoomUpdate]())
}

// roomSocket sends a room whenever it changes. It takes no messages: a client that sends one is disconnected.
func (s *Server) roomSocket(w http.ResponseWriter, r *http.Request) {
	socket, err := websocket.Accept(w, r, nil)
	if err != nil {
		return // Accept has replied
	}
	defer func() { _ = socket.CloseNow() }()
	ctx := socket.CloseRead(r.Context())
	write := func(update lobby.RoomUpdate) error {
		ctx, cancel := context.WithTimeout(ctx, roomPatience)
		defer cancel()
		return wsjson.Write(ctx, socket, update)
	}
	release, err := s.admitSocket(r)
	if err == nil {
		defer release()
		err = s.followRoom(ctx, r, socket, write)
	}
	if ctx.Err() != nil || write(lobby.RoomUpdate{Error: err.Error()}) != nil {
		return
	}
	switch {
	case errors.Is(err, fs.ErrNotExist):
		_ = socket.Close(tableGone, "no such table")
	case errors.Is(err, lobby.ErrStopping):
		_ = socket.Close(websocket.StatusGoingAway, "")
	default:
		_ = socket.Close(websocket.StatusTryAgainLater, "")
	}
}

// followRoom returns why it has stopped.
func (s *Server) followRoom(ctx context.Context, r *http.Request, socket *websocket.Conn, write func(lobby.RoomUpdate) error) error {
	room, err := s.lobby.Room(r.PathValue("id"))
	if err != nil {
		return err
	}
	member, err := room.Join(visitor(r))
	if err != nil {
		return err
	}
	defer member.Leave()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	go func() {
		if pingUntilLost(ctx, socket) {
			_ = socket.CloseNow()
		}
	}()
	for {
		update, err := member.Next(ctx)
		if err == nil {
			err = write(update)
		}
		if err != nil {
			return err
		}
		time.Sleep(roomUpdateGap)
	}
}

// pingUntilLost finds out a client that has vanished without closing its socket. It returns false if ctx ends first.
func pingUntilLost(ctx context.Context, socket *websocket.Conn) bool {
	for tick := time.Tick(roomPatience); ; {
		select {
		case <-ctx.Done():
			return false
		case <-tick:
		}
		patience, cancel := context.WithTimeout(ctx, roomPatience)
		err := socket.Ping(patience)
		if cancel(); err != nil {
			return ctx.Err() == nil
		}
	}
}
