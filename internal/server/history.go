package server

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"reflect"
	"time"

	"github.com/klauspost/compress/snappy"

	"github.com/verbatim-mtg/verbatim/internal/lobby"
	"github.com/verbatim-mtg/verbatim/internal/replay"
	"github.com/verbatim-mtg/verbatim/internal/store"
)

const (
	historyPage = 50 // replays in one reply

	maxImports     = 100       // of one browser
	maxImportBytes = 512 << 20 // of all browsers
)

// HistoryEntry is a game that can be watched.
type HistoryEntry struct {
	ID string `json:"id"`
	replay.Billing
	Seats    []int `json:"seats"`              // that this browser held
	Imported bool  `json:"imported,omitempty"` // from a file, which anyone may have written
	Listed   bool  `json:"listed,omitempty"`   // in this browser's history
	MatchOn  bool  `json:"match_on,omitempty"` // so it has only the views of Seats, or else a spectator's
	Report   bool  `json:"report,omitempty"`   // this browser can download the game's record
}

// History is one page of games, the newest first.
type History struct {
	Games []HistoryEntry `json:"games"`
	More  bool           `json:"more"`
}

func init() {
	handle("GET /api/replays", (*Server).listReplays)
	handle("GET /api/replays/{id}", (*Server).getReplay)
	handle("DELETE /api/replays/{id}", (*Server).deleteReplay)
	routes = append(routes,
		route{pattern: "POST /api/replays", serve: (*Server).importReplay},
		route{pattern: "GET /api/replays/{id}/file", serve: (*Server).exportReplay},
		route{pattern: "GET /api/replays/{id}/report", serve: (*Server).replayReport},
	)
	WireTypes = append(WireTypes, reflect.TypeFor[replay.Replay]())
}

// remember adds a game to the history. Its table is waiting, so the filming is left to the worker.
func (s *Server) remember(game lobby.Finished) error {
	if len(game.Record.Moves) == 0 && game.Result != nil { // a scenario that was only stepped through
		return nil
	}
	data, err := json.Marshal(game.Record)
	if err != nil {
		return err
	}
	r := store.Record{
		ID: replayID(game.Room, game.Match, game.Game), Room: game.Room, Match: game.Match, MatchOver: game.MatchOver,
		Take: fmt.Sprint(len(game.Record.Moves), game.Record.Fingerprint), Data: snappy.Encode(nil, data),
	}
	if game.Record.Fault != "" { // no later end of the game replaces it
		r.ID = replayID(r.ID, "fault")
	}
	billing := game.Billing()
	billing.Ended = time.Now().UTC().Truncate(time.Second)
	if r.Billing, err = json.Marshal(billing); err != nil {
		return err
	}
	for _, holder := range game.Holders[:min(len(game.Holders), len(billing.Players))] {
		r.Holders = append(r.Holders, string(holder))
	}
	if err := s.games.SaveRecord(r); err != nil {
		return err
	}
	select {
	case s.studio.called <- struct{}{}:
	default:
	}
	return nil
}

// viewsOf is the tracks that a browser may see while the match is on.
func viewsOf(r store.Replay) []int {
	if len(r.Seats) == 0 {
		return []int{replay.Spectator}
	}
	return r.Seats
}

func historyEntry(r store.Replay) (HistoryEntry, error) {
	e := HistoryEntry{ID: r.ID, Seats: r.Seats, Imported: r.Imported, Listed: r.Listed, MatchOn: r.MatchOn}
	if err := json.Unmarshal(r.Billing, &e.Billing); err != nil {
		return e, fmt.Errorf("replay %s is damaged: %w", r.ID, err)
	}
	if r.Imported {
		e.Seats = []int{}
	}
	if r.MatchOn {
		e.Billing = e.SeenBy(r.Seats)
	}
	e.Report = e.Cut != "" && r.HasRecord && !r.MatchOn && len(e.Seats) > 0
	return e, nil
}

// listReplays gives the browser's history, or the games of the table that the query names.
func (s *Server) listReplays(r *http.Request, _ none) (History, error) {
	skip, err := countIn(r, "skip")
	if err != nil {
		return History{}, err
	}
	var found []store.Replay
	if room := r.URL.Query().Get("table"); room != "" {
		found, err = s.games.ReplaysOf(room, string(visitor(r)), skip, historyPage+1)
	} else {
		found, err = s.games.History(string(visitor(r)), skip, historyPage+1)
	}
	if err != nil {
		return History{}, err
	}
	h := History{Games: []HistoryEntry{}, More: len(found) > historyPage}
	for _, stored := range found[:min(len(found), historyPage)] {
		e, err := historyEntry(stored)
		if err != nil {
			return h, err
		}
		h.Games = append(h.Games, e)
	}
	return h, nil
}

// replayAt is the replay that a request's path names. Against bots, an undo can have revived a match that was over.
func (s *Server) replayAt(r *http.Request) (store.Replay, error) {
	stored, err := s.games.Replay(r.PathValue("id"), string(visitor(r)))
	if room, gone := s.lobby.Room(stored.InHand); gone == nil && !stored.MatchOn {
		_, stored.MatchOn = room.Summary()
	}
	return stored, err
}

