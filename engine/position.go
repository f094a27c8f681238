package engine

// Piece is a checker on the board: a man or a king.
type Piece struct {
	Side Side
	King bool
}

// Position is the checkers on the board and the side to move. Positions are
// values: compare them with == and use them as map keys. The zero value is an
// empty board with Red to move.
type Position struct {
	mover, waiter, kings Set
	turn                 Side
}

// NewPosition builds a position from each side's squares and those that hold
// kings. A square in both sides' sets goes to Red. See [Rules.Check].
func NewPosition(turn Side, red, white, kings Set) Position {
	return Position{red, white &^ red, kings & (red | white), Red}.WithTurn(turn)
}

// Turn returns the side to move.
func (p Position) Turn() Side { return p.turn }

// Pieces returns the squares that hold a side's men and kings.
func (p Position) Pieces(side Side) Set {
	if side == p.turn {
		return p.mover
	}
	return p.waiter
}

// Kings returns the squares that hold a king of either side.
func (p Position) Kings() Set { return p.kings }

// At returns the piece on sq, and whether there is one.
func (p Position) At(sq Square) (Piece, bool) {
	switch {
	case p.mover.Has(sq):
		return Piece{p.turn, p.kings.Has(sq)}, true
	case p.waiter.Has(sq):
		return Piece{p.turn.Other(), p.kings.Has(sq)}, true
	}
	return Piece{}, false
}

// With returns the position with piece on sq, in place of whatever stood there.
func (p Position) With(sq Square, piece Piece) Position {
	p = p.Without(sq)
	if piece.Side == p.turn {
		p.mover |= sq.Set()
	} else {
		p.waiter |= sq.Set()
	}
	if piece.King {
		p.kings |= sq.Set()
	}
	return p
}

// Without returns the position with sq empty.
func (p Position) Without(sq Square) Position {
	s := sq.Set()
	return Position{p.mover &^ s, p.waiter &^ s, p.kings &^ s, p.turn}
}

// WithTurn returns the same board with side to move.
func (p Position) WithTurn(side Side) Position {
	if side == p.turn {
		return p
	}
	return Position{p.waiter, p.mover, p.kings, side}
}

// Play returns the position after m, which must be one of its legal moves.
func (p Position) Play(m Move) Position {
	// Written out, not through Move's methods, to stay small enough to inline.
	from, to := Set(1)<<(m.bits>>fromShift&63), Set(1)<<(m.bits>>toShift)
	victims := Set(m.bits & victimBits)
	kings := p.kings &^ (from | victims)
	if p.kings&from|Set(m.bits&crownBit) != 0 {
		kings |= to
	}
	return Position{p.waiter &^ victims, p.mover ^ from ^ to, kings, p.turn ^ 1}
}
