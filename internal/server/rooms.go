package server

import (
	"errors"
	"net/http"

	"github.com/verbatim-mtg/verbatim/internal/deck"
	"github.com/verbatim-mtg/verbatim/internal/lobby"
)

// maxRoomRequest is the most bytes in a request to open a room, or to act in one.
const maxRoomRequest = 8 << 10

// NewRoom asks for a table with friends, at which the browser takes the first seat.
type NewRoom struct {
	lobby.Rules
	Player string  `json:"player"` // the browser's name there
	Seats  int     `json:"seats"`
	Seed   *uint64 `json:"seed,omitempty"` // refused
}

// RoomList is the lobby.
type RoomList struct {
	Own     []lobby.RoomView `json:"own"`  // the tables with friends at which the browser has a seat
	Open    []lobby.RoomView `json:"open"` // the listed tables at which it has none
	Formats []string         `json:"formats"`
}

func init() {
	handle("GET /api/rooms", (*Server).listRooms)
	handle("POST /api/rooms", (*Server).newRoom, bodyLimit(maxRoomRequest))
	handle("GET /api/rooms/{id}", (*Server).getRoom)
	handle("POST /api/rooms/{id}", (*Server).actInRoom, bodyLimit(maxRoomRequest))
}

func (s *Server) openLobby() (*lobby.Lobby, error) {
	return lobby.New(lobby.Config{
		Games: s.games, Cards: s.Cards, Log: s.config.Log, MaxTables: maxTables, Finished: s.remember, Deck: s.loadDeck, Habits: s.habitsOf,
	})
}

func (s *Server) listRooms(r *http.Request, _ none) (list RoomList, _ error) {
	list.Own, list.Open = s.lobby.List(visitor(r))
	list.Formats = deck.FormatNames()
	return list, nil
}

func (s *Server) newRoom(r *http.Request, in NewRoom) (OpenedTable, error) {
	if in.Seed != nil {
		return OpenedTable{}, errors.New("a table with friends takes no seed, since whoever chose it would know every shuffle")
	}
	room, err := s.lobby.Open(visitor(r), in.Player, in.Seats, in.Rules)
	if err != nil {
		return OpenedTable{}, err
	}
	return OpenedTable{room.ID}, nil
}

func (s *Server) getRoom(r *http.Request, _ none) (lobby.RoomView, error) {
	room, err := s.lobby.Room(r.PathValue("id"))
	if err != nil {
		return lobby.RoomView{}, err
	}
	return room.View(visitor(r))
}

func (s *Server) actInRoom(r *http.Request, in lobby.Act) (lobby.RoomView, error) {
	room, err := s.lobby.Room(r.PathValue("id"))
	if err != nil {
		return lobby.RoomView{}, err
	}
	return room.Do(visitor(r), in)
}
