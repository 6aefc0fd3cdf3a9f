package card

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"time"
)

// ScryfallAPI is the address of Scryfall's API.
const ScryfallAPI = "https://api.scryfall.com"

const userAgent = "Verbatim/1 (+https://github.com/verbatim-mtg/verbatim)"

// Download fetches Scryfall's bulk files.
type Download struct {
	API      string
	Patience time.Duration // how long the server may stay silent

	// Progress, if set, is given the file's size, or -1, and returns where to copy the bytes as they arrive.
	Progress func(size int64) io.Writer
}

// Cards downloads one printing of every card. The results are those of Read.
func (d Download) Cards(ctx context.Context) (cards []*Card, skipped []error, err error) {
	err = d.fetch(ctx, "oracle_cards", func(file io.Reader, address string) error {
		cards, skipped, err = Read(file, address)
		return err
	})
	return cards, skipped, err
}

// Rulings downloads the official rulings.
func (d Download) Rulings(ctx context.Context) ([]Ruling, error) {
	var data Data
	err := d.fetch(ctx, "rulings", func(file io.Reader, address string) (err error) {
		if data, err = ReadData(file, address); err == nil && len(data.Rulings) == 0 {
			err = fmt.Errorf("%s holds no rulings", address)
		}
		return err
	})
	return data.Rulings, err
}

// fetch gives read the bulk file of this kind as it arrives.
func (d Download) fetch(ctx context.Context, kind string, read func(file io.Reader, address string) error) error {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	silence := time.AfterFunc(d.Patience, func() { cancel(fmt.Errorf("the server sent nothing for %v", d.Patience)) })
	defer silence.Stop()

	address, err := d.locate(ctx, kind)
	if err != nil {
		return cmp.Or(context.Cause(ctx), err)
	}
	file, err := get(ctx, address, "*/*")
	if err != nil {
		return cmp.Or(context.Cause(ctx), err)
	}
	defer file.Body.Close()
	var watch io.Writer = postponer{silence, d.Patience}
	if d.Progress != nil {
		watch = io.MultiWriter(watch, d.Progress(file.ContentLength))
	}
	err = read(io.TeeReader(file.Body, watch), address)
	return cmp.Or(context.Cause(ctx), err)
}

// locate asks where today's file is.
func (d Download) locate(ctx context.Context, kind string) (string, error) {
	address := d.API + "/bulk-data/" + kind
	reply, err := get(ctx, address, "application/json")
	if err != nil {
		return "", err
	}
	defer reply.Body.Close()
	var bulk struct {
		Address string `json:"jsonl_download_uri"`
	}
	if json.NewDecoder(io.LimitReader(reply.Body, maxRecord)).Decode(&bulk) != nil || bulk.Address == "" {
		return "", fmt.Errorf("the reply from %s does not say where the file is", address)
	}
	return bulk.Address, nil
}

func get(ctx context.Context, address, accept string) (*http.Response, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return nil, err
	}
	request.Header.Set("User-Agent", userAgent)
	request.Header.Set("Accept", accept)
	reply, err := http.DefaultClient.Do(request)
	if err != nil || reply.StatusCode == http.StatusOK {
		return reply, err
	}
	reply.Body.Close()
	if reply.StatusCode == http.StatusTooManyRequests {
		return nil, errors.New("too many requests were made of Scryfall, which then blocks them for 30 seconds")
	}
	return nil, fmt.Errorf("%s answered %s", address, reply.Status)
}

// postponer restarts a timer whenever it is written to.
type postponer struct {
	timer *time.Timer
	by    time.Duration
}

func (p postponer) Write(data []byte) (int, error) {
	p.timer.Reset(p.by)
	return len(data), nil
}
