package commands

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"time"

	"github.com/bwmarrin/discordgo"

	"numgrid/games"
	"numgrid/internal/chat"
	"numgrid/internal/picture"
	"numgrid/internal/puzzle"
	"numgrid/internal/render"
	"numgrid/internal/words"
	"numgrid/solver"
)

const (
	replayBudget = 15 * time.Second
	leap         = 10
)

// solution is a stored line with a cursor. It holds one state at a time, as all of them could take many megabytes.
type solution struct {
	game         puzzle.Game
	moves        []games.Move
	start, state games.State
	played       int
}

func (r *request) solution(id string) (*solution, error) {
	stored, err := r.bot.store.Solution(r.ctx, id)
	if err != nil {
		return nil, err
	}
	game, err := puzzle.Named(stored.Start.Game)
	if err != nil {
		return nil, err
	}
	start, err := game.Start(games.Deal{Position: stored.Start})
	if err != nil {
		return nil, err
	}
	_, _, err = games.Play(start, stored.Moves)
	return &solution{game: game, moves: stored.Moves, start: start, state: start}, err
}

// after returns the state after some moves.
func (s *solution) after(moves int) games.State {
	if moves < s.played {
		s.state, s.played = s.start, 0
	}
	s.state, _, _ = games.Play(s.state, s.moves[s.played:moves]) // the whole line was checked when it was read
	s.played = moves
	return s.state
}

// stepTap shows a solution after some of its moves.
func stepTap(r *request) error {
	id := r.control.text(1)
	s, err := r.solution(id)
	if err != nil {
		return err
	}
	total := len(s.moves)
	at := min(r.control.number(2), total)
	last, played, next := games.Move(""), "", "**Solved.**"
	if at > 0 {
		last = s.moves[at-1]
		played = fmt.Sprintf("Played `%s`: %s", last, s.game.Explain(s.after(at-1), last))
	}
	if at < total {
		next = fmt.Sprintf("Next: `%s`", s.moves[at])
	}
	jump := func(label string, to int) discordgo.Button {
		to = min(max(to, 0), total)
		return enabledIf(to != at, button(label, "step", id, strconv.Itoa(to), label))
	}
	buttons := []discordgo.Button{jump("Previous", at-1), primary(jump("Next", at+1))}
	if total > leap {
		buttons = append(buttons, jump("Back 10", at-leap), jump("Skip 10", at+leap))
	}
	m := chat.Message{Rows: buttonRows(buttons), Private: true}
	state := s.after(at)
	scene := s.game.Draw(state, last)
	above, below := fmt.Sprintf("**Solution** · move %d of %d", at, total), render.Lines(render.Small(scene.Legend), played, next)
	if _, err := drawBoard(&m, above, below, scene.Table, 0, func() picture.Grid { return s.game.Picture(state, last) }); err != nil {
		return err
	}
	return r.show(m)
}

func replayTap(r *request) error {
	return r.run(job{Kind: replayJob, Private: true, Solution: r.control.text(1)})
}

func workReplay(r *request) error {
	s, err := r.solution(r.job.Solution)
	if err != nil {
		return err
	}
	var gif []byte
	err = r.onPool("Drawing the replay", solver.Normal, replayBudget, func(ctx context.Context, _ solver.Limits) (err error) {
		gif, err = picture.Replay(ctx, len(s.moves)+1, s.frame)
		return err
	})
	if errors.Is(err, picture.ErrTooLarge) {
		return games.Refuse("that solution is too large to animate; Step through shows every move")
	}
	if err != nil {
		return err
	}
	return r.deliver(chat.Message{
		Content: "**Replay** · " + words.Count(len(s.moves), "move"),
		Files:   []chat.File{{Name: "replay.gif", Data: gif}},
	})
}

// frame marks the move about to be played, so that its cells can still be read.
func (s *solution) frame(i int) (picture.Grid, string) {
	if i == len(s.moves) {
		return s.game.Picture(s.after(i), ""), "Solved in " + words.Count(i, "move")
	}
	return s.game.Picture(s.after(i), s.moves[i]), fmt.Sprintf("Move %d of %d: %s", i+1, len(s.moves), s.moves[i])
}
