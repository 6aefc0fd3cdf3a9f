package game

import (
	"encoding/binary"
	"errors"
	"fmt"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// declaration is the choice of attackers or of one player's blockers (CR 508.1, 509.1). Both pair creatures with what
// they go against, under restrictions, requirements and tolls.
type declaration struct {
	g       *Game
	kind    eventKind // evAttacks or evBlocks
	seat    Seat
	options []Option
	most    int // the most requirements that can be obeyed
}

// pairing is one creature, and what it attacks or blocks.
type pairing struct{ creature, against *Object }

func (d *declaration) pairings(picks []int) []pairing {
	pairs := d.g.pairs[:0]
	for i := 0; i < len(picks); i += 2 {
		option := &d.options[picks[i]]
		pairs = append(pairs, pairing{d.g.Object(option.Object), d.g.Object(option.Against[picks[i+1]])})
	}
	d.g.pairs = pairs
	return pairs
}

func (d *declaration) event(p pairing) event {
	return event{kind: d.kind, player: d.seat, object: p.creature, other: p.against}
}

// readyToAttack is what the rules ask of any attacker (CR 508.1a).
func (g *Game) readyToAttack(o *Object) bool {
	switch {
	case o.is(tapped):
		return g.because("508.1a", "it is tapped")
	case o.isType(mtg.Battle):
		return g.because("508.1a", "it is a battle")
	case o.SummoningSick() && !g.ruled(ignoresSickness, o, nil):
		return g.because("302.6", summoningSickness)
	case o.has(Defender) && !g.ruled(ignoresDefender, o, nil):
		return g.because("702.3b", "it has defender")
	}
	return true
}

func (g *Game) declareAttackers() {
	s := g.active
	if g.players[s].lost {
		return
	}
	var defenders []ID
	q := g.question(Attackers, WhyAttack, s, nil)
	for _, id := range g.battlefield() {
		o := g.Object(id)
		if !o.isType(mtg.Creature) || o.controller != s || !g.readyToAttack(o) {
			continue
		}
		if defenders == nil {
			defenders = g.attackable()
		}
		against := defenders
		if g.mayApply(forbids, evAttacks, o) {
			against = g.where(defenders, func(defender *Object) bool { return g.can(evAttacks, s, o, defender) })
		}
		if len(against) > 0 {
			q.Options = append(q.Options, Option{Object: id, Against: against})
		}
	}
	pairs := g.declare(q, evAttacks)
	if len(pairs) == 0 {
		return
	}
	start := len(g.found)
	for _, p := range pairs {
		if o := p.creature; o.onBattlefield() && o.controller == s && !o.has(Vigilance) {
			g.found = append(g.found, o.id)
		}
	}
	g.setTapped(s, g.keepFound(start), true) // CR 508.1f: they are not attacking yet
	b := g.newBatch()
	for _, p := range pairs {
		if o := p.creature; o.onBattlefield() && o.controller == s { // CR 508.1k
			o.flags, o.attacks = o.flags|attacking, p.against.id
			g.attackers, g.attacked = append(g.attackers, o.id), true
			b.add(event{kind: evAttacks, player: s, object: o, other: p.against})
			if g.logging() {
				g.logf("508.1", "%v attacks %v with %v", s, p.against, o)
			}
		}
	}
	if g.changed(readStatus); g.rules&bands != 0 {
		g.declareBands()
	}
	g.accompany(b)
	g.commit(b)
	g.release(b)
}

// blockingKeywords are those of a blocker that canBlock asks about.
const blockingKeywords = Flying | Reach | Shadow | Horsemanship

// canBlock is the restrictions on one creature's blocking another (CR 509.1b).
func (g *Game) canBlock(blocker, attacker *Object) bool {
	switch {
	case attacker.has(Flying) && !blocker.has(Flying|Reach):
		return g.because("702.9b", "the attacker has flying, and it has neither flying nor reach")
	case attacker.has(Shadow) != blocker.has(Shadow):
		return g.because("702.28b", "only one of the two has shadow")
	case attacker.has(Horsemanship) && !blocker.has(Horsemanship):
		return g.because("702.31b", "only the attacker has horsemanship")
	case g.ruled(protectedFrom, attacker, blocker):
		return g.because("702.16f", "the attacker has protection from it")
	}
	return g.can(evBlocks, blocker.controller, blocker, attacker) && g.can(evGetsBlocked, blocker.controller, attacker, blocker)
}

func (g *Game) declareBlockers() {
	b := g.newBatch()
	for s := range g.inTurnOrder { // CR 802.4
		incoming := g.where(g.attackers, func(o *Object) bool {
			return o.present() && o.is(attacking) && defenderOf(g.Object(o.attacks)) == s
		})
		if len(incoming) == 0 || s == g.active {
			continue
		}
		for _, p := range g.spreadOverBands(g.declare(g.blockQuestion(s, incoming), evBlocks)) {
			if !p.creature.onBattlefield() {
				continue
			}
			g.blocks = append(g.blocks, block{p.creature.id, p.against.id})
			p.creature.flags, p.against.flags = p.creature.flags|blocking, p.against.flags|blocked
			b.add(event{kind: evBlocks, player: s, object: p.creature, other: p.against})
			if g.logging() {
				g.logf("509.1", "%v blocks %v with %v", s, p.against, p.creature)
			}
		}
	}
	for _, id := range g.attackers {
		o, kind := g.Object(id), evGoesUnblocked
		if o.is(blocked) {
			kind = evGetsBlocked
		}
		if o.present() && o.is(attacking) && g.noticed(kind) {
			b.add(event{kind: kind, player: o.controller, object: o})
		}
	}
	g.changed(readStatus)
	g.commit(b)
	g.release(b)
}

func (g *Game) blockQuestion(s Seat, incoming []ID) *Question {
	q := g.question(Blockers, WhyBlock, s, nil)
	blockable := func(o *Object) []ID { return g.blockable(o, incoming) }
	if len(incoming) > few && !g.cfg.NoCaches {
		blockable = g.newOnslaught(incoming).blockable
	}
	for _, id := range g.battlefield() {
		if o := g.Object(id); o.now.Types&(mtg.Creature|mtg.Battle) == mtg.Creature && o.controller == s && !o.is(tapped) {
			if against := blockable(o); len(against) > 0 {
				q.Options = append(q.Options, Option{Object: id, Against: against, N: g.blockCapacity(o, g.eachRuleFor)})
			}
		}
	}
	return q
}

func (g *Game) blockable(o *Object, attackers []ID) []ID {
	return g.where(attackers, func(attacker *Object) bool { return g.canBlock(o, attacker) })
}

// onslaught is many attackers. Creatures that can block the same ones share one list of them.
type onslaught struct {
	g         *Game
	attackers []ID
	elusive   []ID // those for which a blocker's keywords may not settle it
	lists     map[string][]ID
	key       []byte
}

func (g *Game) newOnslaught(attackers []ID) *onslaught {
	return &onslaught{g: g, attackers: attackers, lists: map[string][]ID{}, elusive: g.where(attackers, func(o *Object) bool {
		elusive := g.mayApply(forbids, evGetsBlocked, o)
		if g.rules&protectedFrom != 0 {
			g.eachRuleFor(protectedFrom, o, func(*continuous, *frame) { elusive = true })
		}
		return elusive
	})}
}

func (a *onslaught) blockable(o *Object) []ID {
	if a.g.mayApply(forbids, evBlocks, o) {
		return a.g.blockable(o, a.attackers)
	}
	a.key = binary.AppendUvarint(a.key[:0], uint64(o.now.Keywords&blockingKeywords))
	for _, id := range a.elusive {
		if a.g.canBlock(o, a.g.Object(id)) {
			a.key = binary.AppendUvarint(a.key, uint64(id))
		}
	}
	list, known := a.lists[string(a.key)]
	if !known {
		list = a.g.blockable(o, a.attackers)
		a.lists[string(a.key)] = list
	}
	return list
}

// declare asks for a declaration among the question's options, and collects its tolls. The result is good until the next.
func (g *Game) declare(q *Question, kind eventKind) []pairing {
	if len(q.Options) == 0 {
		return nil
	}
	d := &g.declaring
	*d = declaration{g: g, kind: kind, seat: q.Seat, options: q.Options}
	if owed := g.events[requires]; owed&kind.bit() != 0 || kind == evBlocks && owed&evGetsBlocked.bit() != 0 {
		q.Default = append(q.Default, d.mostObedient()...)
	}
	if g.checkDeclaring == nil {
		g.checkDeclaring = d.check
	}
	q.check = g.checkDeclaring
	picks := g.ask(q)
	toll, due := d.toll(d.pairings(picks))
	if !due {
		return g.pairs
	}
	// Nobody has to pay a toll (CR 508.1d). Without it, the creatures that it is for stay out.
	d.options = slices.Clone(d.options)
	pairs, fallback := slices.Clone(g.pairs), slices.Clone(q.Default)
	var asker frame
	d.eachToll(pairs[slices.IndexFunc(pairs, d.tolled)], func(_ *cost, f *frame) { asker.ability, asker.self = f.ability, f.self })
	if g.confirm(WhyExtraCost, d.seat, &asker, nil) && g.pay(toll) {
		return pairs
	}
	pairs = slices.DeleteFunc(pairs, d.tolled)
	if d.restrictions(pairs) != nil || d.obeyed(pairs) < d.most {
		return d.pairings(fallback)
	}
	return pairs
}

var (
	errTooMany      = errors.New("an effect limits how many creatures can do that (CR 508.1c, 509.1b)")
	errToll         = errors.New("the cost of that declaration cannot be paid")
	errRequirements = errors.New("more of the effects that require attacking or blocking can be obeyed (CR 508.1d, 509.1c)")
)

func (d *declaration) check(picks []int) error {
	pairs := d.pairings(picks)
	if err := d.restrictions(pairs); err != nil {
		return err
	}
	if d.most > 0 && d.obeyed(pairs) < d.most {
		return errRequirements
	}
	if toll, due := d.toll(pairs); due && !d.g.affordable(toll) {
		return errToll
	}
	return nil
}

// restrictions checks those on the declaration as a whole.
func (d *declaration) restrictions(pairs []pairing) error {
	g, alone := d.g, notAttackAlone
	if d.kind == evBlocks {
		alone = notBlockAlone
	}
	var appearances tally[ID] // nothing is on both sides
	var repeats tally[pairing]
	for _, p := range pairs {
		appearances.add(p.creature.id, 1)
		appearances.add(p.against.id, 1)
	}
	for _, p := range pairs {
		same, together := appearances.of(p.creature.id), appearances.of(p.against.id)
		switch least, most := d.crowd(p.against); {
		case same > 1 && repeats.add(p, 1) > 1:
			return fmt.Errorf("%s is declared twice", g.Describe(p.creature.id))
		case same > 1 && same > d.capacity(p.creature):
			return fmt.Errorf("%s cannot go against that many", g.Describe(p.creature.id))
		case same == len(pairs) && g.ruled(alone, p.creature, nil):
			return fmt.Errorf("%s cannot do that alone (CR 506.5)", g.Describe(p.creature.id))
		case together < least || together > most:
			return fmt.Errorf("%s cannot be blocked by just %d (CR 509.1b)", g.Describe(p.against.id), together)
		}
	}
	if d.overLimit(pairs) {
		return errTooMany
	}
	return nil
}

// overLimit says whether more creatures attack or block than an effect allows.
func (d *declaration) overLimit(pairs []pairing) (over bool) {
	g, limit := d.g, maxAttackers
	if d.kind == evBlocks {
		limit = maxBlocking
	}
	for i := 0; i < len(pairs) && g.rules&limit != 0; i++ {
		g.eachRule(limit, pairs[i].creature, func(c *continuous, f *frame) {
			var counted []ID
			if over {
				return
			}
			for _, p := range pairs {
				if c.subject(g, f, p.creature) && (c.other == nil || c.other(g, f, p.against)) {
					counted = append(counted, p.creature.id)
				}
			}
			for _, b := range g.blocks { // those of the players before
				if c.subject(g, f, g.Object(b.blocker)) {
					counted = append(counted, b.blocker)
				}
			}
			over = len(g.distinct(counted)) > c.amount(g, f)
		})
	}
	return over
}

// capacity is how many things one creature may go against.
func (d *declaration) capacity(o *Object) int {
	if d.kind == evBlocks {
		return d.g.blockCapacity(o, d.g.eachRule)
	}
	return 1
}

// blockCapacity is how many attackers a creature may block. each is eachRule, or eachRuleFor where that decides nothing.
func (g *Game) blockCapacity(o *Object, each func(ruleKind, *Object, func(*continuous, *frame))) int {
	n := 1
	if g.rules&extraBlocks != 0 {
		each(extraBlocks, o, func(c *continuous, f *frame) {
			if n += MaxObjects; c.amount != nil {
				n += c.amount(g, f) - MaxObjects
			}
		})
	}
	return n
}

// crowd is how many creatures may go against o, if any do.
func (d *declaration) crowd(o *Object) (least, most int) {
	least, most = 1, MaxObjects
	if d.kind != evBlocks {
		return least, most
	}
	if o.has(Menace) {
		least = 2
	}
	d.g.eachRule(minBlockers|maxBlockers, o, func(c *continuous, f *frame) {
		if n := c.amount(d.g, f); c.rule == minBlockers {
			least = max(least, n)
		} else {
			most = min(most, n)
		}
	})
	return least, most
}

// eachToll calls visit with each cost that a pairing brings.
func (d *declaration) eachToll(p pairing, visit func(*cost, *frame)) {
	if !d.g.mayApply(forbids, d.kind, p.creature) {
		return
	}
	e := d.event(p)
	d.g.eachApplying(forbids, &e, p.creature, func(a *active, f *frame) bool {
		if a.cost != nil {
			visit(a.cost, f)
		}
		return true
	})
}

func (d *declaration) tolled(p pairing) (due bool) {
	d.eachToll(p, func(*cost, *frame) { due = true })
	return due
}

func (d *declaration) toll(pairs []pairing) (toll *demand, due bool) {
	if d.g.uses.forbids&d.kind.bit() == 0 || !slices.ContainsFunc(pairs, d.tolled) {
		return nil, false
	}
	toll = &demand{}
	toll.seat = d.seat
	for _, p := range pairs {
		d.eachToll(p, func(c *cost, f *frame) {
			before := toll.size()
			if c.addMana(d.g, f, &toll.price); toll.size() > before {
				d.g.observe(f.ability, Worked)
			}
		})
		if d.kind == evAttacks && !p.creature.has(Vigilance) {
			toll.keepUntapped = append(toll.keepUntapped, p.creature.id)
		}
	}
	return toll, toll.size() > 0
}

// duty is one requirement on one creature.
type duty struct {
	by   applied
	name string // with you, instead of by
	you  Seat
	on   ID
}

// duties lists the requirements that a pairing obeys.
func (d *declaration) duties(p pairing) (list []duty) {
	collect := func(e event) {
		d.g.eachApplying(requires, &e, e.object, func(a *active, f *frame) bool {
			d.g.observe(a.from.ability, Worked)
			owed := duty{by: a.identity(), on: e.object.id}
			if a.name != "" {
				owed = duty{name: a.name, you: f.you, on: e.object.id}
			}
			list = withDuties(list, []duty{owed})
			return true
		})
	}
	if collect(d.event(p)); d.kind == evBlocks {
		collect(event{kind: evGetsBlocked, player: d.seat, object: p.against, other: p.creature})
	}
	return list
}

func (d *declaration) obeyed(pairs []pairing) int {
	var seen tally[duty]
	n := 0
	for _, p := range pairs {
		for _, duty := range d.duties(p) {
			if seen.add(duty, 1) == 1 {
				n++
			}
		}
	}
	return n
}

func withDuties(all, more []duty) []duty {
	for _, duty := range more {
		if !slices.Contains(all, duty) {
			all = append(all, duty)
		}
	}
	return all
}

// candidate is a pairing that the search for the most obedient declaration may make.
type candidate struct {
	pairing
	picks  [2]int
	duties []duty
}

// candidates lists the pairings that need no toll: first those that obey something, then those that might have to keep
// them company.
func (d *declaration) candidates() (list []candidate, dutiful int) {
	var company []candidate
	for i, option := range d.options {
		for j, id := range option.Against {
			c := candidate{pairing: pairing{d.g.Object(option.Object), d.g.Object(id)}, picks: [2]int{i, j}}
			if d.tolled(c.pairing) {
				continue
			}
			if c.duties = d.duties(c.pairing); len(c.duties) > 0 {
				list = append(list, c)
			} else {
				company = append(company, c)
			}
		}
	}
	slices.SortStableFunc(list, func(a, b candidate) int { return len(b.duties) - len(a.duties) })
	dutiful = len(list)
	for _, c := range company {
		least, _ := d.crowd(c.against)
		wanted := least > 1 && slices.ContainsFunc(list[:dutiful], func(x candidate) bool { return x.against == c.against })
		if wanted || d.g.rules&(notAttackAlone|notBlockAlone) != 0 {
			list = append(list, c)
		}
	}
	return list, dutiful
}

// mostObedient finds a legal declaration that obeys as many requirements as can be, by branch and bound. On a board too
// large to search through, the best that it finds sets the bar.
func (d *declaration) mostObedient() (best []int) {
	list, dutiful := d.candidates()
	if dutiful > few {
		if best = d.obeyAll(list[:dutiful]); best != nil {
			return best
		}
	}
	budget := maxSearch
	var pairs []pairing
	var picks []int
	var extend func(from int, obeyed []duty)
	extend = func(from int, obeyed []duty) {
		if len(obeyed) > d.most && d.restrictions(pairs) == nil {
			d.most, best = len(obeyed), slices.Clone(picks)
		}
		for i := from; i < len(list) && budget > 0; i++ {
			hope := slices.Clip(obeyed)
			for _, c := range list[i:max(i, dutiful)] {
				if d.roomFor(pairs, c.pairing) {
					hope = withDuties(hope, c.duties)
				}
			}
			if budget -= 1 + max(dutiful-i, 0)/8; len(hope) <= d.most {
				return
			}
			if c := list[i]; d.roomFor(pairs, c.pairing) {
				pairs, picks = append(pairs, c.pairing), append(picks, c.picks[:]...)
				extend(i+1, withDuties(slices.Clip(obeyed), c.duties))
				pairs, picks = pairs[:len(pairs)-1], picks[:len(picks)-2]
			}
		}
	}
	extend(0, nil)
	return best
}

// obeyAll takes each candidate for which there is room, as the search would first. It returns the picks if they are legal
// and obey every requirement, so that nothing could be better.
func (d *declaration) obeyAll(list []candidate) (picks []int) {
	var unmet tally[duty]
	var appearances tally[ID]
	var pairs []pairing
	all := 0
	for _, c := range list {
		for _, duty := range c.duties {
			if unmet.of(duty) == 0 {
				all += unmet.add(duty, 1)
			}
		}
	}
	left := all
	for i := 0; i < len(list) && left > 0; i++ {
		c := &list[i]
		if !d.hasRoom(c.pairing, appearances.of(c.creature.id)+1, appearances.of(c.against.id)+1) {
			continue
		}
		appearances.add(c.creature.id, 1)
		appearances.add(c.against.id, 1)
		pairs, picks = append(pairs, c.pairing), append(picks, c.picks[:]...)
		for _, duty := range c.duties {
			if unmet.add(duty, -1) == 0 {
				left--
			}
		}
	}
	if left > 0 || d.restrictions(pairs) != nil {
		return nil
	}
	d.most = all
	return picks
}

// hasRoom says whether a creature may be in so many pairings, and so many may go against the same thing.
func (d *declaration) hasRoom(p pairing, same, together int) bool {
	_, most := d.crowd(p.against)
	return together <= most && (same == 1 || same <= d.capacity(p.creature))
}

func (d *declaration) roomFor(pairs []pairing, p pairing) bool {
	same, together := 1, 1
	for _, other := range pairs {
		if other.creature == p.creature {
			same++
		}
		if other.against == p.against {
			together++
		}
	}
	return d.hasRoom(p, same, together) && (d.g.rules&(maxAttackers|maxBlocking) == 0 || !d.overLimit(with(pairs, p)))
}
