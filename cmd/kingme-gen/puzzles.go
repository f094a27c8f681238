package main

import (
	"context"

	"kingme/cmd/kingme-gen/internal/puzzles"
	"kingme/engine"
)

type puzzlesCommand struct{}

func (puzzlesCommand) Run(w *workshop) error {
	for _, rules := range engine.RuleSets() {
		file, err := puzzles.Mine(context.Background(), rules, puzzles.Count(rules), w.progress(rules.Name()+" puzzles"))
		if err == nil {
			err = w.write("assets/puzzles/"+rules.Name()+".tsv", file)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
