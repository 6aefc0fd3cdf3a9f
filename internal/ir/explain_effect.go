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
	if e == nil {
		return ""
	}
	return e.effect()
}

func (e Seq) effect() string {
	return either(len(e.Steps) == 0, "nothing", each(e.Steps, either(e.AtOnce, "; and at once ", "; then "), effect)) +
		when(e.AtOnce, ", as one event")
}

func (e Bind) effect() string {
	return words(slot(e.Slot), "=", braced(e.Do))
}

func (e If) effect() string {
	return words("if", cond(e.Cond), braced(e.Then), opt("otherwise", braced(e.Else)))
}

func (e May) effect() string {
	return words(ref(e.Who), opt("as", slot(e.Slot)), "may", braced(e.Do), opt("or else", braced(e.Else)))
}

func (e OneOf) effect() string {
	return words(does(e.By, "choose to do"), each(e.Options, " or ", braced), when(e.Freely, "even if it is impossible"))
}

func (e ForEach) effect() string {
	return words("for each", slot(e.Slot), "of", ref(e.Over), opt("in turn from", ref(e.First)), when(e.Next, "who comes last"),
		opt("with the earlier choices in", slot(e.Earlier)), braced(e.Do))
}

func (e Repeat) effect() string {
	return words(amount(e.Times), when(e.Times != nil, "times"), when(e.Times == nil && e.While == nil, "the process"),
		opt("with the earlier rounds in", slot(e.Earlier)), braced(e.Do), opt("and again while", cond(e.While)))
}

func (Again) effect() string { return "repeat the process" }

func (e Action) effect() string {
	return words(does(e.By, "perform"), quoted(e.Name), amount(e.Amount), opt("with", ref(e.Object)),
		opt("as", slot(e.Slot)), braced(e.Do))
}

func (e Later) effect() string {
	return words(either(len(e.Triggers) == 0, "trigger at once", "later, "+triggers(e.Triggers))+clauses(
		opt("if", cond(e.If)), when(e.Once, "only once"), when(e.NextTurn, "not this turn"), duration(e.Duration),
	), "{", body(e.Body), "}")
}

func (e Apply) effect() string {
	return words(duration(e.Duration), "{", each(e.Effects, "; ", continuous), "}")
}

func (e Choose) effect() string {
	return words(does(e.By, "choose"), ref(e.What), when(e.InSearch, "in that search"))
}

func (e ChooseSource) effect() string {
	return words(does(e.By, "choose a source"), described(e.Filter))
}

func (e ChooseValue) effect() string {
	return words(does(e.By, "choose a"), string(e.Into.Aspect), opt("of", described(e.Filter)),
		opt("among", anyOf(e.Among)), opt("other than", anyOf(e.Except)), "into",
		slot(e.Into.Slot), link(e.Into.Link), when(e.Into.Granted, "the grant"))
}

func (e ChooseNumber) effect() string {
	return words(does(e.By, "choose a number,"), between(e.Min, e.Max), when(e.Random, "at random"))
}

func (e ChooseX) effect() string {
	return words(does(e.By, words("choose X", opt("as", slot(e.Slot)), opt("of at most", amount(e.Max)), "for")), braced(e.Do))
}

func (e Flip) effect() string {
	return words(does(e.By, "flip a coin"), when(e.Uncalled, "for heads"))
}

func (e Roll) effect() string {
	return does(e.By, words("roll", either(e.Count == nil, "a", amount(e.Count)), "d"+strconv.Itoa(e.Sides))) + clauses(
		opt("ignoring the lowest", nonzero(e.Ignored)), when(e.ChooseOne, "choosing one result"), opt("with the other in", slot(e.Other)),
		opt("counting the odd in", slot(e.Odd)), opt("counting the even in", slot(e.Even)))
}
