package main

import (
	"kingme/cmd/internal/program"
	"kingme/engine"
)

// positionFlags is embedded by the commands that start from a position.
type positionFlags struct {
	Rules program.RuleSet `default:"american" placeholder:"NAME" help:"Rule set: ${rules}. The default is american."`
	FEN   string          `name:"fen" placeholder:"FEN" help:"Position, such as B:W21,22,K23:B1,2. The default is the start."`
}

func (f positionFlags) position() (*engine.Rules, engine.Position, error) {
	rules := f.Rules.Rules
	if f.FEN == "" {
		return rules, rules.Start(), nil
	}
	pos, err := rules.ParseFEN(f.FEN)
	return rules, pos, err
}
