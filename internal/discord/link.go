package discord

import (
	"bufio"
	"bytes"
	"context"
	"encoding/binary"
	"encoding/json"
	"errors"
	"io"
	"math"
	"net"
	"sync/atomic"
	"time"

	"github.com/gorilla/websocket"
)

// Gateway opcodes.
const (
	opReconnect      = 7
	opInvalidSession = 9
	opHello          = 10
	opHeartbeatAck   = 11
)

const (
	finalFrame     = 0x80 // the bit that marks a message's last frame
	longestControl = 512  // bytes; the opcodes above come in far less
)

// discordgo decodes the events that it knows on its one reader, where a click on a full board
// holds up the whole shard for half a millisecond. Under another name, it passes them on as they came.
const (
	interactionEvent = "INTERACTION_CREATE"
	disguisedEvent   = "interaction_create"
	interactionStart = `{"t":"` + interactionEvent + `"`
	disguisedStart   = `{"t":"` + disguisedEvent + `"`
)

var (
	errReconnect      = errors.New("the gateway asked for a reconnect")
	errInvalidSession = errors.New("the gateway refused the session")
	errNoAcks         = errors.New("heartbeats went unanswered")
)

// link is the socket under discordgo's WebSocket. It watches the frames go by, because discordgo
//   - hides close codes once Open has returned;
//   - deadlocks if op 7 or op 11 arrives during Open;
//   - answers op 9 by identifying at once, whatever the limits;
//   - closes with code 1000 after any fault, which ends the session that it then tries to resume;
//   - sets no read deadline.
//
// The link turns each of these into a plain read error, and tells the shard the cause.
type link struct {
	net.Conn
	fail    context.CancelCauseFunc // closes the socket; the first cause counts
	ready   *atomic.Bool            // READY or RESUMED has come
	leaving *atomic.Bool            // the bot is stopping, so a close frame may pass

	in       *bufio.Reader
	upgraded bool          // the HTTP reply has been read
	pending  int64         // bytes that Read may pass on before the next look
	silence  time.Duration // 0 until the gateway's hello
}

func (l *link) Write(p []byte) (int, error) {
	if len(p) > 0 && p[0] == finalFrame|websocket.CloseMessage && !l.leaving.Load() {
		l.fail(errNoAcks) // discordgo's only reason to close a link that has not failed yet
		return 0, net.ErrClosed
	}
	return l.Conn.Write(p)
}

func (l *link) Read(p []byte) (n int, err error) {
	for l.pending == 0 && err == nil {
		if l.upgraded {
			err = l.nextFrame()
		} else {
			err = l.nextHeaderByte()
		}
	}
	if err == nil {
		n, err = l.in.Read(p[:min(int64(len(p)), l.pending)])
		l.pending -= int64(n)
	}
	if err != nil {
		l.fail(err)
	}
	return n, err
}

func (l *link) nextHeaderByte() error {
	const end = "\r\n\r\n"
	ahead, err := l.in.Peek(len(end))
	if err != nil {
		return err
	}
	l.pending = 1
	if bytes.Equal(ahead, []byte(end)) {
		l.pending, l.upgraded = int64(len(end)), true
	}
	return nil
}

// nextFrame looks at the coming frame, and lets it pass, skips it or fails.
func (l *link) nextFrame() error {
	if l.silence > 0 {
		if err := l.SetReadDeadline(time.Now().Add(l.silence)); err != nil {
			return err
		}
	}
	kind, header, size, err := peekFrame(l.in)
	if err != nil {
		return err
	}
	if size <= longestControl {
		frame, err := l.in.Peek(header + int(size))
		if err != nil {
			return err
		}
		skip, err := l.inspect(kind, frame[header:])
		if err != nil {
			return err
		}
		if skip {
			_, err = l.in.Discard(len(frame))
			return err
		}
	}
	l.pending = int64(header) + size
	start, err := l.in.Peek(int(min(l.pending, int64(header+len(interactionStart)))))
	if err == nil && string(start[header:]) == interactionStart {
		copy(start[header:], disguisedStart) // start is the reader's own buffer
	}
	return err
}

func (l *link) inspect(kind byte, payload []byte) (skip bool, err error) {
	if kind == finalFrame|websocket.CloseMessage {
		if len(payload) < 2 {
			return false, io.EOF
		}
		return false, &websocket.CloseError{Code: int(binary.BigEndian.Uint16(payload))}
	}
	var event struct {
		Op   int             `json:"op"`
		Data json.RawMessage `json:"d"`
	}
	if kind != finalFrame|websocket.TextMessage || json.Unmarshal(payload, &event) != nil {
		return false, nil
	}
	switch event.Op {
	case opReconnect:
		return false, errReconnect
	case opInvalidSession:
		if resumable := string(event.Data) == "true"; resumable {
			return false, errReconnect
		}
		return false, errInvalidSession
	case opHello:
		var hello struct {
			Milliseconds int64 `json:"heartbeat_interval"`
		}
		if json.Unmarshal(event.Data, &hello) != nil || hello.Milliseconds <= 0 {
			return false, errors.New("the gateway gave no heartbeat interval") // discordgo would panic
		}
		// Each heartbeat brings an ack, so a link is dead once one is half an interval overdue.
		l.silence = time.Duration(hello.Milliseconds) * time.Millisecond * 3 / 2
	case opHeartbeatAck:
		return !l.ready.Load(), nil
	}
	return false, nil
}

// peekFrame reads ahead over the header of a server's frame (RFC 6455, section 5.2).
func peekFrame(in *bufio.Reader) (kind byte, header int, size int64, err error) {
	start, err := in.Peek(2)
	if err != nil {
		return 0, 0, 0, err
	}
	kind, size = start[0], int64(start[1]&0x7f)
	switch size {
	case 126:
		header = 4
	case 127:
		header = 10
	default:
		return kind, 2, size, nil
	}
	whole, err := in.Peek(header)
	if err != nil {
		return 0, 0, 0, err
	}
	size = 0
	for _, b := range whole[2:] {
		size = size<<8 | int64(b)
	}
	if size < 0 || size > math.MaxInt32 {
		return 0, 0, 0, errors.New("the gateway sent an impossibly long frame")
	}
	return kind, header, size, nil
}
