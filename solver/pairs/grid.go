package pairs

import "slices"

// links names a cell's live neighbours.
type links struct{ left, right, up, down uint16 }

// grid is a board as linked cells, numbered from 1. Cell 0 stands for every edge, and matches nothing.
type grid struct {
	cells   []cell
	links   []links
	class   []uint16
	bottoms []uint16 // scratch: the last cell of each column
}

func newGrid(width int) grid { return grid{bottoms: make([]uint16, width)} }

// lay links the cells of a board.
func (g *grid) lay(cells []cell) {
	size := len(cells) + 1
	g.cells = cells
	g.links = slices.Grow(g.links[:0], size)[:size]
	g.class = slices.Grow(g.class[:0], size)[:size]
	all, class, bottoms := g.links, g.class, g.bottoms
	class[0] = classes
	for i, c := range cells {
		at, up := uint16(i+1), bottoms[c.column]
		all[at], class[at] = links{left: at - 1, right: at + 1, up: up}, c.class
		all[up].down, bottoms[c.column] = at, at
	}
	all[0].right = 1
	all[len(cells)].right = 0
	for _, c := range cells {
		bottoms[c.column] = 0
	}
}

// appendLegal appends every pair that can be crossed out now.
func (g *grid) appendLegal(pairs []pair) []pair {
	all, class := g.links, g.class
	for at := all[0].right; at != 0; at = all[at].right {
		l := all[at]
		if class[l.right] == class[at] {
			pairs = append(pairs, pair{at, l.right})
		}
		if class[l.down] == class[at] && l.down != l.right {
			pairs = append(pairs, pair{at, l.down})
		}
	}
	return pairs
}

// appendLive appends the cells that are still linked.
func (g *grid) appendLive(cells []cell) []cell {
	for at := g.links[0].right; at != 0; at = g.links[at].right {
		cells = append(cells, g.cells[at-1])
	}
	return cells
}
