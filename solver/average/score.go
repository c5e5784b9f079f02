package average

import (
	"math"
	"math/bits"

	rules "numgrid/games/average"
)

// weights shape the estimate of the moves that a position still needs.
type weights struct {
	one, two, three float64 // a cell that far from the mean
	far, doubling   float64 // a cell at 4, and each doubling from there

	cancel, nearCancel, opposed float64 // neighbours across the mean: equally far, within one, at any distance
	alike, rim                  float64 // neighbours on one side of the mean; one on the mean and one off it
	unfrozen, gap, step         float64 // neighbours 2 or more apart; each doubling of that; 1 apart

	transport, transportKnee float64 // each doubling of the transport energy, and the log of where that sets in
	variance, varianceKnee   float64 // the same for the sum of squares
}

func weightsFor(b *board) weights {
	if b.goal == rules.Level {
		return weights{one: .6, two: .7, three: .75, far: .8, doubling: .1, cancel: -.1, nearCancel: -.03, transport: 1.2, transportKnee: -4, varianceKnee: 0}
	}
	return weights{one: .05, two: .25, three: .45, far: .55, doubling: .15, cancel: -.03, nearCancel: -.03, unfrozen: .05, transport: 1, transportKnee: -1, varianceKnee: 0}
}

const (
	unit    = 1 << 10 // the score of one move
	reach   = 31      // pairs of neighbours are scored as if neither were further from the mean
	classes = 64      // a class for each deviation within reach, and offGrid
	offGrid = 0
)

func classOf(value int16) uint8 { return uint8(min(max(value, -reach), reach) + reach + 1) }

// scorer estimates the moves that a position still needs. It is read-only, so threads share it.
type scorer struct {
	*board
	lowest     int16
	cell       []int32 // by deviation, less lowest
	pair       [classes][classes]int16
	neighbours [maxCells][8]uint8 // padded with maxCells
	green      *[maxCells][maxCells]float32
	resistance [directions * maxCells]float32

	transport, transportKnee, variance, varianceKnee float32
}

func newScorer(b *board, w weights) *scorer {
	s := &scorer{board: b, green: b.greenFunction()}
	size := float64(b.size)
	s.transport, s.transportKnee = float32(w.transport*size/25*unit), float32(math.Exp2(w.transportKnee)*size/25)
	s.variance, s.varianceKnee = float32(w.variance*size/25*unit), float32(math.Exp2(w.varianceKnee)*size)
	var highest int16
	for i, value := range b.start[:b.size] {
		s.lowest, highest = min(s.lowest, value), max(highest, value)
		rest := b.around[i]
		for k := range s.neighbours[i] {
			s.neighbours[i][k] = uint8(bits.TrailingZeros64(rest))
			rest &= rest - 1
		}
	}
	mean := float64(b.excess) / size
	s.cell = make([]int32, highest-s.lowest+1)
	for i := range s.cell {
		s.cell[i] = int32(unit * w.cell(math.Abs(float64(i+int(s.lowest))-mean)))
	}
	for x := max(s.lowest, -reach); x <= min(highest, reach); x++ {
		for y := max(s.lowest, -reach); y <= min(highest, reach); y++ {
			s.pair[classOf(x)][classOf(y)] = int16(unit * w.pair(int(x), int(y)))
		}
	}
	for m := range b.edges.all {
		i, j := b.ends(m)
		s.resistance[m] = s.green[i][i] + s.green[j][j] - 2*s.green[i][j]
	}
	return s
}

func (w *weights) cell(deviation float64) float64 {
	if deviation >= 4 {
		return w.far + w.doubling*math.Log2(deviation/4)
	}
	steps := [...]float64{0, w.one, w.two, w.three, w.far}
	whole, part := math.Modf(deviation)
	return steps[int(whole)]*(1-part) + steps[int(whole)+1]*part
}

func (w *weights) pair(x, y int) float64 {
	cost := 0.0
	if gap := abs(x - y); gap == 1 {
		cost = w.step
	} else if gap > 1 {
		cost = w.unfrozen + w.gap*math.Log2(float64(gap)/2)
	}
	switch {
	case x == 0 && y == 0:
	case x == 0 || y == 0:
		cost += w.rim
	case x*y > 0:
		cost += w.alike
	case x+y == 0 && abs(x) < reach:
		cost += w.opposed + w.cancel
	default:
		cost += w.opposed + w.nearCancel/float64(max(abs(x+y), 1))
	}
	return cost
}

