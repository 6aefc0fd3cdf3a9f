package card

import (
	"bytes"
	"embed"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"go.yaml.in/yaml/v4"
)

//go:embed starter/*.yaml
var starterFiles embed.FS

// Copies is a number of copies of one card.
type Copies struct {
	Count     int
	Name      string
	Commander bool
}

// starterFile is a file in starter/: a deck, or with no counts just cards.
type starterFile struct {
	Commander string         `yaml:"commander"`
	Also      map[string]int `yaml:"also"` // cards of other files

	Cards []struct {
		MadeUp `yaml:",inline"`
		Count  int `yaml:"count"`
	} `yaml:"cards"`
}

type starterSet struct {
	cards []*Card
	decks map[string][]Copies
}

// StarterDecks names the built-in decks.
func StarterDecks() []string {
	return []string{"white", "blue", "black", "red", "green", "trostani", "kess"}
}

// StarterDeck lists the built-in deck with this name, in any letter case.
func StarterDeck(name string) ([]Copies, bool) {
	list, ok := starters().decks[strings.ToLower(name)]
	return slices.Clone(list), ok
}

var starters = sync.OnceValue(func() starterSet {
	set := starterSet{decks: map[string][]Copies{}}
	for _, name := range append(StarterDecks(), "colorless") {
		if err := set.read(name); err != nil {
			panic(fmt.Sprintf("starter/%s.yaml: %v", name, err))
		}
	}
	return set
})

func (s *starterSet) read(name string) error {
	data, err := starterFiles.ReadFile("starter/" + name + ".yaml")
	if err != nil {
		return err
	}
	var file starterFile
	decoder := yaml.NewDecoder(bytes.NewReader(data))
	decoder.KnownFields(true)
	if err := decoder.Decode(&file); err != nil {
		return err
	}
	for _, item := range file.Cards {
		c, err := item.Card()
		if err != nil {
			return err
		}
		s.cards = append(s.cards, c)
		if leads := c.Name == file.Commander; leads || item.Count > 0 {
			s.decks[name] = append(s.decks[name], Copies{max(item.Count, 1), c.Name, leads})
		}
	}
	for _, other := range slices.Sorted(maps.Keys(file.Also)) {
		s.decks[name] = append(s.decks[name], Copies{Count: file.Also[other], Name: other})
	}
	return nil
}
