package scenario

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"
	"go.yaml.in/yaml/v4/plugin/loaderlimits"

	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// The limits of a scenario file.
const (
	MaxFileBytes = 4 << 20
	MaxDepth     = 20     // of nested lists and mappings
	MaxValues    = 50_000 // in one scenario, with aliases expanded
	MaxCards     = 5_000  // in one scenario's position
)

// Load reads scenario files, and the .yaml and .yml files in and under folders. A path that cannot be read, or that
// holds no scenario, gives one Scenario with an Err.
func Load(paths ...string) []*Scenario {
	var all []*Scenario
	for _, path := range paths {
		if info, err := os.Stat(path); err == nil && info.IsDir() {
			all = append(all, loadFolder(path)...)
		} else {
			all = append(all, loadFile(path)...)
		}
	}
	return all
}

func loadFolder(root string) []*Scenario {
	var all []*Scenario
	err := fs.WalkDir(os.DirFS(root), ".", func(path string, e fs.DirEntry, err error) error {
		if ext := strings.ToLower(filepath.Ext(path)); err == nil && !e.IsDir() && (ext == ".yaml" || ext == ".yml") {
			all = append(all, loadFile(filepath.Join(root, path))...)
		}
		return err
	})
	if err == nil && len(all) == 0 {
		err = errors.New("the folder has no .yaml or .yml file")
	}
	if err != nil {
		all = append(all, &Scenario{File: root, Err: err})
	}
	return all
}

func loadFile(path string) []*Scenario {
	f, err := os.Open(path)
	if err != nil {
		return []*Scenario{{File: path, Err: err}}
	}
	defer f.Close()
	return Read(path, f)
}

// Read reads the scenarios of one file, and gives at least one. A fault costs only the scenario that it is in, unless it
// breaks the YAML itself: that ends the file.
func Read(file string, r io.Reader) []*Scenario { return read(file, r, true) }

// ReadTyped is Read for text that is typed into a process which also plays other games. Its made-up cards may have only
// the subtypes that exist.
func ReadTyped(text string) []*Scenario { return read("", strings.NewReader(text), false) }

func read(file string, r io.Reader, teaches bool) []*Scenario {
	var all []*Scenario
	failed := func(err error) []*Scenario { return append(all, &Scenario{File: file, Err: err}) }
	data, err := io.ReadAll(io.LimitReader(r, MaxFileBytes+1))
	if err != nil {
		return failed(err)
	}
	if len(data) > MaxFileBytes {
		return failed(fmt.Errorf("the file is larger than %d MiB; split it", MaxFileBytes>>20))
	}
	loader, err := yaml.NewLoader(bytes.NewReader(data), yaml.WithPlugin(loaderlimits.New(loaderlimits.DepthValue(MaxDepth))))
	if err != nil {
		return failed(err)
	}
	for {
		var document yaml.Node
		switch err := loader.Load(&document); {
		case errors.Is(err, io.EOF) && len(all) == 0:
			return failed(errors.New("the file holds no scenario"))
		case errors.Is(err, io.EOF):
			return all
		case err != nil:
			line, err := byLine(err)
			return append(all, &Scenario{File: file, Line: line, Err: err})
		case len(document.Content) > 0 && !isNull(document.Content[0]):
			all = append(all, readDocument(file, &document, teaches))
		}
	}
}

// reader reads one scenario.
type reader struct {
	decoder
	*Scenario
	labels  []string
	placed  int  // cards in the position
	teaches bool // made-up cards may bring new subtypes
}

func readDocument(file string, document *yaml.Node, teaches bool) *Scenario {
	r := &reader{Scenario: &Scenario{File: file, Line: document.Content[0].Line}, teaches: teaches}
	if allowed := MaxValues; expandAliases(document, &allowed, 0) {
		r.read(document.Content[0])
	} else {
		r.failf(document, "a scenario has at most %d values, nested at most %d deep, once its aliases are expanded", MaxValues, MaxDepth)
	}
	r.Err = r.err
	return r.Scenario
}

// later marks a key whose value is read once the rest of its mapping has been.
func later(*yaml.Node) {}

