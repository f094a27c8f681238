package program

import (
	"fmt"
	"strconv"
	"strings"

	"kingme/engine"
	"kingme/engine/ai"
)

// RuleSet is the value of a --rules flag. Its help may list them as ${rules}.
type RuleSet struct{ Rules *engine.Rules }

// UnmarshalText reads a rule set's name.
func (r *RuleSet) UnmarshalText(name []byte) (err error) {
	r.Rules, err = engine.RulesNamed(string(name))
	return err
}

func ruleNames() string {
	var names []string
	for _, rules := range engine.RuleSets() {
		names = append(names, rules.Name())
	}
	return strings.Join(names, ", ")
}

// Seat is the value of --red or --white.
type Seat struct {
	Given bool
	Level int // 0 for a person
}

// UnmarshalText reads "human" or a level.
func (s *Seat) UnmarshalText(text []byte) error {
	level, err := strconv.Atoi(string(text))
	if !strings.EqualFold(string(text), "human") && (err != nil || level < 1 || level > ai.MaxLevel) {
		return fmt.Errorf("%q is neither human nor a level from 1 to %d", text, ai.MaxLevel)
	}
	*s = Seat{true, level}
	return nil
}
