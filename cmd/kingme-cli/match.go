package main

import (
	"errors"
	"fmt"
	"os"

	"kingme/cmd/internal/program"
	"kingme/cmd/kingme-cli/internal/match"
	"kingme/engine"
)

type matchCommand struct {
	positionFlags
	Games *int `placeholder:"N" help:"Games to play. The default is two for each opening, or 100."`
	thinkingFlags
	Openings string `placeholder:"FILE" help:"A FEN or some moves on each line. Each is played with both colours."`
	Deck     string `placeholder:"NAME" help:"Use only the openings that have NAME in a column of their line."`

	A string `arg:"" help:"random, count:DEPTH, level:N or hub:COMMAND."`
	B string `arg:"" help:"Its opponent, likewise."`
}

func (cmd *matchCommand) Run(c *console) error {
	moveTime, seed, err := cmd.thinking()
	switch {
	case err != nil:
		return err
	case cmd.Games != nil && *cmd.Games < 1:
		return program.WrongCall(errors.New("--games must be at least 1"))
	case cmd.Openings == "" && cmd.Deck != "":
		return program.WrongCall(errors.New("--deck needs --openings"))
	case cmd.Openings != "" && cmd.FEN != "":
		return program.WrongCall(errors.New("give --fen or --openings, not both"))
	}
	m := match.Match{Games: 100, Seed: seed, Progress: c.err}
	for i, name := range [2]string{cmd.A, cmd.B} {
		if m.Players[i], err = match.NewPlayer(name, moveTime); err != nil {
			return program.WrongCall(err)
		}
	}
	if m.Openings, err = cmd.openings(); err != nil {
		return err
	}
	if cmd.Games != nil {
		m.Games = *cmd.Games
	} else if cmd.Openings != "" {
		m.Games = 2 * len(m.Openings)
	}
	tally, err := m.Play(c.ctx)
	if err != nil {
		return err
	}
	for i, p := range m.Players {
		fmt.Fprintf(c.err, "%q took %.1f ms a move\n", p.Name, 1000*tally.Thought[i].Seconds()/float64(max(tally.Moves[i], 1)))
	}
	_, err = fmt.Fprintln(c.out, tally)
	return err
}

func (cmd *matchCommand) openings() ([]*engine.Game, error) {
	rules, pos, err := cmd.position()
	if err != nil || cmd.Openings == "" {
		return []*engine.Game{engine.NewGame(rules, pos)}, err
	}
	file, err := os.Open(cmd.Openings)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	games, err := match.ReadOpenings(file, rules, cmd.Deck)
	if err != nil {
		return nil, fmt.Errorf("%q: %w", cmd.Openings, err)
	}
	return games, nil
}
