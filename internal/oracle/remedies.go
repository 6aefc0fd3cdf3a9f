package oracle

import (
	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// What a replacement effect has happen instead.

func init() {
	remedyPhrase.rule("instead {instructions}", func(p phrase[ir.Effect]) remedy {
		return func(s *scope, r *ir.Replace) { s.substitute(r, s.insteadOfEvent(p)) }
	})
	remedyPhrase.rule("{instructions} instead [?of putting it anywhere else] [and {instructions}]",
		func(p phrase[ir.Effect], anywhere bool, more phrase[ir.Effect]) remedy {
			return func(s *scope, r *ir.Replace) {
				s.agree(!anywhere || r.Event.Kind == ir.Moves && r.Event.To == 0)
				e := s.insteadOfEvent(p)
				if may, ok := unbind(e).(ir.May); ok && may.Who == you && may.Else == nil && !more.present() {
					r.Optional, e = true, may.Do
				}
				s.need(!contains[ir.May](e), "it is not clear what happens if the player declines")
				if more.present() {
					e = seq(e, s.insteadOfEvent(more))
				}
				s.substitute(r, e)
			}
		})
	remedyPhrase.rule("you may instead {actions}", func(p phrase[ir.Effect]) remedy {
		return func(s *scope, r *ir.Replace) { r.Optional = true; s.substitute(r, s.insteadOfEvent(p)) }
	})
	remedyPhrase.rule("[?you may] skip that draw instead", func(optional bool) remedy {
		return func(s *scope, r *ir.Replace) {
			s.agree(r.Event.Kind == ir.Draws && sameFilter(r.Event.Player, among(you)))
			r.Optional, r.Instead, r.Do = optional, true, seq()
		}
	})

	nothing := func(kind ir.EventKind) any {
		return func(p phrase[objects]) remedy {
			return func(s *scope, r *ir.Replace) {
				s.agree(r.Event.Kind == kind && sameRef(p.bind(s).ref, party(r.Event.Player, r.Event.Bind.Player)))
				r.Instead, r.Do = true, seq()
			}
		}
	}
	remedyPhrase.rule("{player} skips that draw instead", nothing(ir.Draws))
	remedyPhrase.rule("{player} gains no life instead", nothing(ir.GainsLife))
	remedyPhrase.rule("instead {player} skips that draw and {instructions}", func(who phrase[objects], p phrase[ir.Effect]) remedy {
		return func(s *scope, r *ir.Replace) {
			s.agree(r.Event.Kind == ir.Draws && sameRef(who.bind(s).ref, party(r.Event.Player, r.Event.Bind.Player)))
			r.Instead, r.Do = true, s.insteadOfEvent(p)
		}
	})
}

// insteadOfEvent binds what is done in an event's place. It is no part of the sentences around it.
func (s *scope) insteadOfEvent(p phrase[ir.Effect]) ir.Effect {
	base, timed, endless, d := s.base, s.timed, s.endless, s.duration
	s.base, s.duration = len(s.steps), nil
	e := s.perform(p)
	s.base, s.timed, s.endless, s.duration = base, timed, endless, d
	return e
}

// substitute makes e happen instead. If e is the same event in another form, the event is changed and not dropped, so
// that it stays simultaneous with others and keeps its cause (CR 614.6).
func (s *scope) substitute(r *ir.Replace, e ir.Effect) {
	if r.Event.Kind == ir.Creates {
		s.need(!r.Optional || r.Event.Bind.Amount != 0, "there would be a choice for each token")
		r.Do = s.tokensInstead(&r.Event, e)
		return
	}
	event, steps := r.Event, []ir.Effect{e}
	if list, ok := e.(ir.Seq); ok {
		steps = list.Steps
	}
	for i, step := range steps {
		if change, ok := amendment(event, unbind(step)); ok {
			if event.Verb == ir.Counter || event.Verb == ir.Destroy { // it is moved, but not in that manner
				r.Instead, r.Do = true, e
				return
			}
			if r.Do = seq(seq(steps[:i]...), change); i+1 < len(steps) {
				r.After = seq(steps[i+1:]...)
			}
			return
		}
	}
	s.need(event.Kind != ir.Moves || event.Verb == ir.Destroy && !regenerates(e), "it does not say where the object goes")
	s.need(event.Kind != ir.Damages || !contains[ir.Deal](e), "the new damage would not be of the same kind")
	r.Instead, r.Do = true, e
}

// regenerates reports whether an effect creates a regeneration shield, which is not to regenerate at once (CR 701.19b).
func regenerates(e ir.Effect) (found bool) {
	inspect(e, func(n any) {
		alter, _ := n.(ir.Alter)
		found = found || alter.How == ir.Regenerate
	})
	return found
}

func amendment(event ir.Event, e ir.Effect) (ir.Amend, bool) {
	switch e := e.(type) {
	case ir.Move:
		same := event.Kind == ir.Moves && e.Verb == ir.Put && e.Until == nil && sameRef(e.What, party(event.Object, event.Bind.Object))
		e.To.RandomOrder, e.To.ByMover = false, false // it is one card
		return ir.Amend{To: e.To}, same && e.To.Zone != mtg.Battlefield
	case ir.ChangeLife:
		same := event.Kind == ir.GainsLife && e.How == ir.Gain || event.Kind == ir.LosesLife && e.How == ir.Lose
		return ir.Amend{Amount: e.Amount}, same && sameRef(e.By, party(event.Player, event.Bind.Player))
	case ir.Draw:
		return ir.Amend{Amount: e.Count}, event.Kind == ir.IsToDraw && sameRef(e.By, party(event.Player, event.Bind.Player))
	case ir.Action:
		same := event.Kind == ir.Performs && e.Name == event.Name && e.Amount != nil && e.Object == nil
		return ir.Amend{Amount: e.Amount}, same && sameRef(e.By, party(event.Player, event.Bind.Player))
	case ir.PutCounters:
		same := event.Kind == ir.GetsCounters && e.Counter == event.Counter && e.Like == nil && e.Also == nil
		return ir.Amend{Amount: e.Count}, same && sameRef(e.On, party(event.Object, event.Bind.Object))
	}
	return ir.Amend{}, false
}
