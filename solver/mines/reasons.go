package mines

import (
	"fmt"
	"slices"
	"strings"

	"numgrid/internal/words"
)

// reason is why a cell is safe.
type reason struct {
	cell   int
	effort int // how much there is to follow
	text   string
}

// simpler returns the reason that takes less effort; of equals, the first. A nil one is no reason.
func simpler(a, b *reason) *reason {
	if a == nil || b != nil && b.effort < a.effort {
		return b
	}
	return a
}

// tutor reasons as a player does, and remembers how it found each mine. It settles only
// mines on its board: the first safe cell is the hint.
type tutor struct {
	*board
	full     []bool             // by cell: a number that touches only as many covered cells as it shows
	compared map[int]comparison // by mine, for those that took two numbers
}

// comparison is a pair of numbers that proved mines: the cells of outer that inner does not touch.
type comparison struct {
	inner, outer int
	relies       []int // the mines that were known around the two
	text         string
}

func newTutor(b *board) *tutor {
	t := &tutor{board: b, full: make([]bool, len(b.spots)), compared: map[int]comparison{}}
	for _, at := range b.numbers {
		if s := b.spots[at]; s.need == s.room {
			t.full[at] = true
			b.heed(at)
		}
	}
	return t
}

// easy finds the simplest safe cell that takes one or two numbers at a time, or nil.
func (t *tutor) easy() *reason {
	for {
		if r := t.byOneNumber(); r != nil {
			return r
		}
		if r := t.byTwoNumbers(); r != nil {
			return r
		}
		if !t.compareForMines() {
			return nil
		}
	}
}

func (t *tutor) byOneNumber() (best *reason) {
	for _, at := range t.numbers {
		if s := t.spots[at]; s.need != 0 || s.room == 0 {
			continue
		}
		known := t.groundsFor(t.minesAround(at))
		if best != nil && known.effort() >= best.effort {
			continue
		}
		cell := t.neighbours(at, covered)[0]
		text := fmt.Sprintf("that gives %s %s, so its neighbour %s is safe", t.number(at),
			plural(len(known.mines), "its one mine", "all its mines"), t.name(cell))
		if len(known.mines) == 0 {
			text = fmt.Sprintf("%s touches no mine, so its neighbour %s is safe", t.number(at), t.name(cell))
		}
		best = t.conclude(cell, known, 0, text)
	}
	return best
}

// overlap is two numbers where the first must put so many mines in their shared cells that the second has all its own.
// The first's other cells are then mines, and the second's are safe.
type overlap struct {
	first, second                 int
	shared, onlyFirst, onlySecond []int
}

func (t *tutor) overlaps() []overlap {
	var found []overlap
	for _, first := range t.numbers {
		cells := t.neighbours(first, covered)
		for _, second := range t.numbersAround(cells) {
			others := t.neighbours(second, covered)
			o := overlap{first: first, second: second, onlyFirst: without(cells, others)}
			if second != first && int(t.spots[first].need-t.spots[second].need) == len(o.onlyFirst) {
				o.shared, o.onlySecond = without(cells, o.onlyFirst), without(others, cells)
				found = append(found, o)
			}
		}
	}
	return found
}

func (t *tutor) byTwoNumbers() (best *reason) {
	for _, o := range t.overlaps() {
		if len(o.onlySecond) == 0 {
			continue
		}
		known := t.groundsFor(t.minesAround(o.first, o.second))
		effort := len(o.shared) + 2*len(o.onlyFirst)
		if best != nil && known.effort()+effort >= best.effort {
			continue
		}
		cell, need := o.onlySecond[0], int(t.spots[o.second].need)
		forced := fmt.Sprintf("%s needs %s %s", t.number(o.first), t.wants(o.first),
			t.among(int(t.spots[o.first].need), slices.Concat(o.shared, o.onlyFirst)))
		if len(o.onlyFirst) > 0 {
			forced += fmt.Sprintf(", so at least %d must be %s", need, t.among(need, o.shared))
		}
		best = t.conclude(cell, known, effort, forced,
			fmt.Sprintf("%s touches %s too and needs only %s, so its other neighbour %s is safe",
				t.number(o.second), t.names(o.shared, "and"), t.wants(o.second), t.name(cell)))
	}
	return best
}

// compareForMines settles the mines that pairs of numbers prove, and reports whether there were any.
func (t *tutor) compareForMines() bool {
	var mines []int
	for _, o := range t.overlaps() {
		for _, at := range o.onlyFirst {
			if _, known := t.compared[at]; known {
				continue
			}
			mines = append(mines, at)
			t.compared[at] = comparison{
				inner: o.second, outer: o.first, relies: t.minesAround(o.first, o.second),
				text: fmt.Sprintf("%s needs %s, and %s allows only %d %s, so %s", t.number(o.first), t.wants(o.first), t.number(o.second),
					t.spots[o.second].need, t.among(int(t.spots[o.second].need), o.shared), t.areMines(o.onlyFirst)),
			}
		}
	}
	for _, at := range mines {
		t.settle(at, mine, nowhere)
	}
	return len(mines) > 0
}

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

// bySupposing finds the shortest story in which a mine under some cell breaks a number, or nil.
func (t *tutor) bySupposing(limit *budget) (best *reason) {
	const mostSteps = 4
	for _, cell := range t.all(covered) {
		from := len(t.trail)
		var steps []string
		var numbers []int
		if broken := t.suppose(cell, mine); broken != nowhere {
			steps, numbers = t.retell(t.trail[from:], broken)
		}
		work := 16 * (len(t.trail) - from)
		t.rewind(from)
		if !limit.spend(work) {
			break
		}
		if len(steps) == 0 || len(steps) > mostSteps+1 {
			continue
		}
		best = simpler(best, t.conclude(cell, t.groundsFor(t.minesAround(numbers...)), 6*len(steps),
			fmt.Sprintf("if %s were a mine, %s", t.name(cell), words.List(steps, "and then")),
			fmt.Sprintf("so %s is safe", t.name(cell))))
	}
	return best
}

// retell picks out the decisions that broke a number, and returns them in words, with the numbers that made them.
func (t *tutor) retell(trail []decision, broken int) (steps []string, numbers []int) {
	causes, ending := t.neighbours(broken, mine), " would touch too many mines"
	if t.spots[broken].need > 0 {
		causes, ending = t.neighbours(broken, safe), " would be short of mines"
	}
	steps, numbers = []string{t.number(broken) + ending}, []int{broken}
	// A number decides all its cells at once, so its decisions lie together on the trail.
	for end := len(trail); end > 1; {
		by := trail[end-1].by
		var cells []int
		for ; trail[end-1].by == by; end-- {
			if slices.Contains(causes, trail[end-1].cell) {
				cells = append(cells, trail[end-1].cell)
			}
		}
		if len(cells) == 0 {
			continue
		}
		verdict, because := "safe", mine
		if t.spots[cells[0]].holds == mine {
			verdict, because = plural(len(cells), "a mine", "mines"), safe
		}
		steps = append(steps, fmt.Sprintf("%s would make %s %s", t.number(by), t.names(cells, "and"), verdict))
		numbers, causes = append(numbers, by), append(causes, t.neighbours(by, because)...)
	}
	slices.Reverse(steps)
	return steps, numbers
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
