package replay

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
)

const (
	format  = "verbatim-replay"
	version = 1
)

// The limits of a replay.
const (
	MaxFile     = 8 << 20  // bytes
	MaxUnpacked = 32 << 20 // bytes of JSON
	MaxSteps    = 20_000   // of a track
	MaxSeats    = 6

	maxEntries = 300_000 // in all of the JSON's lists, which bounds the memory that it decodes to
	maxText    = 16_000  // bytes of one string
	maxZone    = 2_000   // objects
)

// ErrTooLarge is a file of more than MaxFile bytes.
var ErrTooLarge = fmt.Errorf("a replay file has at most %d MB", MaxFile>>20)

var errOtherKind = errors.New(`this is not a Verbatim replay; choose a file that "Export" in the history saved`)

func damaged(cause error) error {
	return fmt.Errorf("the replay is damaged (%w); export it again", cause)
}

// File is the replay as it is stored and exported.
func (r *Replay) File() []byte {
	var file bytes.Buffer
	packer := gzip.NewWriter(&file)
	_, _ = packer.Write(encode(r)) // a Buffer takes all
	_ = packer.Close()
	return file.Bytes()
}

// Read opens a file that anyone may have made, or the JSON in it. What it gives can be drawn: every index is in range, and
// the only pictures are Scryfall's.
func Read(file []byte) (*Replay, error) {
	if len(file) > MaxFile {
		return nil, ErrTooLarge
	}
	data, err := unpack(file)
	if err != nil {
		return nil, err
	}
	var head struct {
		Format  string
		Version int
	}
	err = json.Unmarshal(data, &head)
	entries, longest := measure(data)
	switch {
	case err != nil && opening.Match(data):
		return nil, damaged(err)
	case head.Format == "verbatim-report":
		return nil, errors.New(`this is a problem report, not a replay; open it with "verbatim replay"`)
	case err != nil || head.Format != format:
		return nil, errOtherKind
	case head.Version > version:
		return nil, fmt.Errorf("the replay is of version %d, and this Verbatim reads up to version %d; upgrade to open it", head.Version, version)
	case head.Version < 1:
		return nil, damaged(errors.New("it has no version"))
	case entries > maxEntries:
		return nil, fmt.Errorf("a replay has at most %d steps, objects, lines and other entries in all, and this has %d", maxEntries, entries)
	case longest > maxText:
		return nil, fmt.Errorf("a text in a replay has at most %d bytes, and this has one of %d", maxText, longest)
	}
	r := &Replay{}
	if err := json.Unmarshal(data, r); err != nil {
		return nil, damaged(err)
	}
	for _, t := range r.Tracks {
		if len(t.Steps) > MaxSteps {
			return nil, fmt.Errorf("a replay has at most %d steps, and this has %d", MaxSteps, len(t.Steps))
		}
	}
	if err := r.check(); err != nil {
		return nil, damaged(err)
	}
	r.dropForeignPictures()
	return r, nil
}

// opening is how the JSON of a replay begins.
var opening = regexp.MustCompile(`^\s*\{\s*"format"\s*:\s*"` + format + `"`)

func unpack(file []byte) ([]byte, error) {
	packed, err := gzip.NewReader(bytes.NewReader(file))
	if err != nil {
		return file, nil
	}
	data, err := io.ReadAll(io.LimitReader(packed, MaxUnpacked+1))
	switch {
	case len(data) > MaxUnpacked:
		return nil, fmt.Errorf("a replay has at most %d MB once it is decompressed", MaxUnpacked>>20)
	case err != nil:
		return nil, damaged(err)
	}
	return data, nil
}

// measure counts the entries of JSON's objects' lists and finds its longest string, without decoding it. A list in a list
// can only be decoded as numbers, which are small.
func measure(data []byte) (entries, longest int) {
	var counted []bool // for each open bracket or brace, whether it is such a list
	inList := []bool{false}
	for i := 0; i < len(data); i++ {
		switch c := data[i]; c {
		case '"':
			start := i
			for i++; i < len(data) && data[i] != '"'; i++ {
				if data[i] == '\\' {
					i++
				}
			}
			longest = max(longest, i-start-1)
		case '[', '{':
			counts := c == '[' && !inList[len(inList)-1]
			if counted, inList = append(counted, counts), append(inList, c == '['); counts {
				entries++
			}
		case ']', '}':
			if len(counted) > 0 {
				counted, inList = counted[:len(counted)-1], inList[:len(inList)-1]
			}
		case ',':
			if len(counted) > 0 && counted[len(counted)-1] {
				entries++
			}
		}
	}
	return entries, longest
}

// picture is an address that the page's content policy allows.
var picture = regexp.MustCompile(`^https://[a-z0-9-]+\.scryfall\.io/[\w./?=-]*$`)

func (r *Replay) dropForeignPictures() {
	for _, c := range r.Cards {
		for i := range c.Faces {
			if !picture.MatchString(c.Faces[i].Image) {
				c.Faces[i].Image = ""
			}
		}
	}
}
