package oracle

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
)

// production is one way to write a rule's pattern, with no choices left in it.
type production struct {
	rule  *rule
	items []item
	flags uint32 // the captures that are flags, and whose words are present
	verb  form   // the forms that its inflected verb could be; 0 if it has none
	rank  int    // in its category: those that start with a word, with another category, and with itself, each as written
}

// item is a word or, if category is set, a phrase.
type item struct {
	word     string
	category *category
	capture  int
}

// expander reads the notation of patterns:
//
//	{noun}  a phrase, captured     {noun+} {noun,or} {noun;or}  a list of them, captured
//	(a|b)   either                 [a]  optional      [?a]  optional, captured as a bool
//	card(s) either spelling        <draw>  a verb that agrees with the scope's subject
type expander struct {
	rest     string
	captures []reflect.Type
	err      error
}

func expand(r *rule) ([]*production, []reflect.Type, error) {
	x := &expander{rest: r.pattern}
	var list []*production
	for _, p := range x.alternatives() {
		p.rule = r
		list = append(list, &p)
	}
	if x.rest != "" && x.err == nil {
		x.err = fmt.Errorf("unexpected %q", x.rest)
	}
	return list, x.captures, x.err
}

func (x *expander) skip(prefix string) bool {
	rest, ok := strings.CutPrefix(x.rest, prefix)
	x.rest = rest
	return ok
}

func (x *expander) expect(closer string) {
	if !x.skip(closer) && x.err == nil {
		x.err = fmt.Errorf("%q is missing", closer)
	}
}

func (x *expander) upTo(closers string) string {
	i := strings.IndexAny(x.rest, closers)
	if i < 0 {
		i = len(x.rest)
	}
	text := x.rest[:i]
	x.rest = x.rest[i:]
	return text
}

func (x *expander) alternatives() []production {
	list := x.sequence()
	for x.skip("|") {
		list = append(list, x.sequence()...)
	}
	return list
}

func (x *expander) sequence() []production {
	list := []production{{}}
	for x.rest != "" && !strings.ContainsAny(x.rest[:1], "|)]") {
		if x.skip(" ") {
			continue
		}
		var longer []production
		parts := x.part()
		for _, a := range list {
			for _, b := range parts {
				longer = append(longer, production{items: slices.Concat(a.items, b.items), flags: a.flags | b.flags, verb: a.verb | b.verb})
			}
		}
		list = longer
	}
	return list
}

func (x *expander) capture(t reflect.Type) int {
	x.captures = append(x.captures, t)
	return len(x.captures) - 1
}

func (x *expander) part() []production {
	switch {
	case x.skip("("):
		defer x.expect(")")
		return x.alternatives()
	case x.skip("[?"):
		defer x.expect("]")
		flag := uint32(1) << x.capture(reflect.TypeFor[bool]())
		list := x.alternatives()
		for i := range list {
			list[i].flags |= flag
		}
		return append(list, production{})
	case x.skip("["):
		defer x.expect("]")
		return append(x.alternatives(), production{})
	case x.skip("<"):
		defer x.expect(">")
		var list []production
		for _, spelling := range conjugate(x.upTo(">")) {
			list = append(list, production{items: []item{{word: spelling.word}}, verb: spelling.forms})
		}
		return list
	case x.skip("{"):
		defer x.expect("}")
		name := x.upTo("}")
		if name != strings.ToLower(name) || len(name) < 3 { // a symbol, such as {T}
			return []production{literal("{" + name + "}")}
		}
		c, err := lookup(name)
		if err != nil {
			x.err = err
			return nil
		}
		return []production{{items: []item{{category: c, capture: x.capture(c.yields)}}}}
	case x.skip(`\`):
		defer func() { x.rest = x.rest[1:] }()
		return []production{literal(x.rest[:1])}
	}
	text := x.upTo(" ()[]{<|")
	if x.skip("(s)") {
		return []production{literal(text), literal(withS(text))}
	}
	return []production{literal(text)}
}

func literal(text string) production {
	var p production
	for _, t := range lex(text) {
		p.items = append(p.items, item{word: t.word})
	}
	return p
}
