// Package digits counts the numbers that are written without the digit 1, and reads the number to count up to.
package digits

import "math/big"

// CountWithoutOne returns how many of the numbers from 1 to n have no digit 1. It is zero for n below 1.
//
// Those numbers are the base-9 numerals spelt with 0 and 2-9, so the count is the largest
// of them that does not pass n, read in base 9.
func CountWithoutOne(n *big.Int) *big.Int {
	if n.Sign() <= 0 {
		return new(big.Int)
	}
	numeral := n.Append(nil, 10)
	pastOne := false
	for i, digit := range numeral {
		switch {
		case pastOne:
			numeral[i] = '8'
		case digit != '0':
			numeral[i]--
			pastOne = digit == '1'
		}
	}
	count, _ := new(big.Int).SetString(string(numeral), 9) // every digit is now 0-8
	return count
}
