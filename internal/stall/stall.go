// Package stall shows where a goroutine is stuck.
//
// Go cannot end a goroutine from outside, so a harness that meets an endless loop leaves it running and goes on with
// its other work. The loop's stack is then all that there is to report.
package stall

import (
	"runtime"
	"strings"
)

// Goroutine is how a goroutine's stack trace begins.
type Goroutine string

// Current identifies the calling goroutine.
func Current() Goroutine {
	buffer := make([]byte, 64)
	header, _, _ := strings.Cut(string(buffer[:runtime.Stack(buffer, false)]), "[")
	return Goroutine(header)
}

// Stack is the goroutine's stack trace, or empty if it has ended.
func (g Goroutine) Stack() string {
	buffer := make([]byte, 4<<20)
	for trace := range strings.SplitSeq(string(buffer[:runtime.Stack(buffer, true)]), "\n\n") {
		if strings.HasPrefix(trace, string(g)) {
			return trace
		}
	}
	return ""
}
