package oracle

import (
	"embed"
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

//go:embed prelude/*.txt
var preludeFiles embed.FS

// definition is an entry of the prelude, as the constructor of the rule that its heading becomes:
//
//	keyword equip: equip {keyword cost}
//		$keyword-cost: Attach ~ to target creature you control. Activate only as a sorcery.
//
// The heading gives a kind, a name and a pattern. In the indented lines, $x stands for the phrase captured as {x}.
type definition struct{ *entry }

type entry struct {
	kind, name string
	lines      []func() *node // parsed when first used
}

// definers says, for each kind of entry, which category its heading joins, which category reads its lines, and how
// the meaning is put together. An entry of any other kind is a paraphrase: the kind is the category of both.
var definers = map[string]definer{}

type definer struct {
	heading, lines *category
	build          func(s *scope, name string, lines []*node, args []argument) any
}

// argument is a phrase that a heading captured.
type argument struct {
	parameter string // such as "$cost"
	node      *node
	outer     []argument // the arguments of the text in which the phrase stands
	value     any        // its meaning, if it is bound already
}

var headingLine = regexp.MustCompile(`^(\S+)(?: ([^:]+))?: (.+)$`)

// loadPrelude adds a rule for each entry.
func loadPrelude() {
	files, _ := fs.Glob(preludeFiles, "prelude/*.txt")
	for _, file := range files {
		text, _ := preludeFiles.ReadFile(file)
		var current *entry
		for i, line := range strings.Split(string(text), "\n") {
			where, trimmed := fmt.Sprintf("%s:%d", file, i+1), strings.TrimSpace(line)
			switch {
			case trimmed == "" || trimmed[0] == '#':
			case line[0] == '\t' && current != nil:
				current.lines = append(current.lines, preludeLine(definerOf(current.kind).lines, trimmed, where))
			default:
				current = addEntry(trimmed, where)
			}
		}
	}
}

func addEntry(line, where string) *entry {
	m := headingLine.FindStringSubmatch(line)
	if m == nil || definerOf(m[1]).heading == nil {
		panic("oracle: " + where + ": a heading is a kind or category, a name, a colon and a pattern")
	}
	e := &entry{kind: m[1], name: m[2]}
	if e.kind == "subtype" {
		kind, _ := mtg.ParseType(e.name)
		if kind == mtg.Creature {
			kind = mtg.CreatureKind
		}
		for name := range strings.FieldsSeq(m[3]) {
			if _, err := mtg.LearnSubtype(name, kind); err != nil {
				panic("oracle: " + where + ": " + err.Error())
			}
		}
		return nil
	}
	if e.kind == "keyword" {
		keywordNames[e.name] = true
	}
	definerOf(e.kind).heading.rule(m[3], definition{e})
	return e
}

func definerOf(kind string) definer {
	if d, ok := definers[kind]; ok {
		return d
	}
	c := categoryNamed[strings.ReplaceAll(kind, "-", " ")]
	return definer{c, c, paraphrase}
}

// preludeLine parses a line when it is first needed. A line that cannot be read is a panic, which a test finds.
func preludeLine(c *category, text, where string) func() *node {
	return sync.OnceValue(func() *node {
		p := &passage{text: text, tokens: closeQuotes(lex(text)), prelude: true}
		work := budget(maxWork)
		n, stopped := parse(c, p, &work)
		if n == nil {
			panic(fmt.Sprintf("oracle: %s: reading stopped at %q", where, p.words(stopped, len(p.tokens))))
		}
		return n
	})
}

func (d definition) expand(s *scope, r *reading) any {
	var args []argument
	for _, n := range r.phrases {
		first := "$" + strings.ReplaceAll(n.category.name, " ", "-")
		name := first
		for i := 2; slices.ContainsFunc(args, func(a argument) bool { return a.parameter == name }); i++ {
			name = first + strconv.Itoa(i)
		}
		args = append(args, argument{parameter: name, node: n, outer: s.args})
	}
	outer, site := s.args, s.site
	if !s.at.passage.prelude {
		s.site = s.at
	}
	defer func() { s.args, s.site = outer, site }()
	return definerOf(d.kind).build(s, d.name, mapped(d.lines, func(line func() *node) *node { return line() }), args)
}

// argument binds a parameter where it stands, as if its words had been written there.
func (s *scope) argument(parameter string) any {
	i := slices.IndexFunc(s.args, func(a argument) bool { return a.parameter == parameter })
	s.need(i >= 0, "the definition uses a parameter that its heading lacks")
	a, inner := s.args[i], s.args
	if a.value != nil {
		return a.value
	}
	s.args = a.outer
	defer func() { s.args = inner }()
	return s.bind(a.node)
}

// paraphrase reads an entry's one line in place of its heading.
func paraphrase(s *scope, _ string, lines []*node, args []argument) any {
	s.args = args
	return s.bind(lines[0])
}

func init() {
	definers["subtype"] = definer{heading: subtypeWord}
	definers["keyword"] = definer{keyword, ability, defineKeyword}
	definers["action"] = definer{act, sentences, defineAction}
}

// defineKeyword makes each line an ability. A built-in keyword's {number} is its N.
func defineKeyword(s *scope, name string, lines []*node, args []argument) any {
	k := ir.Keyword{Text: s.text(s.at), Name: name}
	s.args = args
	if slices.Contains(ir.BuiltIn, name) && len(args) == 1 && args[0].parameter == "$number" {
		k.N = s.argument("$number").(int)
	}
	for _, line := range lines {
		inner := s.newAbility()
		inner.keyword = name
		k.Abilities = append(k.Abilities, inner.bind(line).([]ir.Ability)...)
		s.trail = inner.trail
	}
	return k
}

// defineAction makes an Action. Its first {count} is the Action's Amount. Its Object is the first {objects} or else,
// as in "it explores", the subject; the lines call that "it". They call the player who acts "you".
func defineAction(s *scope, name string, lines []*node, args []argument) any {
	action := ir.Action{Name: name, Slot: s.newSlot()}
	var object *objects
	if s.subject.head == playerHead {
		action.By = s.actor()
	} else {
		object = &s.subject
		action.Object = s.permanents(*object)
		action.By = related(ir.Controller, action.Object)
		s.need(!object.many || object.controller == you, "the objects could have different controllers")
		if object.many {
			action.By = you
		}
	}
	for i := range args {
		a := &args[i]
		switch a.value = s.bind(a.node); a.parameter {
		case "$count":
			action.Amount, a.value = a.value.(ir.Amount), ir.Result{Slot: action.Slot}
		case "$objects":
			o := a.value.(objects)
			s.need(object == nil, "a keyword action has two objects")
			object, action.Object = &o, s.actOn(o)
			a.value = o.as(bound(action.Slot)).single()
		}
	}
	inner := s.clone()
	inner.args, inner.mentions, inner.deeds, inner.notes, inner.keyword = args, nil, nil, nil, name
	inner.steps, inner.base, inner.sentenceState = nil, 0, sentenceState{}
	if object != nil {
		inner.mention(object.as(bound(action.Slot)).single())
	}
	for _, line := range lines {
		inner.bind(line)
	}
	action.Do = seq(inner.steps...)
	if action.By != you {
		action.Do = rewrite(action.Do, func(r ir.Ref) ir.Ref {
			if r == you {
				return ir.Actor{}
			}
			return r
		})
	}
	s.slots, s.targets, s.trail = inner.slots, inner.targets, inner.trail
	return s.acted(name, action, inner.deeds)
}
