package discordtest

import (
	"math"
	"net/http"
	"regexp"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"
)

const maxInteger = 1<<53 - 1

var commandName = regexp.MustCompile(`^[-_'\p{L}\p{N}]{1,32}$`)

// Commands returns what is registered for a server, or globally for "".
func (s *Server) Commands(guildID string) []*discordgo.ApplicationCommand {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.commands[guildID]
}

func (s *Server) register(c *call) (reply, *refusal) {
	guildID := c.PathValue("guild")
	if c.PathValue("app") != s.AppID {
		return nil, blame(http.StatusNotFound, 10002, "Unknown Application")
	}
	if guildID != "" && s.config.Guilds != nil && !slices.Contains(s.config.Guilds, guildID) {
		return nil, refuse(http.StatusForbidden, 50001, "Missing Access")
	}
	payload, _, refused := c.parts()
	if refused != nil {
		return nil, refused
	}
	var commands []*discordgo.ApplicationCommand
	err := decode(payload, &commands)
	if err == nil {
		err = checkCommands(commands)
	}
	if err == nil {
		err = s.schemas.check(commandsSchema, memberPermissions.ReplaceAll(payload, []byte("$1$2")))
	}
	if err != nil {
		return nil, invalid(err)
	}
	for _, command := range commands {
		command.ID, command.ApplicationID, command.GuildID = s.newID(), s.AppID, guildID
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.commands[guildID] = commands
	s.stats.Registrations++
	return encode(commands), nil
}

func checkCommands(commands []*discordgo.ApplicationCommand) error {
	var r rules
	r.count("commands", len(commands), 0, 100)
	names := map[string]bool{}
	for _, c := range commands {
		r.need(c.Type <= discordgo.ChatApplicationCommand, "only slash commands are modelled")
		r.count("characters of /"+c.Name, r.naming(c.Name, c.Description, names)+r.options(c.Options, 0), 0, 8000)
	}
	return r.err()
}

func (r *rules) naming(name, description string, siblings map[string]bool) (characters int) {
	r.need(commandName.MatchString(name) && name == strings.ToLower(name), "the name "+name+" is not allowed")
	r.unique("name", siblings, name)
	return len([]rune(name)) + r.text("description of "+name, description, 1, 100)
}

// options checks one level. parent is 0 at the top.
func (r *rules) options(options []*discordgo.ApplicationCommandOption, parent discordgo.ApplicationCommandOptionType) (characters int) {
	const subcommand, group = discordgo.ApplicationCommandOptionSubCommand, discordgo.ApplicationCommandOptionSubCommandGroup
	r.count("options", len(options), 0, 25)
	names := map[string]bool{}
	for i, o := range options {
		nested := o.Type <= group
		r.count("option type", int(o.Type), 1, 11)
		r.need(nested == (options[0].Type <= group), "subcommands sit beside plain options")
		r.need(parent == 0 || parent == group && o.Type == subcommand || parent == subcommand && !nested, o.Name+" is nested wrongly")
		r.need(i == 0 || !o.Required || options[i-1].Required, "required option "+o.Name+" follows an optional one")
		r.need(!o.Autocomplete || len(o.Choices) == 0, o.Name+" has both choices and autocomplete")
		text := o.Type == discordgo.ApplicationCommandOptionString
		r.need(text || numeric(o.Type) || !o.Autocomplete, o.Name+" cannot autocomplete")
		r.need(text || o.MinLength == nil && o.MaxLength == 0, o.Name+" has a length but is no string")
		r.need(numeric(o.Type) || o.MinValue == nil && o.MaxValue == 0, o.Name+" has a range but is no number")
		r.count("max_length", o.MaxLength, 0, 6000)
		r.need(o.MinLength == nil || *o.MinLength >= 0 && *o.MinLength <= 6000, "min_length is outside 0-6000")
		r.need(math.Abs(o.MaxValue) <= maxInteger && (o.MinValue == nil || math.Abs(*o.MinValue) <= maxInteger), o.Name+" has a range past 2^53-1")
		characters += r.naming(o.Name, o.Description, names) + r.choices(o.Choices, o.Type) + r.options(o.Options, o.Type)
	}
	return characters
}

func numeric(kind discordgo.ApplicationCommandOptionType) bool {
	return kind == discordgo.ApplicationCommandOptionInteger || kind == discordgo.ApplicationCommandOptionNumber
}
