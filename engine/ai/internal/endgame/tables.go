// Package endgame solves and looks up the American endings of up to four
// checkers, and of three kings against two.
package endgame

import (
	"kingme/engine"
	"kingme/engine/ai/internal/packed"
)

// Value is the result of a position under best play and no counting rule.
// The zero value is a draw.
type Value uint8

func won(plies int) Value  { return Value(2*plies + 1) }
func lost(plies int) Value { return Value(2*plies + 2) }

// Drawn reports whether neither side can force a win.
func (v Value) Drawn() bool { return v == 0 }

// Wins reports whether the side to move can force a win.
func (v Value) Wins() bool { return v&1 == 1 }

// Plies returns how long the loser can put off losing a checker or the game.
// That, rather than the length of the game, is what a draw rule counts.
func (v Value) Plies() int { return int(v-1) / 2 }

// Tables answer for the positions in which the side to move has no capture.
// They are safe for concurrent use.
type Tables struct{ values *packed.Bytes }

// Open reads what [Solve] made. It unpacks each part only when that is first needed.
func Open(data []byte) (*Tables, error) {
	values, err := packed.Open(data, entries)
	return &Tables{values}, err
}

// Probe returns the value of pos, and whether the tables cover its material.
func (t *Tables) Probe(pos engine.Position) (Value, bool) {
	at, ok := index(pos)
	if !ok {
		return 0, false
	}
	return Value(t.values.At(at)), true
}
