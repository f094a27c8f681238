package ai

import (
	"context"
	"math/rand/v2"
	"testing"
	"time"

	"kingme/engine"
)

// BenchmarkTopLevel times a move of level 10, and shows the memory that a new player needs for it.
func BenchmarkTopLevel(b *testing.B) {
	for _, rules := range engine.RuleSets() {
		b.Run(rules.Name(), func(b *testing.B) {
			b.ReportAllocs()
			game, quick := engine.NewGame(rules, rules.Start()), NewPlayer(8, 1)
			var slowest time.Duration
			for b.Loop() {
				for moved := 0; moved < 5 || len(legalMoves(game)) < 2; moved++ {
					if game.Result().Outcome != engine.Undecided {
						game.Seek(0)
					}
					play(b, game, choose(b, quick, game))
				}
				began := time.Now()
				choose(b, NewPlayer(MaxLevel, 1), game)
				slowest = max(slowest, time.Since(began))
			}
			b.ReportMetric(1000*slowest.Seconds(), "ms-slowest")
		})
	}
}

// BenchmarkCancel measures from the cancelling of a search to its return.
func BenchmarkCancel(b *testing.B) {
	random := rand.New(rand.NewPCG(4, 4))
	var sum, slowest time.Duration
	for b.Loop() {
		game := randomGame(b, american, random, random.IntN(50))
		ctx, cancel := context.WithCancel(b.Context())
		cancelled := make(chan time.Time, 1)
		time.AfterFunc(time.Duration(random.IntN(10_000))*time.Microsecond, func() {
			cancelled <- time.Now()
			cancel()
		})
		_, err := NewAnalyser().Analyse(ctx, game, Limit{}, nil)
		returned := time.Now()
		if took := returned.Sub(<-cancelled); err != nil {
			sum, slowest = sum+took, max(slowest, took)
		}
	}
	b.ReportMetric(1000*sum.Seconds()/float64(b.N), "ms-mean")
	b.ReportMetric(1000*slowest.Seconds(), "ms-slowest")
}
