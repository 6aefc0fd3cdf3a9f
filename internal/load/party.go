//go:build linux

package main

import (
	"bytes"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	mathrand "math/rand/v2"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/verbatim-mtg/verbatim/internal/table"
)

// errWrong marks what a server must not do even as it is being killed.
var errWrong = errors.New("the server is wrong")

// errDisk marks a refusal that blames the server's disk.
var errDisk = errors.New("the disk is full")

var decks = []string{"white", "blue", "black", "red", "green"}

// counts is what all the parties have done.
type counts struct {
	answers, inDoubt, refusals, games, checks, bytes atomic.Int64
	lands, spells, attacks                           atomic.Int64

	mu    sync.Mutex
	waits []time.Duration // from each answer to its acknowledgement, which follows its frames
}

func (c *counts) note(wait time.Duration) {
	c.answers.Add(1)
	c.mu.Lock()
	defer c.mu.Unlock()
	c.waits = append(c.waits, wait)
}

// takeWaits gives the waits since it was last called.
func (c *counts) takeWaits() (waits []time.Duration) {
	c.mu.Lock()
	defer c.mu.Unlock()
	waits, c.waits = c.waits, nil
	return waits
}

// party is the people at one table, game after game.
type party struct {
	*trial
	chance *mathrand.Rand
	id     string // "" between games
	seats  []*seat
	events chan event // nil unless every seat is connected

	requests          int
	answered, refused atomic.Int64
}

// play goes on until something fails, as it does when the server stops.
func (p *party) play(r *round, headStart int) error {
	r.door <- struct{}{}
	enter := sync.OnceFunc(func() { <-r.door })
	defer enter()
	defer p.hangUp()
	if err := p.excuse(p.join(r)); err != nil {
		return err
	}
	for range p.chance.IntN(headStart + 1) {
		if err := p.step(r); err != nil {
			return err
		}
	}
	enter()
	r.seated.Add(1)
	for next := time.Now().Add(time.Duration(p.chance.Int64N(int64(p.Every)))); ; {
		if err := p.idle(r, next); err != nil {
			return err
		}
		next = time.Now().Add(p.Every/2 + time.Duration(p.chance.Int64N(int64(p.Every))))
		if err := p.excuse(p.step(r)); err != nil {
			return err
		}
	}
}

// excuse counts a refusal that a full disk explains, and passes on any other error.
func (p *party) excuse(err error) error {
	if !p.crowded || !errors.Is(err, errDisk) {
		return err
	}
	p.refused.Add(1)
	p.counts.refusals.Add(1)
	return nil
}

// step gives one answer, or replaces a game that is over.
func (p *party) step(r *round) error {
	for p.events != nil {
		for _, s := range p.seats {
			if s.question != nil {
				return p.answer(r, s)
			}
		}
		if p.seats[0].over {
			p.hangUp()
			p.counts.games.Add(1)
			id := p.id
			p.id = ""
			if err := r.call(p.seats[0], "DELETE", "/api/tables/"+id, nil, nil); err != nil {
				return err
			}
		} else if _, err := p.hear(r, time.Now().Add(patience)); err != nil {
			return err
		}
	}
	return p.join(r)
}

func (p *party) answer(r *round, s *seat) error {
	q := s.question
	p.requests++
	data, err := json.Marshal(table.Request{Kind: "answer", ID: p.requests, Serial: q.Serial, Picks: p.choose(q)})
	if err != nil {
		return err
	}
	sent := time.Now()
	s.inDoubt = true
	if err := s.write(data); err != nil {
		return err
	}
	for {
		switch e, err := p.hear(r, sent.Add(patience)); {
		case err != nil:
			return err
		case e.Ack == p.requests:
			if s.inDoubt = false; s.question == nil || s.question.Serial != q.Serial {
				s.acknowledged = q.Serial
				p.answered.Add(1)
				p.counts.note(e.at.Sub(sent))
			} else if s.question.Rejected == "" {
				return fmt.Errorf("%w: it acknowledged an answer before it showed what came of it", errWrong)
			}
			return nil
		case e.Refused == p.requests:
			if s.inDoubt = false; s.question == nil || s.question.Serial != q.Serial {
				return fmt.Errorf("%w: it refused an answer (%s), and yet went on", errWrong, e.Error)
			}
			return refusal(e.Error)
		}
	}
}

func refusal(words string) error {
	if strings.Contains(words, "disk") && strings.Contains(words, "full") {
		return fmt.Errorf("%w: %s", errDisk, words)
	}
	return fmt.Errorf("refused: %s", words)
}

