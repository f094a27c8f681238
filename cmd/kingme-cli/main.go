// Command kingme-cli plays and analyses checkers in a terminal. It needs no
// display and no C compiler.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/alecthomas/kong"

	"kingme/assets"
)

// commands lists the subcommands. Each has a file of its own, with a struct of
// flags and a method Run(*console) error.
type commands struct {
	Version kong.VersionFlag `help:"Print the version."`

	Moves  movesCommand  `cmd:"" help:"List the legal moves of a position, each with the position after it."`
	Perft  perftCommand  `cmd:"" help:"Count the sequences of DEPTH moves from a position."`
	Replay replayCommand `cmd:"" help:"Replay the games of a PDN file and print how each ends."`
	Play   playCommand   `cmd:"" help:"Play a game in the terminal."`
	Review reviewCommand `cmd:"" help:"Judge every move of a PDN file's games, and name better ones."`
	Best   bestCommand   `cmd:"" help:"Print the move that the computer chooses."`
	Match  matchCommand  `cmd:"" help:"Play A against B, and print A's wins, draws, losses and score."`
	Hub    hubCommand    `cmd:"" help:"Act as an engine that speaks the Hub protocol."`
	Stats  statsCommand  `cmd:"" help:"Print your record against the computer."`
}

// console is a command's surroundings: results go to out, progress to err.
type console struct {
	ctx      context.Context
	in       io.Reader
	out, err io.Writer
}

// Exit codes other than success.
const (
	exitBadInput  = 1 // a bad file or position
	exitWrongCall = 2
)

// wrongCall marks an error from Run as a fault in the command line.
type wrongCall struct{ error }

func main() {
	os.Exit(run(os.Args[1:], &console{context.Background(), os.Stdin, os.Stdout, os.Stderr}))
}

func run(args []string, c *console) int {
	answered := false // by --help or --version
	parser := kong.Must(new(commands),
		kong.Name("kingme-cli"),
		kong.Description("King Me in the terminal: checkers in eight rule sets."),
		kong.Vars{"version": "kingme-cli " + assets.Version(), "rules": ruleNames()},
		kong.Writers(c.out, c.err),
		kong.Exit(func(int) { answered = true }))
	command, err := parser.Parse(args)
	if answered {
		return 0
	}
	if err != nil {
		err = wrongCall{err}
	} else if err = command.Run(c); err == nil {
		return 0
	}
	fmt.Fprintln(c.err, "kingme-cli:", err)
	if errors.As(err, new(wrongCall)) {
		fmt.Fprintln(c.err, "Try kingme-cli --help.")
		return exitWrongCall
	}
	return exitBadInput
}