func (r *reader) read(n *yaml.Node) {
	given := r.mapping(n, "a scenario", fields{
		"name":    func(v *yaml.Node) { r.Name = r.text(v) },
		"rules":   func(v *yaml.Node) { r.Rules = listOf(&r.decoder, v, r.text) },
		"format":  func(v *yaml.Node) { r.commander = r.oneOf(v, "constructed", "commander") == 1 },
		"choices": func(v *yaml.Node) { r.open = r.oneOf(v, "strict", "open") == 1 },
		"cards":   func(v *yaml.Node) { listOf(&r.decoder, v, r.madeUp) },
		"seed":    func(v *yaml.Node) { r.seed = uint64(r.integer(v, 0, math.MaxInt)) },
		"flips": func(v *yaml.Node) {
			r.flips = listOf(&r.decoder, v, func(n *yaml.Node) bool { return r.oneOf(n, "win", "lose") == 0 })
		},
		"rolls": func(v *yaml.Node) {
			r.rolls = listOf(&r.decoder, v, func(n *yaml.Node) int { return r.integer(n, 1, game.MaxNumber) })
		},
		"players": later, "script": later, "until": later, "expect": later,
	})
	if r.require(n, "a scenario", given, "players"); r.err != nil {
		return
	}
	// Choices can use the labels of any player's cards.
	for i, choices := range listOf(&r.decoder, given["players"], r.player) {
		if choices != nil {
			r.players[i].choices = listOf(&r.decoder, choices, r.entry)
		}
	}
	if count := len(r.players); count < 2 || count > game.MaxPlayers {
		r.failf(given["players"], "a scenario has from 2 to %d players, not %d", game.MaxPlayers, count)
	}
	if v := given["script"]; v != nil {
		listOf(&r.decoder, v, r.move)
	}
	if v := given["until"]; v != nil {
		until := r.lastMove().when
		r.mapping(v, "until", r.momentFields(&until))
		r.until = &until
	}
	if v := given["expect"]; v != nil {
		r.expect = listOf(&r.decoder, v, r.check)
	}
}

func (r *reader) madeUp(n *yaml.Node) *card.Card {
	written := r.face(n)
	if err := written.CheckSubtypes(); err != nil && !r.teaches {
		r.failf(n, "%v", err)
		return nil
	}
	c, err := written.Card()
	if err != nil {
		r.failf(n, "%v", err)
		return nil
	}
	if slices.ContainsFunc(r.cards, func(other *card.Card) bool { return strings.EqualFold(other.Name, c.Name) }) {
		r.failf(n, "two made-up cards are named %q", c.Name)
	}
	r.cards, r.cardLines = append(r.cards, c), append(r.cardLines, n.Line)
	return c
}

func (r *reader) face(n *yaml.Node) *card.MadeUp {
	m := &card.MadeUp{}
	known := fields{"back": func(v *yaml.Node) { m.Back = r.face(v) }}
	for key, field := range map[string]*string{
		"name": &m.Name, "cost": &m.Cost, "type": &m.Type, "text": &m.Text, "pt": &m.PT, "loyalty": &m.Loyalty,
		"defense": &m.Defense, "indicator": &m.Indicator, "layout": &m.Layout,
	} {
		known[key] = func(v *yaml.Node) {
			if v.Kind != yaml.ScalarNode || v.Value != "" {
				*field = r.text(v)
			}
		}
	}
	r.mapping(n, "a made-up card", known)
	return m
}

// player adds a player, and returns their choices unread.
func (r *reader) player(n *yaml.Node) *yaml.Node {
	var p player
	known := fields{
		"name":    func(v *yaml.Node) { p.name = r.text(v) },
		"life":    func(v *yaml.Node) { p.life = new(r.integer(v, -game.MaxNumber, game.MaxNumber)) },
		"choices": later,
	}
	for _, zone := range []mtg.Zones{mtg.Library, mtg.Hand, mtg.Graveyard, mtg.Exile, mtg.Command, mtg.Battlefield, mtg.Outside} {
		known[zone.String()] = func(v *yaml.Node) {
			p.items = append(p.items, listOf(&r.decoder, v, func(n *yaml.Node) item { return r.item(n, zone) })...)
		}
	}
	given := r.mapping(n, "a player", known)
	r.require(n, "a player", given, "name")
	if given["library"] == nil {
		p.items = append(p.items, item{word: word{"Wastes", n.Line}, zone: mtg.Library, count: 40})
	}
	if r.seatNamed(p.name) != game.NoSeat {
		r.failf(n, "two players are named %q", p.name)
	}
	if len(r.players) > game.MaxPlayers {
		r.failf(n, "a scenario has at most %d players", game.MaxPlayers)
	}
	r.players = append(r.players, p)
	return given["choices"]
}

var countedName = regexp.MustCompile(`^(\d+)[xX]?\s+(.+)$`)

