package ai

import (
	_ "embed"
	"sync"

	"kingme/engine"
	"kingme/engine/ai/internal/endgame"
	"kingme/engine/ai/internal/eval"
	"kingme/engine/ai/internal/search"
)

// kingme-gen makes this file. Nothing is unpacked until a search needs it.
var (
	//go:embed data/endgames.bin
	endgameData []byte

	endgames = sync.OnceValue(func() *endgame.Tables { return must(endgame.Open(endgameData)) })
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// newRequest begins a search of game with what a level knows of its rules.
func newRequest(game *engine.Game, moves []engine.Move, l *level) search.Request {
	req := search.Request{Game: game, Moves: moves}
	var fitted *eval.Weights
	if eval.IsAmerican(game.Rules()) {
		if l.tables > 0 {
			req.Tables, req.TablePieces = endgames(), l.tables
		}
	}
	req.Eval = eval.New(game.Rules(), fitted)
	return req
}

func legalMoves(game *engine.Game) []engine.Move {
	var list engine.MoveList
	game.Rules().Generate(game.Position(), &list)
	return list.Moves()
}
