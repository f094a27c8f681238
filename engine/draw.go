package engine

import "slices"

// DrawRule is a house choice of counting rule. Under all of them the third
// occurrence of a position is a draw.
type DrawRule uint8

// The values of [House.Draw].
const (
	DrawStandard   DrawRule = iota // the rule set's own limits
	Draw25                         // 25 moves without a capture
	DrawTournament                 // 40 moves without a capture or a man's move
	DrawNone                       // no counting
)

// DrawKind is what a [DrawLimit] counts.
type DrawKind uint8

// The kinds of limit. The last four count from the move that brought the ending about.
const (
	WithoutCapture        DrawKind = iota // moves without a capture
	KingMovesOnly                         // moves without a capture or a man's move
	ThreeAgainstKing                      // three pieces, at least one a king, against a lone king
	FewAgainstKing                        // one or two pieces, at least one a king, against a lone king
	ThreeKingsAgainstKing                 // three kings and nothing else against a lone king
	ManyKingsAgainstKing                  // three or more kings, with or without men, against a lone king
)

// DrawLimit draws the game after Moves turns by each side of the given kind.
type DrawLimit struct {
	Kind  DrawKind
	Moves int
}

// DrawLimits returns the counting rules in force.
func (r *Rules) DrawLimits() []DrawLimit { return slices.Clone(r.limits) }

// DrawCount is the state of the counting rules: a small value that a search can
// carry down its tree with [Rules.Count]. The zero value begins a game.
type DrawCount struct {
	sinceCapture, reversible, inEnding int32
}

// Reversible returns the plies since the last capture or man's move.
// No earlier position can occur again.
func (c DrawCount) Reversible() int { return int(c.reversible) }

// Count returns the counters after m is played in pos.
func (r *Rules) Count(c DrawCount, pos Position, m Move) DrawCount {
	c = DrawCount{c.sinceCapture + 1, c.reversible + 1, c.inEnding + 1}
	if m.Captures() != 0 {
		c.sinceCapture, c.reversible = 0, 0
	} else if !pos.kings.Has(m.From()) {
		c.reversible = 0
	}
	if pos.kings != 0 && m.Captures() == 0 && !m.Crowns() {
		return c // the material is the same, and so is the ending
	}
	if pos.kings == 0 || r.ending(pos) != r.ending(pos.Play(m)) {
		c.inEnding = 0
	}
	return c
}

// DrawIn returns the plies left until the nearest counting rule draws pos, and
// whether any is counting. At 0 the game is drawn, unless the side to move has lost.
func (r *Rules) DrawIn(c DrawCount, pos Position) (plies int, counting bool) {
	for _, limit := range r.limits {
		done := c.inEnding
		switch {
		case limit.Kind == WithoutCapture:
			done = c.sinceCapture
		case limit.Kind == KingMovesOnly:
			done = c.reversible
		case !limit.Kind.covers(pos):
			continue
		}
		if left := max(2*limit.Moves-int(done), 0); !counting || left < plies {
			plies, counting = left, true
		}
	}
	return plies, counting
}

// ending returns the index of the limit on endings that covers pos, or -1.
func (r *Rules) ending(pos Position) int {
	for i, limit := range r.limits {
		if limit.Kind >= ThreeAgainstKing && limit.Kind.covers(pos) {
			return i
		}
	}
	return -1
}

// covers reports whether pos is the ending that k names.
func (k DrawKind) covers(pos Position) bool {
	strong, lone := pos.mover, pos.waiter
	if lone&(lone-1) != 0 {
		strong, lone = lone, strong
	}
	if lone&(lone-1) != 0 || lone&pos.kings == 0 {
		return false
	}
	pieces, kings := strong.Count(), (strong & pos.kings).Count()
	switch k {
	case ThreeAgainstKing:
		return kings > 0 && pieces == 3
	case FewAgainstKing:
		return kings > 0 && pieces < 3
	case ThreeKingsAgainstKing:
		return kings == 3 && pieces == 3
	default:
		return kings >= 3
	}
}
