//go:build !linux

package solver

// giveWay does nothing where threads have no priority of their own.
func giveWay() {}
