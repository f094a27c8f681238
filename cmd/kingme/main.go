// Command kingme is an animated drag-and-drop checkers game.
package main

import (
	"fmt"
	"os"

	"github.com/alecthomas/kong"

	"kingme/assets"
	"kingme/ui"
)

// Exit codes other than success.
const (
	exitFailure   = 1 // a bad file or position, or no display
	exitWrongCall = 2
)

func main() {
	var f flags
	parser := kong.Must(&f,
		kong.Name("kingme"),
		kong.Description("King Me: pick up a checker and play."),
		kong.Vars{"version": "kingme " + assets.Version(), "rules": ruleNames()})
	if _, err := parser.Parse(os.Args[1:]); err != nil {
		exit(exitWrongCall, err, "Try kingme --help.\n")
	}
	if err := ui.Run(f.options()); err != nil {
		exit(exitFailure, err, "")
	}
}

func exit(code int, err error, advice string) {
	fmt.Fprintf(os.Stderr, "kingme: %v\n%s", err, advice)
	os.Exit(code)
}
