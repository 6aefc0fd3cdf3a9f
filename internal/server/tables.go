package server

import (
	"cmp"
	"fmt"
	"net/http"
	"strconv"
	"time"

	"github.com/verbatim-mtg/verbatim/internal/lobby"
	"github.com/verbatim-mtg/verbatim/internal/table"
)

// maxTables is how many tables are open at once.
const maxTables = 2000

// NewTable asks for a match.
type NewTable struct {
	Seats  []NewSeat `json:"seats"`
	BestOf int       `json:"best_of,omitempty"` // 1 or 3; 1 if left out
	Blanks bool      `json:"blanks,omitempty"`  // play unsupported cards as blanks
	Seed   *uint64   `json:"seed,omitempty"`
	Clock  uint32    `json:"clock,omitempty"` // each person's time for the match, in seconds
}

// NewSeat is one player of a NewTable.
type NewSeat struct {
	Deck string `json:"deck"`          // a deck's id
	Bot  string `json:"bot,omitempty"` // "easy", "heuristic", "search" or "random"; left out for a person
	Name string `json:"name,omitempty"`
}

// OpenedTable says where a new table is.
type OpenedTable struct {
	ID string `json:"id"`
}

// TableSummary is a match that can be gone back to.
type TableSummary struct {
	ID      string   `json:"id"`
	Players []string `json:"players"` // each seat's deck, or in a scenario its player
	Game    int      `json:"game"`
	BestOf  int      `json:"best_of"`
	Turn    int      `json:"turn"`
}

func init() {
	handle("GET /api/tables", (*Server).listTables)
	handle("DELETE /api/tables/{id}", (*Server).closeTable)
	handle("POST /api/tables", (*Server).newTable, costly)
	routes = append(routes, route{"GET /api/tables/{id}/report", (*Server).tableReport})
}

// listTables gives the browser's own matches that are under way, the newest first. Those with friends are in the lobby.
func (s *Server) listTables(r *http.Request, _ none) ([]TableSummary, error) {
	list := []TableSummary{}
	for _, room := range s.lobby.Solo(visitor(r)) {
		if m, underWay := room.Summary(); underWay {
			list = append(list, TableSummary{room.ID, m.Players, m.Game, m.BestOf, m.Turn})
		}
	}
	return list, nil
}

func (s *Server) closeTable(r *http.Request, _ none) (none, error) {
	room, err := s.lobby.Room(r.PathValue("id"))
	if err != nil {
		return none{}, err
	}
	return none{}, room.Abandon(visitor(r))
}

func (s *Server) newTable(r *http.Request, in NewTable) (OpenedTable, error) {
	setup := table.Setup{BestOf: in.BestOf, Blanks: in.Blanks, Seed: in.Seed, Clock: time.Duration(in.Clock) * time.Second}
	if err := table.CheckSeats(len(in.Seats)); err != nil {
		return OpenedTable{}, err
	}
	for _, seat := range in.Seats {
		d, err := s.loadDeck(visitor(r), seat.Deck)
		if err != nil {
			return OpenedTable{}, err
		}
		setup.Players = append(setup.Players, table.Entrant{Name: seat.Name, Deck: d, Bot: seat.Bot})
	}
	return s.openTable(visitor(r), setup)
}

// openTable starts a match in which the browser holds every person's seat.
func (s *Server) openTable(by lobby.Browser, setup table.Setup) (OpenedTable, error) {
	setup.Habits = s.habitsOf(by)
	room, err := s.lobby.Start(by, setup)
	if err != nil {
		return OpenedTable{}, err
	}
	return OpenedTable{room.ID}, nil
}

// seatAt is the table that a request's path names, and the seat that its query names or else the browser's own.
func (s *Server) seatAt(r *http.Request) (*table.Table, int, error) {
	room, err := s.lobby.Room(r.PathValue("id"))
	if err != nil {
		return nil, 0, err
	}
	seat, err := strconv.Atoi(cmp.Or(r.URL.Query().Get("seat"), "-1"))
	if err != nil {
		return nil, 0, fmt.Errorf("a seat is a number: %w", err)
	}
	return room.Table(visitor(r), seat)
}

// tableReport is the file of "Report a problem".
func (s *Server) tableReport(w http.ResponseWriter, r *http.Request) {
	t, seat, err := s.seatAt(r)
	if err != nil {
		fail(w, err)
		return
	}
	report, err := t.ReportFor(seat)
	if err != nil {
		fail(w, err)
		return
	}
	w.Header().Set("Content-Disposition", fmt.Sprintf(`attachment; filename="verbatim-report-%s.json"`, time.Now().Format("2006-01-02-150405")))
	reply(w, http.StatusOK, report)
}
