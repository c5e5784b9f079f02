package mines

import (
	"cmp"
	"context"
	"errors"
	"unsafe"

	"numgrid/solver"
)

var errTangled = errors.New("too tangled for the budget")

const (
	workPerCheck = 1 << 14 // well under a millisecond
	glanceMemory = 2 << 20 // for a side question, which must not use up the time
	boardMemory  = 512     // bytes a cell that no budget sees allocated: the board, boxes and plans
)

// budget stops a count at its context's end or its memory's. Memory is charged before it is
// allocated and never refunded, so the cap holds whenever the collector runs.
type budget struct {
	ctx    context.Context
	memory int
	work   int // left until the next look at ctx
}

func newBudget(ctx context.Context, limits solver.Limits) budget {
	return budget{ctx: ctx, memory: cmp.Or(limits.Memory, solver.DefaultMemory)}
}

// glance is a budget for one quick side question.
func (b budget) glance() budget { return budget{ctx: b.ctx, memory: min(b.memory, glanceMemory)} }

// spend notes some work, and reports whether the count may go on.
func (b *budget) spend(work int) bool {
	if b.work -= work; b.work < 0 {
		b.work = workPerCheck
		if b.ctx.Err() != nil {
			b.memory = -1
		}
	}
	return b.memory >= 0
}

// slab hands out zeroed slices, cutting small ones from a shared block.
type slab[T any] struct{ free []T }

// take returns n elements, or false if the budget cannot pay for them.
func (s *slab[T]) take(n int, b *budget) ([]T, bool) {
	const blockBytes = 2048
	if n > len(s.free) {
		size := int(unsafe.Sizeof(s.free[0]))
		length := max(n, blockBytes/size)
		if b.memory -= length * size; b.memory < 0 {
			return nil, false
		}
		s.free = make([]T, length)
	}
	taken := s.free[:n:n]
	s.free = s.free[n:]
	return taken, true
}

// scratch is a buffer whose contents last only until its next use.
type scratch[T any] struct{ buffer []T }

// take returns n zeroed elements, or false if the budget cannot pay for them.
func (s *scratch[T]) take(n int, b *budget) ([]T, bool) {
	if n <= len(s.buffer) {
		clear(s.buffer[:n])
		return s.buffer[:n], true
	}
	length := max(n, 2*len(s.buffer), 64)
	if b.memory -= length * int(unsafe.Sizeof(s.buffer[0])); b.memory < 0 {
		return nil, false
	}
	s.buffer = make([]T, length)
	return s.buffer[:n], true
}