// appraisal is a position, with the sums that score each of its children in constant time.
type appraisal struct {
	cells     cells
	potential [maxCells]float32
	ring      [maxCells][8]uint8 // the classes of a cell's neighbours
	share     [maxCells]int32    // the terms that a cell is part of
	local     int32              // all the cell and pair terms
	energy    float32
	squares   float32
}

func (s *scorer) appraise(a *appraisal) {
	var class [maxCells + 1]uint8
	for i, value := range a.cells[:s.size] {
		class[i] = classOf(value)
	}
	var twice int32
	a.energy, a.squares = 0, 0
	for i, value := range a.cells[:s.size] {
		for k, j := range &s.neighbours[i] {
			a.ring[i][k] = class[j]
		}
		own := s.cell[value-s.lowest]
		a.share[i] = own + ringCost(&s.pair[class[i]%classes], &a.ring[i])
		twice += a.share[i] + own
		a.energy += a.potential[i] * float32(value)
		a.squares += float32(value) * float32(value)
	}
	a.local = twice / 2
}

func ringCost(row *[classes]int16, ring *[8]uint8) int32 {
	return int32(row[ring[0]%classes] + row[ring[1]%classes] + row[ring[2]%classes] + row[ring[3]%classes] +
		row[ring[4]%classes] + row[ring[5]%classes] + row[ring[6]%classes] + row[ring[7]%classes])
}

// child scores the position after a move.
func (s *scorer) child(a *appraisal, m move) int32 {
	i, j := s.ends(m)
	x, y := a.cells[i], a.cells[j]
	amount := flow(x, y)
	newX, newY := x-amount, y+amount
	wasX, wasY, isY := classOf(x)%classes, classOf(y)%classes, classOf(newY)%classes
	rowX, rowY := &s.pair[classOf(newX)%classes], &s.pair[isY]
	local := a.local - a.share[i] - a.share[j] + s.cell[newX-s.lowest] + s.cell[newY-s.lowest] +
		ringCost(rowX, &a.ring[i]) + ringCost(rowY, &a.ring[j]) +
		int32(s.pair[wasX][wasY]+rowX[isY]-rowX[wasY]-rowY[wasX])
	t := float32(amount)
	energy := a.energy + t*(2*(a.potential[j]-a.potential[i])+t*s.resistance[m])
	squares := a.squares - 2*t*float32(x-y-amount)
	return local + int32(s.transport*roughLog2(energy+s.transportKnee)+s.variance*roughLog2(squares+s.varianceKnee))
}

// roughLog2 reads a logarithm off a float's exponent, and is linear between powers of two.
func roughLog2(x float32) float32 { return float32(int32(math.Float32bits(x))-127<<23) / (1 << 23) }

// greenFunction returns the potential at each cell that a unit at each other causes, when it drains evenly
// through the grid taken as a network of resistors: the pseudo-inverse of the grid's Laplacian.
func (b *board) greenFunction() *[maxCells][maxCells]float32 {
	n := b.size
	even := 1 / float32(n)
	g := new([maxCells][maxCells]float32)
	for i := range n {
		for j := range n {
			g[i][j] = even - float32(b.around[i]>>j&1)
		}
		g[i][i] += float32(bits.OnesCount64(b.around[i]))
	}
	// Gauss-Jordan elimination in place. The matrix is positive definite, so it needs no pivoting.
	for k := range n {
		pivot := g[k][k]
		g[k][k] = 1
		for j := range n {
			g[k][j] /= pivot
		}
		for i := range n {
			if i == k {
				continue
			}
			factor := g[i][k]
			g[i][k] = 0
			for j := range n {
				g[i][j] -= factor * g[k][j]
			}
		}
	}
	for i := range n {
		for j := range n {
			g[i][j] -= even
		}
	}
	return g
}

// charge sets the potentials from the cells.
func (s *scorer) charge(a *appraisal) {
	potential := a.potential[:s.size]
	clear(potential)
	for i, value := range a.cells[:s.size] {
		if value == 0 {
			continue
		}
		for j, g := range s.green[i][:len(potential)] {
			potential[j] += g * float32(value)
		}
	}
}
