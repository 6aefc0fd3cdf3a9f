package lab

import (
	"bytes"
	"context"
	"encoding/csv"
	"encoding/json"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/verbatim-mtg/verbatim/internal/bot"
	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/catalog"
	"github.com/verbatim-mtg/verbatim/internal/deck"
	"github.com/verbatim-mtg/verbatim/internal/replay"
	"github.com/verbatim-mtg/verbatim/internal/sim"
)

var cards = catalog.New(card.NewPool([]*card.Card{
	{Name: "=Own Goal", Layout: "normal", Faces: []card.Face{{Name: "=Own Goal", Cost: "{G}", Type: "Sorcery", Text: "You lose 5 life."}}},
	{Name: "Dull Idol", Layout: "normal", Faces: []card.Face{{Name: "Dull Idol", Cost: "{G}", Type: "Artifact Creature — Golem", Power: "2", Toughness: "2", Text: "{G}: You lose 1 life."}}},
}))

// list is a starter deck, or a list whose lines are separated by semicolons.
func list(t testing.TB, text string) *deck.Deck {
	t.Helper()
	d, err := deck.Load(text, cards.Pool())
	if err != nil {
		d, err = deck.Read(strings.NewReader(strings.ReplaceAll(text, ";", "\n")), text, cards.Pool())
	}
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func plan(t testing.TB, kind Kind, games int, decks []string, field ...string) Plan {
	p := Plan{Kind: kind, Games: games, Seed: 1, ByCard: true, Bots: []bot.Kind{bot.Heuristic}}
	for _, text := range decks {
		p.Decks = append(p.Decks, list(t, text))
	}
	for i, text := range field {
		p.Field = append(p.Field, Rival{Name: text, Deck: list(t, text), Weight: float64(i + 1)})
	}
	return p
}

func start(t testing.TB, p Plan) *Run {
	t.Helper()
	r, err := New(cards, p)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func play(t testing.TB, p Plan, shard Shard, workers int) *Report {
	t.Helper()
	report, played := start(t, p).Play(shard, sim.Options{Workers: workers})
	if len(played.Faults) > 0 {
		t.Fatal(played.Faults)
	}
	report.Seconds = 0
	return report
}

func saved(t testing.TB, r *Report) []byte {
	t.Helper()
	data, err := json.Marshal(r)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func merge(t *testing.T, reports ...*Report) (*Report, error) {
	t.Helper()
	var m Merger
	for _, r := range reports {
		read, err := ReadReport(bytes.NewReader(saved(t, r)))
		if err != nil {
			t.Fatal(err)
		}
		if err := m.Add("file", read); err != nil {
			return nil, err
		}
	}
	return m.Report(), nil
}

func TestMergedShardsAreTheWholeRun(t *testing.T) {
	for _, p := range []Plan{
		plan(t, Sim, 14, []string{"red", "green", "blue"}),
		plan(t, Gauntlet, 10, []string{"red"}, "white", "blue"),
		plan(t, Gauntlet, 3, []string{"kess"}, "trostani"),
		plan(t, Compare, 7, []string{"red", "black"}, "white", "green"),
		plan(t, Goldfish, 30, []string{"green"}),
	} {
		var shards []*Report
		for _, index := range []int{3, 1, 4, 2} {
			shards = append(shards, play(t, p, Shard{index, 4}, 1))
		}
		merged, err := merge(t, shards...)
		whole := play(t, p, Shard{}, 3)
		if err != nil || !bytes.Equal(saved(t, merged), saved(t, whole)) || whole.Games != p.Games*p.round() {
			t.Errorf("%s: %v\nmerged: %s\nwhole:  %s", p.Kind, err, saved(t, merged), saved(t, whole))
		}
	}
}

func TestMergeRefusesOtherRunsAndNamesMissingShards(t *testing.T) {
	base := func() Plan { return plan(t, Gauntlet, 3, []string{"red"}, "white", "blue") }
	first := play(t, base(), Shard{1, 3}, 1)
	for want, change := range map[string]func(*Plan, *Shard){
		"the seed is 1 in one and 2": func(p *Plan, _ *Shard) { p.Seed++ },
		"number of games":            func(p *Plan, _ *Shard) { p.Games++ },
		"number of shards":           func(_ *Plan, s *Shard) { s.Of++ },
		"both shard 1/3":             func(_ *Plan, s *Shard) { s.Index = 1 },
		"decks":                      func(p *Plan, _ *Shard) { p.Field[0].Deck.Main[0].Count++ },
		"weights":                    func(p *Plan, _ *Shard) { p.Field[0].Weight++ },
		"bots":                       func(p *Plan, _ *Shard) { p.Bots = []bot.Kind{bot.Heuristic, bot.Random} },
	} {
		p, shard := base(), Shard{2, 3}
		change(&p, &shard)
		if _, err := merge(t, first, play(t, p, shard, 1)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	part, err := merge(t, first, play(t, base(), Shard{3, 3}, 1))
	if err != nil || !slices.Equal(part.Missing, []Shard{{2, 3}}) || part.Games != 4 {
		t.Fatalf("got %+v, %v", part, err)
	}
	if _, err := merge(t, part); err == nil {
		t.Error("a merge with a gap is taken for a whole run")
	}
}

func FuzzReadReport(f *testing.F) {
	f.Add(saved(f, play(f, plan(f, Compare, 2, []string{"20 Forest;20 Grizzly Bears", "20 Mountain;20 Shock"}, "white"), Shard{1, 2}, 1)))
	f.Add(saved(f, play(f, plan(f, Goldfish, 2, []string{"20 Mountain;20 Shock"}), Shard{}, 1)))
	f.Fuzz(func(t *testing.T, data []byte) {
		r, err := ReadReport(bytes.NewReader(data))
		var m Merger
		if err != nil || m.Add("file", r) != nil {
			return
		}
		saved(t, m.Report())
		for _, byCard := range []bool{false, true} {
			if err := m.Report().WriteCSV(&bytes.Buffer{}, byCard); err != nil {
				t.Error(err)
			}
		}
	})
}

func TestADeckIsNoDifferentFromItself(t *testing.T) {
	p := plan(t, Compare, 30, []string{"red", "red"}, "white", "green")
	slices.Reverse(p.Decks[1].Main)
	d := play(t, p, Shard{}, 2).Difference
	if d.Pairs != 60 || d.OnlyFirst+d.OnlySecond != 0 || d.Difference != 0 || !d.Noise || !strings.HasPrefix(d.Verdict, "No difference") {
		t.Errorf("got %+v", d)
	}
}

func TestLandsInPlaceOfTheEightBestSpellsAreWorse(t *testing.T) {
	field := []string{"white", "blue", "black", "green"}
	spells := slices.DeleteFunc(play(t, plan(t, Gauntlet, 50, []string{"red"}, field...), Shard{}, 2).Decks[0].Cards, func(c CardRecord) bool { return c.Land })
	slices.SortFunc(spells, func(a, b CardRecord) int { return int(1e6 * (b.Drawn.Rate - a.Drawn.Rate)) })
	p := plan(t, Compare, 100, []string{"red", "red"}, field...)
	worse := p.Decks[1]
	worse.Source = "flooded"
	for left := 8; left > 0; spells = spells[1:] {
		e := &worse.Main[slices.IndexFunc(worse.Main, func(e deck.Entry) bool { return e.Name == spells[0].Name })]
		out := min(left, e.Count)
		e.Count, left = e.Count-out, left-out
	}
	worse.Main = append(worse.Main, list(t, "8 Mountain").Main...)
	p.Seed++
	if d := play(t, p, Shard{}, 2).Difference; d.Noise || d.High >= 0 || !strings.HasPrefix(d.Verdict, "red is better than flooded") {
		t.Errorf("got %+v", d)
	}
}

func TestASwapChangesOnlyTheGamesInWhichItIsSeen(t *testing.T) {
	p := plan(t, Compare, 100, []string{"24 Forest;35 Grizzly Bears;1 Shock", "24 Forest;35 Grizzly Bears;1 Blaze"}, "white")
	p.Bots = []bot.Kind{bot.Heuristic, bot.Random}
	r := play(t, p, Shard{}, 2)
	drawn := func(deck int, name string) int {
		return r.Decks[deck].Cards[slices.IndexFunc(r.Decks[deck].Cards, func(c CardRecord) bool { return c.Name == name })].Drawn.Games
	}
	if before, after := drawn(0, "Shock"), drawn(1, "Blaze"); before == 0 || before != after {
		t.Errorf("one card is drawn in %d games, and the card in its place in %d", before, after)
	}
}

// The decks are equal, and the field's rates are known, so about 95 in 100 intervals should hold the truth.
func TestIntervalsCoverTheTruth(t *testing.T) {
	chance := rand.New(rand.NewPCG(1, 2))
	rates, weights := []float64{0.2, 0.5, 0.6}, []float64{0.7, 0.2, 0.1}
	const runs, truth = 1000, 0.3
	var covered, noise int
	for range runs {
		r := &Report{Decks: make([]Standing, 2), Difference: &Difference{Against: make([]Gap, 3)}}
		for i := range r.Decks {
			for _, w := range weights {
				r.Decks[i].Against = append(r.Decks[i].Against, Matchup{Weight: w})
			}
		}
		run := &Run{report: r, halves: map[int]outcome{}}
		for number := range 600 {
			rival := number / 2 % 3
			run.countPair(outcome{number: number, deck: number % 2, rival: rival, won: chance.Float64() < rates[rival]})
		}
		r.settle()
		covered += oneIf(r.Decks[0].All.Low <= truth && truth <= r.Decks[0].All.High)
		noise += oneIf(r.Difference.Noise)
	}
	if covered < 935 || covered > 985 || noise < 935 || noise > 970 {
		t.Errorf("of %d runs, %d intervals hold the win rate, and %d call no difference noise", runs, covered, noise)
	}
}

func TestEachRivalIsMetOnThePlayAndOnTheDraw(t *testing.T) {
	s := play(t, plan(t, Gauntlet, 10, []string{"red"}, "40 Forest", "white"), Shard{}, 2).Decks[0]
	for _, m := range s.Against {
		if m.OnPlay.Games != 5 || m.OnDraw.Games != 5 {
			t.Errorf("%+v", m)
		}
	}
	if want := (1 + 2*s.Against[1].All.Rate) / 3; s.Against[0].All.Wins != 10 || math.Abs(s.All.Rate-want) > 1e-5 {
		t.Errorf("the field's rate is %v, want %v", s.All.Rate, want)
	}
}

func TestByCard(t *testing.T) {
	r := play(t, plan(t, Gauntlet, 100, []string{"22 Forest;20 Grizzly Bears;6 Dull Idol;6 =Own Goal;5 Shivan Dragon;1 Llanowar Elves"}, "white"), Shard{}, 2)
	by := map[string]CardRecord{}
	for _, c := range r.Decks[0].Cards {
		by[c.Name] = c
	}
	for name, want := range map[string]string{
		"Grizzly Bears": "", "Forest": "", "=Own Goal": "played it in 0 of the", "Shivan Dragon": "in which it was drawn", "Dull Idol": "activated it in 0",
	} {
		if got := by[name].Warning; !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("%s: warning %q, want %q", name, got, want)
		}
	}
	dragon, elves := by["Shivan Dragon"], by["Llanowar Elves"]
	if dragon.Playable != 0 || dragon.Stuck*2 < dragon.Drawn.Games || elves.Stuck*4 > elves.Drawn.Games {
		t.Errorf("uncastable: %+v\ncheap: %+v", dragon, elves)
	}
	if elves.Drawn.Games < 10 || elves.Drawn.Games > 40 || elves.NotDrawn.Games != 100-elves.Drawn.Games {
		t.Errorf("a single copy: %+v", elves)
	}

	var file bytes.Buffer
	if err := r.WriteCSV(&file, true); err != nil {
		t.Fatal(err)
	}
	rows, err := csv.NewReader(&file).ReadAll()
	if err != nil || len(rows) != 7 || rows[1][1] != "'=Own Goal" {
		t.Errorf("got %q, %v", rows, err)
	}
}

func TestGoldfish(t *testing.T) {
	alone := func(text string) *Solitaire {
		return play(t, plan(t, Goldfish, 60, []string{text}), Shard{}, 2).Goldfish
	}

	// Seven Bolts take seven mana, which is there by the fourth turn at the soonest.
	burn := alone("20 Mountain;40 Lightning Bolt")
	if burn.Kills[2] != 0 || burn.Kills[3] == 0 || burn.MedianKill < 4 || burn.MedianKill > 6 || burn.Turns[2].ColourTrouble != 0 {
		t.Errorf("burn: %+v", burn)
	}
	if small := alone("16 Mountain;24 Shock"); small.NoKill > 0 {
		t.Errorf("burn is kept for creatures that never come: %+v", small)
	}
	if lands := alone("60 Forest"); lands.NoKill != 60 || lands.MedianKill != 0 || lands.Mulligans[0] != 0 || lands.Turns[5] != (EarlyTurn{Games: 60}) {
		t.Errorf("only lands: %+v", lands)
	}
	if none := alone("60 Shock"); none.Turns[0] != (EarlyTurn{Games: 60, MissedLand: 60}) {
		t.Errorf("no lands: %+v", none)
	}
	if wrong := alone("30 Forest;30 Shock"); wrong.Turns[2].ColourTrouble < 55 {
		t.Errorf("the wrong lands: %+v", wrong)
	}
}

func TestAnyGameOpensAsAReplay(t *testing.T) {
	for _, p := range []Plan{plan(t, Compare, 2, []string{"red", "black"}, "red"), plan(t, Goldfish, 1, []string{"60 Forest"})} {
		run := start(t, p)
		report, _ := run.Play(Shard{}, sim.Options{})
		for _, s := range report.Decks {
			for _, number := range slices.Concat(s.Won, s.NotWon) {
				film, err := run.Film(context.Background(), number, nil)
				if err == nil {
					film, err = replay.Read(film.File())
				}
				if err != nil {
					t.Fatal(err)
				}
				if film.Cut != "" || len(film.Cards) == 0 || film.Players[0].Name != s.Name || (film.Outcome.Winner == 0) != slices.Contains(s.Won, number) {
					t.Errorf("game %d of %+v: %+v", number, s.Record, film.Billing)
				}
			}
		}
		if _, err := run.Film(context.Background(), report.Games, nil); err == nil {
			t.Error("a game past the last was filmed")
		}
	}
}

// stopper stops a run after some answers, and has room for one worker.
type stopper struct {
	answers atomic.Int32
	stop    chan struct{}
}

func (s *stopper) Workers() int { return 1 }

func (s *stopper) Yield() {
	if s.answers.Add(1) == 2000 {
		close(s.stop)
	}
}

func TestAStoppedRunKeepsItsResultsSoFar(t *testing.T) {
	p := plan(t, Compare, 1_000_000, []string{"red", "black"}, "white")
	s := &stopper{stop: make(chan struct{})}
	got, _ := start(t, p).Play(Shard{}, sim.Options{Workers: 4, Courtesy: s, Stop: s.stop})
	if !got.Stopped || got.Difference.Pairs == 0 || got.Difference.Pairs != got.Games/2 {
		t.Fatalf("got %+v", got)
	}
	p.Games = got.Difference.Pairs
	if want := play(t, p, Shard{}, 2); !reflect.DeepEqual(got.Decks, want.Decks) {
		t.Errorf("stopped: %+v\nas many games: %+v", got.Decks, want.Decks)
	}
}

func TestPlansAreRefused(t *testing.T) {
	for want, p := range map[string]Plan{
		"only one has a commander": plan(t, Gauntlet, 1, []string{"red"}, "kess"),
		"a field has from 1":       plan(t, Gauntlet, 1, []string{"red"}),
		"takes two decks":          plan(t, Compare, 1, []string{"red"}, "blue"),
		"from 2 to 16 decks":       plan(t, Sim, 1, []string{"red"}),
		"number of games":          plan(t, Gauntlet, MaxGames, []string{"red"}, "white", "blue"),
		`no card named "Forrest"`:  plan(t, Gauntlet, 1, []string{"red"}, "40 Forrest"),
		"at most 8192 cards":       plan(t, Gauntlet, 1, []string{"red"}, "white", "9000 Forest"),
	} {
		if _, err := New(cards, p); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAGameThatCannotBeWatchedIsNotFilmed(t *testing.T) {
	run := start(t, plan(t, Sim, 1, slices.Repeat([]string{"red"}, 7)))
	if _, err := run.Film(t.Context(), 0, nil); err == nil || !strings.Contains(err.Error(), "at most 6 players") {
		t.Errorf("got %v, want a refusal", err)
	}
}
