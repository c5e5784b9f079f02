package commands

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"

	"numgrid/internal/chat"
)

const (
	// deferAfter leaves two of Discord's three seconds for the deferral to arrive.
	deferAfter = time.Second
	// callTime bounds one call to the front end, with its retries.
	callTime = 30 * time.Second
	// tokenMargin is how long before its expiry a token is no longer trusted.
	tokenMargin = 15 * time.Second
)

// answerKind is where a handler's answer goes.
type answerKind int

const (
	publicly answerKind = iota
	privately
	inPlace // over the message whose control was used
)

// stage is how far the answer has got.
type stage int

const (
	silent   stage = iota
	holding        // the response is "thinking" or a progress note, which the answer will replace
	updating       // the response is the clicked message
	answered
)

// reply turns what a handler wants to show into the one callback, edits and follow-ups that Discord allows.
type reply struct {
	responder chat.Responder
	received  time.Time // for latency
	created   time.Time // by the bot's clock, for the token's age

	mu      sync.Mutex // the deferral timer runs beside the handler
	timer   *time.Timer
	kind    answerKind
	stage   stage
	private bool // whether the response is, while holding
	job     job
	stored  chan struct{} // closed once the job's row is written; nil if it has none
	paused  bool          // the job is to stay stored
	resumed bool          // the job is from an earlier process
}

// deliveryError is a failure to reach the player, as opposed to one to do what they asked.
type deliveryError struct{ err error }

func (e *deliveryError) Error() string { return e.err.Error() }
func (e *deliveryError) Unwrap() error { return e.err }

// worthTelling reports whether a plain message might still get through.
func (e *deliveryError) worthTelling() bool {
	return !errors.Is(e.err, chat.ErrExpired) && !errors.Is(e.err, chat.ErrGone)
}

func call(do func(context.Context) error) error {
	ctx, stop := context.WithTimeout(context.Background(), callTime)
	defer stop()
	if err := do(ctx); err != nil {
		return &deliveryError{err}
	}
	return nil
}

// respond sends the one callback.
func (r *request) respond(response chat.Response) error {
	err := call(func(ctx context.Context) error { return r.responder.Respond(ctx, response) })
	if report := r.bot.config.Acknowledged; report != nil && err == nil {
		report(time.Since(r.received))
	}
	return err
}

func (r *request) edit(m chat.Message) error {
	if r.bot.config.Now().Sub(r.created) > chat.TokenLife-tokenMargin {
		return &deliveryError{chat.ErrExpired}
	}
	return call(func(ctx context.Context) error { return r.responder.Edit(ctx, m) })
}

// deferIfSlow promises an answer of the given kind if the handler has said nothing in time.
func (r *request) deferIfSlow(kind answerKind) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.kind, r.timer = kind, time.AfterFunc(deferAfter, r.hold)
}

// hold acknowledges the interaction now, if nothing has yet.
func (r *request) hold() {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.stage != silent {
		return
	}
	response := chat.Response{Type: discordgo.InteractionResponseDeferredMessageUpdate}
	next := updating
	if r.kind != inPlace {
		response.Type, next = discordgo.InteractionResponseDeferredChannelMessageWithSource, holding
		response.Message.Private, r.private = r.kind == privately, r.kind == privately
		r.storeJob()
	}
	if err := r.respond(response); err != nil {
		r.bot.config.Log.Warn("deferral not delivered", "channel", r.ChannelID, "error", err)
		return
	}
	r.stage = next
}

// send shows a new message.
func (r *request) send(m chat.Message) error { return r.create(m, answered) }

// create shows a message that is final, or that holds the place of the next one.
func (r *request) create(m chat.Message, then stage) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	var err error
	switch {
	case r.stage == silent:
		err = r.respond(chat.Response{Type: discordgo.InteractionResponseChannelMessageWithSource, Message: m})
		r.private = m.Private
	case r.stage == holding && (r.private == m.Private || then == holding):
		err = r.edit(m)
	case r.stage == holding:
		err = r.supplant(m)
	default:
		return call(func(ctx context.Context) error { return r.responder.FollowUp(ctx, m) })
	}
	if err == nil {
		r.stage = then
	}
	return err
}

// supplant replaces the response by a message of the other visibility, which an edit can't change.
// The edit comes first because a follow-up would otherwise fill the "thinking" message and take its visibility.
func (r *request) supplant(m chat.Message) error {
	if err := r.edit(chat.Message{Content: "…"}); err != nil {
		return err
	}
	return call(func(ctx context.Context) error {
		return errors.Join(r.responder.FollowUp(ctx, m), r.responder.Delete(ctx))
	})
}

// update replaces the message whose control was used.
func (r *request) update(m chat.Message) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.stage != silent {
		return r.edit(m)
	}
	err := r.respond(chat.Response{Type: discordgo.InteractionResponseUpdateMessage, Message: m})
	if err == nil {
		r.stage = updating
	}
	return err
}

// show answers in place or with a new message, as the route does.
func (r *request) show(m chat.Message) error {
	if r.kind == inPlace {
		return r.update(m)
	}
	return r.send(m)
}

// openBox shows a text box. It has to be the first answer, so call it before any slow work.
func (r *request) openBox(box chat.Modal) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.stage = answered
	return r.respond(chat.Response{Type: discordgo.InteractionResponseModal, Modal: box})
}

// finish ends the request, and forgets its job unless a restart is to take that up.
func (r *request) finish() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.stop()
	if r.timer != nil {
		r.timer.Stop()
	}
	r.stage = answered
	if r.stored != nil && !r.paused {
		r.forgetJob()
	}
}

func (r *request) acknowledged() bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.stage != silent
}
