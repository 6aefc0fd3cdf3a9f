package lab

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/verbatim-mtg/verbatim/internal/game"
)

// Shard is one of some equal parts of a run. The zero Shard is the whole.
type Shard struct {
	Index int `json:"index"` // from 1
	Of    int `json:"of"`
}

const maxShards = 100_000

// ParseShard reads "I/N". Some schedulers count from 0 and some from 1, so 0/N is another name for N/N.
func ParseShard(text string) (Shard, error) {
	before, after, _ := strings.Cut(text, "/")
	index, badIndex := strconv.Atoi(strings.TrimSpace(before))
	of, badCount := strconv.Atoi(strings.TrimSpace(after))
	if index == 0 {
		index = of
	}
	if s := (Shard{index, of}); badIndex == nil && badCount == nil && s.valid() {
		return s, nil
	}
	return Shard{}, fmt.Errorf("%q is no shard; write I/N, such as 2/8, with I from 0 to N and N at most %d", text, maxShards)
}

func (s Shard) valid() bool { return s.Index >= 1 && s.Index <= s.Of && s.Of <= maxShards }

func (s Shard) String() string {
	if s.Index == s.Of {
		return fmt.Sprintf("%d/%d (or 0/%[2]d)", s.Index, s.Of)
	}
	return fmt.Sprintf("%d/%d", s.Index, s.Of)
}

// Games gives the number of a shard's first game, and how many it has. A shard has whole rounds, and may have none.
func (r *Run) Games(s Shard) (first, count int) {
	if s.Of == 0 {
		s = Shard{1, 1}
	}
	from, to := r.plan.Games*(s.Index-1)/s.Of, r.plan.Games*s.Index/s.Of
	return r.plan.First + from*r.plan.round(), (to - from) * r.plan.round()
}

// maxFile is more than the report of the largest field takes.
const maxFile = 16 << 20

// ReadReport reads a report's JSON, which anyone may have written.
func ReadReport(from io.Reader) (*Report, error) {
	data, err := io.ReadAll(io.LimitReader(from, maxFile+1))
	if err != nil {
		return nil, err
	}
	var r Report
	err = json.Unmarshal(data, &r)
	switch _, broken := errors.AsType[*json.SyntaxError](err); {
	case len(data) > maxFile:
		return nil, fmt.Errorf("a result has at most %d MB", maxFile>>20)
	case len(data) == 0:
		return nil, errors.New("the file is empty, so its run has failed or has not ended")
	case broken:
		return nil, fmt.Errorf("this is not one whole result in JSON (%w); save each shard to a file of its own, with --json", err)
	case r.Format != format:
		return nil, errors.New("this is not a result of sim, gauntlet, compare or goldfish")
	case r.Version != version:
		return nil, fmt.Errorf("this result has version %d, and this Verbatim reads version %d", r.Version, version)
	case err != nil || !r.sound():
		return nil, errors.New("the result is damaged; run its shard again")
	}
	return &r, nil
}

// sound says whether a report can be added to others and settled.
func (r *Report) sound() bool {
	ok := len(r.Decks) > 0 && (r.Shard == nil || r.Shard.valid()) && len(r.Lengths) <= game.MaxTurns+2 &&
		(r.Difference != nil) == (r.Run.Kind == Compare) && (r.Goldfish != nil) == (r.Run.Kind == Goldfish)
	within := func(part, whole int) { ok = ok && part >= 0 && part <= whole && whole <= MaxGames }
	record := func(r *Record) {
		for _, rate := range []Rate{r.All, r.OnPlay, r.OnDraw} {
			within(rate.Wins, rate.Games)
		}
	}
	for _, s := range r.Decks {
		record(&s.Record)
		for _, m := range s.Against {
			record(&m.Record)
			ok = ok && m.Weight > 0 && m.Weight <= 1
		}
		for _, c := range s.Cards {
			within(c.Drawn.Wins, c.Drawn.Games)
			within(s.All.Wins-c.Drawn.Wins, s.All.Games-c.Drawn.Games)
		}
		ok = ok && (r.Difference == nil || len(r.Decks) == 2 && len(s.Against) == len(r.Difference.Against))
	}
	if r.Difference != nil {
		for _, g := range r.Difference.Against {
			within(g.OnlyFirst, g.Pairs)
			within(g.OnlySecond, g.Pairs-g.OnlyFirst)
		}
	}
	return ok
}

// shape is what reports must share to be added.
func (r *Report) shape() []int {
	shape := []int{len(r.Wins)}
	for _, s := range r.Decks {
		shape = append(shape, len(s.Against), len(s.Cards))
	}
	return shape
}

// Merger adds up the shards of one run, in any order.
type Merger struct {
	total *Report
	first string // the source of the first shard
	of    int
	have  map[int]string // sources, by index
}

// Add refuses a shard of another run, and one that it already has. Messages call the shard by its source.
func (m *Merger) Add(source string, r *Report) error {
	shard := Shard{1, 1}
	if r.Shard != nil {
		shard = *r.Shard
	}
	if m.total == nil {
		m.total, m.first, m.of, m.have = r.blank(), source, shard.Of, map[int]string{}
	}
	differ := func(what string, ours, theirs any) error {
		return fmt.Errorf("%s and %s are of different runs: the %s is %v in one and %v in the other", m.first, source, what, ours, theirs)
	}
	switch ours, theirs := m.total.Run, r.Run; {
	case len(r.Missing) > 0:
		return fmt.Errorf("%s is itself a merge; give the files of the shards", source)
	case ours.Kind != theirs.Kind:
		return differ("command", ours.Kind, theirs.Kind)
	case ours.Seed != theirs.Seed:
		return differ("seed", ours.Seed, theirs.Seed)
	case ours.Games != theirs.Games:
		return differ("number of games", ours.Games, theirs.Games)
	case ours.Build != theirs.Build:
		return differ("version of Verbatim", ours.Build, theirs.Build)
	case m.of != shard.Of:
		return differ("number of shards", m.of, shard.Of)
	case ours.ID != theirs.ID || !slices.Equal(m.total.shape(), r.shape()):
		return fmt.Errorf("%s and %s are of different runs: their decks, card data, weights, bots or flags differ", m.first, source)
	}
	if other, twice := m.have[shard.Index]; twice {
		return fmt.Errorf("%s and %s are both shard %v", other, source, shard)
	}
	m.have[shard.Index] = source
	m.total.add(r)
	return nil
}

// Report is the sum of at least one shard, and lists those that are missing.
func (m *Merger) Report() *Report {
	m.total.Missing = nil
	for index := 1; index <= m.of; index++ {
		if _, has := m.have[index]; !has {
			m.total.Missing = append(m.total.Missing, Shard{index, m.of})
		}
	}
	m.total.settle()
	return m.total
}
