package server

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"io/fs"
	chance "math/rand/v2"
	"net/http"
	"reflect"
	"slices"
	"strconv"
	"sync"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/verbatim-mtg/verbatim/internal/table"
)

const (
	// maxTables is how many tables are open at once. One more closes the one that was used longest ago.
	maxTables = 16
	// maxTableRequest is the most bytes in one message to a table.
	maxTableRequest = 256 << 10
	// writePatience is how long a client may take to accept a message.
	writePatience = 30 * time.Second

	habitsSetting = "habits"
)

// NewTable asks for a match.
type NewTable struct {
	Seats  []NewSeat `json:"seats"`
	BestOf int       `json:"best_of,omitempty"` // 1 or 3; 1 if left out
	Blanks bool      `json:"blanks,omitempty"`  // play unsupported cards as blanks
	Seed   *uint64   `json:"seed,omitempty"`
}

// NewSeat is one player of a NewTable.
type NewSeat struct {
	Deck string `json:"deck"`          // a deck's id
	Bot  string `json:"bot,omitempty"` // "heuristic" or "random"; left out for a person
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
	handle("POST /api/tables", (*Server).newTable)
	routes = append(routes, route{"GET /api/tables/{id}/socket", (*Server).tableSocket}, route{"GET /api/tables/{id}/report", (*Server).tableReport})
	WireTypes = append(WireTypes, reflect.TypeFor[table.Message](), reflect.TypeFor[table.Request]())
}

// lobby is the open tables, the one used longest ago first.
type lobby struct {
	mu   sync.Mutex
	open []namedTable
}

// noTable is the error for an id that the lobby lacks.
type noTable struct{}

func (noTable) Error() string {
	return "that table is no longer open; tables are not kept when Verbatim stops"
}
func (noTable) Unwrap() error { return fs.ErrNotExist }

type namedTable struct {
	id string
	*table.Table
}

func (l *lobby) add(t *table.Table) string {
	l.mu.Lock()
	defer l.mu.Unlock()
	if len(l.open) == maxTables {
		l.open[0].Close()
		l.open = slices.Delete(l.open, 0, 1)
	}
	id := rand.Text()[:12]
	l.open = append(l.open, namedTable{id, t})
	return id
}

func (l *lobby) close() {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, t := range l.open {
		t.Close()
	}
	l.open = nil
}

// use finds a table, and makes it the last to be closed.
func (l *lobby) use(id string) (*table.Table, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	i := slices.IndexFunc(l.open, func(t namedTable) bool { return t.id == id })
	if i < 0 {
		return nil, noTable{}
	}
	found := l.open[i]
	l.open = append(slices.Delete(l.open, i, i+1), found)
	return found.Table, nil
}

// listTables gives the matches that are under way, the one used last first.
func (s *Server) listTables(*http.Request, none) ([]TableSummary, error) {
	s.tables.mu.Lock()
	open := slices.Clone(s.tables.open)
	s.tables.mu.Unlock()
	list := []TableSummary{}
	for _, t := range slices.Backward(open) {
		if m, underWay := t.Summary(); underWay {
			list = append(list, TableSummary{t.id, m.Players, m.Game, m.BestOf, m.Turn})
		}
	}
	return list, nil
}

func (s *Server) closeTable(r *http.Request, _ none) (none, error) {
	t, err := s.tables.use(r.PathValue("id"))
	if err != nil {
		return none{}, err
	}
	s.tables.mu.Lock()
	s.tables.open = slices.DeleteFunc(s.tables.open, func(open namedTable) bool { return open.Table == t })
	s.tables.mu.Unlock()
	t.Close()
	return none{}, nil
}

func (s *Server) newTable(_ *http.Request, in NewTable) (OpenedTable, error) {
	setup := table.Setup{BestOf: in.BestOf, Blanks: in.Blanks, Seed: chance.Uint64()}
	if in.Seed != nil {
		setup.Seed = *in.Seed
	}
	if len(in.Seats) > table.MaxSeats {
		return OpenedTable{}, fmt.Errorf("a table seats at most %d players, not %d", table.MaxSeats, len(in.Seats))
	}
	for _, seat := range in.Seats {
		d, err := s.loadDeck(seat.Deck)
		if err != nil {
			return OpenedTable{}, err
		}
		setup.Players = append(setup.Players, table.Entrant{Name: seat.Name, Deck: d, Bot: seat.Bot})
	}
	id, err := s.openTable(setup)
	return OpenedTable{id}, err
}

// openTable starts a match, and gives the id of its table.
func (s *Server) openTable(setup table.Setup) (string, error) {
	saved, err := s.store.Setting(habitsSetting)
	if err != nil {
		return "", err
	}
	if habits := table.DefaultHabits(); json.Unmarshal([]byte(saved), &habits) == nil {
		setup.Habits = &habits
	}
	t, err := table.New(s.Cards(), setup)
	if err != nil {
		return "", err
	}
	return s.tables.add(t), nil
}

// saveHabits keeps a player's habits for later tables. Full control is for a moment in one game, and is not kept.
func (s *Server) saveHabits(h table.Habits) error {
	h.FullControl = false
	text, err := json.Marshal(h)
	if err != nil {
		return err
	}
	return s.store.SetSetting(habitsSetting, string(text))
}

// tableReport is the file of "Report a problem".
func (s *Server) tableReport(w http.ResponseWriter, r *http.Request) {
	t, err := s.tables.use(r.PathValue("id"))
	if err != nil {
		fail(w, err)
		return
	}
	w.Header().Set("Content-Disposition", fmt.Sprintf(`attachment; filename="verbatim-report-%s.json"`, time.Now().Format("2006-01-02-150405")))
	reply(w, http.StatusOK, t.Report())
}

func (s *Server) watchTable(r *http.Request) (*table.Watcher, error) {
	t, err := s.tables.use(r.PathValue("id"))
	if err != nil {
		return nil, err
	}
	seat, err := strconv.Atoi(cmp.Or(r.URL.Query().Get("seat"), "-1"))
	if err != nil {
		return nil, fmt.Errorf("a seat is a number: %w", err)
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
			_, _ = s.tables.use(r.PathValue("id"))
			if watcher.Do(request) == nil && request.Kind == "habits" {
				if err := s.saveHabits(*request.Habits); err != nil {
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
