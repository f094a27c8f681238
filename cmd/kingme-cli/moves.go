package main

import (
	"bufio"
	"fmt"

	"kingme/engine"
)

type movesCommand struct {
	positionFlags
	Routes bool `help:"List each way round of a capture, not one line for all that take the same checkers."`
}

func (cmd *movesCommand) Run(c *console) error {
	rules, pos, err := cmd.position()
	if err != nil {
		return err
	}
	out := bufio.NewWriter(c.out)
	listed := make(map[engine.Move]bool)
	for _, route := range rules.Routes(pos) {
		if route.Overshoots() || listed[route.Move] && !cmd.Routes {
			continue
		}
		listed[route.Move] = true
		fmt.Fprintf(out, "%s\t%s\n", rules.Notation(route), rules.FEN(pos.Play(route.Move)))
	}
	return out.Flush()
}
