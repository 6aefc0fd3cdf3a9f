package lab

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/deck"
)

// Weigh reads a file with a line for each rival: its name and its weight, in either order. It gives the field without
// the rivals whose weight is 0, and a note for each line that has a number and names no rival.
func Weigh(field []Rival, from io.Reader, source string) (weighed []Rival, notes []string, err error) {
	text, err := deck.ReadText(from, source)
	if err != nil {
		return nil, nil, err
	}
	named := rivalsByName(field)
	weighed = slices.Clone(field)
	lines := make([]int, len(field)) // that gave each its weight
	number := 0
	for line := range strings.Lines(text) {
		number++
		rivals, figure := splitWeight(strings.TrimSpace(line), named)
		where := fmt.Sprintf("%s:%d", source, number)
		switch {
		case len(rivals) == 0 && strings.ContainsAny(line, "0123456789") && len(notes) < maxNotes:
			notes = append(notes, where+": left out, as it is not a deck of the field and one number")
		case len(rivals) == 0:
		case len(rivals) > 1:
			return nil, notes, fmt.Errorf("%s: this could be %s or %s; write the whole name", where, field[rivals[0]].Name, field[rivals[1]].Name)
		case lines[rivals[0]] != 0:
			return nil, notes, fmt.Errorf("%s: %s already has a weight, on line %d", where, field[rivals[0]].Name, lines[rivals[0]])
		default:
			if weighed[rivals[0]].Weight, err = readWeight(figure); err != nil {
				return nil, notes, fmt.Errorf("%s: %w", where, err)
			}
			lines[rivals[0]] = number
		}
	}
	var unweighed []string
	for i, rival := range field {
		if lines[i] == 0 {
			unweighed = append(unweighed, rival.Name)
		}
	}
	if len(unweighed) > 0 {
		return nil, notes, fmt.Errorf(`%s has no weight for %s; give each deck a line with only its name and one number, such as "%s, 10", or 0 to leave it out`,
			source, strings.Join(unweighed, ", "), unweighed[0])
	}
	return slices.DeleteFunc(weighed, func(r Rival) bool { return r.Weight == 0 }), notes, nil
}

const maxNotes = 20

// bare is a name without its case, accents, spaces and punctuation.
func bare(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return -1
	}, card.Key(name))
}

// rivalsByName knows each rival by its name, and by its file's unless that is another's name.
func rivalsByName(field []Rival) map[string][]int {
	named, whole := map[string][]int{}, map[string]bool{}
	for i, rival := range field {
		named[bare(rival.Name)], whole[bare(rival.Name)] = append(named[bare(rival.Name)], i), true
	}
	for i, rival := range field {
		for _, other := range []string{path.Base(rival.Name), path.Base(rival.Name) + path.Ext(rival.Deck.Source), rival.Name + path.Ext(rival.Deck.Source), rival.Deck.Source} {
			if key := bare(other); !whole[key] && !slices.Contains(named[key], i) {
				named[key] = append(named[key], i)
			}
		}
	}
	return named
}

var (
	figurePattern = regexp.MustCompile(`^[-+]?(\d[\d.,]*|[.,]\d+)([eE][-+]?\d+)?\s*%?$`)
	thousands     = regexp.MustCompile(`^[1-9]\d{0,2},\d{3}$`)
)

// splitWeight finds the separator that leaves a rival's name and a figure.
func splitWeight(line string, named map[string][]int) (rivals []int, figure string) {
	var ways [][]string
	for _, separator := range "\t;|,=:" {
		reader := csv.NewReader(strings.NewReader(line))
		reader.Comma, reader.TrimLeadingSpace = separator, separator != '\t'
		cells, _ := reader.Read()
		ways = append(ways, slices.DeleteFunc(cells, func(cell string) bool { return strings.TrimSpace(cell) == "" }))
	}
	if words := strings.Fields(strings.ReplaceAll(line, " %", "%")); len(words) > 1 {
		last := len(words) - 1
		ways = append(ways, []string{strings.Join(words[:last], " "), words[last]}, []string{words[0], strings.Join(words[1:], " ")})
	}
	for _, cells := range ways {
		for i := 0; len(cells) == 2 && i < 2; i++ {
			if rivals, figure := named[bare(cells[i])], strings.TrimSpace(cells[1-i]); len(rivals) > 0 && figurePattern.MatchString(figure) {
				return rivals, figure
			}
		}
	}
	return nil, ""
}

func readWeight(figure string) (float64, error) {
	figure = strings.TrimSpace(strings.TrimSuffix(figure, "%"))
	if thousands.MatchString(figure) {
		return 0, errors.New(figure + " could have a decimal comma or a thousands separator; write it without the comma")
	}
	weight, err := strconv.ParseFloat(strings.Replace(figure, ",", ".", 1), 64)
	if err != nil || weight < 0 || weight > maxWeight {
		return 0, fmt.Errorf("%s is no weight; write a number from 0 to %.0f, without thousands separators", figure, maxWeight)
	}
	return weight, nil
}
