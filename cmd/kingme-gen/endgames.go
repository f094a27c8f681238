package main

import "kingme/engine/ai/generate"

const endgamesFile = dataFolder + "/endgames.bin"

type endgamesCommand struct{}

func (endgamesCommand) Run(w *workshop) error {
	return w.write(endgamesFile, generate.Endgames(w.progress("endgames")))
}
