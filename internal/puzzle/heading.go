package puzzle

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
)

var (
	heading        = regexp.MustCompile(`^[\s*]*(?:Daily )?([A-Z][a-z]+)\** · ([^\n|]*)`)
	rulesInHeading = regexp.MustCompile(`\b(classic|relaxed) rules\b`)
	goalInHeading  = regexp.MustCompile(`\bgoal (freeze|level)\b`)
	minesInHeading = regexp.MustCompile(`\b([0-9]{1,3}) mines?\b`)
)

// readHeading takes the game and its variant from one of the bot's own messages, pasted whole. Given options win.
func (o *Options) readHeading() {
	parts := heading.FindStringSubmatch(o.Board)
	if parts == nil {
		return
	}
	name := strings.ToLower(parts[1])
	if _, err := Named(name); err != nil || cmp.Or(o.Game, name) != name {
		return
	}
	find := func(pattern *regexp.Regexp) string {
		if match := pattern.FindStringSubmatch(parts[2]); match != nil {
			return match[1]
		}
		return ""
	}
	o.Game, o.Rules, o.Goal = name, cmp.Or(o.Rules, find(rulesInHeading)), cmp.Or(o.Goal, find(goalInHeading))
	if count, err := strconv.Atoi(find(minesInHeading)); err == nil && o.Mines == nil {
		o.Mines = &count
	}
}
