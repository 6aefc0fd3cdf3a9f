package scenario

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"
)

// decoder reads typed values from YAML nodes. It keeps the first error, and reads nothing after it.
type decoder struct{ err error }

func (d *decoder) failf(n *yaml.Node, format string, args ...any) {
	if d.err == nil {
		d.err = fmt.Errorf("line %d: %s", n.Line, fmt.Sprintf(format, args...))
	}
}

// byLine words a fault in the YAML itself as the decoder words its own.
func byLine(err error) (line int, worded error) {
	fault, ok := errors.AsType[*yaml.LoadError](err)
	if !ok || fault.Mark.Line == 0 {
		return 0, err
	}
	// What is missing at the end of a list or a quotation is noticed only later.
	if open := fault.ContextMark.Line; open > 0 && open < fault.Mark.Line && !strings.Contains(fault.ContextMsg, "block") {
		return open, fmt.Errorf("line %d: this is not YAML: %s, %s by line %d", open, fault.ContextMsg, fault.Message, fault.Mark.Line)
	}
	line = fault.Mark.Line
	return line, fmt.Errorf("line %d: this is not YAML: %s; check the indentation, and quote text that has a colon, brace or @", line, fault.Message)
}

// expandAliases puts each alias's value in its place. It returns false if that makes more than the allowed number of
// values, or nests them too deeply, as an alias inside its own anchor does.
func expandAliases(n *yaml.Node, allowed *int, depth int) bool {
	if *allowed--; *allowed < 0 || depth > MaxDepth {
		return false
	}
	for i, child := range n.Content {
		if child.Kind == yaml.AliasNode {
			n.Content[i] = child.Alias
		}
		if !expandAliases(n.Content[i], allowed, depth+1) {
			return false
		}
	}
	return true
}

// written is a value on one line, for messages.
func written(n *yaml.Node) string {
	var parts []string
	if n.Kind == yaml.MappingNode {
		for i := 0; i+1 < len(n.Content); i += 2 {
			parts = append(parts, written(n.Content[i])+": "+written(n.Content[i+1]))
		}
		return "{" + strings.Join(parts, ", ") + "}"
	}
	if n.Kind == yaml.SequenceNode {
		for _, child := range n.Content {
			parts = append(parts, written(child))
		}
		return "[" + strings.Join(parts, ", ") + "]"
	}
	return n.Value
}

func wordOf(n *yaml.Node) word { return word{written(n), n.Line} }

func isNull(n *yaml.Node) bool { return n.Kind == yaml.ScalarNode && n.ShortTag() == "!!null" }

// pairs visits the keys and values of a mapping.
func (d *decoder) pairs(n *yaml.Node, what string, visit func(key, value *yaml.Node)) {
	if n.Kind != yaml.MappingNode {
		d.failf(n, "%s is written as {key: value, …}, not as %q", what, written(n))
	}
	for i := 0; i+1 < len(n.Content) && d.err == nil; i += 2 {
		visit(n.Content[i], n.Content[i+1])
	}
}

// fields is the keys that a mapping may have, and how to read each.
type fields map[string]func(*yaml.Node)

// mapping reads a mapping whose keys are fixed, and returns the values that it had.
func (d *decoder) mapping(n *yaml.Node, what string, known fields) map[string]*yaml.Node {
	given := map[string]*yaml.Node{}
	d.pairs(n, what, func(k, value *yaml.Node) {
		key := strings.ToLower(k.Value)
		switch read := known[key]; {
		case read == nil:
			d.failf(k, "%s has no key %q; its keys are %s, and text with a comma, colon or brace needs quotes",
				what, written(k), strings.Join(slices.Sorted(maps.Keys(known)), ", "))
		case given[key] != nil:
			d.failf(k, "%s has the key %q twice", what, key)
		default:
			given[key] = value
			read(value)
		}
	})
	return given
}

// require fails unless a mapping had all these keys.
func (d *decoder) require(n *yaml.Node, what string, given map[string]*yaml.Node, keys ...string) {
	for _, key := range keys {
		if given[key] == nil {
			d.failf(n, "%s needs the key %q", what, key)
		}
	}
}

// listOf reads a list. A single value is a list of one, and no value is an empty list.
func listOf[T any](d *decoder, n *yaml.Node, read func(*yaml.Node) T) []T {
	nodes := n.Content
	if n.Kind != yaml.SequenceNode && !isNull(n) {
		nodes = []*yaml.Node{n}
	}
	var values []T
	for _, child := range nodes {
		if d.err == nil {
			values = append(values, read(child))
		}
	}
	return values
}

func (d *decoder) text(n *yaml.Node) string {
	text := strings.TrimSpace(n.Value)
	switch {
	case n.Kind != yaml.ScalarNode:
		d.failf(n, "expected text, not %s; text with a comma, colon or brace needs quotes", written(n))
	case text == "":
		d.failf(n, "a value is missing")
	}
	return text
}

func (d *decoder) integer(n *yaml.Node, least, most int) int {
	i, err := strconv.Atoi(n.Value)
	if err != nil || i < least || i > most {
		d.failf(n, "expected a whole number from %d to %d, not %q", least, most, written(n))
		return least
	}
	return i
}

// oneOf reads one of the words, in any letter case, and returns its index.
func (d *decoder) oneOf(n *yaml.Node, words ...string) int {
	i := slices.Index(words, strings.ToLower(n.Value))
	if i < 0 {
		d.failf(n, "expected one of %s, not %q", strings.Join(words, ", "), written(n))
	}
	return max(i, 0)
}

func (d *decoder) boolean(n *yaml.Node) bool { return d.oneOf(n, "true", "false") == 0 }
