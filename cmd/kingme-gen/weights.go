package main

import (
	"fmt"
	"os"

	"kingme/engine/ai/generate"
)

type weightsCommand struct{}

func (weightsCommand) Run(w *workshop) error {
	endgames, err := os.ReadFile(w.path(endgamesFile))
	if err != nil {
		return fmt.Errorf("self-play needs the tables that kingme-gen endgames makes: %w", err)
	}
	weights, err := generate.Weights(endgames, w.progress("self-play"))
	if err != nil {
		return err
	}
	return w.write(dataFolder+"/weights.bin", weights)
}
