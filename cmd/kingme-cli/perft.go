package main

import (
	"fmt"

	"kingme/cmd/internal/program"
)

type perftCommand struct {
	positionFlags
	Depth int `arg:"" help:"Number of moves, counting each side's."`
}

// maxPerftDepth is far past what can be counted from any open position.
const maxPerftDepth = 100

func (cmd *perftCommand) Run(c *console) error {
	if cmd.Depth < 0 || cmd.Depth > maxPerftDepth {
		return program.WrongCall(fmt.Errorf("the depth must be from 0 to %d", maxPerftDepth))
	}
	rules, pos, err := cmd.position()
	if err != nil {
		return err
	}
	_, err = fmt.Fprintln(c.out, rules.Perft(pos, cmd.Depth))
	return err
}
