package server

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"sync"
	"time"

	"github.com/klauspost/compress/snappy"

	"github.com/verbatim-mtg/verbatim/internal/catalog"
	"github.com/verbatim-mtg/verbatim/internal/replay"
	"github.com/verbatim-mtg/verbatim/internal/store"
	"github.com/verbatim-mtg/verbatim/internal/table"
)

const (
	// filmingRest is how many times as long as a film took the worker then rests, which leaves the processor to the tables.
	filmingRest = 9
	// filmingRetry is how long the worker waits after the database has failed it.
	filmingRetry = 30 * time.Second
)

// studio is where replays are made. Its queue is the pending records in the database, so a backlog takes no memory.
type studio struct {
	games *store.Games
	cards func() *catalog.Catalog
	log   *slog.Logger

	floor  chan struct{} // held by whoever has a whole replay in memory
	called chan struct{} // there may be a new record
	open   context.Context
	shut   context.CancelFunc
	worker sync.WaitGroup
}

// openStudio starts the worker, which begins with the records that an earlier run left.
func openStudio(games *store.Games, cards func() *catalog.Catalog, log *slog.Logger) *studio {
	st := &studio{games: games, cards: cards, log: log, floor: make(chan struct{}, 1), called: make(chan struct{}, 1)}
	st.open, st.shut = context.WithCancel(context.Background())
	st.worker.Go(st.filmPending)
	return st
}

func (st *studio) close() {
	st.shut()
	st.worker.Wait()
}

// alone runs f when no other replay is being worked on.
func (st *studio) alone(ctx context.Context, f func() error) error {
	select {
	case st.floor <- struct{}{}:
		defer func() { <-st.floor }()
		return f()
	case <-ctx.Done():
		return ctx.Err()
	}
}

// replayID is as hard to guess as the hardest of its parts, and gives none of them away.
func replayID(parts ...any) string {
	hash := sha256.Sum256(fmt.Appendln(nil, parts...))
	return hex.EncodeToString(hash[:16])
}

// filmPending is the worker, which runs until the studio closes.
func (st *studio) filmPending() {
	for ctx := st.open; ctx.Err() == nil; {
		var called <-chan struct{}
		var rested <-chan time.Time
		var took time.Duration
		next, err := st.games.NextToFilm()
		if err == nil {
			err = st.alone(ctx, func() error {
				defer func(start time.Time) { took = time.Since(start) }(time.Now())
				return st.film(ctx, next)
			})
		}
		switch {
		case err == nil:
			rested = time.After(filmingRest * took)
		case errors.Is(err, fs.ErrNotExist):
			called = st.called
		case ctx.Err() == nil:
			st.log.Error("a replay could not be made, and will be tried again", "error", err)
			rested = time.After(filmingRetry)
		}
		select {
		case <-called:
		case <-rested:
		case <-ctx.Done():
		}
	}
}

// film stores the film of a pending replay, unless it has been filmed, replaced or deleted since it was found.
func (st *studio) film(ctx context.Context, pending store.Replay) error {
	now, err := st.games.Replay(pending.ID, "")
	if err == nil && !now.Pending {
		return nil
	}
	var record []byte
	if err == nil {
		record, err = st.games.RecordOf(now)
	}
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	made, err := st.filmRecord(ctx, now.Billing, record)
	if err != nil {
		return err
	}
	billing, err := json.Marshal(made.Billing)
	if err != nil {
		return err
	}
	return st.games.SaveFilm(now.ID, now.Take, billing, made.File(), made.Cut != "")
}

// filmRecord fails only if the context ends. A record that cannot be filmed gives a replay that says so.
func (st *studio) filmRecord(ctx context.Context, billed, record []byte) (made *replay.Replay, err error) {
	var billing replay.Billing
	var report table.Report
	unfilmed := func(cause any) {
		st.log.Error("a game could not be filmed", "error", cause)
		made, err = replay.Blank(billing, "This game's record could not be filmed, so there is nothing to show."), nil
	}
	defer func() {
		if cause := recover(); cause != nil {
			unfilmed(cause)
		}
	}()
	data, err := snappy.Decode(nil, record)
	if err := errors.Join(err, json.Unmarshal(billed, &billing), json.Unmarshal(data, &report)); err != nil {
		unfilmed(err)
		return made, nil
	}
	cards := st.cards()
	if made, err = replay.Film(ctx, report.Source(cards), billing); err == nil {
		made.Illustrate(report.Cards, cards.Pool())
	}
	return made, err
}
