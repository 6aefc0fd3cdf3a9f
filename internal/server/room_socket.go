package server

import (
	"context"
	"net/http"
	"reflect"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/verbatim-mtg/verbatim/internal/lobby"
)

// roomUpdateGap is the least time between two updates of one socket. What changes meanwhile is sent together.
const roomUpdateGap = 50 * time.Millisecond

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
	ctx, hangUp := context.WithCancel(r.Context())
	defer hangUp()
	go func() { // CloseRead would keep the seat connected while it waited for a closing handshake
		defer hangUp()
		_, _, _ = socket.Reader(ctx)
	}()
	write := func(update lobby.RoomUpdate) error {
		ctx, cancel := context.WithTimeout(ctx, writePatience)
		defer cancel()
		return wsjson.Write(ctx, socket, update)
	}
	release, err := s.admitSocket(r)
	if err == nil {
		defer release()
		defer keepAlive(socket)()
		err = s.followRoom(ctx, r, write)
	}
	if ctx.Err() == nil && write(lobby.RoomUpdate{Error: err.Error()}) == nil {
		_ = socket.Close(closeCode(err), "")
	}
}

// followRoom returns why it has stopped.
func (s *Server) followRoom(ctx context.Context, r *http.Request, write func(lobby.RoomUpdate) error) error {
	room, err := s.lobby.Room(r.PathValue("id"))
	if err != nil {
		return err
	}
	member, err := room.Join(visitor(r))
	if err != nil {
		return err
	}
	defer member.Leave()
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
