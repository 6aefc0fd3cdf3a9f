package oracle

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync"
)

// category is a kind of phrase, such as a noun or a cost. All its rules yield one Go type.
type category struct {
	name   string
	id     int
	yields reflect.Type
	rules  []*rule

	// A settled category has its meaning decided as soon as it is bound, so that the readings of one sentence do not
	// multiply those of the next.
	settled bool

	// What an incidental category mentions is a pronoun's last resort: "it" is seldom a thing named inside an amount.
	incidental bool

	// element is set for a list, whose rules give an element and then, perhaps, the rest of the list.
	element *category

	forCards productions
	private  productions // those that only the prelude may use
	scanners []*rule
}

// rule is a pattern and the constructor of its meaning. docs/extending.md describes both.
type rule struct {
	category *category
	pattern  string
	build    any // a function, a constant, or nil to pass on the only phrase
	scan     func(p *passage, at int, found func(length int, value any))

	cost    int
	private bool

	productions []*production
	label       string // what name gives

	fn        reflect.Value
	params    []reflect.Type // one for each capture
	wantScope bool
	constant  bool
}

// name identifies the rule to people and tools.
func (r *rule) name() string { return r.label }

// reluctantly makes the rule lose to a reading of the same words that does without it.
func (r *rule) reluctantly() *rule { r.cost++; return r }

// inPrelude keeps the rule for the prelude, which needs to say things that no card does.
func (r *rule) inPrelude() *rule { r.private = true; return r }

var categories []*category

// newCategory declares a kind of phrase whose meaning is a T. Patterns mention it as {name}.
func newCategory[T any](name string) *category { return declare(name, reflect.TypeFor[T]()) }

func declare(name string, yields reflect.Type) *category {
	c := &category{name: name, id: len(categories), yields: yields}
	categories = append(categories, c)
	return c
}

func (c *category) settle() *category { c.settled = true; return c }

func (c *category) aside() *category { c.incidental = true; return c }

// rule adds a pattern. Build takes an optional *scope and then one argument for each capture of the pattern: the
// phrase's meaning or, as a phrase[T], the phrase itself to be bound later.
func (c *category) rule(pattern string, build any) *rule {
	r := &rule{category: c, pattern: pattern, build: build, label: c.name + ": " + pattern}
	c.rules = append(c.rules, r)
	return r
}

// scan adds a class of words that cannot be listed, such as numbers. It reports each phrase that starts at a token.
func scan[T any](c *category, name string, f func(p *passage, at int, found func(length int, value T))) {
	if reflect.TypeFor[T]() != c.yields {
		panic("oracle: " + name + " does not yield a " + c.yields.String())
	}
	c.rule("‹"+name+"›", nil).scan = func(p *passage, at int, found func(int, any)) {
		f(p, at, func(length int, value T) { found(length, value) })
	}
}

// word adds a class of single words.
func word[T any](c *category, name string, f func(token) (T, bool)) {
	if reflect.TypeFor[T]() != c.yields {
		panic("oracle: " + name + " does not yield a " + c.yields.String())
	}
	c.rule("‹"+name+"›", nil).scan = func(p *passage, at int, found func(int, any)) {
		if value, ok := f(p.tokens[at]); ok {
			found(1, value)
		}
	}
}

var categoryNamed = map[string]*category{}

// prepare turns the rules into tables, once. A fault in a rule is a panic, which any test finds.
var prepare = sync.OnceFunc(func() {
	for _, c := range categories {
		if categoryNamed[c.name] != nil {
			panic("oracle: two categories are named " + c.name)
		}
		categoryNamed[c.name] = c
	}
	loadPrelude()
	for next := 0; next < len(categories); { // lists are declared as patterns mention them
		c := categories[next]
		next++
		for _, r := range c.rules {
			if err := r.prepare(); err != nil {
				panic(fmt.Sprintf("oracle: rule %q: %v", r.name(), err))
			}
		}
	}
	done := map[*category]bool{}
	for _, c := range categories {
		checkLeftRecursion(c, nil, done)
	}
})

