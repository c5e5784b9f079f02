package console

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/bwmarrin/discordgo"

	"numgrid/internal/chat"
	"numgrid/internal/words"
)

// largestInteger is the largest that Discord's integer options take.
const largestInteger = 1<<53 - 1

var optionName = regexp.MustCompile(`(?i)(?:^|\s)([a-z]+):`)

// parseCommand reads a command's options, and refuses what Discord's own client would.
func (c *Console) parseCommand(name, text string) (discordgo.ApplicationCommandInteractionData, error) {
	data := discordgo.ApplicationCommandInteractionData{Name: strings.ToLower(name)}
	at := slices.IndexFunc(c.commands, func(command *discordgo.ApplicationCommand) bool { return command.Name == data.Name })
	if at < 0 {
		return data, fmt.Errorf("there is no command %s; /help lists them", words.Quote(name))
	}
	values, err := splitOptions(c.commands[at], text)
	if err != nil {
		return data, err
	}
	for _, definition := range c.commands[at].Options {
		value, given := values[definition.Name]
		if !given && !definition.Required {
			continue
		}
		if value == "" {
			return data, fmt.Errorf("/%s needs a value for %s", data.Name, definition.Name)
		}
		option, err := parseValue(definition, value)
		if err != nil {
			return data, err
		}
		if definition.Type == discordgo.ApplicationCommandOptionAttachment {
			if data.Resolved, err = attach(value); err != nil {
				return data, err
			}
		}
		data.Options = append(data.Options, option)
	}
	return data, nil
}

// splitOptions cuts text at each of the command's option names. What comes before the first is its required option.
func splitOptions(command *discordgo.ApplicationCommand, text string) (map[string]string, error) {
	var names []string
	for _, option := range command.Options {
		names = append(names, option.Name)
	}
	values := map[string]string{}
	end := len(text)
	for _, match := range slices.Backward(optionName.FindAllStringSubmatchIndex(text, -1)) {
		name := strings.ToLower(text[match[2]:match[3]])
		if !slices.Contains(names, name) {
			continue
		}
		if _, twice := values[name]; twice {
			return nil, fmt.Errorf("%s is given twice", name)
		}
		values[name], end = strings.TrimSpace(text[match[1]:end]), match[0]
	}
	unnamed := strings.TrimSpace(text[:end])
	switch {
	case unnamed == "":
	case len(names) == 0:
		return nil, fmt.Errorf("/%s takes no options", command.Name)
	case command.Options[0].Required && values[names[0]] == "":
		values[names[0]] = unnamed
	default:
		return nil, fmt.Errorf("%s is not an option of /%s; write name:value with %s", words.Quote(unnamed), command.Name, words.List(names, "or"))
	}
	return values, nil
}

func parseValue(definition *discordgo.ApplicationCommandOption, text string) (*discordgo.ApplicationCommandInteractionDataOption, error) {
	option := &discordgo.ApplicationCommandInteractionDataOption{Name: definition.Name, Type: definition.Type, Value: text}
	refuse := func(want string) error {
		return fmt.Errorf("%s is %s, not %s", definition.Name, want, words.Quote(text))
	}
	switch {
	case definition.Type == discordgo.ApplicationCommandOptionInteger:
		least := int64(-largestInteger)
		if definition.MinValue != nil {
			least = int64(*definition.MinValue)
		}
		n, err := strconv.ParseInt(text, 10, 64)
		if err != nil || max(n, -n) > largestInteger {
			return nil, refuse("a whole number below 2^53")
		}
		if n < least {
			return nil, refuse(fmt.Sprintf("at least %d", least))
		}
		option.Value = float64(n)
	case definition.Type == discordgo.ApplicationCommandOptionBoolean:
		set, err := strconv.ParseBool(text)
		if err != nil {
			return nil, refuse("true or false")
		}
		option.Value = set
	case len(definition.Choices) > 0:
		var names []string
		for _, choice := range definition.Choices {
			if strings.EqualFold(choice.Name, text) {
				option.Value = choice.Value
				return option, nil
			}
			names = append(names, choice.Name)
		}
		return nil, refuse(words.List(names, "or"))
	case definition.MaxLength > 0 && utf8.RuneCountInString(text) > definition.MaxLength:
		return nil, fmt.Errorf("%s can be at most %s long", definition.Name, words.Count(definition.MaxLength, "character"))
	}
	return option, nil
}

// attach presents a local file as an upload, with its path for both ID and URL.
func attach(path string) (*discordgo.ApplicationCommandInteractionDataResolved, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, fmt.Errorf("can't read %s: %w", path, errors.Unwrap(err))
	}
	file := &discordgo.MessageAttachment{ID: path, URL: path, Filename: info.Name(), Size: int(info.Size())}
	return &discordgo.ApplicationCommandInteractionDataResolved{Attachments: map[string]*discordgo.MessageAttachment{path: file}}, nil
}

// Download reads the local file that a command named.
func (c *Console) Download(_ context.Context, path string) ([]byte, error) { return ReadFile(path) }

// ReadFile reads a file that stands for an upload, within the same limit.
func ReadFile(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, chat.MaxUpload+1))
	if len(data) > chat.MaxUpload {
		return nil, fmt.Errorf("%w: the limit is %d MiB", chat.ErrTooLarge, chat.MaxUpload>>20)
	}
	return data, err
}
