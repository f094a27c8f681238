package main

import (
	"context"
	"slices"

	"kingme/cmd/kingme-gen/internal/puzzles"
	"kingme/engine"
)

type puzzlesCommand struct{}

func (puzzlesCommand) Run(w *workshop) error {
	taken := puzzles.Taken{}
	// American last, so that new weights, which only it uses, change no other set.
	for _, rules := range slices.Backward(engine.RuleSets()) {
		file, err := puzzles.Mine(context.Background(), rules, puzzles.Count(rules), taken, w.progress(rules.Name()+" puzzles"))
		if err == nil {
			err = w.write("assets/puzzles/"+rules.Name()+".tsv", file)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
