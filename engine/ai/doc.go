// Package ai plays and analyses checkers in every rule set.
//
// A [Player] is an opponent of one of ten levels, the lower of which err on
// purpose. An [Analyser] never does: it serves hints, reviews and puzzles.
// Each is for one goroutine at a time, and reads the game that it is given
// without changing it.
package ai
