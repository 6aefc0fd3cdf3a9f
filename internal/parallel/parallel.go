// Package parallel shares numbered pieces of work among the processors.
package parallel

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// For calls do once for each number below n, from several goroutines, and returns when all are done.
func For(n int, do func(i int)) {
	var (
		taken   atomic.Int64
		workers sync.WaitGroup
	)
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for i := int(taken.Add(1)) - 1; i < n; i = int(taken.Add(1)) - 1 {
				do(i)
			}
		})
	}
	workers.Wait()
}
