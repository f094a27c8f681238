// Command kingme is an animated drag-and-drop checkers game.
package main

import (
	"os"

	"github.com/alecthomas/kong"

	"kingme/cmd/internal/program"
	"kingme/ui"
)

func main() {
	p := program.Program{Name: "kingme", About: "King Me: pick up a checker and play.", Out: os.Stdout, Err: os.Stderr}
	os.Exit(program.Run(p, os.Args[1:], func(f *flags, _ *kong.Context) error { return ui.Run(f.options()) }))
}
