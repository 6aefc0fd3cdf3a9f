package game

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// LogEntry is one line of a game's log.
type LogEntry struct {
	Turn  int
	Step  mtg.Steps
	Seat  Seat   // who did it, or controls what did; NoSeat if nobody
	Text  string // with hidden cards named
	Rule  string // the number of the rule at work
	Minor bool   // detail that a player can do without

	format string
	args   []any
}

// For is the line as one seat may read it: in the second person, and naming no card that the seat has not seen.
func (e LogEntry) For(s Seat) string {
	if e.format == "" {
		return e.Text
	}
	format, args := e.format, slices.Clone(e.args)
	if rest, ok := strings.CutPrefix(format, "%v "); ok && s != NoSeat {
		if subject, _ := args[0].(mention); subject.you&s.bit() != 0 && subject.yours == "you" {
			format = "%v " + secondPerson(rest)
		}
	}
	for i, arg := range args {
		if p, ok := arg.(phrase); ok {
			args[i] = p.readBy(s)
		}
	}
	return capitalized(fmt.Sprintf(format, args...))
}

// phrase is words that depend on who reads them. NoSeat reads everything.
type phrase interface{ readBy(Seat) string }

// mention is a name, and what stands in its place for some readers.
type mention struct {
	name, veil string
	hiddenFrom seats
	you        seats // who reads yours instead
	yours      string
}

func (m mention) readBy(s Seat) string {
	switch {
	case s == NoSeat:
		return m.name
	case m.you&s.bit() != 0:
		return m.yours
	case m.hiddenFrom&s.bit() != 0:
		return m.veil
	}
	return m.name
}

// series is a list of things after some words, or nothing if it is nil.
type series struct {
	lead string
	of   []mention
}

func (l *series) readBy(s Seat) string {
	if l == nil {
		return ""
	}
	var names []string
	unseen := 0
	for _, m := range l.of {
		if name := m.readBy(s); name == aCard {
			unseen++
		} else {
			names = append(names, name)
		}
	}
	if unseen > 0 {
		names = append(names, counted(unseen, "card"))
	}
	return l.lead + listed(names, "and")
}

// possessive is "their" or "Ann's", in a line whose subject is a player.
type possessive struct{ owner, subject Seat }

const aCard = "a card"

// mention names an object or player as it is now.
func (g *Game) mention(o *Object) mention {
	switch {
	case o.id == 0:
		return mention{name: "nothing"}
	case o.is(isPlayer):
		return mention{name: g.Describe(o.id), you: o.owner.bit(), yours: "you"}
	case o.is(isAbility):
		m := g.mention(g.Object(o.spell.self))
		m.name, m.veil, m.yours = m.name+"'s ability", "an ability", "your ability"
		return m
	case o.is(faceDown) && o.zone == mtg.Exile:
		return mention{name: o.def.whole.Name, veil: veil(o), hiddenFrom: ^o.seen}
	case o.is(faceDown):
		return mention{name: veil(o)}
	}
	return mention{name: g.Describe(o.id), veil: aCard, hiddenFrom: ^o.seen}
}

// veil is what anyone may call an object.
func veil(o *Object) string {
	switch {
	case !o.is(faceDown):
		return aCard
	case o.zone == mtg.Stack:
		return "a face-down spell"
	case o.zone == mtg.Exile:
		return "a face-down card"
	case o.isType(mtg.Creature):
		return "a face-down creature"
	}
	return "a face-down permanent"
}

// NameFor names an object or player, as far as the seat knows it.
func (g *Game) NameFor(s Seat, id ID) string {
	o := g.Object(id)
	if o.is(isAbility) && !g.Object(o.spell.self).SeenBy(s) {
		return "an ability"
	}
	if id != 0 && !o.SeenBy(s) {
		return veil(o)
	}
	return g.mention(o).name
}

func (g *Game) series(lead string, ids []ID) *series {
	if len(ids) == 0 {
		return nil
	}
	return &series{lead, linkEach(ids, func(id ID) mention { return g.mention(g.Object(id)) })}
}

func (g *Game) targeting(sp *spell) *series { return g.series(", targeting ", g.targetsOf(sp)) }

// quote is a colon and the text of an ability of the source, for those to whom that gives no card away.
func (g *Game) quote(source ID, a *ability) mention {
	if a == nil || a.text == "" {
		return mention{}
	}
	m := mention{name: ": " + quoted(a.words())}
	if o := g.Object(source); source != 0 && (!o.is(faceDown) || a.card == o.def.whole.Name) {
		m.hiddenFrom = ^o.seen
	}
	return m
}

// logging says whether anyone listens. Callers test it first, so that arguments are not built for nothing.
func (g *Game) logging() bool { return g.Log != nil && g.live() }

// live is false while the game repeats what it has already done.
func (g *Game) live() bool { return !g.muted && !g.replaying() }

// logf writes a line of the log. Objects and seats among the arguments are printed by name, and the first says who did it.
// After a leading "%v" comes a verb in the third person.
func (g *Game) logf(rule, format string, args ...any) { g.write(false, rule, format, args...) }

// detailf is logf for a minor line.
func (g *Game) detailf(rule, format string, args ...any) { g.write(true, rule, format, args...) }

func (g *Game) write(minor bool, rule, format string, args ...any) {
	e := LogEntry{Turn: int(g.turn), Step: g.step, Seat: NoSeat, Rule: rule, Minor: minor, format: format, args: slices.Clone(args)}
	for i, arg := range slices.Backward(args) {
		var o *Object
		switch arg := arg.(type) {
		case *Object:
			o = arg
		case ID:
			o = g.Object(arg)
		case Seat:
			o = g.player(arg)
		case moved:
			e.args[i], e.Seat = arg.mention, arg.controller
		case possessive:
			m := mention{name: "their", you: arg.owner.bit(), yours: "your"}
			if arg.owner != arg.subject {
				m.name = g.Describe(arg.owner.ID()) + "'s"
			}
			e.args[i] = m
		}
		if o != nil {
			e.args[i], e.Seat = g.mention(o), o.controller
		}
	}
	e.Text = e.For(NoSeat)
	g.Log(e)
}

// Describe names an object or player for people.
func (g *Game) Describe(id ID) string {
	switch o := g.Object(id); {
	case id == 0:
		return "nothing"
	case o.is(isPlayer) && g.cfg.Players[o.owner].Name != "":
		return g.cfg.Players[o.owner].Name
	case o.is(isPlayer):
		return fmt.Sprintf("player %d", o.owner+1)
	case o.is(isAbility):
		return fmt.Sprintf("%s's ability %q", g.Describe(o.spell.self), o.spell.ability.text)
	case o.now.Name == "" && o.Doors() != nil && o.def != nil:
		return o.def.Name + " (locked)"
	case o.now.Name == "":
		return "a nameless " + cmp.Or(o.now.Types.String(), "card")
	default:
		return o.now.Name
	}
}
