package commands

import (
	"fmt"
	"time"

	"github.com/bwmarrin/discordgo"

	"numgrid/internal/chat"
	"numgrid/internal/puzzle"
	"numgrid/internal/render"
	"numgrid/internal/store"
	"numgrid/internal/words"
)

func leaderboardCommand() command {
	return command{
		definition: &discordgo.ApplicationCommand{
			Name: "leaderboard", Description: "This server's standings in the daily puzzles",
			Options: []*option{gameOption("Which game (default pairs)")},
		},
		route: route{answer: publicly, handle: func(r *request) error { return r.showStandings(r.text("game")) }},
	}
}

func ranksTap(r *request) error { return r.showStandings(r.control.text(1)) }

func (r *request) showStandings(name string) error {
	game, err := puzzle.Named(name)
	if err != nil {
		return err
	}
	info, today := game.Info(), r.today()
	day, err := r.bot.store.DayTable(r.ctx, r.ServerID, info.Name, today, r.Player.ID)
	if err != nil {
		return err
	}
	allTime, err := r.bot.store.AllTimeTable(r.ctx, r.ServerID, info.Name, r.Player.ID)
	if err != nil {
		return err
	}
	attempts, err := r.bot.store.Attempts(r.ctx, r.Player.ID, info.Name)
	if err != nil {
		return err
	}
	score := func(value int64) string { return scoreText(game, value) }
	points := func(value int64) string { return words.Count(int(value), "point") }
	buttons := []discordgo.Button{primary(button("Play today's", "daily", info.Name))}
	for _, other := range puzzle.All() {
		if other := other.Info(); other.Name != info.Name {
			buttons = append(buttons, button(other.Title, "ranks", other.Name))
		}
	}
	return r.show(chat.Message{
		Content: render.Lines(
			fmt.Sprintf("**Daily %s** · today, %s", info.Title, dayName(today)), tableText(day, score),
			"\n**All time**", tableText(allTime, points),
			"\n**"+render.Name(r.Player.Name)+"**",
			"Today: "+todayText(day.Own, attempts, today, score),
			"All time: "+ownText(allTime.Own, points),
			recordText(attempts, r.bot.config.Now(), score)),
		Rows:    buttonRows(append(buttons, button("Erase my records", "erase"))),
		Private: r.kind == privately,
	})
}

func tableText(table store.Table, value func(int64) string) string {
	if len(table.Top) == 0 {
		return "No ranked results yet."
	}
	var lines []string
	for _, line := range table.Top {
		// Backticks keep Discord from renumbering tied places as a list.
		lines = append(lines, fmt.Sprintf("`%2d` %s · %s", line.Place, render.Name(line.Name), value(line.Value)))
	}
	return render.Lines(lines...)
}

func ownText(own store.Standing, value func(int64) string) string {
	if own.Place == 0 {
		return "no ranked result here"
	}
	return fmt.Sprintf("place %s · %s", words.Number(own.Place), value(own.Value))
}

func todayText(own store.Standing, attempts []store.Attempt, today string, score func(int64) string) string {
	switch {
	case len(attempts) == 0 || attempts[0].Day != today:
		return "not played yet"
	case attempts[0].Assisted:
		return "assisted, so not ranked"
	case own.Place == 0 && attempts[0].Ranked():
		return "finished elsewhere; open /daily here to enter it"
	}
	return ownText(own, score)
}

// recordText gives the streak of ranked wins, which lasts until a day ends without one, and the player's bests.
func recordText(attempts []store.Attempt, now time.Time, score func(int64) string) string {
	won := map[string]bool{}
	var best *store.Attempt
	run, longest := 0, 0
	for _, attempt := range attempts { // latest first
		if !attempt.Ranked() {
			continue
		}
		if date, err := time.Parse(time.DateOnly, attempt.Day); err != nil || !won[store.DayOf(date.AddDate(0, 0, 1))] {
			run = 0
		}
		won[attempt.Day] = true
		run++
		longest = max(longest, run)
		if best == nil || attempt.Score < best.Score {
			best = &attempt
		}
	}
	if best == nil {
		return ""
	}
	streak, day := 0, now.UTC()
	if !won[store.DayOf(day)] {
		day = day.AddDate(0, 0, -1)
	}
	for ; won[store.DayOf(day)]; day = day.AddDate(0, 0, -1) {
		streak++
	}
	return fmt.Sprintf("Streak: %s (longest %d)\nBest: %s", words.Count(streak, "day"), longest, score(best.Score))
}

func eraseTap(r *request) error {
	erase := button("Erase everything", "erased")
	erase.Style = discordgo.DangerButton
	return r.send(chat.Message{
		Content: "This erases your daily results, points, streaks and private games in **every** server, and takes your name off " +
			"your moves in shared games. It can't be undone, and a daily that you have begun today can't be ranked again.",
		Rows:    rowsOf(erase, button("Keep them", "keep")),
		Private: true,
	})
}

func erasedTap(r *request) error {
	if err := r.bot.store.Erase(r.ctx, r.Player.ID, r.today()); err != nil {
		return err
	}
	return r.update(chat.Message{Content: "Your records are erased."})
}
