package main

import (
	"go/parser"
	"go/token"
	"io"
	"math"
	"math/rand/v2"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/verbatim-mtg/verbatim/internal/bot"
)

func tune(t *testing.T, args ...string) (string, error) {
	t.Helper()
	t.Setenv("VERBATIM_HOME", t.TempDir())
	t.Setenv("VERBATIM_CARDS", "")
	var out strings.Builder
	err := run(args, &out, io.Discard)
	return out.String(), err
}

func TestMatchCancelsTheLuckOfTheDeal(t *testing.T) {
	for bots, want := range map[[2]string]string{
		{"heuristic", "heuristic"}: `(?m)^heuristic +15 +50\.0% .*\nheuristic +15 `,
		{"random", "heuristic"}:    `(?m)^random +[0-5] .*\nheuristic +(2[5-9]|30) `,
	} {
		out, err := tune(t, "match", bots[0], bots[1], "red", "green", "white", "--games", "30")
		if err != nil || !regexp.MustCompile(want).MatchString(out) {
			t.Errorf("%v: %v\n%s", bots, err, out)
		}
	}
}

func TestBadInputIsRefused(t *testing.T) {
	for args, want := range map[string]string{
		"match search heuristic red green --games 3":  "must be even",
		"match clever heuristic red green":            "no bot named",
		"match random:5 heuristic red green":          "only search has a budget",
		"match search:0 heuristic red green":          "only search has a budget",
		"match random heuristic red":                  "no other deck",
		"match random heuristic red purple":           "no such file",
		"match random heuristic red --held-out":       "no deck is held out",
		"fit red":                                     "no deck is held out",
		"fit red green --games 99999999":              "--games must be",
		"fit red green --games 100 --out /no/such.go": "no such file",
	} {
		if _, err := tune(t, strings.Fields(args)...); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v, want %q", args, err, want)
		}
	}
}

func TestFitWritesGo(t *testing.T) {
	path := filepath.Join(t.TempDir(), "weights.go")
	out, err := tune(t, "fit", "red", "green", "--games", "100", "--out", path)
	if err != nil || !regexp.MustCompile(`held out +1 +\d+ +0\.\d+ +\d\.\d+`).MatchString(out) {
		t.Fatalf("%v\n%s", err, out)
	}
	if file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.ParseComments); err != nil || len(file.Comments) != 1+bot.NumFeatures {
		t.Errorf("the file does not have a line for each feature: %v", err)
	}
}

func TestRegressionFindsPlantedWeights(t *testing.T) {
	planted := bot.Weights{1: {30_000, 10_000}, 2: {5_000, 20_000}, 3: {-10_000, -10_000}}
	chance, samples := rand.New(rand.NewPCG(1, 2)), make([]sample, 20_000)
	for i := range samples {
		s := &samples[i]
		for f := 1; f <= 3; f++ {
			s.sides[0][f], s.sides[1][f] = chance.IntN(10), chance.IntN(10)
		}
		s.won = chance.Float64() < 1/(1+math.Exp(-float64(planted.Lead(&s.sides))/bot.LeadUnit))
	}
	found := regress(samples)
	for side := range 2 {
		for f := 1; f <= 2; f++ {
			if miss := found[f][side] - planted[f][side]; miss < -3000 || miss > 3000 {
				t.Errorf("feature %d has the weights %v, want about %v", f, found[f], planted[f])
			}
		}
		if w := found[3][side]; w <= 0 || w > 1000 {
			t.Errorf("a harmful feature has the weight %d, not its floor", w)
		}
	}
}
