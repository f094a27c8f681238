package engine

import "slices"

// Refusal is the reason that a checker may not go somewhere.
type Refusal uint8

// The answers of [Rules.Why].
const (
	Allowed            Refusal = iota
	MustJump                   // a capture is on, and compulsory
	MustTakeMost               // another capture takes more checkers
	MustTakeWithKing           // a king can capture instead
	MustTakeMostKings          // another capture takes more kings
	MustTakeKingsFirst         // another capture meets a king sooner
	MenGoForward               // a man cannot step backwards
	MenCaptureForward          // a man cannot capture backwards
	MenCannotTakeKings         // a man cannot jump a king
	Occupied                   // the square is taken
	Blocked                    // the checker has no move, or two checkers stand in its way
	TooFar                     // the square is beyond the checker's reach
	NotDiagonal                // the square is on none of the checker's diagonals
	OwnChecker                 // the way leads over the player's own checker
	MustGoOn                   // a flying king must land where it can capture again
	NotYours                   // the side to move has no checker on the first square
)

var refusalText = [...]string{
	Allowed:            "allowed",
	MustJump:           "a capture is compulsory",
	MustTakeMost:       "another capture takes more checkers",
	MustTakeWithKing:   "a king must make the capture",
	MustTakeMostKings:  "another capture takes more kings",
	MustTakeKingsFirst: "another capture takes a king sooner",
	MenGoForward:       "only kings move backwards",
	MenCaptureForward:  "only kings capture backwards",
	MenCannotTakeKings: "a man cannot take a king",
	Occupied:           "the square is occupied",
	Blocked:            "the way is blocked",
	TooFar:             "the square is too far",
	NotDiagonal:        "checkers move along diagonals",
	OwnChecker:         "a checker cannot jump its own side",
	MustGoOn:           "the king must land where it can capture again",
	NotYours:           "the side to move has no checker there",
}

// String gives the reason in a few words.
func (f Refusal) String() string { return refusalText[f] }

// Why says why the checker on from may not go to the square to. The answer is
// Allowed if one of its legal routes lands there, at any hop. With to equal to
// from it says why the checker cannot move at all.
func (r *Rules) Why(pos Position, from, to Square) Refusal {
	if !pos.mover.Has(from) {
		return NotYours
	}
	fits := func(route Route) bool { return route.From() == from && slices.Contains(route.Squares, to) }
	legal := r.Routes(pos)
	if slices.ContainsFunc(legal, fits) {
		return Allowed
	}
	// Bring in the priorities one by one, to find which shuts the capture out.
	if r.CanCapture(pos) {
		looser := *r
		for n := len(r.priority) - 1; n >= 0; n-- {
			looser.priority = r.priority[:n]
			if slices.ContainsFunc(looser.Routes(pos), fits) {
				return MustTakeMost + Refusal(r.priority[n])
			}
		}
	}
	switch {
	case to != from:
		return r.whyNotHop(pos, from, to)
	case !r.optional && r.CanCapture(pos):
		return MustJump
	}
	return Blocked
}

// whyNotHop explains a single hop that is part of no legal route.
func (r *Rules) whyNotHop(pos Position, from, to Square) Refusal {
	if (pos.mover | pos.waiter).Has(to) {
		return Occupied
	}
	dir, between := r.diagonal(from, to)
	if dir == 0 {
		return NotDiagonal
	}
	king := pos.kings.Has(from)
	flying := king && r.flyingKings
	backwards := !king && !slices.Contains(pos.turn.forward(), dir)
	over := between & (pos.mover | pos.waiter)
	switch {
	case over == 0 && backwards:
		return MenGoForward
	case !flying && between.Count() > min(over.Count(), 1):
		return TooFar
	case over == 0:
		return MustJump
	case over&pos.mover != 0:
		return OwnChecker
	case over.Count() > 1:
		return Blocked
	case backwards && !r.menCaptureBack:
		return MenCaptureForward
	case !king:
		return MenCannotTakeKings
	}
	return MustGoOn
}

// diagonal returns the step that leads from one square to another, or 0 if none
// does, and the squares between them.
func (r *Rules) diagonal(from, to Square) (dir int, between Set) {
	for _, dir := range diagonals {
		between = 0
		for at := from.Set().step(dir); at&r.squares != 0; at = at.step(dir) {
			if at.Has(to) {
				return dir, between
			}
			between |= at
		}
	}
	return 0, 0
}
