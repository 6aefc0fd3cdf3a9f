package card

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
)

var (
	errTooLarge   = fmt.Errorf("the data is larger than the limit of %d GiB", maxData>>30)
	errLongRecord = fmt.Errorf("a record is larger than the limit of %d MiB; %s", maxRecord>>20, expectedFormats)
)

// bounded fails once more than a number of bytes have been read.
type bounded struct {
	io.Reader
	left int64
	err  error
}

func (b *bounded) Read(p []byte) (int, error) {
	if b.left <= 0 {
		return 0, b.err
	}
	n, err := b.Reader.Read(p)
	b.left -= int64(n)
	return n, err
}

// stream walks a JSON document of any size while holding one record at a time.
type stream struct {
	*json.Decoder
	text  *bufio.Reader
	input *bounded
	depth int
}

// maxDepth bounds the nesting of the parts that a stream walks through.
const maxDepth = 32

func newStream(text *bufio.Reader) *stream {
	input := &bounded{text, maxRecord, errLongRecord}
	return &stream{Decoder: json.NewDecoder(input), text: text, input: input}
}

// next is the first byte of the next value, or 0 if there is none.
func (s *stream) next() byte {
	buffered := s.Buffered()
	for b := make([]byte, 1); ; {
		if n, _ := buffered.Read(b); n == 0 {
			break
		}
		if !strings.Contains(separators, string(b)) {
			return b[0]
		}
	}
	ahead, _ := s.text.Peek(4096)
	if rest := strings.TrimLeft(string(ahead), separators); rest != "" {
		return rest[0]
	}
	return 0
}

const separators = " \t\r\n:,"

// record reads the next value whole.
func (s *stream) record() (json.RawMessage, error) {
	s.input.left = maxRecord
	var raw json.RawMessage
	err := s.Decode(&raw)
	return raw, err
}

// elements calls read for each element of the array that comes next.
func (s *stream) elements(read func() error) error {
	if s.depth++; s.depth > maxDepth {
		return fmt.Errorf("the JSON is nested deeper than the limit of %d", maxDepth)
	}
	if _, err := s.Token(); err != nil {
		return err
	}
	for s.More() {
		if err := read(); err != nil {
			return err
		}
	}
	s.depth--
	_, err := s.Token()
	return err
}

// members calls read, which must consume the value, for each key of the object that comes next.
func (s *stream) members(read func(key string) error) error {
	if s.next() != '{' {
		return s.skip()
	}
	return s.elements(func() error {
		s.input.left = maxRecord
		key, err := s.Token()
		if err != nil {
			return err
		}
		return read(fmt.Sprint(key))
	})
}

// skip passes over the next value, however large.
func (s *stream) skip() error {
	switch s.next() {
	case '{':
		return s.members(func(string) error { return s.skip() })
	case '[':
		return s.elements(s.skip)
	}
	_, err := s.record()
	return err
}

// explain says where the JSON is malformed.
func (s *stream) explain(err error) error {
	if _, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("the JSON is damaged near byte %d (%w); download it again", s.InputOffset(), err)
	}
	return err
}
