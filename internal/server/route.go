package server

import (
	"cmp"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"reflect"
	"strconv"

	"github.com/verbatim-mtg/verbatim/internal/refusal"
	"github.com/verbatim-mtg/verbatim/internal/store"
)

// dist is the built client. `npm run build` in web writes it.
//
//go:embed dist
var dist embed.FS

// maxBody is the most bytes that a request may carry.
const maxBody = 2 << 20

// route is a pattern of http.ServeMux, and what serves it.
type route struct {
	pattern string
	serve   func(s *Server, w http.ResponseWriter, r *http.Request)
}

var (
	routes []route

	// WireTypes are the types that cross the wire, for the generator of the client's types.
	WireTypes []reflect.Type
)

// none is the body of a request or reply that has none.
type none struct{}

// terms are who may use a route, and how much.
type terms struct {
	hostOnly, costly bool
	body             int64
}

// hostOnly is for a route that changes the server's card data.
func hostOnly(t *terms) { t.hostOnly = true }

// costly is for a route that may keep a processor busy. See admitWork.
func costly(t *terms) { t.costly = true }

// bodyLimit takes the place of maxBody.
func bodyLimit(bytes int64) func(*terms) { return func(t *terms) { t.body = bytes } }

// handle adds a JSON route. In is the request's body, and Out the reply's.
func handle[In, Out any](pattern string, f func(s *Server, r *http.Request, in In) (Out, error), options ...func(*terms)) {
	handleWriting(pattern, func(s *Server, _ http.ResponseWriter, r *http.Request, in In) (Out, error) { return f(s, r, in) }, options...)
}

// handleWriting is handle for a route that sets headers.
func handleWriting[In, Out any](pattern string, f func(*Server, http.ResponseWriter, *http.Request, In) (Out, error), options ...func(*terms)) {
	t := terms{body: maxBody}
	for _, option := range options {
		option(&t)
	}
	answer := func(s *Server, w http.ResponseWriter, r *http.Request) (out Out, err error) {
		if t.hostOnly && !isHost(r) {
			return out, refusal.New(http.StatusForbidden, "only the host can change this server's cards; if that is you, open the host link that Verbatim printed")
		}
		var in In
		if _, empty := any(in).(none); !empty {
			if err := readBody(w, r, t.body, &in); err != nil {
				return out, err
			}
		}
		if t.costly { // only now, so that a slow body holds no worker
			done, err := s.admitWork(r)
			if err != nil {
				return out, err
			}
			defer done()
		}
		return f(s, w, r, in)
	}
	WireTypes = append(WireTypes, reflect.TypeFor[In](), reflect.TypeFor[Out]())
	routes = append(routes, route{pattern, func(s *Server, w http.ResponseWriter, r *http.Request) {
		if out, err := answer(s, w, r); err != nil {
			fail(w, err)
		} else {
			reply(w, http.StatusOK, out)
		}
	}})
}

func readBody(w http.ResponseWriter, r *http.Request, limit int64, in any) error {
	err := json.NewDecoder(http.MaxBytesReader(w, r.Body, limit)).Decode(in)
	switch _, tooLarge := errors.AsType[*http.MaxBytesError](err); {
	case tooLarge:
		return refusal.New(http.StatusRequestEntityTooLarge, "the request is larger than the limit of %d KiB", limit>>10)
	case errors.Is(err, os.ErrDeadlineExceeded):
		return refusal.New(http.StatusRequestTimeout, "the request took too long to arrive; check the connection, and try again")
	case err != nil:
		return fmt.Errorf("the request cannot be read: %w", err)
	}
	return nil
}

// fail tells the player what was wrong. An error that wraps fs.ErrNotExist is "not found", and one that has no status of
// its own and is not the database's is a bad request.
func fail(w http.ResponseWriter, err error) {
	status, text := http.StatusBadRequest, err.Error()
	failed, full := store.Failed(err)
	switch known, ok := errors.AsType[refusal.Error](err); {
	case full:
		status, text = http.StatusInsufficientStorage, "the server's disk is full, so this was not stored; ask the host to make room, and try again"
	case failed:
		status, text = http.StatusInternalServerError, "the server cannot use its database; the host can find the cause in the log"
	case ok:
		status = known.Status
	case errors.Is(err, fs.ErrNotExist):
		status = http.StatusNotFound
	}
	if o, ok := w.(*outcome); ok && failed {
		o.fault = err
	}
	if status == http.StatusTooManyRequests || status == http.StatusServiceUnavailable {
		w.Header().Set("Retry-After", "2")
	}
	reply(w, status, map[string]string{"error": text})
}

func reply(w http.ResponseWriter, status int, value any) {
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Cache-Control", "no-store") // the same address gives each browser its own
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(value) // it fails only if the client has gone
}

// Handler serves the client and every route.
func (s *Server) Handler() http.Handler {
	mux := http.NewServeMux()
	files, _ := fs.Sub(dist, "dist")
	mux.Handle("GET /", http.FileServerFS(files))
	for _, r := range routes {
		mux.HandleFunc(r.pattern, func(w http.ResponseWriter, request *http.Request) { r.serve(s, w, request) })
	}
	return s.observed(mux, s.guarded(s.identified(s.paced(mux))))
}

// attach replies with a file to be saved.
func attach(w http.ResponseWriter, kind, name string, file []byte) {
	w.Header().Set("Content-Type", kind)
	w.Header().Set("Content-Disposition", fmt.Sprintf("attachment; filename=%q", name))
	w.Header().Set("Cache-Control", "no-store")
	_, _ = w.Write(file) // it fails only if the client has gone
}

// countIn reads a parameter of the query that counts something, and is 0 if it is left out.
func countIn(r *http.Request, name string) (int, error) {
	text := cmp.Or(r.URL.Query().Get(name), "0")
	n, err := strconv.Atoi(text)
	if err != nil || n < 0 {
		return 0, fmt.Errorf("%s is %.40q; write a whole number, from 0", name, text)
	}
	return n, nil
}
