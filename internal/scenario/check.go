package scenario

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

func (r *reader) check(n *yaml.Node) *check {
	c := &check{word: wordOf(n), seat: game.NoSeat, zone: mtg.Battlefield}
	var using string
	aboutPlayer, aboutObjects := r.factFields(c, &using), r.objectFields(c)
	known := fields{
		"player":   func(v *yaml.Node) { c.seat = r.seat(v) },
		"using":    func(v *yaml.Node) { using = r.mention(v, aWayToCast).key },
		"counters": later,
	}
	maps.Copy(known, aboutPlayer)
	maps.Copy(known, aboutObjects)
	given := r.mapping(n, "a check", known)

	if v := given["card"]; v != nil && c.zone == mtg.Stack {
		r.mention(v, anythingStacked)
	} else if v != nil {
		r.mention(v, anObject)
	}
	isAboutObjects := false
	for key := range given {
		isAboutObjects = isAboutObjects || aboutObjects[key] != nil
	}
	if v := given["counters"]; v != nil {
		key := hasCounters(r.piles(v))
		if isAboutObjects {
			c.keys = append(c.keys, key)
		} else {
			c.facts = append(c.facts, func(p *play, s game.Seat) (bool, string) { return key(p, p.g.Object(s.ID())) })
		}
	}
	switch {
	case using != "" && given["can_cast"] == nil && given["cannot_cast"] == nil:
		r.failf(n, `"using" belongs beside "can_cast" or "cannot_cast"`)
	case isAboutObjects && c.facts != nil:
		r.failf(n, "a check is about a player or about objects; split this one in two")
	case c.facts != nil:
		r.require(n, "a check of a player", given, "player")
	case !isAboutObjects:
		r.failf(n, "this check asks nothing; add a key such as life, card or count")
	}
	return c
}

func (r *reader) factFields(c *check, using *string) fields {
	add := func(f fact) { c.facts = append(c.facts, f) }
	known := fields{
		"life": func(v *yaml.Node) {
			life := r.integer(v, -game.MaxNumber, game.MaxNumber)
			add(func(p *play, s game.Seat) (bool, string) {
				return p.g.Life(s) == life, fmt.Sprintf("life %d", p.g.Life(s))
			})
		},
		"mana": func(v *yaml.Node) {
			var pool [mtg.NumManaTypes]int
			r.pairs(v, "mana", func(letter, amount *yaml.Node) {
				pool[r.oneOf(letter, "w", "u", "b", "r", "g", "c")] = r.integer(amount, 0, game.MaxNumber)
			})
			add(func(p *play, s game.Seat) (bool, string) { return p.g.Pool(s) == pool, describeMana(p.g.Pool(s)) })
		},
		"result": func(v *yaml.Node) {
			want := r.oneOf(v, "won", "lost", "not_won", "not_lost")
			add(func(p *play, s game.Seat) (bool, string) {
				won, lost := p.g.Result().Outcome == game.Won && p.g.Result().Winner == s, p.g.Lost(s)
				return []bool{won, lost, !won, !lost}[want], fmt.Sprintf("won %t, lost %t", won, lost)
			})
		},
		"never_offered": func(v *yaml.Node) {
			c.neverOffered = new(r.entry(v))
			if kind := c.neverOffered.kind; kind != named && kind != number && kind != mode {
				r.failf(v, "never_offered takes one name, number or mode")
			}
			if c.neverOffered.kind == named {
				r.mention(v, anOption)
			}
			r.watches = append(r.watches, c)
			add(func(p *play, _ game.Seat) (bool, string) { return p.offered[c] == "", "it offered " + p.offered[c] })
		},
	}
	for _, verb := range []verb{cast, playLand, activate} {
		for prefix, want := range map[string]bool{"can_": true, "cannot_": false} {
			known[prefix+string(verb)] = func(v *yaml.Node) {
				d := deed{verb: verb, ability: r.text(v)}
				if verb != activate {
					d.card = r.mention(v, anObject)
				} else if !want {
					r.mention(v, anAbility)
				}
				add(func(p *play, s game.Seat) (bool, string) {
					d := d
					d.using = *using
					return p.could(s, &d, want)
				})
			}
		}
	}
	return known
}

