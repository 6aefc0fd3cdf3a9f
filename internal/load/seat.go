//go:build linux

package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"time"

	"github.com/coder/websocket"

	"github.com/verbatim-mtg/verbatim/internal/table"
)

// seat is one person's browser.
type seat struct {
	token  string
	socket *websocket.Conn
	stop   context.CancelFunc
	memory
	inDoubt bool // an answer has been sent, and nothing has been heard of it
}

// memory is what a seat has been told.
type memory struct {
	shown        bool // anything at all
	question     *table.Question
	over         bool
	log          []table.Line
	acknowledged int // the serial of the last question whose answer was
}

func (m *memory) see(f *table.Frame) {
	m.shown, m.question, m.over, m.log = true, f.Question, f.Result != nil, append(m.log[:f.LogFrom], f.Log...)
}

// check says what a restart has lost. If an answer was in doubt, the game may have gone on by that one.
func (m memory) check(now memory, doubt bool) error {
	was, is := m.question, now.question
	switch {
	case is != nil && is.Serial <= m.acknowledged:
		return fmt.Errorf("question %d is open again, though the answer to %d was acknowledged", is.Serial, m.acknowledged)
	case len(now.log) < len(m.log) || !slices.Equal(now.log[:len(m.log)], m.log):
		return fmt.Errorf("the log of %d lines does not begin with the %d that had been shown", len(now.log), len(m.log))
	case m.over && !now.over:
		return errors.New("a game that was over is on again")
	case was == nil, doubt && (is == nil || is.Serial > was.Serial):
	case is == nil || is.Serial != was.Serial || is.Prompt != was.Prompt || !slices.Equal(labels(is), labels(was)):
		return fmt.Errorf("the question was %+v, and is now %+v", was, is)
	}
	return nil
}

func labels(q *table.Question) (list []string) {
	for _, a := range q.Actions {
		list = append(list, a.Label)
	}
	for _, o := range q.Options {
		list = append(list, o.Label)
	}
	return list
}

// event is a message, or the end of a socket.
type event struct {
	table.Message
	seat *seat
	at   time.Time
	err  error
}

func (s *seat) header() http.Header { return http.Header{"Authorization": {"Bearer " + s.token}} }

// connect takes in the first frame, and passes on all that follows as events.
func (s *seat) connect(r *round, id string, events chan<- event) error {
	if r.ending.Load() {
		return errStopping
	}
	ctx, stop := context.WithCancel(r.life)
	defer time.AfterFunc(patience, stop).Stop()
	options := &websocket.DialOptions{HTTPClient: r.client, HTTPHeader: s.header()}
	socket, _, err := websocket.Dial(ctx, r.url+"/api/tables/"+id+"/socket", options) //nolint:bodyclose // Dial closes it
	if err != nil {
		stop()
		return err
	}
	context.AfterFunc(ctx, func() { _ = socket.CloseNow() })
	socket.SetReadLimit(-1)
	s.socket, s.stop = socket, stop
	var buffer bytes.Buffer
	read := func() (e event) {
		e.seat = s
		buffer.Reset()
		_, from, err := socket.Reader(context.Background())
		if err == nil {
			_, err = buffer.ReadFrom(from)
		}
		if e.at, e.err = time.Now(), err; err == nil {
			r.counts.bytes.Add(int64(buffer.Len()))
			e.Message, e.err = skim(buffer.Bytes(), r.careful)
		}
		return e
	}
	switch first := read(); {
	case first.err != nil:
		return first.err
	case first.Frame == nil:
		return refusal(first.Error)
	default:
		s.log = nil
		s.see(first.Frame)
	}
	go func() {
		for e := (event{}); e.err == nil; {
			e = read()
			select {
			case events <- e:
			case <-ctx.Done():
				return
			}
		}
	}()
	return nil
}

// skim decodes only the parts of a frame that are needed, since the clients share their processors with the server. A key
// with its quotes cannot occur inside a JSON string.
func skim(data []byte, withLog bool) (m table.Message, err error) {
	if !bytes.Contains(data, []byte(`"frame":{`)) {
		err = json.Unmarshal(data, &m)
		return m, err
	}
	m.Frame = &table.Frame{}
	part := func(key string, into any) {
		if _, rest, found := bytes.Cut(data, []byte(key)); found && err == nil {
			err = json.NewDecoder(bytes.NewReader(rest)).Decode(into)
		}
	}
	part(`"question":`, &m.Frame.Question)
	if part(`"result":`, &m.Frame.Result); withLog {
		part(`"log":`, &m.Frame.Log)
		part(`"log_from":`, &m.Frame.LogFrom)
	}
	return m, err
}

func (s *seat) write(data []byte) error {
	return s.socket.Write(context.Background(), websocket.MessageText, data)
}

func (s *seat) hangUp() {
	if s.stop != nil {
		s.stop()
	}
}
