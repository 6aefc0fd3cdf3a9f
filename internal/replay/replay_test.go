package replay

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/verbatim-mtg/verbatim/internal/bot"
	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/catalog"
	"github.com/verbatim-mtg/verbatim/internal/deck"
	"github.com/verbatim-mtg/verbatim/internal/game"
)

type recorder struct {
	bot.Bot
	answers []game.Answer
}

func (r *recorder) Answer(g *game.Game, q *game.Question) game.Answer {
	a := r.Bot.Answer(g, q)
	a.Picks = slices.Clone(a.Picks)
	r.answers = append(r.answers, a)
	return a
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// played is a game between bots, and how it ended.
func played() (Source, *game.Game) {
	cards, config := catalog.New(card.NewPool()), &game.Config{Seed: 1}
	for _, name := range []string{"red", "green"} {
		player, _, _ := cards.Seat(must(deck.Load(name, cards.Pool())), false)
		config.Players = append(config.Players, player)
	}
	r, g := &recorder{Bot: bot.Heuristic.New()}, must(game.New(config))
	r.Reset(1)
	g.Run(r)
	return SourceOf(config, r.answers), g
}

func TestAGameIsFilmedFromEverySeatAndReadBack(t *testing.T) {
	source, g := played()
	r := must(Film(t.Context(), source, Billing{}))
	if r.Cut != "" || r.Outcome.Winner != int(g.Result().Winner) || len(r.Tracks) != 3 {
		t.Fatalf("%+v with %d tracks", r.Billing, len(r.Tracks))
	}
	for _, track := range r.Tracks {
		for seat := range 2 {
			at := func(s Shot) Standing { return track.Players[track.Lists[s.Players][seat]] }
			if seen := len(track.Lists[at(track.Steps[0]).Hand]); (seen == 7) != (seat == track.Seat) {
				t.Errorf("seat %d sees %d cards of seat %d's hand", track.Seat, seen, seat)
			}
			if life := at(track.Steps[len(track.Steps)-1]).Life; life != g.Life(game.Seat(seat)) {
				t.Errorf("seat %d ends at %d life", seat, life)
			}
		}
	}
	if !bytes.Equal(encode(must(Read(r.File()))), encode(r)) {
		t.Error("the file reads as another replay")
	}
}

func TestFilmingStopsWhereTheGameCannotBeFollowed(t *testing.T) {
	source, _ := played()
	whole := must(Film(t.Context(), source, Billing{})).Tracks[1].Steps
	for want, spoil := range map[string]func(*Move){
		cutParted: func(m *Move) { m.Fits = func(*game.Game, *game.Question) bool { return false } },
		cutFault:  func(m *Move) { m.Fits = func(*game.Game, *game.Question) bool { panic("broken") } },
		"cannot":  func(m *Move) { m.Picks = []int{9999} },
	} {
		spoiled := source
		spoiled.Moves = slices.Clone(source.Moves)
		spoil(&spoiled.Moves[len(source.Moves)/2])
		r := must(Read(must(Film(t.Context(), spoiled, Billing{})).File()))
		steps := r.Tracks[1].Steps
		if !strings.Contains(r.Cut, want) || r.Outcome != nil || len(steps) >= len(whole) || !slices.Equal(steps, whole[:len(steps)]) {
			t.Errorf("%q after %d of %d steps, want %q", r.Cut, len(steps), len(whole), want)
		}
	}
	source.Start = func(func(*game.Game)) (*game.Game, error) { return nil, errors.New("no such card") }
	if r := must(Film(t.Context(), source, Billing{})); !strings.Contains(r.Cut, "no such card") || len(r.Tracks) > 0 {
		t.Errorf("a game that cannot start: %q", r.Cut)
	}
}

func sample() []byte { return must(os.ReadFile("testdata/version1.verbatim-replay")) }

func TestVersion1OpensWhole(t *testing.T) {
	var stored, read any
	err := errors.Join(json.Unmarshal(must(unpack(sample())), &stored), json.Unmarshal(encode(must(Read(sample()))), &read))
	if err != nil || !reflect.DeepEqual(stored, read) {
		t.Errorf("something of it is lost (%v)", err)
	}
}

func TestBadFilesAreRefused(t *testing.T) {
	spoiled := func(spoil func(*Replay)) []byte { r := must(Read(sample())); spoil(r); return encode(r) }
	var bomb bytes.Buffer
	packer := must(gzip.NewWriterLevel(&bomb, gzip.BestSpeed))
	must(packer.Write(make([]byte, MaxUnpacked+1)))
	_ = packer.Close()
	for want, file := range map[string][]byte{
		"not a Verbatim replay": []byte("4 Mountain"),
		"problem report":        []byte(`{"format":"verbatim-report"}`),
		"upgrade":               spoiled(func(r *Replay) { r.Version++ }),
		"damaged":               sample()[:500],
		"at most 8 MB":          make([]byte, MaxFile+1),
		"decompressed":          bomb.Bytes(),
		"entries":               []byte(`{"format":"verbatim-replay","version":1,"tracks":[` + strings.Repeat("0,", maxEntries) + "0]}"),
		"20000 steps":           spoiled(func(r *Replay) { r.Tracks[0].Steps = make([]Shot, MaxSteps+1) }),
		"step 1 is impossible":  spoiled(func(r *Replay) { r.Tracks[0].Steps[0].Battlefield = 1 << 20 }),
		"a text":                spoiled(func(r *Replay) { r.Cut = strings.Repeat("a", maxText+1) }),
	} {
		if _, err := Read(file); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	for address, kept := range map[string]bool{
		"https://cards.scryfall.io/a/b.jpg?1": true, "https://cards.scryfall.io.example.com/a": false, "/api/tables": false, "data:,": false,
	} {
		if r := must(Read(spoiled(func(r *Replay) { r.Cards[0].Faces[0].Image = address }))); (r.Cards[0].Faces[0].Image != "") != kept {
			t.Errorf("the picture %s", address)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(sample())
	f.Add([]byte(`{"format":"verbatim-replay","version":1,"players":[{},{}],"cut":"x","cards":[{"faces":[{}]}],"tracks":[{"seat":0,` +
		`"steps":[{"players":1,"stack":2}],"lists":[[],[0,0],[0]],"objects":[{"id":3}],"players":[{"hand":2}]}]}`))
	f.Fuzz(func(t *testing.T, file []byte) {
		r, err := Read(file)
		if err != nil {
			return
		}
		for _, track := range r.Tracks {
			for _, s := range track.Steps { // an index that is out of range panics
				zones := []int{s.Battlefield, s.Stack, s.Exile, s.Command}
				for _, i := range track.Lists[s.Players] {
					p := track.Players[i]
					zones = append(zones, p.Library, p.Hand, p.Graveyard, p.Outside)
				}
				for _, zone := range zones {
					for _, i := range track.Lists[zone] {
						_ = track.Objects[i]
					}
				}
			}
		}
		if r.KeepOnly([]int{0}); len(r.Tracks) > 1 {
			t.Error("two tracks have the same seat")
		}
	})
}

func BenchmarkFilm(b *testing.B) {
	source, _ := played()
	for b.Loop() {
		b.ReportMetric(float64(len(must(Film(b.Context(), source, Billing{})).File())), "B/file")
	}
}