func (r *reader) objectFields(c *check) fields {
	add := func(key objectKey) { c.keys = append(c.keys, key) }
	status := func(label string, get func(*game.Object) bool) func(*yaml.Node) {
		return func(v *yaml.Node) {
			want := r.boolean(v)
			add(func(_ *play, o *game.Object) (bool, string) {
				return get(o) == want, fmt.Sprintf("%s %t", label, get(o))
			})
		}
	}
	traits := func(want bool) func(*yaml.Node) {
		return func(v *yaml.Node) {
			for _, w := range listOf(&r.decoder, v, func(n *yaml.Node) word { return word{r.text(n), n.Line} }) {
				r.traits = append(r.traits, w)
				add(func(_ *play, o *game.Object) (bool, string) {
					return traitNamed(w.text)(o.Traits()) == want, describeTraits(o.Traits())
				})
			}
		}
	}
	keywords := func(want bool) func(*yaml.Node) {
		return func(v *yaml.Node) {
			for _, keyword := range listOf(&r.decoder, v, func(n *yaml.Node) name { return r.mention(n, aKeyword) }) {
				add(func(_ *play, o *game.Object) (bool, string) {
					has := keywordsOf(o.Traits())
					return slices.Contains(has, keyword.key) == want, fmt.Sprintf("keywords [%s]", strings.Join(has, ", "))
				})
			}
		}
	}
	return fields{
		"zone":      func(v *yaml.Node) { c.zone = 1 << r.oneOf(v, (mtg.Anywhere|mtg.Outside).Words()...) },
		"card":      func(v *yaml.Node) { c.card = r.name(v) },
		"count":     func(v *yaml.Node) { c.count = new(r.integer(v, 0, game.MaxNumber)) },
		"tapped":    status("tapped", (*game.Object).Tapped),
		"token":     status("token", (*game.Object).IsToken),
		"attacking": status("attacking", (*game.Object).Attacking),
		"is":        traits(true), "is_not": traits(false),
		"has": keywords(true), "lacks": keywords(false),
		"pt": func(v *yaml.Node) { add(r.size(v)) },
		"damage": func(v *yaml.Node) {
			want := r.integer(v, 0, game.MaxNumber)
			add(func(_ *play, o *game.Object) (bool, string) {
				return o.Damage() == want, fmt.Sprintf("damage %d", o.Damage())
			})
		},
		"seen_by": func(v *yaml.Node) {
			want := listOf(&r.decoder, v, r.seat)
			add(func(p *play, o *game.Object) (bool, string) {
				holds, names := true, []string{}
				for i, player := range p.players {
					seen := o.SeenBy(game.Seat(i))
					holds = holds && seen == slices.Contains(want, game.Seat(i))
					if seen {
						names = append(names, player.name)
					}
				}
				return holds, "seen by [" + strings.Join(names, ", ") + "]"
			})
		},
		"attached_to": func(v *yaml.Node) {
			host := r.mention(v, anObject)
			add(func(p *play, o *game.Object) (bool, string) {
				return p.answersTo(o.Host(), host), "attached to " + p.g.Describe(o.Host())
			})
		},
	}
}

func (r *reader) size(n *yaml.Node) objectKey {
	left, right, _ := strings.Cut(r.text(n), "/")
	power, powerErr := strconv.Atoi(strings.TrimSpace(left))
	toughness, toughnessErr := strconv.Atoi(strings.TrimSpace(right))
	if powerErr != nil || toughnessErr != nil {
		r.failf(n, "pt is written as in 2/3, not %q", n.Value)
	}
	return func(_ *play, o *game.Object) (bool, string) {
		t := o.Traits()
		return t.Power == power && t.Toughness == toughness, fmt.Sprintf("pt %d/%d", t.Power, t.Toughness)
	}
}

func hasCounters(want []game.Pile) objectKey {
	return func(_ *play, o *game.Object) (bool, string) {
		var piles []string
		for _, pile := range o.Piles() {
			piles = append(piles, fmt.Sprintf("%s: %d", pile.Kind, pile.Count))
		}
		holds := !slices.ContainsFunc(want, func(pile game.Pile) bool { return o.Counters(pile.Kind) != pile.Count })
		if len(want) == 0 {
			holds = len(piles) == 0
		}
		return holds, "counters {" + strings.Join(piles, ", ") + "}"
	}
}

