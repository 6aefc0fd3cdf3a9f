package server

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"sync"
	"time"

	"github.com/verbatim-mtg/verbatim/internal/card"
)

// CardSupply says which cards the server has, and how a download of them is going.
type CardSupply struct {
	Cards       int    `json:"cards"` // how many, without made-up cards
	StarterOnly bool   `json:"starter_only"`
	CanDownload bool   `json:"can_download"`      // false if the cards come from files that the user named, and for a guest
	Stage       string `json:"stage,omitempty"`   // "cards" or "rulings" while they are being downloaded
	Done        int64  `json:"done"`              // bytes of this stage
	Total       int64  `json:"total"`             // 0 if unknown
	Problem     string `json:"problem,omitempty"` // why the last download failed
}

func init() {
	handle("GET /api/download", (*Server).cardSupply)
	handle("POST /api/download", (*Server).startDownload, hostOnly)
	handle("DELETE /api/download", (*Server).cancelDownload, hostOnly)
}

// downloader runs one download at a time. It outlives the request that starts it, so the player may go and play.
type downloader struct {
	mu       sync.Mutex
	progress CardSupply // only the fields about the download
	stop     func()     // ends the latest download and waits for it
}

func (d *downloader) update(change func(*CardSupply)) {
	d.mu.Lock()
	defer d.mu.Unlock()
	change(&d.progress)
}

// Write counts bytes as they arrive.
func (d *downloader) Write(data []byte) (int, error) {
	d.update(func(p *CardSupply) { p.Done += int64(len(data)) })
	return len(data), nil
}

// start calls work in the background, unless a download is running.
func (d *downloader) start(work func(context.Context) error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.progress.Stage != "" {
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	ended := make(chan struct{})
	d.progress, d.stop = CardSupply{Stage: "cards"}, func() { cancel(); <-ended }
	go func() {
		defer close(ended)
		defer cancel()
		var outcome CardSupply
		if err := work(ctx); err != nil && ctx.Err() == nil {
			outcome.Problem = err.Error()
		}
		d.update(func(p *CardSupply) { *p = outcome })
	}()
}

func (d *downloader) cancel() {
	d.mu.Lock()
	stop := d.stop
	d.mu.Unlock()
	if stop != nil {
		stop()
	}
}

func (s *Server) cardSupply(r *http.Request, _ none) (CardSupply, error) {
	var supply CardSupply
	s.download.update(func(p *CardSupply) { supply = *p })
	pool := s.Cards().Pool()
	supply.Cards, supply.StarterOnly, supply.CanDownload = pool.Len(), pool.StarterOnly(), s.config.Scryfall != ""
	if !isHost(r) {
		supply.CanDownload, supply.Problem = false, "" // a problem may name the host's files
	}
	return supply, nil
}

func (s *Server) startDownload(r *http.Request, _ none) (CardSupply, error) {
	if s.config.Scryfall == "" {
		return CardSupply{}, errors.New("the cards come from --cards or VERBATIM_CARDS; start Verbatim without them to download cards")
	}
	s.download.start(s.fetchCards)
	return s.cardSupply(r, none{})
}

func (s *Server) cancelDownload(r *http.Request, _ none) (CardSupply, error) {
	s.download.cancel()
	return s.cardSupply(r, none{})
}

// fetchCards downloads, stores and loads the cards, and then their rulings. Open tables keep the cards that they have.
func (s *Server) fetchCards(ctx context.Context) error {
	source := card.Download{API: s.config.Scryfall, Patience: time.Minute, Progress: func(size int64) io.Writer {
		s.download.update(func(p *CardSupply) { p.Total = max(size, 0) })
		return &s.download
	}}
	cards, _, err := source.Cards(ctx)
	if err == nil {
		_, err = card.Save(s.config.Home, cards)
	}
	if err == nil {
		err = s.loadCards(card.NewPool(cards))
	}
	if err != nil {
		return fmt.Errorf("the cards could not be downloaded: %w", err)
	}

	s.download.update(func(p *CardSupply) { *p = CardSupply{Stage: "rulings"} })
	rulings, err := source.Rulings(ctx)
	if err == nil {
		_, err = card.SaveRulings(s.config.Home, rulings)
	}
	if err != nil {
		return fmt.Errorf("the cards are ready, but their rulings could not be downloaded: %w", err)
	}
	s.forgetRulings()
	return nil
}
