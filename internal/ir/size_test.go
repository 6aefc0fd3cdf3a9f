package ir

import "testing"

func TestTheIRIsSmall(t *testing.T) {
	const limit = 250
	if t.Logf("%d kinds of node", len(nodes)); len(nodes) >= limit {
		t.Errorf("there must be fewer than %d kinds of node; merge siblings into one with a parameter", limit)
	}
}
