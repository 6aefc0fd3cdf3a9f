package server

import (
	"bytes"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"time"

	"github.com/verbatim-mtg/verbatim/internal/lab"
	"github.com/verbatim-mtg/verbatim/internal/refusal"
	"github.com/verbatim-mtg/verbatim/internal/sim"
)

// maxLabRequest is the most bytes in a request for a run.
const maxLabRequest = 32 << 10

// LabRun is a run of the lab, and how far it has come.
type LabRun struct {
	ID      string    `json:"id"`
	Asked   NewLabRun `json:"asked"`
	Names   []string  `json:"names"` // of Asked.Decks, as they were
	Created time.Time `json:"created"`

	State     string `json:"state" oneof:"waiting playing finished stopped"`
	Ahead     int    `json:"ahead,omitempty"` // the runs that play before one that waits
	Played    int    `json:"played"`
	Planned   int    `json:"planned"`
	OutOfTime bool   `json:"out_of_time,omitempty"` // it was stopped by LabLimits.Seconds

	Problems []string    `json:"problems,omitempty"` // the rules of their formats that Asked.Decks break
	Troubles []sim.Group `json:"troubles,omitempty"` // the commonest causes of faults and unfinished games, once it has ended
	Report   *lab.Report `json:"report,omitempty"`   // left out of a list
}

// LabRuns are a browser's runs, the newest first.
type LabRuns struct {
	Runs   []LabRun  `json:"runs"`
	Limits LabLimits `json:"limits"`
}

func init() {
	handle("POST /api/lab", (*Server).startLabRun, costly, bodyLimit(maxLabRequest))
	handle("GET /api/lab", (*Server).listLabRuns)
	handle("GET /api/lab/{id}", (*Server).getLabRun)
	handle("POST /api/lab/{id}/stop", (*Server).stopLabRun)
	handle("DELETE /api/lab/{id}", (*Server).deleteLabRun)
	routes = append(routes,
		labExport("report.json", "application/json", func(r *lab.Report, to io.Writer) error { return json.NewEncoder(to).Encode(r) }),
		labExport("results.csv", "text/csv; charset=utf-8", func(r *lab.Report, to io.Writer) error { return r.WriteCSV(to, false) }),
		labExport("cards.csv", "text/csv; charset=utf-8", func(r *lab.Report, to io.Writer) error { return r.WriteCSV(to, true) }),
		route{"GET /api/lab/{id}/games/{number}", (*Server).exportLabGame},
	)
}

func (s *Server) startLabRun(r *http.Request, in NewLabRun) (LabRun, error) {
	run, problems, err := s.planLab(visitor(r), in)
	if err != nil {
		return LabRun{}, err
	}
	report := run.Report()
	shown := LabRun{ID: rand.Text()[:12], Asked: in, Created: time.Now().UTC().Truncate(time.Second), State: labWaiting, Planned: report.Planned, Problems: problems}
	for _, d := range report.Decks {
		shown.Names = append(shown.Names, d.Name)
	}
	if err := s.lab.add(callerOf(r), run, shown); err != nil {
		return LabRun{}, err
	}
	return s.showLabRun(r, shown.ID)
}

func (s *Server) listLabRuns(r *http.Request, _ none) (LabRuns, error) {
	return LabRuns{s.lab.list(visitor(r)), s.limits.lab.of(visitor(r))}, nil
}

func (s *Server) showLabRun(r *http.Request, id string) (LabRun, error) {
	e, err := s.lab.find(visitor(r), id)
	if err != nil {
		return LabRun{}, err
	}
	return s.lab.show(e), nil
}

func (s *Server) getLabRun(r *http.Request, _ none) (LabRun, error) {
	return s.showLabRun(r, r.PathValue("id"))
}

func (s *Server) stopLabRun(r *http.Request, _ none) (LabRun, error) {
	e, err := s.lab.find(visitor(r), r.PathValue("id"))
	if err != nil {
		return LabRun{}, err
	}
	s.lab.halt(e, false)
	return s.lab.show(e), nil
}

func (s *Server) deleteLabRun(r *http.Request, _ none) (none, error) {
	e, err := s.lab.find(visitor(r), r.PathValue("id"))
	if err == nil {
		s.lab.halt(e, true)
	}
	return none{}, err
}

// labExport is the route that gives a run's results so far as this file.
func labExport(name, kind string, write func(*lab.Report, io.Writer) error) route {
	return route{"GET /api/lab/{id}/" + name, func(s *Server, w http.ResponseWriter, r *http.Request) {
		var file bytes.Buffer
		run, err := s.getLabRun(r, none{})
		if err == nil {
			err = write(run.Report, &file)
		}
		if err != nil {
			fail(w, err)
			return
		}
		attach(w, kind, fmt.Sprintf("%s-%.6s-%s", run.Asked.Kind, run.ID, name), file.Bytes())
	}}
}

func (s *Server) exportLabGame(w http.ResponseWriter, r *http.Request) {
	number, err := strconv.Atoi(r.PathValue("number"))
	if err != nil {
		fail(w, errors.New("a game is named by its number, from 0"))
		return
	}
	file, err := s.filmLabGame(r, number)
	if err != nil {
		fail(w, err)
		return
	}
	attach(w, "application/gzip", fmt.Sprintf("lab-game-%d.verbatim-replay", number), file)
}

// filmLabGame plays a game again. It need not be one that the run has come to.
func (s *Server) filmLabGame(r *http.Request, number int) (file []byte, err error) {
	e, err := s.lab.find(visitor(r), r.PathValue("id"))
	if err != nil {
		return nil, err
	}
	if err := e.run.CheckGame(number); err != nil {
		return nil, refusal.NotFound("%v", err)
	}
	done, err := s.admitWork(r)
	if err != nil {
		return nil, err
	}
	defer done()
	longest := s.limits.lab.guestFilming
	if isHost(r) {
		longest = s.limits.lab.hostFilming
	}
	ctx, cancel := context.WithTimeout(r.Context(), longest)
	defer cancel()
	defer context.AfterFunc(s.studio.open, cancel)()
	err = s.studio.alone(ctx, func() error {
		film, err := e.run.Film(ctx, number, s.lab.courtesy)
		if err == nil {
			file = film.File()
		}
		return err
	})
	if err != nil && ctx.Err() != nil {
		err = refusal.New(http.StatusServiceUnavailable, "game %d could not be played again within %.0f seconds; try when the server has less to do, or choose another", number, longest.Seconds())
	}
	return file, err
}