// traitNamed is the test for a type, supertype, subtype or colour, or nil if the word is none of those.
func traitNamed(word string) func(*game.Traits) bool {
	if types, ok := mtg.ParseType(word); ok {
		return func(t *game.Traits) bool { return t.Types&types != 0 }
	}
	if color, ok := mtg.ParseColor(word); ok {
		return func(t *game.Traits) bool { return t.Colors&color != 0 }
	}
	if subtype, ok := mtg.LookupSubtype(word); ok {
		return func(t *game.Traits) bool { return t.HasSubtype(subtype) }
	}
	if strings.EqualFold(word, "colorless") {
		return func(t *game.Traits) bool { return t.Colors == 0 }
	}
	return nil
}

func describeTraits(t *game.Traits) string {
	words := []string{t.Colors.String(), t.Types.String()}
	for _, subtype := range t.Subtypes {
		words = append(words, subtype.String())
	}
	if t.AllCreatureTypes {
		words = append(words, "with every creature type")
	}
	return strings.Join(words, " ")
}

// keywordsOf lists an object's keywords by name, and also as printed: "protection" and "protection from red".
func keywordsOf(t *game.Traits) []string {
	var words []string
	for ability := range t.Abilities() {
		if keyword, ok := ability.(ir.Keyword); ok {
			words = append(words, keyword.Name, card.Key(keyword.Text))
		}
	}
	slices.Sort(words)
	return slices.DeleteFunc(slices.Compact(words), func(word string) bool { return word == "" })
}

func describeMana(amounts [mtg.NumManaTypes]int) string {
	var parts []string
	for i, n := range amounts {
		if n > 0 {
			parts = append(parts, fmt.Sprintf("%c: %d", "WUBRGC"[i], n))
		}
	}
	return "mana {" + strings.Join(parts, ", ") + "}"
}

// failures makes the checks, and says what was expected and found for each that does not hold.
func (p *play) failures(checks []*check) []string {
	var failed []string
	for _, c := range checks {
		if holds, found := p.holds(c); !holds {
			failed = append(failed, fmt.Sprintf("line %d (%s): expected %s, but found %s", c.line, p.now(), c.text, found))
		}
	}
	return failed
}

func (p *play) holds(c *check) (holds bool, found string) {
	if c.facts == nil {
		return p.objectsFit(c)
	}
	for _, f := range c.facts {
		if holds, found := f(p, c.seat); !holds {
			return false, found
		}
	}
	return true, ""
}

func (p *play) objectsFit(c *check) (holds bool, found string) {
	fitting := 0
	var inZone, candidates []string
	for o := range p.objectsIn(c.zone) {
		whose := o.Owner()
		if c.zone&(mtg.Battlefield|mtg.Stack) != 0 {
			whose = o.Controller()
		}
		title := p.players[whose].name + "'s " + p.g.Describe(o.ID())
		inZone = append(inZone, title)
		if c.seat != game.NoSeat && whose != c.seat || c.card.given() && !p.answersTo(o.ID(), c.card) {
			continue
		}
		fits, facts := true, []string(nil)
		for _, key := range c.keys {
			holds, found := key(p, o)
			fits, facts = fits && holds, append(facts, found)
		}
		if fits {
			fitting++
		}
		if facts != nil {
			title += " (" + strings.Join(slices.Compact(facts), ", ") + ")"
		}
		candidates = append(candidates, title)
	}
	switch {
	case c.count == nil && fitting > 0, c.count != nil && fitting == *c.count:
		return true, ""
	case candidates == nil:
		return false, fmt.Sprintf("none; the %s has %s", c.zone, tally(inZone))
	}
	return false, fmt.Sprintf("%d among %s", fitting, tally(candidates))
}

// tally lists things briefly, with a count for those that repeat.
func tally(things []string) string {
	const shown = 20
	counts := map[string]int{}
	var distinct []string
	for _, thing := range things {
		if counts[thing]++; counts[thing] == 1 {
			distinct = append(distinct, thing)
		}
	}
	for i, thing := range distinct {
		if counts[thing] > 1 {
			distinct[i] = fmt.Sprintf("%s ×%d", thing, counts[thing])
		}
	}
	switch {
	case len(distinct) == 0:
		return "nothing"
	case len(distinct) > shown:
		distinct = append(distinct[:shown], fmt.Sprintf("and %d more", len(distinct)-shown))
	}
	return strings.Join(distinct, "; ")
}
