package engine

// Move is a turn in one machine word: start, end, victims and crowning.
// Captures that agree in these are the same move, whatever way they go round.
// The zero value is no move.
type Move struct{ bits uint64 }

// No victim stands on the last row, so the bits from there up hold the rest.
const (
	victimBits = 1<<49 - 1
	crownBit   = 1 << 49
	fromShift  = 52
	toShift    = 58
)

func newMove(from, to Square, victims Set, crowns bool) Move {
	m := uint64(victims) | uint64(from)<<fromShift | uint64(to)<<toShift
	if crowns {
		m |= crownBit
	}
	return Move{m}
}

// From returns the square that the checker leaves.
func (m Move) From() Square { return Square(m.bits >> fromShift & 63) }

// To returns the square where the checker ends. After a loop it equals From.
func (m Move) To() Square { return Square(m.bits >> toShift) }

// Captures returns the squares of the victims.
func (m Move) Captures() Set { return Set(m.bits & victimBits) }

// Crowns reports whether the move makes a man a king.
func (m Move) Crowns() bool { return m.bits&crownBit != 0 }

// listRoom holds the moves of any position met in play.
const listRoom = 128

// MoveList receives the moves of [Rules.Generate]. The zero value is ready, and
// a search keeps one for each ply. It has room for 128 moves; only a composed
// position with more makes it allocate.
type MoveList struct {
	n     int
	spill []Move
	room  [listRoom]Move
}

// Len returns the number of moves.
func (l *MoveList) Len() int { return l.n }

// Moves returns the list's own storage, which the caller may reorder.
// It is valid until the list is filled again.
func (l *MoveList) Moves() []Move {
	if l.n > listRoom {
		return l.spill
	}
	return l.room[:l.n]
}

func (l *MoveList) add(m Move) {
	if uint(l.n) < listRoom {
		l.room[l.n] = m
	} else {
		if l.n == listRoom {
			l.spill = append(l.spill[:0], l.room[:]...)
		}
		l.spill = append(l.spill, m)
	}
	l.n++
}
