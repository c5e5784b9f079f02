package commands

import (
	"cmp"
	"fmt"
	"slices"

	"numgrid/games"
	"numgrid/internal/chat"
	"numgrid/internal/puzzle"
	"numgrid/internal/render"
	"numgrid/internal/store"
	"numgrid/internal/words"
	"numgrid/sessions"
)

const (
	mostCredited     = 6
	longestReplayCue = 400
)

// ending says how a finished game went. It may attach a file to the message.
func (r *request) ending(game puzzle.Game, g sessions.Game, m *chat.Message) string {
	verdict := words.Clip(game.Ending(r.ctx, g.State), longestNote)
	if g.Day != "" {
		attempt, err := r.bot.store.Attempt(r.ctx, g.OwnerID, g.Deal.Game, g.Day)
		if err != nil { // the last move is stored, so it must still be shown
			r.bot.config.Log.Warn("daily result not read", "game", g.ID, "error", err)
			return verdict
		}
		return render.Lines(verdict, "Your result: "+dailyResult(game, attempt, g.Par))
	}
	if g.Outcome == games.Won {
		verdict += " " + score(game, g)
	}
	options := puzzle.Replay(game, g.Deal)
	cue := options.String()
	if len(cue) > longestReplayCue {
		m.Files = append(m.Files, chat.File{Name: "deal.txt", Data: []byte(options.Board)})
		options.Board = ""
		cue = options.String() + " file:deal.txt"
	}
	return render.Lines(verdict, credits(g), render.Small("Play this deal elsewhere: `/numgrid "+cue+"`"))
}

func score(game puzzle.Game, g sessions.Game) string {
	switch {
	case !game.Info().HasPar:
		return "It took " + words.Clock(g.UpdatedAt.Sub(g.StartedAt)) + "."
	case g.Par.Moves == 0:
		return "It took " + words.Count(g.Played, "move") + "."
	case g.Par.Proved && g.Played == g.Par.Moves:
		return words.Count(g.Played, "move") + ", the shortest possible."
	}
	return words.Count(g.Played, "move") + ", " + againstPar(g.Played-g.Par.Moves) + "."
}

func againstPar(over int) string {
	switch {
	case over > 0:
		return fmt.Sprintf("%d over par", over)
	case over < 0:
		return fmt.Sprintf("%d under par", -over)
	}
	return "on par"
}

func credits(g sessions.Game) string {
	if g.OwnerID != "" {
		return ""
	}
	var players []store.Player
	moves := map[string]int{}
	for _, turn := range g.Turns() {
		if moves[turn.By.ID]++; moves[turn.By.ID] == 1 {
			players = append(players, turn.By)
		}
	}
	slices.SortStableFunc(players, func(a, b store.Player) int { return cmp.Compare(moves[b.ID], moves[a.ID]) })
	var parts []string
	for _, player := range players[:min(len(players), mostCredited)] {
		parts = append(parts, fmt.Sprintf("%s (%d)", render.Name(player.Name), moves[player.ID]))
	}
	if others := len(players) - len(parts); others > 0 {
		parts = append(parts, words.Count(others, "other"))
	}
	return "Moves by " + words.List(parts, "and")
}
