package ai_test

import (
	"context"
	"fmt"
	"log"

	"kingme/engine"
	"kingme/engine/ai"
)

func ExampleAnalyser() {
	rules := engine.RuleSets()[0]
	pos, err := rules.ParseFEN("B:WK32:BK1,K2")
	if err != nil {
		log.Fatal(err)
	}
	line, err := ai.NewAnalyser().Analyse(context.Background(), engine.NewGame(rules, pos), ai.Limit{Nodes: 10_000}, nil)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("two kings beat one:", line.Score >= ai.Won)
	// Output: two kings beat one: true
}
