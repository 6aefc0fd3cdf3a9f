package mtg

import (
	"math/bits"
	"strings"
)

// Colors is a set of colours (CR 105.1). The empty set is colourless.
type Colors uint8

// The five colours, in the order of their mana types.
const (
	White Colors = 1 << iota
	Blue
	Black
	Red
	Green

	AllColors = White | Blue | Black | Red | Green
)

var colorNames = []string{"white", "blue", "black", "red", "green"}

// ParseColor reads a colour word, such as "blue".
func ParseColor(word string) (Colors, bool) {
	bit, ok := bitNamed(word, colorNames)
	return Colors(bit), ok
}

// Count is the number of colours in the set.
func (c Colors) Count() int { return bits.OnesCount8(uint8(c)) }

// Words names each colour in the set.
func (c Colors) Words() []string { return bitWords(uint32(c), colorNames) }

func (c Colors) String() string {
	if c == 0 {
		return "colorless"
	}
	return strings.Join(c.Words(), " and ")
}

// MarshalText writes the colours as words.
func (c Colors) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

const colorLetters = "WUBRG"

// Letters is the set as capital letters, in the order WUBRG.
func (c Colors) Letters() (letters string) {
	for i := range len(colorLetters) {
		if c&(White<<i) != 0 {
			letters += colorLetters[i : i+1]
		}
	}
	return letters
}

// ColorsOfLetters is the colours whose capital letters are in a text, and whether it has nothing else.
func ColorsOfLetters(text string) (colors Colors, only bool) {
	for i, letter := range colorLetters {
		if strings.ContainsRune(text, letter) {
			colors |= White << i
		}
	}
	return colors, strings.Trim(text, colorLetters) == ""
}
