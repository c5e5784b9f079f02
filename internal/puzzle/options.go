package puzzle

import (
	"crypto/rand"
	"encoding/binary"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"numgrid/games"
	"numgrid/internal/words"
)

// The deals that games share.
const (
	ClassicDeal = "classic"
	RandomDeal  = "random"
)

// Options say which game and deal a player or the command line asks for. Zero values are options not given.
type Options struct {
	Game, Deal, Rules, Goal, Size string
	Board                         string
	Width                         int
	Mines                         *int
	Seed                          *int64
}

type option struct{ name, value string }

// given lists the options that are set, in the order that they are written.
func (o Options) given() []option {
	all := []option{{"game", o.Game}, {"deal", o.Deal}, {"rules", o.Rules}, {"goal", o.Goal}, {"size", o.Size}}
	if o.Mines != nil {
		all = append(all, option{"mines", strconv.Itoa(*o.Mines)})
	}
	if o.Seed != nil {
		all = append(all, option{"seed", strconv.FormatInt(*o.Seed, 10)})
	}
	if o.Width != 0 {
		all = append(all, option{"width", strconv.Itoa(o.Width)})
	}
	return slices.DeleteFunc(append(all, option{"board", o.Board}), func(o option) bool { return o.value == "" })
}

// String writes the options as they are typed after a slash command.
func (o Options) String() string {
	var parts []string
	for _, option := range o.given() {
		parts = append(parts, option.name+":"+option.value)
	}
	return strings.Join(parts, " ")
}

// NamesBoard reports whether the options name a board or a deal of their own.
func (o Options) NamesBoard() bool { return o.Board != "" || o.Deal != "" || o.Seed != nil }

// Fits reports whether no option disagrees with a position.
func (o Options) Fits(p games.Position) bool {
	agrees := func(option, value string) bool { return option == "" || option == value }
	return agrees(o.Game, p.Game) && agrees(o.Rules, p.Variant) && agrees(o.Goal, p.Variant) &&
		(o.Mines == nil || *o.Mines == p.Mines)
}

// Check returns the game that the options name, and refuses those that don't apply to it or contradict each other.
// It first fills in what the heading of a pasted message says.
func (o *Options) Check() (Game, error) {
	o.readHeading()
	game, err := Named(o.Game)
	if err != nil {
		return nil, err
	}
	info := game.Info()
	for _, option := range o.given() {
		if owners := takers(option.name); owners != nil && !slices.Contains(info.Options, option.name) {
			return nil, games.Refuse("the option %s doesn't apply to %s; it goes with %s", option.name, info.Title, words.List(owners, "or"))
		}
	}
	switch {
	case o.Deal != "" && !slices.Contains(info.Deals, o.Deal):
		return nil, games.Refuse("a deal of %s is %s, not %s", info.Title, words.List(info.Deals, "or"), words.Quote(o.Deal))
	case o.Board != "" && (o.Deal != "" || o.Seed != nil || o.Size != ""):
		return nil, games.Refuse("a board is its own deal, so leave out deal, seed and size")
	case o.Board == "" && o.Width != 0:
		return nil, games.Refuse("width folds a pasted board, so it needs board or file")
	case o.Deal != "" && o.Deal != RandomDeal && (o.Seed != nil || o.Size != ""):
		return nil, games.Refuse("seed and size go with the random deal, not with %s", o.Deal)
	}
	return game, nil
}

// takers lists the games that claim an option. An option that none claims applies to all.
func takers(option string) []string {
	var names []string
	for _, game := range All() {
		if info := game.Info(); slices.Contains(info.Options, option) {
			names = append(names, "game:"+info.Name)
		}
	}
	return names
}

// Replay returns the options that make a deal again.
func Replay(game Game, deal games.Deal) Options {
	o := game.Alike(deal)
	o.Seed = deal.Seed
	if deal.Name != RandomDeal {
		o.Deal, o.Size, o.Mines = deal.Name, "", nil
	}
	if deal.Name == "" {
		o.Board = deal.Board
		if !strings.Contains(deal.Board, "/") {
			o.Width = deal.Width
		}
	}
	return o
}

// random reports whether the options ask for a random deal, by name or by giving its seed or size.
func (o Options) random() bool { return o.Deal == RandomDeal || o.Seed != nil || o.Size != "" }

// seed returns the given seed, or a new one below limit.
func (o Options) seed(limit int64) int64 {
	if o.Seed != nil {
		return *o.Seed
	}
	return SecretSeed() % limit
}

// Limits on new seeds: short enough to type, or too many to try them all and still an integer to Discord.
const (
	shortSeeds  = 1_000_000_000
	secretSeeds = 1 << 53
)

// SecretSeed returns a seed that can't be guessed or worked out.
func SecretSeed() int64 {
	var bytes [8]byte
	_, _ = rand.Read(bytes[:]) // documented never to fail
	return int64(binary.LittleEndian.Uint64(bytes[:]) % secretSeeds)
}

var sizePattern = regexp.MustCompile(`(?i)^\s*([0-9]{1,9})\s*(?:[x×*, ]|by)\s*([0-9]{1,9})\s*$`)

// size returns the given width and height, or a square of the default side.
func (o Options) size(side int) (width, height int, err error) {
	if o.Size == "" {
		return side, side, nil
	}
	parts := sizePattern.FindStringSubmatch(o.Size)
	if parts == nil {
		return 0, 0, games.Refuse("a size is width x height, like %dx%[1]d, not %s", side, words.Quote(o.Size))
	}
	if width, err = strconv.Atoi(parts[1]); err == nil {
		height, err = strconv.Atoi(parts[2])
	}
	return width, height, err
}

// sizeOf writes the size of a board whose rows are parted by slashes.
func sizeOf(p games.Position) string {
	return strconv.Itoa(p.Width) + "x" + strconv.Itoa(heightOf(p))
}

func heightOf(p games.Position) int { return strings.Count(p.Board, "/") + 1 }

// dealName says where a deal came from, for games whose seed is no secret.
func dealName(deal games.Deal) string {
	switch {
	case deal.Seed != nil:
		return "seed " + strconv.FormatInt(*deal.Seed, 10)
	case deal.Name == "":
		return "custom board"
	case deal.Name == RandomDeal:
		return ""
	}
	return deal.Name + " deal"
}
