package oracle

// Names for the one card that was revealed, where several were or where there was another option.

func init() {
	term.rule("the {simple noun} you chose or the {simple noun} you revealed", func(s *scope, chosen, revealed noun) objects {
		a, b := s.thisWay("have the option to choose"), s.thisWay("have the option to reveal")
		s.need(!a.many && !b.many && fitNoun(&mention{objects: a}, chosen) != misfit && fitNoun(&mention{objects: b}, revealed) != misfit, "it is called something that it may not be")
		return objects{noun: noun{head: mixedHead, zones: a.zones | b.zones}}.as(union(a.ref, b.ref))
	})
	term.rule("the revealed {simple noun}", func(s *scope, n noun) objects { // the one that ended the revealing
		d, ok := s.deedOf("reveal")
		s.agree(ok && d.what != nil && d.what.many && !n.plural && n.types != 0)
		return s.antecedent("the "+n.name(), func(m *mention) int {
			return fitIf(!m.many && sameRef(m.within, d.what.ref) && sameFilter(m.description(), n.description()))
		})
	})
}
