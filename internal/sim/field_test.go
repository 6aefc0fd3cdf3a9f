package sim

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"github.com/verbatim-mtg/verbatim/internal/bot"
	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/catalog"
	"github.com/verbatim-mtg/verbatim/internal/deck"
)

// randomField is a Field with a random bot at every seat.
type randomField struct{ *Field }

func (f randomField) Deal(number int, chance *rand.Rand) Table {
	t := f.Field.Deal(number, chance)
	for seat := range t.Bots {
		t.Bots[seat] = bot.Random
	}
	return t
}

// BenchmarkField plays the decks of each folder in VERBATIM_BENCH_FIELD, a list like PATH, against each other. It times
// only the games. The fingerprint can be compared between runs with the same -benchtime Nx.
func BenchmarkField(b *testing.B) {
	folders := filepath.SplitList(os.Getenv("VERBATIM_BENCH_FIELD"))
	if len(folders) == 0 {
		b.Skip("set VERBATIM_BENCH_FIELD to a folder of decks")
	}
	pool, _, err := card.Load()
	if err != nil {
		b.Fatal(err)
	}
	cards := catalog.New(pool)
	for _, folder := range folders {
		b.Run(filepath.Base(folder), func(b *testing.B) {
			decks, err := deck.LoadFolder(folder, pool)
			if err != nil {
				b.Fatal(err)
			}
			field, err := NewField(cards, decks)
			if err != nil {
				b.Fatal(err)
			}
			b.ReportAllocs()
			w := newWorker(randomField{field}, &Options{})
			for i := 0; b.Loop(); i++ {
				w.play(i)
			}
			played := &w.report
			b.ReportMetric(float64(played.Games)/b.Elapsed().Seconds(), "games/s")
			b.ReportMetric(1e6*b.Elapsed().Seconds()/float64(played.Turns), "µs/turn")
			b.Logf("%d turns, %d games unfinished, %d with a fault, fingerprint %016x",
				played.Turns, played.Unfinished.Total(), played.Faults.Total(), played.Fingerprint)
			if played.Faults.Total() > 0 {
				b.Fatal(played.Faults.Commonest(1))
			}
		})
	}
}
