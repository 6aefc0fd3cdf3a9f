package server

import (
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"runtime"
	"runtime/debug"
	"time"

	"github.com/verbatim-mtg/verbatim/internal/refusal"
)

// loggedID is how much of a table's id is logged: enough to follow it, and far too little to join it.
const loggedID = 6

// NewLog makes a log for a Server, of lines of JSON or of key=value pairs. It cuts short every attribute named "table".
func NewLog(w io.Writer, level slog.Level, asJSON bool) *slog.Logger {
	options := &slog.HandlerOptions{Level: level, ReplaceAttr: func(_ []string, a slog.Attr) slog.Attr {
		if a.Key == "table" {
			return slog.String(a.Key, fmt.Sprintf("%.*s", loggedID, a.Value))
		}
		return a
	}}
	if asJSON {
		return slog.New(slog.NewJSONHandler(w, options))
	}
	return slog.New(slog.NewTextHandler(w, options))
}

// outcome is a reply, and what became of it.
type outcome struct {
	http.ResponseWriter
	status int
	fault  error // the server's own, which the client is not shown
}

func (o *outcome) WriteHeader(status int) {
	o.status = status
	o.ResponseWriter.WriteHeader(status)
}

func (o *outcome) Write(data []byte) (int, error) {
	if o.status == 0 {
		o.status = http.StatusOK
	}
	return o.ResponseWriter.Write(data)
}

func (o *outcome) Unwrap() http.ResponseWriter { return o.ResponseWriter }

// observed logs each request, and answers one that panics. It logs a route's pattern and never its path, query, body or
// refusal, which may hold a table's id or the name of a hidden card.
func (s *Server) observed(mux *http.ServeMux, next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		o, began := &outcome{ResponseWriter: w}, time.Now()
		defer func() {
			level, details := slog.LevelDebug, []any{}
			panicked, begun := recover(), o.status != 0
			switch {
			case panicked != nil:
				level, details = slog.LevelError, []any{"panic", describePanic(panicked), "stack", string(debug.Stack())}
				if !begun {
					fail(o, refusal.New(http.StatusInternalServerError, "the server met a fault of its own; the host can find it in the log, and report it"))
				}
			case o.fault != nil:
				level, details = slog.LevelError, []any{"error", o.fault}
			case o.status > http.StatusBadRequest && o.status != http.StatusNotFound && s.refusalsLogged.Allow():
				level = slog.LevelInfo
			}
			if s.config.Log.Enabled(r.Context(), level) {
				_, pattern := mux.Handler(r)
				s.config.Log.Log(r.Context(), level, "request", append([]any{
					"route", pattern, "status", o.status, "ms", time.Since(began).Milliseconds(), "address", s.addressOf(r),
				}, details...)...)
			}
			if panicked != nil && begun {
				panic(http.ErrAbortHandler) // so that half a reply does not pass for a whole one
			}
		}()
		next.ServeHTTP(o, r)
	})
}

// describePanic leaves out a message that the program wrote, since it may name a card. The stack says where it is from.
func describePanic(value any) string {
	if fault, ok := value.(runtime.Error); ok {
		return fault.Error()
	}
	return fmt.Sprintf("a %T", value)
}
