package main

import (
	"strings"

	"kingme/engine"
)

// ruleSet is the value of a --rules flag.
type ruleSet struct{ rules *engine.Rules }

func (r *ruleSet) UnmarshalText(name []byte) (err error) {
	r.rules, err = engine.RulesNamed(string(name))
	return err
}

func ruleNames() string {
	var names []string
	for _, rules := range engine.RuleSets() {
		names = append(names, rules.Name())
	}
	return strings.Join(names, ", ")
}

// positionFlags is embedded by the commands that start from a position.
type positionFlags struct {
	Rules ruleSet `default:"american" placeholder:"NAME" help:"Rule set: ${rules}. The default is american."`
	FEN   string  `name:"fen" placeholder:"FEN" help:"Position, such as B:W21,22,K23:B1,2. The default is the start."`
}

func (f positionFlags) position() (*engine.Rules, engine.Position, error) {
	rules := f.Rules.rules
	if f.FEN == "" {
		return rules, rules.Start(), nil
	}
	pos, err := rules.ParseFEN(f.FEN)
	return rules, pos, err
}
