package average

import rules "numgrid/games/average"

// These weights were fitted by an evolution strategy, to shorten the wins of narrow beams on random deals.
// They only steer the search: no bound or proof rests on them. BenchmarkQuality measures a change.
var (
	level5x5 = weights{
		atOne: 0.805, atTwo: 0.886, atThree: 0.923, atFour: 0.848, perDoubling: 0.017,
		cancelling: -0.158, nearlyCancelling: -0.058, opposed: -0.033, alike: -0.085, rim: 0.039,
		unfrozen: -0.067, perGapDoubling: -0.021, stepped: 0.001, imbalance: 0.049, unitPair: 0.066,
		transport: 3.521, transportKnee: -5.934, variance: -2.461, varianceKnee: -6.636, leak: -3.89, smallestGap: 0.25,
	}
	level8x8 = weights{
		atOne: 0.875, atTwo: 0.746, atThree: 0.86, atFour: 0.901, perDoubling: 0.048,
		cancelling: -0.138, nearlyCancelling: -0.079, opposed: -0.042, alike: -0.061, rim: 0.043,
		unfrozen: -0.097, perGapDoubling: -0.046, stepped: 0.015, imbalance: -0.029, unitPair: 0.003,
		transport: 4.451, transportKnee: -5.418, variance: -1.778, varianceKnee: -6.037, leak: -5.32, smallestGap: 0.208,
	}
	freeze5x5 = weights{
		atOne: 0.056, atTwo: 0.235, atThree: 0.259, atFour: 0.232, perDoubling: -0.072,
		cancelling: -0.068, nearlyCancelling: 0.019, opposed: -0.018, alike: -0.09, rim: -0.081,
		unfrozen: 0.055, perGapDoubling: -0.072, stepped: 0.025, imbalance: 0.117, unitPair: 0.148,
		transport: 4.158, transportKnee: 4.891, variance: 0.984, varianceKnee: -4.437, leak: -4.539, smallestGap: 0.25,
	}
	freeze8x8 = weights{
		atOne: 0.022, atTwo: 0.141, atThree: 0.225, atFour: 0.359, perDoubling: -0.142,
		cancelling: -0.095, nearlyCancelling: 0.019, opposed: -0.011, alike: -0.085, rim: -0.075,
		unfrozen: 0.08, perGapDoubling: -0.089, stepped: 0.024, imbalance: 0.081, unitPair: 0.245,
		transport: 6.411, transportKnee: 4.519, variance: 2.287, varianceKnee: -3.685, leak: -5.983, smallestGap: 0.188,
	}
	// coarseWeights serve both goals while deviations are large.
	coarseWeights = weights{
		alike: 0.03, rim: -0.01,
		transport: 3.8, variance: -1.25, leak: -6.2, smallestGap: 0.2,
	}
)

// fineWeights blends the goal's weights by the size of the grid.
func fineWeights(b *board) weights {
	small, large := freeze5x5, freeze8x8
	if b.goal == rules.Level {
		small, large = level5x5, level8x8
	}
	share := float64(max(b.size-25, 0)) / (maxCells - 25)
	for term := range small {
		small[term] += share * (large[term] - small[term])
	}
	return small
}
