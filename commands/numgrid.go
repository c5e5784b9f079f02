package commands

import (
	"errors"
	"fmt"

	"github.com/bwmarrin/discordgo"

	"numgrid/games"
	"numgrid/internal/chat"
	"numgrid/internal/puzzle"
	"numgrid/internal/render"
	"numgrid/internal/store"
	"numgrid/internal/words"
	"numgrid/sessions"
)

const sameDeal = "same"

func numgridCommand() command {
	return command{
		definition: &discordgo.ApplicationCommand{
			Name: "numgrid", Description: "Show this channel's puzzle, or start a new one",
			Options: []*option{
				gameOption("Which game to start (default pairs)"), dealOption(), rulesOption(), goalOption(),
				textOption("size", "Mines or Average: width x height, like 16x16", 20),
				numberOption("mines", "Mines: how many", 1), seedOption(),
				boardOption("Your own board"), fileOption(), widthOption(),
				privateOption("Play a game of your own, that only you see"),
			},
		},
		route: route{numgrid, publicly},
	}
}

func numgrid(r *request) error {
	place := r.place(r.flag("private"))
	var offer sessions.Game
	bare := false
	err := r.withOptions(func(o puzzle.Options) (err error) {
		if bare = o == (puzzle.Options{}); !bare {
			offer, err = r.offer(place, o)
		}
		return err
	})
	if err != nil {
		return err
	}
	if bare {
		return r.showOrStart(place)
	}
	return r.propose(offer)
}

func (r *request) showOrStart(place sessions.Place) error {
	g, found, err := r.current(place)
	if err != nil {
		return err
	}
	if !found {
		if g, err = r.offer(place, puzzle.Options{}); err != nil {
			return err
		}
		if g, err = r.bot.sessions.Seat(r.ctx, g, ""); errors.Is(err, store.ErrStale) {
			g, err = r.bot.sessions.Current(r.ctx, place) // somebody else started one just now
		}
		if err != nil {
			return err
		}
	}
	return r.showWithPar(g)
}

func (r *request) offer(place sessions.Place, o puzzle.Options) (sessions.Game, error) {
	game, err := o.Check()
	if err != nil {
		return sessions.Game{}, err
	}
	deal, err := game.Deal(r.ctx, o)
	if err != nil {
		return sessions.Game{}, misread(err, game, o)
	}
	if o.Board != "" {
		if err := r.refuseDaily(game, deal); err != nil {
			return sessions.Game{}, err
		}
	}
	// Whoever chose the seed or the field can know what is hidden.
	return r.bot.sessions.Offer(r.ctx, place, deal, game.Info().HasSecrets && (o.Seed != nil || o.Board != ""))
}

// misread says which game a refused board was read as, where the player named none.
func misread(err error, game puzzle.Game, o puzzle.Options) error {
	if refusal, refused := errors.AsType[games.Refusal](err); refused && o.Game == "" && o.Board != "" {
		return games.Refuse("%v. I read it as %s; the option game chooses another", refusal, game.Info().Title)
	}
	return err
}

// propose starts an offered game, but asks first if that would replace an unfinished one.
func (r *request) propose(offer sessions.Game) error {
	for range typedTries {
		current, err := r.bot.store.CurrentGame(r.ctx, offer.ChannelID, offer.OwnerID)
		if err == nil && current.Outcome == games.Playing {
			return r.askToReplace(current, offer)
		}
		if err != nil && !errors.Is(err, store.ErrNotFound) {
			return err
		}
		g, err := r.bot.sessions.Seat(r.ctx, offer, current.ID)
		if err == nil {
			return r.showWithPar(g)
		}
		if !errors.Is(err, store.ErrStale) {
			return err
		}
	}
	return store.ErrStale
}

func (r *request) askToReplace(current store.Game, offer sessions.Game) error {
	whose := "This channel has"
	if current.OwnerID != "" {
		whose = "You have"
	}
	start := button("Start new game", "start", offer.ID, current.ID)
	return r.show(chat.Message{
		Content: fmt.Sprintf("%s an unfinished game of %s (%s). Start **%s** instead? The old game can be restored afterwards.",
			whose, titleOf(current), words.Count(current.Played, "move"), titleOf(offer.Game)),
		Rows:    rowsOf(primary(start), button("Keep playing", "keep")),
		Private: true,
	})
}

func titleOf(g store.Game) string {
	game, err := puzzle.Named(g.Deal.Game)
	if err != nil {
		return "a newer kind"
	}
	return game.Info().Title
}

func confirmTap(r *request) error {
	offer, err := r.ownGame(r.control.text(1))
	if err != nil {
		return err
	}
	if offer.Seat != store.Offered {
		return games.Refuse("that game has already been started; /numgrid shows the current one")
	}
	err = r.replaceWith(offer, r.control.text(2), "started")
	if !errors.Is(err, store.ErrStale) {
		return err
	}
	// The game that the player agreed to replace is no longer the current one, so ask about that one.
	current, err := r.bot.store.CurrentGame(r.ctx, offer.ChannelID, offer.OwnerID)
	if err != nil {
		return err
	}
	return r.askToReplace(current, offer)
}

// replaceWith seats a game from a private prompt, which a private game then takes over.
func (r *request) replaceWith(g sessions.Game, replacedID, verb string) error {
	g, err := r.bot.sessions.Seat(r.ctx, g, replacedID)
	if err != nil {
		return err
	}
	if g.OwnerID != "" {
		return r.showWithPar(g)
	}
	if err := r.update(chat.Message{Content: "Game " + verb + "."}); err != nil {
		return err
	}
	g, warning := r.withPar(g)
	note := fmt.Sprintf("Game %s by %s. **Restore…** brings back the one before.", verb, render.Name(r.Player.Name))
	m, err := r.board(g, boardView{note: render.Lines(warning, note)})
	if err != nil {
		return err
	}
	return r.send(m)
}

func (r *request) showWithPar(g sessions.Game) error {
	g, note := r.withPar(g)
	if g.OwnerID != "" && g.Made == 0 {
		note = render.Lines(note, "Play with the controls below; /move and /hint mean the channel's game. `/numgrid private:True` brings this board back.")
	}
	return r.showBoard(g, boardView{note: note})
}

func keepTap(r *request) error { return r.update(chat.Message{Content: "Nothing was changed."}) }

// againTap starts a game like a finished one, in a message of its own.
func againTap(r *request) error {
	old, err := r.ownGame(r.control.gameID())
	if err != nil {
		return err
	}
	game, err := puzzle.Named(old.Deal.Game)
	if err != nil {
		return err
	}
	o := game.Alike(old.Deal)
	if r.control.argument() == sameDeal {
		o = puzzle.Replay(game, old.Deal)
	}
	done, err := r.bot.throttle.toil(r.Player.ID)
	if err != nil {
		return err
	}
	offer, err := r.offer(r.place(old.OwnerID != ""), o)
	if done(); err != nil {
		return err
	}
	return r.propose(offer)
}