// disclosed is replayAt for a browser that is about to be given what it may see. Unless MatchOn, no undo can revive the match.
func (s *Server) disclosed(r *http.Request) (store.Replay, error) {
	stored, err := s.replayAt(r)
	if room, gone := s.lobby.Room(stored.InHand); gone == nil && !stored.MatchOn {
		stored.MatchOn = !room.Disclose(stored.Match)
	}
	return stored, err
}

func (s *Server) getReplay(r *http.Request, _ none) (HistoryEntry, error) {
	stored, err := s.replayAt(r)
	if err != nil {
		return HistoryEntry{}, err
	}
	return historyEntry(stored)
}

func (s *Server) deleteReplay(r *http.Request, _ none) (none, error) {
	stored, err := s.replayAt(r)
	if err != nil {
		return none{}, err
	}
	if !stored.Listed {
		return none{}, errors.New("that replay is not in this browser's history")
	}
	return none{}, s.games.DeleteReplay(stored.ID, string(visitor(r)))
}

// exportReplay gives the file, which is also what the replay page reads.
func (s *Server) exportReplay(w http.ResponseWriter, r *http.Request) {
	file, err := s.replayFile(r)
	if err != nil {
		fail(w, err)
		return
	}
	attach(w, "application/gzip", fmt.Sprintf("game-%.8s.verbatim-replay", r.PathValue("id")), file)
}

// replayFile is as much of a replay as the browser may see, filmed at once if need be.
func (s *Server) replayFile(r *http.Request) ([]byte, error) {
	stored, err := s.disclosed(r)
	if err == nil && stored.Pending {
		if err = s.studio.alone(r.Context(), func() error { return s.studio.film(s.studio.open, stored) }); err == nil {
			stored, err = s.disclosed(r)
		}
	}
	if err != nil {
		return nil, err
	}
	file, err := s.games.FilmOf(stored)
	if err != nil || !stored.MatchOn {
		return file, err
	}
	var part []byte
	err = s.studio.alone(r.Context(), func() error {
		whole, err := replay.Read(file)
		if err == nil {
			whole.KeepOnly(viewsOf(stored))
			part = whole.File()
		}
		return err
	})
	return part, err
}

// replayReport gives the record of a game that was cut short, as "Report a problem" would have.
func (s *Server) replayReport(w http.ResponseWriter, r *http.Request) {
	record, err := s.replayRecord(r)
	if err != nil {
		fail(w, err)
		return
	}
	attach(w, "application/json", fmt.Sprintf("verbatim-report-%.8s.json", r.PathValue("id")), record)
}

func (s *Server) replayRecord(r *http.Request) ([]byte, error) {
	stored, err := s.disclosed(r)
	if err != nil {
		return nil, err
	}
	if e, err := historyEntry(stored); err != nil || !e.Report {
		return nil, errors.New("a record is kept only of a game that was cut short, and is given to its players once the match is over")
	}
	record, err := s.games.RecordOf(stored)
	if err != nil {
		return nil, err
	}
	return snappy.Decode(nil, record)
}

// importReplay takes a file as the request's body. What is stored is what was read from it, and not the file itself.
func (s *Server) importReplay(w http.ResponseWriter, r *http.Request) {
	file, err := io.ReadAll(http.MaxBytesReader(w, r.Body, replay.MaxFile))
	if _, large := errors.AsType[*http.MaxBytesError](err); large {
		err = replay.ErrTooLarge
	}
	var added HistoryEntry
	if err == nil {
		err = s.studio.alone(r.Context(), func() (err error) {
			added, err = s.addImport(string(visitor(r)), file)
			return err
		})
	}
	if err != nil {
		fail(w, err)
		return
	}
	reply(w, http.StatusOK, added)
}

// addImport adds the same replay only once.
func (s *Server) addImport(browser string, file []byte) (HistoryEntry, error) {
	own, allBytes, err := s.games.Imports(browser)
	switch {
	case err != nil:
		return HistoryEntry{}, err
	case own >= maxImports:
		return HistoryEntry{}, fmt.Errorf("a browser keeps at most %d imported replays; delete one first", maxImports)
	case allBytes+len(file) > maxImportBytes:
		return HistoryEntry{}, fmt.Errorf("this server keeps at most %d MB of imported replays; delete some first", maxImportBytes>>20)
	}
	read, err := replay.Read(file)
	if err != nil {
		return HistoryEntry{}, err
	}
	billing, err := json.Marshal(read.Billing)
	if err != nil {
		return HistoryEntry{}, err
	}
	if file = read.File(); len(file) > replay.MaxFile {
		return HistoryEntry{}, replay.ErrTooLarge
	}
	id := replayID(browser, sha256.Sum256(file))
	return HistoryEntry{ID: id, Billing: read.Billing, Seats: []int{}, Imported: true, Listed: true}, s.games.SaveImport(id, browser, billing, file)
}
