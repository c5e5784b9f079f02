package mines

import (
	"fmt"
	"slices"
	"strings"
)

// grounds is why some mines are known.
type grounds struct {
	mines       []int // those asked about
	plain       []int // the mines, of those and of what they rely on, that one number shows
	full        []int // numbers that show them
	derived     []int // the mines that took two numbers
	comparisons []comparison
}

func (g grounds) effort() int { return len(g.plain) + 2*len(g.full) + 10*len(g.comparisons) }

func (t *tutor) groundsFor(mines []int) grounds {
	g := grounds{mines: mines}
	for queue, i := slices.Clone(mines), 0; i < len(queue); i++ {
		c, derived := t.compared[queue[i]]
		if !derived {
			g.plain = append(g.plain, queue[i])
			continue
		}
		g.derived = append(g.derived, queue[i])
		if !slices.ContainsFunc(g.comparisons, func(d comparison) bool { return d.inner == c.inner && d.outer == c.outer }) {
			g.comparisons = append(g.comparisons, c)
			queue = append(queue, without(c.relies, queue)...)
		}
	}
	for left := g.plain; len(left) > 0; {
		number, unexplained := nowhere, left
		for _, at := range t.numbersAround(left[:1]) {
			if !t.full[at] {
				continue
			}
			if rest := without(left, t.neighbours(at, mine)); len(rest) < len(unexplained) {
				number, unexplained = at, rest
			}
		}
		g.full, left = append(g.full, number), unexplained
	}
	return g
}

// conclude writes a reason: the grounds, and then the clauses that lead from them to the safe cell.
func (t *tutor) conclude(cell int, g grounds, effort int, clauses ...string) *reason {
	var known []string
	switch {
	case len(g.full) == 1:
		mines := t.neighbours(g.full[0], mine)
		known = append(known, fmt.Sprintf("%s touches %s, so %s", t.number(g.full[0]), onlyCovered(len(mines)), t.areMines(mines)))
	case len(g.full) > 1:
		known = append(known, fmt.Sprintf("%s each touch only as many covered cells as they show, so %s", t.numberList(g.full), t.areMines(g.plain)))
	}
	switch {
	case len(g.comparisons) == 1:
		known = append(known, g.comparisons[0].text)
	case len(g.comparisons) > 1:
		var numbers []int
		for _, c := range g.comparisons {
			numbers = append(numbers, without([]int{c.inner, c.outer}, numbers)...)
		}
		known = append(known, fmt.Sprintf("comparing %s, two at a time, shows that %s", t.numberList(numbers), t.areMines(g.derived)))
	}
	if len(known)+len(clauses) > 3 {
		known = []string{strings.Join(known, "; then ")}
	}
	return &reason{cell, g.effort() + effort, sentences(append(known, clauses...)...)}
}

// minesAround lists the known mines that touch any of the numbers.
func (b *board) minesAround(numbers ...int) []int {
	var mines []int
	for _, at := range numbers {
		mines = append(mines, without(b.neighbours(at, mine), mines)...)
	}
	return mines
}

// numbersAround lists the numbers that touch any of the cells.
func (b *board) numbersAround(cells []int) []int {
	var numbers []int
	for _, at := range cells {
		for _, step := range &b.around {
			if b.spots[at+step].isNumber() && !slices.Contains(numbers, at+step) {
				numbers = append(numbers, at+step)
			}
		}
	}
	return numbers
}

func without(cells, unwanted []int) []int {
	var rest []int
	for _, at := range cells {
		if !slices.Contains(unwanted, at) {
			rest = append(rest, at)
		}
	}
	return rest
}
