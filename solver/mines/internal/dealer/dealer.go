// Package dealer lays Minesweeper fields that need no guess. Its output is part of the product: a seed must give
// the same field in every release, so it shares no code with the solver, and no choice that it makes may change.
package dealer

import (
	"context"

	"numgrid/internal/seeded"
)

const (
	allowance = 30_000_000
	fairWork  = 60_000
)

type dealer struct {
	*table
	ctx    context.Context
	random *seeded.Rand
	free   []int // the cells that may hold a mine, those that do first
	mines  int
}

// Deal returns a field in reading order and the index of its first cell, or false if ctx or the allowance ran out.
func Deal(ctx context.Context, width, height, mines int, seed int64) (field []bool, start int, ok bool) {
	d := &dealer{table: newTable(width, height), ctx: ctx, random: seeded.New(seed), mines: mines}
	for d.going() {
		start = d.scatter()
		if !d.mend() {
			continue
		}
		if d.restart(); d.openingFinishes() {
			continue
		}
		field = make([]bool, len(d.inside))
		for i, at := range d.inside {
			field[i] = d.cells[at].mine
		}
		return field, start, true
	}
	return nil, 0, false
}

func (d *dealer) going() bool { return d.work < allowance && d.ctx.Err() == nil }

func (d *dealer) scatter() int {
	start := d.random.Intn(len(d.inside))
	d.start, d.free = d.inside[start], d.free[:0]
	for i, at := range d.inside {
		d.cells[at].mine = false
		rows, cols := i/d.width-start/d.width, i%d.width-start%d.width
		if rows*rows > 1 || cols*cols > 1 {
			d.free = append(d.free, at)
		}
	}
	for i := range d.mines {
		j := i + d.random.Intn(len(d.free)-i)
		d.free[i], d.free[j] = d.free[j], d.free[i]
		d.cells[d.free[i]].mine = true
	}
	return start
}

func (d *dealer) mend() bool {
	for d.going() {
		d.restart()
		if d.play() {
			return true
		}
		if d.work < fairWork {
			return false
		}
		for d.going() {
			d.repair()
			if d.play() {
				break
			}
		}
	}
	return false
}

func (d *dealer) repair() {
	var at int
	for tries := 0; ; tries++ {
		d.work++
		at = d.free[d.random.Intn(len(d.free))]
		if d.cells[at].state == unknown && (tries > 4*len(d.free) || d.besideNumber(at)) {
			break
		}
	}
	for {
		other := d.free[d.random.Intn(len(d.free))]
		if d.cells[other].mine != d.cells[at].mine {
			d.flip(at)
			d.flip(other)
			return
		}
	}
}

func (d *dealer) besideNumber(at int) bool {
	for _, step := range &d.steps {
		if d.cells[at+step].state == opened {
			return true
		}
	}
	return false
}
