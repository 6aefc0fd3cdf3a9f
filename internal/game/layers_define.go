package game

import "github.com/verbatim-mtg/verbatim/internal/ir"

// A characteristic-defining ability works in every zone (CR 604.3), so each copy of the card in a library has one. Most
// count the same things for all the copies that one player has, which need then be counted only once.

// impersonal says whether a size, which reads these things, depends on whose ability sets it but not on which object's.
func impersonal(m ir.SetSize, what reads) bool {
	const shared = readBoard | readCards | readLife | readControl | readName | readTypes | readColors
	return what&^shared == 0 && !contains[ir.Self](m) && !contains[ir.Linked](m) && !contains[ir.Choice](m)
}

// workOutOnce is workOut, in the course of a rebuild.
func (g *Game) workOutOnce(c *change, f *frame, stamp int32) edit {
	if c.layer != layerDefine || !c.impersonal || g.cfg.NoCaches {
		return g.workOut(c, f, stamp)
	}
	for i := range g.defined {
		if d := &g.defined[i]; d.change == c && d.you == f.you {
			return d.edit
		}
	}
	e := g.workOut(c, f, stamp)
	g.defined = append(g.defined, definition{e, f.you})
	return e
}
