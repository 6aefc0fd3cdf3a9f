// Package server serves the browser client, and the JSON and WebSocket routes behind it.
//
// Each subject has a file, which adds its routes with handle. The client's types are generated from those routes' own.
package server

import (
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"reflect"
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

// handle adds a JSON route. In is the request's body, and Out the reply's.
func handle[In, Out any](pattern string, f func(s *Server, r *http.Request, in In) (Out, error)) {
	WireTypes = append(WireTypes, reflect.TypeFor[In](), reflect.TypeFor[Out]())
	routes = append(routes, route{pattern, func(s *Server, w http.ResponseWriter, r *http.Request) {
		var in In
		if _, empty := any(in).(none); !empty {
			if err := json.NewDecoder(http.MaxBytesReader(w, r.Body, maxBody)).Decode(&in); err != nil {
				fail(w, fmt.Errorf("the request cannot be read: %w", err))
				return
			}
		}
		out, err := f(s, r, in)
		if err != nil {
			fail(w, err)
			return
		}
		reply(w, http.StatusOK, out)
	}})
}

// fail tells the player what was wrong. An error that wraps fs.ErrNotExist is "not found".
func fail(w http.ResponseWriter, err error) {
	status := http.StatusBadRequest
	if errors.Is(err, fs.ErrNotExist) {
		status = http.StatusNotFound
	}
	reply(w, status, map[string]string{"error": err.Error()})
}

func reply(w http.ResponseWriter, status int, value any) {
	w.Header().Set("Content-Type", "application/json")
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
	return s.guarded(s.identified(mux))
}
