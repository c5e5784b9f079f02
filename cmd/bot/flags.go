package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"strconv"

	"numgrid/internal/puzzle"
)

// gameFlags returns the flags that solve and deal share, which fill in o.
func gameFlags(name string, o *puzzle.Options) (flags *flag.FlagSet, asJSON *bool) {
	flags = flag.NewFlagSet("bot "+name, flag.ContinueOnError)
	flags.StringVar(&o.Game, "game", "", "pairs (the default), average or mines")
	flags.Func("mines", "Mines: the `number` of mines in the whole field", func(text string) error {
		n, err := strconv.Atoi(text)
		o.Mines = &n
		return wholeNumber(err)
	})
	flags.Func("seed", "the `number` that picks a random deal", func(text string) error {
		n, err := strconv.ParseInt(text, 10, 64)
		o.Seed = &n
		return wholeNumber(err)
	})
	return flags, flags.Bool("json", false, "print JSON, a line a result")
}

func wholeNumber(err error) error {
	if err != nil {
		return errors.New("it must be a whole number of at most 18 digits")
	}
	return nil
}

// parse leaves printing an error to main, and prints the flags only when asked.
func parse(flags *flag.FlagSet, args []string) error {
	flags.SetOutput(io.Discard)
	err := flags.Parse(args)
	if errors.Is(err, flag.ErrHelp) {
		flags.SetOutput(os.Stdout)
		flags.Usage()
	}
	if err == nil && flags.NArg() > 0 {
		return fmt.Errorf("%q is not a flag; put quotes around a board with spaces in it", flags.Arg(0))
	}
	return err
}
