package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/pkg/browser"

	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/server"
)

type serveCommand struct {
	Addr   string `default:"127.0.0.1:7420" placeholder:"HOST:PORT" help:"Listen here (default: ${default}). Port 0 is any free port."`
	NoOpen bool   `help:"Do not open the browser."`
}

func (c *serveCommand) Run(a *app) error {
	host, _, err := net.SplitHostPort(c.Addr)
	if err != nil {
		return usageError{fmt.Errorf("--addr is %q; write a host and a port, as in 127.0.0.1:8080", c.Addr)}
	}
	listener, err := net.Listen("tcp", c.Addr)
	if errors.Is(err, syscall.EADDRINUSE) {
		return fmt.Errorf("%s is in use. If Verbatim is already running, open http://%[1]s; if not, choose another port with --addr, as in `verbatim serve --addr 127.0.0.1:0`", c.Addr)
	} else if err != nil {
		return fmt.Errorf("cannot serve: %w; choose another address with --addr", err)
	}
	defer func() { _ = listener.Close() }()

	config := server.Config{Host: host}
	if len(a.cardFiles) == 0 && os.Getenv("VERBATIM_CARDS") == "" {
		config.Scryfall = scryfallAPI()
	}
	if config.Home, err = card.Home(); err != nil {
		return err
	}
	if config.Pool, err = a.printedPool(); err != nil {
		return err
	}
	s, err := server.New(config)
	if err != nil {
		return err
	}
	defer func() { _ = s.Close() }()

	interrupted, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	web := &http.Server{Handler: s.Handler(), ReadHeaderTimeout: time.Minute}
	context.AfterFunc(interrupted, func() { _ = web.Close() })
	c.announce(a, host, listener.Addr().(*net.TCPAddr))
	if err := web.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

// announce says where the client is, and opens it.
func (c *serveCommand) announce(a *app, host string, bound *net.TCPAddr) {
	if !bound.IP.IsLoopback() {
		a.warnf("there is no password, so anyone who can reach %s can play, and change your decks", c.Addr)
	}
	if bound.IP.IsUnspecified() {
		host = "127.0.0.1"
	}
	address := "http://" + net.JoinHostPort(host, fmt.Sprint(bound.Port))
	a.printf("Verbatim is at %s (Ctrl+C stops it)\n", address)
	if !c.NoOpen {
		browser.Stdout, browser.Stderr = io.Discard, io.Discard
		go func() { // some openers last as long as the browser does
			if err := browser.OpenURL(address); err != nil {
				a.warnf("could not open a browser; open %s yourself", address)
			}
		}()
	}
}
