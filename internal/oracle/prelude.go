package oracle

import (
	"cmp"
	"embed"
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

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
	where      string         // its file and line
	lines      []func() *node // parsed when first used

	byPermanent bool // an action whose lines speak of "that permanent", which is what does it
}

// definers says, for each kind of entry, which category its heading joins, which category reads its lines, and how
// the meaning is put together. An entry of any other kind is a paraphrase: the kind is the category of both.
var definers = map[string]definer{}

type definer struct {
	heading, lines *category
	first          *category // reads the first line instead, if it is not nil
	build          func(s *scope, name string, lines []*node, args []argument) any
}

// standsFor gives, for a category that a heading captures, another with the same meanings that its parameter is. So
// the "Zombies" of "amass {subtypes}" is a $subtype, and can stand where the singular would.
var standsFor = map[*category]*category{}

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
				current.addLine(trimmed, where)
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
	e := &entry{kind: m[1], name: m[2], where: where}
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
	if strings.HasSuffix(e.kind, "keyword") {
		keywordNames[e.name] = true
	}
	if e.kind == "action" {
		e.addHappening(m[3])
	}
	definerOf(e.kind).heading.rule(m[3], definition{e})
	return e
}

func (e *entry) addLine(text, where string) {
	d := definerOf(e.kind)
	if d.first != nil && len(e.lines) == 0 {
		d.lines = d.first
	}
	e.byPermanent = e.byPermanent || strings.Contains(text, "that permanent")
	e.lines = append(e.lines, preludeLine(d.lines, text, where))
}

func definerOf(kind string) definer {
	if d, ok := definers[kind]; ok {
		return d
	}
	c := categoryNamed[strings.ReplaceAll(kind, "-", " ")]
	return definer{heading: c, lines: c, build: paraphrase}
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
		first := "$" + strings.ReplaceAll(cmp.Or(standsFor[n.category], n.category).name, " ", "-")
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

// IsKeyword reports whether the grammar knows a keyword ability by this name, in lower case.
func IsKeyword(name string) bool {
	prepare()
	return keywordNames[name]
}
