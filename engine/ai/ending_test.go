package ai

import (
	"flag"
	"math/rand/v2"
	"slices"
	"testing"

	"kingme/engine"
)

var endings = flag.Int("endings", 20, "won positions for each level in TestWonEndingsAreFinished")

// TestWonEndingsAreFinished plays random endings of kings against the top level.
// "Won" is what the tables say when no moves are counted.
func TestWonEndingsAreFinished(t *testing.T) {
	squares := slices.Collect(american.Squares().All())
	for _, c := range []struct{ kings, fromLevel int }{{2, 4}, {3, 7}} {
		for level := c.fromLevel; level <= MaxLevel; level++ {
			random, won := rand.New(rand.NewPCG(uint64(level), 3)), 0
			for played := 0; played < *endings; {
				var pos engine.Position
				for i, at := range random.Perm(len(squares))[:2*c.kings-1] {
					pos = pos.With(squares[at], engine.Piece{Side: engine.Side(i % 2), King: true})
				}
				if value, _ := endgames().Probe(pos); american.CanCapture(pos) || !value.Wins() {
					continue
				}
				played++
				game := engine.NewGame(american, pos)
				if playOut(t, game, NewPlayer(level, random.Uint64()), NewPlayer(MaxLevel, 1)).Outcome == engine.RedWins {
					won++
				}
			}
			t.Logf("%d kings against %d, level %d: %d of %d", c.kings, c.kings-1, level, won, *endings)
			if won*100 < *endings*95 {
				t.Fail()
			}
		}
	}
}
