// Package match plays two players against each other and scores the result.
package match

import (
	"context"
	"fmt"
	"io"
	"math"
	"time"

	"kingme/engine"
)

// Match is a series of games. Each opening is played twice, with the sides changed.
type Match struct {
	Players  [2]Player
	Openings []*engine.Game // at least one; they are used in turn
	Games    int
	Seed     uint64
	Progress io.Writer // gets a line for each game
}

// Tally is a result as the first player sees it.
type Tally struct {
	Wins, Draws, Losses int

	// Each player's moves, and the time that they took.
	Moves   [2]int
	Thought [2]time.Duration
}

// String gives the wins, draws and losses, the score, and its 95% error bar.
func (t Tally) String() string {
	w, d, n := float64(t.Wins), float64(t.Draws), float64(max(t.Wins+t.Draws+t.Losses, 1))
	score := (w + d/2) / n
	variance := max((w+d/4)/n-score*score, 0)
	return fmt.Sprintf("%d %d %d %.1f%% ±%.1f%%", t.Wins, t.Draws, t.Losses, 100*score, 196*math.Sqrt(variance/n))
}

// credit gives so many games to the first player, 0, or the second.
func (t *Tally) credit(player, games int) {
	if player == 0 {
		t.Wins += games
	} else {
		t.Losses += games
	}
}

// forfeit is a player's failure to make a move.
type forfeit struct {
	player int
	cause  error
}

// mostForfeits in a row cost a player the rest of the match.
const mostForfeits = 3

// Play plays the match. It fails only if ctx is done.
func (m Match) Play(ctx context.Context) (Tally, error) {
	defer m.Players[0].close()
	defer m.Players[1].close()
	var t Tally
	var forfeits [2]int
	for i := range m.Games {
		game := m.Openings[i/2%len(m.Openings)].Clone()
		side := game.Position().Turn() ^ engine.Side(i%2) // the first player's
		failed := m.playGame(ctx, game, side, m.Seed<<32+2*uint64(i), &t)
		if err := ctx.Err(); err != nil {
			return t, err
		}
		var ending string
		if failed != nil {
			t.credit(1-failed.player, 1)
			forfeits[failed.player]++
			ending = fmt.Sprintf("%q forfeits: %v", m.Players[failed.player].Name, failed.cause)
		} else {
			forfeits = [2]int{}
			ending = fmt.Sprintf("drawn (%v)", game.Result().Reason)
			if winner, ok := game.Result().Outcome.Winner(); ok {
				t.credit(int(winner^side), 1)
				ending = fmt.Sprintf("%q wins as %v (%v)", m.Players[winner^side].Name, winner, game.Result().Reason)
			} else {
				t.Draws++
			}
		}
		fmt.Fprintf(m.Progress, "game %d of %d, %d plies: %s; %v\n", i+1, m.Games, game.Ply(), ending, t)
		if rest := m.Games - i - 1; failed != nil && forfeits[failed.player] == mostForfeits && rest > 0 {
			fmt.Fprintf(m.Progress, "after %d forfeits in a row, %q forfeits the other %d games\n",
				mostForfeits, m.Players[failed.player].Name, rest)
			t.credit(1-failed.player, rest)
			break
		}
	}
	return t, nil
}

// playGame plays game to its end, with the first player as side, unless one of them fails.
func (m Match) playGame(ctx context.Context, game *engine.Game, side engine.Side, seed uint64, t *Tally) *forfeit {
	var choosers [2]chooser
	for i, p := range m.Players {
		var err error
		if choosers[i], err = p.newGame(ctx, game.Rules(), seed+uint64(i)); err != nil {
			return &forfeit{i, err}
		}
	}
	for game.Result().Outcome == engine.Undecided {
		i := int(game.Position().Turn() ^ side)
		began := time.Now()
		route, err := choosers[i].Choose(ctx, game)
		if err == nil {
			err = game.Play(route)
		}
		if err != nil {
			return &forfeit{i, err}
		}
		t.Moves[i]++
		t.Thought[i] += time.Since(began)
	}
	return nil
}
