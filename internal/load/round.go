//go:build linux

package main

import (
	"bufio"
	"bytes"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/verbatim-mtg/verbatim/internal/store"
)

const (
	// patience is the longest wait for anything that the server should do.
	patience = 2 * time.Minute
	// joining is how many parties take their seats at once.
	joining = 16
)

// round is one life of the server, with every party playing on it.
type round struct {
	*trial
	server *exec.Cmd
	said   bytes.Buffer // on its standard error
	url    string
	client *http.Client

	life    context.Context // its cause is the first thing to go wrong
	end     context.CancelCauseFunc
	ending  atomic.Bool // broken connections are now to be expected
	playing sync.WaitGroup
	door    chan struct{}
	seated  atomic.Int64
}

var announcement = regexp.MustCompile(`http://127\.0\.0\.1:\d+`)

// begin starts the server, and returns once every party is at its table and has checked it. Each first gives up to
// headStart answers without a pause.
func (t *trial) begin(headStart int) (*round, error) {
	r := &round{trial: t, door: make(chan struct{}, joining), client: &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: joining}}}
	r.life, r.end = context.WithCancelCause(t.ctx)
	r.server = exec.Command(t.Bin, "serve", "--addr", "127.0.0.1:0", "--no-open")
	r.server.Env = append(os.Environ(), "VERBATIM_HOME="+t.home, "VERBATIM_CARDS=")
	r.server.Stderr, r.server.SysProcAttr = &r.said, &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	out, err := r.server.StdoutPipe()
	if err == nil {
		err = r.server.Start()
	}
	if err != nil {
		return nil, err
	}
	line, _ := bufio.NewReader(out).ReadString('\n')
	if r.url = announcement.FindString(line); r.url == "" {
		return nil, r.finish(syscall.SIGKILL, errors.New("the server did not start"))
	}
	for _, p := range t.parties {
		r.playing.Go(func() {
			if err := p.play(r, headStart); errors.Is(err, errWrong) || !r.ending.Load() {
				r.end(fmt.Errorf("table %s: %w", p.id, err))
			}
		})
	}
	if err := r.until("every party is seated", func() bool { return r.seated.Load() == int64(t.Tables) }); err != nil {
		return nil, r.finish(syscall.SIGKILL, err)
	}
	return r, nil
}

func (r *round) wait(d time.Duration) error {
	select {
	case <-r.life.Done():
		return context.Cause(r.life)
	case <-time.After(d):
		return nil
	}
}

func (r *round) until(what string, done func() bool) error {
	for end := time.Now().Add(patience + time.Duration(r.Tables)*time.Second/4); !done(); {
		if time.Now().After(end) {
			return fmt.Errorf("gave up waiting until %s", what)
		}
		if err := r.wait(10 * time.Millisecond); err != nil {
			return err
		}
	}
	return nil
}

// untilEach waits until a count has gone up at every table.
func (r *round) untilEach(what string, count func(*party) int64) error {
	before := map[*party]int64{}
	for _, p := range r.parties {
		before[p] = count(p)
	}
	return r.until(what, func() bool {
		return !slices.ContainsFunc(r.parties, func(p *party) bool { return count(p) == before[p] })
	})
}

// finish ends the server while the parties are playing, and gives the error with whatever else went wrong. The parties go
// on to read all that the server had sent.
func (r *round) finish(signal syscall.Signal, err error) error {
	r.ending.Store(true)
	_ = r.server.Process.Signal(signal) // Wait tells if it had died
	if exit := r.server.Wait(); err == nil && signal != syscall.SIGKILL {
		err = exit
	}
	r.playing.Wait()
	if err == nil {
		err = context.Cause(r.life)
	}
	r.end(nil)
	r.client.CloseIdleConnections()
	if said := r.said.String(); err != nil && said != "" {
		return fmt.Errorf("%w\nthe server's last words:\n%s", err, said[max(len(said)-4000, 0):])
	}
	return err
}

// usage is the processor time that the server has taken, and the most bytes that it has had in memory.
func (r *round) usage() (processor time.Duration, memory int, _ error) {
	stat, err1 := os.ReadFile(fmt.Sprintf("/proc/%d/stat", r.server.Process.Pid))
	status, err2 := os.ReadFile(fmt.Sprintf("/proc/%d/status", r.server.Process.Pid))
	_, peak, found := strings.Cut(string(status), "VmHWM:")
	if err := errors.Join(err1, err2); err != nil || !found {
		return 0, 0, errors.Join(errors.New("the server is no longer running"), err)
	}
	fields := strings.Fields(string(stat[bytes.LastIndexByte(stat, ')')+1:]))
	user, err1 := strconv.Atoi(fields[11])
	system, err2 := strconv.Atoi(fields[12])
	kibibytes, err3 := strconv.Atoi(strings.Fields(peak)[0])
	return time.Duration(user+system) * 10 * time.Millisecond, kibibytes << 10, errors.Join(err1, err2, err3)
}

// checkDatabases has SQLite look for damage, once the server has stopped.
func (t *trial) checkDatabases() error {
	for _, file := range []string{store.File, store.GamesFile} {
		db, err := sql.Open("sqlite", filepath.Join(t.home, file))
		if err != nil {
			return err
		}
		var verdict string
		if err := errors.Join(db.QueryRow("PRAGMA integrity_check").Scan(&verdict), db.Close()); err != nil || verdict != "ok" {
			return errors.Join(fmt.Errorf("%s is damaged: %s", file, verdict), err)
		}
	}
	return nil
}
