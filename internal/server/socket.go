package server

import (
	"context"
	"errors"
	"io/fs"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"

	"github.com/verbatim-mtg/verbatim/internal/refusal"
	"github.com/verbatim-mtg/verbatim/internal/store"
	"github.com/verbatim-mtg/verbatim/internal/table"
)

// What the sockets of tables and of rooms have in common.

// writePatience is how long a client may take to accept a message.
const writePatience = 20 * time.Second

// pingEvery is the time between pings, and to answer one. It is a variable so that tests need not wait.
var pingEvery atomic.Int64

func init() { pingEvery.Store(int64(20 * time.Second)) }

// A refused socket is closed with 4000 more than the HTTP status of the refusal.
const refusedSocket websocket.StatusCode = 4000

// closeCode tells a client whether to try again, which it does unless the request is at fault or the game is gone.
func closeCode(err error) websocket.StatusCode {
	status := http.StatusBadRequest
	failed, _ := store.Failed(err)
	switch known, ok := errors.AsType[refusal.Error](err); {
	case errors.Is(err, table.ErrParted), errors.Is(err, table.ErrDamaged), errors.Is(err, table.ErrNewer), errors.Is(err, store.ErrDamaged):
		status = http.StatusGone
	case ok:
		status = known.Status
	case failed:
		status = http.StatusServiceUnavailable
	case errors.Is(err, fs.ErrNotExist):
		status = http.StatusNotFound
	}
	return refusedSocket + websocket.StatusCode(status)
}

// keepAlive closes a socket whose peer has stopped answering pings, until stop is called. The socket must be being read.
func keepAlive(socket *websocket.Conn) (stop func()) {
	ctx, end := context.WithCancel(context.Background())
	every := time.Duration(pingEvery.Load())
	var ping func()
	ping = func() {
		answered, cancel := context.WithTimeout(ctx, every)
		defer cancel()
		if socket.Ping(answered) != nil {
			_ = socket.CloseNow()
		} else {
			time.AfterFunc(every, ping)
		}
	}
	first := time.AfterFunc(every, ping)
	return func() {
		first.Stop()
		end()
	}
}
