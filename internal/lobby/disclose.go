package lobby

// Disclose says whether everything in one of the room's matches may be shown, and if so sees to it that it never goes on.
func (r *Room) Disclose(match int) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	if match < r.Match {
		return true
	}
	t, err := r.current()
	if r.stopped() != "" {
		return r.settle() == nil // a match whose end is not stored would resume after a restart
	}
	return err == nil && t.Disclose() && r.settle() == nil
}
