package ir

import "strconv"

// braced is an effect inside something else.
func braced(e Effect) string { return when(e != nil, "{ "+effect(e)+" }") }

// does makes a verb agree with the players who do it.
func does(by Ref, verb string) string {
	if _, ok := by.(You); ok || by == nil {
		return words(ref(by), verb)
	}
	return words(ref(by), "will", verb)
}

func effect(e Effect) string {
	switch e := e.(type) {
	case nil:
		return ""
	case Seq:
		return either(len(e.Steps) == 0, "nothing", each(e.Steps, "; then ", effect))
	case Bind:
		return words(slot(e.Slot), "=", braced(e.Do))
	case If:
		return words("if", cond(e.Cond), braced(e.Then), opt("otherwise", braced(e.Else)))
	case May:
		return words(ref(e.Who), opt("as", slot(e.Slot)), "may", braced(e.Do), opt("or else", braced(e.Else)))
	case OneOf:
		return words(does(e.By, "choose to do"), each(e.Options, " or ", braced))
	case ForEach:
		return words("for each", slot(e.Slot), "of", ref(e.Over), braced(e.Do))
	case Repeat:
		return words(amount(e.Times), when(e.Times != nil, "times"), braced(e.Do), opt("and again while", cond(e.While)))
	case Action:
		return words(does(e.By, "perform"), quoted(e.Name), amount(e.Amount), opt("with", ref(e.Object)),
			opt("as", slot(e.Slot)), braced(e.Do))
	case Later:
		return words(either(len(e.Triggers) == 0, "trigger at once", "later, "+triggers(e.Triggers))+clauses(
			opt("if", cond(e.If)), when(e.Once, "only once"), when(e.NextTurn, "not this turn"), duration(e.Duration),
		), "{", body(e.Body), "}")
	case Apply:
		return words(duration(e.Duration), "{", each(e.Effects, "; ", continuous), "}")
	case Amend:
		return "change the event" + clauses(opt("so that it goes", destination(e.To)),
			opt("so that the amount is", amount(e.Amount)), opt("so that the recipient is", ref(e.Recipient)),
			opt("so that it is a copy of", ref(e.CopyOf)), except(e.Except),
			either(e.Link == 0, "", "remembering it as "+ref(Linked{e.Link})))
	case Prevent:
		return words("prevent", either(e.Amount == nil, "all", amount(e.Amount)), "of the damage")
	}
	return objectEffect(e)
}

func objectEffect(e Effect) string {
	switch e := e.(type) {
	case Move:
		return words(does(e.By, string(e.Verb)), ref(e.What), destination(e.To)) +
			clauses(opt("until", events(e.Until)), when(e.NoRegeneration, "with no regeneration"))
	case Create:
		return words(does(e.By, "create"), amount(e.Count), token(e.Token), opt("token copy of each of", ref(e.CopyOf)),
			except(e.Except), destination(e.To), also(e.Also))
	case Emblem:
		return words(does(e.By, "get an emblem with"), abilities(e.Abilities))
	case Deal:
		return each(e.Hits, " and at once ", hit)
	case Fight:
		return words(ref(e.A), "fights", ref(e.B))
	case Tap:
		return words(does(e.By, either(e.Untap, "untap", "tap")), ref(e.What), when(e.Symbol, "by its symbol"))
	case PutCounters:
		return words(does(e.By, "put"), amount(e.Count), e.Counter.String(), "counters", opt("like those of", ref(e.Like)),
			"on", opt("each", slot(e.Each)), ref(e.On), also(e.Also))
	case MoveCounters:
		return words(does(e.By, "move"), either(e.Count == nil, "all", amount(e.Count)), e.Counter.String(),
			"counters from", ref(e.From), "onto", ref(e.To))
	case RemoveCounters:
		return words(does(e.By, "remove"), either(e.Count == nil, "all", amount(e.Count)), e.Counter.String(),
			"counters from", ref(e.From))
	case Attach:
		return words(either(e.To == nil, "unattach", "attach"), ref(e.What), opt("to", ref(e.To)))
	case Alter:
		if e.As != nil {
			return words(string(e.How), ref(e.What), "and, as that happens,", braced(e.As))
		}
		return words(string(e.How), ref(e.What))
	case Mark:
		return words("set the designation", quoted(e.Name), "of", ref(e.What), "to", amount(e.Value))
	case Show:
		return words("show", ref(e.What), "to", either(e.Viewer == nil, "everyone", ref(e.Viewer)))
	case Choose:
		return words(does(e.By, "choose"), ref(e.What))
	case ChooseSource:
		return words(does(e.By, "choose a source"), described(e.Filter))
	case Search:
		return words(does(e.By, "search the"), e.Zones.String(), "of", ref(e.Whose), "for", when(e.UpTo, "up to"),
			either(e.Count == nil, "any number of", amount(e.Count)), either(e.Filter == nil, "cards", described(e.Filter))) +
			clauses(group(e.Group))
	case Remember:
		return words("add", ref(e.What), "to", link(e.Link))
	case Play:
		return words(does(e.By, "now play"), ref(e.What), way(e.Way))
	case Retarget:
		return words(does(e.By, either(e.Change, "change the", "choose new")), "targets of", ref(e.What))
	case Copy:
		return words(does(e.By, "make"), amount(e.Count), "copies of", ref(e.What)) +
			clauses(except(e.Except), when(e.NewTargets, "which may have new targets"))
	}
	return playerEffect(e)
}

