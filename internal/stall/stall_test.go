package stall

import (
	"strings"
	"testing"
)

func waitForever(started chan<- Goroutine, released <-chan struct{}) {
	started <- Current()
	<-released
}

func TestStackIsThatOfTheOneGoroutine(t *testing.T) {
	started, released := make(chan Goroutine), make(chan struct{})
	defer close(released)
	go waitForever(started, released)
	if stack := (<-started).Stack(); !strings.Contains(stack, "waitForever") || strings.Contains(stack, "tRunner") {
		t.Errorf("got the stack\n%s", stack)
	}
}
