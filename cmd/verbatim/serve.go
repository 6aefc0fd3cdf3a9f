package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/netip"
	"net/url"
	"os"
	"os/signal"
	"runtime"
	"strings"
	"syscall"

	"github.com/pkg/browser"
	"golang.org/x/term"

	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/server"
)

// leastThreads keeps answers prompt on a small machine. With fewer, the garbage collector has no thread of its own, and holds
// up the tables that share one with it.
const leastThreads = 4

type serveCommand struct {
	Addr   string         `default:"127.0.0.1:7420" placeholder:"HOST:PORT" help:"Listen here (default: ${default}). Port 0 is any free port."`
	URL    string         `placeholder:"URL" help:"The address at which a reverse proxy offers the server, such as https://magic.example.com."`
	Proxy  []netip.Prefix `placeholder:"CIDR" help:"Believe X-Forwarded-For from these addresses, as well as from loopback."`
	Log    *slog.Level    `placeholder:"LEVEL" help:"Log from this level up: debug, info, warn or error (default: info if others can reach the server, or else warn)."`
	NoOpen bool           `help:"Do not open the browser."`
}

func (c *serveCommand) Run(a *app) error {
	host, _, err := net.SplitHostPort(c.Addr)
	if err != nil {
		return usageError{fmt.Errorf("--addr is %q; write a host and a port, as in 127.0.0.1:8080", c.Addr)}
	}
	public, err := c.publicURL()
	if err != nil {
		return err
	}
	listener, err := net.Listen("tcp", c.Addr)
	if errors.Is(err, syscall.EADDRINUSE) {
		return fmt.Errorf("%s is in use. If Verbatim is already running, open http://%[1]s; if not, choose another port with --addr, as in `verbatim serve --addr 127.0.0.1:0`", c.Addr)
	} else if err != nil {
		return fmt.Errorf("cannot serve: %w; choose another address with --addr", err)
	}
	defer func() { _ = listener.Close() }()

	if os.Getenv("GOMAXPROCS") == "" {
		runtime.GOMAXPROCS(max(runtime.GOMAXPROCS(0), leastThreads))
	}
	bound := listener.Addr().(*net.TCPAddr)
	config := server.Config{Host: host, Shared: public != nil || !bound.IP.IsLoopback(), URL: public, Proxies: c.Proxy}
	config.Log = c.log(a, config.Shared)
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
	interrupted, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(interrupted, stop) // a second signal ends the program at once
	c.announce(a, s, config, bound)
	return errors.Join(s.Serve(interrupted, listener), s.Close())
}

// publicURL reads --url as a browser would write it in an Origin header. It gives nil if there is none.
func (c *serveCommand) publicURL() (*url.URL, error) {
	if c.URL == "" {
		return nil, nil
	}
	u, err := url.Parse(strings.ToLower(strings.TrimSuffix(c.URL, "/")))
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "" || *u != (url.URL{Scheme: u.Scheme, Host: u.Host}) {
		return nil, usageError{fmt.Errorf("--url is %q; write a scheme and a host with no path, as in https://magic.example.com", c.URL)}
	}
	u.Host = strings.TrimSuffix(u.Host, map[string]string{"http": ":80", "https": ":443"}[u.Scheme])
	return u, nil
}

// log is quiet for one person, and is JSON unless someone is reading it on a terminal.
func (c *serveCommand) log(a *app, shared bool) *slog.Logger {
	level := slog.LevelWarn
	if c.Log != nil {
		level = *c.Log
	} else if shared {
		level = slog.LevelInfo
	}
	file, ok := a.stderr.(*os.File)
	return server.NewLog(a.stderr, level, !ok || !term.IsTerminal(int(file.Fd())))
}

// announce says where the client is, and opens it as the host.
func (c *serveCommand) announce(a *app, s *server.Server, config server.Config, bound *net.TCPAddr) {
	at := func(host string) string { return "http://" + net.JoinHostPort(host, fmt.Sprint(bound.Port)) }
	addresses := []string{at(config.Host)}
	if config.URL != nil {
		addresses = []string{config.URL.String()}
	} else if bound.IP.IsUnspecified() {
		addresses = nil
		own, _ := net.InterfaceAddrs() // loopback will do
		for _, each := range own {
			if n, ok := each.(*net.IPNet); ok && n.IP.To4() != nil && n.IP.IsGlobalUnicast() {
				addresses = append(addresses, at(n.IP.String()))
			}
		}
		addresses = append(addresses, at("127.0.0.1"))
	}
	// An invitation is made from the address in the host's browser, so that is one that others can reach.
	link := s.HostLink(addresses[0])
	a.printf("Verbatim is at %s (Ctrl+C stops it)\n", strings.Join(addresses, " and "))
	a.printf("The host link, for you alone: %s\n", link)
	if config.Shared {
		a.printf("Anyone who can reach the server can play as a guest.\n")
	}
	if !c.NoOpen {
		browser.Stdout, browser.Stderr = io.Discard, io.Discard
		go func() { // some openers last as long as the browser does
			if err := browser.OpenURL(link); err != nil {
				a.warnf("could not open a browser; open the host link yourself")
			}
		}()
	}
}
