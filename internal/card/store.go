package card

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"

	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// The store is one file: a line with the version and a checksum of the rest, a storeHeader, then a line for each card
// with its standing, its names and a storedCard, separated by tabs. The names are as printed, so that Key can change.
const (
	storeFile    = "cards.store"
	storeVersion = 1
	storeOpening = "verbatim cards %d %08x\n"
)

type storeHeader struct {
	TypeLines  []string // enough to teach every subtype
	Legalities []Legalities
}

type storedCard struct {
	*Card
	Identity   uint8
	Legalities int // a place in the header's list
}

// Save replaces the store in a folder with these cards, and returns how many it holds, tokens aside. Whatever goes
// wrong, the folder holds either the old store or the new one.
func Save(home string, cards []*Card) (int, error) {
	cards = distinct([][]*Card{cards})
	header := storeHeader{TypeLines: teachingLines(cards), Legalities: []Legalities{nil}}
	places := map[string]int{}
	var records bytes.Buffer
	count := 0
	for _, c := range cards {
		record := storedCard{Card: c, Identity: uint8(c.Identity)}
		if c.Legalities != nil {
			key := fmt.Sprint(c.Legalities)
			if places[key] == 0 {
				places[key] = len(header.Legalities)
				header.Legalities = append(header.Legalities, c.Legalities)
			}
			record.Legalities = places[key]
		}
		fmt.Fprintf(&records, "%d\t%s\t", c.standing(), strings.Join(c.names(), "\t"))
		if err := json.NewEncoder(&records).Encode(record); err != nil {
			return 0, err
		}
		if !c.Token {
			count++
		}
	}
	if count == 0 {
		return 0, errors.New("the data holds only tokens, which no deck can use; give a file of cards")
	}
	body, err := json.Marshal(header)
	if err != nil {
		return 0, err
	}
	body = append(append(body, '\n'), records.Bytes()...)
	data := append(fmt.Appendf(nil, storeOpening, storeVersion, crc32.ChecksumIEEE(body)), body...)
	if err := replaceFile(home, storeFile, data); err != nil {
		return 0, fmt.Errorf("cannot store the cards: %w; set VERBATIM_HOME to a folder that you can write to", err)
	}
	return count, nil
}

func replaceFile(folder, name string, data []byte) error {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	f, err := os.CreateTemp(folder, name+".*.partial")
	if err != nil {
		return err
	}
	defer os.Remove(f.Name())
	_, err = f.Write(data)
	if err := errors.Join(err, f.Sync(), f.Close()); err != nil {
		return err
	}
	return os.Rename(f.Name(), filepath.Join(folder, name))
}

// Open reads the store in a folder and learns its subtypes. If there is none, the error is fs.ErrNotExist.
func Open(home string) (*Pool, error) {
	path := filepath.Join(home, storeFile)
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	pool, err := readStore(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w; run `verbatim update` to replace it", path, err)
	}
	return pool, nil
}

var errDamaged = errors.New("the stored cards are damaged")

func readStore(data []byte) (*Pool, error) {
	opening, body, _ := bytes.Cut(data, []byte("\n"))
	var version int
	var checksum uint32
	_, err := fmt.Sscanf(string(opening)+"\n", storeOpening, &version, &checksum)
	if version != 0 && version != storeVersion {
		return nil, fmt.Errorf("the cards are stored in format %d, and this program reads format %d", version, storeVersion)
	}
	if err != nil || crc32.ChecksumIEEE(body) != checksum {
		return nil, errDamaged
	}
	first, records, _ := bytes.Cut(body, []byte("\n"))
	var header storeHeader
	if json.Unmarshal(first, &header) != nil {
		return nil, errDamaged
	}
	var entries []*entry
	for line := range bytes.Lines(records) {
		end := bytes.LastIndexByte(line, '\t')
		fields := strings.Split(string(line[:max(end, 0)]), "\t")
		rank, err := strconv.ParseUint(fields[0], 10, 8)
		if err != nil || len(fields) < 2 {
			return nil, errDamaged
		}
		entries = append(entries, &entry{names: fields[1:], standing: standing(rank), record: line[end:], header: &header})
	}
	learnSubtypes(header.TypeLines)
	return index(entries), nil
}

// entry is a card in a pool, which may still have to be decoded.
type entry struct {
	names    []string // see Card.names
	standing standing

	once    sync.Once
	decoded *Card
	record  []byte
	header  *storeHeader

	completing sync.Once
	complete   *Card // see Pool.card
}

func (e *entry) card() *Card {
	e.once.Do(func() {
		if e.decoded != nil {
			return
		}
		record := storedCard{Card: &Card{}}
		if err := json.Unmarshal(e.record, &record); err != nil {
			panic(fmt.Sprintf("the stored card %q passed its checksum and cannot be decoded: %v", e.names[0], err))
		}
		e.decoded = record.Card
		e.decoded.placeCost() // stores hold the records as older releases read them
		e.decoded.Identity, e.decoded.Legalities = mtg.Colors(record.Identity), e.header.Legalities[record.Legalities]
	})
	return e.decoded
}