func playerEffect(e Effect) string {
	switch e := e.(type) {
	case Draw:
		return words(does(e.By, "draw"), amount(e.Count))
	case ChangeLife:
		return words(does(e.By, string(e.How)), amount(e.Amount), "life")
	case ExchangeLife:
		return words("exchange the life totals of", ref(e.Players))
	case Shuffle:
		return does(e.By, "shuffle")
	case AddMana:
		return words(does(e.By, "add"), each(e.Parts, " and ", manaPart)) +
			clauses(opt("to be spent only on", events(e.Only)), opt("not to be spent on", events(e.NotFor)), opt("kept", string(e.Keep)),
				opt("and if it pays,", each(e.Gives, " and ", func(g Grant) string { return continuous(g) })))
	case PayMana:
		return words(does(e.By, "pay"), e.Mana.String(), opt("the mana cost of", ref(e.ManaCostOf)), opt("times", amount(e.Times)))
	case ChooseValue:
		return words(does(e.By, "choose a"), string(e.Into.Aspect), opt("of", described(e.Filter)),
			opt("among", anyOf(e.Among)), opt("other than", anyOf(e.Except)), "into",
			slot(e.Into.Slot), link(e.Into.Link), when(e.Into.Granted, "the grant"))
	case ChooseNumber:
		return words(does(e.By, "choose a number,"), between(e.Min, e.Max))
	case ChooseX:
		return words(does(e.By, "choose X for"), braced(e.Do))
	case Flip:
		return words(does(e.By, "flip a coin"), when(e.Uncalled, "for heads"))
	case Roll:
		return does(e.By, "roll a d"+strconv.Itoa(e.Sides))
	case Become:
		return words("each of", ref(e.By), string(e.What))
	case AddPhases:
		return "add a combat phase after this phase" + when(e.Main, ", and a main phase after that")
	}
	return unexplained(e)
}

func also[E Effect](parts []E) string {
	return each(parts, " ", func(e E) string { return "and at once " + effect(e) })
}

func hit(h Hit) string {
	return words(opt("each", slot(h.EachFrom)), ref(h.From), "deals", either(h.Amount == nil, "the divided", amount(h.Amount)),
		"damage to", opt("each", slot(h.Each)), ref(h.To))
}

func destination(d Destination) string {
	position := opt("at position", nonzero(d.Position))
	switch d.Position {
	case 1:
		position = "on top"
	case -1:
		position = "on the bottom"
	}
	return list(", ", opt("to", d.Zone.String()), position, when(d.RandomOrder, "in a random order"),
		when(d.ByMover, "in the mover's order"), opt("controlled by", ref(d.Controller)),
		when(d.UnderOwner, "controlled by its owner"), when(d.Tapped, "tapped"), when(d.Untapped, "untapped"),
		when(d.Attacking, "attacking"),
		opt("against", ref(d.Attacks)),
		when(d.Transformed, "transformed"), opt("attached to", ref(d.AttachedTo)), when(d.FaceDown, "face down"),
		when(d.Manifested, "manifested"), opt("having face down", abilities(d.Disguise)),
		opt("with", each(d.Counters, " and ", func(c CounterAmount) string {
			return words(amount(c.Count), c.Counter.String(), "counters")
		})),
		opt("where for good it", parenthesized(changes(d.As))))
}

func token(t *Token) string {
	if t == nil {
		return ""
	}
	return parenthesized(words(when(t.Power != nil || t.Toughness != nil, amount(t.Power)+"/"+amount(t.Toughness)),
		t.Colors.String(), subtypes(t.Subtypes), t.Types.String(), "token", opt("named", quoted(t.Name)),
		opt("with", abilities(t.Abilities))))
}

func manaPart(p ManaPart) string {
	return words(amount(p.Count), manaTypes(p.Types), opt("of", chosen(p.Chosen)), opt("of a color of", ref(p.ColorsOf)),
		opt("that could be added by", ref(p.CouldAdd)), when(p.Produced, "of a type that was produced"),
		when(p.Identity, "in the commander's color identity"), when(p.Mixed, "in any combination"))
}
