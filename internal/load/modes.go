//go:build linux

package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

type paceCommand struct {
	For       time.Duration `default:"60s" help:"How long to measure."`
	HeadStart int           `default:"120" help:"Each table first gives up to this many answers at once, so that the games are at every stage."`
	Within    time.Duration `default:"50ms" help:"Fail unless 99% of the answers take less than this. 0 sets no limit."`
	Memory    int           `default:"1000" help:"Fail if the server ever holds this many megabytes."`
}

func (c *paceCommand) Run(t *trial) error {
	r, err := t.begin(max(c.HeadStart, 0))
	if err != nil {
		return err
	}
	return r.finish(syscall.SIGTERM, c.measure(r))
}

func (c *paceCommand) measure(r *round) error {
	if err := r.wait(2 * r.Every); err != nil {
		return err
	}
	n := &r.counts
	n.takeWaits()
	games, bytes := n.games.Load(), n.bytes.Load()
	before, _, err1 := r.usage()
	err2 := r.wait(c.For)
	waits := n.takeWaits()
	after, memory, err3 := r.usage()
	if err := errors.Join(err1, err2, err3); err != nil {
		return err
	}
	if len(waits) == 0 {
		return errors.New("no answer was acknowledged")
	}
	slices.Sort(waits)
	at := func(percent int) time.Duration { return waits[(len(waits)-1)*percent/100].Round(10 * time.Microsecond) }
	fmt.Printf("%d tables for %v: %d answers, %.0f a second; %d games ended and were replaced\n",
		r.Tables, c.For, len(waits), float64(len(waits))/c.For.Seconds(), n.games.Load()-games)
	fmt.Printf("since the start: %d lands, %d spells, %d attacks\n", n.lands.Load(), n.spells.Load(), n.attacks.Load())
	fmt.Printf("an answer took: median %v, 90%% %v, 99%% %v, longest %v\n", at(50), at(90), at(99), at(100))
	fmt.Printf("server: at most %d MB; for each answer, %v of processor time and %d kB sent\n",
		memory/1e6, ((after - before) / time.Duration(len(waits))).Round(time.Microsecond), (n.bytes.Load()-bytes)/int64(len(waits))/1e3)
	switch {
	case c.Within > 0 && at(99) >= c.Within:
		return fmt.Errorf("the 99th percentile is not within %v", c.Within)
	case memory/1e6 >= c.Memory:
		return fmt.Errorf("the server did not stay under %d MB", c.Memory)
	}
	return nil
}

type killsCommand struct {
	Kills int `default:"50" help:"How many times to kill it."`
}

func (c *killsCommand) Run(t *trial) error {
	t.careful = true
	for kill := range c.Kills + 1 {
		r, err := t.begin(0)
		if err != nil {
			return fmt.Errorf("after %d kills: %w", kill, err)
		}
		if kill == c.Kills {
			err = r.finish(syscall.SIGTERM, r.untilAnswered())
		} else {
			err = r.finish(syscall.SIGKILL, r.wait(t.Every+time.Duration(t.chance.Int64N(int64(2*t.Every+200*time.Millisecond)))))
		}
		if err != nil {
			return fmt.Errorf("after %d kills: %w", kill, err)
		}
	}
	if err := t.checkDatabases(); err != nil {
		return err
	}
	n := &t.counts
	fmt.Printf("%d kills with %d tables: %d answers acknowledged and none lost, %d in flight at a kill, %d games ended, %d seats checked; the databases are whole\n",
		c.Kills, t.Tables, n.answers.Load(), n.inDoubt.Load(), n.games.Load(), n.checks.Load())
	return nil
}

func (r *round) untilAnswered() error {
	return r.untilEach("every table has gone on", func(p *party) int64 { return p.answered.Load() })
}

type diskCommand struct {
	FileLimit bool `help:"Limit the size of the server's files, as is done anyway where a tmpfs cannot be mounted."`

	mounted bool
}

// Run fills the disk twice. The first time room is made as the server runs, and the second it is killed and started again first.
func (c *diskCommand) Run(t *trial) (err error) {
	t.careful = true
	t.crowded = true
	means := "a file size limit"
	if c.mounted = !c.FileLimit && unix.Mount("tmpfs", t.home, "tmpfs", 0, fmt.Sprintf("size=%dk", 32<<10+200*t.Tables)) == nil; c.mounted {
		means = "a full tmpfs"
		defer func() { err = errors.Join(err, unix.Unmount(t.home, 0)) }()
	}
	r, err := t.begin(40)
	if err != nil {
		return err
	}
	if err := r.finish(syscall.SIGKILL, inTurn(r, c.fill, c.free, c.fill)); err != nil {
		return err
	}
	if r, err = t.begin(0); err != nil {
		return fmt.Errorf("starting on a full disk: %w", err)
	}
	if err := r.finish(syscall.SIGTERM, c.free(r)); err != nil {
		return err
	}
	if err := t.checkDatabases(); err != nil {
		return err
	}
	fmt.Printf("%s with %d tables: %d refusals that named the disk, %d answers acknowledged and none lost; every table went on, and the databases are whole\n",
		means, t.Tables, t.counts.refusals.Load(), t.counts.answers.Load())
	return nil
}

func inTurn(r *round, steps ...func(*round) error) error {
	for _, step := range steps {
		if err := step(r); err != nil {
			return err
		}
	}
	return nil
}

func (r *round) ballast() string { return filepath.Join(r.home, "ballast") }

// fill leaves the server no room, and waits until every table has been told so.
func (c *diskCommand) fill(r *round) error {
	if !c.mounted {
		if err := r.limitFiles(1); err != nil {
			return err
		}
	} else if err := fillUp(r.ballast()); !errors.Is(err, syscall.ENOSPC) {
		return err
	}
	return r.untilEach("every table has been refused", func(p *party) int64 { return p.refused.Load() })
}

// fillUp writes until it fails.
func fillUp(path string) error {
	f, err := os.Create(path)
	if err != nil {
		return err
	}
	defer f.Close()
	for block := make([]byte, 1<<20); err == nil; {
		_, err = f.Write(block)
	}
	return err
}

// free makes room, and waits until every table has gone on.
func (c *diskCommand) free(r *round) error {
	if err := errors.Join(os.RemoveAll(r.ballast()), r.limitFiles(unix.RLIM_INFINITY)); err != nil {
		return err
	}
	return r.untilAnswered()
}

func (r *round) limitFiles(bytes uint64) error {
	var limit unix.Rlimit
	if err := unix.Prlimit(r.server.Process.Pid, unix.RLIMIT_FSIZE, nil, &limit); err != nil {
		return err
	}
	limit.Cur = min(bytes, limit.Max)
	return unix.Prlimit(r.server.Process.Pid, unix.RLIMIT_FSIZE, &limit, nil)
}
