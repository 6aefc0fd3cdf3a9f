package server

import (
	"bufio"
	"bytes"
	"net"
	"net/http"
	"sync"
	"time"
)

// mostCorked is how many bytes are gathered before they are written in any case.
const mostCorked = 64 << 10

// buffers are lent for a moment, so that an idle socket holds none.
var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

func giveBack(b *bytes.Buffer) {
	b.Reset()
	buffers.Put(b)
}

// cork lies between a WebSocket and its connection. It makes one system call of the several messages that come of an answer,
// where the socket would make two of each, and gives every write a deadline.
type cork struct {
	http.ResponseWriter
	conn net.Conn

	mu   sync.Mutex // the socket answers pings from another goroutine
	held *bytes.Buffer
}

// Hijack implements http.Hijacker.
func (c *cork) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	conn, buffered, err := http.NewResponseController(c.ResponseWriter).Hijack()
	if c.conn = conn; err == nil {
		buffered.Writer.Reset(corked{c})
	}
	return conn, buffered, err
}

type corked struct{ *cork }

func (c corked) Write(data []byte) (int, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.held != nil {
		return c.held.Write(data)
	}
	return c.send(data)
}

func (c *cork) send(data []byte) (int, error) {
	_ = c.conn.SetWriteDeadline(time.Now().Add(writePatience)) // if it fails, so does the write
	return c.conn.Write(data)
}

// gather holds back what write writes, and sends all that is held unless more is about to follow.
func (c *cork) gather(write func() error, more func() bool) error {
	c.mu.Lock()
	if c.held == nil {
		c.held = buffers.Get().(*bytes.Buffer)
	}
	c.mu.Unlock()
	err := write()
	c.mu.Lock()
	defer c.mu.Unlock()
	if err == nil && c.held.Len() < mostCorked && more() {
		return nil
	}
	_, sendErr := c.send(c.held.Bytes())
	giveBack(c.held)
	if c.held = nil; err != nil {
		return err
	}
	return sendErr
}
