// Package agent offers the public package over JSON Lines, as docs/agents.md describes.
//
// A request is an op and a list of games, and its reply has a report for each, in order. A request is read whole before
// anything is done. It then becomes a task for each game: what touches the session, such as giving out numbers, happens
// in order, and the tasks run on all cores. No two share a game, so a reply does not depend on how they are scheduled.
package agent

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"

	quickjson "github.com/segmentio/encoding/json"

	"github.com/verbatim-mtg/verbatim"
	"github.com/verbatim-mtg/verbatim/internal/parallel"
)

// Protocol is the version of the messages. Adding a field or an op does not change it.
const Protocol = 1

// The limits of a session.
const (
	MaxLine  = 4 << 20 // bytes in a request, with its line end
	MaxGames = 4096    // open at once, and in one request
	MaxDecks = 256     // different ones in one request
)

// Serve answers each line of input with a line of output, until the input ends.
func Serve(cards *verbatim.Cards, in io.Reader, out io.Writer) error {
	s := newSession(cards)
	lines, replies := bufio.NewReaderSize(in, MaxLine), bufio.NewWriterSize(out, 64<<10)
	for {
		line, err := lines.ReadSlice('\n')
		tooLong := errors.Is(err, bufio.ErrBufferFull)
		for errors.Is(err, bufio.ErrBufferFull) {
			_, err = lines.ReadSlice('\n')
		}
		switch {
		case err != nil && !errors.Is(err, io.EOF):
			return fmt.Errorf("reading a request: %w", err)
		case tooLong:
			refuse(replies, fmt.Errorf("the line is longer than the limit of %d MiB; send fewer games at a time", MaxLine>>20))
		case len(line) > 0:
			s.reply(replies, line)
		}
		if err := replies.Flush(); err != nil {
			return fmt.Errorf("writing a reply: %w", err)
		}
		if err != nil {
			return nil
		}
	}
}

// refuse replies to a request of which nothing has been done.
func refuse(w io.Writer, why error) {
	text, _ := quickjson.Marshal(why.Error()) // a string can always be encoded
	fmt.Fprintf(w, "{\"protocol\":%d,\"error\":%s}\n", Protocol, text)
}

func (s *session) reply(w io.Writer, line []byte) {
	r, err := readRequest(line)
	var tasks []task
	if err == nil {
		tasks, err = s.plan(r)
	}
	if err != nil {
		refuse(w, err)
		return
	}
	reports := make([][]byte, len(tasks))
	run := func(i int) {
		reports[i], _ = quickjson.Marshal(tasks[i].run(r.View)) // plain data can always be encoded
	}
	if len(tasks) == 1 { // waking other threads takes longer than a step
		run(0)
	} else {
		parallel.For(len(tasks), run)
	}
	fmt.Fprintf(w, "{\"protocol\":%d,\"games\":[%s]}\n", Protocol, bytes.Join(reports, []byte{','}))
}

// task is one game's part of a request.
type task struct {
	report
	match *match       // nil if there is nothing more to do or say
	work  func() error // may be nil
	seat  *int         // whose view was asked for by name
}

func failed(game int, why error) task { return task{report: report{Game: game, Error: why.Error()}} }

// run does the work, and says how the game then stands.
func (t *task) run(withView bool) *report {
	m := t.match
	if m == nil {
		return &t.report
	}
	if t.work != nil {
		t.note(t.work())
	}
	if t.Question = m.game.Question(); t.Question != nil {
		m.seat = t.Question.Seat
	}
	seat := m.seat
	if t.seat != nil {
		seat, withView = *t.seat, true
	}
	if seat != m.seat { // a question shows what only its own seat knows
		t.Question = nil
	}
	if withView {
		var err error
		t.View, err = m.game.View(seat)
		t.note(err)
	}
	if result := m.game.Result(); result.Outcome != verbatim.Playing {
		t.Result, t.Question = &result, nil
		if result.Outcome == verbatim.Faulted {
			t.Error, t.Illegal = result.Reason, false
		}
	}
	return &t.report
}

// note keeps the first error.
func (r *report) note(err error) {
	if err != nil && r.Error == "" {
		r.Error, r.Illegal = err.Error(), errors.Is(err, verbatim.ErrIllegal)
	}
}