// choose plays lands and spells whenever it can, attacks with most creatures and blocks now and then.
func (p *party) choose(q *table.Question) []int {
	if q.Rejected != "" {
		return q.Default
	}
	switch q.Kind {
	case "priority":
		for _, i := range p.chance.Perm(len(q.Actions)) {
			if count := map[string]*atomic.Int64{"land": &p.counts.lands, "cast": &p.counts.spells}[q.Actions[i].Kind]; count != nil {
				count.Add(1)
				return []int{i}
			}
		}
	case "attackers", "blockers":
		var picks []int
		for i, o := range q.Options {
			if len(o.Against) > 0 && (p.chance.IntN(4) > 0) == (q.Kind == "attackers") {
				picks = append(picks, i, p.chance.IntN(len(o.Against)))
			}
		}
		if q.Kind == "attackers" && picks != nil {
			p.counts.attacks.Add(1)
		}
		return picks
	}
	return q.Default
}

// join connects every seat, to a new table if need be, and checks what it is shown against what it remembers.
func (p *party) join(r *round) error {
	if p.id == "" {
		if err := p.open(r); err != nil {
			return err
		}
	}
	p.events = make(chan event, 16)
	doubt := false
	for _, s := range p.seats {
		doubt = doubt || s.inDoubt
	}
	for _, s := range p.seats {
		before := s.memory
		if err := s.connect(r, p.id, p.events); err != nil {
			p.hangUp()
			return err
		}
		if before.shown {
			if err := before.check(s.memory, doubt); err != nil {
				return fmt.Errorf("%w: %w", errWrong, err)
			}
			p.counts.checks.Add(1)
		}
		if s.inDoubt {
			p.counts.inDoubt.Add(1)
		}
		s.inDoubt = false
	}
	return nil
}

// open makes a table as the pages do, with a browser of its own for each person.
func (p *party) open(r *round) error {
	type object = map[string]any
	deck := func() string { return decks[p.chance.IntN(len(decks))] }
	first, second := &seat{token: rand.Text()}, &seat{token: rand.Text()}
	var opened struct{ ID string }
	if p.Bots {
		err := r.call(first, "POST", "/api/tables", object{"seats": []object{{"deck": deck()}, {"deck": deck(), "bot": "heuristic"}}}, &opened)
		p.id, p.seats = opened.ID, []*seat{first}
		return err
	}
	err := r.call(first, "POST", "/api/rooms", object{"player": "Ann", "seats": 2, "format": "casual", "best_of": 1}, &opened)
	act := func(s *seat, what object) {
		if err == nil {
			err = r.call(s, "POST", "/api/rooms/"+opened.ID, what, nil)
		}
	}
	act(first, object{"kind": "ready", "deck": deck()})
	act(second, object{"kind": "sit", "name": "Bob", "seat": 1})
	act(second, object{"kind": "ready", "deck": deck()})
	if act(first, object{"kind": "start"}); err == nil {
		p.id, p.seats = opened.ID, []*seat{first, second}
	}
	return err
}

// errStopping is why nothing more is asked of a server that is being stopped: its port may soon be another's.
var errStopping = errors.New("the server is being stopped")

func (r *round) call(as *seat, method, path string, in, out any) error {
	if r.ending.Load() {
		return errStopping
	}
	body, err := json.Marshal(in)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(r.life, patience)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, method, r.url+path, bytes.NewReader(body))
	if err != nil {
		return err
	}
	request.Header = as.header()
	response, err := r.client.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	switch body, err = io.ReadAll(response.Body); {
	case err == nil && response.StatusCode != http.StatusOK:
		return fmt.Errorf("%s %s: %w", method, path, refusal(string(body)))
	case err != nil || out == nil:
		return err
	}
	return json.Unmarshal(body, out)
}

var errSilent = errors.New("the server has gone silent")

// hear takes in the next message to any seat.
func (p *party) hear(r *round, deadline time.Time) (event, error) {
	timer := time.NewTimer(time.Until(deadline))
	defer timer.Stop()
	select {
	case e := <-p.events:
		if e.Frame != nil {
			e.seat.see(e.Frame)
		}
		if e.Error != "" && e.Refused == 0 {
			return e, refusal(e.Error)
		}
		return e, e.err
	case <-timer.C:
		return event{}, errSilent
	case <-r.life.Done():
		return event{}, r.life.Err()
	}
}

func (p *party) idle(r *round, until time.Time) error {
	for {
		if _, err := p.hear(r, until); err != nil {
			if errors.Is(err, errSilent) {
				return nil
			}
			return err
		}
	}
}

func (p *party) hangUp() {
	p.events = nil
	for _, s := range p.seats {
		s.hangUp()
	}
}
