package engine_test

import (
	"fmt"

	"kingme/engine"
)

func Example() {
	rules, _ := engine.RulesNamed("american")
	start, _ := rules.ParseFEN("B:W14,23:B9,12")
	game := engine.NewGame(rules, start)

	_, err := rules.ParseMove(start, "12-16")
	fmt.Println(err)

	route, _ := rules.ParseMove(start, "9x27")
	if err := game.Play(route); err == nil {
		fmt.Println(rules.Notation(route), game.Score(engine.Red), game.Result())
	}
	// Output:
	// "12-16" is illegal: a capture is compulsory
	// 9x18x27 2 {red no-pieces}
}
