package solver

import (
	"runtime"
	"syscall"
)

// niceness gives a worker about a third of an ordinary thread's share.
// Much less slows everything, as the collector has to wait for every thread.
const niceness = 5

// giveWay ties the calling goroutine to its thread for life, and has the kernel prefer other threads to it,
// so that answering players comes before searching.
func giveWay() {
	runtime.LockOSThread()
	_ = syscall.Setpriority(syscall.PRIO_PROCESS, syscall.Gettid(), niceness) // refused only if it is lower already
}
