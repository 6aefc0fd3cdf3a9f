package server

import (
	"context"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"time"

	"github.com/verbatim-mtg/verbatim/internal/refusal"
)

const (
	maxHeader       = 32 << 10
	headerPatience  = 10 * time.Second
	idlePatience    = 2 * time.Minute
	requestsGrace   = 5 * time.Second // with socketsGrace, less than the ten seconds that `docker stop` allows
	socketsGrace    = 2 * time.Second
	refusalPatience = 100 * time.Millisecond
)

// Health says that the server is up and can read its database.
type Health struct {
	Status string `json:"status"`
}

func init() {
	handle("GET /api/health", func(s *Server, _ *http.Request, _ none) (Health, error) {
		_, err := s.store.ServerID()
		return Health{"ok"}, err
	})
}

// Serve answers connections until the context ends, and then lets the requests in hand finish. Close ends the sockets.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	web := &http.Server{
		Handler: s.Handler(), ErrorLog: slog.NewLogLogger(s.config.Log.Handler(), slog.LevelWarn), MaxHeaderBytes: maxHeader,
		ReadHeaderTimeout: headerPatience, ReadTimeout: s.limits.reading, WriteTimeout: s.limits.writing, IdleTimeout: idlePatience,
	}
	failed := make(chan error, 1)
	go func() { failed <- web.Serve(countingListener{listener, s}) }()
	s.config.Log.Info("serving", "address", listener.Addr().String(), "shared", s.config.Shared, "cards", s.Cards().Pool().Len())
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	s.config.Log.Info("stopping", "sockets", s.used.sockets.total())
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), requestsGrace)
	defer cancel()
	if web.Shutdown(grace) != nil {
		s.config.Log.Info("some connections were cut off")
		return web.Close()
	}
	return nil
}

// awaitSockets gives the sockets time to say that the server is going away.
func (s *Server) awaitSockets() {
	for end := time.Now().Add(socketsGrace); s.used.sockets.total() > 0 && time.Now().Before(end); {
		time.Sleep(5 * time.Millisecond)
	}
}

// countingListener refuses connections past the limits, where netutil.LimitListener would leave them waiting.
type countingListener struct {
	net.Listener
	server *Server
}

func (l countingListener) Accept() (net.Conn, error) {
	for s := l.server; ; {
		conn, err := l.Listener.Accept()
		if err != nil {
			return nil, err
		}
		shares := []share{{nil, s.limits.connections, "server"}}
		if peer := peerOf(conn.RemoteAddr().String()); !s.isProxy(peer) {
			shares = append(shares, share{networkOf(peer), s.limits.addressConnections, "address"})
		}
		release, full := s.used.connections.take(shares...)
		if full == nil {
			return countedConn{conn, release}, nil
		}
		go turnAway(conn, full.refusal("connections"))
	}
}

// turnAway answers a connection without serving it. It reads first, since closing with a request unread loses the answer.
func turnAway(conn net.Conn, why refusal.Error) {
	_ = conn.SetDeadline(time.Now().Add(refusalPatience))
	_, _ = conn.Read(make([]byte, 4096))
	body := fmt.Sprintf("{\"error\":%q}\n", why.Text)
	fmt.Fprintf(conn, "HTTP/1.1 %d %s\r\nContent-Type: application/json\r\nContent-Length: %d\r\nConnection: close\r\n\r\n%s",
		why.Status, http.StatusText(why.Status), len(body), body)
	_ = conn.Close()
}

type countedConn struct {
	net.Conn
	release func()
}

func (c countedConn) Close() error {
	c.release()
	return c.Conn.Close()
}

// CloseWrite lets package http get a refusal through to a client that is still sending.
func (c countedConn) CloseWrite() error {
	if tcp, ok := c.Conn.(*net.TCPConn); ok {
		return tcp.CloseWrite()
	}
	return nil
}
