package digits

import (
	"math/big"
	"strconv"
	"strings"
	"testing"
)

func TestCountKnownValues(t *testing.T) {
	for n, want := range map[int64]int64{-5: 0, 0: 0, 1: 0, 15: 8, 25: 13, 100: 80, 100_000_000: 43046720} {
		if got := CountWithoutOne(big.NewInt(n)); got.Cmp(big.NewInt(want)) != 0 {
			t.Errorf("count to %d = %v, want %d", n, got, want)
		}
	}
}

func TestCountAgreesWithCountingUp(t *testing.T) {
	var want int64
	for n := int64(1); n <= 32_000; n++ {
		if !strings.Contains(strconv.FormatInt(n, 10), "1") {
			want++
		}
		if got := CountWithoutOne(big.NewInt(n)); got.Int64() != want {
			t.Fatalf("count to %d = %v, want %d", n, got, want)
		}
	}
}

// countBelow counts 0..n-1 by another route: whole decades, then the last one by inspection.
func countBelow(n int64) int64 {
	if n == 0 {
		return 0
	}
	count := 9 * countBelow(n/10)
	for last := n - n%10; last < n; last++ {
		if !strings.Contains(strconv.FormatInt(last, 10), "1") {
			count++
		}
	}
	return count
}

func TestCountIsExactPastFloatPrecision(t *testing.T) {
	for _, want := range []int64{9007199254740993, 9007299254740993} {
		n, err := Parse(strconv.FormatInt(want, 10))
		if err != nil {
			t.Fatal(err)
		}
		if got := CountWithoutOne(n); got.Int64() != countBelow(want+1)-1 {
			t.Errorf("count to %d = %v, want %d", want, got, countBelow(want+1)-1)
		}
		if n.Int64() != want {
			t.Errorf("the argument became %v, want %d", n, want)
		}
	}
}

func TestCountAtTheLimit(t *testing.T) {
	n, err := Parse("10^5999")
	if err != nil {
		t.Fatal(err)
	}
	want := new(big.Int).Exp(big.NewInt(9), big.NewInt(5999), nil)
	if CountWithoutOne(n).Cmp(want.Sub(want, big.NewInt(1))) != 0 {
		t.Error("count to 10^5999 is not 9^5999 - 1")
	}
}

func BenchmarkLongestNumber(b *testing.B) {
	text := strings.Repeat("9", maxTyped)
	for b.Loop() {
		n, err := Parse(text)
		if err != nil {
			b.Fatal(err)
		}
		CountWithoutOne(n)
	}
}
