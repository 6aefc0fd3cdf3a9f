package mtg

import (
	"fmt"
	"math/bits"
	"strconv"
	"strings"
)

// ManaTypes is a set of the six types of mana (CR 106.1b). The coloured ones share their bits with Colors.
type ManaTypes uint8

// The types of mana.
const (
	ManaW ManaTypes = 1 << iota
	ManaU
	ManaB
	ManaR
	ManaG
	ManaC

	AnyColor = ManaTypes(AllColors)
	AnyMana  = AnyColor | ManaC

	// NumManaTypes sizes arrays that are indexed by ManaTypes.Index.
	NumManaTypes = 6
)

var manaLetters = []string{"W", "U", "B", "R", "G", "C"}

// ParseManaType reads one of the letters W, U, B, R, G and C.
func ParseManaType(letter string) (ManaTypes, bool) {
	bit, ok := bitNamed(letter, manaLetters)
	return ManaTypes(bit), ok
}

// Index is the position, in the order WUBRGC, of the first type in the set.
func (m ManaTypes) Index() int { return bits.TrailingZeros8(uint8(m)) }

// Count is the number of types in the set.
func (m ManaTypes) Count() int { return bits.OnesCount8(uint8(m)) }

// Colors are the colours among the types.
func (m ManaTypes) Colors() Colors { return Colors(m & AnyColor) }

func (m ManaTypes) String() string { return "{" + m.letters() + "}" }

func (m ManaTypes) letters() string { return strings.Join(bitWords(uint32(m), manaLetters), "/") }

// MarshalText writes the types as one symbol.
func (m ManaTypes) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// Symbol is one mana symbol (CR 107.4). A symbol with both Types and Generic, such as {2/W}, is paid with either.
type Symbol struct {
	Generic   int32
	Types     ManaTypes
	Phyrexian bool
	Snow      bool
	X         bool
}

// maxGeneric bounds a generic symbol; the largest printed is {1000000}.
const maxGeneric = 1_000_000

// ParseSymbol reads the inside of a mana symbol, such as "2/W".
func ParseSymbol(inside string) (Symbol, bool) {
	switch strings.ToUpper(inside) {
	case "X":
		return Symbol{X: true}, true
	case "S":
		return Symbol{Snow: true}, true
	}
	var s Symbol
	parts := strings.Split(inside, "/")
	for i, part := range parts {
		if t, ok := ParseManaType(part); ok && s.Types&t == 0 {
			s.Types |= t
		} else if n, err := strconv.ParseUint(part, 10, 31); err == nil && i == 0 && n <= maxGeneric {
			s.Generic = int32(n)
		} else if strings.EqualFold(part, "P") && i == len(parts)-1 && s.Types != 0 {
			s.Phyrexian = true
		} else {
			return Symbol{}, false
		}
	}
	return s, true
}

func (s Symbol) String() string {
	switch {
	case s.X:
		return "{X}"
	case s.Snow:
		return "{S}"
	case s.Types == 0:
		return fmt.Sprintf("{%d}", s.Generic)
	case s.Generic > 0:
		return fmt.Sprintf("{%d/%s}", s.Generic, s.Types.letters())
	case s.Phyrexian:
		return "{" + s.Types.letters() + "/P}"
	}
	return s.Types.String()
}

// Cost is a mana cost. An empty Cost is no cost at all, which cannot be paid (CR 118.6); {0} has one symbol.
type Cost []Symbol

// ParseCost reads a run of mana symbols, such as "{2}{W/U}".
func ParseCost(text string) (Cost, error) {
	var cost Cost
	for rest := strings.TrimSpace(text); rest != ""; {
		inside, after, closed := strings.Cut(rest, "}")
		inside, opened := strings.CutPrefix(inside, "{")
		symbol, ok := ParseSymbol(inside)
		if !opened || !closed || !ok {
			return nil, fmt.Errorf("%q is not a mana cost; write symbols in braces, as in {2}{W}", text)
		}
		cost, rest = append(cost, symbol), strings.TrimSpace(after)
	}
	return cost, nil
}

// Value is the mana value, with X as 0 (CR 202.3).
func (c Cost) Value() int {
	total := 0
	for _, s := range c {
		switch {
		case s.Generic > 0:
			total += int(s.Generic)
		case s.Types != 0 || s.Snow:
			total++
		}
	}
	return total
}

// Colors are the colours of the symbols (CR 202.2).
func (c Cost) Colors() Colors {
	var colors Colors
	for _, s := range c {
		colors |= s.Types.Colors()
	}
	return colors
}

// Xs counts the {X} symbols.
func (c Cost) Xs() int {
	n := 0
	for _, s := range c {
		if s.X {
			n++
		}
	}
	return n
}

func (c Cost) String() string {
	var b strings.Builder
	for _, s := range c {
		b.WriteString(s.String())
	}
	return b.String()
}

// MarshalText writes the cost as it is printed.
func (c Cost) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// ColorsIn is the colours of the mana symbols in a piece of card text.
func ColorsIn(text string) Colors {
	var colors Colors
	for _, piece := range strings.Split(text, "{")[1:] {
		inside, _, _ := strings.Cut(piece, "}")
		if s, ok := ParseSymbol(inside); ok {
			colors |= s.Types.Colors()
		}
	}
	return colors
}