func (r *rule) prepare() error {
	c := r.category
	if r.scan != nil {
		c.scanners = append(c.scanners, r)
		return nil
	}
	list, captures, err := expand(r)
	if err != nil {
		return err
	}
	r.productions = list
	for _, p := range list {
		switch {
		case len(p.items) == 0:
			return fmt.Errorf("it can match no words at all")
		case r.private:
			c.private.insert(p)
		default:
			c.forCards.insert(p)
		}
	}
	if c.element != nil {
		return nil
	}
	return r.checkTypes(captures)
}

func (r *rule) checkTypes(captures []reflect.Type) error {
	want := r.category.yields
	switch build := r.build.(type) {
	case definition:
		return nil
	case nil:
		if len(captures) != 1 || !captures[0].AssignableTo(want) {
			return fmt.Errorf("with no constructor it must capture one %v", want)
		}
		r.params = captures
		return nil
	default:
		r.fn = reflect.ValueOf(build)
	}
	t := r.fn.Type()
	if r.constant = t.Kind() != reflect.Func || t == want; r.constant {
		if len(captures) > 0 || !t.AssignableTo(want) {
			return fmt.Errorf("a constant must be a %v, with nothing captured", want)
		}
		return nil
	}
	r.params = slices.Collect(t.Ins())
	if r.wantScope = len(r.params) > 0 && r.params[0] == reflect.TypeFor[*scope](); r.wantScope {
		r.params = r.params[1:]
	}
	if t.NumOut() != 1 || !t.Out(0).AssignableTo(want) || len(r.params) != len(captures) {
		return fmt.Errorf("its constructor must take %v and return %v", captures, want)
	}
	for i, param := range r.params {
		if !captures[i].AssignableTo(meaningOf(param)) {
			return fmt.Errorf("capture %d is a %v, not a %v", i+1, captures[i], param)
		}
	}
	return nil
}

// meaningOf is the type that a parameter has once its phrases are bound.
func meaningOf(param reflect.Type) reflect.Type {
	switch {
	case isPhrase(param):
		return reflect.Zero(param).Interface().(unbound).yields()
	case param.Kind() == reflect.Slice && isPhrase(param.Elem()):
		return reflect.SliceOf(meaningOf(param.Elem()))
	}
	return param
}

// checkLeftRecursion rejects a category that can start with itself by way of another, which the parser cannot read.
func checkLeftRecursion(c *category, path []string, done map[*category]bool) {
	if slices.Contains(path, c.name) {
		panic("oracle: indirect left recursion: " + strings.Join(append(path, c.name), " → "))
	}
	if done[c] {
		return
	}
	for _, b := range slices.Concat(c.forCards.start.phrases, c.private.start.phrases) {
		checkLeftRecursion(b.category, append(path, c.name), done)
	}
	done[c] = true
}

// lookup finds the category that a pattern mentions. It declares a list when one is first mentioned: "mode+" is one or
// more in a row; "noun;or" is "A or B" or "A, B, or C"; and "noun,or" is that or one noun alone.
func lookup(name string) (*category, error) {
	if c := categoryNamed[name]; c != nil {
		return c, nil
	}
	cut := strings.IndexAny(name, "+,;")
	if cut < 0 || categoryNamed[name[:cut]] == nil {
		return nil, fmt.Errorf("no category is named %q", name)
	}
	base, conjunction := name[:cut], strings.TrimSuffix(name[cut+1:], "…")
	c := declare(name, reflect.SliceOf(categoryNamed[base].yields))
	c.element, categoryNamed[name] = categoryNamed[base], c
	pattern := "@ [& @]|@, {" + base + "," + conjunction + "…}"
	switch {
	case name[cut] == '+':
		pattern = "@ [{" + name + "}]"
	case name[cut] == ';':
		pattern = "@ & @|@, {" + base + "," + conjunction + "…}"
	case strings.HasSuffix(name, "…"): // the end of a list of three or more
		pattern = "@, (& @|{" + name + "})"
	}
	c.rule(strings.NewReplacer("@", "{"+base+"}", "&", conjunction).Replace(pattern), nil)
	return c, nil
}
