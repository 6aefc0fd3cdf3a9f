package oracle

import (
	"errors"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
)

// Backup (CR 702.165) gives abilities that are read only after it, so a marker stands for them until the face is whole.

const (
	backup       = "backup"
	printedBelow = "the abilities printed below"
)

func init() {
	state.rule("is not this one", func(s *scope) ir.Cond { return fits(s.subject.ref, not(among(self))) }).inPrelude()
	lastingPhrase.rule("<gain> the abilities printed below", func(s *scope) lasting {
		s.need(!s.granted, "a granted ability has none printed below it")
		return changing(ir.AddAbilities{Abilities: []ir.Ability{ir.Keyword{Name: printedBelow}}}).in(dynamic)
	}).inPrelude()
}

func isBackup(a ir.Ability) bool {
	k, _ := a.(ir.Keyword)
	return k.Name == backup
}

// completeBackups puts the abilities that each backup ability gives in the place of its marker.
func (f *face) completeBackups() error {
	for i, a := range f.Abilities {
		if !isBackup(a) {
			continue
		}
		below := slices.DeleteFunc(slices.Clone(f.Abilities[i+1:]), isBackup)
		if len(below) == 0 || slices.ContainsFunc(below, func(a ir.Ability) bool { return !worksOnBattlefield(a) || contains[ir.Linked](a) }) {
			return errors.New("backup has no abilities below it that another creature could use")
		}
		k := a.(ir.Keyword)
		k.Abilities = mapped(k.Abilities, func(trigger ir.Ability) ir.Ability {
			return rewrite(trigger, func(ir.AddAbilities) ir.AddAbilities { return ir.AddAbilities{Abilities: below} })
		})
		f.Abilities[i] = k
	}
	return nil
}