func (r *reader) item(n *yaml.Node, zone mtg.Zones) item {
	it := item{word: word{line: n.Line}, zone: zone, count: 1}
	if n.Kind == yaml.MappingNode {
		given := r.mapping(n, "a card in a zone", fields{
			"card":     func(v *yaml.Node) { it.text = r.text(v) },
			"count":    func(v *yaml.Node) { it.count = r.integer(v, 0, MaxCards) },
			"tapped":   func(v *yaml.Node) { it.tapped = r.boolean(v) },
			"counters": func(v *yaml.Node) { it.counters = r.piles(v) },
			"as":       func(v *yaml.Node) { it.label = "@" + strings.TrimPrefix(card.Key(r.text(v)), "@") },
		})
		r.require(n, "a card in a zone", given, "card")
	} else if m := countedName.FindStringSubmatch(r.text(n)); m != nil {
		it.count, it.text = r.integer(&yaml.Node{Value: m[1], Line: n.Line}, 0, MaxCards), m[2]
	} else {
		it.text = r.text(n)
	}
	if zone != mtg.Battlefield && (it.tapped || it.counters != nil) {
		r.failf(n, "only a card on the battlefield can start tapped or with counters")
	}
	if r.placed += it.count; r.placed > MaxCards {
		r.failf(n, "a scenario has at most %d cards", MaxCards)
	}
	if it.label != "" {
		r.labels = append(r.labels, it.label)
	}
	return it
}

func (r *reader) counterKind(n *yaml.Node) mtg.Counter {
	kind, err := mtg.CounterNamed(strings.ReplaceAll(r.text(n), "−", "-"))
	if err != nil {
		r.failf(n, "%v", err)
	} else if !game.PlaysCounter(kind) {
		r.mentions = append(r.mentions, mention{word{text: kind.String(), line: n.Line}, anUnplayedCounter})
	}
	return kind
}

func (r *reader) piles(n *yaml.Node) []game.Pile {
	var piles []game.Pile
	r.pairs(n, "counters", func(kind, count *yaml.Node) {
		piles = append(piles, game.Pile{Kind: r.counterKind(kind), Count: r.integer(count, 0, game.MaxNumber)})
	})
	return piles
}

func (s *Scenario) seatNamed(text string) game.Seat {
	return game.Seat(slices.IndexFunc(s.players, func(p player) bool { return card.Key(p.name) == card.Key(text) }))
}

func (r *reader) seat(n *yaml.Node) game.Seat {
	seat := r.seatNamed(r.text(n))
	if seat == game.NoSeat {
		r.failf(n, "no player is named %q", n.Value)
	}
	return seat
}

func (r *reader) name(n *yaml.Node) name {
	named := nameOf(r.text(n))
	if named.isLabel() && !slices.Contains(r.labels, named.key) {
		r.failf(n, "no card is labelled %s; label one with {card: NAME, as: %s}", named, named.key[1:])
	}
	return named
}

// mention reads a name, and notes it for a check of its spelling once the cards are known.
func (r *reader) mention(n *yaml.Node, as sense) name {
	named := r.name(n)
	r.mentions = append(r.mentions, mention{word{named.text, n.Line}, as})
	return named
}

var modeEntry = regexp.MustCompile(`^mode (\d{1,3})$`)

func (r *reader) entry(n *yaml.Node) entry {
	e := entry{word: wordOf(n)}
	key := card.Key(n.Value)
	value, notNumber := strconv.Atoi(key)
	switch m := modeEntry.FindStringSubmatch(key); {
	case n.Kind == yaml.SequenceNode:
		e.kind, e.parts = several, listOf(&r.decoder, n, r.entry)
		if slices.ContainsFunc(e.parts, func(part entry) bool { return part.kind != number && part.kind != mode && part.kind != named }) {
			r.failf(n, "a list among the choices holds only names, modes or numbers")
		}
	case n.Kind == yaml.MappingNode:
		e.kind = division
		r.pairs(n, "a division", func(who, share *yaml.Node) {
			e.parts = append(e.parts, entry{kind: named, name: r.name(who), n: r.integer(share, 0, game.MaxNumber)})
		})
	case key == "true", key == "yes":
		e.kind, e.n = yesOrNo, 1
	case key == "false", key == "no":
		e.kind = yesOrNo
	case key == "none":
		e.kind = nothing
	case notNumber == nil:
		e.kind, e.n = number, value
	case m != nil:
		e.kind = mode
		e.n, _ = strconv.Atoi(m[1])
	default:
		e.kind, e.name = named, r.name(n)
	}
	return e
}
