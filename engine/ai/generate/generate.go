// Package generate remakes the data that package ai embeds. It is what
// kingme-gen runs. Both functions give the same bytes on any number of cores,
// and call progress with the work done out of a total.
package generate

import (
	"kingme/engine/ai/internal/endgame"
	"kingme/engine/ai/internal/train"
)

// Endgames solves the American endings and returns the contents of endgames.bin.
func Endgames(progress func(done, total int)) []byte { return endgame.Solve(progress) }

// Weights fits the American pattern tables to self-play, starting from no weights
// at all, and returns the contents of weights.bin. It needs what Endgames returns.
func Weights(endgames []byte, progress func(done, total int)) ([]byte, error) {
	tables, err := endgame.Open(endgames)
	if err != nil {
		return nil, err
	}
	return train.Run(train.Schedule(), tables, progress).Pack(), nil
}
