package game

// ForgetReads plants a stale cache: the layers are no longer rebuilt when what the card's static abilities read changes.
func ForgetReads(d *Def) {
	for _, h := range d.whole.abilities {
		for _, c := range h.effects {
			c.reads = 0
		}
	}
}
