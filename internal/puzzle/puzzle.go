// Package puzzle joins each game's rules, search and view behind one contract, so that handlers,
// sessions and the pool never ask which game they have. A new game is a Game and a line in All.
package puzzle

import (
	"context"

	"numgrid/games"
	"numgrid/internal/picture"
	"numgrid/internal/render"
	"numgrid/internal/words"
	"numgrid/solver"
)

// All lists the games. The first is the default.
func All() []Game {
	return []Game{pairsGame{}, averageGame{}, minesGame{}}
}

// Game is one kind of puzzle. Its methods are safe for concurrent use, and take only its own states.
type Game interface {
	games.Rules
	Info() Info
	Dealer
	Searcher
	Viewer
}

// Info is what handlers need to know about a game.
type Info struct {
	Name, Title string
	Options     []string // those that apply, beside game, seed, board and width
	Deals       []string // the values of the deal option
	// HasPar means that a search gives a whole winning line, whose length scores the game. Otherwise time does.
	HasPar bool
	// HasSecrets means that the deal, and so its seed, must stay hidden while the game is under way.
	HasSecrets  bool
	MoveExample string
	Lesson      Lesson
}

// Lesson teaches a game by its rules and one worked move.
type Lesson struct {
	Rules   string
	Example games.Deal
	Move    games.Move
	Why     string
	More    string
}

// Dealer makes deals.
type Dealer interface {
	// Deal makes the deal that checked options ask for.
	Deal(context.Context, Options) (games.Deal, error)
	// Pose makes the position that checked options ask to have solved.
	Pose(context.Context, Options) (games.Deal, error)
	// Daily makes a deal that is a good few minutes' play.
	Daily(ctx context.Context, seed int64) (games.Deal, error)
	// Alike returns the options for a new random deal of the same kind.
	Alike(games.Deal) Options
}

// Searcher answers questions about a position, which holds only what players can see.
type Searcher interface {
	Solve(context.Context, games.Position, solver.Limits) (solver.Result, error)
	// Hint returns a result whose first move is the one to play.
	Hint(context.Context, games.Position, solver.Limits) (solver.Result, error)
	// Resembles reports whether later is the puzzle that earlier is, or visibly that puzzle some moves on.
	Resembles(earlier, later games.Position) bool
}

// Viewer shows a game. While it is under way, nothing that a Viewer returns depends on a secret.
type Viewer interface {
	// Describe names a deal, as in "classic deal · relaxed rules".
	Describe(games.Deal) string
	Draw(state games.State, last games.Move) Scene
	// Picture draws a state with a move's cells marked.
	Picture(games.State, games.Move) picture.Grid
	Controls(games.State) Controls
	// Explain says in a few words what a legal move does.
	Explain(games.State, games.Move) string
	// Ending says how a finished game went.
	Ending(context.Context, games.State) string
}

// OddsViewer is a Game whose Solve gives odds rather than a line.
type OddsViewer interface {
	ShowOdds(games.Position, []float64) (Odds, error)
}

// Unblocker is a Game in which a player's own marks can stand in the way of a hint.
type Unblocker interface {
	// Unblock returns the move that has to come before a hinted one, with a sentence on why; or no move.
	Unblock(games.State, games.Move) (games.Move, string)
}

// Odds is the chance of a mine under each covered cell, three ways.
type Odds struct {
	Summary string // for a message
	Table   string // a line a cell
	PNG     []byte
}

// Scene is a state as text.
type Scene struct {
	Status string
	Table  render.Table
	Legend string
}

// Controls are the ways to move by tapping.
type Controls struct {
	Menus   []Menu // one shows at a time; the first by default
	Buttons []Button
}

// Menu is a list of moves of one kind.
type Menu struct {
	Name    string // on the button that switches to it
	Prompt  string
	Several bool // may be picked at once
	Moves   []games.Move
}

// Button is a move with a button of its own.
type Button struct {
	Label string
	Move  games.Move
	Legal bool
}

// Named returns the game with a name, or the default for an empty name.
func Named(name string) (Game, error) {
	var names []string
	for _, game := range All() {
		if name == "" || name == game.Info().Name {
			return game, nil
		}
		names = append(names, game.Info().Name)
	}
	return nil, games.Refuse("the game is %s, not %s", words.List(names, "or"), words.Quote(name))
}

// RulesByName returns every game's rules.
func RulesByName() map[string]games.Rules {
	rules := map[string]games.Rules{}
	for _, game := range All() {
		rules[game.Info().Name] = game
	}
	return rules
}

// markEnds calls mark with the index of each cell of a two-cell move. Other moves have none.
func markEnds(move games.Move, width int, mark func(index int)) {
	if a, b, err := move.Ends(); err == nil {
		mark(a.Row*width + a.Col)
		mark(b.Row*width + b.Col)
	}
}
